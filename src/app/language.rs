//! The page's language: following the setting, and the card on which it is chosen.

use super::notices::Shell;
use crate::browser::shell::{self, Flag};
use crate::browser::{find, focus::focus};
use crate::session::store::Store;
use crate::ui::context::{Device, Navigator};
use crate::ui::controls::{Choices, options};
use crate::words::{set_language, t};
use leptos::prelude::*;

/// Takes the words that `shell.js` has fetched, now and whenever the setting makes it fetch others.
/// Words are not signals, so the page is then built afresh, and the trigger fires for the rest.
pub fn follow_language() -> Trigger {
    let (device, navigator, page) =
        (expect_context::<Device>(), expect_context::<Navigator>(), expect_context::<Shell>());
    let (in_use, changed) = (StoredValue::new(shell::language()), Trigger::new());
    set_language(&shell::language(), shell::words());
    let chosen = Memo::new(move |_| device.watch(Store::language));
    Effect::new(move || shell::choose_language(&chosen.get()));
    Effect::new(move || {
        let tag = page.language();
        if tag != in_use.get_value() {
            set_language(&tag, shell::words());
            in_use.set_value(tag);
            changed.notify();
            navigator.rebuild();
        }
    });
    changed
}

#[component]
pub fn LanguageCard() -> impl IntoView {
    let (device, page) = (expect_context::<Device>(), expect_context::<Shell>());
    // A new language builds the page afresh, and the focus comes back to it.
    let navigator: Navigator = expect_context();
    if navigator.draft("language") == Some(true) {
        navigator.set_draft::<bool>("language", None);
        request_animation_frame(|| _ = find(".languages :checked").inspect(focus));
    }
    let (tags, names): (Vec<String>, Vec<String>) = shell::languages().into_iter().unzip();
    let tags = StoredValue::new(tags);
    let named = names.into_iter().enumerate().map(|(index, name)| (Some(index), name));
    let choices = options(
        std::iter::once((None, t!("setting-language.browser"))).chain(named),
        move || tags.read_value().iter().position(|tag| *tag == device.watch(Store::language)),
        move |index| {
            let tag = index.map(|index| tags.read_value()[index].clone());
            navigator.set_draft("language", Some(&true));
            device.change(|store| store.set_language(tag.as_deref()));
        },
    );
    view! {
        <section class="card languages">
            <Choices legend=t!("setting-language") options=choices />
            <Show when=move || page.has(Flag::LanguageFailed)>
                // A host that has a new release no longer has this one's files.
                <p role="alert">{move || if page.has(Flag::Update) { t!("language-after-update") } else { t!("language-not-fetched") }}</p>
            </Show>
        </section>
    }
}
