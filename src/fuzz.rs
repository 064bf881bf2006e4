//! What must hold for any bytes at all. The fuzzers call these, and so do the tests.

use crate::link::{AnyLink, Route};
use crate::session::backup::Imported;
use crate::session::memory::Device;

/// The link reader never panics, and what it accepts survives being written out.
pub fn link(bytes: &[u8]) {
    if let Ok(Route::Game(link, _)) = Route::read(&String::from_utf8_lossy(bytes)) {
        assert_eq!(AnyLink::read(&link.to_string()), Ok(link));
    }
}

/// An import is all or nothing, changes nothing the second time, and can be exported again.
pub fn backup(bytes: &[u8]) {
    let device = Device::default();
    let store = device.tab();
    if store.import(bytes).is_err() {
        return assert!(device.contents().is_empty());
    }
    assert_eq!(store.import(bytes), Ok(Imported::default()));
    assert_eq!(store.tally().games, store.finished().len());
    let (export, copy) = (store.export(), Device::default().tab());
    assert_eq!(store.take_fault(), None);
    assert!(copy.import(export.as_bytes()).is_ok());
    assert_eq!(copy.finished(), store.finished());
    assert_eq!(copy.playing(), store.playing());
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_kept_inputs_pass() {
        for (name, check) in [("link", super::link as fn(&[u8])), ("backup", super::backup)] {
            let folder = format!("{}/tests/data/fuzz/{name}", env!("CARGO_MANIFEST_DIR"));
            let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
            assert!(files.map(|file| check(&std::fs::read(file).unwrap())).count() > 0);
        }
    }
}
