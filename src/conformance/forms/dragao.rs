//! Dragão's hands of blows, from what programs are told of them.

use serde_json::Value;

use super::{LazyRule, confirm_that_none_pays};
use crate::conformance::graded::deal;
use crate::conformance::steps::number;
use crate::engine::deal::Deal;
use crate::engine::round::Round;
use crate::games;
use crate::kit::dice::Dice;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::stage::COURSE;
use crate::kit::rules::walkthrough::lessons;
use crate::kit::rules::{HintStep, Position};

/// Heads and tails.
type Dragon = [usize; 2];

fn dragon(facts: &Value) -> Dragon {
    [number(&facts["cabecas"]), number(&facts["caudas"])]
}

fn letter(blow: &Value) -> String {
    blow["golpe"].as_str().unwrap().to_owned()
}

fn unused(facts: &Value) -> Vec<&Value> {
    let used = facts["usados"].as_array().unwrap();
    let blows = facts["golpes"].as_array().unwrap().iter();
    blows
        .filter(|blow| !used.contains(&blow["golpe"]))
        .collect()
}

fn after(mut own: Dragon, blow: &Value) -> Option<Dragon> {
    let kind = usize::from(blow["parte"] == "caudas");
    match blow["efeito"].as_str().unwrap() {
        _ if own == [0, 0] => return None,
        "troca" => own.reverse(),
        "metade" if own[kind] > 0 && own[kind].is_multiple_of(2) => own[kind] /= 2,
        "ultimas" if own[kind] == dragon(&blow["corta"])[kind] => own[kind] = 0,
        "corte" => {
            let (cuts, grows) = (dragon(&blow["corta"]), dragon(&blow["nasce"]));
            for kind in 0..2 {
                own[kind] = own[kind].checked_sub(cuts[kind])? + grows[kind];
            }
        }
        _ => return None,
    }
    Some(own).filter(|own| own[0].max(own[1]) <= 9)
}

fn before(left: Dragon, blow: &Value) -> Option<Dragon> {
    let mut dragons = (0..100).map(|both| [both / 10, both % 10]);
    dragons.find(|&own| after(own, blow) == Some(left))
}

/// Every winning order, with the dragon that each blow meets.
fn kills<'a>(own: Dragon, blows: &[&'a Value]) -> Vec<Vec<(&'a Value, Dragon)>> {
    if blows.is_empty() {
        return Vec::from_iter((own == [0, 0]).then(Vec::new));
    }
    let mut orders = Vec::new();
    for at in 0..blows.len() {
        let mut rest = blows.to_vec();
        let blow = rest.remove(at);
        for later in after(own, blow).iter().flat_map(|&left| kills(left, &rest)) {
            orders.push([vec![(blow, own)], later].concat());
        }
    }
    orders
}

/// The hands of the course, and three of each level.
fn hands() -> Vec<Round> {
    let game = games::named("dragao").unwrap();
    let stages = (1..=COURSE).map(|stage| Round::new(Deal::stage(game, stage)).unwrap());
    let graded = (4..=10).flat_map(|level| (0..3).map(move |seed| deal(game, level, seed)));
    let is_a_hand = |round: &Round| round.position().facts()["forma"] == "mao-de-golpes";
    stages.chain(graded).filter(is_a_hand).collect()
}

/// The counts that follow each place where the text has these words.
fn counts_after<const COUNT: usize>(text: &str, words: &str) -> Vec<[usize; COUNT]> {
    let counts = |rest: &str| {
        // A bracket holds the sum of the count before it.
        let unbracketed: String = rest.split(['(', ')']).step_by(2).collect();
        let mut numbers = unbracketed.split([' ', '.', ',']).flat_map(str::parse);
        [(); COUNT].map(|()| numbers.next().unwrap())
    };
    text.split(words).skip(1).map(counts).collect()
}

