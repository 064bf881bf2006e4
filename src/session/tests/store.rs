use super::*;
use crate::session::store::{Fault, PLAYING};

const CLASSIC: &str = "#/cuant?rules=classic";

#[test]
fn two_tabs_on_one_game_keep_both_lines() {
    let device = MemoryStorage::default();
    let (left, right) = (store_on(&device), store_on(&device));
    let mut one = Tab::<SowingGame>::saved(&left, "a", "#/mancala?moves=1");
    let mut two = Tab::<SowingGame>::with(
        &right,
        Keeper::load("mancala", &right.game("a").unwrap()).unwrap(),
    );
    one.play("1");
    two.time = 5;
    two.play("2");
    assert_eq!(moves_of(left.playing()), ["12", "11"]);
}

#[test]
fn a_finished_game_outlives_a_second_try_which_counts_with_help() {
    let device = MemoryStorage::default();
    let mut tab = Tab::<CuAnt>::open(&store_on(&device), "a", CUANT);
    tab.finish();
    let score = usize::from(tab.session.shown().line.end().sight().score);
    tab.send(Command::Rewind(0));
    tab.play("ys");
    tab.finish();
    let tally = store_on(&device).tally();
    assert_eq!((tally.games, store_on(&device).playing().len()), (2, 0));
    assert_eq!(
        (tally.scores(CLASSIC).best(false), tally.scores(CLASSIC).games()),
        (Some(score), 2)
    );
    device.put("pegs-and-pits:tally", None);
    assert_eq!(store_on(&device).tally(), tally, "counted afresh");
}

#[test]
fn scores_from_two_tabs_add_up_without_reading_every_game() {
    let device = MemoryStorage::default();
    let stores = [store_on(&device), store_on(&device)];
    for number in 0..40 {
        let tab = Tab::<SowingGame>::open(
            &stores[number % 2],
            &format!("g{number}"),
            "#/mancala?with=easy",
        );
        Tab { time: number as u64 * 1000, ..tab }.finish();
    }
    device.reads.set(0);
    let tally = store_on(&device).tally();
    assert_eq!(tally.standings[0].results.iter().sum::<u32>(), 40);
    assert_eq!((device.reads.get(), store_on(&device).recent()[0].id.as_str()), (1, "g39"));
    device.put("pegs-and-pits:tally", Some("{"));
    assert_eq!(store_on(&device).tally().standings, tally.standings);
}

#[test]
fn what_cannot_be_read_is_set_aside_whole() {
    let bad_link = r##"{"version":1,"data":{"id":"a","link":"#/chess","at":0,"time":0,"helped":false,"sent":0,"apart":false}}"##;
    let device = MemoryStorage::default();
    let cases = [
        ("{\"vers", Fault::Damaged),
        (bad_link, Fault::Damaged),
        (r#"{"version":2}"#, Fault::Newer),
    ];
    for (text, fault) in cases {
        device.put(&format!("{PLAYING}a"), Some(text));
        let store = store_on(&device);
        assert_eq!(
            (store.page(Shelf::Playing, 9).records, store.take_fault()),
            (vec![], Some(fault))
        );
    }
    let kept: Vec<String> = store_on(&device).aside().into_iter().map(|(_, text)| text).collect();
    assert_eq!(kept, cases.map(|(text, _)| text));
}

#[test]
fn a_full_device_overwrites_nothing_and_catches_up_later() {
    let device = MemoryStorage::default();
    device.put(&format!("{PLAYING}a"), Some("damaged"));
    device.room.set(Some(0));
    let (before, store) = (device.contents(), store_on(&device));
    let mut tab = Tab::<SowingGame>::saved(&store, "a", "#/mancala?moves=1");
    assert_eq!((store.is_saving(), device.contents()), (false, before));
    assert_eq!(moves_of(store.playing()), ["1"]);

    device.room.set(None);
    tab.play("2");
    assert!(store.is_saving());
    assert_eq!(moves_of(store_on(&device).playing()), ["12"]);
    assert_eq!(store_on(&device).aside()[0].1, "damaged");
}

#[test]
fn playing_from_a_move_that_was_only_looked_at_keeps_the_game_but_undo_replaces_it() {
    let store = empty_store();
    let mut tab = Tab::<SowingGame>::saved(&store, "a", "#/mancala?moves=124");
    tab.send(Command::Look(0));
    tab.send(Command::Rewind(0));
    tab.play("5");
    tab.send(Command::Undo);
    tab.play("6");
    assert_eq!(moves_of(store.playing()), ["6", "124"]);
}

#[test]
fn a_branch_leaves_its_game_whole_whatever_comes_before_its_first_move() {
    let store = empty_store();
    let mut tab = Tab::<SowingGame>::saved(&store, "a", "#/mancala?moves=124");
    tab.send(Command::Rewind(2));
    tab.send(Command::Undo);
    assert_eq!(moves_of(store.playing()), ["124"]);
    let mut tab = Tab::<SowingGame>::recalled(&store, &tab.bookmark());
    tab.play("5");
    let mut saved = moves_of(store.playing());
    saved.sort();
    assert_eq!(saved, ["124", "15"]);
}

#[test]
fn the_same_ending_is_counted_once() {
    let store = empty_store();
    let mut tab = Tab::<CuAnt>::open(&store, "a", "#/cuant?pegs=3-0-0-0&bag=rrr");
    for _ in 0..3 {
        tab.send(Command::Rewind(0));
        tab.play("rlrl");
    }
    assert_eq!((store.tally().games, store.playing().len()), (1, 0));
}

#[test]
fn a_page_of_games_reads_only_its_own_links() {
    thread_local!(static READ: std::cell::Cell<usize> = const { std::cell::Cell::new(0) });
    let device = MemoryStorage::default();
    for number in 0..50 {
        Tab::<SowingGame>::saved(&store_on(&device), &format!("g{number}"), "#/mancala?moves=1");
    }
    let store = device.tab(|link| {
        READ.set(READ.get() + 1);
        crate::games::outline(link)
    });
    let page = store.page(Shelf::Playing, 4);
    assert_eq!((page.records.len(), page.total, READ.get()), (4, 50, 4));
}
