//! The command line, and the limits.

use clap::{Args, Parser};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;

/// The largest MQTT packet, in bytes. It holds the longest game that a link can.
pub const MAX_PACKET: u32 = 16 * 1024;
/// The messages and subscriptions that a connection may send each second, and at once.
pub const RATE: NonZeroU32 = NonZeroU32::new(25).unwrap();
pub const BURST: NonZeroU32 = NonZeroU32::new(100).unwrap();
/// The messages that are kept for one room: twice what a full race needs.
pub const KEPT_A_ROOM: usize = 64;

/// Serves Pegs & Pits, and a relay for live play, on one port.
#[derive(Parser)]
#[command(version)]
pub struct Options {
    /// The folder of the built site
    #[arg(long, value_name = "DIR")]
    pub site: PathBuf,
    /// Where to listen. 0.0.0.0 lets other devices in
    #[arg(long, value_name = "A", default_value = "127.0.0.1")]
    pub address: IpAddr,
    /// The port. With 0 the system picks one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    pub port: u16,
    /// The folder in which moves wait for absent players
    #[arg(long, value_name = "DIR", default_value = "pegs-and-pits-data")]
    pub data: PathBuf,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args, Clone, Copy)]
pub struct Limits {
    /// The most connections to the relay
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_connections: usize,
    /// The most of them from one address
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    pub max_per_address: usize,
    /// The most messages that are kept: one for each player of each room
    #[arg(long, value_name = "N", default_value_t = 50_000)]
    pub max_kept: usize,
}
