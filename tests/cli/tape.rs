//! What can be told from recorded sound: its tones, and the pitch and the side of each.

/// Of 16-bit stereo samples.
const RATE: usize = 48_000;
pub const BYTES_A_SECOND: usize = 4 * RATE;
const FRAMES_IN_A_STRETCH: usize = RATE / 200;
const LOUD: f64 = 600.0;

pub struct HeardTone {
    pub start_ms: usize,
    frames: Vec<[f64; 2]>,
}

pub fn frames(bytes: &[u8]) -> Vec<[f64; 2]> {
    let sample = |pair: &[u8]| f64::from(i16::from_le_bytes([pair[0], pair[1]]));
    bytes
        .chunks_exact(4)
        .map(|frame| [sample(&frame[..2]), sample(&frame[2..])])
        .collect()
}

/// Stretches of sound with silence between them.
pub fn tones(bytes: &[u8]) -> Vec<HeardTone> {
    let mut tones: Vec<HeardTone> = Vec::new();
    let mut was_loud = false;
    for (at, stretch) in frames(bytes).chunks(FRAMES_IN_A_STRETCH).enumerate() {
        let is_loud = stretch
            .iter()
            .flatten()
            .any(|sample| sample.abs() > if was_loud { LOUD / 4.0 } else { LOUD });
        if is_loud && !was_loud {
            tones.push(HeardTone {
                start_ms: 5 * at,
                frames: Vec::new(),
            });
        }
        if let Some(tone) = tones.last_mut().filter(|_| is_loud) {
            tone.frames.extend(stretch);
        }
        was_loud = is_loud;
    }
    tones
}

impl HeardTone {
    pub fn length_ms(&self) -> usize {
        self.frames.len() * 1000 / RATE
    }

    /// The share of its strength that is on the right.
    pub fn side(&self) -> f64 {
        let [left, right] = [0, 1].map(|side| {
            self.frames
                .iter()
                .map(|frame| frame[side].abs())
                .sum::<f64>()
        });
        right / (left + right)
    }

    /// Its strongest note, as a MIDI number.
    pub fn pitch(&self) -> u8 {
        let strength = |pitch: u8| {
            let step = std::f64::consts::TAU * 440.0 * ((f64::from(pitch) - 69.0) / 12.0).exp2()
                / RATE as f64;
            let along = |wave: fn(f64) -> f64| {
                self.frames
                    .iter()
                    .enumerate()
                    .map(|(at, [left, right])| (left + right) * wave(step * at as f64))
                    .sum::<f64>()
            };
            along(f64::sin).hypot(along(f64::cos)) as u64
        };
        (40..=96).max_by_key(|&pitch| strength(pitch)).unwrap()
    }
}
