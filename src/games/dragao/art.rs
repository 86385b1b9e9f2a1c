//! The dragon, with every head and tail. They shrink when there are too many for its body.

use super::LIMIT;
use super::blow::{HEADS, Parts, TAILS};
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::Size;
use crate::kit::picture::sprite::Sprite;
use crate::kit::picture::{Ink, Role};

const HEAD: [&str; 10] = [
    "o.....o", "oo...oo", ".#####.", "##.#.##", "#######", ".#####.", ".#.#.#.", "..###..",
    "..###..", "..###..",
];
const SMALL_HEAD: [&str; 6] = ["o...o", ".###.", "#.#.#", "#####", ".###.", ".###."];
const TAIL: [&str; 6] = [
    "..###..", "...###.", "....##.", "...##..", "..ooo..", "...o...",
];
const LEFT_WING: [&str; 4] = ["#...", "##.#", "####", ".###"];
const LETTER_HEAD: [&str; 4] = [" ^ ^ ", "(o.o)", " \\V/ ", " ) ( "];
const LETTER_TAIL: [&str; 3] = [" \\ \\ ", " / / ", " \\/  "];
const INKS: [(char, Ink); 3] = [
    ('#', Ink::Shape(Role::Good)),
    ('o', Ink::Shape(Role::Clue)),
    ('w', Ink::Shape(Role::Bad)),
];

/// The columns of the narrowest head or tail, with the gap after it.
const NARROWEST: usize = 3;

#[derive(Clone, Copy)]
pub enum Style {
    Letters,
    Solid(Size),
}

fn solid(rows: &[&str], scale: usize) -> Canvas {
    let spaced = Vec::from_iter(rows.iter().map(|row| format!("{row}.")));
    Sprite::new(&spaced, &INKS).draw(scale)
}

/// Two pixels have no room for eyes, so its eyes are characters.
fn narrow_head() -> Canvas {
    let mut head = solid(&["..", "oo"], 1);
    head.put(1, 0, Ink::On(Role::Good), "●●");
    head
}

impl Style {
    fn scale(self) -> usize {
        if matches!(self, Self::Solid(Size::Large)) {
            2
        } else {
            1
        }
    }

    /// Enough for the most heads that a dragon can have.
    fn width(self) -> usize {
        NARROWEST * LIMIT * self.scale() - 1
    }

    /// The largest first.
    fn heads(self) -> Vec<Canvas> {
        let smaller = vec![solid(&SMALL_HEAD, 1), narrow_head()];
        self.pieces(&LETTER_HEAD, &HEAD, &["^^ ", "oo "], smaller)
    }

    fn tails(self) -> Vec<Canvas> {
        self.pieces(
            &LETTER_TAIL,
            &TAIL,
            &["|| ", "\\/ "],
            vec![solid(&["##", ".#", "oo", "o."], 1)],
        )
    }

    fn pieces(
        self,
        letters: &[&str],
        sprite: &[&str],
        narrow_letters: &[&str],
        smaller: Vec<Canvas>,
    ) -> Vec<Canvas> {
        match self {
            Self::Letters => [letters, narrow_letters]
                .map(|rows| Canvas::of_letters(rows, Role::Good))
                .into(),
            Self::Solid(Size::Small) => smaller,
            Self::Solid(Size::Medium) => [vec![solid(sprite, 1)], smaller].concat(),
            Self::Solid(Size::Large) => {
                [vec![solid(sprite, 2), solid(sprite, 1)], smaller].concat()
            }
        }
    }

    /// With so many columns between its wings.
    fn body(self, columns: usize) -> Canvas {
        let with_wings = |wing: &[&str]| {
            let inner = "#".repeat(
                (columns / self.scale()).min(self.width() / self.scale() - 2 * wing[0].len()),
            );
            let row = |wing: &&str| {
                let left = wing.replace('#', "w");
                format!("{left}{inner}{}", String::from_iter(left.chars().rev()))
            };
            Sprite::new(&Vec::from_iter(wing.iter().map(row)), &INKS).draw(self.scale())
        };
        match self {
            Self::Letters => {
                let [edge, scales] =
                    ["-", "^"].map(|sign| sign.repeat(columns.min(self.width() - 6)));
                let rows = [
                    format!("/\\.{edge}./\\"),
                    format!("\\_({scales})_/"),
                    format!("  '{edge}'  "),
                ];
                Canvas::of_letters(&rows, Role::Good)
            }
            Self::Solid(Size::Small) => with_wings(&["#.", "##"]),
            Self::Solid(_) => with_wings(&LEFT_WING),
        }
    }

    /// So many of the largest piece that there is room for. Past a puzzle's limit, only the caption counts them all.
    fn row_of(self, pieces: &[Canvas], count: usize) -> Canvas {
        let count = count.min(LIMIT);
        let fits = |piece: &&Canvas| count * piece.width() <= self.width() + 1;
        let piece = pieces.iter().find(fits).unwrap_or(&pieces[0]);
        let mut row = Canvas::default();
        for at in 0..count {
            row.overlay(0, at * piece.width(), piece);
        }
        row
    }
}

/// In two rows, with its heads in front and its tails behind, for where there is no room to stand.
pub fn draw_lying(parts: Parts) -> Canvas {
    let style = Style::Solid(Size::Small);
    let mut canvas = style.row_of(&[narrow_head()], parts.heads);
    let neck = NARROWEST * parts.heads;
    canvas.put(0, neck, Ink::Shape(Role::Bad), "▄█");
    let rump = canvas.put(1, neck, Ink::Shape(Role::Good), "██");
    canvas.put(1, rump, Ink::CLUE, &"►".repeat(parts.tails));
    canvas
}

/// It is as large whatever the dragon has, so that the body stays where it is.
pub fn draw(parts: Parts, style: Style) -> Canvas {
    const SLIMMEST: usize = 12;
    let width = style.width();
    let (heads, tails) = (style.heads(), style.tails());
    let head_row = style.row_of(&heads, parts.heads);
    let tail_row = style.row_of(&tails, parts.tails);
    let body = style.body(head_row.width().max(tail_row.width()).max(SLIMMEST));
    let back = 1 + heads[0].height();
    let belly = back + body.height();
    let ground = belly + tails[0].height();
    let mut canvas = Canvas::default();
    canvas.centre(0, 0, width, Ink::Strong, &HEADS.count(parts.heads));
    canvas.overlay_centred(back - head_row.height(), 0, width, &head_row);
    canvas.overlay_centred(back, 0, width, &body);
    canvas.overlay_centred(belly, 0, width, &tail_row);
    canvas.centre(ground, 0, width, Ink::Strong, &TAILS.count(parts.tails));
    canvas.reserve(ground + 1, width);
    canvas
}
