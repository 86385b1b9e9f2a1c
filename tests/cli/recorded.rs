//! Real audio, recorded from a sound server of the test's own that has no speakers.
//!
//! These need pulseaudio, its utilities, espeak-ng and speech-dispatcher, so they run only when asked for, as CI does:
//! `cargo test --test cli recorded -- --ignored`.

use std::process::{Child, Stdio};

use crate::pty::{CTRL_C, Terminal};
use crate::pty::{LEFT, RIGHT};
use crate::support::{Home, Run, wait_for};
use crate::tape;
use crate::voiced::seconds;

/// Half a second of the recording.
const SETTLING_BYTES: usize = tape::BYTES_A_SECOND / 2;

struct Studio {
    home: Home,
    programs: Vec<Child>,
}

impl Studio {
    fn new() -> Self {
        let home = Home::new().with("PATH", &std::env::var("PATH").unwrap());
        let socket = home.path("tmp/pulse-socket");
        let runtime = home.path("tmp");
        let home = home
            .with("PULSE_SERVER", &format!("unix:{}", socket.display()))
            .with("XDG_RUNTIME_DIR", runtime.to_str().unwrap());
        let speech = format!("unix_socket:{}", home.path("tmp/speech-socket").display());
        let mut studio = Self {
            home: home.with("SPEECHD_ADDRESS", &speech),
            programs: Vec::new(),
        };
        let protocol = format!("module-native-protocol-unix socket={}", socket.display());
        let server = [
            "-n",
            "--daemonize=no",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "-L",
            &protocol,
            "-L",
            "module-null-sink sink_name=n rate=48000",
        ];
        studio.launch("pulseaudio", &server, Stdio::null());
        wait_for("the sound server", || {
            studio
                .home
                .command_for("pactl")
                .args(["get-sink-mute", "n"])
                .output()
                .unwrap()
                .status
                .success()
        });
        let tape = std::fs::File::create(studio.home.path("heard.raw")).unwrap();
        studio.launch(
            "parec",
            &[
                "-d",
                "n.monitor",
                "--raw",
                "--format=s16le",
                "--rate=48000",
                "--channels=2",
                "--latency-msec=5",
            ],
            tape.into(),
        );
        studio.settle();
        studio
    }