/// Such as `5 cabeças (2 menos 1 cortada mais 4 nascidas)`. Gives how many there are.
fn confirm_the_sums(text: &str) -> usize {
    let pieces = Vec::from_iter(text.split(['(', ')']));
    for pair in pieces.chunks_exact(2) {
        let said: usize = pair[0].rsplit(' ').flat_map(str::parse).next().unwrap();
        let is_a_label = |word: &&str| word.starts_with("cortada") || word.starts_with("nascida");
        let words = Vec::from_iter(pair[1].split(' ').filter(|word| !is_a_label(word)));
        let count = |word: &str| word.parse::<usize>().unwrap();
        let worked_out = match words[..] {
            ["o", "dobro", "de", half] => 2 * count(half),
            ["metade", "de", twice] => count(twice) / 2,
            _ => (words[1..].chunks(2)).fold(count(words[0]), |total, term| match term[0] {
                "mais" => total + count(term[1]),
                _ => total - count(term[1]),
            }),
        };
        assert_eq!(said, worked_out, "{text}");
    }
    pieces.len() / 2
}

fn confirm_a_step(step: &HintStep, kill: &[(&Value, Dragon)], struck: usize) {
    let text = step.whole();
    let holds = |spot: &Spot| {
        let (blow, _) = kill[spot.0[0] - struck - 1];
        letter(blow).as_bytes() == [b'a' + spot.0[1] as u8]
    };
    let [(spot, Mark::Sure)] = &step.findings[..] else {
        panic!("{text}")
    };
    assert!(holds(spot), "{text}");
    let at = spot.0[0] - struck - 1;
    for said in counts_after(&text, "Antes dele, o dragão tem") {
        assert_eq!(said, kill[at].1, "{text}");
    }
    for said in counts_after(&text, "le parte de") {
        assert_eq!(said, kill[at].1, "{text}");
    }
    for said in counts_after(&text, "Depois dele, o dragão tem") {
        assert_eq!(said, kill[at + 1].1, "{text}");
    }
    for said in counts_after(&text, "usá-lo quando o dragão tiver") {
        let is_the_half = |(blow, _): &&(&Value, Dragon)| blow["efeito"] == "metade";
        let (half, met) = kill.iter().find(is_the_half).unwrap();
        let count = met[usize::from(half["parte"] == "caudas")];
        assert_eq!(said, [count, count / 2], "{text}");
    }
    for remark in step
        .lead_in
        .iter()
        .filter(|remark| !remark.imagined.is_nothing())
    {
        assert!(!remark.imagined.marks.keys().all(holds), "{text}");
    }
}

#[test]
fn a_hand_has_one_order_and_every_step_and_sum_agrees_with_it() {
    let (mut steps, mut sums) = (0, 0);
    for round in hands() {
        for lesson in lessons(&round.puzzle.as_ref().unwrap().start) {
            let facts = lesson.position.facts();
            let [kill] = &kills(dragon(&facts), &unused(&facts))[..] else {
                panic!("{facts}")
            };
            let (last, earlier) = lesson.steps.split_last().unwrap();
            assert_eq!(last.mv, Some(letter(kill[0].0)));
            assert_eq!(last.findings[0].0.0[0], lesson.position.count() + 1);
            assert!(earlier.iter().all(|step| step.mv.is_none()), "{facts}");
            for step in &lesson.steps {
                confirm_a_step(step, kill, lesson.position.count());
                sums += confirm_the_sums(&step.whole());
                steps += 1;
            }
        }
    }
    assert!(steps > 500 && sums > 500, "{steps} steps, {sums} sums");
}

/// Gives how many positions it saw.
fn confirm_the_moves_from(position: &dyn Position) -> usize {
    let facts = position.facts();
    let blows = unused(&facts);
    let mut positions = 1;
    for blow in &blows {
        let left = after(dragon(&facts), blow).filter(|&left| left != [0, 0] || blows.len() == 1);
        let played = position.play(&letter(blow)).ok();
        assert_eq!(
            played
                .as_ref()
                .map(|played| dragon(&played.position.facts())),
            left
        );
        let Some(played) = played else { continue };
        let mut rest = blows.clone();
        rest.retain(|other| other != blow);
        let is_free = position.price(&played.mv).unwrap().cost.value() == 0.0;
        assert_eq!(is_free, !kills(left.unwrap(), &rest).is_empty(), "{facts}");
        positions += confirm_the_moves_from(&*played.position);
    }
    positions
}

