use super::*;
use crate::link::{Level, Opponent};
use crate::session::backup::{Count, MAX_BYTES};
use crate::session::settings::{Speed, Switch};
use crate::words::Worded;

const BACKUP: &str = include_str!("../../../tests/data/backup-v1.json");
const STORAGE: &str = include_str!("../../../tests/data/storage-v1.json");
/// Version 1 with every part that it may leave out.
const KEPT_BACKUP: &str = include_str!("../../../tests/data/backup-v1-kept.json");
const KEPT_STORAGE: &str = include_str!("../../../tests/data/storage-v1-kept.json");

fn assert_holds_version_one(store: &Store) {
    let playing = store.playing();
    assert_eq!(playing.iter().map(|game| &*game.id).collect::<Vec<_>>(), ["k3x9", "undone"]);
    let by_message = Session::<SowingGame>::from_record("mancala", &playing[0]).unwrap();
    assert_eq!(by_message.seating().names, ["Zoë", "李雷"]);
    assert!(!by_message.allows(Help::Undo));
    assert_eq!((playing[1].at, playing[1].helped), (1, true));
    let tally = store.tally();
    assert_eq!(tally.scores("#/cuant?rules=walk").best(false), Some(2));
    assert_eq!(
        (tally.standings[0].rivals.with, tally.standings[0].results),
        (Opponent::Computer(Level::Easy), [0, 0, 1])
    );
    assert_eq!(store.settings().speed, Speed::Fast);
    assert!(!store.settings().is_on(Switch::Sound) && store.note("learnt:cuant").is_some());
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
        assert_eq!(store.import(&file).unwrap().games.taken, 4);
        assert!(store.import(&file).unwrap().has_changed_nothing());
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
            Tab::<SowingGame>::saved(&store, id, &format!("#/mancala?moves={moves}"));
        }
        store
    };
    let (store, file) = (device_with(["1", "21", "4"]), device_with(["11", "2", "5"]).export());
    assert_eq!(
        store.import(file.as_bytes()).unwrap().games,
        Count { taken: 2, kept: 1, skipped: 0 }
    );
    assert_eq!(
        store.import(file.as_bytes()).unwrap().games,
        Count { taken: 0, kept: 1, skipped: 2 }
    );
    let mut held = moves_of(store.playing());
    held.sort();
    assert_eq!(held, ["11", "21", "4", "5"]);
}

#[test]
fn a_refused_import_names_the_cause_and_changes_nothing() {
    let device = MemoryStorage::default();
    Tab::<SowingGame>::saved(&store_on(&device), "mine", "#/mancala?moves=1");
    device.put("pegs-and-pits:latest", None);
    let before = device.contents();
    for (file, cause) in [
        (BACKUP[..200].to_owned(), "cut short"),
        (format!("```json\n{BACKUP}"), "stops being JSON"),
        (KEPT_BACKUP.replace("\"cuant\"", "\"CUANT\""), "scores"),
        (BACKUP.replace("\"version\": 1", "\"version\": 2"), "newer"),
        (BACKUP.replace("moves=grgr", "moves=grys"), "Game 3"),
        (BACKUP.replace("moves=grgr", &"x".repeat(3_000_000)), "Game 3"),
        (BACKUP.replace("walked", &"x".repeat(3_000_000)), "Game 3"),
        (
            BACKUP.replace("\"at\": 30", &format!("\"at\": \"{}\"", "x".repeat(3_000_000))),
            "wrong kind",
        ),
        (KEPT_BACKUP.replace("\"points\": 2", "\"points\": 200"), "scores"),
        (" ".repeat(MAX_BYTES + 1), "20 MB"),
        (BACKUP.to_owned(), "full"),
    ] {
        device.room.set(Some(3));
        let words = store_on(&device).import(file.as_bytes()).unwrap_err().words();
        assert!(words.contains(cause) && words.len() < 200, "{cause}");
        assert_eq!(device.contents(), before);
    }
}

