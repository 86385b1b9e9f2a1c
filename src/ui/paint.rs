//! Colour, through console, and the look of prompts, through dialoguer's theme.

use std::sync::LazyLock;

use console::{Style, style};
use dialoguer::theme::{ColorfulTheme, Theme};

use crate::rules::picture::{Ink, Line};

static THEME: LazyLock<ColorfulTheme> = LazyLock::new(|| ColorfulTheme {
    prompt_prefix: style("›".to_owned()).for_stderr().green(),
    prompt_suffix: style(String::new()),
    ..ColorfulTheme::default()
});

pub fn allow_colour(allowed: bool) {
    console::set_colors_enabled(allowed);
    console::set_colors_enabled_stderr(allowed);
}

pub fn text(ink: Ink, text: &str) -> String {
    let plain = Style::new();
    let style = match ink {
        Ink::Plain => return text.to_owned(),
        Ink::Dim => plain.dim(),
        Ink::Bold => plain.bold(),
        Ink::Red => plain.red(),
        Ink::Green => plain.green(),
        Ink::Yellow => plain.yellow(),
        Ink::Blue => plain.blue(),
        Ink::Magenta => plain.magenta(),
        Ink::Cyan => plain.cyan(),
        Ink::Inverse => plain.reverse(),
    };
    style.apply_to(text).to_string()
}

pub fn line(line: &Line) -> String {
    let used = line.0.iter().rposition(|(_, span)| !span.trim().is_empty()).map_or(0, |last| last + 1);
    let spans = line.0[..used].iter().enumerate();
    spans.map(|(at, (ink, span))| text(*ink, if at + 1 == used { span.trim_end() } else { span })).collect()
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
