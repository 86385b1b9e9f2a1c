//! Plays cues and speech one after another, on a thread of their own, so the prompt never waits.

mod bell;
mod child;
mod sapi;
mod speech;
mod tones;
mod trouble;
mod wait;
mod wav;
mod worker;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crate::cue::Cue;
use crate::settings::{INTERVAL, RATE, SOUND, Settings, SoundChoice, VOICE, is_set};
use crate::text::{Lang, t};
use speech::Voice;
use trouble::Trouble;
use worker::{Job, Shared, Task, Worker};

pub use child::stop_for_good;
pub struct Speaker {
    choice: SoundChoice,
    interval: Duration,
    wants_voice: bool,
    shared: Arc<Shared>,
    /// Until the first sound there is no thread, only what it will need.
    worker: Option<Worker>,
    jobs: Option<Sender<Job>>,
    has_told_of_tones: bool,
    has_told_of_voice: bool,
}

impl Speaker {
    pub fn new(settings: &Settings) -> Self {
        let (choice, wants_voice) = (settings.get(&SOUND), settings.get(&VOICE));
        let is_remote = ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]
            .into_iter()
            .any(is_set);
        let wants_tones = choice == SoundChoice::Tones
            || choice == SoundChoice::Auto && io::stdout().is_terminal() && !is_remote;
        let interval = Duration::from_millis(settings.get(&INTERVAL) as u64);
        let shared = Arc::new(Shared::new(
            if wants_tones {
                tones::installed
            } else {
                Vec::new
            },
            if wants_voice {
                Voice::installed()
            } else {
                Vec::new()
            },
        ));
        let worker = Some(Worker::new(shared.clone(), interval, settings.get(&RATE)));
        Self {
            choice,
            interval,
            wants_voice,
            shared,
            worker,
            jobs: None,
            has_told_of_tones: false,
            has_told_of_voice: false,
        }
    }

    fn send(&mut self, task: Task) {
        if let Some(worker) = self.worker.take() {
            self.jobs = worker.spawn();
        }
        if let Some(jobs) = &self.jobs {
            self.shared.unfinished.fetch_add(1, SeqCst);
            let _ = jobs.send(Job {
                task,
                turn: self.shared.turn.load(SeqCst),
            });
        }
    }

    pub fn play(&mut self, cue: &Cue, delay: Duration) -> io::Result<()> {
        if cue.is_silent() || self.choice == SoundChoice::Silence {
            return Ok(());
        }
        if self.shared.player().is_none() && !io::stdout().is_terminal() {
            return bell::ring(cue.beeps.len());
        }
        self.shared.beats().clear();
        self.send(Task::Play(cue.clone(), Instant::now() + delay));
        Ok(())
    }

    pub fn has_voice(&self) -> bool {
        self.shared.has_voice()
    }

    pub fn speak(&mut self, text: String) {
        if self.shared.has_voice() && !text.trim().is_empty() {
            self.send(Task::Speak(text, Lang::current()));
        }
    }

    /// Drops whatever is sounding or waiting to.
    pub fn cut(&self) {
        self.shared.turn.fetch_add(1, SeqCst);
    }

    /// How many beeps of the cue have been heard, while one is sounding.
    pub fn beats_heard(&self) -> Option<usize> {
        self.is_busy().then(|| {
            self.shared
                .beats()
                .iter()
                .filter(|&&beat| beat <= Instant::now())
                .count()
        })
    }

    pub fn was_used(&self) -> bool {
        self.jobs.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.shared.unfinished.load(SeqCst) > 0
    }

    /// What was asked for and turned out not to work. Each is told once.
    pub fn notices(&mut self) -> Vec<String> {
        let first_time = |told: &mut bool| !std::mem::replace(told, true);
        let mut notices = Vec::new();
        if self.choice == SoundChoice::Tones
            && self.shared.player().is_none()
            && first_time(&mut self.has_told_of_tones)
        {
            notices.push(t!(
                "Não consegui tocar os tons: vou usar os bipes do terminal.",
                "I could not play tones: I will use the terminal's beeps."
            ));
        }
        if self.wants_voice && !self.shared.has_voice() && first_time(&mut self.has_told_of_voice) {
            let why = match self.shared.voice_trouble.get() {
                Some(Trouble::NoDevice) => {
                    t!("não achei saída de áudio", "I found no audio device")
                }
                Some(Trouble::NoLanguage) => {
                    t!(
                        "falta a voz em português; instale-a",
                        "the English voice is missing; install it"
                    )
                }
                Some(Trouble::Other) | None => {
                    t!(
                        "instale o espeak-ng ou o speech-dispatcher",
                        "install espeak-ng or speech-dispatcher"
                    )
                }
            };
            notices.push(t!(
                "Estou sem voz: {why}. O jogo continua por escrito.",
                "I have no voice: {why}. The game goes on in writing."
            ));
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
                player.name()
            ),
            None => t!(
                "Os sons saem como bipes: é o sino do terminal, ou BEL, a cada {} milissegundos.",
                "Sounds play as beeps: the terminal's bell, or BEL, every {} milliseconds.",
                self.interval.as_millis()
            ),
        }
    }
}
