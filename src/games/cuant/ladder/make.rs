//! Makes levels: lays a long trail, colours it, and keeps those whose end has few ways through.

use super::ways::ways;
use crate::link::Link;
use crate::random::{Random, Seeded};
use crate::rules::Line;
use crate::rules::cuant::{Ant, Bag, Colour, CuAnt, Placement, Preset, Rules, Slots, Turn};
use strum::VariantArray;

/// The pegs that are laid already, the pegs to come, and how many such levels there are. Half of
/// the cube is full, until the pegs to come need more room than that leaves.
const STAGES: [(usize, usize, usize); 9] = [
    (24, 4, 12),
    (24, 8, 18),
    (24, 12, 18),
    (24, 16, 16),
    (24, 20, 12),
    (24, 24, 10),
    (20, 28, 8),
    (16, 32, 8),
    (12, 37, 6),
];
/// Each level is chosen from this many, for an even rise in difficulty.
const CANDIDATES: usize = 4;
/// A level that random turns solve more often than this is no puzzle.
const EASIEST: f64 = 0.4;

/// Extends a trail to `length` turns, unless that takes more than `patience` steps.
fn walk(
    ant: Ant,
    taken: Slots,
    length: usize,
    turns: &mut Vec<Turn>,
    patience: &mut u32,
    random: &mut Seeded,
) -> bool {
    let mut order = [Turn::Left, Turn::Straight, Turn::Right];
    random.shuffle(&mut order);
    *patience = patience.saturating_sub(1);
    for turn in order {
        let next = ant.after(turn);
        if turns.len() < length && *patience > 0 && !taken.contains(next.slot()) {
            turns.push(turn);
            if !walk(next, taken.with(next.slot()), length, turns, patience, random) {
                turns.pop();
            }
        }
    }
    turns.len() == length
}

/// Blue takes the share that it has of the classic bag, and a whole bag is just that bag.
fn paint(turns: &[Turn], random: &mut Seeded) -> Option<Vec<Placement>> {
    let classic = Preset::Classic.rules();
    let is_whole = turns.len() == usize::from(classic.total());
    let mut steps: Vec<_> = turns
        .iter()
        .map(|&turn| Placement { colour: Colour::VARIANTS[turn as usize], turn })
        .collect();
    let mut places: Vec<usize> = (0..steps.len()).collect();
    random.shuffle(&mut places);
    let mut left = classic.pegs();
    for (number, place) in places.into_iter().enumerate() {
        let step = &mut steps[place];
        let is_blue =
            if is_whole { left[step.colour as usize] == 0 } else { number < turns.len() / 3 };
        step.colour = if is_blue { Colour::Blue } else { step.colour };
        left[step.colour as usize] = left[step.colour as usize].checked_sub(u8::from(is_whole))?;
    }
    Some(steps)
}

fn level(laid: usize, to_come: usize, random: &mut Seeded) -> Option<(i32, Link<CuAnt>)> {
    let (start, mut turns) = (Ant::USUAL_START, Vec::new());
    let taken = Slots::default().with(start.previous()).with(start.slot());
    walk(start, taken, laid + to_come, &mut turns, &mut 20_000, random).then_some(())?;
    let steps = [paint(&turns[..laid], random)?, paint(&turns[laid..], random)?].concat();
    let classic = Preset::Classic.rules();
    let mut order: Vec<Colour> = steps.iter().map(|step| step.colour).collect();
    // The order within a hand must not give the answer away.
    order
        .chunks_mut(classic.hand_size().into())
        .for_each(|hand| hand.sort_by_key(|&peg| peg as u8));
    let bag = Bag::new(&order)?;
    let rules = Rules::new(classic.all_ways(), bag.counts(), classic.hand_size()).ok()?;
    let mut line = Line::new(CuAnt::new(rules, start, bag)?);
    steps[..laid].iter().try_for_each(|&step| line.push(step)).ok()?;
    let chance = ways(line.end()).filter(|ways| ways.count > 0 && ways.chance <= EASIEST)?.chance;
    let rating = 400.0 + 20.0 * to_come as f64 - 55.0 * chance.log2();
    Some(((rating / 10.0).round() as i32 * 10, Link::plain(line)))
}

/// In the form of `levels.txt`.
pub fn make() -> String {
    let (mut random, mut text) = (Seeded(1), String::new());
    for (laid, to_come, count) in STAGES {
        let found = std::iter::repeat_with(|| level(laid, to_come, &mut random)).flatten();
        let mut found: Vec<_> = found.take(count * CANDIDATES).collect();
        found.sort_by_key(|(rating, _)| *rating);
        for (rating, link) in found.iter().step_by(CANDIDATES) {
            text +=
                &format!("{rating} {}\n", link.to_string().split_once('?').unwrap_or_default().1);
        }
    }
    text
}
