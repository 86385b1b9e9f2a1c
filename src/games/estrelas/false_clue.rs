//! Finding the one false clue of a riddle.

use super::clashes::{Clashes, common};
use super::techniques::{BANDS, CLASH, CROSSING, THREE_WAY};
use crate::games::guessing::narrowing::{self, NumberClue};
use crate::kit::rules::{CLUES, HintStep, Remark};
use crate::kit::text::{joined, one_of, some_numbers, t};

fn either_clue(clues: &[usize]) -> String {
    one_of(clues.iter().map(|clue| CLUES.the(&[clue])))
}

/// Of clues that no one number fits.
fn comparing(group: &[usize], clues: &[NumberClue]) -> Remark {
    let list = |&clue: &usize| {
        t!(
            "a pista {clue} permite {}",
            "clue {clue} allows {}",
            some_numbers(&clues[clue - 1].leaves)
        )
    };
    let every = match group.len() {
        2 => t!("nas duas", "in both"),
        count => t!("nas {}", "in all {}", CLUES.number(count)),
    };
    let words = t!(
        "Compare: {}. Nenhum número aparece {every} listas. Então a falsa é {}.",
        "Compare: {}. No number is {every} lists. So the false one is {}.",
        joined(group.iter().map(list), "; "),
        either_clue(group)
    );
    Remark::citing(words, group.iter().copied())
}

fn clash_step(clashes: &Clashes, clues: &[NumberClue]) -> HintStep {
    let mut lead_in = Vec::new();
    let mut cited = Vec::new();
    for group in &clashes.groups {
        for &clue in group {
            if !cited.contains(&clue) {
                cited.push(clue);
                lead_in.push(Remark {
                    attempts: vec![clue],
                    ..Remark::general(t!(
                        "Vamos ver o que a pista {clue} diria, se fosse verdadeira. {}",
                        "Let's see what clue {clue} would mean if it were true. {}",
                        clues[clue - 1].meaning
                    ))
                });
            }
        }
        lead_in.push(comparing(group, clues));
    }
    let suspects = either_clue(&clashes.suspects);
    let words = match &clashes.groups[..] {
        [first, second] => t!(
            "Vimos que a falsa é {}. Vimos também que ela é {}. Como só existe uma falsa, ela tem de estar nos dois grupos: é {suspects}. Em todas as outras você pode confiar.",
            "We saw that the false one is {}. We also saw that it is {}. There is only one, so it has to be in both groups: it is {suspects}. You can trust all the others.",
            either_clue(first),
            either_clue(second)
        ),
        _ => t!(
            "Só existe uma pista falsa, e ela é {suspects}. Então você pode confiar em todas as outras.",
            "There is only one false clue, and it is {suspects}. So you can trust all the others."
        ),
    };
    let technique = if clashes.groups[0].len() == 3 {
        &THREE_WAY
    } else {
        &CLASH
    };
    let plan = t!(
        "Cada pista permite alguns números, e o meu é permitido por todas as verdadeiras. Então, para achar a falsa, procure duas ou três pistas que não tenham nenhum número em comum.",
        "Each clue allows some numbers, and mine is allowed by every true clue. So to find the false one, look for two or three clues that have no number in common."
    );
    HintStep::by(technique, words)
        .after_saying(lead_in)
        .given_that(plan)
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
    if left.len() == 1 {
        return steps;
    }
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
            let (trusted, allowed, rest) = (
                CLUES.the(&others),
                some_numbers(&common(&leaves, &others)),
                some_numbers(&left),
            );
            let words = t!(
                "E se a falsa fosse a pista {suspect}? Teríamos de confiar n{trusted}, e aí só serviriam {allowed}. Mas, pelas pistas em que já confiamos, ficamos só com {rest}. Não sobraria nada, então a pista {suspect} é verdadeira.",
                "What if clue {suspect} were the false one? We would have to trust {trusted}, which would allow only {allowed}. But the clues that we already trust leave only {rest}. Nothing would be left, so clue {suspect} is true."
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
