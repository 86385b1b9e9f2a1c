//! A part of a picture that the cursor or the mouse can pick.

use super::Spot;
use super::tone::Tone;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Target {
    /// The same from one position to the next, so that the cursor stays on it.
    pub key: String,
    /// Its label's place. The cursor's brackets go on both sides of it.
    pub row: usize,
    pub column: usize,
    pub width: usize,
    pub reach: Reach,
    /// The cursor lights up all of its reach, and not only its label.
    pub is_tile: bool,
    pub action: TargetAction,
    /// The arrows pass over one that is not playable. A click on it is answered with the reason.
    pub is_playable: bool,
    /// In a grid, the line that the right button and the second key stand for.
    pub second_line: Option<String>,
    /// In a grid, the line that the middle button stands for.
    pub middle_line: Option<String>,
    /// In a grid, the line that asks about its surroundings.
    pub question: Option<String>,
    /// In a grid, the line that asks about its row.
    pub row_question: Option<String>,
    /// What a pencil mark on it is a mark on.
    pub spot: Option<Spot>,
    /// It has no label to keep in sight, so a mark's sign takes the label's place.
    pub is_blank: bool,
    /// For the ear: what is there, and then where.
    pub words: String,
    /// How it sounds. With none, its pitch tells its place among the others.
    pub tone: Option<Tone>,
    /// What playing it would do.
    pub preview: String,
}

/// How far a target goes beyond its label.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub above: usize,
    pub below: usize,
    pub beside: usize,
}

impl Reach {
    pub const LABEL_ONLY: Self = Self {
        above: 0,
        below: 0,
        beside: 0,
    };
}

/// What picking a target does.
#[derive(Clone, Debug, PartialEq)]
pub enum TargetAction {
    /// Plays this line.
    Line(String),
    /// Adds a piece to a line, which is played once it has them all.
    Piece { text: String, pieces_in_line: usize },
    /// Starts a move that another target will finish. The scene is drawn again with this as its draft.
    Select(String),
    /// Starts a line for the player to finish, with a number for a table.
    Write(String),
    /// Changes the mark on its spot.
    Mark,
    /// It is there to be heard, and does nothing.
    Look,
}

impl Target {
    pub fn new(line: impl ToString, words: String) -> Self {
        let line = line.to_string();
        Self {
            key: line.clone(),
            row: 0,
            column: 0,
            width: 0,
            reach: Reach {
                beside: 1,
                ..Reach::LABEL_ONLY
            },
            is_tile: false,
            action: TargetAction::Line(line),
            is_playable: true,
            second_line: None,
            middle_line: None,
            question: None,
            row_question: None,
            spot: None,
            is_blank: false,
            tone: None,
            words,
            preview: String::new(),
        }
    }

    /// A target whose preview is the same as its words.
    pub fn previewed(line: impl ToString, words: String) -> Self {
        Self {
            preview: words.clone(),
            ..Self::new(line, words)
        }
    }

    /// Whether picking it, with either button, plays this line.
    pub fn stands_for(&self, line: &str) -> bool {
        matches!(&self.action, TargetAction::Line(own) if own == line)
            || self.second_line.as_deref() == Some(line)
    }

    pub fn rows(&self) -> Range<usize> {
        self.row.saturating_sub(self.reach.above)..self.row + self.reach.below + 1
    }

    pub fn columns(&self) -> Range<usize> {
        self.column.saturating_sub(self.reach.beside)..self.column + self.width + self.reach.beside
    }

    pub fn covers(&self, row: usize, column: usize) -> bool {
        self.rows().contains(&row) && self.columns().contains(&column)
    }

    /// For a part of the board that is no move.
    pub fn to_look_at(key: String, words: String, tone: Tone) -> Self {
        Self {
            action: TargetAction::Look,
            tone: Some(tone),
            ..Self::new(key, words)
        }
    }

    pub fn marking(self, spot: Spot) -> Self {
        Self {
            spot: Some(spot),
            ..self
        }
    }

    pub fn is_a_move(&self) -> bool {
        matches!(
            self.action,
            TargetAction::Line(_) | TargetAction::Piece { .. }
        )
    }

    /// Whether it is there only to be marked or written in.
    pub fn is_on_the_sheet(&self) -> bool {
        matches!(self.action, TargetAction::Mark | TargetAction::Write(_))
    }
}
