//! A long text on a full screen, which scrolls.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::app::session::{Page, Session};
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::{Ink, Passage};
use crate::kit::text::t;
use crate::system::stop::Result;
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::painter::{KeyHint, Painter, inside, lines_of, text_area};

/// Longer lines are hard to read.
const WIDEST: u16 = 90;
const WHEEL_STEP: usize = 3;

pub struct TextPage {
    title: String,
    passages: Vec<Passage>,
    first_line: usize,
    lines_in_sight: usize,
    hidden_lines: usize,
    /// It goes beside the text, in a window that has room for both.
    pub illustration: Option<Illustration>,
}

/// Draws a picture for a room.
pub type Illustration = Box<dyn Fn(Rect) -> Canvas>;

impl TextPage {
    pub fn new(title: String, passages: Vec<Passage>) -> Self {
        Self {
            title,
            passages,
            first_line: 0,
            lines_in_sight: 0,
            hidden_lines: 0,
            illustration: None,
        }
    }

    /// A first paragraph that repeats the title is left out.
    pub fn of_paragraphs(title: String, paragraphs: &[(Ink, String)]) -> Self {
        let body = paragraphs.iter().skip_while(|(_, text)| *text == title);
        let passages = body
            .map(|(ink, text)| Passage::Paragraph(*ink, text.clone()))
            .collect();
        Self::new(title, passages)
    }

    fn is_at_the_end(&self) -> bool {
        self.first_line >= self.hidden_lines
    }
}

impl Page for TextPage {
    type Answer = ();

    fn draw(&mut self, painter: &mut Painter) {
        let [body, key_row] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(painter.area());
        let mut column = body.centered_horizontally(Constraint::Max(WIDEST));
        if let Some(draw) = self
            .illustration
            .as_ref()
            .filter(|_| body.width >= WIDEST + 40)
        {
            let [picture, text] =
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(WIDEST - 20)])
                    .areas(body);
            painter.pane(picture, "");
            let room = inside(picture);
            painter.canvas(room, &draw(room));
            column = text;
        }
        let width = text_area(column).width;
        let lines = lines_of(&self.passages, width);
        let height = lines.len().min(usize::from(body.height)) as u16 + 2;
        let pane = if column.right() == body.right() && column.x > 0 {
            column
        } else {
            column.centered_vertically(Constraint::Max(height))
        };
        self.lines_in_sight = text_area(pane).height.into();
        self.hidden_lines = lines.len().saturating_sub(self.lines_in_sight);
        self.first_line = self.first_line.min(self.hidden_lines);

        painter.pane(pane, &self.title);
        painter.lines(text_area(pane), &lines[self.first_line..]);
        let mut hints = Vec::new();
        if self.hidden_lines > 0 {
            painter.scroll_bar(pane, self.first_line, self.hidden_lines);
            hints.push(KeyHint::new(t!("setas", "arrows"), t!("rolar", "scroll")));
        }
        if self.is_at_the_end() {
            hints.push(KeyHint::enter(t!("voltar", "back")));
        } else {
            hints.push(KeyHint::enter(t!("continuar", "go on")));
            hints.push(KeyHint::back());
        }
        painter.key_bar(
            Rect {
                x: pane.x,
                width: pane.width,
                ..key_row
            },
            &hints,
        );
    }

    fn press(&mut self, mut key: Key, session: &mut Session) -> Result<Option<()>> {
        let keyboard = &mut session.ui.keyboard;
        // A space that starts a pasted line is typing, and turns no page.
        if key == Key::Char(' ') && keyboard.is_text_next()? {
            key = Key::Pasted(' ');
        }
        let first = self.first_line;
        let screenful = self.lines_in_sight.saturating_sub(1);
        let wanted = match key {
            Key::Escape => return Ok(Some(())),
            Key::Enter | Key::Char(' ') if self.is_at_the_end() => return Ok(Some(())),
            Key::Enter | Key::Char(' ') | Key::Page(Direction::Down) => first + screenful,
            Key::Char(_) | Key::Pasted(_) | Key::Tab | Key::EndOfInput => {
                // Typing is for whatever is under the page.
                keyboard.unread(key);
                return Ok(Some(()));
            }
            Key::Page(_) => first.saturating_sub(screenful),
            Key::Arrow(Direction::Up) => first.saturating_sub(1),
            Key::Arrow(Direction::Down) => first + 1,
            Key::Scroll(Direction::Up) => first.saturating_sub(WHEEL_STEP),
            Key::Scroll(Direction::Down) => first + WHEEL_STEP,
            Key::Home => 0,
            Key::End => self.hidden_lines,
            _ => first,
        };
        self.first_line = wanted.min(self.hidden_lines);
        Ok(None)
    }
}
