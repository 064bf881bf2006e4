//! A game of CuAnt.

use super::dealer::Dealer;
use super::facts::Facts;
use super::hand::Hand;
use super::result::{honours, result_card};
use super::sheets::CuantSheets;
use super::stage::Stage;
use super::start::StartChooser;
use super::tools::{PlanButton, PlanTools, RunButton};
use super::tray::Tray;
use crate::browser::events::Timer;
use crate::browser::prefers_still;
use crate::games::cuant::link::{Challenge, Layout};
use crate::games::cuant::medal::Medal;
use crate::games::cuant::{jobs, words};
use crate::link::Link;
use crate::rules::cuant::{CuAnt, Slot};
use crate::session::{Change, Session};
use crate::sound::Sound;
use crate::ui::context::Device;
use crate::ui::controls::{Button, Icon};
use crate::ui::frame::Bar;
use crate::ui::keys::Leap;
use crate::ui::lazy::lazy_piece;
use crate::ui::table::{
    Company, Ending, InBar, InviteButton, Live, MenuButton, Replay, SaveState, ShowResult, Table,
    Tools, track_daily,
};
use crate::ui::voice::Say;
use crate::words::{day, sentences, t, tags};
use leptos::prelude::*;

/// Milliseconds for the ant to reach the last peg and show what it feels, before the result comes.
const LANDING: u32 = 1500;

fn subtitle(link: &Link<CuAnt>, mark: Option<String>, live: Option<Live>) -> String {
    let name = link.daily.map_or_else(
        || words::rules_name(&link.line.start().sight().rules),
        |date| t!("puzzle-for", day = day(date)),
    );
    let beat = link.extras.map(|it| t!("score-to-beat", beat = it.beat, helped = it.helped));
    // Beside a friend's score, the mark would read as theirs.
    let mark = mark.filter(|_| beat.is_none() || link.line.length() > 0);
    tags([live.map(|live| live.state.get()), Some(name), mark, beat])
}

/// Whether the game is over, and its last peg has landed.
fn use_has_ended(table: Table<CuAnt>) -> Memo<bool> {
    let is_landing = RwSignal::new(false);
    table.listen(move |_, changes| {
        if changes.iter().any(|change| matches!(change, Change::Ended(_))) {
            is_landing.set(!prefers_still());
        }
    });
    Effect::new(move |_| {
        is_landing.get().then(|| Timer::new(LANDING, move || is_landing.set(false)))
    });
    Memo::new(move |_| {
        !table.is_looking_back.get() && table.shown.read().is_over() && !is_landing.get()
    })
}

fn ring_for_medals(table: Table<CuAnt>) {
    let device: Device = expect_context();
    table.listen(move |_, changes| {
        let [Change::Played(step), ..] = changes else { return };
        let sight = step.after.sight();
        if !sight.is_won() && Medal::all(sight.rules.total()).any(|(_, score)| score == sight.score)
        {
            device.sound(Sound::Bonus);
        }
    });
}

/// What a room puts among the facts.
#[slot]
pub struct InFacts {
    children: Children,
}

