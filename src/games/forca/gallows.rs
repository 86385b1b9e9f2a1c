//! The figure that the errors draw.

use crate::picture::{Ink, Line};
use crate::text::Phrase;

pub const PARTS: [Phrase; 7] = [
    Phrase::new("a cabeça", "the head"),
    Phrase::new("o pescoço", "the neck"),
    Phrase::new("o tronco", "the body"),
    Phrase::new("o braço esquerdo", "the left arm"),
    Phrase::new("o braço direito", "the right arm"),
    Phrase::new("a perna esquerda", "the left leg"),
    Phrase::new("a perna direita", "the right leg"),
];

pub fn draw(errors: usize) -> Vec<Line> {
    let part = |error: usize, art: &str| {
        if errors >= error {
            art.to_owned()
        } else {
            " ".repeat(art.chars().count())
        }
    };
    let post = |figure: String| Line::new(Ink::CLUE, "  ║    ").with(Ink::Strong, figure);
    vec![
        Line::new(Ink::CLUE, "  ╔══════╤"),
        post(part(
            1,
            if errors == PARTS.len() {
                "(x_x)"
            } else {
                "(o_o)"
            },
        )),
        post(format!(" {}{}{}", part(4, "_"), part(2, "|"), part(5, "_"))),
        post(format!(
            "{}{}{}",
            part(4, "/"),
            part(3, "[_]"),
            part(5, "\\")
        )),
        post(format!("{} {}", part(6, "_/"), part(7, "\\_"))),
        Line::new(Ink::CLUE, " ═╩═════════"),
    ]
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_of_the_seven_errors_changes_the_figure() {
        let figures: std::collections::HashSet<_> = (0..=7).map(super::draw).collect();
        assert_eq!(figures.len(), 8);
    }
}
