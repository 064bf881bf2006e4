//! A review's graph: the margin that best play leads to, move by move.

use super::Value;
use super::coach::review::{Grade, Verdict, seen_by};
use super::words::final_score;
use crate::rules::sowing::SowingGame;
use crate::rules::{Line, Side};

#[derive(Clone, PartialEq)]
pub struct Graph {
    /// The margin at its top edge, and minus that at its bottom.
    pub reach: i32,
    /// It stretches to any box.
    pub svg: String,
}

/// The value for `side` of each position that the review has got to, by its number of moves.
fn margins(line: &Line<SowingGame>, verdicts: &[Verdict], side: Side) -> Vec<(usize, Value)> {
    let before = verdicts.iter().map(|one| (one.index, seen_by(side, one.value, one.mover)));
    let end =
        verdicts.last().map(|one| (one.index + 1, seen_by(side, one.played.value, one.mover)));
    let ([own, other], swept) = (final_score(line, side), line.end().board().margin(side));
    let won_by = i32::from(own) - i32::from(other);
    // Where the last sweep flatters the loser, the winner's lead in captures tells the truth.
    let as_it_stood = |(index, value): (usize, Value)| {
        let lead =
            if index < line.length() { line.position(index).board().margin(side) } else { won_by };
        let is_hidden =
            won_by != swept && value.margin * won_by > 0 && (lead - value.margin) * won_by > 0;
        (index, if is_hidden { Value { margin: lead, ..value } } else { value })
    };
    before.chain(end).map(as_it_stood).collect()
}

/// Dots are strokes of next to no length, so that they stay round. WebKit would stretch one of no
/// length at all.
pub fn margin_graph(line: &Line<SowingGame>, verdicts: &[Verdict], side: Side) -> Graph {
    let (length, margins) = (line.length(), margins(line, verdicts, side));
    let reach =
        margins.iter().map(|(_, value)| value.margin.abs()).fold(0, i32::max) / 10 * 10 + 10;
    let point = |(index, value): &(usize, Value)| format!("{index} {}", -value.margin);
    let points = margins.iter().map(point).collect::<Vec<_>>().join("L");
    let dots = |proven: bool| -> String {
        let wanted = margins.iter().filter(|(_, value)| value.proven == proven);
        wanted.map(|dot| format!("M{}h.001", point(dot))).collect()
    };
    let falls = verdicts
        .iter()
        .zip(margins.windows(2))
        .filter(|(one, _)| one.grade() >= Some(Grade::Mistake));
    let falls: String =
        falls.map(|(_, ends)| format!("M{}L{}", point(&ends[0]), point(&ends[1]))).collect();
    let (width, height, half) = (length.max(1), reach * 2, reach / 2);
    let curve = margins.first().zip(margins.last()).map_or(String::new(), |((first, _), (last, _))| {
        let (proved, guessed) = (dots(true), dots(false));
        format!(
            r#"<path class="area" d="M{first} 0L{points}L{last} 0z"/><path class="curve" d="M{points}"/><path class="falls" d="{falls}"/><path class="dots" d="{proved}{guessed}"/><path class="hollow" d="{guessed}"/>"#
        )
    });
    let svg = format!(
        r#"<svg viewBox="0 -{reach} {width} {height}" preserveAspectRatio="none"><path class="rules" d="M0 {half}H{width}M0 -{half}H{width}"/><path class="axis" d="M0 0H{width}"/>{curve}</svg>"#
    );
    Graph { reach, svg }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sowing::coach::review::review;
    use crate::games::sowing::{Engine, Memory};
    use crate::link::Link;
    use crate::search::Budget;

    #[test]
    fn margins_are_all_from_one_side_and_within_the_scale() {
        let line = Link::<SowingGame>::read("#/mancala?moves=12").unwrap().line;
        let verdicts =
            review(&mut Engine::new(Memory::Page), &line, Budget::Nodes(9000), &mut |_| {});
        let of = |side| {
            margins(&line, &verdicts, side)
                .iter()
                .map(|(_, value)| value.margin)
                .collect::<Vec<_>>()
        };
        assert_eq!((&of(Side::South)[..2], &of(Side::North)[..2]), (&[8, -12][..], &[-8, 12][..]));
        assert_eq!(margin_graph(&line, &verdicts, Side::South).reach, 20);
    }

    #[test]
    fn a_rout_shows_no_comeback() {
        let line = Link::<SowingGame>::read("#/oware?moves=435326251465313216635415").unwrap().line;
        let verdicts =
            review(&mut Engine::new(Memory::Page), &line, Budget::Nodes(9000), &mut |_| {});
        let winner = line.end().board().majority().unwrap();
        let end: Vec<i32> =
            margins(&line, &verdicts, winner).iter().rev().take(4).map(|it| it.1.margin).collect();
        assert!(end[0] == 23 && end.iter().all(|&margin| margin > 8), "{end:?}");
    }
}
