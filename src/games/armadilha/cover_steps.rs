//! A plan for a narrow trap, told one trap at a time.

use super::cover::{Cover, Layout, Method};
use super::deduction::{Deduction, Flaw};
use super::road::{End, Placed, Road, SLOTS, TRAPS};
use super::sketches::plan;
use super::slots;
use super::techniques::{BAIT, COUNT, SCRAPS};
use crate::kit::rules::{HintStep, NUMBERS, Remark};
use crate::kit::text::{all_named, all_of, joined, one_named, some_numbers, t};

pub fn steps(road: &Road, cover: &Cover) -> Vec<HintStep> {
    let mut steps = vec![room_steps::step(road)];
    let mut draft = Draft {
        placed: Vec::new(),
        rest: road.clone(),
    };
    for (deduction, after) in &cover.deductions {
        steps.push(match deduction {
            Deduction::Lonely(placed) => draft.lonely(placed),
            Deduction::NoRoomToSpare { rooms, small } => draft.no_room_to_spare(rooms, small),
            Deduction::Bait { bait, rest, flaw } => draft.refusing(bait, rest, flaw, after),
        });
        draft.rest = after.clone();
    }
    if !cover.layout.placed.is_empty() {
        steps.push(draft.laying_out(&cover.layout));
    }
    // A round tells no step twice, so the move joins the last one, or it could come with no plan.
    if let (Some(last), Some(trap)) = (steps.last_mut(), cover.first_trap()) {
        let ending = t!(
            "O plano está pronto, e nenhum número escapa. Jogue primeiro as armadilhas que pegam mais números, enquanto sobram mais tentativas. Comece pela que vai {}.",
            "The plan is ready, and no number gets away. Play the traps that catch the most first, while you have the most attempts left. Start with the one {}.",
            trap.words()
        );
        *last = last
            .clone()
            .followed_by(Remark::pointing_at(ending, trap.low..=trap.high))
            .sketching(plan(&draft.placed, &[], &draft.rest))
            .leading_to(trap);
    }
    steps
}

fn caught_by(placed: &[Placed]) -> Vec<usize> {
    let mut caught = Vec::from_iter(placed.iter().flat_map(|each| each.caught.clone()));
    caught.sort_unstable();
    caught
}

/// `3 + 2 + 1 = 6`
fn sum(rooms: &[usize]) -> String {
    format!("{} = {}", joined(rooms, " + "), rooms.iter().sum::<usize>())
}

/// What the traps that are left can catch at most, and why that may be less than their slots.
fn at_most(road: &Road) -> String {
    let usable = road.usable_rooms();
    if usable == road.rooms {
        return t!(
            "As armadilhas ainda sem lugar têm {} vagas.",
            "The traps still to place have {} slots.",
            sum(&usable)
        );
    }
    t!(
        "Eles estão tão espalhados que nenhuma armadilha alcança mais de {}. Então as armadilhas ainda sem lugar pegam no máximo {}.",
        "They are so spread out that no trap can reach more than {} of them. So the traps still to place catch at most {}.",
        NUMBERS.number(usable[0]),
        sum(&usable)
    )
}

/// The plan so far.
struct Draft {
    placed: Vec<Placed>,
    rest: Road,
}

impl Draft {
    fn remark(&self, words: String, lit: &[usize]) -> Remark {
        Remark::pointing_at(words, lit).sketching(plan(&self.placed, &[], &self.rest))
    }

    fn place(&mut self, words: String, traps: &[Placed]) -> Remark {
        for trap in traps {
            self.rest.spend(trap);
        }
        let sketch = plan(&self.placed, traps, &self.rest);
        self.placed.extend_from_slice(traps);
        Remark::pointing_at(words, caught_by(traps)).sketching(sketch)
    }

    fn one_trap(&self, trap: &Placed) -> String {
        let (slots, caught) = (SLOTS.spelt(trap.room), NUMBERS.the(&trap.caught));
        let spare = if trap.caught.len() == trap.room {
            String::new()
        } else if trap.caught.len() == self.rest.numbers.len() {
            t!(" Não falta mais nenhum.", " No other number is left.")
        } else {
            t!(
                " Ainda caberia mais, só que, para alcançar o próximo número, ela passaria do comprimento {}.",
                " It could hold more, but to reach the next number it would have to be longer than {}.",
                self.rest.widest
            )
        };
        t!(
            "Uma armadilha de {slots} pega {caught}.{spare}",
            "A trap with {slots} catches {caught}.{spare}"
        )
    }

