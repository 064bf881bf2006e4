//! Side lines: in memory, in links and on the device.

use super::*;
use crate::link::{LinkError, Query, ReadError, spell};
use crate::random::{Random, Seeded};
use crate::rules::{Game, Line};
use crate::session::study::{Full, Place, START, SavedStudy, Study};

fn line(moves: &str) -> Line<SowingGame> {
    Link::read(&format!("#/mancala?moves={moves}")).unwrap().line
}

fn study_of(lines: &[&str]) -> Study<SowingGame> {
    let mut study = Study::new(&line(""));
    lines.iter().for_each(|moves| _ = study.add(&line(moves)).unwrap());
    study
}

fn spelt(study: &Study<SowingGame>) -> Vec<String> {
    study.tips().into_iter().map(|tip| spell(study.link(tip).line.moves())).collect()
}

fn read(address: &str) -> (Study<SowingGame>, Place) {
    Study::read(&Query::read(address).unwrap()).unwrap()
}

/// Plays a move from anywhere in the study.
fn grow(study: &mut Study<SowingGame>, random: &mut Seeded) -> Result<Place, Full> {
    let from = study.link(random.pick(&study.tips()).unwrap()).line;
    let mut path = from.up_to(random.below(from.length() + 3));
    if let Some(choice) = random.pick(&path.end().legal()) {
        path.push(choice).unwrap();
    }
    study.add(&path).map(|node| study.place(node))
}

#[test]
fn another_move_starts_a_side_line_and_the_main_line_stays() {
    let mut study = study_of(&["36", "362", "34", "1", "363", "341", "3"]);
    assert_eq!(spelt(&study), ["362", "363", "341", "1"]);
    let node = |study: &Study<_>, moves| study.find(&line(moves)).unwrap();
    let address = study.address_at(study.place(node(&study, "34")));
    assert!(address.ends_with("&moves=362&view=analysis&lines=2.3-1.41-0.1&at=2.2"), "{address}");
    study.promote(node(&study, "341"));
    assert_eq!(spelt(&study), ["341", "362", "363", "1"]);
    study.cut(node(&study, "34"));
    assert_eq!(spelt(&study), ["362", "363", "1"]);
    study.cut(node(&study, "3"));
    assert_eq!(spelt(&study), ["1"]);
}

#[test]
fn any_study_survives_its_link_whose_moves_are_the_main_line() {
    let mut random = Seeded(1);
    for _ in 0..40 {
        let mut study = read("#/mancala?stones=3&pie=1&south=Ann&near=north").0;
        for step in 0..40 {
            let place = grow(&mut study, &mut random).unwrap();
            let address = study.address_at(place);
            let (again, shown) = read(&format!("See <https://example.org/{address}>."));
            assert_eq!(again.link(shown.node), study.link(place.node));
            assert_eq!((spelt(&again), again.near), (spelt(&study), study.near));
            assert_eq!(Link::read(&address).unwrap().line, study.link(study.end().node).line);
            match step % 13 {
                7 => study.promote(place.tip),
                12 => study.cut(place.node),
                _ => {}
            }
        }
    }
}

#[test]
fn a_study_stops_growing_while_its_link_can_still_be_read() {
    let (mut random, mut study) = (Seeded(2), study_of(&[]));
    let grown =
        std::iter::repeat_with(|| crate::testing::playout(line("").start().clone(), &mut random));
    assert!(grown.take(400).any(|game| study.add(&game) == Err(Full)));
    assert_eq!(read(&study.address()).0, study);
}

#[test]
fn a_side_line_that_cannot_be_played_is_refused_by_its_number() {
    for (lines, number) in [("1.3", 1), ("1.4-9.1", 2), ("1.4-x", 2), ("1.7", 1), ("", 1)] {
        let query = Query::read(&format!("#/mancala?moves=36&lines={lines}")).unwrap();
        assert_eq!(
            Study::<SowingGame>::read(&query),
            Err(ReadError::from(LinkError::SideLine(number)))
        );
    }
    assert!(Study::<SowingGame>::read(&Query::read("#/mancala?moves=36&at=0.3").unwrap()).is_err());
}

#[test]
fn a_study_is_saved_in_place_with_its_name_and_comments_and_survives_a_backup() {
    let (store, mut study) = (empty_store(), study_of(&["36", "34"]));
    let first = SavedStudy::new(&study, 1);
    store.save_study(&first, None);
    store.save_study(&SavedStudy::new(&study_of(&["1"]), 2), None);
    study.cut(study.find(&line("36")).unwrap());
    study.add(&line("1")).unwrap();
    study.name = "Ann's \"trap\"\n<b>".to_owned();
    study.comment(START, "Two\n ways");
    study.comment(study.find(&line("1")).unwrap(), "Slow");
    store.save_study(&SavedStudy::new(&study, 3), Some(&first.key));

    let copy = empty_store();
    copy.import(store.export().as_bytes()).unwrap();
    let [latest, other] = &copy.studies()[..] else { panic!("{:?}", copy.studies()) };
    assert_eq!(read(&latest.address).0.with_remarks(latest.remarks.clone()), study);
    assert_eq!((latest.game(), latest.size(), other.size()), ("mancala", (2, 1), (1, 0)));
}

#[test]
fn a_study_that_was_saved_without_a_name_opens() {
    let store = empty_store();
    store.set_note("study:oware:1f", "7 #/oware?first=south&moves=66&view=analysis&lines=1.2");
    let [saved] = &store.studies()[..] else { panic!() };
    assert_eq!((saved.time, saved.size(), &*saved.remarks.name), (7, (2, 1), ""));
    assert_eq!(spelt(&read(&saved.address).0), ["66", "62"]);
}

#[test]
fn the_first_backup_with_a_named_study_still_opens() {
    let store = empty_store();
    store.import(include_bytes!("../../../tests/data/backup-v1-study.json")).unwrap();
    let saved = store.studies().remove(0);
    let study = read(&saved.address).0.with_remarks(saved.remarks);
    assert_eq!((&*study.name, study.tag("Event")), ("Club night", Some("Final")));
    assert_eq!(study.node(2).comment, "the usual reply");
}
