//! A race of CuAnt on a screen for everyone to see.

use super::live::deal;
use crate::link::Link;
use crate::parts::{Fetched, wasm_split};
use crate::rules::cuant::CuAnt;
use crate::session::store::Ticket;
use crate::ui::live::Wall;
use leptos::prelude::*;

#[wasm_split(cuant_more, fallible)]
pub fn wall_page(link: Link<CuAnt>, ticket: Ticket) -> Fetched<AnyView> {
    let top = link.line.start().sight().rules.total();
    Ok(view! { <Wall link=Link::plain(link.line.up_to(0)) ticket top deal /> }.into_any())
}
