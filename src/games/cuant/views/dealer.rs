//! Starts a game with a fresh bag, which may first have to be searched for.

use crate::browser::Entropy;
use crate::games::cuant::jobs::Winnable;
use crate::games::cuant::setup::Setup;
use crate::link::Link;
use crate::rules::cuant::CuAnt;
use crate::ui::context::{Intent, JobState, Navigator, use_job};
use crate::ui::table::new_ticket;
use crate::words::t;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Dealer {
    navigator: Navigator,
    /// Whether the game opens a room for a race.
    pub is_race: RwSignal<bool>,
    wanted: RwSignal<Option<Link<CuAnt>>>,
    search: Memo<JobState<Winnable>>,
}

impl Dealer {
    pub fn new() -> Self {
        let (navigator, wanted) = (expect_context::<Navigator>(), RwSignal::new(None));
        let search = use_job(move || wanted.get().map(Winnable));
        let dealer = Self { navigator, is_race: RwSignal::new(false), wanted, search };
        Effect::new(move || {
            if let Some(Some(link)) = search.get().output() {
                dealer.begin(link);
            }
        });
        dealer
    }

    fn begin(self, link: Link<CuAnt>) {
        let ticket = self.is_race.get_untracked().then(|| new_ticket(None));
        self.navigator.begin_in_room(link, ticket, Intent::Drawn);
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
        match *self.search.read() {
            JobState::Done(None) => Some(t!("no-winnable-bag")),
            JobState::Failed => Some(t!("deal-failed")),
            _ => None,
        }
    }
}
