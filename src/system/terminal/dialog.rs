//! The lists of a form, which dialoguer asks on a page that is drawn already.

use std::{fmt, io};

use console::Term;
use dialoguer::FuzzySelect;
use dialoguer::theme::Theme;
use fuzzy_matcher::skim::SkimMatcherV2;
use ratatui::layout::Rect;

use super::device_state::{self, DeviceState};
use super::item::Item;
use super::screen::Screen;
use super::{glyphs, platform, window};
use crate::kit::picture::{Ink, Line};
use crate::kit::text::{decode, fold};
use crate::system::stop::Result;

struct DialogTheme<'a> {
    items: &'a [Item],
    screen: &'a Screen,
    indent: usize,
}

impl DialogTheme<'_> {
    /// Cut to the window, since dialoguer erases badly a line that wraps. It ends in the page's own
    /// colours, which the erasing then keeps.
    fn write(&self, f: &mut dyn fmt::Write, line: &Line) -> fmt::Result {
        let palette = self.screen.palette;
        let mut painted = " ".repeat(self.indent);
        for (ink, text) in &line.0 {
            painted += &(palette.escape(*ink) + text);
        }
        let mut cut =
            console::truncate_str(&painted, window::columns().saturating_sub(1), "…").into_owned();
        if self.screen.is_ascii {
            cut = glyphs::text_in_ascii(&cut);
        }
        write!(f, "{cut}{}", palette.escape(Ink::Plain))
    }

    /// The item that a search key was made for.
    fn item(&self, key: &str) -> Option<&Item> {
        let number: usize = key.split(' ').next()?.parse().ok()?;
        self.items.iter().find(|item| item.number == number)
    }
}

impl Theme for DialogTheme<'_> {
    fn format_fuzzy_select_prompt(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        typed: &str,
        _: usize,
    ) -> fmt::Result {
        let question = Line::new(Ink::ACCENT, "› ").with(Ink::Strong, format!("{prompt}: "));
        self.write(f, &question.with(Ink::Plain, decode::excerpt(typed)))
    }

    fn format_fuzzy_select_prompt_item(
        &self,
        f: &mut dyn fmt::Write,
        key: &str,
        is_active: bool,
        _: bool,
        _: &SkimMatcherV2,
        _: &str,
    ) -> fmt::Result {
        let Some(item) = self.item(key) else {
            return Ok(());
        };
        self.write(f, &item.line(Item::name_width(self.items), is_active))
    }
}

/// What typing is matched against: the number, and the name as it may be spelt in either language.
fn search_key(item: &Item) -> String {
    let name = &item.name;
    let mut spellings = vec![item.number.to_string(), name.to_owned()];
    if item.number == 0 {
        spellings.push("sair quit".to_owned());
    }
    for spelling in item.spellings.iter().map(|spelling| fold(spelling)) {
        if spelling != name.to_lowercase() {
            spellings.push(spelling);
        }
    }
    spellings.push(fold(name).to_uppercase());
    // dialoguer takes a key that is wider than the window for two lines.
    spellings
        .join(" ")
        .chars()
        .take(window::columns().saturating_sub(3))
        .collect()
}

/// The place of the chosen item, or `None` after Esc. dialoguer erases whole rows, so those of
/// the room must be free of frames.
pub fn select(
    screen: &Screen,
    room: Rect,
    question: &str,
    items: &[Item],
    default: usize,
) -> Result<Option<usize>> {
    let theme = DialogTheme {
        items,
        screen,
        indent: room.x.into(),
    };
    let list = FuzzySelect::with_theme(&theme)
        .with_prompt(question)
        .items(items.iter().map(search_key))
        .default(default)
        .max_length(usize::from(room.height).saturating_sub(2).max(1))
        .report(false);
    device_state::lock().set(DeviceState::Dialog)?;
    crossterm::execute!(
        io::stdout(),
        crossterm::cursor::MoveTo(0, room.y),
        crossterm::style::Print(screen.palette.escape(Ink::Plain))
    )?;
    let reply = platform::ignoring_resizes(|| list.interact_on_opt(&Term::stderr()));
    Ok(reply.map_err(io::Error::from)?)
}
