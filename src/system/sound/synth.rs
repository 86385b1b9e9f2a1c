//! A cue's notes, mixed into stereo samples.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use crate::kit::cue::{Cue, Note, Pan, Timbre};

/// A sample for the left, and one for the right.
pub type Frame = [f32; 2];

const ATTACK_SECONDS: f32 = 0.004;
const RELEASE_SECONDS: f32 = 0.012;
/// Two notes at once still stay below full scale.
const LOUDEST_NOTE: f32 = 0.45;
/// The far side is never silent, for those who hear with one ear.
const WIDEST_PAN: f32 = 0.75;

/// From 0 to 1 as `share` does, with no corner at either end.
fn ease(share: f32) -> f32 {
    (1.0 - (PI * share.min(1.0)).cos()) / 2.0
}

/// So many seconds into a note.
fn wave(timbre: Timbre, hertz: f32, seconds: f32) -> f32 {
    let partial = |multiple: f32| (TAU * hertz * multiple * seconds).sin();
    let decay = |per_second: f32| (-per_second * seconds).exp();
    match timbre {
        // Small speakers carry the octave better.
        Timbre::Pure => 0.8 * partial(1.0) + 0.2 * partial(2.0),
        Timbre::Bell => decay(7.0) * (0.75 * partial(1.0) + 0.25 * decay(12.0) * partial(2.76)),
        Timbre::Reed => {
            0.5 * partial(1.0) + 0.25 * partial(3.0) + 0.15 * partial(5.0) + 0.1 * partial(7.0)
        }
        Timbre::Wood => decay(45.0) * (0.65 * partial(1.0) + 0.35 * partial(3.9)),
        Timbre::Thud => {
            let sinking = 1.0 - 1.2 * seconds;
            decay(14.0) * (0.7 * partial(sinking) + 0.3 * partial(2.0 * sinking))
        }
    }
}

/// The two sides together are as loud wherever the sound is.
fn gains(Pan(pan): Pan) -> Frame {
    let angle = (1.0 + WIDEST_PAN * pan) * FRAC_PI_4;
    [angle.cos(), angle.sin()]
}

pub fn frames_in(ms: u32, rate: u32) -> usize {
    (u64::from(ms) * u64::from(rate) / 1000) as usize
}

fn add_note(mix: &mut [Frame], note: Note, rate: u32, volume: f32) {
    let hertz = 440.0 * ((f32::from(note.pitch) - 69.0) / 12.0).exp2();
    let length = note.length_ms as f32 / 1000.0;
    let [left, right] = gains(note.pan);
    for (at, frame) in mix
        .iter_mut()
        .take(frames_in(note.length_ms, rate))
        .enumerate()
    {
        let seconds = at as f32 / rate as f32;
        let envelope = ease(seconds / ATTACK_SECONDS) * ease((length - seconds) / RELEASE_SECONDS);
        let sample = LOUDEST_NOTE * volume * envelope * wave(note.timbre, hertz, seconds);
        frame[0] += left * sample;
        frame[1] += right * sample;
    }
}

/// `volume` is from 0 to 1.
pub fn render(cue: &Cue, rate: u32, volume: f32) -> Vec<Frame> {
    let mut mix = vec![[0.0; 2]; frames_in(cue.length_ms(), rate)];
    for &note in &cue.notes {
        add_note(
            &mut mix[frames_in(note.start_ms, rate)..],
            note,
            rate,
            volume,
        );
    }
    mix
}

/// A sound that stopped dead would click.
pub fn fading_out(frames: &[Frame]) -> Vec<Frame> {
    let left_of = |at: usize| ease((frames.len() - 1 - at) as f32 / frames.len() as f32);
    frames
        .iter()
        .enumerate()
        .map(|(at, frame)| frame.map(|sample| sample * left_of(at)))
        .collect()
}
