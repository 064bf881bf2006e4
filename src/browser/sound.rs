//! Quiet synthesised sounds, and a touch of vibration.

use super::events::Timer;
use super::has;
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A bead falls on wood. The number varies the pitch.
    Stone(usize),
    Peg,
    Bonus,
    Refusal,
    Finish,
}

thread_local! {
    static AUDIO: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    static NEXT: RefCell<Option<Timer>> = const { RefCell::new(None) };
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
        Sound::Finish => (vec![(0.0, 523.0, 0.3), (0.12, 659.0, 0.3), (0.24, 784.0, 0.6)], 40),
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

/// Plays just after the picture has changed, since starting the audio device can be slow.
pub fn play(sound: Sound) {
    let navigator = window().navigator();
    let activation = js_sys::Reflect::get(&navigator, &"userActivation".into()).unwrap_or_default();
    if activation.is_object() && !has(&activation, "hasBeenActive") {
        return;
    }
    NEXT.set(Some(Timer::new(40, move || {
        let (notes, buzz) = score(sound);
        if buzz > 0 && has(&navigator, "vibrate") {
            navigator.vibrate_with_duration(buzz);
        }
        let Some(audio) = AUDIO.take().or_else(|| AudioContext::new().ok()) else { return };
        let _ = perform(&audio, &notes);
        AUDIO.set(Some(audio.clone()));
        // A running audio device costs battery even when it is silent.
        NEXT.set(Some(Timer::new(4000, move || drop(audio.suspend()))));
    })));
}
