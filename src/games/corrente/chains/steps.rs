//! How a person finds the winning move: from the end, listing the positions that lose.

use super::Chains;
use super::shortcut::{Shortcut, losing_lengths};
use crate::games::corrente::techniques::BACKWARDS;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::HintStep;
use crate::kit::text::{one_of, t};

pub fn steps(chains: &Chains) -> Vec<HintStep> {
    let mut steps = if chains.has_several() {
        table_rows(chains)
    } else {
        one_chain(chains)
    };
    steps.push(match chains.winning_takes().next() {
        Some(take) => HintStep::by(
            &BACKWARDS,
            t!(
                "Você pode deixar {}, que perde para quem recebe.",
                "You can leave {}, which loses for whoever gets it.",
                chains.after(take).remainder()
            ),
        )
        .leading_to(take),
        None => HintStep::by(
            &BACKWARDS,
            t!(
                "Você recebeu {}, que perde. Resta esperar um erro.",
                "You have got {}, which loses. You can only wait for a slip.",
                chains.remainder()
            ),
        ),
    });
    steps
}

/// One losing length, and those that win by leaving it.
fn worked_out(chains: &Chains, count: usize) -> HintStep {
    let takes = &chains.rules.takes;
    let reached: Vec<usize> = takes
        .iter()
        .rev()
        .filter_map(|&take| count.checked_sub(take))
        .collect();
    let mut words = why_it_loses(count, &reached);
    let winning: Vec<usize> = takes
        .iter()
        .map(|take| count + take)
        .filter(|&above| above <= chains.left[0])
        .collect();
    if !winning.is_empty() {
        words += &t!(
            " Então vence quem recebe {}.",
            " So whoever gets {} wins.",
            one_of(&winning)
        );
    }
    HintStep::by(&BACKWARDS, words).ruling_out([count]).proving(
        Mark::Sure,
        winning.into_iter().map(|count| Spot::of([count])),
    )
}

fn mover_wins_at(chains: &Chains, left: &[usize]) -> bool {
    chains.wins[chains.rules.index_of(left)]
}

/// `reached` are the counts that can be left from it.
fn why_it_loses(count: usize, reached: &[usize]) -> String {
    match reached {
        [] => t!(
            "Quem recebe 0 elos perdeu.",
            "Whoever gets 0 links has lost."
        ),
        [0] => t!(
            "Quem recebe 1 elo marca o último, e perde.",
            "Whoever gets 1 link marks the last, and loses."
        ),
        _ => t!(
            "Quem recebe {count} só pode deixar {}, com que o outro vence: {count} perde.",
            "Whoever gets {count} can only leave {}, with which the other wins: {count} loses.",
            one_of(reached)
        ),
    }
}

fn why_it_holds(shortcut: &Shortcut) -> String {
    match shortcut {
        Shortcut::MakingUp(sum) => t!(
            "Marque o outro o que marcar, você completa {sum}.",
            "Whatever the other marks, you make it up to {sum}."
        ),
        Shortcut::Repeat { lengths, period } => {
            let (first, last) = lengths.clone().into_inner();
            t!(
                "De {first} a {last} acontece o mesmo que de {} a {}. Então tudo se repete de {period} em {period}.",
                "From {first} to {last} it goes as from {} to {}. So all repeats every {period}.",
                first - period,
                last - period
            )
        }
    }
}

fn one_chain(chains: &Chains) -> Vec<HintStep> {
    let shortcut = Shortcut::of(chains);
    let worked_up_to = shortcut.as_ref().map_or(usize::MAX, Shortcut::shows_at);
    let losing = losing_lengths(chains).into_iter();
    let (early, later): (Vec<usize>, Vec<usize>) = losing.partition(|&count| count <= worked_up_to);
    let mut steps: Vec<HintStep> = early
        .into_iter()
        .map(|count| worked_out(chains, count))
        .collect();
    if let Some(shortcut) = shortcut.filter(|_| !later.is_empty()) {
        let words = t!(
            "Também perde quem recebe {}.",
            "Whoever gets {} loses too.",
            one_of(&later)
        );
        steps.push(
            HintStep::by(shortcut.technique(), words)
                .after_saying(vec![why_it_holds(&shortcut)])
                .ruling_out(later),
        );
    }
    steps
}

/// The losing positions of two chains, one row of their table at a time.
fn table_rows(chains: &Chains) -> Vec<HintStep> {
    let mut steps = Vec::new();
    for first in 0..=chains.left[0] {
        let losing: Vec<usize> = (0..=chains.left[1])
            .filter(|&second| !mover_wins_at(chains, &[first, second]))
            .collect();
        let rows_reached: Vec<usize> = chains
            .rules
            .takes
            .iter()
            .rev()
            .filter_map(|&take| first.checked_sub(take))
            .collect();
        let reason = match rows_reached[..] {
            [] => t!(
                "Com 0 na corrente 1, é o jogo de uma corrente só.",
                "With 0 in chain 1, it is the game of a single chain."
            ),
            _ => t!(
                "Com {first} na corrente 1, vence a coluna que perdia com {}, e a que chega a uma que perde nesta linha.",
                "With {first} in chain 1, a column wins if it lost with {}, or if it reaches one that loses in this row.",
                one_of(rows_reached)
            ),
        };
        let words = match losing[..] {
            [] => t!(
                "{reason} Nesta linha, todas vencem.",
                "{reason} In this row, all win."
            ),
            _ => t!(
                "{reason} Perde quem tem {} na corrente 2.",
                "{reason} Whoever has {} in chain 2 loses.",
                one_of(&losing)
            ),
        };
        let spots = losing.into_iter().map(|second| Spot::of([first, second]));
        steps.push(HintStep::by(&BACKWARDS, words).proving(Mark::Out, spots));
    }
    steps
}
