//! A game's course: its first stages, in chapters of one idea each.

use std::ops::RangeInclusive;

use super::Technique;
use super::description::AnyDescription;
use crate::kit::dice::Dice;
use crate::kit::text::Phrase;

/// Draws a puzzle for the stage that comes after so many others in its chapter. The first is so
/// small that the idea is all there is, and the last is a real puzzle.
pub type Draw = fn(&mut Dice, usize) -> AnyDescription;

#[derive(Debug)]
pub struct Chapter {
    pub name: Phrase,
    /// How its idea works, in a sentence or two.
    pub lesson: Phrase,
    /// Each of its puzzles takes this technique, and none that is deeper.
    pub needs: &'static Technique,
    pub stages: usize,
    /// For its practice, and for the twins of its stages.
    pub draw: Draw,
}

impl Chapter {
    /// One that teaches a technique.
    pub const fn of(needs: &'static Technique, stages: usize, draw: Draw) -> Self {
        Self {
            name: needs.name,
            lesson: needs.lesson,
            needs,
            stages,
            draw,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// In order of depth. Their stages add up to [`super::stage::COURSE`].
    pub chapters: &'static [Chapter],
    /// The game's `course.txt`, whose lines are `example N PUZZLE` for the Nth chapter, and
    /// `stage N PUZZLE`.
    pub file: Phrase,
}

/// A chapter, with its place in its course.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub chapter: &'static Chapter,
    /// From 1.
    pub number: usize,
    pub first_stage: usize,
}

impl Place {
    pub fn last_stage(self) -> usize {
        self.first_stage + self.chapter.stages - 1
    }

    pub fn stages(self) -> RangeInclusive<usize> {
        self.first_stage..=self.last_stage()
    }
}

impl Course {
    /// For a game whose puzzles have no words.
    pub const fn new(chapters: &'static [Chapter], file: &'static str) -> Self {
        Self {
            chapters,
            file: Phrase::new(file, file),
        }
    }

    pub fn places(self) -> Vec<Place> {
        let mut places = Vec::new();
        let mut first_stage = 1;
        for (number, chapter) in (1..).zip(self.chapters) {
            places.push(Place {
                chapter,
                number,
                first_stage,
            });
            first_stage += chapter.stages;
        }
        places
    }

    /// A stage after the course has none.
    pub fn place_of_stage(self, stage: usize) -> Option<Place> {
        let mut places = self.places().into_iter();
        places.find(|place| place.stages().contains(&stage))
    }

    /// The first chapter whose puzzles turn on it.
    pub fn place_of_technique(self, technique: &Technique) -> Option<Place> {
        let mut places = self.places().into_iter();
        places.find(|place| place.chapter.needs == technique)
    }

    /// The line of a chapter's example, in the current language.
    pub fn example(self, place: Place) -> Option<&'static str> {
        self.line("example", place.number)
    }

    /// The line of a stage, in the current language.
    pub fn stage(self, number: usize) -> Option<&'static str> {
        self.line("stage", number)
    }

    fn line(self, kind: &str, number: usize) -> Option<&'static str> {
        let start = format!("{kind} {number} ");
        let mut lines = self.file.get().lines();
        lines.find_map(|line| line.strip_prefix(&start))
    }
}
