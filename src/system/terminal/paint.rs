//! Colour for running text. It stands on the terminal's own background, so it has the 16 colours.

use console::Style;

use super::palette::{fill_among_16, letters_among_16, letters_on_fill_among_16};
use crate::kit::picture::{Ink, Line};

pub fn allow_colour(allowed: bool) {
    console::set_colors_enabled(allowed);
    console::set_colors_enabled_stderr(allowed);
}

pub fn text(ink: Ink, text: &str) -> String {
    let style = match ink {
        Ink::Plain | Ink::Quiet => Style::new(),
        Ink::Strong => Style::new().bold(),
        Ink::Text(role) => match letters_among_16(role) {
            Some(colour) => Style::new().color256(colour),
            None => Style::new(),
        },
        Ink::Shape(role) => Style::new().color256(fill_among_16(role)),
        Ink::On(role) => Style::new()
            .color256(letters_on_fill_among_16(role))
            .on_color256(fill_among_16(role)),
    };
    style.apply_to(text).to_string()
}

/// Without the spaces at its end.
pub fn line(line: &Line) -> String {
    let painted: String = line.0.iter().map(|(ink, span)| text(*ink, span)).collect();
    painted.trim_end().to_owned()
}
