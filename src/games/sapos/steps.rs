//! Sapos' hints, step by step: which frogs can move, and what is wrong with all but the best.

use super::jam::Jam;
use super::jam_words::{self, frogs_on, frogs_that_reach, hopping};
use super::pond::{Aim, Pond, STONES};
use super::techniques::WITHIN_REACH;
use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::{by_count, capitalised, t};

fn what_a_wall_is() -> String {
    t!(
        "Cuidado com os muros. Imagine dois sapos juntos, de cara com outros dois. Nenhum pode andar, pois a pedra da frente está ocupada. Nenhum pode saltar, pois a seguinte também está. Eles ficam presos para sempre: isso é um muro, e o jogo está perdido.",
        "Watch out for walls. Picture two frogs together, facing two others. None can step, as the stone ahead is taken. None can jump, as the next stone is taken too. They are stuck for good: that is a wall, and the game is lost."
    )
}

pub fn steps(pond: Pond, aim: Aim) -> Vec<HintStep> {
    let movable: Vec<usize> = pond.movable().collect();
    let gaps = Vec::from_iter(pond.gaps());
    let (empty, frogs) = (capitalised(&STONES.the(&gaps)), frogs_on(&movable));
    let look = by_count!(
        gaps.len(),
        ["{empty} está vazia.", "{empty} estão vazias."],
        ["{empty} is empty.", "{empty} are empty."]
    );
    if let [only] = movable[..] {
        let words = t!(
            "{look} Só {frogs} consegue chegar lá, então não há escolha.",
            "{look} Only {frogs} can get there, so there is no choice."
        );
        return vec![
            HintStep::by(&WITHIN_REACH, words)
                .pointing_at([only])
                .leading_to(only),
        ];
    }
    let words = t!(
        "{look} Só {frogs} conseguem chegar lá. Vamos procurar as jogadas que acabam em muro.",
        "{look} Only {frogs} can get there. Let's look for moves that end in a wall."
    );
    let mut steps = vec![
        HintStep::by(&WITHIN_REACH, words)
            .given_that(what_a_wall_is())
            .pointing_at(&movable),
    ];
    let mut sound = Vec::new();
    for place in movable {
        match fault_of(pond, aim, place) {
            Some(fault) => steps.push(fault.ruling_out([place])),
            None => sound.push(place),
        }
    }
    let Some((chosen, words)) = choice_among(pond, aim, &sound) else {
        return steps;
    };
    steps.sort_by_key(|step| step.technique.depth);
    steps.push(
        HintStep::by(&WITHIN_REACH, words)
            .pointing_at([chosen])
            .leading_to(chosen),
    );
    steps
}

/// Of the sound moves, one that is the last left for its stone, since the steps have then proved it.
pub fn last_for_its_stone(pond: Pond, sound: &[usize]) -> Option<usize> {
    pond.gaps().find_map(|gap| {
        let (fit, faulty): (Vec<usize>, Vec<usize>) = frogs_that_reach(pond, gap)
            .into_iter()
            .partition(|place| sound.contains(place));
        (fit.len() == 1 && !faulty.is_empty()).then(|| fit[0])
    })
}

/// A sound move, and the next on a way across.
fn test_passed(pond: Pond, first: usize) -> String {
    let (after, hop) = (pond.after(first), hopping(pond, first));
    match after.solution().unwrap_or_default().first() {
        Some(&next) => t!(
            "Teste uma jogada: se {hop}, não fica muro. E você não é obrigado a fazer um em seguida, pois há outra jogada sem muro: {}.",
            "Test a move: if {hop}, there is no wall. Nor do you have to make one next, as there is another move with no wall: {}.",
            hopping(after, next)
        ),
        None => t!(
            "Se {hop}, a travessia termina.",
            "If {hop}, the crossing is done."
        ),
    }
}

fn choice_among(pond: Pond, aim: Aim, sound: &[usize]) -> Option<(usize, String)> {
    let &first = sound.first()?;
    if sound.len() == 1 {
        let words = t!(
            "Todas as outras jogadas deram errado. Só sobra uma: {}.",
            "Every other move went wrong. Only one is left: {}.",
            hopping(pond, first)
        );
        return Some((first, words));
    }
    if let Some(only) = last_for_its_stone(pond, sound).filter(|_| aim == Aim::Crossing) {
        let gap = pond.landing(only)?;
        let mut faulty = frogs_that_reach(pond, gap);
        faulty.retain(|&place| place != only);
        let others = Vec::from_iter(sound.iter().copied().filter(|&place| place != only));
        let words = t!(
            "Dá para deixar {} para depois, pois cedo ou tarde alguém terá de ir para a pedra {gap}. Dos sapos que chegam nela, descartamos {}. Sobra uma jogada para lá, e ela não faz muro: {}.",
            "We can leave {} for later, since sooner or later some frog has to go to stone {gap}. Of the frogs that can get there, we ruled out {}. That leaves one move to it, and it makes no wall: {}.",
            frogs_on(&others),
            frogs_on(&faulty),
            hopping(pond, only)
        );
        return Some((only, words));
    }
    let words = t!(
        "{} Com {}, o teste dá certo, então escolha qualquer um. Antes de cada jogada, teste de novo.",
        "{} The test works out for {}, so pick any of them. Before each move, test again.",
        test_passed(pond, first),
        frogs_on(sound)
    );
    Some((first, words))
}

fn fault_of(pond: Pond, aim: Aim, place: usize) -> Option<HintStep> {
    let after = pond.after(place);
    let start = t!("Imagine que {}.", "Imagine that {}.", hopping(pond, place));
    if let Some(jam) = Jam::of(after) {
        let mut remarks = jam_words::remarks(pond, place, start, &jam);
        remarks.last_mut()?.words += &t!(
            " Então não comece pelo sapo da pedra {place}.",
            " So don't start with the frog on stone {place}."
        );
        return Some(HintStep::of_remarks(jam.technique(), remarks));
    }
    let fault = match (
        after.solution().map(|moves| 1 + moves.len()),
        pond.solution()?.len(),
    ) {
        (None, _) => after.why_lost(),
        (Some(moves), fewest) if moves > fewest && aim == Aim::FewestMoves => t!(
            "Testando até o fim, isso leva {moves} jogadas, e há um caminho de {fewest}.",
            "Played out to the end, that takes {moves} moves, and there is a way with {fewest}."
        ),
        _ => return None,
    };
    Some(HintStep::by(&SEARCH, format!("{start} {fault}")).pointing_at([place]))
}
