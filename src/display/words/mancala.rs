//! Mancala in words.

use super::{capital, counted};
use crate::coach::mancala::tips::Reason;
use crate::engine::mancala::{Choice, Value};
use crate::link::{Level, MancalaOptions, Opponent};
use crate::rules::mancala::{Cell, Mancala, Pit, Rules, Side, Sowing};
use crate::rules::{Line, Named};

/// A rule set's name, and how it differs.
pub fn rules(rules: Rules) -> (&'static str, &'static str) {
    match rules {
        Rules::Printed => {
            ("Wooden board", "A capturing stone stays put, and a lap skips the pit it came from.")
        }
        Rules::Kalah => ("Kalah", "A capturing stone goes home with the stones that it takes."),
        Rules::EmptyCapture => {
            ("Empty capture", "Like Kalah, but the stone goes home even if it takes nothing.")
        }
        Rules::Avalanche => {
            ("Avalanche", "No captures. Land on stones, pick them up and keep sowing.")
        }
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Still learning, and often slips.",
        Level::Easy => "Spots captures, but doesn't plan.",
        Level::Medium => "Thinks a few moves ahead.",
        Level::Hard => "Rarely misses a thing.",
        Level::Master => "Plays its very best, and is perfect near the end.",
    }
}

pub fn opponent(with: Opponent) -> String {
    match with {
        Opponent::Friend => "Two players".to_owned(),
        Opponent::Message => "By message".to_owned(),
        Opponent::Computer(level) => format!("{} computer", capital(level.name())),
    }
}

/// What the two players are called.
#[derive(Clone, Debug, PartialEq)]
pub struct Cast {
    names: [String; 2],
    you: Option<Side>,
}

impl Cast {
    pub fn of(options: &MancalaOptions) -> Self {
        let you = options.own_side();
        let name = |side: Side| match (&options.names[side as usize], options.with) {
            _ if you == Some(side) => "You".to_owned(),
            (_, Opponent::Computer(_)) => "Computer".to_owned(),
            (name, Opponent::Message) if name.is_empty() => "Your friend".to_owned(),
            (name, _) if name.is_empty() => capital(side.name()),
            // Isolated, a right-to-left name cannot pull the numbers beside it out of order.
            (name, _) if name.chars().any(|c| matches!(c, '\u{590}'..='\u{8ff}')) => {
                format!("\u{2068}{name}\u{2069}")
            }
            (name, _) => name.clone(),
        };
        Self { names: [name(Side::South), name(Side::North)], you }
    }

    pub fn name(&self, side: Side) -> &str {
        &self.names[side as usize]
    }

    fn whose(&self, side: Side) -> String {
        if self.you == Some(side) { "Your".to_owned() } else { format!("{}'s", self.name(side)) }
    }

    /// "You win", "North wins".
    fn does(&self, side: Side, verb: &str) -> String {
        format!("{} {verb}{}", self.name(side), if self.you == Some(side) { "" } else { "s" })
    }

    pub fn sowing(&self, side: Side) -> String {
        format!("{} stones are on their way…", self.whose(side))
    }

    pub fn cell(&self, cell: Cell) -> String {
        let place = cell.pit().map_or("home".to_owned(), |pit| format!("pit {pit}"));
        format!("{} {place}", self.whose(cell.owner()))
    }

    /// "Your turn", or the result.
    pub fn state(&self, game: &Mancala) -> String {
        match (game.turn(), game.majority()) {
            (Some(side), _) => format!("{} turn", self.whose(side)),
            (None, Some(side)) => {
                format!(
                    "{} {} to {}",
                    self.does(side, "win"),
                    game.home(side),
                    game.home(side.other())
                )
            }
            (None, None) => format!("A draw, {} each", game.home(Side::South)),
        }
    }

