//! The lessons: short steps, each played on the real board or cube.

use crate::link::{Link, Linked};
use crate::rules::cuant::CuAnt;
use crate::rules::mancala::{Mancala, Side};
use crate::rules::{Line, Named};

pub struct Step {
    pub title: &'static str,
    /// The keys of the link that it starts from.
    keys: &'static str,
    pub task: &'static str,
    /// The moves that pass, as a link writes them. With none, any way of winning passes.
    answer: &'static str,
    pub praise: &'static str,
    pub retry: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Trying,
    Passed,
    Failed,
}

pub trait Taught: Linked {
    const STEPS: &'static [Step];

    fn is_won(&self) -> bool;
}

impl Step {
    pub fn start<G: Taught>(&self) -> Result<Link<G>, String> {
        Link::read(&format!("#/{}?{}", G::KIND.name(), self.keys))
    }

    /// How the player is doing, whose own moves start at `first`.
    pub fn progress<G: Taught>(&self, line: &Line<G>, first: usize) -> Progress {
        let played: String = line.moves().iter().skip(first).map(ToString::to_string).collect();
        let (passed, failed) = match self.answer {
            "" => (line.end().is_won(), line.end().is_over()),
            answer => (played == answer, !answer.starts_with(&played)),
        };
        match (passed, failed) {
            (true, _) => Progress::Passed,
            (_, true) => Progress::Failed,
            _ => Progress::Trying,
        }
    }
}

impl Taught for CuAnt {
    fn is_won(&self) -> bool {
        self.sight().is_won()
    }

    const STEPS: &'static [Step] = &[
        Step {
            title: "Yellow, then red",
            keys: "pegs=1-1-0-0&bag=yr",
            task: "Pegs steer the ant. Yellow goes straight on, and red goes to the ant's left. Play yellow, then red.",
            answer: "ysrl",
            praise: "Straight on, then left. Every peg that you place scores a point.",
            retry: "That was red first. Start with the yellow peg.",
        },
        Step {
            title: "Green and blue",
            keys: "pegs=0-0-1-1&bag=gb",
            task: "Green goes right. Blue goes any way that you like. Play green, then send blue to the left.",
            answer: "grbl",
            praise: "Blue can get you out of trouble, so it is often worth saving.",
            retry: "Play green first. Then choose blue, and tap the ghost on the ant's left.",
        },
        Step {
            title: "Over the edge",
            keys: "pegs=0-3-0-0&bag=yyy",
            task: "The ant can walk over any edge of the cube. Play all three yellow pegs.",
            answer: "",
            praise: "The trail can wander over all six faces.",
            retry: "Play all three yellow pegs.",
        },
        Step {
            title: "Why the cube turns",
            keys: "pegs=1-0-2-0&hand=1&bag=ggr",
            task: "After each peg the cube turns, so that the ant heads up and its left is your left. Play three pegs and watch.",
            answer: "",
            praise: "You can drag the cube to look around, and swing it back with “Find the ant”.",
            retry: "Play all three pegs.",
        },
        Step {
            title: "The order matters",
            keys: "pegs=3-0-1-0&bag=rrrg",
            task: "You draw again only when your hand is empty. Find an order that places all four pegs.",
            answer: "",
            praise: "Three lefts in a row would have hit the trail. Plan the whole hand before you play.",
            retry: "Three lefts in a row run into the trail. Put the green between two reds.",
        },
        Step {
            title: "Leave yourself room",
            keys: "pegs=3-4-1-3&hand=1&bag=gryryyyrbbb&moves=grrlysrlysysysrl",
            task: "Three blue pegs are left. One way is a dead end. Look first, then place all three.",
            answer: "",
            praise: "Head for open space, and the whole bag can fit. Now you know CuAnt!",
            retry: "The ant walled itself in: there were only two free slots that way.",
        },
    ];
}

impl Taught for Mancala {
    fn is_won(&self) -> bool {
        self.majority() == Some(Side::South)
    }

    const STEPS: &'static [Step] = &[
        Step {
            title: "Sowing",
            keys: "stones=4",
            task: "Lift a pit of yours, and its stones drop one by one round the board. Play pit 6, next to your home.",
            answer: "6",
            praise: "One stone fell in your home. Whoever ends with more stones at home wins.",
            retry: "That is sowing! Now try pit 6, next to your home.",
        },
        Step {
            title: "The extra turn",
            keys: "stones=4",
            task: "If your last stone falls in your home, you go again. Which pit does that?",
            answer: "3",
            praise: "Four stones, four steps from home. Extra turn!",
            retry: "Count the steps to your home. You need a pit with just that many stones.",
        },
        Step {
            title: "The capture",
            keys: "board=1-2-3-0-4-3-9-2-3-7-1-2-3-8",
            task: "If your last stone falls in an empty pit of yours, you take the stones across from it. Capture seven!",
            answer: "2",
            praise: "Seven stones go home. The stone that caught them stays in its pit.",
            retry: "Your pit 4 is empty. Which pit's last stone falls there?",
        },
        Step {
            title: "All the way round",
            keys: "board=2-1-2-13-1-2-8-2-1-3-2-1-2-8",
            task: "A big pit goes right round the board. Play the pit with 13 stones, and watch what it skips.",
            answer: "4",
            praise: "It skipped the other home, and the pit that it came from. That pit always ends empty.",
            retry: "Play the biggest pit, the one with 13 stones.",
        },
        Step {
            title: "The end",
            keys: "board=0-0-0-0-0-1-24-0-2-0-0-1-0-20",
            task: "When either row is empty, the game ends. Play your last stone.",
            answer: "6",
            praise: "Each player takes what is left in their own row. You win, 25 to 23!",
            retry: "Play your last stone.",
        },
        Step {
            title: "Tip A: watch both rows",
            keys: "board=0-1-2-0-4-0-20-1-0-0-0-1-0-19",
            task: "The other player is about to capture four of your stones. Find the move that stops it.",
            answer: "5",
            praise: "You moved them out of danger. It is the only move that wins.",
            retry: "Their single stone by your home would land across from your pit 5. Get those stones away.",
        },
        Step {
            title: "Tip B: prepare extra turns",
            keys: "board=2-0-1-2-0-2-17-3-0-0-1-0-0-20",
            task: "No pit gives you an extra turn yet. Find the move that sets one up.",
            answer: "3",
            praise: "Pit 4 now holds three stones, three steps from home. It is the only move that wins.",
            retry: "Pit 4 is three steps from home. How can you give it one more stone?",
        },
        Step {
            title: "Tip C: make threats",
            keys: "board=0-3-0-0-1-2-19-2-0-0-2-0-2-17",
            task: "Find the move that threatens to capture three stones on your next turn.",
            answer: "6",
            praise: "Pit 5 now aims at your empty pit 6, and they must watch out. It is the only move that wins.",
            retry: "A capture needs an empty pit. Empty the one that your single stone would land in.",
        },
        Step {
            title: "Tip D: don't run dry",
            keys: "board=0-0-1-1-0-1-20-3-0-0-5-0-0-17",
            task: "If your row empties now, the other player keeps a big pile. Skip the extra turn, and make your stones last.",
            answer: "4",
            praise: "Three single stones give you the most small moves. It is the only move that wins.",
            retry: "Keep all three stones in your row, each in a pit of its own.",
        },
    ];
}

#[cfg(test)]
mod tests;
