//! The home screen's pane for an entry that is not a game.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use super::overview::Overview;
use crate::app::menu::entries::{Choice, explanation};
use crate::engine::modes::today::DaysPuzzle;
use crate::kit::picture::{Ink, Role, lettering};
use crate::kit::text::capitalised;
use crate::system::terminal::Item;
use crate::system::terminal::painter::{Painter, text_area};

pub fn draw(
    painter: &mut Painter,
    pane: Rect,
    item: &Item,
    choice: Choice,
    overview: Option<&Overview>,
) {
    painter.pane(pane, &item.name);
    let column = text_area(pane).centered(Max(48), Max(18));
    let [name, text] = Layout::vertical([Length(6), Fill(1)]).areas(column);
    let letters =
        lettering::words(&item.name, Ink::Shape(Role::Clue)).map(|letters| letters.draw(1));
    if let Some(letters) = letters.filter(|letters| letters.width() <= name.width.into()) {
        painter.canvas(name, &letters);
    }
    let blank = (Ink::Plain, String::new());
    let mut paragraphs = Vec::new();
    if !item.note.is_empty() {
        paragraphs.extend([(Ink::Strong, capitalised(&item.note) + "."), blank.clone()]);
    }
    paragraphs.extend([(Ink::Plain, explanation(choice)), blank]);
    if let (Choice::Today, Some(overview)) = (choice, overview) {
        for DaysPuzzle { deal, state, .. } in &overview.day.puzzles {
            paragraphs.push((
                Ink::CLUE,
                format!("{}: {}", deal.game.info.name, state.words()),
            ));
        }
    }
    painter.paragraphs(text, &paragraphs);
}
