//! A question of a form, answered by a typed line. dialoguer's own prompt would ignore Esc, which
//! here stands for the word that goes back.

use ratatui::layout::Rect;

use crate::app::session::{Page, Session};
use crate::kit::picture::Ink;
use crate::kit::rules::Prompt;
use crate::kit::text::t;
use crate::kit::text::typed::{self, TypedLine};
use crate::system::stop::Result;
use crate::system::terminal::Ui;
use crate::system::terminal::editor::Editor;
use crate::system::terminal::keys::Key;
use crate::system::terminal::painter::{KeyHint, Painter};

pub struct QuestionPage {
    title: String,
    /// What was said since the last page, and then the question.
    paragraphs: Vec<(Ink, String)>,
    editor: Editor,
}

impl QuestionPage {
    pub fn new(ui: &mut Ui, prompt: &Prompt) -> Self {
        let mut paragraphs = ui.take_messages();
        paragraphs.push((Ink::Plain, prompt.text.clone()));
        Self {
            title: ui.form_title().to_owned(),
            paragraphs,
            editor: Editor::default(),
        }
    }
}

impl Page for QuestionPage {
    type Answer = TypedLine;

    fn draw(&mut self, painter: &mut Painter) {
        let keys = [KeyHint::enter(t!("confirmar", "confirm")), KeyHint::back()];
        let body = painter.form(&self.title, &keys);
        let row = painter.messages(body, &self.paragraphs);
        painter.prompt(Rect { height: 1, ..row }, "", &self.editor);
    }

    fn press(&mut self, key: Key, _: &mut Session) -> Result<Option<TypedLine>> {
        match key {
            Key::Escape => Ok(Some(Ok(typed::QUIT[0].to_string()))),
            _ => self.editor.press(key),
        }
    }
}
