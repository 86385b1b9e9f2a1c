//! A jam in words, with the pond drawn as it would be after each move.

use super::jam::{End, Jam};
use super::pond::{Hop, Pond, STONES};
use super::sketches;
use super::trying::without_a_wall;
use super::wall::{Wall, WallKind};
use crate::kit::rules::Remark;
use crate::kit::text::{Medium, Noun, all_of, by_count, capitalised, one_of, t};

const PAIRS: Noun = Noun::feminine(["dupla", "duplas"], ["pair", "pairs"]);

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

fn frogs_that_reach(pond: Pond, gap: usize) -> Vec<usize> {
    Vec::from_iter(
        pond.movable()
            .filter(|&place| pond.landing(place) == Some(gap)),
    )
}

/// What these kinds of wall are, and the plainest kind in any case.
pub fn lessons_on(kinds: &[WallKind]) -> Vec<Remark> {
    let is_needed = |kind: &WallKind| *kind == WallKind::PairAgainstPair || kinds.contains(kind);
    let lesson =
        |kind: WallKind| Remark::general(kind.lesson()).sketching(sketches::of_a_wall(kind));
    WallKind::ALL
        .into_iter()
        .filter(is_needed)
        .map(lesson)
        .collect()
}

/// The kinds of wall that one move can make.
pub fn walls_within_a_move(pond: Pond) -> Vec<WallKind> {
    let walls = pond
        .movable()
        .filter_map(|place| Wall::of(pond.after(place)));
    walls.map(|wall| wall.kind()).collect()
}

/// The kinds of wall that are met on the way through a jam, which starts at this pond.
pub fn walls_ahead(mut pond: Pond, jam: &Jam) -> Vec<WallKind> {
    if let End::Wall = jam.end {
        return Vec::from_iter(Wall::of(pond).map(|wall| wall.kind()));
    }
    let mut kinds = walls_within_a_move(pond);
    for &place in &jam.forced {
        pond = pond.after(place);
        kinds.extend(walls_within_a_move(pond));
    }
    if let End::Fork(ways) = &jam.end {
        kinds.extend(
            ways.iter()
                .flat_map(|(place, jam)| walls_ahead(pond.after(*place), jam)),
        );
    }
    kinds
}

/// Why the move from this place jams, once these `moves` have been imagined.
pub fn remarks_after(pond: Pond, moves: &[usize], place: usize, jam: &Jam) -> Vec<Remark> {
    let before = Imagined::after_all(pond, moves);
    let hop = hopping(before.pond, place);
    let start = match moves {
        [] => t!(
            "Partindo da fila de verdade, imagine que {hop}.",
            "Starting from the real row, imagine that {hop}."
        ),
        _ => String::new(),
    };
    before.after(place).follow(&start, &jam.forced, &jam.end)
}

/// Why the `chosen` of the `open` moves, which make no wall, is the one to follow.
pub fn why_try(pond: Pond, open: &[usize], chosen: usize) -> String {
    let pairs = |&place: &usize| pond.after(place).pairs();
    let fewest = open.iter().map(pairs).min().unwrap_or(0);
    let tied = Vec::from_iter(open.iter().copied().filter(|place| pairs(place) == fewest));
    let (frogs, count, hop) = (frogs_on(&tied), PAIRS.spelt(fewest), hopping(pond, chosen));
    if open.len() == 1 {
        t!(
            "Só sobra uma jogada sem muro. Imagine que {hop}.",
            "That leaves only one move with no wall. Imagine that {hop}."
        )
    } else if pairs(&chosen) > fewest {
        t!(
            "Primeiro você testaria {frogs}, com {count}. Eu testei, e todo caminho dali acaba em muro. Então passamos para a opção seguinte: imagine que {hop}.",
            "First you would test {frogs}, with {count}. I have, and every way from there ends in a wall. So we go on to the next choice: imagine that {hop}."
        )
    } else if tied.len() > 1 && fewest == 0 {
        t!(
            "Há empate: {frogs} não deixam nenhuma dupla. Eu testei, e este caminho dá certo: imagine que {hop}.",
            "There is a tie: {frogs} leave no pairs. I have tested this way, and it works: imagine that {hop}."
        )
    } else if tied.len() > 1 {
        t!(
            "Há empate: {frogs} deixam {count}, que é o mínimo. Eu testei, e este caminho dá certo: imagine que {hop}.",
            "There is a tie: {frogs} each leave {count}, which is the fewest. I have tested this way, and it works: imagine that {hop}."
        )
    } else {
        t!(
            "Das jogadas que não fazem muro, a d{frogs} deixa menos duplas: {count}. Então imagine que {hop}.",
            "Of those that make no wall, {frogs} leaves the fewest pairs: {count}. So imagine that {hop}."
        )
    }
}

