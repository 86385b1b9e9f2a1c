//! A position as a picture, with the targets in it that stand for typed lines.

use super::canvas::Canvas;
use super::figure::Figure;
use super::marks::Spot;
use super::sketch::Sketch;
use super::target::Target;
use super::tone::Tone;
use super::{Ink, Line, Mark, Marks};
use crate::kit::cue::{Cue, Pan};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    #[default]
    Small,
    Medium,
    Large,
}

/// What a picture is for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    /// To be played on, with a cursor.
    #[default]
    Table,
    /// To be looked at on a full screen.
    Preview,
    /// To be printed as text, where it stays small.
    Text,
    /// For a worksheet.
    Paper,
    /// Its targets are spoken.
    Ear,
}

/// What the front end knows that a game needs in order to draw.
#[derive(Clone, Default)]
pub struct SceneRequest {
    /// The room for the picture. A larger one is scrolled.
    pub columns: usize,
    pub rows: usize,
    pub purpose: Purpose,
    /// The key of the target under the cursor.
    pub cursor: Option<String>,
    /// Whether to shade what is ruled out, if the player has chosen.
    pub shades: Option<bool>,
    /// How many beeps of the last answer have sounded, while it is sounding.
    pub beats: Option<usize>,
    /// The move that is being put together.
    pub draft: String,
    pub marks: Marks,
    /// Those of the marks that a step only supposes.
    pub pretended: Marks,
    /// The attempts, from 1, that a hint's step has just used.
    pub cited: Vec<usize>,
    /// The keys of the targets that it looks at.
    pub looked_at: Vec<String>,
    /// With its sheet of marks or its table, even if nobody has asked for that yet.
    pub opens_the_sheet: bool,
    /// A step's rough work, which takes the place of that sheet.
    pub sketch: Sketch,
}

impl SceneRequest {
    /// The number under the cursor, in a scene whose targets are numbers.
    pub fn number_at_cursor(&self) -> Option<usize> {
        self.cursor.as_ref()?.parse().ok()
    }

    pub fn for_text(columns: usize) -> Self {
        Self {
            columns,
            rows: 16,
            purpose: Purpose::Text,
            ..Self::default()
        }
    }

    /// Without a cursor, a picture leaves out what is only there to be picked, such as an alphabet.
    pub fn has_cursor(&self) -> bool {
        matches!(self.purpose, Purpose::Table | Purpose::Ear)
    }

    pub fn may_grow(&self) -> bool {
        matches!(self.purpose, Purpose::Table | Purpose::Preview)
    }

    pub fn fits(&self, scene: &Scene) -> bool {
        scene.canvas.height() <= self.rows && scene.canvas.width() <= self.columns
    }

    /// Draws the picture in the largest size that fits, and that cramps it no more than the smallest.
    pub fn largest_that_fits(&self, draw: impl Fn(Size) -> Scene) -> Scene {
        if self.may_grow() {
            for size in [Size::Large, Size::Medium] {
                let scene = draw(size);
                if self.fits(&scene) && (!scene.is_cramped || draw(Size::Small).is_cramped) {
                    return Scene { size, ..scene };
                }
            }
        }
        draw(Size::Small)
    }
}

#[derive(Default)]
pub struct Scene {
    pub canvas: Canvas,
    pub size: Size,
    /// In reading order.
    pub targets: Vec<Target>,
    pub handling: Handling,
    pub grid: Option<Grid>,
    /// The key of the target that the cursor starts on, and goes to whenever this changes.
    pub focus: Option<String>,
    /// What a worksheet prints in place of the canvas.
    pub figure: Option<Figure>,
    /// What a sweep goes over, where that is not the cursor's row.
    pub sweep: Vec<Tone>,
    /// It has given up its true shape, for lack of room.
    pub is_cramped: bool,
    /// A few words beside the game's name.
    pub status: String,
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

    /// What stays in sight when the rest scrolls.
    pub fn headings(&self) -> Headings {
        self.grid
            .as_ref()
            .map(|grid| grid.headings)
            .unwrap_or_default()
    }

    /// For Plain mode and for paper, with no blank rows around it.
    pub fn lines(&self) -> Vec<Line> {
        let is_blank = |line: &Line| line.text().trim().is_empty();
        let mut lines: Vec<Line> = self
            .canvas
            .lines()
            .into_iter()
            .skip_while(is_blank)
            .collect();
        while lines.last().is_some_and(is_blank) {
            lines.pop();
        }
        lines
    }

