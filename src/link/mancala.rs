//! Mancala's keys.

use super::query::{Query, Writer, dashed, excerpt};
use super::{Kind, Link, Linked};
use crate::rules::mancala::{
    Cell, MAX_STONES, Mancala, Pit, Rules, STONES_A_PIT, Side, USUAL_STONES,
};
use crate::rules::{Named, named_enum};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

/// The longest name of a player, in characters.
const MAX_NAME: usize = 24;

named_enum! {
    /// How well the computer plays.
    #[derive(Serialize, Deserialize)]
    pub enum Level {
        Beginner = "beginner",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Master = "master",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    /// Two people on one device.
    #[default]
    Friend,
    /// Two people who send each other links.
    Message,
    /// The computer plays North.
    Computer(Level),
}

impl Named for Opponent {
    const ALL: &'static [Self] = &[
        Self::Friend,
        Self::Message,
        Self::Computer(Level::Beginner),
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Master),
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Friend => "friend",
            Self::Message => "link",
            Self::Computer(level) => level.name(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MancalaOptions {
    pub with: Opponent,
    /// Touch-move.
    pub strict: bool,
    /// South's and North's names; empty where none was given.
    pub names: [String; 2],
    /// By message: what tells this game from others between the same people.
    pub game: Option<String>,
    /// By message: the side whose device wrote the link.
    pub from: Option<Side>,
}

/// A name without the characters that could break or reorder the line that it stands in.
pub fn read_name(name: &str) -> Result<String, String> {
    let reorders = |c: char| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown: String = name.chars().filter(|&c| !c.is_control() && !reorders(c)).collect();
    if shown.trim().chars().count() > MAX_NAME {
        return Err(format!("A name can have at most {MAX_NAME} characters."));
    }
    Ok(shown.trim().to_owned())
}

fn too_many() -> String {
    format!("A board holds at most {MAX_STONES} stones in all.")
}

pub fn read_board(text: &str, rules: Rules, first: Side) -> Result<Mancala, String> {
    Mancala::new(rules, read_cells(text)?, first).ok_or_else(too_many)
}

/// A board's 14 counts, with dashes, commas or spaces between them.
pub fn read_cells(text: &str) -> Result<[u8; Cell::COUNT], String> {
    let spaced = |c: char| c == ',' || c.is_whitespace();
    let words: Vec<&str> = if text.trim().contains(spaced) || text.trim().is_empty() {
        text.split(spaced).filter(|word| !matches!(*word, "" | "-")).collect()
    } else {
        text.trim().split('-').collect()
    };
    let mut cells = [0; Cell::COUNT];
    if words.len() != cells.len() {
        return Err(format!("A board needs 14 numbers, and this has {}.", words.len()));
    }
    for (cell, word) in cells.iter_mut().zip(words) {
        if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!("“{}” is not a number of stones.", excerpt(word)));
        }
        *cell = word.parse().map_err(|_| too_many())?;
    }
    let total = cells.iter().try_fold(0_u8, |total, &stones| total.checked_add(stones));
    total.filter(|&total| total <= MAX_STONES).map(|_| cells).ok_or_else(too_many)
}

fn read_start(query: &Query) -> Result<Mancala, String> {
    let rules = query.named("rules")?.unwrap_or(Rules::Printed);
    let first = query.named("first")?.unwrap_or(Side::South);
    let stones = query.number("stones", STONES_A_PIT)?;
    match query.parsed("board", "", |text| Some(read_board(text, rules, first)))? {
        Some(_) if stones.is_some() => Err("Give “board” or “stones”, not both.".to_owned()),
        Some(board) => board.map_err(|why| format!("“board” is wrong. {why}")),
        None => Mancala::opening(rules, stones.unwrap_or(USUAL_STONES), first)
            .ok_or_else(|| "“stones” is out of range.".to_owned()),
    }
}

fn name_of(query: &Query, side: Side) -> Result<String, String> {
    read_name(&query.text(side.name())?.unwrap_or_default())
        .map_err(|why| format!("“{}” is too long. {why}", side.name()))
}

impl Link<Mancala> {
    /// A daily puzzle stops as soon as the win is certain.
    pub fn is_solved_puzzle(&self) -> bool {
        self.daily.is_some() && self.line.end().majority() == Some(Side::South)
    }
}

impl Linked for Mancala {
    const KIND: Kind = Kind::Mancala;
    const MOVE_WIDTH: usize = 1;
    const MOVE_FORM: &'static str = "a pit from 1 to 6";
    type Options = MancalaOptions;

    fn read_setup(query: &Query) -> Result<(Self, MancalaOptions), String> {
        let start = read_start(query)?;
        let token = |text: &str| {
            let plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
            (plain && (1..=24).contains(&text.len())).then(|| text.to_owned())
        };
        let options = MancalaOptions {
            with: query.named("with")?.unwrap_or_default(),
            strict: query.number("strict", 0..=1)? == Some(1),
            names: [name_of(query, Side::South)?, name_of(query, Side::North)?],
            game: query.parsed("game", "1 to 24 letters and digits", token)?,
            from: query.named("from")?,
        };
        Ok((start, options))
    }

    fn read_move(text: &[char]) -> Option<Pit> {
        Pit::from_digit(*text.first()?)
    }

    fn write_start(&self, writer: &mut Writer) {
        writer.key("rules", &self.rules().name());
        match self.opening_stones() {
            Some(stones) => writer.key("stones", &stones),
            None => writer.key("board", &dashed(&self.cells())),
        }
        writer.optional("first", self.turn().map(Side::name));
    }

    fn write_options(options: &MancalaOptions, writer: &mut Writer) {
        writer.optional("with", (options.with != Opponent::Friend).then(|| options.with.name()));
        writer.optional("strict", options.strict.then_some(1));
        for (side, name) in Side::ALL.iter().zip(&options.names) {
            let encoded = utf8_percent_encode(name, NON_ALPHANUMERIC);
            writer.optional(side.name(), (!name.is_empty()).then_some(encoded));
        }
        writer.optional("game", options.game.as_ref());
        writer.optional("from", options.from.map(Side::name));
    }
}
