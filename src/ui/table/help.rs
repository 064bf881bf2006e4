//! The warning before help costs a clean score.

use crate::session::Help;
use crate::ui::controls::{Button, Confirm};
use crate::words::t;
use leptos::prelude::*;
use std::sync::Arc;

type Action = Arc<dyn Fn() + Send + Sync>;

/// Context at a table. Every control that gives help goes through it.
#[derive(Clone, Copy)]
pub struct HelpGate {
    is_at_stake: Signal<bool>,
    waiting: RwSignal<Option<(Help, Action)>>,
}

impl HelpGate {
    pub fn new(is_at_stake: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_at_stake: Signal::derive(is_at_stake), waiting: RwSignal::new(None) }
    }

    /// Runs `give` at once if nothing is at stake, and otherwise when the player agrees.
    pub fn ask(self, help: Help, give: impl Fn() + Send + Sync + 'static) {
        if self.is_at_stake.get_untracked() {
            self.waiting.set(Some((help, Arc::new(give))));
        } else {
            give();
        }
    }
}

#[component]
pub fn HelpWarning() -> impl IntoView {
    let HelpGate { waiting, .. } = expect_context();
    let agree = move || {
        if let Some((_, give)) = waiting.try_update(Option::take).flatten() {
            give();
        }
    };
    view! {
        <ShowLet some=move || waiting.read().as_ref().map(|(help, _)| *help) let:help>
            <Confirm
                title=t!("help-warning")
                about=t!("help-warning.about")
                keep=t!("help-warning.keep")
                on_close=move || waiting.set(None)
            >
                <Button label=t!("help-warning.agree", help = help.into_str()) class="primary" on_press=agree />
            </Confirm>
        </ShowLet>
    }
}
