//! Mancala's ladder: its card, and which puzzle comes next.

mod page;

use crate::browser::Entropy;
use crate::games::mancala::NAME;
use crate::games::mancala::ladder::{Theme, near, puzzles};
use crate::games::sowing::puzzle::key_of;
use crate::games::sowing::views::Illustration;
use crate::games::views::Ladder;
use crate::link::{Link, Query};
use crate::rules::sowing::SowingGame;
use crate::session::store::Store;
use crate::ui::cards::Toy;
use crate::ui::context::Device;
use crate::ui::controls::{Icon, LinkButton};
use crate::words::t;
use leptos::prelude::*;
pub use page::MancalaPuzzlePage;
use strum::VariantArray;

/// Where puzzles are being taken from. Addresses name it as `set`.
#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleSet {
    All,
    Theme(Theme),
    Mistakes,
}

impl PuzzleSet {
    pub fn read(query: &Query) -> Self {
        match query.word("set").ok().flatten().as_deref() {
            Some("mistakes") => Self::Mistakes,
            name => name.and_then(|name| name.parse().ok()).map_or(Self::All, Self::Theme),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Theme(theme) => theme.into_str(),
            Self::Mistakes => "mistakes",
        }
    }

    fn address(self) -> String {
        format!("#/puzzles/{}?set={}", NAME, self.name())
    }

    /// Those never tried come first, and then those never solved. `after` is the key of the last.
    fn next(self, store: &Store, after: &str) -> Option<SowingGame> {
        if self == Self::Mistakes {
            let mistakes = store.mistakes(NAME);
            let next = mistakes.iter().position(|(key, _)| key == after).map_or(0, |last| last + 1);
            let (_, link) =
                mistakes.get(next).or(mistakes.first().filter(|(key, _)| key != after))?;
            return Some(read(link)?.line.end().clone());
        }
        let among = |is_done: fn(&Store, &str, &str) -> bool| {
            let open = puzzles().filter(|puzzle| {
                let key = key_of(&puzzle.start);
                (self == Self::All || self == Self::Theme(puzzle.theme))
                    && key != after
                    && !is_done(store, NAME, &key)
            });
            near(store.rating(NAME), open.collect(), &mut Entropy)
        };
        Some(
            among(Store::has_tried)
                .or_else(|| among(Store::has_solved))
                .or_else(|| among(|_, _, _| false))?
                .start,
        )
    }
}

fn read(link: &str) -> Option<Link<SowingGame>> {
    Link::read_as(NAME, link)
}

fn theme_name(theme: Theme) -> String {
    match theme {
        Theme::Watch => t!("tip-watch"),
        Theme::Prepare => t!("tip-prepare"),
        Theme::Threaten => t!("tip-threaten"),
        Theme::Last => t!("tip-last"),
    }
}

pub fn next(query: &Query) -> Option<AnyView> {
    let set = PuzzleSet::read(query);
    let after = query.word("after").ok().flatten().unwrap_or_default();
    let start = expect_context::<Device>().with(|store| set.next(store, &after));
    start.map(|start| view! { <MancalaPuzzlePage start set /> }.into_any())
}

#[component]
fn LadderCard() -> impl IntoView {
    let device: Device = expect_context();
    let about = move || {
        device.watch(|store| {
            let solved = puzzles().filter(|it| store.has_solved(NAME, &key_of(&it.start))).count();
            t!("mancala-ladder", solved = solved, total = puzzles().count())
        })
    };
    let mistakes = Memo::new(move |_| device.watch(|store| store.mistakes(NAME).len()));
    let theme = |&theme: &Theme| view! { <LinkButton label=theme_name(theme) href=PuzzleSet::Theme(theme).address() /> };
    view! {
        <Toy game=NAME picture=|| view! { <Illustration game=NAME keys="moves=3625" stands=false /> } about>
            <LinkButton label=t!("mancala-ladder.next") icon=Icon::Play class="primary" href=PuzzleSet::All.address() />
            <div class="row themes">{Theme::VARIANTS.iter().map(theme).collect_view()}</div>
            <div class="row fill themes-end">
                <Show when=move || mistakes.get() != 0 fallback=|| view! { <p class="aside">{t!("practise-mistakes.none")}</p> }>
                    <LinkButton label=t!("practise-mistakes") icon=Icon::Chart href=PuzzleSet::Mistakes.address()>
                        <span class="aside">{mistakes}</span>
                    </LinkButton>
                </Show>
            </div>
        </Toy>
    }
}

pub const LADDER: Ladder = Ladder {
    card: || view! { <LadderCard /> }.into_any(),
    score_words: || (t!("chart-margin"), t!("chart-margin.empty")),
};
