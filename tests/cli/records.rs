//! `import` and `export`.

use crate::{output, run, vectors};
use serde_json::Value;

fn canonical(link: &str) -> Value {
    run(&["replay", link], b"").0[0]["link"].clone()
}

#[test]
fn import_reads_the_vectors() {
    for case in vectors("notations") {
        let (answers, status) = run(&["import"], case["text"].as_str().unwrap().as_bytes());
        let [answer] = &answers[..] else { panic!("{answers:?}") };
        match case["same_as"].as_str() {
            Some(link) => {
                assert_eq!((&answer["link"], status), (&canonical(link), 0), "{case}");
                assert_eq!(answer["unplayed"], case["unplayed"].as_u64().unwrap_or(0));
            }
            None => {
                let named = format!("Move {},", case["error_names"].as_str().unwrap());
                assert!(answer["error"].as_str().unwrap().starts_with(&named) && status == 1);
            }
        }
    }
}

#[test]
fn a_published_game_is_exported_as_it_was_written() {
    let case =
        vectors("notations").into_iter().find(|case| case["about"] == "a whole file").unwrap();
    let (text, status) = output(&["export", case["same_as"].as_str().unwrap()], b"");
    let words = |text: &str| text.split_whitespace().map(String::from).collect::<Vec<_>>();
    let expected =
        case["text"].as_str().unwrap().replace("Club night", "?").replace("2026.12.01", "?");
    assert_eq!((words(&String::from_utf8(text).unwrap()), status), (words(&expected), 0));
}

#[test]
fn exported_games_import_as_themselves_from_files() {
    let links = [
        "#/oware?first=north&moves=36&south=A%22b%5C&resigned=south",
        "#/oware",
        "#/oware?board=0-0-0-0-0-1-9-0-0-0-0-0-1-9&moves=661122334455",
    ];
    let path = format!("{}/exported.ogn", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, output(&["export"], links.join("\r").as_bytes()).0).unwrap();
    let (answers, status) = run(&["import", &path, "missing.ogn", &path], b"");
    let found: Vec<_> = answers.iter().map(|answer| answer["link"].clone()).collect();
    assert_eq!((found.len(), status), (7, 1));
    assert!(found[..3] == links.map(canonical) && found[4..] == found[..3], "{found:?}");
    assert!(answers[3]["error"].as_str().unwrap().starts_with("missing.ogn: "));
}

#[test]
fn what_cannot_be_told_or_written_is_refused() {
    for (arguments, input, cause) in [
        (&["import"][..], &b"4-4-4-4-4-4-4-4-4-4-4-4-0-0"[..], "more than one way"),
        (&["import"], &vec![b' '; 5_000_001], "5 MB"),
        (&["import"], b"", "no game"),
        (&["export", "#/mancala?moves=3"], b"", "only games of Oware"),
        (&["replay"], b"#/oware?moves=1 #/oware?moves=2", "more than one link"),
    ] {
        let (answers, status) = run(arguments, input);
        assert!(
            answers[0]["error"].as_str().unwrap().contains(cause) && status == 1,
            "{answers:?}"
        );
    }
}

#[test]
fn a_resigned_game_has_no_move() {
    let link = "#/oware?moves=1&resigned=north";
    for command in ["best", "solve"] {
        let (answers, status) = run(&[command, link], b"");
        assert_eq!((answers[0].get("best"), status), (Some(&Value::Null), 0));
    }
    assert_eq!(run(&["perft", "--depth", "1", link], b"").0[0]["nodes"], 0);
}
