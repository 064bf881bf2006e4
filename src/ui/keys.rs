//! Keyboard shortcuts.

use super::context::Device;
use crate::browser::{find, keystrokes};
use crate::session::settings::Switch;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Up,
    Right,
    Down,
}

/// A way to look through a game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leap {
    First,
    Back,
    Forward,
    Latest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// 1 to 8, counted from 0.
    Number(usize),
    Arrow(Arrow),
    ShiftArrow(Arrow),
    Look(Leap),
    Escape,
    Backspace,
    Undo,
    Redo,
    Hint,
    Plan,
    Swap,
    FindAnt,
    SayPosition,
    NewGame,
    Share,
    ListKeys,
}

impl Key {
    /// `letters` is whether shortcuts of a single letter or digit are on.
    fn of(event: &KeyboardEvent, letters: bool) -> Option<Self> {
        let name = event.key().to_ascii_lowercase();
        let arrow =
            |arrow| if event.shift_key() { Self::ShiftArrow(arrow) } else { Self::Arrow(arrow) };
        let control = event.ctrl_key() || event.meta_key();
        Some(match name.as_str() {
            "z" if control && !event.shift_key() => Self::Undo,
            "z" | "y" if control => Self::Redo,
            _ if control || event.alt_key() => return None,
            "arrowleft" => arrow(Arrow::Left),
            "arrowup" => arrow(Arrow::Up),
            "arrowright" => arrow(Arrow::Right),
            "arrowdown" => arrow(Arrow::Down),
            "home" => Self::Look(Leap::First),
            "end" => Self::Look(Leap::Latest),
            "escape" => Self::Escape,
            "backspace" => Self::Backspace,
            _ if !letters => return None,
            "," => Self::Look(Leap::Back),
            "." => Self::Look(Leap::Forward),
            "u" => Self::Undo,
            "r" => Self::Redo,
            "h" => Self::Hint,
            "l" => Self::Plan,
            "x" => Self::Swap,
            "a" => Self::FindAnt,
            "p" => Self::SayPosition,
            "n" => Self::NewGame,
            "s" => Self::Share,
            "?" => Self::ListKeys,
            digit => Self::Number(digit.parse::<usize>().ok().filter(|n| (1..=8).contains(n))? - 1),
        })
    }

    /// Whether it repeats when it is held or pressed quickly. Only keys that change nothing do.
    fn repeats(self) -> bool {
        matches!(self, Self::Look(_) | Self::ShiftArrow(_) | Self::Escape)
    }
}

/// Listens for as long as the component lasts. `handle` returns whether the key was its own.
pub fn on_key(handle: impl Fn(Key) -> bool + 'static) {
    listen(Box::new(handle));
}

fn listen(handle: Box<dyn Fn(Key) -> bool>) {
    const TYPING: &str = "dialog[open], input:is([type=text], [type=range], [type=radio]):focus";
    let device: Device = expect_context();
    let listener = window_event_listener(leptos::ev::keydown, move |event| {
        let key = Key::of(&event, device.is_on(Switch::Keys));
        let key = key.filter(|key| key.repeats() || !keystrokes::is_echo());
        if key
            .is_some_and(|key| !event.default_prevented() && find(TYPING).is_none() && handle(key))
        {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}
