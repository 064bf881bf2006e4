//! What is said in a room. It travels as JSON, so that a later release can add fields.

use super::SEATS;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A player's game as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// The whole game.
    pub link: String,
    /// The game before it, until the friend has come to this rematch. They may lack its ending.
    pub previous: String,
    /// In a race, whose links have no names.
    pub name: String,
    pub helped: bool,
    pub rematch: bool,
    /// In a race: the player has seen everyone finish.
    pub done: bool,
}

/// The name of a player who has moved. It may be typed to its end but not replaced, or names would
/// be a way to chat.
pub fn lasting_name(known: &str, said: &str) -> String {
    if said.starts_with(known) { said } else { known }.to_owned()
}

/// What a seat's topic carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    /// The sender's claim at their own seat, and at others the claims that they vouch for.
    pub claims: [Option<String>; SEATS],
    pub report: Report,
}

/// All that players can say to each other. There is no free chat, since children play this.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Reaction {
    Hello,
    GoodMove,
    Wow,
    Oops,
    Thanks,
    GoodGame,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    Seat(Box<Statement>),
    /// Someone has come in. Those who are there answer with their statements.
    Hello,
    /// The broker says this for a player, by their claim, when their connection ends.
    Gone(String),
    Reaction(String, Reaction),
}
