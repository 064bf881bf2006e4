//! The player's choices, each a note of its own.

use super::store::Store;
use crate::rules::{Named, named_enum};

named_enum! {
    /// How fast stones are sown.
    pub enum Speed {
        Slow = "slow",
        Normal = "normal",
        Fast = "fast",
        Instant = "instant",
    }
}

impl Speed {
    /// Milliseconds from one stone to the next.
    pub fn beat(self) -> u32 {
        match self {
            Self::Slow => 460,
            Self::Normal => 230,
            Self::Fast => 110,
            Self::Instant => 0,
        }
    }
}

named_enum! {
    pub enum Theme {
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

named_enum! {
    pub enum Switch {
        /// Sounds and haptics.
        Sound = "sound",
        Coach = "coach",
        /// The unfolded cube in place of the 3D one.
        Flat = "flat",
        /// The small unfolded cube beside the 3D one.
        Map = "map",
        /// Shortcuts that are a single letter or digit.
        Keys = "keys",
        /// The home page offers the lessons.
        Welcome = "welcome",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub speed: Speed,
    pub theme: Theme,
    switches: [bool; Switch::ALL.len()],
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }
}

impl Store {
    pub fn setting(&self, name: &str) -> Option<String> {
        self.note(&format!("setting:{name}"))
    }

    pub fn set_setting(&self, name: &str, value: &str) {
        self.set_note(&format!("setting:{name}"), value);
    }

    pub fn set_switch(&self, switch: Switch, on: bool) {
        self.set_setting(switch.name(), if on { "on" } else { "off" });
    }

    pub fn settings(&self) -> Settings {
        let is_on = |switch: Switch| match self.setting(switch.name()) {
            Some(value) => value == "on",
            None => !matches!(switch, Switch::Coach | Switch::Flat),
        };
        Settings {
            speed: self.setting("speed").and_then(|s| Speed::named(&s)).unwrap_or(Speed::Normal),
            theme: self.setting("theme").and_then(|s| Theme::named(&s)).unwrap_or(Theme::System),
            switches: std::array::from_fn(|index| is_on(Switch::ALL[index])),
        }
    }
}
