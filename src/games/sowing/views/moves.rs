//! Sowings as the move list shows them.

use crate::games::sowing::words;
use crate::link::Link;
use crate::rules::Side;
use crate::rules::Step;
use crate::rules::sowing::Report;
use crate::rules::sowing::SowingGame;
use crate::ui::table::{MoveChip, TurnRow};
use crate::words::PlayerNames;
use std::sync::Arc;

fn label(step: &Step<SowingGame>) -> String {
    let name = words::move_name(step.choice);
    match &step.report {
        Report::Sown(sowing) if sowing.captured > 0 => format!("{name} +{}", sowing.captured),
        Report::Sown(sowing) if sowing.extra_turn => format!("{name} ↻"),
        _ => name,
    }
}

/// A row for each turn of these moves, whose places count on from `first`.
pub fn rows(
    steps: &[Arc<Step<SowingGame>>],
    names: &PlayerNames,
    near: Side,
    first: usize,
) -> Vec<TurnRow> {
    let mut places = first..;
    let turns = steps.chunk_by(|a, b| a.mover == b.mover).map(|turn| {
        let side = turn[0].mover.side();
        let tint = if side == near { "near" } else { "far" };
        let chips = turn.iter().zip(&mut places).map(|(step, place)| MoveChip {
            place,
            label: label(step),
            tint,
        });
        TurnRow { name: names.name(side), moves: chips.collect(), depth: 0 }
    });
    turns.collect()
}

pub fn turns(link: &Link<SowingGame>) -> Vec<TurnRow> {
    let near = link.seating.own_side().unwrap_or(Side::South);
    rows(link.line.steps(), &PlayerNames::of(&link.seating), near, 1)
}
