//! Oware's pages.

use super::lessons::{CHAIN, END, FEED, NAMED_CELLS, SLAM, STEPS};
use super::{NAME, VARIANT};
use crate::games::listing::{Ladder, Pages, SidePages};
use crate::games::sowing::views::{self, Illustration, SowingCard, SowingLesson};
use crate::pieces::board::TagKind;
use crate::ui::cards::{Rule, RulesPage};
use crate::ui::controls::{Icon, LinkButton};
use crate::words::t;
use leptos::prelude::*;

#[component]
fn OwareRules() -> impl IntoView {
    let variant = &VARIANT;
    let from = |cell| (cell, TagKind::Played, t!("picture-from"));
    let last = |cell| (cell, TagKind::Hint, t!("picture-last"));
    let take = |cell| (cell, TagKind::Hint, t!("picture-take"));
    let ring = |cell| (cell, TagKind::Hint, String::new());
    let homes = vec![
        (6, TagKind::Played, t!("picture-yours")),
        (13, TagKind::Played, t!("picture-theirs")),
    ];
    view! {
        <RulesPage game=NAME title=variant.title()>
            <Rule heading=t!("rule-aim") says=t!("oware-aim")>
                <Illustration variant keys="first=south" tags=homes />
            </Rule>
            <Rule heading=t!("rule-sow") says=t!("oware-sow")>
                <Illustration variant keys="moves=6" tags=vec![from(5), last(10)] />
            </Rule>
            <Rule heading=t!("rule-capture") says=t!("oware-capture")>
                <Illustration variant keys=CHAIN tags=vec![from(3), ring(7), take(8), ring(9)] />
            </Rule>
            <Rule heading=t!("oware-slam") says=t!("oware-slam.says")>
                <Illustration variant keys=format!("{SLAM}&moves=6") tags=vec![from(5), last(8)] />
            </Rule>
            <Rule heading=t!("oware-feed") says=t!("oware-feed.says")>
                <Illustration variant keys=FEED tags=vec![from(3), last(7)] />
            </Rule>
            <Rule heading=t!("rule-end") says=t!("oware-end")>
                <Illustration variant keys=END tags=vec![from(5), take(9)] />
            </Rule>
            <LinkButton label=t!("analysis-board") icon=Icon::Search href="#/oware?view=analysis" />
        </RulesPage>
    }
}

fn home_card() -> AnyView {
    view! { <SowingCard variant=&VARIANT about=t!("oware.about") keys="moves=2552" cloth="clay" /> }
        .into_any()
}

fn lesson(step: usize) -> AnyView {
    view! { <SowingLesson variant=&VARIANT steps=STEPS cells=&NAMED_CELLS step /> }.into_any()
}

pub const PAGES: Pages = Pages {
    name: NAME,
    tidy: views::tidy,
    table: |query| views::table(&VARIANT, query),
    leads: false,
    home_card,
    home_tile: None,
    has_puzzles: false,
    summary: |record| views::summary(&VARIANT, record),
};

pub const SIDE_PAGES: SidePages = SidePages {
    name: NAME,
    rules: |_| view! { <OwareRules /> }.into_any(),
    lesson,
    puzzle_card: None,
    preferences: None,
    scores_card: None,
};

pub const LADDER: Option<Ladder> = None;
