//! The 3D cube. three-d never frees a GL context, so there is one canvas for the page's whole life,
//! lent to whichever view shows the cube.

mod input;
mod renderer;
mod stage;

use super::Picture;
use crate::rules::cube::Slot;
use leptos::prelude::*;
use stage::Stage;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use web_sys::Element;

type SharedStage = Rc<RefCell<Stage>>;

/// The app makes one, and offers it as context. The canvas is made when it is first needed.
#[derive(Clone, Copy)]
pub struct Scene {
    stage: StoredValue<OnceCell<Option<SharedStage>>, LocalStorage>,
    /// Set while the GL context has been lost for longer than it takes to come back.
    is_lost: RwSignal<bool>,
}

impl Default for Scene {
    fn default() -> Self {
        Self { stage: StoredValue::new_local(OnceCell::new()), is_lost: RwSignal::new(false) }
    }
}

/// The canvas, on loan to a view until this is dropped.
pub struct Loan {
    stage: SharedStage,
    on_pick: Rc<dyn Fn(Slot)>,
}

impl Drop for Loan {
    fn drop(&mut self) {
        let mut stage = self.stage.borrow_mut();
        // The next page may have borrowed it already.
        if stage.on_pick.take_if(|current| Rc::ptr_eq(current, &self.on_pick)).is_some() {
            stage.picture = None;
            stage.canvas.remove();
        }
    }
}

impl Scene {
    fn stage(self) -> Option<SharedStage> {
        self.stage.with_value(|stage| stage.get_or_init(|| Stage::new(self.is_lost)).clone())
    }

    fn with(self, act: impl FnOnce(&mut Stage)) {
        if let Some(stage) = self.stage() {
            act(&mut stage.borrow_mut());
        }
    }

    /// Whether this browser can draw the cube now.
    pub fn is_available(self) -> bool {
        self.stage().is_some() && !self.is_lost.get()
    }

    pub(super) fn lend(self, parent: &Element, on_pick: Rc<dyn Fn(Slot)>) -> Option<Loan> {
        self.with(|stage| {
            let _ = parent.append_child(&stage.canvas);
            (stage.on_pick, stage.picture, stage.pointer) = (Some(on_pick.clone()), None, None);
        });
        Some(Loan { stage: self.stage()?, on_pick })
    }

    pub(super) fn show(self, picture: Picture) {
        self.with(|stage| stage.show(picture));
    }

    pub fn swing_to_ant(self) {
        self.with(Stage::swing_to_ant);
    }

    pub fn nudge(self, right: f32, down: f32) {
        self.with(|stage| stage.nudge(right, down));
    }
}
