//! What the native tests share: the right answers in `tests/data`, and random games.

use crate::date::Date;
use crate::games::mancala::{VARIANT, position_of};
use crate::games::sowing::SowingGame;
use crate::link::{Link, Linked};
use crate::random::{Random, Seeded};
use crate::rules::cuant::{self, Ant, Bag, CuAnt, Ways};
use crate::rules::mancala::{self, Position, Side};
use crate::rules::{Game, Line};
use serde_json::Value;
use strum::VariantArray;

/// The lines of `tests/data/<name>.jsonl`.
pub fn vectors(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/data/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

/// The position that a link leads to.
pub fn position<G: Linked>(link: &str) -> G {
    Link::<G>::read(link).unwrap().line.end().clone()
}

pub fn mancala_position(link: &str) -> Position {
    position_of(&position(link))
}

/// The year of daily puzzles that `tests/data` pins, each with its weekday.
pub fn pinned_puzzles<G: Linked>(game: &str) -> Vec<(usize, G)> {
    let read = |case: Value| {
        let date: Date = case["date"].as_str().unwrap().parse().unwrap();
        (date.weekday(), position(case[game].as_str().unwrap()))
    };
    vectors("daily").into_iter().map(read).collect()
}

/// Random legal moves to the end of the game.
pub fn playout<G: Game>(start: G, random: &mut Seeded) -> Line<G> {
    let mut line = Line::new(start);
    while let Some(choice) = random.pick(&line.end().legal()) {
        line.push(choice).unwrap();
    }
    line
}

/// An opening under any rule set, or one time in three any board at all.
pub fn any_position(random: &mut Seeded) -> Position {
    let rules = random.pick(mancala::Rules::VARIANTS).unwrap();
    let first = random.pick(Side::VARIANTS).unwrap();
    if random.below(3) > 0 {
        return Position::opening(rules, 3 + random.below(8) as u8, first).unwrap();
    }
    let mut cells = [0; 14];
    let favourite = random.below(14);
    for _ in 0..random.below(121) {
        let cell = if random.below(4) == 0 { favourite } else { random.below(14) };
        cells[cell] += 1;
    }
    Position::new(rules, cells, first).unwrap()
}

pub fn mancala_game(position: Position, pie: bool) -> SowingGame {
    SowingGame::new(&VARIANT, mancala::Mancala::with_pie(position, pie))
}

/// Any start of Mancala, perhaps under the pie rule, or one time in four Oware's.
pub fn any_sowing_game(random: &mut Seeded) -> SowingGame {
    match random.below(4) {
        0 => position(
            random
                .pick(&["#/oware", "#/oware?first=north", "#/oware?board=9 0 1 0 2 0 0 1 1 0 0 14"])
                .unwrap(),
        ),
        kind => mancala_game(any_position(random), kind == 1),
    }
}

/// A fresh game from any start, under a named rule set or, half of the time, house rules.
pub fn any_cuant(random: &mut Seeded) -> CuAnt {
    let rules = if random.below(2) == 0 {
        random.pick(cuant::Preset::VARIANTS).unwrap().rules()
    } else {
        let ways = [(); 4].map(|()| Ways::from_bits(1 + random.below(7) as u8).unwrap());
        let mut pegs = [(); 4].map(|()| random.below(13) as u8);
        pegs[random.below(4)] += 1;
        cuant::Rules::new(ways, pegs, 1 + random.below(6) as u8).unwrap()
    };
    let start = Ant::all().nth(random.below(Ant::COUNT)).unwrap();
    CuAnt::new(rules, start, Bag::shuffled(&rules, random)).unwrap()
}
