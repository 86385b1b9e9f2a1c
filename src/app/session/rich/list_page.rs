//! A list on a full screen, to pick from by the arrows, the mouse, a number or a name.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use crate::app::session::offer::{Offer, Reply};
use crate::app::session::{Page, Session};
use crate::kit::picture::{Ink, Line};
use crate::kit::text::t;
use crate::kit::text::typed::{self, TypedLine};
use crate::system::stop::Result;
use crate::system::terminal::Item;
use crate::system::terminal::editor::Editor;
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::painter::{Buttons, KeyHint, Painter, text_area, wrapped};

pub struct ListPage<'a, T> {
    offer: &'a Offer<'a, T>,
    items: &'a [Item],
    messages: Vec<(Ink, String)>,
    active: usize,
    editor: Editor,
    rows: Buttons<usize>,
}

impl<'a, T: Copy> ListPage<'a, T> {
    pub fn new(offer: &'a Offer<T>) -> Self {
        Self {
            offer,
            items: offer.choices.items(),
            messages: Vec::new(),
            active: offer.choices.place_of_the_cursor(),
            editor: Editor::default(),
            rows: Buttons::default(),
        }
    }

    fn read(&mut self, line: TypedLine) -> Option<Option<T>> {
        self.editor.replace("");
        if line.as_deref().is_ok_and(typed::is_way_back) {
            return Some(None);
        }
        match line.and_then(|text| self.offer.reply_to(&text)) {
            Ok(Reply::Chosen(value)) => Some(value),
            Ok(Reply::List) => None,
            Err(problem) => {
                let sentence = problem.asking_for(&Item::wanted(self.items));
                self.messages = vec![(Ink::BAD, sentence.to_string())];
                None
            }
        }
    }
}

impl<T: Copy> Page for ListPage<'_, T> {
    /// There is none if the player goes back.
    type Answer = Option<T>;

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
        painter.pane(pane, self.offer.question);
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

    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<Self::Answer>> {
        let count = self.items.len();
        let choices = self.offer.choices;
        match key {
            Key::Arrow(Direction::Up) | Key::Scroll(Direction::Up) => {
                self.active = (self.active + count - 1) % count
            }
            Key::Arrow(Direction::Down) | Key::Scroll(Direction::Down) => {
                self.active = (self.active + 1) % count
            }
            Key::Enter if self.editor.is_empty() => return Ok(Some(choices.value_at(self.active))),
            Key::Escape if self.editor.is_empty() => return Ok(Some(None)),
            Key::Click(click) => {
                return Ok(self
                    .rows
                    .clicked(click)
                    .map(|place| choices.value_at(place)));
            }
            _ => match self.editor.press(key)? {
                Some(line) => return Ok(self.read(line)),
                None => {
                    self.editor.take_in_a_paste(&mut session.ui.keyboard)?;
                    self.active =
                        Item::find(self.items, self.editor.text().trim()).unwrap_or(self.active)
                }
            },
        }
        Ok(None)
    }
}
