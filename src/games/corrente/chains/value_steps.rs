//! The steps for several chains whose last link wins: what each is worth, and then the move.

use super::values::Values;
use super::{bundle_steps, floor_moves, floors, remainders};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::HintStep;

pub fn steps(values: &Values) -> Vec<HintStep> {
    let mut steps = match values.are_remainders() {
        true => vec![remainders::of_each_chain(values)],
        false => floors::steps(values),
    };
    let Some(take) = values.take() else {
        return steps;
    };
    let without_bundles = match values.are_remainders() {
        true if values.leaves_only_twins(take.chain()) => Some(remainders::mirroring(values, take)),
        true => None,
        false => floor_moves::step(values, take),
    };
    steps.push(
        without_bundles
            .unwrap_or_else(|| bundle_steps::step(values, take))
            .pointing_at([take])
            .proving(Mark::Out, [Spot(values.chains.after(take).left)])
            .leading_to(take),
    );
    steps
}
