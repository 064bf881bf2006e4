//! Quiet synthesised sounds, and a touch of vibration.

use super::events::Timer;
use super::has;
use leptos::prelude::window;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A bead falls on wood. The number varies the pitch.
    Stone(usize),
    Peg,
    Bonus,
    Refusal,
    Win,
    Loss,
}

/// The audio device, which is opened for the first sound.
#[derive(Clone, Default)]
pub struct Speaker(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    audio: Option<AudioContext>,
    /// Starts the next sound, or puts the device to sleep.
    timer: Option<Timer>,
}

/// Each note's start in seconds, pitch and length, and the buzz in milliseconds.
fn score(sound: Sound) -> (Vec<(f64, f32, f64)>, u32) {
    match sound {
        Sound::Stone(n) => {
            (vec![(0.0, 1500.0 + (n * 7 % 9) as f32 * 90.0, 0.04), (0.0, 310.0, 0.06)], 0)
        }
        Sound::Peg => (vec![(0.0, 420.0, 0.05), (0.04, 640.0, 0.07)], 8),
        Sound::Bonus => (vec![(0.0, 659.0, 0.2), (0.1, 988.0, 0.35)], 18),
        Sound::Refusal => (vec![(0.0, 170.0, 0.14)], 30),
        Sound::Loss => (vec![(0.0, 392.0, 0.3), (0.18, 330.0, 0.5)], 0),
        Sound::Win => (vec![(0.0, 523.0, 0.3), (0.12, 659.0, 0.3), (0.24, 784.0, 0.6)], 40),
    }
}

fn perform(audio: &AudioContext, notes: &[(f64, f32, f64)]) -> Result<(), JsValue> {
    let _ = audio.resume()?;
    for &(delay, pitch, length) in notes {
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        let start = audio.current_time() + delay;
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(pitch);
        volume.gain().set_value_at_time(0.07, start)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, start + length)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + length)?;
    }
    Ok(())
}

impl Speaker {
    /// Plays just after the picture has changed, since starting the audio device can be slow.
    pub fn play(&self, sound: Sound) {
        let activation = js_sys::Reflect::get(&window().navigator(), &"userActivation".into())
            .unwrap_or_default();
        if !activation.is_object() || has(&activation, "hasBeenActive") {
            let speaker = self.clone();
            self.0.borrow_mut().timer = Some(Timer::after_frame(move || speaker.play_now(sound)));
        }
    }

    fn play_now(&self, sound: Sound) {
        let ((notes, buzz), navigator) = (score(sound), window().navigator());
        if buzz > 0 && has(&navigator, "vibrate") {
            navigator.vibrate_with_duration(buzz);
        }
        let mut state = self.0.borrow_mut();
        let Some(audio) = state.audio.take().or_else(|| AudioContext::new().ok()) else { return };
        let _ = perform(&audio, &notes);
        state.audio = Some(audio.clone());
        // A running audio device costs battery even when it is silent.
        state.timer = Some(Timer::new(4000, move || drop(audio.suspend())));
    }
}
