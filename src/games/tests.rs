//! Links to every game, and the list itself.

use super::{GAMES, named, outline};
use crate::date::Date;
use crate::fuzz::fuzz_link;
use crate::link::{Link, MAX_LENGTH, MatchScore, Opponent, Query, Route, Seating, View};
use crate::random::{Random, Seeded};
use crate::rules::Side;
use crate::rules::cuant::CuAnt;
use crate::rules::sowing::SowingGame;
use crate::testing::{any_cuant, any_position, any_sowing_game, playout, vectors};
use std::collections::HashSet;
use std::task::{Context, Poll, Waker};

const KALAH: &str = "#/mancala?rules=kalah&stones=4&first=south&moves=361";

/// The canonical link of a text, or the refusal in words.
fn read(text: &str) -> Result<String, String> {
    outline(text).map_err(|why| why.0)?;
    let cuant = Link::<CuAnt>::read(text).map(|link| link.to_string());
    Ok(cuant.unwrap_or_else(|_| Link::<SowingGame>::read(text).unwrap().to_string()))
}

fn any_cuant_link(random: &mut Seeded) -> Link<CuAnt> {
    let line = playout(any_cuant(random).for_players(1 + random.below(4) as u8), random);
    let plain = Link::plain(line.up_to(random.below(40)));
    let challenge = random.pick(&["", "&beat=0", "&beat=1&helped=1&answers=0"]).unwrap();
    Link { extras: Link::<CuAnt>::read(&format!("{plain}{challenge}")).unwrap().extras, ..plain }
}

fn any_sowing_link(random: &mut Seeded) -> Link<SowingGame> {
    let names = ["", "Zoë & co.", "<b>李雷</b>", "a=b?c#d%20", "مريم!", "1+1 (ok)"];
    let [strict, hints, face_to_face, is_named, is_sent, resigns] =
        [(); 6].map(|()| random.below(2) == 0);
    let seating = Seating {
        with: random.pick(&Opponent::all()).unwrap(),
        strict,
        names: [(); 2].map(|()| random.pick(&names).unwrap().to_owned()),
        game: is_named.then(|| "k3x9".to_owned()),
        from: is_sent.then_some(Side::North),
        hints,
        face_to_face,
        series: is_named.then(|| "2".to_owned()),
        best_of: random.pick(&[None, Some(3), Some(5)]).unwrap(),
        score: MatchScore { wins: [random.below(2) as u8, 0], draws: random.below(2) as u8 },
    };
    let line = playout(any_sowing_game(random), random).up_to(random.below(80));
    let plain = Link::plain(line);
    let resigned = (resigns && !plain.is_over()).then_some(Side::South);
    let daily = Date::new(2027, 2, random.below(60) as u32).filter(|_| plain.name() == "mancala");
    Link { seating, resigned, daily, ..plain }
}

#[test]
fn links_are_read_as_the_vectors_say() {
    for case in [vectors("links"), vectors("typed")].concat() {
        let found = read(case["text"].as_str().unwrap());
        match case["same_as"].as_str() {
            Some(same) => assert_eq!(found, Ok(read(same).unwrap()), "{case}"),
            None => {
                assert!(
                    found.unwrap_err().contains(case["error_names"].as_str().unwrap()),
                    "{case}"
                )
            }
        }
    }
}

#[test]
fn a_link_round_trips() {
    let mut random = Seeded(4);
    for _ in 0..2000 {
        let (cuant, mancala) = (any_cuant_link(&mut random), any_sowing_link(&mut random));
        assert_eq!(Link::read(&cuant.to_string()), Ok(cuant));
        assert_eq!(Link::read(&mancala.to_string()), Ok(mancala));
    }
}

