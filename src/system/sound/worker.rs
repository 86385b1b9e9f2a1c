//! The thread that makes the sounds, falling back from each player or voice that fails.

use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, LazyLock, OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::bell;
use super::speech::Voice;
use super::stream::{Fault, Player, Stream};
use super::trouble::Trouble;
use super::wait::wait_until;
use crate::kit::cue::Cue;
use crate::kit::text::{Lang, ear};

pub enum Task {
    /// Opens the stream, so that the first sound need not wait for it.
    WarmUp,
    /// Not before this time.
    Play(Cue, Instant),
    Speak(String, Lang),
}

pub struct Job {
    pub task: Task,
    /// The job is dropped once the shared turn has moved past this.
    pub turn: u64,
}

/// How the player wants sounds made.
#[derive(Clone, Copy)]
pub struct Manner {
    /// Between the terminal's beeps.
    pub interval: Duration,
    /// Between the tones of a count.
    pub beat_ms: u32,
    /// From 0 to 1.
    pub volume: f32,
}

pub struct Shared {
    pub turn: AtomicU64,
    /// Raising it ends the sentence that is being spoken.
    pub skips: AtomicU64,
    pub unfinished: AtomicUsize,
    /// The voice's words per minute.
    pub rate: AtomicUsize,
    /// When each beep of the cue that is sounding was heard, or will be.
    pub beats: Mutex<Vec<Instant>>,
    /// Looked for at the first sound, so that searching the path does not delay the start.
    players: LazyLock<Vec<Player>>,
    failed_players: AtomicUsize,
    /// A stream that was working has stopped.
    pub has_lost_a_stream: AtomicBool,
    /// When a sound server last hung.
    hung_at: Mutex<Option<Instant>>,
    voices: Vec<Voice>,
    failed_voices: AtomicUsize,
    /// Why the first voice that failed did.
    pub voice_trouble: OnceLock<Trouble>,
}

impl Shared {
    pub fn new(find_players: fn() -> Vec<Player>, voices: Vec<Voice>, rate: usize) -> Self {
        Self {
            turn: 0.into(),
            skips: 0.into(),
            unfinished: 0.into(),
            rate: rate.into(),
            beats: Mutex::default(),
            players: LazyLock::new(find_players),
            failed_players: 0.into(),
            has_lost_a_stream: false.into(),
            hung_at: Mutex::default(),
            voices,
            failed_voices: 0.into(),
            voice_trouble: OnceLock::new(),
        }
    }

    pub fn player(&self) -> Option<Player> {
        self.players.get(self.failed_players.load(SeqCst)).copied()
    }

    pub fn voice(&self) -> Option<Voice> {
        self.voices.get(self.failed_voices.load(SeqCst)).copied()
    }

    fn give_up_on_player(&self, fault: &Fault) {
        match fault {
            Fault::Failed => self.failed_players.fetch_add(1, SeqCst),
            // The other players reach the same sound server, and would hang as well.
            Fault::Hung => {
                *self.hung_at.lock() = Some(Instant::now());
                self.failed_players.swap(self.players.len(), SeqCst)
            }
        };
    }

    /// Once all have failed, the first gets its turn again.
    pub fn try_the_voices_again(&self) {
        if self.voice().is_none() {
            self.failed_voices.store(0, SeqCst);
        }
    }

    /// The same, but not soon after a hang, as each would hold up the beeps.
    pub fn try_the_players_again(&self) {
        const REST: Duration = Duration::from_secs(30);
        if self.player().is_none() && self.hung_at.lock().is_none_or(|at| at.elapsed() > REST) {
            self.failed_players.store(0, SeqCst);
        }
    }
}

/// Where no thread can be started, the game goes on in silence.
pub fn spawn(shared: Arc<Shared>, manner: Manner) -> Option<mpsc::Sender<Job>> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let work = move || {
        let mut worker = Worker {
            shared: &shared,
            manner,
            stream: None,
            last_count: None,
            last_sound: None,
        };
        for Job { task, turn } in jobs {
            let is_cut = || shared.turn.load(SeqCst) != turn;
            match task {
                Task::WarmUp => {
                    worker.open_stream();
                    continue;
                }
                Task::Play(cue, start) if start > Instant::now() => {
                    wait_until(start, &is_cut).and_then(|()| worker.play(cue, &is_cut))
                }
                Task::Play(cue, _) => worker.play(cue, &is_cut),
                Task::Speak(text, lang) => worker.speak(&text, lang, &is_cut),
            };
            shared.unfinished.fetch_sub(1, SeqCst);
        }
    };
    thread::Builder::new().spawn(work).ok().map(|_| sender)
}

