//! Which rules a game is played by.

use super::{MAX_STONES, Size, USUAL_STONES};
use std::ops::RangeInclusive;
use strum::{EnumString, IntoStaticStr, VariantArray};

const STONES_A_PIT: RangeInclusive<u8> = 3..=10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ruleset {
    Mancala(HouseRules),
    /// The tournament rules called abapa.
    Oware,
}

/// The choices in which one family's Mancala differs from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HouseRules {
    pub size: Size,
    pub direction: Direction,
    pub lifted: Lifted,
    /// Whether a last stone that falls among others lifts them all, and sows on.
    pub relay: bool,
    pub capture: Capture,
    /// Whether a last stone that makes an even number in the other row takes that pit.
    pub evens: bool,
    pub leftovers: Leftovers,
}

/// It changes only the picture: cells and pits are numbered in the order of sowing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Direction {
    #[default]
    Anticlockwise,
    Clockwise,
}

/// What the pit that was lifted gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Lifted {
    /// Nothing, even on a lap.
    Skipped,
    /// A stone on each lap.
    Sown,
    /// That, and the first stone of a handful of two or more.
    First,
}

/// What a last stone takes when it falls in an empty pit of the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Capture {
    None,
    /// The stones across from it.
    Facing,
    /// Those and itself, if there are any.
    Both,
    /// Those and itself, even if there are none.
    Always,
}

/// Who gets the stones that are in the pits when a row is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Leftovers {
    Owner,
    /// The player whose row is empty.
    Finisher,
    Nobody,
}

/// The house rules that have names of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Preset {
    /// From the leaflet of the Maple Landmark board.
    Printed,
    Kalah,
    EmptyCapture,
    Avalanche,
    Mangala,
}

impl Preset {
    pub const fn rules(self) -> HouseRules {
        let kalah = HouseRules {
            size: Size::USUAL,
            direction: Direction::Anticlockwise,
            lifted: Lifted::Sown,
            relay: false,
            capture: Capture::Both,
            evens: false,
            leftovers: Leftovers::Owner,
        };
        match self {
            Self::Printed => {
                HouseRules { lifted: Lifted::Skipped, capture: Capture::Facing, ..kalah }
            }
            Self::Kalah => kalah,
            Self::EmptyCapture => HouseRules { capture: Capture::Always, ..kalah },
            Self::Avalanche => HouseRules { relay: true, capture: Capture::None, ..kalah },
            Self::Mangala => HouseRules {
                lifted: Lifted::First,
                evens: true,
                leftovers: Leftovers::Finisher,
                ..kalah
            },
        }
    }

    pub const fn ruleset(self) -> Ruleset {
        Ruleset::Mancala(self.rules())
    }
}

impl HouseRules {
    /// The named set that these are, in either direction.
    pub fn preset(self) -> Option<Preset> {
        let rules = Self { direction: Direction::default(), ..self };
        Preset::VARIANTS.iter().copied().find(|preset| preset.rules() == rules)
    }
}

impl Ruleset {
    /// Nothing, in a game with one way to play.
    pub fn house(self) -> Option<HouseRules> {
        match self {
            Self::Mancala(house) => Some(house),
            Self::Oware => None,
        }
    }

    /// The same for any two that differ only in the picture.
    pub fn undirected(self) -> Self {
        let direction = Direction::default();
        self.house().map_or(self, |house| Self::Mancala(HouseRules { direction, ..house }))
    }

    /// Whether its players sow seeds on dark wood, and not glass stones on maple.
    pub fn has_seeds(self) -> bool {
        self == Self::Oware
    }

    pub fn size(self) -> Size {
        self.house().map_or(Size::USUAL, |house| house.size)
    }

    pub fn direction(self) -> Direction {
        self.house().map(|house| house.direction).unwrap_or_default()
    }

    /// How many each pit may hold at the start.
    pub fn stones_a_pit(self) -> RangeInclusive<u8> {
        let room = MAX_STONES / (2 * self.size().pits_a_side());
        match self {
            Self::Mancala(_) => *STONES_A_PIT.start()..=room.min(*STONES_A_PIT.end()),
            Self::Oware => USUAL_STONES..=USUAL_STONES,
        }
    }

    /// Such a game has extra turns, and can be evened up by the pie rule or a head start.
    pub fn sows_into_homes(self) -> bool {
        self.house().is_some()
    }

    /// With a relay there are far too many ways through a turn to look at them all.
    pub fn has_relay(self) -> bool {
        self.house().is_some_and(|house| house.relay)
    }

    pub fn leftovers(self) -> Leftovers {
        self.house().map_or(Leftovers::Owner, |house| house.leftovers)
    }
}
