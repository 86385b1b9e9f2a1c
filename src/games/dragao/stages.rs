//! Dragão's stages: other dragons, and other tables of blows.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::Dragao;
use super::blow::{A, B, Blow, D, NOTHING, Parts, USUAL_BLOWS, heads, tails};
use super::description::DragonPuzzle;
use super::solver::{LIMIT, distances};
use crate::kit::dice::Dice;
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::t;

#[derive(Clone, Copy)]
pub enum Variant {
    OtherDragon,
    /// Blow B cuts more heads.
    BiggerCut,
    /// Blow A trades a head for tails.
    HeadForTails,
    /// Only blow D leaves nothing to grow back.
    OnlyTailsGo,
    RandomBlows,
    /// Random blows, on a dragon so large that some have to wait.
    NearTheLimit,
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::OtherDragon,
        Self::BiggerCut,
        Self::HeadForTails,
        Self::OnlyTailsGo,
        Self::RandomBlows,
        Self::NearTheLimit,
    ];

    fn stages_in_course(self) -> usize {
        match self {
            Self::OtherDragon | Self::BiggerCut => 3,
            _ => 6,
        }
    }

    fn idea(self) -> String {
        match self {
            Self::OtherDragon => t!(
                "Outro dragão pede outra conta: quantas cabeças haverá, depois das caudas?",
                "Another dragon needs another sum: how many heads will there be, after the tails?"
            ),
            Self::BiggerCut => t!(
                "O golpe B mudou. De que número o total de cabeças tem de ser múltiplo?",
                "Blow B has changed. What must the total of heads be a multiple of?"
            ),
            Self::HeadForTails => t!(
                "O golpe A agora serve: troca uma cabeça por caudas. Há mais de um caminho.",
                "Blow A is now of use: it trades a head for tails. There is more than one way."
            ),
            Self::OnlyTailsGo => t!(
                "Agora só as caudas somem de vez. Comece pelo último golpe, e ande para trás.",
                "Now only tails go for good. Start from the last blow, and work backwards."
            ),
            Self::RandomBlows => t!(
                "A ordem pouco importa: ache quantas vezes usar cada golpe.",
                "The order hardly matters: find how many times to use each blow."
            ),
            Self::NearTheLimit => t!(
                "Ele já está perto do teto, e a ordem passa a importar: abra espaço antes.",
                "It is near its limit already, so the order now matters: make room first."
            ),
        }
    }
}

struct SolvedDragon {
    dragon: Dragao,
    /// The fewest blows that kill it.
    least: usize,
}

fn draw_blows(dice: &mut Dice, variant: Variant) -> [Blow; 4] {
    let [mut a, mut b, mut c, mut d] = USUAL_BLOWS;
    match variant {
        Variant::OtherDragon => {}
        Variant::BiggerCut => b.cuts = heads(dice.between(3, 4)),
        Variant::HeadForTails => {
            a.grows = tails(dice.between(1, 3));
            b.cuts = heads(3);
            c.grows = tails(dice.between(3, 4));
        }
        Variant::OnlyTailsGo => {
            a.grows = heads(dice.between(3, 4));
            b.cuts = heads(dice.between(2, 3));
            b.grows = tails(1);
            c.grows = heads(2);
            d.cuts = tails(dice.between(3, 4));
            d.grows = NOTHING;
        }
        Variant::RandomBlows | Variant::NearTheLimit => return random_blows(dice),
    }
    [a, b, c, d]
}

/// Each cuts the same kind of part as the usual blow, and up to twice as many.
fn random_blows(dice: &mut Dice) -> [Blow; 4] {
    let finisher = dice.pick(&[B.letter, D.letter]);
    let mut blows = USUAL_BLOWS;
    for blow in &mut blows {
        let kinds: [fn(usize) -> Parts; 2] = [heads, tails];
        let kind_grown = dice.pick(&kinds);
        blow.grows = kind_grown(dice.between(1, 4));
        if blow.letter == finisher {
            blow.grows = NOTHING;
        }
        let kind_cut = if blow.cuts.heads > 0 { heads } else { tails };
        let most = 2 * blow.cuts.total();
        blow.cuts = kind_cut(dice.between(most - 1, most));
    }
    blows
}