    fn launch(&mut self, program: &str, arguments: &[&str], output: Stdio) {
        self.programs.push(
            self.home
                .command_for(program)
                .args(arguments)
                .stdout(output)
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
    }

    /// Lets the recording run on a little, and gives its length.
    fn settle(&self) -> usize {
        let length = || self.home.path("heard.raw").metadata().unwrap().len() as usize / 4 * 4;
        let before = length();
        wait_for("the recording", || length() > before + SETTLING_BYTES);
        length()
    }

    /// Whether there is sound in the next half second.
    fn is_sounding(&self) -> bool {
        let start = self.home.path("heard.raw").metadata().unwrap().len() as usize / 4 * 4;
        let end = self.settle();
        tones_in(&std::fs::read(self.home.path("heard.raw")).unwrap()[start..end]) > 0
    }

    fn record(&self, call: &str, moves: &str) -> (Run, Vec<u8>) {
        let start = self.settle();
        let run = self.home.play(call, moves);
        let end = self.settle();
        (
            run,
            std::fs::read(self.home.path("heard.raw")).unwrap()[start..end].to_vec(),
        )
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        for program in &mut self.programs {
            let _ = program.kill().and_then(|()| program.wait());
        }
    }
}

#[test]
#[ignore = "needs pulseaudio"]
fn one_to_seven_stars_are_heard_as_one_to_seven_tones() {
    let studio = Studio::new();
    for (stars, guess) in (1..).zip([96, 64, 48, 40, 36, 34, 33]) {
        let (run, heard) = studio.record("estrelas --segredo 32 --som tons", &guess.to_string());
        assert_eq!((tones_in(&heard), run.bells, &*run.err), (stars, 0, ""));
    }
}

#[test]
#[ignore = "needs pulseaudio and espeak-ng"]
fn the_voice_is_heard_when_asked_for_and_only_then() {
    let studio = Studio::new();
    let (run, heard) = studio.record(
        "estrelas --segredo 73 --som nenhum --voz --velocidade 300",
        "96",
    );
    assert!(run.err.is_empty() && tones_in(&heard) >= 5, "{}", run.err);
    assert_eq!(
        tones_in(
            &studio
                .record("estrelas --segredo 73 --som nenhum --acessivel", "96")
                .1
        ),
        0
    );
}

#[test]
#[ignore = "needs pulseaudio and speech-dispatcher"]
fn escape_and_leaving_silence_the_real_speech_dispatcher() {
    let mut studio = Studio::new();
    let socket = studio.home.path("tmp/speech-socket");
    let logs = studio.home.path("tmp");
    let [socket_path, logs] = [&socket, &logs].map(|path| path.to_str().unwrap());
    studio.launch(
        "speech-dispatcher",
        &["-s", "-t", "0", "-S", socket_path, "-L", logs],
        Stdio::null(),
    );
    wait_for("the speech server", || socket.exists());
    // With no espeak-ng on its path, the game has only this voice.
    let player = studio
        .home
        .variables()
        .filter(|(variable, _)| ["SPEECHD_ADDRESS", "PULSE_SERVER"].contains(variable));
    let home = player.fold(Home::new(), |home, (variable, value)| {
        home.with(variable, value)
    });
    std::os::unix::fs::symlink("/usr/bin/spd-say", home.path("bin/spd-say")).unwrap();

    let mut terminal = Terminal::open(&home, "campo-minado --voz --eco=nao --som nenhum");
    for (line, interruption) in [("", "\x1b"), ("ajuda\r", CTRL_C)] {
        terminal.press(line);
        wait_for("the voice", || studio.is_sounding() && studio.is_sounding());
        terminal.press(interruption);
        // Left alone, either answer goes on for twenty seconds or more.
        (0..4).for_each(|_| _ = studio.settle());
        assert!(
            (0..4).all(|_| !studio.is_sounding()),
            "{interruption:?} did not stop it"
        );
    }
}

fn tones_in(bytes: &[u8]) -> usize {
    tape::tones(bytes).len()
}

impl Studio {
    /// A home whose only player is this one. ALSA reaches the server through its plugin.
    fn home_with(&self, player: &str) -> Home {
        let server = self
            .home
            .variables()
            .find(|(variable, _)| *variable == "PULSE_SERVER")
            .unwrap()
            .1;
        let home = Home::new().with("PULSE_SERVER", server);
        std::os::unix::fs::symlink(
            format!("/usr/bin/{player}"),
            home.path(&format!("bin/{player}")),
        )
        .unwrap();
        home.write(".asoundrc", "pcm.!default { type pulse }\n");
        home
    }

    fn recorded_bytes(&self) -> u64 {
        self.home.path("heard.raw").metadata().unwrap().len() / 4 * 4
    }

    fn recorded_since(&self, start: u64) -> Vec<u8> {
        let mut file = std::fs::File::open(self.home.path("heard.raw")).unwrap();
        let mut bytes = Vec::new();
        std::io::Seek::seek(&mut file, std::io::SeekFrom::Start(start)).unwrap();
        std::io::Read::read_to_end(&mut file, &mut bytes).unwrap();
        bytes
    }

