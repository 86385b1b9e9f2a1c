//! The numbers that may still be the secret, in a stage.

use super::facts::PositionFacts;
use super::sky::{self, MOST_STARS, STARS, Sky};
use super::{false_clue, picture};
use crate::games::guessing::{
    Deducing, Guessing, GuessingPuzzle, Opening, PossibleAnswer, RIDDLE, RUNAWAY_NUMBER, Tried,
    from_branches, no_luck, one_number_fits,
};
use crate::games::solvers::worst_case::WorstCaseSolver;
use crate::kit::pencil::{Markable, Numbers};
use crate::kit::picture::remaining::Remaining;
use crate::kit::picture::scene::{Scene, SceneRequest};
use crate::kit::rules::{Event, HintStep, Prompt, Rule, Show, View};
use crate::kit::text::{Phrase, Refusal, t};
use serde::Serialize;

pub const CLOUDY_SKY: Phrase = Phrase::new("Céu nublado", "Cloudy sky");

#[derive(Clone, Debug)]
pub struct PossibleNumbers {
    pub sky: Sky,
    pub solver: WorstCaseSolver<usize>,
    /// So many clues were given, of which one is false.
    pub one_false_among: Option<usize>,
}

impl Guessing for PossibleNumbers {
    type Guess = usize;
    type Answer = usize;

    fn prompt(&self) -> Prompt {
        self.sky.prompt()
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        self.sky.read(text)
    }

    fn legal_guesses(&self) -> Vec<usize> {
        self.sky.range.clone().collect()
    }

    fn promising_guesses(&self) -> Vec<usize> {
        self.solver.promising_guesses()
    }

    fn answers(&self, guess: &usize) -> Vec<PossibleAnswer<Self>> {
        let branches = self
            .solver
            .branches(guess, |&guess, &secret| self.sky.stars(guess, secret));
        from_branches(branches, |solver| Self {
            solver,
            ..self.clone()
        })
    }

    fn attempts_needed(&self) -> usize {
        self.solver.attempts_needed()
    }

    fn left(&self) -> Vec<String> {
        self.solver.left().map(usize::to_string).collect()
    }

    fn event(&self, stars: usize) -> Event {
        sky::event(stars)
    }
}

impl Deducing for PossibleNumbers {
    fn deductions(&self, tried: &Tried<Self>) -> Vec<HintStep> {
        match self.one_false_among {
            Some(given) => false_clue::steps(
                self.sky.range.clone().collect(),
                &self.sky.clues(tried)[..given],
            ),
            None => self.sky.narrowing(tried),
        }
    }
}

pub fn rule(opening: &Opening<PossibleNumbers>) -> Rule {
    let sky = &opening.possible.sky;
    let most = sky.most_stars;
    let clouds = (most < MOST_STARS).then(|| {
        t!(
            "O céu está nublado: por mais perto que esteja, um palpite errado ganha no máximo {most} estrelas.",
            "The sky is cloudy: however close it is, a wrong guess earns {most} stars at most."
        )
    });
    let host = if opening.is_a_riddle() {
        one_number_fits()
    } else {
        no_luck()
    };
    let rule = match clouds {
        _ if opening.possible.one_false_among.is_some() => Rule::named(Phrase::new("A pista falsa", "The false clue"))
            .twist(t!(
                "Uma das pistas sobre o meu número é falsa. Só o meu número combina com todas as outras pistas.",
"One of the clues to my hidden number is false. Only my number fits all the other clues."
            ))
            .twist(clouds),
        Some(clouds) => Rule::named(CLOUDY_SKY)
            .twist(clouds)
            .fact(host),
        None => Rule::named(if opening.is_a_riddle() {
            RIDDLE
        } else {
            RUNAWAY_NUMBER
        })
        .twist(host),
    };
    let clues = (opening.clues.count() > 0).then(|| {
        t!(
            "Cada pista é um palpite, com as estrelas que ele ganhou.",
            "Each clue is a guess, with the stars that it earned."
        )
    });
    sky.with_how_to_play(rule).fact(clues)
}

impl PossibleNumbers {
    pub fn clue(guess: &usize, stars: usize) -> String {
        t!(
            "o {guess} ganhou {}",
            "the guess {guess} earned {}",
            STARS.count(stars)
        )
    }

    pub fn markable(&self) -> impl Markable + use<> {
        Numbers(self.sky.range.clone())
    }

    pub fn facts(&self, tried: &Tried<Self>) -> PositionFacts {
        PositionFacts {
            false_clues: self.one_false_among.map(|_| 1),
            ..self.sky.facts(tried)
        }
    }

    fn remaining(&self) -> Remaining {
        picture::remaining(self.solver.left().copied().collect())
    }
}

impl Show for GuessingPuzzle<PossibleNumbers> {
    fn view(&self) -> View {
        View {
            parts: self.possible.sky.distances_by_name(),
            remaining: Some(self.possible.remaining()),
            ..self.view_of_the_clues(PossibleNumbers::clue)
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: self.status(),
            ..picture::scene(
                &self.possible.sky,
                &self.tried,
                self.expected_rows(),
                self.possible.remaining(),
                request,
            )
        }
    }

    fn facts(&self) -> impl Serialize {
        self.with_the_given_clues(self.possible.facts(&self.tried))
    }

    fn markable(&self) -> impl Markable + 'static {
        self.possible.markable()
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        self.possible.sky.answer(&self.tried, line)
    }
}
