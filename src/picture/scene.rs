//! A position as the table shows it: a picture, and the targets in it that stand for typed lines.

use super::Ink;
use super::canvas::Canvas;

/// What the table knows, and the position does not.
#[derive(Clone, Default)]
pub struct SceneRequest {
    /// The room for the picture. A larger one is scrolled.
    pub columns: usize,
    pub rows: usize,
    pub is_for_the_ear: bool,
    /// The key of the target under the cursor.
    pub cursor: Option<String>,
    /// Whether to shade what is ruled out, if the player has chosen.
    pub shades: Option<bool>,
    /// How many beeps of the last answer have sounded, while it is sounding.
    pub beats: Option<usize>,
    /// The move that is being put together.
    pub draft: String,
    /// The marks that the player has crossed out.
    pub crossed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TargetAction {
    Line(String),
    /// One of so many pieces that make a line, with spaces between them.
    Piece(String, usize),
    /// Crosses a mark out, or brings it back. It is a note, and no move.
    Cross(char),
}

#[derive(Clone, Debug)]
pub struct Target {
    /// The same from one position to the next, so that the cursor stays on it.
    pub key: String,
    /// Its label's place. The cursor's brackets go on both sides of it.
    pub row: usize,
    pub column: usize,
    pub width: usize,
    /// How many rows above the label, and columns beside it, belong to it too.
    pub reach: (usize, usize),
    pub action: TargetAction,
    /// The arrows pass over one that is not. A click on it is answered with the reason.
    pub is_playable: bool,
    /// The line of the flag key and the right button.
    pub flag: Option<String>,
    /// The line that asks what is around it.
    pub query: Option<String>,
    /// For the ear: what is there, and then where.
    pub words: String,
    /// What playing it would do.
    pub preview: String,
}

impl Target {
    pub fn new(line: impl ToString, words: String) -> Self {
        let line = line.to_string();
        Self {
            key: line.clone(),
            row: 0,
            column: 0,
            width: 0,
            reach: (0, 1),
            action: TargetAction::Line(line),
            is_playable: true,
            flag: None,
            query: None,
            words,
            preview: String::new(),
        }
    }

    pub fn covers(&self, row: usize, column: usize) -> bool {
        let (above, beside) = self.reach;
        (self.row.saturating_sub(above)..=self.row).contains(&row)
            && (self.column.saturating_sub(beside)..self.column + self.width + beside)
                .contains(&column)
    }
}

/// How a scene's targets are best reached.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Handling {
    #[default]
    Pointing,
    /// Most players type, and a move cannot be undone. So the cursor rests after a typed line, lest
    /// a second Enter play it.
    Typing,
    /// Rows and columns of cells, with `hjkl` and a flag key.
    Grid,
}

#[derive(Default)]
pub struct Scene {
    pub canvas: Canvas,
    /// In reading order.
    pub targets: Vec<Target>,
    pub handling: Handling,
    /// The key of the target that the cursor starts on, and goes to whenever this changes.
    pub focus: Option<String>,
    /// The rows and columns of headings, which stay in sight when the rest scrolls.
    pub headings: (usize, usize),
    /// A few words beside the game's name.
    pub status: String,
    /// The targets that still need work, the easiest first: each one's key, and what it needs.
    pub work: Vec<(String, String)>,
    /// Whether the picture follows `SceneRequest::beats`.
    pub keeps_time: bool,
}

impl Scene {
    /// Draws a target's label, and declares it there.
    pub fn place(&mut self, row: usize, column: usize, ink: Ink, label: &str, target: Target) {
        self.canvas.put(row, column, ink, label);
        self.targets.push(Target {
            row,
            column,
            width: label.chars().count(),
            ..target
        });
    }
}
