use crate::{answers, run};
use serde_json::{Value, json};

const GAME: &str = "#/cuant?bag=rrbrbbygbbrbbbggrbrbgbggygyybbygryryy";

fn answer(arguments: &[&str]) -> Value {
    let (mut answers, status) = run(arguments, b"");
    assert_eq!((answers.len(), status), (1, 0));
    answers.remove(0)
}

#[test]
fn solve_matches_the_vectors_and_values_each_legal_move() {
    let replays = answers("cuant-solve", &["replay"]);
    for ((case, answer), (_, replay)) in
        answers("cuant-solve", &["solve", "--all"]).iter().zip(replays)
    {
        assert_eq!((&answer["value"], &answer["proven"]), (&case["value"], &json!(true)), "{case}");
        let moves = answer["moves"].as_object().unwrap();
        assert_eq!(moves.len(), replay["legal"].as_array().unwrap().len());
        if let Some(best) = answer["best"].as_str() {
            assert_eq!(moves[best], case["value"]);
            assert_eq!(moves.values().filter_map(Value::as_u64).max(), case["value"].as_u64());
        }
    }
}

#[test]
fn the_solvers_line_ends_the_game_and_then_there_is_no_best_move() {
    let solved = answer(&["solve", GAME]);
    let line: String =
        solved["line"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let won = format!("{GAME}&moves={line}");
    assert_eq!(answer(&["replay", &won])["score"], 37);
    assert_eq!(answer(&["best", &won]), json!({ "best": null }));
    let over = json!({ "value": 37, "best": null, "proven": true, "line": [], "moves": {} });
    assert_eq!(answer(&["solve", "--all", &won]), over);
}

#[test]
fn the_coach_names_a_legal_move_even_with_no_time() {
    let best = answer(&["best", "--ms", "0", GAME]);
    assert!(answer(&["replay", GAME])["legal"].as_array().unwrap().contains(&best["best"]));
}
