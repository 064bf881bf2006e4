use super::mancala::Cast;
use super::*;
use crate::engine::mancala::Value;
use crate::link::Link;
use crate::rules::cuant::CuAnt;
use crate::rules::mancala::{Mancala, Side};
use crate::testing::position;

#[test]
fn a_mancala_move_says_what_it_did() {
    for (keys, said) in [
        ("moves=3", "South played pit 3. Extra turn!"),
        ("moves=1&with=easy", "You played pit 1. Computer's turn."),
        ("moves=31&with=link&from=north&south=Ann", "Ann played pit 3, then 1. Your turn."),
        (
            "board=1-0-0-0-4-4-10-0-0-0-0-6-0-23&moves=1",
            "South played pit 1 and captured 6! South takes the last 9 stones home. South wins 25 to 23.",
        ),
        (
            "board=0-0-0-0-0-1-23-0-0-1-0-0-0-23&moves=6",
            "South played pit 6. North takes the last stone home. A draw, 24 each.",
        ),
    ] {
        let link = Link::<Mancala>::read(&format!("#/mancala?{keys}")).unwrap();
        assert_eq!(Cast::of(&link.options).outcome(&link.line), said);
    }
}

#[test]
fn an_estimate_never_reads_like_a_proof() {
    let cast = Cast::of(&Default::default());
    let (proof, guess) = (Value { margin: -4, proven: true }, Value { margin: -4, proven: false });
    assert_eq!(cast.verdict(Side::South, proof), "Proved: North wins by 4 stones with best play.");
    assert_eq!(cast.verdict(Side::South, guess), "Estimate: North leads by about 4 stones.");
    assert_eq!([proof, guess].map(mancala::signed), ["−4", "≈−4"]);
}

#[test]
fn cuant_says_what_lies_around_and_what_blocked_the_ant() {
    let game: CuAnt = position("#/cuant?pegs=3-0-0-0&bag=rrr&moves=rlrl");
    assert_eq!(
        cuant::surroundings(game.sight()),
        "Left: taken. Ahead: free, over the edge. Right: free, over the edge."
    );
    assert_eq!(
        cuant::outcome(None, game.sight(), 1),
        "Stuck after 2 pegs. Red can't go: the slot on the left is taken."
    );
    assert_eq!(cuant::ending(game.sight(), 4).0, "Player 3 can't go, and loses.");
}

#[test]
fn a_day_is_named() {
    assert_eq!(day(Date::new(2027, 1, 31).unwrap()), "Sunday 31 January");
}
