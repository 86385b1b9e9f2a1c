//! Sapos' stages.

use super::Sapos;
use super::pond::Pond;
use crate::rules::MOVES;
use crate::rules::stage::{Stage, StageRequest, WorksheetTask};
use crate::text::t;

fn row(request: &mut StageRequest, idea: usize, step: usize) -> String {
    const UNEQUAL: [(usize, usize); 6] = [(1, 3), (3, 2), (2, 4), (4, 3), (2, 5), (5, 4)];
    const TWO_GAPS: [(usize, usize); 6] = [(2, 2), (2, 3), (3, 3), (4, 2), (3, 4), (4, 4)];
    let most = 3 + step.div_ceil(2).min(2);
    let (right, left) = match idea {
        0 if request.is_in_course() => UNEQUAL[step],
        2 if request.is_in_course() => TWO_GAPS[step],
        _ => (
            request.between(most - 2, most).max(2),
            request.between(most - 1, most),
        ),
    };
    let mut row = [
        vec!['>'; right],
        vec!['_'; [1, 1, 2, 2, 3][idea]],
        vec!['<'; left],
    ]
    .concat();
    let stones = row.len();
    if !request.is_in_course() || !matches!(idea, 0 | 2) {
        request.dice.choose(&mut row, stones);
    }
    row.into_iter().collect()
}

fn pond(request: &mut StageRequest) -> (Pond, usize, usize) {
    let (idea, step) = request.idea(&[6; 5]);
    request.find(|request| {
        let pond = Pond::of(&row(request, idea, step));
        let moves = pond.solution()?.len();
        let is_given = request.is_in_course() && matches!(idea, 0 | 2);
        // A stage in which any first move will do is dull.
        let is_wrong = |place| {
            pond.after(place)
                .solution()
                .is_none_or(|rest| rest.len() >= moves)
        };
        (is_given || moves >= 8 + step && pond.movable().any(is_wrong))
            .then_some((pond, moves, idea))
    })
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (pond, moves, idea) = pond(request);
    let idea = match idea {
        0 => t!(
            "As famílias são desiguais. Alternar ainda serve, mas o vaivém acaba antes de um lado.",
            "The families are unequal. Alternating still works, but one side runs out first."
        ),
        1 => t!(
            "Os sapos já começam misturados. Veja quem ainda precisa passar por quem.",
            "The frogs start mixed. See who still has to pass whom."
        ),
        2 => t!(
            "Com duas pedras vazias, saltar um irmão poupa uma jogada.",
            "With two empty stones, jumping a brother saves a move."
        ),
        3 => t!(
            "Atravessar é fácil; o difícil é saltar o máximo. Cada salto poupa um passo.",
            "Crossing is easy; jumping the most is not. Each jump saves a step."
        ),
        _ => t!(
            "Com tanto espaço, os sapos se afastam. Mantenha-os juntos, para que saltem.",
            "With so much room, the frogs drift apart. Keep them close, so that they jump."
        ),
    };
    let rule = t!(
        "Leve cada família até a ponta para a qual ela olha.",
        "Take each family to the end that it faces."
    );
    Stage::within(
        Sapos {
            first: pond,
            pond,
            moves: 0,
        },
        rule,
        idea,
        moves,
        MOVES,
    )
    .on_paper(
        WorksheetTask::Solution,
        t!(
            "Escreva as pedras dos sapos que se movem, em {moves} jogadas.",
            "Write the stones of the frogs that move, in {moves} moves."
        ),
    )
}

#[test]
fn a_breadth_first_search_confirms_every_goal() {
    for (pond, moves, _) in StageRequest::samples().map(|mut request| pond(&mut request)) {
        let mut reached = std::collections::HashSet::from([pond]);
        for _ in 0..moves {
            assert!(!reached.iter().any(|pond| pond.is_solved()));
            reached = reached
                .into_iter()
                .flat_map(|pond| pond.movable().map(move |place| pond.after(place)))
                .collect();
        }
        assert!(reached.iter().any(|pond| pond.is_solved()));
    }
}
