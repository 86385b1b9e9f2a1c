//! Estrelas' stages: riddles, other ranges, and a cloudy sky that hides the last stars.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{HIT, event, facts, number_line_of, prompt, stars};
use crate::guessing::{Consequence, Guessing, GuessingStage, from_branches};
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::history::History;
use crate::rules::stage::{Stage, StageRequest};
use crate::rules::{Event, Prompt};
use crate::solvers::clues::clues;
use crate::solvers::worst_case::WorstCaseSolver;
use crate::text::{Refusal, t, typed};

#[derive(Clone, Debug)]
pub struct PossibleNumbers {
    range: RangeInclusive<usize>,
    most_stars: usize,
    solver: WorstCaseSolver<usize>,
}

fn judge(most_stars: usize) -> impl Fn(&usize, &usize) -> usize + Copy {
    move |&guess, &secret| {
        if guess == secret {
            HIT
        } else {
            stars(guess, secret).min(most_stars)
        }
    }
}

impl Guessing for PossibleNumbers {
    type Guess = usize;
    type Answer = usize;

    fn prompt(&self) -> Prompt {
        prompt(self.range.clone())
    }

    fn read(&self, text: &str) -> Result<usize, Refusal> {
        typed::number(text, self.range.clone())
    }

    fn guesses(&self) -> Option<Vec<usize>> {
        Some(self.range.clone().collect())
    }

    fn promising_guesses(&self) -> Vec<usize> {
        self.solver.promising_guesses()
    }

    fn answers(&self, guess: &usize) -> Vec<(usize, Consequence<Self>)> {
        from_branches(
            self.solver.branches(guess, judge(self.most_stars)),
            |solver| Self {
                solver,
                ..self.clone()
            },
        )
    }

    fn attempts_needed(&self) -> usize {
        self.solver.attempts_needed()
    }

    fn left(&self) -> Vec<String> {
        self.solver.left().map(usize::to_string).collect()
    }

    fn event(&self, stars: usize) -> Event {
        event(stars)
    }

    fn facts(&self, tried: &History<(usize, usize)>) -> Value {
        let mut facts = facts(&self.range, tried);
        facts["teto"] = json!(self.most_stars);
        facts
    }

    fn scene(&self, tried: &History<(usize, usize)>, _: bool, request: &SceneRequest) -> Scene {
        number_line_of(
            self.range.clone(),
            tried,
            &self.solver.left().copied().collect::<Vec<_>>(),
            request,
        )
    }
}

fn hunt(request: &mut StageRequest) -> (GuessingStage<PossibleNumbers>, String, String) {
    let (idea, step) = request.idea(&[6; 5]);
    let (count, most_stars, most_left) = match idea {
        0 => (24 + 20 * step, 7, 1),
        1 => ([4, 7, 11, 16, 24, 36][step], 7, 128),
        2 => (60 + 12 * step, 7, 6 + 4 * step),
        3 => (
            [14, 22, 26, 34, 38, 45][step],
            [6, 6, 5, 6, 5, 6][step],
            128,
        ),
        _ => (
            64 + 12 * step,
            request.between(4, 6),
            if step % 2 == 0 { 1 } else { 10 + 3 * step },
        ),
    };
    let count = if request.is_in_course() {
        count
    } else {
        count - request.dice.below(count / 6 + 1)
    };
    let first = if request.is_in_course() && step < 3 {
        1
    } else {
        request.between(2, 200)
    };
    let all = (first..first + count).collect::<Vec<_>>();
    let judge = judge(most_stars);
    let (secret, (guesses, left)) = request.find(|request| {
        let secret = request.dice.pick(&all);
        let found = clues(
            (&all, &secret),
            most_left,
            |dice| dice.pick(&all),
            judge,
            &mut request.dice,
        );
        let is_fair = |(guesses, left): &(Vec<usize>, Vec<usize>)| {
            guesses.len() <= 5
                && !guesses.contains(&secret)
                && 2 * left.len() > most_left.min(count)
        };
        Some((secret, found.filter(is_fair)?))
    });
    let mut rule = t!(
        "O número vai de {first} a {}.",
        "The number is from {first} to {}.",
        first + count - 1
    );
    if most_stars < 7 {
        rule += &t!(
            " O céu está nublado: nenhum erro mostra mais que {most_stars} estrelas.",
            " The sky is cloudy: no miss shows more than {most_stars} stars."
        );
    }
    let idea = match idea {
        0 => t!(
            "7 estrelas é distância 1; 6 é 2 ou 3; 5 é de 4 a 7, e assim por diante. Cruze as faixas.",
            "7 stars is a distance of 1; 6 is 2 or 3; 5 is 4 to 7, and so on. Cross the stretches."
        ),
        1 => t!(
            "Sem sorte, só conta o pior caso: qual é o maior grupo que o seu palpite pode deixar?",
            "With no luck, only the worst case counts: what is the largest group that your guess can leave?"
        ),
        2 => t!(
            "Um número já descartado pode ser o melhor palpite, se separar bem os que restam.",
            "A number that is ruled out may be the best guess, if it tells the rest apart."
        ),
        3 => t!(
            "De perto tudo parece igual. Afaste-se, e ponha a divisa entre duas faixas no meio dos que restam.",
            "From close by all looks alike. Step back, and put the border between two stretches amid those left."
        ),
        _ => t!(
            "Com o céu nublado, são as pistas distantes que dizem mais.",
            "Under a cloudy sky, it is the distant clues that say the most."
        ),
    };
    let numbers = PossibleNumbers {
        range: first..=first + count - 1,
        most_stars,
        solver: WorstCaseSolver::new(left, all, judge),
    };
    (
        GuessingStage::with_clues(
            numbers,
            guesses
                .into_iter()
                .map(|guess| (guess, judge(&guess, &secret))),
        ),
        rule,
        idea,
    )
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (hunt, rule, idea) = hunt(request);
    hunt.stage(rule, idea)
}

#[test]
fn a_brute_force_confirms_the_small_goals() {
    crate::guessing::confirm_samples(hunt, 24);
}
