//! The router, and the pages that span games.

mod backup;
mod home;
mod ladders;
mod language;
mod notices;
mod opener;
mod puzzles;
mod router;
mod safety;
mod saved;
mod scores;
mod settings;
mod shelves;
mod studies;

use crate::browser::storage::LocalStorage;
use crate::browser::{self, focus, keystrokes, taps};
use crate::games;
use crate::session::store::Store;
use crate::ui::context::{Device, Jobs, Navigator};
use crate::ui::streak::DailyGames;
use crate::ui::table::AllGames;
use leptos::prelude::*;

pub fn start() {
    let Some((frame, root)) = browser::find("#frame").zip(browser::find("#app")) else { return };
    // These last as long as the page.
    std::mem::forget((
        taps::ignore_second_taps(),
        keystrokes::guard_keystrokes(),
        focus::rescue_lost_focus(&frame),
    ));
    leptos::mount::mount_to(root, App).forget();
}

#[component]
fn App() -> impl IntoView {
    let device = Device::new(Store::new(Box::new(LocalStorage::default()), games::outline));
    provide_context(device);
    provide_context(Navigator::start());
    provide_context(Jobs::default());
    let with_dailies = games::GAMES.iter().filter(|game| game.has_daily_puzzles);
    provide_context(AllGames(games::GAMES.iter().map(|game| game.name).collect()));
    provide_context(DailyGames(with_dailies.map(|game| game.name).collect()));
    provide_context(notices::Shell::new());
    let language = language::follow_language();
    device.follow_other_tabs();
    Effect::new(move || {
        let theme = device.settings.get().theme.into_str();
        let _ = document().document_element().map(|page| page.set_attribute("data-theme", theme));
    });
    view! {
        {move || {
            language.track();
            view! { <notices::Notices /> }
        }}
        <router::Router />
    }
}
