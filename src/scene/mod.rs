//! The 3D cube. There is one canvas and one GL context for the page's whole life, lent to
//! whichever view shows the cube, and it draws only while something moves.

mod input;
mod renderer;

use crate::browser::events::Listener;
use crate::browser::{now, prefers_still};
use crate::display::cube::Picture;
use crate::display::cube::camera::{Frame, following};
use crate::display::cube::figures::figures;
use crate::display::cube::motion::Motion;
use crate::rules::cuant::{Ant, Slot};
use cgmath::vec2;
use leptos::prelude::{document, window};
use renderer::Renderer;
use std::cell::{LazyCell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlCanvasElement, ResizeObserver, WebGl2RenderingContext};

/// Milliseconds for a peg to drop in and the ant to hop onto it.
const ARRIVAL: f64 = 340.0;

struct Stage {
    canvas: HtmlCanvasElement,
    gl: WebGl2RenderingContext,
    /// None while the context is lost.
    renderer: Option<Renderer>,
    frame: Frame,
    motion: Motion,
    picture: Option<Picture>,
    /// When the latest peg was placed, until it has landed and been handed to the renderer.
    changed_at: Option<f64>,
    on_pick: Option<Rc<dyn Fn(Slot)>>,
    /// The pointer that holds the cube.
    pointer: Option<i32>,
    is_frame_due: bool,
    on_frame: Closure<dyn Fn()>,
    density_watch: Option<Listener>,
    _listeners: Vec<Listener>,
}

thread_local! {
    static STAGE: LazyCell<Option<RefCell<Stage>>> = LazyCell::new(|| Stage::new().map(RefCell::new));
}

fn with_stage<T>(act: impl FnOnce(&mut Stage) -> T) -> Option<T> {
    STAGE.with(|stage| stage.as_ref().map(|stage| act(&mut stage.borrow_mut())))
}

impl Stage {
    fn new() -> Option<Self> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        let gl: WebGl2RenderingContext = canvas.get_context("webgl2").ok()??.unchecked_into();
        let renderer = Some(Renderer::new(&gl)?);
        let mut listeners = input::listen(&canvas);
        listeners.push(Listener::new(&canvas, "webglcontextlost", |event: Event| {
            event.prevent_default();
            with_stage(|stage| stage.renderer = None);
        }));
        listeners.push(Listener::new(&canvas, "webglcontextrestored", |_: Event| {
            with_stage(|stage| {
                stage.renderer = Renderer::new(&stage.gl);
                stage.refresh();
            });
        }));
        let resized = Closure::<dyn Fn()>::new(|| _ = with_stage(Stage::fit)).into_js_value();
        ResizeObserver::new(resized.unchecked_ref()).ok()?.observe(&canvas);
        Some(Self {
            canvas,
            gl,
            renderer,
            frame: Frame(vec2(0.0, 0.0)),
            motion: Motion::new(following(Ant::USUAL_START)),
            picture: None,
            changed_at: None,
            on_pick: None,
            pointer: None,
            is_frame_due: false,
            on_frame: Closure::new(|| {
                with_stage(|stage| {
                    stage.is_frame_due = false;
                    stage.draw();
                });
            }),
            density_watch: None,
            _listeners: listeners,
        })
    }

    /// Matches the canvas's pixels to the screen's, now and whenever their density changes.
    fn fit(&mut self) {
        let (size, density) =
            (self.canvas.get_bounding_client_rect(), window().device_pixel_ratio());
        self.frame = Frame(vec2(size.width() as f32, size.height() as f32));
        self.canvas.set_width(((size.width() * density).round() as u32).max(1));
        self.canvas.set_height(((size.height() * density).round() as u32).max(1));
        let same_density = window().match_media(&format!("(resolution: {density}dppx)"));
        self.density_watch = same_density
            .ok()
            .flatten()
            .map(|query| Listener::new(&query, "change", |_: Event| _ = with_stage(Stage::fit)));
        self.draw();
    }

    fn request_frame(&mut self) {
        if !std::mem::replace(&mut self.is_frame_due, true) {
            let _ = window().request_animation_frame(self.on_frame.as_ref().unchecked_ref());
        }
        let _ = self.canvas.remove_attribute("data-ghosts");
    }

    /// Hands the picture to the renderer again.
    fn refresh(&mut self) {
        self.changed_at.get_or_insert(f64::NEG_INFINITY);
        self.request_frame();
    }

    fn swing_to_ant(&mut self) {
        let Some(picture) = &self.picture else { return };
        self.motion.swing_to(following(picture.ant), now());
        self.request_frame();
    }

    fn draw(&mut self) {
        let (Some(picture), Some(renderer)) = (&self.picture, &mut self.renderer) else { return };
        if self.gl.is_context_lost() || self.frame.0.x < 1.0 {
            return;
        }
        let (time, still) = (now(), prefers_still());
        if still {
            self.motion.settle();
        }
        let turning = self.motion.advance(time);
        if let Some(start) = self.changed_at {
            let arrival = if still { 1.0 } else { ((time - start) / ARRIVAL).clamp(0.0, 1.0) };
            renderer.place(figures(picture, arrival as f32));
            self.changed_at = (arrival < 1.0).then_some(start);
        }
        renderer.draw(self.motion.pose, self.frame, self.canvas.width(), self.canvas.height());
        if turning || self.changed_at.is_some() {
            return self.request_frame();
        }
        // A page hook: at rest, each ghost in view as `move:x:y` in CSS pixels.
        let in_view = picture.ghosts.iter().filter_map(|(placement, peg)| {
            let at = self.frame.locate(self.motion.pose, peg.ant.slot())?;
            Some(format!("{placement}:{}:{}", at.x as i32, at.y as i32))
        });
        let _ = self.canvas.set_attribute("data-ghosts", &in_view.collect::<Vec<_>>().join(" "));
    }
}

