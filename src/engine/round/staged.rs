//! What a stage adds to a round: its rule, its goal and its medal.

use super::log::ReasonApart;
use super::timeline::Timeline;
use super::{Action, Round};
use crate::engine::deal::setup::Setup;
use crate::kit::dice::Seed;
use crate::kit::rules::course::Place;
use crate::kit::rules::goal::{Goal, Medal};
use crate::kit::rules::price::TINY;
use crate::kit::rules::stage::COURSE;
use crate::kit::rules::walkthrough::{deepest_technique, lessons};
use crate::kit::rules::{BestPlay, Rule, SEARCH, Technique};
use crate::kit::text::{joined, t};

const HARDEST_WITH_ITS_IDEA: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Stake {
    Gold,
    Medal,
    Nothing,
    Practice,
}

impl Stake {
    pub fn words(self) -> String {
        match self {
            Self::Gold => t!("vale ouro", "gold at stake"),
            Self::Medal => t!("vale prata ou bronze", "silver or bronze at stake"),
            Self::Nothing => t!("sem medalha", "no medal"),
            Self::Practice => t!("treino", "practice"),
        }
    }
}

impl Round {
    pub fn rule(&self) -> Rule {
        match &self.puzzle {
            Some(puzzle) => puzzle.rule.clone(),
            None => (self.game().rule)(&self.save.deal.options()),
        }
    }

    /// A puzzle's goal, which follows the facts of its rule.
    pub fn goal_sentence(&self) -> Option<String> {
        Some(t!(
            "Para a medalha de ouro: {}.",
            "For a gold medal: {}.",
            self.puzzle.as_ref()?.aim
        ))
    }

    /// `Estrelas · A pista falsa · dificuldade 6`
    pub fn title(&self) -> String {
        let deal = &self.save.deal;
        let Some(puzzle) = &self.puzzle else {
            return deal.title();
        };
        let label = match deal.trail_stage() {
            Some(number) if deal.is_a_twin() => t!("como a fase {number}", "like stage {number}"),
            _ => deal.label(),
        };
        let parts = [
            deal.game.info.name.to_string(),
            puzzle.rule.name.to_string(),
            label,
        ];
        joined(parts.iter().filter(|part| !part.is_empty()), " · ")
    }

    /// How much of what the gold allows has been used.
    pub(super) fn spent(&self) -> Option<String> {
        let (Goal::Within(most @ 2..) | Goal::Allowing(most)) = self.puzzle.as_ref()?.goal else {
            return None;
        };
        Some(t!(
            "O ouro permite {}, e você já usou {}.",
            "Gold allows {}, and you have used {}.",
            self.game().info.unit.count(most),
            self.position().count()
        ))
    }

    pub fn best_play(&self) -> BestPlay {
        let deal = &self.save.deal;
        match self.puzzle.as_ref().map(|stage| stage.goal) {
            None => (deal.game.best_play)(&deal.options(), deal.secret()),
            Some(Goal::Within(count)) => BestPlay::Least(count),
            Some(Goal::Allowing(count)) => BestPlay::Aim(count),
            Some(Goal::Flawless) => BestPlay::Wins(1.0),
            Some(Goal::RightDecision) => self
                .puzzle
                .as_ref()
                .and_then(|stage| stage.best_chance)
                .map_or(BestPlay::Luck, BestPlay::Wins),
        }
    }

    /// Whether or not the puzzle was tried before.
    fn medal_on_merit(&self) -> Option<Medal> {
        let goal = self.puzzle.as_ref()?.goal;
        let outcome = self.outcome()?;
        let had_help = self
            .reasons_apart()
            .iter()
            .any(|&reason| reason != ReasonApart::RepeatedPuzzle);
        if self.gave_up() || had_help {
            return None;
        }
        goal.medal(outcome.won, self.position().count(), self.slips())
    }

    pub fn practice_medal(&self) -> Option<Medal> {
        self.medal_on_merit().filter(|_| self.is_repeat)
    }

    /// What the round can still earn. It tells nothing that the player could not count.
    pub fn stake(&self) -> Option<Stake> {
        let count = self.position().count();
        Some(match self.puzzle.as_ref()?.goal {
            _ if self.is_repeat => Stake::Practice,
            _ if !self.reasons_apart().is_empty() => Stake::Nothing,
            Goal::Within(most) if count < most => Stake::Gold,
            Goal::Allowing(most) if count <= most => Stake::Gold,
            // To tell of a slip here would give it away.
            Goal::Flawless | Goal::RightDecision => Stake::Gold,
            Goal::Within(_) | Goal::Allowing(_) => Stake::Medal,
        })
    }

    pub fn medal(&self) -> Option<Medal> {
        self.medal_on_merit().filter(|_| !self.is_repeat)
    }

