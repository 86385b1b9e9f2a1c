//! One link of a chain, drawn.

use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::{SceneRequest, Size};
use crate::kit::picture::sprite::Sprite;
use crate::kit::picture::{Ink, Line, Role, lettering};
use crate::kit::text::Noun;

#[derive(Clone, Copy)]
pub enum Link {
    Free,
    /// The cursor's move would mark it.
    Chosen,
    Marked {
        role: Role,
        mark: char,
    },
}

const RING: [&str; 6] = [
    ".####..", "#....#.", "#....##", "#....##", "#....#.", ".####..",
];
const DISC: [&str; 6] = [
    ".####..", "######.", "#######", "#######", "######.", ".####..",
];
const LARGE_RING: [&str; 10] = [
    "..######...",
    ".########..",
    "###....###.",
    "##......##.",
    "##......###",
    "##......###",
    "##......##.",
    "###....###.",
    ".########..",
    "..######...",
];
const LARGE_DISC: [&str; 10] = [
    "..######...",
    ".########..",
    "##########.",
    "##########.",
    "###########",
    "###########",
    "##########.",
    "##########.",
    ".########..",
    "..######...",
];

pub fn width(size: Size) -> usize {
    match size {
        Size::Small => 3,
        Size::Medium => RING[0].len(),
        Size::Large => LARGE_RING[0].len(),
    }
}

pub fn height(size: Size) -> usize {
    match size {
        Size::Small => 1,
        Size::Medium => RING.len() / 2,
        Size::Large => LARGE_RING.len() / 2,
    }
}

impl Link {
    pub fn draw(self, size: Size, request: &SceneRequest) -> Canvas {
        let (ring, disc): (&[&str], &[&str]) = match size {
            _ if !request.may_grow() => return self.in_letters().into(),
            Size::Small => return self.small().into(),
            Size::Medium => (&RING, &DISC),
            Size::Large => (&LARGE_RING, &LARGE_DISC),
        };
        let (shape, role) = match self {
            Self::Free => (ring, Role::Neutral),
            Self::Chosen => (ring, Role::Accent),
            Self::Marked { role, .. } => (disc, role),
        };
        let mut canvas = Sprite::solid(shape, role).draw(1);
        let inside = width(size) - 1;
        match self {
            Self::Free => {}
            Self::Chosen => canvas.centre(height(size) / 2, 0, inside, Ink::ACCENT, "?"),
            Self::Marked { mark, .. } if size == Size::Medium => {
                canvas.centre(1, 0, inside, Ink::On(role), &mark.to_string())
            }
            Self::Marked { mark, .. } => canvas.overlay_centred(
                1,
                0,
                inside,
                &lettering::label(&mark.to_string(), Ink::On(role)).draw(1),
            ),
        }
        canvas
    }

    /// A block, after the bar that joins it to the link before.
    fn small(self) -> Line {
        let (role, mark) = match self {
            Self::Free => (Role::Neutral, ' '),
            Self::Chosen => (Role::Accent, '?'),
            Self::Marked { role, mark } => (role, mark),
        };
        Line::new(Ink::Quiet, "─").with(Ink::On(role), format!("{mark} "))
    }

    /// For Plain mode and for paper. It is as large as a small one.
    fn in_letters(self) -> Line {
        match self {
            Self::Free => Line::plain("( )"),
            Self::Chosen => Line::new(Ink::ACCENT, "(?)"),
            Self::Marked { role, mark } => Line::new(Ink::On(role), format!("({mark})")),
        }
    }
}

pub const LINKS: Noun = Noun::masculine(["elo", "elos"], ["link", "links"]);
