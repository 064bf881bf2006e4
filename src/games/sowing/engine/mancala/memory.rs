//! How the room is shared between the tables, and hints to the machine about it.

use crate::games::sowing::engine::Memory;
use crate::games::sowing::engine::rank::Ranks;
use crate::search::memory::{available, limit};

/// The networks, and the least that the other tables take.
const FIXED_BYTES: usize = 600 << 10;
/// An endgame table of this many stones takes 11 GB.
const MOST_STONES: i32 = 30;

impl Memory {
    /// The most bytes for the bounds and the notes, and the most stones for the endgame table, as far
    /// as there is memory for them.
    pub(super) fn limits(self, ranks: &Ranks) -> (usize, i32) {
        let (table, stones) = match self {
            Self::Page => (40 << 20, 17),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Host => (384 << 20, 22),
            #[cfg(any(test, feature = "tools"))]
            Self::Custom { megabytes, endgame } => (megabytes << 20, endgame),
        };
        let endgame_bytes =
            |stones: i32| usize::try_from(ranks.below(stones + 1)).unwrap_or(usize::MAX);
        let usual = table + endgame_bytes(stones) + FIXED_BYTES;
        match available(limit().unwrap_or(usual)) {
            bytes if bytes == usual => (table, stones),
            bytes => {
                // The usual sizes give the endgame table about three fifths too.
                let bytes = bytes.saturating_sub(FIXED_BYTES);
                let fits = |&stones: &i32| endgame_bytes(stones) <= bytes / 5 * 3;
                let stones = (1..=MOST_STONES).rfind(fits).unwrap_or(0);
                (bytes.saturating_sub(endgame_bytes(stones)), stones)
            }
        }
    }
}

/// Address space for a table at its largest. Pages cost nothing until they are written, and a
/// table that never moves leaves no holes in wasm's memory, which cannot shrink.
pub fn reserve<T>(capacity: usize) -> Vec<T> {
    let table = Vec::<T>::with_capacity(capacity);
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(table.as_ptr() as usize, capacity * size_of::<T>());
    table
}

/// With small pages nearly every probe would miss the TLB as well as the cache.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(start: usize, bytes: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    let first = start.next_multiple_of(HUGE_PAGE);
    let length = (start + bytes).saturating_sub(first) / HUGE_PAGE * HUGE_PAGE;
    // SAFETY: the range lies within one allocation, and the advice changes no contents.
    unsafe { libc::madvise(first as *mut libc::c_void, length, libc::MADV_HUGEPAGE) };
}

/// Starts to load an item that is needed soon, where the machine can.
#[inline(always)]
pub fn prefetch<T>(_item: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch has no effect but on the cache.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_item.cast());
    }
}

/// As [`prefetch`], but where there is none, as in wasm, a load that nothing waits for does it.
#[inline(always)]
pub fn warm<T: Copy>(item: &T) {
    if cfg!(target_arch = "x86_64") {
        prefetch(item);
    } else {
        // SAFETY: a reference is valid to read.
        unsafe { std::ptr::read_volatile(item) };
    }
}
