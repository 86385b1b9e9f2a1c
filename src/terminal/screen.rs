//! The full screen, redrawn in place: only the rows that changed are written, each over the old one.

use super::platform::Reading;
use super::{modes, paint, write};
use crate::picture::Line;
use crate::stop::Result;

/// The other screen, reports of clicks in SGR form, and marks around pasted text.
const ENTER: &str = "\x1b[?1049h\x1b[?1000h\x1b[?1006h\x1b[?2004h";
const LEAVE: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?25h\x1b[?1049l";

#[derive(Default)]
pub struct Screen {
    rows: Vec<String>,
    size: (usize, usize),
}

impl Screen {
    /// What stays in the scrollback if the program is stopped.
    pub fn keep(&mut self, lines: &[Line]) {
        let mut changes = modes::changes();
        if !changes.parting.is_empty() {
            changes.parting = LEAVE.to_owned()
                + &lines
                    .iter()
                    .map(|line| paint::line(line) + "\n")
                    .collect::<String>();
        }
    }

    pub fn is_open(&self) -> bool {
        !modes::changes().parting.is_empty()
    }

    /// The next drawing writes every row.
    pub fn forget(&mut self) {
        self.rows.clear();
    }

    /// The terminal's cursor is left at the end of the last row.
    pub fn draw(&mut self, rows: Vec<String>) -> Result {
        // Held throughout, so that nothing is drawn once a signal has restored the terminal.
        let mut changes = modes::changes();
        changes.read(Reading::Everything)?;
        let mut frame = String::new();
        if changes.parting.is_empty() {
            frame += ENTER;
            changes.parting = LEAVE.into();
            self.forget();
        }
        if std::mem::replace(&mut self.size, modes::size()) != self.size {
            self.forget();
        }

        if rows != self.rows {
            frame += "\x1b[?25l";
            for (at, row) in rows.iter().enumerate() {
                let is_last = at + 1 == rows.len();
                if is_last && rows.len() != self.rows.len() {
                    frame += &format!("\x1b[{}H\x1b[J", at + 1);
                }
                if is_last || self.rows.get(at) != Some(row) {
                    // A row may end with steps back, which put the cursor inside a line being edited.
                    let text = row.trim_end_matches('\x08');
                    frame += &format!("\x1b[{}H{text}\x1b[K{}", at + 1, &row[text.len()..]);
                }
            }
            frame += "\x1b[?25h";
        }
        self.rows = rows;
        write(&frame)
    }

    /// Goes back to the ordinary screen, and leaves nothing there.
    pub fn close(&mut self) -> Result {
        let mut changes = modes::changes();
        if !std::mem::take(&mut changes.parting).is_empty() {
            write(LEAVE)?;
        }
        Ok(changes.read(Reading::Keys)?)
    }
}
