use super::players::secret;
use crate::link::{Link, MAX_LENGTH};
use crate::live::message::Report;
use crate::live::mqtt::{self, Incoming, MAX_PACKET, Post, Reader, Refusal};
use crate::live::seats::Seats;
use crate::live::{Room, Signal};
use crate::random::{Random, Seeded};
use crate::rules::Side;
use crate::rules::sowing::SowingGame;

#[test]
fn packets_are_read_however_frames_cut_them_and_noise_never_panics() {
    let post =
        Post { topic: "a/b".to_owned(), payload: vec![7; 300], is_retained: true, receipt: None };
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
        noise[0] = random.pick(&[0x20, 0x30, 0x32, 0x40, 0x90, 0xd0, 0xe0]).unwrap();
        refused += usize::from(Reader::default().read(&noise).is_none());
    }
    assert!(refused > 10_000);
}

#[test]
fn a_refusal_keeps_its_reason() {
    let ended = |refusal| Incoming::Ended(Some(refusal));
    for (packet, expected) in [
        (&[0x20, 3, 0, 0x86, 0][..], ended(Refusal::Password)),
        (&[0x20, 3, 0, 0x89, 0], ended(Refusal::Full)),
        (&[0x20, 3, 0, 0x84, 0], ended(Refusal::Other(0x84))),
        (&[0x20, 8, 0, 0, 5, 0x27, 0, 0, 4, 0], Incoming::Connected(1024)),
        (&[0x90, 4, 0, 1, 0, 0x87], ended(Refusal::Forbidden)),
        (&[0x40, 3, 0, 5, 0x97], Incoming::Answered(5, Some(Refusal::Full))),
        (&[0x40, 3, 0, 5, 0x10], Incoming::Answered(5, None)),
        (&[0xe0, 1, 0x95], ended(Refusal::TooLong)),
        (&[0xe0, 1, 0x8b], Incoming::Ended(None)),
    ] {
        assert_eq!(Reader::default().read(packet).unwrap(), [expected]);
    }
}

#[test]
fn the_longest_link_and_the_most_deeds_fit_into_a_packet() {
    let mut room = Room::<SowingGame>::new(&secret(), &[0; 32], "mancala", "");
    let (mut seats, identity) = (Seats::default(), room.identity.clone().unwrap());
    while seats.can_change() {
        seats.give(&identity, Side::South, identity.key());
    }
    let name = "x".repeat(MAX_LENGTH);
    let report = Report { name, lasting: true, deeds: seats.deeds().to_vec(), ..Report::default() };
    room.tell(&Link::read("#/mancala?stones=4").unwrap(), report, 0.0);
    room.hear(Signal::Arrived, 0.0);
    let length = mqtt::publish(room.posts(0.0).pop().unwrap()).unwrap().len();
    assert!((MAX_LENGTH..=MAX_PACKET as usize).contains(&length), "{length}");
}
