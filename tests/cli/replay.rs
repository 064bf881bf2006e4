use crate::{answers, run, vectors};
use serde_json::json;

#[test]
fn replay_matches_the_vectors() {
    for (name, fields) in [
        ("mancala-replay", &["board", "turn", "legal"][..]),
        ("house", &["board", "turn", "legal"]),
        ("pie", &["board", "turn", "legal"]),
        ("cuant-replay", &["path", "hand", "score", "legal"]),
    ] {
        for (case, answer) in answers(name, &["replay"]) {
            for &field in fields.iter().filter(|_| case["value"].is_null()) {
                assert_eq!(answer[field], case[field], "{field} of {case}");
            }
        }
    }
}

#[test]
fn perft_matches_the_vectors() {
    for case in vectors("perft") {
        let (depth, link) = (case["depth"].to_string(), case["link"].as_str().unwrap());
        let answer = run(&["perft", "--depth", &depth, link], b"");
        assert_eq!(answer, (vec![json!({ "nodes": case["nodes"] })], 0), "{case}");
    }
}

#[test]
fn a_bad_line_gets_an_error_and_the_rest_still_run() {
    let mut input = b"#/chess\r\n\r\n\xff\xfe\n".to_vec();
    input.extend("x".repeat(100_000).bytes());
    input.extend(b"\n#/mancala?moves=3");
    let (answers, status) = run(&["replay"], &input);
    assert_eq!((answers.len(), status), (4, 1));
    assert!(answers[0]["error"].as_str().unwrap().contains("chess"));
    assert!(answers[1]["error"].is_string());
    assert!(answers[2]["error"].as_str().unwrap().contains("too long"));
    assert_eq!(answers[3]["link"], "#/mancala?rules=printed&stones=4&first=south&moves=3");
}

#[test]
fn no_one_is_to_move_after_a_resignation() {
    let answer = &run(&["replay", "#/mancala?moves=1&resigned=North"], b"").0[0];
    assert_eq!((&answer["turn"], &answer["legal"]), (&json!(null), &json!([])));
    assert!(answer["link"].as_str().unwrap().ends_with("moves=1&resigned=north"));
}
