//! CuAnt in words.

use super::{capital, counted, listed};
use crate::coach::cuant::{Blame, Review, Warning};
use crate::engine::cuant::Advice;
use crate::rules::cuant::{
    Colour, Counts, CuAnt, Placed, Placement, Preset, Rules, Sight, Turn, Ways,
};
use crate::rules::{Line, Named};

/// A rule set's name, and how it differs.
pub fn preset(preset: Option<Preset>) -> (&'static str, &'static str) {
    match preset {
        Some(Preset::Classic) => {
            ("Classic", "Red goes left, yellow straight, green right and blue any way.")
        }
        Some(Preset::Loose) => ("Loose", "Red and green may go straight too. A gentler game."),
        Some(Preset::Walk) => {
            ("Random walk", "Pure luck, one peg at a time. Whoever can't go loses.")
        }
        None => ("House rules", "Choose the ways, the bag and the hand yourself."),
    }
}

pub fn rules(rules: &Rules) -> &'static str {
    preset(rules.preset()).0
}

pub fn ways(ways: Ways) -> String {
    let turns: Vec<String> = ways.iter().map(|turn| turn.name().to_owned()).collect();
    if turns.len() == Turn::ALL.len() { "any way".to_owned() } else { listed(&turns, "or") }
}

/// "red left".
pub fn step(placement: Placement) -> String {
    format!("{} {}", placement.colour.name(), placement.turn.name())
}

pub fn pegs(counts: Counts) -> String {
    let held = Colour::ALL.iter().zip(counts).filter(|&(_, count)| count > 0);
    let parts: Vec<String> =
        held.map(|(colour, count)| format!("{count} {}", colour.name())).collect();
    if parts.is_empty() { "nothing".to_owned() } else { listed(&parts, "and") }
}

fn place(turn: Turn) -> &'static str {
    ["on the left", "ahead", "on the right"][turn as usize]
}

/// Why no peg of this colour can be placed.
pub fn cannot_go(sight: &Sight, colour: Colour) -> String {
    let places: Vec<String> =
        sight.rules.ways(colour).iter().map(|t| place(t).to_owned()).collect();
    let (noun, verb) = if places.len() == 1 { ("slot", "is") } else { ("slots", "are") };
    format!(
        "{} can't go: the {noun} {} {verb} taken.",
        capital(colour.name()),
        listed(&places, "and")
    )
}

/// What lies left, ahead and right.
pub fn surroundings(sight: &Sight) -> String {
    let describe = |&turn: &Turn| {
        let slot = sight.ant.after(turn).slot();
        let state = if sight.is_free(turn) { "free" } else { "taken" };
        let edge = if slot.normal() == sight.ant.slot().normal() { "" } else { ", over the edge" };
        format!("{}: {state}{edge}.", ["Left", "Ahead", "Right"][turn as usize])
    };
    Turn::ALL.iter().map(describe).collect::<Vec<_>>().join(" ")
}

/// The whole position, for a screen reader.
pub fn read_out(sight: &Sight) -> String {
    let (hand, bag, slot) = (pegs(sight.hand), pegs(sight.unseen), sight.ant.slot());
    let score = format!("Score {} of {}.", sight.score, sight.rules.total());
    format!("{score} The ant is on {slot}. {} Hand: {hand}. Bag: {bag}.", surroundings(sight))
}

/// Who places the next peg, from 1.
pub fn player(sight: &Sight, players: u8) -> u8 {
    sight.score % players + 1
}