/// The choice that there is after these moves: which frogs would make a wall, and the `next` of those that would not.
pub fn choice_after(pond: Pond, moves: &[usize], next: usize) -> Vec<Remark> {
    let now = Imagined::after_all(pond, moves);
    let movable = Vec::from_iter(now.pond.movable());
    let opening = t!(
        "Agora podem se mover {}.",
        "Now {} can move.",
        frogs_on(&movable)
    );
    let open = without_a_wall(now.pond);
    let ending = why_try(now.pond, &open, next);
    let sketch = sketches::with_pairs(now.pond, &movable);
    let walling = Vec::from_iter(
        movable
            .iter()
            .copied()
            .filter(|place| !open.contains(place)),
    );
    // The sketch shows each wall, so only a listener needs it described.
    let mut remarks = match (Medium::current(), &walling[..]) {
        (Medium::Read, [_, ..]) => {
            let walls = by_count!(
                walling.len(),
                [
                    "{} faria um muro, marcado com ×.",
                    "{} fariam muros, marcados com ×."
                ],
                [
                    "{} would make a wall, marked ×.",
                    "{} would make walls, marked ×."
                ],
                capitalised(&frogs_on(&walling))
            );
            now.remark(String::new(), movable)
                .saying([opening, walls, ending])
        }
        _ => now.survey(&opening, &movable, &ending),
    };
    // It ends with the move, so a listener is told the row that follows.
    if let Some(last) = remarks.last_mut() {
        last.imagined.moves.push(next.to_string());
    }
    Vec::from_iter(
        remarks
            .into_iter()
            .map(|remark| remark.sketching(sketch.clone())),
    )
}

/// A move that would make a wall, with that wall in words.
struct WallingMove {
    place: usize,
    landing: usize,
    wall: String,
}

/// A pond that is imagined, with the moves that lead to it.
#[derive(Clone)]
struct Imagined {
    pond: Pond,
    moves: Vec<usize>,
}

impl Imagined {
    fn after_all(pond: Pond, moves: &[usize]) -> Self {
        Self {
            pond: pond.after_all(moves),
            moves: moves.to_vec(),
        }
    }

    fn after(&self, place: usize) -> Self {
        Self {
            pond: self.pond.after(place),
            moves: [&self.moves[..], &[place]].concat(),
        }
    }

    fn remark(&self, words: String, places: impl IntoIterator<Item = usize>) -> Remark {
        Remark::pointing_at(words.trim().to_owned(), places).imagining(&self.moves)
    }

    /// The wall that there is now, with its frogs lit. `how_it_came` tells the last move.
    fn wall(&self, how_it_came: &str) -> Option<Remark> {
        let wall = Wall::of(self.pond)?;
        let words = t!(
            "{how_it_came} Isso faz um muro, {}.",
            "{how_it_came} That makes a wall, {}.",
            wall.described()
        );
        Some(self.remark(words, wall.stones))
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
    /// Tells which of these frogs would make a wall, between an `opening` and an `ending`, and draws each move.
    fn survey(&self, opening: &str, places: &[usize], ending: &str) -> Vec<Remark> {
        let walling = |&place: &usize| {
            Some(WallingMove {
                place,
                landing: self.pond.landing(place)?,
                wall: Wall::of(self.pond.after(place))?.described(),
            })
        };
        let walling_moves = Vec::from_iter(places.iter().filter_map(walling));
        let walls = walling_moves
            .chunk_by(|one, next| one.wall == next.wall && one.landing == next.landing)
            .map(|alike| {
                let stones = one_of(alike.iter().map(|mv| mv.place));
                let WallingMove { landing, wall, .. } = &alike[0];
                t!(
                    "Mover o sapo da {stones} para a pedra {landing} faria um muro, {wall}.",
                    "Moving the frog on {stones} onto stone {landing} would make a wall, {wall}."
                )
            });
        let sentences = [opening.to_owned()].into_iter().chain(walls);
        self.remark(String::new(), places.iter().copied())
            .sketching(sketches::outcomes(self.pond, places))
            .saying(sentences.chain([ending.to_owned()]))
    }

    /// `how_it_came` tells the last move that was imagined.
    fn follow(&self, how_it_came: &str, forced: &[usize], end: &End) -> Vec<Remark> {
        if let ([], End::Wall) = (forced, end) {
            return Vec::from_iter(self.wall(how_it_came));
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
                let here = self.survey(&opening, &movable, ending);
                [here, self.after(*next).follow(&then, rest, end)].concat()
            }
            ([], End::Fork(ways)) => self.fork(&opening, &movable, ways),
            ([], End::Wall | End::NoWay) => {
                let ending = t!(
                    "Não há como fugir do muro!",
                    "There is no way to avoid a wall!"
                );
                self.survey(&opening, &movable, &ending)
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
        [
            self.survey(&look, &places, ""),
            vec![self.remark(words, places)],
        ]
        .concat()
    }

    fn fork(&self, opening: &str, movable: &[usize], ways: &[(usize, Jam)]) -> Vec<Remark> {
        let places = Vec::from_iter(ways.iter().map(|&(place, _)| place));
        let (names, frogs) = (all_of(&places), frogs_on(&places));
        let ending = t!(
            "Os das pedras {names} não fazem muro, então temos de testar um de cada vez.",
            "Those on {names} make no wall, so we have to test each in turn."
        );
        let mut remarks = self.survey(opening, movable, &ending);
        for (at, (place, jam)) in ways.iter().enumerate() {
            let hop = hopping(self.pond, *place);
            let start = if at == 0 {
                t!("Primeiro, imagine que {hop}.", "First, imagine that {hop}.")
            } else {
                let back = t!(
                    "Então esse caminho, do sapo da pedra {0}, acaba em muro. Ainda imaginando, volte à hora em que podiam ir {frogs}. Falta testar o da pedra {place}.",
                    "So that way, with the frog on stone {0}, ends in a wall. Still imagining, go back to when {frogs} could go. We still have to test the one on {place}.",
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
