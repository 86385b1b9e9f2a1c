//! A cursor over a scene's targets, for the table and for the ear alike.

use crate::picture::Ink;
use crate::picture::scene::{Handling, Scene, Target, TargetAction};
use crate::round::Keyword;
use crate::ui::keys::Direction;

#[derive(Clone, Default)]
pub struct Cursor {
    /// The key of its target, and where that was, in case it is gone from the next position.
    place: Option<(String, usize, usize)>,
    focus: Option<String>,
    /// It is not shown, and plays nothing, until a key wakes it.
    pub is_resting: bool,
}

fn playable(scene: &Scene) -> impl Iterator<Item = &Target> {
    scene.targets.iter().filter(|target| target.is_playable)
}

/// In a dead end these are the only targets, so that the arrows and the mouse can go on.
pub fn offer_ways_back(scene: &mut Scene) {
    scene
        .targets
        .iter_mut()
        .for_each(|target| target.is_playable = false);
    let row = scene.canvas.height() + 1;
    let mut column = 1;
    for word in [Keyword::Undo, Keyword::Restart, Keyword::GiveUp].map(Keyword::spelt) {
        scene.place(
            row,
            column,
            Ink::OnYellow,
            &format!(" {word} "),
            Target::new(&word, word.clone()),
        );
        column += word.chars().count() + 4;
    }
    scene.focus = Some(Keyword::Undo.spelt());
}

impl Cursor {
    pub fn new(scene: &Scene) -> Self {
        let mut cursor = Self {
            is_resting: scene.handling == Handling::Typing && scene.focus.is_none(),
            ..Self::default()
        };
        cursor.follow(scene);
        // In a chart of numbers, the middle is nearest to everything.
        if cursor.is_resting && scene.targets.len() > 30 {
            cursor.put_on(&scene.targets[(scene.targets.len() - 1) / 2]);
        }
        cursor
    }

    pub fn key(&self) -> Option<String> {
        self.place
            .as_ref()
            .filter(|_| !self.is_resting)
            .map(|(key, ..)| key.clone())
    }

    /// Its target, even while it rests.
    pub fn target<'a>(&self, scene: &'a Scene) -> Option<&'a Target> {
        let (key, ..) = self.place.as_ref()?;
        playable(scene).find(|target| target.key == *key)
    }

    pub fn put_on(&mut self, target: &Target) {
        self.place = Some((target.key.clone(), target.row, target.column));
    }

    /// Finds its place in a new position: the focus if that has moved, or the nearest to where it was.
    pub fn follow(&mut self, scene: &Scene) {
        let has_moved = std::mem::replace(&mut self.focus, scene.focus.clone()) != scene.focus;
        let focus =
            playable(scene).find(|target| has_moved && Some(&target.key) == scene.focus.as_ref());
        let (row, column) = self
            .place
            .as_ref()
            .map_or((0, 0), |&(_, row, column)| (row, column));
        let nearest = || {
            playable(scene)
                .min_by_key(|target| (target.row.abs_diff(row), target.column.abs_diff(column)))
        };
        if let Some(target) = focus.or_else(|| self.target(scene)).or_else(nearest) {
            self.put_on(target);
        }
    }

    /// Goes to the target that stands for this line, if there is one.
    pub fn point_at(&mut self, scene: &Scene, line: &str) {
        let stands_for = |target: &&Target| {
            matches!(&target.action, TargetAction::Line(own) if own == line)
                || target.flag.as_deref() == Some(line)
        };
        if let Some(target) = playable(scene).find(stands_for) {
            self.put_on(target);
            self.is_resting = false;
        }
    }

    /// Tells whether it moved, which at an edge it does not.
    pub fn step(&mut self, scene: &Scene, way: Direction) -> bool {
        let Some(from) = self.target(scene) else {
            return false;
        };
        let is_grid = scene.handling == Handling::Grid;
        let is_one_row = playable(scene).all(|target| target.row == from.row);
        let is_forward = matches!(way, Direction::Down | Direction::Right);
        let to = if matches!(way, Direction::Left | Direction::Right) || is_one_row && !is_grid {
            let in_line: Vec<&Target> = playable(scene)
                .filter(|target| !is_grid || target.row == from.row)
                .collect();
            let at = in_line
                .iter()
                .position(|target| target.key == from.key)
                .unwrap_or(0);
            in_line
                .get(if is_forward {
                    at + 1
                } else {
                    at.wrapping_sub(1)
                })
                .copied()
        } else {
            let beyond = playable(scene).filter(|target| {
                if is_forward {
                    target.row > from.row
                } else {
                    target.row < from.row
                }
            });
            beyond.min_by_key(|target| {
                (
                    target.row.abs_diff(from.row),
                    target.column.abs_diff(from.column),
                )
            })
        };
        to.inspect(|to| self.put_on(to)).is_some()
    }
}
