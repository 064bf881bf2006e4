//! Who sits at a game for two, and what they have agreed.

use super::{Expected, LinkError, Query, Writer, dashed, read_counts};
use crate::rules::{Finish, Outcome, Side};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The longest name of a player, in characters.
pub const MAX_NAME: usize = 24;
/// The lengths that a match can have, unless it is open.
pub const BEST_OF: [u8; 2] = [3, 5];
/// The match of two named people whose link names none.
pub const FIRST_SERIES: &str = "1";

/// How well the computer plays.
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
#[strum(serialize_all = "lowercase", ascii_case_insensitive, const_into_str)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Master,
}

impl Level {
    pub fn harder(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    /// Its name as a player in a link, which is the same in every language.
    pub fn player_name(self) -> String {
        let (initial, rest) = self.into_str().split_at(1);
        format!("{}{rest} computer", initial.to_ascii_uppercase())
    }

    pub fn easier(self) -> Option<Self> {
        Self::VARIANTS.get((self as usize).checked_sub(1)?).copied()
    }
}

/// A link's `with`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Opponent {
    /// Everyone plays on this device.
    #[default]
    Friend,
    /// Two people who send each other links.
    Message,
    /// The computer plays North.
    Computer(Level),
}

impl Opponent {
    pub fn all() -> Vec<Self> {
        let computers = Level::VARIANTS.iter().copied().map(Self::Computer);
        [Self::Friend, Self::Message].into_iter().chain(computers).collect()
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Friend => "friend",
            Self::Message => "link",
            Self::Computer(level) => level.into_str(),
        }
    }
}

/// The games of a match that came before this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchScore {
    /// South's and North's.
    pub wins: [u8; 2],
    pub draws: u8,
}

impl MatchScore {
    pub fn is_blank(self) -> bool {
        self == Self::default()
    }

    /// `finish` is South's.
    pub fn of_one_game(finish: Finish) -> Self {
        match finish {
            Finish::Win => Self { wins: [1, 0], draws: 0 },
            Finish::Draw => Self { wins: [0, 0], draws: 1 },
            Finish::Loss => Self { wins: [0, 1], draws: 0 },
        }
    }

    /// Each of its three counts, combined with the same count of another score.
    pub fn combined(self, other: Self, how: fn(u8, u8) -> u8) -> Self {
        let wins = [0, 1].map(|side| how(self.wins[side], other.wins[side]));
        Self { wins, draws: how(self.draws, other.draws) }
    }

    /// The score with one more game counted.
    pub fn after(self, outcome: Outcome) -> Self {
        self.combined(Self::of_one_game(outcome.for_seat(Side::South.seat())), u8::saturating_add)
    }

    /// The same score with this side's wins first.
    pub fn seen_by(self, side: Side) -> Self {
        Self { wins: [side, side.other()].map(|side| self.wins[side as usize]), ..self }
    }

    /// Who has won a match of so many games. Draws do not count towards them.
    pub fn winner(self, best_of: Option<u8>) -> Option<Side> {
        let needed = best_of? / 2 + 1;
        Side::BOTH.into_iter().find(|&side| {
            let [own, other] = self.seen_by(side).wins;
            own >= needed && own > other
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seating {
    pub with: Opponent,
    /// Touch-move.
    pub strict: bool,
    /// South's and North's names; empty where none was given.
    pub names: [String; 2],
    /// By message: what tells this game from others between the same people.
    pub game: Option<String>,
    /// By message: the side whose device wrote the link.
    pub from: Option<Side>,
    /// Two people have chosen to allow hints.
    pub hints: bool,
    /// The device lies between two people, so North's words are turned round.
    pub face_to_face: bool,
    pub score: MatchScore,
    /// What tells their match from others.
    pub series: Option<String>,
    /// None for a match that has no end.
    pub best_of: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("name too long")]
pub struct LongName;

/// A name without the characters that could break or reorder the line that it stands in.
pub fn read_name(name: &str) -> Result<String, LongName> {
    let reorders = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown: String = name.chars().filter(|&c| !c.is_control() && !reorders(c)).collect();
    if shown.trim().chars().count() > MAX_NAME {
        return Err(LongName);
    }
    Ok(shown.trim().to_owned())
}

impl Seating {
    pub fn against(with: Opponent) -> Self {
        Self { with, ..Self::default() }
    }

    pub fn name(&self, side: Side) -> &str {
        &self.names[side as usize]
    }

    /// The one side that this device plays; none when it plays every seat.
    pub fn own_side(&self) -> Option<Side> {
        match self.with {
            Opponent::Friend => None,
            Opponent::Message => self.from,
            Opponent::Computer(_) => Some(Side::South),
        }
    }

    pub fn level(&self) -> Option<Level> {
        self.with.level()
    }

    /// The seating for someone who only looks on, and must not join a game by message.
    pub fn for_onlookers(&self) -> Self {
        let with = if self.with == Opponent::Message { Opponent::Friend } else { self.with };
        Self { names: self.names.clone(), ..Self::against(with) }
    }

    pub fn read(query: &Query) -> Result<Self, LinkError> {
        let name = |side: Side| {
            let key = side.into_str();
            read_name(&query.text(key, MAX_NAME)?.unwrap_or_default())
                .map_err(|_| LinkError::LongName(key))
        };
        let token = |text: &str| {
            let plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
            (plain && (1..=24).contains(&text.len())).then(|| text.to_owned())
        };
        let score = query.parsed("match", Expected::Counts("2-1-0"), read_counts)?;
        let [south, north, draws] = score.unwrap_or_default();
        Ok(Self {
            with: query.one_of("with", &Opponent::all(), Opponent::name)?.unwrap_or_default(),
            strict: query.flag("strict")?,
            names: [name(Side::South)?, name(Side::North)?],
            game: query.parsed("game", Expected::Token, token)?,
            from: query.named("from")?,
            hints: query.flag("hints")?,
            face_to_face: query.flag("face")?,
            score: MatchScore { wins: [south, north], draws },
            series: query.parsed("series", Expected::Token, token)?,
            best_of: query.one_of(
                "bestof",
                &BEST_OF,
                |games| if games == 3 { "3" } else { "5" },
            )?,
        })
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.optional("with", (self.with != Opponent::Friend).then(|| self.with.name()));
        writer.flag("strict", self.strict);
        for (side, name) in Side::BOTH.iter().zip(&self.names) {
            writer.name(side.into_str(), name);
        }
        writer.optional("game", self.game.as_ref());
        writer.optional("from", self.from.map(|side| side.into_str()));
        writer.flag("hints", self.hints);
        writer.flag("face", self.face_to_face);
        let MatchScore { wins: [south, north], draws } = self.score;
        writer.optional("match", (!self.score.is_blank()).then(|| dashed(&[south, north, draws])));
        writer.optional("series", self.series.as_ref());
        writer.optional("bestof", self.best_of);
    }
}
