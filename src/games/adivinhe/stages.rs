//! Adivinhe's stages: other ranges, a limit on "too big", a dearer "too big", and one lie.

use super::Verdict;
use super::description::GuessPuzzle;
use super::possible::Twist;
use super::worst_case::TooBigRule;
use crate::games::guessing::history::Attempt;
use crate::kit::dice::Dice;
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::t;

#[derive(Clone, Copy)]
pub enum Variant {
    OtherRange,
    OneTooBig,
    CostlyTooBig,
    TwoTooBig,
    OneLie,
    Mixed,
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::OtherRange,
        Self::OneTooBig,
        Self::CostlyTooBig,
        Self::TwoTooBig,
        Self::OneLie,
        Self::Mixed,
    ];

    fn idea(self) -> String {
        match self {
            Self::OtherRange => t!(
                "Com 1 tentativa se garante 1 número, com 2 se garantem 3, com 3, 7. Não dá para errar o meio.",
                "1 attempt makes sure of 1 number, 2 of 3, and 3 of 7. You cannot afford to miss the middle."
            ),
            Self::OneTooBig => t!(
                "Depois do último alto, só resta subir de um em um. Dê saltos cada vez menores.",
                "After your last too big, you can only climb one by one. Take ever shorter leaps."
            ),
            Self::CostlyTooBig => t!(
                "Se errar para cima custa mais, o melhor palpite fica abaixo do meio. Quanto?",
                "If missing high costs more, the best guess is below the middle. By how much?"
            ),
            Self::TwoTooBig => t!(
                "Depois do primeiro alto, você está numa fase de um alto só. Quantos números ela resolve?",
                "After your first too big, you are in a stage with just one. How many numbers can that settle?"
            ),
            Self::OneLie => t!(
                "Um número só está descartado quando duas respostas o contradizem.",
                "A number is ruled out only when two answers go against it."
            ),
            Self::Mixed => t!(
                "Pense do fim: quantos números cada sobra de tentativas resolve, de cada lado?",
                "Think from the end: how many numbers can the attempts that are left settle, on each side?"
            ),
        }
    }
}

const MIXED_RULES: [TooBigRule; 5] = [
    TooBigRule::costing(3),
    TooBigRule::limited(2, 2),
    TooBigRule::limited(3, 1),
    TooBigRule::limited(2, 3),
    TooBigRule::limited(3, 2),
];

/// The twist, and as many numbers as the stage's goal can settle, so that no move is to spare.
fn twist_and_size(
    request: &mut StageRequest,
    Plan { variant, step }: Plan<Variant>,
) -> (Twist, usize) {
    let (rule, attempts) = match variant {
        Variant::OneLie => return (Twist::OneLie, [4, 7, 12, 18, 26][step]),
        Variant::OtherRange => (TooBigRule::USUAL, 3 + step),
        Variant::OneTooBig => (TooBigRule::limited(1, 1), 4 + 2 * step),
        Variant::CostlyTooBig => (TooBigRule::costing(2), 5 + step),
        Variant::TwoTooBig => (TooBigRule::limited(2, 1), 5 + step),
        Variant::Mixed => {
            let rule = if request.is_in_course() {
                MIXED_RULES[step]
            } else {
                request.dice.pick(&MIXED_RULES)
            };
            (rule, 4 + 2 * rule.cost + step / 2)
        }
    };
    (Twist::TooBig(rule), rule.capacity(attempts))
}

pub fn stage(request: &mut StageRequest) -> GuessPuzzle {
    let plan = request.plan();
    let (twist, mut count) = twist_and_size(request, plan);
    // Later stages have slightly fewer numbers, or too many would look alike.
    if !request.is_in_course() {
        count -= request.dice.below(count / 12 + 1);
    }
    let first = request.first_number(plan.step, 200);
    GuessPuzzle::with_no_clues(first..=first + count - 1, twist)
}

/// Adds a drawn answer to this guess.
pub fn add_a_clue(dice: &mut Dice, puzzle: &mut GuessPuzzle, guess: usize) {
    let answer = dice.pick(&[Verdict::TooBig, Verdict::TooSmall]);
    puzzle.clues.push(Attempt { guess, answer });
}

#[test]
fn a_brute_force_confirms_the_small_goals() {
    use crate::games::guessing::Guessing;
    use crate::games::guessing::brute_force::confirm_goal;

    for mut request in StageRequest::samples() {
        let numbers = stage(&mut request).possible().unwrap();
        let most = match numbers.twist {
            Twist::OneLie => 12,
            Twist::TooBig(_) => 26,
        };
        if numbers.left().len() <= most {
            confirm_goal(&numbers, &numbers.legal_guesses());
        }
    }
}
