//! How a part of a picture sounds, under the cursor or in a sweep.

use crate::kit::cue::{Cue, Note, Pan, Timbre};

const LENGTH_MS: u32 = 90;
const SWEEP_STEP_MS: u32 = 130;
/// A major scale, from middle C.
const SCALE: [u8; 15] = [60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 77, 79, 81, 83, 84];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub timbre: Timbre,
    pub pitch: u8,
}

impl Tone {
    pub const PLAIN: Self = Self {
        timbre: Timbre::Pure,
        pitch: 72,
    };
    /// What is closed, or still hidden.
    pub const CLOSED: Self = Self {
        timbre: Timbre::Wood,
        pitch: 79,
    };
    pub const EMPTY: Self = Self {
        timbre: Timbre::Bell,
        pitch: 52,
    };
    pub const DANGER: Self = Self {
        timbre: Timbre::Reed,
        pitch: 67,
    };
    /// What has been found, or is settled.
    pub const FOUND: Self = Self {
        timbre: Timbre::Bell,
        pitch: 88,
    };
    pub const EDGE: Self = Self {
        timbre: Timbre::Thud,
        pitch: 48,
    };

    /// A small number, from 1, as that step of the scale that starts on the plain tone.
    pub fn of_number(number: usize) -> Self {
        Self {
            pitch: SCALE[(6 + number).min(SCALE.len() - 1)],
            ..Self::PLAIN
        }
    }

    /// One of so many things, counted from 0: the higher, the later.
    pub fn among(place: usize, places: usize) -> Self {
        Self {
            pitch: SCALE[place * SCALE.len() / places.max(SCALE.len())],
            ..Self::PLAIN
        }
    }

    fn note(self, start_ms: u32, pan: Pan) -> Note {
        Note {
            pitch: self.pitch,
            start_ms,
            length_ms: LENGTH_MS,
            timbre: self.timbre,
            pan,
        }
    }

    /// It has no beeps, since the bell could not tell one tone from another.
    pub fn cue(self, pan: Pan) -> Cue {
        Cue {
            notes: vec![self.note(0, pan)],
            ..Cue::default()
        }
    }

    /// One after another, from left to right.
    pub fn sweep(tones: &[Self]) -> Cue {
        let notes = tones.iter().enumerate().map(|(place, tone)| {
            tone.note(place as u32 * SWEEP_STEP_MS, Pan::of(place, tones.len()))
        });
        Cue {
            notes: notes.collect(),
            ..Cue::default()
        }
    }
}
