//! Games for two, in fair weather and foul.

use super::network::{Network, STORM, Weather};
use super::players::{HOST, Person, hosted, secret};
use crate::link::Relation;
use crate::live::{Event, Friend, Reaction, Rematch, Secret, Wish};
use crate::random::Random;
use crate::rules::Side;

pub const GUEST: usize = 1;

/// Host and guest have each moved, and it is the host's turn.
pub fn under_way(weather: Weather) -> Network<Person> {
    let mut network = hosted(1, weather);
    network.join(Person::at(1, Side::North));
    for player in [HOST, GUEST] {
        network.act(player, |person| person.sow(3));
        network.wait(2000.0);
    }
    assert_eq!([network.devices[HOST].moves(), network.devices[GUEST].moves()], ["33", "33"]);
    network
}

fn do_something(network: &mut Network<Person>) {
    let (device, now) = (network.random.below(network.devices.len()), network.now);
    let (deed, pit) = (network.random.below(100), 1 + network.random.below(3));
    network.act(device, |person| match deed {
        0..2 => person.resign(),
        2..12 => person.wish(Wish::Next),
        12..15 => person.reload(),
        15..18 => person.wish(Wish::Seat(Some(Side::BOTH[pit % 2]))),
        18..26 => person.answer(pit > 1, now),
        _ => person.sow(pit),
    });
}

/// Plays on until each device has the same finished game.
fn settle(network: &mut Network<Person>) {
    network.weather = Weather::default();
    for device in 0..network.devices.len() {
        network.act(device, |person| person.wish(Wish::Seat(None)));
        if !network.is_online(device) {
            network.connect(device);
        }
    }
    network.wait(70_000.0);
    for turn in 0..200 {
        for device in 0..network.devices.len() {
            network.act(device, |person| person.wish(Wish::CatchUp));
            network.act(device, |person| person.sow(1 + turn % 3));
            network.wait(100.0);
        }
        if network.devices.iter().all(|person| person.game().is_over()) {
            break;
        }
    }
    network.wait(1000.0);
}

#[test]
fn all_who_stay_end_with_one_game_and_one_result() {
    let seeds = std::env::var("LIVE_SEEDS").map_or(60, |count| count.parse().unwrap());
    let (mut rematches, mut handovers) = (0, 0);
    for seed in 0..seeds {
        let mut network = hosted(seed, STORM);
        for guest in 1..=3 {
            network.join(Person::at(guest, Side::North));
        }
        network.join(Person::watching(4, &Secret::read(&secret()).view));
        for _ in 0..400 {
            do_something(&mut network);
            network.misbehave();
            network.wait(150.0);
        }
        settle(&mut network);

        let players: Vec<&Person> = network.devices.iter().filter(|it| it.is_playing()).collect();
        let mut sides: Vec<_> = players.iter().map(|it| it.game().seating.from).collect();
        sides.sort_by_key(|side| *side == Some(Side::North));
        let is_unopposed = players[0].game().resigned.is_some() && players[0].round == 0;
        assert!(sides == Side::BOTH.map(Some) || is_unopposed, "seed {seed}: {sides:?}");
        let latest = players.iter().max_by_key(|it| it.round).unwrap();
        for (number, person) in network.devices.iter().enumerate() {
            // Someone who has just been handed a seat has yet to agree to the rematch.
            let is_offered =
                person.view(network.now).is_some_and(|it| it.rematch == Rematch::Offered);
            if is_offered && person.round < latest.round {
                continue;
            }
            let (game, expected) = (person.game(), latest.game());
            assert_eq!(
                game.relation(&expected),
                Relation::Same,
                "seed {seed}, device {number}:\n{game}\n{expected}"
            );
            assert_eq!(game.seating.score, expected.seating.score, "seed {seed}");
        }
        assert!(
            latest.game().is_over() || players.iter().any(|it| it.round < latest.round),
            "seed {seed}"
        );
        rematches += latest.round;
        handovers += usize::from(!network.devices[HOST].is_playing());
    }
    assert!(rematches > 10 && handovers > 3, "{rematches} rematches, {handovers} handovers");
}

