//! What a bot writes to its stderr, passed on under a line that says whose it is.

use std::io::{BufRead, BufReader, Read};
use std::process::ChildStderr;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;

use crate::kit::text::decode::{self, UNPRINTABLE, is_printable};
use crate::kit::text::t;
use crate::system::terminal::line::LONGEST_LINE;
use crate::system::terminal::write_to_stderr;

const MOST_HELD_BACK: usize = 1000;

pub struct ErrorOutput {
    lines: Arc<Mutex<Lines>>,
    /// It is disconnected once all has been read.
    reading: Receiver<()>,
}

struct Lines {
    /// Until the first line is shown.
    heading: Option<String>,
    held_back: Option<Vec<String>>,
}

impl Lines {
    fn add(&mut self, line: String) {
        match &mut self.held_back {
            Some(held) if held.len() < MOST_HELD_BACK => held.push(line),
            Some(_) => {}
            None => self
                .heading
                .take()
                .into_iter()
                .chain([line])
                .for_each(|line| write_to_stderr(&line)),
        }
    }
}

/// With its indentation, and nothing that a terminal would obey.
fn as_text(bytes: &[u8]) -> String {
    let text = decode::text(bytes);
    let printable = |c: char| {
        if is_printable(c) || c == '\t' {
            c
        } else {
            UNPRINTABLE
        }
    };
    text.trim_end().chars().map(printable).collect()
}

impl ErrorOutput {
    pub fn pass_on(output: ChildStderr, owner: &str) -> Self {
        let heading = Some(t!(
            "O robô {owner} escreveu em stderr:",
            "The bot {owner} wrote to stderr:"
        ));
        let lines = Arc::new(Mutex::new(Lines {
            heading,
            held_back: None,
        }));
        let (is_reading, reading) = channel();
        let shared = lines.clone();
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            let mut line = Vec::new();
            while let Ok(1..) = output
                .by_ref()
                .take(LONGEST_LINE as u64)
                .read_until(b'\n', &mut line)
            {
                shared.lock().add(as_text(&line));
                line.clear();
            }
            drop(is_reading);
        });
        Self { lines, reading }
    }

    pub fn hold_back(&self) {
        self.lines.lock().held_back = Some(Vec::new());
    }

    pub fn release(&self) {
        let mut lines = self.lines.lock();
        for line in lines.held_back.take().unwrap_or_default() {
            lines.add(line);
        }
    }

    /// Lets its last lines come before whatever is said of it. Something that it started may keep the pipe open.
    pub fn finish(&self) {
        let _ = self.reading.recv_timeout(Duration::from_millis(200));
    }
}
