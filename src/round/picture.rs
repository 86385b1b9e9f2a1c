//! A round's picture, with its sheet of marks beside it or under it.

use super::Round;
use crate::picture::Spot;
use crate::picture::mark_sheet::MarkSheet;
use crate::picture::scene::{Purpose, Scene, SceneRequest};
use crate::rules::Position;

/// The blank columns between a picture and a sheet beside it.
const GAP: usize = 3;

/// Wherever that leaves the picture larger.
fn with_sheet(position: &dyn Position, request: &SceneRequest, sheet: Scene) -> Scene {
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
    let mut beside = position.scene(&narrower);
    let mut above = position.scene(&lower);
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
        let mut scene = match (position.table(), markable.sheet(&request.marks)) {
            _ if self.outcome().is_some() => position.scene(&request),
            (Some(table), _) => with_sheet(
                position,
                &request,
                table.scene(&self.pencil.entries, request.columns),
            ),
            (None, Some(sheet)) => self.with_sheet_if_wanted(position, &request, sheet),
            _ => position.scene(&request),
        };
        scene.show_marks(&request.marks, |mark| markable.meaning(mark));
        scene
    }

    /// A game's first rounds stay plain. Puzzles come with their sheet, where there is room.
    fn with_sheet_if_wanted(
        &self,
        position: &dyn Position,
        request: &SceneRequest,
        sheet: MarkSheet,
    ) -> Scene {
        let is_offered =
            request.has_cursor() && (self.puzzle.is_some() || self.game().hides_something());
        let alone = position.scene(request);
        let is_in_the_picture = |spot: &Spot| {
            alone
                .targets
                .iter()
                .any(|target| target.spot.as_ref() == Some(spot))
        };
        let is_in_use = !request.marks.keys().all(is_in_the_picture) || self.pencil.is_sheet_open;
        if is_in_use || is_offered {
            let both = with_sheet(position, request, sheet.scene(request.columns));
            let has_room = request.fits(&both) && both.is_cramped <= alone.is_cramped;
            if is_in_use || has_room || request.purpose == Purpose::Ear {
                return both;
            }
        }
        alone
    }
}
