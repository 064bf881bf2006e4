//! The Culica's 54 slots, and how an ant walks between them.
//!
//! Space is measured in half slots from the cube's centre: x to the right, y up and z out of
//! the front face. A slot's centre is ±3 along its face's normal and -2, 0 or 2 across it.

use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Turn {
    Left,
    Straight,
    Right,
}

pub type Point = [i8; 3];

const FACE_NAMES: [char; 6] = ['U', 'L', 'F', 'R', 'B', 'D'];
/// Each face's outward normal, then up and right as the net shows it.
const FACES: [[Point; 3]; 6] = [
    [[0, 1, 0], [0, 0, -1], [1, 0, 0]],
    [[-1, 0, 0], [0, 1, 0], [0, 0, 1]],
    [[0, 0, 1], [0, 1, 0], [1, 0, 0]],
    [[1, 0, 0], [0, 1, 0], [0, 0, -1]],
    [[0, 0, -1], [0, 1, 0], [-1, 0, 0]],
    [[0, -1, 0], [0, 0, 1], [1, 0, 0]],
];

/// `a` plus `times` of `b`.
const fn add(a: Point, times: i8, b: Point) -> Point {
    [a[0] + times * b[0], a[1] + times * b[1], a[2] + times * b[2]]
}

const fn dot(a: Point, b: Point) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Slot(u8);

impl Slot {
    pub const COUNT: usize = 54;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The slot with a facelet name such as `F5`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|slot| slot.to_string().eq_ignore_ascii_case(name))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn normal(self) -> Point {
        FACES[self.index() / 9][0]
    }

    pub const fn centre(self) -> Point {
        let [normal, up, right] = FACES[self.index() / 9];
        let (row, column) = ((self.0 % 9 / 3) as i8, (self.0 % 3) as i8);
        add(add(add([0; 3], 3, normal), 2 - 2 * row, up), 2 * column - 2, right)
    }

    pub const fn neighbours(self) -> [Self; 4] {
        let first = self.index() * 4;
        [
            AHEAD[first].slot(),
            AHEAD[first + 1].slot(),
            AHEAD[first + 2].slot(),
            AHEAD[first + 3].slot(),
        ]
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", FACE_NAMES[self.index() / 9], self.0 % 9 + 1)
    }
}

/// A set of slots: one bit for each [`Slot::index`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slots(pub u64);

impl Slots {
    pub const fn contains(self, slot: Slot) -> bool {
        self.0 >> slot.0 & 1 == 1
    }

    pub const fn with(self, slot: Slot) -> Self {
        Self(self.0 | 1 << slot.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Slot> {
        Slot::all().filter(move |&slot| self.contains(slot))
    }
}

/// The slot that the ant stands on and the way that it faces: a (previous, latest) pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ant(u8);

/// Where each ant is after one step straight on.
const AHEAD: [Ant; Ant::COUNT] = {
    let mut table = [Ant(0); Ant::COUNT];
    let mut index = 0;
    while index < Ant::COUNT {
        let ant = Ant(index as u8);
        let (centre, normal, heading) = (ant.slot().centre(), ant.slot().normal(), ant.heading());
        table[index] = if dot(centre, heading) < 2 {
            Ant::find(add(centre, 2, heading), heading)
        } else {
            Ant::find(add(add(centre, 1, heading), -1, normal), add([0; 3], -1, normal))
        };
        index += 1;
    }
    table
};

impl Ant {
    pub const COUNT: usize = 216;
    /// On F5, having come from F8.
    pub const USUAL_START: Self = Self::find([0, 0, 3], [0, 1, 0]);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The ant that has just walked between two slots, if they are neighbours.
    pub fn between(previous: Slot, latest: Slot) -> Option<Self> {
        (0..4).map(|way| Self(latest.0 * 4 + way)).find(|ant| ant.previous() == previous)
    }

    const fn find(centre: Point, heading: Point) -> Self {
        let mut ant = Self(0);
        loop {
            let away = add(ant.slot().centre(), -1, centre);
            if dot(away, away) == 0 && dot(ant.heading(), heading) == 1 {
                return ant;
            }
            ant.0 += 1;
        }
    }

    /// The inverse of [`Self::index`], for tables. It wraps round past [`Self::COUNT`].
    pub const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u8)
    }

    /// Four times the slot's index, plus the quarter turns clockwise from the face's up.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn slot(self) -> Slot {
        Slot(self.0 / 4)
    }

    /// The unit vector along which the ant faces.
    pub const fn heading(self) -> Point {
        let way = self.index() % 4;
        let sign = if way < 2 { 1 } else { -1 };
        add([0; 3], sign, FACES[self.slot().index() / 9][1 + way % 2])
    }

    /// The ant on the same slot, facing as it would if it had not taken this turn.
    pub const fn unturned(self, turn: Turn) -> Self {
        Self(self.0 & !3 | (self.0 + 5 - turn as u8) & 3)
    }

    pub const fn previous(self) -> Slot {
        self.reversed().slot()
    }

    /// The ant after it turns round and walks back a step.
    pub const fn reversed(self) -> Self {
        self.step(2)
    }

    /// The ant after it turns this way and takes a step.
    pub const fn after(self, turn: Turn) -> Self {
        self.step(turn as u8 + 3)
    }

    const fn step(self, quarter_turns: u8) -> Self {
        AHEAD[(self.0 & !3 | (self.0 + quarter_turns) & 3) as usize]
    }
}
