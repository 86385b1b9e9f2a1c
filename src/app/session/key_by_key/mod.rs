//! Reading a line key by key, as Reader mode does. All that it writes is appended, with no escape
//! sequence, so a screen reader takes it as it does a shell's echo.

mod caret;
mod recall;
mod shortcut;

pub use shortcut::{KeyAids, Shortcut};

use super::Session;
use crate::kit::cue::Cue;
use crate::kit::rules::Prompt;
use crate::kit::text::typed::TypedLine;
use crate::kit::text::{ear, t};
use crate::system::settings::{BRAILLE, ECHO};
use crate::system::stop::Result;
use crate::system::terminal::editor::Editor;
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::{device_state, write};
use caret::Caret;
use recall::Recall;

/// What a key is for, as things stand.
enum Meaning {
    Silence,
    Shortcut(Shortcut),
    SteerTheVoice(u8),
    Suspend,
    Edit,
    Nothing,
}

struct LineReader<'a> {
    session: &'a mut Session,
    prompt: &'a Prompt,
    editor: Editor,
    caret: Caret,
    /// The facts of the last answer, as they stood at the prompt.
    facts: [Vec<String>; 2],
    recall: Option<Recall>,
    /// The letter that has just jumped to an entry. It is typed after all if another letter follows.
    jumped_by: Option<Key>,
}

pub fn read_line(session: &mut Session, prompt: &Prompt, aids: &mut KeyAids) -> Result<TypedLine> {
    session.ui.read_keys()?;
    let mut reader = LineReader {
        editor: Editor::default(),
        caret: Caret::after(&prompt.text)?,
        facts: session.ui.speech.facts(),
        recall: None,
        jumped_by: None,
        session,
        prompt,
    };
    aids.press(Key::Redraw);
    let reply = reader.read(aids);
    reader.caret.end_the_line()?;
    reply
}

impl LineReader<'_> {
    fn read(&mut self, aids: &mut KeyAids) -> Result<TypedLine> {
        loop {
            let Some(key) = self.session.ui.keyboard.next(None)? else {
                continue;
            };
            if let (Some(first), Key::Char(_)) = (self.jumped_by.take(), key)
                && first != key
            {
                self.edit(first)?;
            }
            let meaning = self.meaning_of(key, aids);
            if let Some(line) = self.obey(key, meaning, aids)? {
                return Ok(line);
            }
        }
    }

    fn meaning_of(&self, key: Key, aids: &mut KeyAids) -> Meaning {
        let speaker = &self.session.speaker;
        // Esc stops the game's own voice before it does anything else.
        if key == Key::Escape && speaker.is_busy() && speaker.has_voice() {
            return Meaning::Silence;
        }
        // A key that reads on must never play.
        let reads_on = matches!(
            key,
            Key::Enter | Key::Char(' ') | Key::Arrow(Direction::Down)
        );
        if reads_on && self.editor.is_empty() && self.session.ui.speech.is_holding_back() {
            return Meaning::Shortcut(Shortcut::Line(String::new()));
        }
        if self.editor.is_empty()
            && let Some(shortcut) = aids.press(key)
        {
            return Meaning::Shortcut(shortcut);
        }
        match key {
            Key::Page(way) if self.editor.is_empty() => Meaning::Shortcut(Shortcut::Recall(way)),
            Key::Function(number) => Meaning::SteerTheVoice(number),
            Key::Suspend => Meaning::Suspend,
            // The line is only edited at its end, as a terminal does.
            Key::Arrow(_) | Key::Home => Meaning::Nothing,
            _ => Meaning::Edit,
        }
    }

    /// Gives the reply, once there is one.
    fn obey(&mut self, key: Key, meaning: Meaning, aids: &KeyAids) -> Result<Option<TypedLine>> {
        match meaning {
            Meaning::Edit => return self.edit(key),
            Meaning::Shortcut(Shortcut::Line(line)) => return Ok(Some(Ok(line))),
            Meaning::Shortcut(Shortcut::Say(words)) => self.answer(&Cue::default(), &words)?,
            Meaning::Shortcut(Shortcut::Sound(cue, words)) => self.answer(&cue, &words)?,
            Meaning::Shortcut(Shortcut::Recall(way)) => {
                let earlier = || aids.earlier.map(|earlier| earlier()).unwrap_or_default();
                let recall = self
                    .recall
                    .get_or_insert_with(|| Recall::new(&earlier(), self.facts.clone()));
                let words = recall.step(way);
                self.answer(&Cue::default(), &words)?;
            }
            Meaning::Shortcut(Shortcut::Jump(words)) => {
                self.jumped_by = Some(key);
                if !self.session.ui.keyboard.has_typed_ahead()? {
                    self.answer(&Cue::default(), &words)?;
                }
            }
            Meaning::Silence => self.session.speaker.cut(),
            Meaning::SteerTheVoice(number) => self.session.steer_the_voice(number),
            Meaning::Suspend => self.suspend()?,
            Meaning::Nothing => {}
        }
        Ok(None)
    }

    fn edit(&mut self, key: Key) -> Result<Option<TypedLine>> {
        let before = self.editor.text().to_owned();
        let reply = self.editor.press(key)?;
        if reply.is_none() && !self.prompt.hidden {
            self.caret.echo(&before, self.editor.text())?;
            self.echo_aloud(key, &before);
        }
        Ok(reply)
    }

    fn echo_aloud(&mut self, key: Key, line_before: &str) {
        let words = match (key, line_before.chars().next_back()) {
            (Key::Char(c), _) => ear::name_of(c),
            (Key::Backspace, Some(c)) => t!("apagou {}", "erased {}", ear::name_of(c)),
            _ => return,
        };
        if self.session.settings.get(&ECHO) && self.session.speaker.has_voice() {
            self.session.interrupt_with(words);
        }
    }

    fn answer(&mut self, cue: &Cue, words: &str) -> Result {
        let session = &mut *self.session;
        session.speaker.cut();
        session.play(cue)?;
        if words.is_empty() || session.is_sound_enough(cue) {
            return Ok(());
        }
        let stop = if words.ends_with(['.', '!', '?']) {
            ""
        } else {
            "."
        };
        let words = ear::mended(&format!("{words}{stop}"));
        if session.settings.get(&BRAILLE) {
            self.caret.put_on_its_line(&words)?;
        } else {
            self.caret.put_above(&words)?;
        }
        session.speaker.speak(words);
        Ok(())
    }

    fn suspend(&mut self) -> Result {
        self.session.speaker.cut();
        device_state::suspend()?;
        let typed = if self.prompt.hidden {
            ""
        } else {
            self.editor.text()
        };
        write(&format!("{}: {typed}", self.prompt.text))
    }
}
