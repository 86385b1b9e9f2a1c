//! Proposes a puzzle for each line that a `course.txt` lacks. Whoever edits the file has the last
//! word: a line that is there stays.

use std::mem::{Discriminant, discriminant};

use super::{for_every_course, techniques_in, turns_on_the_idea};
use crate::kit::dice::Seed;
use crate::kit::rules::course::{Course, Place};
use crate::kit::rules::description::stored_line;
use crate::kit::rules::goal::Goal;
use crate::kit::rules::walkthrough::lessons;
use crate::kit::rules::{GameEntry, RULE, told_in_turn};
use crate::kit::text::{Lang, Phrase};

const DRAWS: u64 = 60;

struct Candidate {
    line: String,
    /// Its steps whose technique a later chapter teaches.
    untaught: usize,
    /// Its steps that use the chapter's idea.
    uses: usize,
    /// Of all its steps together, in characters.
    length: usize,
    /// The name of its rule, and its kind of goal.
    kind: (Phrase, Discriminant<Goal>),
}

struct Chooser<'a> {
    game: &'a GameEntry,
    course: Course,
    place: Place,
    /// The course's file so far.
    file: &'a str,
}

impl Chooser<'_> {
    fn candidate(&self, line: String) -> Option<Candidate> {
        let techniques = techniques_in(self.game, &line);
        // A hidden word must not come again under other terms.
        let name = match line.split_once('/') {
            Some((word, _)) if self.game.list_option().is_some() => format!(" {word}/"),
            _ => format!(" {line}\n"),
        };
        let has_it = |file: &str| file.contains(&name);
        let is_taken = has_it(self.file) || has_it(self.course.file.get());
        if is_taken || !turns_on_the_idea(self.place, &techniques) {
            return None;
        }
        let so_far = &self.course.chapters[..self.place.number];
        let is_taught = |used| used == &RULE || so_far.iter().any(|chapter| chapter.needs == used);
        let puzzle = self.game.build(&line).ok()?;
        let lessons = lessons(&puzzle.start);
        let told = told_in_turn(lessons.iter().flat_map(|lesson| &lesson.steps));
        let uses = techniques
            .iter()
            .filter(|&&used| used == self.place.chapter.needs);
        Some(Candidate {
            untaught: techniques.iter().filter(|&&used| !is_taught(used)).count(),
            uses: uses.count(),
            length: told.concat().len(),
            kind: (puzzle.rule.name, discriminant(&puzzle.goal)),
            line,
        })
    }

    /// Those that ask the least of later chapters, the shortest first.
    fn candidates(&self, stage: usize) -> Vec<Candidate> {
        let twin = |seed| stored_line(&*self.game.draw_stage(stage, Seed(seed)).unwrap());
        let lines = (0..DRAWS).map(twin);
        let mut candidates = Vec::from_iter(lines.filter_map(|line| self.candidate(line)));
        let least = candidates.iter().map(|candidate| candidate.untaught).min();
        candidates.retain(|candidate| Some(candidate.untaught) == least);
        candidates.sort_by_key(|candidate| candidate.length);
        candidates
    }

    fn example(&self) -> String {
        self.candidates(self.place.first_stage).remove(0).line
    }

    /// The one that 0.2.0 had, if it is like these. Else, of those of middling length, the one
    /// that uses the idea most. The shortest would only mirror the example.
    fn stage(&self, number: usize) -> String {
        let mut candidates = self.candidates(number);
        let count = candidates.len();
        let lengths = candidates[0].length..=candidates[count - 1].length;
        let old = self
            .game
            .generate_stage(number, self.game.stage_seed(number));
        let old = self.candidate(stored_line(&*old.unwrap()));
        let kept = old.filter(|old| {
            old.untaught == 0 && old.kind == candidates[0].kind && lengths.contains(&old.length)
        });
        let middling = candidates.drain(count / 3..=count * 2 / 3).rev();
        let best = middling.max_by_key(|candidate| candidate.uses);
        kept.or(best).unwrap().line
    }
}

fn completed_file(game: &GameEntry, course: Course) -> String {
    let mut file = String::new();
    for place in course.places() {
        file += &format!("# {}\n", place.chapter.name.en);
        for stage in [None].into_iter().chain(place.stages().map(Some)) {
            let chooser = Chooser {
                game,
                course,
                place,
                file: &file,
            };
            file += &match stage {
                None => {
                    let line = course
                        .example(place)
                        .map_or_else(|| chooser.example(), str::to_owned);
                    format!("example {} {line}\n", place.number)
                }
                Some(number) => {
                    let line = course
                        .stage(number)
                        .map_or_else(|| chooser.stage(number), str::to_owned);
                    format!("stage {number} {line}\n")
                }
            };
        }
    }
    file
}

#[test]
#[ignore = "rewrites the courses; run it after deleting a line from one"]
fn regenerate_courses() {
    for_every_course(|game, course| {
        let name = match game.list_option() {
            Some(_) => format!("course.{}.txt", Lang::current().code()),
            None => "course.txt".to_owned(),
        };
        let folder = game.id().replace('-', "_");
        let path = format!("{}/src/games/{folder}/{name}", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(path, completed_file(game, course)).unwrap();
    });
}
