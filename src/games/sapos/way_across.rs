//! Why a move is safe, where others may be safe too: the crossing that starts with it, played out.

use std::ops::Range;

use super::jam::Jam;
use super::jam_words::{self, choice_after, hopping, lessons_on, why_try};
use super::pond::{Aim, Pond};
use super::sketches;
use super::trying::{moves_until_all_have_passed, without_a_wall};
use super::wall::WallKind;
use crate::kit::rules::Remark;
use crate::kit::text::{by_count, joined, one_of, t};

/// More would not fit the pane.
const MOVES_AT_A_TIME: usize = 3;

/// A crossing that is being told.
struct Telling<'a> {
    start: Pond,
    moves: &'a [usize],
    remarks: Vec<Remark>,
    /// Those that the remarks have met.
    walls: Vec<WallKind>,
}

impl Telling<'_> {
    fn pond_after(&self, played: usize) -> Pond {
        self.start.after_all(&self.moves[..played])
    }

    /// Moves that have no rival.
    fn stretch(&mut self, moves: Range<usize>) {
        for first in moves.clone().step_by(MOVES_AT_A_TIME) {
            let end = moves.end.min(first + MOVES_AT_A_TIME);
            let hops = (first..end).map(|at| hopping(self.pond_after(at), self.moves[at]));
            let words = by_count!(
                end - first,
                [
                    "Agora só uma jogada é possível: {}.",
                    "Agora, a cada vez, só uma jogada é possível: {}."
                ],
                [
                    "Now only one move is possible: {}.",
                    "Now only one move is possible each time: {}."
                ],
                joined(hops, &t!("; depois, ", "; then "))
            );
            let some = &self.moves[first..end];
            let remark = Remark::pointing_at(words, some).imagining(&self.moves[..end]);
            self.remarks
                .push(remark.sketching(sketches::in_turn(self.pond_after(first), some)));
        }
    }

    /// All the choices for one move. If the likeliest fails along a line with no fork, that is followed.
    fn choice(&mut self, at: usize) {
        let (now, played, chosen) = (self.pond_after(at), &self.moves[..at], self.moves[at]);
        let open = without_a_wall(now);
        self.walls.extend(jam_words::walls_within_a_move(now));
        let fewer = Vec::from_iter(
            open.iter()
                .filter(|&&place| now.after(place).pairs() < now.after(chosen).pairs()),
        );
        let dead_end = match fewer[..] {
            [&place] => Jam::of(now.after(place))
                .filter(|jam| jam.forks() == 0)
                .map(|jam| (place, jam)),
            _ => None,
        };
        let tried = dead_end.as_ref().map_or(chosen, |&(place, _)| place);
        self.remarks.extend(choice_after(self.start, played, tried));
        if let Some((place, jam)) = dead_end {
            self.walls
                .extend(jam_words::walls_ahead(now.after(place), &jam));
            self.remarks
                .extend(jam_words::remarks_after(self.start, played, place, &jam));
            let back = t!(
                "Esse caminho travou, então volte à última escolha. Em vez do sapo da pedra {place}, tente outro: {}.",
                "That way got stuck, so go back to your last choice. Instead of the frog on stone {place}, try another: {}.",
                hopping(now, chosen)
            );
            let back = Remark::pointing_at(back, [chosen]).imagining(played);
            self.remarks
                .push(back.sketching(sketches::with_pairs(now, &open)));
        }
    }

    /// It stops at every choice, since a move whose rivals are hidden has to be taken on trust.
    fn after_the_first_move(&mut self) {
        let is_a_choice = |&at: &usize| self.pond_after(at).movable().count() > 1;
        let stops = Vec::from_iter((1..self.moves.len()).filter(is_a_choice));
        let mut told = 1;
        for at in stops {
            self.stretch(told..at);
            self.choice(at);
            told = at + 1;
        }
        self.stretch(told..self.moves.len());
        let end = self.pond_after(self.moves.len());
        let passed = t!(
            "Olhe como ficou: cada sapo já passou por todos os que vinham contra ele. Não há mais como fazer muro, e é só andar até a ponta.",
            "Look at them now: each frog has got past all those coming the other way. No wall can be made any more, and they just walk to their ends."
        );
        self.remarks.push(
            Remark::pointing_at(passed, end.places().filter(|&place| !end.is_empty(place)))
                .imagining(self.moves),
        );
    }
}

/// What shows that the `chosen` of the `open` moves will do, and then the conclusion.
pub fn argument(pond: Pond, aim: Aim, open: &[usize], chosen: usize) -> (Vec<Remark>, String) {
    let (hop, stones) = (hopping(pond, chosen), one_of(open));
    if pond.have_all_passed() {
        let words = t!(
            "Cada sapo já passou por todos os que vinham contra ele, então não há mais como fazer um muro. Esta jogada serve: {hop}.",
            "Each frog has got past all those coming the other way, so no wall can be made any more. This move will do: {hop}."
        );
        return (Vec::new(), words);
    }
    if open.len() == 2 && pond.is_its_own_mirror_image() {
        let words = t!(
            "Resta mover o sapo da pedra {stones}. Os dois lados da fila são iguais, como num espelho, então tanto faz. Vamos de um deles: {hop}.",
            "That leaves the frog on stone {stones}. The two halves of the row are mirror images, so it makes no difference which. Take either: {hop}."
        );
        return (Vec::new(), words);
    }
    let left = t!(
        "Ainda dá para escolher o sapo da pedra {stones}. Nenhuma dessas jogadas faz muro agora, mas um muro pode vir depois. Então vamos testar uma de cabeça, ou no papel, até o fim.",
        "You can still choose the frog on stone {stones}. None of those moves makes a wall yet, but a wall could come later. So let's test one in our heads, or on paper, to the end."
    );
    let counting = t!(
        "Muros são feitos de duplas, então conte as duplas que cada jogada deixa. Olhe cada sapo com o vizinho da direita: se os dois olham para o mesmo lado, é uma dupla. Três iguais seguidos contam como duas duplas.",
        "Walls are made of pairs, so count the pairs that each move leaves. Look at each frog with its neighbour on the right: if both face the same way, that is one pair. Three alike in a row count as two pairs."
    );
    let method = t!(
        "A cada jogada do teste, faça assim. Descarte as que fazem muro. Das outras, tente a que deixa menos duplas. Se houver empate, tente qualquer uma. Se você ficar sem saída, volte à última escolha, e tente outro sapo.",
        "At each move of the test, do this. Drop the moves that make a wall. Of the rest, try the one that leaves the fewest pairs. In a tie, try any. If you get stuck, go back to your last choice, and try another frog."
    );
    let drawn =
        |words| Remark::pointing_at(words, open).sketching(sketches::with_pairs(pond, open));
    let mut telling = Telling {
        start: pond,
        moves: &moves_until_all_have_passed(pond, aim, chosen),
        remarks: vec![
            Remark::pointing_at(left, open).sketching(sketches::outcomes(pond, open)),
            drawn(counting).told_once(),
            drawn(method).told_once(),
            drawn(why_try(pond, open, chosen)).imagining([chosen]),
        ],
        walls: Vec::new(),
    };
    telling.after_the_first_move();
    let remarks = [lessons_on(&telling.walls), telling.remarks].concat();
    let words = t!(
        "Volte aos sapos de verdade. Achamos um caminho que vai até o fim, e ele começa assim: {hop}.",
        "Back to the real frogs. We found a way right to the end, and it starts like this: {hop}."
    );
    (remarks, words)
}
