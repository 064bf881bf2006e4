use super::*;
use crate::session::message::{self, Arrival};

fn receive(store: &Rc<Store>, link: &str) -> (Tab<Mancala>, Arrival) {
    let (session, keeper, arrival) = message::receive(Link::read(link).unwrap(), store, "fresh".into(), 1);
    (Tab::with(store, (session, keeper)), arrival)
}

fn answer(store: &Rc<Store>, link: &str, moves: &str) -> String {
    let (mut tab, _) = receive(store, link);
    tab.play(moves);
    tab.session.shown().to_string()
}

#[test]
fn replies_continue_one_game_and_no_one_moves_for_the_other() {
    let (ann, bo) = (empty_store(), empty_store());
    let first = answer(&ann, "#/mancala?with=link&south=Ann", "31");
    let (joined, arrival) = receive(&bo, &first);
    assert_eq!((joined.session.seating().from, arrival), (Some(Side::North), Arrival::Turn(0)));
    assert!(!joined.session.allows(Help::Undo));

    let (mut own, arrival) = receive(&ann, &first);
    assert_eq!(arrival, Arrival::Known);
    assert_eq!(own.try_send(sow(1)), Err(Refusal::TurnOf(Player::Away)));

    let second = answer(&bo, &first, "1");
    assert_eq!(receive(&ann, &format!("{second}&north=Bo")).1, Arrival::Turn(2));
    let (Tab { session: older, .. }, arrival) = receive(&ann, &first);
    assert_eq!((arrival, older.cursor(), older.length(), older.mover()), (Arrival::Older, 2, 3, None));
    assert_eq!(older.seating().names, ["Ann", "Bo"]);
    assert_eq!((ann.playing().len(), bo.playing().len()), (1, 1));
}

#[test]
fn a_different_history_is_kept_apart_and_can_go_on() {
    let store = empty_store();
    answer(&store, "#/mancala?with=link&game=g&from=south&moves=1", "1");
    let other = "#/mancala?with=link&game=g&from=south&moves=2";
    let (apart, arrival) = receive(&store, other);
    assert_eq!((arrival, apart.keeper.is_apart()), (Arrival::Differs, true));
    answer(&store, other, "1");
    assert_eq!(receive(&store, &format!("{other}14")).1, Arrival::Turn(2));
    assert_eq!(store.playing().len(), 2);
}

#[test]
fn a_link_that_moves_or_resigns_for_me_differs() {
    for rest in ["14", "&resigned=north"] {
        let store = empty_store();
        receive(&store, "#/mancala?with=link&game=g&from=south&moves=1");
        let (tab, arrival) = receive(&store, &format!("#/mancala?with=link&game=g&from=south&moves=1{rest}"));
        assert_eq!((arrival, tab.session.seating().from), (Arrival::Differs, Some(Side::North)));
    }
}

#[test]
fn a_resignation_arrives_even_if_a_move_has_crossed_it() {
    for own_moves in ["", "1"] {
        let store = empty_store();
        answer(&store, "#/mancala?with=link&game=g&from=south&moves=1", own_moves);
        let (tab, _) = receive(&store, "#/mancala?with=link&game=g&from=south&moves=1&resigned=south");
        assert_eq!(tab.session.standing().resigned, Some(Side::South));
        assert_eq!((store.playing().len(), store.tally().standings[0].results), (0, [1, 0, 0]));
    }
}

#[test]
fn games_with_the_same_moves_are_told_apart_by_name() {
    let store = empty_store();
    for name in ["g", "h"] {
        receive(&store, &format!("#/mancala?with=link&game={name}&moves=1"));
    }
    assert_eq!(store.playing().len(), 2);
}

#[test]
fn a_turn_can_be_taken_back_until_it_is_sent() {
    let (mut tab, _) = receive(&empty_store(), "#/mancala?with=link");
    tab.play("1");
    tab.send(Command::Undo);
    assert_eq!(tab.session.length(), 0);
    tab.play("2");
    assert!(tab.session.has_turn_to_send());
    tab.send(Command::Send);
    assert!(!tab.session.allows(Help::Undo) && !tab.session.has_turn_to_send());
}

#[test]
fn sending_again_from_a_tab_that_has_fallen_behind_makes_no_second_game() {
    let store = empty_store();
    let link = answer(&store, "#/mancala?with=link&game=g", "1");
    let (mut old_tab, _) = receive(&store, &link);
    receive(&store, "#/mancala?with=link&game=g&from=north&moves=11");
    old_tab.send(Command::Send);
    assert_eq!(store.playing().iter().map(|game| game.at).collect::<Vec<_>>(), [2]);
}
