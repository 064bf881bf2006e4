//! Mouse, finger and pen on the canvas.

use super::{Stage, with_stage};
use crate::browser::events::Listener;
use crate::browser::now;
use crate::rules::cuant::Slot;
use cgmath::{Vector2, vec2};
use web_sys::{HtmlCanvasElement, PointerEvent};

/// How many slots' width a finger travels to turn the cube by a radian.
const GRIP: f32 = 2.0;

impl Stage {
    fn point(&self, event: &PointerEvent) -> Vector2<f32> {
        let corner = self.canvas.get_bounding_client_rect();
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        vec2((x - corner.left()) as f32, (y - corner.top()) as f32)
    }

    fn target(&self, event: &PointerEvent) -> Option<Slot> {
        self.frame.pick(self.motion.pose, self.point(event), &self.picture.as_ref()?.targets())
    }

    fn press(&mut self, event: &PointerEvent) {
        if event.is_primary() && event.button() == 0 {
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

    /// Returns whether the pointer was tapping.
    fn release(&mut self, event: &PointerEvent) -> bool {
        if self.pointer.take_if(|id| *id == event.pointer_id()).is_none() {
            return false;
        }
        self.request_frame();
        self.motion.release(now())
    }
}

pub fn listen(canvas: &HtmlCanvasElement) -> Vec<Listener> {
    let on = |name, act: fn(&mut Stage, &PointerEvent)| {
        Listener::new(canvas, name, move |event: PointerEvent| {
            _ = with_stage(|stage| act(stage, &event))
        })
    };
    let lift = Listener::new(canvas, "pointerup", |event: PointerEvent| {
        let picked = with_stage(|stage| {
            let slot = stage.release(&event).then(|| stage.target(&event)).flatten()?;
            Some((stage.on_pick.clone()?, slot))
        });
        if let Some((on_pick, slot)) = picked.flatten() {
            on_pick(slot);
        }
    });
    let cancel = on("pointercancel", |stage, event| _ = stage.release(event));
    vec![on("pointerdown", Stage::press), on("pointermove", Stage::slide), lift, cancel]
}
