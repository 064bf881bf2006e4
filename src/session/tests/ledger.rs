//! Results, and the figures that follow from them.

use super::*;
use crate::link::{MAX_LENGTH, MAX_MOVES, MatchScore, Seating};
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::session::message::receive;
use crate::session::practice::figures;
use crate::session::{Outline, Start};

const PAIR: &str = "#/mancala?south=Ann&north=Bo";

fn outline(link: &str) -> Outline {
    crate::games::outline(link).unwrap()
}

fn resign(store: &Rc<Store>, id: &str, link: &str, side: Side) -> Tab<SowingGame> {
    let mut tab = Tab::open(store, id, link);
    tab.send(Command::Resign(side));
    tab
}

fn running(store: &Store, link: &str) -> Option<Seating> {
    store.tally().matches.carried_on(&outline(link))
}

fn wins(store: &Store, link: &str) -> Option<[u8; 2]> {
    running(store, link).map(|seating| seating.score.wins)
}

fn rows(store: &Store) -> Vec<(Start, bool, [u32; 3])> {
    store
        .tally()
        .standings
        .iter()
        .map(|row| (row.rivals.start, row.rivals.helped, row.results))
        .collect()
}

#[test]
fn a_match_is_its_games_in_any_order_whatever_the_seats_and_the_letter_case() {
    let games = [
        ("south=Ann&north=Bo", Side::North),
        ("south=bo&north=ann&match=0-1-0", Side::South),
        ("south=ANN&north=Bo&match=2-0-0", Side::North),
        // It was begun before the others, and left.
        ("south=Ann&north=Bo&moves=1", Side::South),
    ];
    for first in 0..games.len() {
        let store = empty_store();
        for (number, (keys, loser)) in
            games.iter().cycle().skip(first).take(games.len()).enumerate()
        {
            resign(&store, &format!("g{number}"), &format!("#/mancala?{keys}"), *loser);
        }
        assert_eq!(
            (wins(&store, PAIR), wins(&store, "#/mancala?south=BO&north=Ann")),
            (Some([3, 1]), Some([1, 3]))
        );
        assert_eq!(rows(&store), [(Start::Usual, false, [3, 0, 1])]);
        assert_eq!(
            (wins(&store, "#/mancala?south=Ann&north=Cy"), wins(&store, "#/mancala")),
            (None, None)
        );
    }
}

#[test]
fn a_match_takes_in_the_games_that_its_link_tells_of() {
    let store = empty_store();
    for id in ["a", "b"] {
        resign(&store, id, &format!("{PAIR}&match=2-1-1"), Side::North);
    }
    assert_eq!(running(&store, PAIR).unwrap().score, MatchScore { wins: [4, 1], draws: 1 });
}

#[test]
fn a_best_of_three_has_a_winner_and_the_next_match_starts_from_nothing() {
    let (store, link) = (empty_store(), format!("{PAIR}&bestof=3"));
    let mut seating = outline(&link).seating;
    for (id, loser, expected) in
        [("a", Side::North, [1, 0]), ("b", Side::South, [1, 1]), ("c", Side::South, [1, 2])]
    {
        let game = Link::<SowingGame> { seating, ..Link::read(&link).unwrap() };
        let ended = Outline::of(&resign(&store, id, &game.to_string(), loser).session.whole());
        let score = store.tally().matches.score(&ended, true);
        assert_eq!(
            (score.wins, score.winner(Some(3))),
            (expected, (id == "c").then_some(Side::North))
        );
        seating = store.tally().matches.after(&ended, id, true);
    }
    assert_eq!(
        (seating.score, seating.series.as_deref(), running(&store, &link)),
        (MatchScore::default(), Some("2"), None)
    );
    resign(&store, "d", &format!("{link}&series=2"), Side::North);
    resign(&store, "late", &link, Side::North);
    assert_eq!(
        wins(&store, &link),
        Some([1, 0]),
        "a game of the old match leaves the new one as it is"
    );
}

#[test]
fn playing_on_after_the_end_is_a_new_game_with_help_outside_the_match() {
    for link in [PAIR, "#/mancala?with=easy"] {
        let store = empty_store();
        let mut tab = resign(&store, "a", link, Side::South);
        tab.send(Command::Undo);
        tab.finish();
        let ended = Outline::of(&tab.session.whole());
        assert!(store.is_played_on(tab.keeper.id(), &ended));
        let counted = rows(&store);
        assert_eq!(
            (counted[0], counted[1].1, counted[1].2.iter().sum()),
            ((Start::Usual, false, [0, 0, 1]), true, 1)
        );
        assert_eq!(wins(&store, PAIR), (link == PAIR).then_some([0, 1]));
        assert_eq!(figures("mancala", &store.ledger()), []);
    }
}

#[test]
fn uneven_starts_and_daily_puzzles_count_apart_and_stay_off_the_charts() {
    let store = empty_store();
    let head_start = "board=4-4-4-4-4-4-4-4-4-4-4-4-4-0";
    for (id, keys) in [("a", "stones=4"), ("b", head_start), ("c", "stones=4&daily=2027-01-31")] {
        Tab::<SowingGame>::open(&store, id, &format!("#/mancala?{keys}&with=easy")).finish();
    }
    resign(&store, "d", "#/mancala?with=easy", Side::South);
    let totals: Vec<(Start, u32)> =
        rows(&store).iter().map(|(start, _, results)| (*start, results.iter().sum())).collect();
    assert_eq!(totals, [(Start::Usual, 2), (Start::Uneven, 1), (Start::Daily, 1)]);
    finished(&store).iter().for_each(|record| store.note_accuracy(record, 100));
    let charts =
        || (figures("mancala", &store.ledger()), store.accuracies("mancala", &store.ledger()));
    let before = charts();
    assert_eq!((before.0.len(), before.1.len()), (1, 1));
    store.remove_all(Shelf::Finished, 0, true);
    assert_eq!(charts(), before);
    store.forget_kept_scores();
    assert_eq!(charts(), (vec![], vec![]));
}