#[test]
fn every_blow_in_every_position_is_allowed_and_priced_as_the_rule_says() {
    let from_its_start = |round: &Round| confirm_the_moves_from(round.position());
    assert!(hands().iter().step_by(3).map(from_its_start).sum::<usize>() > 200);
}

/// How much a player likes a blow, given the dragon that it leads to.
type Liking = fn(&Value, Dragon) -> isize;

fn total(parts: &Value) -> isize {
    parts["cabecas"].as_i64().unwrap_or(0) as isize + parts["caudas"].as_i64().unwrap_or(0) as isize
}

const LIKINGS: [(&str, Liking); 11] = [
    ("any", |_, _| 0),
    ("letter", |blow, _| letter(blow).as_bytes()[0].into()),
    ("D, B, C, A", |blow, _| {
        "dbcaef".find(&letter(blow)).unwrap() as isize
    }),
    ("dragon's size", |_, [heads, tails]| {
        (heads + tails) as isize
    }),
    ("heads", |_, [heads, _]| heads as isize),
    ("tails", |_, [_, tails]| tails as isize),
    ("cut", |blow, _| total(&blow["corta"])),
    ("growth", |blow, _| total(&blow["nasce"])),
    ("half", |blow, _| (blow["efeito"] == "metade").into()),
    ("swap", |blow, _| (blow["efeito"] == "troca").into()),
    ("half or swap", |blow, _| blow["corta"].is_null().into()),
];

/// Fills the moves from one end, with no second try. `liking` is also given the move, from 1.
fn first_of_a_plan(
    facts: &Value,
    is_backwards: bool,
    liking: impl Fn(&Value, Dragon, usize) -> isize,
    dice: &mut Dice,
) -> Option<String> {
    let (mut blows, mut order) = (unused(facts), Vec::new());
    let mut own = if is_backwards { [0, 0] } else { dragon(facts) };
    while !blows.is_empty() {
        let across = if is_backwards { before } else { after };
        let number = if is_backwards {
            blows.len()
        } else {
            order.len() + 1
        };
        dice.shuffle(&mut blows);
        let fitting = (0..blows.len()).filter_map(|at| Some((at, across(own, blows[at])?)));
        let (at, next) = fitting.max_by_key(|&(at, next)| liking(blows[at], next, number))?;
        order.insert(if is_backwards { 0 } else { order.len() }, blows.remove(at));
        own = next;
    }
    let left = order
        .iter()
        .try_fold(dragon(facts), |own, blow| after(own, blow))?;
    (left == [0, 0]).then(|| letter(order[0]))
}

/// The plan is made once. If it works it is the only order, so the coach can strike the rest.
fn planning(
    name: &str,
    is_backwards: bool,
    liking: impl Fn(&Value, Dragon, usize) -> isize + Sync + 'static,
) -> LazyRule {
    let direction = if is_backwards {
        "backwards"
    } else {
        "forwards"
    };
    let rule = move |position: &dyn Position, dice: &mut Dice| match position.count() {
        0 => first_of_a_plan(&position.facts(), is_backwards, &liking, dice),
        _ => position.hint().into_move(),
    };
    (format!("{direction}, {name}"), Box::new(rule))
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn no_rule_of_thumb_pays_from_either_end() {
    let mut rules = Vec::new();
    for is_backwards in [false, true] {
        for (name, liking) in LIKINGS {
            for (way, sign) in [("most", 1), ("least", -1)] {
                let signed = move |blow: &Value, own, _| sign * liking(blow, own);
                rules.push(planning(&format!("{way}: {name}"), is_backwards, signed));
            }
        }
        for wanted in 1..=5 {
            for (name, field, value) in [
                ("half", "efeito", "metade"),
                ("swap", "efeito", "troca"),
                ("A", "golpe", "a"),
            ] {
                let liking = move |blow: &Value, _, number| {
                    isize::from((blow[field] == value) == (number == wanted))
                };
                rules.push(planning(
                    &format!("{name} at move {wanted}"),
                    is_backwards,
                    liking,
                ));
            }
        }
    }
    confirm_that_none_pays("dragao", &rules);
}
