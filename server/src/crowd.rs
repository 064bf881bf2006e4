//! Counts the relay's connections, in all and by address.

use crate::options::Limits;
use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A connection takes a socket, and both ends of its way to the broker.
const FILES_A_CONNECTION: usize = 3;
/// Left for the site and the rooms.
const SPARE_FILES: usize = 256;

#[derive(Default)]
struct Counts {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

pub struct Crowd {
    most: usize,
    most_an_address: usize,
    counts: Mutex<Counts>,
}

/// One connection's place in the crowd, until it is dropped.
pub struct Place {
    crowd: Arc<Crowd>,
    address: IpAddr,
}

/// One IPv6 customer has a whole network of 64 bits.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
        }
        _ => address,
    }
}

impl Crowd {
    /// Asks the system for the files that the limit needs, and lowers the limit to what it gets.
    pub fn new(limits: Limits) -> io::Result<Self> {
        let files = rlimit::increase_nofile_limit(u64::MAX)? as usize;
        let most =
            (files.saturating_sub(SPARE_FILES) / FILES_A_CONNECTION).min(limits.max_connections);
        if most < limits.max_connections {
            eprintln!("The system allows {files} open files, which is enough for {most} players.");
        }
        Ok(Self { most, most_an_address: limits.max_per_address, counts: Mutex::default() })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Option<Place> {
        let address = household(address);
        let mut counts = self.counts();
        let from_there = counts.by_address.get(&address).copied().unwrap_or(0);
        // This machine's own address stands for everyone behind a proxy that names no one.
        let is_crowded = from_there >= self.most_an_address && !address.is_loopback();
        if counts.total >= self.most || is_crowded {
            return None;
        }
        counts.total += 1;
        counts.by_address.insert(address, from_there + 1);
        Some(Place { crowd: self.clone(), address })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = self.crowd.counts();
        counts.total -= 1;
        if let Some(more @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, more - 1);
        }
    }
}
