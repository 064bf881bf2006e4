//! Counts the trails that place every peg, under the classic colours.

use crate::rules::Game;
use crate::rules::cuant::{Colour, CuAnt, Placement, Turn};
use strum::VariantArray;

/// The most ways through that a level may have.
const FEW: u32 = 3;

#[derive(Default)]
pub struct Ways {
    pub count: u32,
    /// How likely it is that random turns find one of them.
    pub chance: f64,
}

/// A blue peg can do whatever another can, so it is kept for last.
fn steps(game: &CuAnt) -> impl Iterator<Item = CuAnt> {
    Turn::VARIANTS.iter().filter_map(|&turn| {
        let fits =
            |colour: &&Colour| game.sight().place(Placement { colour: **colour, turn }).is_ok();
        game.after(Placement { colour: *Colour::VARIANTS.iter().find(fits)?, turn })
    })
}

fn explore(game: &CuAnt, chance: f64, ways: &mut Ways) {
    if game.sight().is_won() {
        (ways.count, ways.chance) = (ways.count + 1, ways.chance + chance);
    } else if ways.count <= FEW {
        let next: Vec<CuAnt> = steps(game).collect();
        next.iter().for_each(|step| explore(step, chance / next.len() as f64, ways));
    }
}

/// Nothing if there are more than a few.
pub fn ways(game: &CuAnt) -> Option<Ways> {
    let mut ways = Ways::default();
    explore(game, 1.0, &mut ways);
    (ways.count <= FEW).then_some(ways)
}
