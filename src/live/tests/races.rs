//! Races, with latecomers and quitters.

use super::network::{Device, Network, STORM, Weather};
use super::players::{HOST, secret};
use crate::link::Link;
use crate::live::mqtt::Post;
use crate::live::{
    Effect, Event, Key, MOST_RACERS, NextRace, Party, Race, RaceView, Room, Signal, Wish,
};
use crate::random::{Random, Seeded};
use crate::rules::cuant::{Ant, Bag, CuAnt};
use crate::rules::{Game, Line};

const BAG: &str = "#/cuant?pegs=2-2-2-6&bag=bbbbbbrygryg";

fn deal(like: &Link<CuAnt>, luck: u64) -> Link<CuAnt> {
    let rules = like.line.start().sight().rules;
    let bag = Bag::shuffled(&rules, &mut Seeded(luck));
    Link::plain(Line::new(CuAnt::new(rules, Ant::all().next().unwrap(), bag).unwrap()))
}

struct Runner {
    seed: u8,
    is_wall: bool,
    memory: String,
    round: u32,
    game: Link<CuAnt>,
    race: Race<CuAnt>,
    has_new_page: bool,
}

impl Runner {
    fn open(seed: u8, is_wall: bool, memory: String, game: Link<CuAnt>, round: u32) -> Self {
        let race = Race::new(
            Room::new(&secret(), &[seed; 32], "cuant", &memory),
            game.clone(),
            round,
            deal,
        );
        let race = if is_wall { race.on_wall() } else { race };
        Self { seed, is_wall, memory, round, game, race, has_new_page: true }
    }

    fn new(seed: u8) -> Self {
        Self::open(seed, false, String::new(), Link::read(BAG).unwrap(), 0)
    }

    fn go_to(&mut self, game: Link<CuAnt>, round: u32) {
        *self = Self::open(self.seed, self.is_wall, self.memory.clone(), game, round);
    }

    fn place_peg(&mut self, luck: usize) {
        let moves = self.game.line.end().legal();
        if !moves.is_empty() && !self.is_wall {
            self.game.line.push(moves[luck % moves.len()]).unwrap();
            self.race.set_game(self.game.clone(), false);
        }
    }
}

impl Device for Runner {
    fn hear(&mut self, signal: Option<Signal>, now: f64) -> Vec<Post> {
        let mut posts = Vec::new();
        for effect in self.race.hear(signal.map_or(Event::Tick, Event::Signal), now) {
            match effect {
                Effect::Publish(post) => posts.push(post),
                Effect::Remember(memory) => self.memory = memory,
                Effect::Open(game, round) => self.go_to(game, round),
                Effect::Take(game) => {
                    self.race.set_game(game.clone(), false);
                    self.game = game;
                }
                _ => {}
            }
        }
        posts
    }

    fn will(&self) -> Option<Post> {
        self.race.room().will()
    }

    fn next_tick(&self) -> Option<f64> {
        self.race.room().next_tick()
    }

    fn take_new_page(&mut self) -> bool {
        std::mem::take(&mut self.has_new_page)
    }
}

fn race_of(count: u8, seed: u64, weather: Weather) -> Network<Runner> {
    let mut network = Network::new(seed, weather);
    (0..count).for_each(|seed| _ = network.join(Runner::new(seed)));
    network
}

fn view(network: &Network<Runner>, device: usize) -> RaceView<CuAnt> {
    network.devices[device].race.view(network.now)
}

fn standings(network: &Network<Runner>, device: usize) -> Vec<(usize, Key, u8)> {
    let mut all: Vec<_> =
        view(network, device).racers.iter().map(|it| (it.place, it.key, it.points)).collect();
    all.sort();
    all
}

fn place_pegs(network: &mut Network<Runner>, device: usize, count: usize) {
    for _ in 0..count {
        let luck = network.random.below(6);
        network.act(device, |runner| runner.place_peg(luck));
    }
    network.wait(200.0);
}

