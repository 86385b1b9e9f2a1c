//! Planning with a narrow trap, as a puzzle of covering the road.
//!
//! A trap may hold only what the attempts after it can settle, so the plan is a trap for each
//! attempt, which together hold every number. The largest is set first.

use std::cmp::Reverse;

use super::techniques::{FIRST_TRAP, SCRAPS, SWEEP};
use super::trap::Trap;
use crate::kit::rules::{HintStep, NUMBERS, Remark, Technique};
use crate::kit::text::{all_of, joined, some_numbers, t};

pub struct Road<'a> {
    /// In ascending order.
    pub numbers: &'a [usize],
    pub widest: usize,
    pub attempts: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    LargestFirst,
    Sparing,
    /// Sparing, after a first trap with room for so many.
    Supposing(usize),
    /// Each size is tried for each trap, from the left. No puzzle is dealt that needs it, but a player's own moves may.
    SupposingEach,
}

/// One try at covering the road from an end.
pub struct Cover {
    method: Method,
    is_from_the_left: bool,
    /// Each with how many numbers it has room for.
    traps: Vec<(Trap, usize)>,
    missed: Vec<usize>,
}

impl Road<'_> {
    /// For each attempt, the largest first.
    fn rooms(&self) -> Vec<usize> {
        (0..self.attempts)
            .rev()
            .map(|after| self.widest.min(1 << after.saturating_sub(1).min(20)))
            .collect()
    }

    /// How many of these numbers a trap can span, from the first.
    fn within_reach(&self, numbers: &[usize]) -> usize {
        numbers
            .iter()
            .take_while(|number| number.abs_diff(numbers[0]) < self.widest)
            .count()
    }

    /// The place among `rooms` of the trap that wastes the least on the next numbers.
    fn sparing(&self, numbers: &[usize], rooms: &[usize]) -> usize {
        let held = |numbers| self.within_reach(numbers).min(rooms[0]);
        if held(&numbers[1..]) > held(numbers) && rooms.ends_with(&[1]) {
            return rooms.len() - 1;
        }
        rooms
            .iter()
            .rposition(|&room| room >= held(numbers))
            .unwrap_or(0)
    }

    fn cover(&self, method: Method, is_from_the_left: bool) -> Cover {
        let mut missed = self.numbers.to_vec();
        if !is_from_the_left {
            missed.reverse();
        }
        let mut rooms = self.rooms();
        let mut traps = Vec::new();
        while !missed.is_empty() && !rooms.is_empty() {
            let room = rooms.remove(match method {
                Method::LargestFirst => 0,
                Method::Supposing(first) if traps.is_empty() => {
                    rooms.iter().position(|&room| room == first).unwrap_or(0)
                }
                _ => self.sparing(&missed, &rooms),
            });
            let held = self.within_reach(&missed).min(room);
            traps.push((Trap::new(missed[0], missed[held - 1]), room));
            missed.drain(..held);
        }
        missed.sort_unstable();
        Cover {
            method,
            is_from_the_left,
            traps,
            missed,
        }
    }

    /// The plainest cover that misses nothing.
    pub fn plan(&self) -> Option<Cover> {
        let mut sizes = self.rooms();
        sizes.dedup();
        let methods = [Method::LargestFirst, Method::Sparing]
            .into_iter()
            .chain(sizes.into_iter().map(Method::Supposing));
        methods
            .flat_map(|method| [true, false].map(|side| (method, side)))
            .map(|(method, side)| self.cover(method, side))
            .find(|cover| cover.missed.is_empty())
    }

    pub fn any_plan(&self) -> Option<Cover> {
        self.plan().or_else(|| {
            let traps = self.traps_for(self.numbers, &self.rooms())?;
            Some(Cover {
                method: Method::SupposingEach,
                is_from_the_left: true,
                traps,
                missed: Vec::new(),
            })
        })
    }

    fn traps_for(&self, numbers: &[usize], rooms: &[usize]) -> Option<Vec<(Trap, usize)>> {
        if numbers.is_empty() || rooms.iter().sum::<usize>() < numbers.len() {
            return numbers.is_empty().then(Vec::new);
        }
        (0..rooms.len())
            .filter(|&at| at == 0 || rooms[at] != rooms[at - 1])
            .find_map(|at| {
                let held = self.within_reach(numbers).min(rooms[at]);
                let mut traps =
                    self.traps_for(&numbers[held..], &[&rooms[..at], &rooms[at + 1..]].concat())?;
                traps.insert(0, (Trap::new(numbers[0], numbers[held - 1]), rooms[at]));
                Some(traps)
            })
    }

    fn caught_by(&self, trap: Trap) -> Vec<usize> {
        self.numbers
            .iter()
            .copied()
            .filter(|&number| trap.holds(number))
            .collect()
    }

    /// The one that holds the most.
    pub fn trap_to_set(&self, plan: &Cover) -> Trap {
        let traps = plan.traps.iter().rev();
        traps
            .max_by_key(|&&(trap, room)| (self.caught_by(trap).len(), room))
            .map_or(plan.first_trap(), |&(trap, _)| trap)
    }

    fn in_words(&self, cover: &Cover) -> String {
        let trap = |&(trap, room): &(Trap, usize)| match &self.caught_by(trap)[..] {
            [only] => t!(
                "Uma armadilha de máximo {room} pega o {only}.",
                "A trap that may catch {room} goes on {only} alone."
            ),
            caught => t!(
                "Uma armadilha de máximo {room} vai {}, e pega {}.",
                "A trap that may catch up to {room} goes {}, where what is left is {}.",
                trap.words(),
                all_of(caught)
            ),
        };
        joined(cover.traps.iter().map(trap), " ")
    }

    /// The first trap of a cover that holds fewer numbers than it has room for.
    fn waste(&self, cover: &Cover) -> String {
        let held = |&(trap, room): &(Trap, usize)| (self.caught_by(trap).len(), room);
        let Some((caught, room)) = cover
            .traps
            .iter()
            .map(held)
            .find(|(caught, room)| caught < room)
        else {
            return String::new();
        };
        t!(
            " Houve desperdício: uma armadilha que podia pegar {room} pegou só {}.",
            " Some room was wasted: a trap that could have caught {room} caught only {}.",
            NUMBERS.spelt(caught)
        )
    }

    fn limits_step(&self) -> HintStep {
        let (attempts, rooms) = (self.attempts, self.rooms());
        let capped = if attempts > 2 && rooms[0] < 1 << (attempts - 2).min(20) {
            t!(
                " Mas a sua armadilha só tem {0} números de tamanho, então o que passa de {0} vira {0}.",
                " But your trap is only {0} long, so anything over {0} becomes {0}.",
                self.widest
            )
        } else {
            String::new()
        };
        let words = t!(
            "O ouro ainda permite {attempts} armadilhas. Contando da última para a primeira, elas poderiam pegar até {} números.{capped} Na ordem em que você joga, os máximos são {}. Juntas, elas têm de pegar todos os que restam, pois eu fujo para o que ficar de fora.",
            "Gold still allows {attempts} traps. Counting back from the last, they could catch up to {} numbers.{capped} In the order you play them, the most they may catch is {}. Together they must catch every number that is left, since I will run to any that they miss.",
            all_of((0..attempts).map(|after| 1usize << after.saturating_sub(1).min(20))),
            all_of(rooms.iter())
        );
        HintStep::by(&SWEEP, words)
            .pointing_at(self.numbers)
            .after_saying([
                Remark::general(t!(
                    "Uma armadilha pega os números dentro dela que ainda podem ser o meu. Planeje do fim para o começo. A última armadilha tem de vencer, então pega um número só.",
                    "A trap catches the numbers inside it that could still be mine. Plan from the end. Your last trap has to win, so it catches just one number."
                )),
                Remark::general(t!(
                    "A penúltima também pega um só. Se pegasse dois, e o meu fosse um deles, você teria uma única tentativa para escolher entre os dois, e poderia errar.",
                    "The trap before the last catches just one, too. If it caught two, and mine were one of them, you would have a single attempt to choose between them, and could miss."
                )),
                Remark::general(t!(
                    "A armadilha antes dessas pode pegar dois números, pois sobram duas tentativas para testá-los. A anterior pode pegar quatro: se o meu for um deles, uma tentativa os divide ao meio, e as outras duas testam os que sobram. E assim vai, sempre dobrando.",
                    "The trap before those may catch two numbers, as two attempts are left to test them. The one before that may catch four: if mine is one of them, one attempt splits them in half, and the other two test what is left. And so on, doubling each time."
                )),
            ])
    }

    pub fn steps(&self, plan: &Cover) -> Vec<HintStep> {
        let mut steps = vec![self.limits_step()];
        if plan.method != Method::LargestFirst {
            let failed = self.cover(Method::LargestFirst, plan.is_from_the_left);
            let words = t!(
                "{} {} Não deu: as armadilhas acabaram, e falta pegar {}.{}",
                "{} {} That fails: the traps are used up, and they miss {}.{}",
                failed.how(),
                self.in_words(&failed),
                some_numbers(&failed.missed),
                self.waste(&failed)
            );
            steps.push(HintStep::by(&SWEEP, words).pointing_at(&failed.missed));
        }
        let cover = t!(
            "{} {} Assim nenhum número escapa.",
            "{} {} Now no number gets away.",
            plan.how(),
            self.in_words(plan)
        );
        let first = self.trap_to_set(plan);
        let words = t!(
            "Arme primeiro as que pegam mais números, pois são elas que precisam de mais tentativas depois. Comece pela que vai {}.",
            "Set the traps that catch the most numbers first, since those need the most attempts afterwards. Start with the one {}.",
            first.words()
        );
        steps.push(
            HintStep::by(plan.technique(), words)
                .after_saying([Remark::pointing_at(cover, self.numbers)])
                .pointing_at(self.caught_by(first))
                .leading_to(first),
        );
        steps
    }
}

