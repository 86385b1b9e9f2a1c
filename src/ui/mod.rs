//! Showing things and asking for them, in Rich, Plain or Reader mode.

mod board;
mod editor;
mod keys;
pub mod line;
mod paint;
mod rich;
pub mod terminal;

use std::io::{self, IsTerminal, Write};

pub use line::Reply;

use crate::rules::grid::Spot;
use crate::rules::picture::{Ink, Line};
use crate::rules::{Outcome, Prompt, View};
use crate::settings::is_set;
use crate::stop::Result;
use crate::text::{Phrase, t, typed};

const WIDEST: usize = 80;
/// Rows and columns below which a terminal gets Plain mode.
const SMALLEST_RICH: (usize, usize) = (8, 30);

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Rich,
    Plain,
    Reader,
}

/// An entry of a list to choose from.
pub struct Item {
    pub number: usize,
    pub name: Phrase,
    pub note: String,
}

impl Item {
    pub fn matches(&self, typed: &str) -> bool {
        typed::integer(typed) == Ok(self.number as i64) || self.name.matches(typed)
    }
}

pub struct Ui {
    mode: Mode,
    keyboard: keys::Keyboard,
    last_typed: String,
    /// While a grid has the full screen, all that is said goes under it.
    screen: Option<board::Screen>,
    /// What Reader mode has said since the voice last took it.
    unspoken: String,
}

fn write(text: &str) -> Result {
    Ok(write_now(text)?)
}