#[component]
pub fn PlayPage(
    table: Table<CuAnt>,
    #[prop(optional)] in_bar: Option<InBar>,
    #[prop(optional)] in_facts: Option<InFacts>,
    /// A room's dialogs.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let live = use_context::<Live>();
    let (device, save_state, replay) =
        (expect_context::<Device>(), expect_context::<SaveState>(), expect_context::<Replay>());
    let layout = Layout::of(table.shown.read_untracked().line.start());
    let is_puzzle = table.shown.read_untracked().daily.is_some();
    let dealer = Dealer::new();
    let chooser = StartChooser::new(layout, dealer);
    let hand = Hand::new(
        table,
        Signal::derive(move || !chooser.is_choosing()),
        !table.with(Session::is_strict),
    );
    let is_guided =
        table.shown.with_untracked(|link| !is_puzzle && link.extras.is_none() && live.is_none())
            && !layout.rules.is_pure_luck()
            && device.with(|store| store.is_new_to(CuAnt::NAME));
    hand.is_guided.set(is_guided);
    let guidance = move || {
        let (rule, step) = hand.new_rule.get().filter(|_| !hand.plan.read().is_open())?;
        Some(words::guidance(&hand.head.read(), rule, step))
    };
    let has_planned =
        Memo::new(move |before| hand.plan.read().is_drafting() || before == Some(&true));
    ring_for_medals(table);
    track_daily(table, jobs::Daily);
    replay.pace(table, 520, false.into());

    let has_ended = use_has_ended(table);
    let rules = layout.in_record();
    let scores = Memo::new(move |_| {
        save_state.ended.with(|_| device.watch(|store| store.tally().scores(&rules)))
    });
    let best_before = scores.read_untracked().best(false);
    let honours = Memo::new(move |_| {
        let is_helped = table.with(Session::is_helped) || save_state.is_played_on.get();
        honours(&table.shown.read(), is_helped, best_before).filter(|_| save_state.is_own.get())
    });
    let status = move || {
        let link = table.shown.read();
        let said = match link.extras {
            Some(Challenge { beat, helped, answers: Some(yours) }) if link.line.length() == 0 => {
                t!("challenge-answered", beat = beat, helped = helped, yours = yours)
            }
            _ => sentences([
                Some(words::outcome(&link.line)),
                honours.get(),
                live.and_then(|live| live.remark.get()),
            ]),
        };
        let is_paused = table.is_looking_back.get() && !replay.is_running();
        chooser.status().or_else(|| hand.plan_status()).unwrap_or(if is_paused {
            t!("looking-back", status = said)
        } else {
            said
        })
    };
    let aloud = move || {
        if hand.is_open.get() {
            format!(" {}", words::surroundings(&hand.head.read()))
        } else {
            String::new()
        }
    };
    let on_pick = move |slot: Slot| {
        if chooser.is_choosing() { chooser.tap(slot) } else { hand.tap_slot(slot) }
    };
    let is_inviting = move || {
        table.mover.get().is_some()
            && live.is_some_and(|live| live.company.get() == Company::Awaited)
    };
    let ending = Ending::new(table);

    view! {
        <main class="game cuant" class:past=table.is_looking_back tabindex="-1">
            <Bar title=t!("cuant") subtitle=move || subtitle(&table.shown.read(), save_state.mark(table), live)>
                {in_bar.map(|slot| (slot.children)())}
                <MenuButton />
            </Bar>
            <Facts sight=move || *table.position().sight() scores=(!is_puzzle).then_some(scores)>
                {in_facts.map(|slot| (slot.children)())}
            </Facts>
            <Stage picture=Memo::new(move |_| chooser.draw_on(hand.picture())) on_pick />
            <Say voice=table.voice status aloud guidance>
                <Show when=move || chooser.is_untouched()>
                    <Button label=t!("keep-start") class="primary" on_press=move || chooser.keep() />
                </Show>
                <Show when=move || table.is_looking_back.get()>
                    <Button label=t!("latest") icon=Icon::Last class="primary" on_press=move || table.look(Leap::Latest) />
                </Show>
                <Show when=is_inviting>
                    <InviteButton />
                </Show>
                <Show when=move || has_ended.get()>
                    <ShowResult ending />
                </Show>
            </Say>
            <Tray hand is_veiled=move || chooser.is_choosing() />
            <Show when=move || has_ended.get()>
                {lazy_piece(result_card(table, scores, honours, dealer, ending))}
            </Show>
            <PlanTools hand />
            <Tools
                table
                on_hint=move || {
                    if !chooser.is_choosing() {
                        hand.ask_for_hint();
                    }
                }
            >
                {layout.rules.is_pure_luck().then(|| view! { <RunButton hand /> })}
                <Show when=move || has_planned.get()>
                    <PlanButton hand />
                </Show>
            </Tools>
            <CuantSheets hand />
            {children.map(|children| children())}
        </main>
    }
}
