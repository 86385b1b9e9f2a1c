//! Sounds as data. Each has two forms: notes, and a rhythm for the terminal's one bell.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cue {
    pub notes: Vec<Note>,
    /// One entry a beep: the pause that comes before it, ignored for the first.
    pub beeps: Vec<Pause>,
    /// It is meant to be counted, so nothing may be said over it.
    pub is_count: bool,
    /// It carries the whole answer, so a player may do without the words.
    pub tells_all: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// As a MIDI number: 69 is A at 440 Hz.
    pub pitch: u8,
    pub start_ms: u32,
    pub length_ms: u32,
    pub timbre: Timbre,
    pub pan: Pan,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timbre {
    /// Round and steady, like a flute.
    Pure,
    /// It rings and dies away.
    Bell,
    /// It buzzes.
    Reed,
    /// A dry knock.
    Wood,
    /// A dull blow that falls in pitch.
    Thud,
}

/// From -1, on the left, to 1. Nothing may depend on it alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pan(pub f32);

impl Pan {
    pub const CENTRE: Self = Self(0.0);

    /// For one of so many places in a row, counted from 0.
    pub fn of(place: usize, places: usize) -> Self {
        if places < 2 {
            return Self::CENTRE;
        }
        Self(2.0 * place as f32 / (places - 1) as f32 - 1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pause {
    /// So many of the player's chosen intervals, which keeps beeps countable in any terminal.
    Intervals(u32),
    /// A fixed rhythm, which is not meant to be counted.
    Ms(u32),
}

/// The gap between counted tones.
pub const BEAT_MS: u32 = 350;
/// Just above the 200 ms within which xterm drops a bell.
const QUICK: Pause = Pause::Ms(250);

impl Cue {
    /// These pitches at an even pace, with `beeps` countable beeps as the bell's form.
    pub fn tune(pitches: &[u8], every_ms: u32, beeps: usize) -> Self {
        let length_ms = (every_ms * 3 / 4).min(160);
        let mut notes = Vec::new();
        for (beat, &pitch) in (0..).zip(pitches) {
            notes.push(Note {
                pitch,
                start_ms: beat * every_ms,
                length_ms,
                timbre: Timbre::Pure,
                pan: Pan::CENTRE,
            });
        }
        Self {
            notes,
            beeps: vec![Pause::Intervals(1); beeps],
            ..Self::default()
        }
    }

    /// A count of up to eight, as a rising scale.
    pub fn count(n: usize) -> Self {
        const SCALE: [u8; 8] = [72, 74, 76, 77, 79, 81, 83, 84];
        Self {
            is_count: true,
            ..Self::tune(&SCALE[..n.min(SCALE.len())], BEAT_MS, n)
        }
    }

    /// A quick run of notes, and as many quick beeps.
    pub fn flourish(pitches: &[u8]) -> Self {
        Self {
            beeps: vec![QUICK; pitches.len()],
            ..Self::tune(pitches, 90, 0)
        }
    }

    pub fn hit() -> Self {
        Self::tune(&[79, 84], 130, 2).in_timbre(Timbre::Bell)
    }

    pub fn miss() -> Self {
        Self::tune(&[55], BEAT_MS, 1)
    }

    pub fn refusal() -> Self {
        Self::flourish(&[50, 50]).in_timbre(Timbre::Reed)
    }

    pub fn loss() -> Self {
        Self {
            beeps: vec![Pause::Intervals(2); 3],
            ..Self::tune(&[64, 60, 57, 52], 300, 0)
        }
    }

    /// A samba in 2/4: an agogô's two bells play the teleco-teco over a surdo that leans on the
    /// second beat. The beeps never come five in two seconds, which would mute PuTTY.
    pub fn carnival() -> Self {
        const SIXTEENTH_MS: u32 = 125;
        const AGOGO: &str = "H.H.LL.H.H.HL.L.H.HH.L.LH";
        const SURDO: &str = "s..sS...s..sS...s..sS...S";
        let mut notes = Vec::new();
        for (part, timbre, pan) in [
            (AGOGO, Timbre::Bell, Pan(0.5)),
            (SURDO, Timbre::Thud, Pan(-0.3)),
        ] {
            for (step, stroke) in (0..).zip(part.chars()) {
                let (pitch, length_ms) = match stroke {
                    'H' => (88, 90),
                    'L' => (83, 90),
                    's' => (55, 70),
                    'S' => (48, 220),
                    _ => continue,
                };
                notes.push(Note {
                    pitch,
                    start_ms: step * SIXTEENTH_MS,
                    length_ms,
                    timbre,
                    pan,
                });
            }
        }
        Self {
            notes,
            beeps: [0, 300, 300, 750, 750, 300, 300, 750].map(Pause::Ms).into(),
            ..Self::default()
        }
    }

    pub fn in_timbre(mut self, timbre: Timbre) -> Self {
        for note in &mut self.notes {
            note.timbre = timbre;
        }
        self
    }

    pub fn at(mut self, pan: Pan) -> Self {
        for note in &mut self.notes {
            note.pan = pan;
        }
        self
    }

    pub fn telling_all(self) -> Self {
        Self {
            tells_all: true,
            ..self
        }
    }

    /// A count with so many milliseconds from beat to beat. Any other cue stays as it is.
    pub fn at_pace(mut self, beat_ms: u32) -> Self {
        for note in self.notes.iter_mut().filter(|_| self.is_count) {
            note.start_ms = note.start_ms * beat_ms / BEAT_MS;
            note.length_ms = note.length_ms * beat_ms.min(BEAT_MS) / BEAT_MS;
        }
        self
    }

    pub fn is_silent(&self) -> bool {
        self.beeps.is_empty() && self.notes.is_empty()
    }

    pub fn length_ms(&self) -> u32 {
        self.notes
            .iter()
            .map(|note| note.start_ms + note.length_ms)
            .max()
            .unwrap_or(0)
    }

    /// This cue, a clear pause, and then the next.
    pub fn then(mut self, mut next: Self) -> Self {
        let offset = if self.notes.is_empty() {
            0
        } else {
            self.length_ms() + BEAT_MS
        };
        for note in &mut next.notes {
            note.start_ms += offset;
        }
        if let Some(first_pause) = next.beeps.first_mut() {
            *first_pause = Pause::Intervals(2);
        }
        self.notes.extend(next.notes);
        self.beeps.extend(next.beeps);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_carnival_is_short_uneven_and_never_mutes_putty() {
        let carnival = Cue::carnival();
        let ms = |pause: &Pause| {
            if let Pause::Ms(ms) = pause {
                *ms
            } else {
                panic!("it follows the interval")
            }
        };
        let gaps: Vec<u32> = carnival.beeps[1..].iter().map(ms).collect();
        assert!(
            carnival.beeps.len() >= 8
                && gaps.iter().sum::<u32>() <= 4000
                && carnival.length_ms() <= 3700
        );
        assert!(gaps.iter().all(|&gap| gap > 200) && gaps.iter().any(|&gap| gap >= 2 * gaps[0]));
        assert!(
            gaps.windows(4)
                .all(|between_five| between_five.iter().sum::<u32>() > 2000)
        );
    }
}