#[test]
fn a_waiting_move_outlasts_a_visitor_although_retained_messages_come_late() {
    let mut network = under_way(Weather { retained_lag: 500.0, ..Weather::default() });
    network.disconnect(GUEST);
    network.act(HOST, |host| host.sow(2));
    network.wait(200.0);
    assert!(network.devices[HOST].view(network.now).unwrap().is_kept);
    network.disconnect(HOST);

    let visitor = network.join(Person::at(2, Side::North));
    network.wait(1000.0);
    assert!(!network.devices[visitor].is_playing());
    network.disconnect(visitor);
    network.connect(GUEST);
    network.wait(600.0);
    assert_eq!(network.devices[GUEST].moves(), "332");
}

#[test]
fn a_full_broker_promises_nothing_and_still_carries_the_game() {
    let network = under_way(Weather { is_full: true, ..Weather::default() });
    assert!(!network.devices[GUEST].view(network.now).unwrap().is_kept);
}

#[test]
fn a_resignation_stands_over_whatever_crosses_it() {
    for host_resigns in [false, true] {
        let mut network = under_way(Weather::default());
        network.act(HOST, |host| if host_resigns { host.resign() } else { host.sow(2) });
        network.act(GUEST, Person::resign);
        network.wait(500.0);
        let resigned = if host_resigns { Side::South } else { Side::North };
        for person in &network.devices {
            assert_eq!((&*person.moves(), person.game().resigned), ("33", Some(resigned)));
        }
    }
}

#[test]
fn a_rematch_waits_for_both_and_an_earlier_game_leads_to_it() {
    let mut network = under_way(Weather::default());
    network.act(GUEST, Person::resign);
    network.act(GUEST, |guest| guest.wish(Wish::Next));
    network.wait(500.0);
    let rematches = [HOST, GUEST].map(|it| network.devices[it].view(network.now).unwrap().rematch);
    assert_eq!(rematches, [Rematch::Offered, Rematch::Asked]);

    let ended = network.devices[HOST].game();
    network.disconnect(GUEST);
    network.act(HOST, |host| host.wish(Wish::Next));
    network.wait(500.0);
    network.connect(GUEST);
    network.wait(500.0);
    assert_eq!([network.devices[HOST].round, network.devices[GUEST].round], [1, 1]);

    network.act(HOST, |host| host.sit(ended, 0));
    network.act(GUEST, |guest| guest.sow(3));
    network.wait(500.0);
    assert_eq!(network.devices[HOST].view(network.now).unwrap().rematch, Rematch::Begun);
    network.act(HOST, |host| host.wish(Wish::Next));
    network.wait(500.0);
    assert_eq!((network.devices[HOST].round, &*network.devices[HOST].moves()), (1, "3"));
}

#[test]
fn a_friend_is_away_once_they_have_left_and_a_move_of_ones_own_is_never_taken_unasked() {
    let mut network = under_way(Weather::default());
    let friend =
        |network: &Network<Person>| network.devices[HOST].view(network.now).unwrap().friend;
    assert_eq!(friend(&network), Friend::Here);
    // The guest's device says that the host has moved.
    let mut forged = network.devices[GUEST].game();
    forged.line.push(crate::rules::sowing::Move::Sow(crate::rules::sowing::Pit::ALL[1])).unwrap();
    network.act(GUEST, |guest| guest.sit(forged, 0));
    network.wait(500.0);
    network.disconnect(GUEST);
    network.wait(500.0);
    assert_eq!((friend(&network), &*network.devices[HOST].moves()), (Friend::Away, "33"));
    network.act(HOST, |host| host.wish(Wish::CatchUp));
    assert_eq!(network.devices[HOST].moves(), "332");
}

#[test]
fn reactions_come_from_players_alone_and_no_faster_than_they_can_be_read() {
    let mut network = under_way(Weather::default());
    let onlooker = network.join(Person::watching(2, &secret()));
    for device in [GUEST, GUEST, GUEST, onlooker] {
        network.act(device, |person| person.does(Event::React(Reaction::Wow)));
        network.wait(100.0);
    }
    assert_eq!([HOST, GUEST].map(|it| network.devices[it].reactions), [1, 0]);
}
