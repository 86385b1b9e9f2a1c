//! Colour, and the look of prompts, which is dialoguer's theme.

use std::sync::LazyLock;

use console::{Style, style};
use dialoguer::theme::{ColorfulTheme, Theme};

use crate::picture::{Ink, Line, Role};

/// One of the 16 colours. The darker blue cannot be read on black.
fn blue() -> Style {
    Style::new().for_stderr().blue().bright()
}

pub static THEME: LazyLock<ColorfulTheme> = LazyLock::new(|| ColorfulTheme {
    prompt_prefix: blue().apply_to("›".to_owned()),
    prompt_suffix: style(String::new()),
    success_prefix: blue().apply_to("›".to_owned()),
    success_suffix: style(String::new()),
    values_style: Style::new(),
    active_item_style: Style::new().for_stderr().bold(),
    active_item_prefix: blue().apply_to("❯".to_owned()),
    ..ColorfulTheme::default()
});

pub fn allow_colour(allowed: bool) {
    console::set_colors_enabled(allowed);
    console::set_colors_enabled_stderr(allowed);
}

pub fn text(ink: Ink, text: &str) -> String {
    let codes = match ink {
        _ if !console::colors_enabled() => return text.to_owned(),
        Ink::Plain => return text.to_owned(),
        Ink::Quiet => "2",
        Ink::Strong => "1",
        Ink::BAD => "91",
        Ink::ACCENT => "94",
        Ink::CLUE => "35",
        Ink::On(Role::Good) => "30;42",
        Ink::On(Role::Clue) => "30;43",
        Ink::On(Role::SideOne) => "30;46",
        Ink::On(_) => "7",
        Ink::GOOD => "32",
        Ink::Text(_) | Ink::Shape(_) => "36",
    };
    format!("\x1b[{codes}m{text}\x1b[0m")
}

pub fn line(line: &Line) -> String {
    let is_filled = |ink| {
        console::colors_enabled()
            && matches!(
                ink,
                Ink::On(Role::Good)
                    | Ink::On(Role::Clue)
                    | Ink::On(Role::SideOne)
                    | Ink::On(Role::Accent)
            )
    };
    let used = line
        .0
        .iter()
        .rposition(|(ink, span)| is_filled(*ink) || !span.trim().is_empty())
        .map_or(0, |last| last + 1);
    let spans = line.0[..used].iter().enumerate();
    spans
        .map(|(at, (ink, span))| {
            text(
                *ink,
                if at + 1 == used && !is_filled(*ink) {
                    span.trim_end()
                } else {
                    span
                },
            )
        })
        .collect()
}

fn themed(draw: impl FnOnce(&ColorfulTheme, &mut String) -> std::fmt::Result) -> String {
    let mut drawn = String::new();
    // Writing to a string cannot fail.
    let _ = draw(&THEME, &mut drawn);
    drawn
}

pub fn prompt(prompt: &str) -> String {
    themed(|theme, out| theme.format_prompt(out, &format!("{prompt}:")))
}

pub fn item(item: &str, is_active: bool) -> String {
    themed(|theme, out| theme.format_select_prompt_item(out, item, is_active))
}
