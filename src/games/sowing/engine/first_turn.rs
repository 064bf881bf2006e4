//! Whether a game can be won in one player's first turn.

use crate::rules::Side;
use crate::rules::sowing::SowingGame;
use std::cmp::Reverse;

/// The lines that are followed from each move to the next. A relay has millions.
const WIDTH: usize = 300;

/// The player who is found to have a first turn that takes over half of the stones, whatever the
/// other does before it.
pub fn winner_at_once(start: &SowingGame) -> Option<Side> {
    let first = start.board().turn()?;
    if can_win_at_once(start) {
        return Some(first);
    }
    let is_lost =
        |next: &SowingGame| next.board().turn() == Some(first.other()) && can_win_at_once(next);
    start.sowings().iter().all(|(next, _)| is_lost(next)).then_some(first.other())
}

fn can_win_at_once(game: &SowingGame) -> bool {
    let Some(mover) = game.board().turn() else { return false };
    let mut lines = vec![game.clone()];
    while !lines.is_empty() {
        let moves = |game: SowingGame| {
            game.board().size().pits().filter_map(move |pit| game.after_pit(pit))
        };
        lines = lines.into_iter().flat_map(moves).collect();
        if lines.iter().any(|game| game.board().majority() == Some(mover)) {
            return true;
        }
        lines.retain(|game| game.board().turn() == Some(mover));
        lines.sort_by_key(|game| Reverse(game.board().home(mover)));
        lines.truncate(WIDTH);
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn a_first_turn_that_wins_is_found_and_no_other_is_claimed() {
        for (keys, expected) in [
            ("rules=avalanche&stones=4", Some(Side::South)),
            ("rules=avalanche&stones=10", Some(Side::North)),
            ("rules=printed&stones=10", None),
            ("rules=mangala", None),
            ("board=0-0-0-3-2-1-20-1-1-1-1-1-1-16", Some(Side::South)),
            ("board=0-0-0-3-2-1-16-1-1-1-1-1-1-20", None),
        ] {
            let game = position(&format!("#/mancala?{keys}"));
            assert_eq!(winner_at_once(&game), expected, "{keys}");
        }
    }
}
