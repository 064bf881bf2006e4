//! CuAnt in words.

use super::coach::{Blame, Review, Warning};
use super::engine::Advice;
use super::guide::Rule;
use super::link::{BadSetup, Challenge};
use crate::link::dashed;
use crate::rules::cuant::{
    BadRules, Colour, Counts, CuAnt, MAX_PEGS, Placement, Preset, Refusal, Rules, Sight, Turn, Ways,
};
use crate::rules::{Game, Line, Outcome, Status};
use crate::session::tally::Scores;
use crate::words::{Worded, WordedGame, list, sentences, t};
use strum::VariantArray;

impl Worded for Refusal {
    fn words(&self) -> String {
        match *self {
            Self::Over => t!("game-over"),
            Self::NotInHand(peg) => t!("not-in-hand", colour = colour(peg)),
            Self::WrongWay(step) => {
                t!("wrong-way", colour = colour(step.colour), turn = turn(step.turn))
            }
            Self::Taken(step) => {
                t!("way-taken", colour = colour(step.colour), turn = turn(step.turn))
            }
        }
    }
}

impl Worded for BadRules {
    fn words(&self) -> String {
        match *self {
            Self::Pegs(count) => t!("bad-bag-size", most = MAX_PEGS, count = count),
            Self::Hand(count) => t!("bad-hand-size", count = count),
        }
    }
}

impl Worded for BadSetup {
    fn words(&self) -> String {
        let bad_value = |key: &str, expected: String, found: &str| {
            t!("link-bad-value", key = key, expected = expected, found = found)
        };
        match self {
            Self::Ways { key, found } => bad_value(key, t!("expected-ways"), found),
            Self::Start(found) => bad_value("start", t!("expected-start"), found),
            Self::Pegs => t!("link-pegs", most = MAX_PEGS),
            Self::Deal => t!("link-deal"),
            Self::BagLetters => t!("link-bag-letters"),
            Self::BagAndDeal => t!("link-bag-and-deal"),
            Self::NoOrder => t!("link-no-order"),
            Self::Contents { key, found, wanted } => {
                let found = found.map(|count| count.to_string()).join("-");
                t!("link-contents", key = *key, found = found, wanted = dashed(wanted))
            }
        }
    }
}

impl WordedGame for CuAnt {
    fn move_form() -> String {
        t!("cuant-move-form")
    }
}

pub fn colour(colour: Colour) -> String {
    t!("colour", colour = colour.into_str())
}

/// The same, to start a sentence.
pub fn colour_title(colour: Colour) -> String {
    t!("colour.title", colour = colour.into_str())
}

pub fn turn(turn: Turn) -> String {
    t!("turn", turn = turn.into_str())
}

/// None stands for house rules.
pub fn preset_name(preset: Option<Preset>) -> String {
    t!("cuant-rules", rules = preset.map_or("house", |preset| preset.into_str()))
}

pub fn preset_about(preset: Option<Preset>) -> String {
    t!("cuant-rules.about", rules = preset.map_or("house", |preset| preset.into_str()))
}

pub fn rules_name(rules: &Rules) -> String {
    preset_name(rules.preset())
}

fn all_of(items: &[String]) -> String {
    list(items, |first, last| t!("and", first = first, last = last))
}

pub fn ways(ways: Ways) -> String {
    match ways.iter().map(turn).collect::<Vec<_>>() {
        all if all.len() == Turn::VARIANTS.len() => t!("any-way"),
        some => list(&some, |first, last| t!("or", first = first, last = last)),
    }
}

/// "red left".
pub fn step(step: Placement) -> String {
    t!("step", colour = colour(step.colour), turn = turn(step.turn))
}

/// "red left, then blue straight".
pub fn steps(steps: &[Placement]) -> String {
    let steps = steps.iter().copied().map(step);
    steps.reduce(|before, next| t!("then", before = before, next = next)).unwrap_or_default()
}

pub fn pegs(counts: Counts) -> String {
    let held = Colour::VARIANTS.iter().zip(counts).filter(|&(_, count)| count > 0);
    let parts: Vec<String> =
        held.map(|(&peg, count)| t!("so-many", count = count, colour = colour(peg))).collect();
    if parts.is_empty() { t!("no-pegs") } else { all_of(&parts) }
}

