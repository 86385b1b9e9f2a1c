//! A constellation's proof, told as steps: first what is too near, and then each hidden number.

use super::clues::{Constellation, Demand, unmet};
use super::logic::{Deduction, Reason, fitting_any};
use crate::games::estrelas::number_set::{NumberSet, band, listed, members, only, size, too_near};

use crate::games::estrelas::techniques::TOO_NEAR;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{CLUES, HintStep, NUMBERS, Remark};
use crate::kit::text::{Medium, by_count, joined, one_of, runs, some_numbers, t};

/// With more, the step would be cut in two, and its crosses would come after its words.
const CLUES_IN_A_STEP: usize = 3;

fn numbers_of(demands: &[Demand]) -> Vec<usize> {
    let mut clues = Vec::from_iter(demands.iter().map(|demand| demand.clue));
    clues.sort_unstable();
    clues
}

fn clues_named(demands: &[Demand]) -> String {
    CLUES.the(&numbers_of(demands))
}

fn one_clue_of(demands: &[Demand]) -> String {
    one_of(numbers_of(demands).iter().map(|clue| CLUES.the(&[clue])))
}

/// It lights these clues, and the numbers that fit them.
fn about(demands: &[Demand], words: String) -> Remark {
    Remark {
        attempts: numbers_of(demands),
        ..Remark::pointing_at(words, members(fitting_any(demands)))
    }
}

/// The sums that give the ends of the numbers within `reach` of a guess, where the sky has them.
fn sums(constellation: &Constellation, guess: usize, reach: usize) -> String {
    let (first, last) = constellation.sky.range.clone().into_inner();
    let down = match guess.checked_sub(reach).filter(|&low| low >= first) {
        Some(low) => t!(
            "{guess} menos {reach} dá {low}",
            "{guess} minus {reach} is {low}"
        ),
        None => t!("os números acabam no {first}", "the numbers end at {first}"),
    };
    let up = match guess + reach {
        high if high <= last => t!(
            "{guess} mais {reach} dá {high}",
            "{guess} plus {reach} is {high}"
        ),
        _ => t!("os números acabam no {last}", "the numbers end at {last}"),
    };
    t!(
        "À esquerda, {down}. À direita, {up}",
        "To the left, {down}. To the right, {up}"
    )
}

/// Works out in full what one clue rules out.
fn first_crossing(constellation: &Constellation, number: usize) -> HintStep {
    let (sky, clue) = (&constellation.sky, constellation.clue(number));
    let (guess, near) = (clue.guess, listed(too_near(sky, clue)));
    let distance = sky.distance_in_words(clue.answer);
    let look = match Medium::current() {
        Medium::Read => t!(
            "Olhe a pista {number}. A bola está no {guess}, e a distância até o meu número mais próximo é {distance}.",
            "Look at clue {number}. Its ball is at {guess}, and the distance to my closest number is {distance}."
        ),
        Medium::Heard => t!(
            "Veja a pista {number}: do {guess} até o meu número mais próximo, a distância é {distance}.",
            "Take clue {number}: from {guess} to my closest number, the distance is {distance}."
        ),
    };
    let working = match sky.distances(clue.answer).start() - 1 {
        0 => t!(
            "{look} Se o próprio {guess} fosse meu, a distância seria 0.",
            "{look} If {guess} itself were mine, the distance would be 0."
        ),
        reach => t!(
            "{look} Então uma distância de {reach} ou menos é perto demais. {}.",
            "{look} So a distance of {reach} or less is too near. {}.",
            sums(constellation, guess, reach)
        ),
    };
    let words = t!(
        "Então a pista {number} descarta {}. O que uma pista descarta fica riscado em todas as outras.",
        "So clue {number} rules out {}. What one clue rules out is crossed out in all the others too.",
        some_numbers(&near)
    );
    let principle = t!(
        "Cada pista dá a distância até o meu número mais próximo. Então nenhum número meu está mais perto do que ela diz. Comece riscando os que ficam perto demais.",
        "Each clue gives the distance to my closest number. So no number of mine is any nearer than the clue says. Start by crossing out those that are too near."
    );
    let working = Remark {
        attempts: vec![number],
        ..Remark::pointing_at(working, &near)
    };
    HintStep::by(&TOO_NEAR, words)
        .after_saying([Remark::general(principle), working])
        .citing([number])
        .ruling_out(near)
}

