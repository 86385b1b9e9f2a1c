//! The thread that makes the sounds, falling back from each player that fails.

use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::child::Playback;
use super::speech::Voice;
use super::tones::Player;
use super::trouble::Trouble;
use super::wait::wait_until;
use super::{bell, wav};
use crate::cue::{BEAT_MS, Cue};
use crate::text::Lang;

pub enum Task {
    /// Not before this time.
    Play(Cue, Instant),
    Speak(String, Lang),
}

pub struct Job {
    pub task: Task,
    /// The job is dropped once the shared turn has moved past this.
    pub turn: u64,
}

pub struct Shared {
    pub turn: AtomicU64,
    pub unfinished: AtomicUsize,
    /// When each beep of the cue that is sounding was heard, or will be.
    beats: Mutex<Vec<Instant>>,
    /// Looked for at the first sound, so that searching the path does not delay the start.
    players: LazyLock<Vec<Player>>,
    failed_players: AtomicUsize,
    voices: Vec<Voice>,
    failed_voices: AtomicUsize,
    /// Why the first voice that failed did.
    pub voice_trouble: OnceLock<Trouble>,
}

impl Shared {
    pub fn new(find_players: fn() -> Vec<Player>, voices: Vec<Voice>) -> Self {
        let players = LazyLock::new(find_players);
        Self {
            turn: 0.into(),
            unfinished: 0.into(),
            beats: Mutex::default(),
            players,
            failed_players: 0.into(),
            voices,
            failed_voices: 0.into(),
            voice_trouble: OnceLock::new(),
        }
    }

    pub fn beats(&self) -> MutexGuard<'_, Vec<Instant>> {
        self.beats.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn player(&self) -> Option<Player> {
        self.players.get(self.failed_players.load(SeqCst)).copied()
    }

    fn voice(&self) -> Option<Voice> {
        self.voices.get(self.failed_voices.load(SeqCst)).copied()
    }

    pub fn has_voice(&self) -> bool {
        self.voice().is_some()
    }
}

pub struct Worker {
    shared: Arc<Shared>,
    interval: Duration,
    rate: usize,
    last_sound: Option<Instant>,
    has_tried_player: bool,
}

impl Worker {
    pub fn new(shared: Arc<Shared>, interval: Duration, rate: usize) -> Self {
        Self {
            shared,
            interval,
            rate,
            last_sound: None,
            has_tried_player: false,
        }
    }

    /// Where no thread can be started, the game goes on in silence.
    pub fn spawn(mut self) -> Option<mpsc::Sender<Job>> {
        let (sender, jobs) = mpsc::channel::<Job>();
        let shared = self.shared.clone();
        let work = move || {
            for Job { task, turn } in jobs {
                let is_cut = || shared.turn.load(SeqCst) != turn;
                match task {
                    Task::Play(cue, start) if start > Instant::now() => {
                        wait_until(start, &is_cut).and_then(|()| self.play(&cue, &is_cut))
                    }
                    Task::Play(cue, _) => self.play(&cue, &is_cut),
                    Task::Speak(text, lang) => self.speak(&text, lang, &is_cut),
                };
                shared.unfinished.fetch_sub(1, SeqCst);
            }
        };
        thread::Builder::new().spawn(work).ok().map(|_| sender)
    }

    /// Two counts never run together: a pause of twice their pace lies between them.
    fn keep_apart(&self, pace: Duration, is_cut: &dyn Fn() -> bool) -> Option<()> {
        wait_until(
            self.last_sound
                .map_or_else(Instant::now, |last| last + 2 * pace),
            is_cut,
        )
    }

    fn play(&mut self, cue: &Cue, is_cut: &dyn Fn() -> bool) -> Option<()> {
        while let Some(player) = self.shared.player() {
            // A new player runs through its silent lead-in even when cut, to show whether it works.
            let is_on_trial = !std::mem::replace(&mut self.has_tried_player, true);
            let trial_ends = Instant::now()
                + if is_on_trial {
                    wav::LEAD_IN * 3 / 4
                } else {
                    Duration::ZERO
                };
            let is_cut = || is_cut() && Instant::now() >= trial_ends;
            self.keep_apart(Duration::from_millis(BEAT_MS.into()), &is_cut)?;
            let start = Instant::now() + wav::LEAD_IN;
            *self.shared.beats() = cue
                .notes
                .iter()
                .map(|note| start + Duration::from_millis(note.start_ms.into()))
                .collect();
            let playback = player.play(cue, &is_cut);
            if !matches!(playback, Playback::Finished) {
                self.shared.beats().clear();
            }
            match playback {
                Playback::Finished | Playback::Cut => {
                    self.last_sound = Some(Instant::now());
                    return Some(());
                }
                Playback::Failed => self.shared.failed_players.fetch_add(1, SeqCst),
                // The other players reach the same sound server, and would hang as well.
                Playback::Hung => self
                    .shared
                    .failed_players
                    .swap(self.shared.players.len(), SeqCst),
            };
            self.has_tried_player = false;
        }
        self.beep(cue, is_cut)
    }

    fn beep(&mut self, cue: &Cue, is_cut: &dyn Fn() -> bool) -> Option<()> {
        if !io::stdout().is_terminal() {
            return bell::ring(cue.beeps.len()).ok();
        }
        self.shared.beats().clear();
        self.keep_apart(self.interval, is_cut)?;
        for (at, &pause) in cue.beeps.iter().enumerate() {
            if at > 0 {
                wait_until(Instant::now() + bell::length(pause, self.interval), is_cut)?;
            }
            bell::ring(1).ok()?;
            self.shared.beats().push(Instant::now());
            self.last_sound = Some(Instant::now());
        }
        Some(())
    }

    fn speak(&mut self, text: &str, lang: Lang, is_cut: &dyn Fn() -> bool) -> Option<()> {
        // The last beep gets time to ring before the voice starts.
        self.keep_apart(Duration::from_millis(100), is_cut)?;
        lang.set();
        while let Err(trouble) = self.shared.voice()?.speak(text, self.rate, is_cut) {
            self.shared.voice_trouble.get_or_init(|| trouble);
            self.shared.failed_voices.fetch_add(1, SeqCst);
        }
        Some(())
    }
}
