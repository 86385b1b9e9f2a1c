//! The rule of a riddle of signs.

use super::claim::Claim;
use super::known::Prize;
use super::riddle::Riddle;
use super::words::there_are;
use crate::games::monty_hall::door::DOORS;
use crate::kit::rules::Rule;
use crate::kit::text::{Phrase, by_count, capitalised, t};

pub fn rule(riddle: &Riddle) -> Rule {
    let has = |is_of_a_kind: fn(Claim) -> bool| riddle.hung().any(|(_, claim)| is_of_a_kind(claim));
    let matching = has(|claim| matches!(claim, Claim::Match(..))).then(|| {
        t!(
            "Nas placas, “são iguais” é o mesmo prêmio, e “diferem” é um carro e um bode.",
            "On a sign, “match” means the same prize, and “differ” a car and a goat."
        )
    });
    let half_truths = riddle.hung().find_map(|(door, claim)| {
        let Claim::BothHave([one, another], prize) = claim else {
            return None;
        };
        let other = prize.other().noun().name();
        Some(t!(
            "A placa da {door} mente se houver {other} na {one}, na {another} ou nas duas.",
            "Door {door}'s sign lies if {one}, {another} or both hide a {other}."
        ))
    });
    Rule::named(Phrase::new("As placas", "The signs"))
        .scene(t!(
            "São {}, e cada uma esconde um carro ou um bode. Em algumas, há uma placa que fala das portas.",
            "There are {}, and each hides a car or a goat. Some carry a sign that speaks of the doors.",
            DOORS.spelt(riddle.signs.len())
        ))
        .twist(t!(
            "Se uma porta esconde um carro, a placa dela diz a verdade. Se esconde um bode, a placa mente.",
            "A sign is true if the door it hangs on hides a car, and false if it hides a goat."
        ))
        .fact(t!(
            "{}, e o resto é bode. A porta {} já foi aberta.",
            "{}; the rest are goats. Door {} is already open.",
            capitalised(&there_are(riddle.cars, Prize::Car)),
            riddle.opened
        ))
        .with_the_picture(matching)
        .fact(half_truths)
        .in_play(by_count!(
            riddle.cars,
            ["Digite a porta que tem o carro.", "Digite as portas que têm carro."],
            ["Type the door that hides the car.", "Type the doors that hide cars."]
        ))
}
