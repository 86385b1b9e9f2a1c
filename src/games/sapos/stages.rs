//! Sapos' stages: unequal families, mixed starts, and more empty stones.

use super::Aim;
use super::description::PondPuzzle;
use super::pond::{Pond, Stone};
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::t;

#[derive(Clone, Copy)]
pub enum Variant {
    UnequalFamilies,
    Mixed,
    TwoGaps,
    MixedWithTwoGaps,
    MixedWithThreeGaps,
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::UnequalFamilies,
        Self::Mixed,
        Self::TwoGaps,
        Self::MixedWithTwoGaps,
        Self::MixedWithThreeGaps,
    ];

    fn idea(self) -> String {
        match self {
            Self::UnequalFamilies => t!(
                "As famílias são desiguais. Alternar ainda serve, mas o vaivém acaba antes de um lado.",
                "The families are unequal. Alternating still works, but one side runs out first."
            ),
            Self::Mixed => t!(
                "Os sapos já começam misturados. Veja quem ainda precisa passar por quem.",
                "The frogs start mixed. See who still has to pass whom."
            ),
            Self::TwoGaps => t!(
                "Com duas pedras vazias, saltar um irmão poupa uma jogada.",
                "With two empty stones, jumping a brother saves a move."
            ),
            Self::MixedWithTwoGaps => t!(
                "Atravessar é fácil; o difícil é saltar o máximo. Cada salto poupa um passo.",
                "Crossing is easy; jumping the most is not. Each jump saves a step."
            ),
            Self::MixedWithThreeGaps => t!(
                "Com tanto espaço, os sapos se afastam. Mantenha-os juntos, para que saltem.",
                "With so much room, the frogs drift apart. Keep them close, so that they jump."
            ),
        }
    }
}

impl Variant {
    fn gaps(self) -> usize {
        match self {
            Self::UnequalFamilies | Self::Mixed => 1,
            Self::TwoGaps | Self::MixedWithTwoGaps => 2,
            Self::MixedWithThreeGaps => 3,
        }
    }
}

/// Each family at its own end, with the empty stones between them.
pub fn row(going_right: usize, gaps: usize, going_left: usize) -> Vec<Stone> {
    [
        vec![Stone::GoingRight; going_right],
        vec![Stone::Empty; gaps],
        vec![Stone::GoingLeft; going_left],
    ]
    .concat()
}

/// The course sets the ponds of the variants that are not mixed.
fn set_pond(Plan { variant, step }: Plan<Variant>) -> Option<Pond> {
    let (going_right, going_left) = match variant {
        Variant::UnequalFamilies => [(1, 3), (3, 2), (2, 4), (4, 3), (2, 5), (5, 4)][step],
        Variant::TwoGaps => [(2, 2), (2, 3), (3, 3), (4, 2), (3, 4), (4, 4)][step],
        _ => return None,
    };
    Some(Pond::of(&row(going_right, variant.gaps(), going_left)))
}

fn shuffled_pond(request: &mut StageRequest, plan: Plan<Variant>) -> Pond {
    let most = 3 + plan.step.div_ceil(2).min(2);
    let going_right = request.between(most - 2, most).max(2);
    let going_left = request.between(most - 1, most);
    let mut row = row(going_right, plan.variant.gaps(), going_left);
    request.dice.shuffle(&mut row);
    Pond::of(&row)
}

fn try_pond(request: &mut StageRequest, plan: Plan<Variant>) -> Option<Pond> {
    if request.is_as_set()
        && let Some(pond) = set_pond(plan)
    {
        return Some(pond);
    }
    let pond = shuffled_pond(request, plan);
    let moves = pond.solution()?.len();
    // A stage in which any first move will do is dull.
    let is_wrong = |place| {
        pond.after(place)
            .solution()
            .is_none_or(|rest| rest.len() >= moves)
    };
    let is_worthy = moves >= 8 + plan.step && pond.movable().any(is_wrong);
    is_worthy.then_some(pond)
}

pub fn stage(request: &mut StageRequest) -> PondPuzzle {
    let plan = request.plan();
    PondPuzzle {
        pond: request.find(|request| try_pond(request, plan)),
        aim: Aim::FewestMoves,
    }
}

#[test]
fn a_breadth_first_search_confirms_every_goal() {
    use std::collections::HashSet;

    for mut request in StageRequest::samples() {
        let pond = stage(&mut request).pond;
        let mut reached = HashSet::from([pond]);
        for _ in 0..pond.solution().unwrap().len() {
            assert!(!reached.iter().any(|pond| pond.is_solved()));
            reached = reached
                .into_iter()
                .flat_map(|pond| pond.movable().map(move |place| pond.after(place)))
                .collect();
        }
        assert!(reached.iter().any(|pond| pond.is_solved()));
    }
}
