//! Listeners and timers that stop when they are dropped.

use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Event, EventTarget};

#[must_use]
pub struct Listener {
    target: EventTarget,
    name: &'static str,
    capture: bool,
    closure: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new<E: JsCast>(
        target: &EventTarget,
        name: &'static str,
        handle: impl Fn(E) + 'static,
    ) -> Self {
        Self::add(target, name, false, Box::new(move |event| handle(event.unchecked_into())))
    }

    /// Hears an event on its way down, before its target does.
    pub fn capturing<E: JsCast>(
        target: &EventTarget,
        name: &'static str,
        handle: impl Fn(E) + 'static,
    ) -> Self {
        Self::add(target, name, true, Box::new(move |event| handle(event.unchecked_into())))
    }

    fn add(
        target: &EventTarget,
        name: &'static str,
        capture: bool,
        handle: Box<dyn Fn(Event)>,
    ) -> Self {
        let closure = Closure::wrap(handle);
        let callback = closure.as_ref().unchecked_ref();
        let options = AddEventListenerOptions::new();
        options.set_capture(capture);
        options.set_passive(false);
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            name, callback, &options,
        );
        Self { target: target.clone(), name, capture, closure }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let callback = self.closure.as_ref().unchecked_ref();
        let _ = self.target.remove_event_listener_with_callback_and_bool(
            self.name,
            callback,
            self.capture,
        );
    }
}

// web-sys cuts a timer's handle to 32 bits, which is too few under a simulated clock.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Closure<dyn Fn()>, millis: u32) -> f64;

    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(handle: f64);
}

#[must_use]
pub struct Timer {
    handle: f64,
    _closure: Closure<dyn Fn()>,
}

impl Timer {
    pub fn new(millis: u32, ring: impl Fn() + 'static) -> Self {
        Self::boxed(millis, Box::new(ring))
    }

    /// Rings once the screen has shown what was just changed. Unlike an animation frame, it also
    /// comes to a tab that is hidden.
    pub fn after_frame(ring: impl Fn() + 'static) -> Self {
        Self::new(40, ring)
    }

    fn boxed(millis: u32, ring: Box<dyn Fn()>) -> Self {
        let closure = Closure::wrap(ring);
        Self { handle: set_timeout(&closure, millis), _closure: closure }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        clear_timeout(self.handle);
    }
}
