//! Views whose code is in a [part](crate::parts).

use super::context::Navigator;
use super::frame::focus_page;
use crate::browser::shell::{self, Waiting};
use crate::parts::Fetched;
use leptos::prelude::*;
use leptos::reactive::computed::ScopedFuture;

/// As in a component, a signal that is read while the view is built does not build it again.
fn untracked(view: impl Future<Output = Option<AnyView>> + Send + 'static) -> AnyView {
    Suspend::new(ScopedFuture::new_untracked(view)).into_any()
}

/// Shows the page as soon as its code is here, which after the first time is at once.
pub fn lazy_page(page: impl Future<Output = Fetched<AnyView>> + Send + 'static) -> AnyView {
    let navigator: Navigator = expect_context();
    let waiting = StoredValue::new(Some(Waiting::start()));
    untracked(async move {
        let page = page.await.inspect_err(|_| shell::show_not_fetched());
        waiting.set_value(None);
        focus_page(navigator);
        page.ok()
    })
}

/// Shows a piece of a page once its code is here. The rest of the page does not wait for it.
pub fn lazy_piece(piece: impl Future<Output = Fetched<AnyView>> + Send + 'static) -> AnyView {
    untracked(async move { piece.await.inspect_err(|_| shell::show_not_fetched()).ok() })
}
