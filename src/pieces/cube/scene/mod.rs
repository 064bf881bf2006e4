//! The 3D cube. three-d never frees a GL context, so there is one canvas for the page's whole life,
//! lent to whichever view shows the cube.

mod input;
mod renderer;
mod stage;

use super::Picture;
use crate::rules::cube::Slot;
use leptos::prelude::*;
use stage::Stage;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;

type SharedStage = Rc<RefCell<Stage>>;

thread_local! {
    /// Made when it is first needed.
    static STAGE: Option<SharedStage> = Stage::new(IS_LOST.with(Clone::clone));
    /// Set while the GL context has been lost for longer than it takes to come back.
    static IS_LOST: ArcRwSignal<bool> = ArcRwSignal::new(false);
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

fn with_stage(act: impl FnOnce(&mut Stage)) {
    if let Some(stage) = STAGE.with(Clone::clone) {
        act(&mut stage.borrow_mut());
    }
}

/// Whether this browser can draw the cube now.
pub fn is_available() -> bool {
    STAGE.with(Option::is_some) && !IS_LOST.with(Get::get)
}

pub(super) fn lend(parent: &Element, on_pick: Rc<dyn Fn(Slot)>) -> Option<Loan> {
    with_stage(|stage| {
        let _ = parent.append_child(&stage.canvas);
        stage.on_pick = Some(on_pick.clone());
        stage.picture = None;
        stage.pointer = None;
    });
    Some(Loan { stage: STAGE.with(Clone::clone)?, on_pick })
}

pub(super) fn show(picture: Picture) {
    with_stage(|stage| stage.show(picture));
}

/// Whether the player has turned the ant out of view.
pub fn is_ant_hidden() -> bool {
    STAGE.with(|stage| stage.as_ref().is_some_and(|stage| stage.borrow().is_ant_hidden.get()))
}

pub fn swing_to_ant() {
    with_stage(Stage::swing_to_ant);
}

pub fn nudge(right: f32, down: f32) {
    with_stage(|stage| stage.nudge(right, down));
}