    /// A remark for each trap, but one for those with a single slot that come together.
    fn placing(&mut self, traps: &[Placed]) -> Vec<Remark> {
        let mut remarks = Vec::new();
        for alike in traps.chunk_by(|one, next| one.room == 1 && next.room == 1) {
            let words = match alike {
                [only] => self.one_trap(only),
                _ => t!(
                    "As armadilhas de uma vaga pegam {}.",
                    "The traps with one slot catch {}.",
                    NUMBERS.the(&caught_by(alike))
                ),
            };
            remarks.push(self.place(words, alike));
        }
        remarks
    }

    fn lonely(&mut self, placed: &[Placed]) -> HintStep {
        let why = t!(
            "Procure um número, ou um grupo, tão afastado que nenhuma armadilha o junta aos outros. Ele precisa de uma armadilha só para si. Se ele tem 2 números, use a de 2 vagas: assim nenhuma vaga se perde.",
            "Look for a number, or a group, so far off that no trap can join it to the others. It needs a trap of its own. If it has 2 numbers, use the trap with 2 slots: then no slot is wasted."
        );
        let why = Remark {
            topic: Some(why.clone()),
            ..self.remark(why, &caught_by(placed))
        };
        let mut remarks = self.placing(placed);
        remarks[0].words = t!(
            "Olhe o que está afastado do resto. {}",
            "Look at what is far from the rest. {}",
            remarks[0].words
        );
        remarks.insert(0, why);
        HintStep::of_remarks(&SCRAPS, remarks)
    }

    fn no_room_to_spare(&mut self, rooms: &[usize], small: &[Placed]) -> HintStep {
        let road = &self.rest;
        let (count, most) = (NUMBERS.spelt(road.numbers.len()), NUMBERS.number(rooms[0]));
        let counting = t!(
            "Conte: falta pegar {count}. {} É a conta exata: se uma delas pegar um a menos, algum número escapa.",
            "Count: there are {count} to catch. {} That is only just enough: if any of them catches one fewer, a number gets away.",
            at_most(road)
        );
        let left_over = caught_by(small);
        let reach = left_over.iter().map(|&own| road.most_spanned_with(own));
        let too_few = t!(
            "Cada armadilha das maiores tem de pegar {most}. Mas uma que inclua {} pega no máximo {}, por causa dos descartados em volta. Então sobra para as menores pegar {}.",
            "Each of the biggest traps has to catch {most}. But one that takes in {} catches at most {}, because of the gaps around it. So it is up to the smaller traps to catch {}.",
            one_named(&left_over),
            NUMBERS.spelt(reach.max().unwrap_or(1)),
            all_named(&left_over)
        );
        let mut remarks = vec![
            self.remark(counting, &road.numbers),
            self.remark(too_few, &left_over),
        ];
        remarks.extend(self.placing(small));
        HintStep::of_remarks(&COUNT, remarks)
    }

