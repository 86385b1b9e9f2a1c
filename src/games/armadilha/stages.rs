//! Armadilha's stages: other ranges, a narrow trap, and answers that are given.

use super::description::TrapPuzzle;
use super::trap::Trap;
use crate::games::guessing::history::answered;
use crate::games::solvers::clues::ClueSearch;
use crate::kit::dice::Dice;
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    OtherRange,
    NarrowTrap,
    Riddle,
    /// A narrow trap, on a range from which clues have cut pieces.
    Holes,
    WiderHoles,
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::OtherRange,
        Self::NarrowTrap,
        Self::Riddle,
        Self::Holes,
        Self::WiderHoles,
    ];

    fn idea(self) -> String {
        match self {
            Self::OtherRange => t!(
                "A última tentativa só fecha a armadilha. Todas as outras têm de dividir ao meio.",
                "The last attempt only closes the trap. Every other one has to halve."
            ),
            Self::NarrowTrap => t!(
                "Não dá para dividir ao meio. Varra a estrada sem deixar pedaços soltos.",
                "You cannot halve. Sweep the road without leaving loose pieces."
            ),
            Self::Riddle => t!(
                "Comece pelas pistas que dizem dentro, e depois tire o que ficou de fora.",
                "Start with the clues that say inside, and then take away what is outside."
            ),
            Self::Holes => t!(
                "A estrada tem buracos. Use primeiro as armadilhas cheias, e guarde as sobras para o fim.",
                "The road has holes. Use the full traps first, and keep the scraps for the end."
            ),
            Self::WiderHoles => t!(
                "As últimas armadilhas só podem pegar 4, 2, 1 e 1. Que sobras cabem nelas?",
                "The last traps can only hold 4, 2, 1 and 1. Which scraps fit in them?"
            ),
        }
    }
}

/// The size of a stage, and of its clues.
pub struct Shape {
    pub count: usize,
    /// How many numbers the player's trap may span.
    pub widest: usize,
    /// The most numbers that the clues may leave.
    pub most_left: usize,
    /// A clue spans 2 numbers, and fewer than this many more.
    pub clue_spread: usize,
}

impl Shape {
    pub fn with_no_clues(count: usize, widest: usize) -> Self {
        Self {
            count,
            widest,
            most_left: count,
            clue_spread: 1,
        }
    }

    pub fn of_a_riddle(count: usize) -> Self {
        Self {
            count,
            widest: count,
            most_left: 1,
            clue_spread: count / 2,
        }
    }

    fn draw(request: &mut StageRequest, Plan { variant, step }: Plan<Variant>) -> Self {
        match variant {
            Variant::OtherRange => Self::with_no_clues(4 << step, 4 << step),
            Variant::NarrowTrap => {
                let widest: usize = [2, 4, 3, 4, 6, 8][step];
                // Full traps, and then just enough for the halving at the end.
                Self::with_no_clues(widest * (2 + step / 2) + widest.next_power_of_two(), widest)
            }
            Variant::Riddle => Self::of_a_riddle(20 + 14 * step),
            Variant::Holes => {
                let count = request.between(24, 30) + 4 * step;
                Self {
                    count,
                    widest: request.between(3, 6),
                    most_left: count * 3 / 5,
                    clue_spread: 5,
                }
            }
            Variant::WiderHoles => {
                let count = request.between(36, 44) + 5 * step;
                Self {
                    count,
                    widest: request.between(5, 10),
                    most_left: count * 2 / 3,
                    clue_spread: 6,
                }
            }
        }
    }

    fn draw_clue(&self, first: usize, dice: &mut Dice) -> Trap {
        let length = 2 + dice.below(self.clue_spread);
        let low = first + dice.below(self.count.saturating_sub(length) + 1);
        Trap::new(low, low + length - 1)
    }
}

pub fn stage(request: &mut StageRequest) -> TrapPuzzle {
    let plan = request.plan();
    let first = request.first_number(plan.step, 150);
    let shape = Shape::draw(request, plan);
    let fewest_clues = if plan.variant == Variant::Riddle {
        3
    } else {
        0
    };
    of_shape(&mut request.dice, &shape, first, fewest_clues)
}

/// Its numbers start at `first`.
pub fn of_shape(dice: &mut Dice, shape: &Shape, first: usize, fewest_clues: usize) -> TrapPuzzle {
    let range = first..=first + shape.count - 1;
    let numbers: Vec<usize> = range.clone().collect();
    let search = ClueSearch {
        secrets: &numbers,
        most_left: shape.most_left,
        judge: |trap: &Trap, &number: &usize| trap.side_of(number),
    };
    let mut found = dice.find(|dice| {
        let found = search.find(dice, |dice| shape.draw_clue(first, dice))?;
        let is_fair = (fewest_clues..=6).contains(&found.guesses.len())
            && 2 * found.left.len() > shape.most_left;
        is_fair.then_some(found)
    });
    found.guesses.sort_by_key(|trap| (trap.low, trap.high));
    TrapPuzzle {
        range,
        widest: shape.widest,
        holes: Vec::new(),
        clues: answered(&found.guesses, |trap| trap.side_of(found.secret)),
    }
}

#[test]
fn a_brute_force_confirms_the_small_goals() {
    use crate::games::guessing::brute_force::confirm_goal;

    for mut request in StageRequest::samples() {
        let possible = stage(&mut request).possible();
        if possible.left.len() <= 14 {
            confirm_goal(&possible, &possible.traps_between(&possible.left));
        }
    }
}
