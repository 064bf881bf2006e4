//! Sowings as the move list shows them.

use crate::games::sowing::notation::written_move;
use crate::games::sowing::words;
use crate::link::Link;
use crate::rules::Step;
use crate::rules::sowing::{Report, Ruleset, SowingGame};
use crate::session::study::{START, Study};
use crate::ui::table::{MoveChip, Spread, TurnRow};
use crate::words::{PlayerNames, sentences, t};

fn label(step: &Step<SowingGame>) -> String {
    let name = words::move_name(step.choice);
    match &step.report {
        Report::Sown(sowing) if sowing.captured > 0 => format!("{name} +{}", sowing.captured),
        Report::Sown(sowing) if sowing.extra_turn => format!("{name} ↻"),
        _ => name,
    }
}

struct Lister<'a> {
    study: &'a Study<SowingGame>,
    names: &'a PlayerNames,
    /// Oware's players write their moves as letters, in numbered pairs.
    is_paired: bool,
    rows: Vec<TurnRow>,
}

impl Lister<'_> {
    fn step(&self, node: usize) -> Option<&Step<SowingGame>> {
        self.study.node(node).step.as_deref()
    }

    fn share_a_row(&self, before: usize, after: usize) -> bool {
        if self.is_paired {
            return self.study.node(before).count % 2 == 1;
        }
        self.step(before).map(|step| step.mover) == self.step(after).map(|step| step.mover)
    }

    fn chip(&self, node: usize) -> Option<MoveChip> {
        let step = self.step(node)?;
        let label = if self.is_paired { written_move(step) } else { label(step) };
        let tint = if step.mover.side() == self.study.near { "near" } else { "far" };
        Some(MoveChip { place: node, label, tint })
    }

    /// Whose turn it is, or the number of the pair.
    fn name(&self, first: usize, starts_side_line: bool) -> Option<String> {
        let node = self.study.node(first);
        let name = self.names.name(self.step(first)?.mover.side());
        Some(match self.step(node.parent) {
            _ if self.is_paired => format!("{}.", node.count.div_ceil(2)),
            _ if !starts_side_line => name,
            Some(before) if self.share_a_row(node.parent, first) => {
                t!("side-line-start.after", name = name, choice = words::move_name(before.choice))
            }
            _ => t!("side-line-start", name = name),
        })
    }

    /// Each side line stands under the row with the move that it replaces.
    fn list(&mut self, first: usize, depth: usize) {
        let study = self.study;
        let nodes: Vec<usize> = study.line_from(first).collect();
        let rows: Vec<_> =
            nodes.chunk_by(|&before, &after| self.share_a_row(before, after)).collect();
        for row in rows {
            let spread = match study.node(row[0]).count % 2 {
                _ if !self.is_paired => Spread::Free,
                1 => Spread::Pair,
                _ => Spread::Reply,
            };
            self.rows.push(TurnRow {
                name: self.name(row[0], depth > 0 && row[0] == first).unwrap_or_default(),
                moves: row.iter().filter_map(|&node| self.chip(node)).collect(),
                comment: sentences(row.iter().map(|&node| Some(study.node(node).comment.clone()))),
                depth,
                spread,
            });
            for &rival in row.iter().flat_map(|&node| study.rivals(node)) {
                self.list(rival, depth + 1);
            }
        }
    }
}

/// The places of its moves are its nodes.
pub fn rows(study: &Study<SowingGame>, names: &PlayerNames) -> Vec<TurnRow> {
    let is_paired = study.position(START).rules() == Ruleset::Oware;
    let mut lister = Lister { study, names, is_paired, rows: Vec::new() };
    if let Some(&first) = study.node(START).children.first() {
        lister.list(first, 0);
    }
    lister.rows
}

pub fn turns(link: &Link<SowingGame>) -> Vec<TurnRow> {
    rows(&Study::of(link), &PlayerNames::of(&link.seating))
}
