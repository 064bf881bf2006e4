//! `review` and `puzzles`.

use crate::run;
use serde_json::{Value, json};

#[test]
fn review_prices_every_move() {
    let link = "#/mancala?moves=112314151611211231411223143546";
    let (answers, status) =
        run(&["review", "--ms", "1500", "--memory", "100", link, "#/mancala?pie=1&moves=36x"], b"");
    let moves = answers[0]["moves"].as_array().unwrap();
    assert_eq!((moves.len(), status), (30, 0));
    assert_eq!(moves[0], json!({ "cost": 20, "best": "3", "proven": true }));
    assert_eq!(moves[29], json!({ "cost": 0, "best": "6", "proven": true }));
    assert_eq!(answers[1]["moves"][2], json!({ "cost": 0, "best": "x", "proven": true }));
}

#[test]
fn review_finds_the_peg_that_lost_a_bag() {
    let link = "#/cuant?deal=1gb0a5vzpg0we01nwdh3&moves=rlgrysysrlrlgrbsysrl";
    let (answers, status) = run(&["review", link], b"");
    assert_eq!((&answers[0]["lost"], status), (&json!({ "move": 6, "luck": true }), 0));
    let moves = answers[0]["moves"].as_array().unwrap();
    assert_eq!(moves[0], json!({ "cost": 0, "best": "rl", "proven": true }));
    assert!(moves[5]["cost"].as_u64() > Some(0) && moves[5]["best"] != "rl");
    let costs: u64 = moves.iter().map(|one| one["cost"].as_u64().unwrap()).sum();
    assert_eq!(run(&["solve", link], b"").0[0]["value"], 37 - costs);
}

#[test]
fn every_listed_puzzle_is_a_link_that_the_solver_can_win() {
    let (puzzles, status) = run(&["puzzles"], b"");
    assert!(status == 0 && puzzles.iter().all(|puzzle| puzzle["rating"].is_u64()));
    let links = |game: &str| -> Vec<&str> {
        puzzles
            .iter()
            .filter(|it| it["game"] == game)
            .map(|it| it["link"].as_str().unwrap())
            .collect()
    };
    let (mancala, cuant) = (links("mancala"), links("cuant"));
    assert!(mancala.len() >= 1000 && cuant.len() >= 100);
    for answer in run(&["solve", "--all"], mancala.join("\n").as_bytes()).0 {
        let wins =
            answer["moves"].as_object().unwrap().values().filter(|value| value.as_i64() > Some(0));
        assert_eq!((wins.count(), &answer["proven"]), (1, &Value::Bool(true)));
    }
    assert_eq!(run(&["solve", cuant[0]], b"").0[0]["line"].as_array().unwrap().len(), 4);
}
