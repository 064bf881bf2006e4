//! What a first game points out: each rule, the first time that the player can use it.

use crate::rules::sowing::{Event, Pit, Sowing, SowingGame};
use crate::rules::{Line, Side};
use strum::{IntoStaticStr, VariantArray};

/// The first that is new is the one to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Rule {
    Sow,
    Feed,
    Capture,
    ExtraTurn,
    Relay,
}

impl Rule {
    fn is_used_by(self, before: &SowingGame, sowing: &Sowing) -> bool {
        match self {
            Self::Sow => true,
            Self::Feed => before.board().row(sowing.mover.other()) == 0,
            Self::Capture => sowing.captured > 0,
            Self::ExtraTurn => sowing.extra_turn,
            Self::Relay => sowing.events[1..].iter().any(|event| matches!(event, Event::Lift(_))),
        }
    }
}

/// A rule that `side` is about to meet for the first time, and a pit that shows it best.
pub fn first_time(line: &Line<SowingGame>, side: Side) -> Option<(Rule, Pit)> {
    let game = Some(line.end()).filter(|game| game.board().turn() == Some(side))?;
    let is_known = |rule: Rule| {
        line.positions().zip(line.steps()).any(|(before, step)| {
            let own = step.report.sowing().filter(|sowing| sowing.mover == side);
            own.is_some_and(|sowing| rule.is_used_by(before, sowing))
        })
    };
    let sowings = game.sowings();
    Rule::VARIANTS.iter().filter(|&&rule| !is_known(rule)).find_map(|&rule| {
        let fitting =
            sowings.iter().map(|(_, sowing)| sowing).filter(|it| rule.is_used_by(game, it));
        // One rule at a time, and a move that ends no game and is worth making.
        let merit = |it: &&Sowing| (it.swept.is_none(), !it.extra_turn, it.earned);
        Some((rule, fitting.rev().max_by_key(merit)?.pit))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Link;

    #[test]
    fn each_rule_is_pointed_out_until_it_has_been_used() {
        for (address, shown) in [
            ("mancala?stones=4", Some((Rule::Sow, 4))),
            ("mancala?moves=4", None),
            ("mancala?moves=41", Some((Rule::ExtraTurn, 3))),
            ("mancala?moves=413", None),
            ("mancala?board=1-1-0-0-0-2-9-1-0-0-5-1-1-9&moves=61", Some((Rule::Capture, 2))),
            ("oware?moves=1412565512512251325326122153641516", Some((Rule::Feed, 4))),
        ] {
            let Ok(link) = Link::<SowingGame>::read(&format!("#/{address}")) else {
                panic!("{address}")
            };
            let found =
                first_time(&link.line, Side::South).map(|(rule, pit)| (rule, pit.index() + 1));
            assert_eq!(found, shown, "{address}");
        }
    }
}
