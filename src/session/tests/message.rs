use super::*;
use crate::rules::mancala::{Mancala, Pit, Side};
use crate::session::message::Arrival;

fn receive(store: &Store, link: &str) -> (Session<Mancala>, Arrival) {
    let (mut session, arrival) = Session::receive(Link::read(link).unwrap(), store, "fresh".into());
    session.save(store, 1);
    (session, arrival)
}

fn answer(store: &Store, link: &str, moves: &str) -> String {
    let (mut session, _) = receive(store, link);
    play(&mut session, moves);
    session.save(store, 2);
    session.shown().to_string()
}

#[test]
fn replies_continue_one_game_and_no_one_moves_for_the_other() {
    let (ann, bo) = (Device::default().tab(), Device::default().tab());
    let first = answer(&ann, "#/mancala?with=link&south=Ann", "31");
    let (joined, arrival) = receive(&bo, &first);
    assert_eq!((joined.options().from, arrival), (Some(Side::North), Arrival::Turn(0)));
    assert!(!joined.can_undo());

    let (mut own, arrival) = receive(&ann, &first);
    assert_eq!(arrival, Arrival::Known);
    assert!(own.play(Mover::Player, Pit::ALL[0]).unwrap_err().contains("friend"));

    let second = answer(&bo, &first, "1");
    assert_eq!(receive(&ann, &format!("{second}&north=Bo")).1, Arrival::Turn(2));
    let (older, arrival) = receive(&ann, &first);
    assert_eq!(
        (arrival, older.cursor(), older.length(), older.mover()),
        (Arrival::Older, 2, 3, None)
    );
    assert_eq!(older.options().names, ["Ann", "Bo"]);
    assert_eq!((ann.playing().len(), bo.playing().len()), (1, 1));
}

#[test]
fn a_different_history_is_kept_apart_and_can_go_on() {
    let store = Device::default().tab();
    answer(&store, "#/mancala?with=link&game=g&from=south&moves=1", "1");
    let other = "#/mancala?with=link&game=g&from=south&moves=2";
    let (apart, arrival) = receive(&store, other);
    assert_eq!((arrival, apart.is_apart()), (Arrival::Differs, true));
    answer(&store, other, "1");
    assert_eq!(receive(&store, &format!("{other}14")).1, Arrival::Turn(2));
    assert_eq!(store.playing().len(), 2);
}

#[test]
fn a_link_that_moves_for_me_differs() {
    let store = Device::default().tab();
    receive(&store, "#/mancala?with=link&game=g&from=south&moves=1");
    let (session, arrival) = receive(&store, "#/mancala?with=link&game=g&from=south&moves=114");
    assert_eq!((arrival, session.options().from), (Arrival::Differs, Some(Side::North)));
}

#[test]
fn games_with_the_same_moves_are_told_apart_by_name() {
    let store = Device::default().tab();
    for name in ["g", "h"] {
        receive(&store, &format!("#/mancala?with=link&game={name}&moves=1"));
    }
    assert_eq!(store.playing().len(), 2);
}

#[test]
fn a_turn_can_be_taken_back_until_it_is_sent() {
    let (mut session, _) = receive(&Device::default().tab(), "#/mancala?with=link");
    play(&mut session, "1");
    session.undo();
    assert_eq!(session.length(), 0);
    play(&mut session, "2");
    session.mark_sent();
    assert!(!session.can_undo());
}

#[test]
fn sending_again_from_a_tab_that_has_fallen_behind_makes_no_second_game() {
    let store = Device::default().tab();
    let link = answer(&store, "#/mancala?with=link&game=g", "1");
    let (mut old_tab, _) = receive(&store, &link);
    receive(&store, "#/mancala?with=link&game=g&from=north&moves=11");
    old_tab.mark_sent();
    old_tab.save(&store, 9);
    assert_eq!(store.playing().iter().map(|game| game.at).collect::<Vec<_>>(), [2]);
}
