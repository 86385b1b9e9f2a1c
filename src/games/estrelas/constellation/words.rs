//! A constellation's clues in sentences.

use super::clues::Constellation;
use crate::games::estrelas::number_set::{NumberSet, band, listed, members, too_near};
use crate::games::estrelas::sky::STARS;
use crate::kit::text::{runs, t};

/// All that the picture's row for this clue shows.
pub fn clue_in_full(constellation: &Constellation, number: usize) -> String {
    let (sky, clue) = (&constellation.sky, constellation.clue(number));
    t!(
        "Pista {number}, com {}: do {} até o meu número mais próximo, a distância é {}. Então pelo menos um destes é meu: {}. Perto demais para ser meu: {}.",
        "Clue {number}, with {}: from {} to my nearest number, the distance is {}. So at least one of these is mine: {}. Too near to be mine: {}.",
        STARS.count(clue.answer),
        clue.guess,
        sky.distance_in_words(clue.answer),
        runs(&listed(band(sky, clue))),
        runs(&listed(too_near(sky, clue)))
    )
}

/// Why the clue with this number goes against an answer.
pub fn objection(constellation: &Constellation, number: usize, answer: NumberSet) -> String {
    let clue = constellation.clue(number);
    let guess = clue.guess;
    let distance_to = |other: &usize| other.abs_diff(guess);
    let nearest = members(answer).min_by_key(distance_to).unwrap_or(guess);
    let demand = t!(
        "A pista {number} tem {}, então o número escondido mais próximo do {guess} fica a uma distância de {}.",
        "Clue {number} has {}, so the hidden number nearest to {guess} is {} away.",
        STARS.spelt(clue.answer),
        constellation.sky.distance_in_words(clue.answer)
    );
    match distance_to(&nearest) {
        0 => t!(
            "{demand} Mas você escolheu o próprio {guess}.",
            "{demand} But you chose {guess} itself."
        ),
        distance => t!(
            "{demand} Dos seus números, o mais próximo é o {nearest}, a uma distância de {distance}.",
            "{demand} The nearest of your numbers is {nearest}, which is {distance} away."
        ),
    }
}