fn write_now(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// One line for a script, the same in every mode.
pub fn print(line: &dyn std::fmt::Display) -> Result {
    write(&format!("{line}\n"))
}

pub fn can_redraw_stderr() -> bool {
    io::stderr().is_terminal() && std::env::var_os("TERM").map_or(cfg!(windows), |term| term != "dumb")
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(|line| line.into_owned()).collect()
}

impl Ui {
    pub fn new(reader: bool) -> Self {
        let (rows, columns) = terminal::size();
        let is_capable = io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && can_redraw_stderr()
            // On Windows, asking is what turns escape sequences on.
            && (console::Term::stdout().features().colors_supported() || std::env::var_os("NO_COLOR").is_some())
            && rows >= SMALLEST_RICH.0
            && columns >= SMALLEST_RICH.1;
        let mode = if reader {
            Mode::Reader
        } else if is_capable {
            Mode::Rich
        } else {
            Mode::Plain
        };
        paint::allow_colour(mode == Mode::Rich && !is_set("NO_COLOR"));
        terminal::changes().restore();
        Self {
            mode,
            keyboard: keys::Keyboard::default(),
            last_typed: String::new(),

            screen: None,
            unspoken: String::new(),
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn is_reader(&self) -> bool {
        self.mode == Mode::Reader
    }

    pub fn take_unspoken(&mut self) -> String {
        std::mem::take(&mut self.unspoken)
    }

    /// A voice drops the two hyphens of a flag, which the player has to type.
    fn for_the_ear(&mut self, text: &str) -> String {
        let text = format!(" {text}").replace(" --", &t!(" hífen hífen ", " dash dash ")).trim().to_owned();
        self.unspoken.extend([&text, "\n"]);
        text
    }

    fn width(&self) -> usize {
        if io::stdout().is_terminal() { terminal::size().1.saturating_sub(1).clamp(20, WIDEST) } else { WIDEST }
    }

    fn lay_out(&mut self, ink: Ink, text: &str) -> Vec<String> {
        let lines = match self.mode {
            Mode::Reader if text.is_empty() => Vec::new(),
            Mode::Reader => vec![self.for_the_ear(text)],
            _ if self.screen.is_some() => vec![text.to_owned()],
            _ => wrap(text, self.width()),
        };
        // Scripts take a line that starts with one of these words for the outcome.
        let apart = |line: &str| {
            if Outcome::WORDS.iter().any(|word| line.starts_with(word.0) || line.starts_with(word.1)) {
                " "
            } else {
                ""
            }
        };
        lines.iter().map(|line| paint::text(ink, &format!("{}{line}", apart(line)))).collect()
    }

    fn put(&mut self, lines: Vec<String>) -> Result {
        match &mut self.screen {
            Some(screen) => screen.answer.extend(lines),
            None if lines.is_empty() => {}
            None => write(&(lines.join("\n") + "\n"))?,
        }
        Ok(())
    }

    /// Empty text makes a blank line, which Reader mode leaves out.
    pub fn say(&mut self, ink: Ink, text: &str) -> Result {
        let lines = self.lay_out(ink, text);
        self.put(lines)
    }

    /// For the lines that scripts read, which are only ever wrapped on a Rich terminal.
    pub fn say_whole(&mut self, ink: Ink, text: &str) -> Result {
        let lines = match self.mode {
            Mode::Reader => vec![self.for_the_ear(text)],
            Mode::Rich if self.screen.is_none() => wrap(text, self.width()),
            _ => vec![text.to_owned()],
        };
        self.put(lines.iter().map(|line| paint::text(ink, line)).collect())
    }

    /// Paragraphs that may be longer than the screen, before a prompt.
    pub fn say_pages(&mut self, paragraphs: &[(Ink, String)]) -> Result {
        let lines: Vec<String> = paragraphs.iter().flat_map(|(ink, text)| self.lay_out(*ink, text)).collect();
        if self.mode == Mode::Rich && self.screen.is_none() { self.page(&lines) } else { self.put(lines) }
    }

    /// Lets a Rich screen be read before more scrolls it away.
    pub fn pause(&mut self) -> Result {
        if self.mode == Mode::Rich { self.wait_for_key() } else { Ok(()) }
    }

    /// Reader mode draws nothing.
    pub fn draw(&mut self, picture: &[Line]) -> Result {
        if self.is_reader() { Ok(()) } else { self.put(picture.iter().map(paint::line).collect()) }
    }

    /// On stderr, so that it never mixes with what a script reads.
    pub fn warn(&mut self, text: &str) {
        let text = if self.is_reader() { self.for_the_ear(text) } else { paint::text(Ink::Yellow, text) };
        match &mut self.screen {
            Some(screen) => screen.answer.push(text),
            // There is nowhere left to report a failure to warn.
            None => drop(writeln!(io::stderr(), "{text}")),
        }
    }

    /// The picture of a round that goes on.
    pub fn show(&mut self, view: &View) -> Result {
        match (self.mode, view.grid.clone(), &mut self.screen) {
            (Mode::Rich, Some(grid), Some(screen)) => screen.update(grid),
            (Mode::Rich, Some(grid), None) => self.screen = Some(board::Screen::new(grid)),
            _ => self.draw(&view.picture)?,
        }
        Ok(())
    }

    pub fn point_at(&mut self, spots: &[Spot]) {
        if let Some(screen) = &mut self.screen {
            screen.point_at(spots);
        }
    }

    /// Leaves the full screen, if it is in use. Its board stays in the scrollback unless a newer
    /// one is about to be drawn.
    pub fn close_board(&mut self, keep_board: bool) -> Result {
        let Some(screen) = self.screen.take() else { return Ok(()) };
        if keep_board {
            let parting = std::mem::take(&mut terminal::changes().parting);
            write(&parting)?;
        }
        board::leave_quietly()?;
        self.put(screen.answer)
    }

    /// Lists the items, unless the prompt will draw them for the arrow keys.
    pub fn list(&mut self, items: &[Item]) -> Result {
        if self.mode == Mode::Rich && rich::can_list(items) {
            return Ok(());
        }
        let width = items.iter().map(|item| item.name.get().chars().count()).max().unwrap_or(0);
        items.iter().try_for_each(|Item { number, name, note }| match self.mode {
            Mode::Reader if note.is_empty() => self.say(Ink::Plain, &format!("{number}, {name}.")),
            Mode::Reader => self.say(Ink::Plain, &format!("{number}, {name}: {}.", note.trim_end_matches('?'))),
            _ => self.say(Ink::Plain, format!("  {number:>2}  {name:width$}  {note}").trim_end()),
        })
    }

    /// Asks for a line, or for one of `items`, starting from the `active` one.
    pub fn ask(&mut self, prompt: &Prompt, items: &[Item], active: usize) -> Result<Reply> {
        let reply = if self.mode == Mode::Rich { self.ask_by_keys(prompt, items, active) } else { line::ask(prompt) };
        // Whatever ended the input, what follows starts on a line of its own.
        reply.or_else(|stop| write("\n").and(Err(stop)))
    }

    /// Asks for a move, on the full screen if a grid has it. `words` are the round's own.
    pub fn ask_move(&mut self, prompt: &Prompt, words: &[Phrase]) -> Result<Reply> {
        let Some(mut screen) = self.screen.take() else { return self.ask(prompt, &[], 0) };
        let reply = self.ask_on_board(&mut screen, prompt, words);
        self.screen = Some(screen);
        reply
    }

    pub fn has_unspoken(&self) -> bool {
        !self.unspoken.is_empty()
    }

    /// Drops what was typed only to interrupt, so that it does not answer the next prompt.
    pub fn discard_typing(&mut self) -> Result {
        while io::stdin().is_terminal() && self.keyboard.has_key() {
            if self.mode == Mode::Rich {
                drop(self.keyboard.read()?)
            } else {
                drop(line::read(&mut io::stdin().lock())?)
            }
        }
        Ok(())
    }

    /// Waits a moment, and tells whether the player has typed something meanwhile.
    pub fn is_typing(&self, within: std::time::Duration) -> bool {
        if io::stdin().is_terminal() {
            return self.keyboard.has_key() || terminal::input_within(within);
        }
        std::thread::sleep(within);
        false
    }
}
