//! The figure that the errors draw.

use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::Size;
use crate::kit::picture::sprite::Sprite;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::Phrase;

pub const PARTS: [Phrase; 7] = [
    Phrase::new("a cabeça", "the head"),
    Phrase::new("o pescoço", "the neck"),
    Phrase::new("o tronco", "the body"),
    Phrase::new("o braço esquerdo", "the left arm"),
    Phrase::new("o braço direito", "the right arm"),
    Phrase::new("a perna esquerda", "the left leg"),
    Phrase::new("a perna direita", "the right leg"),
];

/// For a picture that is printed as text.
pub fn in_letters(errors: usize) -> Canvas {
    let part = |error: usize, art: &str| {
        if errors >= error {
            art.to_owned()
        } else {
            " ".repeat(art.chars().count())
        }
    };
    let post = |figure: String| Line::new(Ink::Quiet, "  ║    ").with(Ink::Strong, figure);
    Canvas::of_lines(&[
        Line::new(Ink::Quiet, "  ╔══════╤"),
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
        Line::new(Ink::Quiet, " ═╩═════════"),
    ])
}

/// `#` is the gallows, and each digit is the part that the error of that number draws.
const FIGURE: [&str; 20] = [
    "..###########.....",
    "..###########.....",
    "..####......#.....",
    "..###.......#.....",
    "..##.......111....",
    "..##......1.1.1...",
    "..##......11111...",
    "..##.......111....",
    "..##........2.....",
    "..##......43335...",
    "..##.....4.333.5..",
    "..##....4..333..5.",
    "..##.......333....",
    "..##.......6.7....",
    "..##.......6.7....",
    "..##......66.77...",
    "..##..............",
    "..##..............",
    "##################",
    "##################",
];

const SMALL_FIGURE: [&str; 12] = [
    ".########....",
    ".##.....#....",
    ".#.....111...",
    ".#.....111...",
    ".#......2....",
    ".#....44355..",
    ".#...4..3..5.",
    ".#......3....",
    ".#.....6.7...",
    ".#....66.77..",
    ".#...........",
    "#############",
];

/// It stays modest, since the word is what the player must think about.
pub fn draw(errors: usize, size: Size) -> Canvas {
    let role = if errors == PARTS.len() {
        Role::Bad
    } else {
        Role::Clue
    };
    let mut inks = vec![('#', Ink::Shape(Role::Neutral))];
    inks.extend(('1'..).take(errors).map(|part| (part, Ink::Shape(role))));
    match size {
        Size::Small | Size::Medium => Sprite::new(&SMALL_FIGURE, &inks).draw(1),
        Size::Large => Sprite::new(&FIGURE, &inks).draw(1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_seven_errors_changes_the_figure() {
        let small = |errors| draw(errors, Size::Small);
        let large = |errors| draw(errors, Size::Large);
        for figure in [in_letters, small, large] {
            let figures: std::collections::HashSet<_> =
                (0..=7).map(|errors| figure(errors).lines()).collect();
            assert_eq!(figures.len(), 8);
        }
    }
}
