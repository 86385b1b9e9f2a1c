//! Audio straight to the default device, on Windows and macOS.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use parking_lot::Mutex;

use super::Fault;
use crate::system::sound::synth::{Frame, frames_in};

/// Enough for the device's next request. Whatever waits beyond that delays the next sound.
const LEAST_MS_WAITING: u32 = 25;

#[derive(Clone, Copy)]
pub struct Player {
    pub name: &'static str,
}

pub fn installed() -> Vec<Player> {
    vec![Player {
        name: if cfg!(windows) { "Windows" } else { "macOS" },
    }]
}

/// The stream ends with the process.
pub fn stop_for_good() {}

#[derive(Default)]
struct Queue {
    frames: Mutex<VecDeque<Frame>>,
    has_failed: AtomicBool,
}

impl Queue {
    fn fill(&self, samples: &mut [f32], channels: usize) {
        samples.fill(0.0);
        let mut waiting = self.frames.lock();
        for frame in samples.chunks_mut(channels) {
            match (frame, waiting.pop_front()) {
                ([left, right, ..], Some(next)) => [*left, *right] = next,
                ([only], Some([left, right])) => *only = left.midpoint(right),
                _ => break,
            }
        }
    }
}

pub struct Output {
    queue: Arc<Queue>,
    rate: u32,
    _stream: cpal::Stream,
}

impl Player {
    pub(super) fn open(self) -> Option<Output> {
        let device = cpal::default_host().default_output_device()?;
        let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
        let rate = config.sample_rate;
        let channels = usize::from(config.channels);
        let queue = Arc::new(Queue::default());
        let for_samples = queue.clone();
        let for_errors = queue.clone();
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for_samples.fill(samples, channels)
        };
        let on_error = move |error: cpal::Error| {
            use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            if !matches!(error.kind(), DeviceChanged | Xrun | RealtimeDenied) {
                for_errors.has_failed.store(true, SeqCst);
            }
        };
        let stream = device
            .build_output_stream(config, fill, on_error, None)
            .ok()?;
        stream.play().ok()?;
        Some(Output {
            queue,
            rate,
            _stream: stream,
        })
    }
}

impl Output {
    pub fn rate(&self) -> u32 {
        self.rate
    }

    pub fn has_room(&mut self) -> Result<bool, Fault> {
        if self.queue.has_failed.load(SeqCst) {
            return Err(Fault::Failed);
        }
        Ok(self.queue.frames.lock().len() < frames_in(LEAST_MS_WAITING, self.rate))
    }

    pub fn write(&mut self, frames: &[Frame]) -> Result<(), Fault> {
        self.queue.frames.lock().extend(frames);
        Ok(())
    }
}
