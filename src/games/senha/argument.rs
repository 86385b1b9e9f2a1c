//! One count of Senha's logic, argued in sentences: what the clues say, what is known, and what follows.

use super::logic::{Clue, CodeLogic, Count, Fact, Facts, Knowledge, Source};
use super::score::DIGITS;
use super::statements::{all_stated, in_position, name, names, not_here, not_the_one, recalled};
use crate::kit::text::{Noun, all_named, by_count, capitalised, joined, t};
use std::cmp::Ordering;

pub struct Argument<'a> {
    pub logic: &'a CodeLogic,
    pub clues: &'a [Clue],
    pub length: usize,
    pub count: Count,
    pub known: Knowledge,
    /// Some of what is known comes from a supposition.
    pub is_pretending: bool,
}

impl Argument<'_> {
    /// It ends in a conclusion, or else in the reason why the count cannot be met.
    pub fn words(&self) -> String {
        let new = self.count.conclusions(self.known);
        let mut sentences = match self.count.source {
            Source::Misplaced(clue) => self.of_the_misplaced(clue, new),
            Source::DigitsDiffer(first, second) | Source::PlacesDiffer(first, second) => {
                self.of_a_difference([first, second], new)
            }
            Source::DigitsOutsideBoth(first, second) => self.of_a_sum([first, second], new),
            Source::Digit(digit) => self.of_a_digit(digit, new),
            _ => self.of_a_plain_count(new),
        };
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }

    fn names(&self, facts: Facts) -> String {
        names(&self.logic.listed(facts))
    }

    fn size(&self, facts: Facts) -> usize {
        self.logic.listed(facts).len()
    }

    fn hits(&self, clue: usize) -> usize {
        let score = self.clues[clue].answer;
        score.right_place + score.wrong_place
    }

    fn so(&self, new: Knowledge) -> String {
        t!("Então {}.", "So {}.", all_stated(self.logic, new))
    }

    /// What is known of these facts. It is empty if nothing is.
    fn recall(&self, facts: Facts) -> String {
        match recalled(self.logic, facts, self.known) {
            nothing if nothing.is_empty() => nothing,
            known if self.is_pretending => t!("Neste teste, {known}.", "In this test, {known}."),
            known => t!("Lembre que {known}.", "Remember that {known}."),
        }
    }

    /// Why it is none of these. Where they are digits in places, each gets its own reason.
    fn dismissed(&self, absent: Facts) -> String {
        let facts = self.logic.listed(absent);
        match self.count.source {
            Source::RightPlaces(_) => joined(
                facts
                    .iter()
                    .map(|&fact| not_the_one(self.logic, fact, self.known)),
                " ",
            ),
            Source::Place(_) => not_here(self.logic, &facts, self.known),
            _ => self.recall(absent),
        }
    }

    /// `A pista 2 (4 1 5)`
    fn clue(&self, clue: usize) -> String {
        let (number, guess) = (clue + 1, self.clues[clue].guess);
        t!("A pista {number} ({guess:#})", "Clue {number} ({guess:#})")
    }

    fn premise(&self) -> String {
        let length = DIGITS.spelt(self.length);
        match self.count.source {
            Source::RightDigits(clue) => match self.hits(clue) {
                0 => t!(
                    "{} não acertou nenhum algarismo.",
                    "{} got no digit right.",
                    self.clue(clue)
                ),
                hits => t!(
                    "{} tem {}: ao todo, {} da senha.",
                    "{} has {}: in all, {} of the code.",
                    self.clue(clue),
                    self.clues[clue].answer.briefly(),
                    DIGITS.spelt(hits)
                ),
            },
            Source::RightPlaces(clue) => match self.clues[clue].answer.right_place {
                0 => t!(
                    "{} não tem nenhum algarismo no lugar certo.",
                    "{} has no digit in the right place.",
                    self.clue(clue)
                ),
                right => by_count!(
                    right,
                    [
                        "{} tem {} no lugar certo. Qual?",
                        "{} tem {} no lugar certo. Quais?"
                    ],
                    [
                        "{} has {} in the right place. Which one?",
                        "{} has {} in the right place. Which ones?"
                    ],
                    self.clue(clue),
                    DIGITS.spelt(right)
                ),
            },
            Source::DigitsOutside(clue) => self.premise_of_the_outside(clue),
            Source::Place(place) => t!("Quem fica {}?", "Which digit goes {}?", in_position(place)),
            _ => t!("A senha tem {length}.", "The code has {length}."),
        }
    }

    fn premise_of_the_outside(&self, clue: usize) -> String {
        let (named, hits) = (self.clue(clue), self.hits(clue));
        let (length, unused) = (DIGITS.number(self.length), self.names(self.count.added));
        let (found, missing) = (DIGITS.number(hits), DIGITS.number(self.length - hits));
        if hits == self.length {
            return t!(
                "{named} já tem todos os {length} algarismos da senha.",
                "{named} already has all {length} digits of the code."
            );
        }
        let rest = by_count!(
            self.length - hits,
            ["Só falta um, e ele vem", "Faltam {missing}, e eles vêm"],
            [
                "Just one is missing, and it comes",
                "The other {missing} come"
            ]
        );
        t!(
            "{named} tem {found} dos {length} algarismos da senha, no lugar certo ou não. {rest} dos que ela não usou, que são {unused}.",
            "{named} has {found} of the code's {length} digits, in the right place or not. {rest} from among those that it did not use, which are {unused}."
        )
    }

    fn none_is_left(&self) -> String {
        match self.count.source {
            Source::RightPlaces(clue) => t!(
                "Então a pista {0} não teria nenhum algarismo no lugar certo. Mas ela diz que tem {1}!",
                "So clue {0} would have no digit in the right place. But it says that it has {1}!",
                clue + 1,
                DIGITS.number(self.clues[clue].answer.right_place)
            ),
            Source::Place(place) => t!(
                "Então nenhum algarismo ficaria {}, e alguém tem de ficar!",
                "So no digit could go {}, and one has to!",
                in_position(place)
            ),
            _ => t!(
                "Então nenhum desses estaria na senha, mas precisamos de {}!",
                "So none of those would be in the code, but we need {}!",
                DIGITS.number(self.count.total.unsigned_abs() as usize)
            ),
        }
    }

    /// Why the true ones among a count's facts are too many.
    fn excess(&self, present: Facts) -> String {
        let (found, room) = (self.size(present), self.count.total.unsigned_abs() as usize);
        match self.count.source {
            Source::DigitsOutside(_) => t!(
                "Seriam {} de fora dessa pista, mas só há vaga para {}!",
                "That would be {} from outside this clue, but there is room for only {}!",
                DIGITS.spelt(found),
                DIGITS.number(room)
            ),
            _ => too_many(found, room),
        }
    }

    /// Of these facts, just so many are true.
    fn of_a_plain_count(&self, new: Option<Knowledge>) -> Vec<String> {
        let added = self.count.added;
        let (present, absent) = (
            added.shared_with(self.known.yes),
            added.shared_with(self.known.no),
        );
        let candidates = added.less(absent);
        let rest = match new {
            Some(new) if new.yes.is_empty() => [
                self.recall(present),
                no_other(self.size(present)),
                self.so(new),
            ],
            Some(new) if absent.is_empty() => [
                t!("Não há outra escolha.", "There is no other choice."),
                String::new(),
                self.so(new),
            ],
            Some(new) => {
                let left = all_named(self.logic.listed(candidates).into_iter().map(Fact::digit));
                [
                    self.dismissed(absent),
                    by_count!(
                        self.size(candidates),
                        ["Só sobra {left}.", "Só sobram {left}."],
                        ["That leaves only {left}.", "That leaves only {left}."]
                    ),
                    // Those that were known are said again, so that the count comes out.
                    self.so(Knowledge {
                        yes: candidates,
                        ..new
                    }),
                ]
            }
            None if self.size(present) as i32 > self.count.total => {
                [self.recall(present), self.excess(present), String::new()]
            }
            None if candidates.is_empty() => {
                [self.dismissed(absent), self.none_is_left(), String::new()]
            }
            None => [
                self.dismissed(absent),
                t!(
                    "Ficamos só com {}, mas precisamos de {}!",
                    "That leaves only the {}, but we need {}!",
                    all_named(self.logic.listed(candidates).into_iter().map(Fact::digit)),
                    DIGITS.spelt(self.count.total.unsigned_abs() as usize)
                ),
                String::new(),
            ],
        };
        [&[self.premise()], &rest[..]].concat()
    }

    /// A digit has a place for each time that it is in the code.
    fn of_a_digit(&self, digit: u8, new: Option<Knowledge>) -> Vec<String> {
        let look = t!(
            "Veja onde o {digit} ainda cabe.",
            "See where {digit} still fits."
        );
        let ending = match new {
            Some(new) if new.yes.is_empty() && !self.logic.may_repeat() => t!(
                "Não sobra posição para ele. {}",
                "No position is left for it. {}",
                self.so(new)
            ),
            Some(new) if !self.logic.may_repeat() => t!(
                "Só sobra uma posição para ele. {}",
                "Only one position is left for it. {}",
                self.so(new)
            ),
            Some(new) => t!(
                "Cada {digit} da senha precisa de uma posição. {}",
                "Each {digit} in the code needs a position. {}",
                self.so(new)
            ),
            None => t!("Falta posição para ele!", "There is no position for it!"),
        };
        vec![
            look,
            self.recall(
                self.count
                    .taken
                    .shared_with(self.known.yes)
                    .and(self.count.added),
            ),
            ending,
        ]
    }

    fn of_the_misplaced(&self, clue: usize, new: Option<Knowledge>) -> Vec<String> {
        let (named, total) = (self.clue(clue), self.clues[clue].answer.wrong_place);
        let premise = has_misplaced(&named, total);
        let (mut found, mut excluded, mut open) = (Vec::new(), Facts::default(), Vec::new());
        for at in self.logic.listed(self.count.taken) {
            let has = Fact::Has {
                digit: at.digit(),
                times: 1,
            };
            if self.known.yes.contains(has) && self.known.no.contains(at) {
                found.push(has);
            } else if self.known.no.contains(has) {
                excluded = excluded.with(has);
            } else if self.known.yes.contains(at) {
                excluded = excluded.with(at);
            } else {
                open.push((has, at));
            }
        }
        let found_sentence = self.why_misplaced(&found);
        let rest = match new {
            None if found.len() > total => vec![found_sentence, too_many(found.len(), total)],
            None => vec![
                self.recall(excluded),
                t!(
                    "Não sobram tantos para estar no lugar errado!",
                    "Too few are left to be in the wrong place!"
                ),
            ],
            Some(_) if found.len() == total => {
                let others = match total {
                    0 => t!(
                        "Então cada algarismo dela ou já está no lugar certo, ou não está na senha.",
                        "So each of its digits is either in the right place already, or not in the code."
                    ),
                    _ => t!(
                        "Essa pista não tem mais nenhum algarismo no lugar errado. Então cada um dos demais ou já está no lugar certo, ou não está na senha.",
                        "That clue has no other digit in the wrong place. So each of the rest is either in the right place already, or not in the code."
                    ),
                };
                [vec![found_sentence, others], self.each_stays_or_goes(&open)].concat()
            }
            Some(new) => {
                let left = names(&[found, open.iter().map(|&(has, _)| has).collect()].concat());
                vec![
                    self.recall(excluded),
                    only_these_are_misplaced(total, &left),
                    self.so(new),
                ]
            }
        };
        [vec![premise], rest].concat()
    }

    /// `found` are the digits of the clue that are known to be in the code, and elsewhere.
    fn why_misplaced(&self, found: &[Fact]) -> String {
        let places = self.logic.listed(self.count.taken).into_iter();
        let their_places = places.filter(|at| found.iter().any(|has| has.digit() == at.digit()));
        let recalled = self.recall(their_places.collect());
        format!("{recalled} {}", known_to_be_misplaced(found))
            .trim()
            .to_owned()
    }

    /// Each has a digit's being in the code, and its being where the clue has it.
    fn each_stays_or_goes(&self, open: &[(Fact, Fact)]) -> Vec<String> {
        let mut sentences =
            Vec::from_iter(open.iter().map(|&(has, at)| self.stays_or_goes(has, at)));
        let is_in_doubt = |&&(has, at): &&(Fact, Fact)| {
            !self.known.no.contains(at) && !self.known.yes.contains(has)
        };
        if open.iter().filter(is_in_doubt).count() > 1 {
            sentences.push(t!(
                "Risque as outras posições desses algarismos.",
                "Cross out the other positions of this clue's digits."
            ));
        }
        sentences
    }

    fn stays_or_goes(&self, has: Fact, at: Fact) -> String {
        let Fact::At { digit, place } = at else {
            return String::new();
        };
        let position = in_position(place);
        if self.known.no.contains(at) {
            t!(
                "Para o {digit}, o lugar certo seria {position}, o que já descartamos: então ele está fora da senha.",
                "For the {digit}, the right place would be {position}, which we have ruled out: so it is not in the code."
            )
        } else if self.known.yes.contains(has) {
            t!(
                "O {digit} está na senha, então fica {position}.",
                "The {digit} is in the code, so it goes {position}."
            )
        } else {
            t!(
                "Se o {digit} estiver na senha, fica {position}, e em nenhuma outra.",
                "If the {digit} is in the code, it goes {position}, and in no other."
            )
        }
    }

    /// The first has `lead` more.
    fn scores_of_both(&self, clues: [usize; 2], is_of_places: bool, lead: usize) -> String {
        let [more, fewer] = clues.map(|clue| match is_of_places {
            true => self.clues[clue].answer.right_place,
            false => self.hits(clue),
        });
        let [first, second] = clues.map(|clue| clue + 1);
        let (counted, fewer) = (DIGITS.spelt(more), DIGITS.number(fewer));
        let counted = match is_of_places {
            true => t!("{counted} no lugar certo", "{counted} in the right place"),
            false => t!("{counted} da senha", "{counted} of the code"),
        };
        match lead {
            0 => t!("As duas têm {counted}.", "Both have {counted}."),
            _ => t!(
                "A pista {first} tem {counted}, e a pista {second}, {fewer}.",
                "Clue {first} has {counted}, and clue {second} has {fewer}."
            ),
        }
    }

    /// The `needy` clue must get all that its own part can give, and its `rival` no more than it has.
    fn why_only_just(&self, [needy, rival]: [(usize, Facts); 2]) -> String {
        let most = self.size(needy.1.less(self.known.no));
        let least = self.size(rival.1.shared_with(self.known.yes));
        let (needy, rival, has_doubts) =
            (needy.0, rival.0, !self.known.in_doubt(rival.1).is_empty());
        let so_far = match least {
            0 => String::new(),
            _ => t!(
                "A parte da pista {rival} já dá {}. ",
                "Clue {rival}'s part already gives {}. ",
                DIGITS.number(least)
            ),
        };
        let can_give = match most {
            0 => t!(
                "A parte da pista {needy} não dá nenhum.",
                "Clue {needy}'s part gives none."
            ),
            _ => t!(
                "A parte da pista {needy} pode dar no máximo {}, e tem de dar tudo isso.",
                "Clue {needy}'s part can give at most {}, and has to give all of that.",
                DIGITS.number(most)
            ),
        };
        let no_more = match (has_doubts, least) {
            (false, _) => String::new(),
            (true, 0) => t!(
                " Se a parte da pista {rival} desse algum, a conta não fecharia.",
                " If clue {rival}'s part gave any, it would not add up."
            ),
            (true, _) => t!(
                " Se a parte da pista {rival} desse mais algum, a conta não fecharia.",
                " If clue {rival}'s part gave any more, it would not add up."
            ),
        };
        format!("{so_far}{can_give}{no_more}")
    }

    fn of_a_difference(&self, mut clues: [usize; 2], new: Option<Knowledge>) -> Vec<String> {
        let Count {
            mut added,
            mut taken,
            total,
            source,
        } = self.count;
        if total < 0 {
            clues.reverse();
            (added, taken) = (taken, added);
        }
        let is_of_places = matches!(source, Source::PlacesDiffer(..));
        let [first, second] = clues.map(|clue| clue + 1);
        let (own, other) = (self.names(added), self.names(taken));
        let order = what_is_compared(is_of_places);
        let compare = t!(
            "Compare as pistas {first} ({:#}) e {second} ({:#}), {order}. A pista {first} tem {own} em vez d{other}, e o resto é igual.",
            "Compare clues {first} ({:#}) and {second} ({:#}), {order}. Clue {first} has the {own} instead of the {other}, and the rest is the same.",
            self.clues[clues[0]].guess,
            self.clues[clues[1]].guess
        );
        let lead = total.unsigned_abs() as usize;
        let is_one_swap = self.size(added) == 1 && self.size(taken) == 1;
        let ending = match new {
            Some(new) if is_one_swap => self.so(new),
            Some(new) => {
                let mut parts = [(first, added), (second, taken)];
                if !new
                    .yes
                    .shared_with(taken)
                    .and(new.no.shared_with(added))
                    .is_empty()
                {
                    parts.reverse();
                }
                format!("{} {}", self.why_only_just(parts), self.so(new))
            }
            None if is_one_swap => t!(
                "As duas coisas não combinam!",
                "Those two things can't both be true!"
            ),
            None => self.why_the_difference_fails([first, second], [added, taken], lead),
        };
        let meaning = match is_one_swap {
            true => what_one_swap_shows([&own, &other], is_of_places, lead),
            false => what_the_parts_must_give(first, lead),
        };
        vec![
            compare,
            self.scores_of_both(clues, is_of_places, lead),
            meaning,
            self.recall(added.and(taken)),
            ending,
        ]
    }

    /// The first clue's own part has to have `gap` more hits than the second's.
    fn why_the_difference_fails(&self, clues: [usize; 2], parts: [Facts; 2], gap: usize) -> String {
        let least = parts.map(|part| self.size(part.shared_with(self.known.yes)));
        let most = parts.map(|part| self.size(part.less(self.known.no)));
        let (short, long) = if most[0] < least[1] + gap {
            (0, 1)
        } else {
            (1, 0)
        };
        let first = match most[short] {
            0 => t!("não acerta nenhum algarismo", "gets no digit right"),
            most => t!(
                "acerta no máximo {}",
                "gets at most {} right",
                DIGITS.spelt(most)
            ),
        };
        let second = match least[long] {
            0 => String::new(),
            least => t!(
                ", e a pista {} acerta pelo menos {}",
                ", and clue {} gets at least {}",
                clues[long],
                HITS.number(least)
            ),
        };
        t!(
            "Assim, na parte em que elas diferem, a pista {} {first}{second}. A conta não fecha!",
            "So, in the part where they differ, clue {} {first}{second}. That does not add up!",
            clues[short]
        )
    }

    /// `added` are the digits in neither clue, and `taken` those in both.
    fn of_a_sum(&self, clues: [usize; 2], new: Option<Knowledge>) -> Vec<String> {
        let Count { added, taken, .. } = self.count;
        let [first, second] = clues.map(|clue| clue + 1);
        let [one, other] = clues.map(|clue| self.hits(clue));
        let [first_guess, second_guess] = clues.map(|clue| self.clues[clue].guess);
        let length = DIGITS.spelt(self.length);
        let mut sentences = vec![t!(
            "Chame de acerto cada algarismo de uma pista que está na senha, no lugar certo ou não. A pista {first} ({first_guess:#}) tem {}, e a pista {second} ({second_guess:#}) tem {}: {} ao todo. A senha tem {length}. Um algarismo da senha conta duas vezes se aparece nas duas pistas, e uma vez se aparece em apenas uma.",
            "Call each digit that is in the code a hit, whether in the right place or not. Clue {first} ({first_guess:#}) has {}, and clue {second} ({second_guess:#}) has {}: {} in all. The code has {length}. A digit of the code counts twice if it is in both clues, and once if it is in just one.",
            HITS.spelt(one),
            HITS.number(other),
            HITS.spelt(one + other)
        )];
        let (twice, never) = (
            taken.shared_with(self.known.yes),
            added.shared_with(self.known.yes),
        );
        for fact in self.logic.listed(twice) {
            sentences.push(t!(
                "{} está na senha e nas duas pistas, então dá dois desses acertos.",
                "The {} is in the code and in both clues, so it gives two of those hits.",
                capitalised(&name(fact))
            ));
        }
        for fact in self.logic.listed(never) {
            sentences.push(t!(
                "{} está na senha, mas em nenhuma das duas pistas, então não dá acerto.",
                "The {} is in the code, but in neither clue, so it gives no hit.",
                capitalised(&name(fact))
            ));
        }
        let digits = self.length.saturating_sub(self.size(twice.and(never)));
        let hits = (one + other).saturating_sub(2 * self.size(twice));
        if digits < self.length {
            sentences.push(t!(
                "Então o resto da senha, {}, tem de dar {}.",
                "So the rest of the code, {}, must give {}.",
                DIGITS.spelt(digits),
                HITS.spelt(hits)
            ));
        }
        sentences.push(self.what_the_sum_needs(digits, hits));
        sentences.push(new.map_or(
            t!("Assim essa conta não fecha!", "That way it can't add up!"),
            |new| self.so(new),
        ));
        sentences
    }

    /// For so many digits of the code to give so many hits.
    fn what_the_sum_needs(&self, digits: usize, hits: usize) -> String {
        let (in_neither, in_both) = (
            self.known.in_doubt(self.count.added),
            self.known.in_doubt(self.count.taken),
        );
        let gap = DIGITS.spelt(hits.abs_diff(digits));
        let others = digits.saturating_sub(hits.abs_diff(digits));
        let (hits_spelt, if_once) = (HITS.spelt(hits), HITS.spelt(digits));
        let only = |facts: Facts| {
            if facts.is_empty() {
                t!("não há nenhum", "there is none")
            } else {
                t!("só achamos {}", "we find only the {}", self.names(facts))
            }
        };
        match hits.cmp(&digits) {
            Ordering::Greater => t!(
                "Com um acerto por algarismo, teríamos só {if_once}, e não {hits_spelt}. Para completar, precisamos de {gap} contando duas vezes. Entre os que ainda estão em dúvida, procure quem aparece nas duas pistas: {}.{}",
                "With one hit for each digit, we would have only {if_once}, not {hits_spelt}. To get there, we need {gap} counted twice. Among the digits still in doubt, look for those in both clues: {}.{}",
                only(in_both),
                unless_empty(
                    in_neither,
                    t!(
                        " Isso dá {0}. O resto da senha, {2}, tem de dar {1}, sem ninguém contar dobrado. Então cada um dá um acerto. Quem está fora das duas pistas não daria nenhum: é o caso d{3}.",
                        " That gives {0}. The rest of the code, {2}, must give {1}, with none counted twice. So each gives one hit. A digit that is in neither clue would give none, and that is true of the {3}.",
                        HITS.spelt(2 * (hits - digits)),
                        HITS.spelt(others),
                        DIGITS.spelt(others),
                        self.names(in_neither)
                    )
                )
            ),
            Ordering::Less => t!(
                "Com um acerto por algarismo, teríamos {if_once}, mas o total é de {hits_spelt}. Então precisamos de {gap} sem acerto, fora das duas pistas. Entre os que ainda estão em dúvida, procure quem não aparece em nenhuma delas: {}.{}",
                "With one hit for each digit, we would have {if_once}, but the total is {hits_spelt}. So we need {gap} with no hit, outside both clues. Among the digits still in doubt, look for those in neither clue: {}.{}",
                only(in_neither),
                unless_empty(
                    in_both,
                    t!(
                        " O resto da senha, {0}, tem de dar {hits_spelt}, e ninguém mais pode dar zero. Então cada um dá um acerto. Quem aparece nas duas pistas daria dois: é o caso d{1}.",
                        " The rest of the code, {0}, must give {hits_spelt}, and no other digit can give zero. So each gives one hit. A digit that is in both clues would give two, and that is true of the {1}.",
                        DIGITS.spelt(hits),
                        self.names(in_both)
                    )
                )
            ),
            Ordering::Equal if in_both.is_empty() => t!(
                "Nenhum outro pode contar dobrado. Por isso cada um tem de dar um acerto, e nenhum fica fora das duas pistas.",
                "No other can count double. So each must give one hit, and none is outside both clues."
            ),
            Ordering::Equal => t!(
                "Todo algarismo possível aparece em alguma das duas pistas. Então cada algarismo da senha dá pelo menos um acerto, e isso já soma {hits_spelt}. Um algarismo que aparece nas duas daria dois, e haveria acertos demais. Nas duas pistas temos {}.",
                "Every possible digit is in one of the two clues. So each digit of the code gives at least one hit, which makes {hits_spelt} already. A digit that is in both clues would give two, making too many. In both clues we have the {}.",
                self.names(in_both)
            ),
        }
    }
}

