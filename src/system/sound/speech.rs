//! The speech programs. Text reaches them as data: on their input, or after `--`.

use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use super::child::{self, Playback, Program};
use super::sapi;
use super::trouble::Trouble;
use crate::kit::text::{Lang, ear};

#[derive(Clone, Copy)]
pub enum Voice {
    Espeak,
    Dispatcher,
    Say,
    /// With the system's own voice, for when the named one is not installed.
    SayUnnamed,
    Sapi,
}

impl Voice {
    /// espeak-ng comes before spd-say, whose server goes on running after the game.
    pub fn installed() -> Vec<Self> {
        let voices: &[Self] = match std::env::consts::OS {
            "macos" => &[Self::Say, Self::Espeak, Self::SayUnnamed],
            "windows" => &[Self::Sapi, Self::Espeak],
            _ => &[Self::Espeak, Self::Dispatcher],
        };
        voices
            .iter()
            .copied()
            .filter(|voice| child::is_installed(voice.name()))
            .collect()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Espeak => "espeak-ng",
            Self::Dispatcher => "spd-say",
            Self::Say | Self::SayUnnamed => "say",
            Self::Sapi => "powershell",
        }
    }

    /// `rate` is in words per minute.
    pub fn speak(self, text: &str, rate: usize, is_cut: &dyn Fn() -> bool) -> Result<(), Trouble> {
        let (text, lang) = (speakable(text), Lang::current());
        if matches!(self, Self::Dispatcher) && dispatcher_lacks(lang) {
            return Err(Trouble::NoLanguage);
        }
        let (locale, mac_voice) = if lang == Lang::Pt {
            ("pt-BR", "Luciana")
        } else {
            ("en-US", "Samantha")
        };
        // From -100 to 100, with 0 as the usual 175 words.
        let relative = if rate < 175 {
            rate as i64 - 175
        } else {
            (rate as i64 - 175) * 100 / 275
        };
        // Time for a word every two characters, which is about what a list of digits takes.
        let patience = Duration::from_secs(8 + 30 * text.len() as u64 / rate as u64);
        let (mut command, mut hush) = (Command::new(self.name()), None);
        match self {
            Self::Espeak => command.args([
                "-v",
                &locale.to_lowercase(),
                "-s",
                &rate.to_string(),
                "-b",
                "1",
                "--stdin",
            ]),
            Self::Say => command.args(["-v", mac_voice, "-r", &rate.to_string(), "-f", "-"]),
            Self::SayUnnamed => command.args(["-r", &rate.to_string(), "-f", "-"]),
            Self::Sapi => return sapi::speak(&text, locale, rate, patience, is_cut),
            // Its pipe mode would obey commands in the text, so this one takes an argument.
            Self::Dispatcher => {
                // This silences a screen reader too, so it is only sent while our own speech is under way.
                hush.insert(Command::new(self.name())).arg("--cancel");
                command.args([
                    "--wait",
                    "-l",
                    locale,
                    "-r",
                    &relative.to_string(),
                    "--",
                    &text,
                ])
            }
        };

        let (playback, output) = child::run_noting(
            Program {
                command,
                input: text.into_bytes(),
                hush,
                patience,
            },
            is_cut,
        );
        match playback {
            // With no audio device espeak-ng says so here alone, and exits as if all were well.
            Playback::Finished if output.lines().any(|line| line.starts_with("error:")) => {
                Err(Trouble::NoDevice)
            }
            Playback::Finished | Playback::Cut => Ok(()),
            Playback::Failed if output.contains("voice does not exist") => Err(Trouble::NoLanguage),
            // It fails for a voice that is not installed, and would otherwise use another in silence.
            Playback::Failed if matches!(self, Self::Say) => Err(Trouble::NoLanguage),
            Playback::Failed | Playback::Hung => Err(Trouble::Other),
        }
    }
}

/// It would speak another language in silence. Its list of voices is asked for once.
fn dispatcher_lacks(lang: Lang) -> bool {
    static VOICES: LazyLock<String> = LazyLock::new(|| {
        let mut command = Command::new(Voice::Dispatcher.name());
        command.arg("--list-synthesis-voices");
        child::run_noting(
            Program {
                command,
                input: Vec::new(),
                hush: None,
                patience: Duration::from_secs(5),
            },
            &|| false,
        )
        .1
    });
    let code = if lang == Lang::Pt { "pt" } else { "en" };
    VOICES.lines().count() > 1
        && !VOICES
            .split_whitespace()
            .any(|word| word.split(['-', '_']).next() == Some(code))
}

/// Ends each line as a sentence, and drops the brackets in which voices take commands.
fn speakable(text: &str) -> String {
    let sentence = |line: &str| {
        let stop = if line.ends_with(['.', '!', '?', ':']) {
            ""
        } else {
            "."
        };
        ear::mended(&format!(
            "{}{stop}",
            line.replace(|c: char| "[]<>".contains(c) || c.is_control(), " ")
        )) + "\n"
    };
    text.lines().map(sentence).collect()
}