/// The clue that rules out the most is worked out, and the rest are read off their rows.
fn crossings(constellation: &Constellation) -> Vec<HintStep> {
    let near = |number| too_near(&constellation.sky, constellation.clue(number));
    let mut clues = Vec::from_iter(1..=constellation.clues.len());
    let widest = clues
        .iter()
        .copied()
        .rev()
        .max_by_key(|&clue| size(near(clue)));
    let widest = widest.expect("a constellation has a clue");
    clues.retain(|&clue| near(clue) & !near(widest) != 0);
    let mut steps = vec![first_crossing(constellation, widest)];

    let mut crossed = near(widest);
    for few in clues.chunks(CLUES_IN_A_STEP) {
        let sentence = |&clue: &usize| {
            let numbers = some_numbers(&listed(near(clue)));
            t!(
                "A pista {clue} risca {numbers}.",
                "Clue {clue} crosses out {numbers}."
            )
        };
        let each = joined(few.iter().map(sentence), " ");
        let words = t!(
            "Faça o mesmo com outras pistas, riscando o que fica perto demais em cada uma. {each}",
            "Do the same with other clues, crossing out what is too near in each. {each}"
        );
        let new = few.iter().fold(0, |all, &clue| all | near(clue)) & !crossed;
        crossed |= new;
        let step = HintStep::by(&TOO_NEAR, words).citing(few.iter().copied());
        steps.extend((new != 0).then(|| step.ruling_out(members(new))));
    }
    steps
}

fn alone(constellation: &Constellation, demand: Demand, number: usize) -> Vec<Remark> {
    let (sky, clue) = (&constellation.sky, constellation.clue(demand.clue));
    let words = t!(
        "A pista {} precisa de um número meu a uma distância de {} do {}. A essa distância temos {}. Sem os riscados, sobra só o {number}. Então o {number} é meu.",
        "Clue {} needs a number of mine that is {} away from {}. At that distance we have {}. Of those, only {number} is not crossed out. So {number} is mine.",
        demand.clue,
        sky.distance_in_words(clue.answer),
        clue.guess,
        some_numbers(&listed(band(sky, clue)))
    );
    vec![about(&[demand], words)]
}

fn meaning_of_fitting() -> Remark {
    let meaning = match Medium::current() {
        Medium::Read => t!(
            "Os números que continuam pintados numa pista são os que servem para ela.",
            "The numbers that are still painted in a clue are those that fit it."
        ),
        Medium::Heard => t!(
            "Um número serve para uma pista se está na distância que ela diz, e não foi riscado.",
            "A number fits a clue if it is at the distance that the clue gives, and is not crossed out."
        ),
    };
    Remark::general(t!(
        "{meaning} Toda pista precisa de um número meu que sirva para ela, e o mesmo número pode servir para várias.",
        "{meaning} Every clue needs a number of mine that fits it, and one number can fit several clues."
    ))
}

/// A sentence for each clue, with the numbers that fit it. Each has more than one.
fn what_fits(constellation: &Constellation, demands: &[Demand]) -> String {
    let mut demands = demands.to_vec();
    demands.sort_by_key(|demand| demand.clue);
    let sentence = |demand: &Demand| {
        let (clue, fits) = (demand.clue, listed(demand.fits));
        let (numbers, in_runs) = (some_numbers(&fits), runs(&fits));
        let asked = band(&constellation.sky, constellation.clue(clue));
        // A listener can't glance at the clue's row.
        if Medium::current() == Medium::Heard && asked != demand.fits {
            return t!(
                "A pista {clue} pede um destes: {}. Sem os riscados, servem {numbers}.",
                "Clue {clue} asks for one of these: {}. Without those crossed out, {in_runs} fit.",
                runs(&listed(asked))
            );
        }
        t!(
            "Para a pista {clue} servem {numbers}.",
            "The numbers that fit clue {clue} are {in_runs}."
        )
    };
    joined(demands.iter().map(sentence), " ")
}

