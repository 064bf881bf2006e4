//! The pages around the games.

mod daily;
mod games;
mod home;
mod learn;
mod rules;
mod saved;
mod settings;

use super::reactive::nothing;
use super::widgets::{announcer, bar, main, paragraph, words};
pub use daily::daily;
pub use games::games;
pub use home::home;
pub use learn::lesson;
use leptos::prelude::*;
pub use rules::rules;
pub use settings::{preferences, settings};

/// A page that scrolls, under a bar with its title.
fn page(title: &str, children: Vec<AnyView>) -> AnyView {
    main(
        "page",
        std::iter::once(bar(title.to_owned(), nothing(), nothing())).chain(children).collect(),
    )
}

pub fn broken_link(why: String) -> AnyView {
    let advice =
        paragraph("", "Nothing of yours has changed. Ask for the link again, or paste it here.");
    page(
        "This link can't be opened",
        vec![super::widgets::group(
            "card",
            [announcer("alert", words(why)), advice, home::link_opener(false)],
        )],
    )
}
