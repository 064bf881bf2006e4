use super::*;
use crate::rules::cuant::{CuAnt, Preset};
use crate::rules::mancala::Mancala;
use crate::session::store::{Fault, PLAYING};

fn links(records: Vec<crate::session::store::Record>) -> Vec<String> {
    records.iter().map(|record| record.link.rsplit('=').next().unwrap().to_owned()).collect()
}

#[test]
fn two_tabs_on_one_game_keep_both_lines() {
    let device = Device::default();
    let (left, right) = (device.tab(), device.tab());
    let mut one: Session<Mancala> = open("a", "#/mancala?moves=1");
    one.save(&left, 1);
    let mut two = Session::<Mancala>::from_record(&right.game("a").unwrap()).unwrap();
    play(&mut one, "1");
    one.save(&left, 2);
    play(&mut two, "2");
    two.save(&right, 3);
    assert_eq!(links(left.playing()), ["12", "11"]);
}

#[test]
fn a_finished_game_and_its_score_outlive_a_second_try() {
    let device = Device::default();
    let mut session: Session<CuAnt> = open("a", CUANT);
    finish(&mut session);
    let score = usize::from(session.position().sight().score);
    session.save(&device.tab(), 1);
    session.go_to(0);
    session.save(&device.tab(), 2);
    play(&mut session, "ys");
    session.save(&device.tab(), 3);
    finish(&mut session);
    session.save(&device.tab(), 4);
    let tally = device.tab().tally();
    let scores = tally.scores(&Preset::Classic.rules());
    assert_eq!((tally.games, device.tab().playing().len()), (2, 0));
    assert_eq!(scores.best(false), Some(score));
    assert_eq!(scores.best(true), Some(session.position().sight().score.into()));
}

#[test]
fn scores_from_two_tabs_add_up_without_reading_every_game() {
    let device = Device::default();
    let tabs = [device.tab(), device.tab()];
    for number in 0..40 {
        let mut session: Session<Mancala> = open(&format!("g{number}"), "#/mancala?with=easy");
        finish(&mut session);
        session.save(&tabs[number % 2], number as u64);
    }
    device.reads.set(0);
    let tally = device.tab().tally();
    assert_eq!(tally.mancala[0].results.iter().sum::<u32>(), 40);
    assert_eq!((tally.recent[0].id.as_str(), device.reads.get()), ("g39", 1));
    device.put("pegs-and-pits:tally", Some("{"));
    assert_eq!(device.tab().tally().mancala, tally.mancala);
}

#[test]
fn what_cannot_be_read_is_set_aside_whole() {
    let bad_link = r##"{"version":1,"data":{"id":"a","link":"#/chess","at":0,"time":0,"helped":false,"sent":0,"apart":false}}"##;
    let device = Device::default();
    let cases = [
        ("{\"vers", Fault::Damaged),
        (bad_link, Fault::Damaged),
        (r#"{"version":2}"#, Fault::Newer),
    ];
    for (text, fault) in cases {
        device.put(&format!("{PLAYING}a"), Some(text));
        let store = device.tab();
        assert_eq!((store.playing(), store.take_fault()), (vec![], Some(fault)));
    }
    let kept: Vec<String> = device.tab().aside().into_iter().map(|(_, text)| text).collect();
    assert_eq!(kept, cases.map(|(text, _)| text));
}

#[test]
fn a_full_device_overwrites_nothing_and_catches_up_later() {
    let device = Device::default();
    device.put(&format!("{PLAYING}a"), Some("damaged"));
    device.room.set(Some(0));
    let (before, store) = (device.contents(), device.tab());
    let mut session: Session<Mancala> = open("a", "#/mancala?moves=1");
    session.save(&store, 1);
    assert_eq!((store.is_saving(), device.contents()), (false, before));
    assert_eq!(links(store.playing()), ["1"]);

    device.room.set(None);
    play(&mut session, "2");
    session.save(&store, 2);
    assert!(store.is_saving());
    assert_eq!(links(device.tab().playing()), ["12"]);
    assert_eq!(device.tab().aside()[0].1, "damaged");
}

#[test]
fn a_reload_takes_whichever_is_later_of_the_tab_and_the_store() {
    let store = Device::default().tab();
    let mut session: Session<Mancala> = open("a", "#/mancala?moves=1");
    let early = session.record(1);
    play(&mut session, "2");
    session.save(&store, 2);
    play(&mut session, "4");
    let length = |record| Session::<Mancala>::recall(&record, &store).unwrap().length();
    assert_eq!((length(early), length(session.record(3))), (2, 3));
}

#[test]
fn playing_from_a_move_that_was_only_looked_at_keeps_the_game_but_undo_replaces_it() {
    let store = Device::default().tab();
    let mut session: Session<Mancala> = open("a", "#/mancala?moves=124");
    session.save(&store, 1);
    session.go_to(0);
    play(&mut session, "5");
    session.save(&store, 2);
    session.undo();
    session.save(&store, 3);
    play(&mut session, "6");
    session.save(&store, 4);
    assert_eq!(links(store.playing()), ["6", "124"]);
}

#[test]
fn the_same_ending_is_counted_once() {
    let store = Device::default().tab();
    let mut session: Session<CuAnt> = open("a", "#/cuant?pegs=3-0-0-0&bag=rrr");
    for time in 0..3 {
        session.go_to(0);
        for _ in 0..2 {
            play(&mut session, "rl");
            session.save(&store, time);
        }
    }
    assert_eq!((store.tally().games, store.playing().len()), (1, 0));
}