fn unless_empty(facts: Facts, words: String) -> String {
    if facts.is_empty() {
        String::new()
    } else {
        words
    }
}

fn too_many(found: usize, allowed: usize) -> String {
    t!(
        "Isso já dá {}, mas a pista só permite {}!",
        "That makes {} already, but the clue allows only {}!",
        DIGITS.spelt(found),
        DIGITS.number(allowed)
    )
}

const HITS: Noun = Noun::masculine(["acerto", "acertos"], ["hit", "hits"]);

/// For when so many digits, which were just named, are all that a clue counts.
fn no_other(count: usize) -> String {
    match count {
        0 => String::new(),
        _ => t!(
            "Com isso, já achamos {}, que é tudo o que procurávamos.",
            "That is {} found, which is all that we were looking for.",
            DIGITS.spelt(count)
        ),
    }
}

fn only_these_are_misplaced(total: usize, left: &str) -> String {
    by_count!(
        total,
        [
            "O algarismo no lugar errado só pode ser {left}.",
            "Os algarismos no lugar errado só podem ser {left}."
        ],
        [
            "The digit in the wrong place can only be {left}.",
            "The digits in the wrong place can only be {left}."
        ]
    )
}

fn has_misplaced(clue: &str, total: usize) -> String {
    match total {
        0 => t!(
            "{clue} não tem nenhum algarismo no lugar errado.",
            "{clue} has no digit in the wrong place."
        ),
        _ => t!(
            "{clue} tem {} no lugar errado.",
            "{clue} has {} in the wrong place.",
            DIGITS.spelt(total)
        ),
    }
}

