//! How a position is told, drawn and given to programs.

use serde::Serialize;
use serde_json::json;

use super::{Event, Play, View};
use crate::kit::pencil::{Markable, Unmarkable, WorkTable};
use crate::kit::picture::Ink;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::picture::target::Target;
use crate::kit::text::{Refusal, wrap};

pub trait Show: Play {
    /// The position in words.
    fn view(&self) -> View;

    /// The same, for after each move. It may lack the clues and the parts, where they grow with the round.
    fn glance(&self) -> View {
        self.view()
    }

    /// The position as a picture. By default it is the words, with each legal move to pick.
    fn scene(&self, request: &SceneRequest) -> Scene {
        let mut scene = Scene::default();
        for line in wrap(&self.view().summary.join(" "), request.columns) {
            scene
                .canvas
                .put(scene.canvas.height(), 0, Ink::Plain, &line);
        }
        let mut row = scene.canvas.height() + 1;
        let mut column = 1;
        for mv in self.moves().unwrap_or_default() {
            let label = mv.to_string();
            let width = label.chars().count() + 2;
            if column + width > request.columns {
                row += 1;
                column = 1;
            }
            scene.place(
                row,
                column,
                Ink::Strong,
                &label,
                Target::new(&label, format!("{mv:#}")),
            );
            column += width;
        }
        scene
    }

    /// All that the player can see, for programs. Its names are Portuguese in either language.
    fn facts(&self) -> impl Serialize {
        json!({ "resumo": self.view().summary })
    }

    /// What the player can put pencil marks on. It takes the same lines all through a round.
    fn markable(&self) -> impl Markable + 'static {
        Unmarkable
    }

    /// A table for the player to work in. It is the same all through a round.
    fn table(&self) -> Option<WorkTable> {
        None
    }

    /// The reply to a line that asks about the position, if the line does.
    fn question(&self, _line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        None
    }

    /// The position with its secret on show, where a picture can show it.
    fn uncovered(&self) -> Option<Self> {
        None
    }
}
