use super::*;
use crate::session::message::{self, Arrival};
use crate::session::store::{Ticket, room_note};

fn receive(store: &Rc<Store>, link: &str) -> (Tab<SowingGame>, Arrival) {
    let (session, keeper, arrival) =
        message::receive(Link::read(link).unwrap(), store, "fresh".into(), 1);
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
    assert_eq!((joined.session.seating().from, arrival), (Some(Side::North), Arrival::Joined(0)));
    assert!(!joined.session.allows(Help::Undo));

    let (mut own, arrival) = receive(&ann, &first);
    assert_eq!(arrival, Arrival::Known);
    assert_eq!(own.try_send(sow(1)), Err(Refusal::TurnOf(Player::Away)));

    let second = answer(&bo, &first, "1");
    assert_eq!(receive(&ann, &format!("{second}&north=Bo")).1, Arrival::Turn(2));
    let (Tab { session: older, .. }, arrival) = receive(&ann, &first);
    assert_eq!(
        (arrival, older.cursor(), older.length(), older.mover()),
        (Arrival::Older, 2, 3, None)
    );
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
fn a_turn_played_on_another_device_continues_the_game() {
    let start = "#/mancala?with=link&game=g&from=south&moves=1";
    for rest in ["1&from=north", "12&from=south", "&from=north&resigned=north"] {
        let store = empty_store();
        receive(&store, start);
        let (tab, arrival) = receive(&store, &format!("#/mancala?with=link&game=g&moves=1{rest}"));
        assert_eq!(
            (arrival, tab.session.seating().from),
            (Arrival::PlayedElsewhere(1), Some(Side::North))
        );
        assert_eq!(store.family("g").len(), 1);
        assert!(!tab.session.allows(Help::Undo) && !tab.session.has_turn_to_send());
    }
}

#[test]
fn a_player_who_opened_their_own_link_takes_their_side_back() {
    let store = empty_store();
    let (mut tab, _) = receive(&store, "#/mancala?with=link&game=g&from=south&moves=1");
    tab.play("1");
    tab.send(Command::TakeSide(Side::South));
    assert_eq!((tab.session.length(), tab.session.mover()), (1, Some(Player::Away)));
    assert!(!tab.session.allows(Help::Undo) && !tab.session.has_turn_to_send());
    let (tab, arrival) = receive(&store, "#/mancala?with=link&game=g&from=north&moves=12");
    assert_eq!(
        (arrival, tab.session.mover(), store.playing().len()),
        (Arrival::Turn(1), Some(Player::Here), 1)
    );
}

#[test]
fn an_invitation_and_an_ending_are_to_be_sent_until_they_are() {
    let store = empty_store();
    let to_send = |store: &Store| {
        Session::<SowingGame>::from_record("mancala", &store.game("g").unwrap())
            .unwrap()
            .has_turn_to_send()
    };
    let mut host =
        Tab::<SowingGame>::saved(&store, "g", "#/mancala?with=link&game=g&from=south&first=north");
    assert!(to_send(&store));
    host.send(Command::Send);
    assert!(!to_send(&store));

    host.send(Command::Resign(Side::South));
    assert!(to_send(&store) && store.recent()[0].owed);
    let before = host.session.outbox();
    host.send(Command::Send);
    assert!(!to_send(&store) && !store.recent()[0].owed);
    host.send(Command::Unsend(before));
    assert!(to_send(&store));
}

#[test]
fn a_resignation_arrives_even_if_a_move_has_crossed_it() {
    for own_moves in ["", "1"] {
        let store = empty_store();
        answer(&store, "#/mancala?with=link&game=g&from=south&moves=1", own_moves);
        let (tab, _) =
            receive(&store, "#/mancala?with=link&game=g&from=south&moves=1&resigned=south");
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
fn a_tab_left_behind_follows_and_never_splits_the_game_or_takes_a_sent_move_back() {
    let commands = [sow(2), Command::Undo, Command::Send, Command::Resign(Side::South)];
    for (command, is_opened_late) in commands.iter().flat_map(|it| [(it, false), (it, true)]) {
        let device = MemoryStorage::default();
        let (mut tab, _) = receive(&store_on(&device), "#/mancala?with=link&game=g");
        let early = Tab::<SowingGame>::recalled(&store_on(&device), &tab.bookmark());
        tab.play("1");
        let late = Tab::recalled(&store_on(&device), &tab.bookmark());
        let mut behind = if is_opened_late { late } else { early };
        tab.send(Command::Send);
        let _ = behind.try_send(command.clone());
        let saved = store_on(&device).family("g");
        assert_eq!((saved.len(), saved[0].at, saved[0].sent), (1, 1, 1), "{command:?}");
        assert_eq!(behind.session.whole().to_string(), saved[0].link);
    }
}

#[test]
fn live_only_the_friends_own_acts_are_taken_from_them_however_often_or_late_they_come() {
    let store = empty_store();
    let (mut tab, _) = receive(&store, "#/mancala?with=link&game=g");
    tab.play("1");
    tab.send(Command::Post);
    assert!(tab.session.has_turn_to_send() && !tab.session.allows(Help::Undo));
    let from_friend = |keys: &str| {
        Command::Receive(
            Link::read(&format!("#/mancala?with=link&from=north&{keys}")).unwrap().into(),
        )
    };
    for keys in [
        "game=h&moves=11",
        "game=g&moves=21",
        "game=g&moves=114",
        "game=g&moves=1&resigned=south",
        "game=g&stones=5&moves=11",
    ] {
        assert_eq!(tab.try_send(from_friend(keys)), Err(Refusal::NotAllowed), "{keys}");
    }
    assert!(tab.try_send(from_friend("game=g&moves=11")).unwrap().contains(&Change::Arrived(1)));
    assert_eq!(tab.try_send(from_friend("game=g&moves=11")), Ok(vec![]));
    assert!(tab.try_send(from_friend("game=g&moves=1")).is_err());
    assert_eq!((store.playing().len(), store.playing()[0].at), (1, 2));
}

fn report(keys: &str) -> Command<SowingGame> {
    Command::Receive(Link::read(&format!("#/mancala?with=link&game=g&{keys}")).unwrap().into())
}

#[test]
fn a_game_that_comes_back_from_removal_keeps_what_arrived_meanwhile() {
    let store = empty_store();
    let (mut tab, _) = receive(&store, "#/mancala?with=link&game=g");
    tab.play("1");
    store.remove("g", false);
    tab.send(report("from=north&moves=11"));
    assert!(store.playing().is_empty());
    store.undo_removal();
    tab.catch_up();
    assert_eq!((tab.session.length(), store.playing()[0].at), (2, 2));
}

#[test]
fn a_removed_game_does_not_change_sides_when_its_own_link_is_opened() {
    let store = empty_store();
    let (mut tab, _) = receive(&store, "#/mancala?with=link&game=g");
    store.remove("g", false);
    tab.catch_up();
    receive(&store, &tab.session.whole().to_string());
    tab.catch_up();
    assert_eq!(tab.session.seating().from, Some(Side::South));
}

#[test]
fn the_note_on_a_room_goes_with_its_last_game_and_comes_back_with_it() {
    let store = empty_store();
    let ticket = Ticket { secret: "r".into(), round: 0 };
    for name in ["g", "h"] {
        let (mut tab, _) = receive(&store, &format!("#/mancala?with=link&game={name}"));
        tab.send(Command::Enter(ticket.clone()));
    }
    store.set_note(&room_note("r"), "Bo");
    for (name, left) in [("g", Some("Bo")), ("h", None)] {
        store.remove(name, false);
        assert_eq!(store.note(&room_note("r")).as_deref(), left);
    }
    store.undo_removal();
    assert_eq!(store.note(&room_note("r")).as_deref(), Some("Bo"));
}

#[test]
fn a_resignation_takes_the_place_of_a_last_move_that_has_crossed_it() {
    let store = empty_store();
    let game =
        "#/mancala?with=link&game=g&from=south&first=north&board=0-0-0-0-1-1-0-0-0-0-0-0-1-9";
    answer(&store, game, "6");
    assert_eq!(finished(&store).len(), 1);
    receive(&store, &format!("{game}&resigned=south"));
    let links: Vec<String> = finished(&store).into_iter().map(|record| record.link).collect();
    assert!(matches!(&links[..], [link] if link.contains("resigned=south")), "{links:?}");
}

#[test]
fn two_rematches_of_one_game_are_one_game() {
    let ended = "#/mancala?with=link&game=g&moves=1&resigned=north";
    let [souths, norths] = ["south", "north"].map(|side| {
        let link = Link::<SowingGame>::read(&format!("{ended}&from={side}")).unwrap();
        crate::games::sowing::setup::rematch(&link, link.seating.clone()).to_string()
    });
    let store = empty_store();
    Tab::<SowingGame>::saved(
        &store,
        Link::<SowingGame>::read(&souths).unwrap().seating.game.as_ref().unwrap(),
        &souths,
    );
    assert_eq!(receive(&store, &format!("{norths}&moves=1")).1, Arrival::Turn(0));
    assert_eq!(store.playing().len(), 1);
}

#[test]
fn a_finished_challenge_opens_at_its_end() {
    let (store, challenge) = (empty_store(), format!("{CUANT}&beat=5"));
    let mut tab = Tab::<CuAnt>::open(&store, "c", &challenge);
    tab.finish();
    let (resumed, _) = Keeper::resume::<CuAnt>(&Link::read(&challenge).unwrap(), &store).unwrap();
    assert_eq!(resumed.whole(), tab.session.whole());
}

#[test]
fn a_live_game_has_a_solver_only_with_hints_or_once_it_is_over() {
    for (keys, is_allowed) in [("", false), ("&hints=1", true), ("&resigned=south", true)] {
        let link = format!("#/mancala?with=link&game=g&from=south&moves=1{keys}");
        let (mut tab, _) = receive(&empty_store(), &link);
        tab.send(Command::Enter(Ticket { secret: "r".into(), round: 0 }));
        for help in [Help::Review, Help::Analysis] {
            assert_eq!(tab.session.allows(help), is_allowed, "{keys}");
        }
    }
}
