use super::*;
use crate::date::Date;
use crate::link::Level;
use crate::rules::{Outcome, Status};
use crate::session::progress::{best_streak, streak, week_in_squares};

fn open<G: Scored>(link: &str) -> Tab<G> {
    Tab::open(&empty_store(), "a", link)
}

#[test]
fn undo_keeps_the_moves_until_another_is_played() {
    let mut tab = open::<CuAnt>(CUANT);
    tab.play("ysrl");
    assert!(!tab.session.is_helped());
    tab.send(Command::Undo);
    assert!(tab.session.shown().to_string().ends_with("moves=ys") && tab.session.is_helped());
    tab.send(Command::Redo);
    assert!(tab.session.shown().to_string().ends_with("moves=ysrl"));
    tab.send(Command::Undo);
    tab.play("gr");
    assert!(tab.session.whole().to_string().ends_with("moves=ysgr"));
    tab.send(Command::Undo);
    assert_eq!(crate::link::spell(tab.session.tried().into_iter()), "rlgr", "the tree keeps both");
}

#[test]
fn looking_back_is_clean_and_is_not_playing_but_playing_from_there_is_help() {
    let mut tab = open::<SowingGame>("#/mancala?with=easy");
    tab.play("31");
    tab.send(Command::Look(0));
    assert_eq!(tab.try_send(sow(2)), Err(Refusal::LookingBack));
    assert!(!tab.session.is_helped());
    tab.send(Command::Rewind(0));
    tab.send(sow(2));
    assert!(tab.session.is_helped());
}

#[test]
fn undo_and_redo_step_over_the_computer() {
    let mut tab = open::<SowingGame>("#/mancala?with=easy");
    tab.play("1");
    assert_eq!(tab.try_send(sow(1)), Err(Refusal::TurnOf(Player::Computer(Level::Easy))));
    tab.play("31");
    tab.send(Command::Undo);
    assert_eq!(tab.session.cursor(), 0);
    tab.send(Command::Redo);
    assert_eq!(tab.session.cursor(), 3);
    tab.send(Command::Look(1));
    assert_eq!(tab.session.mover(), None, "the computer does not rewrite the past");
}

#[test]
fn touch_move_allows_no_second_thoughts() {
    let mut tab = open::<SowingGame>("#/mancala?strict=1&hints=1&moves=1");
    let helps = [Help::Hint, Help::Coach, Help::Review, Help::Analysis].map(Command::Help);
    for command in helps.into_iter().chain([Command::Undo, Command::Rewind(0)]) {
        assert_eq!(tab.try_send(command), Err(Refusal::NotAllowed));
    }
    tab.send(Command::Look(0));
    assert!(tab.try_send(sow(2)).is_err());
}

#[test]
fn two_people_have_hints_only_if_they_choose_them_and_help_is_asked_about_only_at_a_puzzle() {
    for (keys, has_hints, is_at_stake) in [
        ("stones=4", false, false),
        ("hints=1", true, false),
        ("with=link&from=south", false, false),
        ("with=easy", true, false),
        ("with=easy&daily=2027-01-31", true, true),
    ] {
        let session = open::<SowingGame>(&format!("#/mancala?{keys}")).session;
        assert_eq!(
            (session.allows(Help::Hint), session.has_something_at_stake()),
            (has_hints, is_at_stake),
            "{keys}"
        );
    }
}

#[test]
fn a_player_resigns_only_for_a_side_played_here_and_it_counts_once() {
    let mut tab = open::<SowingGame>("#/mancala?with=easy");
    assert_eq!(tab.try_send(Command::Resign(Side::North)), Err(Refusal::NotAllowed));
    tab.send(Command::Resign(Side::South));
    assert_eq!(tab.session.status(), Status::Over(Outcome::Won(Side::North.seat())));
    assert_eq!(tab.try_send(sow(1)), Err(Refusal::Over));
    tab.send(Command::Undo);
    tab.finish();
    assert_eq!((finished(&tab.store).len(), tab.store.tally().standings.len()), (2, 2));
    assert_eq!(tab.store.tally().standings[0].results, [0, 0, 1]);
}

#[test]
fn only_a_bag_with_something_to_give_away_is_ever_seen() {
    for (link, is_secret) in [
        (CUANT, true),
        ("#/cuant?pegs=0-9-0-0&bag=yyyyyyyyy", false),
        ("#/cuant?pegs=1-1-0-0&bag=yr", false),
    ] {
        let mut tab = open::<CuAnt>(link);
        assert!(!tab.store.has_seen(tab.session.opening()));
        tab.play("ys");
        assert_eq!(tab.store.has_seen(tab.session.opening()), is_secret, "{link}");
    }
}

#[test]
fn a_puzzle_is_seen_once_it_has_been_hinted_even_before_a_move() {
    let mut tab = open::<SowingGame>("#/mancala?with=master&daily=2027-01-31");
    tab.send(Command::Help(Help::Hint));
    assert!(tab.store.has_seen(tab.session.opening()) && tab.store.playing().is_empty());
}

#[test]
fn a_challenge_is_one_attempt_and_a_plain_link_is_not() {
    for (link, resumes) in [(format!("{CUANT}&beat=20"), true), (CUANT.to_owned(), false)] {
        let mut tab = open::<CuAnt>(&link);
        tab.play("ysrl");
        let resumed = Keeper::resume(tab.session.opening(), &tab.store);
        assert_eq!(
            resumed.map(|(session, _)| session.whole()),
            resumes.then(|| tab.session.whole())
        );
    }
}

#[test]
fn a_streak_counts_days_solved_on_the_day() {
    let store = empty_store();
    let day = |day| Date::new(2027, 3, day).unwrap();
    for (date, on) in [(1, 1), (2, 5), (3, 3), (4, 4), (4, 9)] {
        store.solve_daily(day(date), "cuant", day(on), false);
    }
    let streaks = [3, 4, 5, 6].map(|today| streak(&store.solved_dailies(), day(today)));
    assert_eq!(streaks, [2, 2, 2, 0]);

    store.solve_daily(day(7), "cuant", day(7), true);
    store.solve_daily(day(6), "mancala", day(9), false);
    let solved = store.solved_dailies();
    assert_eq!((streak(&solved, day(7)), best_streak(&solved)), (1, 2));
    assert_eq!(week_in_squares(&solved, "cuant", day(7)), "🟩🟩🟩🟩⬜⬜🟨");
}

#[test]
fn a_puzzle_begun_on_its_day_may_be_finished_after_midnight() {
    let day = |day| Date::new(2027, 3, day).unwrap();
    for (begun, solved, counts) in [(1, 2, true), (2, 2, false), (1, 3, false)] {
        let store = empty_store();
        store.begin_daily(day(1), "cuant", day(begun));
        store.solve_daily(day(1), "cuant", day(solved), false);
        assert_eq!(store.solved_dailies()[0].on_the_day, counts);
    }
}
