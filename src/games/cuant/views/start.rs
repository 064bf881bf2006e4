//! Choosing the two starting pegs by tapping the cube.

use super::dealer::Dealer;
use crate::games::cuant::link::Layout;
use crate::games::cuant::setup::Setup;
use crate::pieces::cube::Picture;
use crate::rules::cuant::{Ant, Slot, Slots};
use crate::ui::context::{Device, Navigator};
use crate::words::t;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// A start that is half chosen. The history keeps it over a reload.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Draft {
    first: Option<Slot>,
}

#[derive(Clone, Copy)]
pub struct StartChooser {
    draft: RwSignal<Option<Draft>>,
    layout: Layout,
    device: Device,
    navigator: Navigator,
    dealer: Dealer,
}

impl StartChooser {
    /// It is choosing if `is_asked`, or if it was before a reload.
    pub fn new(layout: Layout, is_asked: bool, dealer: Dealer) -> Self {
        let navigator: Navigator = expect_context();
        let draft = RwSignal::new(navigator.draft().or(is_asked.then(Draft::default)));
        Effect::new(move || navigator.set_draft(draft.get().as_ref()));
        Self { draft, layout, device: expect_context(), navigator, dealer }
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
        let Some(Draft { first }) = self.draft.get() else { return picture };
        Picture {
            any_slot: true,
            lit: first.map_or(Slots::default(), |first| Slots::default().with(first)),
            ..picture
        }
    }

    pub fn tap(self, slot: Slot) {
        match self.draft.get().and_then(|draft| Ant::between(draft.first?, slot)) {
            Some(start) => self.finish(start),
            None => self.draft.set(Some(Draft { first: Some(slot) })),
        }
    }

    /// Starts from the slot that was tapped, or with none from the pegs on show.
    pub fn keep(self) {
        let first = self.draft.get().and_then(|draft| draft.first);
        self.finish(
            first
                .and_then(|first| Ant::between(first, first.neighbours()[0]))
                .unwrap_or(self.layout.start),
        );
    }

    fn finish(self, start: Ant) {
        let setup = Setup {
            layout: Layout { start, ..self.layout },
            ..self.device.with(Setup::remembered)
        };
        self.device.with(|store| setup.remember(store));
        self.navigator.set_draft::<Draft>(None);
        self.dealer.deal(setup);
    }
}
