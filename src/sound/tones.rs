//! The system's own ways to play a WAV. Audio crates need system packages to build.

use std::process::Command;
use std::time::Duration;

use super::child::{self, Input, Playback, Program};
use super::wav;
use crate::cue::Cue;

/// How long past the end of its sound a player may take before it counts as hung.
const GRACE: Duration = Duration::from_millis(2500);

#[derive(Clone, Copy)]
pub enum Player {
    Program {
        name: &'static str,
        arguments: &'static [&'static str],
        input: fn(Vec<u8>) -> Input,
    },
    #[cfg(windows)]
    Windows,
}

/// In the order in which they are tried.
pub fn installed() -> Vec<Player> {
    let programs = [
        Player::Program {
            name: "paplay",
            arguments: &["--latency-msec=60"],
            input: Input::Piped,
        },
        // Given `-`, some versions of pw-play take the WAV for raw samples.
        Player::Program {
            name: "pw-play",
            arguments: &[],
            input: Input::File,
        },
        Player::Program {
            name: "aplay",
            arguments: &["-q"],
            input: Input::Piped,
        },
        Player::Program {
            name: "afplay",
            arguments: &[],
            input: Input::File,
        },
    ];
    let players = programs
        .into_iter()
        .filter(|player| child::is_installed(player.name()));
    #[cfg(windows)]
    let players = std::iter::once(Player::Windows).chain(players);
    players.collect()
}

impl Player {
    pub fn name(self) -> &'static str {
        match self {
            Self::Program { name, .. } => name,
            #[cfg(windows)]
            Self::Windows => "Windows",
        }
    }

    pub fn play(self, cue: &Cue, is_cut: &dyn Fn() -> bool) -> Playback {
        let Ok(bytes) = wav::of(cue) else {
            return Playback::Failed;
        };
        match self {
            Self::Program {
                name,
                arguments,
                input,
            } => {
                let mut command = Command::new(name);
                command.args(arguments);
                child::run(
                    Program {
                        command,
                        input: input(bytes),
                        hush: None,
                        patience: wav::length(cue) + GRACE,
                    },
                    is_cut,
                )
            }
            #[cfg(windows)]
            Self::Windows => play_on_windows(&bytes, wav::length(cue), is_cut),
        }
    }
}

#[cfg(windows)]
fn play_on_windows(wav: &[u8], length: Duration, is_cut: &dyn Fn() -> bool) -> Playback {
    use std::ptr::{null, null_mut};

    use windows_sys::Win32::Media::Audio::{PlaySoundW, SND_ASYNC, SND_MEMORY, SND_NODEFAULT};

    // SAFETY: `wav` is a whole WAV, and the sound is stopped below, while it is still borrowed.
    if unsafe {
        PlaySoundW(
            wav.as_ptr().cast(),
            null_mut(),
            SND_MEMORY | SND_ASYNC | SND_NODEFAULT,
        )
    } == 0
    {
        return Playback::Failed;
    }
    let ending = super::wait::wait_until(std::time::Instant::now() + length, is_cut)
        .map_or(Playback::Cut, |()| Playback::Finished);
    // SAFETY: a null sound stops the one that is playing.
    unsafe { PlaySoundW(null(), null_mut(), 0) };
    ending
}
