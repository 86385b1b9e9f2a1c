//! A plan for a narrow trap, told one trap at a time.

use std::ops::Range;

use super::cover::{Cover, Layout, Method};
use super::deduction::{Deduction, Flaw};
use super::plan::Plan;
use super::road::{End, Placed, Road, TRAPS};
use super::room_steps;
use super::techniques::{BAIT, COUNT, SCRAPS};
use super::trap::Trap;
use crate::kit::rules::{HintStep, NUMBERS, Remark, in_screenfuls};
use crate::kit::text::{all_named, all_of, by_count, joined, one_named, some_numbers, t};

pub fn steps(road: &Road, cover: &Cover) -> Vec<HintStep> {
    let mut plan = Plan::new(road, cover.first_trap());
    let mut steps = vec![room_steps::step(&plan)];
    for deduction in &cover.deductions {
        steps.push(match deduction {
            Deduction::Lonely(placed) => lonely(&mut plan, placed),
            Deduction::NoRoomToSpare { small } => no_room_to_spare(&mut plan, small),
            Deduction::Bait { bait, flaw } => refusing(&mut plan, bait, flaw),
        });
    }
    if !cover.layout.placed.is_empty() {
        steps.push(laying_out(&mut plan, &cover.layout));
    }
    // A round tells no step twice, so the move joins the last one, or it could come with no plan.
    if let (Some(last), Some(trap)) = (steps.last_mut(), cover.first_trap()) {
        *last = last
            .clone()
            .followed_by(ending(&plan, trap))
            .leading_to(trap);
    }
    steps
}

fn remark(plan: &Plan, words: String, numbers: &[usize], letters: &[char]) -> Remark {
    Remark::pointing_at(words, numbers).sketching(plan.sketch(numbers, letters))
}

fn ending(plan: &Plan, first: Trap) -> Remark {
    let (letter, limits) = (plan.letter_on(first.low).unwrap_or('A'), first.words());
    let start = match letter {
        'A' => t!(
            "Jogue-as em ordem, começando pela armadilha A, {limits}.",
            "Play them in order, starting with trap A, {limits}."
        ),
        _ => t!(
            "A mais cheia é a que precisa de mais tentativas depois, então comece por ela: a armadilha {letter}, {limits}.",
            "The fullest needs the most attempts after it, so start with that: trap {letter}, {limits}."
        ),
    };
    let words = t!(
        "O plano está pronto: todo número tem a sua armadilha, e nenhuma pega números demais. {start}",
        "The plan is ready: every number has its trap, and no trap catches too many. {start}"
    );
    remark(
        plan,
        words,
        &Vec::from_iter(first.low..=first.high),
        &[letter],
    )
}

fn caught_by(placed: &[Placed]) -> Vec<usize> {
    let mut caught = Vec::from_iter(placed.iter().flat_map(|each| each.caught.clone()));
    caught.sort_unstable();
    caught
}

/// What the free traps can catch between them, and why that may be less than their rooms.
fn at_most(plan: &Plan) -> String {
    let usable = plan.rest.usable_rooms();
    let (each, terms) = (plan.rooms_in_words(&usable), joined(&usable, " + "));
    let total: usize = usable.iter().sum();
    if usable == plan.rest.rooms {
        return t!(
            "Lembre: {each}. Ao todo, {terms} = {total}.",
            "Remember: {each}. In all, {terms} = {total}."
        );
    }
    t!(
        "Eles estão tão espalhados que nenhuma armadilha alcança mais de {} deles. Então {each}. Ao todo, {terms} = {total}.",
        "They are so spread out that no trap reaches more than {} of them. So {each}. In all, {terms} = {total}.",
        NUMBERS.number(usable[0])
    )
}

/// Gives the traps their places, after saying `why`. They go along the road `from` an end.
fn placing(plan: &mut Plan, why: &str, traps: &[Placed], from: End) -> Remark {
    let (mut sentences, mut letters) = (vec![why.to_owned()], Vec::new());
    for trap in traps {
        let (letter, caught) = (plan.place(trap), all_named(&trap.caught));
        let distance = |own: &&usize| match from {
            End::Lowest => own.checked_sub(trap.caught[0]),
            End::Highest => trap.caught[0].checked_sub(**own),
        };
        let beyond = plan
            .rest
            .numbers
            .iter()
            .filter(|own| distance(own).is_some());
        sentences.push(
            match beyond
                .min_by_key(distance)
                .filter(|_| !plan.is_full(letter))
            {
                Some(next) => t!(
                    "A armadilha {letter} pega só {caught}. Ela não alcança o {next}.",
                    "Trap {letter} takes just {caught}. It can't reach {next}."
                ),
                None => t!(
                    "A armadilha {letter} pega {caught}.",
                    "Trap {letter} takes {caught}."
                ),
            },
        );
        letters.push(letter);
    }
    let words = sentences.join(" ").trim().to_owned();
    remark(plan, words, &caught_by(traps), &letters)
}

