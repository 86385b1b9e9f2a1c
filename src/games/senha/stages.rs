//! Senha's stages: riddles, other lengths, fewer digits, and digits that repeat.

use super::description::CodePuzzle;
use super::format::{CodeFormat, Digits};
use crate::games::guessing::history::answered;
use crate::games::solvers::clues::ClueSearch;
use crate::games::solvers::worst_case::MOST_SECRETS;
use crate::kit::dice::Dice;
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    Riddle,
    SmallCode,
    RiddleWithRepeats,
    SmallCodeWithRepeats,
    FewLeft,
    HardRiddle,
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::Riddle,
        Self::SmallCode,
        Self::RiddleWithRepeats,
        Self::SmallCodeWithRepeats,
        Self::FewLeft,
        Self::HardRiddle,
    ];

    fn idea(self) -> String {
        match self {
            Self::Riddle => t!(
                "Comece pela pista que mais acertou, ou por uma que não acertou nada.",
                "Start with the clue that had the most right, or with one that had none."
            ),
            Self::SmallCode => t!(
                "Sem sorte, só conta o pior caso: qual resposta deixaria mais senhas?",
                "With no luck, only the worst case counts: which answer would leave the most codes?"
            ),
            Self::RiddleWithRepeats => t!(
                "Cada algarismo da senha só responde por um do palpite: 1 1 contra 1 2 dá um certo, e mais nada.",
                "Each digit of the code answers for only one of the guess: 1 1 against 1 2 gives one right, and no more."
            ),
            Self::SmallCodeWithRepeats => t!(
                "Repetir um algarismo no palpite conta quantas vezes ele aparece.",
                "Repeating a digit in a guess counts how often it appears."
            ),
            Self::FewLeft => t!(
                "Liste as senhas que restam. Às vezes o melhor palpite é um que não pode ser a senha.",
                "List the codes that are left. Sometimes the best guess is one that cannot be the code."
            ),
            Self::HardRiddle => t!(
                "Primeiro descubra quais algarismos entram, comparando as pistas. Os lugares vêm depois.",
                "First find which digits are in, by comparing the clues. The places come after."
            ),
        }
    }
}

/// So many places, each with one of so many digits, and no digit twice.
pub const fn distinct(length: usize, digits: u8) -> CodeFormat {
    CodeFormat {
        length,
        lowest: 0,
        highest: digits - 1,
        repeats: false,
    }
}

pub const fn repeating(length: usize, digits: u8) -> CodeFormat {
    CodeFormat {
        repeats: true,
        ..distinct(length, digits)
    }
}

fn draw_format(request: &mut StageRequest, Plan { variant, step }: Plan<Variant>) -> CodeFormat {
    let steps = match variant {
        Variant::Riddle => [
            distinct(2, 4),
            distinct(3, 5),
            distinct(3, 7),
            distinct(3, 10),
            distinct(4, 6),
        ],
        Variant::SmallCode => [
            distinct(2, 4),
            distinct(3, 4),
            distinct(2, 7),
            distinct(3, 5),
            distinct(3, 6),
        ],
        Variant::RiddleWithRepeats => [
            repeating(2, 4),
            repeating(3, 3),
            repeating(3, 5),
            repeating(4, 4),
            repeating(4, 6),
        ],
        Variant::SmallCodeWithRepeats => [
            repeating(2, 3),
            repeating(3, 3),
            repeating(4, 2),
            repeating(3, 4),
            repeating(4, 3),
        ],
        Variant::FewLeft => [
            distinct(3, 6),
            distinct(4, 6),
            distinct(3, 8),
            repeating(4, 4),
            distinct(4, 6),
        ],
        Variant::HardRiddle => [
            distinct(4, 8),
            distinct(4, 10),
            distinct(5, 6),
            repeating(5, 4),
            distinct(5, 7),
        ],
    };
    let mut format = steps[step];
    // The course counts from 1 where it can, and later stages from any digit that leaves room.
    let room = 9 - format.highest;
    format.lowest = if request.is_as_set() {
        room.min(1)
    } else {
        request.between(0, room.into()) as u8
    };
    format.highest += format.lowest;
    format
}

/// The most codes that the clues may leave.
fn most_left(Plan { variant, step }: Plan<Variant>) -> usize {
    match variant {
        Variant::Riddle | Variant::RiddleWithRepeats | Variant::HardRiddle => 1,
        Variant::SmallCode | Variant::SmallCodeWithRepeats => MOST_SECRETS,
        Variant::FewLeft => [6, 9, 12, 14, 20][step],
    }
}

pub fn stage(request: &mut StageRequest) -> CodePuzzle {
    let plan = request.plan();
    let format = draw_format(request, plan);
    let codes = format.codes();
    let mut most_left = most_left(plan);
    // After the course, a clue keeps the few formats from coming back alike.
    if !request.is_in_course() {
        most_left = most_left.min(codes.len() / 2);
    }
    let fewest_clues = if plan.variant == Variant::HardRiddle {
        3
    } else {
        0
    };
    with_clues(&mut request.dice, format, &codes, most_left, fewest_clues)
}

/// `codes` are all those of the format.
pub fn with_clues(
    dice: &mut Dice,
    format: CodeFormat,
    codes: &[Digits],
    most_left: usize,
    fewest_clues: usize,
) -> CodePuzzle {
    let search = ClueSearch {
        secrets: codes,
        most_left,
        judge: Digits::score,
    };
    let found = dice.find(|dice| {
        let found = search.find(dice, |dice| dice.pick(codes))?;
        let is_fair = (fewest_clues..=6).contains(&found.guesses.len())
            && !found.guesses.contains(&found.secret)
            && 3 * found.left.len() > most_left.min(codes.len());
        is_fair.then_some(found)
    });
    let clues = answered(&found.guesses, |guess| guess.score(&found.secret));
    CodePuzzle { format, clues }
}

#[test]
fn a_brute_force_confirms_the_small_goals() {
    use crate::games::guessing::Guessing;
    use crate::games::guessing::brute_force::confirm_goal;

    for mut request in StageRequest::samples() {
        let possible = stage(&mut request).possible().unwrap();
        if possible.left().len() <= 27 {
            confirm_goal(&possible, &possible.legal_guesses());
        }
    }
}
