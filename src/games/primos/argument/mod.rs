//! One rule of Primos' logic, argued a reason at a time.

mod sketches;

use super::logic::{Known, SeatLogic, SeatRule};
use super::numbers::NumberSet;
use super::obstacle::{Obstacle, only_number_of, options_of, rivals_in};
use super::seats::{SEATS, key_of};
use crate::games::solvers::deduction::Deducible;
use crate::kit::picture::sketch::Sketch;
use crate::kit::rules::Remark;
use crate::kit::text::{all_named, all_of, by_count, capitalised, joined, one_named, one_of, t};

/// Why some numbers can't go in a seat, or a number in some seats.
struct Reason {
    words: String,
    /// The numbers or the seats.
    rules_out: Vec<usize>,
    sums: Vec<(usize, usize)>,
}

/// What an argument is about, with what it has ruled out so far.
enum Focus {
    Nothing,
    /// The numbers that this seat can't get.
    Seat(usize, Vec<usize>),
    /// The seats that this number can't go in.
    Number(usize, Vec<usize>),
}

pub struct Argument<'a> {
    pub logic: &'a SeatLogic,
    pub known: &'a Known,
    /// What is known outside the supposition, if there is one.
    pub real: &'a Known,
}

impl Argument<'_> {
    pub fn board(&self) -> Sketch {
        self.sketch(&Focus::Nothing, &[])
    }

    /// They end in a conclusion, or else in the reason why the rule is broken.
    pub fn remarks(&self, rule: SeatRule) -> Vec<Remark> {
        match rule {
            SeatRule::Parity => vec![self.parity()],
            SeatRule::OnlyNumberFor(seat) | SeatRule::FewFor(seat) | SeatRule::Narrow(seat) => {
                self.numbers_for(seat)
            }
            SeatRule::OnlySeatFor(number) => self.seats_for(number),
            SeatRule::Link(number) => self.neighbours_of(number),
        }
    }

    /// Whether its remarks end with a seat that nothing suits. The logic may need another rule to see that.
    pub fn empties_a_seat(&self, rule: SeatRule) -> bool {
        let (SeatRule::OnlyNumberFor(seat) | SeatRule::FewFor(seat) | SeatRule::Narrow(seat)) =
            rule
        else {
            return false;
        };
        let suits = |number| self.logic.suits(self.known, number, seat);
        !options_of(seat, self.known).iter().any(suits)
    }

    /// A remark for each reason, with the `opening` in the first and the `ending` in the last.
    fn in_turn(
        &self,
        [opening, ending]: [String; 2],
        reasons: Vec<Reason>,
        mut focus: Focus,
    ) -> Vec<Remark> {
        let target = match focus {
            Focus::Seat(seat, _) => Some(key_of(seat)),
            Focus::Number(number, _) => Some(number.to_string()),
            Focus::Nothing => None,
        };
        let mut remarks = Vec::new();
        for reason in reasons {
            if let Focus::Seat(_, out) | Focus::Number(_, out) = &mut focus {
                out.extend(reason.rules_out);
            }
            let sketch = self.sketch(&focus, &reason.sums);
            remarks.push(Remark::pointing_at(reason.words, &target).sketching(sketch));
        }
        if remarks.is_empty() {
            remarks.push(
                Remark::pointing_at(String::new(), &target).sketching(self.sketch(&focus, &[])),
            );
        }
        let last = remarks.len() - 1;
        remarks[0].words = format!("{opening} {}", remarks[0].words).trim().to_owned();
        remarks[last].words = format!("{} {ending}", remarks[last].words)
            .trim()
            .to_owned();
        remarks
    }

    fn parity(&self) -> Remark {
        let (logic, known) = (self.logic, self.known);
        let seats = &known.seats;
        let first_odd = if logic.first_parity(seats) == Some(1) {
            1
        } else {
            2
        };
        let odd_seats = SEATS.the(&Vec::from_iter((first_odd..=seats.len()).step_by(2)));
        let cause = match seats.iter().position(|numbers| numbers.len() == 1) {
            Some(seat) => t!(
                "{} está no lugar {}. Alternando a partir dele,",
                "The {} is in seat {}. Taking turns from there,",
                capitalised(&all_named(seats[seat].iter())),
                seat + 1
            ),
            None if first_odd == 1 => t!(
                "Há um ímpar a mais que pares, então a fila começa com um ímpar. Alternando,",
                "There is one more odd number than even, so the row starts with an odd one. Taking turns,"
            ),
            None => t!(
                "Há um par a mais que ímpares, então a fila começa com um par. Alternando,",
                "There is one more even number than odd, so the row starts with an even one. Taking turns,"
            ),
        };
        let after = logic.apply(known, SeatRule::Parity);
        let broken = if after.is_none() {
            t!(
                " Mas assim um lugar fica sem número!",
                " But then some seat has no number!"
            )
        } else {
            String::new()
        };
        let words = t!(
            "{cause} os números ímpares ocupam {odd_seats}, e os pares ficam com os outros.{broken}",
            "{cause} the odd numbers take {odd_seats}, and the even ones take the rest.{broken}"
        );
        let known = after.as_ref().unwrap_or(known);
        let sketch = Argument { known, ..*self }.board();
        Remark::pointing_at(words, (0..seats.len()).step_by(2).map(key_of)).sketching(sketch)
    }

    /// Where the seat on this `side` has its number, it is shorter to name the options that fit.
    fn beside_a_number(
        &self,
        side: usize,
        options: NumberSet,
        is_the_first: bool,
    ) -> Option<Reason> {
        let (neighbour, place) = (only_number_of(side, self.known)?, side + 1);
        let fitting = options.partners_of(neighbour);
        let adding = match is_the_first {
            true => t!(
                "Some cada opção ao {neighbour}, que fica ao lado, no lugar {place}.",
                "Add each option to the {neighbour}, which is next door in seat {place}."
            ),
            false => t!(
                "Do outro lado, no lugar {place}, fica o {neighbour}. Some-o às opções que sobraram.",
                "On the other side, in seat {place}, is the {neighbour}. Add the {neighbour} to each option that is left."
            ),
        };
        let sums = all_of(fitting.iter().map(|number| number + neighbour));
        let result = match fitting.len() {
            0 => t!("Nenhuma soma é um primo.", "No sum is a prime."),
            count => by_count!(
                count,
                ["Só {} dá um primo: {sums}.", "Só {} dão primos: {sums}."],
                [
                    "Only the {} makes a prime: {sums}.",
                    "Only the {} make primes: {sums}."
                ],
                all_named(fitting.iter())
            ),
        };
        (fitting != options).then(|| Reason {
            words: format!("{adding} {result}"),
            rules_out: options.less(fitting).iter().collect(),
            sums: options.iter().map(|number| (neighbour, number)).collect(),
        })
    }

    /// The neighbours that are known come first, since their sums are the easiest to check.
    fn reasons_in(&self, seat: usize, mut options: NumberSet) -> Vec<Reason> {
        let (logic, known) = (self.logic, self.known);
        let mut reasons: Vec<Reason> = Vec::new();
        for side in logic.beside(seat).into_iter().flatten() {
            if let Some(reason) = self.beside_a_number(side, options, reasons.is_empty()) {
                options = options.less(reason.rules_out.iter().copied().collect());
                reasons.push(reason);
            }
        }
        let stopped = options
            .iter()
            .filter(|&number| !logic.suits(known, number, seat));
        for number in stopped {
            let obstacle = Obstacle::of(logic, known, number, seat);
            reasons.push(Reason {
                words: t!(
                    "O {number} não serve: {}.",
                    "The {number} won't do: {}.",
                    obstacle.stopping(number, known)
                ),
                rules_out: vec![number],
                sums: obstacle.sums(number, known),
            });
        }
        reasons
    }

    /// Of a seat that has one number already.
    fn of_a_taken_seat(&self, seat: usize, number: usize) -> Vec<Remark> {
        let (logic, known, place) = (self.logic, self.known, seat + 1);
        if logic.suits(known, number, seat) {
            let words = t!(
                "Como o lugar {place} é do {number}, esse número sai das opções dos outros lugares.",
                "Since seat {place} has the {number}, that number is no longer an option for any other seat."
            );
            return self.in_turn(
                [words, String::new()],
                Vec::new(),
                Focus::Seat(seat, Vec::new()),
            );
        }
        let obstacle = Obstacle::of(logic, known, number, seat);
        let reason = Reason {
            words: capitalised(&obstacle.stopping(number, known)) + ".",
            rules_out: Vec::new(),
            sums: obstacle.sums(number, known),
        };
        let words = [
            t!(
                "Mas olhe o {number}, no lugar {place}.",
                "But look at the {number}, in seat {place}."
            ),
            t!("Isso não pode acontecer!", "That can't be!"),
        ];
        self.in_turn(words, vec![reason], Focus::Seat(seat, Vec::new()))
    }

    fn numbers_for(&self, seat: usize) -> Vec<Remark> {
        let (logic, known, place) = (self.logic, self.known, seat + 1);
        if let Some(number) = only_number_of(seat, known) {
            return self.of_a_taken_seat(seat, number);
        }
        let options = options_of(seat, known);
        let opening = match Vec::from_iter(options.iter())[..] {
            [] => t!(
                "Olhe o lugar {place}. Todas as opções dele já foram para outros lugares.",
                "Look at seat {place}. All its options have gone to other seats."
            ),
            [only] => t!(
                "Olhe o lugar {place}. Tirando os números que já têm lugar, a única opção dele é o {only}.",
                "Look at seat {place}. Without the numbers that have their seats, its only option is the {only}."
            ),
            ref all => t!(
                "Olhe o lugar {place}. As opções dele são: {}.",
                "Look at seat {place}. Its options are {}.",
                all_of(all)
            ),
        };
        let suiting = options
            .iter()
            .filter(|&number| logic.suits(known, number, seat));
        let ending = match Vec::from_iter(suiting)[..] {
            [] => t!(
                "Não sobra número para o lugar {place}!",
                "No number is left for seat {place}!"
            ),
            [only] => t!(
                "Então o lugar {place} é do {only}.",
                "So seat {place} gets the {only}."
            ),
            ref several => t!(
                "Então no lugar {place} só pode ficar {}.",
                "So seat {place} can only get {}.",
                one_named(several)
            ),
        };
        self.in_turn(
            [opening, ending],
            self.reasons_in(seat, options),
            Focus::Seat(seat, Vec::new()),
        )
    }

    fn partners_of(&self, number: usize) -> Reason {
        let partners = self.logic.numbers.partners_of(number);
        let of_the_other_parity = self
            .logic
            .numbers
            .iter()
            .filter(|other| (number + other) % 2 == 1);
        Reason {
            words: t!(
                "Veja onde o {number} pode ficar. Ele só forma primo com {}.",
                "See where the {number} can go. It makes a prime only with {}.",
                all_named(partners.iter())
            ),
            rules_out: Vec::new(),
            sums: of_the_other_parity.map(|other| (number, other)).collect(),
        }
    }

    /// Seats that have one reason are told together.
    fn why_not_in(&self, number: usize, seats: &[usize]) -> Vec<Reason> {
        let (logic, known) = (self.logic, self.known);
        let obstacle = |seat| Obstacle::of(logic, known, number, seat);
        let why = |seat| obstacle(seat).stopping(number, known);
        let reason = |alike: &[usize]| {
            let places = Vec::from_iter(alike.iter().map(|seat| seat + 1));
            let (places, why) = (capitalised(&SEATS.the(&places)), why(alike[0]));
            Reason {
                words: by_count!(
                    alike.len(),
                    ["{places} não serve: {why}.", "{places} não servem: {why}."],
                    ["{places} won't do: {why}.", "{places} won't do: {why}."]
                ),
                rules_out: alike.to_vec(),
                sums: obstacle(alike[0]).sums(number, known),
            }
        };
        // With many options next door, their sums would be too long to tell.
        let is_beside_many = |&seat: &usize| matches!(obstacle(seat), Obstacle::NoPrime(side) if known.seats[side].len() > 2);
        let (lonely, others): (Vec<usize>, Vec<usize>) =
            seats.iter().copied().partition(is_beside_many);
        let alike = others.chunk_by(|&one, &next| why(one) == why(next));
        let no_partner = (!lonely.is_empty()).then(|| Reason {
            words: self.with_no_partner_beside(number, &lonely),
            rules_out: lonely.clone(),
            ..self.partners_of(number)
        });
        no_partner.into_iter().chain(alike.map(reason)).collect()
    }

    fn with_no_partner_beside(&self, number: usize, seats: &[usize]) -> String {
        let (logic, known) = (self.logic, self.known);
        let each = seats.iter().filter_map(|&seat| {
            let Obstacle::NoPrime(side) = Obstacle::of(logic, known, number, seat) else {
                return None;
            };
            let (place, beside) = (seat + 1, side + 1);
            Some(t!(
                "O lugar {place} não serve: ao lado, no lugar {beside}, só cabe {}, e nenhum deles forma primo com o {number}.",
                "Seat {place} won't do: next door, seat {beside} can only get the {}, and none of those makes a prime with the {number}.",
                one_named(rivals_in(side, number, known).iter())
            ))
        });
        joined(each, " ")
    }

    fn seats_for(&self, number: usize) -> Vec<Remark> {
        let (logic, known) = (self.logic, self.known);
        let open = (0..known.seats.len()).filter(|&seat| known.seats[seat].contains(number));
        let open = Vec::from_iter(open);
        if let [seat] = open[..]
            && logic.suits(known, number, seat)
        {
            let words = t!(
                "O {number} já foi riscado de todos os lugares, menos um. Então o {number} fica no lugar {}.",
                "The {number} is crossed out in every seat but one. So the {number} goes in seat {}.",
                seat + 1
            );
            return self.in_turn(
                [words, String::new()],
                Vec::new(),
                Focus::Number(number, Vec::new()),
            );
        }
        let mut look = self.partners_of(number);
        if !open.is_empty() {
            look.words += &t!(
                " O {number} ainda é opção para {}. Vamos ver onde ele teria vizinhos assim.",
                " The {number} is still an option for {}. Let's see where it could have such neighbours.",
                SEATS.the(&Vec::from_iter(open.iter().map(|seat| seat + 1)))
            );
        }
        let (suiting, stopped): (Vec<usize>, Vec<usize>) = open
            .into_iter()
            .partition(|&seat| logic.suits(known, number, seat));
        let ending = match suiting.first() {
            Some(seat) => t!(
                "Então o {number} fica no lugar {}.",
                "So the {number} goes in seat {}.",
                seat + 1
            ),
            None => t!(
                "O {number} fica sem lugar!",
                "That leaves the {number} with no seat!"
            ),
        };
        let reasons = [look].into_iter().chain(self.why_not_in(number, &stopped));
        self.in_turn(
            [String::new(), ending],
            reasons.collect(),
            Focus::Number(number, Vec::new()),
        )
    }

    fn neighbours_of(&self, number: usize) -> Vec<Remark> {
        let (logic, known) = (self.logic, self.known);
        let suiting = (0..known.seats.len()).filter(|&seat| logic.suits(known, number, seat));
        let sides = suiting
            .clone()
            .flat_map(|seat| logic.neighbours(known, number, seat));
        let near = sides.flatten().fold(NumberSet::default(), NumberSet::and);
        let others = logic.numbers.partners_of(number).less(near);
        let (taken, far): (Vec<usize>, Vec<usize>) =
            others.iter().partition(|&other| known.is_full(other));
        let ends = (0..known.seats.len()).filter(|&seat| logic.beside(seat).contains(&None));
        let (open, closed): (Vec<usize>, Vec<usize>) =
            ends.partition(|&end| known.seats[end].contains(number));

        let mut ending = vec![needing_two_neighbours(number, &open, &closed)];
        ending.extend(taken.into_iter().map(|other| {
            t!(
                "O {other} não pode ser um deles, pois os vizinhos dele já são {}.",
                "The {other} can't be one of them, as its neighbours are already the {}.",
                all_named(known.links[other].iter())
            )
        }));
        if !far.is_empty() {
            ending.push(t!(
                "O {number} só cabe no lugar {}, e ali não teria ao lado {}.",
                "The {number} only fits seat {}, and there it could not have the {} beside it.",
                one_of(suiting.map(|seat| seat + 1)),
                one_named(&far)
            ));
        }
        ending.push(t!(
            "Então os dois vizinhos do {number} são {}.",
            "So the two neighbours of the {number} are the {}.",
            all_named(near.iter())
        ));
        if logic.apply(known, SeatRule::Link(number)).is_none() {
            ending.push(t!(
                "Mas assim um deles teria três vizinhos!",
                "But then one of them would have three neighbours!"
            ));
        }
        let conclusion = Reason {
            words: ending.join(" "),
            ..self.partners_of(number)
        };
        let mut reasons = vec![self.partners_of(number)];
        reasons.extend(self.why_not_in(number, &open));
        reasons.push(conclusion);
        self.in_turn(
            Default::default(),
            reasons,
            Focus::Number(number, Vec::new()),
        )
    }
}

/// `closed` are the ends of the row already ruled out for the number, and `open` the others.
fn needing_two_neighbours(number: usize, open: &[usize], closed: &[usize]) -> String {
    match closed {
        [] if open.is_empty() => t!(
            "Na roda, todo número tem dois vizinhos.",
            "In a ring, every number has two neighbours."
        ),
        [] => t!(
            "Como o {number} não cabe em nenhuma ponta da fila, ele precisa de dois vizinhos.",
            "As the {number} fits neither end of the row, it needs two neighbours."
        ),
        _ => t!(
            "O {number} não está entre as opções d{}. Como ele não cabe em nenhuma ponta da fila, precisa de dois vizinhos.",
            "The {number} is not among the options of {}. As it fits neither end of the row, it needs two neighbours.",
            SEATS.the(&Vec::from_iter(closed.iter().map(|end| end + 1)))
        ),
    }
}
