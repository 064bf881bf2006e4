//! Rooms round a broker that is a map and a loop.

use super::guard::MOST_A_SECOND;
use super::keys::Topic;
use super::message::{Message, Statement};
use super::mqtt::{self, Incoming, Post, Reader};
use super::*;
use crate::random::{Random, Seeded};
use std::collections::{BTreeMap, VecDeque};

const SECRET: &str = "00112233445566778899aabbccddeeff";

struct Client {
    room: Room,
    /// What the broker has yet to hand it. None while it is not connected.
    inbox: Option<VecDeque<Post>>,
    events: Vec<Event>,
}

#[derive(Default)]
struct Broker {
    clients: Vec<Client>,
    retained: BTreeMap<String, Vec<u8>>,
    now: f64,
}

fn report(link: &str) -> Report {
    Report { link: link.to_owned(), ..Report::default() }
}

impl Broker {
    fn add(&mut self, claim: &str, wish: Wish) -> usize {
        let mut room = Room::new(Keys::of(SECRET), Place::default(), claim.to_owned(), wish);
        room.tell(report(claim), false);
        self.clients.push(Client { room, inbox: None, events: Vec::new() });
        self.connect(self.clients.len() - 1);
        self.clients.len() - 1
    }

    fn join(&mut self, claim: &str, wish: Wish) -> usize {
        let client = self.add(claim, wish);
        self.settle();
        client
    }

    fn connect(&mut self, client: usize) {
        let post = |(topic, payload): (&String, &Vec<u8>)| Post {
            topic: topic.clone(),
            payload: payload.clone(),
            is_retained: true,
        };
        self.clients[client].inbox = Some(self.retained.iter().map(post).collect());
        self.clients[client].room.arrive();
    }

    fn cut(&mut self, client: usize) {
        self.clients[client].room.leave();
        if self.clients[client].inbox.take().is_some() {
            self.clients[client].room.will().into_iter().for_each(|will| self.publish(will));
        }
    }

    fn publish(&mut self, post: Post) {
        match (post.is_retained, post.payload.is_empty()) {
            (true, true) => _ = self.retained.remove(&post.topic),
            (true, false) => _ = self.retained.insert(post.topic.clone(), post.payload.clone()),
            (false, _) => {}
        }
        for inbox in self.clients.iter_mut().filter_map(|client| client.inbox.as_mut()) {
            inbox.push_back(Post { is_retained: false, ..post.clone() });
        }
    }

    /// Hands a client one message, and publishes what it has to say. It takes every report, and
    /// counts one that ends in "!" as having moves.
    fn step(&mut self, client: usize) {
        let Client { room, inbox: Some(inbox), events } = &mut self.clients[client] else { return };
        for event in inbox.pop_front().map(|post| room.receive(&post, self.now)).unwrap_or_default()
        {
            if let Event::Heard(seat, claim, report) = event.clone() {
                room.keep(seat, Member { claim, pinned: report.link.ends_with('!'), report });
            }
            events.push(event);
        }
        room.poll(self.now).into_iter().for_each(|post| self.publish(post));
    }

    /// Lets three seconds pass.
    fn settle(&mut self) {
        for _ in 0..150 {
            self.now += 20.0;
            (0..self.clients.len()).for_each(|client| self.step(client));
        }
    }

    fn seats(&self) -> Vec<Option<usize>> {
        self.clients.iter().map(|client| client.room.place.seat).collect()
    }

    /// What a client has last heard from a seat.
    fn heard(&self, client: usize, seat: usize) -> &str {
        self.clients[client].room.place.members[seat].as_ref().map_or("", |it| &it.report.link)
    }

    fn tell(&mut self, client: usize, link: &str, is_settled: bool) {
        self.clients[client].room.tell(report(link), is_settled);
        self.settle();
    }
}

/// Two players who have both moved.
fn duel() -> Broker {
    let mut broker = Broker::default();
    let players = [broker.join("a", Wish::Seat(0)), broker.join("b", Wish::Seat(1))];
    players.into_iter().for_each(|player| broker.tell(player, "1!", false));
    broker
}

#[test]
fn a_move_waits_for_a_friend_who_was_away_and_presence_follows_the_connection() {
    let mut broker = duel();
    assert!(broker.clients[0].room.is_present(1, broker.now));
    broker.cut(1);
    broker.tell(0, "2!", false);
    assert!(!broker.clients[0].room.is_present(1, broker.now));
    broker.cut(0);
    broker.connect(1);
    broker.settle();
    assert_eq!(
        (broker.heard(1, 0), broker.clients[1].room.is_present(0, broker.now)),
        ("2!", false)
    );
}

#[test]
fn a_third_person_gets_no_seat_even_with_an_earlier_claim_or_an_empty_broker() {
    for forgets in [false, true] {
        let mut broker = duel();
        broker.cut(1);
        if forgets {
            broker.retained.clear();
        }
        let third = broker.join("0", Wish::Seat(1));
        assert!(broker.clients[third].events.contains(&Event::Unseated));
        broker.connect(1);
        broker.settle();
        assert_eq!((broker.seats(), broker.heard(0, 1)), (vec![Some(0), Some(1), None], "1!"));
    }
}

#[test]
fn a_second_tab_keeps_the_player_present_when_the_first_closes() {
    let mut broker = duel();
    let tab = broker.join("b", Wish::Seat(1));
    assert!(broker.clients[tab].events.contains(&Event::HeardSelf(report("1!"))));
    broker.cut(1);
    broker.settle();
    assert!(broker.clients[0].room.is_present(1, broker.now));
}

