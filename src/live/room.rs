//! One device in a room: what it has heard, who is there, and what to say when.

use super::identity::{Identity, Key, Seed, Signature};
use super::message::{Message, Reaction, Report, Signed, Speech};
use super::mqtt::Post;
use super::seats::Deed;
use super::secret::{Secret, derive};
use super::statements::{Statement, Statements};
use crate::link::{Link, Linked};
use std::collections::BTreeMap;

// All times are in milliseconds.
/// The least between two statements.
const GAP: f64 = 50.0;
/// The least before our statement is repeated because someone may lack it, and the most.
const ANSWER_GAP: f64 = 500.0;
const HEARTBEAT: f64 = 10_000.0;
/// After this much silence a player counts as away.
const SILENCE: f64 = 25_000.0;
/// The statement of someone who is away is passed on this long after anyone has said it.
const GOSSIP: f64 = 60_000.0;
/// The least between two reactions of one player.
const REACTION_GAP: f64 = 1500.0;
/// The least between two savings of other people's statements.
const SAVING_GAP: f64 = 2000.0;

/// What the connection to the broker brings.
#[derive(Clone, Debug)]
pub enum Signal {
    /// It has subscribed.
    Arrived,
    Left,
    Posted(Post),
    /// The broker has taken the post with this receipt, or refused it.
    Answered {
        receipt: u16,
        is_taken: bool,
    },
}

/// What lasts as long as one connection.
#[derive(Default)]
struct Visit {
    /// When each speaker was last heard, and about which round.
    heard: BTreeMap<Key, (f64, u32)>,
    reacted: BTreeMap<Key, f64>,
    posted_at: Option<f64>,
    /// Our statement as it last left, and when.
    said: Option<(Signature, f64)>,
    is_asked: bool,
    receipts: u16,
    /// Our statement as it was last offered to be retained, with its receipt.
    offered: Option<(Signature, u16)>,
    kept: Option<Signature>,
    /// The broker would not retain it, so it goes only to those who are there.
    refused: Option<Signature>,
}

pub struct Room<G: Linked> {
    pub secret: Secret,
    /// None without the invitation.
    pub identity: Option<Identity>,
    pub statements: Statements<G>,
    game: &'static str,
    /// Whether it only listens, as the list of games does.
    is_quiet: bool,
    /// A room's memory is removed with its saved games, so one who has no game there keeps none.
    is_forgetful: bool,
    /// Each device waits for its own time before it passes a statement on, so that one is first.
    patience: f64,
    /// The round that we speak of.
    round: Option<u32>,
    /// What this tab last had to say. Another tab may have said something else since.
    told: Option<Report>,
    visit: Option<Visit>,
    outgoing: Vec<Post>,
    save_at: Option<f64>,
}

impl<G: Linked> Room<G> {
    /// `memory` is what it last asked to have remembered.
    pub fn new(secret: &str, seed: &Seed, game: &'static str, memory: &str) -> Self {
        let secret = Secret::read(secret);
        let luck = u16::from_le_bytes(derive(seed, &secret.id));
        Self {
            identity: secret.identity(seed),
            secret,
            statements: Statements::recall(memory, game),
            game,
            is_quiet: false,
            is_forgetful: false,
            patience: 1000.0 + f64::from(luck % 3000),
            round: None,
            told: None,
            visit: None,
            outgoing: Vec::new(),
            save_at: None,
        }
    }

    pub fn quiet(self) -> Self {
        Self { is_quiet: true, ..self }
    }

    pub fn forgetful(self) -> Self {
        Self { is_forgetful: true, ..self }
    }

    pub fn key(&self) -> Option<Key> {
        self.identity.as_ref().map(Identity::key)
    }

    pub fn own(&self, round: u32) -> Option<&Statement<G>> {
        self.statements.by(self.key()?, round)
    }

    pub fn own_latest(&self) -> Option<&Statement<G>> {
        self.statements.latest_by(self.key()?)
    }

    /// The round that a speaker is here for, if they are here.
    pub fn presence(&self, key: Key, now: f64) -> Option<u32> {
        let &(then, round) = self.visit.as_ref()?.heard.get(&key)?;
        (now - then < SILENCE).then_some(round)
    }

    /// Whether the broker has said that it retains our statement.
    pub fn is_kept(&self) -> bool {
        let own = self.round.and_then(|round| self.own(round));
        let kept = self.visit.as_ref().and_then(|visit| visit.kept);
        own.is_some_and(|own| Some(own.signed.signature) == kept)
    }

    fn sign(&self, speech: &Speech) -> Option<Signed> {
        let (identity, text) = (self.identity.as_ref()?, serde_json::to_string(speech).ok()?);
        let (key, signature) = (identity.key(), identity.sign(&text));
        Some(Signed { key, proof: self.secret.proof(key)?, text, signature })
    }

    fn seal(&self, topic: String, message: &Message) -> Option<Post> {
        let payload = self.secret.seal(&topic, message).filter(|_| !self.is_quiet)?;
        Some(Post { topic, payload, is_retained: false, receipt: None })
    }

