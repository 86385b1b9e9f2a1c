//! Real audio, recorded from a sound server of the test's own that has no speakers.
//!
//! These need pulseaudio, its utilities, espeak-ng and speech-dispatcher, so they run only when asked for, as CI does:
//! `cargo test --test cli recorded -- --ignored`.

use std::process::{Child, Stdio};

use crate::pty::{CTRL_C, Terminal};
use crate::sound::tones_in;
use crate::support::{Home, Run, wait_for};

/// Half a second of the recording.
const SETTLING_BYTES: usize = 22_050;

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
            "module-null-sink sink_name=n",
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
                "--rate=22050",
                "--channels=1",
                "--latency-msec=20",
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
        let length = || self.home.path("heard.raw").metadata().unwrap().len() as usize / 2 * 2;
        let before = length();
        wait_for("the recording", || length() > before + SETTLING_BYTES);
        length()
    }

    /// Whether there is sound in the next half second.
    fn is_sounding(&self) -> bool {
        let start = self.home.path("heard.raw").metadata().unwrap().len() as usize / 2 * 2;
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
