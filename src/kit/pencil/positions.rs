//! Positions of the game itself, marked as winning or losing. A spot has a number for each count.

use super::{Markable, read_spot};
use crate::kit::picture::mark_sheet::{MarkSheet, SheetRow};
use crate::kit::picture::{Mark, Marks, Spot};
use crate::kit::text::{Noun, Refusal, all_of, capitalised, joined, one_of, t};

/// A position's counts may be typed up to this.
const HIGHEST_COUNT: usize = 999;

pub struct Positions(pub Vec<Count>);

/// One of the counts that make up a position.
pub struct Count {
    pub name: String,
    pub unit: Noun,
    pub now: usize,
    /// The most that the sheet shows. With none shown of some count, there is no sheet.
    pub most_shown: usize,
}

impl Positions {
    fn in_rows_of_ten(&self, count: &Count) -> MarkSheet {
        let mut rows = Vec::new();
        for tens in (0..=count.most_shown).step_by(10) {
            let numbers = tens..=count.most_shown.min(tens + 9);
            rows.push(SheetRow {
                heading: String::new(),
                cells: numbers
                    .map(|number| self.cell(Spot::of([number])))
                    .collect(),
            });
        }
        MarkSheet {
            title: t!("{} que restam", "{} left", capitalised(&count.name)),
            column_headings: Vec::new(),
            rows,
        }
    }

    /// The `fixed` counts stay as they are now.
    fn as_a_table(&self, fixed: &[Count], down: &Count, across: &Count) -> MarkSheet {
        let now: Vec<usize> = fixed.iter().map(|count| count.now).collect();
        let mut rows = Vec::new();
        for row in 0..=down.most_shown {
            let cell_of = |column: usize| self.cell(Spot([&now[..], &[row, column]].concat()));
            rows.push(SheetRow {
                heading: row.to_string(),
                cells: (0..=across.most_shown).map(cell_of).collect(),
            });
        }
        let mut title = format!("↓ {}  → {}", down.name, across.name);
        if let Some(first) = fixed.first() {
            title += &format!("  ({}: {})", first.name, joined(now, ", "));
        }
        let column_headings = (0..=across.most_shown)
            .map(|column| column.to_string())
            .collect();
        MarkSheet {
            title,
            column_headings,
            rows,
        }
    }
}

impl Markable for Positions {
    fn read(&self, pieces: &[&str]) -> Result<Vec<Spot>, Refusal> {
        Ok(vec![read_spot(
            pieces,
            &vec![0..=HIGHEST_COUNT; self.0.len()],
        )?])
    }

    fn wanted(&self) -> String {
        let counts = all_of(self.0.iter().map(|count| &count.name));
        t!(
            "a posição, com um número para {counts}",
            "the position, with a number for {counts}"
        )
    }

    fn name(&self, spot: &Spot) -> String {
        all_of(
            self.0
                .iter()
                .zip(&spot.0)
                .map(|(count, &number)| count.unit.count(number)),
        )
    }

    /// Row by row.
    fn names(&self, spots: &[Spot]) -> String {
        if let [only] = spots {
            return self.name(only);
        }
        let last = self.0.len() - 1;
        let mut rows = Vec::new();
        for row in spots.chunk_by(|one, other| one.0[..last] == other.0[..last]) {
            let columns = row.iter().map(|spot| spot.0[last]);
            rows.push(match &row[0].0[..last] {
                [] => all_of(columns),
                others => t!("{} com {}", "{} with {}", all_of(others), one_of(columns)),
            });
        }
        rows.join("; ")
    }

    fn meaning(&self, mark: Mark) -> String {
        match mark {
            Mark::Out => t!("perdedor", "losing"),
            Mark::Maybe => t!("talvez", "maybe"),
            Mark::Sure => t!("vencedor", "winning"),
        }
    }

    fn sheet(&self, _: &Marks) -> Option<MarkSheet> {
        if self.0.iter().any(|count| count.most_shown == 0) {
            return None;
        }
        Some(match &self.0[..] {
            [fixed @ .., down, across] => self.as_a_table(fixed, down, across),
            counts => self.in_rows_of_ten(counts.first()?),
        })
    }
}
