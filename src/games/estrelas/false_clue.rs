//! Finding the one false clue of a riddle.

use super::clashes::{Clashes, common};
use super::techniques::{BANDS, CLASH, CROSSING, THREE_WAY};
use crate::games::guessing::narrowing::{self, NumberClue};
use crate::kit::rules::{CLUES, HintStep};
use crate::kit::text::{all_of, one_of, t};

fn clash_step(clashes: &Clashes, clues: &[NumberClue]) -> HintStep {
    let mut lead_in = Vec::new();
    let mut cited = Vec::new();
    for group in &clashes.groups {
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
        one_of(&clashes.suspects)
    );
    let technique = if clashes.groups[0].len() == 3 {
        &THREE_WAY
    } else {
        &CLASH
    };
    HintStep::by(technique, words)
        .after_saying(lead_in)
        .citing(cited)
}

pub fn steps(mut left: Vec<usize>, clues: &[NumberClue]) -> Vec<HintStep> {
    let leaves: Vec<Vec<usize>> = clues.iter().map(|clue| clue.leaves.clone()).collect();
    let Some(clashes) = Clashes::of(&leaves) else {
        return Vec::new();
    };
    let (mut suspects, trusted): (Vec<&NumberClue>, Vec<&NumberClue>) = clues
        .iter()
        .partition(|clue| clashes.suspects.contains(&clue.attempt));
    let mut steps = vec![clash_step(&clashes, clues)];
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
            && common(&leaves, &others)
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