/// Why no peg of this colour can be placed.
fn cannot_go(sight: &Sight, peg: Colour) -> String {
    let places: Vec<String> =
        sight.rules.ways(peg).iter().map(|way| t!("turn.place", turn = way.into_str())).collect();
    t!("cannot-go", colour = colour_title(peg), count = places.len(), places = all_of(&places))
}

/// Why this peg cannot go this way: at length, if it has nowhere else to go either.
pub fn blocked(sight: &Sight, step: Placement) -> String {
    if sight.legal().iter().any(|other| other.colour == step.colour) {
        Refusal::Taken(step).words()
    } else {
        cannot_go(sight, step.colour)
    }
}

/// What lies left, ahead and right.
pub fn surroundings(sight: &Sight) -> String {
    sentences(Turn::VARIANTS.iter().map(|&way| {
        let edge = sight.ant.after(way).slot().normal() != sight.ant.slot().normal();
        Some(t!("beside", turn = way.into_str(), free = sight.is_free(way), edge = edge))
    }))
}

/// The whole position, for a screen reader.
pub fn read_out(sight: &Sight) -> String {
    t!(
        "cuant-read-out",
        score = sight.score,
        total = sight.rules.total(),
        slot = sight.ant.slot().to_string(),
        around = surroundings(sight),
        hand = pegs(sight.hand),
        bag = pegs(sight.unseen),
    )
}

/// The headline of a finished game, and its cause.
pub fn ending(game: &CuAnt) -> Option<(String, String)> {
    let sight = game.sight();
    let Outcome::Lost(seat) = game.status().outcome()? else {
        return Some((
            t!("cuant-won", players = game.players()),
            t!("bag-is-empty", count = sight.score),
        ));
    };
    let cause = if Turn::VARIANTS.iter().any(|&way| sight.is_free(way)) {
        let held = sight.rules.colours().filter(|&peg| sight.hand[peg as usize] > 0);
        sentences(held.map(|peg| Some(cannot_go(sight, peg))))
    } else {
        t!("walled-in")
    };
    let headline = match game.players() {
        1 => t!("stuck-after", count = sight.score),
        _ => t!("player-loses", player = seat.0 + 1),
    };
    Some((headline, cause))
}

/// What the last move did, and what comes next.
pub fn outcome(line: &Line<CuAnt>) -> String {
    let (game, placed) = (line.end(), line.steps().last().map(|step| step.report));
    let Status::ToMove(seat) = game.status() else {
        return ending(game)
            .map(|(headline, cause)| format!("{headline} {cause}"))
            .unwrap_or_default();
    };
    let sight = game.sight();
    let went = placed.map(|it| {
        t!(
            "peg-went",
            colour = colour_title(it.placement.colour),
            turn = turn(it.placement.turn),
            edge = it.over_edge
        )
    });
    let whose = (game.players() > 1).then(|| t!("players-turn", player = seat.0 + 1));
    let next = match placed {
        None => t!("choose-a-peg"),
        Some(_) if game.players() > 1 => t!("in-hand", pegs = pegs(sight.hand)),
        Some(placed) if placed.drew => t!("you-drew", pegs = pegs(sight.hand)),
        Some(_) => t!("pegs-to-go", count = sight.rules.total() - sight.score),
    };
    sentences([went, whose, Some(next)])
}

pub fn guidance(sight: &Sight, rule: Rule, step: Placement) -> String {
    match rule {
        Rule::Colour => t!(
            "guide-colour",
            colour = colour_title(step.colour),
            ways = ways(sight.rules.ways(step.colour))
        ),
        Rule::Blocked(peg) => sentences([Some(cannot_go(sight, peg)), Some(t!("guide-blocked"))]),
    }
}

/// What a plan has come to, where `end` is the position after it.
pub fn plan(steps: &[Placement], end: &Sight) -> String {
    let left: u8 = end.hand.iter().sum();
    match steps {
        [] => t!("plan-blank"),
        _ if left == 0 && !end.is_won() && !Turn::VARIANTS.iter().any(|&way| end.is_free(way)) => {
            t!("plan-walls-in")
        }
        _ if left == 0 => t!("plan-whole"),
        _ if end.legal().is_empty() => t!("plan-stuck", count = left),
        _ => t!("plan-so-far", steps = self::steps(steps)),
    }
}

pub fn warning(placement: Placement, warning: &Warning) -> String {
    let trouble = match *warning {
        Warning::Strands { pegs } => t!("warning-strands", count = pegs),
        Warning::Cramped { room, pegs } => {
            t!("warning-cramped", room = room.iter().count(), pegs = pegs)
        }
    };
    t!("warning", step = step(placement), trouble = trouble)
}

