//! What the table's message pane holds: the last answer, or a step of a hint under those before it.

use super::layout::TableLayout;
use crate::engine::round::response::{Answer, Nudge};
use crate::kit::picture::Ink;
use crate::kit::rules::{HintStep, RULE};
use crate::kit::text::t;

#[derive(Default)]
pub struct Messages {
    pub answer: Vec<(Ink, String)>,
    /// Those given since the last move.
    steps: Vec<Nudge>,
    /// How many of the latest steps the player has gone back over.
    steps_back: usize,
    /// The player has gone back to the real board.
    pub has_left_the_imagined: bool,
}

impl Messages {
    pub fn take(&mut self, answer: &Answer, words: Vec<(Ink, String)>) {
        self.answer = words;
        self.steps_back = 0;
        self.has_left_the_imagined = !matches!(answer, Answer::Nudge(_));
        match answer {
            Answer::Nudge(nudge) => {
                self.steps.retain(|earlier| earlier.number < nudge.number);
                self.steps.push(Nudge::clone(nudge));
                self.answer.clear();
            }
            Answer::Opened(_) | Answer::Played(_) => self.steps.clear(),
            _ => {}
        }
    }

    /// Up to the one that is being read.
    fn steps_so_far(&self) -> &[Nudge] {
        &self.steps[..self.steps.len() - self.steps_back]
    }

    pub fn step_on_show(&self) -> Option<&Nudge> {
        self.steps_so_far().last()
    }

    /// Unless it imagines a board, and the player has gone back to the real one.
    pub fn step_on_the_board(&self) -> Option<&HintStep> {
        self.step_on_show()
            .map(|nudge| &nudge.step)
            .filter(|step| step.imagined.is_nothing() || !self.has_left_the_imagined)
    }

    pub fn has_an_earlier_step(&self) -> bool {
        self.steps_so_far().len() > 1
    }

    pub fn go_back(&mut self) {
        self.steps_back += usize::from(self.has_an_earlier_step());
        self.has_left_the_imagined = false;
        self.answer.clear();
    }

    /// Tells whether there was a later step to go to.
    pub fn go_forward(&mut self) -> bool {
        let is_behind = self.steps_back > 0;
        self.steps_back -= usize::from(is_behind);
        self.has_left_the_imagined = false;
        is_behind
    }

    pub fn title(&self) -> String {
        match self.step_on_show() {
            None => String::new(),
            Some(nudge) if nudge.step.technique == &RULE => t!("Passo {}", "Step {}", nudge.number),
            Some(nudge) => t!(
                "Passo {} · {}",
                "Step {} · {}",
                nudge.number,
                nudge.step.technique.name
            ),
        }
    }

    /// As much as the layout has room for. The earliest steps give way first.
    pub fn shown(&self, layout: &TableLayout) -> Vec<(Ink, String)> {
        let mut shown = self.answer.clone();
        for (age, nudge) in self.steps_so_far().iter().rev().enumerate() {
            let ink = if age == 0 { Ink::Plain } else { Ink::Quiet };
            shown.insert(0, (ink, nudge.step.words.clone()));
            if shown.len() > 1 && !layout.has_room_for(&shown) {
                shown.remove(0);
                break;
            }
        }
        shown
    }
}
