//! The one audio stream, which stays open and is fed only a few milliseconds ahead.

#[cfg_attr(any(windows, target_os = "macos"), path = "device.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "piped.rs")]
mod output;

pub use output::{Player, installed, stop_for_good};

use std::time::{Duration, Instant};

use super::synth::{self, Frame};
use crate::kit::cue::Cue;

const CHUNK_MS: u32 = 5;
/// Sound servers clip the start of a stream while they wake up.
const LEAD_IN_MS: u32 = 150;
/// Silence after a sound, which pushes its end through the player's buffers.
const TAIL_MS: u32 = 80;
/// A player that takes nothing for so long has hung.
const PATIENCE: Duration = Duration::from_millis(2500);

pub enum Fault {
    Failed,
    Hung,
}

pub struct Stream {
    output: output::Output,
    volume: f32,
}

impl Stream {
    /// It gives the stream only once some silence has gone through it.
    pub fn open(player: Player, volume: f32) -> Result<Self, Fault> {
        let output = player.open().ok_or(Fault::Failed)?;
        let mut stream = Self { output, volume };
        stream.rest(LEAD_IN_MS, &|| false)?;
        Ok(stream)
    }

    pub fn play(&mut self, cue: &Cue, is_cut: &dyn Fn() -> bool) -> Result<(), Fault> {
        self.feed(&synth::render(cue, self.output.rate(), self.volume), is_cut)
    }

    /// For after a sound that no other follows.
    pub fn flush(&mut self, is_cut: &dyn Fn() -> bool) -> Result<(), Fault> {
        self.rest(TAIL_MS, is_cut)
    }

    fn rest(&mut self, ms: u32, is_cut: &dyn Fn() -> bool) -> Result<(), Fault> {
        self.feed(
            &vec![[0.0; 2]; synth::frames_in(ms, self.output.rate())],
            is_cut,
        )
    }

    fn feed(&mut self, frames: &[Frame], is_cut: &dyn Fn() -> bool) -> Result<(), Fault> {
        let started = Instant::now();
        for (at, chunk) in (0..).zip(frames.chunks(synth::frames_in(CHUNK_MS, self.output.rate())))
        {
            // A player that takes all at once, such as one that writes a file, must not rush the game.
            let due = started
                + Duration::from_millis(u64::from(at * CHUNK_MS))
                    .mul_f32(0.98)
                    .saturating_sub(Duration::from_millis(40));
            self.wait_for_room(due)?;
            if is_cut() {
                return if at == 0 {
                    Ok(())
                } else {
                    self.output.write(&synth::fading_out(chunk))
                };
            }
            self.output.write(chunk)?;
        }
        Ok(())
    }

    fn wait_for_room(&mut self, due: Instant) -> Result<(), Fault> {
        let deadline = Instant::now() + PATIENCE;
        while !self.output.has_room()? || Instant::now() < due {
            if Instant::now() > deadline {
                return Err(Fault::Hung);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }
}