#[test]
fn a_player_on_the_wrong_side_gives_it_up_and_shares_their_own() {
    let mut broker = Broker::default();
    broker.join("a", Wish::Seat(0));
    let laptop = broker.join("b", Wish::Seat(1));
    let place = Place { takes_over: true, ..broker.clients[laptop].room.place.clone() };
    broker.clients[laptop].room = Room::new(Keys::of(SECRET), place, "b".to_owned(), Wish::Seat(0));
    broker.connect(laptop);
    broker.settle();
    assert!(broker.clients[laptop].events.contains(&Event::Adopted("a".to_owned())));
    broker.join("c", Wish::Seat(1));
    assert_eq!((broker.seats(), broker.heard(0, 1)), (vec![Some(0), Some(0), Some(1)], "c"));
}

#[test]
fn a_settled_room_leaves_nothing_on_the_broker_and_an_open_one_is_put_back() {
    let mut broker = duel();
    let topic = Keys::of(SECRET).name(Topic::Seat(0));
    broker.publish(Post { topic, payload: Vec::new(), is_retained: true });
    broker.settle();
    assert_eq!(broker.retained.len(), 2);
    (0..2).for_each(|player| broker.tell(player, "end!", true));
    broker.cut(0);
    broker.connect(0);
    broker.now += 60_000.0;
    broker.settle();
    assert!(broker.retained.is_empty());
}

#[test]
fn racers_who_come_at_once_through_lost_connections_and_restarts_end_with_a_seat_each() {
    let mut random = Seeded(1);
    for round in 0..60 {
        let mut broker = Broker::default();
        for claim in ["e", "b", "d", "a", "c"] {
            broker.add(claim, Wish::AnySeat);
        }
        for _ in 0..300 {
            let client = random.below(5);
            broker.now += 10.0;
            match random.below(60) {
                0 => broker.cut(client),
                1..4 if broker.clients[client].inbox.is_none() => broker.connect(client),
                4 if round % 2 == 0 => {
                    (0..5).for_each(|client| broker.cut(client));
                    broker.retained.clear();
                }
                _ => broker.step(client),
            }
        }
        for client in 0..5 {
            broker.cut(client);
            broker.connect(client);
            broker.settle();
        }
        let mut seats = broker.seats();
        seats.sort();
        assert_eq!(seats, [None, Some(0), Some(1), Some(2), Some(3)], "round {round}");
    }
}

#[test]
fn what_is_damaged_too_big_repeated_misplaced_or_from_a_stranger_is_dropped() {
    let (mut broker, keys) = (duel(), Keys::of(SECRET));
    let from = |claim: &str, link: &str| {
        Message::Seat(
            Statement { claims: [None, Some(claim.to_owned()), None, None], report: report(link) }
                .into(),
        )
    };
    let seal = |keys: &Keys, seat, message| keys.seal(Topic::Seat(seat), &message).unwrap();
    let good = seal(&keys, 1, from("b", "2!"));
    let mut damaged = good.clone();
    damaged[40] ^= 1;
    let room = &mut broker.clients[0].room;
    let mut receive = |payload| {
        room.receive(&Post { topic: keys.name(Topic::Seat(1)), payload, is_retained: false }, 1e6)
    };
    for payload in [
        damaged,
        good[..20].to_vec(),
        seal(&keys, 1, from("b", &"x".repeat(MAX_BYTES))),
        seal(&keys, 0, from("b", "2!")),
        seal(&keys, 1, from("z", "2!")),
        seal(&Keys::of("another secret"), 1, from("b", "2!")),
    ] {
        assert_eq!(receive(payload), []);
    }
    assert_eq!(receive(good.clone()).len(), 1);
    assert_eq!(receive(good), []);
    let heard = (0..200).map(|_| receive(seal(&keys, 1, from("b", "2!"))).len()).sum::<usize>();
    assert_eq!(heard, MOST_A_SECOND as usize - 2);
}

#[test]
fn reactions_come_no_faster_than_they_can_be_read() {
    let mut broker = duel();
    (0..5).for_each(|_| broker.clients[1].room.react(Reaction::Wow));
    broker.settle();
    let reactions =
        broker.clients[0].events.iter().filter(|event| matches!(event, Event::Reacted(..)));
    assert_eq!(reactions.collect::<Vec<_>>(), [&Event::Reacted(1, Reaction::Wow)]);
}

/// If this fails, mend the code: invitations and saved games depend on these.
#[test]
fn a_secret_keeps_its_topic_and_the_names_of_its_games() {
    let keys = Keys::of(SECRET);
    assert_eq!(keys.filter(), "pegs-and-pits/9d601e868acdf02494de281fc18ed251/+");
    assert_eq!(keys.next_game(&keys.next_game("k3x9")), "5809e466b06df8382");
}

#[test]
fn packets_are_read_however_frames_cut_them_and_noise_never_panics() {
    let post = Post { topic: "a/b".to_owned(), payload: vec![7; 300], is_retained: true };
    let bytes = mqtt::publish(post.clone()).unwrap().repeat(2);
    for size in [1, 7, 400, 9999] {
        let mut reader = Reader::default();
        let packets: Vec<Incoming> =
            bytes.chunks(size).flat_map(|frame| reader.read(frame).unwrap()).collect();
        assert_eq!(packets, [Incoming::Posted(post.clone()), Incoming::Posted(post.clone())]);
    }
    let (mut random, mut refused) = (Seeded(2), 0);
    for _ in 0..20_000 {
        let mut noise: Vec<u8> = (0..12).map(|_| random.below(14) as u8).collect();
        noise[0] = random.pick(&[0x20, 0x30, 0x32, 0x90, 0xd0]).unwrap();
        refused += usize::from(Reader::default().read(&noise).is_none());
    }
    assert!(refused > 10_000);
}
