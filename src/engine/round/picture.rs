//! A round's picture, with its sheet of marks beside it or under it.

use super::Round;
use crate::kit::picture::mark_sheet::MarkSheet;
use crate::kit::picture::scene::{Purpose, Scene, SceneRequest};
use crate::kit::picture::side_by_side::with_sheet;
use crate::kit::picture::{Ink, Line, Spot};
use crate::kit::rules::Position;

impl Round {
    /// The picture of the position as it is shown, with the player's marks.
    pub fn scene(&self, request: &SceneRequest) -> Scene {
        self.scene_of(&*self.shown(), request)
    }

    /// The same as text, for Plain mode and for paper.
    pub fn picture(&self, request: &SceneRequest) -> Vec<Line> {
        let scene = self.scene(request);
        let mut lines = scene.lines();
        if !scene.status.is_empty() {
            lines.push(Line::new(Ink::Quiet, scene.status));
        }
        lines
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
                &request,
                |request| position.scene(request),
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
            let both = with_sheet(
                request,
                |request| position.scene(request),
                sheet.scene(request.columns),
            );
            let has_room = request.fits(&both) && both.is_cramped <= alone.is_cramped;
            if is_in_use || has_room || request.purpose == Purpose::Ear {
                return both;
            }
        }
        alone
    }
}
