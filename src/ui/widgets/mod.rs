//! Small parts that every page uses.

mod button;
mod dialog;
mod fields;
mod icon;
mod qr;

pub use button::Button;
pub use dialog::dialog;
pub use fields::{checkbox, choices, select, stepper, text_field};
pub use icon::Icon;
pub use qr::qr_code;

use super::reactive::{Kept, text};
use leptos::prelude::*;

/// A box whose class says how its children are laid out.
pub fn group(class: &'static str, children: impl Into<Vec<AnyView>>) -> AnyView {
    fn plain(class: &'static str, children: Vec<AnyView>) -> AnyView {
        view! { <div class=class>{children}</div> }.into_any()
    }
    plain(class, children.into())
}

pub fn paragraph(class: &'static str, words: impl Into<String>) -> AnyView {
    fn plain(class: &'static str, words: String) -> AnyView {
        view! { <p class=class>{words}</p> }.into_any()
    }
    plain(class, words.into())
}

pub fn live_paragraph(class: &'static str, words: impl Fn() -> String + Kept) -> AnyView {
    fn plain(class: &'static str, words: AnyView) -> AnyView {
        view! { <p class=class>{words}</p> }.into_any()
    }
    plain(class, text(words))
}

pub fn span(class: &'static str, inside: AnyView) -> AnyView {
    view! { <span class=class>{inside}</span> }.into_any()
}

pub fn words(words: impl Into<String>) -> AnyView {
    words.into().into_any()
}

pub fn section(class: &'static str, heading: &str, children: Vec<AnyView>) -> AnyView {
    view! { <section class=class><h2>{heading.to_owned()}</h2> {children}</section> }.into_any()
}

/// Markup that the app wrote itself. Nothing that came from a link or a file may pass here.
pub fn art(class: &'static str, markup: String) -> AnyView {
    view! { <span class=class aria-hidden="true" inner_html=markup></span> }.into_any()
}

/// A region that a screen reader reads when it changes: `status` or `alert`.
pub fn announcer(role: &'static str, inside: AnyView) -> AnyView {
    view! { <p class=role role=role>{inside}</p> }.into_any()
}

pub fn progress(fraction: impl Fn() -> f64 + Kept) -> AnyView {
    let value = super::reactive::attribute(move || Some(fraction().to_string()));
    view! { <progress aria-label="Review" value=value></progress> }.into_any()
}

/// A burst of beads for a win.
pub fn confetti() -> AnyView {
    let bead = |number: u32| {
        view! { <i class=format!("glass{}", number % 6) prop:style=format!("--n:{number};--far:{}", 22 + number * 7 % 23)></i> }.into_any()
    };
    group("confetti", (0..36).map(bead).collect::<Vec<_>>())
}

/// The top of every page but the home page.
pub fn bar(title: String, subtitle: AnyView, end: AnyView) -> AnyView {
    view! {
        <header class="bar">
            {Button::new("Home").icon(Icon::Home).class("bare").link("#/")}
            <div class="titles"><h1>{title}</h1> <p>{subtitle}</p></div>
            {end}
        </header>
    }
    .into_any()
}

pub fn main(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <main class=class tabindex="-1">{children}</main> }.into_any()
}
