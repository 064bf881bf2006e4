//! The wasm's parts: the modules that each is made of, and the script that loads them.

use crate::files::{project, read, read_text};
use eyre::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;
use std::path::Path;
use wasm_split_cli_support::{Options, transform};

/// Holds the files of each part.
const LIST: &str = "parts.json";
/// The splitter's usual name starts with an underscore, and some hosts hide such files.
const LOADER: &str = "parts.js";
/// Code that parts share makes many tiny modules, and a request costs a slow phone more than their
/// bytes do. So those under this size travel as one file, end to end.
const SMALL_BYTES: usize = 10_000;
const SMALL_FILE: &str = "small";

/// The modules or the files that each part needs, without `.wasm`. Parts share some of them.
pub type Parts = BTreeMap<String, Vec<String>>;

/// Writes the main module to `main`, and the others into `code`.
pub fn split(whole: &[u8], main: &Path, code: &Path) -> Result<Parts> {
    let loader = format!("./{LOADER}");
    let mut options = Options::new(whole);
    options.output_dir = code;
    options.main_out_path = main;
    options.link_name = &loader;
    Ok(transform(options)?.prefetch_map.into_iter().collect())
}

/// Replaces the small modules with one file, and says where each is in it.
fn pack_small_modules(parts: &Parts, code: &Path) -> Result<BTreeMap<String, Range<usize>>> {
    let mut pack = Vec::new();
    let mut places = BTreeMap::new();
    for name in parts.values().flatten().collect::<BTreeSet<_>>() {
        let file = code.join(format!("{name}.wasm"));
        let module = read(&file)?;
        if module.len() < SMALL_BYTES {
            places.insert(name.clone(), pack.len()..pack.len() + module.len());
            pack.extend(module);
            fs::remove_file(file)?;
        }
    }
    fs::write(code.join(format!("{SMALL_FILE}.wasm")), pack)?;
    Ok(places)
}

/// Writes the loader, and the list that [`files`] reads.
pub fn write_loader(parts: &Parts, code: &Path) -> Result<()> {
    let small = pack_small_modules(parts, code)?;
    let mut script = read_text(&project("public").join(LOADER))?;
    script += &format!("\nconst SMALL_MODULES = {};\n", serde_json::to_string(&small)?);
    let mut files = BTreeMap::new();
    for (part, modules) in parts {
        let names = serde_json::to_string(modules)?;
        script += &format!("export const __wasm_split_load_{part} = loaderOf({names});\n");
        let own_files: BTreeSet<&str> = modules
            .iter()
            .map(|name| if small.contains_key(name) { SMALL_FILE } else { name })
            .collect();
        files.insert(part, own_files);
    }
    fs::write(code.join(LOADER), script)?;
    Ok(fs::write(code.join(LIST), serde_json::to_string(&files)?)?)
}

/// The files of each part, in a finished folder of code.
pub fn files(code: &Path) -> Result<Parts> {
    Ok(serde_json::from_slice(&read(&code.join(LIST))?)?)
}
