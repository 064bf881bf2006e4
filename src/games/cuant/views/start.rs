//! Choosing the two starting pegs by tapping the cube.

use super::dealer::Dealer;
use crate::browser::Entropy;
use crate::games::cuant::link::Layout;
use crate::games::cuant::setup::Setup;
use crate::pieces::cube::Picture;
use crate::rules::cuant::{Ant, Slot, Slots};
use crate::ui::context::{Intent, Navigator};
use crate::words::t;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

const DRAFT: &str = "start";

/// A start that is half chosen. The history keeps it over a reload.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Draft {
    first: Option<Slot>,
    is_winnable: bool,
}

#[derive(Clone, Copy)]
pub struct StartChooser {
    draft: RwSignal<Option<Draft>>,
    layout: Layout,
    dealer: Dealer,
}

impl StartChooser {
    /// Opens a table on which the player chooses the start for these other choices.
    pub fn open(navigator: Navigator, Setup { layout, is_winnable }: Setup) {
        navigator.begin(layout.shuffled(&mut Entropy), Intent::Drawn);
        navigator.set_draft(DRAFT, Some(&Draft { first: None, is_winnable }));
    }

    pub fn new(layout: Layout, dealer: Dealer) -> Self {
        let navigator: Navigator = expect_context();
        let draft = RwSignal::new(navigator.draft(DRAFT));
        navigator.keep_draft(DRAFT, move || draft.get());
        Self { draft, layout, dealer }
    }

    pub fn is_choosing(self) -> bool {
        self.draft.get().is_some()
    }

    pub fn status(self) -> Option<String> {
        let asks =
            if self.draft.get()?.first.is_some() { t!("start-second") } else { t!("start-first") };
        self.dealer.trouble().or(Some(asks))
    }

    pub fn draw_on(self, picture: Picture) -> Picture {
        let Some(Draft { first, .. }) = self.draft.get() else { return picture };
        let lit = first.map_or(Slots::default(), |first| Slots::default().with(first));
        // The hand is dealt again for the start that is chosen, so nothing of this one shows.
        Picture { any_slot: true, lit, ghosts: Vec::new(), ..picture }
    }

    pub fn tap(self, slot: Slot) {
        match self.draft.get().and_then(|draft| Ant::between(draft.first?, slot)) {
            Some(start) => self.finish(start),
            None => self.draft.set(self.draft.get().map(|it| Draft { first: Some(slot), ..it })),
        }
    }

    /// Whether the pegs on show can still be kept: no other slot has been tapped.
    pub fn is_untouched(self) -> bool {
        self.draft.get().is_some_and(|draft| draft.first.is_none())
    }

    pub fn keep(self) {
        self.finish(self.layout.start);
    }

    fn finish(self, start: Ant) {
        let is_winnable = self.draft.get().is_some_and(|draft| draft.is_winnable);
        self.dealer.deal_chosen(Setup { layout: Layout { start, ..self.layout }, is_winnable });
    }
}
