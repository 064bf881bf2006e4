//! Says where to play.

use anyhow::Result;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use std::net::{IpAddr, SocketAddr};

/// White on black, whatever the terminal's own colours are.
const CONTRAST: &str = "\x1b[97;40m";
const PLAIN: &str = "\x1b[0m";

/// The addresses at which a server that listens on this one is reached, the likeliest first.
fn reachable(listening: IpAddr) -> Result<Vec<IpAddr>> {
    if !listening.is_unspecified() {
        return Ok(vec![listening]);
    }
    let mut interfaces = if_addrs::get_if_addrs()?;
    interfaces.retain(|interface| interface.ip().is_ipv4() && !interface.is_link_local());
    interfaces.sort_by_key(|interface| (interface.is_loopback(), !interface.is_oper_up()));
    Ok(interfaces.iter().map(if_addrs::Interface::ip).collect())
}

fn print_code(url: &str) -> Result<()> {
    let code = QrCode::new(url)?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    for line in picture.lines() {
        println!("{CONTRAST}{line}{PLAIN}");
    }
    Ok(())
}

pub fn print(listening: SocketAddr) -> Result<()> {
    let url = |address| format!("http://{}/", SocketAddr::new(address, listening.port()));
    let addresses = reachable(listening.ip())?;
    let first = addresses.first().copied().unwrap_or(listening.ip());
    if !first.is_loopback() {
        print_code(&url(first))?;
    }
    println!("Play at {}", url(first));
    for &other in addresses.iter().skip(1).filter(|address| !address.is_loopback()) {
        println!("or at {}", url(other));
    }
    Ok(())
}
