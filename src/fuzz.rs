//! What must hold for any bytes at all. The fuzzers call these, and so do the tests.

use crate::games;
use crate::games::sowing::notation::{self, Context, Reading};
use crate::link::{Link, Linked, Query};
use crate::rules::cuant::CuAnt;
use crate::rules::sowing::{Preset, Ruleset, SowingGame};
use crate::session::memory::MemoryStorage;
use crate::session::store::{Shelf, Store};
use crate::session::study::{START, SavedStudy, Study};
use crate::session::tally::Tally;

/// The link reader never panics, and what it accepts survives being written out.
pub fn fuzz_link(bytes: &[u8]) {
    fn round_trip<G: Linked>(text: &str) {
        if let Ok(link) = Link::<G>::read(text) {
            assert_eq!(Link::read(&link.to_string()), Ok(link));
        }
    }
    let text = String::from_utf8_lossy(bytes);
    round_trip::<CuAnt>(&text);
    round_trip::<SowingGame>(&text);
    if let Some(Ok((study, place))) =
        Query::read(&text).ok().map(|query| Study::<SowingGame>::read(&query))
    {
        let again = Query::read(&study.address_at(place)).ok().map(|query| Study::read(&query));
        let address = |(study, place): (Study<SowingGame>, _)| study.address_at(place);
        assert!(again.is_none_or(|again| again.map(address) == Ok(study.address_at(place))));
    }
    let _ = games::outline(&text);
}

/// The readers of records never panic, and an Oware game that they accept survives being exported.
pub fn fuzz_record(bytes: &[u8]) {
    let Ok(file) = notation::decode(bytes) else { return };
    for text in notation::games(&file) {
        notation::readings(text, Context { rules: Preset::Printed.ruleset(), ..Context::OWARE });
        for Reading { study, .. } in notation::readings(text, Context::OWARE).found {
            if study.position(START).rules() == Ruleset::Oware && study.fits_a_link() {
                let record = notation::to_ogn(&study);
                assert_eq!(notation::games(&record).len(), 1, "{record}");
                let again = &notation::import(&record).expect(&record).study;
                assert_eq!(notation::to_ogn(again), record);
            }
        }
    }
}

/// An import is all or nothing, changes nothing the second time, and can be exported again.
pub fn fuzz_backup(bytes: &[u8]) {
    let device = MemoryStorage::default();
    let store = device.tab(games::outline);
    if store.import(bytes).is_err() {
        return assert!(device.contents().is_empty());
    }
    let before = device.contents();
    assert!(store.import(bytes).is_ok_and(|again| again.has_changed_nothing()));
    assert_eq!(device.contents(), before);
    let finished = |store: &Store| store.page(Shelf::Finished, usize::MAX).records;
    assert_eq!(store.tally(), Tally::of(&store.ledger()));
    let _ = (
        store.ratings("mancala"),
        store.mistakes("mancala"),
        store.studies().iter().map(SavedStudy::size).collect::<Vec<_>>(),
    );
    let (export, copy) = (store.export(), MemoryStorage::default().tab(games::outline));
    assert_eq!(store.take_fault(), None);
    assert!(copy.import(export.as_bytes()).is_ok());
    assert_eq!((finished(&copy), copy.tally()), (finished(&store), store.tally()));
    assert_eq!(copy.playing(), store.playing());
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_kept_inputs_pass() {
        for (name, check) in [
            ("link", super::fuzz_link as fn(&[u8])),
            ("backup", super::fuzz_backup),
            ("record", super::fuzz_record),
        ] {
            let folder = format!("{}/tests/data/fuzz/{name}", env!("CARGO_MANIFEST_DIR"));
            let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
            assert!(files.map(|file| check(&std::fs::read(file).unwrap())).count() > 0);
        }
    }
}
