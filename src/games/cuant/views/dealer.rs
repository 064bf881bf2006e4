//! Starts a game with a fresh bag, which may first have to be searched for.

use super::play::PlayPage;
use crate::browser::Entropy;
use crate::games::cuant::jobs::Winnable;
use crate::games::cuant::setup::Setup;
use crate::link::Link;
use crate::rules::cuant::CuAnt;
use crate::ui::context::{Device, Intent, JobState, Navigator, use_job};
use crate::ui::controls::LinkButton;
use crate::ui::frame::Page;
use crate::ui::table::{Opened, RoomKey};
use crate::words::t;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Dealer {
    navigator: Navigator,
    /// Whether the game opens a room for a race.
    pub is_race: RwSignal<bool>,
    wanted: RwSignal<Option<Link<CuAnt>>>,
    device: Device,
    /// What to remember, once a game has started with it.
    chosen: StoredValue<Option<Setup>>,
    search: Memo<JobState<Winnable>>,
}

impl Dealer {
    pub fn new() -> Self {
        let (navigator, wanted) = (expect_context::<Navigator>(), RwSignal::new(None));
        let search = use_job(move || wanted.get().map(Winnable));
        let (device, chosen) = (expect_context(), StoredValue::new(None));
        let is_race = RwSignal::new(false);
        let dealer = Self { navigator, is_race, wanted, device, chosen, search };
        Effect::new(move || {
            if let Some(Some(link)) = search.get().output() {
                dealer.begin(link);
            }
        });
        dealer
    }

    fn begin(self, link: Link<CuAnt>) {
        if let Some(setup) = self.chosen.get_value() {
            self.device.with(|store| setup.remember(store));
        }
        if self.is_race.get_untracked() {
            self.navigator.begin_at(&RoomKey::New.of(&link), link, Intent::Drawn);
        } else {
            self.navigator.begin(link, Intent::Drawn);
        }
    }

    /// Deals with choices that the player has just made.
    pub fn deal_chosen(self, setup: Setup) {
        self.chosen.set_value(Some(setup));
        self.deal(setup);
    }

    pub fn deal(self, setup: Setup) {
        let link = setup.layout.shuffled(&mut Entropy);
        if setup.needs_search() {
            self.wanted.set(Some(link));
        } else {
            self.begin(link);
        }
    }

    /// Forgets the last deal, and with it any trouble.
    pub fn reset(self) {
        self.wanted.set(None);
    }

    pub fn trouble(self) -> Option<String> {
        trouble(&self.search.read())
    }
}

fn trouble(search: &JobState<Winnable>) -> Option<String> {
    match search {
        JobState::Done(None) => Some(t!("no-winnable-bag")),
        JobState::Failed => Some(t!("deal-failed")),
        _ => None,
    }
}

/// Looks for a bag that can be won with the layout of `link`, and then is that game's table.
#[component]
pub fn DealingPage(link: Link<CuAnt>) -> impl IntoView {
    let search = use_job(move || Some(Winnable(link.clone())));
    let found = Memo::new(move |_| search.get().output().flatten());
    let searching = move || {
        view! {
            <Page title=t!("cuant")>
                <div class="card">
                    <p role="status">{move || trouble(&search.read()).unwrap_or_else(|| t!("fetching"))}</p>
                    <LinkButton label=t!("options") href="#/cuant?new=options" />
                </div>
            </Page>
        }
    };
    view! {
        <ShowLet some=found fallback=searching let:link>
            <PlayPage table=Opened::fresh(link, Intent::Drawn).into_table() />
        </ShowLet>
    }
}
