//! Ratings, accuracy and mistakes.

use super::*;
use crate::random::{Random, Seeded};
use crate::session::practice::FIRST_RATING;

#[test]
fn only_the_first_try_counts_and_a_surprise_counts_for_more() {
    let change = |puzzle, is_solved| {
        let store = empty_store();
        store.try_puzzle("mancala", "a", puzzle, is_solved, 1);
        store.try_puzzle("mancala", "a", puzzle, !is_solved, 2);
        assert_eq!(store.rating("cuant"), FIRST_RATING);
        store.rating("mancala") - FIRST_RATING
    };
    assert_eq!([change(800, true), change(800, false)], [40, -40]);
    assert_eq!([change(1200, true), change(1200, false)], [73, -7]);
}

#[test]
fn the_rating_finds_a_players_strength() {
    let mut random = Seeded(1);
    for strength in [500, 1100, 1700] {
        let store = empty_store();
        for time in 0..150 {
            let puzzle = store.rating("mancala");
            let odds = 1.0 / (1.0 + 10_f64.powf(f64::from(puzzle - strength) / 400.0));
            store.try_puzzle(
                "mancala",
                &time.to_string(),
                puzzle,
                (random.below(1000) as f64) < odds * 1000.0,
                time,
            );
        }
        assert!(
            (store.rating("mancala") - strength).abs() < 150,
            "{strength}: {}",
            store.rating("mancala")
        );
    }
}

#[test]
fn in_either_order_two_devices_end_with_the_same_progress() {
    let mut random = Seeded(2);
    let [first, second] = [(); 2].map(|()| {
        let store = empty_store();
        for _ in 0..40 {
            let (key, time) = (random.below(30).to_string(), random.below(20) as u64);
            store.try_puzzle("mancala", &key, 900, random.below(2) == 0, time);
            store.set_note(
                &format!("accuracy:mancala:{key}"),
                &format!("{time} {}", random.below(100)),
            );
            store.note_mistake("mancala", &key, "#/mancala", time);
            store.solve_puzzle("mancala", &random.below(100).to_string());
        }
        store
    });
    let files = [second.export(), first.export()];
    let [first, second] = [(first, &files[0]), (second, &files[1])].map(|(store, file)| {
        store.import(file.as_bytes()).unwrap();
        (
            store.ratings("mancala"),
            store.accuracies("mancala", &store.ledger()),
            store.mistakes("mancala"),
        )
    });
    assert!(first == second && first.0.len() > 25 && (1..25).contains(&first.2.len()));
}

#[test]
fn the_first_backup_with_progress_still_opens() {
    let store = empty_store();
    store.import(include_bytes!("../../../tests/data/backup-v1-practice.json")).unwrap();
    let ratings: Vec<i32> = store.ratings("mancala").iter().map(|point| point.value).collect();
    assert_eq!((&ratings[..], store.rating("cuant")), (&[840, 804, 855, 897][..], 822));
    assert_eq!(
        (store.accuracies("mancala", &store.ledger()).len(), store.mistakes("mancala").len()),
        (2, 1)
    );
    assert_eq!(store.studies()[0].size().1, 2);
}
