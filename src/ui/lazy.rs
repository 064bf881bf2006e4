//! Pages whose code is not in the main wasm module, and is fetched when they are first opened.
//!
//! Mark the function that builds such a page `#[wasm_split(part, fallible)]`. Whatever only the
//! functions of one part reach moves into that part.

use super::context::Navigator;
use super::controls::Button;
use super::frame::{Page, focus_page};
use crate::words::t;
use leptos::prelude::*;
use std::pin::Pin;
use wasm_split_helpers::SplitLoaderError;
pub use wasm_split_helpers::wasm_split;

pub type Fetched<T = AnyView> = Result<T, SplitLoaderError>;

/// Shows the page as soon as its code is here, which after the first time is at once.
pub fn lazy_page(page: impl Future<Output = Fetched> + Send + 'static) -> AnyView {
    wait_for(Box::pin(page))
}

fn wait_for(page: Pin<Box<dyn Future<Output = Fetched> + Send>>) -> AnyView {
    let (navigator, is_waiting) = (expect_context::<Navigator>(), RwSignal::new(true));
    let page = Suspend::new(async move {
        let page = page.await.unwrap_or_else(|_| view! { <NotFetched /> }.into_any());
        is_waiting.set(false);
        focus_page(navigator);
        page
    });
    view! {
        <Show when=move || is_waiting.get()>
            <p class="fetching">{t!("fetching")}</p>
        </Show>
        {page}
    }
    .into_any()
}

/// A reload also mends the case of a site that has been updated under this tab.
#[component]
fn NotFetched() -> impl IntoView {
    view! {
        <Page title=t!("not-fetched")>
            <div class="card">
                <p role="alert">{t!("not-fetched.advice")}</p>
                <Button label=t!("try-again") class="primary" on_press=|| _ = window().location().reload() />
            </div>
        </Page>
    }
}
