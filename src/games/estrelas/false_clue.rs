//! Finding the one false clue of a riddle.

use super::techniques::{BANDS, CLASH, CROSSING, SUSPECTS, THREE_WAY};
use crate::guessing::narrowing::{self, NumberClue};
use crate::rules::{CLUES, HintStep, Technique};
use crate::text::{all_of, one_of, t};

/// The smallest groups of clues with no number in common, which every one holds the false clue.
pub struct Clashes {
    /// One group, or two where they have fewer clues in common. Clues are counted from 1.
    groups: Vec<Vec<usize>>,
    suspects: Vec<usize>,
}

fn common(clues: &[NumberClue], group: &[usize]) -> Vec<usize> {
    let is_in_all = |number: &usize| {
        group
            .iter()
            .all(|&clue| clues[clue - 1].leaves.contains(number))
    };
    clues[group[0] - 1]
        .leaves
        .iter()
        .copied()
        .filter(is_in_all)
        .collect()
}

impl Clashes {
    /// There are none if it takes more than three clues to clash.
    pub fn of(clues: &[NumberClue]) -> Option<Self> {
        let members = |bits: u32| {
            Vec::from_iter((1..=clues.len()).filter(|clue| bits >> (clue - 1) & 1 == 1))
        };
        let mut groups: Vec<Vec<usize>> = (1..1 << clues.len())
            .map(members)
            .filter(|group| group.len() <= 3 && common(clues, group).is_empty())
            .collect();
        let smallest = groups.iter().map(Vec::len).min()?;
        groups.retain(|group| group.len() == smallest);
        groups.truncate(2);
        let suspects = groups[0]
            .iter()
            .copied()
            .filter(|clue| groups.iter().all(|group| group.contains(clue)))
            .collect();
        Some(Self { groups, suspects })
    }

    pub fn technique(&self) -> &'static Technique {
        match (self.groups[0].len(), self.suspects.len()) {
            (3, _) => &THREE_WAY,
            (_, 1) => &CLASH,
            _ => &SUSPECTS,
        }
    }

    fn step(&self, clues: &[NumberClue]) -> HintStep {
        let mut lead_in = Vec::new();
        let mut cited = Vec::new();
        for group in &self.groups {
            for &clue in group {
                if !cited.contains(&clue) {
                    cited.push(clue);
                    lead_in.push(t!(
                        "Pista {clue}. {}",
                        "Clue {clue}. {}",
                        clues[clue - 1].meaning
                    ));
                }
            }
            lead_in.push(t!(
                "As {} não têm número em comum.",
                "The {} have no number in common.",
                CLUES.naming(group)
            ));
        }
        let words = t!(
            "Só uma é falsa, então é a pista {}. Todas as outras valem.",
            "Only one is false, so it is clue {}. All the others hold.",
            one_of(&self.suspects)
        );
        let technique = if self.groups[0].len() == 3 {
            &THREE_WAY
        } else {
            &CLASH
        };
        HintStep::by(technique, words)
            .after_saying(lead_in)
            .citing(cited)
    }
}

pub fn steps(mut left: Vec<usize>, clues: &[NumberClue]) -> Vec<HintStep> {
    let Some(clashes) = Clashes::of(clues) else {
        return Vec::new();
    };
    let (mut suspects, trusted): (Vec<&NumberClue>, Vec<&NumberClue>) = clues
        .iter()
        .partition(|clue| clashes.suspects.contains(&clue.attempt));
    let mut steps = vec![clashes.step(clues)];
    steps.extend(narrowing::steps(&mut left, &trusted, [&BANDS, &CROSSING]));
    let mut cleared = Vec::new();
    for &suspect in &clashes.suspects {
        let others: Vec<usize> = clashes
            .suspects
            .iter()
            .copied()
            .filter(|&other| other != suspect)
            .collect();
        if !others.is_empty()
            && common(clues, &others)
                .iter()
                .all(|number| !left.contains(number))
        {
            let words = t!(
                "Suponha que a falsa é a {suspect}. Então vale a {}, e aí nenhum número sobra. Logo, a {suspect} é verdadeira.",
                "Suppose that {suspect} is the false one. Then {} must hold, and no number is left. So {suspect} is true.",
                all_of(&others)
            );
            steps.push(
                HintStep::by(clashes.technique(), words).citing(clashes.suspects.iter().copied()),
            );
            cleared.push(suspect);
        }
    }
    suspects.retain(|clue| cleared.contains(&clue.attempt));
    steps.extend(narrowing::steps(
        &mut left,
        &suspects,
        [&CROSSING, &CROSSING],
    ));
    steps
}
