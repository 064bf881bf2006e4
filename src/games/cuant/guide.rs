//! What a first game points out: each colour, and the first peg that has to wait.

use super::coach::warning;
use crate::rules::Line;
use crate::rules::cuant::{Colour, CuAnt, Placement, Sight, each_peg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Where the peg that is pointed at goes.
    Colour,
    /// A peg of this colour cannot go yet.
    Blocked(Colour),
}

fn blocked(sight: &Sight) -> Option<Colour> {
    let legal = sight.legal();
    each_peg(sight.hand).find(|&colour| legal.iter().all(|step| step.colour != colour))
}

/// A rule that the player is about to meet for the first time, and a move that shows it. It never
/// points at a move that the coach would warn of.
pub fn first_time(line: &Line<CuAnt>) -> Option<(Rule, Placement)> {
    let sight = line.end().sight();
    let mut safe = sight.legal().into_iter().filter(|&step| warning(sight, step).is_none());
    let was_blocked =
        line.positions().take(line.length()).any(|game| blocked(game.sight()).is_some());
    match blocked(sight).filter(|_| !was_blocked) {
        Some(colour) => Some((Rule::Blocked(colour), safe.next()?)),
        None => {
            let is_new = |step: &Placement| line.moves().all(|played| played.colour != step.colour);
            Some((Rule::Colour, safe.find(is_new)?))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Link;

    #[test]
    fn each_colour_and_the_first_blocked_peg_are_pointed_out_once() {
        for (keys, shown) in [
            ("pegs=2-2-0-0&bag=rryy", Some((Rule::Colour, "rl"))),
            ("pegs=2-2-0-0&bag=rryy&moves=rl", Some((Rule::Colour, "ys"))),
            ("pegs=2-2-0-0&bag=rryy&moves=rlys", None),
            ("pegs=3-0-1-0&bag=rrrg&moves=rlrl", Some((Rule::Blocked(Colour::Red), "gr"))),
        ] {
            let line = Link::<CuAnt>::read(&format!("#/cuant?{keys}")).unwrap().line;
            let found = first_time(&line).map(|(rule, step)| (rule, step.to_string()));
            assert_eq!(found, shown.map(|(rule, step)| (rule, step.to_owned())), "{keys}");
        }
    }
}