struct Worker<'a> {
    shared: &'a Shared,
    manner: Manner,
    stream: Option<Stream>,
    /// When the latest count ended, and the latest sound of any kind.
    last_count: Option<Instant>,
    last_sound: Option<Instant>,
}

/// Waits until there has been this pause since an earlier sound.
fn keep_apart(earlier: Option<Instant>, pause: Duration, is_cut: &dyn Fn() -> bool) -> Option<()> {
    wait_until(
        earlier.map_or_else(Instant::now, |earlier| earlier + pause),
        is_cut,
    )
}

impl Worker<'_> {
    fn open_stream(&mut self) -> Option<&mut Stream> {
        while self.stream.is_none() {
            match Stream::open(self.shared.player()?, self.manner.volume) {
                Ok(stream) => self.stream = Some(stream),
                Err(fault) => self.shared.give_up_on_player(&fault),
            }
        }
        self.stream.as_mut()
    }

    fn play(&mut self, cue: Cue, is_cut: &dyn Fn() -> bool) -> Option<()> {
        let shared = self.shared;
        let cue = cue.at_pace(self.manner.beat_ms);
        // Two counts never run together: a pause of twice their pace lies between them.
        let last_count = self.last_count.filter(|_| cue.is_count);
        let pause = Duration::from_millis(2 * u64::from(self.manner.beat_ms));
        while let Some(stream) = self.open_stream() {
            keep_apart(last_count, pause, is_cut)?;
            let start = Instant::now();
            *shared.beats.lock() = cue
                .notes
                .iter()
                .map(|note| start + Duration::from_millis(note.start_ms.into()))
                .collect();
            let is_another_waiting = || shared.unfinished.load(SeqCst) > 1 && is_cut();
            match stream
                .play(&cue, is_cut)
                .and_then(|()| stream.flush(&is_another_waiting))
            {
                Ok(()) => {
                    self.last_sound = Some(Instant::now());
                    self.last_count = self.last_sound.filter(|_| cue.is_count).or(self.last_count);
                    return Some(());
                }
                Err(fault) => {
                    self.stream = None;
                    shared.give_up_on_player(&fault);
                    shared.has_lost_a_stream.store(true, SeqCst);
                }
            }
        }
        self.beep(&cue, is_cut)
    }

    fn beep(&mut self, cue: &Cue, is_cut: &dyn Fn() -> bool) -> Option<()> {
        if cue.beeps.is_empty() || !io::stdout().is_terminal() {
            return bell::ring(cue.beeps.len()).ok();
        }
        self.shared.beats.lock().clear();
        keep_apart(self.last_sound, 2 * self.manner.interval, is_cut)?;
        for (at, &pause) in cue.beeps.iter().enumerate() {
            if at > 0 {
                wait_until(
                    Instant::now() + bell::length(pause, self.manner.interval),
                    is_cut,
                )?;
            }
            bell::ring(1).ok()?;
            self.shared.beats.lock().push(Instant::now());
            self.last_sound = Some(Instant::now());
        }
        Some(())
    }

    /// One sentence at a time, so that each can be skipped.
    fn speak(&mut self, text: &str, lang: Lang, is_cut: &dyn Fn() -> bool) -> Option<()> {
        let shared = self.shared;
        // The last beep gets time to ring before the voice starts.
        keep_apart(self.last_sound, Duration::from_millis(200), is_cut)?;
        lang.set();
        for sentence in text
            .lines()
            .flat_map(ear::sentences)
            .take_while(|_| !is_cut())
        {
            let skips = shared.skips.load(SeqCst);
            let is_ended = || is_cut() || shared.skips.load(SeqCst) != skips;
            while let Err(trouble) =
                shared
                    .voice()?
                    .speak(sentence, shared.rate.load(SeqCst), &is_ended)
            {
                shared.voice_trouble.get_or_init(|| trouble);
                shared.failed_voices.fetch_add(1, SeqCst);
            }
        }
        Some(())
    }
}
