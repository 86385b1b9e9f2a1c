//! Showing things and asking for them, in Rich, Plain or Reader mode.

mod dialog;
pub mod editor;
pub mod keys;
pub mod line;
pub mod meter;
pub mod modes;
mod pages;
pub mod paint;
mod platform;
pub mod rich;
pub mod screen;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::picture::{Ink, Line};
use crate::rules::{Outcome, Prompt};
use crate::settings::{PLAIN, Settings, VERBOSE, is_set};
use crate::stop::Result;
use crate::text::typed::{self, TypedLine};
use crate::text::{Phrase, ear, t};
use editor::Editor;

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

    pub fn new(number: usize, name: Phrase, note: String) -> Self {
        Self { number, name, note }
    }
}

/// A line about whichever item is chosen.
pub trait About {
    /// Whether `of` is sure to be quick.
    fn is_ready(&self) -> bool;
    fn of(&mut self, item: usize) -> String;
}

/// A line to ask for, which may be one of a list.
pub struct Question<'a> {
    pub prompt: &'a Prompt,
    pub items: &'a [Item],
    /// Where the arrow keys start.
    pub active: usize,
    pub about: Option<&'a mut dyn About>,
}

impl<'a> Question<'a> {
    pub fn new(prompt: &'a Prompt) -> Self {
        Self {
            prompt,
            items: &[],
            active: 0,
            about: None,
        }
    }
}

pub struct Ui {
    mode: Mode,
    is_verbose: bool,
    /// In Reader mode on a terminal. Through a pipe nothing is held back.
    pages: Option<pages::Pages>,
    pub keyboard: keys::Keyboard,
    /// While the table has the screen, all that is said is held for it to show.
    held: Option<Vec<(Ink, String)>>,
    /// The notices since the last prompt, which a table that opens now would hide.
    fresh_notices: Vec<(Ink, String)>,
    /// What Reader mode has said since the voice last took it.
    unspoken: String,
}

pub fn write(text: &str) -> Result {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// One line for a script, the same in every mode.
pub fn print(line: &dyn std::fmt::Display) -> Result {
    write(&format!("{line}\n"))
}

pub fn can_redraw_stderr() -> bool {
    io::stderr().is_terminal() && platform::obeys_escapes()
}

/// Whether a person is typing, and not a script.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Scripts take a line that starts with one of these words for the outcome.
fn is_outcome(line: &str) -> bool {
    Outcome::WORDS
        .iter()
        .any(|word| line.starts_with(word.pt) || line.starts_with(word.en))
}

/// A voice drops the two hyphens of a flag, which the player has to type.
fn with_spoken_flags(text: &str) -> String {
    format!(" {text}")
        .replace(" --", &t!(" hífen hífen ", " dash dash "))
        .trim()
        .to_owned()
}

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| line.into_owned())
        .collect()
}

impl Ui {
    pub fn new(settings: &Settings) -> Self {
        let mut ui = Self {
            mode: Mode::Plain,
            is_verbose: false,
            pages: None,
            keyboard: keys::Keyboard::default(),
            held: None,
            fresh_notices: Vec::new(),
            unspoken: String::new(),
        };
        ui.apply(settings);
        ui
    }

