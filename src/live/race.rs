//! A race: many people each play the same game alone, and see each other's scores.

use super::identity::Key;
use super::message::{Report, lasting_name};
use super::party::{Effect, Party, Wish};
use super::room::Room;
use super::statements::Statement;
use crate::link::{Link, read_name};
use crate::session::{Scored, Scoring};
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub const MOST_RACERS: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub struct Racer<G: Scored> {
    pub key: Key,
    /// It may be empty.
    pub name: String,
    /// Tells those without a name apart.
    pub number: usize,
    pub link: Link<G>,
    pub points: u8,
    /// One more than the number of racers who have more points.
    pub place: usize,
    pub is_helped: bool,
    pub is_own: bool,
    pub is_here: bool,
}

impl<G: Scored> Racer<G> {
    /// No one waits for a racer who has left.
    pub fn is_racing(&self) -> bool {
        self.is_here && !self.link.is_over()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextRace {
    /// Only the host may cut short those who are still racing.
    NotYet,
    CanStart,
    Begun,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceView<G: Scored> {
    /// Everyone who has made a move, the best first.
    pub racers: Vec<Racer<G>>,
    /// The names of the others who are here, and have yet to make one.
    pub ready: Vec<String>,
    /// There is no place in it for this device.
    pub is_full: bool,
    pub is_host: bool,
    pub next: NextRace,
}

impl<G: Scored> RaceView<G> {
    pub fn own(&self) -> Option<&Racer<G>> {
        self.racers.iter().find(|racer| racer.is_own)
    }

    pub fn rivals(&self) -> impl Iterator<Item = &Racer<G>> {
        self.racers.iter().filter(|racer| !racer.is_own)
    }
}

pub struct Race<G: Scored> {
    room: Room<G>,
    round: u32,
    game: Link<G>,
    is_helped: bool,
    name: String,
    /// Whether this screen only shows the standings.
    is_wall: bool,
    /// The same table with other luck.
    deal: fn(&Link<G>, u64) -> Link<G>,
    wants_next: bool,
    /// Those of people who have moved.
    names: BTreeMap<Key, String>,
}

fn points<G: Scored>(link: &Link<G>) -> u8 {
    if let Scoring::Points { points, .. } = G::scoring(link) { points } else { 0 }
}

fn stated_name<G: Scored>(statement: &Statement<G>) -> String {
    read_name(&statement.report.name).unwrap_or_default()
}

impl<G: Scored> Race<G> {
    pub fn new(
        room: Room<G>,
        game: Link<G>,
        round: u32,
        deal: fn(&Link<G>, u64) -> Link<G>,
    ) -> Self {
        Self {
            room,
            round,
            game,
            is_helped: false,
            name: String::new(),
            is_wall: false,
            deal,
            wants_next: false,
            names: BTreeMap::new(),
        }
    }

    pub fn on_wall(self) -> Self {
        Self { is_wall: true, room: self.room.forgetful(), ..self }
    }

    fn about_this_game(&self) -> impl Iterator<Item = &Statement<G>> {
        let about_round = self.room.statements.about(self.round);
        about_round.filter(|it| it.link.line.start() == self.game.line.start())
    }

    /// The first who have moved. Every device comes to the same ones, in the same order.
    fn field(&self) -> Vec<&Statement<G>> {
        let mut field: Vec<_> =
            self.about_this_game().filter(|it| it.link.line.length() > 0).collect();
        field.sort_by_key(|it| (it.report.number, it.key()));
        field.truncate(MOST_RACERS);
        field
    }

    fn is_own(&self, statement: &Statement<G>) -> bool {
        !self.is_wall && Some(statement.key()) == self.room.key()
    }

    fn is_here(&self, statement: &Statement<G>, now: f64) -> bool {
        self.is_own(statement) || self.room.presence(statement.key(), now) == Some(self.round)
    }

    fn is_full(&self) -> bool {
        let field = self.field();
        field.len() == MOST_RACERS && !field.iter().any(|it| self.is_own(it))
    }

    fn is_host(&self) -> bool {
        self.room.key().is_some_and(|key| self.room.secret.founders_side(key).is_some())
    }

    fn next_race(&self, now: f64) -> NextRace {
        let is_racing = |it: &&Statement<G>| self.is_here(it, now) && !it.link.is_over();
        if self.room.statements.latest_round() > self.round {
            NextRace::Begun
        } else if self.is_host()
            || self.room.identity.is_some() && !self.field().iter().any(is_racing)
        {
            NextRace::CanStart
        } else {
            NextRace::NotYet
        }
    }

    /// The round to go on to. Whoever has not begun goes where the others are.
    fn next_round(&self, now: f64) -> Option<u32> {
        let own = self.room.own(self.round);
        let has_begun =
            self.game.line.length() > 0 || own.is_some_and(|it| it.link.line.length() > 0);
        match self.next_race(now) {
            NextRace::Begun if self.wants_next || self.is_wall || !has_begun => {
                Some(self.room.statements.latest_round())
            }
            NextRace::CanStart if self.wants_next => self.round.checked_add(1),
            _ => None,
        }
    }

    fn learn_names(&mut self) {
        let mut names = BTreeMap::new();
        for racer in self.field() {
            let known = self.names.get(&racer.key()).map_or("", String::as_str);
            names.insert(racer.key(), lasting_name(known, &stated_name(racer)));
        }
        self.names = names;
    }

    fn speak(&mut self, now: f64) {
        let has_moved = self.game.line.length() > 0;
        let number = match self.room.own(self.round).map(|own| own.report.number) {
            Some(number @ 1..) => number,
            _ if self.is_full() => return self.room.fall_silent(),
            _ if has_moved => self.field().len() + 1,
            _ => 0,
        };
        // A wall in the browser of a racer leaves the speaking to them.
        if self.is_wall && self.room.own(self.round).is_some_and(|own| !own.report.wall) {
            return self.room.fall_silent();
        }
        let report = Report {
            round: self.round,
            // Those who come later must find the round, even before anyone has moved in it.
            lasting: has_moved || self.round > 0,
            name: self.name.clone(),
            helped: self.is_helped,
            number,
            wall: self.is_wall,
            ..Report::default()
        };
        self.room.tell(&self.game, report, now);
    }
}

impl<G: Scored> Party<G> for Race<G> {
    type View = RaceView<G>;

    fn room(&self) -> &Room<G> {
        &self.room
    }

    fn room_mut(&mut self) -> &mut Room<G> {
        &mut self.room
    }

    fn set_game(&mut self, game: Link<G>, is_helped: bool) {
        self.game = game;
        self.is_helped = is_helped;
    }

    fn wish(&mut self, wish: Wish) {
        match wish {
            Wish::Next => self.wants_next = true,
            Wish::Name(name) => self.name = name,
            Wish::Seat(_) | Wish::Answer { .. } | Wish::CatchUp => {}
        }
    }

    fn think(&mut self, now: f64) -> Vec<Effect<G>> {
        let next_round = self.next_round(now);
        self.wants_next = false;
        if let Some(round) = next_round {
            return vec![Effect::Open(
                (self.deal)(&self.game, self.room.secret.luck(round)),
                round,
            )];
        }
        self.speak(now);
        self.learn_names();
        let own = self.room.own(self.round).filter(|_| !self.is_wall);
        let later = own.filter(|own| own.link.relation(&self.game).is_news());
        later.map(|own| Effect::Take(own.link.clone())).into_iter().collect()
    }

    fn view(&self, now: f64) -> RaceView<G> {
        let field = self.field();
        let scores: Vec<u8> = field.iter().map(|it| points(&it.link)).collect();
        let racer = |(index, statement): (usize, &&Statement<G>)| Racer {
            key: statement.key(),
            name: self.names.get(&statement.key()).cloned().unwrap_or_default(),
            number: index + 1,
            link: statement.link.clone(),
            points: scores[index],
            place: 1 + scores.iter().filter(|&&other| other > scores[index]).count(),
            is_helped: statement.report.helped,
            is_own: self.is_own(statement),
            is_here: self.is_here(statement, now),
        };
        let mut racers: Vec<Racer<G>> = field.iter().enumerate().map(racer).collect();
        racers.sort_by_key(|racer| (Reverse(racer.points), !racer.is_own));
        let is_ready = |it: &&Statement<G>| {
            let is_waiting = it.link.line.length() == 0 && !it.report.wall;
            is_waiting && self.is_here(it, now) && !self.is_own(it)
        };
        let mut ready: Vec<String> =
            self.about_this_game().filter(is_ready).map(stated_name).collect();
        ready.sort();
        RaceView {
            racers,
            ready,
            is_full: self.is_full(),
            is_host: self.is_host(),
            next: self.next_race(now),
        }
    }

    fn name_of(&self, key: Key) -> Option<String> {
        let stated = || self.room.statements.by(key, self.round).map(stated_name);
        self.names.get(&key).cloned().or_else(stated)
    }
}
