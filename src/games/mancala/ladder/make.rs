//! Finds puzzles in games between the lower levels, and rates them.

use super::{Puzzle, Theme, turned_to_south};
use crate::games::mancala::engine::{Choice, Engine, Memory};
use crate::games::mancala::game_from;
use crate::games::sowing::coach::tips::reason;
use crate::link::{Level, dashed, spell};
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::rules::mancala::{Pit, Position, Rules, Side};
use crate::search::Budget;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use strum::VariantArray;

const GAMES: usize = 60_000;
const EACH_THEME: usize = 300;
const IN_PITS: RangeInclusive<u8> = 4..=22;
const RATINGS: RangeInclusive<i32> = 450..=2100;
/// The most moves of South's in an answer.
const LONGEST: usize = 3;
/// The most turns that a solver should have to look ahead.
const DEEPEST: u32 = 8;

fn only_win(engine: &mut Engine, game: &Position) -> Option<Choice> {
    match engine.analyse(game, Budget::Unlimited).moves[..] {
        [best, second, ..] if best.value.margin > 0 && second.value.margin <= 0 => Some(best),
        _ => None,
    }
}

/// How many turns a plain look-ahead needs before it finds a move, and stays with it.
fn depth_of(engine: &mut Engine, game: &Position, pit: Pit) -> Option<u32> {
    let picks = engine.plain_picks(game, DEEPEST + 2);
    let misses = picks.iter().rposition(|&pick| pick != pit).map_or(0, |last| last as u32 + 1);
    Some(misses + 1).filter(|&depth| depth <= DEEPEST)
}

fn puzzle(engine: &mut Engine, start: Position) -> Option<Puzzle> {
    let in_pits = start.row(Side::South) + start.row(Side::North);
    if !IN_PITS.contains(&in_pits) || start.majority().is_some() {
        return None;
    }
    let key = only_win(engine, &start)?;
    let (theme, depth) =
        (Theme::of(reason(&game_from(start), key.pit))?, depth_of(engine, &start, key.pit)?);
    let (mut answer, mut moves, mut game) = (vec![key.pit], 1, start.after(key.pit)?);
    while moves < LONGEST && game.majority().is_none() {
        let mut more = Vec::new();
        while game.turn() == Some(Side::North) {
            more.push(engine.solve(&game, Budget::Unlimited).best?);
            game = game.after(more[more.len() - 1])?;
        }
        // The answer goes on only while its moves are no harder to find than the first.
        let next = only_win(engine, &game).map(|next| next.pit);
        let Some(pit) =
            next.filter(|&pit| depth_of(engine, &game, pit).is_some_and(|it| it <= depth))
        else {
            break;
        };
        answer.extend(more.into_iter().chain([pit]));
        (moves, game) = (moves + 1, game.after(pit)?);
    }
    let choices = start.legal().len() as i32;
    let rating =
        100 + 130 * depth as i32 + 25 * i32::from(in_pits) + 60 * choices + 70 * (moves as i32 - 1);
    Some(Puzzle { rating, theme, start, answer, margin: key.value.margin })
}

/// At most one from a game, so that no two puzzles share an answer's end.
fn from_a_game(engine: &mut Engine, random: &mut Seeded) -> Option<Puzzle> {
    let level = random.pick(&[Level::Beginner, Level::Easy, Level::Medium])?;
    let mut positions = vec![Position::opening(Rules::Printed, 4, Side::South)?];
    while let Some(choice) = engine.choose(positions.last()?, level, random, Budget::Unlimited) {
        positions.push(positions.last()?.after(choice.pit)?);
    }
    random.shuffle(&mut positions);
    positions.iter().find_map(|position| puzzle(engine, turned_to_south(position)))
}

/// In the form of `puzzles.txt`. Each theme's ratings are spread as evenly as can be had.
pub fn make() -> String {
    let (mut engine, mut random) = (Engine::new(Memory::Host), Seeded(1));
    engine.prepare(Rules::Printed);
    let mut found: Vec<_> =
        (0..GAMES).filter_map(|_| from_a_game(&mut engine, &mut random)).collect();
    let mut seen = HashSet::new();
    found.retain(|puzzle| seen.insert(puzzle.start));
    let mut chosen = Vec::new();
    for &theme in Theme::VARIANTS {
        for step in 0..EACH_THEME {
            let wanted = RATINGS.start() + (RATINGS.count() * step / EACH_THEME) as i32;
            let kin = found.iter().enumerate().filter(|(_, puzzle)| puzzle.theme == theme);
            let nearest = kin.min_by_key(|(_, puzzle)| (puzzle.rating - wanted).abs());
            chosen.extend(nearest.map(|(index, _)| index).map(|index| found.swap_remove(index)));
        }
    }
    chosen.sort_by_key(|puzzle| puzzle.rating);
    let line = |Puzzle { rating, theme, start, answer, margin }: Puzzle| {
        format!(
            "{rating} {} {} {} {margin}\n",
            theme.into_str(),
            dashed(&start.cells()),
            spell(answer.into_iter())
        )
    };
    chosen.into_iter().map(line).collect()
}