#[test]
fn no_text_makes_the_reader_panic_and_what_it_accepts_round_trips() {
    let mut random = Seeded(5);
    let noise: Vec<char> = "#/?&=%-+, .0139rygblsFé李\u{0}\u{1f41c}".chars().collect();
    let mut accepted = 0;
    for round in 0..20_000 {
        let link = if round % 2 == 0 {
            any_cuant_link(&mut random).to_string()
        } else {
            any_sowing_link(&mut random).to_string()
        };
        let mut text: Vec<char> = link.chars().collect();
        for _ in 0..=random.below(3) {
            let at = random.below(text.len());
            match random.below(3) {
                0 => text.insert(at, random.pick(&noise).unwrap()),
                1 => text[at] = random.pick(&noise).unwrap(),
                _ => text.truncate(at + 1),
            }
        }
        let text = String::from_iter(text);
        fuzz_link(text.as_bytes());
        accepted += usize::from(outline(&text).is_ok());
    }
    assert!(accepted > 500);
}

#[test]
fn links_survive_the_ways_that_they_are_passed_on() {
    for text in [
        "mancala?rules=kalah&moves=361",
        "Your move! <https://example.org/#/mancala?rules=kalah&moves=361>",
        "“#/mancala?rules=kalah&moves=361”…",
        "#/mancala?rules=kalah&moves=361%E2%80%9D%29%20",
        "#/mancala/?rules=kalah&amp;amp;moves=3+6+1",
        "#/mancala?rules=kalah&moves=361?utm_source=chat",
        "#/mancala?rules=kalah&moves=361&moves=3,6,1&x=1&x=2",
        "https%3A%2F%2Fexample.org%2F%23%2Fmancala%3Frules%3Dkalah%26moves%3D361",
        "https://x.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.org%2F%23%2Fmancala%3Frules%3Dkalah%26moves%3D361&data=05%7C02&reserved=0",
        "https://urldefense.com/v3/__https://example.org/*/mancala?rules=kalah&moves=361__;Iw!!a-b_c$",
        "https://urldefense.proofpoint.com/v2/url?u=https-3A__example.org_-23_mancala-3Frules-3Dkalah-26moves-3D361&d=DwM",
        "#/mancala?rules=kalah&moves=361 a bad start? Tea & moves!",
        "#/mancala?rules=kalah&moves=361%20Your%20move",
        "#/mancala?rules=kalah&moves=361.\nSent from my phone",
        "#/mancala?moves=3-6-1&rules=kalah is the one, not https://example.org/#/mancala?stones=5&pie=1",
        "#/mancala?rules=kalah&moves=c, f, A",
        "#/mancala?rules=kalah&numbering=twelve&moves=367",
        "#/mancala?rules=kalah&numbering=own&moves=3 61",
        "#/mancala?rules=kalah&moves=361&board=[[4, 4, 4, 4, 4, 4],\n [4, 4, 4, 4, 4, 4]] as usual",
        "#%2Fmancala%3Frules%3Dkalah%26moves%3D361",
        "\u{feff}#/mancala?rules=kalah&board=4-4-4-4-4-4-0-4-4-4-4-4-4-0&moves=361\r\n",
    ] {
        assert_eq!(read(text).as_deref(), Ok(KALAH), "{text}");
    }
}

