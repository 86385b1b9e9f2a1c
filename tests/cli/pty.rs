//! Runs the binary in a pseudo-terminal, and looks at the screen that it draws.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{BINARY, Home, PATIENCE, wait_for, words};
use crate::terminal_modes::modes_of;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";

struct Seen {
    screen: vt100::Parser,
    bytes: Vec<u8>,
    /// How many of the bytes the screen has been given.
    shown: usize,
    /// When each bell arrived, and how many bytes came before it.
    bells: Vec<(Instant, usize)>,
    has_ended: bool,
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    seen: Arc<Mutex<Seen>>,
    first_modes: String,
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        pixel_width: 0,
        pixel_height: 0,
    }
}

/// vt100 cannot scroll a screen that is only one cell, so its own is a little larger.
fn at_least_two(length: u16) -> std::num::NonZero<u16> {
    length.max(2).try_into().unwrap()
}

impl Terminal {
    pub fn open(home: &Home, call: &str) -> Self {
        Self::sized(home, call, 24, 80)
    }

    pub fn sized(home: &Home, call: &str, rows: u16, columns: u16) -> Self {
        Self::running(home, BINARY, words(call), (rows, columns))
    }

    pub fn running(
        home: &Home,
        program: &str,
        arguments: impl Iterator<Item = String>,
        (rows, columns): (u16, u16),
    ) -> Self {
        let pair = native_pty_system().openpty(size(rows, columns)).unwrap();
        let mut command = CommandBuilder::new(program);
        command.env_clear();
        command.env("TERM", "xterm");
        home.variables()
            .for_each(|(variable, value)| command.env(variable, value));
        command.args(arguments);
        let first_modes = modes_of(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let screen = vt100::Parser::new(at_least_two(rows), at_least_two(columns), 0);
        let seen = Arc::new(Mutex::new(Seen {
            screen,
            bytes: Vec::new(),
            shown: 0,
            bells: Vec::new(),
            has_ended: false,
        }));
        let mut output = pair.master.try_clone_reader().unwrap();
        let shared = seen.clone();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                let seen = &mut *shared.lock().unwrap();
                let bells = (seen.bytes.len()..)
                    .zip(&chunk[..length])
                    .filter(|(_, byte)| **byte == 7);
                seen.bells.extend(bells.map(|(at, _)| (Instant::now(), at)));
                seen.bytes.extend(&chunk[..length]);
                seen.show_whole_frames();
            }
            shared.lock().unwrap().has_ended = true;
        });
        Self {
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            seen,
            first_modes,
        }
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keys.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Waits out the moment in which a card that has just come up ignores Enter.
    pub fn after_a_card(&mut self) -> &mut Self {
        std::thread::sleep(std::time::Duration::from_millis(520));
        self
    }

    pub fn screen(&self) -> String {
        self.seen.lock().unwrap().screen.screen().contents()
    }

    /// The screen with `▒` for each blank that has another background than the first cell.
    pub fn picture(&self) -> String {
        let seen = self.seen.lock().unwrap();
        let screen = seen.screen.screen();
        let background = screen.cell(0, 0).unwrap().bgcolor();
        let (rows, columns) = screen.size();
        let mut picture = String::new();
        for row in 0..rows.into() {
            let mut line = String::new();
            for cell in (0..columns.into()).filter_map(|column| screen.cell(row, column)) {
                line += match cell.contents() {
                    "" | " " if cell.bgcolor() != background => "▒",
                    "" => " ",
                    glyph => glyph,
                };
            }
            picture += line.trim_end();
            picture.push('\n');
        }
        picture.trim_end().to_owned()
    }

    #[track_caller]
    pub fn stops_showing(&mut self, text: &str) -> &mut Self {
        self.until(&format!("no {text}"), |terminal| {
            !terminal.screen().contains(text)
        })
    }

    /// All that was ever written, escape sequences included.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().bytes).into_owned()
    }

    #[cfg(target_os = "linux")]
    pub fn bells(&self) -> Vec<(Instant, usize)> {
        self.seen.lock().unwrap().bells.clone()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !is_done(self) {
            assert!(
                started.elapsed() < PATIENCE,
                "gave up waiting for {what:?} on:\n{}",
                self.screen()
            );
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.screen().contains(text))
    }

    /// Where a text first stands on the screen, as a row and a column from 0.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (usize, usize) {
        let place = |terminal: &Self| {
            let screen = terminal.screen();
            screen
                .lines()
                .enumerate()
                .find_map(|(row, line)| Some((row, line[..line.find(text)?].chars().count())))
        };
        let found = std::cell::Cell::new(None);
        self.until(text, |terminal| {
            found.set(place(terminal));
            found.get().is_some()
        });
        found.get().unwrap()
    }

    /// Button 0 is the left one, and 2 the right.
    pub fn click(&mut self, button: u8, place: (usize, usize)) -> &mut Self {
        self.drag(button, place, place)
    }

    pub fn drag(&mut self, button: u8, from: (usize, usize), to: (usize, usize)) -> &mut Self {
        let report =
            |(row, column): (usize, usize)| format!("\x1b[<{button};{};{}", column + 1, row + 1);
        self.press(format!("{}M{}m", report(from), report(to)))
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.click(0, place)
    }

    pub fn is_full_screen(&self) -> bool {
        self.seen.lock().unwrap().screen.screen().alternate_screen()
    }

    #[track_caller]
    pub fn assert_whole(&self) {
        let seen = self.seen.lock().unwrap();
        let screen = seen.screen.screen();
        assert!(!screen.hide_cursor() && !screen.alternate_screen() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(modes_of(&*self.master), self.first_modes);
    }

    pub fn resize(&mut self, rows: u16, columns: u16) -> &mut Self {
        self.seen
            .lock()
            .unwrap()
            .screen
            .screen_mut()
            .set_size(at_least_two(rows), at_least_two(columns));
        self.master.resize(size(rows, columns)).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Waits for the exit, checks that the terminal is as it was, and gives the status.
    #[track_caller]
    pub fn exits(&mut self) -> u32 {
        // A round that is over asks what is next.
        let way_out = |terminal: &Self| {
            let screen = terminal.screen();
            let last = screen.trim_end().lines().last().unwrap_or_default();
            let ways_out = [
                ("Esc voltar", ESC),
                ("Esc back", ESC),
                ("E agora", "0\r"),
                ("What next", "0\r"),
            ];
            ways_out
                .into_iter()
                .find(|(question, _)| last.contains(question))
                .map(|(_, keys)| keys)
        };
        self.until("the exit", |terminal| {
            terminal.seen.lock().unwrap().has_ended || way_out(terminal).is_some()
        });
        if let Some(keys) = way_out(self) {
            let _ = self.keys.write_all(keys.as_bytes());
        }
        self.until("the exit", |terminal| {
            terminal.seen.lock().unwrap().has_ended
        });
        wait_for("the exit status", || {
            self.child.try_wait().unwrap().is_some()
        });
        self.assert_whole();
        let status = self.child.wait().unwrap().exit_code();
        assert!(
            status == 1 || !self.written().contains("panicked"),
            "{}",
            self.written()
        );
        status
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

impl Seen {
    /// Holds back a frame until its end has come, as a real terminal does.
    fn show_whole_frames(&mut self) {
        let mark = |bytes: &[u8]| bytes.starts_with(b"\x1b[?2026");
        let from = self.shown.saturating_sub(8);
        let end = match self.bytes[from..].windows(8).rposition(mark) {
            Some(at) if self.bytes[from + at + 7] == b'h' => (from + at).max(self.shown),
            _ => self.bytes.len(),
        };
        self.screen.process(&self.bytes[self.shown..end]);
        self.shown = end;
    }
}
