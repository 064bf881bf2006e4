//! The moves, turn by turn: in a dialog, and beside a review or a study on a wide screen.

use super::{Playable, Replay, Sheet, SheetDialog, Sheets, Table};
use crate::browser::find;
use crate::link::Link;
use crate::session::{Command, Session};
use crate::ui::context::use_media_query;
use crate::words::t;
use leptos::prelude::*;

/// Where `history.css` gives the list a place of its own.
const ROOMY: &str =
    "(min-width: 900px) and (min-height: 540px), (min-width: 700px) and (min-height: 900px)";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveChip {
    /// What picking it leads to. In a single line, how many moves have then been played.
    pub place: usize,
    pub label: String,
    /// The class that colours it.
    pub tint: &'static str,
}

/// How a row's moves are laid out. It names the class that does it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Spread {
    #[default]
    Free,
    /// In two columns.
    Pair,
    /// In the second of those.
    Reply,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TurnRow {
    /// Whose turn it was, or which hand.
    pub name: String,
    pub moves: Vec<MoveChip>,
    /// How many side lines deep it is.
    pub depth: usize,
    pub spread: Spread,
    pub comment: String,
}

/// `turns` lays a whole game out.
#[component]
pub fn Moves<G: Playable>(table: Table<G>, turns: fn(&Link<G>) -> Vec<TurnRow>) -> impl IntoView {
    let (sheets, replay) = (expect_context::<Sheets>(), expect_context::<Replay>());
    let rows = Signal::derive(move || turns(&table.with(Session::whole)));
    let cursor = Signal::derive(move || table.with(Session::cursor));
    let on_pick = Callback::new(move |count| {
        replay.pause();
        table.send(Command::Look(count));
        sheets.close();
    });
    view! {
        <SheetDialog sheet=Sheet::Moves title=t!("moves")>
            <MoveList rows cursor on_pick />
        </SheetDialog>
    }
}

/// Place 0 is the start.
#[component]
pub fn MovePanels(
    rows: Signal<Vec<TurnRow>>,
    cursor: Signal<usize>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let is_roomy = use_media_query(ROOMY);
    Effect::new(move || {
        cursor.track();
        if is_roomy.get() {
            request_animation_frame(scroll_to_current);
        }
    });
    view! {
        <Show when=move || is_roomy.get()>
            <section class="history paper">
                <h2>{t!("moves")}</h2>
                <MoveList rows cursor on_pick />
            </section>
        </Show>
        <SheetDialog sheet=Sheet::Moves title=t!("moves")>
            <MoveList rows cursor on_pick />
        </SheetDialog>
    }
}

fn scroll_to_current() {
    if let (Some(list), Some(current)) = (find(".history"), find(".history [aria-current]")) {
        list.set_scroll_top(current.offset_top() - list.client_height() / 2);
    }
}

#[component]
fn MoveList(
    rows: Signal<Vec<TurnRow>>,
    cursor: Signal<usize>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    // Only the two moves that a step concerns hear of it.
    let current = StoredValue::new(Selector::new(move || cursor.get()));
    let chip = move |MoveChip { place, label, tint }| {
        view! {
            <button
                type="button"
                class=tint
                aria-current=move || current.read_value().selected(&place).then_some("true")
                on:click=move |_| on_pick.run(place)
            >
                {label}
            </button>
        }
    };
    let start = move || chip(MoveChip { place: 0, label: t!("start-position"), tint: "" });
    view! {
        <Show when=move || !rows.read().is_empty() fallback=|| view! { <p class="aside">{t!("no-moves")}</p> }>
            <ol class="moves">
                <li><span></span><div>{start()}</div></li>
                <For each=move || rows.get() key=TurnRow::clone let:row>
                    <li class=row.spread.into_str() class:side={row.depth > 0} prop:style=format!("--depth:{}", row.depth.min(4))>
                        <span dir="auto">{row.name}</span>
                        <div>{row.moves.into_iter().map(chip).collect_view()}</div>
                        {(!row.comment.is_empty()).then(|| view! { <p dir="auto">{row.comment}</p> })}
                    </li>
                </For>
            </ol>
        </Show>
    }
}
