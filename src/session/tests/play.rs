use super::*;
use crate::date::Date;
use crate::link::Kind;
use crate::rules::cuant::CuAnt;
use crate::rules::mancala::{Mancala, Pit};
use crate::session::progress::streak;

#[test]
fn undo_keeps_the_moves_until_another_is_played() {
    let mut session: Session<CuAnt> = open("a", CUANT);
    play(&mut session, "ysrl");
    assert!(!session.is_helped());
    session.undo();
    assert!(session.shown().to_string().ends_with("moves=ys") && session.is_helped());
    session.redo();
    assert!(session.shown().to_string().ends_with("moves=ysrl"));
    session.undo();
    play(&mut session, "gr");
    assert!(session.link().to_string().ends_with("moves=ysgr"));
}

#[test]
fn looking_back_is_clean_but_playing_from_there_is_not() {
    let mut session: Session<CuAnt> = open("a", CUANT);
    play(&mut session, "ysrl");
    session.go_to(0);
    assert!(!session.is_helped());
    play(&mut session, "ys");
    assert!(session.is_helped());
}

#[test]
fn undo_and_redo_step_over_the_computer() {
    let mut session: Session<Mancala> = open("a", "#/mancala?with=easy");
    play(&mut session, "1");
    assert!(session.play(Mover::Player, Pit::ALL[0]).unwrap_err().contains("computer"));
    play(&mut session, "31");
    session.undo();
    assert_eq!(session.cursor(), 0);
    session.redo();
    assert_eq!(session.cursor(), 3);
    session.go_to(1);
    assert_eq!(session.mover(), None, "the computer does not rewrite the past");
}

#[test]
fn touch_move_allows_no_second_thoughts() {
    let mut session: Session<Mancala> = open("a", "#/mancala?strict=1&moves=1");
    assert!(!session.can_undo());
    session.go_to(0);
    assert!(session.play(Mover::Player, Pit::ALL[1]).is_err());
}

#[test]
fn a_streak_counts_days_solved_on_the_day() {
    let store = Device::default().tab();
    let day = |day| Date::new(2027, 3, day).unwrap();
    for (date, on) in [(1, 1), (2, 5), (3, 3), (4, 4), (4, 9)] {
        store.solve_daily(day(date), Kind::CuAnt, day(on), false);
    }
    let streaks = [3, 4, 5, 6].map(|today| streak(&store.solved_dailies(), day(today)));
    assert_eq!(streaks, [2, 2, 2, 0]);
}
