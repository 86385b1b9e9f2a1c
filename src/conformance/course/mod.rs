//! Each game's course teaches every idea that its puzzles need, and its stages turn on their chapter's.

mod proposals;

use std::collections::HashSet;

use rayon::prelude::*;

use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::course::{Course, Place};
use crate::kit::rules::description::stored_line;
use crate::kit::rules::stage::COURSE;
use crate::kit::rules::walkthrough::lessons;
use crate::kit::rules::{GameEntry, SEARCH, Technique};
use crate::kit::text::Lang;

/// Each game's course, in each language that has a file of its own, which is then the current one.
fn for_every_course(check: impl Fn(&'static GameEntry, Course) + Sync) {
    games::with_puzzles().into_par_iter().for_each(|game| {
        let course = game.course().unwrap();

        Lang::Pt.speaking(|| check(game, course));
        if game.list_option().is_some() {
            Lang::En.speaking(|| check(game, course));
        }
    });
}

/// That of each step of the coach's solution.
fn techniques_in(game: &GameEntry, line: &str) -> Vec<&'static Technique> {
    let start = game.build(line).unwrap().start;
    let steps = lessons(&start).into_iter().flat_map(|lesson| lesson.steps);
    steps.map(|step| step.technique).collect()
}

fn turns_on_the_idea(place: Place, techniques: &[&Technique]) -> bool {
    let needs = place.chapter.needs;
    techniques.contains(&needs) && techniques.iter().all(|used| used.depth <= needs.depth)
}

#[track_caller]
fn confirm_its_idea(game: &GameEntry, place: Place, line: &str) {
    let techniques = techniques_in(game, line);
    assert!(
        turns_on_the_idea(place, &techniques),
        "{} --enigma {line}, in {}, takes {:?}",
        game.id(),
        place.chapter.name.pt,
        Vec::from_iter(techniques.iter().map(|technique| technique.name.pt))
    );
}

#[test]
fn the_chapters_fill_the_course_in_order_of_depth_and_only_sayings_take_a_search() {
    for_every_course(|game, course| {
        let chapters = course.chapters;
        let stages: usize = chapters.iter().map(|chapter| chapter.stages).sum();
        assert_eq!(stages, COURSE, "{}", game.id());
        assert!(chapters.is_sorted_by_key(|chapter| chapter.needs.depth));
        for chapter in chapters {
            assert!(chapter.needs != &SEARCH || chapter.name.pt == "Ditados");
        }
    });
}

#[test]
fn every_example_and_stage_turns_on_its_chapters_idea_and_none_comes_twice() {
    for_every_course(|game, course| {
        let mut lines = HashSet::new();
        for place in course.places() {
            let stages = place.stages().map(|number| course.stage(number));
            for line in stages.chain([course.example(place)]) {
                confirm_its_idea(game, place, line.unwrap());
                assert!(lines.insert(line), "{} has {line:?} twice", game.id());
            }
        }
    });
}

fn confirm_twins(seeds: u64) {
    for_every_course(|game, course| {
        for place in course.places() {
            for (number, seed) in place.stages().flat_map(|n| (0..seeds).map(move |s| (n, s))) {
                let twin = game.draw_stage(number, Seed(seed)).unwrap();
                confirm_its_idea(game, place, &stored_line(&*twin));
            }
        }
    });
}

#[test]
fn a_twin_turns_on_its_chapters_idea() {
    confirm_twins(1);
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn twenty_twins_of_every_stage_turn_on_its_chapters_idea() {
    confirm_twins(20);
}