#[test]
fn times_in_seconds_are_read_as_such() {
    let (store, wanted) = (empty_store(), empty_store());
    store.import(BACKUP.replace("000000,", "000,").as_bytes()).unwrap();
    wanted.import(BACKUP.as_bytes()).unwrap();
    assert!(BACKUP.contains("000000,"));
    assert_eq!(store.export(), wanted.export());
    let fractional = r##"{"app": "pegs-and-pits", "version": 1, "notes": [], "aside": [], "games": [
        {"id": "f", "link": "#/mancala?moves=1", "at": 1, "time": 1798517577.82, "helped": false, "sent": 0, "apart": false}]}"##;
    store.import(fractional.as_bytes()).unwrap();
    assert_eq!(store.game("f").unwrap().time, 1_798_517_577_820);
}

#[test]
fn kept_scores_and_packed_games_open_from_storage_and_from_a_backup() {
    let (device, imported) = (MemoryStorage::default(), empty_store());
    device.items.replace(serde_json::from_str(KEPT_STORAGE).unwrap());
    imported.import(KEPT_BACKUP.as_bytes()).unwrap();
    for store in [store_on(&device), imported] {
        let tally = store.tally();
        assert_eq!((tally.games, tally.scores("#/cuant?rules=walk").best(false)), (4, Some(2)));
        assert_eq!(
            tally.standings.iter().map(|row| row.results).collect::<Vec<_>>(),
            [[1, 0, 1], [0, 0, 1]]
        );
        let games: Vec<_> = finished(&store).into_iter().map(|game| (game.id, game.owed)).collect();
        assert_eq!(games, [("k3x9".to_owned(), true), ("played".to_owned(), false)]);
        assert_eq!(store.take_fault(), None);
    }
}

#[test]
fn kept_scores_open_with_their_endings_charts_and_matches() {
    let store = empty_store();
    store.import(include_bytes!("../../../tests/data/backup-v1-details.json")).unwrap();
    let ledger = store.ledger();
    let details =
        ledger.iter().map(|it| (it.details.figure, &*it.details.series, it.details.best_of));
    // The second ending of one game is on no chart, and counts as helped.
    assert_eq!(
        details.collect::<Vec<_>>(),
        [(None, "k3x9", Some(3)), (Some(31), "", None), (None, "", None)]
    );
    assert_eq!(store.tally().scores("#/cuant?rules=classic").best(true), Some(31));
}

#[test]
fn what_the_first_release_wrote_in_a_browser_opens_whole() {
    let (device, imported) = (MemoryStorage::default(), empty_store());
    let stored = include_str!("../../../tests/data/storage-v1-played.json");
    device.items.replace(serde_json::from_str(stored).unwrap());
    imported.import(include_bytes!("../../../tests/data/backup-v1-played.json")).unwrap();
    assert_eq!(store_on(&device).export(), imported.export());
    for store in [store_on(&device), imported] {
        let (tally, playing) = (store.tally(), store.playing());
        assert_eq!(
            (tally.scores("#/cuant?rules=classic").best(false), tally.standings[0].results),
            (Some(37), [0, 0, 1])
        );
        let [undone, by_message] = [0, 1]
            .map(|index| Session::<SowingGame>::from_record("mancala", &playing[index]).unwrap());
        assert!(
            undone.can_redo()
                && by_message.has_turn_to_send()
                && store.solved_dailies()[0].on_the_day
        );
        assert_eq!((store.settings().speed, store.take_fault()), (Speed::Fast, None));
    }
}

#[test]
fn live_games_of_each_release_open_whole_and_no_backup_holds_the_devices_seed() {
    let device = MemoryStorage::default();
    let stored = include_str!("../../../tests/data/storage-v1-rooms.json");
    device.items.replace(serde_json::from_str(stored).unwrap());
    let (store, restored) = (store_on(&device), empty_store());
    restored.import(store.export().as_bytes()).unwrap();
    for store in [&store, &restored] {
        let games = store.playing().into_iter().map(|game| (game.at, game.room.map(|it| it.round)));
        assert_eq!(Vec::from_iter(games), [(1, Some(2)), (2, None)]);
        assert_eq!(store.take_fault(), None);
    }
    assert_eq!([store.seed([0; 32]), restored.seed([0; 32])], [[77; 32], [0; 32]]);
    assert!(!store.export().contains("77,77"));
}