/// The headline of a finished game, and its cause.
pub fn ending(sight: &Sight, players: u8) -> (String, String) {
    if sight.is_won() {
        let who = if players > 1 { "Everyone wins!" } else { "You win!" };
        return (
            who.to_owned(),
            format!("The bag is empty: {} placed.", counted(sight.score, "peg")),
        );
    }
    let held: Vec<Colour> =
        Colour::ALL.iter().copied().filter(|&c| sight.hand[c as usize] > 0).collect();
    let cause = if Turn::ALL.iter().any(|&turn| sight.is_free(turn)) {
        held.iter().map(|&colour| cannot_go(sight, colour)).collect::<Vec<_>>().join(" ")
    } else {
        "The ant is walled in on every side.".to_owned()
    };
    let headline = match players {
        1 => format!("Stuck after {}.", counted(sight.score, "peg")),
        _ => format!("Player {} can't go, and loses.", player(sight, players)),
    };
    (headline, cause)
}

/// What a move did, and what comes next.
pub fn outcome(placed: Option<Placed>, sight: &Sight, players: u8) -> String {
    if sight.legal().is_empty() {
        let (headline, cause) = ending(sight, players);
        return format!("{headline} {cause}");
    }
    let mut text = placed.map_or(String::new(), |Placed { placement, over_edge, .. }| {
        let edge = if over_edge { ", over the edge" } else { "" };
        format!("{} went {}{edge}. ", capital(placement.colour.name()), placement.turn.name())
    });
    if players > 1 {
        text += &format!("Player {}'s turn. ", player(sight, players));
    }
    match placed {
        None => text + "Choose a peg, or tap a ghost on the cube.",
        Some(_) if players > 1 => text + &format!("In hand: {}.", pegs(sight.hand)),
        Some(placed) if placed.drew => text + &format!("You drew {}.", pegs(sight.hand)),
        Some(_) => text + &format!("{} to go.", counted(sight.rules.total() - sight.score, "peg")),
    }
}

pub fn warning(placement: Placement, warning: &Warning) -> String {
    let trouble = match *warning {
        Warning::Strands { pegs } => {
            format!("{} of your hand can't be placed", counted(pegs, "peg"))
        }
        Warning::Cramped { room, pegs } => {
            format!(
                "the ant has {} for {}",
                counted(room.iter().count(), "free slot"),
                counted(pegs, "peg")
            )
        }
    };
    format!("Careful! After {}, {trouble}. Play it again if you're sure.", step(placement))
}

pub fn advice(advice: &Advice) -> String {
    let steps: Vec<String> = advice.plan.iter().map(|&placement| step(placement)).collect();
    let short = if advice.places_hand { "" } else { " No order places the whole hand." };
    format!("Try {}.{short}", steps.join(", then "))
}

/// What a review has found so far, a sentence each.
pub fn findings(review: &Review, line: &Line<CuAnt>) -> Vec<String> {
    let (best, total) = (review.best.score, line.start().sight().rules.total());
    let mut sentences = vec![match review.best.proven {
        _ if best == total => format!("This bag could be won: all {total} pegs fit."),
        true => format!("This bag could not be won. The most it allowed was {best}."),
        false => format!("This bag allowed at least {best}. More has not been ruled out."),
    }];
    let Some(lost) = &review.lost else {
        let kept = review.ceilings.last().is_some_and(|&(ceiling, _)| ceiling >= best);
        sentences
            .extend((review.done && kept).then(|| "None of your moves gave that away.".to_owned()));
        return sentences;
    };
    let what = if best == total { "The win" } else { "That score" };
    let was = if lost.proven { "was" } else { "was probably" };
    let played = line.moves().get(lost.index).map(|&played| step(played)).unwrap_or_default();
    sentences.push(format!("{what} {was} lost at peg {}, {played}.", lost.index + 1));
    sentences.push(match lost.blame {
        Blame::BadLuck => "Probably bad luck: no clearly better move was in sight.".to_owned(),
        Blame::BadChoice { better, certain: true } => {
            format!("A bad choice: you could have seen that {} was better.", step(better))
        }
        Blame::BadChoice { better, certain: false } => {
            format!(
                "Probably a bad choice: {} looked better, even without knowing the bag.",
                step(better)
            )
        }
    });
    sentences
}
