//! What lies over the board: tags, and the arrows of a route.

use super::layout::WIDTH;
use super::{Layout, Route, Tag};
use leptos::prelude::*;

/// Those of the class `fleeting` fade by themselves.
#[component]
pub fn Tags(
    #[prop(optional)] class: &'static str,
    tags: Signal<Vec<Tag>>,
    layout: Layout,
) -> impl IntoView {
    view! {
        <div class=format!("marks {class}") aria-hidden="true">
            <For each=move || tags.get() key=Tag::clone let:tag>
                <span
                    class=format!("{} {}", layout.cell_class(tag.cell), tag.kind.into_str())
                    prop:style=layout.cell_style(tag.cell)
                >
                    {(!tag.label.is_empty()).then(|| view! { <span class="tag">{tag.label}</span> })}
                </span>
            </For>
        </div>
    }
}

#[component]
pub fn Arrows(route: Signal<Option<Route>>, layout: Layout) -> impl IntoView {
    let markup = move || {
        let arrows = route.read().as_ref()?.arrows(layout);
        let paths =
            arrows.iter().map(|(class, path)| format!(r#"<path class="{class}" d="{path}"/>"#));
        Some(format!(
            r#"<svg viewBox="0 0 {} {WIDTH}" preserveAspectRatio="none">{HEADS}{}</svg>"#,
            layout.length(),
            paths.collect::<String>()
        ))
    };
    view! { <div class="route" aria-hidden="true" inner_html=move || markup().unwrap_or_default()></div> }
}

const HEADS: &str = concat!(
    r#"<marker id="hop" orient="auto"><path d="M-1.4-1.5 1.2 0-1.4 1.5z"/></marker>"#,
    r#"<marker id="haul" orient="auto"><path d="M-1.4-1.5 1.2 0-1.4 1.5z"/></marker>"#
);
