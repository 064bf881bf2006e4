//! People at a game for two, wired to their machines as the page wires them.

use super::network::{Device, Network, Weather};
use crate::games::sowing::setup::rematch_in_room;
use crate::link::Link;
use crate::live::duel::DuelView;
use crate::live::mqtt::Post;
use crate::live::{Duel, Effect, Event, Onlooker, Party, Room, Secret, Signal, Wish};
use crate::rules::Side;
use crate::rules::sowing::{Move, Pit, SowingGame};
use crate::session::{Command, Player, Session};

pub type Game = Link<SowingGame>;

const START: &str = "#/mancala?pits=3&stones=3&with=link&game=g";
pub const HOST: usize = 0;

enum Part {
    Playing(Box<(Duel<SowingGame>, Session<SowingGame>)>),
    Watching(Box<Onlooker<SowingGame>>),
}

pub struct Person {
    seed: u8,
    secret: String,
    pub memory: String,
    pub round: u32,
    part: Part,
    events: Vec<Event<SowingGame>>,
    has_new_page: bool,
    pub reactions: usize,
}

/// The secret of a room that the device with seed 0 has opened as South.
pub fn secret() -> String {
    Secret::found(&[0; 32], Side::South, [7; 10])
}

pub fn start(side: Side) -> Game {
    Link::read(&format!("{START}&from={}", side.into_str())).unwrap()
}

pub fn hosted(seed: u64, weather: Weather) -> Network<Person> {
    let mut network = Network::new(seed, weather);
    network.join(Person::at(0, Side::South));
    network
}

impl Person {
    pub fn watching(seed: u8, secret: &str) -> Self {
        let room = Room::new(secret, &[seed; 32], "mancala", "");
        Self {
            seed,
            secret: secret.to_owned(),
            memory: String::new(),
            round: 0,
            part: Part::Watching(Onlooker::new(room, start(Side::South)).into()),
            events: Vec::new(),
            has_new_page: false,
            reactions: 0,
        }
    }

    /// Someone who opens a link that offers them this side.
    pub fn at(seed: u8, side: Side) -> Self {
        let mut person = Self::watching(seed, &secret());
        person.sit(start(side), 0);
        person.has_new_page = false;
        person
    }

    fn recall(&mut self) -> Room<SowingGame> {
        self.has_new_page = true;
        Room::new(&self.secret, &[self.seed; 32], "mancala", &self.memory)
    }

    pub fn sit(&mut self, game: Game, round: u32) {
        let duel = Duel::new(self.recall(), game.clone(), round, rematch_in_room).unwrap();
        self.round = round;
        self.part = Part::Playing((duel, Session::new(game)).into());
    }

    pub fn reload(&mut self) {
        if self.is_playing() {
            self.sit(self.game(), self.round);
        }
    }

    pub fn room(&self) -> &Room<SowingGame> {
        match &self.part {
            Part::Playing(playing) => playing.0.room(),
            Part::Watching(onlooker) => onlooker.room(),
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.part, Part::Playing(_))
    }

    pub fn game(&self) -> Game {
        match &self.part {
            Part::Playing(playing) => playing.1.whole(),
            Part::Watching(onlooker) => onlooker.view(0.0).game,
        }
    }

    pub fn moves(&self) -> String {
        self.game().history().moves
    }

    pub fn view(&self, now: f64) -> Option<DuelView> {
        let Part::Playing(playing) = &self.part else { return None };
        Some(playing.0.view(now))
    }

    /// It may be refused, as when it is not this player's turn.
    pub fn command(&mut self, command: Command<SowingGame>) {
        if let Part::Playing(playing) = &mut self.part
            && playing.1.apply(command).is_ok()
        {
            self.events.push(Event::Game(playing.1.whole(), false));
        }
    }

    pub fn sow(&mut self, pit: usize) {
        self.command(Command::Play { by: Player::Here, choice: Move::Sow(Pit::ALL[pit - 1]) });
    }

    pub fn resign(&mut self) {
        self.command(Command::Resign(self.game().seating.from.unwrap_or(Side::South)));
    }

    pub fn does(&mut self, event: Event<SowingGame>) {
        self.events.push(event);
    }

    pub fn wish(&mut self, wish: Wish) {
        self.does(Event::Wish(wish));
    }

    pub fn answer(&mut self, allows: bool, now: f64) {
        if let Some(request) = self.view(now).and_then(|view| view.request) {
            self.wish(Wish::Answer { asker: request.asker, allows });
        }
    }
}

impl Device for Person {
    fn hear(&mut self, signal: Option<Signal>, now: f64) -> Vec<Post> {
        let mut posts = Vec::new();
        self.events.push(signal.map_or(Event::Tick, Event::Signal));
        while !self.events.is_empty() {
            let event = self.events.remove(0);
            let effects = match &mut self.part {
                Part::Playing(playing) => playing.0.hear(event, now),
                Part::Watching(onlooker) => onlooker.hear(event, now),
            };
            for effect in effects {
                match effect {
                    Effect::Publish(post) => posts.push(post),
                    Effect::Remember(memory) => self.memory = memory,
                    Effect::Take(link) => {
                        let before = self.game();
                        self.command(Command::Receive(link.into()));
                        assert_ne!(
                            self.game(),
                            before,
                            "the table takes what the machine gives it"
                        );
                        // The party hears of the table before anything else.
                        self.events.rotate_right(1);
                    }
                    Effect::Open(link, round) => self.sit(link, round),
                    Effect::Unseated { .. } => {
                        let onlooker = Onlooker::new(self.recall(), self.game().unplayed());
                        self.part = Part::Watching(onlooker.into());
                    }
                    Effect::Reacted(..) => self.reactions += 1,
                    Effect::Delivered => {}
                }
            }
        }
        posts
    }

    fn will(&self) -> Option<Post> {
        self.room().will()
    }

    fn next_tick(&self) -> Option<f64> {
        self.room().next_tick()
    }

    fn take_new_page(&mut self) -> bool {
        std::mem::take(&mut self.has_new_page)
    }
}
