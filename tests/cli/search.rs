//! `solve` and `best` for Mancala.

use crate::{answers, answers_to, run, vectors};
use serde_json::{Value, json};

#[test]
fn solve_gives_every_moves_value() {
    let links = |name| vectors(name).into_iter().filter(|case| case["moves"].is_object());
    for (case, answer) in
        answers_to(links("mancala-solve").chain(links("house")).collect(), &["solve", "--all"])
    {
        assert_eq!(
            (&answer["value"], &answer["moves"]),
            (&case["value"], &case["moves"]),
            "{case}"
        );
        assert_eq!(answer["proven"], true);
    }
}

#[test]
fn solve_and_master_pick_a_best_move() {
    for arguments in [&["solve", "--cold"][..], &["best", "--ms", "600000"]] {
        for (case, answer) in answers("mancala-solve", arguments) {
            assert_eq!(case["moves"][answer["best"].as_str().unwrap()], case["value"], "{case}");
        }
    }
}

#[test]
fn the_three_stone_openings_have_their_published_values() {
    let links = ["#/mancala?rules=kalah&stones=3", "#/mancala?rules=empty-capture&stones=3"];
    let (answers, _) = run(&["solve", "--cold"], links.join("\n").as_bytes());
    assert_eq!([&answers[0]["value"], &answers[1]["value"]], [2, 2]);
}

#[test]
fn a_solve_that_is_stopped_says_so() {
    let (answers, status) = run(&["solve", "--all", "--ms", "0", "#/mancala?stones=10"], b"");
    assert_eq!((&answers[0]["proven"], status), (&json!(false), 0));
    assert_eq!(answers[0]["moves"].as_object().unwrap().len(), 6);
}

#[test]
fn a_finished_game_has_a_result_from_souths_side_and_no_move() {
    let link = "#/mancala?board=0-0-0-0-0-0-5-1-0-0-0-0-2-9&first=north";
    let solved = &run(&["solve", "--all", link], b"").0[0];
    assert_eq!((&solved["value"], &solved["best"]), (&json!(-7), &Value::Null));
    assert_eq!((&solved["proven"], &solved["moves"]), (&json!(true), &json!({})));
    assert_eq!(run(&["best", "--level", "easy", link], b""), (vec![json!({ "best": null })], 0));
}

#[test]
fn an_unknown_level_is_refused() {
    assert_eq!(run(&["best", "--level", "grandmaster", "#/mancala"], b""), (vec![], 2));
}

#[test]
fn under_the_pie_rule_the_swap_has_a_value_and_the_first_player_cannot_be_ahead() {
    let link = "#/mancala?rules=kalah&stones=3&pie=1";
    let first = &run(&["solve", "--all", link], b"").0[0];
    assert_eq!(first["proven"], true);
    assert!(first["moves"].as_object().unwrap().values().all(|value| value.as_i64() <= Some(0)));
    let second = &run(&["solve", "--all", &format!("{link}&moves=5")], b"").0[0];
    assert_eq!(
        (&second["best"], &second["value"], &second["moves"]["x"]),
        (&json!("x"), &json!(2), &json!(2))
    );
}
