//! The home screen's list of entries.

use crate::kit::text::t;
use ratatui::layout::{Alignment, Constraint, Rect};

use super::overview::Overview;
use crate::app::menu::entries::Choice;
use crate::app::session::choices::Choices;
use crate::games;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::rules::stage::COURSE;
use crate::system::terminal::Item;
use crate::system::terminal::painter::{Buttons, Painter, inside};

const NARROW: u16 = 35;
/// With a few words beside each name.
const WIDE: u16 = 74;
/// The stages that one square of a game's bar stands for.
const STAGES_PER_SQUARE: usize = 5;

pub fn width(window_width: u16) -> u16 {
    match window_width {
        130.. => WIDE,
        70.. => NARROW,
        _ => window_width,
    }
}

/// How far the player is on the game's trail.
fn bar(medals: usize) -> Line {
    let squares = COURSE / STAGES_PER_SQUARE;
    let filled = medals.div_ceil(STAGES_PER_SQUARE).min(squares);
    Line::new(Ink::CLUE, "■".repeat(filled)).with(Ink::Quiet, "·".repeat(squares - filled))
}

fn entry_line(
    item: &Item,
    choice: Option<Choice>,
    cursor: Option<Ink>,
    overview: Option<&Overview>,
) -> Line {
    let Item { number, name, .. } = item;
    let line = if let Some(ink) = cursor {
        Line::new(ink, format!("► {number:>2}  {name:13}"))
    } else {
        Line::new(Ink::Quiet, format!("  {number:>2}  ")).with(Ink::Plain, format!("{name:13}"))
    };
    let state = match (choice, overview) {
        (Some(Choice::Game(game)), Some(overview)) => bar(overview.medals[games::place_of(game)]),
        (Some(choice), Some(overview)) => Line::new(Ink::Quiet, overview.state_of(choice)),
        _ => Line::default(),
    };
    line.with(Ink::Plain, " ").then(state)
}

/// Gives each row as a button, for the place of its entry.
pub fn draw(
    painter: &mut Painter,
    pane: Rect,
    entries: &Choices<Choice>,
    active: usize,
    has_focus: bool,
    overview: Option<&Overview>,
) -> Buttons<usize> {
    painter.pane(pane, "");
    let key = t!(
        "cada ■: {STAGES_PER_SQUARE} fases da trilha",
        "each ■: {STAGES_PER_SQUARE} trail stages"
    );
    painter.on_border(pane, pane.bottom() - 1, Alignment::Right, Ink::Quiet, &key);
    let room = inside(pane);
    let mut lines = Vec::new();
    for (place, item) in entries.items().iter().enumerate() {
        let ink = if has_focus {
            Ink::On(Role::Accent)
        } else {
            Ink::Strong
        };
        let cursor = (place == active).then_some(ink);
        let mut line = entry_line(item, entries.value_at(place), cursor, overview);
        if pane.width == WIDE {
            let gap = usize::from(NARROW - 1).saturating_sub(line.width());
            line.push(Ink::Quiet, " ".repeat(gap) + &item.note);
        }
        lines.push(line);
    }
    // Where there is room, a blank row parts the games from the rest.
    if lines.len() < room.height.into() {
        lines.insert(games::ALL.len(), Line::default());
    }
    let step = if 2 * lines.len() <= room.height.into() {
        2
    } else {
        1
    };
    let room = room.centered_vertically(Constraint::Max((lines.len() * step + 1 - step) as u16));
    painter.list(pane, room, step, &lines, active)
}