#[test]
fn all_who_stay_end_with_the_same_standings() {
    for seed in 0..20 {
        let mut network = race_of(5, seed, STORM);
        for step in 0..150 {
            if step % 50 == 25 {
                network.join(Runner::new(network.devices.len() as u8));
            }
            let device = network.random.below(network.devices.len());
            if network.random.below(20) == 0 {
                network.act(device, |runner| runner.go_to(runner.game.clone(), 0));
            }
            place_pegs(&mut network, device, 1);
            network.misbehave();
        }
        // Those who are not connected now have quit, and the broker does not remember them.
        network.forget();
        network.weather = Weather::default();
        let staying: Vec<usize> =
            (0..network.devices.len()).filter(|&it| network.is_online(it)).collect();
        staying.iter().for_each(|&device| place_pegs(&mut network, device, 12));
        network.wait(70_000.0);
        for &device in &staying {
            assert_eq!(standings(&network, device), standings(&network, staying[0]), "seed {seed}");
            let view = view(&network, device);
            let own = view.own().unwrap();
            let ahead = view.rivals().filter(|rival| rival.points > own.points).count();
            assert_eq!(
                (own.points.into(), own.place),
                (network.devices[device].game.line.length(), ahead + 1)
            );
            assert_eq!(view.next, NextRace::CanStart, "seed {seed}: a quitter blocks nothing");
        }
    }
}

#[test]
fn a_latecomer_learns_of_a_leader_whom_the_broker_has_forgotten() {
    let mut network = race_of(2, 1, Weather::default());
    place_pegs(&mut network, 0, 3);
    place_pegs(&mut network, 1, 2);
    network.disconnect(0);
    network.forget();
    network.wait(10_000.0);
    let late = network.join(Runner::new(2));
    place_pegs(&mut network, late, 1);
    network.wait(4500.0);
    assert_eq!(view(&network, late).own().unwrap().place, 3);
}

#[test]
fn a_race_holds_32_and_those_who_only_look_take_no_place() {
    let mut network = race_of(36, 1, Weather::default());
    network.wait(1000.0);
    assert_eq!((view(&network, HOST).racers.len(), view(&network, HOST).ready.len()), (0, 35));
    (2..33).for_each(|device| place_pegs(&mut network, device, 1));
    // Two take the last place at the same moment.
    for device in [33, 34] {
        network.act(device, |runner| runner.place_peg(0));
    }
    network.wait(1000.0);
    place_pegs(&mut network, 35, 3);
    for device in 0..36 {
        assert_eq!(standings(&network, device), standings(&network, HOST));
    }
    assert_eq!(standings(&network, HOST).len(), MOST_RACERS);
    let is_out = [2, 33, 34, 35].map(|device| view(&network, device).is_full);
    assert!(matches!(is_out, [false, a, b, true] if a != b), "{is_out:?}");
}

#[test]
fn the_next_race_keeps_the_room() {
    let mut network = Network::new(1, Weather::default());
    network.join(Runner::open(0, true, String::new(), Link::read(BAG).unwrap(), 0));
    let [quick, slow, idle] = [1, 2, 3].map(|seed| network.join(Runner::new(seed)));
    place_pegs(&mut network, quick, 12);
    place_pegs(&mut network, slow, 1);
    network.act(quick, |runner| runner.race.wish(Wish::Next));
    assert_eq!((view(&network, quick).next, network.devices[quick].round), (NextRace::NotYet, 0));
    assert_eq!(view(&network, HOST).racers.len(), 2);

    network.act(HOST, |wall| wall.race.wish(Wish::Next));
    network.wait(500.0);
    let rounds =
        |network: &Network<Runner>| Vec::from_iter(network.devices.iter().map(|it| it.round));
    assert_eq!(rounds(&network), [1, 0, 0, 1]);
    network.act(quick, |runner| runner.race.wish(Wish::Next));
    let late = network.join(Runner::new(4));
    network.wait(500.0);
    assert_eq!(rounds(&network), [1, 1, 0, 1, 1]);
    for device in [quick, idle, late] {
        assert_eq!(network.devices[device].game, network.devices[HOST].game);
    }
    assert_ne!(network.devices[HOST].game, Link::read(BAG).unwrap());
    // Whoever is still in the earlier race keeps its standings.
    assert_eq!(standings(&network, slow).len(), 2);
}

#[test]
fn a_name_can_be_given_after_the_first_peg_and_then_not_replaced() {
    let mut network = race_of(2, 1, Weather::default());
    place_pegs(&mut network, 1, 1);
    for (said, shown) in [("Bo", "Bo"), ("Bob", "Bob"), ("meet me", "Bob")] {
        network.act(1, |runner| runner.race.wish(Wish::Name(said.to_owned())));
        network.wait(200.0);
        assert_eq!(view(&network, HOST).racers[0].name, shown);
    }
}
