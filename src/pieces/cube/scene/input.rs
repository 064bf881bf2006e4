//! Mouse, finger and pen on the canvas.

use super::stage::{Handle, Stage};
use crate::browser::events::Listener;
use crate::browser::now;
use crate::rules::cube::Slot;
use cgmath::{Vector2, vec2};
use web_sys::{HtmlCanvasElement, MouseEvent, PointerEvent};

/// How many slots' width a finger travels to turn the cube by a radian.
const GRIP: f32 = 2.0;

impl Stage {
    fn point(&self, event: &MouseEvent) -> Vector2<f32> {
        let corner = self.canvas.get_bounding_client_rect();
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        vec2((x - corner.left()) as f32, (y - corner.top()) as f32)
    }

    fn target(&self, event: &MouseEvent) -> Option<Slot> {
        self.frame.pick(self.motion.pose, self.point(event), &self.picture.as_ref()?.targets())
    }

    fn press(&mut self, event: &PointerEvent) {
        if event.is_primary() && event.button() == 0 {
            self.was_tapped = false;
            self.pointer = Some(event.pointer_id());
            let _ = self.canvas.set_pointer_capture(event.pointer_id());
            self.motion.press(self.point(event), now());
        }
    }

    fn slide(&mut self, event: &PointerEvent) {
        if self.pointer == Some(event.pointer_id()) {
            self.motion.drag(self.point(event), self.frame.scale() * GRIP, now());
            self.request_frame();
        } else {
            self.canvas.set_class_name(if self.target(event).is_some() { "aiming" } else { "" });
        }
    }

    fn release(&mut self, event: &PointerEvent) {
        if self.pointer.take_if(|id| *id == event.pointer_id()).is_some() {
            self.was_tapped = self.motion.release(now());
            self.request_frame();
        }
    }
}

pub fn listen(canvas: &HtmlCanvasElement, stage: &Handle) -> Vec<Listener> {
    let on = |name, act: fn(&mut Stage, &PointerEvent)| {
        let stage = stage.clone();
        Listener::new(canvas, name, move |event: PointerEvent| {
            _ = stage.with(|stage| act(stage, &event))
        })
    };
    // The pick waits for the click, which the second tap of a pair never gets.
    let stage = stage.clone();
    let pick = Listener::new(canvas, "click", move |event: MouseEvent| {
        let picked = stage.with(|stage| {
            stage.on_pick.clone().zip(stage.target(&event).filter(|_| stage.was_tapped))
        });
        if let Some((on_pick, slot)) = picked.flatten() {
            on_pick(slot);
        }
    });
    vec![
        on("pointerdown", Stage::press),
        on("pointermove", Stage::slide),
        on("pointerup", Stage::release),
        on("pointercancel", Stage::release),
        pick,
    ]
}
