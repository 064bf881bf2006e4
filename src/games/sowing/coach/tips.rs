//! The tips, read off a position: what is on offer, what threatens, and why a move helps.

use crate::rules::Game;
use crate::rules::Side;
use crate::rules::sowing::SowingGame;
use crate::rules::sowing::{Cell, Event, Leftovers, Pit, Remark, Sowing};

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
fn prospects(game: &SowingGame, side: Side) -> Vec<Sowing> {
    let passed = game.restarted_on(game.board().with_turn(side));
    passed.sowings().into_iter().map(|(_, sowing)| sowing).collect()
}

fn best_capture(game: &SowingGame, side: Side) -> u8 {
    prospects(game, side).iter().map(|sowing| sowing.captured).max().unwrap_or(0)
}

fn extra_turns(game: &SowingGame, side: Side) -> usize {
    prospects(game, side).iter().filter(|sowing| sowing.extra_turn).count()
}

/// The first pit that a move captures, but one that holds stones now before one that a lap fills.
fn victim(game: &SowingGame, sowing: &Sowing) -> Option<Cell> {
    let victims = sowing.events.iter().filter_map(|&event| match event {
        Event::Capture { from, .. } if from.owner() != sowing.mover => Some(from),
        _ => None,
    });
    victims.min_by_key(|&cell| game.board().stones(cell) == 0)
}

/// What the player to move should notice.
pub fn marks(game: &SowingGame) -> Vec<(Cell, Mark)> {
    let Some(mover) = game.board().turn() else { return Vec::new() };
    let mut marks = Vec::new();
    for sowing in [prospects(game, mover), prospects(game, mover.other())].concat() {
        let from = sowing.mover.cell(sowing.pit);
        let mark = match (sowing.captured, victim(game, &sowing)) {
            _ if sowing.extra_turn => (from, Mark::ExtraTurn),
            (stones @ 1.., _) if sowing.mover == mover => (from, Mark::Capture(stones)),
            (stones @ 1.., Some(victim)) => (victim, Mark::Threat(stones)),
            _ => continue,
        };
        if !marks.contains(&mark) {
            marks.push(mark);
        }
    }
    marks
}

/// Whether a side's row is nearly dry, with no majority to show for it, where that matters.
fn is_dry(game: &SowingGame, side: Side) -> bool {
    game.rules().leftovers() == Leftovers::Owner
        && game.board().row(side) <= 2
        && game.board().majority() != Some(side)
}

/// The most telling true thing about a legal move.
pub fn reason(game: &SowingGame, pit: Pit) -> Reason {
    let Some((next, sowing)) = game.sow(pit) else { return Reason::LooksAhead };
    let (mover, other) = (sowing.mover, sowing.mover.other());
    let (threat, attack) = (best_capture(game, other), best_capture(&next, mover));
    let rivals = game.sowings();
    let drains = |(rival, sowing): &(SowingGame, Sowing)| {
        sowing.remark != Some(Remark::Repeated)
            && is_dry(rival, mover)
            && rival.board().row(mover) < next.board().row(mover)
    };
    match () {
        () if rivals.len() == 1 => Reason::OnlyMove,
        () if next.is_over() && next.board().margin(mover) > 0 => Reason::Wins,
        () if sowing.extra_turn => Reason::ExtraTurn,
        () if sowing.captured > 0 => Reason::Captures(sowing.captured),
        () if next.is_over() => Reason::LooksAhead,
        () if best_capture(&next, other) < threat => Reason::BlocksCapture(threat),
        () if rivals.iter().any(drains) => Reason::KeepsRow,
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
    use crate::rules::sowing::Size;
    use crate::testing::{any_sowing_game, playout, position};

    #[test]
    fn offers_and_threats_are_marked_on_their_pits() {
        let game = position("#/mancala?board=1-0-0-7-2-0-5-1-0-0-0-4-0-4");
        let expected = [(0, Mark::Capture(4)), (4, Mark::ExtraTurn), (4, Mark::Threat(2))];
        assert_eq!(
            marks(&game),
            expected.map(|(cell, mark)| (Size::USUAL.cell(cell).unwrap(), mark))
        );
        assert_eq!(reason(&game, Pit::ALL[3]), Reason::BlocksCapture(2));
    }

    #[test]
    fn a_threat_is_marked_where_the_capture_would_begin() {
        let game = position("#/oware?board=1-2-0-5-0-1-10-1-4-4-4-4-2-10");
        let expected = [(5, Mark::Capture(2)), (0, Mark::Threat(2)), (1, Mark::Threat(5))];
        assert_eq!(
            marks(&game),
            expected.map(|(cell, mark)| (Size::USUAL.cell(cell).unwrap(), mark))
        );
    }

    #[test]
    fn a_lap_that_would_fill_empty_pits_and_take_them_is_a_threat() {
        let game = position("#/oware?board=0-1-0-4-4-4-8-1-1-1-1-1-14-4");
        assert!(
            marks(&game).contains(&(Size::USUAL.cell(1).unwrap(), Mark::Threat(7))),
            "{:?}",
            marks(&game)
        );
    }

    #[test]
    fn a_blocked_capture_was_there_and_is_gone() {
        let mut random = Seeded(7);
        let mut blocks = 0;
        for _ in 0..150 {
            let line = playout(any_sowing_game(&mut random), &mut random);
            for (before, step) in line.positions().zip(line.steps()) {
                let Some(pit) = step.choice.pit() else { continue };
                if let Reason::BlocksCapture(stones) = reason(before, pit) {
                    let captures =
                        |game: &SowingGame| game.sowings().into_iter().map(|it| it.1.captured);
                    let passed =
                        before.restarted_on(before.board().with_turn(step.mover.side().other()));
                    assert!(captures(&passed).any(|taken| taken == stones));
                    assert!(captures(&step.after).all(|taken| taken < stones));
                    blocks += 1;
                }
            }
        }
        assert!(blocks > 100);
    }
}
