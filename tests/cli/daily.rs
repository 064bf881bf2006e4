use crate::{run, vectors};

/// If this fails, mend the code: people have already played these puzzles.
#[test]
fn a_year_of_puzzles_never_changes() {
    let cases = vectors("daily");
    let dates: Vec<&str> = cases.iter().map(|case| case["date"].as_str().unwrap()).collect();
    let (answers, status) = run(&["daily"], dates.join("\n").as_bytes());
    assert_eq!((answers.len(), status), (cases.len(), 0));
    for (case, answer) in cases.iter().zip(answers) {
        assert_eq!((&answer["cuant"], &answer["mancala"]), (&case["cuant"], &case["mancala"]));
    }
}

#[test]
fn a_bad_date_gets_an_error_and_the_first_and_last_dates_get_puzzles() {
    let (answers, status) = run(&["daily", "2027-02-29", "1970-01-01", "9999-12-31"], b"");
    assert_eq!((answers.len(), status), (3, 1));
    assert!(answers[0]["error"].as_str().unwrap().contains("2027-01-31"));
    assert!(answers[1]["cuant"].as_str().unwrap().ends_with("daily=1970-01-01"));
    assert!(answers[2]["mancala"].as_str().unwrap().ends_with("daily=9999-12-31"));
}
