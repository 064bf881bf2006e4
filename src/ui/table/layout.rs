//! The frame of every page with a board or a cube on it.

use crate::ui::reactive::nothing;
use crate::ui::widgets::{bar, group, main};
use leptos::prelude::*;

pub struct Layout {
    pub class: &'static str,
    pub title: String,
    pub subtitle: AnyView,
    pub menu: AnyView,
    /// The score, or whose turn it is.
    pub facts: AnyView,
    pub stage: AnyView,
    pub say: AnyView,
    /// What can be done now.
    pub act: Vec<AnyView>,
    /// The toolbar, and whatever else the page has.
    pub rest: Vec<AnyView>,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            class: "",
            title: String::new(),
            subtitle: nothing(),
            menu: nothing(),
            facts: nothing(),
            stage: nothing(),
            say: nothing(),
            act: Vec::new(),
            rest: Vec::new(),
        }
    }
}

impl Layout {
    pub fn view(self) -> AnyView {
        let Self { class, title, subtitle, menu, facts, stage, say, act, rest } = self;
        let top =
            [bar(title, subtitle, menu), group("facts", [facts]), group("stage", [stage]), say];
        main(class, top.into_iter().chain([group("act", act)]).chain(rest).collect())
    }
}
