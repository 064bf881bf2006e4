//! Exporting and importing the backup file.

use super::safety::use_is_persistent;
use crate::browser::share::Shared;
use crate::browser::storage::{persist, persisting_prompts};
use crate::browser::{files, today};
use crate::session::backup::{Count, ImportError, Imported, MAX_BYTES};
use crate::session::store::Store;
use crate::ui::cards::Card;
use crate::ui::context::{Device, Navigator};
use crate::ui::controls::{Button, FileButton, Icon};
use crate::words::{Worded, sentences, t};
use leptos::prelude::*;
use leptos::task::spawn_local;

fn counts(imported: &Imported) -> [(String, Count); 5] {
    [
        (t!("import-kind.games"), imported.games),
        (t!("import-kind.scores"), imported.scores),
        (t!("import-kind.puzzles"), imported.puzzles),
        (t!("import-kind.settings"), imported.settings),
        (t!("import-kind.others"), imported.others),
    ]
}

fn headline(imported: &Imported) -> String {
    let has_kept = counts(imported).iter().any(|(_, count)| count.kept > 0);
    let done = if imported.has_changed_nothing() && imported.left_out == 0 {
        t!("import-nothing-new", kept = has_kept)
    } else {
        t!("import-done", games = imported.games.taken, others = imported.other_items())
    };
    let left_out =
        (imported.left_out > 0).then(|| t!("import-left-out", count = imported.left_out));
    sentences([Some(done), left_out])
}

/// Moves backups in and out, and says how that went.
#[derive(Clone, Copy)]
pub struct Porter {
    device: Device,
    navigator: Navigator,
    /// What the last step had to say, or why it was refused.
    pub said: RwSignal<Result<String, String>>,
    pub report: RwSignal<Option<Imported>>,
}

/// A backup can bring a language, which builds the page afresh.
const DRAFT: &str = "imported";

impl Porter {
    pub fn new() -> Self {
        let navigator: Navigator = expect_context();
        let report = navigator.draft(DRAFT);
        let said = RwSignal::new(Ok(report.as_ref().map(headline).unwrap_or_default()));
        Self { device: expect_context(), navigator, said, report: RwSignal::new(report) }
    }

    fn set_report(self, report: Option<Imported>) {
        self.navigator.set_draft(DRAFT, report.as_ref());
        self.report.set(report);
    }

    pub fn export(self) {
        let name = format!("pegs-and-pits-{}.json", today());
        let text = self.device.with(Store::export);
        self.set_report(None);
        spawn_local(async move {
            let said = match files::save(&name, "application/json", &text).await {
                Shared::Sent | Shared::Copied => {
                    self.device.change(Store::answer_offer);
                    Ok(t!("export-saving"))
                }
                Shared::Cancelled => Ok(String::new()),
                Shared::Failed => Err(t!("export-refused")),
            };
            self.said.try_set(said);
        });
    }

    pub fn import(self, bytes: Result<Vec<u8>, ImportError>) {
        let result = bytes.and_then(|bytes| self.device.change(|store| store.import(&bytes)));
        let refusal = |why: &ImportError| t!("import-refused", why = why.words());
        if self.said.try_set(result.as_ref().map(headline).map_err(refusal)).is_none() {
            self.set_report(result.ok());
        }
    }
}

async fn read_backup(file: web_sys::File) -> Result<Vec<u8>, ImportError> {
    if file.size() > MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    files::read(&file).await.ok_or(ImportError::FileUnreadable)
}

#[component]
pub fn ImportButton(porter: Porter) -> impl IntoView {
    let on_file = move |file| spawn_local(async move { porter.import(read_backup(file).await) });
    view! { <FileButton label=t!("import") accept=".json,application/json" on_file=Callback::new(on_file) /> }
}

#[component]
pub fn PorterSays(porter: Porter) -> impl IntoView {
    view! {
        <div>
            <p role="status">{move || porter.said.get().ok()}</p>
            <p class="alert" role="alert">{move || porter.said.get().err()}</p>
        </div>
    }
}

#[component]
pub fn Backup() -> impl IntoView {
    let (device, porter) = (expect_context::<Device>(), Porter::new());
    let is_kept = use_is_persistent();
    let protect = move || spawn_local(async move { _ = is_kept.try_set(Some(persist().await)) });
    let aside = move || Some(device.watch(Store::aside).len()).filter(|&count| count != 0);
    view! {
        <Card heading=t!("backup")>
            <p>{t!("backup.about")}</p>
            <p class="aside" aria-live="polite">{move || t!("protect.answer", granted = is_kept.get() == Some(true))}</p>
            <ShowLet some=aside let:count>
                <p class="aside">{t!("backup.aside", count = count)}</p>
            </ShowLet>
            <div class="row fill">
                <Button label=t!("export") icon=Icon::Download on_press=move || porter.export() />
                <ImportButton porter />
            </div>
            <Show when=move || persisting_prompts() && is_kept.get() != Some(true)>
                <Button label=t!("protect") on_press=protect />
            </Show>
            <PorterSays porter />
            {move || porter.report.get().map(|imported| view! { <Report imported /> })}
        </Card>
    }
}

/// What was taken, kept and skipped.
#[component]
fn Report(imported: Imported) -> impl IntoView {
    let device: Device = expect_context();
    let rows = counts(&imported).into_iter().filter(|(_, count)| *count != Count::default());
    let row = |(kind, Count { taken, kept, skipped })| {
        view! { <tr><th scope="row">{kind}</th> <td>{taken}</td> <td>{kept}</td> <td>{skipped}</td></tr> }
    };
    let rows = rows.map(row).collect_view();
    let settings = RwSignal::new(imported.other_settings);
    let take_settings = move || {
        let settings = std::mem::take(&mut *settings.write());
        device
            .change(|store| settings.iter().for_each(|(name, value)| store.set_note(name, value)));
    };
    view! {
        <table class="standings">
            <thead>
                <tr>
                    <th>{t!("import-kind")}</th>
                    <th>{t!("import-column.taken")}</th>
                    <th>{t!("import-column.kept")}</th>
                    <th>{t!("import-column.skipped")}</th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        <p class="aside">{t!("import-column")}</p>
        <Show when=move || !settings.read().is_empty()>
            <Button label=t!("import-settings") on_press=take_settings />
        </Show>
    }
}
