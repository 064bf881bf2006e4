//! The folder of code: the wasm in its parts, the scripts, the styles, their pictures and the words.
//!
//! The files of one build fit no other, so the folder is named after what it holds.

use crate::files::{digests, files_in, fingerprint, has_extension, project, read, read_text};
use crate::{parts, words};
use eyre::{Result, WrapErr, ensure, eyre};
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const PREFIX: &str = "code-";
const SCRIPTS: [&str; 5] = ["boot.js", "offline.js", "screens.js", "shell.js", "worker.js"];
/// Each folder may override those before it. Within a folder, the order never matters.
const STYLES: [&str; 6] = ["base", "pieces", "controls", "ui", "games", "app"];

/// These leave similar code unmerged and side by side, which is larger raw and smaller with brotli.
const OPTIMISATIONS: &str = "--enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
    --low-memory-unused --skip-pass=local-cse --skip-pass=memory-packing \
    --skip-pass=merge-similar-functions --skip-pass=inlining-optimizing \
    --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug";

/// The name of a finished site's folder of code.
pub fn find(site: &Path) -> Result<String> {
    for entry in fs::read_dir(site)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with(PREFIX) {
            return Ok(name);
        }
    }
    Err(eyre!("{} has no folder of code", site.display()))
}

pub fn write(site: &Path, is_release: bool) -> Result<()> {
    remove_whole_bundle(site)?;
    let code = site.join("code");
    let main = code.join("main.wasm");
    let whole = built_wasm(if is_release { "web" } else { "debug" })?;
    let parts = parts::split(&whole, &main, &code)?;
    bind(&main, &code)?;
    if is_release {
        optimise(&code)?;
    }
    parts::write_loader(&parts, &code)?;
    for script in SCRIPTS {
        fs::write(code.join(script), read(&project("public").join(script))?)?;
    }
    fs::write(code.join("site.css"), styles()?)?;
    for picture in fs::read_dir(project("public/art"))? {
        let picture = picture?;
        fs::copy(picture.path(), code.join(picture.file_name()))?;
    }
    // Hosts compress by a file's ending, and do not all know `.ftl`.
    for (tag, text) in words::catalogues()? {
        fs::write(code.join(format!("{tag}.txt")), text)?;
    }
    let contents = serde_json::to_string(&digests(&code)?)?;
    fs::rename(&code, site.join(format!("{PREFIX}{}", fingerprint(&contents))))?;
    Ok(())
}

/// Trunk cannot split the wasm, so its own module and bindings are of no use.
fn remove_whole_bundle(site: &Path) -> Result<()> {
    let mut bundle = files_in(site)?;
    bundle.retain(|file| has_extension(file, "wasm") || has_extension(file, "js"));
    ensure!(!bundle.is_empty(), "Trunk has left no bundle in {}", site.display());
    Ok(bundle.iter().try_for_each(fs::remove_file)?)
}

fn built_wasm(profile: &str) -> Result<Vec<u8>> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or_else(|| project("target"), Into::into);
    let built = target.join("wasm32-unknown-unknown").join(profile);
    read(&built.join("pegs-and-pits.wasm"))
}

/// Replaces `main.wasm` with `main_bg.wasm` and its bindings, `main.js`.
fn bind(main: &Path, code: &Path) -> Result<()> {
    let status = Command::new("wasm-bindgen")
        .args(["--target", "web", "--no-typescript", "--no-demangle", "--keep-lld-exports"])
        .arg("--out-dir")
        .args([code, main])
        .status()
        .wrap_err("cannot run wasm-bindgen: `make tools` installs it")?;
    ensure!(status.success(), "wasm-bindgen failed");
    Ok(fs::remove_file(main)?)
}

fn optimise(code: &Path) -> Result<()> {
    for module in files_in(code)?.iter().filter(|file| has_extension(file, "wasm")) {
        let mut command = Command::new("wasm-opt");
        command.arg(module).arg("-o").arg(module).args(OPTIMISATIONS.split_whitespace());
        match command.status() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                eprintln!("There is no wasm-opt, so the site is larger than it need be.");
                return Ok(());
            }
            status => ensure!(status?.success(), "wasm-opt failed on {}", module.display()),
        }
    }
    Ok(())
}

fn styles() -> Result<String> {
    let mut joined = String::new();
    for folder in STYLES {
        let sheets = files_in(&project("style").join(folder))?;
        for sheet in sheets.iter().filter(|file| has_extension(file, "css")) {
            joined += &read_text(sheet)?;
        }
    }
    Ok(joined)
}
