//! Whether a hand-in is of a lesson, which the teacher may have changed since.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Lesson;
use super::hand_in::{HandIn, Slot};
use super::item::ItemKey;
use crate::engine::deal::id::Id;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kinship {
    Same,
    /// The title or a few of the items have changed.
    Edited,
    /// It may as well be of another lesson, which shares some lines with this one.
    Doubtful,
    Other,
}

fn keys_of(hand_in: &HandIn) -> Vec<&ItemKey> {
    let mut seen = FxHashSet::default();
    hand_in
        .slots
        .iter()
        .map(|slot| &slot.key)
        .filter(|&key| seen.insert(key))
        .collect()
}

/// For each of the hand-in's items that the lesson still has, its key there. A line whose seed,
/// secret or list was changed is matched by its game and options, in order.
fn matches(hand_in: &HandIn, lesson: &Lesson) -> FxHashMap<ItemKey, ItemKey> {
    let own = keys_of(hand_in);
    let (same, mut unmatched): (Vec<&ItemKey>, Vec<&ItemKey>) = lesson
        .items
        .iter()
        .map(|item| &item.key)
        .partition(|key| own.contains(key));
    let mut matches: FxHashMap<ItemKey, ItemKey> = same
        .into_iter()
        .map(|key| (key.clone(), key.clone()))
        .collect();
    for key in own {
        if !matches.contains_key(key)
            && let Some(at) = unmatched.iter().position(|other| other.kind == key.kind)
        {
            matches.insert(key.clone(), unmatched.remove(at).clone());
        }
    }
    matches
}

pub fn of(hand_in: &HandIn, lesson: &Lesson) -> Kinship {
    if let (Some(own), Some(id)) = (hand_in.lesson, lesson.id) {
        return if own == id {
            Kinship::Same
        } else {
            Kinship::Other
        };
    }
    let common = matches(hand_in, lesson).len();
    let own = keys_of(hand_in).len();
    let all = lesson.items.len();
    // Version 1 lists only the items that were done, and knew a lesson by its title.
    let is_version_1 = hand_in.versions.is_empty();
    let has_the_title = hand_in.title == lesson.title;
    if hand_in.versions.contains(&lesson.version) || is_version_1 && has_the_title && common == own
    {
        Kinship::Same
    } else if common == 0 {
        Kinship::Other
    } else if common == all
        || 2 * common > own.max(all)
        || is_version_1 && (has_the_title || common == own)
    {
        Kinship::Edited
    } else {
        Kinship::Doubtful
    }
}

/// Gives its items the keys that they have in the lesson.
pub fn align(hand_in: &mut HandIn, lesson: &Lesson) {
    let matches = matches(hand_in, lesson);
    for slot in &mut hand_in.slots {
        if let Some(key) = matches.get(&slot.key) {
            slot.key.clone_from(key);
        }
    }
}

/// Makes an aligned hand-in one of this lesson, with a slot for each of its items.
pub fn follow(hand_in: &mut HandIn, lesson: &Lesson) {
    hand_in.title.clone_from(&lesson.title);
    hand_in.lesson = lesson.id.or(hand_in.lesson);
    if !hand_in.versions.contains(&lesson.version) {
        hand_in.versions.push(lesson.version);
    }
    for item in &lesson.items {
        if hand_in.occasions_of(&item.key).is_empty() {
            hand_in.slots.push(Slot {
                occasion: Id::random(),
                key: item.key.clone(),
            });
        }
    }
}