    fn say_in_hall(&self, speech: &Speech) -> Option<Post> {
        self.seal(self.secret.hall(), &Message::Signed(self.sign(speech)?))
    }

    /// What the broker should say when this connection ends.
    pub fn will(&self) -> Option<Post> {
        self.say_in_hall(&Speech::Gone)
    }

    pub fn react(&mut self, reaction: Reaction) {
        let post = self.say_in_hall(&Speech::Reaction(reaction));
        self.outgoing.extend(post.filter(|_| self.visit.is_some()));
    }

    /// Sets what we say, unless another tab has already said more of the game.
    pub fn tell(&mut self, link: &Link<G>, report: Report, now: f64) {
        let report = Report { link: link.to_string(), ..report };
        self.round = Some(report.round);
        let stated = self.own(report.round);
        let is_needless = stated.is_some_and(|stated| {
            stated.report == report || link.relation(&stated.link).is_outdated()
        });
        if is_needless || self.told.as_ref() == Some(&report) {
            return;
        }
        // The time puts it after those that were said before a reload, and not remembered.
        let serial = stated.map_or(0, |stated| stated.serial.saturating_add(1)).max(now as u64);
        if let Some(signed) = self.sign(&Speech::Statement { serial, report: report.clone() }) {
            self.told = Some(report.clone());
            self.statements.put(Statement { signed, serial, report, link: link.clone(), due: now });
            self.save_at = Some(now);
        }
    }

    /// Stops speaking for ourselves.
    pub fn fall_silent(&mut self) {
        self.round = None;
    }

    /// Returns a reaction, if it is one.
    pub fn hear(&mut self, signal: Signal, now: f64) -> Option<(Key, Reaction)> {
        match signal {
            Signal::Arrived => {
                self.visit = Some(Visit { receipts: 1, ..Visit::default() });
                // The receipt tells even an onlooker if the broker refuses this room.
                let hello = self.seal(self.secret.hall(), &Message::Hello);
                self.outgoing =
                    hello.map(|it| Post { receipt: Some(1), ..it }).into_iter().collect();
                self.statements.all_mut().for_each(|it| it.due = now + self.patience);
            }
            Signal::Left => {
                self.visit = None;
                self.outgoing.clear();
            }
            Signal::Answered { receipt, is_taken } => {
                let visit = self.visit.as_mut()?;
                let (signature, _) = visit.offered.filter(|&(_, own)| own == receipt)?;
                if is_taken {
                    visit.kept = Some(signature);
                } else {
                    visit.refused = Some(signature);
                    visit.said = None;
                }
            }
            Signal::Posted(post) => return self.receive(&post, now),
        }
        None
    }

    fn receive(&mut self, post: &Post, now: f64) -> Option<(Key, Reaction)> {
        let message = self.secret.open(&post.topic, &post.payload);
        let is_own_topic = self.key().is_some_and(|key| self.secret.topic(key) == post.topic);
        if is_own_topic && !self.is_own_latest_word(message.as_ref()) {
            // This may have taken our statement's place at the broker.
            let visit = self.visit.as_mut()?;
            visit.kept = None;
            visit.is_asked = true;
        }
        match message? {
            Message::Hello => {
                self.visit.as_mut()?.is_asked = true;
                self.statements.all_mut().for_each(|it| it.due = it.due.min(now + self.patience));
                None
            }
            Message::Signed(signed) => self.receive_signed(signed, post, now),
        }
    }

    fn is_own_latest_word(&self, message: Option<&Message>) -> bool {
        let Some(Message::Signed(signed)) = message else { return false };
        Some(signed.key) == self.key() && self.statements.all().any(|it| it.signed == *signed)
    }

    fn receive_signed(&mut self, signed: Signed, post: &Post, now: f64) -> Option<(Key, Reaction)> {
        let key = signed.key;
        let known = self.statements.all().find(|it| it.signed == signed);
        let is_genuine = || {
            let is_invited = self.secret.proof(key).is_none_or(|proof| proof == signed.proof);
            is_invited && key.has_signed(&signed.text, signed.signature)
        };
        // Most of what comes is a repeat, which needs no second check.
        let statement = match known {
            Some(known) => known.clone(),
            None if !is_genuine() => return None,
            None => match serde_json::from_str(&signed.text).ok()? {
                Speech::Statement { .. } => Statement::read(signed, self.game)?,
                Speech::Gone => return self.see_off(key),
                Speech::Reaction(reaction) => return self.admit_reaction(key, reaction, now),
            },
        };
        if !post.is_retained && post.topic == self.secret.topic(key) {
            let heard = &mut self.visit.as_mut()?.heard;
            heard.retain(|_, (then, _)| now - *then < SILENCE);
            heard.insert(key, (now, statement.round()));
        }
        self.learn(statement, now);
        None
    }

