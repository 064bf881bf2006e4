//! The player's choices, each a note of its own.

use super::store::Store;
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

/// How fast stones are sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, EnumCount)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Switch {
    /// Sounds and haptics.
    Sound,
    Coach,
    /// The unfolded cube in place of the 3D one.
    Flat,
    /// The small unfolded cube beside the 3D one.
    Map,
    /// Shortcuts that are a single letter or digit.
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub speed: Speed,
    pub theme: Theme,
    switches: [bool; Switch::COUNT],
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
        self.set_setting(switch.into_str(), if on { "on" } else { "off" });
    }

    pub fn set_speed(&self, speed: Speed) {
        self.set_setting("speed", speed.into_str());
    }

    pub fn set_theme(&self, theme: Theme) {
        self.set_setting("theme", theme.into_str());
    }

    /// A language's tag, or anything else for the browser's. `boot.js` reads this note too.
    pub fn language(&self) -> String {
        self.setting("language").unwrap_or_default()
    }

    pub fn set_language(&self, tag: Option<&str>) {
        self.set_setting("language", tag.unwrap_or("browser"));
    }

    pub fn settings(&self) -> Settings {
        let is_on = |switch: Switch| match self.setting(switch.into_str()) {
            Some(value) => value == "on",
            None => !matches!(switch, Switch::Coach | Switch::Flat),
        };
        Settings {
            speed: self.setting("speed").and_then(|s| s.parse().ok()).unwrap_or(Speed::Normal),
            theme: self.setting("theme").and_then(|s| s.parse().ok()).unwrap_or(Theme::System),
            switches: std::array::from_fn(|index| is_on(Switch::VARIANTS[index])),
        }
    }
}