    pub fn apply(&mut self, settings: &Settings) {
        let is_capable = || {
            let (rows, columns) = modes::size();
            is_attended()
                && can_redraw_stderr()
                && rows >= SMALLEST_RICH.0
                && columns >= SMALLEST_RICH.1
        };
        self.mode = if settings.reader() {
            Mode::Reader
        } else if !settings.get(&PLAIN) && is_capable() {
            platform::prepare();
            Mode::Rich
        } else {
            Mode::Plain
        };
        self.is_verbose = settings.get(&VERBOSE);
        self.pages = (self.is_reader() && is_attended()).then(pages::Pages::default);
        paint::allow_colour(self.mode == Mode::Rich && !is_set("NO_COLOR"));
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn is_reader(&self) -> bool {
        self.mode == Mode::Reader
    }

    /// Whether answers are the short ones of Reader mode.
    pub fn is_brief(&self) -> bool {
        self.is_reader() && !self.is_verbose
    }

    /// Whether Reader mode gets keys one by one. A dumb terminal, such as Emacs's, sends whole lines.
    pub fn hears_keys(&self) -> bool {
        self.pages.is_some()
            && (cfg!(windows) || std::env::var_os("TERM").is_none_or(|term| term != "dumb"))
    }

    pub fn unspoken(&self) -> &str {
        &self.unspoken
    }

    pub fn take_unspoken(&mut self) -> String {
        std::mem::take(&mut self.unspoken)
    }

    pub fn width(&self) -> usize {
        if io::stdout().is_terminal() {
            modes::size().1.saturating_sub(1).clamp(20, WIDEST)
        } else {
            WIDEST
        }
    }

    fn lay_out(&self, ink: Ink, text: &str) -> Vec<String> {
        let lines = match self.mode {
            Mode::Reader if text.is_empty() => Vec::new(),
            Mode::Reader => vec![ear::mended(&with_spoken_flags(text))],
            _ => wrap(text, self.width()),
        };
        let apart = |line: &str| if is_outcome(line) { " " } else { "" };
        lines
            .iter()
            .map(|line| paint::text(ink, &format!("{}{line}", apart(line))))
            .collect()
    }

    fn put(&mut self, lines: Vec<String>) -> Result {
        let lines = match &mut self.pages {
            Some(pages) => lines
                .into_iter()
                .flat_map(|line| pages.admit(line))
                .collect(),
            None => lines,
        };
        self.write_lines(&lines)
    }

    fn write_lines(&mut self, lines: &[String]) -> Result {
        let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
        if self.is_reader() {
            self.unspoken += &text;
        }
        write(&text)
    }

    /// By ear, the first few lines come now and the rest at `mais`.
    pub fn say_ranking(&mut self, lines: &[String]) -> Result {
        if let Some(pages) = &mut self.pages {
            pages.allow(4, 4);
        }
        self.say_pages(
            &lines
                .iter()
                .map(|line| (Ink::Plain, line.clone()))
                .collect::<Vec<_>>(),
        )
    }

    pub fn is_holding_back(&self) -> bool {
        self.pages
            .as_ref()
            .is_some_and(|pages| pages.note().is_some())
    }

    /// Says how much is held back, if anything is.
    pub fn tell_of_pages(&mut self) -> Result {
        let note = self.pages.as_ref().and_then(pages::Pages::note);
        self.write_lines(note.map(|note| ear::mended(&note)).as_slice())
    }

    /// Obeys `mais`, or `repetir` after it, and tells whether the line was one of those. Any other
    /// starts a new answer.
    pub fn turn_page(&mut self, line: &str) -> Result<bool> {
        let Some(pages) = &mut self.pages else {
            return Ok(false);
        };
        let lines = if Phrase::new("mais", "more").matches(line) {
            Some(pages.turn())
                .filter(|page| !page.is_empty())
                .unwrap_or_else(|| vec![t!("Não há mais nada.", "There is no more.")])
        } else if Phrase::new("repetir", "repeat").matches(line) && !pages.last.is_empty() {
            pages.last.clone()
        } else {
            *pages = pages::Pages::default();
            return Ok(false);
        };
        self.write_lines(&lines).map(|()| true)
    }

    /// From now on the keys come one by one, with no echo but what is written.
    pub fn read_keys(&mut self) -> Result {
        Ok(modes::changes().read(platform::Reading::Keys)?)
    }

    /// From now on, what is said waits for `take_held`.
    pub fn hold(&mut self) {
        self.held
            .get_or_insert_default()
            .append(&mut self.fresh_notices);
    }

    pub fn take_held(&mut self) -> Vec<(Ink, String)> {
        self.held.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Stops holding, and says what was still held.
    pub fn release(&mut self) -> Result {
        self.held
            .take()
            .into_iter()
            .flatten()
            .try_for_each(|(ink, text)| self.say(ink, &text))
    }

    /// Empty text makes a blank line, which Reader mode leaves out.
    pub fn say(&mut self, ink: Ink, text: &str) -> Result {
        if let Some(held) = &mut self.held {
            held.push((ink, text.to_owned()));
            return Ok(());
        }
        let lines = self.lay_out(ink, text);
        self.put(lines)
    }

    /// For the lines that scripts read, which are only ever wrapped on a Rich terminal.
    pub fn say_whole(&mut self, ink: Ink, text: &str) -> Result {
        let lines = match self.mode {
            // Scripts read the numbers of an outcome.
            Mode::Reader if is_outcome(text) => vec![ear::with_clear_letters(text)],
            Mode::Reader => vec![ear::mended(text)],
            Mode::Rich => wrap(text, self.width()),
            _ => vec![text.to_owned()],
        };
        self.put(lines.iter().map(|line| paint::text(ink, line)).collect())
    }

    /// Paragraphs that may be longer than the screen, before a prompt.
    pub fn say_pages(&mut self, paragraphs: &[(Ink, String)]) -> Result {
        let lines: Vec<String> = paragraphs
            .iter()
            .flat_map(|(ink, text)| self.lay_out(*ink, text))
            .collect();
        if self.mode == Mode::Rich {
            self.page(&lines)
        } else {
            self.put(lines)
        }
    }

    /// Lets a Rich screen be read before more scrolls it away.
    pub fn pause(&mut self) -> Result {
        if self.mode == Mode::Rich {
            self.wait_for_key()
        } else {
            Ok(())
        }
    }

    /// Reader mode draws nothing.
    pub fn draw(&mut self, picture: &[Line]) -> Result {
        if self.is_reader() {
            Ok(())
        } else {
            self.put(picture.iter().map(paint::line).collect())
        }
    }

    /// On stderr, so that it never mixes with what a script reads.
    pub fn warn(&mut self, text: &str) {
        if let Some(held) = &mut self.held {
            return held.push((Ink::BAD, text.to_owned()));
        }
        self.fresh_notices.push((Ink::BAD, text.to_owned()));
        let text = if self.is_reader() {
            ear::mended(&with_spoken_flags(text))
        } else {
            paint::text(Ink::BAD, text)
        };
        if self.is_reader() {
            self.unspoken.extend([&text, "\n"]);
        }
        // There is nowhere left to report a failure to warn.
        let _ = writeln!(io::stderr(), "{text}");
    }

    /// Lists the items, unless the prompt will draw them for the arrow keys.
    pub fn list(&mut self, items: &[Item]) -> Result {
        if self.mode == Mode::Rich && rich::can_list(items) {
            return Ok(());
        }
        let width = items
            .iter()
            .map(|item| item.name.get().chars().count())
            .max()
            .unwrap_or(0);
        items
            .iter()
            .try_for_each(|Item { number, name, note }| match self.mode {
                Mode::Reader if note.is_empty() => {
                    self.say(Ink::Plain, &format!("{number}, {name}."))
                }
                Mode::Reader => self.say(
                    Ink::Plain,
                    &format!("{number}, {name}: {}.", note.trim_end_matches('?')),
                ),
                _ => self.say(
                    Ink::Plain,
                    format!("  {number:>2}  {name:width$}  {note}").trim_end(),
                ),
            })
    }

    pub fn ask(&mut self, question: &mut Question) -> Result<TypedLine> {
        self.fresh_notices.clear();
        let reply = if self.mode == Mode::Rich {
            self.ask_richly(question)
        } else {
            line::ask(question.prompt)
        };
        // Whatever ended the input, what follows starts on a line of its own.
        reply.or_else(|stop| write("\n").and(Err(stop)))
    }

    fn ask_richly(&mut self, question: &mut Question) -> Result<TypedLine> {
        let mut editor = Editor::new(question.prompt.hidden);
        if question.about.is_none()
            && let Some(reply) = self.ask_in_dialog(
                question.prompt,
                question.items,
                question.active,
                &mut editor,
            )?
        {
            return Ok(reply);
        }
        self.ask_by_keys(question, editor)
    }

    /// Drops what was typed only to interrupt, so that it does not answer the next prompt.
    pub fn discard_typing(&mut self) -> Result {
        if io::stdin().is_terminal() {
            self.read_keys()?;
            while self.keyboard.next(Some(Duration::ZERO))?.is_some() {}
        }
        Ok(())
    }

    /// Waits a moment, and tells whether the player has typed something meanwhile.
    pub fn is_typing(&self, within: Duration) -> bool {
        if io::stdin().is_terminal() {
            return self.keyboard.is_typing(within);
        }
        std::thread::sleep(within);
        false
    }
}

/// How many of the standard streams are terminals. A terminal that is closed stops being one.
pub fn terminal_streams() -> usize {
    let streams = [
        io::stdin().is_terminal(),
        io::stdout().is_terminal(),
        io::stderr().is_terminal(),
    ];
    streams
        .into_iter()
        .filter(|&is_terminal| is_terminal)
        .count()
}
