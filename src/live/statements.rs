//! The latest statement of each speaker about each round.

use super::identity::Key;
use super::message::{Report, Signed, Speech};
use crate::link::{Link, Linked};

/// Four full races, or a long match.
const MOST: usize = 160;

#[derive(Clone)]
pub struct Statement<G: Linked> {
    pub signed: Signed,
    pub serial: u64,
    pub report: Report,
    pub link: Link<G>,
    /// When to pass it on, unless someone has said it by then.
    pub due: f64,
}

impl<G: Linked> Statement<G> {
    /// None unless it holds a legal game of this name. The signature is not checked.
    pub fn read(signed: Signed, game: &str) -> Option<Self> {
        let Ok(Speech::Statement { serial, report }) = serde_json::from_str(&signed.text) else {
            return None;
        };
        let link = Link::read_as(game, &report.link)?;
        Some(Self { signed, serial, report, link, due: 0.0 })
    }

    pub fn key(&self) -> Key {
        self.signed.key
    }

    pub fn round(&self) -> u32 {
        self.report.round
    }

    /// Whether it takes the place of another by the same speaker. A longer game comes before a
    /// serial, since a device that has lost its game speaks before it has heard its old statement.
    pub fn replaces(&self, other: &Self) -> bool {
        // Two tabs of one player can give the same serial to different statements.
        let rank = |it: &Self| (it.serial, it.signed.signature);
        let relation = self.link.relation(&other.link);
        relation.is_news() || (!relation.is_outdated() && rank(self) > rank(other))
    }
}

/// In the order in which they came.
pub struct Statements<G: Linked>(Vec<Statement<G>>);

impl<G: Linked> Statements<G> {
    /// From what [`Self::memory`] gave.
    pub fn recall(memory: &str, game: &str) -> Self {
        let signed: Vec<Signed> = serde_json::from_str(memory).unwrap_or_default();
        Self(signed.into_iter().filter_map(|signed| Statement::read(signed, game)).collect())
    }

    /// What a device keeps of a room, so that the broker may forget everything.
    pub fn memory(&self) -> String {
        let lasting = self.all().filter(|it| it.report.lasting);
        serde_json::to_string(&lasting.map(|it| &it.signed).collect::<Vec<_>>()).unwrap_or_default()
    }

    pub fn all(&self) -> impl Iterator<Item = &Statement<G>> {
        self.0.iter()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Statement<G>> {
        self.0.iter_mut()
    }

    pub fn about(&self, round: u32) -> impl Iterator<Item = &Statement<G>> {
        self.all().filter(move |it| it.round() == round)
    }

    pub fn by(&self, key: Key, round: u32) -> Option<&Statement<G>> {
        self.about(round).find(|it| it.key() == key)
    }

    pub fn latest_by(&self, key: Key) -> Option<&Statement<G>> {
        self.all().filter(|it| it.key() == key).max_by_key(|it| it.round())
    }

    pub fn latest_round(&self) -> u32 {
        self.all().map(Statement::round).max().unwrap_or(0)
    }

    /// Takes the place of its speaker's earlier one. When there are too many, those of people who
    /// only looked go first, and then those of the earliest round.
    pub fn put(&mut self, new: Statement<G>) {
        self.0.retain(|old| (old.key(), old.round()) != (new.key(), new.round()));
        if self.0.len() >= MOST {
            let worth = |&index: &usize| (self.0[index].report.lasting, self.0[index].round());
            let least = (0..self.0.len()).min_by_key(worth).unwrap_or(0);
            self.0.remove(least);
        }
        self.0.push(new);
    }
}
