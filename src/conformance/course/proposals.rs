//! Proposes a puzzle for each line that a `course.txt` lacks. Whoever edits the file has the last
//! word: a line that is there stays.

use super::{for_every_course, techniques_in, turns_on_the_idea};
use crate::kit::dice::Seed;
use crate::kit::rules::course::{Course, Place};
use crate::kit::rules::description::stored_line;
use crate::kit::rules::walkthrough::lessons;
use crate::kit::rules::{GameEntry, RULE, told_in_turn};
use crate::kit::text::Lang;

const DRAWS: u64 = 40;

struct Candidate {
    line: String,
    /// Its steps whose technique a later chapter teaches.
    untaught: usize,
    /// Its steps that use the chapter's idea.
    uses: usize,
    /// Of all its steps together, in characters.
    length: usize,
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
        let has_it = |file: &str| file.contains(&format!(" {line}\n"));
        let is_taken = has_it(self.file) || has_it(self.course.file.get());
        if is_taken || !turns_on_the_idea(self.place, &techniques) {
            return None;
        }
        let so_far = &self.course.chapters[..self.place.number];
        let is_taught = |used| used == &RULE || so_far.iter().any(|chapter| chapter.needs == used);
        let lessons = lessons(&self.game.build(&line).ok()?.start);
        let told = told_in_turn(lessons.iter().flat_map(|lesson| &lesson.steps));
        let uses = techniques
            .iter()
            .filter(|&&used| used == self.place.chapter.needs);
        Some(Candidate {
            untaught: techniques.iter().filter(|&&used| !is_taught(used)).count(),
            uses: uses.count(),
            length: told.concat().len(),
            line,
        })
    }

    fn candidates(&self, stage: usize) -> Vec<Candidate> {
        let twin = |seed| stored_line(&*self.game.draw_stage(stage, Seed(seed)).unwrap());
        let lines = (0..DRAWS).map(twin);
        lines.filter_map(|line| self.candidate(line)).collect()
    }

    fn shortest(&self) -> String {
        let candidates = self.candidates(self.place.first_stage).into_iter();
        let best = candidates.min_by_key(|candidate| (candidate.untaught, candidate.length));
        best.unwrap().line
    }

    /// The one that 0.2.0 had, if it is as good as these. Else the one where the idea does most of the work.
    fn stage(&self, number: usize) -> String {
        if number == self.place.first_stage {
            return self.shortest();
        }
        let candidates = self.candidates(number);
        let longest = candidates.iter().map(|candidate| candidate.length).max();
        let old = self
            .game
            .generate_stage(number, self.game.stage_seed(number));
        let old = self.candidate(stored_line(&*old.unwrap()));
        let kept = old.filter(|old| old.untaught == 0 && Some(old.length) <= longest);
        let by_the_idea =
            |candidate: &Candidate| (candidate.untaught, candidate.length / candidate.uses);
        let best = candidates.into_iter().min_by_key(by_the_idea);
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
                        .map_or_else(|| chooser.shortest(), str::to_owned);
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