/// Why no trap reaches from this group to its neighbour on either side.
fn why_apart(road: &[usize], group: &[usize], widest: usize) -> String {
    let (lowest, highest) = (group[0], group[group.len() - 1]);
    let below = road
        .iter()
        .rfind(|&&own| own < lowest)
        .map(|&own| (own, lowest));
    let above = road
        .iter()
        .find(|&&own| own > highest)
        .map(|&own| (own, highest));
    let too_far = |(neighbour, end): (usize, usize)| {
        let both = Trap::new(neighbour, end);
        t!(
            "Para pegar o {end} junto com o {neighbour}, uma armadilha cobriria {}.",
            "To catch both {end} and {neighbour}, a trap would cover {}.",
            NUMBERS.spelt(both.high - both.low + 1)
        )
    };
    let look = t!("Olhe {}.", "Look at {}.", all_named(group));
    let reasons = Vec::from_iter(below.into_iter().chain(above).map(too_far));
    if reasons.is_empty() {
        return look;
    }
    t!(
        "{look} {} Mas ela só pode cobrir {}.",
        "{look} {} But it may cover only {}.",
        reasons.join(" "),
        NUMBERS.number(widest)
    )
}

fn lonely(plan: &mut Plan, placed: &[Placed]) -> HintStep {
    let how = t!(
        "Comece pelo que é fácil de decidir. Entre os números sem armadilha, procure um número, ou um grupo, tão longe dos outros que não pode dividir uma armadilha com eles.",
        "Start with what is easy to decide. Among the numbers with no trap yet, look for a number, or a group, so far from the others that it can't share a trap with them."
    );
    let road = plan.rest.numbers.clone();
    let mut remarks = vec![remark(plan, how, &caught_by(placed), &[]).told_once()];
    for trap in placed {
        let (numbers, room) = (all_named(&trap.caught), NUMBERS.spelt(trap.room));
        let apart = why_apart(&road, &trap.caught, plan.rest.widest);
        let why = by_count!(
            trap.caught.len(),
            [
                "Então {numbers} precisa de uma armadilha só para ele. Guarde as que pegam mais, e use uma que pega só {room}.",
                "Então {numbers} ficam separados dos outros. Eles cabem numa armadilha só, e assim sobram mais armadilhas para os outros. Escolha a menor que serve: uma que pega {room}."
            ],
            [
                "So {numbers} needs a trap to itself. Save the traps that catch more, and use one that catches just {room}.",
                "So {numbers} are cut off from the others. They fit in a single trap, which leaves more traps for the rest. Choose the smallest that will do: one that catches {room}."
            ]
        );
        let looking = remark(plan, apart, &trap.caught, &[]);
        let placed = placing(plan, &why, std::slice::from_ref(trap), End::Lowest);
        match in_screenfuls([looking.words.clone(), placed.words.clone()])[..] {
            [ref both] => remarks.extend(placed.saying([both.clone()])),
            _ => remarks.extend([looking, placed]),
        }
    }
    HintStep::of_remarks(&SCRAPS, remarks)
}

/// Where the fullest traps lie, with those that overlap told as one stretch.
fn crowded_stretches(road: &Road) -> String {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for places in road.fullest() {
        match stretches.last_mut() {
            Some(last) if places.start < last.end => last.end = places.end,
            _ => stretches.push(places),
        }
    }
    let in_words = |places: Range<usize>| {
        Trap::new(road.numbers[places.start], road.numbers[places.end - 1]).words()
    };
    all_of(stretches.into_iter().map(in_words))
}

