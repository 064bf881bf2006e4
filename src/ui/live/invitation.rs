//! The dialog that brings a friend in: a large QR code, and the same link to send.

use crate::browser::history;
use crate::link::read_name;
use crate::session::Session;
use crate::ui::context::{Device, Intent, Navigator};
use crate::ui::controls::{Button, Choices, Icon, TextField, options};
use crate::ui::share::{Offer, Qr, SendLink};
use crate::ui::table::{
    AllGames, Company, Live, Opening, Playable, SaveState, Sheet, SheetDialog, Sheets, Table,
    offer_invitation,
};
use crate::words::{Worded, game_title, t};
use leptos::prelude::*;

/// `name` is asked for if it is empty. `children` are further steps.
#[component]
pub fn Invitation<G: Playable>(
    table: Table<G>,
    name: RwSignal<String>,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let children = StoredValue::new(children);
    view! {
        <SheetDialog sheet=Sheet::Invite title=t!("play-a-friend")>
            <Contents table name>{children.get_value().map(|children| children())}</Contents>
        </SheetDialog>
    }
}

#[component]
fn Contents<G: Playable>(
    table: Table<G>,
    name: RwSignal<String>,
    children: Children,
) -> impl IntoView {
    let (live, device) = (expect_context::<Live>(), expect_context::<Device>());
    let (navigator, sheets) = (expect_context::<Navigator>(), expect_context::<Sheets>());
    let (AllGames(games), save_state) = (expect_context(), expect_context::<SaveState>());
    let (offer, game) = (offer_invitation(table)?, untrack(|| table.with(Session::game)));

    // Whoever came here to play a friend may mean another game, or a friend who sits beside them.
    let is_undecided = expect_context::<Opening>().intent == Intent::Invite
        && live.company.get_untracked() == Company::Awaited
        && untrack(|| table.with(Session::length)) == 0;
    let leave_for = move |address: String| {
        sheets.close();
        device.change(|store| store.disown(&save_state.id.get_untracked()));
        navigator.replace(&address);
    };
    let games = options(
        games.into_iter().map(|game| (game, game_title(game))),
        move || game,
        move |other| leave_for(format!("#/{other}?new=friend")),
    );
    let on_one_device = move || leave_for(format!("#/{game}?new=two"));
    let fault = move || read_name(&name.read()).err().map(|why| why.words());
    let name_field = name.read_untracked().is_empty().then(|| {
        view! { <TextField label=t!("name-own") value=name on_enter=|| {} /> }
    });
    let url = move || history::url(&live.invitation.get());
    Some(view! {
        <div class="invite">
            <div class="invite-code">
                {move || view! { <Qr url=url() /> }}
                <p class="aside">{offer.about.clone()}</p>
            </div>
            <div class="stack">
                {name_field}
                {move || fault().map(|why| view! { <p class="alert" role="alert">{why}</p> })}
                <SendLink offer=move || Offer { link: live.invitation.get(), ..offer.clone() } />
                {children()}
                {is_undecided.then(|| view! { <Choices legend=t!("which-game") options=games /> })}
                {(is_undecided && G::HAS_OPPONENT).then(|| view! { <Button label=t!("on-one-device") icon=Icon::People on_press=on_one_device /> })}
            </div>
        </div>
    })
}