fn known_to_be_misplaced(found: &[Fact]) -> String {
    if found.is_empty() {
        return String::new();
    }
    let moved = names(found);
    by_count!(
        found.len(),
        [
            "Assim, {moved}, que está na senha, não fica onde essa pista o põe: ele está no lugar errado.",
            "Assim, {moved}, que estão na senha, não ficam onde essa pista os põe: eles estão no lugar errado."
        ],
        [
            "So {moved}, which is in the code, is not where this clue has it: it is in the wrong place.",
            "So {moved}, which are in the code, are not where this clue has them: they are in the wrong place."
        ]
    )
}

/// The clue with the `own` digit has `lead` more than the one with the `other`.
fn what_one_swap_shows([own, other]: [&str; 2], is_of_places: bool, lead: usize) -> String {
    match (lead, is_of_places) {
        (0, false) => t!(
            "Então tirar {other} e pôr {own} não mudou quantos estão na senha. Isso só acontece se os dois estão na senha, ou se nenhum dos dois está.",
            "So taking out the {other} and putting in the {own} did not change how many are in the code. That only happens if both are in the code, or if neither is."
        ),
        (0, true) => t!(
            "Então tirar {other} e pôr {own} não mudou quantos estão no lugar certo. Se um deles está errado, o outro também está.",
            "So taking out the {other} and putting in the {own} did not change how many are in the right place. If one of them is wrong, so is the other."
        ),
        (_, false) => t!(
            "Então tirar {other} e pôr {own} ganhou mais um algarismo da senha. Logo, {own} conta, e {other} não.",
            "So swapping the {other} for the {own} earned one more digit of the code. That means the {own} counts, and the {other} does not."
        ),
        (_, true) => t!(
            "Então tirar {other} e pôr {own} rendeu um a mais no lugar certo. Isso só acontece ao trocar um errado por um certo.",
            "So taking out the {other} and putting in the {own} gained one in the right place. That only happens when you swap a wrong one for a right one."
        ),
    }
}

fn what_the_parts_must_give(first: usize, lead: usize) -> String {
    match lead {
        0 => t!(
            "O que é igual nas duas conta igual. Então as partes em que elas diferem também têm de empatar.",
            "What is the same in both counts the same. So the parts in which they differ must tie as well."
        ),
        _ => t!(
            "O que é igual nas duas conta igual. Então, na parte em que elas diferem, a pista {first} tem de ter {} a mais.",
            "What is the same in both counts the same. So in the part where they differ, clue {first} must get {} more.",
            DIGITS.number(lead)
        ),
    }
}

fn what_is_compared(is_of_places: bool) -> String {
    if is_of_places {
        t!("posição por posição", "position by position")
    } else {
        t!(
            "sem ligar para a ordem dos algarismos",
            "ignoring the order of the digits"
        )
    }
}
