//! A student's program, spoken to in lines, with limits on its time and its output.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::process;
use crate::stop::{Result, Stop, reason};
use crate::text::decode::{self, excerpt};
use crate::text::t;
use crate::ui::line::LONGEST_LINE;

static RUNNING: Mutex<Option<Child>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Option<Child>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn stop() {
    running().take().iter_mut().for_each(process::kill);
}

pub struct Bot {
    name: String,
    patience: Duration,
    to: Sender<String>,
    /// Each line is sent here once the bot's input has taken it.
    taken: Receiver<()>,
    from: Receiver<Vec<u8>>,
    last_line: Option<String>,
}

impl Bot {
    pub fn start(call: &[OsString], patience: Duration) -> Result<Self> {
        let name = decode::clean(&call.join(" ".as_ref()).to_string_lossy());
        let failed = |error| {
            Stop::BadCall(t!(
                "Não dá para iniciar o robô {name}: {}.",
                "The bot {name} cannot be started: {}.",
                reason(&error)
            ))
        };
        let mut child = process::spawn(
            Command::new(&call[0])
                .args(&call[1..])
                .stdout(Stdio::piped()),
            Stdio::piped(),
        )
        .map_err(failed)?;
        let (Some(mut input), Some(output)) = (child.stdin.take(), child.stdout.take()) else {
            return Err(Stop::ClosedPipe);
        };
        *running() = Some(child);
        let (to, to_write) = channel::<String>();
        let (written, taken) = channel();
        let (read, from) = sync_channel(0);
        // On threads of their own, since a bot may neither read nor write.
        thread::spawn(move || {
            for line in to_write {
                // One that has ended is found out by its output.
                let _ = (input.write_all(line.as_bytes()), written.send(()));
            }
        });
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                let size = output
                    .by_ref()
                    .take(LONGEST_LINE as u64 + 1)
                    .read_until(b'\n', &mut line)
                    .unwrap_or(0);
                if size == 0 || read.send(line).is_err() {
                    return;
                }
            }
        });
        Ok(Self {
            name,
            patience,
            to,
            taken,
            from,
            last_line: None,
        })
    }

    fn fault(&self, what: String) -> Stop {
        let last = match &self.last_line {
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
        Stop::System(t!(
            "O robô {} {what}. {last}",
            "The bot {} {what}. {last}",
            self.name
        ))
    }

    pub fn tell(&mut self, line: String) -> Result {
        if let Some(extra) = self
            .last_line
            .as_ref()
            .and_then(|_| self.from.try_recv().ok())
        {
            self.last_line = Some(decode::lenient(&extra).into_owned());
            return Err(self.fault(t!(
                "escreveu demais: mande só uma linha por vez, e o resto para stderr",
                "wrote too much: send just one line a turn, and the rest to stderr"
            )));
        }
        let _ = self.to.send(line + "\n");
        self.taken
            .recv_timeout(self.patience)
            .map_err(|_| self.fault(t!("não lê a sua entrada", "does not read its input")))
    }

    pub fn hear(&mut self) -> Result<String> {
        let bytes = self.from.recv_timeout(self.patience).map_err(|error| {
            self.fault(match error {
                RecvTimeoutError::Timeout => t!(
                    "não respondeu em {} s; talvez falte um flush",
                    "did not answer in {} s; a flush may be missing",
                    self.patience.as_secs()
                ),
                RecvTimeoutError::Disconnected => t!("terminou antes da hora", "ended too soon"),
            })
        })?;
        let line = decode::clean(&decode::lenient(&bytes));
        self.last_line = Some(line.clone());
        if bytes.len() > LONGEST_LINE {
            return Err(self.fault(t!(
                "escreveu demais, sem terminar a linha",
                "wrote too much, with no end of line"
            )));
        }
        Ok(line)
    }

    /// Closes its input, and gives it a moment to end by itself.
    pub fn dismiss(mut self) {
        self.to = channel().0;
        let _ = self.from.recv_timeout(Duration::from_millis(500));
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        stop();
    }
}
