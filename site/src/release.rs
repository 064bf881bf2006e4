//! The two files that make a site one release: its page, and the service worker that caches it.

use crate::files::{digests, fingerprint, project, read_text};
use crate::page::{Page, Relay};
use crate::{code, parts};
use eyre::Result;
use std::path::Path;
use std::{env, fs};

/// The service worker knows the page by the release that it names, since a host may edit it. Only
/// chat apps fetch the preview image.
const NOT_LISTED: [&str; 3] = ["index.html", "sw.js", "preview.jpg"];

fn setting(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn write(site: &Path) -> Result<()> {
    let mut files = digests(site)?;
    files.retain(|address, _| !NOT_LISTED.contains(&address.as_str()));
    let files = serde_json::to_string_pretty(&files)?;
    let worker = read_text(&project("public").join("sw.js"))?;

    let code = code::find(site)?;
    let parts = parts::files(&site.join(&code))?;
    let mut page = Page {
        code,
        parts,
        release: String::new(),
        relay: setting("RELAY_URL").map(Relay::new).transpose()?,
        site_url: setting("SITE_URL").map(|url| url.trim_end_matches('/').to_owned()),
    };
    page.release = fingerprint(&format!("{}{files}{worker}", page.html()?));
    fs::write(site.join("index.html"), page.html()?)?;

    // A browser sees a new release because these bytes change.
    let heading = format!("const RELEASE = \"{}\";\nconst FILES = {files};", page.release);
    Ok(fs::write(site.join("sw.js"), format!("{heading}\n\n{worker}"))?)
}
