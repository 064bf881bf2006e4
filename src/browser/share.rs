//! Hands a link to the system's share sheet or, failing that, to the clipboard.

use super::has;
use leptos::prelude::window;
use web_sys::ShareData;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    Sent,
    Copied,
    /// The player closed the share sheet.
    Cancelled,
    /// The player must copy it themselves.
    Failed,
}

pub fn has_share_sheet() -> bool {
    has(&window().navigator(), "share")
}

/// `words` go with the link in a share sheet. `copy` is what the clipboard gets.
pub async fn share(words: &str, url: &str, copy: &str) -> Shared {
    let navigator = window().navigator();
    if has_share_sheet() {
        let data = ShareData::new();
        data.set_text(words);
        data.set_url(url);
        let Err(error) = navigator.share_with_data(&data).await else { return Shared::Sent };
        if js_sys::Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError") {
            return Shared::Cancelled;
        }
    }
    if has(&navigator, "clipboard") && navigator.clipboard().write_text(copy).await.is_ok() {
        return Shared::Copied;
    }
    Shared::Failed
}
