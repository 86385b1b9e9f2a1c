//! A lesson that was begun in 0.2.0, which named each round by the title, the pupil and the line.

use super::Lesson;
use super::item::Item;
use crate::engine::deal::id::Id;

/// Under which that release stored this pupil's round of the item.
pub fn occasion(lesson: &Lesson, item: &Item, pupil: &str) -> Id {
    let kind = format!(
        "{} {} {} {:?} {:?}",
        item.game.id(),
        item.setup.text(item.game),
        item.list_name,
        item.secret,
        item.seed.map(|seed| seed.0)
    );
    Id::made_from(&format!(
        "{}\n{}\n{kind}\n{}",
        lesson.title,
        pupil.to_lowercase(),
        item.key.place
    ))
}
