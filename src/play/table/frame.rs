//! Lays the table out in the window: the name, the picture, the answer, the moves and the keys.

use std::ops::Range;

use crate::picture::canvas::Canvas;
use crate::picture::scene::{Headings, Scene};
use crate::picture::target::Target;
use crate::picture::{Ink, Line, Role};
use crate::terminal::keys::Direction;
use crate::terminal::wrap;
use crate::text::t;

/// In a larger window the table keeps this size, unless its picture needs more.
const USUAL: (usize, usize) = (24, 79);
const ANSWER_ROWS: usize = 2;

/// A key and what it does. With a line, it is a button too.
pub struct Legend {
    pub key: String,
    pub does: String,
    pub line: Option<String>,
}

pub struct Contents<'a> {
    pub title: &'a str,
    pub status: &'a str,
    pub scene: &'a Scene,
    pub cursor: Option<&'a Target>,
    /// The keys of the targets that a hint speaks of.
    pub marks: &'a [String],
    pub answer: &'a [(Ink, String)],
    /// How many rows of a long answer have been read.
    pub answer_read: usize,
    pub moves: &'a str,
    /// A stage's, which stays in sight where there is room.
    pub rule: &'a str,
    pub legends: &'a [Legend],
    pub prompt_rows: usize,
}

#[derive(Default)]
pub struct Frame {
    /// All but the line to type in.
    pub canvas: Canvas,
    /// For an answer too long to go with the picture: its rows in sight, and how many it has.
    pub page: Option<(Range<usize>, usize)>,
    /// The first row and column of the picture that are in sight, after its headings.
    corner: (usize, usize),
    /// The picture's rows and columns in sight, and where on the screen they start.
    rows: Vec<usize>,
    columns: Vec<usize>,
    origin: (usize, usize),
    buttons: Vec<(usize, Range<usize>, Button)>,
}

#[derive(Clone)]
pub enum Button {
    Line(String),
    Scroll(Direction),
}

/// The room for a picture in a window of this size, as rows and columns.
pub fn room((rows, columns): (usize, usize)) -> (usize, usize) {
    (
        rows.min(USUAL.0 + 4)
            .saturating_sub(if columns < 60 { 8 } else { 7 }),
        columns.saturating_sub(1).clamp(20, 100),
    )
}

/// The headings, and as much of the rest as fits, moved as little as will show `wanted`.
fn in_sight(
    first: &mut usize,
    wanted: Option<Range<usize>>,
    headings: usize,
    all: usize,
    room: usize,
) -> Vec<usize> {
    let headings = if room > headings { headings } else { 0 };
    let room = room.min(all).saturating_sub(headings);
    if let Some(wanted) = wanted {
        *first = (*first)
            .min(wanted.start)
            .max(wanted.end.saturating_sub(room));
    }
    *first = (*first).min(all - room).max(headings);
    (0..headings).chain(*first..*first + room).collect()
}

fn wrapped(paragraphs: &[(Ink, String)], width: usize) -> Vec<Line> {
    paragraphs
        .iter()
        .flat_map(|(ink, text)| {
            wrap(text, width)
                .into_iter()
                .map(|line| Line::new(*ink, line))
        })
        .collect()
}

/// The end of a text that is too long.
fn tail(text: &str, width: usize) -> String {
    match text.chars().count().checked_sub(width) {
        Some(extra @ 1..) => "…".chars().chain(text.chars().skip(extra + 1)).collect(),
        _ => text.to_owned(),
    }
}

