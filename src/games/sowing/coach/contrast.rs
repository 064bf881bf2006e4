//! What a better move has that the played one lacks, read off the best play after each.

use crate::rules::Side;
use crate::rules::sowing::SowingGame;
use crate::rules::sowing::{Leftovers, Move, Remark, Sowing};
use crate::rules::{Game, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contrast {
    /// The played move lets the reply capture this many, and the better one allows only fewer.
    AllowsCapture {
        played: u8,
        better: u8,
    },
    CapturesMore {
        played: u8,
        better: u8,
    },
    /// Only the better move earns an extra turn.
    ExtraTurn,
    /// The stones that the whole turn brings home.
    BringsMoreHome {
        played: u8,
        better: u8,
    },
    /// The extra turns in the reply.
    AllowsExtraTurns {
        played: u8,
        better: u8,
    },
    /// The played move leads to the end at once, with this many left to the other player.
    EndsTooSoon(u8),
    /// The mover's next turn captures this many after the better move, and fewer otherwise.
    SetsUpCapture(u8),
    /// The stones in the mover's row at the end of the turn.
    KeepsRow {
        played: u8,
        better: u8,
    },
    /// Nothing in the next turns tells them apart.
    Later,
}

/// What one turn did.
#[derive(Default)]
struct Turn {
    captured: u8,
    earned: u8,
    extra_turns: u8,
    /// The stones left in the row of its player.
    row: u8,
    /// The position at its end.
    end: Option<SowingGame>,
    /// If it ended the game, other than by filling a home: what each side swept home.
    swept: Option<[u8; 2]>,
}

/// The first three turns of a line. Those that it lacks did nothing.
fn turns(game: &SowingGame, moves: &[Move]) -> [Turn; 3] {
    let mut line = Line::new(game.clone());
    let _ = moves.iter().try_for_each(|&choice| line.push(choice));
    let mut turns = <[Turn; 3]>::default();
    for (turn, steps) in turns.iter_mut().zip(line.steps().chunk_by(|a, b| a.mover == b.mover)) {
        for (step, sowing) in steps.iter().filter_map(|step| Some((step, step.report.sowing()?))) {
            turn.captured += sowing.captured;
            turn.earned += sowing.earned;
            turn.extra_turns += u8::from(sowing.extra_turn);
            turn.row = step.after.board().row(sowing.mover);
            turn.swept = sowing.swept.filter(|_| !matches!(sowing.remark, Some(Remark::Enough(_))));
            turn.end = Some(step.after.clone());
        }
    }
    turns
}

/// The most that the mover can capture in this turn, within so many extra turns.
fn largest_capture(game: &SowingGame, extra_turns: u32) -> u8 {
    let capture = |(next, sowing): (SowingGame, Sowing)| match extra_turns.checked_sub(1) {
        Some(left) if sowing.extra_turn => largest_capture(&next, left),
        _ => sowing.captured,
    };
    game.sowings().into_iter().map(capture).max().unwrap_or(0)
}

fn has_extra_turn(game: &SowingGame) -> bool {
    game.sowings().iter().any(|(_, sowing)| sowing.extra_turn)
}

/// Each line starts with its move. Of the differences, the one that is worth most is named.
pub fn contrast(game: &SowingGame, played: &[Move], better: &[Move]) -> Contrast {
    let other = game.board().turn().map_or(Side::North, Side::other);
    let goes_again = |line: &[Move]| {
        let after = line.first().and_then(|&choice| game.after(choice));
        after.is_some_and(|after| after.status() == game.status())
    };
    let ([own, reply, next], [best, best_reply, best_next]) =
        (turns(game, played), turns(game, better));
    let more = |a: u8, b: u8| a.saturating_sub(b);
    let left_over = own.swept.or(reply.swept).filter(|_| best.swept.or(best_reply.swept).is_none());
    let keeps_row = game.rules().leftovers() == Leftovers::Owner;
    let left_over = left_over.filter(|_| keeps_row).map_or(0, |swept| swept[other as usize]);
    let is_whole = own.swept.is_none() && best.swept.is_none();
    let has_replies = best_reply.row > 0 || best_reply.swept.is_some() || best.swept.is_some();
    let left = best.end.as_ref();
    let extra_turns = if game.rules().has_relay() { 3 } else { u32::MAX };
    let open_capture =
        left.filter(|_| reply.captured > 0).map_or(0, |left| largest_capture(left, extra_turns));
    let open_turns = best_reply.extra_turns.max(left.is_some_and(has_extra_turn).into());
    let worths = [
        (
            more(reply.captured, open_capture),
            Contrast::AllowsCapture { played: reply.captured, better: open_capture },
        ),
        (
            more(best.captured, own.captured),
            Contrast::CapturesMore { played: own.captured, better: best.captured },
        ),
        (2 * u8::from(goes_again(better) && !goes_again(played)), Contrast::ExtraTurn),
        (
            more(best.earned, own.earned.saturating_add(1)) * u8::from(is_whole),
            Contrast::BringsMoreHome { played: own.earned, better: best.earned },
        ),
        (left_over, Contrast::EndsTooSoon(left_over)),
        (
            more(reply.extra_turns, open_turns) * u8::from(has_replies),
            Contrast::AllowsExtraTurns { played: reply.extra_turns, better: open_turns },
        ),
        (
            more(best_next.captured, next.captured.max(1)),
            Contrast::SetsUpCapture(best_next.captured),
        ),
        (
            more(best.row, own.row).min(2) / 2 * u8::from(is_whole && keeps_row),
            Contrast::KeepsRow { played: own.row, better: best.row },
        ),
    ];
    let best =
        worths.into_iter().rev().filter(|&(worth, _)| worth > 0).max_by_key(|&(worth, _)| worth);
    best.map_or(Contrast::Later, |(_, contrast)| contrast)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Random, Seeded};
    use crate::rules::sowing::Pit;
    use crate::testing::{any_sowing_game, playout, position};

    fn between(board: &str, played: &str, better: &str) -> Contrast {
        let moves = |pits: &str| -> Vec<Move> {
            pits.bytes().map(|pit| Move::Sow(Pit::ALL[usize::from(pit - b'1')])).collect()
        };
        contrast(&position(&format!("#/mancala?board={board}")), &moves(played), &moves(better))
    }

    #[test]
    fn the_difference_is_named_and_not_what_both_moves_do() {
        let allows = between("1-1-0-7-2-0-5-1-0-1-0-4-1-4", "11", "45");
        assert_eq!(allows, Contrast::AllowsCapture { played: 2, better: 0 });
        let takes = between("1-0-1-0-3-3-0-2-2-1-2-6-2-0", "3", "1");
        assert_eq!(takes, Contrast::CapturesMore { played: 1, better: 6 });
        assert_eq!(between("4-4-4-4-4-4-0-4-4-4-4-4-4-0", "1", "31"), Contrast::ExtraTurn);
        assert_ne!(between("1-1-1-1-2-1-0-4-4-4-4-4-4-0", "51", "61"), Contrast::ExtraTurn);
    }

    #[test]
    fn a_capture_that_ends_the_game_is_named_as_a_capture() {
        let game = position("#/oware?board=1-3-0-0-0-0-10-5-5-0-0-0-1-23");
        let moves = |pits: [usize; 2]| pits.map(|pit| Move::Sow(Pit::ALL[pit - 1]));
        assert_eq!(
            contrast(&game, &moves([2, 6]), &moves([1, 6])),
            Contrast::AllowsCapture { played: 2, better: 0 }
        );
    }

    #[test]
    fn a_line_has_nothing_that_it_lacks_itself() {
        let mut random = Seeded(1);
        for _ in 0..300 {
            let line = playout(any_sowing_game(&mut random), &mut random);
            let first = random.below(line.length().max(1));
            let moves: Vec<Move> = line.moves().skip(first).collect();
            if moves.first() == Some(&Move::Swap) {
                continue;
            }
            assert_eq!(contrast(line.position(first), &moves, &moves), Contrast::Later);
        }
    }
}
