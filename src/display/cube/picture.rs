//! What is on the cube. The views draw this, and know nothing of the rules.

use crate::rules::Line;
use crate::rules::Named;
use crate::rules::cuant::{Ant, Colour, CuAnt, Placement, Rules, Sight, Slot, Slots, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Peg {
    /// The ant just after it stepped onto this peg.
    pub ant: Ant,
    /// Which way is up for its mark, so that the arrow traces the ant's turn.
    pub upright: Ant,
    /// None for a starting peg.
    pub colour: Option<Colour>,
    /// The bits of the colour's ways.
    pub mark: u8,
}

impl Peg {
    fn placed(from: Ant, placement: Placement, rules: &Rules) -> Self {
        let mark = rules.ways(placement.colour).bits();
        let ant = from.after(placement.turn);
        Self { ant, upright: ant.unturned(placement.turn), colour: Some(placement.colour), mark }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub ant: Ant,
    /// In the order of the trail, the starting two first.
    pub pegs: Vec<Peg>,
    /// Where a tap places a peg.
    pub ghosts: Vec<(Placement, Peg)>,
    /// Pegs that the coach would place, in order.
    pub plan: Vec<Peg>,
    /// Sockets that are lit.
    pub lit: Slots,
    /// Pegs that block the ant at the end.
    pub blocking: Slots,
    /// Whether a tap on any socket counts, as when the starting pegs are chosen.
    pub any_slot: bool,
}

impl Picture {
    /// The trail so far, with nothing on offer.
    pub fn of(line: &Line<CuAnt>) -> Self {
        let (start, end) = (line.start().sight(), line.end().sight());
        let first = Ant::between(start.ant.slot(), start.ant.previous()).unwrap_or(start.ant);
        let starting =
            [first, start.ant].map(|ant| Peg { ant, upright: ant, colour: None, mark: 0 });
        let steps = line.positions().iter().zip(line.moves());
        let placed = steps.map(|(game, &step)| Peg::placed(game.sight().ant, step, &start.rules));
        let wanted = |turn: &&Turn| {
            let held = Colour::ALL.iter().filter(|&&colour| end.hand[colour as usize] > 0);
            held.into_iter().any(|&colour| end.rules.ways(colour).allows(**turn))
        };
        let stuck = Turn::ALL.iter().filter(wanted).filter(|_| end.legal().is_empty());
        Self {
            ant: end.ant,
            pegs: starting.into_iter().chain(placed).collect(),
            ghosts: Vec::new(),
            plan: Vec::new(),
            lit: Slots::default(),
            blocking: stuck
                .fold(Slots::default(), |all, &turn| all.with(end.ant.after(turn).slot())),
            any_slot: false,
        }
    }

    /// Offers each free way to the chosen colour or, with none chosen, to the peg of the hand
    /// that has the fewest ways.
    pub fn offer(&mut self, sight: &Sight, chosen: Option<Colour>) {
        let legal = sight.legal();
        let best = |&turn: &Turn| {
            let fits = |p: &&Placement| p.turn == turn && chosen.is_none_or(|c| c == p.colour);
            legal.iter().filter(fits).min_by_key(|p| sight.rules.ways(p.colour).bits().count_ones())
        };
        let offered = Turn::ALL.iter().filter_map(best);
        self.ghosts = offered.map(|&p| (p, Peg::placed(sight.ant, p, &sight.rules))).collect();
    }

    pub fn show_plan(&mut self, rules: &Rules, plan: &[Placement]) {
        for &step in plan {
            let from = self.plan.last().map_or(self.ant, |peg| peg.ant);
            self.plan.push(Peg::placed(from, step, rules));
        }
    }

    /// A placed peg's mark, unless the ant stands on it.
    pub fn mark(&self, peg: &Peg) -> u8 {
        if peg.ant == self.ant { 0 } else { peg.mark }
    }

    /// The slots that answer to a tap.
    pub fn targets(&self) -> Vec<Slot> {
        Slot::all().filter(|&slot| self.any_slot || self.ghost_at(slot).is_some()).collect()
    }

    pub fn ghost_at(&self, slot: Slot) -> Option<Placement> {
        self.ghosts.iter().find(|(_, peg)| peg.ant.slot() == slot).map(|&(placement, _)| placement)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Link;

    #[test]
    fn ghosts_spend_the_least_flexible_peg_unless_one_is_chosen() {
        let line = Link::<CuAnt>::read("#/cuant?pegs=1-0-0-1&bag=rb").unwrap().line;
        let offered = |chosen| {
            let mut picture = Picture::of(&line);
            picture.offer(line.end().sight(), chosen);
            picture
                .ghosts
                .iter()
                .map(|(p, peg)| format!("{p}{}", peg.ant.slot()))
                .collect::<Vec<_>>()
        };
        assert_eq!(offered(None), ["rlF4", "bsF2", "brF6"]);
        assert_eq!(offered(Some(Colour::Blue)), ["blF4", "bsF2", "brF6"]);
    }

    #[test]
    fn the_end_points_at_the_peg_in_the_way() {
        let line = Link::<CuAnt>::read("#/cuant?pegs=3-0-0-0&bag=rrr&moves=rlrl").unwrap().line;
        assert_eq!(
            Picture::of(&line).blocking.iter().collect::<Vec<_>>(),
            [Slot::named("F8").unwrap()]
        );
        assert_eq!(Picture::of(&line.up_to(1)).blocking, Slots::default());
    }
}
