use super::*;
use crate::link::spell;
use crate::random::{Random, Seeded};
use crate::rules::Game;
use crate::rules::sowing::Preset;
use crate::session::study::START;
use crate::testing::{playout, scattered, vectors};

fn mancala() -> Context {
    Context { rules: Preset::Printed.ruleset(), ..Context::OWARE }
}

fn read(text: &str) -> Result<Reading, String> {
    assert_eq!(games(text).len(), 1, "{text}");
    import(text).map_err(|why| why.0)
}

fn offered(text: &str, context: Context) -> Vec<(Taken, String)> {
    let found = readings(text, context).found;
    found.iter().map(|it| (it.taken, spell(it.link().line.moves()))).collect()
}

#[test]
fn the_vectors_are_read_however_they_were_saved() {
    for case in vectors("notations") {
        let text = case["text"].as_str().unwrap();
        let utf_16: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved = [
            text.to_owned(),
            decode(&utf_16).unwrap(),
            format!("\u{feff}\n  {}\t\n\n", text.replace('\n', "\r")),
            text.replace(" \"", " “").replace("\"]", "”]").replace(". ", ".\u{a0}"),
        ];
        for text in saved {
            match (read(&text), case["same_as"].as_str()) {
                (Ok(reading), Some(link)) => {
                    assert_eq!(reading.link(), Link::read(link).unwrap(), "{text}");
                    assert_eq!(reading.unplayed as u64, case["unplayed"].as_u64().unwrap_or(0));
                }
                (Err(why), None) => {
                    let named = format!("Move {},", case["error_names"].as_str().unwrap());
                    assert!(why.starts_with(&named), "{why}");
                }
                (other, _) => panic!("{text}: {other:?}"),
            }
        }
    }
}

#[test]
fn variations_become_side_lines_and_comments_are_kept() {
    let text = "{ Club\nnight } 1. F f! {the usual (#1)} 2. B ( 2. C a ( 2... b {better} ) ) e *";
    let study = read(text).unwrap().study;
    assert!(study.address().ends_with("moves=6625&view=analysis&lines=2.31-3.2"));
    let comments = [(0, "Club night"), (2, "f! the usual (#1)"), (7, "better")];
    assert_eq!(study.remarks().comments, comments.map(|(at, words)| (at, words.to_owned())));
    assert!(to_ogn(&study).replace('\n', " ").ends_with(
        "{ Club night } 1. F f { f! the usual (#1) } 2. B ( 2. C a ( 2. b { better } ) ) e * "
    ));
}

#[test]
fn no_variation_changes_the_main_line() {
    for (text, moves) in [
        ("1. F ( 1. A a 2. B ) 1... f 2. B e *", "6625"),
        ("1. F f 2. B ( 2. B a 3. C ) e 3. A *", "66251"),
        ("1. F f 2. B e ( 2... e 3. A ) *", "6625"),
        ("0-0-0-0-0-1-1-4-4-4-4-4-24-2-S 1. F b 2. A c ( 2... d ) *", "6"),
    ] {
        assert_eq!(spell(read(text).unwrap().link().line.moves()), moves);
    }
    assert!(to_ogn(&read("F ( F f )").unwrap().study).ends_with("1. F { 1. f } *\n"));
}

#[test]
fn moves_past_the_ending_are_counted_and_kept_as_words() {
    let reading = read("1-0-2-0-0-3-2-4-1-0-1-0-23-11-S moves F a+2 {late} B").unwrap();
    let end = reading.study.node(reading.study.end().node);
    assert_eq!((end.count, reading.unplayed), (1, 2));
    assert!(end.comment.starts_with("late") && end.comment.ends_with("a+2 B"), "{}", end.comment);
}

