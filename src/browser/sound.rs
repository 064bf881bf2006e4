//! The speaker, and a touch of vibration.

use super::events::Timer;
use super::{has, now};
use crate::random::Seeded;
use crate::sound::{RATE, Sound};
use leptos::prelude::window;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

/// The audio device, which is opened for the first sound.
#[derive(Clone, Default)]
pub struct Speaker(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    audio: Option<AudioContext>,
    due: Vec<Sound>,
    /// Starts the sounds that are due, or puts the device to sleep.
    timer: Option<Timer>,
}

fn perform(audio: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let samples = sound.samples(&mut Seeded(now().to_bits()));
    let buffer = audio.create_buffer(1, samples.len() as u32, RATE)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = audio.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&audio.destination())?;
    let _ = audio.resume()?;
    source.start()
}

impl Speaker {
    /// Plays just after the picture has changed, since starting the audio device can be slow.
    pub fn play(&self, sound: Sound) {
        let activation = js_sys::Reflect::get(&window().navigator(), &"userActivation".into())
            .unwrap_or_default();
        if !activation.is_object() || has(&activation, "hasBeenActive") {
            let (speaker, mut state) = (self.clone(), self.0.borrow_mut());
            // The pegs of a plan are placed together, and make one click.
            if !state.due.contains(&sound) {
                state.due.push(sound);
            }
            state.timer = Some(Timer::after_frame(move || speaker.play_now()));
        }
    }

    fn play_now(&self) {
        let (mut state, navigator) = (self.0.borrow_mut(), window().navigator());
        let sounds = std::mem::take(&mut state.due);
        let buzz = sounds.iter().map(|sound| sound.buzz()).fold(0, u32::max);
        if buzz > 0 && has(&navigator, "vibrate") {
            navigator.vibrate_with_duration(buzz);
        }
        let Some(audio) = state.audio.take().or_else(|| AudioContext::new().ok()) else { return };
        sounds.into_iter().for_each(|sound| _ = perform(&audio, sound));
        state.audio = Some(audio.clone());
        // A running audio device costs battery even when it is silent.
        state.timer = Some(Timer::new(4000, move || drop(audio.suspend())));
    }
}
