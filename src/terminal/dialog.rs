//! Questions on a Rich terminal, which dialoguer asks.

use std::{fmt, io};

use console::Term;
use dialoguer::theme::Theme;
use dialoguer::{FuzzySelect, Input};
use fuzzy_matcher::skim::SkimMatcherV2;

use super::item::Item;
use super::line::{LONGEST_LINE, reply, too_long};
use super::modes::{self, Modes};
use super::{glyphs, paint, system, window, write};
use crate::picture::{Ink, Line, Role};
use crate::rules::Prompt;
use crate::stop::Result;
use crate::text::typed::TypedLine;
use crate::text::{decode, fold, wrap};

struct DialogTheme<'a> {
    items: &'a [Item],
    is_ascii: bool,
}

impl DialogTheme<'_> {
    /// Cut to the window, since dialoguer erases badly a line that wraps.
    fn write(&self, f: &mut dyn fmt::Write, line: &Line) -> fmt::Result {
        let painted = paint::line(line);
        let cut = console::truncate_str(&painted, window::columns().saturating_sub(1), "…");
        f.write_str(&if self.is_ascii {
            glyphs::text_in_ascii(&cut)
        } else {
            cut.into_owned()
        })
    }

    fn write_question(&self, f: &mut dyn fmt::Write, question: &str, reply: &str) -> fmt::Result {
        self.write(
            f,
            &Line::new(Ink::ACCENT, "› ").with(Ink::Strong, format!("{question}:")),
        )?;
        write!(f, " {reply}")
    }

    /// The item that a search key was made for.
    fn item(&self, key: &str) -> Option<&Item> {
        let number: usize = key.split(' ').next()?.parse().ok()?;
        self.items.iter().find(|item| item.number == number)
    }
}

impl Theme for DialogTheme<'_> {
    fn format_input_prompt(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        _: Option<&str>,
    ) -> fmt::Result {
        self.write_question(f, prompt, "")
    }

    fn format_input_prompt_selection(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        reply: &str,
    ) -> fmt::Result {
        match self.item(reply) {
            Some(item) => self.write_question(f, prompt, &item.name),
            None => self.write_question(f, prompt, &decode::clean(reply)),
        }
    }

    fn format_fuzzy_select_prompt(
        &self,
        f: &mut dyn fmt::Write,
        prompt: &str,
        typed: &str,
        _: usize,
    ) -> fmt::Result {
        self.write_question(f, prompt, &decode::excerpt(typed))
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
        let Some(Item {
            number, name, note, ..
        }) = self.item(key)
        else {
            return Ok(());
        };
        let width = Item::name_width(self.items);
        let (pointer, ink) = if is_active {
            ("►", Ink::On(Role::Accent))
        } else {
            (" ", Ink::Plain)
        };
        let line = Line::new(Ink::ACCENT, pointer)
            .with(ink, format!(" {number:>2}  {name:width$} "))
            .with(Ink::Quiet, format!(" {note}"));
        self.write(f, &line)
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

fn ask<T>(question: impl FnOnce(&Term) -> dialoguer::Result<T>) -> Result<T> {
    modes::lock().set(Modes::Dialog)?;
    let reply = system::ignoring_resizes(|| question(&Term::stderr()));
    modes::lock().set(Modes::Keys)?;
    Ok(reply.map_err(io::Error::from)?)
}

/// The place of the chosen item, or `None` after Esc.
pub fn select(
    question: &str,
    items: &[Item],
    default: usize,
    is_ascii: bool,
) -> Result<Option<usize>> {
    let theme = DialogTheme { items, is_ascii };
    let list = FuzzySelect::with_theme(&theme)
        .with_prompt(question)
        .items(items.iter().map(search_key))
        .default(default);
    ask(|terminal| list.interact_on_opt(terminal))
}

pub fn line(prompt: &Prompt, is_ascii: bool) -> Result<TypedLine> {
    const ROOM_TO_TYPE: usize = 16;
    // Only the last line of a long prompt is dialoguer's.
    let mut lines = wrap(&prompt.text, window::columns().saturating_sub(ROOM_TO_TYPE));
    let question = lines.pop().unwrap_or_default();
    for line in lines {
        write(&format!("  {}\n", paint::text(Ink::Strong, &line)))?;
    }
    let theme = DialogTheme {
        items: &[],
        is_ascii,
    };
    let input = Input::<String>::with_theme(&theme)
        .with_prompt(question)
        .allow_empty(true);
    let text = ask(|terminal| input.interact_text_on(terminal))?;
    Ok(if text.len() > LONGEST_LINE {
        Err(too_long())
    } else {
        reply(&text)
    })
}
