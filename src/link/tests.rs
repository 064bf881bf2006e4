use super::*;
use crate::random::{Random, Seeded};
use crate::rules::cuant::{Colour, Lettered};
use crate::rules::mancala::Side;
use crate::testing::{any_cuant, any_mancala, playout, vectors};

const KALAH: &str = "#/mancala?rules=kalah&stones=4&first=south&moves=361";

fn any_link(random: &mut Seeded) -> AnyLink {
    if random.below(2) == 0 {
        let line = playout(any_cuant(random), random);
        let options =
            CuantOptions { players: 1 + random.below(4) as u8, beat: random.pick(&[0, 1]) };
        return AnyLink::CuAnt(Link { line, options, daily: None }.up_to(random.below(40)));
    }
    let names = ["", "Zoë & co.", "<b>李雷</b>", "a=b?c#d%20", "مريم!", "1+1 (ok)"];
    let options = MancalaOptions {
        with: random.pick(Opponent::ALL).unwrap(),
        strict: random.below(2) == 0,
        names: [(); 2].map(|()| random.pick(&names).unwrap().to_owned()),
        game: (random.below(2) == 0).then(|| "k3x9".to_owned()),
        from: (random.below(2) == 0).then_some(Side::North),
    };
    let daily = Date::new(2027, 2, random.below(60) as u32);
    let line = playout(any_mancala(random), random);
    AnyLink::Mancala(Link { line, options, daily }.up_to(random.below(80)))
}

#[test]
fn links_are_read_as_the_vectors_say() {
    for case in vectors("links") {
        let read = AnyLink::read(case["text"].as_str().unwrap());
        match case["same_as"].as_str() {
            Some(same) => assert_eq!(read, Ok(AnyLink::read(same).unwrap()), "{case}"),
            None => {
                assert!(read.unwrap_err().contains(case["error_names"].as_str().unwrap()), "{case}")
            }
        }
    }
}

#[test]
fn a_link_round_trips() {
    let mut random = Seeded(4);
    for _ in 0..2000 {
        let link = any_link(&mut random);
        assert_eq!(AnyLink::read(&link.to_string()), Ok(link));
    }
}

#[test]
fn no_text_makes_the_reader_panic_and_what_it_accepts_round_trips() {
    let mut random = Seeded(5);
    let noise: Vec<char> = "#/?&=%-+, .0139rygblsFé李\u{0}\u{1f41c}".chars().collect();
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut text: Vec<char> = any_link(&mut random).to_string().chars().collect();
        for _ in 0..=random.below(3) {
            let at = random.below(text.len());
            match random.below(3) {
                0 => text.insert(at, random.pick(&noise).unwrap()),
                1 => text[at] = random.pick(&noise).unwrap(),
                _ => text.truncate(at + 1),
            }
        }
        if let Ok(Route::Game(link, _)) = Route::read(&String::from_iter(text)) {
            assert_eq!(AnyLink::read(&link.to_string()), Ok(link));
            accepted += 1;
        }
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
        "#%2Fmancala%3Frules%3Dkalah%26moves%3D361",
        "\u{feff}#/mancala?rules=kalah&board=4-4-4-4-4-4-0-4-4-4-4-4-4-0&moves=361\r\n",
    ] {
        assert_eq!(
            AnyLink::read(text).map(|link| link.to_string()).as_deref(),
            Ok(KALAH),
            "{text}"
        );
    }
}

#[test]
fn what_is_wrong_is_named() {
    for (text, cause) in [
        ("#/mancala?board=4-4-4-4-4--4-0-4-4-4-4-4-4-0", "board"),
        ("#/mancala?board=4 4 4 4 4 -4 0 4 4 4 4 4 4 0", "-4"),
        ("#/mancala?board=999-4-4-4-4-4-0-4-4-4-4-4-4-0", "120"),
        ("#/mancala?stones=1 0", "stones"),
        ("#/mancala?with=robot", "with"),
        ("#/mancala?south=abcdefghijklmnopqrstuvwxy", "south"),
        ("#/cuant?pegs=50-3-0-0&bag=r", "pegs"),
        ("#/cuant?red=&bag=r", "red"),
        ("#/cuant?deal=abc", "deal"),
        ("#/cuant", "bag"),
        ("https://example.org/", "no game"),
    ] {
        assert!(AnyLink::read(text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn the_length_limit_counts_characters() {
    let padded = |length: usize| format!("{KALAH}&x={}", "é".repeat(length - KALAH.len() - 3));
    assert!(AnyLink::read(&padded(MAX_LENGTH)).is_ok());
    assert!(AnyLink::read(&padded(MAX_LENGTH + 1)).unwrap_err().contains("8192"));
}

#[test]
fn a_deal_keeps_its_spelling_and_notices_a_changed_letter() {
    let bag = "yrgbyrgbyrgbyrgbyrgbyrgbyrgbyrgbbbbbb";
    let order: Vec<Colour> = bag.chars().filter_map(Colour::from_letter).collect();
    let packed = deal::pack(&order);
    assert_eq!(packed, "c4m20mgt4mw2r4rtwjb7");
    let read = |deal: &str| AnyLink::read(&format!("#/cuant?deal={deal}"));
    assert_eq!(read(&packed.to_uppercase()), AnyLink::read(&format!("#/cuant?bag={bag}")));
    for at in 0..packed.len() {
        let other = if &packed[at..=at] == "7" { "8" } else { "7" };
        assert!(read(&format!("{}{other}{}", &packed[..at], &packed[at + 1..])).is_err());
    }
}

#[test]
fn addresses_lead_to_their_pages() {
    for (text, route) in [
        ("", Route::Home),
        ("#/", Route::Home),
        ("#/Mancala?fbclid=1", Route::Bare(Kind::Mancala)),
        ("#/cuant", Route::Bare(Kind::CuAnt)),
        ("#/rules/cuant", Route::Rules(Kind::CuAnt)),
        ("#/learn/mancala?step=3", Route::Learn(Kind::Mancala, 2)),
    ] {
        assert_eq!(Route::read(text), Ok(route));
    }
    assert!(matches!(Route::read("#/cuant?rules=loose"), Ok(Route::Undealt(..))));
    assert!(matches!(Route::read(&View::Review.of(&KALAH)), Ok(Route::Game(_, View::Review))));
}