impl Frame {
    #[expect(clippy::too_many_lines, reason = "it lays a screen out by hand")]
    pub fn lay_out(&mut self, contents: &Contents, (rows, columns): (usize, usize)) {
        let picture = &contents.scene.canvas;
        let width = columns
            .saturating_sub(1)
            .min(USUAL.1.max(picture.width() + 1))
            .max(1);
        let height = rows
            .min(USUAL.0.max(picture.height() + 8))
            .saturating_sub(contents.prompt_rows);
        (self.canvas, self.buttons, self.rows, self.page) = Default::default();
        let top = self.heading(contents, width);
        let bottom = self.legends(contents.legends, width, height);
        let (answer, space) = (wrapped(contents.answer, width), bottom.saturating_sub(top));

        if answer.len()
            > ANSWER_ROWS
                .max(space / 3)
                .max(space.saturating_sub(picture.height()))
                + 1
        {
            self.canvas = Canvas::default();
            self.heading(contents, width);
            self.show_page(&answer, contents.answer_read, top, height);
        } else {
            let preview = contents.cursor.map_or("", |target| &target.preview);
            let spare = space.saturating_sub(picture.height() + answer.len().max(ANSWER_ROWS));
            let has_previews = contents
                .scene
                .targets
                .first()
                .is_some_and(|target| target.second_line.is_none());
            // What there is room for, the most useful first.
            let has_preview = has_previews && spare > 0;
            let has_moves = spare > usize::from(has_preview)
                || answer.len() <= ANSWER_ROWS && picture.height() + ANSWER_ROWS > space;
            let padding = spare.saturating_sub(1 + usize::from(has_preview));
            // The picture stays put under the mouse, unless a long answer needs the rows.
            let above = (space.saturating_sub(picture.height() + ANSWER_ROWS + 1) / 4).min(padding);
            let padding = padding - above;
            let room = space.saturating_sub(answer.len().max(ANSWER_ROWS) + usize::from(has_moves));
            let mut row = self.show_picture(contents, top + above, (room, width));
            if has_preview {
                self.canvas.put(
                    row + usize::from(padding > 2),
                    width.saturating_sub(preview.chars().count()) / 2,
                    Ink::CLUE,
                    preview,
                );
                row += 1 + usize::from(padding > 2);
            }
            row += usize::from(padding > 0);
            self.canvas.stamp(row, 0, &answer);
            let rule = wrapped(&[(Ink::Quiet, contents.rule.to_owned())], width);
            let is_told = contents.answer.iter().any(|(_, text)| {
                text.contains(contents.rule.split(". ").next().unwrap_or_default())
            });
            if !is_told && row + answer.len() + rule.len() < bottom {
                self.canvas.stamp(bottom - 1 - rule.len(), 0, &rule);
            }
            if has_moves && !contents.moves.is_empty() {
                let column = self.canvas.put(
                    bottom.saturating_sub(1),
                    0,
                    Ink::Quiet,
                    &t!("Jogadas: ", "Moves: "),
                );
                self.canvas.put(
                    bottom.saturating_sub(1),
                    column,
                    Ink::Plain,
                    &tail(contents.moves, width.saturating_sub(column)),
                );
            }
        }
        self.canvas.reserve(height, width);
    }

    /// Gives the row after it.
    fn heading(&mut self, Contents { title, status, .. }: &Contents, width: usize) -> usize {
        let end = self
            .canvas
            .put(0, 0, Ink::On(Role::Accent), &format!(" {title} "));
        let start = width.saturating_sub(status.chars().count());
        if start <= end {
            self.canvas.put(1, start, Ink::Strong, status);
            return 2;
        }
        self.canvas.put(
            0,
            end + 1,
            Ink::Quiet,
            &"─".repeat((start - end).saturating_sub(2)),
        );
        self.canvas.put(0, start, Ink::Strong, status);
        1
    }

    /// Draws them in the rows just above `bottom`, and gives the first of those.
    fn legends(&mut self, legends: &[Legend], width: usize, bottom: usize) -> usize {
        let (mut places, mut row, mut column) = (Vec::new(), 0, 0);
        for legend in legends {
            let length = format!("{} {}", legend.key, legend.does)
                .trim()
                .chars()
                .count();
            if column > 0 && column + length > width {
                (row, column) = (row + 1, 0);
            }
            places.push((row, column..column + length));
            column += length + 2;
        }
        let top = bottom.saturating_sub(row + 1);
        for (legend, (row, columns)) in legends.iter().zip(places) {
            let end = self
                .canvas
                .put(top + row, columns.start, Ink::ACCENT, &legend.key);
            self.canvas
                .put(top + row, end + 1, Ink::Quiet, &legend.does);
            self.buttons.extend(
                legend
                    .line
                    .clone()
                    .map(|line| (top + row, columns, Button::Line(line))),
            );
        }
        top
    }

    fn show_page(&mut self, answer: &[Line], read: usize, top: usize, bottom: usize) {
        let room = bottom.saturating_sub(top + 1).max(1);
        let start = read.min(answer.len().saturating_sub(1));
        let shown = start..answer.len().min(start + room);
        self.canvas.stamp(top, 0, &answer[shown.clone()]);
        let footer = match answer.len() - shown.end {
            0 => t!(" Enter volta ao jogo ", " Enter to go back "),
            left => t!(
                " Enter continua: faltam {left} linhas ",
                " Enter to go on: {left} lines left "
            ),
        };
        self.canvas
            .put(bottom.saturating_sub(1), 0, Ink::On(Role::Accent), &footer);
        (self.page, self.buttons) = (Some((shown, answer.len())), Vec::new());
    }

