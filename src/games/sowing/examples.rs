//! A move that shows one of Mancala's rules at work, made from whichever rules are in play.

use super::heaps_after;
use crate::pieces::board::Heaps;
use crate::rules::sowing::{
    Board, Capture, Cell, Event, HouseRules, Lifted, Pit, Ruleset, Sowing, SowingGame,
};
use crate::rules::{Line, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Topic {
    Sowing,
    Lap,
    ExtraTurn,
    Evens,
    Relay,
    Capture,
    End,
}

/// What a picture points out about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    From,
    /// A relay lifts it.
    Lift,
    Last,
    /// The last stone falls here, at home.
    Again,
    Take,
    /// At the end, this home gets so many.
    Gets(u8),
}

pub struct Example {
    pub start: SowingGame,
    pub sowing: Sowing,
}

/// What a pit must hold for its last stone to go so many cells, short of a lap.
fn handful(house: HouseRules, cells: u8) -> u8 {
    cells + u8::from(house.lifted == Lifted::First && cells > 1)
}

/// The pit that South plays, what most pits hold, and the cells that hold something else.
fn layout(house: HouseRules, topic: Topic) -> (Pit, u8, Vec<(Cell, u8)>) {
    let pits = house.size.pits_a_side();
    let own = |index: u8| Side::South.cell(Pit::ALL[usize::from(index)]);
    let across = Side::North.cell(Pit::ALL[0]);
    let (from, stones, usual, mut others) = match topic {
        Topic::Sowing => (pits - 2, handful(house, 3), 2, vec![(across, 0)]),
        Topic::Lap => {
            let to_home = 2 * pits + 4 - u8::from(house.lifted == Lifted::Skipped);
            (pits - 3, handful(house, to_home), 1, vec![])
        }
        Topic::ExtraTurn => (pits - 3, handful(house, 3), 2, vec![]),
        Topic::Evens => (pits - 2, handful(house, 3), 0, vec![(across, 3), (own(0), 2)]),
        Topic::Relay => (0, 1, 1, vec![(own(1), handful(house, pits - 1) - 1)]),
        Topic::Capture => {
            let prey = if house.capture == Capture::Always { 0 } else { 5 };
            let facing = house.size.facing(own(2)).unwrap_or(across);
            (0, handful(house, 2), 2, vec![(own(2), 0), (facing, prey)])
        }
        Topic::End => (pits - 1, 1, 0, vec![(across, 2)]),
    };
    if matches!(topic, Topic::Evens | Topic::End) {
        others.push((Side::North.cell(Pit::ALL[2]), 3));
    }
    others.push((own(from), stones));
    (Pit::ALL[usize::from(from)], usual, others)
}

impl Example {
    pub fn new(house: HouseRules, topic: Topic) -> Option<Self> {
        let (pit, usual, others) = layout(house, topic);
        let stones = |cell: Cell| match others.iter().find(|(other, _)| *other == cell) {
            Some(&(_, stones)) => stones,
            None if cell.pit().is_some() => usual,
            None => 0,
        };
        let board = Board::filled(house.size, Side::South, stones)?;
        let start = SowingGame::new(Ruleset::Mancala(house), board);
        let (_, sowing) = start.sow(pit)?;
        Some(Self { start, sowing })
    }

    /// The stones once the last has fallen, before any are taken home.
    pub fn heaps(&self) -> Heaps {
        let mut heaps = heaps_after(&Line::new(self.start.clone()));
        for &event in &self.sowing.events {
            if matches!(event, Event::Lift(_) | Event::Drop(_)) {
                heaps.apply(event);
            }
        }
        heaps
    }

    /// At most one for a cell.
    pub fn pointers(&self) -> Vec<(Cell, Pointer)> {
        let Sowing { mover, pit, last, extra_turn, swept, ref events, .. } = self.sowing;
        let mut all = Vec::from_iter(swept.is_none().then_some((mover.cell(pit), Pointer::From)));
        for side in Side::BOTH {
            let taken = swept.map_or(0, |swept| swept[side as usize]);
            all.extend((taken > 0).then_some((side.home(), Pointer::Gets(taken))));
        }
        all.extend(events.iter().filter_map(|&event| match event {
            Event::Capture { from, .. } => Some((from, Pointer::Take)),
            Event::Lift(cell) => Some((cell, Pointer::Lift)),
            _ => None,
        }));
        if swept.is_none() {
            all.push((last, if extra_turn { Pointer::Again } else { Pointer::Last }));
        }
        let mut pointers: Vec<(Cell, Pointer)> = Vec::new();
        for (cell, pointer) in all {
            if pointers.iter().all(|&(other, _)| other != cell) {
                pointers.push((cell, pointer));
            }
        }
        pointers
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sowing::Leftovers;
    use crate::testing::every_house;

    #[test]
    fn under_all_rules_each_example_shows_its_own_rule() {
        for house in every_house() {
            let example = |topic| Example::new(house, topic).unwrap();
            let count = |topic, wanted| {
                example(topic).pointers().iter().filter(|(_, pointer)| *pointer == wanted).count()
            };
            let sown = example(Topic::Sowing).sowing;
            assert_eq!((sown.earned, sown.last.owner()), (1, Side::North), "{house:?}");

            let lap = example(Topic::Lap);
            let left = lap.heaps().count(Side::South.cell(lap.sowing.pit));
            assert_eq!((left, lap.sowing.extra_turn), (house.lifted as usize, true), "{house:?}");

            assert_eq!(count(Topic::ExtraTurn, Pointer::Again), 1, "{house:?}");
            assert_eq!(count(Topic::Relay, Pointer::Lift), usize::from(house.relay), "{house:?}");
            if house.evens || !house.relay {
                assert_eq!(
                    count(Topic::Evens, Pointer::Take),
                    usize::from(house.evens),
                    "{house:?}"
                );
            }
            let captured = [0, 5, 6, 1][house.capture as usize];
            assert_eq!(example(Topic::Capture).sowing.captured, captured, "{house:?}");
            let swept = match house.leftovers {
                Leftovers::Owner => [0, 5],
                Leftovers::Finisher => [5, 0],
                Leftovers::Nobody => [0, 0],
            };
            assert_eq!(example(Topic::End).sowing.swept, Some(swept), "{house:?}");
        }
    }
}