fn no_room_to_spare(plan: &mut Plan, small: &[Placed]) -> HintStep {
    let road = plan.rest.clone();
    let rooms = road.usable_rooms();
    let (count, most) = (NUMBERS.spelt(road.numbers.len()), NUMBERS.spelt(rooms[0]));
    let counting = t!(
        "{} É a conta exata para {count}. Então cada armadilha tem de pegar o máximo que pode, ou vai sobrar número.",
        "{} That is only just enough for {count}. So every trap must catch as many as it may, or a number will be left over.",
        at_most(plan)
    );
    let listing = t!(
        "Conte os números que ainda estão sem armadilha: {}. São {count}.",
        "Count the numbers that have no trap yet: {}. That is {count}.",
        all_of(&road.numbers)
    );
    let listing = remark(plan, listing, &road.numbers, &[]);
    plan.tell_at_most(rooms[0]);
    let mut large = plan.free_letters();
    large.truncate(rooms.len() - small.len());
    let left_over = caught_by(small);
    let mut crowded = road.numbers.clone();
    crowded.retain(|number| !left_over.contains(number));
    let too_few = by_count!(
        large.len(),
        [
            "A armadilha {} tem de pegar {most}. Só no trecho {} os números estão juntos o bastante para isso. Se ela pegasse {}, ficaria com menos.",
            "As armadilhas {} têm de pegar {most} cada. Só no trecho {} os números estão juntos o bastante para isso. Uma que pegasse {} ficaria com menos."
        ],
        [
            "Trap {} has to catch {most}. Only in the stretch {} are the numbers close enough together for that. If it took {}, it would catch fewer.",
            "Traps {} have to catch {most} each. Only in the stretch {} are the numbers close enough together for that. One that took {} would catch fewer."
        ],
        all_of(&large),
        crowded_stretches(&road),
        one_named(&left_over)
    );
    let mut for_the_small = t!(
        "Isso deixa {} para as armadilhas menores.",
        "That leaves {} for the smaller traps.",
        all_named(&left_over)
    );
    if small.iter().any(|trap| trap.caught.len() > 1) {
        for_the_small += &t!(
            " Para pegar dois números, uma armadilha precisa que eles estejam perto. Veja um jeito.",
            " To catch two numbers, a trap needs them to be close together. Here is one way."
        );
    }
    let remarks = vec![
        listing,
        remark(plan, counting, &road.numbers, &plan.free_letters()),
        remark(plan, too_few, &crowded, &large),
        placing(plan, &for_the_small, small, End::Lowest),
    ];
    HintStep::of_remarks(&COUNT, remarks)
}

fn refusing(plan: &mut Plan, bait: &Placed, flaw: &Flaw) -> HintStep {
    let (limits, count) = (bait.trap().words(), NUMBERS.spelt(bait.caught.len()));
    let mut baited = plan.clone();
    let letter = baited.place(bait);
    let tempting = t!(
        "Onde pôr a armadilha {letter}? Só há um trecho livre em que ela pega {count}: {limits}. É tentador, mas confira antes. Se ela ficasse ali, as outras dariam conta do resto?",
        "Where should trap {letter} go? There is just one free stretch where it catches {count}: {limits}. That is tempting, but check first. If it went there, could the other traps catch the rest?"
    );
    let rest = &baited.rest.numbers;
    let failure = match flaw {
        Flaw::TooFarApart(apart) => remark(
            &baited,
            too_far_apart(&baited, apart),
            apart,
            &baited.free_letters(),
        ),
        Flaw::TooLittleRoom => {
            let words = t!(
                "Com {letter} ali, faltaria pegar {}: {}. {} Não basta!",
                "With {letter} there, there would be {} left: {}. {} That is not enough!",
                NUMBERS.spelt(rest.len()),
                all_of(rest),
                at_most(&baited)
            );
            let mut spread_out = baited.clone();
            spread_out.tell_at_most(baited.rest.most_spanned());
            remark(&spread_out, words, rest, &baited.free_letters())
        }
    };
    let narrowed = plan.narrow_to(bait.caught.len() - 1);
    let verdict = t!(
        "O trecho {limits} era uma isca. Tire {letter} de lá. Em qualquer outro trecho livre, uma armadilha só pega até {}. Então, sem a isca, {}.",
        "The stretch {limits} was bait. Take {letter} off it. On any other free stretch, a trap catches at most {}. So without the bait, {}.",
        NUMBERS.spelt(bait.caught.len() - 1),
        plan.rooms_in_words(&plan.rest.rooms)
    );
    let remarks = vec![
        remark(&baited, tempting, &bait.caught, &[letter]),
        failure,
        remark(plan, verdict, &bait.caught, &narrowed),
    ];
    HintStep::of_remarks(&BAIT, remarks)
}

