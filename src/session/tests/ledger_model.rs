//! Random play, undo, resigning, removing, reopening and importing in two tabs, against a plain
//! count of the endings that the players saw. `LEDGER_RUNS` makes it longer.

use super::*;
use crate::random::{Random, Seeded};
use crate::rules::{Finish, Game};
use crate::session::store::root;
use crate::session::tally::Tally;
use crate::session::{Kept, Outline};
use std::collections::BTreeMap;

const BOARD: &str = "#/mancala?pits=3&stones=3";
const TABLES: [&str; 4] = ["with=easy", "south=Ann&north=Bo", "south=bo&north=ANN", "with=hard"];

#[derive(Clone, Debug, PartialEq)]
struct Ending {
    /// Counts the endings as they happened.
    number: usize,
    family: String,
    link: String,
    /// The computer's level, or "friend".
    with: &'static str,
    /// The player's, or Ann's.
    finish: Finish,
    helped: bool,
}

/// Won, drawn and lost, by opponent and help.
type Rows = BTreeMap<(&'static str, bool), [u32; 3]>;

fn plain_count(endings: &[Ending]) -> Rows {
    let mut rows = Rows::new();
    for ending in endings {
        let is_first = !endings
            .iter()
            .any(|other| other.family == ending.family && other.number < ending.number);
        let helped = !is_first || ending.helped && ending.with != "friend";
        rows.entry((ending.with, helped)).or_default()[ending.finish as usize] += 1;
    }
    rows
}

struct World {
    device: MemoryStorage,
    tabs: [Tab<SowingGame>; 2],
    endings: Vec<Ending>,
    /// An earlier backup, and the endings that it holds.
    backup: (String, Vec<Ending>),
    bookmarks: Vec<Bookmark>,
    steps: usize,
}

impl World {
    fn new() -> Self {
        let device = MemoryStorage::default();
        let tabs =
            [(); 2].map(|()| Tab::open(&store_on(&device), "first", &format!("{BOARD}&with=easy")));
        let backup = (store_on(&device).export(), Vec::new());
        Self { device, tabs, endings: Vec::new(), backup, bookmarks: Vec::new(), steps: 0 }
    }

    fn add(&mut self, ending: Ending) {
        match self
            .endings
            .iter_mut()
            .find(|it| (&it.family, &it.link) == (&ending.family, &ending.link))
        {
            Some(known) if ending.number < known.number => *known = ending,
            Some(_) => {}
            None => self.endings.push(ending),
        }
    }

    fn command(&mut self, which: usize, command: Command<SowingGame>) {
        let tab = &mut self.tabs[which];
        let has_ended = tab
            .try_send(command)
            .is_ok_and(|changes| changes.iter().any(|it| matches!(it, Change::Ended(_))));
        if !has_ended || tab.bookmark().kept != Kept::Saved || tab.keeper.is_removed() {
            return;
        }
        let (link, record) = (tab.session.whole(), tab.store.game(tab.keeper.id()).unwrap());
        let side = if link.seating.name(Side::North) == "ANN" { Side::North } else { Side::South };
        let finish = link.status().outcome().unwrap().for_seat(side.seat());
        let (family, with) = (root(&record.id).to_owned(), link.seating.with.name());
        self.add(Ending {
            number: self.steps,
            family,
            link: link.to_string(),
            with,
            finish,
            helped: record.helped,
        });
    }

    fn remove(&mut self, store: &Store, random: &mut Seeded) {
        let games = [finished(store), store.playing()].concat();
        let Some(record) = random.pick(&games.iter().collect::<Vec<_>>()) else { return };
        let ending = crate::games::outline(&record.link).unwrap().ending();
        let is_kept_too = store
            .kept_scores()
            .iter()
            .any(|it| it.family == root(&record.id) && it.details.ending == ending);
        let keeps_score = random.below(2) == 0;
        store.remove(&record.id, keeps_score);
        if random.below(4) == 0 {
            store.undo_removal();
        } else if !keeps_score && !is_kept_too {
            self.endings.retain(|it| (&*it.family, &it.link) != (root(&record.id), &record.link));
        }
    }

    fn step(&mut self, random: &mut Seeded) {
        self.steps += 1;
        let which = random.below(2);
        let store = self.tabs[which].store.clone();
        store.catch_up();
        let session = self.tabs[which].session.clone();
        match random.below(24) {
            0 | 1 => {
                let link = format!("{BOARD}&{}", random.pick(&TABLES).unwrap());
                self.bookmarks.push(self.tabs[which].bookmark());
                self.tabs[which] = Tab::open(&store, &format!("g{}", self.steps), &link);
            }
            2 => {
                self.bookmarks.push(self.tabs[1 - which].bookmark());
                let bookmark = &self.bookmarks[random.below(self.bookmarks.len())];
                self.tabs[which] = Tab::recalled(&store_on(&self.device), bookmark);
            }
            3 => self.remove(&store, random),
            4 if random.below(2) == 0 => self.backup = (store.export(), self.endings.clone()),
            4 => {
                store.import(self.backup.0.as_bytes()).unwrap();
                self.backup.1.clone().into_iter().for_each(|ending| self.add(ending));
            }
            5..8 => self.command(which, Command::Undo),
            8 => self.command(which, Command::Resign(random.pick(&Side::BOTH).unwrap())),
            9 => self.command(which, Command::Rewind(random.below(4))),
            _ => {
                if let Some((by, choice)) =
                    session.mover().zip(random.pick(&session.shown().line.end().legal()))
                {
                    self.command(which, Command::Play { by, choice });
                }
            }
        }
        self.tabs.iter_mut().for_each(|tab| tab.time = 10 * self.steps as u64);
    }

    fn check(&self) {
        let (store, expected) = (store_on(&self.device), plain_count(&self.endings));
        let tally = store.tally();
        let rows: Rows = tally
            .standings
            .iter()
            .map(|row| ((row.rivals.with.name(), row.rivals.helped), row.results))
            .collect();
        assert_eq!((&rows, tally.games), (&expected, self.endings.len()), "step {}", self.steps);
        assert_eq!(tally, Tally::of(&store.ledger()), "the cache is the ledger's");

        let pair =
            Outline::of(&Link::<SowingGame>::read(&format!("{BOARD}&{}", TABLES[1])).unwrap());
        let running = tally
            .matches
            .carried_on(&pair)
            .map(|it| [it.score.wins[0], it.score.draws, it.score.wins[1]].map(u32::from));
        assert_eq!(running.as_ref(), expected.get(&("friend", false)), "step {}", self.steps);
    }
}

#[test]
fn every_figure_is_a_plain_count_of_the_endings() {
    let runs = std::env::var("LEDGER_RUNS").map_or(40, |runs| runs.parse().unwrap());
    let mut played_on = 0;
    for seed in 0..runs {
        println!("seed {seed}");
        let (mut world, mut random) = (World::new(), Seeded(seed));
        for _ in 0..300 {
            world.step(&mut random);
            world.check();
        }
        played_on +=
            plain_count(&world.endings).get(&("friend", true)).map_or(0, |row| row.iter().sum());
    }
    assert!(u64::from(played_on) > runs / 2, "{played_on}");
}
