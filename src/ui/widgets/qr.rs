//! A link as a QR code.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that scanners need, in modules.
const QUIET: i32 = 4;

pub fn qr_code(url: &str) -> AnyView {
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else {
        return super::paragraph("aside", "This link is too long for a QR code.");
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET, y + QUIET)).collect();
    let size = code.size() + 2 * QUIET;
    let markup =
        format!(r#"<svg viewBox="0 0 {size} {size}" aria-hidden="true"><path d="{path}"/></svg>"#);
    view! { <div class="qr" role="img" aria-label="QR code of the link" inner_html=markup></div> }
        .into_any()
}
