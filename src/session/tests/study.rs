//! Side lines: in memory, in links and on the device.

use super::*;
use crate::link::{LinkError, Query, ReadError, spell};
use crate::random::{Random, Seeded};
use crate::rules::{Game, Line};
use crate::session::study::{Full, Place, Saved, Study};

fn line(moves: &str) -> Line<SowingGame> {
    Link::read(&format!("#/mancala?moves={moves}")).unwrap().line
}

fn study_of(lines: &[&str]) -> Study<SowingGame> {
    let mut study = Study::new(line(""));
    lines.iter().for_each(|moves| study.add(&line(moves)).unwrap());
    study
}

fn spelt(study: &Study<SowingGame>) -> Vec<String> {
    study.lines().iter().map(|line| spell(line.moves())).collect()
}

fn read(address: &str) -> (Study<SowingGame>, Place) {
    Study::read(&Query::read(address).unwrap()).unwrap()
}

/// Plays a move from anywhere in the study.
fn grow(study: &mut Study<SowingGame>, random: &mut Seeded) -> Result<Place, Full> {
    let from = &study.lines()[random.below(study.lines().len())];
    let mut path = from.up_to(random.below(from.length() + 3));
    if let Some(choice) = random.pick(&path.end().legal()) {
        path.push(choice).unwrap();
    }
    study.add(&path).map(|()| study.find(&path).unwrap())
}

#[test]
fn another_move_starts_a_side_line_and_the_main_line_stays() {
    let mut study = study_of(&["36", "362", "34", "1", "363", "341", "3"]);
    assert_eq!(spelt(&study), ["362", "363", "341", "1"]);
    let address = study.address(Place { line: 2, count: 2 });
    assert!(address.ends_with("&moves=362&view=analysis&lines=2.3-1.41-0.1&at=2.2"), "{address}");
    study.promote(2);
    assert_eq!(spelt(&study), ["341", "362", "363", "1"]);
    study.cut(Place { line: 0, count: 2 });
    assert_eq!(spelt(&study), ["362", "363", "1"]);
    study.cut(Place { line: 1, count: 1 });
    assert_eq!(spelt(&study), ["1"]);
}

#[test]
fn any_study_survives_its_link_whose_moves_are_the_main_line() {
    let mut random = Seeded(1);
    for _ in 0..40 {
        let mut study = Study::new(Link::read("#/mancala?stones=3&pie=1").unwrap().line);
        for step in 0..40 {
            let place = grow(&mut study, &mut random).unwrap();
            let address = study.address(place);
            assert_eq!(
                read(&format!("See <https://example.org/{address}>.")),
                (study.clone(), place)
            );
            assert_eq!(Link::read(&address).unwrap().line, study.lines()[0]);
            match step % 13 {
                7 => study.promote(place.line),
                12 => study.cut(place),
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
    assert_eq!(read(&study.address(study.end())).0, study);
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
fn saving_replaces_only_the_study_that_was_added_to() {
    let store = empty_store();
    let (first, larger, other) = (study_of(&["36"]), study_of(&["36", "34"]), study_of(&["34"]));
    store.save_study(&Saved { time: 1, study: first.clone() }, None);
    store.save_study(&Saved { time: 2, study: larger.clone() }, Some(&first));
    store.save_study(&Saved { time: 3, study: other.clone() }, Some(&larger));
    let copy = empty_store();
    copy.import(store.export().as_bytes()).unwrap();
    let kept: Vec<_> =
        copy.studies::<SowingGame>("mancala").into_iter().map(|saved| saved.study).collect();
    assert_eq!(kept, [other, larger]);
}
