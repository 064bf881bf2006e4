//! What each move of a game cost.

use crate::games::mancala::engine::Engine;
use crate::games::mancala::pie::{Valued, compare};
use crate::rules::Line;
use crate::rules::mancala::Mancala;
use crate::search::Budget;
use serde::{Deserialize, Serialize};

/// A move beside the best one, both valued from the mover's side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Of the move, from 0.
    pub index: usize,
    /// The move played, if no other was better.
    pub best: Valued,
    pub played: Valued,
}

impl Verdict {
    /// How much of the final margin the move gave away.
    pub fn cost(&self) -> i32 {
        (self.best.value.margin - self.played.value.margin).max(0)
    }

    pub fn is_proven(&self) -> bool {
        self.best.value.proven && self.played.value.proven
    }
}

/// Reports one verdict a move. The last comes first: each proof then shortens the one before.
pub fn review(
    engine: &mut Engine,
    line: &Line<Mancala>,
    mut budget: Budget,
    report: &mut dyn FnMut(Verdict),
) {
    for (index, step) in line.steps().iter().enumerate().rev() {
        // Twice an even share, as late moves can be proven with it and early ones with none.
        let share = budget.share(2.0 / (index + 2) as f64);
        if let Some([mut best, played]) = compare(engine, line.position(index), step.choice, share)
        {
            if played.value.margin == best.value.margin {
                best.choice = step.choice;
                best.value.proven &= played.value.proven;
            }
            report(Verdict { index, best, played });
        }
        if let Budget::Nodes(left) = &mut budget {
            *left = left.saturating_sub(engine.nodes());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mancala::engine::Memory;
    use crate::link::Link;

    fn verdicts(link: &str, budget: Budget) -> Vec<Verdict> {
        let line = Link::<Mancala>::read(link).unwrap().line;
        let mut verdicts = Vec::new();
        review(&mut Engine::new(Memory::Page), &line, budget, &mut |verdict| {
            verdicts.push(verdict)
        });
        assert!(verdicts.iter().map(|verdict| verdict.index).eq((0..line.length()).rev()));
        assert!(
            verdicts
                .iter()
                .all(|verdict| verdict.played.choice == line.steps()[verdict.index].choice)
        );
        verdicts
    }

    #[test]
    fn a_known_blunder_is_found() {
        // The solved vectors give pit 5 the value +16 here, and pit 3 the value -8.
        let link = "#/mancala?rules=kalah&stones=3&first=north&moves=1342355346624453365511343";
        let last = &verdicts(link, Budget::Nodes(3_000_000))[0];
        assert_eq!(
            (last.best.choice.to_string(), last.cost(), last.is_proven()),
            ("5".into(), 24, true)
        );
    }

    #[test]
    fn with_no_budget_every_move_still_gets_an_estimate() {
        let verdicts = verdicts("#/mancala?stones=6&moves=1234", Budget::Nodes(0));
        assert!(verdicts.iter().all(|verdict| !verdict.is_proven()));
    }
}
