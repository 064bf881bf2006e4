//! What the app as a whole has to say: storage trouble, an update, being ready to work offline.

use crate::browser::shell::{self, Action, Flag};
use crate::ui::context::Device;
use crate::ui::controls::{Button, LinkButton};
use crate::words::{Worded, t};
use leptos::prelude::*;

/// Context: the flags of the page's scripts, as signals.
#[derive(Clone, Copy)]
pub struct Shell(Trigger);

impl Shell {
    pub fn new() -> Self {
        let changed = Trigger::new();
        window_event_listener_untyped(shell::CHANGED, move |_| changed.notify());
        Self(changed)
    }

    pub fn language(self) -> String {
        self.0.track();
        shell::language()
    }

    pub fn has(self, flag: Flag) -> bool {
        self.0.track();
        shell::has(flag)
    }
}

#[component]
pub fn Notices() -> impl IntoView {
    let (device, shell, is_put_off) =
        (expect_context::<Device>(), expect_context::<Shell>(), RwSignal::new(false));
    view! {
        <aside class="notices" aria-label=t!("notices") aria-live="polite">
            <Show when=move || !device.is_saving.get()>
                <div>
                    <p>{t!("not-saving")}</p>
                    <LinkButton label=t!("make-room") href="#/games" />
                </div>
            </Show>
            <ShowLet some=device.save_again let:save_again>
                <div>
                    <p>{t!("was-removed")}</p>
                    <Button label=t!("was-removed.save") on_press=save_again />
                </div>
            </ShowLet>
            <ShowLet some=device.fault let:fault>
                <div>
                    <p>{fault.words()}</p>
                    <Button label=t!("ok") on_press=move || device.fault.set(None) />
                </div>
            </ShowLet>
            <Show when=move || shell.has(Flag::Update) && !is_put_off.get()>
                <div>
                    <p>{t!("update-ready")}</p>
                    <Button label=t!("update") class="primary" on_press=|| shell::ask(Action::Update) />
                    <Button label=t!("later") on_press=move || is_put_off.set(true) />
                </div>
            </Show>
            // The home page's footer shows it; here it is only announced, so that it covers nothing.
            <Show when=move || shell.has(Flag::JustCached)>
                <p class="unseen">{t!("ready-offline")}</p>
            </Show>
        </aside>
    }
}
