//! A Mancala review's graph: the margin that best play leads to, move by move.

use super::coach::review::Verdict;
use super::engine::Value;
use crate::rules::Line;
use crate::rules::mancala::{Mancala, Side};

/// The value of each position for `side`, where the review has got to it.
fn margins(line: &Line<Mancala>, verdicts: &[Verdict], side: Side) -> Vec<(usize, Value)> {
    let value = |index: usize| {
        let game = line.position(index).position();
        if game.turn().is_none() {
            return Some(Value { margin: game.margin(side), proven: true });
        }
        // An unfinished game's last position is worth what the move into it was.
        let verdict =
            verdicts.iter().find(|verdict| verdict.index == index.min(line.length().max(1) - 1))?;
        let value = if verdict.index == index { verdict.best.value } else { verdict.played.value };
        let sign = if line.steps()[verdict.index].mover.side() == side { 1 } else { -1 };
        Some(Value { margin: sign * value.margin, ..value })
    };
    (0..=line.length()).filter_map(|index| Some((index, value(index)?))).collect()
}

/// SVG that stretches to any box. Dots are strokes of next to no length, so that they stay round.
/// WebKit would stretch one of no length at all.
pub fn margin_graph(line: &Line<Mancala>, verdicts: &[Verdict], side: Side) -> String {
    let margins = margins(line, verdicts, side);
    let reach = margins.iter().map(|(_, value)| value.margin.abs()).fold(4, i32::max) * 5 / 4;
    let point = |(index, value): &(usize, Value)| format!("{index} {}", -value.margin);
    let points = margins.iter().map(point).collect::<Vec<_>>().join("L");
    let dots = |proven: bool| -> String {
        margins
            .iter()
            .filter(|(_, value)| value.proven == proven)
            .map(|dot| format!("M{}h.001", point(dot)))
            .collect()
    };
    let (width, height) = (line.length().max(1), reach * 2);
    let curve = margins.first().zip(margins.last()).map_or(String::new(), |((first, _), (last, _))| {
        let (proved, guessed) = (dots(true), dots(false));
        format!(
            r#"<path class="area" d="M{first} 0L{points}L{last} 0z"/><path class="curve" d="M{points}"/><path class="dots" d="{proved}{guessed}"/><path class="hollow" d="{guessed}"/>"#
        )
    });
    format!(
        r#"<svg viewBox="0 -{reach} {width} {height}" preserveAspectRatio="none"><path class="axis" d="M0 0H{width}"/>{curve}</svg>"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mancala::pie::Valued;
    use crate::link::Link;

    #[test]
    fn margins_are_all_from_one_side() {
        let line = Link::<Mancala>::read("#/mancala?moves=12").unwrap().line;
        let choice = |margin| Valued {
            choice: line.steps()[0].choice,
            value: Value { margin, proven: false },
        };
        let verdicts = [(0, 6, -2), (1, 2, -8)].map(|(index, best, played)| Verdict {
            index,
            best: choice(best),
            played: choice(played),
        });
        let south: Vec<i32> =
            margins(&line, &verdicts, Side::South).iter().map(|(_, value)| value.margin).collect();
        assert_eq!(south, [6, -2, 8]);
    }
}