    fn learn(&mut self, new: Statement<G>, now: f64) {
        let later = now + GOSSIP + self.patience;
        let is_same =
            |old: &&mut Statement<G>| (old.key(), old.round()) == (new.key(), new.round());
        let old = self.statements.all_mut().find(is_same);
        match old {
            Some(old) if old.signed == new.signed => old.due = later,
            Some(old) if !new.replaces(old) => old.due = old.due.min(now + self.patience),
            _ => {
                if new.report.lasting {
                    self.save_at.get_or_insert(now + SAVING_GAP);
                }
                self.statements.put(Statement { due: later, ..new });
            }
        }
    }

    fn see_off(&mut self, key: Key) -> Option<(Key, Reaction)> {
        // Our own goodbye is from another tab, or an earlier connection.
        let is_own = Some(key) == self.key();
        let visit = self.visit.as_mut()?;
        visit.is_asked |= is_own;
        visit.heard.remove(&key);
        None
    }

    fn admit_reaction(
        &mut self,
        key: Key,
        reaction: Reaction,
        now: f64,
    ) -> Option<(Key, Reaction)> {
        let is_own = Some(key) == self.key();
        let reacted = &mut self.visit.as_mut()?.reacted;
        reacted.retain(|_, then| now - *then < REACTION_GAP);
        if is_own || reacted.contains_key(&key) {
            return None;
        }
        reacted.insert(key, now);
        Some((key, reaction))
    }

    /// When our own statement is next to be said.
    fn own_time(&self, visit: &Visit) -> Option<f64> {
        let own = self.own(self.round?)?;
        Some(match visit.said {
            Some((said, then)) if said == own.signed.signature => {
                then + if visit.is_asked { ANSWER_GAP } else { HEARTBEAT }
            }
            _ => f64::MIN,
        })
    }

    /// The statement that is next to be passed on: a lasting one, about a round that someone may
    /// be playing or watching, or with a deed that the latest round has not heard of.
    fn next_gossip(&self, visit: &Visit) -> Option<&Statement<G>> {
        let (latest, own) = (self.statements.latest_round(), self.key().zip(self.round));
        let is_known = |deeds: &[Deed]| {
            self.statements.about(latest).any(|it| it.report.deeds.starts_with(deeds))
        };
        let is_wanted = |it: &Statement<G>| {
            it.round() == latest
                || visit.heard.values().any(|&(_, round)| round == it.round())
                || !is_known(&it.report.deeds)
        };
        let others = self.statements.all().filter(|it| Some((it.key(), it.round())) != own);
        let wanted = others.filter(|it| it.report.lasting && is_wanted(it));
        wanted.min_by(|a, b| a.due.total_cmp(&b.due))
    }

    fn next_post(&self) -> Option<f64> {
        let visit = self.visit.as_ref().filter(|_| !self.is_quiet)?;
        let times =
            self.own_time(visit).into_iter().chain(self.next_gossip(visit).map(|it| it.due));
        Some(times.reduce(f64::min)?.max(visit.posted_at.map_or(f64::MIN, |then| then + GAP)))
    }

    /// When it next has something to do of its own accord.
    pub fn next_tick(&self) -> Option<f64> {
        self.next_post().into_iter().chain(self.save_at).reduce(f64::min)
    }

    fn own_post(&mut self, now: f64) -> Option<Post> {
        let own = self.own(self.round?)?;
        let is_latest = self.own_latest().is_some_and(|latest| latest.round() == own.round());
        let (signed, should_last) = (own.signed.clone(), own.report.lasting && is_latest);
        let signature = signed.signature;
        let mut post = self.seal(self.secret.topic(signed.key), &Message::Signed(signed))?;
        let visit = self.visit.as_mut()?;
        if should_last && ![visit.kept, visit.refused].contains(&Some(signature)) {
            visit.receipts = visit.receipts.checked_add(1).unwrap_or(1);
            visit.offered = Some((signature, visit.receipts));
            post.is_retained = true;
            post.receipt = Some(visit.receipts);
        }
        // If another tab has spoken over this one, this one has its say again now and then.
        if visit.said.is_some_and(|(said, _)| said == signature) {
            self.told = None;
        }
        visit.said = Some((signature, now));
        visit.is_asked = false;
        Some(post)
    }

    fn gossip_post(&mut self, now: f64) -> Option<Post> {
        let statement = self.next_gossip(self.visit.as_ref()?)?.clone();
        let post = self.seal(self.secret.hall(), &Message::Signed(statement.signed.clone()));
        self.learn(statement, now);
        post
    }

    /// What to publish now.
    pub fn posts(&mut self, now: f64) -> Vec<Post> {
        if self.next_post().is_some_and(|time| time <= now)
            && let Some(visit) = &self.visit
        {
            let is_own_turn = self.own_time(visit).is_some_and(|time| time <= now);
            let post = if is_own_turn { self.own_post(now) } else { self.gossip_post(now) };
            self.outgoing.extend(post);
            self.visit.iter_mut().for_each(|visit| visit.posted_at = Some(now));
        }
        std::mem::take(&mut self.outgoing)
    }

    /// What the device should remember, if that has changed.
    pub fn memory(&mut self, now: f64) -> Option<String> {
        self.save_at.take_if(|time| *time <= now)?;
        (!self.is_forgetful).then(|| self.statements.memory())
    }
}