/// Each of those that are `apart` is the lowest that a trap from the one before can't reach.
fn too_far_apart(plan: &Plan, apart: &[usize]) -> String {
    let widest = plan.rest.widest;
    let next = |pair: &[usize]| {
        t!(
            "Começando no {}, ela só vai até o {}, e o {} pede outra.",
            "From {} it reaches only {}, so {} needs another.",
            pair[0],
            pair[0] + widest - 1,
            pair[1]
        )
    };
    t!(
        "Conte quantas armadilhas o resto pediria, da esquerda para a direita. O {} precisa de uma. {} Seriam {}, e só restariam {}: {}. Não basta!",
        "Count how many traps the rest would need, from left to right. The {} needs one. {} That would be {}, and only {} would be left: {}. Not enough!",
        apart[0],
        joined(apart.windows(2).map(next), " "),
        TRAPS.spelt(apart.len()),
        TRAPS.number(plan.rest.rooms.len()),
        all_of(plan.free_letters())
    )
}

fn failing_from_the_lowest(plan: &Plan, method: Method) -> Remark {
    let tried = Layout::along(&plan.rest, method, End::Lowest);
    let mut failed = plan.just_for_a_try();
    tried.placed.iter().for_each(|trap| _ = failed.place(trap));
    let wasteful = tried
        .placed
        .iter()
        .find(|trap| trap.caught.len() < trap.room);
    let waste = wasteful.map(|trap| {
        t!(
            "uma armadilha que pode pegar {} ficaria só com {}, e no fim ",
            "a trap that can catch {} would get just {}, and in the end ",
            NUMBERS.spelt(trap.room),
            all_named(&trap.caught)
        )
    });
    let words = t!(
        "Desse jeito, {}faltaria pegar {}. Não deu certo, mas começar pela outra ponta muda quem pega o quê. Apague esse rascunho, e faça o mesmo a partir do maior número, descendo.",
        "That way, {}we would miss {}. That didn't work, but starting from the other end changes which trap gets what. Undo that try, and do the same from the highest number, going down.",
        waste.unwrap_or_default(),
        some_numbers(&tried.missed)
    );
    remark(&failed, words, &tried.missed, &[])
}

fn laying_out(plan: &mut Plan, layout: &Layout) -> HintStep {
    let left = all_of(&plan.rest.numbers);
    if layout.placed.len() == 1 {
        let last = t!("Só falta uma armadilha.", "Only one trap is left to place.");
        let remarks = vec![placing(plan, &last, &layout.placed, layout.from)];
        return HintStep::of_remarks(layout.technique(), remarks);
    }
    let start = plan.rest.numbers[0];
    let how = match layout.method {
        Method::LargestFirst => t!(
            "Tente pôr as armadilhas {}, nessa ordem, da esquerda para a direita. Cada uma começa no menor número que ainda não tem armadilha, e pega quantos puder. A primeira começa no {start}.",
            "Try laying traps {}, in that order, from left to right. Each starts on the lowest number that has no trap yet, and takes as many as it can. The first starts on {start}.",
            all_of(plan.free_letters())
        ),
        Method::SmallestThatFits => t!(
            "Comece no menor, o {start}. Veja quantos uma armadilha alcança dali, e use a menor em que eles caibam. Depois repita.",
            "Start on the lowest, {start}. See how many a trap reaches from there, and use the smallest that holds them. Then repeat."
        ),
        Method::Trial => t!(
            "Comece no menor, o {start}. Teste uma armadilha de cada vez, e volte atrás se sobrar número.",
            "Start on the lowest, {start}. Try one trap at a time, and go back if a number is left over."
        ),
    };
    let how = t!(
        "Falta pegar estes: {left}. {how}",
        "These still need a trap: {left}. {how}"
    );
    let mut remarks = vec![remark(plan, how, &plan.rest.numbers, &plan.free_letters())];
    if layout.from == End::Highest {
        remarks.push(failing_from_the_lowest(plan, layout.method));
    }
    remarks.push(placing(plan, "", &layout.placed, layout.from));
    HintStep::of_remarks(layout.technique(), remarks)
}
