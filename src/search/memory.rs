//! How much memory a search's tables may take. Short of it, a search gets weaker and goes on.

use std::sync::OnceLock;

/// What is left for everything but the tables.
const HEADROOM: usize = 8 << 20;

static LIMIT: OnceLock<usize> = OnceLock::new();

/// Sets the most bytes that the tables may take, for the whole process.
#[cfg(not(target_arch = "wasm32"))]
pub fn set_limit(bytes: usize) {
    let _ = LIMIT.set(bytes);
}

pub fn limit() -> Option<usize> {
    LIMIT.get().copied()
}

/// A container grants any address space, and kills the process when too much of it is used.
#[cfg(target_os = "linux")]
fn container_limit() -> Option<usize> {
    static BYTES: OnceLock<Option<usize>> = OnceLock::new();
    let files = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
    let read = |file| std::fs::read_to_string(file).ok()?.trim().parse::<usize>().ok();
    *BYTES.get_or_init(|| Some(files.into_iter().find_map(read)? / 4 * 3))
}

#[cfg(not(target_os = "linux"))]
fn container_limit() -> Option<usize> {
    None
}

/// As many of `wanted` bytes as can be had now, with some to spare.
pub fn available(wanted: usize) -> usize {
    let can_have = |bytes: &usize| {
        let mut probe = Vec::<u8>::new();
        let is_granted = probe.try_reserve_exact(bytes.saturating_add(HEADROOM)).is_ok();
        // An allocation that is never used would be optimised away.
        std::hint::black_box(probe);
        is_granted
    };
    let most = [limit(), container_limit()].into_iter().flatten().fold(wanted, usize::min);
    let less = |bytes: &usize| Some(bytes / 4 * 3).filter(|&bytes| bytes > 0);
    std::iter::successors(Some(most), less).find(can_have).unwrap_or(0)
}
