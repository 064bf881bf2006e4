//! The printed tips, read off a position: what is on offer, what threatens, and why a move helps.

use crate::rules::Game;
use crate::rules::mancala::{Cell, Pit, Position, Side, Sowing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Playing this pit earns an extra turn, for whoever owns it.
    ExtraTurn,
    /// Playing this pit captures this many.
    Capture(u8),
    /// The other player could capture this pit next, for this many.
    Threat(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyMove,
    Wins,
    ExtraTurn,
    Captures(u8),
    /// Tip A.
    BlocksCapture(u8),
    /// Tip A.
    BlocksExtraTurn,
    /// Tip B.
    SetsUpExtraTurn,
    /// Tip C.
    Threatens(u8),
    /// Tip D.
    KeepsRow,
    /// None of the tips explains it.
    LooksAhead,
}

/// What each of a side's moves would do if it were that side's turn.
fn prospects(game: &Position, side: Side) -> Vec<Sowing> {
    let Some(game) = Position::new(game.rules(), game.cells(), side) else { return Vec::new() };
    game.legal().into_iter().filter_map(|pit| Some(game.play(pit).ok()?.1)).collect()
}

fn best_capture(game: &Position, side: Side) -> u8 {
    prospects(game, side).iter().map(|sowing| sowing.captured).max().unwrap_or(0)
}

fn extra_turns(game: &Position, side: Side) -> usize {
    prospects(game, side).iter().filter(|sowing| sowing.extra_turn).count()
}

/// What the player to move should notice.
pub fn marks(game: &Position) -> Vec<(Cell, Mark)> {
    let Some(mover) = game.turn() else { return Vec::new() };
    let mut marks = Vec::new();
    for sowing in [prospects(game, mover), prospects(game, mover.other())].concat() {
        let from = sowing.mover.cell(sowing.pit);
        let mark = match (sowing.captured, sowing.last.facing()) {
            _ if sowing.extra_turn => (from, Mark::ExtraTurn),
            (stones @ 1.., _) if sowing.mover == mover => (from, Mark::Capture(stones)),
            (stones @ 1.., Some(victim)) if game.stones(victim) > 0 => {
                (victim, Mark::Threat(stones))
            }
            _ => continue,
        };
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }
    marks
}

/// Whether playing a pit leaves the mover's row nearly dry, with no majority to show for it.
fn runs_dry(game: &Position, pit: Pit, mover: Side) -> bool {
    game.after(pit).is_some_and(|next| next.row(mover) <= 2 && next.majority() != Some(mover))
}

/// The most telling true thing about a legal move.
pub fn reason(game: &Position, pit: Pit) -> Reason {
    let Ok((next, sowing)) = game.play(pit) else { return Reason::LooksAhead };
    let (mover, other) = (sowing.mover, sowing.mover.other());
    let (threat, attack) = (best_capture(game, other), best_capture(&next, mover));
    let drains = |&rival: &Pit| {
        runs_dry(game, rival, mover)
            && game.after(rival).is_some_and(|g| g.row(mover) < next.row(mover))
    };
    match () {
        () if game.legal().len() == 1 => Reason::OnlyMove,
        () if next.is_over() && next.majority() == Some(mover) => Reason::Wins,
        () if sowing.extra_turn => Reason::ExtraTurn,
        () if sowing.captured > 0 => Reason::Captures(sowing.captured),
        () if next.is_over() => Reason::LooksAhead,
        () if best_capture(&next, other) < threat => Reason::BlocksCapture(threat),
        () if game.legal().iter().any(drains) => Reason::KeepsRow,
        () if attack > best_capture(game, mover).max(1) => Reason::Threatens(attack),
        () if extra_turns(&next, mover) > extra_turns(game, mover) => Reason::SetsUpExtraTurn,
        () if extra_turns(&next, other) < extra_turns(game, other) => Reason::BlocksExtraTurn,
        () => Reason::LooksAhead,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seeded;
    use crate::testing::{any_position, mancala_position, playout};

    #[test]
    fn offers_and_threats_are_marked_on_their_pits() {
        let game = mancala_position("#/mancala?board=1-0-0-7-2-0-5-1-0-0-0-4-0-4");
        let expected = [(0, Mark::Capture(4)), (4, Mark::ExtraTurn), (4, Mark::Threat(2))];
        assert_eq!(marks(&game), expected.map(|(cell, mark)| (Cell::ALL[cell], mark)));
        assert_eq!(reason(&game, Pit::ALL[3]), Reason::BlocksCapture(2));
    }

    #[test]
    fn a_blocked_capture_was_there_and_is_gone() {
        let mut random = Seeded(7);
        let mut blocks = 0;
        for _ in 0..150 {
            let line = playout(any_position(&mut random), &mut random);
            let positions: Vec<Position> = line.positions().copied().collect();
            for (pair, pit) in positions.windows(2).zip(line.moves()) {
                if let Reason::BlocksCapture(stones) = reason(&pair[0], pit) {
                    let captures = |game: Position| {
                        game.legal().into_iter().map(move |pit| game.play(pit).unwrap().1.captured)
                    };
                    let passed =
                        Position::new(pair[0].rules(), pair[0].cells(), pair[1].turn().unwrap());
                    assert!(captures(passed.unwrap()).any(|taken| taken == stones));
                    assert!(captures(pair[1]).all(|taken| taken < stones));
                    blocks += 1;
                }
            }
        }
        assert!(blocks > 100);
    }
}