#[test]
fn what_is_wrong_is_named() {
    for (text, cause) in [
        ("#/mancala?board=4-4-4-4-4--4-0-4-4-4-4-4-4-0", "board"),
        ("#/mancala?board=4 4 4 4 4 -4 0 4 4 4 4 4 4 0", "-4"),
        ("#/mancala?board=999-4-4-4-4-4-0-4-4-4-4-4-4-0", "120"),
        ("#/mancala?stones=1 0", "stones"),
        ("#/mancala?moves=1x", "Move 2"),
        ("#/mancala?pie=1&moves=3x", "Move 2"),
        ("#/mancala?moves=36 oops 1&with=easy", "Move 3"),
        ("#/mancala?moves=1. 3 2. 6", "Move 2"),
        ("#/mancala?moves=3 6 l 2", "Move 3"),
        ("#/mancala?moves=3 6 1o", "Move 4"),
        ("#/mancala?moves=1 x your move", "Move 2"),
        ("#/mancala?moves=c f a good start", "Move 4"),
        ("#/mancala?moves=3,6,8", "numbering"),
        ("#/mancala?rules=kalah&numbering=twelve&moves=3 11", "South"),
        ("#/mancala?numbering=thirteen&moves=1 7", "8 to 13"),
        ("#/mancala?numbering=zero&moves=6", "0 to 5"),
        ("#/mancala?numbering=roman", "numbering"),
        ("#/mancala?board=4 4 4 4 4 4 0 4 4 4 4 4 4", "13"),
        ("#/mancala?pits=9", "pits"),
        ("#/mancala?pits=8&stones=8", "stones"),
        ("#/mancala?pits=7&board=4-4-4-4-4-4-0-4-4-4-4-4-4-0-1", "16"),
        ("#/mancala?pits=3&board=30-30-30-0-30-1-0-0", "board"),
        ("#/mancala?pits=4&moves=15", "1 to 4"),
        ("#/mancala?pits=4&moves=ae", "Move 2"),
        ("#/mancala?direction=left", "direction"),
        ("#/mancala?lifted=1", "lifted"),
        ("#/mancala?relay=2", "relay"),
        ("#/mancala?capture=all", "capture"),
        ("#/mancala?evens=yes", "evens"),
        ("#/mancala?leftovers=me", "leftovers"),
        ("#/mancala?match=2-1", "match"),
        ("#/mancala?board=0-0-0-0-0-1-9-1-1-1-1-1-1-9&moves=6&resigned=north", "resigned"),
        ("#/mancala?with=robot", "with"),
        ("#/oware?board=1-0-0-3-0-0-9-0-0-0-0-0-0-9&moves=1", "feed"),
        ("#/oware?pie=1&moves=1x", "Move 2"),
        ("#/mancala?south=abcdefghijklmnopqrstuvwxy", "south"),
        ("#/cuant?pegs=50-3-0-0&bag=r", "pegs"),
        ("#/cuant?red=&bag=r", "red"),
        ("#/cuant?deal=abc", "deal"),
        ("#/cuant", "bag"),
        ("https://example.org/", "no game"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn a_sentence_after_any_link_of_the_apps_is_dropped() {
    let mut random = Seeded(6);
    for _ in 0..500 {
        for link in
            [any_cuant_link(&mut random).to_string(), any_sowing_link(&mut random).to_string()]
        {
            for words in [
                " Your move at Mancala! Can you beat that?",
                "\nby Ann",
                " by the way, a good game to be in",
            ] {
                assert_eq!(read(&format!("{link}{words}")), Ok(link.clone()), "{words}");
            }
        }
    }
    assert!(read("#/mancala?south=Ann Lee").unwrap().ends_with("south=Ann%20Lee"));
}

#[test]
fn a_game_reads_the_same_in_every_numbering() {
    let mut random = Seeded(7);
    for _ in 0..300 {
        let link = Link::plain(playout(any_position(&mut random), &mut random));
        let pits = link.line.start().board().size().pits().count();
        for (numbering, firsts) in [
            ("own", [1, 1]),
            ("zero", [0, 0]),
            ("twelve", [1, pits + 1]),
            ("thirteen", [1, pits + 2]),
        ] {
            let steps = link.line.steps().iter();
            let numbers: Vec<String> = steps
                .map(|step| {
                    (firsts[step.mover.side() as usize] + step.choice.pit().unwrap().index())
                        .to_string()
                })
                .collect();
            for gap in
                [" ", ", ", "-", ""].into_iter().filter(|gap| !gap.is_empty() || numbers.len() > 2)
            {
                let text = format!(
                    "{}&numbering={numbering}&moves={}",
                    link.unplayed(),
                    numbers.join(gap)
                );
                assert_eq!(Link::read(&text).as_ref(), Ok(&link), "{text}");
            }
        }
    }
}

#[test]
fn a_game_has_only_the_keys_that_it_needs() {
    assert_eq!(
        read("#/Oware?rules=kalah&stones=6&pie=1&daily=2027-01-31&moves=b,e").as_deref(),
        Ok("#/oware?first=south&moves=25")
    );
    let five = "#/oware?board=5-5-5-5-5-5-0-5-5-5-5-5-5-0&first=north";
    assert_eq!(read(five).as_deref(), Ok(five));
    assert_eq!(read("#/oware?pits=9&relay=1").as_deref(), Ok("#/oware?first=south"));
    assert_eq!(Link::<SowingGame>::read_as("mancala", "#/oware"), None);
    assert!(Link::<CuAnt>::read("#/oware?bag=r&pegs=1-0-0-0").is_err());
}

#[test]
fn the_length_limit_counts_characters() {
    let padded = |length: usize| format!("{KALAH}&x={}", "é".repeat(length - KALAH.len() - 3));
    assert!(read(&padded(MAX_LENGTH)).is_ok());
    assert!(read(&padded(MAX_LENGTH + 1)).unwrap_err().contains("8192"));
}

#[test]
fn a_deal_keeps_its_spelling_and_notices_a_changed_letter() {
    let packed = "c4m20mgt4mw2r4rtwjb7";
    let canonical = read("#/cuant?bag=yrgbyrgbyrgbyrgbyrgbyrgbyrgbyrgbbbbbb").unwrap();
    assert!(canonical.ends_with(&format!("deal={packed}")));
    let read = |deal: &str| read(&format!("#/cuant?deal={deal}"));
    assert_eq!(read(&packed.to_uppercase()), Ok(canonical));
    for at in 0..packed.len() {
        let other = if &packed[at..=at] == "7" { "8" } else { "7" };
        assert!(read(&format!("{}{other}{}", &packed[..at], &packed[at + 1..])).is_err());
    }
}

#[test]
fn addresses_lead_to_their_pages() {
    let find = |name: &str| named(name).map(|game| game.name);
    for (text, route) in [
        ("", Route::Home),
        ("#/", Route::Home),
        ("#/Mancala?fbclid=1", Route::Table("mancala")),
        ("#/cuant", Route::Table("cuant")),
        ("#/rules/cuant", Route::Rules("cuant")),
        ("#/learn/mancala?step=3", Route::Learn("mancala", 2)),
        ("#/daily", Route::Daily(None)),
        ("#/daily is fun, isn't it? Yes", Route::Daily(None)),
        ("#%2Fdaily", Route::Daily(None)),
        ("#/daily&data=05%7C02", Route::Daily(None)),
        ("#/daily__;!!a-b_c$", Route::Daily(None)),
        ("https://example.com/url?q=https://example.org/%23/daily&sa=D", Route::Daily(None)),
        ("#/daily?date=2027-01-31 Streak: 3.", Route::Daily(Date::new(2027, 1, 31))),
        ("#/daily?date=2027-01-31", Route::Daily(Date::new(2027, 1, 31))),
    ] {
        assert_eq!(Route::read(&Query::read(text).unwrap(), find), Ok(route));
    }
    assert_eq!(View::read(&Query::read(&View::Review.of(&KALAH)).unwrap()), Ok(View::Review));
}

#[test]
fn no_two_jobs_of_a_game_share_a_name() {
    for game in GAMES {
        let mut context = Context::from_waker(Waker::noop());
        let Poll::Ready(Ok(handlers)) = (game.jobs)().as_mut().poll(&mut context) else {
            panic!("the host has nothing to fetch");
        };
        let names: HashSet<&str> = handlers.iter().map(|handler| handler.name).collect();
        assert_eq!(names.len(), handlers.len());
    }
}
