//! Who gets a seat, and who does not.

use super::duels::{GUEST, under_way};
use super::network::{Network, Weather};
use super::players::{Game, HOST, Person, hosted, secret, start};
use crate::live::identity::Identity;
use crate::live::message::{Message, Report, Signed, Speech};
use crate::live::mqtt::Post;
use crate::live::seats::Seats;
use crate::live::{Friend, Secret, Wish};
use crate::rules::Side;

fn request(network: &Network<Person>, device: usize) -> Option<Side> {
    Some(network.devices[device].view(network.now)?.request?.side)
}

fn answer(network: &mut Network<Person>, device: usize, allows: bool) {
    let now = network.now;
    network.act(device, |person| person.answer(allows, now));
    network.wait(5000.0);
}

fn asking(network: &mut Network<Person>, seed: u8, side: Side) -> usize {
    let device = network.join(Person::watching(seed, &secret()));
    network.wait(500.0);
    network.act(device, |person| person.wish(Wish::Seat(Some(side))));
    network.wait(500.0);
    device
}

/// Publishes what no honest page would: a statement by one identity, under any key.
fn forge(
    network: &mut Network<Person>,
    by: &Identity,
    key: crate::live::Key,
    game: &Game,
    seats: &Seats,
) {
    let room = Secret::read(&secret());
    let deeds = seats.deeds().to_vec();
    let report = Report { link: game.to_string(), lasting: true, deeds, ..Report::default() };
    let text = serde_json::to_string(&Speech::Statement { serial: u64::MAX, report }).unwrap();
    let proof = room.proof(by.key()).unwrap();
    let signed = Signed { key, proof, signature: by.sign(&text), text };
    let topic = room.topic(key);
    let payload = room.seal(&topic, &Message::Signed(signed)).unwrap();
    network.publish(None, Post { topic, payload, is_retained: true, receipt: None });
    network.wait(1000.0);
}

#[test]
fn looking_takes_nothing_and_the_first_to_move_has_the_seat() {
    let mut network = hosted(1, Weather::default());
    network.act(HOST, |host| host.sow(3));
    let lookers = [1, 2, 3].map(|seed| network.join(Person::at(seed, Side::North)));
    network.wait(1000.0);
    assert_eq!(network.devices[HOST].view(network.now).unwrap().friend, Friend::Here);
    lookers.iter().for_each(|&looker| network.disconnect(looker));
    network.wait(1000.0);
    assert_eq!(network.devices[HOST].view(network.now).unwrap().friend, Friend::Awaited);
    assert_eq!(network.retained.len(), 1);

    // The host need not be there.
    network.disconnect(HOST);
    lookers.iter().for_each(|&looker| network.connect(looker));
    network.act(lookers[1], |person| person.sow(2));
    network.wait(1000.0);
    assert_eq!(lookers.map(|it| network.devices[it].is_playing()), [false, true, false]);
    network.connect(HOST);
    network.wait(1000.0);
    assert!(network.devices.iter().all(|person| person.moves() == "32"));
}

#[test]
fn a_visitor_who_has_reloaded_is_still_heard() {
    let mut network = hosted(1, Weather::default());
    let guest = network.join(Person::at(1, Side::North));
    for pit in [1, 3] {
        network.act(HOST, |host| host.sow(pit));
        network.wait(500.0);
    }
    network.act(guest, |guest| {
        guest.memory.clear();
        guest.reload();
        guest.sow(2);
    });
    network.wait(500.0);
    assert_eq!(network.devices[HOST].moves(), "132");
}

#[test]
fn no_one_else_can_speak_for_a_seat() {
    let mut network = under_way(Weather::default());
    let thief = Secret::read(&secret()).identity(&[9; 32]).unwrap();
    let guest = network.devices[GUEST].room().key().unwrap();
    let resigned = Game { resigned: Some(Side::North), ..network.devices[GUEST].game() };
    let mut own_chain = Seats::default();
    for side in [Side::South, Side::South, Side::North] {
        own_chain.give(&thief, side, thief.key());
    }
    let mut longer_chain = Seats::default();
    let room = network.devices[HOST].room();
    longer_chain.learn(&room.own(0).unwrap().report.deeds, &room.secret);
    longer_chain.give(&thief, Side::North, thief.key());

    for (key, seats) in
        [(guest, &Seats::default()), (thief.key(), &own_chain), (thief.key(), &longer_chain)]
    {
        forge(&mut network, &thief, key, &resigned, seats);
    }
    // The guest's topic was written over, and the guest has mended it.
    network.disconnect(GUEST);
    network.disconnect(HOST);
    network.join(Person::watching(2, &secret()));
    network.wait(1000.0);
    for person in &network.devices {
        assert_eq!((&*person.moves(), person.game().resigned), ("33", None));
    }
}

#[test]
fn a_link_for_watching_gives_no_way_to_a_free_seat() {
    let mut network = hosted(1, Weather::default());
    network.act(HOST, |host| host.sow(3));
    let guessed = Secret::read(&secret()).view + &"0".repeat(20);
    let mut watcher = Person::watching(1, &guessed);
    watcher.sit(start(Side::North), 0);
    let watcher = network.join(watcher);
    network.wait(1000.0);
    let seen = network.devices[HOST].game();
    network.act(watcher, |person| {
        person.sit(crate::live::duel::for_side(&seen, Side::North), 0);
        person.sow(2);
    });
    network.wait(1000.0);
    assert_eq!([network.devices[HOST].moves(), network.devices[watcher].moves()], ["3", "32"]);
}

#[test]
fn a_seat_moves_only_with_its_holders_consent_while_they_are_there() {
    let mut network = under_way(Weather::default());
    let refused = asking(&mut network, 2, Side::South);
    assert_eq!([request(&network, HOST), request(&network, GUEST)], [Some(Side::South), None]);
    answer(&mut network, HOST, false);
    assert_eq!((request(&network, HOST), network.devices[refused].is_playing()), (None, false));
    network.disconnect(refused);

    let laptop = asking(&mut network, 3, Side::South);
    answer(&mut network, HOST, true);
    network.act(laptop, |person| person.sow(2));
    network.wait(500.0);
    assert_eq!([HOST, laptop].map(|it| network.devices[it].is_playing()), [false, true]);
    assert_eq!(network.devices[GUEST].moves(), "332");
}

#[test]
fn a_lost_seat_is_given_by_the_opponent() {
    let mut network = under_way(Weather::default());
    network.disconnect(HOST);
    let laptop = asking(&mut network, 2, Side::South);
    answer(&mut network, GUEST, true);
    assert!(network.devices[laptop].is_playing());

    network.act(HOST, Person::resign);
    network.connect(HOST);
    network.wait(1000.0);
    assert!(!network.devices[HOST].is_playing());
    assert!(network.devices.iter().all(|person| !person.game().is_over()));
}

#[test]
fn a_host_who_has_removed_the_game_finds_their_seat_through_their_own_invitation() {
    let mut network = under_way(Weather::default());
    network.disconnect(HOST);
    let again = network.join(Person::at(0, Side::North));
    network.wait(5000.0);
    let game = network.devices[again].game();
    assert_eq!((game.seating.from, &*game.history().moves), (Some(Side::South), "33"));
}

/// If this fails, mend the code: saved games and open invitations depend on it.
#[test]
fn a_secret_keeps_its_topic() {
    let room = Secret::read("0123456789abcdef0123456789ABCDEF00112233445566778899");
    assert_eq!(room.filter(), "pegs-and-pits/51f3b525d79bbb481d09fc3c97a96a92/+");
}
