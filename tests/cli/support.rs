//! Runs the binary through pipes, in a home of its own and with no way to reach the speakers.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_jogos");
/// Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(20);

pub const GAMES: [&str; 11] = [
    "adivinhe",
    "armadilha",
    "estrelas",
    "corrente",
    "sapos",
    "senha",
    "primos",
    "monty-hall",
    "dragao",
    "forca",
    "campo-minado",
];

pub struct Home {
    folder: TempDir,
    variables: Vec<(String, String)>,
}

pub struct Run {
    /// Without its bells.
    pub out: String,
    pub err: String,
    pub bells: usize,
    pub status: Option<i32>,
}

/// Words are parted by spaces; a `+` stands for a space within one.
pub fn words(call: &str) -> impl Iterator<Item = String> {
    call.split_whitespace().map(|word| word.replace('+', " "))
}

pub fn run(call: &str, input: impl AsRef<[u8]>) -> Run {
    Home::new().run(call, input)
}

/// Types one move a line; they are given parted by `|`.
pub fn play(call: &str, moves: &str) -> Run {
    Home::new().play(call, moves)
}

pub fn wait_for(what: &str, mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(2));
    }
}

/// Seeded choices for a test.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, n: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % n
    }
}

/// What a stream gives, read on a thread, so that waiting for it can have a deadline.
struct Stream(Receiver<Vec<u8>>);

impl Stream {
    fn new(source: Option<impl Read + Send + 'static>) -> Self {
        let (sender, chunks) = mpsc::channel();
        if let Some(mut source) = source {
            thread::spawn(move || {
                let mut chunk = [0; 8192];
                while let Ok(length @ 1..) = source.read(&mut chunk) {
                    let _ = sender.send(chunk[..length].to_vec());
                }
            });
        }
        Self(chunks)
    }

    /// What comes until it ends with `end`, or ends.
    #[track_caller]
    fn until(&self, end: Option<&str>) -> String {
        let mut text = Vec::new();
        while !end.is_some_and(|end| text.ends_with(end.as_bytes())) {
            match self.0.recv_timeout(PATIENCE) {
                Ok(chunk) => text.extend(chunk),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {
                    panic!(
                        "gave up waiting for {end:?} after:\n{}",
                        String::from_utf8_lossy(&text)
                    )
                }
            }
        }
        String::from_utf8(text).unwrap()
    }
}

impl Home {
    pub fn new() -> Self {
        let home = Self {
            folder: TempDir::new().unwrap(),
            variables: vec![("LANG".into(), "C.UTF-8".into())],
        };
        // Off Linux, tones need no other program, and only a remote terminal goes without them.
        let home = if cfg!(target_os = "linux") {
            home
        } else {
            home.with("SSH_TTY", "test")
        };
        // The only programs on the path are those that a test puts there.
        let folders = [
            ("HOME", ""),
            ("JOGOS_DADOS", "dados"),
            ("PATH", "bin"),
            ("TMPDIR", "tmp"),
        ];
        ["bin", "tmp"]
            .iter()
            .for_each(|name| fs::create_dir(home.path(name)).unwrap());
        folders.iter().fold(home, |home, (variable, name)| {
            let path = home.path(name);
            home.with(variable, path.to_str().unwrap())
        })
    }

    pub fn with(mut self, variable: &str, value: &str) -> Self {
        self.variables.push((variable.into(), value.into()));
        self
    }

    pub fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.variables
            .iter()
            .map(|(variable, value)| (&**variable, &**value))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap_or_default()).into_owned()
    }

    /// The files of a game's unfinished rounds, as `read` takes them.
    pub fn saves(&self, game: &str) -> Vec<String> {
        let names = self
            .path("dados")
            .read_dir()
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().file_name().into_string().unwrap());
        let mut saves: Vec<String> = names
            .filter(|name| name.starts_with(&format!("partida-{game}")))
            .map(|name| format!("dados/{name}"))
            .collect();
        saves.sort();
        saves
    }

    pub fn command_for(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(self.variables())
            .current_dir(self.path(""));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn command(&self, call: &str) -> Command {
        // `.ci/release` names a build for another processor here, to run the pinned deals on it.
        let program = std::env::var("JOGOS_UNDER_TEST").unwrap_or(BINARY.into());
        let mut command = self.command_for(&program);
        command.args(words(call));
        command
    }

    pub fn run(&self, call: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(call), input.as_ref())
    }

    pub fn play(&self, call: &str, moves: &str) -> Run {
        self.run(call, moves.replace('|', "\n") + "\n")
    }

    pub fn start(&self, call: &str) -> Dialogue {
        Dialogue::new(&mut self.command(call))
    }

    /// The statistics of each game and level.
    pub fn stats(&self) -> Vec<serde_json::Value> {
        self.run("placar --json", "").json()["placar"]
            .as_array()
            .unwrap()
            .clone()
    }
}

