//! Exporting and importing the backup file.

use crate::browser::share::Shared;
use crate::browser::storage::{persist, persisting_prompts};
use crate::browser::{files, today};
use crate::session::backup::{Count, ImportError, Imported, MAX_BYTES};
use crate::session::store::Store;
use crate::ui::cards::Card;
use crate::ui::context::Device;
use crate::ui::controls::{Button, Glyph, Icon};
use crate::words::{Worded, sentences, t};
use leptos::prelude::*;
use leptos::task::spawn_local;

async fn import(device: Device, file: web_sys::File) -> Result<Imported, ImportError> {
    if file.size() > MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    let bytes = files::read(&file).await.ok_or(ImportError::FileUnreadable)?;
    device.change(|store| store.import(&bytes))
}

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

#[component]
pub fn Backup() -> impl IntoView {
    let device: Device = expect_context();
    // What the last export or import had to say, or why it was refused.
    let (said, report) = (RwSignal::new(Ok(String::new())), RwSignal::new(None));
    let export = move || {
        let (name, text) = (format!("pegs-and-pits-{}.json", today()), device.with(Store::export));
        report.set(None);
        spawn_local(async move {
            said.try_set(match files::save_json(&name, &text).await {
                Shared::Sent | Shared::Copied => Ok(t!("export-saving")),
                Shared::Cancelled => Ok(String::new()),
                Shared::Failed => Err(t!("export-refused")),
            });
        });
    };
    let on_file = move |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            let result = import(device, file).await;
            said.try_set(
                result
                    .as_ref()
                    .map(headline)
                    .map_err(|why| t!("import-refused", why = why.words())),
            );
            report.try_set(result.ok());
            input.set_value("");
        });
    };
    let protect = move || {
        spawn_local(async move {
            _ = said.try_set(Ok(t!("protect.answer", granted = persist().await)))
        });
    };
    let aside = move || Some(device.watch(Store::aside).len()).filter(|&count| count != 0);
    view! {
        <Card heading=t!("backup")>
            <p>{t!("backup.about")}</p>
            <ShowLet some=aside let:count>
                <p class="aside">{t!("backup.aside", count = count)}</p>
            </ShowLet>
            <div class="row fill">
                <Button label=t!("export") icon=Icon::Download on_press=export />
                <label class="button">
                    <Glyph icon=Icon::Share />
                    {t!("import")}
                    <input type="file" accept=".json,application/json" on:change=on_file />
                </label>
            </div>
            {persisting_prompts().then(|| view! { <Button label=t!("protect") on_press=protect /> })}
            <div>
                <p role="status">{move || said.get().ok()}</p>
                <p class="alert" role="alert">{move || said.get().err()}</p>
            </div>
            {move || report.get().map(|imported| view! { <Report imported /> })}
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
