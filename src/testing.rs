//! What the native tests share: the right answers in `tests/data`, and random games.

use crate::date::Date;
use crate::link::{Link, Linked};
use crate::random::{Random, Seeded};
use crate::rules::cuant::{self, Ant, Bag, CuAnt, Ways};
use crate::rules::sowing::{
    Board, Capture, Direction, HouseRules, Leftovers, Lifted, Preset, Ruleset, Size, SowingGame,
};
use crate::rules::{Game, Line, Side};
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

/// Every set of house rules that there is.
pub fn every_house() -> Vec<HouseRules> {
    fn vary<T: Copy>(
        all: Vec<HouseRules>,
        field: fn(&mut HouseRules) -> &mut T,
        values: &[T],
    ) -> Vec<HouseRules> {
        let with = |mut house, value| {
            *field(&mut house) = value;
            house
        };
        all.into_iter()
            .flat_map(|house| values.iter().map(move |&value| with(house, value)))
            .collect()
    }
    let sizes: Vec<Size> = Size::RANGE.filter_map(Size::new).collect();
    let all = vary(vec![Preset::Printed.rules()], |house| &mut house.size, &sizes);
    let all = vary(all, |house| &mut house.direction, Direction::VARIANTS);
    let all = vary(all, |house| &mut house.lifted, Lifted::VARIANTS);
    let all = vary(all, |house| &mut house.relay, &[false, true]);
    let all = vary(all, |house| &mut house.capture, Capture::VARIANTS);
    let all = vary(all, |house| &mut house.evens, &[false, true]);
    vary(all, |house| &mut house.leftovers, Leftovers::VARIANTS)
}

/// Half of the time, a named set.
pub fn any_house(random: &mut Seeded) -> HouseRules {
    static ALL: std::sync::LazyLock<Vec<HouseRules>> = std::sync::LazyLock::new(every_house);
    match random.below(2) {
        0 => random.pick(Preset::VARIANTS).unwrap().rules(),
        _ => random.pick(&ALL).unwrap(),
    }
}

/// So many stones in the pits, some of them heaped up, and homes of `home` stones or a few more.
pub fn scattered(rules: Ruleset, stones: usize, home: u8, random: &mut Seeded) -> SowingGame {
    let size = rules.size();
    let pits: Vec<_> = size.cells().filter(|cell| cell.pit().is_some()).collect();
    let mut counts = vec![0; size.cells().count()];
    for side in Side::BOTH {
        counts[size.number(side.home())] = home + random.below(2) as u8;
    }
    let heap = random.pick(&pits).unwrap();
    for _ in 0..stones {
        let pit = if random.below(4) == 0 { heap } else { random.pick(&pits).unwrap() };
        counts[size.number(pit)] += 1;
    }
    SowingGame::new(rules, Board::new(&counts, random.pick(&Side::BOTH).unwrap()).unwrap())
}

/// An opening under these rules, or one time in three any board at all.
pub fn any_start(rules: Ruleset, random: &mut Seeded) -> SowingGame {
    if random.below(3) == 0 {
        let stones = random.below(119);
        return scattered(rules, stones, random.below((118 - stones) / 2 + 1) as u8, random);
    }
    let stones = random.pick(&Vec::from_iter(rules.stones_a_pit())).unwrap();
    SowingGame::opening(rules, stones, random.pick(Side::VARIANTS).unwrap()).unwrap()
}

/// Any start of Mancala, under any rules.
pub fn any_position(random: &mut Seeded) -> SowingGame {
    any_start(Ruleset::Mancala(any_house(random)), random)
}

/// Any start of Mancala, perhaps under the pie rule, or one time in four Oware's.
pub fn any_sowing_game(random: &mut Seeded) -> SowingGame {
    match random.below(4) {
        0 => position(
            random
                .pick(&["#/oware", "#/oware?first=north", "#/oware?board=9 0 1 0 2 0 0 1 1 0 0 14"])
                .unwrap(),
        ),
        kind => any_position(random).with_pie(kind == 1),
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
