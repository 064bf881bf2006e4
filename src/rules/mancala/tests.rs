use super::*;
use crate::random::Seeded;
use crate::testing::{any_position, mancala_position, playout};

#[test]
fn stones_are_conserved_and_homes_never_shrink() {
    let mut random = Seeded(2);
    for _ in 0..1500 {
        let line = playout(any_position(&mut random), &mut random);
        for pair in line.positions().collect::<Vec<_>>().windows(2) {
            assert_eq!(pair[0].total(), pair[1].total());
            assert!(Side::BOTH.iter().all(|&side| pair[1].home(side) >= pair[0].home(side)));
        }
        let end = line.end();
        assert_eq!(end.home(Side::South) + end.home(Side::North), end.total());
    }
}

#[test]
fn the_printed_rules_pass_over_the_lifted_pit_and_leave_the_capturing_stone() {
    let game = mancala_position("#/mancala?board=1-0-29-0-0-3-5-2-2-2-2-7-2-4");
    assert_eq!(game.after(Pit::ALL[2]).unwrap().cells()[2], 0);
    let (next, sowing) = game.play(Pit::ALL[0]).unwrap();
    assert_eq!((sowing.captured, sowing.earned, next.cells()[1]), (7, 7, 1));
}

#[test]
fn a_move_that_ends_the_game_earns_no_extra_turn() {
    let game = mancala_position("#/mancala?board=0-0-0-0-0-1-20-3-3-3-3-3-3-9");
    let (next, sowing) = game.play(Pit::ALL[5]).unwrap();
    assert_eq!((sowing.extra_turn, sowing.swept), (false, Some([0, 18])));
    assert_eq!(next.majority(), Some(Side::North));
    assert_eq!(next.play(Pit::ALL[0]), Err(Refusal::Over));
}

#[test]
fn a_swap_is_on_offer_once_after_the_whole_first_turn() {
    let mut random = Seeded(3);
    let mut swaps = 0;
    for _ in 0..500 {
        let line = playout(Mancala::with_pie(any_position(&mut random), true), &mut random);
        let first = line.start().status().to_move();
        let first_turn = line.steps().iter().take_while(|step| Some(step.mover) == first).count();
        for (count, game) in line.positions().enumerate() {
            let is_due = count == first_turn && !game.is_over();
            assert_eq!(game.legal().last() == Some(&Move::Swap), is_due);
            if let Some(swapped) = game.after(Move::Swap) {
                assert_eq!(swapped.status().to_move(), first);
                assert_eq!(swapped.position().turned_round(), *game.position());
                swaps += 1;
            }
        }
    }
    assert!(swaps > 400);
}
