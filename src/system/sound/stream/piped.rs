//! Audio through one long-lived player of the system's, which reads raw samples from a pipe.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use parking_lot::Mutex;

use super::Fault;
use crate::system::process;
use crate::system::sound::child;
use crate::system::sound::synth::Frame;

const RATE: u32 = 48_000;
/// Ten milliseconds. Whatever waits in the pipe delays the next sound.
const MOST_BYTES_WAITING: u64 = 1920;

#[derive(Clone, Copy)]
pub struct Player {
    pub name: &'static str,
    arguments: &'static str,
}

/// In the order in which they are tried. Newer versions of pw-play need `--raw`, which older ones refuse.
const PLAYERS: [Player; 4] = [
    Player {
        name: "paplay",
        arguments: "--raw --format=s16le --rate=48000 --channels=2 --latency-msec=20",
    },
    Player {
        name: "pw-play",
        arguments: "--raw --format=s16 --rate=48000 --channels=2 --latency=20ms -",
    },
    Player {
        name: "pw-play",
        arguments: "--format=s16 --rate=48000 --channels=2 --latency=20ms -",
    },
    Player {
        name: "aplay",
        arguments: "-q -t raw -f S16_LE -r 48000 -c 2 --buffer-time=30000 --period-time=10000",
    },
];

/// Kept here, so that a signal can end it.
static RUNNING: Mutex<Vec<Child>> = Mutex::new(Vec::new());

/// Keeps the lock, so that no other player starts before the exit.
pub fn stop_for_good() {
    let mut children = RUNNING.lock();
    children.iter_mut().for_each(process::kill);
    std::mem::forget(children);
}

pub fn installed() -> Vec<Player> {
    PLAYERS
        .into_iter()
        .filter(|player| child::is_installed(player.name))
        .collect()
}

pub struct Output {
    pipe: std::process::ChildStdin,
    process_id: u32,
}

impl Player {
    pub(super) fn open(self) -> Option<Output> {
        let mut command = Command::new(self.name);
        command
            .args(self.arguments.split(' '))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut children = RUNNING.lock();
        let mut child = process::spawn(&mut command, Stdio::piped()).ok()?;
        let output = Output {
            pipe: child.stdin.take()?,
            process_id: child.id(),
        };
        children.push(child);
        Some(output)
    }
}

impl Output {
    pub fn rate(&self) -> u32 {
        RATE
    }

    pub fn has_room(&mut self) -> Result<bool, Fault> {
        let is_alive = RUNNING
            .lock()
            .iter_mut()
            .any(|child| child.id() == self.process_id && matches!(child.try_wait(), Ok(None)));
        match rustix::io::ioctl_fionread(&self.pipe) {
            Ok(waiting) if is_alive => Ok(waiting < MOST_BYTES_WAITING),
            _ => Err(Fault::Failed),
        }
    }

    pub fn write(&mut self, frames: &[Frame]) -> Result<(), Fault> {
        let samples = frames
            .iter()
            .flatten()
            .map(|sample| (sample * f32::from(i16::MAX)) as i16);
        let bytes: Vec<u8> = samples.flat_map(i16::to_le_bytes).collect();
        self.pipe.write_all(&bytes).map_err(|_| Fault::Failed)
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        for mut child in RUNNING
            .lock()
            .extract_if(.., |child| child.id() == self.process_id)
        {
            process::kill(&mut child);
        }
    }
}
