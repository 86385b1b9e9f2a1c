//! A scene in a pane: centred, or scrolled to its cursor if it is too large.

use std::ops::Range;

use ratatui::layout::{Constraint, Position, Rect};

use super::keys::{Click, Direction};
use super::painter::{Buttons, Painter, inside};
use crate::kit::picture::canvas::{Canvas, Cell};
use crate::kit::picture::scene::{Purpose, Scene, SceneRequest};
use crate::kit::picture::target::Target;
use crate::kit::picture::{Ink, Role};

/// The part of a picture that is in sight, along its rows or along its columns.
#[derive(Default)]
struct Axis {
    /// The first that is in sight after the headings.
    first: usize,
    in_sight: Vec<usize>,
    has_more_before: bool,
    has_more_after: bool,
}

#[derive(Default)]
pub struct PictureView {
    rows: Axis,
    columns: Axis,
    area: Rect,
    arrows: Buttons<Direction>,
}

/// The targets that stand out.
#[derive(Clone, Copy, Default)]
pub struct Highlights<'a> {
    pub cursor: Option<&'a Target>,
    /// The keys of the targets that a hint speaks of.
    pub marks: &'a [String],
    /// Those of the targets that it has just settled, each with the colour of its mark.
    pub settled: &'a [(String, Role)],
}

impl Axis {
    /// Keeps the headings, and moves the rest as little as will show `wanted`.
    fn scroll(
        &mut self,
        wanted: Option<Range<usize>>,
        headings: usize,
        length: usize,
        room: usize,
    ) {
        let headings = if room > headings { headings } else { 0 };
        let room = room.min(length).saturating_sub(headings);
        if let Some(wanted) = wanted {
            self.first = self
                .first
                .min(wanted.start)
                .max(wanted.end.saturating_sub(room));
        }
        self.first = self.first.min(length - room).max(headings);
        self.in_sight = (0..headings).chain(self.first..self.first + room).collect();
        self.has_more_before = self.first > headings;
        self.has_more_after = self.first + room < length;
    }
}

fn light_up(canvas: &mut Canvas, target: &Target, role: Role) {
    if !target.is_tile {
        for column in target.column..target.column + target.width {
            canvas.set(
                target.row,
                column,
                Ink::On(role),
                canvas.get(target.row, column).glyph,
            );
        }
        return;
    }
    for row in target.rows() {
        for column in target.columns() {
            match canvas.get(row, column) {
                _ if row == target.rows().start => canvas.set(row, column, Ink::Shape(role), '▄'),
                Cell {
                    ink: Ink::Shape(_),
                    glyph,
                } => canvas.set(row, column, Ink::Shape(role), glyph),
                Cell { glyph, .. } => canvas.set(row, column, Ink::On(role), glyph),
            }
        }
    }
}

/// Signs go with the colours, so that the highlights show without them.
fn highlighted(scene: &Scene, highlights: Highlights) -> Canvas {
    let mut canvas = scene.canvas.clone();
    for target in &scene.targets {
        let settled = highlights
            .settled
            .iter()
            .find(|(key, _)| *key == target.key);
        if let Some(&(_, role)) = settled {
            // The sign of its mark is there already.
            light_up(&mut canvas, target, role);
        } else if highlights.marks.contains(&target.key) {
            light_up(&mut canvas, target, Role::SideTwo);
            let glyph_before = |back: usize| {
                canvas
                    .get(target.row, target.column.saturating_sub(back))
                    .glyph
            };
            // Between two numbers it would read as "greater than".
            if glyph_before(1) == ' ' && !glyph_before(2).is_ascii_digit() {
                canvas.set(target.row, target.column - 1, Ink::On(Role::SideTwo), '›');
            }
        }
    }
    if let Some(target) = highlights.cursor {
        light_up(&mut canvas, target, Role::Accent);
        canvas.set(target.row, target.column - 1, Ink::On(Role::Accent), '[');
        canvas.set(
            target.row,
            target.column + target.width,
            Ink::On(Role::Accent),
            ']',
        );
    }
    canvas
}

