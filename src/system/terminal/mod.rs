//! The terminal: running text, questions and full screens, in Rich, Plain or Reader mode.

mod asking;
pub mod device_state;
mod dialog;
pub mod editor;
pub mod glyphs;
mod item;
pub mod keys;
pub mod line;
pub mod meter;
mod mode;
mod paint;
pub mod painter;
mod palette;
pub mod picture_view;
mod platform;
mod running_text;
mod screen;
mod speech;
mod spoken_pages;
mod staying;
mod streams;
mod telling;
pub mod window;

pub use crate::system::terminal::platform::on_interrupt;
pub use item::Item;
pub use mode::{Listener, Mode};
pub use running_text::width;
pub use speech::NextPrompt;
pub use staying::Keepsake;
pub use streams::{
    can_redraw_stderr, copy_to_the_clipboard, is_attended, print, terminal_streams, write,
    write_to_stderr,
};

use crate::kit::picture::{Ink, Passage};
use crate::kit::text::Medium;
use crate::system::settings::{ASCII, COLOURS, ColourChoice, MOUSE, Settings, is_set};
use keys::Keyboard;
use palette::Palette;
use screen::Screen;
use speech::Speech;
use staying::Stay;

pub struct Ui {
    chosen_mode: Mode,
    pub screen: Screen,
    pub keyboard: Keyboard,
    pub speech: Speech,
    stay: Stay,
    /// Whether anything has been asked of a person at a terminal.
    has_asked: bool,
}

impl Ui {
    pub fn new(settings: &Settings) -> Self {
        let mut ui = Self {
            chosen_mode: Mode::Plain,
            screen: Screen::new(),
            keyboard: Keyboard::default(),
            speech: Speech::default(),
            stay: Stay::default(),
            has_asked: false,
        };
        ui.apply(settings);
        ui
    }

    pub fn apply(&mut self, settings: &Settings) {
        self.chosen_mode = Mode::choose(settings);
        self.speech.turn_pages_off();
        Medium::Read.set();
        if let Mode::Reader(_) = self.chosen_mode {
            Medium::Heard.set();
            if is_attended() {
                self.speech.turn_pages_on();
            }
        }
        self.wear(settings.get(&COLOURS));
        device_state::use_the_mouse(settings.get(&MOUSE));
        self.screen.is_ascii = settings.get(&ASCII).unwrap_or_else(glyphs::may_not_show);
        paint::allow_colour(self.has_a_full_screen() && !is_set("NO_COLOR"));
    }

    pub fn wear(&mut self, colours: Option<ColourChoice>) {
        self.screen.palette = Palette::new(colours);
    }

    /// The one in effect. Outside a stay on the full screen, Rich mode writes as Plain mode does.
    pub fn mode(&self) -> Mode {
        match self.chosen_mode {
            Mode::Rich if !self.stay.is_wanted => Mode::Plain,
            mode => mode,
        }
    }

    /// Whether a stay on the full screen would take effect.
    pub fn has_a_full_screen(&self) -> bool {
        self.chosen_mode == Mode::Rich
    }

    pub fn stay_on_the_screen(&mut self) {
        self.stay.is_wanted = true;
    }

    /// What was said since a page last showed it.
    pub fn take_passages(&mut self) -> Vec<Passage> {
        std::mem::take(&mut self.stay.messages)
    }

    /// The same, for a page that has no room for drawings.
    pub fn take_messages(&mut self) -> Vec<(Ink, String)> {
        self.stay.take_paragraphs()
    }
}

#[cfg(all(test, unix))]
#[path = "../../../tests/cli/terminal_modes.rs"]
mod terminal_modes;

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::terminal_modes::modes_of;
    use super::*;

    #[test]
    #[ignore = "the next test runs it, in a terminal"]
    fn panic_on_a_full_screen() {
        device_state::restore_on_panic();
        let mut screen = Screen::new();
        screen.draw(window::area(), |_| {}).unwrap();
        screen
            .draw(window::area(), |_| panic!("on purpose"))
            .unwrap();
    }

    #[test]
    fn a_panic_leaves_the_terminal_as_it_was() {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = modes_of(&*pair.master);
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
        assert_eq!(modes_of(&*pair.master), modes);
    }
}
