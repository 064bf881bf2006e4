//! Files that make an engine stronger or quicker, but that a first game does not need.

use std::sync::OnceLock;

/// The command line has such a file built in. On the web it lies beside the bundle, where
/// `index.html` copies it, and the worker fetches it for the first job that names it.
pub struct DataFile {
    pub name: &'static str,
    length: usize,
    built_in: &'static [u8],
    fetched: OnceLock<Vec<u8>>,
}

impl DataFile {
    pub const fn new(name: &'static str, bytes: &'static [u8]) -> Self {
        let built_in = if cfg!(target_arch = "wasm32") { &[] } else { bytes };
        Self { name, length: bytes.len(), built_in, fetched: OnceLock::new() }
    }

    /// Empty if it could not be had. Its reader must then do without.
    pub fn bytes(&'static self) -> &'static [u8] {
        self.fetched.get().map_or(self.built_in, Vec::as_slice)
    }

    /// Takes what was fetched, unless it is something else, such as a host's error page.
    pub fn accept(&self, bytes: Vec<u8>) -> bool {
        bytes.len() == self.length && self.fetched.set(bytes).is_ok()
    }
}