impl PictureView {
    /// Inside a pane whose border is drawn already.
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        pane: Rect,
        scene: &Scene,
        highlights: Highlights,
    ) {
        let room = inside(pane);
        let headings = scene.headings();
        let cursor = highlights.cursor;
        self.rows.scroll(
            cursor.map(Target::rows),
            headings.rows,
            scene.canvas.height(),
            room.height.into(),
        );
        let with_brackets = |target: &Target| target.column - 1..target.column + target.width + 1;
        self.columns.scroll(
            cursor.map(with_brackets),
            headings.columns,
            scene.canvas.width(),
            room.width.into(),
        );
        self.area = room.centered(
            Constraint::Length(self.columns.in_sight.len() as u16),
            Constraint::Length(self.rows.in_sight.len() as u16),
        );
        let canvas = highlighted(scene, highlights);
        for (y, &row) in (self.area.y..).zip(&self.rows.in_sight) {
            for (x, &column) in (self.area.x..).zip(&self.columns.in_sight) {
                painter.cell(Position::new(x, y), canvas.get(row, column));
            }
        }
        self.draw_arrows(painter, pane);
    }

    /// One on the border for each way in which the picture goes on.
    fn draw_arrows(&mut self, painter: &mut Painter, pane: Rect) {
        let middle = pane.y + pane.height / 2;
        let right = pane.right() - 1;
        let arrows = [
            (
                self.rows.has_more_before,
                Direction::Up,
                '↑',
                Position::new(right, pane.y + 1),
            ),
            (
                self.rows.has_more_after,
                Direction::Down,
                '↓',
                Position::new(right, pane.bottom() - 2),
            ),
            (
                self.columns.has_more_before,
                Direction::Left,
                '←',
                Position::new(pane.x, middle),
            ),
            (
                self.columns.has_more_after,
                Direction::Right,
                '→',
                Position::new(right, middle),
            ),
        ];
        self.arrows = Buttons::default();
        for (is_needed, way, glyph, position) in arrows {
            if is_needed {
                painter.cell(
                    position,
                    Cell {
                        ink: Ink::On(Role::Accent),
                        glyph,
                    },
                );
                self.arrows
                    .add(Rect::new(position.x, position.y, 1, 1), way);
            }
        }
    }

    pub fn arrow_clicked(&self, click: Click) -> Option<Direction> {
        self.arrows.clicked(click)
    }

    pub fn target_clicked<'a>(&self, scene: &'a Scene, click: Click) -> Option<&'a Target> {
        scene.targets.get(self.place_clicked(scene, click)?)
    }

    /// Its place among the scene's targets. Where two reach the position, the nearer is meant.
    fn target_at(&self, scene: &Scene, position: Position) -> Option<usize> {
        let row = *self
            .rows
            .in_sight
            .get(usize::from(position.y.checked_sub(self.area.y)?))?;
        let column = *self
            .columns
            .in_sight
            .get(usize::from(position.x.checked_sub(self.area.x)?))?;
        let half_columns_away =
            |target: &Target| (2 * column).abs_diff(2 * target.column + target.width - 1);
        let reaching = scene
            .targets
            .iter()
            .enumerate()
            .filter(|(_, target)| target.covers(row, column));
        reaching
            .min_by_key(|(_, target)| half_columns_away(target))
            .map(|(place, _)| place)
    }

    /// The place of the target among the scene's.
    pub fn place_clicked(&self, scene: &Scene, click: Click) -> Option<usize> {
        click.on(|position| self.target_at(scene, position))
    }
}

/// Asks for a picture that fits a room.
pub fn request_for(room: Rect, purpose: Purpose) -> SceneRequest {
    const FEWEST_COLUMNS: usize = 20;
    SceneRequest {
        rows: room.height.into(),
        columns: usize::from(room.width).max(FEWEST_COLUMNS),
        purpose,
        ..SceneRequest::default()
    }
}
