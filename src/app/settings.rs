//! Settings, and the backup file.

use crate::browser::{files, today};
use crate::games::SIDE_PAGES;
use crate::session::backup::{ImportError, Imported, MAX_BYTES};
use crate::session::store::Store;
use crate::ui::cards::Card;
use crate::ui::context::Device;
use crate::ui::controls::{Button, Glyph, Icon};
use crate::ui::frame::Page;
use crate::ui::preferences::{Preferences, SowingSpeed};
use crate::words::{Worded, t};
use leptos::prelude::*;
use leptos::task::spawn_local;

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <Page title=t!("settings")>
            <Card heading=t!("settings-playing")>
                <Preferences>
                    {SIDE_PAGES.iter().filter_map(|game| game.preferences).map(|fields| fields()).collect_view()}
                    <SowingSpeed />
                </Preferences>
            </Card>
            <Backup />
        </Page>
    }
}

async fn import(device: Device, file: web_sys::File) -> Result<Imported, ImportError> {
    if file.size() > MAX_BYTES as f64 {
        return Err(ImportError::TooLarge);
    }
    let bytes = files::read(&file).await.ok_or(ImportError::FileUnreadable)?;
    device.change(|store| store.import(&bytes))
}

#[component]
fn Backup() -> impl IntoView {
    let device: Device = expect_context();
    // What the last export or import had to say, or why it was refused.
    let said = RwSignal::new(Ok(String::new()));
    let export = move || {
        let saved = files::download_json(
            &format!("pegs-and-pits-{}.json", today()),
            &device.with(Store::export),
        );
        said.set(saved.map(|()| t!("export-saving")).map_err(|_| t!("export-refused")));
    };
    let on_file = move |event: web_sys::Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn_local(async move {
            said.try_set(match import(device, file).await {
                Ok(Imported { games: 0, others: 0 }) => Ok(t!("import-nothing-new")),
                Ok(Imported { games, others }) => {
                    Ok(t!("import-done", games = games, others = others))
                }
                Err(why) => Err(t!("import-refused", why = why.words())),
            });
            input.set_value("");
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
            <div>
                <p role="status">{move || said.get().ok()}</p>
                <p class="alert" role="alert">{move || said.get().err()}</p>
            </div>
        </Card>
    }
}
