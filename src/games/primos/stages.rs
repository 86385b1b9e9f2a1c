//! Primos' stages.

use std::rc::Rc;

use super::seating::Seating;
use super::{Primos, Set, members};
use crate::rules::stage::{Goal, Stage, StageRequest, WorksheetTask};
use crate::text::{all_of, t};

fn seated(numbers: Set, fixed: Vec<Option<usize>>, is_ring: bool) -> Primos {
    let seating = Seating { fixed, is_ring };
    Primos {
        numbers,
        row: seating.advanced(Vec::new()),
        seating: Some(Rc::new(seating)),
    }
}

fn rows(primos: &Primos, most: usize) -> Vec<Vec<usize>> {
    primos
        .seating
        .iter()
        .flat_map(|seating| seating.rows(&primos.row, primos.left(), most))
        .collect()
}

/// As many odd numbers as even ones, or one more.
fn other_numbers(request: &mut StageRequest, size: usize) -> Set {
    let mut some = |first: usize, count| {
        let mut all: Vec<usize> = (first..=30).step_by(2).collect();
        request
            .dice
            .choose(&mut all, count)
            .iter()
            .map(|n| 1 << n)
            .sum::<Set>()
    };
    some(1, size.div_ceil(2)) | some(2, size / 2)
}

fn attempt(request: &mut StageRequest, idea: usize, step: usize) -> Option<Primos> {
    let has_fixed = matches!(idea, 0 | 3 | 4);
    let is_ring = matches!(idea, 2 | 4);
    let size = if is_ring {
        6 + step.div_ceil(2).min(2) * 2
    } else {
        6 + step.min(4)
    };
    let numbers = if idea == 0 {
        ((1 << size) - 1) << request.between(1, 1 + step)
    } else {
        other_numbers(request, size)
    };
    let mut fixed = vec![None; size];
    if is_ring {
        fixed[0] = members(numbers).next();
    }
    let all = rows(&seated(numbers, fixed.clone(), is_ring), 200);
    if all.is_empty() || !has_fixed && all.len() > 8 {
        return None;
    }
    let row = request.dice.pick(&all);
    while has_fixed && rows(&seated(numbers, fixed.clone(), is_ring), 2).len() > 1 {
        let seat = request.dice.below(size);
        fixed[seat] = Some(row[seat]);
    }
    (fixed.iter().flatten().count() <= (size + 1) / 3).then(|| seated(numbers, fixed, is_ring))
}

fn puzzle(request: &mut StageRequest) -> (Primos, usize) {
    let (idea, step) = request.idea(&[6; 5]);
    (request.find(|request| attempt(request, idea, step)), idea)
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (primos, idea) = puzzle(request);
    let numbers = all_of(members(primos.numbers));
    let mut rule = vec![match idea {
        2 | 4 => t!(
            "Ponha {numbers} em roda: o último é vizinho do primeiro.",
            "Put {numbers} in a ring: the last is next to the first."
        ),
        _ => t!("Enfileire {numbers}.", "Line up {numbers}."),
    }];
    rule.extend(primos.seats());
    rule.extend(
        matches!(idea, 0 | 3 | 4).then(|| t!("Só há uma solução.", "There is only one solution.")),
    );
    let idea = match idea {
        0 => t!(
            "Um número fixo diz onde ficam os pares e os ímpares. Resolva antes os lugares entre dois fixos.",
            "A fixed number tells where odd and even go. First solve the seats between two fixed ones."
        ),
        1 => t!(
            "Liste os vizinhos possíveis de cada número. Quem só tem um vai na ponta.",
            "List each number's possible neighbours. One that has just one goes at an end."
        ),
        2 => t!(
            "A roda não tem pontas: quem só tem dois vizinhos possíveis fica entre eles.",
            "A ring has no ends: a number with just two possible neighbours sits between them."
        ),
        3 => t!(
            "Trabalhe dos fixos para fora, nos dois sentidos, antes de jogar.",
            "Work outwards from the fixed ones, both ways, before you play."
        ),
        _ => t!(
            "Monte os trechos obrigatórios, e veja em que sentido cabem na roda.",
            "Build the stretches that are forced, and see which way round they fit."
        ),
    };
    Stage::new(
        primos,
        rule.join(" "),
        idea,
        Goal::Flawless,
        t!("terminar sem voltar atrás", "finishing without going back"),
    )
    .on_paper(
        WorksheetTask::Solution,
        t!(
            "Que números vão nos lugares vazios, em ordem?",
            "Which numbers go in the empty seats, in order?"
        ),
    )
}

#[test]
fn plain_trial_finds_one_solution_where_one_is_promised() {
    fn count(row: &mut Vec<usize>, primos: &Primos, seating: &Seating) -> usize {
        let fits = |a: usize, b: usize| super::smallest_factor(a + b).is_none();
        if row.len() == primos.size() {
            return usize::from(!seating.is_ring || fits(row[0], row[row.len() - 1]));
        }
        let mut found = 0;
        for n in members(primos.numbers) {
            if !row.contains(&n)
                && row.last().is_none_or(|&last| fits(last, n))
                && seating.at(row.len()).is_none_or(|fixed| fixed == n)
            {
                row.push(n);
                found += count(row, primos, seating);
                row.pop();
            }
        }
        found
    }
    for (primos, idea) in StageRequest::samples().map(|mut request| puzzle(&mut request)) {
        let found = count(&mut Vec::new(), &primos, primos.seating.as_ref().unwrap());
        assert!(
            found == 1 || found > 1 && matches!(idea, 1 | 2),
            "{primos:?}"
        );
    }
}
