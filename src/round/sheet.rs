//! A round's picture, with its sheet of marks beside it or under it.

use super::Round;
use crate::picture::mark_sheet::{MarkSheet, SheetCell, SheetRow};
use crate::picture::scene::{Purpose, Scene, SceneRequest};
use crate::picture::{Mark, Marks, Spot};
use crate::rules::Position;
use crate::rules::markable::{Count, Markable, Placements};
use crate::text::{joined, t};

/// The blank columns between a picture and a sheet beside it.
const GAP: usize = 3;

fn cell(markable: &Markable, spot: Spot) -> SheetCell {
    SheetCell {
        words: markable.name(&spot),
        spot,
        is_ruled_out: false,
    }
}

fn headings(numbers: impl IntoIterator<Item = usize>) -> Vec<String> {
    numbers
        .into_iter()
        .map(|number| number.to_string())
        .collect()
}

fn of_placements(markable: &Markable, placements: &Placements, marks: &Marks) -> MarkSheet {
    let mut rows = Vec::new();
    for place in 1..=placements.is_open.len() {
        let cell_of = |&thing: &usize| SheetCell {
            is_ruled_out: marks.get(&Spot::of([thing])) == Some(&Mark::Out),
            ..cell(markable, Spot::of([thing, place]))
        };
        rows.push(SheetRow {
            heading: place.to_string(),
            cells: placements.things.iter().map(cell_of).collect(),
        });
    }
    MarkSheet {
        title: t!("Marcas: uma linha por lugar", "Marks: a row for each place"),
        column_headings: headings(placements.things.clone()),
        rows,
    }
}

/// In rows of ten.
fn of_one_count(markable: &Markable, count: &Count) -> MarkSheet {
    let mut rows = Vec::new();
    for tens in (0..=count.most_shown).step_by(10) {
        let numbers = tens..=count.most_shown.min(tens + 9);
        rows.push(SheetRow {
            heading: format!("{tens}+"),
            cells: numbers
                .map(|number| cell(markable, Spot::of([number])))
                .collect(),
        });
    }
    MarkSheet {
        title: t!("{}: × perde, ! vence", "{}: × loses, ! wins", count.name),
        column_headings: headings(0..10),
        rows,
    }
}

/// The last two counts are its rows and its columns. Any before them stay as they are now.
fn of_two_counts(markable: &Markable, fixed: &[Count], down: &Count, across: &Count) -> MarkSheet {
    let now: Vec<usize> = fixed.iter().map(|count| count.now).collect();
    let mut rows = Vec::new();
    for row in 0..=down.most_shown {
        let cell_of = |column: usize| cell(markable, Spot([&now[..], &[row, column]].concat()));
        rows.push(SheetRow {
            heading: row.to_string(),
            cells: (0..=across.most_shown).map(cell_of).collect(),
        });
    }
    let mut title = format!("↓ {}  → {}", down.name, across.name);
    if !now.is_empty() {
        title += &format!("  ({}: {})", fixed[0].name, joined(now, ", "));
    }
    MarkSheet {
        title,
        column_headings: headings(0..=across.most_shown),
        rows,
    }
}

/// There is none where the picture itself has every spot.
fn sheet_of(markable: &Markable, marks: &Marks) -> Option<MarkSheet> {
    match markable {
        Markable::Placements(placements) => Some(of_placements(markable, placements, marks)),
        Markable::Positions(counts) => match &counts[..] {
            [fixed @ .., down, across] => Some(of_two_counts(markable, fixed, down, across)),
            _ => Some(of_one_count(markable, counts.first()?)),
        },
        Markable::Numbers(_) | Markable::Cells { .. } | Markable::Letters => None,
    }
}

/// Wherever that leaves the picture larger.
fn with_sheet(
    draw: impl Fn(&SceneRequest) -> Scene,
    request: &SceneRequest,
    sheet: Scene,
) -> Scene {
    let narrower = SceneRequest {
        columns: request
            .columns
            .saturating_sub(sheet.canvas.width() + GAP)
            .max(20),
        ..request.clone()
    };
    let lower = SceneRequest {
        rows: request.rows.saturating_sub(sheet.canvas.height()),
        ..request.clone()
    };
    let mut beside = draw(&narrower);
    let mut above = draw(&lower);
    let fits_beside = request.may_grow()
        && narrower.fits(&beside)
        && beside.canvas.width() + GAP + sheet.canvas.width() <= request.columns;
    if fits_beside && (beside.size >= above.size || !lower.fits(&above)) {
        let top = beside.canvas.height().saturating_sub(sheet.canvas.height()) / 2;
        beside.attach(top, beside.canvas.width() + GAP, sheet);
        return beside;
    }
    let gap = usize::from(above.canvas.height() < lower.rows);
    let left = above.canvas.width().saturating_sub(sheet.canvas.width()) / 2;
    above.attach(above.canvas.height() + gap, left, sheet);
    above
}

impl Round {
    /// The picture of the position as it is shown, with the player's marks.
    pub fn scene(&self, request: &SceneRequest) -> Scene {
        self.scene_of(&*self.shown(), request)
    }

    pub fn scene_of(&self, position: &dyn Position, request: &SceneRequest) -> Scene {
        let request = SceneRequest {
            marks: self.pencil.marks.clone(),
            shades: self.shades,
            cited: self
                .step_on_show()
                .map(|step| step.attempts.clone())
                .unwrap_or_default(),
            ..request.clone()
        };
        let markable = position.markable();
        let sheet = sheet_of(&markable, &request.marks).filter(|_| self.outcome().is_none());
        // A game's first rounds stay plain. Puzzles come with their sheet, where there is room.
        let is_offered =
            request.has_cursor() && (self.stage.is_some() || self.game().hides_something());
        let is_in_use = !request.marks.is_empty() || self.pencil.is_sheet_open;
        let mut scene = match sheet {
            Some(sheet) if is_in_use || is_offered => {
                let both = with_sheet(
                    |request| position.scene(request),
                    &request,
                    sheet.scene(request.columns),
                );
                if is_in_use
                    || request.fits(&both) && !both.is_cramped
                    || request.purpose == Purpose::Ear
                {
                    both
                } else {
                    position.scene(&request)
                }
            }
            _ => position.scene(&request),
        };
        scene.show_marks(&request.marks, |mark| markable.meaning(mark));
        scene
    }
}