    /// By the clock, from a key until its tone is in the recording.
    fn delay_ms(&self, terminal: &mut Terminal, key: &str) -> u128 {
        std::thread::sleep(std::time::Duration::from_millis(300));
        let start = self.recorded_bytes();
        let pressed = std::time::Instant::now();
        terminal.press(key);
        while tape::tones(&self.recorded_since(start)).is_empty() {
            assert!(pressed.elapsed().as_secs() < 10, "no tone was heard");
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        pressed.elapsed().as_millis()
    }

    /// What is recorded from a key until the tones that it makes have ended.
    fn tones_after(&self, terminal: &mut Terminal, keys: &str) -> Vec<tape::HeardTone> {
        let start = self.recorded_bytes();
        terminal.press(keys);
        loop {
            std::thread::sleep(std::time::Duration::from_millis(50));
            let bytes = self.recorded_since(start);
            let tones = tape::tones(&bytes);
            let recorded_ms = bytes.len() * 1000 / tape::BYTES_A_SECOND;
            if recorded_ms
                > tones
                    .last()
                    .map_or(1200, |last| last.start_ms + last.length_ms() + 280)
            {
                return tones;
            }
        }
    }
}

/// It prints the delay, which is a figure and no condition.
#[test]
#[ignore = "needs pulseaudio, aplay and ALSA's plugins"]
fn pulseaudio_and_alsa_carry_the_panning_and_one_tone_a_star() {
    let studio = Studio::new();
    for player in ["paplay", "aplay"] {
        let home = studio.home_with(player);
        let mut terminal = Terminal::open(&home, "campo-minado --acessivel");
        terminal.shows("Linha e coluna");
        (0..3).for_each(|_| _ = studio.settle());
        let steps: Vec<_> = [["\x1b[H"].as_slice(), &[RIGHT; 8]]
            .concat()
            .into_iter()
            .map(|key| studio.tones_after(&mut terminal, key).remove(0))
            .collect();
        assert!(steps.windows(2).all(|pair| pair[0].side() < pair[1].side()));
        let keys = [LEFT, RIGHT].repeat(8).into_iter();
        let mut delays: Vec<u128> = keys
            .map(|key| studio.delay_ms(&mut terminal, key))
            .collect();
        delays.sort();
        println!(
            "{player}: a key is heard in {} ms, and at worst in {}",
            delays[delays.len() / 2],
            delays[delays.len() - 1]
        );

        let mut terminal = Terminal::open(&home, "estrelas --segredo 32 --simples");
        (0..3).for_each(|_| _ = studio.settle());
        terminal.shows("Entre com");
        for (stars, guess) in (1..).zip([96, 64, 48, 40, 36, 34, 33]) {
            assert_eq!(
                studio
                    .tones_after(&mut terminal, &format!("{guess}\r"))
                    .len(),
                stars
            );
        }
        assert!(terminal.bells().is_empty());
    }
}

/// A player who has the cursor's keys, the recording, and the words that a screen reader would say.
struct BlindPlayer<'a> {
    studio: &'a Studio,
    terminal: Terminal,
    /// How much of the terminal's text has been heard.
    read: usize,
    seconds: f64,
}

impl BlindPlayer<'_> {
    /// Gives the pitch of the first tone, and the words.
    fn press(&mut self, keys: &str) -> (Option<u8>, String) {
        let tones = self.studio.tones_after(&mut self.terminal, keys);
        let written = self.terminal.written();
        let words = written[self.read..].trim().to_owned();
        self.read = written.len();
        self.seconds += tones.last().map_or(0.0, |last| {
            (last.start_ms + last.length_ms()) as f64 / 1000.0
        });
        self.seconds += if words.is_empty() {
            0.0
        } else {
            seconds("pt", &words)
        };
        (tones.first().map(tape::HeardTone::pitch), words)
    }

    /// Where no single number settles anything, it listens to the coach's steps.
    fn clear_the_field(&mut self) {
        const COMPLETE: u8 = 88;
        const ONLY_MINES: u8 = 67;
        self.press(RIGHT);
        let mut words = self.press("\r").1;
        while !words.contains("Vitória") {
            let key = match self.press(".") {
                (Some(COMPLETE), words) if words.is_empty() => "\r",
                (Some(ONLY_MINES), words) if words.is_empty() => "/",
                _ => {
                    while !self.press("\t").1.contains("A jogada é") {}
                    "\r"
                }
            };
            words = self.press(key).1;
        }
    }
}

#[test]
#[ignore = "needs pulseaudio and espeak-ng"]
fn easy_minefields_are_cleared_by_ear_in_a_minute_of_listening() {
    let studio = Studio::new();
    let mut times = Vec::new();
    for seed in 0..5 {
        let home = studio.home_with("paplay");
        let mut terminal = Terminal::open(
            &home,
            &format!("campo-minado --acessivel --ordem so-som --semente {seed}"),
        );
        terminal.shows("Linha e coluna");
        (0..3).for_each(|_| _ = studio.settle());
        let mut player = BlindPlayer {
            studio: &studio,
            terminal,
            read: 0,
            seconds: 0.0,
        };
        player.clear_the_field();
        times.push(player.seconds.round() as usize);
    }
    times.sort();
    println!("Seconds of listening: {times:?}");
    assert!(times[times.len() / 2] <= 60);
}