    /// What a line's last move did, and what comes next. The other player's extra turns may have
    /// gone by unseen, so all of their turn is told.
    pub fn outcome(&self, line: &Line<Mancala>) -> String {
        let (after, length) = (line.end(), line.moves().len());
        let Some(sowing) = line.report(length.max(1) - 1) else { return self.state(after) + "." };
        let is_theirs = self.you == Some(sowing.mover.other());
        let told = &line.moves()[if is_theirs { line.last_turn() } else { length - 1 }..];
        let pits: Vec<String> = told.iter().map(Pit::to_string).collect();
        let mut text = format!("{} played pit {}", self.name(sowing.mover), pits.join(", then "));
        text += &match sowing.captured {
            0 => ". ".to_owned(),
            stones => format!(" and captured {stones}! "),
        };
        if sowing.extra_turn {
            return text + "Extra turn!";
        }
        for (&side, stones) in Side::ALL.iter().zip(sowing.swept.unwrap_or_default()) {
            if stones > 0 {
                let rest = if stones == 1 { "stone".to_owned() } else { counted(stones, "stone") };
                text += &format!("{} the last {rest} home. ", self.does(side, "take"));
            }
        }
        text + &self.state(after) + "."
    }

    /// What a move would do.
    pub fn preview(&self, sowing: &Sowing) -> String {
        let falls = self.cell(sowing.last).replacen("Your", "your", 1);
        format!("Ends in {falls}. {}", gain(sowing))
    }

    /// The whole position, for a screen reader.
    pub fn read_out(&self, game: &Mancala) -> String {
        let row = |side: Side| {
            let pits = Pit::ALL.map(|pit| game.stones(side.cell(pit)).to_string()).join(", ");
            format!("{} pits: {pits}. Home: {}.", self.whose(side), game.home(side))
        };
        let near = self.you.unwrap_or(Side::South);
        format!("{} {} {}.", row(near), row(near.other()), self.state(game))
    }

    /// What a value for `mover` means, and whether it is certain.
    pub fn verdict(&self, mover: Side, value: Value) -> String {
        let leader = if value.margin > 0 { mover } else { mover.other() };
        let stones = |count: i32| counted(count as usize, "stone");
        match (value.proven, value.margin.abs()) {
            (true, 0) => "Proved: best play is a draw.".to_owned(),
            (true, by) => {
                format!("Proved: {} by {} with best play.", self.does(leader, "win"), stones(by))
            }
            (false, 0) => "Estimate: about level.".to_owned(),
            (false, by) => {
                format!("Estimate: {} by about {}.", self.does(leader, "lead"), stones(by))
            }
        }
    }

    pub fn hint(&self, mover: Side, choice: Choice, reason: Reason) -> String {
        format!("Try pit {}: {}. {}", choice.pit, why(reason), self.verdict(mover, choice.value))
    }
}

/// What a move earns, in a few words.
pub fn gain(sowing: &Sowing) -> String {
    match sowing {
        Sowing { swept: Some(_), earned, .. } => format!("+{earned}, game ends"),
        Sowing { extra_turn: true, earned, .. } => format!("+{earned}, extra turn"),
        Sowing { captured: 1.., earned, .. } => format!("+{earned}, capture"),
        Sowing { earned, .. } => format!("+{earned}"),
    }
}

pub fn why(reason: Reason) -> String {
    match reason {
        Reason::OnlyMove => "it's the only move".to_owned(),
        Reason::Wins => "it ends the game with a win".to_owned(),
        Reason::ExtraTurn => "it earns an extra turn".to_owned(),
        Reason::Captures(stones) => format!("it captures {stones}"),
        Reason::BlocksCapture(stones) => format!("it blocks a capture of {stones}"),
        Reason::KeepsRow => "it keeps stones back, so you don't empty your row yet".to_owned(),
        Reason::Threatens(stones) => format!("it threatens a capture of {stones}"),
        Reason::SetsUpExtraTurn => "it sets up an extra turn".to_owned(),
        Reason::BlocksExtraTurn => "it blocks an extra turn".to_owned(),
        Reason::LooksAhead => "it comes out best further on".to_owned(),
    }
}

/// "+4" when it is proved, and "≈+4" when it is an estimate.
pub fn signed(value: Value) -> String {
    let sign = ["−", "", "+"][(value.margin.signum() + 1) as usize];
    format!("{}{sign}{}", if value.proven { "" } else { "≈" }, value.margin.abs())
}