#[test]
fn scores_are_kept_by_players_and_by_the_rules_that_matter() {
    let store = empty_store();
    let links = ["pegs=3-0-0-0", "pegs=3-0-0-0&blue=l&start=U1L1", "pegs=3-0-0-0&players=3"];
    for (id, keys) in ["a", "b", "c"].into_iter().zip(links) {
        Tab::<CuAnt>::open(&store, id, &format!("#/cuant?bag=rrr&{keys}")).finish();
    }
    let cards: Vec<_> =
        store.tally().scores.iter().map(|card| (card.rules.clone(), card.games())).collect();
    let solo = "#/cuant?rules=classic&pegs=3-0-0-0";
    assert_eq!(cards, [(solo.to_owned(), 2), (format!("{solo}&players=3"), 1)]);
}

#[test]
fn the_link_of_a_removed_game_does_not_count_it_again() {
    for keeps_score in [true, false] {
        let store = empty_store();
        let lost = resign(&store, "k", "#/mancala?with=link&game=k&from=south", Side::South)
            .session
            .whole();
        store.remove("k", keeps_score);
        let before = store.tally();
        let (session, mut keeper, _) = receive(lost, &store, "fresh".into(), 9);
        keeper.open(&session, &store, 9);
        assert_eq!((store.tally(), finished(&store)), (before, vec![]));
    }
}

#[test]
fn a_games_notes_go_with_it_and_come_back_with_it() {
    let device = MemoryStorage::default();
    let store = store_on(&device);
    for id in ["a", "b"] {
        Tab {
            time: 1000 * id.as_bytes()[0] as u64,
            ..Tab::<SowingGame>::open(&store, id, "#/mancala?with=easy")
        }
        .finish();
        let record = store.game(id).unwrap();
        store.note_accuracy(&record, 70);
        (0..9).for_each(|number| {
            store.note_mistake("mancala", &format!("{id}{number}"), PAIR, record.time)
        });
    }
    let before = store.export();
    store.remove("a", false);
    assert_eq!((store.mistakes("mancala").len(), store.notes("accuracy:").len()), (9, 1));
    store.remove("b", false);
    assert_eq!(device.contents().into_keys().collect::<Vec<_>>(), [""; 0]);
    store.undo_removal();
    store.undo_removal();
    assert_eq!(store.export(), before);
}

#[test]
fn no_move_makes_a_link_that_cannot_be_read() {
    // Sowing without captures on a full board goes on for a long time.
    let name = "%F0%9F%90%9C".repeat(24);
    let start = format!(
        "#/oware?board=5-5-5-5-5-5-0-5-5-5-5-5-5-0&south={name}&north={name}&match=100-100-100&series={0}&game={0}&bestof=5&hints=1&face=1",
        "s".repeat(24)
    );
    let (mut link, mut random) = (Link::<SowingGame>::read(&start).unwrap(), Seeded(1));
    while link.line.length() < MAX_MOVES {
        let (end, total) = (link.line.end(), |game: &SowingGame| {
            game.board().row(Side::South) + game.board().row(Side::North)
        });
        let is_quiet = |&choice: &Move| {
            end.after(choice).is_some_and(|next| !next.is_over() && total(&next) == total(end))
        };
        match random.pick(&end.legal().into_iter().filter(is_quiet).collect::<Vec<_>>()) {
            Some(choice) => link.line.push(choice).unwrap(),
            None => {
                link.line = link.line.up_to(link.line.length().saturating_sub(1 + random.below(4)))
            }
        }
    }
    let (choice, mut session) = (link.line.end().legal()[0], Session::new(link));
    assert_eq!(session.apply(Command::Play { by: Player::Here, choice }), Err(Refusal::TooLong));
    session.apply(Command::Resign(Side::South)).unwrap();
    let longest = format!(
        "https://example.org/{}{}&with=link&from=south&view=replay&room={}",
        "x".repeat(100),
        session.whole(),
        "0".repeat(64)
    );
    assert!(longest.len() < MAX_LENGTH, "{}", longest.len());
}

#[test]
fn an_oware_game_that_release_one_ended_too_early_goes_on() {
    let device = MemoryStorage::default();
    let link = "#/oware?board=0-0-0-0-1-1-23-1-10-10-10-0-0-0&moves=6".to_owned();
    let record = Record { id: "a".into(), link, at: 1, ..Record::default() };
    device.put("pegs-and-pits:finished:a", Some(&crate::session::store::encode(&record)));
    let store = store_on(&device);
    assert_eq!((store.tally().games, store.playing(), store.take_fault()), (0, vec![record], None));
}

#[test]
fn a_backup_is_offered_once_there_is_something_to_lose_and_again_when_much_is_new() {
    let (store, mut offers) = (empty_store(), Vec::new());
    assert!(store.is_blank());
    for games in 1..=50 {
        resign(&store, &format!("g{games}"), PAIR, Side::South);
        if store.has_much_to_lose() {
            offers.push(games);
            store.answer_offer();
        }
    }
    assert_eq!((offers, store.is_blank()), (vec![3, 23, 43], false));
}
