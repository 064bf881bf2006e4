//! Writes the files that the maintainers' tools remake.

use std::io;
use std::path::Path;

fn cannot_write(path: &Path, why: &io::Error) -> io::Error {
    io::Error::new(why.kind(), format!("cannot write {}: {why}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    std::fs::write(path, bytes).map_err(|why| cannot_write(path, &why))
}

/// Fails before a long run, not after it.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let file = std::fs::OpenOptions::new().append(true).create(true).open(path);
    file.map(drop).map_err(|why| cannot_write(path, &why))
}
