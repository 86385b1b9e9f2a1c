//! A cue's notes as a WAV in memory.

use std::f32::consts::{PI, TAU};
use std::io::Cursor;
use std::time::Duration;

use crate::cue::{Cue, Note};

const RATE: u32 = 22_050;
/// Sound servers clip the start of a stream while they wake up.
pub const LEAD_IN: Duration = Duration::from_millis(200);
const TAIL_MS: u32 = 80;
const FADE_MS: u32 = 12;
/// Two notes at once still stay below full scale.
const VOLUME: f32 = 0.35;

fn samples_in(ms: u32) -> usize {
    (ms * RATE / 1000) as usize
}

pub fn length(cue: &Cue) -> Duration {
    LEAD_IN + Duration::from_millis((cue.length_ms() + TAIL_MS).into())
}

/// A sine with a little of its octave, which small speakers carry better, faded at both ends.
fn tone(note: Note) -> impl Iterator<Item = f32> {
    let (length, fade) = (samples_in(note.length_ms), samples_in(FADE_MS));
    let hertz = 440.0 * ((f32::from(note.pitch) - 69.0) / 12.0).exp2();
    (0..length).map(move |at| {
        let phase = TAU * hertz * at as f32 / RATE as f32;
        let faded = at.min(length - 1 - at).min(fade) as f32 / fade as f32;
        VOLUME * (1.0 - (PI * faded).cos()) / 2.0 * (phase.sin() + 0.3 * (2.0 * phase).sin())
    })
}

fn samples(cue: &Cue) -> Vec<f32> {
    let mut mix = vec![0.0; samples_in(length(cue).as_millis() as u32)];
    for &note in &cue.notes {
        let start = samples_in(LEAD_IN.as_millis() as u32 + note.start_ms);
        mix[start..]
            .iter_mut()
            .zip(tone(note))
            .for_each(|(sum, sample)| *sum += sample);
    }
    mix
}

pub fn of(cue: &Cue) -> hound::Result<Vec<u8>> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    samples(cue)
        .into_iter()
        .try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_fade_in_and_out_and_never_clip() {
        for cue in [Cue::count(8), Cue::carnival(), Cue::refusal(), Cue::loss()] {
            assert!(samples(&cue).iter().all(|sample| sample.abs() < 1.0));
            for &note in &cue.notes {
                let tone: Vec<f32> = tone(note).collect();
                let loudest = |samples: &[f32]| {
                    samples
                        .iter()
                        .fold(0.0, |most: f32, sample| most.max(sample.abs()))
                };
                assert!(loudest(&tone[..20]) < 0.01 && loudest(&tone[tone.len() - 20..]) < 0.01);
                assert!(loudest(&tone) > 0.3);
            }
        }
    }
}
