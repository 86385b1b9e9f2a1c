//! How to win a game: its classic strategy, and each technique at work in a small puzzle.

use std::rc::Rc;

use crate::engine::deal::Deal;
use crate::kit::dice::Seed;
use crate::kit::picture::Ink;
use crate::kit::picture::scene::SceneRequest;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::puzzle::Puzzle;
use crate::kit::rules::walkthrough::{Lesson, deepest_technique, lessons};
use crate::kit::rules::{GameEntry, HintStep, Position, Rule, Technique, Telling, told_in_turn};
use crate::kit::text::t;

/// So many puzzles of a difficulty are looked through for examples.
const SEEDS: u64 = 8;

/// A position, and its steps up to the first that uses a technique.
struct Example {
    rule: Rule,
    position: Rc<dyn Position>,
    steps: Vec<HintStep>,
}

impl Example {
    fn of(technique: &Technique, stage: &Puzzle, lesson: &Lesson) -> Option<Self> {
        let is_its_own = |step: &&HintStep| step.technique == technique;
        let first = lesson.steps.iter().position(|step| is_its_own(&step))?;
        let end = first + lesson.steps[first..].iter().take_while(is_its_own).count();
        Some(Self {
            rule: stage.rule.clone(),
            position: lesson.position.clone(),
            steps: lesson.steps[..end].to_vec(),
        })
    }

    /// The opening of a puzzle is easier to take in than a position in its middle.
    fn burden(&self) -> (usize, usize) {
        (
            self.position.count(),
            self.steps.iter().map(|step| step.whole().len()).sum(),
        )
    }

    fn paragraphs(&self, has_pictures: bool) -> Vec<(Ink, String)> {
        let rule = self
            .rule
            .sentences(if has_pictures {
                Telling::OnPaper
            } else {
                Telling::ByEar
            })
            .join(" ");
        let mut paragraphs = vec![(Ink::Quiet, t!("Exemplo. {rule}", "An example. {rule}"))];
        let position = if has_pictures {
            let picture = self.position.scene(&SceneRequest::for_text(60)).lines();
            picture
                .iter()
                .map(|line| line.text().trim_end().to_owned())
                .collect()
        } else {
            self.position.view().whole()
        };
        paragraphs.extend(position.into_iter().map(|line| (Ink::Plain, line)));
        for (number, step) in (1..).zip(told_in_turn(&self.steps)) {
            paragraphs.push((
                Ink::Plain,
                t!("Passo {number}. {}", "Step {number}. {}", step),
            ));
        }
        paragraphs
    }
}

/// For each technique, the shortest example among the easiest puzzles that have one.
fn examples(game: &'static GameEntry) -> Vec<Option<Example>> {
    let techniques = game.info.techniques;
    let mut examples: Vec<Option<Example>> = techniques.iter().map(|_| None).collect();
    for level in 1..=Difficulty::HARDEST.get() {
        let missing: Vec<usize> = (0..techniques.len())
            .filter(|&at| examples[at].is_none())
            .collect();
        let stages = (0..SEEDS).filter_map(|seed| {
            let deal = Deal::graded(game, Difficulty::nearest_to(level), Seed(seed));
            deal.start().ok()?.puzzle
        });
        for stage in stages {
            let lessons = lessons(&stage.start);
            let depth = deepest_technique(&lessons).map_or(0, |deepest| deepest.depth);
            if missing.iter().all(|&at| techniques[at].depth > depth) {
                break;
            }
            for &at in &missing {
                let found = lessons
                    .iter()
                    .filter_map(|lesson| Example::of(techniques[at], &stage, lesson));
                examples[at] = examples[at]
                    .take()
                    .into_iter()
                    .chain(found)
                    .min_by_key(Example::burden);
            }
        }
    }
    examples
}

pub fn paragraphs(game: &'static GameEntry, has_pictures: bool) -> Vec<(Ink, String)> {
    let mut paragraphs = vec![
        (
            Ink::Strong,
            t!("{}: como vencer", "{}: how to win", game.info.name),
        ),
        (Ink::Plain, (game.help)().strategy),
    ];
    for (technique, example) in game.info.techniques.iter().zip(examples(game)) {
        paragraphs.extend([
            (Ink::Plain, String::new()),
            (Ink::ACCENT, technique.name.to_string()),
            (Ink::Plain, technique.lesson.to_string()),
        ]);
        paragraphs.extend(
            example
                .iter()
                .flat_map(|example| example.paragraphs(has_pictures)),
        );
    }
    paragraphs
}
