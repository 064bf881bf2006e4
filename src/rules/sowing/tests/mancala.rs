use crate::random::Seeded;
use crate::rules::sowing::*;
use crate::rules::{Game, Outcome, Side, Status};
use crate::testing::{any_position, playout, position};

fn game(keys: &str) -> SowingGame {
    position(&format!("#/mancala?{keys}"))
}

#[test]
fn stones_are_conserved_and_homes_never_shrink() {
    let mut random = Seeded(2);
    for _ in 0..1500 {
        let line = playout(any_position(&mut random), &mut random);
        for (before, step) in line.positions().zip(line.steps()) {
            assert_eq!(before.after_pit(step.choice.pit().unwrap()).as_ref(), Some(&step.after));
            let (before, after) = (before.board(), step.after.board());
            assert_eq!(before.total(), after.total());
            assert!(Side::BOTH.iter().all(|&side| after.home(side) >= before.home(side)));
        }
        let end = line.end();
        assert!(end.board().in_pits() == 0 || end.rules().leftovers() == Leftovers::Nobody);
    }
}

#[test]
fn the_printed_rules_pass_over_the_lifted_pit_and_leave_the_capturing_stone() {
    let game = game("board=1-0-29-0-0-3-5-2-2-2-2-7-2-4");
    assert_eq!(game.after_pit(Pit::ALL[2]).unwrap().board().counts()[2], 0);
    let (next, sowing) = game.sow(Pit::ALL[0]).unwrap();
    assert_eq!((sowing.captured, sowing.earned, next.board().counts()[1]), (7, 7, 1));
}

#[test]
fn a_move_that_ends_the_game_earns_no_extra_turn_and_the_larger_home_wins() {
    for (leftovers, swept, winner) in [
        ("owner", [0, 18], Side::North),
        ("finisher", [18, 0], Side::South),
        ("nobody", [0, 0], Side::South),
    ] {
        let game = game(&format!("leftovers={leftovers}&board=0-0-0-0-0-1-20-3-3-3-3-3-3-9"));
        let (next, sowing) = game.sow(Pit::ALL[5]).unwrap();
        assert_eq!((sowing.extra_turn, sowing.swept), (false, Some(swept)));
        assert_eq!(next.status(), Status::Over(Outcome::Won(winner.seat())));
        assert_eq!(next.play(Move::Sow(Pit::ALL[0])), Err(Refusal::Over));
    }
}

#[test]
fn a_swap_is_on_offer_once_after_the_whole_first_turn() {
    let mut random = Seeded(3);
    let mut swaps = 0;
    for _ in 0..500 {
        let line = playout(any_position(&mut random).with_pie(true), &mut random);
        let first = line.start().status().to_move();
        let first_turn = line.steps().iter().take_while(|step| Some(step.mover) == first).count();
        for (count, game) in line.positions().enumerate() {
            let is_due = count == first_turn && !game.is_over();
            assert_eq!(game.legal().last() == Some(&Move::Swap), is_due);
            if let Some(swapped) = game.after(Move::Swap) {
                assert_eq!(swapped.status().to_move(), first);
                assert_eq!(swapped.board().turned_round(), game.board());
                swaps += 1;
            }
        }
    }
    assert!(swaps > 400);
}
