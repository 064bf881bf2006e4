//! Every command, for Oware.

use crate::{run, vectors};
use serde_json::{Value, json};

/// South wins at once by pit 6, 28 to 20.
const LAST_MOVE: &str = "#/oware?board=1-0-2-0-0-3-23-2-4-1-0-1-0-11";

fn answer(arguments: &[&str]) -> Value {
    let (mut answers, status) = run(arguments, b"");
    assert_eq!(status, 0, "{answers:?}");
    answers.remove(0)
}

#[test]
fn replay_and_perft_match_the_vectors() {
    for case in vectors("oware") {
        let link = case["link"].as_str().unwrap();
        let (found, fields) = match case.get("depth") {
            Some(depth) => {
                (answer(&["perft", "--depth", &depth.to_string(), link]), &["nodes"][..])
            }
            None => (answer(&["replay", link]), &["board", "turn", "legal", "link"][..]),
        };
        for &field in fields {
            assert_eq!(found[field], case[field], "{field} of {case}");
        }
    }
}

#[test]
fn an_ending_that_comes_round_is_proved_and_the_opening_is_not() {
    let chase =
        answer(&["solve", "--all", "--cold", "#/oware?board=0-0-0-0-0-1-24-0-0-0-0-0-1-22"]);
    assert_eq!(
        (&chase["proven"], &chase["moves"], &chase["bounds"]),
        (&json!(true), &json!({ "6": 2 }), &json!([2, 2]))
    );
    let opening = answer(&["solve", "--all", "--ms", "50", "--memory", "1", "#/oware"]);
    assert_eq!(
        (&opening["proven"], opening["moves"].as_object().unwrap().len()),
        (&json!(false), 6)
    );
}

#[test]
fn every_level_has_a_legal_move_until_the_end() {
    let over = format!("{LAST_MOVE}&moves=6");
    for level in ["beginner", "easy", "medium", "hard", "master"] {
        let (answers, _) = run(
            &[
                "best",
                "--level",
                level,
                "--ms",
                "50",
                "#/oware?board=2-1-0-3-1-0-21-0-0-0-0-0-0-20",
                &over,
            ],
            b"",
        );
        assert_eq!(answers, [json!({ "best": "4" }), json!({ "best": null })]);
    }
    assert_eq!(answer(&["solve", &over])["value"], 8);
}

#[test]
fn review_prices_a_capture_that_was_missed() {
    let link = "#/oware?board=0-0-0-0-1-1-23-1-0-0-0-0-1-21&moves=5";
    let (solved, reviewed) = (
        answer(&["solve", "--all", &link.replace("&moves=5", "")]),
        answer(&["review", "--ms", "2000", link]),
    );
    let cost = solved["moves"]["6"].as_i64().unwrap() - solved["moves"]["5"].as_i64().unwrap();
    assert!(cost > 0, "{solved}");
    assert_eq!(reviewed["moves"], json!([{ "cost": cost, "best": "6", "proven": true }]));
}
