//! A student's program, spoken to in lines, with limits on its time and its output.

use super::error_output::ErrorOutput;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::kit::text::decode::{self, excerpt};
use crate::kit::text::{Refusal, refusal, t};
use crate::system::process;
use crate::system::stop::reason;
use crate::system::terminal::line::LONGEST_LINE;

/// An interpreter or a virus scanner may take this long before the first move.
const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_TO_END: Duration = Duration::from_millis(500);

const SCRIPT_ENDINGS: [(&str, &str); 6] = [
    ("py", if cfg!(windows) { "py" } else { "python3" }),
    ("js", "node"),
    ("rb", "ruby"),
    ("lua", "lua"),
    ("java", "java"),
    ("sh", "sh"),
];

static RUNNING: Mutex<Option<Child>> = Mutex::new(None);

/// Kills the bot, if one is running.
pub fn stop() {
    if let Some(mut child) = RUNNING.lock().take() {
        process::kill(&mut child);
    }
}

pub struct Bot {
    name: String,
    patience: Duration,
    to: Sender<String>,
    /// Each line is sent here once the bot's input has taken it.
    taken: Receiver<()>,
    from: Receiver<Vec<u8>>,
    last_line: Option<String>,
    /// The latest of this round. If the bot then writes out of turn, this line was the one too many.
    refused_line: Option<String>,
    errors: ErrorOutput,
}

/// What a bot did that ends the arena.
#[derive(Clone, Copy)]
pub enum BotFault {
    DoesNotRead,
    TooSlow,
    Ended,
    SeveralLines,
    EndlessLine,
}

fn cannot_start(program: &OsString, name: &str, error: &io::Error) -> Refusal {
    let ending = Path::new(program).extension().unwrap_or_default();
    match SCRIPT_ENDINGS
        .iter()
        .find(|(known, _)| ending.eq_ignore_ascii_case(known))
    {
        Some((_, interpreter)) => refusal!(
            "Não dá para iniciar o robô {name}: diga antes o interpretador, como em {interpreter} {name}",
            "The bot {name} cannot be started: name the interpreter first, as in {interpreter} {name}"
        ),
        None => refusal!(
            "Não dá para iniciar o robô {name}: {}.",
            "The bot {name} cannot be started: {}.",
            reason(error)
        ),
    }
}

/// On Windows a bot reads its input in a code page, which would garble any other character.
fn in_ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit).ok().filter(u8::is_ascii) {
            Some(byte) => ascii.push(byte.into()),
            None => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
}

/// Writes each line that it is sent, and tells when it has.
fn write_lines(mut input: ChildStdin, lines: Receiver<String>, written: Sender<()>) {
    for line in lines {
        // A bot that has ended is found out when its output closes.
        let _ = input.write_all(line.as_bytes());
        let _ = written.send(());
    }
}

/// Sends each line that it reads, cut just past the longest that is accepted.
fn read_lines(output: ChildStdout, lines: SyncSender<Vec<u8>>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let size = output
            .by_ref()
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut line)
            .unwrap_or(0);
        if size == 0 || lines.send(line).is_err() {
            return;
        }
    }
}

impl Bot {
    /// In a tournament it has an `owner`.
    pub fn start(
        call: &[OsString],
        owner: Option<&str>,
        patience: Duration,
    ) -> Result<Self, Refusal> {
        let name = decode::clean(&call.join(" ".as_ref()).to_string_lossy());
        let mut command = Command::new(&call[0]);
        command
            .args(&call[1..])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = process::spawn(&mut command, Stdio::piped())
            .map_err(|error| cannot_start(&call[0], &name, &error))?;
        let input = child.stdin.take().expect("it was asked to be a pipe");
        let output = child.stdout.take().expect("it was asked to be a pipe");
        let errors = ErrorOutput::pass_on(
            child.stderr.take().expect("it was asked to be a pipe"),
            owner.unwrap_or(&name),
        );
        *RUNNING.lock() = Some(child);

        let (to, to_write) = channel();
        let (written, taken) = channel();
        let (read, from) = sync_channel(0);
        // On threads of their own, since a bot may neither read nor write.
        thread::spawn(move || write_lines(input, to_write, written));
        thread::spawn(move || read_lines(output, read));
        Ok(Self {
            name,
            patience,
            to,
            taken,
            from,
            last_line: None,
            refused_line: None,
            errors,
        })
    }

