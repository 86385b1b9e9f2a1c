//! A solid piece with a label on it: a digit, a letter or a number.

use super::canvas::Canvas;
use super::scene::{Scene, Size};
use super::target::{Reach, Target};
use super::{Ink, Role, lettering};

#[derive(Clone, Copy)]
pub struct Tile {
    pub size: Size,
    pub width: usize,
}

impl Tile {
    /// Wide enough for so many digits.
    pub fn for_digits(size: Size, digits: usize) -> Self {
        let width = match size {
            Size::Small => digits + 2,
            Size::Medium => digits + 4,
            Size::Large => 4 * digits + 3,
        };
        Self { size, width }
    }

    pub fn height(self) -> usize {
        match self.size {
            Size::Small => 1,
            Size::Medium => 3,
            Size::Large => 4,
        }
    }

    /// The row that its label is centred on, counted from its top.
    pub fn middle(self) -> usize {
        self.height() / 2
    }

    pub fn draw(self, canvas: &mut Canvas, top: usize, left: usize, role: Role, label: &str) {
        for row in top..top + self.height() {
            canvas.put(row, left, Ink::On(role), &" ".repeat(self.width));
        }
        // Half a row at the edge leaves a gap between tiles.
        if self.size != Size::Small {
            canvas.put(top, left, Ink::Shape(role), &"▄".repeat(self.width));
        }
        if self.size == Size::Medium {
            canvas.put(top + 2, left, Ink::Shape(role), &"▀".repeat(self.width));
        }
        self.draw_label(canvas, top, left, Ink::On(role), label);
    }

    /// The label alone, as for a piece that has been taken away.
    pub fn draw_label(self, canvas: &mut Canvas, top: usize, left: usize, ink: Ink, label: &str) {
        if self.size == Size::Large {
            canvas.overlay_centred(
                top + 1,
                left,
                self.width,
                &lettering::label(label, ink).draw(1),
            );
        } else {
            canvas.centre(top + self.middle(), left, self.width, ink, label);
        }
    }

    /// Declares the target that the tile at this place stands for.
    pub fn declare(self, scene: &mut Scene, top: usize, left: usize, target: Target) {
        scene.targets.push(Target {
            row: top + self.middle(),
            column: left + 1,
            width: self.width - 2,
            reach: Reach {
                above: self.middle(),
                below: self.height() - self.middle() - 1,
                beside: 1,
            },
            is_tile: self.size != Size::Small,
            ..target
        });
    }
}
