//! The dragon, with as many heads and tails as there is room for.

use super::blow::{HEADS, Parts, TAILS};
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::Size;
use crate::kit::picture::sprite::Sprite;
use crate::kit::picture::{Ink, Role};
use crate::kit::text::{Noun, t};

const HEAD: [&str; 10] = [
    "o.....o", "oo...oo", ".#####.", "##.#.##", "#######", ".#####.", ".#.#.#.", "..###..",
    "..###..", "..###..",
];
const TAIL: [&str; 6] = [
    "..###..", "...###.", "....##.", "...##..", "..ooo..", "...o...",
];
const LEFT_WING: [&str; 4] = ["#...", "##.#", "####", ".###"];
const SMALL_HEAD: [&str; 4] = [" ^ ^ ", "(o.o)", " \\V/ ", " ) ( "];
const SMALL_TAIL: [&str; 3] = [" \\ \\ ", " / / ", " \\/  "];

/// The most heads, or tails, that are drawn.
const MOST_SOLID: usize = 5;
const MOST_SMALL: usize = 7;

/// The pieces of a dragon, in one size.
struct Pieces {
    head: Canvas,
    tail: Canvas,
    body: Canvas,
    most: usize,
}

impl Pieces {
    /// The body is as wide as the necks or the tails that it carries.
    fn small(carried: usize) -> Self {
        let inner = SMALL_HEAD[0].len() * carried.clamp(3, MOST_SMALL) - 2;
        let body = [
            format!("/\\.{}./\\", "-".repeat(inner)),
            format!("\\_({})_/", "^".repeat(inner)),
            format!("  '{}'  ", "-".repeat(inner)),
        ];
        Self {
            head: Canvas::of_letters(&SMALL_HEAD, Role::Bad),
            tail: Canvas::of_letters(&SMALL_TAIL, Role::SideTwo),
            body: Canvas::of_letters(&body, Role::Good),
            most: MOST_SMALL,
        }
    }

    fn solid(carried: usize, scale: usize) -> Self {
        let inks = [
            ('#', Ink::Shape(Role::Good)),
            ('o', Ink::Shape(Role::Clue)),
            ('w', Ink::Shape(Role::Bad)),
        ];
        let inner = (HEAD[0].len() + 1) * carried.clamp(2, MOST_SOLID) - 3;
        let body = LEFT_WING.map(|wing| {
            let left = wing.replace('#', "w");
            let right: String = left.chars().rev().collect();
            format!("{left}{}{right}", "#".repeat(inner))
        });
        let spaced = |rows: &[&str]| rows.iter().map(|row| format!("{row}.")).collect::<Vec<_>>();
        Self {
            head: Sprite::new(&spaced(&HEAD), &inks).draw(scale),
            tail: Sprite::new(&spaced(&TAIL), &inks).draw(scale),
            body: Sprite::new(&body.map(|row| row + "."), &inks).draw(scale),
            most: MOST_SOLID,
        }
    }

    fn new(size: Size, carried: usize) -> Self {
        match size {
            Size::Small => Self::small(carried),
            Size::Medium => Self::solid(carried, 1),
            Size::Large => Self::solid(carried, 2),
        }
    }

    fn caption(&self, noun: Noun, count: usize) -> String {
        let words = noun.count(count);
        match count.saturating_sub(self.most) {
            0 => words,
            more => t!(
                "{words} ({more} fora do quadro)",
                "{words} ({more} out of sight)"
            ),
        }
    }
}

fn in_a_row(piece: &Canvas, count: usize) -> Canvas {
    let mut row = Canvas::default();
    for at in 0..count {
        row.overlay(0, at * piece.width(), piece);
    }
    row.reserve(piece.height(), count * piece.width());
    row
}

/// It is as large whatever the dragon has, so that the body stays where it is.
pub fn draw(parts: Parts, size: Size) -> Canvas {
    let pieces = Pieces::new(size, parts.heads.max(parts.tails));
    let width = Pieces::new(size, pieces.most).body.width();
    let heads = in_a_row(&pieces.head, parts.heads.min(pieces.most));
    let tails = in_a_row(&pieces.tail, parts.tails.min(pieces.most));
    let mut canvas = Canvas::default();
    canvas.centre(
        0,
        0,
        width,
        Ink::Strong,
        &pieces.caption(HEADS, parts.heads),
    );
    let mut row = 1;
    for band in [&heads, &pieces.body, &tails] {
        canvas.overlay_centred(row, 0, width, band);
        row += band.height();
    }
    canvas.centre(
        row,
        0,
        width,
        Ink::Strong,
        &pieces.caption(TAILS, parts.tails),
    );
    canvas.reserve(row + 1, width);
    canvas
}