    /// The fault in words that help to mend it.
    pub fn explain(&self, fault: BotFault) -> String {
        let what = match fault {
            BotFault::DoesNotRead => t!("não lê a sua entrada", "does not read its input"),
            BotFault::TooSlow => t!(
                "não respondeu em {} s; talvez falte um flush",
                "did not answer in {} s; a flush may be missing",
                self.time_allowed().as_secs()
            ),
            BotFault::Ended => t!("terminou antes da hora", "ended too soon"),
            BotFault::SeveralLines => t!(
                "escreveu demais: mande só uma linha por vez, e o resto para stderr",
                "wrote too much: send just one line a turn, and the rest to stderr"
            ),
            BotFault::EndlessLine => t!(
                "escreveu demais, sem terminar a linha",
                "wrote too much, with no end of line"
            ),
        };
        let last = match &self.last_line {
            Some(line) if matches!(fault, BotFault::SeveralLines) => t!(
                "A linha a mais foi: {}",
                "The line too many was: {}",
                excerpt(line)
            ),
            Some(line) => t!(
                "A última linha dele foi: {}",
                "Its last line was: {}",
                excerpt(line)
            ),
            None => t!(
                "Ele não chegou a escrever nada.",
                "It never wrote anything."
            ),
        };
        t!(
            "O robô {} {what}. {last}",
            "The bot {} {what}. {last}",
            self.name
        )
    }

    pub fn tell(&mut self, line: String) -> Result<(), BotFault> {
        if self.last_line.is_some()
            && let Ok(extra) = self.from.try_recv()
        {
            self.last_line = self
                .refused_line
                .take()
                .or(Some(decode::text(&extra).into_owned()));
            return Err(BotFault::SeveralLines);
        }
        let _ = self.to.send(in_ascii(&line) + "\n");
        self.taken
            .recv_timeout(self.time_allowed())
            .map_err(|_| BotFault::DoesNotRead)
    }

    pub fn hear(&mut self) -> Result<String, BotFault> {
        let bytes = match self.from.recv_timeout(self.time_allowed()) {
            Ok(bytes) => bytes,
            Err(RecvTimeoutError::Timeout) => return Err(BotFault::TooSlow),
            Err(RecvTimeoutError::Disconnected) => return Err(BotFault::Ended),
        };
        let line = decode::clean(&decode::text(&bytes));
        self.last_line = Some(line.clone());
        if bytes.len() > LONGEST_LINE {
            return Err(BotFault::EndlessLine);
        }
        Ok(line)
    }

    /// Closes its input, and gives it a moment to end by itself. One that fails on meeting the end
    /// of its input has done no wrong, so its complaint is not shown.
    pub fn dismiss(mut self) {
        self.errors.hold_back();
        self.to = channel().0;
        let deadline = Instant::now() + TIME_TO_END;
        let status = loop {
            let status = RUNNING
                .lock()
                .as_mut()
                .and_then(|child| child.try_wait().ok()?);
            if status.is_some() || Instant::now() > deadline {
                break status;
            }
            thread::sleep(Duration::from_millis(1));
        };
        if status.is_none_or(|status| status.success()) {
            self.errors.release();
        }
    }

    fn time_allowed(&self) -> Duration {
        if self.last_line.is_none() {
            self.patience + TIME_TO_START
        } else {
            self.patience
        }
    }

    pub fn begin_round(&mut self) {
        self.refused_line = None;
    }

    pub fn note_refusal(&mut self, line: &str) {
        self.refused_line = Some(line.to_owned());
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        stop();
        self.errors.finish();
    }
}