impl Run {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut copy = Dialogue::new(command);
        let mut stdin = copy.input.take().unwrap();
        let input = input.to_vec();
        let errors = Stream::new(copy.child.stderr.take());
        // The program may end before it has read everything.
        thread::spawn(move || drop(stdin.write_all(&input)));
        let out = copy.output.until(None);
        let err = errors.until(None);
        assert!(!err.contains("panicked"), "{err}");
        Self {
            bells: out.matches('\x07').count(),
            out: out.replace('\x07', ""),
            err,
            status: copy.finish(),
        }
    }

    /// Asserts that the output holds these pieces, in this order. Line breaks count as spaces.
    #[track_caller]
    pub fn says(&self, pieces: &[&str]) -> &Self {
        let text = self.out.replace('\n', " ");
        pieces.iter().fold(&text[..], |rest, piece| {
            rest.split_once(piece)
                .unwrap_or_else(|| {
                    panic!(
                        "{piece:?} is missing or out of order in:\n{}{}",
                        self.out, self.err
                    )
                })
                .1
        });
        self
    }

    #[track_caller]
    pub fn never_says(&self, piece: &str) -> &Self {
        assert!(!self.out.contains(piece), "{piece:?} is in:\n{}", self.out);
        self
    }

    pub fn outcomes(&self) -> Vec<&str> {
        self.out
            .lines()
            .filter(|line| {
                ["Vitória", "Derrota", "Victory", "Defeat"]
                    .iter()
                    .any(|word| line.starts_with(word))
            })
            .collect()
    }

    /// Asserts that there is one outcome line, and how it starts.
    #[track_caller]
    pub fn ends(&self, start: &str) -> &Self {
        assert!(
            matches!(self.outcomes()[..], [line] if line.starts_with(start)),
            "no outcome {start:?} in:\n{}{}",
            self.out,
            self.err
        );
        assert_eq!(self.status, Some(0));
        self
    }

    #[track_caller]
    pub fn goes_on(&self) -> &Self {
        assert_eq!(
            (self.outcomes(), self.status),
            (vec![], Some(0)),
            "{}{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn is_refused(&self, piece: &str) {
        assert_eq!(self.status, Some(2), "{}{}", self.out, self.err);
        assert!(
            self.err.contains(piece),
            "{piece:?} is not in: {}",
            self.err
        );
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }
}

/// A running copy, talked to a line at a time.
pub struct Dialogue {
    pub child: Child,
    pub input: Option<ChildStdin>,
    output: Stream,
}

impl Dialogue {
    pub fn new(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        Self {
            input: child.stdin.take(),
            output: Stream::new(child.stdout.take()),
            child,
        }
    }

    pub fn send(&mut self, line: &str) {
        self.input
            .as_ref()
            .unwrap()
            .write_all(format!("{line}\n").as_bytes())
            .unwrap();
    }

    /// What comes until the output ends with `end`, or ends.
    #[track_caller]
    pub fn until(&mut self, end: &str) -> String {
        self.output.until(Some(end)).replace('\x07', "")
    }

    pub fn rest(&mut self) -> String {
        self.output.until(None)
    }

    /// The answer to a line, up to and with the next prompt.
    pub fn ask(&mut self, line: &str) -> String {
        self.send(line);
        self.until(": ")
    }

    /// Asks for a hint and plays it, until the round ends. Gives the answer to each line.
    pub fn follow_hints(&mut self) -> Vec<String> {
        let mut answers = vec![self.until(": ")];
        while answers.last().unwrap().ends_with(": ") {
            let hint = self.ask("dica");
            let mv = hint
                .lines()
                .find_map(|line| line.strip_prefix("Dica: ").or(line.strip_prefix("Hint: ")))
                .unwrap()
                .to_owned();
            answers.extend([hint, self.ask(&mv)]);
        }
        answers
    }

    pub fn finish(mut self) -> Option<i32> {
        self.input = None;
        self.rest();
        self.child.wait().unwrap().code()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