/// Whether this browser can draw the cube.
pub fn is_available() -> bool {
    with_stage(|_| ()).is_some()
}

/// The cube, on loan to a view until this is dropped.
pub struct Loan(Rc<dyn Fn(Slot)>);

pub fn lend(parent: &Element, on_pick: Rc<dyn Fn(Slot)>) -> Loan {
    with_stage(|stage| {
        let _ = parent.append_child(&stage.canvas);
        (stage.on_pick, stage.picture, stage.pointer) = (Some(on_pick.clone()), None, None);
    });
    Loan(on_pick)
}

impl Drop for Loan {
    fn drop(&mut self) {
        with_stage(|stage| {
            if stage.on_pick.as_ref().is_some_and(|current| Rc::ptr_eq(current, &self.0)) {
                (stage.on_pick, stage.picture) = (None, None);
                stage.canvas.remove();
            }
        });
    }
}

/// Shows a picture. If the ant has moved, the cube swings after it.
pub fn show(picture: Picture) {
    with_stage(|stage| {
        let (ant, pegs) = (picture.ant, picture.pegs.len());
        match stage.picture.replace(picture) {
            None => stage.motion = Motion::new(following(ant)),
            Some(before) if before.ant != ant => {
                stage.changed_at = (pegs == before.pegs.len() + 1).then(now);
                stage.swing_to_ant();
            }
            Some(_) => {}
        }
        stage.refresh();
    });
}

pub fn swing_to_ant() {
    with_stage(Stage::swing_to_ant);
}

/// Turns the cube by an eighth of a turn for each step right and down.
pub fn nudge(right: f32, down: f32) {
    with_stage(|stage| {
        stage.motion.settle();
        let mut target = stage.motion;
        target.turn(vec2(right, down) * std::f32::consts::FRAC_PI_4);
        stage.motion.swing_to(target.pose, now());
        stage.request_frame();
    });
}
