//! The terminal: running text, questions and full screens, in Rich, Plain or Reader mode.

mod asking;
mod dialog;
pub mod editor;
pub mod glyphs;
mod item;
pub mod keys;
pub mod line;
pub mod meter;
pub mod modes;
mod paint;
pub mod painter;
mod palette;
pub mod picture_view;
mod reading_pages;
mod running_text;
mod screen;
mod spoken_pages;
mod staying;
mod system;
pub mod window;

pub use system::on_interrupt;

use std::io::{self, IsTerminal, Write};

use crossterm::clipboard::CopyToClipboard;

use crate::picture::{Line, Passage};
use crate::settings::{ASCII, COLOURS, PLAIN, Settings, VERBOSE, is_set};
use crate::stop::Result;
use crate::text::Medium;
use keys::Keyboard;
use modes::Modes;
use palette::Palette;
use screen::Screen;
use spoken_pages::SpokenPages;

pub use item::Item;
pub use reading_pages::MORE;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Rich,
    Plain,
    Reader,
}

pub struct Ui {
    mode: Mode,
    is_verbose: bool,
    pub screen: Screen,
    pub keyboard: Keyboard,
    /// Whether anything has been asked of a person at a terminal.
    has_asked: bool,
    /// In Reader mode on a terminal. Through a pipe nothing is held back.
    pages: Option<SpokenPages>,
    has_told_of_pages: bool,
    stay: Stay,
    /// What Reader mode has said since the voice last took it.
    unspoken: String,
}

/// What waits while the program stays on the full screen.
#[derive(Default)]
struct Stay {
    /// It takes effect in Rich mode alone, which the player may switch on and off.
    is_wanted: bool,
    /// What was said since a page last showed it.
    messages: Vec<Passage>,
    form_title: String,
    /// These two go to the scrollback at the end.
    last_round: Vec<Line>,
    shared: Vec<Line>,
}

/// Writes running text, after leaving any full screen.
pub fn write(text: &str) -> Result {
    leave_full_screen()?;
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

fn leave_full_screen() -> Result {
    let mut modes = modes::lock();
    if modes.is_on_the_alternate_screen() {
        modes.set(Modes::Keys)?;
    }
    Ok(())
}

/// One line for a script, the same in every mode.
pub fn print(line: &dyn std::fmt::Display) -> Result {
    write(&format!("{line}\n"))
}

pub fn can_redraw_stderr() -> bool {
    io::stderr().is_terminal() && system::obeys_escapes()
}

/// Not every terminal obeys, and none says whether it did.
pub fn copy_to_the_clipboard(text: &str) -> Result {
    Ok(crossterm::execute!(
        io::stdout(),
        CopyToClipboard::to_clipboard_from(text)
    )?)
}

/// Whether a person is typing, and not a script.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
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

impl Ui {
    pub fn new(settings: &Settings) -> Self {
        let mut ui = Self {
            mode: Mode::Plain,
            is_verbose: false,
            screen: Screen::new(),
            keyboard: Keyboard::default(),
            has_asked: false,
            pages: None,
            has_told_of_pages: false,
            stay: Stay::default(),
            unspoken: String::new(),
        };
        ui.apply(settings);
        ui
    }

    pub fn apply(&mut self, settings: &Settings) {
        let is_capable =
            || is_attended() && can_redraw_stderr() && window::can_hold_a_full_screen();
        self.mode = if settings.reader() {
            Mode::Reader
        } else if !settings.get(&PLAIN) && is_capable() {
            Mode::Rich
        } else {
            Mode::Plain
        };
        self.is_verbose = settings.get(&VERBOSE);
        self.pages =
            (self.is_reader() && is_attended()).then(|| SpokenPages::new(!self.is_verbose));
        let medium = if self.is_reader() {
            Medium::Heard
        } else {
            Medium::Read
        };
        medium.set();
        self.screen.palette = Palette::new(settings.get(&COLOURS));
        self.screen.is_ascii = settings.get(&ASCII).unwrap_or_else(glyphs::may_not_show);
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

    /// Whether a menu waits for the arrows, in place of being read out whole.
    pub fn has_spoken_menus(&self) -> bool {
        self.hears_keys() && self.is_brief()
    }

    /// Whether Reader mode gets keys one by one. A dumb terminal, such as Emacs's, sends whole lines.
    pub fn hears_keys(&self) -> bool {
        self.pages.is_some()
            && (cfg!(windows) || std::env::var_os("TERM").is_none_or(|term| term != "dumb"))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    #[test]
    #[ignore = "the next test runs it, in a terminal"]
    fn panic_on_a_full_screen() {
        modes::restore_on_panic();
        let mut screen = Screen::new();
        screen.draw(window::area(), |_| {}).unwrap();
        screen
            .draw(window::area(), |_| panic!("on purpose"))
            .unwrap();
    }

    #[test]
    fn a_panic_leaves_the_terminal_as_it_was() {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--ignored", "--nocapture", "panic_on_a_full_screen"]);
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut written = Vec::new();
        let mut output = pair.master.try_clone_reader().unwrap();
        output.read_to_end(&mut written).unwrap();

        let mut parser = vt100::Parser::new(200.try_into().unwrap(), 80.try_into().unwrap(), 0);
        parser.process(&written);
        let screen = parser.screen();
        assert_eq!(child.wait().unwrap().exit_code(), 1);
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", pair.master.get_termios()), modes);
    }
}
