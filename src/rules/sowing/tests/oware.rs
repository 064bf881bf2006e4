use crate::random::Seeded;
use crate::rules::sowing::history::History;
use crate::rules::sowing::*;
use crate::rules::{Game, Side};
use crate::testing::playout;

fn game(cells: [u8; 14]) -> SowingGame {
    SowingGame::new(Ruleset::Oware, Board::new(&cells, Side::South).unwrap())
}

fn sow(game: &SowingGame, number: usize) -> (SowingGame, Sowing) {
    let (next, report) = game.play(Move::Sow(Pit::ALL[number - 1])).unwrap();
    (next, report.sowing().unwrap().clone())
}

#[test]
fn a_capture_runs_backwards_and_stops_at_a_fuller_pit() {
    let (next, sowing) = sow(&game([0, 0, 0, 0, 1, 4, 0, 1, 3, 2, 1, 5, 0, 0]), 6);
    assert_eq!(next.board().counts(), [0, 0, 0, 0, 1, 0, 5, 2, 4, 0, 0, 5, 0, 0]);
    assert_eq!((sowing.captured, sowing.remark), (5, None));
}

#[test]
fn a_lap_passes_over_its_own_pit_and_both_homes() {
    let (next, _) = sow(&game([12, 0, 0, 0, 0, 0, 0, 3, 3, 3, 3, 3, 3, 0]), 1);
    assert_eq!(next.board().counts(), [0, 2, 1, 1, 1, 1, 0, 4, 4, 4, 4, 4, 4, 0]);
}

#[test]
fn a_grand_slam_is_allowed_and_takes_nothing() {
    let (next, sowing) = sow(&game([1, 0, 0, 0, 0, 2, 0, 1, 2, 0, 0, 0, 0, 0]), 6);
    assert_eq!((next.board().row(Side::North), sowing.remark), (5, Some(Remark::Spared)));
}

#[test]
fn an_empty_row_must_be_fed_and_ends_the_game_if_it_cannot_be() {
    let hungry = game([1, 0, 0, 3, 0, 0, 9, 0, 0, 0, 0, 0, 0, 9]);
    assert_eq!(hungry.legal(), [Move::Sow(Pit::ALL[3])]);
    assert_eq!(hungry.play(Move::Sow(Pit::ALL[0])), Err(Refusal::MustFeed(Pit::ALL[0])));
    let (_, sowing) = sow(&game([0, 0, 0, 0, 0, 1, 9, 0, 1, 0, 0, 0, 0, 9]), 6);
    assert_eq!((sowing.swept, sowing.remark), (Some([0, 2]), Some(Remark::Unfed)));
}

#[test]
fn two_stones_that_chase_each_other_end_the_game_when_the_board_comes_round() {
    let line = playout(game([0, 0, 0, 0, 0, 1, 23, 0, 0, 0, 0, 0, 1, 23]), &mut Seeded(1));
    let last = line.steps().last().unwrap().report.sowing().unwrap();
    assert_eq!((line.length(), last.remark), (12, Some(Remark::Repeated)));
    assert_eq!(line.end().board().margin(Side::South), 0);
}

#[test]
fn stones_are_conserved_and_every_game_ends_with_a_reason() {
    let mut random = Seeded(2);
    for _ in 0..500 {
        let line =
            playout(SowingGame::opening(Ruleset::Oware, 4, Side::North).unwrap(), &mut random);
        for (before, step) in line.positions().zip(line.steps()) {
            let (sowing, after) = (step.report.sowing().unwrap(), step.after.board());
            assert!(after.total() == 48 && before.board().home(sowing.mover) < 25);
            assert_eq!(
                sowing.swept.is_some(),
                sowing.remark.is_some_and(|it| it != Remark::Spared)
            );
        }
        assert_eq!(line.end().board().home(Side::South) + line.end().board().home(Side::North), 48);
    }
}

#[test]
fn a_very_long_history_is_compared_and_dropped_without_recursion() {
    let board = Board::opening(Size::USUAL, 4, Side::South).unwrap();
    let history = (0..1_000_000).fold(History::default(), |history, _| history.and(board));
    assert_eq!(history.clone().boards().count(), 1_000_000);
    assert!(history != history.and(board));
}

#[test]
fn on_a_larger_board_it_takes_more_than_half_to_end_the_game() {
    let (next, _) = sow(&game([0, 0, 0, 0, 1, 1, 23, 1, 10, 10, 10, 0, 0, 0]), 6);
    assert_eq!((next.board().home(Side::South), next.is_over()), (25, false));
    let (_, sowing) = sow(&game([0, 0, 0, 0, 1, 1, 27, 1, 10, 10, 6, 0, 0, 0]), 6);
    assert_eq!(sowing.remark, Some(Remark::Enough(29)));
}
