//! Files to and from the player's device.

use super::has;
use super::share::{Shared, has_share_sheet, open_sheet};
use leptos::prelude::{document, set_timeout, window};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

/// Hands the player a file. An app that is installed on iOS has no downloads, only its share sheet.
pub async fn save(name: &str, kind: &str, text: &str) -> Shared {
    let options = FilePropertyBag::new();
    options.set_type(kind);
    let parts = js_sys::Array::of1(&text.into());
    let Ok(file) = File::new_with_str_sequence_and_options(&parts, name, &options) else {
        return Shared::Failed;
    };
    if has(&window().navigator(), "standalone") && has_share_sheet() {
        let data = ShareData::new();
        data.set_files(&js_sys::Array::of1(&file));
        if let Some(shared) = open_sheet(&data).await {
            return shared;
        }
    }
    download(&file).map_or(Shared::Failed, |()| Shared::Sent)
}

fn download(file: &File) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(&file.name());
    anchor.click();
    // Safari fetches the blob some time after the click.
    set_timeout(move || drop(Url::revoke_object_url(&url)), Duration::from_secs(60));
    Ok(())
}

pub async fn read(file: &File) -> Option<Vec<u8>> {
    Some(js_sys::Uint8Array::new(&file.array_buffer().await.ok()?).to_vec())
}