    /// Gives the row after it.
    #[expect(clippy::too_many_lines, reason = "it lays a screen out by hand")]
    fn show_picture(
        &mut self,
        Contents {
            scene,
            cursor,
            marks,
            ..
        }: &Contents,
        top: usize,
        (rows, width): (usize, usize),
    ) -> usize {
        let mut picture = scene.canvas.clone();
        for target in scene
            .targets
            .iter()
            .filter(|target| marks.contains(&target.key))
        {
            picture.set(target.row, target.column - 1, Ink::BAD, '›');
            picture.set(
                target.row,
                target.column,
                Ink::On(Role::SideOne),
                picture.get(target.row, target.column).glyph,
            );
        }
        if let Some(&Target {
            row, column, width, ..
        }) = *cursor
        {
            (column..column + width).for_each(|column| {
                picture.set(
                    row,
                    column,
                    Ink::On(Role::Accent),
                    picture.get(row, column).glyph,
                )
            });
            picture.set(row, column - 1, Ink::On(Role::Accent), '[');
            picture.set(row, column + width, Ink::On(Role::Accent), ']');
        }
        // A column on each side is left for the brackets, so that they never shift the picture.
        let (all_rows, all_columns) = (scene.canvas.height(), scene.canvas.width() + 1);
        let is_cut = all_rows > rows || all_columns > width;
        let wanted = cursor.map(|target| {
            (
                target.row..target.row + 1,
                target.column - 1..target.column + target.width + 1,
            )
        });
        self.rows = in_sight(
            &mut self.corner.0,
            wanted.clone().map(|both| both.0),
            scene.headings().rows,
            all_rows,
            rows,
        );
        self.columns = in_sight(
            &mut self.corner.1,
            wanted.map(|both| both.1),
            scene.headings().columns,
            all_columns,
            width.saturating_sub(2 * usize::from(is_cut)),
        );
        self.origin = (
            top,
            if is_cut {
                (width - self.columns.len()).saturating_sub(2) / 2
            } else {
                (width - self.columns.len()) / 2
            },
        );
        for (row, &from_row) in (top..).zip(&self.rows) {
            for (column, &from_column) in (self.origin.1..).zip(&self.columns) {
                let cell = picture.get(from_row, from_column);
                self.canvas.set(row, column, cell.ink, cell.glyph);
            }
        }
        self.show_arrows(scene.headings(), (all_rows, all_columns));
        top + self.rows.len()
    }

    /// One beside the picture for each way in which it goes on. A click on it scrolls.
    fn show_arrows(&mut self, headings: Headings, (all_rows, all_columns): (usize, usize)) {
        let (top, count) = (self.origin.0, self.rows.len());
        let goes_on = |shown: &[usize], all: usize| shown.last().is_some_and(|last| last + 1 < all);
        let arrows = [
            (self.corner.0 > headings.rows, top, '↑', Direction::Up),
            (
                self.corner.1 > headings.columns,
                top + count.saturating_sub(1) / 2,
                '←',
                Direction::Left,
            ),
            (
                goes_on(&self.columns, all_columns - 1),
                top + count.div_ceil(2),
                '→',
                Direction::Right,
            ),
            (
                goes_on(&self.rows, all_rows),
                top + count.saturating_sub(1),
                '↓',
                Direction::Down,
            ),
        ];
        let column = self.origin.1 + self.columns.len() + 1;
        for (_, row, arrow, way) in arrows.into_iter().filter(|(is_there, ..)| *is_there) {
            self.canvas.set(row, column, Ink::On(Role::SideOne), arrow);
            self.buttons
                .push((row, column - 1..column + 2, Button::Scroll(way)));
        }
    }

    pub fn button_at(&self, row: usize, column: usize) -> Option<Button> {
        self.buttons
            .iter()
            .find(|(own, columns, _)| *own == row && columns.contains(&column))
            .map(|(.., button)| button.clone())
    }

    /// Where targets' reaches meet, the nearest one is meant.
    pub fn target_at<'a>(&self, scene: &'a Scene, row: usize, column: usize) -> Option<&'a Target> {
        let row = *self.rows.get(row.checked_sub(self.origin.0)?)?;
        let column = *self.columns.get(column.checked_sub(self.origin.1)?)?;
        let distance =
            |target: &&Target| (2 * column).abs_diff(2 * target.column + target.width - 1);
        scene
            .targets
            .iter()
            .filter(|target| target.covers(row, column))
            .min_by_key(distance)
    }

    /// Scatters confetti over the blank parts of the picture's rows.
    pub fn sprinkle(&mut self, beat: usize, width: usize) {
        const CONFETTI: [(Ink, char); 4] = [
            (Ink::BAD, '*'),
            (Ink::ACCENT, '+'),
            (Ink::CLUE, '•'),
            (Ink::On(Role::Clue), '★'),
        ];
        let height = self.rows.len().max(1);
        for piece in 0..40 {
            let (row, column) = (
                self.origin.0 + (piece * 7 + beat) % height,
                (piece * 29 + piece * piece) % width.clamp(1, USUAL.1),
            );
            if (column.saturating_sub(1)..column + 2)
                .all(|column| self.canvas.get(row, column) == crate::picture::canvas::Cell::BLANK)
            {
                let (ink, glyph) = CONFETTI[(piece + beat / 3) % CONFETTI.len()];
                self.canvas.set(row, column, ink, glyph);
            }
        }
    }
}
