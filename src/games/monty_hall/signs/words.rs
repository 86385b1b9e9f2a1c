//! Signs and prizes, in words.

use super::claim::Claim;
use super::known::{Known, Prize};
use crate::games::monty_hall::door::DOORS;
use crate::kit::text::{Noun, all_of, by_count, t};

const CARS: Noun = Noun::masculine(["carro", "carros"], ["car", "cars"]);
const GOATS: Noun = Noun::masculine(["bode", "bodes"], ["goat", "goats"]);

impl Prize {
    pub fn noun(self) -> Noun {
        match self {
            Self::Car => CARS,
            Self::Goat => GOATS,
        }
    }
}

/// `a porta 2 tem bode`, or `as portas 2 e 5 têm bodes`.
pub fn doors_have(doors: &[usize], prize: Prize) -> String {
    let (named, noun) = (DOORS.the(doors), prize.noun());
    match doors {
        [_] => t!("{named} tem {}", "{named} has a {}", noun.name()),
        _ => t!("{named} têm {}", "{named} have {}", noun.heading()),
    }
}

/// All that is known, as one clause.
pub fn what_is_behind(known: Known) -> String {
    all_of(Prize::BOTH.into_iter().filter_map(|prize| {
        let doors = Vec::from_iter(known.doors_with(prize));
        (!doors.is_empty()).then(|| doors_have(&doors, prize))
    }))
}

/// `há três carros`
pub fn there_are(count: usize, prize: Prize) -> String {
    let counted = prize.noun().spelt(count);
    by_count!(
        count,
        ["há só {counted}", "há {counted}"],
        ["there is just {counted}", "there are {counted}"]
    )
}

/// What a sign does.
pub fn lies_or_not(is_true: bool) -> String {
    if is_true {
        t!("diz a verdade", "tells the truth")
    } else {
        t!("mente", "lies")
    }
}

impl Claim {
    /// As a clause of a sentence.
    pub fn told(self) -> String {
        let (doors, noun) = match self {
            Self::Has(door, prize) => return doors_have(&[door], prize),
            Self::Match(pair, true) => {
                return t!(
                    "{} escondem a mesma coisa",
                    "{} hide the same thing",
                    DOORS.the(&pair)
                );
            }
            Self::Match(pair, false) => {
                return t!(
                    "{} escondem coisas diferentes",
                    "{} hide different things",
                    DOORS.the(&pair)
                );
            }
            Self::BothHave(pair, prize) => (DOORS.the(&pair), prize.noun().heading()),
        };
        t!("{doors} têm {noun}", "{doors} both have {noun}")
    }

    /// As a sentence, with the door that it hangs on.
    pub fn told_on(self, door: usize) -> String {
        t!(
            "A placa da porta {door} diz que {}.",
            "The sign on door {door} says that {}.",
            self.told()
        )
    }

    /// As it is painted on its door: which doors, and then what of them.
    pub fn painted(self) -> [String; 2] {
        let both = all_of(self.doors());
        match self {
            Self::Has(door, prize) => [
                t!("porta {door}", "door {door}"),
                t!("tem {}", "has a {}", prize.noun().name()),
            ],
            Self::BothHave(_, prize) => [both, t!("têm {}", "have {}", prize.noun().heading())],
            Self::Match(_, true) => [both, t!("são iguais", "match")],
            Self::Match(_, false) => [both, t!("diferem", "differ")],
        }
    }
}
