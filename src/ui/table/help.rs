//! The warning before help costs something beyond the game.

use crate::session::Help;
use crate::ui::controls::{Button, Confirm};
use crate::words::t;
use leptos::prelude::*;
use std::sync::Arc;

type Action = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Stake {
    /// At a daily puzzle or a challenge.
    CleanScore,
    Rating,
}

/// Context at a table. Every control that gives help goes through it.
#[derive(Clone, Copy)]
pub struct HelpGate {
    stake: Stake,
    is_at_stake: Signal<bool>,
    waiting: RwSignal<Option<(Help, Action)>>,
}

impl HelpGate {
    pub fn new(stake: Stake, is_at_stake: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stake, is_at_stake: Signal::derive(is_at_stake), waiting: RwSignal::new(None) }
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
    let HelpGate { stake, waiting, .. } = expect_context();
    let agree = move || {
        if let Some((_, give)) = waiting.try_update(Option::take).flatten() {
            give();
        }
    };
    view! {
        <ShowLet some=move || waiting.read().as_ref().map(|(help, _)| *help) let:help>
            <Confirm
                title=t!("help-warning")
                about=t!("help-warning.about", stake = stake.into_str())
                keep=t!("help-warning.keep")
                on_close=move || waiting.set(None)
            >
                <Button label=t!("help-warning.agree", help = help.into_str()) class="primary" on_press=agree />
            </Confirm>
        </ShowLet>
    }
}
