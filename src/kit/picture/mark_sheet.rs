//! A table of cells to put pencil marks in.

use super::scene::Scene;
use super::target::{Target, TargetAction};
use super::{Ink, Spot};
use crate::kit::text::joined;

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

impl SheetCell {
    fn target(self) -> Target {
        Target {
            action: TargetAction::Mark,
            ..Target::previewed(key_of(&self.spot), self.words).marking(self.spot)
        }
    }
}

impl MarkSheet {
    /// For a sheet with no headings, whose cells show their own numbers.
    fn numbered_scene(self, columns: usize) -> Scene {
        let longest = self
            .rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(1);
        let step = (columns.saturating_sub(1) / longest).clamp(3, 4);
        let mut scene = Scene::default();
        scene.canvas.put(0, 0, Ink::Quiet, &self.title);
        for (row, SheetRow { cells, .. }) in (1..).zip(self.rows) {
            for (end, cell) in (step..).step_by(step).zip(cells) {
                let label = joined(&cell.spot.0, " ");
                scene.place(row, end - label.len(), Ink::Strong, &label, cell.target());
                scene.canvas.reserve(row + 1, end + 1);
            }
        }
        scene
    }

    pub fn scene(self, columns: usize) -> Scene {
        if self.column_headings.is_empty() {
            return self.numbered_scene(columns);
        }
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
                let label = if cell.is_ruled_out { "×" } else { "·" };
                let target = Target {
                    is_blank: true,
                    ..cell.target()
                };
                scene.place(row, column, Ink::Quiet, label, target);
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
