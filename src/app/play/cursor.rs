//! A cursor over a scene's targets, for the table and for the ear alike.

use crate::engine::round::Keyword;
use crate::kit::cue::Cue;
use crate::kit::picture::scene::{Handling, Scene};
use crate::kit::picture::target::Target;
use crate::kit::picture::{Ink, Role, Tone};
use crate::system::terminal::keys::Direction;

#[derive(Clone, Default)]
pub struct Cursor {
    place: Option<Place>,
    /// The scene's focus when it was last followed.
    focus: Option<String>,
    /// It is not shown, and plays nothing, until a key wakes it.
    pub is_resting: bool,
}

/// A target's key, and where it was, in case it is gone from the next position.
#[derive(Clone)]
struct Place {
    key: String,
    row: usize,
    column: usize,
}

/// The function key that takes back a mark or a move.
pub const UNDO_KEY: u8 = 4;

/// A scene with more targets than this is a chart of numbers.
const FEW_TARGETS: usize = 30;

fn playable(scene: &Scene) -> impl Iterator<Item = &Target> {
    scene.targets.iter().filter(|target| target.is_playable)
}

/// The nearest by rows, and among those the nearest by columns.
fn nearest<'a>(
    targets: impl Iterator<Item = &'a Target>,
    row: usize,
    column: usize,
) -> Option<&'a Target> {
    targets.min_by_key(|target| (target.row.abs_diff(row), target.column.abs_diff(column)))
}

/// In a dead end these are the only targets, so that the arrows and the mouse can go on.
pub fn offer_ways_back(scene: &mut Scene) {
    for target in &mut scene.targets {
        target.is_playable = false;
    }
    let row = scene.canvas.height() + 1;
    let mut column = 1;
    for word in [Keyword::Undo, Keyword::Restart, Keyword::GiveUp].map(Keyword::spelt) {
        scene.place(
            row,
            column,
            Ink::On(Role::Clue),
            &format!(" {word} "),
            Target::new(&word, word.clone()),
        );
        column += word.chars().count() + 4;
    }
    scene.focus = Some(Keyword::Undo.spelt());
}

/// The target before or after `from`, in reading order. In a grid, it has to be in the same row.
fn beside<'a>(scene: &'a Scene, from: &Target, way: Direction) -> Option<&'a Target> {
    let in_line: Vec<&Target> = playable(scene)
        .filter(|target| scene.grid.is_none() || target.row == from.row)
        .collect();
    let at = in_line.iter().position(|target| target.key == from.key)?;
    let next = match way {
        Direction::Down | Direction::Right => at + 1,
        Direction::Up | Direction::Left => at.checked_sub(1)?,
    };
    in_line.get(next).copied()
}

impl Cursor {
    pub fn new(scene: &Scene) -> Self {
        let mut cursor = Self {
            is_resting: scene.handling == Handling::Typing && scene.focus.is_none(),
            ..Self::default()
        };
        cursor.follow(scene);
        // In a chart of numbers, the middle is nearest to everything.
        let moves: Vec<&Target> = playable(scene)
            .filter(|target| !target.is_on_the_sheet())
            .collect();
        if cursor.is_resting && moves.len() > FEW_TARGETS {
            cursor.put_on(moves[(moves.len() - 1) / 2]);
        }
        cursor
    }

    /// The key of its target, unless it is resting.
    pub fn key(&self) -> Option<String> {
        if self.is_resting {
            return None;
        }
        self.place.as_ref().map(|place| place.key.clone())
    }

    /// Its target, even while it rests.
    pub fn target<'a>(&self, scene: &'a Scene) -> Option<&'a Target> {
        let place = self.place.as_ref()?;
        playable(scene).find(|target| target.key == place.key)
    }

    pub fn put_on(&mut self, target: &Target) {
        self.place = Some(Place {
            key: target.key.clone(),
            row: target.row,
            column: target.column,
        });
    }

    /// Finds its place in a new position: the focus if that has moved, or the nearest to where it was.
    pub fn follow(&mut self, scene: &Scene) {
        let mut target = None;
        if self.focus != scene.focus {
            self.focus.clone_from(&scene.focus);
            target = playable(scene).find(|target| Some(&target.key) == scene.focus.as_ref());
        }
        let target = target
            .or_else(|| self.target(scene))
            .or_else(|| self.nearest_target(scene));
        if let Some(target) = target {
            self.put_on(target);
        }
    }

    fn nearest_target<'a>(&self, scene: &'a Scene) -> Option<&'a Target> {
        let moves = playable(scene).filter(|target| target.is_a_move());
        match &self.place {
            Some(place) => nearest(moves, place.row, place.column),
            None => nearest(moves, 0, 0),
        }
    }

    /// Goes to the target that stands for this line, if there is one.
    pub fn point_at(&mut self, scene: &Scene, line: &str) {
        if let Some(target) = playable(scene).find(|target| target.stands_for(line)) {
            self.put_on(target);
            self.is_resting = false;
        }
    }

    /// Tells whether it moved, which at an edge it does not.
    pub fn step(&mut self, scene: &Scene, way: Direction) -> bool {
        let Some(from) = self.target(scene) else {
            return false;
        };
        let is_one_row =
            scene.grid.is_none() && playable(scene).all(|target| target.row == from.row);
        let to = match way {
            Direction::Up | Direction::Down if !is_one_row => in_another_row(scene, from, way),
            _ => beside(scene, from, way),
        };
        if let Some(to) = to {
            self.put_on(to);
        }
        to.is_some()
    }

    /// The sound of where it now is, or a thud on that side if it could not move.
    pub fn sound(&self, scene: &Scene, has_moved: bool) -> Cue {
        let Some(target) = self.target(scene) else {
            return Cue::default();
        };
        scene.sound_of(
            target,
            if has_moved {
                scene.tone_of(target)
            } else {
                Tone::EDGE
            },
        )
    }

    /// Along its row, to the next target that sounds different. Tells whether it moved.
    pub fn go_to_a_change(&mut self, scene: &Scene, way: Direction) -> bool {
        let start = self.target(scene);
        let mut has_moved = false;
        while self.target(scene).map(|target| target.tone) == start.map(|start| start.tone)
            && self.step(scene, way)
        {
            has_moved = true;
        }
        has_moved
    }

    /// To the first or the last target of its row.
    pub fn go_to_the_edge(&mut self, scene: &Scene, way: Direction) {
        let Some(from) = self.target(scene) else {
            return;
        };
        let mut in_its_row = playable(scene).filter(|target| {
            target.row == from.row && target.is_on_the_sheet() == from.is_on_the_sheet()
        });
        let edge = if way == Direction::Left {
            in_its_row.next()
        } else {
            in_its_row.last()
        };
        self.put_on(edge.unwrap_or(from));
        self.is_resting = false;
    }
}

/// The nearest target above or below. It leaves the picture for the sheet, or the sheet for the
/// picture, only where its own part has no more rows.
fn in_another_row<'a>(scene: &'a Scene, from: &Target, way: Direction) -> Option<&'a Target> {
    let onward = || {
        playable(scene).filter(|target| {
            if way == Direction::Up {
                target.row < from.row
            } else {
                target.row > from.row
            }
        })
    };
    let in_own_part = onward().filter(|target| target.is_on_the_sheet() == from.is_on_the_sheet());
    nearest(in_own_part, from.row, from.column).or_else(|| nearest(onward(), from.row, from.column))
}
