//! Finds puzzles in games between the lower levels, and rates them.

use super::{Puzzle, Theme};
use crate::games::sowing::coach::tips::reason;
use crate::games::sowing::puzzle::turned_to_south;
use crate::games::sowing::{Engine, Memory, Valued};
use crate::link::{Level, dashed, spell};
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::rules::Side;
use crate::rules::sowing::{Move, Preset, SowingGame};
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

fn only_win(engine: &mut Engine, game: &SowingGame) -> Option<Valued> {
    match engine.analyse(game, Budget::Unlimited).moves[..] {
        [best, second, ..] if best.value.margin > 0 && second.value.margin <= 0 => Some(best),
        _ => None,
    }
}

/// How many turns a plain look-ahead needs before it finds a move, and stays with it.
fn depth_of(game: &SowingGame, pit: Move) -> Option<u32> {
    let picks = Engine::plain_picks(game, DEEPEST + 2);
    let misses = picks.iter().rposition(|&pick| pick != pit).map_or(0, |last| last as u32 + 1);
    Some(misses + 1).filter(|&depth| depth <= DEEPEST)
}

fn puzzle(engine: &mut Engine, start: SowingGame) -> Option<Puzzle> {
    let in_pits = start.board().in_pits();
    if !IN_PITS.contains(&in_pits) || start.board().majority().is_some() {
        return None;
    }
    let key = only_win(engine, &start)?;
    let (theme, depth) =
        (Theme::of(reason(&start, key.choice.pit()?))?, depth_of(&start, key.choice)?);
    let (mut answer, mut moves, mut game) = (vec![key.choice], 1, start.after(key.choice)?);
    while moves < LONGEST && game.board().majority().is_none() {
        let mut more = Vec::new();
        while game.board().turn() == Some(Side::North) {
            more.push(engine.solve(&game, Budget::Unlimited).best?);
            game = game.after(more[more.len() - 1])?;
        }
        // The answer goes on only while its moves are no harder to find than the first.
        let next = only_win(engine, &game).map(|next| next.choice);
        let Some(pit) = next.filter(|&pit| depth_of(&game, pit).is_some_and(|it| it <= depth))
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
    let mut positions = vec![SowingGame::opening(Preset::Printed.ruleset(), 4, Side::South)?];
    while let Some(choice) = engine.choose(positions.last()?, level, random, Budget::Unlimited) {
        positions.push(positions.last()?.after(choice.choice)?);
    }
    random.shuffle(&mut positions);
    positions.iter().find_map(|position| puzzle(engine, turned_to_south(position)))
}

/// In the form of `puzzles.txt`. Each theme's ratings are spread as evenly as can be had.
pub fn make() -> String {
    let (mut engine, mut random) = (Engine::new(Memory::Host), Seeded(1));
    engine.prepare(Preset::Printed.ruleset());
    let mut found: Vec<_> =
        (0..GAMES).filter_map(|_| from_a_game(&mut engine, &mut random)).collect();
    let mut seen = HashSet::new();
    found.retain(|puzzle| seen.insert(puzzle.start.board()));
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
            dashed(&start.board().counts()),
            spell(answer.into_iter())
        )
    };
    chosen.into_iter().map(line).collect()
}
