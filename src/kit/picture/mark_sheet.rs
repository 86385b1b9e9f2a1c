//! A table of cells to put pencil marks in.

use super::scene::Scene;
use super::target::{Target, TargetAction};
use super::{Ink, Spot};

pub struct MarkSheet {
    /// What its rows and columns are.
    pub title: String,
    pub column_headings: Vec<String>,
    pub rows: Vec<SheetRow>,
}

pub struct SheetRow {
    pub heading: String,
    pub cells: Vec<SheetCell>,
}

pub struct SheetCell {
    pub spot: Spot,
    pub words: String,
    /// It is out by a mark on its whole column.
    pub is_ruled_out: bool,
}

impl MarkSheet {
    pub fn scene(self, columns: usize) -> Scene {
        let margin = 2 + self
            .rows
            .iter()
            .map(|row| row.heading.chars().count())
            .max()
            .unwrap_or(0);
        let step = if margin + 3 * self.column_headings.len() <= columns {
            3
        } else {
            2
        };
        let mut scene = Scene::default();
        scene.canvas.put(0, 0, Ink::Quiet, &self.title);
        for (at, heading) in self.column_headings.iter().enumerate() {
            // In narrow columns, only every other heading of two digits has room.
            if heading.len() < step || at % 2 == 1 {
                scene.canvas.put(
                    1,
                    margin + at * step + 1 - heading.len(),
                    Ink::Strong,
                    heading,
                );
            }
        }
        for (row, SheetRow { heading, cells }) in (2..).zip(self.rows) {
            scene
                .canvas
                .put(row, 0, Ink::Strong, &format!("{heading:>0$}", margin - 2));
            for (column, cell) in (margin..).step_by(step).zip(cells) {
                let target = Target {
                    action: TargetAction::Mark,
                    is_blank: true,
                    ..Target::previewed(key_of(&cell.spot), cell.words)
                };
                let label = if cell.is_ruled_out { "×" } else { "·" };
                scene.place(row, column, Ink::Quiet, label, target.marking(cell.spot));
                scene.canvas.reserve(row + 1, column + 2);
            }
        }
        scene
    }
}

/// The key of a spot's cell.
pub fn key_of(spot: &Spot) -> String {
    format!("sheet {:?}", spot.0)
}
