//! Plays cues and speech one after another, on a thread of their own, so the prompt never waits.

mod bell;
mod child;
mod sapi;
mod speech;
mod stream;
mod synth;
mod trouble;
mod wait;
mod worker;

use std::io::{self, IsTerminal};
use std::mem;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use self::speech::Voice;
use self::trouble::Trouble;
use self::worker::{Job, Manner, Shared, Task};
use crate::kit::cue::{BEAT_MS, Cue};
use crate::kit::text::{Lang, t};
use crate::system::settings::{INTERVAL, RATE, SOUND, Settings, SoundChoice, VOICE, is_set};

/// Tones that came any closer could not be told apart.
const SHORTEST_BEAT_MS: u32 = 60;

pub fn stop_for_good() {
    child::stop_for_good();
    stream::stop_for_good();
}

pub struct Speaker {
    choice: SoundChoice,
    manner: Manner,
    wants_voice: bool,
    shared: Arc<Shared>,
    /// Until the first sound there is no thread.
    jobs: Option<Sender<Job>>,
    was_used: bool,
    has_told_of_tones: bool,
    has_told_of_voice: bool,
}

impl Speaker {
    pub fn new(settings: &Settings) -> Self {
        let choice = settings.get(&SOUND);
        let wants_voice = settings.get(&VOICE);
        let is_remote = ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]
            .into_iter()
            .any(is_set);
        let wants_tones = choice == SoundChoice::Tones
            || choice == SoundChoice::Auto && io::stdout().is_terminal() && !is_remote;
        let interval = settings.get(&INTERVAL) as u32;
        let manner = Manner {
            interval: Duration::from_millis(interval.into()),
            beat_ms: if settings.is_given(&INTERVAL.spec) {
                interval.max(SHORTEST_BEAT_MS)
            } else {
                BEAT_MS
            },
            volume: settings.volume() as f32 / 100.0,
        };
        let shared = Shared::new(
            if wants_tones {
                stream::installed
            } else {
                Vec::new
            },
            if wants_voice {
                Voice::installed()
            } else {
                Vec::new()
            },
            settings.get(&RATE),
        );
        Self {
            choice,
            manner,
            wants_voice,
            shared: Arc::new(shared),
            jobs: None,
            was_used: false,
            has_told_of_tones: false,
            has_told_of_voice: false,
        }
    }

    fn send(&mut self, task: Task) {
        if self.jobs.is_none() {
            self.jobs = worker::spawn(self.shared.clone(), self.manner);
        }
        let Some(jobs) = &self.jobs else { return };
        if !matches!(task, Task::WarmUp) {
            self.was_used = true;
            self.shared.unfinished.fetch_add(1, SeqCst);
        }
        let _ = jobs.send(Job {
            task,
            turn: self.shared.turn.load(SeqCst),
        });
    }

    /// Opens the audio stream ahead of the first sound.
    pub fn warm_up(&mut self) {
        if self.has_tones() {
            self.send(Task::WarmUp);
        }
    }

    pub fn has_tones(&self) -> bool {
        self.shared.player().is_some()
    }

    /// Whether any of this cue would sound.
    pub fn can_play(&self, cue: &Cue) -> bool {
        self.choice != SoundChoice::Silence
            && !cue.is_silent()
            && (!cue.beeps.is_empty() || self.has_tones())
    }

    pub fn play(&mut self, cue: &Cue, delay: Duration) -> io::Result<()> {
        if !self.can_play(cue) {
            return Ok(());
        }
        if !self.has_tones() && !io::stdout().is_terminal() {
            return bell::ring(cue.beeps.len());
        }
        self.shared.beats.lock().clear();
        self.send(Task::Play(cue.clone(), Instant::now() + delay));
        Ok(())
    }

    pub fn has_voice(&self) -> bool {
        self.shared.voice().is_some()
    }

    pub fn speak(&mut self, text: String) {
        if self.has_voice() && !text.trim().is_empty() {
            self.send(Task::Speak(text, Lang::current()));
        }
    }

    /// For the next answer. A fault may pass, and a blind player cannot read that the sound has stopped.
    /// It comes after `notices`, which would no longer see the fault.
    pub fn try_again(&self) {
        self.shared.try_the_voices_again();
        if self.shared.has_lost_a_stream.load(SeqCst) || self.choice == SoundChoice::Tones {
            self.shared.try_the_players_again();
        }
    }

    /// Drops whatever is sounding or waiting to.
    pub fn cut(&self) {
        self.shared.turn.fetch_add(1, SeqCst);
    }

    pub fn skip_a_sentence(&self) {
        self.shared.skips.fetch_add(1, SeqCst);
    }

    /// In words per minute.
    pub fn set_rate(&self, rate: usize) {
        self.shared.rate.store(rate, SeqCst);
    }

    /// How many beeps of the cue have been heard, while one is sounding.
    pub fn beats_heard(&self) -> Option<usize> {
        self.is_busy().then(|| {
            self.shared
                .beats
                .lock()
                .iter()
                .filter(|&&beat| beat <= Instant::now())
                .count()
        })
    }

    pub fn was_used(&self) -> bool {
        self.was_used
    }

    pub fn is_busy(&self) -> bool {
        self.shared.unfinished.load(SeqCst) > 0
    }

    /// What was asked for and turned out not to work. Each is told once.
    pub fn notices(&mut self) -> Vec<String> {
        let mut notices = Vec::new();
        let misses_tones = self.shared.has_lost_a_stream.load(SeqCst)
            || self.choice == SoundChoice::Tones && !self.has_tones();
        if misses_tones && !mem::replace(&mut self.has_told_of_tones, true) {
            notices.push(match self.shared.player() {
                Some(player) => t!(
                    "O som parou: vou tentar pelo {}.",
                    "The sound has stopped: I will try {}.",
                    player.name
                ),
                None => t!(
                    "Não consegui tocar os tons: vou usar os bipes do terminal.",
                    "I could not play tones: I will use the terminal's beeps."
                ),
            });
        }
        let trouble = self.shared.voice_trouble.get().copied();
        let is_amiss = self.wants_voice && (trouble.is_some() || !self.has_voice());
        if is_amiss && !self.has_told_of_voice {
            let why = trouble.unwrap_or(Trouble::NotInstalled).words();
            self.has_told_of_voice = true;
            notices.push(match self.shared.voice() {
                Some(_) => t!("Troquei de voz: {why}.", "I have changed my voice: {why}."),
                None => t!(
                    "Estou sem voz: {why}. O jogo continua por escrito, e tento de novo a cada resposta.", "I have no voice: {why}. The game goes on in writing, and I try again at each answer."
                ),
            });
        }
        notices
    }

    /// How cues are being played, as a sentence.
    pub fn way(&self) -> String {
        match self.shared.player() {
            _ if self.choice == SoundChoice::Silence => {
                t!("O som está desligado.", "Sound is off.")
            }
            Some(player) => t!(
                "Os sons saem como tons, pelo {}.",
                "Sounds play as tones, through {}.",
                player.name
            ),
            None => t!(
                "Os sons saem como bipes: é o sino do terminal, ou BEL, a cada {} milissegundos.",
                "Sounds play as beeps: the terminal's bell, or BEL, every {} milliseconds.",
                self.manner.interval.as_millis()
            ),
        }
    }
}