    pub(super) fn medal_sentence(&self) -> Option<String> {
        let aim = &self.puzzle.as_ref()?.aim;
        Some(match (self.medal(), self.practice_medal()) {
            (Some(Medal::Gold), _) => t!("Medalha de ouro!", "Gold medal!"),
            (Some(medal), _) => t!(
                "Medalha de {}. Para a de ouro: {aim}.",
                "A {} medal. For gold: {aim}.",
                medal.name()
            ),
            (None, Some(medal)) => t!(
                "Foi treino, mas valeria medalha de {}.",
                "That was practice, but it would have earned {}.",
                medal.name()
            ),
            _ if self.is_repeat => t!(
                "Foi treino, sem medalha.",
                "That was practice, with no medal."
            ),
            _ if !self.is_success() => t!("Sem medalha desta vez.", "No medal this time."),
            _ if self.has(&Action::Hint) => t!(
                "Sem medalha, porque você pediu ajuda.",
                "No medal, because you asked for help."
            ),
            _ => t!(
                "Sem medalha, porque você voltou atrás.",
                "No medal, because you took a move back."
            ),
        })
    }

    /// The deepest that its puzzle takes, unless that is a search.
    fn technique(&self) -> Option<&'static Technique> {
        let start = &self.puzzle.as_ref()?.start;
        *self
            .findings
            .technique
            .get_or_init(|| deepest_technique(&lessons(start)))
    }

    /// The chapter that teaches the idea of its puzzle.
    pub fn chapter(&self) -> Option<Place> {
        let course = self.game().course().filter(|_| self.puzzle.is_some())?;
        let technique = self.technique().unwrap_or(&SEARCH);
        let stage = self.save.deal.setup().stage();
        // A stage that was begun under an earlier release may be another chapter's.
        let own = stage.and_then(|number| course.place_of_stage(number));
        own.filter(|place| place.chapter.needs.depth == technique.depth)
            .or_else(|| course.place_of_technique(self.technique()?))
    }

    /// The same, for a puzzle that ended short of the gold.
    pub fn chapter_to_revisit(&self) -> Option<Place> {
        self.chapter()
            .filter(|_| self.medal_on_merit() != Some(Medal::Gold))
    }

    /// What to think about in its puzzle.
    pub(super) fn idea(&self) -> String {
        let game = self.game();
        let stage = self.save.deal.setup().stage();
        // A later stage's comes first, since finding its chapter would take solving it.
        let of_a_later_stage = stage
            .filter(|&number| number > COURSE)
            .and_then(|number| game.stage_idea(number));
        of_a_later_stage
            .or_else(|| Some(self.chapter()?.chapter.lesson.to_string()))
            .or_else(|| game.stage_idea(stage?))
            .unwrap_or_else(|| {
                self.technique()
                    .map_or(game.info.pitch, |technique| technique.lesson)
                    .to_string()
            })
    }

    /// The same, which is told beforehand only in the course and in easy puzzles.
    pub fn opening_idea(&self) -> Option<String> {
        let deal = &self.save.deal;
        let is_told = match deal.setup() {
            Setup::Stage(number) => number <= COURSE && deal.occasion.date().is_none(),
            Setup::Graded(difficulty) => {
                difficulty.get() <= HARDEST_WITH_ITS_IDEA && self.technique().is_some()
            }
            Setup::Classic(_) | Setup::Given(_) => false,
        };
        is_told.then(|| self.idea())
    }

    pub(super) fn idea_sentence(&self) -> Option<String> {
        let deepest = self.technique()?;
        let idea = self.chapter().map_or(deepest, |place| place.chapter.needs);
        Some(idea.trick.to_string())
    }

    /// How many moves cost something.
    fn slips(&self) -> usize {
        self.review()
            .moves
            .iter()
            .filter(|reviewed| reviewed.price.cost.value() > TINY)
            .count()
    }

    /// Whether the player decided well, in a finished stage whose goal is that and not the win.
    pub fn is_decision_right(&self) -> Option<bool> {
        let is_of_a_decision = matches!(self.puzzle.as_ref()?.goal, Goal::RightDecision);
        (is_of_a_decision && self.outcome().is_some() && !self.gave_up()).then(|| self.slips() == 0)
    }

    pub fn is_success(&self) -> bool {
        self.is_decision_right().unwrap_or(self.is_won())
    }

    /// Draws anew whatever a stage leaves to luck, so that many rounds of it show its odds.
    pub fn redraw_luck(&mut self, seed: Seed) {
        if let Some(redraw) = self
            .puzzle
            .as_ref()
            .and_then(|stage| stage.with_other_luck.as_ref())
        {
            self.timeline = Timeline::starting_at(redraw(&mut seed.dice()));
        }
    }
}
