//! Reading a line key by key, as Reader mode does. All that it writes is appended, with no escape
//! sequence, so a screen reader takes it as it does a shell's echo.

use console::measure_text_width;

use super::Session;
use crate::cue::Cue;
use crate::rules::Prompt;
use crate::settings::ECHO;
use crate::stop::Result;
use crate::terminal::editor::Editor;
use crate::terminal::keys::Key;
use crate::terminal::{modes, write};
use crate::text::typed::TypedLine;
use crate::text::{ear, t};

/// What a key does when nothing has been typed.
pub enum Shortcut {
    Say(String),
    /// A tone, and the words that go with it.
    Sound(Cue, String),
    /// It stands for this line.
    Line(String),
}

/// What turns the text before the terminal's cursor from one into the other.
fn echo(before: &str, after: &str) -> String {
    let shared: usize = before
        .chars()
        .zip(after.chars())
        .take_while(|(a, b)| a == b)
        .map(|(c, _)| c.len_utf8())
        .sum();
    "\x08 \x08".repeat(measure_text_width(&before[shared..])) + &after[shared..]
}

impl Session {
    pub(super) fn listen_to_keys(
        &mut self,
        prompt: &Prompt,
        shortcut: &mut dyn FnMut(Key) -> Option<Shortcut>,
    ) -> Result<TypedLine> {
        self.ui.read_keys()?;
        write(&format!("{}: ", prompt.text))?;
        let mut editor = Editor::default();
        let mut is_line_fresh = false;
        let reply = loop {
            let Some(key) = self.ui.keyboard.next(None)? else {
                continue;
            };
            let before = editor.text().to_owned();
            match (key, editor.is_empty().then(|| shortcut(key)).flatten()) {
                (_, Some(Shortcut::Line(line))) => break Ok(Ok(line)),
                (_, Some(Shortcut::Say(words))) => {
                    is_line_fresh |= self.answer_key(&Cue::default(), &words, is_line_fresh)?
                }
                (_, Some(Shortcut::Sound(cue, words))) => {
                    is_line_fresh |= self.answer_key(&cue, &words, is_line_fresh)?
                }
                (Key::Suspend, _) => {
                    self.speaker.cut();
                    modes::suspend()?;
                    write(&format!(
                        "{}: {}",
                        prompt.text,
                        if prompt.hidden { "" } else { &before }
                    ))?;
                }
                (Key::Escape, _) if self.speaker.is_busy() => self.speaker.cut(),
                // The line is only edited at its end, as a terminal does.
                (Key::Arrow(_) | Key::Home, _) => {}
                _ => match editor.press(key).transpose() {
                    Some(reply) => break reply,
                    None if prompt.hidden => {}
                    None => {
                        write(&echo(&before, editor.text()))?;
                        is_line_fresh &= editor.is_empty();
                        self.echo_aloud(key, &before);
                    }
                },
            }
        };
        write(if is_line_fresh { "\r" } else { "\n" })?;
        reply
    }

    /// Tells whether it wrote anything.
    fn answer_key(&mut self, cue: &Cue, words: &str, is_line_fresh: bool) -> Result<bool> {
        self.speaker.cut();
        self.play(cue)?;
        if words.is_empty() || self.is_sound_enough(cue) {
            return Ok(false);
        }
        let words = ear::mended(&format!("{}.", words.trim_end_matches('.')));
        // After an arrow, Orca speaks new text only if it ends at the caret. In a window
        // with blank rows left, a line break is not new text; the space after it is.
        write(&format!(
            "{}{words}\n ",
            if is_line_fresh { "" } else { "\n" }
        ))?;
        self.speaker.speak(words);
        Ok(true)
    }

    fn interrupt_with(&mut self, words: String) {
        self.speaker.cut();
        self.speaker.speak(words);
    }

    fn echo_aloud(&mut self, key: Key, line_before: &str) {
        match (key, line_before.chars().next_back()) {
            _ if !self.settings.get(&ECHO) || !self.speaker.has_voice() => {}
            (Key::Char(c), _) => self.interrupt_with(ear::name_of(c)),
            (Key::Backspace, Some(c)) => {
                self.interrupt_with(t!("apagou {}", "erased {}", ear::name_of(c)))
            }
            _ => {}
        }
    }
}
