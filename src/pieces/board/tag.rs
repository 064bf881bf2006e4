//! What is marked on a cell: a ring round it, and a few words beside it that cover no stone.

use super::Layout;
use crate::rules::sowing::Cell;
use leptos::prelude::*;
use strum::IntoStaticStr;

/// Names the class that draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum TagKind {
    /// The pit that was played last.
    Last,
    /// A pit that was played from here, and taken back.
    Tried,
    Hint,
    Played,
    /// Where a move's last stone would fall.
    Landing,
    /// What is happening now.
    Caption,
    Extra,
    Capture,
    Threat,
    Value,
    Best,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tag {
    pub cell: Cell,
    pub kind: TagKind,
    /// Empty for a ring alone.
    pub label: String,
    /// The same for a screen reader.
    pub spoken: String,
}

impl Tag {
    pub fn new(cell: Cell, kind: TagKind, label: String) -> Self {
        Self { cell, kind, spoken: label.clone(), label }
    }

    pub fn ring(cell: Cell, kind: TagKind) -> Self {
        Self::new(cell, kind, String::new())
    }
}

#[component]
pub fn Tags(tags: Signal<Vec<Tag>>, layout: Layout) -> impl IntoView {
    view! {
        <For each=move || tags.get() key=Tag::clone let:tag>
            <span
                class=format!("over {} {}", layout.cell_class(tag.cell), tag.kind.into_str())
                aria-hidden="true"
                prop:style=layout.cell_style(tag.cell)
            >
                {(!tag.label.is_empty()).then(|| view! { <span class="tag">{tag.label}</span> })}
            </span>
        </For>
    }
}
