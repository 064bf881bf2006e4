//! The canvas, and the frames that are drawn on it while something moves.

use super::input;
use super::renderer::Renderer;
use crate::browser::events::{Listener, Timer};
use crate::browser::{now, prefers_still};
use crate::pieces::cube::ant::body;
use crate::pieces::cube::camera::{Frame, facing, following};
use crate::pieces::cube::figures::figures;
use crate::pieces::cube::motion::Motion;
use crate::pieces::cube::posture::{Posture, WALK, duration};
use crate::pieces::cube::{Ghost, Picture, ease};
use crate::rules::cube::{Ant, Slot};
use cgmath::vec2;
use leptos::prelude::{ArcRwSignal, Set, Update, document, window};
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement, ResizeObserver, WebGl2RenderingContext};

/// Milliseconds that a lost context gets to come back in, before the flat view takes over.
const PATIENCE: u32 = 1500;

pub struct Stage {
    pub canvas: HtmlCanvasElement,
    gl: WebGl2RenderingContext,
    /// None while the context is lost.
    renderer: Option<Renderer>,
    is_lost: ArcRwSignal<bool>,
    giving_up: Option<Timer>,
    pub frame: Frame,
    pub motion: Motion,
    pub picture: Option<Picture>,
    /// When the ant set out for its peg.
    set_out_at: f64,
    /// Whether the renderer has the picture as it will rest.
    is_placed: bool,
    pub is_ant_hidden: ArcRwSignal<bool>,
    pub on_pick: Option<Rc<dyn Fn(Slot)>>,
    /// The pointer that holds the cube.
    pub pointer: Option<i32>,
    /// Whether the latest press was a tap, and not a drag.
    pub was_tapped: bool,
    is_frame_due: bool,
    on_frame: Closure<dyn Fn()>,
    handle: Handle,
    density_watch: Option<Listener>,
    _listeners: Vec<Listener>,
}

/// The stage, for the callbacks that it owns.
#[derive(Clone)]
pub struct Handle(Weak<RefCell<Stage>>);

impl Handle {
    pub fn with<T>(&self, act: impl FnOnce(&mut Stage) -> T) -> Option<T> {
        Some(act(&mut self.0.upgrade()?.borrow_mut()))
    }

    fn callback(&self, act: fn(&mut Stage)) -> Closure<dyn Fn()> {
        let handle = self.clone();
        Closure::new(move || _ = handle.with(act))
    }

    fn listener(
        &self,
        target: &web_sys::EventTarget,
        name: &'static str,
        act: fn(&mut Stage),
    ) -> Listener {
        let handle = self.clone();
        Listener::new(target, name, move |event: Event| {
            // A lost context comes back only if its event is cancelled.
            event.prevent_default();
            handle.with(act);
        })
    }
}

