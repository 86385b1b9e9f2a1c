//! A jam in words, with the pond drawn as it would be after each move.

use std::mem;
use std::ops::RangeInclusive;

use super::jam::{End, Jam};
use super::pond::{Hop, Pond, STONES};
use crate::kit::rules::Remark;
use crate::kit::text::{by_count, joined, t};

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
    let mut teller = JamTeller::default();
    teller.follow(&now, start, &jam.forced, &jam.end);
    teller.remarks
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
        let (from, to) = stuck.clone().into_inner();
        let lacks_a_stone = |place: usize| self.stones_ahead(place).len() < 2;
        let or_the_end = if stuck.clone().any(lacks_a_stone) {
            t!(", ou pelo fim das pedras", ", or by the end of the stones")
        } else {
            String::new()
        };
        let words = t!(
            "{how_it_came} Agora as pedras de {from} a {to} estão todas ocupadas. Cada um desses sapos está bloqueado por outros do grupo{or_the_end}. Nenhum sai mais do lugar: é um muro.",
            "{how_it_came} Now stones {from} to {to} are all taken. Each of those frogs is blocked by others of the group{or_the_end}. None will ever move: it is a wall."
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

/// Follows a jam to its end, and draws each wall once.
#[derive(Default)]
struct JamTeller {
    remarks: Vec<Remark>,
    /// Each as the stone of the frog that makes it, and the first stone of the wall.
    walls_shown: Vec<(usize, Option<usize>)>,
}

impl JamTeller {
    /// Shows the walls of these moves, and gives the words that come back from them, with any that were shown before.
    fn show_walls(&mut self, now: &Imagined, places: &[usize]) -> String {
        let (mut again, mut has_drawn_one) = (Vec::new(), false);
        for &place in places.iter().filter(|&&place| now.makes_a_wall(place)) {
            let after = now.after(place);
            let wall = (place, after.pond.stand_off());
            if self.walls_shown.contains(&wall) {
                again.push(place);
                continue;
            }
            self.walls_shown.push(wall);
            let hop = hopping(now.pond, place);
            let hop = if mem::replace(&mut has_drawn_one, true) {
                t!(
                    "Esqueça essa. E se, em vez dela, {hop}?",
                    "Forget that move. What if, instead, {hop}?"
                )
            } else {
                t!("E se, em seguida, {hop}?", "What if, next, {hop}?")
            };
            self.remarks.push(after.wall(&hop));
        }
        let back = has_drawn_one.then(|| t!("Esqueça essa última.", "Forget that last move."));
        let as_before = (!again.is_empty()).then(|| {
            t!(
                "Mover {} faria um muro que já vimos.",
                "Moving {} would make a wall that we have already seen.",
                frogs_on(&again)
            )
        });
        joined(back.into_iter().chain(as_before), " ")
    }

    /// `how_it_came` tells the last move that was imagined.
    fn follow(&mut self, now: &Imagined, how_it_came: String, forced: &[usize], end: &End) {
        if let ([], End::Wall) = (forced, end) {
            return self.remarks.push(now.wall(&how_it_came));
        }
        let movable = Vec::from_iter(now.pond.movable());
        let has_moves_left = !matches!((forced, end), ([], End::NoWay));
        if let Some(gap) = now.hopeless_gap(forced, end).filter(|_| has_moves_left) {
            return self.give_up_on(now, gap, &how_it_came);
        }
        if movable.is_empty() {
            let words = t!(
                "{how_it_came} Agora nenhum sapo consegue se mover.",
                "{how_it_came} Now no frog can move at all."
            );
            return self.remarks.push(now.remark(words, []));
        }
        if let ([only], [_, rest @ ..]) = (&movable[..], forced) {
            self.remarks.push(now.remark(how_it_came, [*only]));
            let next = t!(
                "Aí só há uma jogada: {}.",
                "Then there is only one move: {}.",
                hopping(now.pond, *only)
            );
            return self.follow(&now.after(*only), next, rest, end);
        }
        let who = t!(
            "{how_it_came} Agora dá para mover {}.",
            "{how_it_came} Now you could move {}.",
            frogs_on(&movable)
        );
        self.remarks.push(now.remark(who, movable.clone()));
        let as_before = self.show_walls(now, &movable);
        match (forced, end) {
            ([next, rest @ ..], _) => {
                let words = t!(
                    "{as_before} Para não fazer muro, só resta uma jogada: {}.",
                    "{as_before} Only one move is left that makes no wall: {}.",
                    hopping(now.pond, *next)
                );
                self.follow(&now.after(*next), words, rest, end);
            }
            ([], End::Fork(ways)) => self.fork(now, &as_before, ways),
            ([], End::Wall | End::NoWay) => {
                let words = t!(
                    "{as_before} Daqui, toda jogada faz muro.",
                    "{as_before} From here, every move makes a wall."
                );
                self.remarks.push(now.remark(words, movable));
            }
        }
    }

    fn give_up_on(&mut self, now: &Imagined, gap: usize, how_it_came: &str) {
        let places = frogs_that_reach(now.pond, gap);
        let look = t!(
            "{how_it_came} Olhe a pedra vazia {gap}. Para lá, só dá para mover {}.",
            "{how_it_came} Look at empty stone {gap}. Only {} can get there.",
            frogs_on(&places)
        );
        self.remarks.push(now.remark(look, places.clone()));
        let as_before = self.show_walls(now, &places);
        let (from, to) = (
            gap.saturating_sub(2).max(1),
            (gap + 2).min(*now.pond.places().end()),
        );
        let words = t!(
            "{as_before} Vimos que todo sapo que pode ir para a pedra {gap} faz muro. Os outros ainda têm algumas jogadas, mas nenhuma muda as pedras de {from} a {to}, então o perigo continua. Quando as jogadas deles acabarem, você terá de fazer o muro.",
            "{as_before} We saw that any frog that can go to stone {gap} makes a wall. The others still have a few moves, but none of them changes stones {from} to {to}, so the danger stays. When they run out of moves, you will have to make the wall."
        );
        self.remarks.push(now.remark(words, places));
    }

    fn fork(&mut self, now: &Imagined, as_before: &str, ways: &[(usize, Jam)]) {
        let places = Vec::from_iter(ways.iter().map(|&(place, _)| place));
        let frogs = frogs_on(&places);
        let choice = t!(
            "{as_before} Sem fazer muro, podem ir {frogs}. Vamos ver um de cada vez.",
            "{as_before} Without making a wall, {frogs} can go. Let's take one at a time."
        );
        self.remarks.push(now.remark(choice, places.clone()));
        for (at, (place, jam)) in ways.iter().enumerate() {
            if at > 0 {
                let back = t!(
                    "Tínhamos uma escolha entre {frogs}, e o da pedra {0} acabou em muro. Voltemos a essa escolha, para testar o da pedra {place}.",
                    "We had a choice between {frogs}, and the one on stone {0} ended in a wall. Let's go back to that choice, and try the one on stone {place}.",
                    places[at - 1]
                );
                self.remarks.push(now.remark(back, places.clone()));
            }
            let start = t!(
                "Imagine que {}.",
                "Imagine that {}.",
                hopping(now.pond, *place)
            );
            self.follow(&now.after(*place), start, &jam.forced, &jam.end);
        }
    }
}
