//! A list on a full screen, to pick from by the arrows, the mouse, a number or a name.

use std::ops::ControlFlow::{self, Break, Continue};

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Layout;

use super::Item;
use super::editor::Editor;
use super::keys::{Direction, Key};
use super::painter::{Buttons, KeyHint, Painter, text_area, wrapped};
use crate::picture::Ink;
use crate::stop::Result;
use crate::text::t;
use crate::text::typed::{self, TypedLine};

pub struct ListPage<'a> {
    title: &'a str,
    items: &'a [Item],
    messages: Vec<(Ink, String)>,
    active: usize,
    editor: Editor,
    rows: Buttons<usize>,
    keys: Buttons<Key>,
}

impl<'a> ListPage<'a> {
    pub fn new(
        title: &'a str,
        items: &'a [Item],
        active: usize,
        messages: Vec<(Ink, String)>,
    ) -> Self {
        Self {
            title,
            items,
            messages,
            active,
            editor: Editor::default(),
            rows: Buttons::default(),
            keys: Buttons::default(),
        }
    }

    pub fn draw(&mut self, painter: &mut Painter) {
        let column = painter.area().centered_horizontally(Max(100));
        let step = if usize::from(column.height) >= 2 * self.items.len() + 16 {
            2
        } else {
            1
        };
        let message_rows = wrapped(&self.messages, text_area(column).width).len();
        let height = self.items.len() * step + message_rows + usize::from(message_rows > 0) + 4;
        let [pane, prompt, keys] = Layout::vertical([Fill(1), Length(1), Length(1)])
            .areas(column.centered_vertically(Max(height as u16)));
        painter.pane(pane, self.title);
        let room = painter.messages(text_area(pane), &self.messages);
        let hidden = self.items.len().saturating_sub(room.height.into());
        let first = self
            .active
            .saturating_sub(usize::from(room.height / 2))
            .min(hidden);
        self.rows = Buttons::default();
        for (row, place) in room.rows().step_by(step).zip(first..self.items.len()) {
            painter.line(
                row,
                &self.items[place].line(Item::name_width(self.items), place == self.active),
            );
            self.rows.add(row, place);
        }
        if hidden > 0 {
            painter.scroll_bar(pane, first, hidden);
        }
        painter.prompt(
            prompt,
            &t!("Número ou nome", "Number or name"),
            &self.editor,
        );
        self.keys = painter.key_bar(
            keys,
            &[
                KeyHint::arrows(),
                KeyHint::enter(t!("abrir", "open")),
                KeyHint::back(),
            ],
        );
    }

    /// It ends with the place of the chosen item, or with none if the player goes back.
    pub fn press(&mut self, key: Key) -> Result<ControlFlow<Option<usize>>> {
        let count = self.items.len();
        match key {
            Key::Arrow(Direction::Up) | Key::Scroll(Direction::Up) => {
                self.active = (self.active + count - 1) % count
            }
            Key::Arrow(Direction::Down) | Key::Scroll(Direction::Down) => {
                self.active = (self.active + 1) % count
            }
            Key::Enter if self.editor.is_empty() => return Ok(Break(Some(self.active))),
            Key::Escape if self.editor.is_empty() => return Ok(Break(None)),
            Key::Click(click) => match (self.keys.clicked(click), self.rows.clicked(click)) {
                (Some(key), _) => return self.press(key),
                (_, Some(place)) => return Ok(Break(Some(place))),
                _ => {}
            },
            _ => match self.editor.press(key)? {
                Some(line) => return Ok(self.read(line)),
                None => {
                    self.active =
                        Item::find(self.items, self.editor.text().trim()).unwrap_or(self.active)
                }
            },
        }
        Ok(Continue(()))
    }

    fn read(&mut self, line: TypedLine) -> ControlFlow<Option<usize>> {
        self.editor.replace("");
        if line.as_deref().is_ok_and(typed::is_way_back) {
            return Break(None);
        }
        match line.and_then(|text| Item::find(self.items, &text)) {
            Ok(place) => return Break(Some(place)),
            Err(problem) => {
                self.messages = vec![(
                    Ink::BAD,
                    problem.asking_for(&Item::wanted(self.items)).to_string(),
                )]
            }
        }
        Continue(())
    }
}
