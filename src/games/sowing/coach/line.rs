//! Best play from a position, in whole turns.

use crate::games::sowing::Engine;
use crate::rules::Game;
use crate::rules::sowing::Move;
use crate::rules::sowing::SowingGame;
use crate::search::Budget;

/// After a search of the position the tables hold most of the line, so little finds each move.
const NODES_A_MOVE: u64 = 4000;
/// For a move of a proven line that the tables have lost.
const NODES_TO_PROVE: u64 = 200_000;

/// `first` and what follows it, to the end of this many turns or of the game. A line that
/// `is_proven` ends sooner, at the end of a turn, rather than go on by guesswork.
pub fn best_line(
    engine: &mut Engine,
    game: &SowingGame,
    first: Move,
    turns: usize,
    is_proven: bool,
) -> Vec<Move> {
    let (mut line, mut game, mut choice) = (Vec::new(), game.clone(), first);
    let (mut turns_done, mut whole) = (0, 0);
    while let Some(next) = game.after(choice) {
        line.push(choice);
        if next.status() != game.status() {
            (turns_done, whole) = (turns_done + 1, line.len());
        }
        let nodes = if is_proven { NODES_TO_PROVE } else { NODES_A_MOVE };
        let found = if turns_done < turns {
            engine.solve(&next, Budget::Nodes(nodes)).valued()
        } else {
            None
        };
        match found {
            Some(found) if found.value.proven || !is_proven || turns_done == 0 => {
                (game, choice) = (next, found.choice);
            }
            _ => break,
        }
    }
    line.truncate(whole);
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sowing::Memory;
    use crate::random::{Random, Seeded};
    use crate::rules::Line;
    use crate::testing::{any_position, playout, position};

    fn line_of(
        engine: &mut Engine,
        game: SowingGame,
        nodes: u64,
        turns: usize,
    ) -> Line<SowingGame> {
        let found = engine.solve(&game, Budget::Nodes(nodes)).valued().unwrap();
        let mut line = Line::new(game.clone());
        for choice in best_line(engine, &game, found.choice, turns, found.value.proven) {
            line.push(choice).unwrap();
        }
        line
    }

    #[test]
    fn a_long_avalanche_turn_is_shown_to_its_end() {
        let game: SowingGame =
            position("#/mancala?rules=avalanche&board=5-3-2-0-1-7-12-7-2-4-9-0-2-9");
        let line = line_of(&mut Engine::new(Memory::Page), game, 2_000_000, 1);
        assert!(
            line.length() > 8 && line.end().status() != line.start().status(),
            "{}",
            line.length()
        );
    }

    #[test]
    fn a_line_ends_with_a_turn_and_a_proven_one_keeps_its_value() {
        let (mut engine, mut random) =
            (Engine::new(Memory::Custom { megabytes: 4, endgame: 8 }), Seeded(1));
        let mut proven = 0;
        for _ in 0..60 {
            let played = playout(any_position(&mut random), &mut random);
            let start = played.position(random.below(played.length().max(1))).clone();
            let Some(mover) = start.board().turn() else { continue };
            let line = line_of(&mut engine, start.clone(), 20_000, 3);
            let last = line.steps().last().unwrap();
            assert_ne!(line.end().status().to_move(), Some(last.mover));
            let before = engine.solve(&start, Budget::Nodes(0)).value;
            if before.proven && start.board().in_pits() < 12 {
                let end = line.end();
                let after = engine.solve(end, Budget::Unlimited).value.margin;
                let is_same_side = end.board().turn().unwrap_or(crate::rules::Side::South) == mover;
                assert_eq!(before.margin, if is_same_side { after } else { -after }, "{start:?}");
                proven += 1;
            }
        }
        assert!(proven > 5);
    }
}
