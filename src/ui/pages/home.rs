//! The home page.

use super::saved::game_list;
use crate::browser::ask_shell;
use crate::display::words::title;
use crate::link::{AnyLink, Kind, Opponent, Route};
use crate::rules::Named;

use crate::session::settings::Switch;
use crate::session::store::{Record, Store};
use crate::ui::app::{Intent, app, with_store};
use crate::ui::board::board_art;
use crate::ui::cube::cube_art;
use crate::ui::reactive::{all, live, memo, nothing, text, when};
use crate::ui::widgets::{
    Button, Icon, announcer, group, live_paragraph, main, paragraph, section, span, text_field,
    words,
};
use crate::ui::{cuant, mancala};
use leptos::prelude::*;

/// How many games in progress the home page lists.
const LISTED: usize = 4;
pub const SAMPLE_TRAIL: &str = "pegs=3-2-3-2&hand=1&bag=rggbgybryr&moves=rlgrgrblgrysbrrl";

/// A field for a link that did not open by itself, as in an installed iOS app.
pub fn link_opener(has_alert: bool) -> AnyView {
    let (typed, trouble) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let open = Callback::new(move |()| {
        let text = typed.get();
        match Route::read(&text) {
            Ok(Route::Game(link, view)) => app().go(&view.of(&link)),
            Ok(Route::Home) | Err(_) => trouble.set(AnyLink::read(&text).err().unwrap_or_default()),
            Ok(_) => app().go(&format!("#{}", text.rsplit('#').next().unwrap_or_default().trim())),
        }
    });
    let why = text(move || trouble.get());
    group(
        "opener",
        [
            text_field("Open a link", typed, open),
            Button::new("Open").click(move || open.run(())),
            if has_alert { announcer("alert", why) } else { span("alert", why) },
        ],
    )
}

fn card(
    kind: Kind,
    picture: AnyView,
    about: &'static str,
    buttons: Vec<AnyView>,
    choose: fn(),
) -> AnyView {
    let name = kind.name();
    let small = |label: &str| {
        Button::showing(all([words(label), span("unseen", words(format!(": {}", title(kind))))]))
            .class("quiet")
    };
    let more = [
        small("Options").click(choose),
        small("Learn").link(&format!("#/learn/{name}")),
        small("Rules").link(&format!("#/rules/{name}")),
    ];
    let picture =
        group(if kind == Kind::CuAnt { "picture felt" } else { "picture cloth" }, [picture]);
    section(
        "card toy",
        title(kind),
        vec![
            picture,
            paragraph("about", about),
            group("row fill", buttons),
            group("row fill", more),
        ],
    )
}

fn toys() -> AnyView {
    let play = |label| Button::new(label).icon(Icon::Play).class("primary");
    let cuant = card(
        Kind::CuAnt,
        cube_art(SAMPLE_TRAIL, false),
        "Steer an ant round a cube with coloured pegs. Can you place all 37?",
        vec![play("Play CuAnt").click(|| app().begin(cuant::usual_game(), Intent::Open))],
        || app().begin(cuant::usual_game(), Intent::Choose),
    );
    let against = |with| mancala::begin(mancala::usual_game(with));
    let mancala = card(
        Kind::Mancala,
        board_art("moves=3625", &[]),
        "Sow stones round a wooden board, and bring the most of them home.",
        vec![
            play("Play Mancala").click(move || against(Opponent::Computer(mancala::usual_level()))),
            Button::new("Two players").click(move || against(Opponent::Friend)),
        ],
        || {
            app().begin(mancala::usual_game(Opponent::Friend), Intent::Choose);
        },
    );
    group("toys", [cuant, mancala])
}

fn welcome() -> AnyView {
    let learn = |kind: Kind| {
        Button::new(&format!("Learn {}", title(kind))).link(&format!("#/learn/{}", kind.name()))
    };
    let dismiss = Button::new("No thanks")
        .icon(Icon::Close)
        .class("bare")
        .click(|| app().set_switch(Switch::Welcome, false));
    let offers = group("row", [learn(Kind::CuAnt), learn(Kind::Mancala)]);
    group("welcome", [paragraph("", "New here? Learn in a minute."), offers, dismiss])
}

fn footer() -> AnyView {
    let install = || Button::new("Install").icon(Icon::Download).click(|| ask_shell("install"));
    let on_ios =
        || paragraph("", "To install on an iPhone or iPad: tap Share, then “Add to Home Screen”.");
    let offline = || if app().shell_has("cached") { "Ready to play offline. " } else { "" };
    view! {
        <footer>
            {when(|| app().shell_has("installable"), install)}
            {when(|| app().shell_has("ios-tab"), on_ios)}
            {live_paragraph("", move || format!("{}No account, no tracking: your games stay on this device.", offline()))}
            <p>"CuAnt™ and Culica® belong to Culica Ltd. This app is unofficial."</p>
        </footer>
    }
    .into_any()
}

fn listing(heading: &str, mut records: Vec<Record>) -> AnyView {
    let more = match records.len() {
        0 => return nothing(),
        1..=LISTED => nothing(),
        count => Button::new(&format!("See all {count}")).class("quiet").link("#/games"),
    };
    records.truncate(LISTED);
    section("listing", heading, vec![game_list(records, false), more])
}

pub fn home() -> AnyView {
    let playing = memo(|| {
        app().stored.track();
        with_store(Store::playing)
    });
    let recent = memo(|| {
        app().stored.track();
        with_store(Store::tally).recent
    });
    let has_learnt = with_store(|store| Kind::ALL.iter().all(|&kind| store.has_learnt(kind)));
    let is_new = move || app().is_on(Switch::Welcome) && !has_learnt && recent.read().is_empty();
    let tile = |label, icon, address| Button::new(label).icon(icon).class("tile").link(address);
    let tiles = [
        tile("Daily puzzles", Icon::Calendar, "#/daily"),
        tile("Analysis board", Icon::Search, "#/mancala?view=analysis"),
        tile("Games and scores", Icon::Cup, "#/games"),
        tile("Settings", Icon::Sliders, "#/settings"),
    ];
    let masthead = view! {
        <header class="masthead"><h1>"Pegs " <span>"&"</span> " Pits"</h1> <p>"Two table games to play and share"</p></header>
    };
    main(
        "page front",
        vec![
            masthead.into_any(),
            when(is_new, welcome),
            live(move || listing("Carry on", playing.get())),
            toys(),
            group("tiles", tiles),
            live(move || listing("Finished", recent.get())),
            link_opener(true),
            footer(),
        ],
    )
}
