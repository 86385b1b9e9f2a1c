//! Sapos' hints, step by step: which frogs can move, and what is wrong with all but the best.

use super::jam::{End, Jam};
use super::pond::{Aim, Hop, Pond, STONES};
use super::techniques::WITHIN_REACH;
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{by_count, capitalised, t};

/// `o sapo da pedra 3`, or `os sapos das pedras 3 e 4`.
fn frogs_on(places: &[usize]) -> String {
    let stones = STONES.the(places);
    by_count!(
        places.len(),
        ["o sapo d{stones}", "os sapos d{stones}"],
        ["the frog on {stones}", "the frogs on {stones}"]
    )
}

fn hopping(pond: Pond, place: usize) -> String {
    let landing = pond.landing(place).unwrap_or(place);
    match pond.hop(place) {
        Some(Hop::Jump) => t!(
            "o sapo da pedra {place} salta para a {landing}",
            "the frog on stone {place} jumps to {landing}"
        ),
        _ => t!(
            "o sapo da pedra {place} anda até a {landing}",
            "the frog on stone {place} steps to {landing}"
        ),
    }
}

fn what_a_wall_is() -> String {
    t!(
        "Cuidado com os muros. Dois sapos frente a frente só se cruzam se um saltar o outro, e para isso a pedra de chegada tem de estar vazia. Se nenhuma das duas pedras de chegada vai mais ficar vazia, eles formam um muro, e o jogo está perdido.",
        "Watch out for walls. Two frogs face to face can only pass if one jumps the other, and for that the landing stone must be empty. If neither landing stone will ever be empty, they make a wall, and the game is lost."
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
        "{look} Só {frogs} conseguem chegar lá. Vamos imaginar cada jogada antes de escolher.",
        "{look} Only {frogs} can get there. Let's imagine each move before choosing."
    );
    let mut steps = vec![HintStep::by(&WITHIN_REACH, words).pointing_at(&movable)];
    let mut sound = Vec::new();
    for place in movable {
        match fault_of(pond, aim, place) {
            Some(fault) => steps.push(fault.ruling_out([place])),
            None => sound.push(place),
        }
    }
    let frogs = frogs_on(&sound);
    let words = match sound[..] {
        [] => return steps,
        [first] => t!(
            "Então só serve {frogs}. {}",
            "So only {frogs} will do. {}",
            way_on(pond, first)
        ),
        [first, ..] => t!(
            "Servem {frogs}: com qualquer deles, o lago ainda tem solução. Escolha um, e refaça este teste antes de cada jogada. {}",
            "It is safe to move {frogs}: the pond can still be crossed after any of them. Pick one, and run this test again before each move. {}",
            way_on(pond, first)
        ),
    };
    steps.sort_by_key(|step| step.technique.depth);
    steps.push(
        HintStep::by(&WITHIN_REACH, words)
            .pointing_at(&sound)
            .leading_to(sound[0])
            .given_that(what_a_wall_is()),
    );
    steps
}

/// A sound move, and the next on a way across.
fn way_on(pond: Pond, first: usize) -> String {
    let (after, hop) = (pond.after(first), hopping(pond, first));
    match after.solution().unwrap_or_default().first() {
        Some(&next) => t!(
            "Se {hop}, não fica muro, e há como continuar: depois, {}.",
            "If {hop}, there is no wall, and there is a way on: next, {}.",
            hopping(after, next)
        ),
        None => t!(
            "Se {hop}, a travessia termina.",
            "If {hop}, the crossing is done."
        ),
    }
}

/// A pond that is imagined, with the moves that lead to it.
#[derive(Clone)]
struct Imagined {
    pond: Pond,
    moves: Vec<usize>,
}

impl Imagined {
    fn after(&self, place: usize) -> Self {
        Self {
            pond: self.pond.after(place),
            moves: [&self.moves[..], &[place]].concat(),
        }
    }

    fn remark(&self, words: String, places: impl IntoIterator<Item = usize>) -> Remark {
        Remark::pointing_at(words.trim().to_owned(), places).imagining(&self.moves)
    }

    /// Of each move that makes a wall at once.
    fn walls(&self) -> String {
        let wall = |place: usize| {
            let (first, hop) = (
                self.pond.after(place).stand_off()?,
                hopping(self.pond, place),
            );
            Some(t!(
                " Se {hop}, fica um muro entre as pedras {first} e {}.",
                " If {hop}, there is a wall between stones {first} and {}.",
                first + 1
            ))
        };
        self.pond.movable().filter_map(wall).collect()
    }

