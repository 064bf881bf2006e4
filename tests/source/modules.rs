//! A file that no module declares is never compiled, and its tests never run.

use super::{files_in, root};

#[test]
fn every_file_is_declared() {
    let files = files_in(&root()).into_iter();
    for file in files.filter(|file| file.extension().is_some_and(|kind| kind == "rs")) {
        let module = if file.ends_with("mod.rs") { file.parent().unwrap() } else { &file };
        let name = module.file_stem().unwrap().to_str().unwrap();
        let folder = module.parent().unwrap();
        let parent = folder.join(if folder == root() { "lib.rs" } else { "mod.rs" });
        let is_declared =
            std::fs::read_to_string(parent).unwrap().contains(&format!("mod {name};"));
        assert!(is_declared || ["lib", "main"].contains(&name), "{}", file.display());
    }
}
