//! From a game to what the cube shows.

use crate::pieces::cube::{Ghost, Mood, Paint, Peg, Picture};
use crate::rules::cuant::{Ant, Colour, CuAnt, Placement, Rules, Sight, Slots, Turn, Ways};
use crate::rules::{Game, Line};
use strum::VariantArray;

pub fn paint(colour: Colour) -> Paint {
    match colour {
        Colour::Red => Paint::Red,
        Colour::Yellow => Paint::Yellow,
        Colour::Green => Paint::Green,
        Colour::Blue => Paint::Blue,
    }
}

/// The pegs that these steps put down, in order.
pub fn pegs_of(mut ant: Ant, steps: impl Iterator<Item = Placement>, rules: &Rules) -> Vec<Peg> {
    let place = |Placement { colour, turn }| {
        ant = ant.after(turn);
        Peg {
            ant,
            upright: ant.unturned(turn),
            paint: paint(colour),
            mark: rules.ways(colour).bits(),
        }
    };
    steps.map(place).collect()
}

/// The trail so far, with nothing on offer. If the ant is stuck, the pegs in its way are marked.
pub fn trail(line: &Line<CuAnt>) -> Picture {
    let (start, end) = (line.start().sight(), line.end().sight());
    let starting = [start.ant.reversed(), start.ant].map(|ant| Peg {
        ant,
        upright: ant,
        paint: Paint::Grey,
        mark: 0,
    });
    let held =
        end.rules.colours().filter(|&colour| end.hand[colour as usize] > 0 && line.end().is_over());
    let blocked = held.flat_map(|colour| end.rules.ways(colour).iter());
    Picture {
        ant: end.ant,
        mood: match line.end().is_over() {
            false => Mood::Curious,
            true if end.is_won() => Mood::Dancing,
            true => Mood::Fretting,
        },
        held_for: end.ant,
        pegs: starting.into_iter().chain(pegs_of(start.ant, line.moves(), &start.rules)).collect(),
        ghosts: Vec::new(),
        plan: Vec::new(),
        lit: Slots::default(),
        blocking: blocked.fold(Slots::default(), |all, turn| all.with(end.ant.after(turn).slot())),
        any_slot: false,
    }
}

/// A refusal without words: the ant frets, and the pegs in its way are crossed out.
pub fn refusing(picture: Picture, sight: &Sight) -> Picture {
    let taken = Turn::VARIANTS.iter().copied().filter(|&turn| !sight.is_free(turn));
    let blocking = taken.fold(Slots::default(), |all, turn| all.with(sight.ant.after(turn).slot()));
    Picture { mood: Mood::Fretting, blocking, ..picture }
}

/// A move for each free way: with a colour that is `preferred` there if it can go, and otherwise
/// with the peg of the hand that has the fewest ways.
pub fn offers(sight: &Sight, preferred: impl Fn(Placement) -> bool) -> Vec<Placement> {
    let legal = sight.legal();
    let best = |&turn: &Turn| {
        let cost =
            |&&one: &&Placement| (!preferred(one), sight.rules.ways(one.colour).iter().count());
        legal.iter().filter(|one| one.turn == turn).min_by_key(cost).copied()
    };
    Turn::VARIANTS.iter().filter_map(best).collect()
}

pub fn ghosts(sight: &Sight, offers: &[Placement]) -> Vec<Ghost> {
    let ghost = |&step: &Placement| Ghost {
        name: step.to_string(),
        peg: Peg {
            mark: Ways::only(step.turn).bits(),
            ..pegs_of(sight.ant, [step].into_iter(), &sight.rules)[0]
        },
    };
    offers.iter().map(ghost).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Link;
    use crate::rules::cuant::Slot;

    #[test]
    fn ghosts_spend_the_least_flexible_peg_unless_one_is_chosen() {
        let line = Link::<CuAnt>::read("#/cuant?pegs=1-0-0-1&bag=rb").unwrap().line;
        let offered = |chosen| {
            let sight = line.end().sight();
            let ghosts = ghosts(sight, &offers(sight, |one| Some(one.colour) == chosen));
            ghosts
                .iter()
                .map(|ghost| format!("{}{}", ghost.name, ghost.peg.ant.slot()))
                .collect::<Vec<_>>()
        };
        assert_eq!(offered(None), ["rlF4", "bsF2", "brF6"]);
        assert_eq!(offered(Some(Colour::Blue)), ["blF4", "bsF2", "brF6"]);
    }

    #[test]
    fn the_end_points_at_the_peg_in_the_way() {
        let line = Link::<CuAnt>::read("#/cuant?pegs=3-0-0-0&bag=rrr&moves=rlrl").unwrap().line;
        assert_eq!(trail(&line).blocking.iter().collect::<Vec<_>>(), [Slot::named("F8").unwrap()]);
        assert_eq!(trail(&line.up_to(1)).blocking, Slots::default());
    }
}
