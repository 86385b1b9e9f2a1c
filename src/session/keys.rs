//! Reading a line key by key, as Reader mode does. All that it writes is appended, with no escape
//! sequence, so a screen reader takes it as it does a shell's echo.

use console::measure_text_width;

use super::recall::Recall;
use super::{Session, Shortcut};
use crate::cue::Cue;
use crate::rules::Prompt;
use crate::settings::{BRAILLE, ECHO, RATE, RATES};
use crate::stop::Result;
use crate::terminal::editor::Editor;
use crate::terminal::keys::Key;
use crate::terminal::{modes, write};
use crate::text::typed::TypedLine;
use crate::text::{braille, ear, t};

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

/// Where the terminal's cursor is, which a screen reader and a braille display both follow.
struct Caret {
    is_on_a_fresh_line: bool,
}

impl Caret {
    fn after(prompt: &str) -> Result<Self> {
        if !prompt.is_empty() {
            write(&format!("{prompt}: "))?;
        }
        Ok(Self {
            is_on_a_fresh_line: prompt.is_empty(),
        })
    }

    fn line_break(&self) -> &'static str {
        if self.is_on_a_fresh_line { "" } else { "\n" }
    }

    /// After an arrow, Orca speaks new text only if it ends at the caret. In a window with blank
    /// rows left, a line break is not new text; the space after it is.
    fn put_above(&mut self, words: &str) -> Result {
        write(&format!("{}{words}\n ", self.line_break()))?;
        self.is_on_a_fresh_line = true;
        Ok(())
    }

    /// Words that are too long for a braille line go above, and their start stays at the caret.
    fn put_on_its_line(&mut self, words: &str) -> Result {
        let start = braille::start_of(words);
        let above = if start == words {
            String::new()
        } else {
            format!("{words}\n")
        };
        write(&format!("{}{above}{start} ", self.line_break()))?;
        self.is_on_a_fresh_line = false;
        Ok(())
    }
}

impl Session {
    pub(super) fn listen_to_keys(
        &mut self,
        prompt: &Prompt,
        shortcut: &mut dyn FnMut(Key) -> Option<Shortcut>,
    ) -> Result<TypedLine> {
        self.ui.read_keys()?;
        let mut caret = Caret::after(&prompt.text)?;
        let mut recall = Recall::new(&self.history, self.ui.facts());
        let mut editor = Editor::default();
        let mut jumped_by = None;
        shortcut(Key::Redraw);
        let reply = loop {
            let Some(key) = self.ui.keyboard.next(None)? else {
                continue;
            };
            let before = editor.text().to_owned();
            if let (Some(first), Key::Char(_)) = (jumped_by.take(), key)
                && first != key
            {
                editor.press(first)?;
            }
            match (key, editor.is_empty().then(|| shortcut(key)).flatten()) {
                (_, Some(Shortcut::Jump(words))) => {
                    jumped_by = Some(key);
                    if !self.ui.keyboard.has_typed_ahead()? {
                        self.answer_key(&Cue::default(), &words, &mut caret)?;
                    }
                }
                (Key::Escape, _) if self.speaker.is_busy() && self.speaker.has_voice() => {
                    self.speaker.cut()
                }
                (_, Some(Shortcut::Line(line))) => break Ok(Ok(line)),
                (_, Some(Shortcut::Say(words))) => {
                    self.answer_key(&Cue::default(), &words, &mut caret)?
                }
                (_, Some(Shortcut::Sound(cue, words))) => {
                    self.answer_key(&cue, &words, &mut caret)?
                }
                (_, Some(Shortcut::Recall(way))) | (Key::Page(way), None) if editor.is_empty() => {
                    self.answer_key(&Cue::default(), &recall.step(way), &mut caret)?
                }
                (Key::Function(number), _) => self.steer_the_voice(number),
                (Key::Suspend, _) => self.suspend(prompt, &before)?,
                (Key::Escape, _) if self.speaker.is_busy() => self.speaker.cut(),
                // The line is only edited at its end, as a terminal does.
                (Key::Arrow(_) | Key::Home, _) => {}
                _ => match editor.press(key).transpose() {
                    Some(reply) => break reply,
                    None if prompt.hidden => {}
                    None => {
                        write(&echo(&before, editor.text()))?;
                        caret.is_on_a_fresh_line &= editor.is_empty();
                        self.echo_aloud(key, &before);
                    }
                },
            }
        };
        write(if caret.is_on_a_fresh_line { "\r" } else { "\n" })?;
        reply
    }

    fn suspend(&mut self, prompt: &Prompt, typed: &str) -> Result {
        self.speaker.cut();
        modes::suspend()?;
        write(&format!(
            "{}: {}",
            prompt.text,
            if prompt.hidden { "" } else { typed }
        ))
    }
    fn answer_key(&mut self, cue: &Cue, words: &str, caret: &mut Caret) -> Result {
        self.speaker.cut();
        self.play(cue)?;
        if words.is_empty() || self.is_sound_enough(cue) {
            return Ok(());
        }
        let stop = if words.ends_with(['.', '!', '?']) {
            ""
        } else {
            "."
        };
        let words = ear::mended(&format!("{words}{stop}"));
        if self.settings.get(&BRAILLE) {
            caret.put_on_its_line(&words)?;
        } else {
            caret.put_above(&words)?;
        }
        self.speaker.speak(words);
        Ok(())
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

    fn steer_the_voice(&mut self, function_key: u8) {
        const STEP: isize = 25;
        let change = match function_key {
            7 => -STEP,
            8 => STEP,
            9 => return self.speaker.skip_a_sentence(),
            _ => return,
        };
        let rate = self
            .settings
            .get(&RATE)
            .saturating_add_signed(change)
            .clamp(*RATES.start(), *RATES.end());
        self.settings.set(&RATE.spec, rate);
        self.speaker.set_rate(rate);
        self.interrupt_with(t!("Velocidade {rate}", "Rate {rate}"));
    }
}
