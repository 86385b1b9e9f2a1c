//! A jam in words, with the pond drawn as it would be after each move.

use std::ops::RangeInclusive;

use super::jam::{End, Jam};
use super::pond::{Hop, Pond, STONES};
use super::sketches::{self, Outcome};
use crate::kit::rules::Remark;
use crate::kit::text::{all_of, by_count, joined, t};

/// `o sapo da pedra 3`, or `os sapos das pedras 3 e 4`.
pub fn frogs_on(places: &[usize]) -> String {
    let stones = STONES.the(places);
    by_count!(
        places.len(),
        ["o sapo d{stones}", "os sapos d{stones}"],
        ["the frog on {stones}", "the frogs on {stones}"]
    )
}

pub fn hopping(pond: Pond, place: usize) -> String {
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

pub fn frogs_that_reach(pond: Pond, gap: usize) -> Vec<usize> {
    Vec::from_iter(
        pond.movable()
            .filter(|&place| pond.landing(place) == Some(gap)),
    )
}

/// Why the move from this place jams. `start` tells that move.
pub fn remarks(pond: Pond, place: usize, start: String, jam: &Jam) -> Vec<Remark> {
    let now = Imagined {
        pond,
        moves: Vec::new(),
    }
    .after(place);
    now.follow(&start, &jam.forced, &jam.end)
}

/// The first moves of a crossing, up to a pond where some move makes a wall, and that wall.
pub fn first_danger(pond: Pond, crossing: &[usize]) -> Vec<Remark> {
    const MOST_MOVES_AHEAD: usize = 6;
    let mut now = Imagined {
        pond,
        moves: Vec::new(),
    };
    let mut remarks = Vec::new();
    for &place in crossing.iter().take(MOST_MOVES_AHEAD) {
        let hop = hopping(now.pond, place);
        let how_it_came = match remarks[..] {
            [] => t!(
                "Para ver como um muro poderia aparecer aqui, volte ao começo, e imagine que {hop}.",
                "To see how a wall could come about here, go back to the start, and imagine that {hop}."
            ),
            _ => t!("Depois, imagine que {hop}.", "Next, imagine that {hop}."),
        };
        let landing = now.pond.landing(place);
        now = now.after(place);
        remarks.push(now.remark(how_it_came, landing));
        if let Some(wrong) = now.pond.movable().find(|&own| now.makes_a_wall(own)) {
            let slip = t!(
                "E se agora {}?",
                "What if now {}?",
                hopping(now.pond, wrong)
            );
            remarks.push(now.after(wrong).wall(&slip));
            return remarks;
        }
    }
    Vec::new()
}

/// The moves of these frogs, each drawn in a row. None makes a wall.
pub fn harmless(pond: Pond, places: &[usize], words: &str) -> Remark {
    Imagined {
        pond,
        moves: Vec::new(),
    }
    .survey(words, places, "")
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

    fn makes_a_wall(&self, place: usize) -> bool {
        !self.pond.after(place).trapped().is_empty()
    }

    /// Where the frog here would step, and where it would jump, as far as the pond goes.
    fn stones_ahead(&self, place: usize) -> Vec<usize> {
        let way = if self.pond.faces_right(place) { 1 } else { -1 };
        let ahead = [way, 2 * way]
            .into_iter()
            .filter_map(|stones| place.checked_add_signed(stones));
        ahead
            .filter(|stone| self.pond.places().contains(stone))
            .collect()
    }

    /// Two frogs that face each other for ever, and all those that they wait for.
    fn stretch_stuck_with(&self, first: usize) -> RangeInclusive<usize> {
        let mut stretch = first..=first + 1;
        loop {
            let awaited = stretch.clone().flat_map(|place| self.stones_ahead(place));
            let stones = Vec::from_iter(awaited.chain(stretch.clone()));
            let wider =
                *stones.iter().min().unwrap_or(&first)..=*stones.iter().max().unwrap_or(&first);
            if wider == stretch {
                return stretch;
            }
            stretch = wider;
        }
    }

    /// The wall that there is now, with its frogs lit. `how_it_came` tells the last move.
    fn wall(&self, how_it_came: &str) -> Remark {
        let first = self.pond.stand_off().unwrap_or(1);
        let stuck = self.stretch_stuck_with(first);

        let second = first + 1;
        let landings = [(first - 1, true), (second + 1, false)];
        let why = landings.map(|(stone, faces_them_if_right)| {
            if !self.pond.places().contains(&stone) {
                t!(
                    "Atrás do da {}, a fila acaba, e não há pedra onde cair.",
                    "Behind the one on {}, the row ends, so there is no stone to land on.",
                    if stone < first { first } else { second }
                )
            } else if self.pond.faces_right(stone) == faces_them_if_right {
                t!(
                    "O da {stone} não sai, pois tem esses dois na frente.",
                    "The one on {stone} can't leave, as those two are in its way."
                )
            } else {
                let (from, to) = stuck.clone().into_inner();
                let beyond = if faces_them_if_right { from..stone } else { stone + 1..to + 1 };
                match Vec::from_iter(beyond)[..] {
                    [] => t!("O da {stone} já chegou à ponta, e fica lá.", "The one on {stone} has reached the end, and stays there."),
                    ref ahead => t!(
                        "O da {stone} não sai, pois à frente dele só há sapos presos, n{}.",
                        "The one on {stone} can't leave, as ahead of it there are only stuck frogs, on {}.",
                        STONES.the(ahead)
                    ),
                }
            }
        });
        let mut why = Vec::from(why);
        if first == 1 {
            why.reverse();
        }
        let words = t!(
            "{how_it_came} Agora os das pedras {first} e {second} estão cara a cara, sem pedra vazia onde cair. {} Então temos um muro.",
            "{how_it_came} Now those on {first} and {second} are face to face, with no empty stone to land on. {} So we have a wall.",
            why.join(" ")
        );
        self.remark(words, stuck)
    }

    /// Whether any move that the jam follows starts or lands within reach of this stone.
    fn is_disturbed(&self, gap: usize, forced: &[usize], end: &End) -> bool {
        let comes_near = |place: usize| {
            let stones = [Some(place), self.pond.landing(place)];
            stones
                .into_iter()
                .flatten()
                .any(|stone| stone.abs_diff(gap) <= 2)
        };
        match (forced, end) {
            ([next, rest @ ..], _) => {
                comes_near(*next) || self.after(*next).is_disturbed(gap, rest, end)
            }
            ([], End::Fork(ways)) => ways.iter().any(|(place, jam)| {
                comes_near(*place) || self.after(*place).is_disturbed(gap, &jam.forced, &jam.end)
            }),
            ([], End::Wall | End::NoWay) => false,
        }
    }

    /// An empty stone that only a wall can fill, whatever the frogs elsewhere go on to do.
    fn hopeless_gap(&self, forced: &[usize], end: &End) -> Option<usize> {
        self.pond.gaps().find(|&gap| {
            !frogs_that_reach(self.pond, gap).is_empty() && !self.is_disturbed(gap, forced, end)
        })
    }
}

/// Telling a jam, with one remark for each pond on the way.
impl Imagined {
    /// The stones of the wall that the move from this place makes.
    fn wall_made_by(&self, place: usize) -> Option<RangeInclusive<usize>> {
        let after = self.after(place);
        let first = after
            .pond
            .stand_off()
            .filter(|_| self.makes_a_wall(place))?;
        Some(after.stretch_stuck_with(first))
    }

    /// Tells which of these frogs would make a wall, between an `opening` and an `ending`, and draws each move.
    fn survey(&self, opening: &str, places: &[usize], ending: &str) -> Remark {
        let mut walls = Vec::new();
        for &place in places.iter().filter(|&&place| self.makes_a_wall(place)) {
            let landing = self.pond.landing(place).unwrap_or(place);
            walls.push(match self.pond.after(place).stand_off() {
                Some(first) if walls.is_empty() => t!(
                    "Se o da {place} for para a {landing}, faz um muro: {first} e {} ficam presos, cara a cara.",
                    "If the one on {place} goes to {landing}, it makes a wall: {first} and {} are stuck, face to face.",
                    first + 1
                ),
                _ => t!(
                    "Se o da {place} for para a {landing}, também faz muro.",
                    "If the one on {place} goes to {landing}, that makes a wall too."
                ),
            });
        }
        let sentences = [opening.to_owned()].into_iter().chain(walls);
        let words = joined(sentences.chain([ending.to_owned()]), " ");
        let outcome = |&place: &usize| Outcome {
            place,
            pond: self.pond.after(place),
            wall: self.wall_made_by(place),
        };
        let sketch = sketches::outcomes(self.pond, places.iter().map(outcome));
        self.remark(words, places.iter().copied()).sketching(sketch)
    }

    /// `how_it_came` tells the last move that was imagined.
    fn follow(&self, how_it_came: &str, forced: &[usize], end: &End) -> Vec<Remark> {
        if let ([], End::Wall) = (forced, end) {
            return vec![self.wall(how_it_came)];
        }
        let movable = Vec::from_iter(self.pond.movable());
        let has_moves_left = !matches!((forced, end), ([], End::NoWay));
        if let Some(gap) = self.hopeless_gap(forced, end).filter(|_| has_moves_left) {
            return self.giving_up_on(gap, how_it_came);
        }
        let opening = match movable.len() {
            0 => t!(
                "{how_it_came} Agora nenhum sapo consegue se mover.",
                "{how_it_came} Now no frog can move at all."
            ),
            1 => t!(
                "{how_it_came} Agora só dá para mover {}.",
                "{how_it_came} Now you can only move {}.",
                frogs_on(&movable)
            ),
            _ => t!(
                "{how_it_came} Agora dá para mover {}.",
                "{how_it_came} Now you could move {}.",
                frogs_on(&movable)
            ),
        };
        match (forced, end) {
            _ if movable.is_empty() => vec![self.remark(opening, [])],
            ([next, rest @ ..], _) => {
                let only = t!(
                    "Só sobra o da pedra {next}.",
                    "That leaves only the one on {next}."
                );
                let ending = if movable.len() > 1 { &only } else { "" };
                let hop = hopping(self.pond, *next);
                let then = t!(
                    "Então, ainda imaginando, {hop}.",
                    "So, still imagining, {hop}."
                );
                let here = vec![self.survey(&opening, &movable, ending)];
                [here, self.after(*next).follow(&then, rest, end)].concat()
            }
            ([], End::Fork(ways)) => self.fork(&opening, &movable, ways),
            ([], End::Wall | End::NoWay) => {
                let ending = t!(
                    "Não há como fugir do muro!",
                    "There is no way to avoid a wall!"
                );
                vec![self.survey(&opening, &movable, &ending)]
            }
        }
    }

    fn giving_up_on(&self, gap: usize, how_it_came: &str) -> Vec<Remark> {
        let places = frogs_that_reach(self.pond, gap);
        let look = t!(
            "{how_it_came} Olhe a pedra vazia {gap}. Para lá, só dá para mover {}.",
            "{how_it_came} Look at empty stone {gap}. Only {} can get there.",
            frogs_on(&places)
        );
        let (from, to) = (
            gap.saturating_sub(2).max(1),
            (gap + 2).min(*self.pond.places().end()),
        );
        let words = t!(
            "Então todo sapo que pode ir para a pedra {gap} faz muro. Os outros ainda têm algumas jogadas, mas nenhuma muda as pedras de {from} a {to}, e o perigo continua. Quando as jogadas deles acabarem, você terá de fazer o muro.",
            "So any frog that can go to stone {gap} makes a wall. The others still have a few moves, but none of them changes stones {from} to {to}, so the danger stays. When they run out of moves, you will have to make the wall."
        );
        vec![self.survey(&look, &places, ""), self.remark(words, places)]
    }

    fn fork(&self, opening: &str, movable: &[usize], ways: &[(usize, Jam)]) -> Vec<Remark> {
        let places = Vec::from_iter(ways.iter().map(|&(place, _)| place));
        let (names, frogs) = (all_of(&places), frogs_on(&places));
        let ending = t!(
            "Os das pedras {names} não fazem muro, então temos de testar um de cada vez.",
            "Those on {names} make no wall, so we have to test each in turn."
        );
        let mut remarks = vec![self.survey(opening, movable, &ending)];
        for (at, (place, jam)) in ways.iter().enumerate() {
            let hop = hopping(self.pond, *place);
            let start = if at == 0 {
                t!("Primeiro, imagine que {hop}.", "First, imagine that {hop}.")
            } else {
                let back = t!(
                    "Então o da pedra {0} não serve. Volte para a hora em que podiam ir {frogs}. Falta testar o da pedra {place}.",
                    "So the one on stone {0} won't do. Go back to when {frogs} could go. We still have to test the one on {place}.",
                    places[at - 1]
                );
                remarks.push(self.remark(back, [*place]));
                t!(
                    "Desta vez, imagine que {hop}.",
                    "This time, imagine that {hop}."
                )
            };
            remarks.extend(self.after(*place).follow(&start, &jam.forced, &jam.end));
        }
        remarks
    }
}