impl Stage {
    /// None where there is no WebGL 2.
    pub fn new(is_lost: ArcRwSignal<bool>) -> Option<Rc<RefCell<Self>>> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        let gl: WebGl2RenderingContext = canvas.get_context("webgl2").ok()??.unchecked_into();
        let renderer = Some(Renderer::new(&gl)?);
        Some(Rc::new_cyclic(|stage| {
            let handle = Handle(stage.clone());
            let mut listeners = input::listen(&canvas, &handle);
            listeners.push(handle.listener(&canvas, "webglcontextlost", Self::lose));
            listeners.push(handle.listener(&canvas, "webglcontextrestored", Self::restore));
            if let Ok(observer) =
                ResizeObserver::new(handle.callback(Self::fit).into_js_value().unchecked_ref())
            {
                observer.observe(&canvas);
            }
            RefCell::new(Self {
                canvas,
                gl,
                renderer,
                is_lost,
                giving_up: None,
                frame: Frame(vec2(0.0, 0.0)),
                motion: Motion::new(following(Ant::USUAL_START)),
                picture: None,
                set_out_at: f64::NEG_INFINITY,
                is_placed: false,
                is_ant_hidden: ArcRwSignal::new(false),
                on_pick: None,
                pointer: None,
                was_tapped: false,
                is_frame_due: false,
                on_frame: handle.callback(|stage| {
                    stage.is_frame_due = false;
                    stage.draw();
                }),
                handle,
                density_watch: None,
                _listeners: listeners,
            })
        }))
    }

    fn lose(&mut self) {
        let is_lost = self.is_lost.clone();
        (self.renderer, self.giving_up) =
            (None, Some(Timer::new(PATIENCE, move || is_lost.set(true))));
    }

    fn restore(&mut self) {
        (self.renderer, self.giving_up) = (Renderer::new(&self.gl), None);
        self.is_lost.set(self.renderer.is_none());
        self.refresh();
    }

    /// Shows a picture. If it is held for another ant, the cube swings there.
    pub fn show(&mut self, picture: Picture) {
        let (held_for, pegs) = (picture.held_for, picture.pegs.len());
        match self.picture.replace(picture) {
            None => {
                self.motion = Motion::new(following(held_for));
                self.set_out_at = now() - f64::from(WALK);
            }
            Some(before) if before.held_for != held_for || before.pegs.len() != pegs => {
                let walks = pegs == before.pegs.len() + 1;
                self.set_out_at = if walks { now() } else { f64::NEG_INFINITY };
                self.swing_to_ant();
            }
            Some(_) => {}
        }
        self.refresh();
    }

    /// Turns the cube by an eighth of a turn for each step right and down.
    pub fn nudge(&mut self, right: f32, down: f32) {
        self.motion.settle();
        let mut target = self.motion;
        target.turn(vec2(right, down) * std::f32::consts::FRAC_PI_4);
        self.motion.swing_to(target.pose, now());
        self.request_frame();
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
            .map(|query| self.handle.listener(&query, "change", Self::fit));
        self.draw();
    }

    /// For a frame in which the cube or its pegs move.
    pub fn request_frame(&mut self) {
        self.request_ants_frame();
        let _ = self.canvas.remove_attribute("data-ghosts");
    }

    fn request_ants_frame(&mut self) {
        if !std::mem::replace(&mut self.is_frame_due, true) {
            let _ = window().request_animation_frame(self.on_frame.as_ref().unchecked_ref());
        }
    }

    /// Hands the picture to the renderer again.
    fn refresh(&mut self) {
        self.is_placed = false;
        self.request_frame();
    }

    pub fn swing_to_ant(&mut self) {
        let Some(picture) = &self.picture else { return };
        self.motion.swing_to(following(picture.held_for), now());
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
        let since = if still { f32::INFINITY } else { (time - self.set_out_at) as f32 };
        let (walked, choices, pose) =
            ((since / WALK).min(1.0), picture.choices(), self.motion.pose);
        if !self.is_placed {
            renderer.place(figures(picture, walked));
            self.is_placed = walked == 1.0;
        }
        let posture = Posture::at(picture.mood, &choices, since);
        renderer.place_ant(body(picture.ant, ease(walked), posture, pose));
        renderer.draw(pose, self.frame, self.canvas.width(), self.canvas.height());
        let is_hidden = facing(self.motion.goal(), picture.held_for.slot()) < 0.1;
        self.is_ant_hidden.maybe_update(|was| std::mem::replace(was, is_hidden) != is_hidden);
        if turning || !self.is_placed {
            return self.request_frame();
        }
        // A page hook: at rest, each ghost in view as `move:x:y` in CSS pixels.
        let in_view = picture.ghosts.iter().filter_map(|Ghost { name, peg }| {
            let at = self.frame.locate(self.motion.pose, peg.ant.slot())?;
            Some(format!("{name}:{}:{}", at.x as i32, at.y as i32))
        });
        let _ = self.canvas.set_attribute("data-ghosts", &in_view.collect::<Vec<_>>().join(" "));
        if since < duration(picture.mood, &choices) {
            self.request_ants_frame();
        }
    }
}
