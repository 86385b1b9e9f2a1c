//! Why a move is safe, where others may be safe too: the crossing that starts with it, played out.

use rustc_hash::FxHashMap;

use super::jam_words::{choice_after, hopping, lessons_on, walls_within_a_move, why_try};
use super::pond::{Aim, Pond};
use super::sketches;
use super::wall::Wall;
use crate::kit::rules::Remark;
use crate::kit::text::{Medium, all_of, by_count, joined, one_of, t};

/// More rows are too many to check at a glance.
const MOVES_AT_A_TIME: usize = 6;

/// The moves from the `first` until no two frogs have yet to pass each other. Of the moves that
/// meet the aim, each is the one that leaves the fewest pairs.
fn moves_until_all_have_passed(pond: Pond, aim: Aim, first: usize) -> Vec<usize> {
    let mut known = FxHashMap::default();
    let mut moves = vec![first];
    let mut now = pond.after(first);
    while !now.have_all_passed() {
        let ranked = now.movable().filter_map(|place| {
            let after = now.after(place);
            let distance = after.distance(&mut known)?;
            Some((
                if aim == Aim::FewestMoves { distance } else { 0 },
                after.pairs(),
                distance,
                place,
            ))
        });
        let Some((.., place)) = ranked.min() else {
            break;
        };
        moves.push(place);
        now = now.after(place);
    }
    moves
}

fn after_all(pond: Pond, moves: &[usize]) -> Pond {
    moves.iter().fold(pond, |now, &place| now.after(place))
}

/// After how many of the moves some frog could first make a wall.
fn first_danger(pond: Pond, moves: &[usize]) -> Option<usize> {
    (1..moves.len()).find(|&played| {
        let now = after_all(pond, &moves[..played]);
        now.movable()
            .any(|place| Wall::of(now.after(place)).is_some())
    })
}

/// It stops to show the first wall that has to be dodged.
fn played_out(pond: Pond, moves: &[usize]) -> Vec<Remark> {
    let Some(danger) = first_danger(pond, moves) else {
        return stretch(pond, moves, 0);
    };
    let choice = choice_after(pond, &moves[..danger], moves[danger]);
    [
        stretch(pond, &moves[..danger], 0),
        vec![choice],
        stretch(pond, moves, danger),
    ]
    .concat()
}

fn each_hop(mut pond: Pond, moves: &[usize]) -> String {
    let hop = |&place: &usize| {
        let landing = pond.landing(place).unwrap_or(place);
        pond = pond.after(place);
        t!("da {place} para a {landing}", "from {place} to {landing}")
    };
    joined(moves.iter().map(hop), "; ")
}

/// The moves after those that have been `played`, a screenful at a time.
fn stretch(pond: Pond, moves: &[usize], mut played: usize) -> Vec<Remark> {
    let (before, rest) = moves.split_at(played);
    let screens = rest.len().div_ceil(MOVES_AT_A_TIME);
    let mut remarks = Vec::new();
    let mut now = after_all(pond, before);
    for some in rest.chunks(rest.len().div_ceil(screens)) {
        let (start, stones) = (now, all_of(some));
        now = after_all(now, some);
        let opening = match played {
            0 => t!("Imagine que você move", "Imagine that you move"),
            _ => t!(
                "Sem fazer muro, e tentando primeiro o que deixa menos duplas, você move",
                "Avoiding walls, and trying the fewest pairs first, you go on to move"
            ),
        };
        played += some.len();
        let hops = by_count!(
            some.len(),
            [
                "{opening} o sapo da pedra {stones}.",
                "{opening} os sapos das pedras {stones}, nessa ordem."
            ],
            [
                "{opening} the frog on stone {stones}.",
                "{opening} the frogs on stones {stones}, in that order."
            ]
        );
        // A listener has no rows to follow, and needs to hear where each frog lands.
        let hops = match Medium::current() {
            Medium::Read => hops,
            Medium::Heard => t!(
                "Imagine estas jogadas, sem muro: {}.",
                "Imagine these moves, with no wall: {}.",
                each_hop(start, some)
            ),
        };
        let words = match now.have_all_passed() {
            true => t!(
                "{hops} E agora cada sapo já passou por todos os que vinham contra ele. Daqui em diante, é só andar até a ponta.",
                "{hops} And now each frog has got past all those coming the other way. From here, they just walk to their ends."
            ),
            false => hops,
        };
        let remark = Remark::pointing_at(words, some).imagining(&moves[..played]);
        remarks.push(remark.sketching(sketches::in_turn(start, some)));
    }
    remarks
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
        "Ainda dá para escolher o sapo da pedra {stones}. Nenhuma dessas jogadas faz muro agora, mas um muro pode vir depois. Então vamos testar uma até o fim.",
        "You can still choose the frog on stone {stones}. None of those moves makes a wall yet, but a wall could come later. So let's try one of them to the end."
    );
    let method = t!(
        "Continue o jogo de cabeça, ou no papel, sem fazer muro. Muros são feitos de duplas, então tente primeiro a jogada que deixa menos duplas. Se houver empate, tente qualquer uma. Se você ficar sem saída, volte à última escolha, e tente outro sapo.",
        "Play on in your head, or on paper, without making a wall. Walls are made of pairs, so first try the move that leaves the fewest pairs. In a tie, try any of them. If you get stuck, go back to your last choice, and try another frog."
    );
    let counting = t!(
        "Para contar as duplas, olhe cada sapo com o vizinho da direita. Três sapos seguidos, virados para o mesmo lado, formam duas duplas: o primeiro com o segundo, e o segundo com o terceiro.",
        "To count the pairs, look at each frog with its neighbour on the right. Three frogs in a row that face the same way make two pairs: the first with the second, and the second with the third."
    );
    let drawn =
        |words| Remark::pointing_at(words, open).sketching(sketches::with_pairs(pond, open));
    let mut remarks = vec![
        Remark::pointing_at(left, open).sketching(sketches::outcomes(pond, open)),
        drawn(method).told_once(),
        drawn(counting).told_once(),
        drawn(why_try(pond, open, chosen)),
    ];
    let moves = moves_until_all_have_passed(pond, aim, chosen);
    if let Some(danger) = first_danger(pond, &moves) {
        let walls = walls_within_a_move(after_all(pond, &moves[..danger]));
        remarks.splice(..0, lessons_on(&walls));
    }
    remarks.extend(played_out(pond, &moves));
    let words = t!(
        "Volte aos sapos de verdade. Achamos um caminho que vai até o fim, e ele começa assim: {hop}.",
        "Back to the real frogs. We found a way right to the end, and it starts like this: {hop}."
    );
    (remarks, words)
}