/// Whether each blow does something, and something that no other does.
fn are_distinct(blows: [Blow; 4]) -> bool {
    let large = Parts {
        heads: LIMIT,
        tails: LIMIT,
    };
    let mut results: FxHashSet<Parts> =
        blows.iter().filter_map(|&blow| large.after(blow)).collect();
    results.remove(&large);
    results.len() == blows.len()
}

impl SolvedDragon {
    /// The blows that the shortest way cannot do without.
    fn needed_blows(&self) -> Vec<Blow> {
        let mut needed = Vec::new();
        for blow in self.dragon.blows {
            let mut others = self.dragon.blows.to_vec();
            others.retain(|&other| other != blow);
            if distances(&others).get(&self.dragon.parts) != Some(&self.least) {
                needed.push(blow);
            }
        }
        needed
    }

    /// Whether solving it takes the variant's idea.
    fn teaches(&self, variant: Variant) -> bool {
        let needed = self.needed_blows();
        let takes_most_blows = needed.len() > 2 && are_distinct(self.dragon.blows);
        let one_must_wait = needed.iter().any(|&blow| self.dragon.after(blow).is_none());
        match variant {
            Variant::OtherDragon | Variant::BiggerCut => true,
            Variant::HeadForTails => needed.iter().any(|blow| blow.letter == A.letter),
            Variant::OnlyTailsGo | Variant::RandomBlows => takes_most_blows,
            Variant::NearTheLimit => takes_most_blows && one_must_wait,
        }
    }
}

fn try_puzzle(
    request: &mut StageRequest,
    Plan { variant, step }: Plan<Variant>,
) -> Option<DragonPuzzle> {
    let fewest_blows = match variant {
        Variant::OtherDragon | Variant::BiggerCut => 5 + 2 * step,
        Variant::NearTheLimit => 9 + step,
        _ => 5 + step,
    };
    try_dragon(&mut request.dice, variant, fewest_blows..=fewest_blows + 2)
}

/// Its shortest kill has a length in this range.
pub fn try_dragon(
    dice: &mut Dice,
    variant: Variant,
    length: RangeInclusive<usize>,
) -> Option<DragonPuzzle> {
    let (smallest, largest) = match variant {
        Variant::NearTheLimit => (LIMIT - 3, LIMIT),
        _ => (1, 9),
    };
    let blows = draw_blows(dice, variant);
    let parts = Parts {
        heads: dice.between(smallest, largest),
        tails: dice.between(smallest, largest),
    };
    let puzzle = DragonPuzzle { parts, blows };
    let dragon = puzzle.start();
    let least = dragon.solver.blows_to_kill(parts)?;
    let is_worthy = length.contains(&least) && SolvedDragon { dragon, least }.teaches(variant);
    is_worthy.then_some(puzzle)
}

pub fn stage(request: &mut StageRequest) -> DragonPuzzle {
    let plan = request.plan();
    request.find(|request| try_puzzle(request, plan))
}

#[test]
fn trying_every_blow_confirms_every_goal() {
    use super::solver::is_within_limit;

    for mut request in StageRequest::samples() {
        let dragon = stage(&mut request).start();
        let least = dragon.solver.blows_to_kill(dragon.parts).unwrap();
        let mut reached = FxHashSet::from_iter([dragon.parts]);
        for _ in 0..least {
            assert!(!reached.contains(&NOTHING));
            reached = reached
                .into_iter()
                .flat_map(|parts| dragon.blows.map(|blow| parts.after(blow)))
                .flatten()
                .filter(|&parts| is_within_limit(parts))
                .collect();
        }
        assert!(reached.contains(&NOTHING));
    }
}