    /// `rest` is what the bait would leave, and `after` is the road once it is refused.
    fn refusing(&self, bait: &Placed, rest: &Road, flaw: &Flaw, after: &Road) -> HintStep {
        let (limits, count) = (bait.trap().words(), NUMBERS.spelt(bait.caught.len()));
        let tempting = t!(
            "Dos números que faltam, só há um lugar onde uma armadilha pega {count}: {limits}. Parece ótimo. Mas vamos ver o que sobraria.",
            "Among the numbers still to catch, there is just one place where a trap gets {count}: {limits}. It looks great. But let's see what it would leave."
        );
        let (failure, lit) = match flaw {
            Flaw::TooFarApart(apart) => (too_far_apart(rest, apart), apart),
            Flaw::TooLittleRoom => (
                t!(
                    "Faltaria pegar {}: {}. {} Não basta!",
                    "There would be {} to catch: {}. {} That is not enough!",
                    NUMBERS.spelt(rest.numbers.len()),
                    all_of(&rest.numbers),
                    at_most(rest)
                ),
                &rest.numbers,
            ),
        };
        let words = t!(
            "Então a armadilha {limits} é uma isca: não a use. Em qualquer outro lugar, uma armadilha pega no máximo {}. Por isso, em vez de {} vagas, as armadilhas ainda sem lugar passam a ter {}.",
            "So the trap {limits} is bait: don't use it. Anywhere else, a trap catches at most {}. So instead of {} slots, count the traps still to place as having {}.",
            NUMBERS.spelt(bait.caught.len() - 1),
            all_of(&self.rest.rooms),
            all_of(&after.rooms)
        );
        let with_the_bait = || plan(&self.placed, std::slice::from_ref(bait), rest);
        HintStep::by(&BAIT, words)
            .after_saying([
                Remark::pointing_at(tempting, &bait.caught).sketching(with_the_bait()),
                Remark::pointing_at(failure, lit).sketching(with_the_bait()),
            ])
            .pointing_at(&bait.caught)
            .sketching(plan(&self.placed, &[], after))
    }

    fn failing_from_the_lowest(&self, method: Method) -> Remark {
        let tried = Layout::along(&self.rest, method, End::Lowest);
        let mut rest = self.rest.clone();
        tried.placed.iter().for_each(|trap| rest.spend(trap));
        let words = t!(
            "Uma ideia é pôr as armadilhas em fila, a partir do menor número: {}. Mas aí elas acabam sem pegar {}. Então vamos tentar a partir do maior.",
            "One idea is to lay the traps in a line, from the lowest number up: {}. But then they run out without catching {}. So let's try from the highest.",
            joined(tried.placed.iter().map(|each| each.trap().words()), "; "),
            some_numbers(&tried.missed)
        );
        Remark::pointing_at(words, &tried.missed).sketching(plan(
            &self.placed,
            &tried.placed,
            &rest,
        ))
    }

    fn laying_out(&mut self, layout: &Layout) -> HintStep {
        let (end, start) = match layout.from {
            End::Lowest => (t!("menor", "lowest"), self.rest.numbers.first()),
            End::Highest => (t!("maior", "highest"), self.rest.numbers.last()),
        };
        let how = match layout.method {
            Method::LargestFirst => t!(
                "Agora é só ir em ordem. Comece do {end} número que falta, com a maior armadilha ainda sem lugar, e estique-a até onde der. Depois repita.",
                "Now just go in order. Start from the {end} number still to catch, with the biggest trap still to place, and stretch it as far as it goes. Then repeat."
            ),
            Method::SmallestThatFits => t!(
                "Comece do {end} número que falta. Veja quantos números uma armadilha alcança dali, e use a menor em que eles caibam. Depois repita.",
                "Start from the {end} number still to catch. See how many numbers a trap reaches from there, and use the smallest that holds them. Then repeat."
            ),
            Method::Trial => t!(
                "Comece do {end} número que falta. Teste um tamanho para cada armadilha, e volte atrás se sobrar número.",
                "Start from the {end} number still to catch. Try a size for each trap, and go back if a number is left over."
            ),
        };
        let mut remarks = Vec::new();
        if layout.from == End::Highest {
            remarks.push(self.failing_from_the_lowest(layout.method));
        }
        remarks.push(self.remark(how, &Vec::from_iter(start.copied())));
        remarks.extend(self.placing(&layout.placed));
        HintStep::of_remarks(layout.technique(), remarks)
    }
}

/// `apart` are where each trap starts, if each is as long as it may be.
fn too_far_apart(road: &Road, apart: &[usize]) -> String {
    t!(
        "Cubra o resto a partir do menor número, sempre com o comprimento máximo. Você teria de começar uma armadilha nova em cada um destes: {}. São {}, e só sobram {}!",
        "Cover the rest from the lowest number up, making each trap as long as allowed. You would have to start a new trap at each of these: {}. That is {}, and you have only {} left!",
        all_named(apart),
        TRAPS.spelt(apart.len()),
        TRAPS.number(road.rooms.len())
    )
}