/// What the numbers found so far have done, and what is left for the rest.
fn stock_taking(constellation: &Constellation, found: NumberSet) -> Remark {
    let demands = constellation.demands();
    let waiting = unmet(&demands, found);
    let what_it_meets = |number: usize| {
        let mut met = demands.clone();
        met.retain(|demand| demand.fits & only(number) != 0);
        t!(
            "O {number} está na distância certa para {}.",
            "The {number} is at the right distance for {}.",
            clues_named(&met)
        )
    };
    let done = joined(members(found).map(what_it_meets), " ");
    let left_to_find = constellation.hidden - size(found);
    let to_do = by_count!(
        left_to_find,
        [
            "Falta achar só {}, e ele tem de servir para {} ao mesmo tempo.",
            "Falta achar {}, para {}."
        ],
        [
            "Only {} is left to find, and it must fit {} at once.",
            "That leaves {} to find, for {}."
        ],
        NUMBERS.spelt(left_to_find),
        clues_named(&waiting)
    );
    Remark::citing(format!("{done} {to_do}"), numbers_of(&waiting))
}

fn only_one_fits(demands: &[Demand], number: usize) -> String {
    t!(
        "Só o {number} serve para {} ao mesmo tempo. Então o {number} é meu.",
        "Only {number} fits {} at once. So {number} is mine.",
        clues_named(demands)
    )
}

fn last(constellation: &Constellation, needed: &[Demand], number: usize) -> Vec<Remark> {
    let words = format!(
        "{} {}",
        what_fits(constellation, needed),
        only_one_fits(needed, number)
    );
    vec![about(needed, words)]
}

fn shared(
    constellation: &Constellation,
    host: Demand,
    others: &[Demand],
    guests: &[Demand],
    number: usize,
) -> Vec<Remark> {
    let apart = [&[host], others].concat();
    let looking = t!(
        "Agora procure pistas que não tenham nenhum número em comum. {}",
        "Now look for clues that have no number in common. {}",
        what_fits(constellation, &apart)
    );
    let counting = t!(
        "Essas listas não têm nada em comum. Então {} precisam de {} diferentes, um para cada uma. Como só falta achar {}, não sobra nenhum para ficar fora dessas listas.",
        "Those lists have nothing in common. So {} need {} of mine, one each. As only {} are left to find, none of them can be outside those lists.",
        clues_named(&apart),
        NUMBERS.spelt(apart.len()),
        NUMBERS.spelt(apart.len())
    );
    let (hosts, no_other) = (one_clue_of(&apart), one_clue_of(others));
    let sharing = by_count!(
        guests.len(),
        [
            "Como não tenho outro número, {0} tem de usar o mesmo que {hosts}. {1} Nenhum desses serve para {no_other}. Então {0} usa o mesmo número que a pista {2}.",
            "Como não tenho outro número, {0} têm de usar o mesmo que {hosts}. {1} Nenhum desses serve para {no_other}. Então {0} dividem com a pista {2}."
        ],
        [
            "As I have no other number, {0} has to share one with {hosts}. {1} None of those fits {no_other}. So {0} shares with clue {2}.",
            "As I have no other number, {0} each have to share one with {hosts}. {1} None of those fits {no_other}. So {0} share with clue {2}."
        ],
        clues_named(guests),
        what_fits(constellation, guests),
        host.clue
    );
    let sharers = [&[host], guests].concat();
    let mut remarks = about(&apart, String::new()).saying([looking, counting]);
    remarks.extend([
        about(guests, sharing),
        about(&sharers, only_one_fits(&sharers, number)),
    ]);
    remarks
}

/// `found` has the hidden numbers that came before it.
fn finding(constellation: &Constellation, deduction: &Deduction, found: NumberSet) -> HintStep {
    let number = deduction.number;
    let mut remarks = Vec::new();
    if !matches!(deduction.reason, Reason::Alone(_)) {
        remarks.push(meaning_of_fitting());
        remarks.extend((found != 0).then(|| stock_taking(constellation, found)));
    }
    remarks.extend(match &deduction.reason {
        Reason::Alone(demand) => alone(constellation, *demand, number),
        Reason::Last(needed) => last(constellation, needed, number),
        Reason::Shared {
            host,
            others,
            guests,
        } => shared(constellation, *host, others, guests, number),
    });
    HintStep::of_remarks(deduction.technique(), remarks).proving(Mark::Sure, [Spot::of([number])])
}

pub fn of(constellation: &Constellation, proof: &[Deduction]) -> Vec<HintStep> {
    let mut steps = crossings(constellation);
    let mut found = 0;
    for deduction in proof {
        steps.push(finding(constellation, deduction, found));
        found |= only(deduction.number);
    }
    steps
}