pub fn advice(advice: &Advice, sight: &Sight) -> String {
    let caveat = match advice.places_hand {
        false => Some(t!("hint-no-order")),
        true => (!sight.holds_no_surprise()).then(|| t!("hint-is-blind")),
    };
    sentences([Some(t!("cuant-hint", steps = steps(&advice.plan))), caveat])
}

/// "Best 23", with the best that had help beside it when that is higher.
pub fn best(scores: &Scores) -> String {
    match (scores.best(false), scores.best(true)) {
        (None, None) => t!("best-none"),
        (None, Some(helped)) => t!("best-helped", helped = helped),
        (Some(clean), Some(helped)) if helped > clean => {
            t!("best-both", clean = clean, helped = helped)
        }
        (Some(clean), _) => t!("best-clean", clean = clean),
    }
}

/// How a final score compares with a challenge's.
pub fn challenge_verdict(challenge: Challenge, score: u8, helped: bool) -> String {
    let verdict = match score.cmp(&challenge.beat) {
        std::cmp::Ordering::Greater => t!("challenge-beaten", helped = helped),
        std::cmp::Ordering::Equal => t!("challenge-matched"),
        std::cmp::Ordering::Less => t!("challenge-lost"),
    };
    let scores =
        t!("challenge-scores", score = score, beat = challenge.beat, helped = challenge.helped);
    sentences([Some(verdict), Some(scores)])
}

/// What a review has found so far.
pub fn findings(review: &Review, line: &Line<CuAnt>) -> String {
    let (best, total) = (review.best.score, line.start().sight().rules.total());
    let bag = match review.best.proven {
        _ if best == total => t!("review-winnable", total = total),
        true => t!("review-unwinnable", best = best),
        false => t!("review-at-least", best = best),
    };
    let Some(lost) = &review.lost else {
        let kept =
            review.done && review.ceilings.last().is_some_and(|&(ceiling, _)| ceiling >= best);
        return sentences([Some(bag), kept.then(|| t!("review-nothing-lost"))]);
    };
    let played = line.moves().nth(lost.index).map(step).unwrap_or_default();
    let moment = t!(
        "review-lost-at",
        win = best == total,
        proven = lost.proven,
        number = lost.index + 1,
        step = played
    );
    let blame = match lost.blame {
        Blame::BadLuck => t!("review-bad-luck"),
        Blame::BadChoice { better, certain } => {
            t!("review-bad-choice", certain = certain, step = step(better))
        }
    };
    sentences([Some(bag), Some(moment), Some(blame)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Link;

    #[test]
    fn what_lies_around_and_what_blocked_the_ant_are_said() {
        let line = Link::<CuAnt>::read("#/cuant?pegs=3-0-0-0&bag=rrr&moves=rlrl").unwrap().line;
        assert_eq!(
            surroundings(line.end().sight()),
            "Left: taken. Ahead: free, over the edge. Right: free, over the edge."
        );
        assert_eq!(
            outcome(&line),
            "Stuck after 2 pegs. Red can't go: the slot on the left is taken."
        );
        assert_eq!(ending(&line.end().for_players(4)).unwrap().0, "Player 3 can't go, and loses.");
    }

    #[test]
    fn a_plan_that_walls_the_ant_in_says_so() {
        let start = "#/cuant?deal=7e655tem42rs4bnhfeep&moves=brgrrlysrlgrgrys";
        let before = Link::<CuAnt>::read(start).unwrap().line;
        let after = Link::<CuAnt>::read(&format!("{start}brblgrgr")).unwrap().line;
        let steps: Vec<_> = after.moves().skip(before.length()).collect();
        let end =
            steps.iter().fold(*before.end().sight(), |sight, &step| sight.place(step).unwrap());
        assert_eq!(plan(&steps, &end), "The hand fits, but it walls the ant in. Step back?");
    }

    #[test]
    fn every_challenge_gets_a_verdict() {
        let challenge = Challenge { beat: 23, helped: true, answers: None };
        assert_eq!(
            challenge_verdict(challenge, 20, false),
            "The challenge stands. You 20, your friend 23 with help."
        );
        assert!(challenge_verdict(challenge, 23, false).starts_with("You matched"));
        assert!(
            challenge_verdict(challenge, 24, true)
                .starts_with("You beat the challenge, with help.")
        );
    }
}
