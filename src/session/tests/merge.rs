//! Two devices that swap backups, and backups that hardly fit.

use super::*;
use crate::date::Date;
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::session::backup::Count;
use crate::session::progress::streak;
use crate::session::settings::Speed;
use serde_json::json;

fn day(day: usize) -> Date {
    Date::new(2027, 3, day as u32).unwrap()
}

fn copy_of(store: &Store) -> Rc<Store> {
    let copy = empty_store();
    copy.import(store.export().as_bytes()).unwrap();
    copy
}

/// Starts, plays on, branches, finishes and removes games, and solves puzzles.
fn live_a_little(store: &Rc<Store>, random: &mut Seeded, clock: &mut u64) {
    for _ in 0..12 {
        *clock += 1000;
        let id = format!("g{}", random.below(4));
        let mut tab = match random.pick(&store.playing().iter().collect::<Vec<_>>()) {
            Some(record) if random.below(3) > 0 => {
                Tab::with(store, Keeper::load(game_of(record), record).unwrap())
            }
            _ => {
                Tab::<SowingGame>::open(store, &store.free_id(&id), "#/mancala?stones=3&with=easy")
            }
        };
        tab.time = *clock;
        match random.below(8) {
            0 => store.remove(&id, true),
            1 => store.solve_daily(
                day(1 + random.below(3)),
                "cuant",
                day(1 + random.below(4)),
                random.below(2) == 0,
            ),
            2 | 3 => tab.finish(),
            action => {
                if action == 4 {
                    tab.send(Command::Rewind(random.below(3)));
                }
                // Few enough moves for the devices to make the same ones.
                let legal = tab.session.shown().line.end().legal();
                let choice = legal[random.below(2) % legal.len()];
                tab.send(Command::Play { by: tab.session.mover().unwrap(), choice });
            }
        }
    }
}

/// All that two devices must agree on. Ids are each one's own.
fn meaning(store: &Store) -> impl PartialEq + std::fmt::Debug + use<> {
    let games = [store.playing(), finished(store)].concat();
    let mut games: Vec<_> = games.into_iter().map(|game| game.link).collect();
    games.sort();
    games.dedup();
    let tally = store.tally();
    let mut results: Vec<_> =
        tally.standings.iter().map(|row| (row.rivals.helped, row.results)).collect();
    results.sort();
    (games, results, store.solved_dailies(), streak(&store.solved_dailies(), day(3)))
}

#[test]
fn in_either_order_two_devices_end_with_the_same_games_scores_and_streak() {
    let (mut random, mut clock) = (Seeded(1), 0);
    for round in 0..150 {
        let first = empty_store();
        live_a_little(&first, &mut random, &mut clock);
        let second = copy_of(&first);
        assert_eq!(meaning(&second), meaning(&first), "round {round}");
        live_a_little(&first, &mut random, &mut clock);
        live_a_little(&second, &mut random, &mut clock);

        let other_way = copy_of(&second);
        other_way.import(first.export().as_bytes()).unwrap();
        first.import(second.export().as_bytes()).unwrap();
        let again = first.import(second.export().as_bytes()).unwrap();
        assert!(again.has_changed_nothing(), "round {round}: {again:?}");
        second.import(first.export().as_bytes()).unwrap();
        assert_eq!(meaning(&first), meaning(&other_way), "round {round}");
        assert_eq!(meaning(&first), meaning(&second), "round {round}");
    }
}

#[test]
fn the_better_solve_of_a_day_wins_and_the_player_is_told_of_it_and_of_settings() {
    let (late, punctual) = (empty_store(), empty_store());
    for (store, solves) in
        [(&late, [(1, 5, false), (2, 2, false)]), (&punctual, [(1, 1, true), (2, 2, true)])]
    {
        for (date, on, helped) in solves {
            store.solve_daily(day(date), "cuant", day(on), helped);
        }
    }
    late.set_speed(Speed::Slow);
    punctual.set_speed(Speed::Fast);
    let imported = late.import(punctual.export().as_bytes()).unwrap();
    assert_eq!(imported.puzzles, Count { taken: 1, kept: 1, skipped: 0 });
    assert_eq!((imported.settings.kept, late.settings().speed), (1, Speed::Slow));
    assert_eq!(imported.other_settings, [("setting:speed".to_owned(), "fast".to_owned())]);
    let helped: Vec<bool> = late.solved_dailies().iter().map(|solve| solve.helped).collect();
    assert_eq!((streak(&late.solved_dailies(), day(2)), helped), (2, vec![true, false]));
}

/// A backup of different finished games, under the ids that `id` gives.
fn backup_of(games: usize, id: fn(usize) -> String) -> Vec<u8> {
    let mut random = Seeded(2);
    let game = |number: usize| {
        let start = Link::<SowingGame>::read("#/mancala?stones=3&with=easy").unwrap();
        let link =
            start.with_line(crate::testing::playout(start.line.start().clone(), &mut random));
        Record {
            id: id(number),
            link: link.to_string(),
            at: 99,
            time: 1_800_000_000_000 + number as u64,
            ..Record::default()
        }
    };
    let games: Vec<Record> = (0..games).map(game).collect();
    json!({ "app": "pegs-and-pits", "version": 1, "games": games, "notes": [], "aside": [] })
        .to_string()
        .into()
}

#[test]
fn an_import_reads_the_storage_in_proportion_to_its_size_even_if_the_games_share_an_id() {
    for id in [|number| format!("g{number}"), |_| "same".to_owned()] {
        let [small, large] = [100, 1000].map(|games| {
            let (device, file) = (MemoryStorage::default(), backup_of(games, id));
            assert_eq!(store_on(&device).import(&file).unwrap().games.taken, games);
            assert_eq!(store_on(&device).import(&file).unwrap().games.skipped, games);
            device.reads.get()
        });
        assert!(large <= 10 * small, "{small} and {large}");
    }
}

#[test]
fn the_export_of_an_overfull_device_imports_whole_into_an_empty_one() {
    let (device, empty) = (MemoryStorage::default(), MemoryStorage::default());
    let store = store_on(&device);
    store.import(&backup_of(300, |number| format!("g{number}"))).unwrap();
    for storage in [&device, &empty] {
        storage.quota.set(Some(device.used.get()));
    }
    Tab {
        time: 1_900_000_000_000,
        ..Tab::<SowingGame>::open(&store, "last", "#/mancala?with=easy")
    }
    .finish();
    assert!(!store.is_saving());

    let copy = store_on(&empty);
    assert_eq!(copy.import(store.export().as_bytes()).unwrap().left_out, 0);
    assert_eq!((copy.export(), copy.tally().standings), (store.export(), store.tally().standings));

    // A packed game is like any other.
    assert!(copy.game("g7").is_some() && copy.free_id("g7") != "g7");
    copy.remove("g7", false);
    assert_eq!((copy.game("g7"), copy.tally().games), (None, 300));
    copy.undo_removal();
    assert_eq!(store_on(&empty).export(), store.export());
}

#[test]
fn a_much_smaller_device_takes_the_latest_games_and_every_score() {
    let (file, roomy, small) =
        (backup_of(2500, |number| format!("g{number}")), empty_store(), MemoryStorage::default());
    small.quota.set(Some(250_000));
    roomy.import(&file).unwrap();
    let imported = store_on(&small).import(&file).unwrap();
    assert_eq!((imported.games.taken, imported.left_out), (1000, 1500));
    assert_eq!(finished(&store_on(&small)), finished(&roomy)[..1000]);
    assert_eq!(store_on(&small).tally().standings, roomy.tally().standings);
}
