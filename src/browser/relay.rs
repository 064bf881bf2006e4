//! The site's relay, if it has one, and a WebSocket to it.

use super::events::Listener;
use js_sys::Uint8Array;
use leptos::prelude::window;
use percent_encoding::percent_decode_str;
use std::rc::Rc;
use web_sys::{BinaryType, Event, MessageEvent, Url, WebSocket};

/// The address that the build or the server has put into the page. It may be relative to the page,
/// and may hold a user's name and a password.
pub fn url() -> Option<String> {
    super::find("meta[name=relay]")?.get_attribute("content")
}

pub struct Address {
    socket: String,
    /// These two may be empty.
    pub user: String,
    pub password: String,
}

impl Address {
    pub fn read() -> Option<Self> {
        let url = Url::new_with_base(&url()?, &window().location().href().ok()?).ok()?;
        let decoded = |text: String| percent_decode_str(&text).decode_utf8_lossy().into_owned();
        let scheme = url.protocol().replace("http", "ws");
        Some(Self {
            socket: format!("{scheme}//{}{}", url.host(), url.pathname()),
            user: decoded(url.username()),
            password: decoded(url.password()),
        })
    }
}

pub enum Heard {
    Opened,
    Bytes(Vec<u8>),
    Closed,
}

/// Dropping it closes the connection, and nothing more is heard.
pub struct Socket {
    socket: WebSocket,
    _listeners: [Listener; 3],
}

impl Socket {
    pub fn open(hear: Rc<dyn Fn(Heard)>) -> Option<Self> {
        let socket = WebSocket::new_with_str(&Address::read()?.socket, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let (on_open, on_close) = (hear.clone(), hear.clone());
        let listeners = [
            Listener::new(&socket, "open", move |_: Event| on_open(Heard::Opened)),
            Listener::new(&socket, "close", move |_: Event| on_close(Heard::Closed)),
            Listener::new(&socket, "message", move |event: MessageEvent| {
                hear(Heard::Bytes(Uint8Array::new(&event.data()).to_vec()));
            }),
        ];
        Some(Self { socket, _listeners: listeners })
    }

    pub fn send(&self, bytes: &[u8]) {
        let _ = self.socket.send_with_u8_array(bytes);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