impl Cover {
    pub fn first_trap(&self) -> Trap {
        let largest = self.traps.iter().min_by_key(|(_, room)| Reverse(*room));
        largest.map_or(Trap::new(0, 0), |&(trap, _)| trap)
    }

    pub fn technique(&self) -> &'static Technique {
        match self.method {
            Method::LargestFirst => &SWEEP,
            Method::Sparing => &SCRAPS,
            Method::Supposing(_) | Method::SupposingEach => &FIRST_TRAP,
        }
    }

    fn how(&self) -> String {
        let end = if self.is_from_the_left {
            t!("menor", "lowest")
        } else {
            t!("maior", "highest")
        };
        match self.method {
            Method::LargestFirst => t!(
                "Vamos distribuir essas armadilhas, nessa ordem, a partir do {end} número.",
                "Let's lay out those traps in that order, starting from the {end} number."
            ),
            Method::Sparing => t!(
                "Recomece do {end} número. Agora, onde há poucos números juntos, use uma pequena, e guarde as grandes para onde há muitos.",
                "Start again from the {end} number. This time, where few numbers are close together, use a small trap, and save the big ones for where there are many."
            ),
            Method::Supposing(room) => t!(
                "Então guarde as armadilhas grandes para onde há muitos números juntos, e gaste as pequenas no resto. Recomece do {end} número, experimentando ali uma menor, como a de máximo {room}.",
                "So save the big traps for where many numbers are close together, and spend the small ones on the rest. Start again from the {end} number, and try a smaller trap there, such as the one that may catch {room}."
            ),
            Method::SupposingEach => t!(
                "Vá do {end} número em diante. Teste um tamanho para cada armadilha, e volte atrás se sobrar número.",
                "Work along from the {end} number. Try a size for each trap, and go back if a number is left over."
            ),
        }
    }
}
