//! The site's relay, if it has one, and a WebSocket to it.

use super::events::Listener;
use js_sys::Uint8Array;
use leptos::prelude::window;
use std::rc::Rc;
use web_sys::{BinaryType, Event, MessageEvent, WebSocket};

/// The address that the build has put into the page. A `*` in it stands for the page's own host.
pub fn url() -> Option<String> {
    let url = super::find("meta[name=relay]")?.get_attribute("content")?;
    Some(url.replace('*', &window().location().hostname().ok()?))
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
        let socket = WebSocket::new_with_str(&url()?, "mqtt").ok()?;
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
