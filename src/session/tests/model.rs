//! Random commands, reloads and two tabs, against a plain model of a session and what the store
//! must hold.

use super::*;
use crate::random::{Random, Seeded};
use crate::rules::{Game, Line};
use crate::session::Outline;

/// A session as a list of moves and two places in it, kept up from the commands alone.
#[derive(Debug, PartialEq)]
struct Model<G: Game> {
    moves: Vec<G::Move>,
    played: usize,
    cursor: usize,
}

impl<G: Scored> Model<G> {
    fn of(session: &Session<G>) -> Self {
        Self {
            moves: session.whole().line.moves().collect(),
            played: session.played(),
            cursor: session.cursor(),
        }
    }

    /// `is_here` says whether the move with an index was made at this device.
    fn follow(&mut self, command: &Command<G>, is_resigned: bool, is_here: &dyn Fn(usize) -> bool) {
        let length = self.moves.len();
        match *command {
            Command::Play { choice, .. } => {
                self.moves.truncate(self.played);
                self.moves.push(choice);
                self.played += 1;
            }
            Command::Undo if is_resigned => {}
            Command::Undo => self.played = (0..self.played).rfind(|&index| is_here(index)).unwrap(),
            Command::Redo => {
                self.played =
                    (self.played + 1..length).find(|&index| is_here(index)).unwrap_or(length)
            }
            Command::Rewind(count) => self.played = count.min(length),
            Command::Resign(_) => self.moves.truncate(self.played),
            Command::Look(count) => return self.cursor = count.min(length),
            _ => return,
        }
        self.cursor = self.played;
    }
}

fn any_command<G: Scored>(session: &Session<G>, random: &mut Seeded) -> Command<G> {
    let (count, shown) = (random.below(session.length() + 2), session.shown());
    // Moves of the first position are now and then illegal in this one.
    let position = if random.below(8) == 0 { shown.line.start() } else { shown.line.end() };
    match (random.below(40), random.pick(&position.legal())) {
        (0..3, _) => Command::Undo,
        (3..5, _) => Command::Redo,
        (5, _) => Command::Look(count),
        (6, _) => Command::Rewind(count),
        (7, _) => Command::Help(random.pick(&[Help::Hint, Help::Coach, Help::Review]).unwrap()),
        (8, _) => Command::Resign(random.pick(&Side::BOTH).unwrap()),
        (9..16, _) | (_, None) => Command::Look(session.played()),
        (16, Some(choice)) => Command::Play { by: Player::Here, choice },
        (_, Some(choice)) => Command::Play { by: session.mover().unwrap_or(Player::Here), choice },
    }
}

/// What a listener shows that has heard only the changes.
fn follow_changes<G: Scored>(
    mut shown: Line<G>,
    changes: &[Change<G>],
    session: &Session<G>,
) -> Line<G> {
    for change in changes {
        match change {
            Change::Played(step) | Change::Replayed(step) => shown.push(step.choice).unwrap(),
            Change::Jumped(count) => shown = session.whole().line.up_to(*count),
            _ => {}
        }
    }
    shown
}

fn holds<G: Scored>(store: &Store, link: &Link<G>) -> bool {
    let records = [store.playing(), finished(store)].concat();
    records.iter().any(|record| {
        crate::games::outline(&record.link).unwrap().relation(&Outline::of(link)).continues()
    })
}

/// Sends a random command, and checks the session. Returns whether it made the player's own move.
fn step<G: Scored>(tab: &mut Tab<G>, random: &mut Seeded) -> bool {
    let (before, command) = (tab.session.clone(), any_command(&tab.session, random));
    let Ok(changes) = tab.try_send(command.clone()) else {
        assert_eq!(tab.session, before, "a refused {command:?} changed something");
        return false;
    };
    let (mut model, whole) = (Model::of(&before), before.whole());
    let is_here =
        |index: usize| Player::at(whole.line.steps()[index].mover, &whole.seating) == Player::Here;
    model.follow(&command, before.standing().resigned.is_some(), &is_here);
    assert_eq!(Model::of(&tab.session), model, "{command:?}");
    assert_eq!(
        follow_changes(before.shown().line, &changes, &tab.session),
        tab.session.shown().line
    );

    let is_help = matches!(command, Command::Undo | Command::Rewind(_) | Command::Help(_));
    let is_second_try =
        matches!(command, Command::Play { .. }) && before.played() < before.length();
    let must_be_helped =
        before.is_helped() || is_second_try || is_help && !tab.session.whole().is_over();
    assert_eq!(tab.session.is_helped(), must_be_helped, "{command:?}");
    assert_eq!(changes.contains(&Change::Helped), must_be_helped && !before.is_helped());
    matches!(command, Command::Play { by: Player::Here, .. })
}

fn run<G: Scored>(link: &str, random: &mut Seeded) -> usize {
    let device = MemoryStorage::default();
    let mut tabs = [(); 2].map(|()| Tab::<G>::open(&store_on(&device), "game", link));
    let mut finished: Vec<Record> = Vec::new();
    for _ in 1..150 {
        let which = random.below(2);
        let others = tabs[1 - which].session.whole();
        let tab = &mut tabs[which];
        // Another tab's moves may go only if this tab had them, and took them back itself.
        let must_stay = holds(&tab.store, &others)
            && !Outline::of(&tab.session.whole()).relation(&Outline::of(&others)).continues();
        // The clock jumps about.
        tab.time = random.below(100_000) as u64;
        if random.below(12) == 0 {
            let (before, store) = (tab.session.whole(), store_on(&device));
            let is_current = store
                .game(&tab.bookmark().record.id)
                .is_some_and(|saved| saved.link == before.to_string());
            *tab = Tab::recalled(&store, &tab.bookmark());
            assert!(!is_current || tab.session.whole() == before, "a reload changed the game");
        } else if step(tab, random) {
            assert!(holds(&store_on(&device), &tab.session.whole()), "a move was not saved");
        }
        let store = store_on(&device);
        assert!(!must_stay || holds(&store, &others), "one tab erased the other's moves");
        assert!(
            finished.iter().all(|record| store.game(&record.id).as_ref() == Some(record)),
            "a finished game changed"
        );
        finished = super::finished(&store);
        let tally = store.tally();
        let results = tally
            .standings
            .iter()
            .flat_map(|row| row.results)
            .chain(tally.scores.iter().map(|scores| scores.games()));
        assert_eq!(results.sum::<u32>(), finished.len() as u32, "each ending counts once");
        assert_eq!(store.take_fault(), None);
    }
    finished.len()
}

#[test]
fn two_tabs_of_random_commands_and_reloads_follow_the_model_and_lose_nothing() {
    let (mut random, mut finished) = (Seeded(1), 0);
    for _ in 0..25 {
        for keys in ["stones=3&hints=1&pie=1", "stones=3&with=easy", "stones=3&strict=1"] {
            finished += run::<SowingGame>(&format!("#/mancala?{keys}"), &mut random);
        }
        finished += run::<SowingGame>("#/oware?board=0-1-0-2-1-1-19-1-2-0-1-0-1-19", &mut random);
        finished += run::<CuAnt>("#/cuant?pegs=3-2-3-1&hand=2&bag=rgyrbgryg", &mut random);
    }
    assert!(finished > 200, "{finished}");
}