#[test]
fn a_fault_is_named_by_its_move_or_its_count() {
    for (text, named) in [
        ("F f B e B c D a+3", "Move 8, “a+3”: It captures 2."),
        ("f1c2 a2e1", "Move 2, “a2e1”: Its last seed"),
        ("F a2d1", "Move 2, “a2d1”: It mixes"),
        ("F f 2", "Move 3, “2”: It mixes"),
        ("6 6 B", "Move 3, “B”: It mixes"),
        ("1. F f 3. B e", "Move 3, “3.”: Its number should be 2."),
        ("18446744073709551615. F", "Move 1"),
        ("F f bad", "Move 3"),
        ("F f {best B e", "“{best B e” is never closed"),
        ("F f ( e", "“(” is never closed"),
        ("F f ) B", "Move 3, “)”"),
        ("[Variant \"Kalah\"] F", "“Kalah”"),
        ("[South \"A\"] [south \"B\"] F", "“South”"),
        ("4-4-4-4-4-4-4-4-4-4-4-0-0-S", "is no board"),
        ("3,2S,1S/1S,3,2S,3S 20 17 S 50", "has 5"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-90-0-S", "120"),
        ("3 6 2 5 5 5 5", "Move 7, “5”"),
        ("4 4 4 4 4 40", "14"),
        ("#/cuant", "Mancala or Oware"),
        (" \n", "no game"),
    ] {
        let why = read(text).unwrap_err();
        assert!(why.contains(named), "{text}: {why}");
    }
    assert!(decode(&vec![b' '; MAX_BYTES + 1]).unwrap_err().0.contains("5 MB"));
    assert!(decode(b"[South \"Jos\xe9\"]").unwrap_err().0.contains("UTF-8"));
}

#[test]
fn text_with_two_meanings_offers_both() {
    let moves = |first, last, moves: &str| (Taken::Pits(first, last), moves.to_owned());
    assert_eq!(offered("3 1 2", mancala()), [moves(1, 6, "312"), moves(0, 5, "423")]);
    let long = offered("3 6 11", mancala());
    assert!(long.contains(&moves(1, 12, "365")) && long.contains(&moves(1, 13, "364")));
    assert_eq!(offered("https://example.org/#/mancala?moves=3,6,11", mancala()), long);
    let both = [(Taken::Board, String::new()), moves(1, 6, "621243254112")];
    assert_eq!(offered("6 2 1 2 4 3 2 5 4 1 1 2", mancala()), both);
    let found = readings("4-4-4-4-4-4-4-4-4-4-4-4-0-0", Context::OWARE).found;
    let homes = found.iter().map(|it| it.study.position(START).board().home(Side::South));
    assert_eq!(homes.collect::<Vec<_>>(), [4, 0]);
}

#[test]
fn one_slip_in_a_list_opens_no_other_game() {
    for (text, named) in [("3 3 1 2 5 4", "Move 2,"), ("3 6 2 5 1 1 4 4 3 2 2 6", "Move 6,")] {
        let readings = readings(text, mancala());
        assert!(readings.certain().unwrap_err().0.starts_with(named), "{readings:?}");
        assert_eq!(readings.found.len(), 1);
    }
}

#[test]
fn text_with_one_meaning_opens_as_its_own_game() {
    for (text, link) in [
        ("C-F-b", "#/mancala?moves=362"),
        ("cfb", "#/mancala?moves=362"),
        ("cfB", "#/mancala?first=north&moves=362"),
        ("2 5 0", "#/mancala?moves=361"),
        ("[4,4,0,5,5,5,1]\n[4,4,4,4,4,4,0]", "#/mancala?board=4-4-0-5-5-5-1-4-4-4-4-4-4-0"),
        ("See #/mancala?moves=31 now", "#/mancala?moves=31"),
        ("#/oware?moves=66", "#/oware?moves=66"),
        ("f1c2 a2d1", "#/oware?moves=66"),
    ] {
        let found = readings(text, mancala()).certain().map(Reading::link);
        assert_eq!(found, Ok(Link::read(link).unwrap()), "{text}");
    }
}

#[test]
fn a_file_is_cut_into_its_games_and_a_bad_one_spoils_no_other() {
    let text = "[South \"A\"]\n1. F f ( 1. e ) 2. B\n[South \"B\"]\n1. A *\n1. B b 2. B\n1. C 0-0\n\
        4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\n4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves\nDd";
    let moves = |text| read(text).ok().map(|it| spell(it.link().line.moves()));
    let found: Vec<_> = games(text).into_iter().map(moves).collect();
    let expected = [Some("662"), Some("1"), None, Some("3"), Some(""), Some("44")];
    assert_eq!(found, expected.map(|moves| moves.map(String::from)));
    let among_links = "1. F f\n#/oware?moves=1 2\r#/oware?moves=2 #/oware?moves=3\n1. B\nb";
    let found: Vec<_> = games(among_links).into_iter().filter_map(moves).collect();
    assert_eq!(found, ["66", "12", "2", "3", "22"]);
}

#[test]
fn an_exported_study_imports_as_itself() {
    let mut random = Seeded(1);
    let words = ["", "Ann", "a \"b\" \\", "“x”] y", "[1. F] (#/)", "Ünal 李"];
    let mut file = String::new();
    let mut studies = Vec::new();
    for number in 0..150 {
        let first = Side::BOTH[number % 2];
        let start = match number % 3 {
            0 => scattered(Ruleset::Oware, 2 + random.below(60), 12, &mut random),
            _ => Context { first, ..Context::OWARE }.opening().unwrap(),
        };
        let game = playout(start, &mut random);
        let mut study = Study::new(&game.up_to(random.below(2 * game.length() + 1)));
        study.players = [(); 2].map(|()| random.pick(&words).unwrap().to_owned());
        study.tags.push(("Annotator".to_owned(), words[1 + number % 5].to_owned()));
        let mut nodes: Vec<usize> = study.line_from(START).collect();
        for _ in 0..number % 20 {
            let node = random.pick(&nodes).unwrap();
            study.comment(node, random.pick(&words).unwrap());
            let choice = random.pick(&study.position(node).legal());
            nodes.extend(choice.map(|choice| study.play(node, choice).unwrap()));
        }
        file += &to_ogn(&study);
        studies.push(study);
    }
    assert_eq!(games(&file).len(), studies.len());
    for (text, study) in games(&file).into_iter().zip(studies) {
        let again = read(text).unwrap().study;
        assert_eq!(again.address(), study.address());
        assert_eq!(again.remarks().comments, study.remarks().comments);
        assert_eq!(again.tag("Annotator"), study.tag("Annotator"));
        assert_eq!(to_ogn(&again), text);
    }
}
