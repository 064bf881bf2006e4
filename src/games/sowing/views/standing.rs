//! Where the match of the game on the table stands.

use super::board::BoardState;
use crate::link::MatchScore;
use crate::session::{Outline, Scoring, Session};
use crate::ui::context::Device;
use crate::ui::table::SaveState;
use leptos::prelude::*;

/// Context at a table that is played at. It has no score where there is no match to speak of.
#[derive(Clone, Copy)]
pub struct MatchStanding(pub Memo<Option<MatchScore>>);

/// One game against the computer is no match, unless it was started as one.
fn is_match(game: &Outline) -> bool {
    let seating = &game.seating;
    let is_meant =
        seating.level().is_none() || seating.best_of.is_some() || !seating.score.is_blank();
    is_meant && matches!(game.scoring, Scoring::Result { is_even: true, .. })
}

impl MatchStanding {
    /// It counts the game's own result once the last stone has landed.
    pub fn provide(BoardState { table, sower, .. }: BoardState) {
        let (device, save_state) = (expect_context::<Device>(), expect_context::<SaveState>());
        let counted = Memo::new(move |_| {
            let unfinished = || Outline::of(&untrack(|| table.with(Session::whole)));
            let game = Some(save_state.ended.get().unwrap_or_else(unfinished)).filter(is_match)?;
            let matches = game.series().map(|_| device.watch(|store| store.tally().matches));
            let adds_result = device
                .with(|store| !game.is_over() || !store.is_played_on(&save_state.id.get(), &game));
            let score = matches.unwrap_or_default().score(&game, adds_result);
            (!score.is_blank() || game.seating.best_of.is_some()).then_some(score)
        });
        provide_context(Self(sower.once_landed(move || counted.get())));
    }
}
