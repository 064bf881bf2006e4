//! The settings page.

use super::backup::Backup;
use super::language::LanguageCard;
use crate::games::views::AllCards;
use crate::ui::cards::Card;
use crate::ui::frame::Page;
use crate::ui::preferences::{Preferences, SowingSpeed};
use crate::words::t;
use leptos::prelude::*;

#[component]
pub fn SettingsPage(cards: AllCards) -> impl IntoView {
    view! {
        <Page title=t!("settings")>
            <LanguageCard />
            <Card heading=t!("settings-playing")>
                <Preferences>
                    {cards.into_iter().filter_map(|(_, cards)| cards.preferences).map(|fields| fields()).collect_view()}
                    <SowingSpeed />
                </Preferences>
            </Card>
            <Backup />
        </Page>
    }
}
