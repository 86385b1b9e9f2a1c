//! Estrelas' stages: riddles, other ranges, and a cloudy sky that hides the last stars.

use super::Sky;
use super::description::StarsPuzzle;
use super::sky::MOST_STARS;
use crate::games::guessing::history::answered;
use crate::games::solvers::clues::ClueSearch;
use crate::games::solvers::worst_case::MOST_SECRETS;
use crate::kit::dice::Dice;
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::t;

#[derive(Clone, Copy)]
pub enum Variant {
    Riddle,
    OtherRange,
    FewLeft,
    Cloudy,
    CloudyWithClues,
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::Riddle,
        Self::OtherRange,
        Self::FewLeft,
        Self::Cloudy,
        Self::CloudyWithClues,
    ];

    fn idea(self) -> String {
        match self {
            Self::Riddle => t!(
                "7 estrelas é distância 1; 6 é 2 ou 3; 5 é de 4 a 7, e assim por diante. Cruze as faixas.",
                "7 stars is a distance of 1; 6 is 2 or 3; 5 is 4 to 7, and so on. Cross the stretches."
            ),
            Self::OtherRange => t!(
                "Sem sorte, só conta o pior caso: qual é o maior grupo que o seu palpite pode deixar?",
                "With no luck, only the worst case counts: what is the largest group that your guess can leave?"
            ),
            Self::FewLeft => t!(
                "Um número já descartado pode ser o melhor palpite, se separar bem os que restam.",
                "A number that is ruled out may be the best guess, if it tells the rest apart."
            ),
            Self::Cloudy => t!(
                "De perto tudo parece igual. Afaste-se, e ponha a divisa entre duas faixas no meio dos que restam.",
                "From close by all looks alike. Step back, and put the border between two stretches amid those left."
            ),
            Self::CloudyWithClues => t!(
                "Com o céu nublado, são as pistas distantes que dizem mais.",
                "Under a cloudy sky, it is the distant clues that say the most."
            ),
        }
    }
}

pub struct Shape {
    /// How many numbers the range has.
    pub count: usize,
    pub most_stars: usize,
    /// The most numbers that the clues may leave.
    pub most_left: usize,
}

fn draw_shape(request: &mut StageRequest, Plan { variant, step }: Plan<Variant>) -> Shape {
    let mut shape = match variant {
        Variant::Riddle => Shape {
            count: 24 + 20 * step,
            most_stars: MOST_STARS,
            most_left: 1,
        },
        Variant::OtherRange => Shape {
            count: [4, 7, 11, 16, 24, 36][step],
            most_stars: MOST_STARS,
            most_left: MOST_SECRETS,
        },
        Variant::FewLeft => Shape {
            count: 60 + 12 * step,
            most_stars: MOST_STARS,
            most_left: 6 + 4 * step,
        },
        Variant::Cloudy => Shape {
            count: [14, 22, 26, 34, 38, 45][step],
            most_stars: [6, 6, 5, 6, 5, 6][step],
            most_left: MOST_SECRETS,
        },
        Variant::CloudyWithClues => Shape {
            count: 64 + 12 * step,
            most_stars: request.between(4, 6),
            most_left: if step % 2 == 0 { 1 } else { 10 + 3 * step },
        },
    };
    // Later stages have slightly fewer numbers, or too many would look alike.
    if !request.is_in_course() {
        shape.count -= request.dice.below(shape.count / 6 + 1);
    }
    shape
}

pub fn stage(request: &mut StageRequest) -> StarsPuzzle {
    let plan = request.plan();
    let shape = draw_shape(request, plan);
    let first = request.first_number(plan.step, 200);
    of_shape(&mut request.dice, shape, first)
}

/// Its numbers start at `first`.
pub fn of_shape(dice: &mut Dice, shape: Shape, first: usize) -> StarsPuzzle {
    let Shape {
        count,
        most_stars,
        most_left,
    } = shape;
    let range = first..=first + count - 1;
    let numbers: Vec<usize> = range.clone().collect();
    let sky = Sky { range, most_stars };
    let judge = |&guess: &usize, &secret: &usize| sky.stars(guess, secret);
    let search = ClueSearch {
        secrets: &numbers,
        most_left,
        judge,
    };
    let found = dice.find(|dice| {
        let found = search.find(dice, |dice| dice.pick(&numbers))?;
        let is_fair = found.guesses.len() <= 5
            && !found.guesses.contains(&found.secret)
            && 2 * found.left.len() > most_left.min(count);
        is_fair.then_some(found)
    });
    StarsPuzzle {
        clues: answered(&found.guesses, |guess| judge(guess, &found.secret)),
        sky,
        has_a_false_clue: false,
    }
}

#[test]
fn a_brute_force_confirms_the_small_goals() {
    use crate::games::guessing::Guessing;
    use crate::games::guessing::brute_force::confirm_goal;

    for mut request in StageRequest::samples() {
        let possible = stage(&mut request).possible().unwrap();
        if possible.left().len() <= 24 {
            confirm_goal(&possible, &possible.legal_guesses());
        }
    }
}