    /// Draws each mark on the targets of its spot, and adds it to their words.
    pub fn show_marks(
        &mut self,
        marks: &Marks,
        name_of: impl Fn(Mark) -> String,
        look_of: impl Fn(Mark) -> (Ink, char),
    ) {
        for target in &mut self.targets {
            let Some(&mark) = target.spot.as_ref().and_then(|spot| marks.get(spot)) else {
                continue;
            };
            let column = if target.is_blank {
                target.column + target.width / 2
            } else {
                target.column - 1
            };
            if mark == Mark::Out && !target.is_tile {
                for column in target.column..target.column + target.width {
                    let glyph = self.canvas.get(target.row, column).glyph;
                    self.canvas.set(target.row, column, Ink::Quiet, glyph);
                }
            }
            let (ink, sign) = look_of(mark);
            self.canvas.set(target.row, column, ink, sign);
            target.words += &format!(", {}", name_of(mark));
            if !target.preview.is_empty() {
                target.preview += &format!(", {}", name_of(mark));
            }
        }
    }

    /// Adds another scene, with its targets, at this place.
    pub fn attach(&mut self, top: usize, left: usize, other: Self) {
        self.canvas.overlay(top, left, &other.canvas);
        for target in other.targets {
            self.targets.push(Target {
                row: target.row + top,
                column: target.column + left,
                ..target
            });
        }
    }

    pub fn keys_on(&self, spot: &Spot) -> impl Iterator<Item = &String> {
        let on_it = self
            .targets
            .iter()
            .filter(|target| target.spot.as_ref() == Some(spot));
        on_it.map(|target| &target.key)
    }

    /// The targets that stand in the same row as this one.
    pub fn row_of<'a>(&'a self, target: &'a Target) -> impl Iterator<Item = &'a Target> {
        self.targets.iter().filter(|other| {
            other.row == target.row && other.is_on_the_sheet() == target.is_on_the_sheet()
        })
    }

    pub fn tone_of(&self, target: &Target) -> Tone {
        let alike = || {
            self.targets.iter().filter(|other| {
                other.tone.is_none() && other.is_on_the_sheet() == target.is_on_the_sheet()
            })
        };
        target.tone.unwrap_or_else(|| {
            Tone::among(
                alike().take_while(|other| other.key != target.key).count(),
                alike().count(),
            )
        })
    }

    /// A target's tone, where it stands in its row.
    pub fn sound_of(&self, target: &Target, tone: Tone) -> Cue {
        let place = self
            .row_of(target)
            .take_while(|other| other.key != target.key)
            .count();
        tone.cue(Pan::of(place, self.row_of(target).count()))
    }

    pub fn sweep_from(&self, target: &Target) -> Cue {
        if !self.sweep.is_empty() && !target.is_on_the_sheet() {
            return Tone::sweep(&self.sweep);
        }
        Tone::sweep(
            &self
                .row_of(target)
                .map(|other| self.tone_of(other))
                .collect::<Vec<_>>(),
        )
    }
}

/// How most players reach a scene's targets.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Handling {
    #[default]
    Pointing,
    /// They type, and a move cannot be undone. So the cursor rests after a typed line, and a second
    /// Enter does not play it.
    Typing,
}

/// Targets in rows and columns. The arrows stop at its edges, and there are keys for each
/// target's second line and for its question.
pub struct Grid {
    pub headings: Headings,
    /// A word for what a target's action does, for the legend.
    pub action_name: String,
    /// The same for its second line.
    pub second_name: String,
    /// The places that the spoken cursor can jump to, in order.
    pub stops: Vec<JumpStop>,
    /// How much is left to find, in a few words.
    pub what_is_left: String,
    /// What is said when there is no such place.
    pub no_stops: String,
}

/// How many rows at the top, and columns on the left, are headings.
#[derive(Clone, Copy, Default)]
pub struct Headings {
    pub rows: usize,
    pub columns: usize,
}

/// A target worth a visit, and what is said on arriving.
pub struct JumpStop {
    pub key: String,
    pub words: String,
    /// Where a tone alone can tell what is to be done there.
    pub tone: Option<Tone>,
}
