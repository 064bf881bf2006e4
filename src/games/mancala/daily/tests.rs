//! `tests/cli/daily.rs` pins a year of puzzles. These tests confirm them with the real solver.

use super::board::Board;
use super::*;
use crate::games::sowing::{Engine, Memory, Valued};
use crate::random::Random;
use crate::rules::Game;
use crate::rules::Side;
use crate::rules::sowing::{Move, Preset, SowingGame};
use crate::search::Budget;
use crate::testing::pinned_puzzles;

#[test]
fn the_packed_board_follows_the_rules() {
    let mut random = Seeded(2);
    for _ in 0..2000 {
        let (mut board, mut game) = (Board::OPENING, Board::OPENING.game(0, 0).unwrap());
        while let Some(pit) = random.pick(&game.legal()) {
            let (next, gain) = board.after(pit.pit().unwrap().index() as u32);
            let south_home = game.board().home(Side::South) + gain as u8;
            (board, game) = (next, game.after(pit).unwrap());
            assert_eq!(board.game(south_home, game.board().home(Side::North)), Some(game.clone()));
        }
    }
}

fn choices(engine: &mut Engine, game: &SowingGame) -> Vec<Valued> {
    let moves = engine.analyse(game, Budget::Unlimited).moves;
    assert!(moves.iter().all(|choice| choice.value.proven));
    moves
}

fn only_win(engine: &mut Engine, game: &SowingGame) -> Move {
    let choices = choices(engine, game);
    assert!(choices[0].value.margin > 0 && choices[1].value.margin <= 0, "{game:?}");
    choices[0].choice
}

fn assert_sharp(engine: &mut Engine, game: &SowingGame, moves: u8) {
    if moves == 0 {
        return;
    }
    assert_eq!(game.board().majority(), None);
    if game.board().turn() == Some(Side::South) {
        let next = game.after(only_win(engine, game)).unwrap();
        return assert_sharp(engine, &next, moves - 1);
    }
    let replies = choices(engine, game);
    for reply in replies.iter().filter(|reply| reply.value == replies[0].value) {
        assert_sharp(engine, &game.after(reply.choice).unwrap(), moves);
    }
}

fn forces_majority(game: &SowingGame, moves: u8) -> bool {
    let mut children = game.legal().into_iter().filter_map(|pit| game.after(pit));
    match game.board().turn() {
        _ if game.board().majority() == Some(Side::South) => true,
        Some(Side::South) if moves > 0 => children.any(|next| forces_majority(&next, moves - 1)),
        Some(Side::North) => children.all(|next| forces_majority(&next, moves)),
        _ => false,
    }
}

#[test]
fn every_position_has_one_winning_line_that_greed_misses() {
    let mut engine = Engine::new(Memory::Page);
    for (weekday, game) in pinned_puzzles::<SowingGame>("mancala") {
        let wanted = &puzzle::WEEK[weekday];
        assert_eq!((game.rules(), game.board().total()), (Preset::Printed.ruleset(), 48));
        assert!(wanted.in_pits.contains(&game.board().in_pits().into()));
        assert_sharp(&mut engine, &game, wanted.moves);
        assert!(forces_majority(&game, wanted.moves + puzzle::LAST_MOVES), "{game:?}");
        let earned = |pit| game.play(pit).unwrap().1.sowing().unwrap().earned;
        let key = only_win(&mut engine, &game);
        assert!(game.legal().into_iter().any(|pit| earned(pit) > earned(key)), "{game:?}");
    }
}

#[test]
fn each_day_has_a_longer_line_or_more_stones() {
    let harder = |a: &puzzle::Difficulty, b: &puzzle::Difficulty| {
        (a.moves, a.in_pits.end()) < (b.moves, b.in_pits.start())
    };
    assert!(puzzle::WEEK.is_sorted_by(harder));
}
