//! A question of a form, answered by a typed line. dialoguer's own prompt would ignore Esc, which
//! here stands for the word that goes back.

use ratatui::layout::Rect;

use crate::picture::Ink;
use crate::rules::Prompt;
use crate::session::{Page, Session};
use crate::stop::Result;
use crate::terminal::Ui;
use crate::terminal::editor::Editor;
use crate::terminal::keys::Key;
use crate::terminal::painter::{KeyHint, Painter};
use crate::text::t;
use crate::text::typed::{
    TypedLine, {self},
};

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
