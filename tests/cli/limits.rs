//! Input in odd forms, and searches with little memory.

use crate::{answers, run};
use serde_json::json;

const BAG: &str = "#/cuant?bag=rrbrbbygbbrbbbggrbrbgbggygyybbygryryy";

#[test]
fn input_is_read_with_a_byte_order_mark_and_in_utf_16() {
    for (command, line) in [("daily", "2027-01-31"), ("replay", "#/mancala?moves=3&south=Zoë")] {
        let (plain, marked) =
            (format!("{line}\r\n{line}\r\n"), format!("\u{feff}{line}\r\n\u{feff}{line}\r\n"));
        let wide = |text: &str, order: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(order).collect::<Vec<_>>()
        };
        let wanted = run(&[command], plain.as_bytes());
        assert_eq!((wanted.0.len(), wanted.1), (2, 0));
        for input in [
            marked.clone().into(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
        ] {
            assert_eq!(run(&[command], &input), wanted);
        }
        let (answers, status) = run(&[command], &wide(line, u16::to_le_bytes));
        assert!(answers[0]["error"].as_str().unwrap().contains("UTF-16") && status == 1);
    }
}

#[test]
fn a_link_after_too_many_spaces_is_refused_and_not_passed_over() {
    let (answers, status) = run(&["replay"], format!("{}#/mancala", " ".repeat(33_000)).as_bytes());
    assert!(answers[0]["error"].as_str().unwrap().contains("too long") && status == 1);
}

#[test]
fn perft_past_the_longest_game_is_zero_without_a_search() {
    for (depth, link) in [("100", BAG), ("38", BAG), ("4000000000", "#/mancala")] {
        assert_eq!(run(&["perft", "--depth", depth, link], b""), (vec![json!({ "nodes": 0 })], 0));
    }
}

#[test]
fn a_proven_value_is_both_of_its_bounds_however_little_time_there_was() {
    let mut proven = 0;
    for ms in ["0", "1", "3"] {
        for (_, answer) in answers("mancala-solve", &["solve", "--all", "--ms", ms]) {
            if answer["proven"] == true {
                assert_eq!(answer["bounds"], json!([answer["value"], answer["value"]]));
                proven += 1;
            }
        }
    }
    assert!(proven > 0);
}

#[test]
fn one_megabyte_proves_the_same_values() {
    for vectors in ["mancala-solve", "cuant-solve"] {
        for (case, answer) in answers(vectors, &["solve", "--memory", "1"]) {
            assert_eq!((&answer["value"], &answer["proven"]), (&case["value"], &json!(true)));
        }
    }
    assert_eq!(run(&["best", "--memory", "0", BAG], b""), (vec![], 2));
}

#[cfg(target_os = "linux")]
#[test]
fn searches_answer_under_a_cap_on_memory() {
    for (megabytes, arguments) in [
        (200, "best --ms 500 #/mancala?stones=6"),
        (200, "solve --memory 4000 #/mancala?stones=3"),
        (40, "solve --cold #/mancala?stones=3"),
        (25, "best --level beginner #/mancala"),
        (25, "best --level hard #/mancala?pie=1"),
        (25, &format!("best --ms 500 {BAG}&rules=loose")),
    ] {
        let output = std::process::Command::new("sh")
            .args(["-c", &format!("ulimit -v {megabytes}000 && exec \"$@\""), "sh"])
            .arg(env!("CARGO_BIN_EXE_pegs-and-pits"))
            .args(arguments.split(' '))
            .output()
            .unwrap();
        assert!(output.status.success(), "{arguments}");
        assert!(crate::json_lines(&output.stdout)[0]["best"].is_string());
    }
}
