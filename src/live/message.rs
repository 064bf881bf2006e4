//! What is said in a room. It travels as JSON, so that a later release can add fields.

use super::identity::{Key, Signature};
use super::seats::Deed;
use crate::rules::Side;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// All that a player has to say about one of the room's games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// Which of the room's games it is, from 0.
    pub round: u32,
    /// The whole game.
    pub link: String,
    /// Whether it still matters when the speaker has left. Someone who only looks leaves nothing.
    pub lasting: bool,

    /// For two players: how the seats came to be held.
    pub deeds: Vec<Deed>,
    pub rematch: bool,
    /// The seat that an onlooker would like.
    pub asks: Option<Side>,

    /// In a race, whose links have no names.
    pub name: String,
    pub helped: bool,
    /// One more than the racers that the speaker knew of at their first peg.
    pub number: usize,
    /// It only shows the standings.
    pub wall: bool,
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
pub enum Speech {
    /// Of a speaker's statements about one round, the one with the highest serial holds.
    Statement {
        serial: u64,
        report: Report,
    },
    /// The broker says this for a player when their connection ends.
    Gone,
    Reaction(Reaction),
}

/// Anyone can pass it on, and no one can change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signed {
    pub key: Key,
    /// That the speaker has the invitation.
    pub proof: String,
    /// A [`Speech`].
    pub text: String,
    pub signature: Signature,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// Someone has come in. Those who are there answer with their statements.
    Hello,
    Signed(Signed),
}

/// The name of a player who has moved. It may be given, or typed to its end, but not replaced, or
/// names would be a way to chat.
pub fn lasting_name(known: &str, said: &str) -> String {
    if said.starts_with(known) { said } else { known }.to_owned()
}