    /// `how_it_came` tells the last of its moves.
    fn follow(mut self, jam: &Jam, mut how_it_came: String, remarks: &mut Vec<Remark>) {
        for &place in &jam.forced {
            let (walls, hop) = (self.walls(), hopping(self.pond, place));
            let told = format!("{how_it_came}{walls}");
            if !told.is_empty() {
                remarks.push(self.remark(told, self.pond.movable()));
            }
            let words = t!(
                "Sem fazer muro, só resta uma jogada: {hop}.",
                "Only one move is left that makes no wall: {hop}."
            );
            remarks.push(self.after(place).remark(words, self.pond.landing(place)));
            how_it_came = String::new();
            self = self.after(place);
        }
        let walls = self.walls();
        match &jam.end {
            End::Wall => {
                let first = self.pond.stand_off().unwrap_or(1);
                let wall = self.wall_at(first);
                remarks.push(self.remark(format!("{how_it_came} {wall}"), [first, first + 1]));
            }
            End::NoWay if walls.is_empty() => remarks.push(self.remark(
                t!(
                    "{how_it_came} Agora nenhum sapo consegue se mover.",
                    "{how_it_came} Now no frog can move at all."
                ),
                [],
            )),
            End::NoWay => remarks.push(self.remark(
                t!(
                    "{how_it_came}{walls} Não há outra jogada.",
                    "{how_it_came}{walls} There is no other move."
                ),
                self.pond.movable(),
            )),
            End::Fork(ways) => {
                let places = Vec::from_iter(ways.iter().map(|&(place, _)| place));
                let frogs = frogs_on(&places);
                let fork = t!(
                    "{how_it_came}{walls} Sem fazer muro, podem ir {frogs}. Vamos ver um de cada vez.",
                    "{how_it_came}{walls} Without making a wall, {frogs} can go. Let's take one at a time."
                );
                remarks.push(self.remark(fork, places));
                for (at, (place, jam)) in ways.iter().enumerate() {
                    let hop = hopping(self.pond, *place);
                    let start = match at {
                        0 => t!("Imagine primeiro que {hop}.", "First imagine that {hop}."),
                        _ => t!(
                            "Esse caminho travou. Volte à escolha entre {frogs}, e imagine agora que {hop}.",
                            "That way jammed. Go back to the choice between {frogs}, and now imagine that {hop}."
                        ),
                    };
                    self.after(*place).follow(jam, start, remarks);
                }
            }
        }
    }

    /// Why the frog on this stone and the next one will never move.
    fn wall_at(&self, first: usize) -> String {
        let jump = |from: usize, to: usize| {
            if self.pond.places().any(|place| place == to) {
                t!(
                    "O da {from} teria de cair na {to}, onde há um sapo que também não consegue ir em frente, e nenhum sapo anda para trás.",
                    "Frog {from} would have to land on {to}, where there is a frog that can't go forward either, and no frog goes back."
                )
            } else {
                t!(
                    "O da {from} não tem onde cair, pois as pedras acabam.",
                    "Frog {from} has nowhere to land, as the stones run out."
                )
            }
        };
        t!(
            "Agora os sapos das pedras {first} e {} estão frente a frente. {} {} É um muro.",
            "Now the frogs on stones {first} and {} are face to face. {} {} That is a wall.",
            first + 1,
            jump(first, first + 2),
            jump(first + 1, first - 1)
        )
    }
}

fn fault_of(pond: Pond, aim: Aim, place: usize) -> Option<HintStep> {
    let after = Imagined {
        pond,
        moves: Vec::new(),
    }
    .after(place);
    let start = t!("Imagine que {}.", "Imagine that {}.", hopping(pond, place));
    if let Some(jam) = Jam::of(after.pond) {
        let mut remarks = Vec::new();
        after.follow(&jam, start, &mut remarks);
        remarks.last_mut()?.words += &t!(
            " Então não comece pelo sapo da pedra {place}.",
            " So don't start with the frog on stone {place}."
        );
        return Some(HintStep::of_remarks(jam.technique(), remarks).given_that(what_a_wall_is()));
    }
    let fault = match (
        after.pond.solution().map(|moves| 1 + moves.len()),
        pond.solution()?.len(),
    ) {
        (None, _) => after.pond.why_lost(),
        (Some(moves), fewest) if moves > fewest && aim == Aim::FewestMoves => t!(
            "Testando até o fim, isso leva {moves} jogadas, e há um caminho de {fewest}.",
            "Played out to the end, that takes {moves} moves, and there is a way with {fewest}."
        ),
        _ => return None,
    };
    Some(HintStep::by(&SEARCH, format!("{start} {fault}")).pointing_at([place]))
}
