//! A game on the table is saved or known not to be, through reloads, full storage and a wrong clock.

use super::*;

const HOUR: u64 = 3_600_000;

fn full_device() -> MemoryStorage {
    let device = MemoryStorage::default();
    device.room.set(Some(0));
    device
}

#[test]
fn a_game_that_never_reached_the_device_is_still_unsaved_after_a_reload_and_is_saved_with_room() {
    for is_finished in [false, true] {
        let device = full_device();
        let mut tab = Tab::<SowingGame>::open(&store_on(&device), "a", "#/mancala?with=easy");
        if is_finished {
            tab.finish()
        } else {
            tab.play("3")
        }
        for _reload in 0..2 {
            tab = Tab::recalled(&store_on(&device), &tab.bookmark());
            assert!(!tab.store.is_saving() && tab.store.export().contains("moves="));
        }
        device.room.set(None);
        tab.store.catch_up();
        let saved = store_on(&device).game("a").unwrap();
        assert_eq!((saved.link, saved.helped), (tab.session.whole().to_string(), false));
        assert_eq!(store_on(&device).tally().games, usize::from(is_finished));
    }
}

#[test]
fn a_link_that_was_only_looked_at_is_not_saved_by_a_reload() {
    let store = empty_store();
    let tab = Tab::<SowingGame>::recalled(
        &store,
        &Tab::<SowingGame>::open(&store, "a", "#/mancala?moves=3").bookmark(),
    );
    assert!(store.playing().is_empty() && !tab.keeper.is_removed());
}

#[test]
fn unsaved_moves_outlive_a_reload_whatever_the_clock_says() {
    for time in [0, 9 * HOUR, 11 * HOUR] {
        let device = MemoryStorage::default();
        let mut tab = Tab {
            time: 10 * HOUR,
            ..Tab::<SowingGame>::open(&store_on(&device), "a", "#/mancala")
        };
        tab.play("3");
        device.room.set(Some(0));
        tab.time = time;
        tab.play("11");
        let tab = Tab::<SowingGame>::recalled(&store_on(&device), &tab.bookmark());
        assert_eq!(moves_of(tab.store.playing()), ["311"]);
    }
}

#[test]
fn an_old_entry_of_the_history_gives_way_to_the_store_whatever_the_clock_says() {
    let store = empty_store();
    let mut tab = Tab { time: 10 * HOUR, ..Tab::<SowingGame>::open(&store, "a", "#/mancala") };
    tab.play("12");
    let early = tab.bookmark();
    tab.time = HOUR;
    tab.send(Command::Undo);
    tab.play("4");
    assert_eq!(Tab::<SowingGame>::recalled(&store, &early).session.whole(), tab.session.whole());
    assert_eq!(moves_of(store.playing()), ["14"]);
}

#[test]
fn unsaved_moves_and_another_tabs_different_ones_are_both_kept() {
    let device = MemoryStorage::default();
    let mut tab = Tab::<SowingGame>::saved(&store_on(&device), "a", "#/mancala?moves=1");
    let mut other =
        Tab { time: 99, ..Tab::<SowingGame>::recalled(&store_on(&device), &tab.bookmark()) };
    device.room.set(Some(0));
    tab.play("1");
    device.room.set(None);
    other.play("2");
    Tab::<SowingGame>::recalled(&store_on(&device), &tab.bookmark());
    assert_eq!(moves_of(store_on(&device).playing()), ["11", "12"]);
}

#[test]
fn the_game_played_last_comes_first_and_keeps_its_true_time() {
    let device = MemoryStorage::default();
    for (pit, time) in [("1", 10 * HOUR), ("2", 9 * HOUR), ("4", 900 * HOUR), ("5", 10 * HOUR)] {
        Tab {
            time,
            ..Tab::<SowingGame>::open(&store_on(&device), &format!("g{pit}"), "#/mancala")
        }
        .play(pit);
        let latest = store_on(&device).playing().swap_remove(0);
        assert_eq!((latest.id, latest.time), (format!("g{pit}"), time + 1));
        // As in a store that an earlier release wrote.
        device.put("pegs-and-pits:latest", None);
    }
}

#[test]
fn a_move_that_waits_for_room_never_replaces_what_another_tab_has_saved_since() {
    for (theirs, kept) in [("12", vec!["112"]), ("2", vec!["11", "12"])] {
        let device = MemoryStorage::default();
        let mut tab = Tab::<SowingGame>::saved(&store_on(&device), "a", "#/mancala?moves=1");
        let mut other =
            Tab { time: 99, ..Tab::<SowingGame>::recalled(&store_on(&device), &tab.bookmark()) };
        device.room.set(Some(0));
        tab.play("1");
        device.room.set(None);
        other.play(theirs);
        tab.store.catch_up();
        assert_eq!(moves_of(store_on(&device).playing()), kept);
    }
}
