use super::*;
use crate::session::store::Removed;
use crate::session::tally::Tally;

/// Two games in progress, and five that are finished.
fn played_device() -> MemoryStorage {
    let device = MemoryStorage::default();
    let store = store_on(&device);
    for (id, keys) in [("a", "with=easy"), ("b", "with=easy&stones=3"), ("c", "south=Ann&north=Bo")]
    {
        Tab { time: 0, ..Tab::<SowingGame>::open(&store, id, &format!("#/mancala?{keys}")) }
            .finish();
    }
    let mut tab = Tab { time: 0, ..Tab::<CuAnt>::open(&store, "d", CUANT) };
    tab.finish();
    tab.send(Command::Rewind(0));
    tab.play("ys");
    tab.finish();
    for id in ["e", "f"] {
        Tab::<SowingGame>::saved(&store, id, "#/mancala?moves=1");
    }
    device
}

fn scores(tally: Tally) -> impl PartialEq + std::fmt::Debug {
    (tally.scores, tally.standings)
}

#[test]
fn removing_keeps_the_scores_or_not_and_undo_brings_everything_back() {
    let device = played_device();
    let store = store_on(&device);
    let (before, tally) = (store.export(), store.tally());
    store.remove("a", true);
    store.remove_all(Shelf::Finished, 1, true);
    assert_eq!(store.last_removed(), Some(Removed::Games { count: 3, keeps_scores: true }));
    assert_eq!(
        (finished(&store).len(), scores(store_on(&device).tally())),
        (1, scores(tally.clone()))
    );

    store.remove_all(Shelf::Playing, 0, true);
    store.remove_all(Shelf::Finished, 0, false);
    store.forget_kept_scores();
    assert_eq!((store.playing().len(), store.tally()), (0, Tally::default()));

    while store.last_removed().is_some() {
        store.undo_removal();
    }
    assert_eq!((store.export(), store_on(&device).tally()), (before, tally));
}

#[test]
fn a_game_removed_with_its_score_leaves_the_record() {
    let store = store_on(&played_device());
    store.remove("c", false);
    assert_eq!((store.tally().games, store.tally().standings.len()), (4, 1));
}

#[test]
fn a_kept_score_travels_in_a_backup_and_is_never_counted_twice() {
    let store = store_on(&played_device());
    let (with_games, tally) = (store.export(), store.tally());
    store.remove_all(Shelf::Finished, 0, true);
    let copy = empty_store();
    assert_eq!(copy.import(store.export().as_bytes()).unwrap().scores.taken, 5);
    assert_eq!(scores(copy.tally()), scores(tally.clone()));
    copy.import(with_games.as_bytes()).unwrap();
    assert_eq!((copy.kept_scores().len(), copy.tally()), (0, tally));
}

#[test]
fn removing_games_makes_room_for_the_one_that_waits() {
    let device = played_device();
    device.quota.set(Some(device.used.get()));
    let mut tab = Tab::<SowingGame>::open(&store_on(&device), "new", "#/mancala?with=easy");
    tab.finish();
    assert!(!tab.store.is_saving());
    tab.store.remove_all(Shelf::Finished, 1, true);
    assert!(tab.store.is_saving());
    assert_eq!(store_on(&device).tally().standings[0].results.iter().sum::<u32>(), 3);
    assert_eq!(finished(&store_on(&device))[0].id, "new");
}

#[test]
fn a_removed_game_stays_removed_until_it_is_played_on() {
    for keys in ["with=friend", "with=link&game=a&from=north"] {
        let device = MemoryStorage::default();
        let mut open =
            Tab::<SowingGame>::saved(&store_on(&device), "a", &format!("#/mancala?moves=1&{keys}"));
        let bookmark = open.bookmark();
        store_on(&device).remove("a", false);
        open.catch_up();
        let back = Tab::<SowingGame>::recalled(&store_on(&device), &bookmark);
        let reloaded = Tab::<SowingGame>::recalled(&store_on(&device), &back.bookmark());
        assert!([&open, &back, &reloaded].iter().all(|tab| tab.keeper.is_removed()));
        assert_eq!(open.store.playing(), []);
        open.play("1");
        assert_eq!((open.store.playing().len(), open.keeper.is_removed()), (1, false));
    }
}

#[test]
fn undo_leaves_a_game_that_was_played_on_meanwhile_as_one_game() {
    let store = empty_store();
    let mut tab = Tab::<SowingGame>::saved(&store, "a", "#/mancala?moves=1");
    store.remove("a", false);
    tab.play("2");
    store.undo_removal();
    assert_eq!(moves_of(store.playing()), ["12"]);
}
