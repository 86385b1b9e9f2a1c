//! A round's picture, with its sheet of marks beside it or under it.

use super::Round;
use crate::kit::picture::scene::{Purpose, Scene, SceneRequest};
use crate::kit::picture::side_by_side::{with_sheet, with_sketch};
use crate::kit::picture::{Ink, Line, Mark, Marks};
use crate::kit::rules::{HintStep, Position};
use crate::kit::text::t;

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

    /// What a step supposes, if anything.
    pub fn scene_imagined_by(&self, step: &HintStep, request: &SceneRequest) -> Option<Scene> {
        let request = SceneRequest {
            cited: step.attempts.clone(),
            looked_at: step.targets.clone(),
            marks: step.imagined.marks.clone(),
            pretended: step.imagined.marks.clone(),
            sketch: step.imagined.sketch.clone(),
            ..request.clone()
        };
        let scene = match self.imagined_by(step) {
            Some(position) => with_sketch(&request, |request| position.scene(request)),
            None if step.imagined.is_nothing() => return None,
            None => self.scene(&request),
        };
        if !step.imagined.changes_the_board() {
            return Some(scene);
        }
        Some(Scene {
            status: t!("só imaginando", "just imagining"),
            ..scene
        })
    }

    pub fn scene_of(&self, position: &dyn Position, request: &SceneRequest) -> Scene {
        let request = SceneRequest {
            marks: self
                .marks_on_show()
                .into_iter()
                .chain(request.marks.clone())
                .collect(),
            shades: self.shades,
            ..request.clone()
        };
        let markable = position.markable();
        let mut scene = with_sketch(&request, |request| position.scene(request));
        let is_asked_for = self.is_the_sheet_asked_for(&scene, &request);
        let entries = self.entries_on_show();
        let has_more_to_show = is_off_the_picture(&request.marks, &scene) || !entries.is_empty();
        let has_room_for_a_sheet = self.outcome().is_none() && request.sketch.is_empty();
        if has_room_for_a_sheet && (is_asked_for || has_more_to_show) {
            let sheet = |columns: usize| match position.table() {
                Some(table) => Some(table.scene(&entries, columns)),
                None => Some(markable.sheet(&request.marks)?.scene(columns)),
            };
            scene = with_sheet(&request, |request| position.scene(request), sheet)
                .filter(|both| is_asked_for || request.fits(both))
                .unwrap_or(scene);
        }
        let meaning = |mark| markable.meaning(mark);
        scene.show_marks(&request.marks, meaning, |mark| markable.look(mark));
        // What is only supposed is all in one colour, apart from what is proved.
        scene.show_marks(&self.not_yet_known(&request.pretended), meaning, |mark| {
            (Ink::CLUE, markable.look(mark).1)
        });
        let tried = self.only_tried(&request.pretended);
        scene.show_marks(
            &tried,
            |_| only_trying(),
            |_| (Ink::CLUE, Mark::Maybe.sign()),
        );
        scene
    }

    fn not_yet_known(&self, pretended: &Marks) -> Marks {
        let mut new = pretended.clone();
        if !new.is_empty() {
            let known = self.marks_on_show();
            new.retain(|spot, mark| known.get(spot) != Some(mark));
        }
        new
    }

    /// The pins that a step supposes, where the usual sign would call them certain.
    pub fn only_tried(&self, pretended: &Marks) -> Marks {
        let has_the_usual_sign = self.position().markable().look(Mark::Sure).1 == Mark::Sure.sign();
        let mut tried = self.not_yet_known(pretended);
        tried.retain(|_, mark| has_the_usual_sign && *mark == Mark::Sure);
        tried
    }

    /// Until then it comes only to show what the steps have proved, and only where it fits.
    fn is_the_sheet_asked_for(&self, picture: &Scene, request: &SceneRequest) -> bool {
        let is_in_use = self.pencil.is_sheet_open
            || is_off_the_picture(&self.pencil.marks, picture)
            || !self.pencil.entries.is_empty();
        let is_heard = request.purpose == Purpose::Ear
            && (self.puzzle.is_some() || self.game().hides_something());
        is_in_use || is_heard || request.opens_the_sheet
    }
}

pub fn only_trying() -> String {
    t!("só testando", "just trying")
}

/// Whether any of the marks has no target in the picture.
fn is_off_the_picture(marks: &Marks, picture: &Scene) -> bool {
    marks.keys().any(|spot| {
        picture
            .targets
            .iter()
            .all(|target| target.spot.as_ref() != Some(spot))
    })
}
