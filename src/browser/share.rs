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

/// What a share sheet is given. On iOS, Copy may drop an address that comes beside a text, so the
/// two never do.
#[derive(Clone, Copy)]
pub enum Parcel<'a> {
    Link {
        title: &'a str,
        url: &'a str,
    },
    /// Words that have any link in them.
    Text(&'a str),
}

/// None if the sheet could not be shown.
pub(super) async fn open_sheet(data: &ShareData) -> Option<Shared> {
    let Err(error) = window().navigator().share_with_data(data).await else {
        return Some(Shared::Sent);
    };
    let name = js_sys::Reflect::get(&error, &"name".into());
    name.is_ok_and(|name| name == "AbortError").then_some(Shared::Cancelled)
}

pub async fn share(parcel: Parcel<'_>) -> Shared {
    let data = ShareData::new();
    let text = match parcel {
        Parcel::Link { title, url } => {
            data.set_title(title);
            data.set_url(url);
            url
        }
        Parcel::Text(text) => {
            data.set_text(text);
            text
        }
    };
    if has_share_sheet()
        && let Some(shared) = open_sheet(&data).await
    {
        return shared;
    }
    copy(text).await
}

pub async fn copy(text: &str) -> Shared {
    let navigator = window().navigator();
    if has(&navigator, "clipboard") && navigator.clipboard().write_text(text).await.is_ok() {
        return Shared::Copied;
    }
    Shared::Failed
}

/// What the clipboard holds, if the player lets the page see it.
pub async fn paste() -> Option<String> {
    let navigator = window().navigator();
    let text = has(&navigator, "clipboard").then(|| navigator.clipboard().read_text())?;
    text.await.ok()?.as_string()
}
