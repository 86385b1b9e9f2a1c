//! A list on a full screen, to pick from by the arrows, the mouse, a number or a name.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use crate::app::session::{Page, Session};
use crate::kit::picture::{Ink, Line};
use crate::kit::text::t;
use crate::kit::text::typed::{self, TypedLine};
use crate::system::stop::Result;
use crate::system::terminal::Item;
use crate::system::terminal::editor::Editor;
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::painter::{Buttons, KeyHint, Painter, text_area, wrapped};

pub struct ListPage<'a> {
    title: &'a str,
    items: &'a [Item],
    messages: Vec<(Ink, String)>,
    active: usize,
    editor: Editor,
    rows: Buttons<usize>,
}

impl<'a> ListPage<'a> {
    pub fn new(title: &'a str, items: &'a [Item], active: usize) -> Self {
        Self {
            title,
            items,
            messages: Vec::new(),
            active,
            editor: Editor::default(),
            rows: Buttons::default(),
        }
    }

    fn read(&mut self, line: TypedLine) -> Option<Option<usize>> {
        self.editor.replace("");
        if line.as_deref().is_ok_and(typed::is_way_back) {
            return Some(None);
        }
        match line.and_then(|text| Item::find(self.items, &text)) {
            Ok(place) => Some(Some(place)),
            Err(problem) => {
                let sentence = problem.asking_for(&Item::wanted(self.items));
                self.messages = vec![(Ink::BAD, sentence.to_string())];
                None
            }
        }
    }
}

impl Page for ListPage<'_> {
    /// The place of the chosen item, or none if the player goes back.
    type Answer = Option<usize>;

    fn update(&mut self, session: &mut Session, _: Rect) -> Result {
        self.messages.extend(session.ui.take_messages());
        Ok(())
    }

    fn draw(&mut self, painter: &mut Painter) {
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
        let name_width = Item::name_width(self.items);
        let line = |(place, item): (usize, &Item)| item.line(name_width, place == self.active);
        let lines: Vec<Line> = self.items.iter().enumerate().map(line).collect();
        self.rows = painter.list(pane, room, step, &lines, self.active);
        painter.prompt(
            prompt,
            &t!("Número ou nome", "Number or name"),
            &self.editor,
        );
        painter.key_bar(keys, &KeyHint::of_a_list(t!("abrir", "open")));
    }

    fn press(&mut self, key: Key, _: &mut Session) -> Result<Option<Self::Answer>> {
        let count = self.items.len();
        match key {
            Key::Arrow(Direction::Up) | Key::Scroll(Direction::Up) => {
                self.active = (self.active + count - 1) % count
            }
            Key::Arrow(Direction::Down) | Key::Scroll(Direction::Down) => {
                self.active = (self.active + 1) % count
            }
            Key::Enter if self.editor.is_empty() => return Ok(Some(Some(self.active))),
            Key::Escape if self.editor.is_empty() => return Ok(Some(None)),
            Key::Click(click) => return Ok(self.rows.clicked(click).map(Some)),
            _ => match self.editor.press(key)? {
                Some(line) => return Ok(self.read(line)),
                None => {
                    self.active =
                        Item::find(self.items, self.editor.text().trim()).unwrap_or(self.active)
                }
            },
        }
        Ok(None)
    }
}
