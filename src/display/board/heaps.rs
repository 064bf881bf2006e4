//! Single stones that keep their identity from move to move.

use crate::rules::Line;
use crate::rules::mancala::{Cell, Event, Mancala, Side, Sowing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps {
    /// The numbers of each cell's stones, the lowest in the heap first.
    pub cells: [Vec<u8>; Cell::COUNT],
    /// The stones being sown.
    pub hand: Vec<u8>,
    /// The cell that the hand is over.
    pub over: Cell,
}

impl Heaps {
    pub fn of(counts: [u8; Cell::COUNT]) -> Self {
        let mut numbers = 0..;
        let cells = counts.map(|count| numbers.by_ref().take(count.into()).collect());
        Self { cells, hand: Vec::new(), over: Cell::ALL[0] }
    }

    /// The stones after a line's first `count` moves.
    pub fn after(line: &Line<Mancala>, count: usize) -> Self {
        let mut heaps = Self::of(line.start().cells());
        for sowing in (0..count).filter_map(|index| line.report(index)) {
            sowing.events.iter().for_each(|&event| heaps.apply(event, sowing.mover));
        }
        heaps
    }

    pub fn count(&self, cell: Cell) -> usize {
        self.cells[cell.index()].len()
    }

    pub fn apply(&mut self, event: Event, mover: Side) {
        let mut bring_home = |cell: Cell, side: Side| {
            let stones = std::mem::take(&mut self.cells[cell.index()]);
            self.cells[side.home().index()].extend(stones);
        };
        match event {
            Event::Capture(cell) => bring_home(cell, mover),
            Event::Sweep(cell) => bring_home(cell, cell.owner()),
            Event::Lift(cell) => {
                self.hand = std::mem::take(&mut self.cells[cell.index()]);
                self.over = cell;
            }
            Event::Drop(cell) => {
                self.cells[cell.index()].extend(self.hand.pop());
                self.over = cell;
            }
        }
    }
}

/// One step of a move's animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub mover: Side,
    /// What the stones do; nothing while a caption is read.
    pub event: Option<Event>,
    /// A few words to show from now on, and the cell that they are about.
    pub caption: Option<(Cell, String)>,
    /// How long it lasts, in the time of one stone.
    pub length: f32,
}

pub fn beats(sowing: &Sowing) -> Vec<Beat> {
    let mover = sowing.mover;
    let say = |cell, words: String| Beat {
        mover,
        event: None,
        caption: Some((cell, words)),
        length: 2.5,
    };
    let mut beats: Vec<Beat> = Vec::new();
    for &event in &sowing.events {
        let before = beats.last().and_then(|beat| beat.event);
        match (before, event) {
            (Some(Event::Drop(_)), Event::Capture(cell)) => {
                beats.push(say(cell, format!("Capture {}!", sowing.captured)));
            }
            (Some(Event::Drop(_) | Event::Capture(_)), Event::Sweep(cell)) => {
                beats.push(say(cell, "Last stones go home".to_owned()));
            }
            _ => {}
        }
        let length = if matches!(event, Event::Capture(_)) { 1.5 } else { 1.0 };
        beats.push(Beat { mover, event: Some(event), caption: None, length });
    }
    if sowing.extra_turn {
        beats.push(say(mover.home(), "Extra turn!".to_owned()));
    }
    beats
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seeded;
    use crate::rules::Game;
    use crate::testing::{any_mancala, playout, position};

    #[test]
    fn every_animation_ends_on_the_true_position() {
        let mut random = Seeded(6);
        for _ in 0..200 {
            let line = playout(any_mancala(&mut random), &mut random);
            let mut heaps = Heaps::after(&line, 0);
            for (index, game) in line.positions()[1..].iter().enumerate() {
                for beat in beats(&line.report(index).unwrap()) {
                    beat.event.into_iter().for_each(|event| heaps.apply(event, beat.mover));
                }
                assert_eq!(Cell::ALL.map(|cell| heaps.count(cell) as u8), game.cells());
            }
            assert_eq!(heaps, Heaps::after(&line, line.moves().len()));
            let mut stones = heaps.cells.concat();
            stones.sort_unstable();
            assert!(stones.into_iter().eq(0..line.end().total()));
        }
    }

    #[test]
    fn a_capture_and_the_sweep_each_get_a_caption() {
        let game: Mancala = position("#/mancala?board=1-0-0-0-4-4-10-0-0-0-0-6-0-23");
        let beats = beats(&game.play(game.legal()[0]).unwrap().1);
        let captions: Vec<String> =
            beats.into_iter().filter_map(|beat| Some(beat.caption?.1)).collect();
        assert_eq!(captions, ["Capture 6!", "Last stones go home"]);
    }
}
