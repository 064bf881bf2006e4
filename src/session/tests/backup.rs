use super::*;
use crate::session::backup::{Imported, MAX_BYTES};
use crate::link::{Level, Opponent};
use crate::words::Worded;
use crate::session::settings::{Speed, Switch};

const BACKUP: &str = include_str!("../../../tests/data/backup-v1.json");
const STORAGE: &str = include_str!("../../../tests/data/storage-v1.json");

fn assert_holds_version_one(store: &Store) {
    let playing = store.playing();
    assert_eq!(playing.iter().map(|game| &*game.id).collect::<Vec<_>>(), ["k3x9", "undone"]);
    let by_message = Session::<Mancala>::from_record(&playing[0]).unwrap();
    assert_eq!(by_message.seating().names, ["Zoë", "李雷"]);
    assert!(!by_message.allows(Help::Undo));
    assert_eq!((playing[1].at, playing[1].helped), (1, true));
    let tally = store.tally();
    assert_eq!(tally.scores("#/cuant?rules=walk").best(false), Some(2));
    assert_eq!((tally.standings[0].rivals.with, tally.standings[0].results), (Opponent::Computer(Level::Easy), [0, 0, 1]));
    assert_eq!(store.settings().speed, Speed::Fast);
    assert!(!store.settings().is_on(Switch::Sound) && store.has_learnt("cuant"));
    assert!(store.solved_dailies()[0].on_the_day);
    assert_eq!((store.aside().len(), store.take_fault()), (1, None));
}

#[test]
fn version_one_storage_opens_whole() {
    let device = MemoryStorage::default();
    device.items.replace(serde_json::from_str(STORAGE).unwrap());
    assert_holds_version_one(&store_on(&device));
}

#[test]
fn the_first_releases_tally_is_counted_afresh() {
    let device = MemoryStorage::default();
    device.items.replace(serde_json::from_str(STORAGE).unwrap());
    let cache = r#"{"version":1,"data":{"games":2,"recent":[],"cuant":[],"mancala":[]}}"#;
    device.put("pegs-and-pits:tally", Some(cache));
    assert_holds_version_one(&store_on(&device));
}

#[test]
fn a_version_one_backup_opens_in_every_encoding_and_only_once() {
    let marked = format!("\u{feff}{}", BACKUP.replace('\n', "\r\n"));
    let wide =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let files: [Vec<u8>; 7] = [
        BACKUP.into(),
        BACKUP.replace('\n', "\r").into(),
        marked.clone().into(),
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
        wide(BACKUP, u16::to_le_bytes),
        wide(BACKUP, u16::to_be_bytes),
    ];
    for file in files {
        let store = empty_store();
        assert_eq!(store.import(&file).unwrap().games, 4);
        assert_eq!(store.import(&file), Ok(Imported::default()));
        let copy = empty_store();
        copy.import(store.export().as_bytes()).unwrap();
        assert_holds_version_one(&copy);
    }
}

#[test]
fn an_import_keeps_the_longer_game_and_both_of_two_that_differ() {
    let device_with = |games: [&str; 3]| {
        let store = empty_store();
        for (id, moves) in ["a", "b", "c"].into_iter().zip(games) {
            Tab::<Mancala>::saved(&store, id, &format!("#/mancala?moves={moves}"));
        }
        store
    };
    let (store, file) = (device_with(["1", "21", "4"]), device_with(["11", "2", "5"]).export());
    assert_eq!(store.import(file.as_bytes()).unwrap().games, 2);
    assert_eq!(store.import(file.as_bytes()), Ok(Imported::default()));
    assert_eq!(moves_of(store.playing()), ["11", "21", "4", "5"]);
}

#[test]
fn a_refused_import_names_the_cause_and_changes_nothing() {
    let device = MemoryStorage::default();
    Tab::<Mancala>::saved(&store_on(&device), "mine", "#/mancala?moves=1");
    let before = device.contents();
    for (file, cause) in [
        (BACKUP[..200].to_owned(), "not a whole"),
        (BACKUP.replace("\"version\": 1", "\"version\": 2"), "newer"),
        (BACKUP.replace("moves=grgr", "moves=grys"), "Game 3"),
        (" ".repeat(MAX_BYTES + 1), "20 MB"),
        (BACKUP.to_owned(), "full"),
    ] {
        device.room.set(Some(3));
        assert!(store_on(&device).import(file.as_bytes()).unwrap_err().words().contains(cause), "{cause}");
        assert_eq!(device.contents(), before);
    }
}
