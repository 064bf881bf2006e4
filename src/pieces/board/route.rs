//! The way that a move's stones would go, as arrows.

use super::layout::{Layout, WIDTH};
use super::{Tag, TagKind};
use crate::rules::sowing::{Cell, Event, Sowing};

/// How far the arrows keep from the board's middle line, in pit widths.
const TRACK: f32 = 0.33;

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The pit that is played, and each cell that then gets a stone, for at most one lap.
    stops: Vec<Cell>,
    /// Where captured stones come from, and go to.
    hauls: Vec<(Cell, Cell)>,
    /// Where it ends, and what it earns.
    pub tags: Vec<Tag>,
}

impl Route {
    pub fn of(sowing: &Sowing) -> Self {
        let mut stops = vec![sowing.mover.cell(sowing.pit)];
        let (mut hauls, mut tags) = (Vec::new(), vec![Tag::ring(sowing.last, TagKind::Landing)]);
        for &event in &sowing.events {
            match event {
                Event::Drop(cell) if !stops.contains(&cell) => stops.push(cell),
                Event::Capture { from, to } => {
                    hauls.push((from, to));
                    tags.push(Tag::ring(from, TagKind::Prize));
                }
                _ => {}
            }
        }
        let home = sowing.mover.home();
        if sowing.extra_turn {
            tags.push(Tag::again(home));
        } else if sowing.earned > 0 {
            tags.push(Tag::gain(home, sowing.earned));
        }
        Self { stops, hauls, tags }
    }

    /// The class and SVG path of each arrow, and of the bead that it leads to, in pit widths on the narrowest board.
    pub fn arrows(&self, layout: Layout) -> Vec<(&'static str, String)> {
        let middle = |cell| {
            let (x, y) = layout.centre(cell);
            (x, y * WIDTH)
        };
        let on_track = |cell: Cell| {
            let (x, y) = middle(cell);
            (x, y.clamp(WIDTH / 2.0 - TRACK, WIDTH / 2.0 + TRACK))
        };
        // An arrow stops short at both ends, and arches by `rise` of its length.
        let arrow = |(x0, y0): (f32, f32), (x1, y1): (f32, f32), rise: f32| {
            let (dx, dy) = (x1 - x0, y1 - y0);
            let short = 0.19 / dx.hypot(dy);
            let (x, y) = (x0 + dx / 2.0 + dy * rise, y0 + dy / 2.0 - dx * rise);
            let (x0, y0) = (x0 + dx * short, y0 + dy * short);
            let (x1, y1) = (x1 - dx * short, y1 - dy * short);
            format!("M{x0} {y0}Q{x} {y} {x1} {y1}")
        };
        let hop = |ends: &[Cell]| {
            let is_in_row = ends[0].owner() == ends[1].owner() && ends[1].pit().is_some();
            (
                "hop",
                arrow(on_track(ends[0]), on_track(ends[1]), if is_in_row { 0.42 } else { -0.15 }),
            )
        };
        let bead = |&cell: &Cell| {
            let (x, y) = on_track(cell);
            ("bead", format!("M{x} {y}h.001"))
        };
        let haul = |&(from, to): &(Cell, Cell)| ("haul", arrow(middle(from), middle(to), 0.08));
        let beads = self.stops[1..].iter().map(bead);
        self.stops.windows(2).map(hop).chain(beads).chain(self.hauls.iter().map(haul)).collect()
    }
}
