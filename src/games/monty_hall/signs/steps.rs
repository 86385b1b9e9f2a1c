//! The proof of a riddle of signs, told one deduction at a time.

use super::claim::Claim;
use super::known::{Known, Prize};
use super::logic::{self, Bond, Idea, Link, Logic, Reason};
use super::marks::marks_of;
use super::position::Answer;
use super::riddle::Riddle;
use super::words::{doors_have, lies_or_not, there_are, what_is_behind};
use crate::games::monty_hall::door::DOORS;
use crate::games::monty_hall::techniques::{OWN_DOOR, PAIRS, SUPPOSE, TRUE_OR_FALSE, TWO_SIGNS};
use crate::games::solvers::deduction::{Deduction, Inference, Refutation};
use crate::kit::rules::{HintStep, Remark, Technique};
use crate::kit::text::{by_count, capitalised, t};

fn technique(idea: Idea) -> &'static Technique {
    match idea {
        Idea::TrueOrFalse => &TRUE_OR_FALSE,
        Idea::OwnDoor => &OWN_DOOR,
        Idea::OnePair | Idea::TwoPairs => &PAIRS,
        Idea::TwoSigns => &TWO_SIGNS,
        Idea::Supposition => &SUPPOSE,
    }
}

pub fn steps(riddle: &Riddle) -> Vec<HintStep> {
    let proof = logic::proof(riddle).unwrap_or_default();
    let (mut steps, mut links_told) = (Vec::new(), Vec::new());
    for deduction in &proof {
        steps.push(step(riddle, deduction, &links_told));
        if let Deduction::Inferred(Inference { rule, before, .. }) = deduction {
            let signs = linking_signs(*rule).into_iter();
            links_told.extend(signs.filter_map(|sign| logic::link(riddle, *before, sign)));
        }
    }
    if let (Some(step), Some(last)) = (steps.last_mut(), proof.last()) {
        let answer = Answer::of(*last.after());
        if last.before().count(Prize::Car) > 0 {
            step.words += &t!(
                " Achamos todos os carros: {answer:#}.",
                " That is all the cars: {answer:#}."
            );
        }
        step.mv = Some(answer.to_string());
    }
    steps
}

/// The signs whose links a reason leans on.
fn linking_signs(reason: Reason) -> Vec<usize> {
    match reason {
        Reason::OnePair(sign, _) | Reason::TwoSigns(sign, _) => vec![sign],
        Reason::TwoPairs(first, second, _) => vec![first, second],
        Reason::Count | Reason::Check(_) | Reason::Read(_) | Reason::OwnDoor(_) => Vec::new(),
    }
}

fn step(riddle: &Riddle, deduction: &Deduction<Logic>, links_told: &[Link]) -> HintStep {
    let remarks = match deduction {
        Deduction::Inferred(inference) => inferred(riddle, inference, links_told),
        Deduction::Refuted(refutation) => refuted(riddle, refutation, links_told),
    };
    HintStep {
        findings: marks_of(deduction.after().new_since(*deduction.before())),
        ..HintStep::of_remarks(technique(Idea::of(deduction)), remarks)
    }
}

/// Its last remark ends with what follows.
fn inferred(riddle: &Riddle, inference: &Inference<Logic>, links_told: &[Link]) -> Vec<Remark> {
    let teller = Teller {
        riddle,
        known: inference.before,
        links_told,
    };
    let learnt = inference.after.new_since(inference.before);
    let mut remarks = teller.grounds(inference.rule);
    if let Some(last) = remarks.last_mut() {
        last.words += &t!(" Logo, {}.", " So {}.", what_is_behind(learnt));
        last.targets
            .extend(learnt.found().map(|(door, _)| door.to_string()));
    }
    remarks
}

/// A remark for each link of the chain, with the board as it would then be.
fn refuted(riddle: &Riddle, refutation: &Refutation<Logic>, links_told: &[Link]) -> Vec<Remark> {
    let (door, prize) = refutation.claim;
    let supposed = doors_have(&[door], prize);
    let mut known = refutation.before.with(door, prize);
    let mut told = Vec::new();
    for inference in &refutation.chain {
        known = inference.after;
        told.extend(
            inferred(riddle, inference, links_told)
                .into_iter()
                .map(|remark| (remark, known)),
        );
    }
    let clash = Teller {
        riddle,
        known,
        links_told,
    }
    .clash(refutation.broken);
    told.push((clash, known));
    let remarks = told
        .into_iter()
        .enumerate()
        .map(|(at, (mut remark, known))| {
            let opening = match at {
                0 => t!("Faça de conta que {supposed}.", "Pretend that {supposed}."),
                _ => t!("Ainda fazendo de conta.", "Still pretending."),
            };
            remark.words = format!("{opening} {}", remark.words);
            remark.targets.push(door.to_string());
            remark.pretending(marks_of(known.new_since(refutation.before)))
        });
    let method = t!(
        "Agora nenhuma placa revela um prêmio sozinha. Então vamos fazer de conta que sabemos o que uma porta esconde. Se isso levar a algo impossível, ela esconde a outra coisa. Se não levar, testamos outra porta.",
        "No sign settles a door by itself now. So let's pretend that we know what one door hides. If that leads to something impossible, it hides the other thing. If not, we try another door."
    );
    let verdict = t!(
        "Fazer de conta que {supposed} levou a algo impossível. Apague tudo o que veio desse teste, e fique com o contrário: {}.",
        "Pretending that {supposed} led to something impossible. Rub out all that came from that test, and keep the opposite: {}.",
        doors_have(&[door], prize.other())
    );
    [Remark::general(method)]
        .into_iter()
        .chain(remarks)
        .chain([Remark::pointing_at(verdict, [door])])
        .collect()
}

fn bond_in_words(Link { pair, bond }: Link) -> String {
    match bond {
        Bond::Match | Bond::Differ => Claim::Match(pair, bond == Bond::Match).told(),
        Bond::AtLeastOne(prize) => t!(
            "pelo menos uma das {} tem {}",
            "at least one of {} has a {}",
            DOORS.naming(&pair),
            prize.noun().name()
        ),
    }
}

/// Gives the grounds of a deduction from what is known before it.
struct Teller<'a> {
    riddle: &'a Riddle,
    known: Known,
    /// To prove one of these again would often be to argue in a circle.
    links_told: &'a [Link],
}

impl Teller<'_> {
    fn grounds(&self, reason: Reason) -> Vec<Remark> {
        match reason {
            Reason::Count => vec![self.count()],
            Reason::Check(door) => Vec::from_iter(self.check(door)),
            Reason::Read(door) => Vec::from_iter(self.read(door)),
            Reason::OwnDoor(door) => Vec::from_iter(self.own_door(door)),
            Reason::OnePair(sign, prize) => [
                self.linking(sign),
                Vec::from_iter(self.one_pair(sign, prize)),
            ]
            .concat(),
            Reason::TwoPairs(first, second, prize) => {
                let counted = self.two_pairs([first, second], prize);
                [self.linking(first), self.linking(second), counted].concat()
            }
            Reason::TwoSigns(first, second) => [
                self.linking(first),
                Vec::from_iter(self.two_signs(first, second)),
            ]
            .concat(),
        }
    }

    fn link(&self, sign: usize) -> Option<Link> {
        logic::link(self.riddle, self.known, sign)
    }

    /// It lights the sign's door, and those that the sign names.
    fn about_the_sign(&self, door: usize, words: String) -> Option<Remark> {
        let claim = self.riddle.sign(door)?;
        Some(Remark::pointing_at(
            words,
            [&door].into_iter().chain(claim.doors()),
        ))
    }

    /// Of the doors that a claim names, those that are known.
    fn known_of(&self, claim: Claim) -> Known {
        self.known.only(|door| claim.doors().contains(&door))
    }

    fn count(&self) -> Remark {
        let (cars, found) = (self.riddle.cars, self.known.count(Prize::Car));
        let left = Vec::from_iter(self.riddle.unknown(self.known));
        if found == cars {
            let doors = Answer::of(self.known);
            let words = by_count!(
                cars,
                [
                    "O único carro está na {doors:#}.",
                    "Todos os carros já estão nas {doors:#}."
                ],
                [
                    "The only car is behind {doors:#}.",
                    "All the cars are already behind {doors:#}."
                ]
            );
            return Remark::pointing_at(words, doors.0);
        }
        let rest = by_count!(
            left.len(),
            ["Só sobrou {}.", "Só sobraram {}."],
            ["Only {} is left.", "Only {} are left."],
            DOORS.the(&left)
        );
        Remark::pointing_at(format!("{} {rest}", self.missing(Prize::Car)), left)
    }

    /// How many of a prize are left to find, with the sum.
    fn missing(&self, prize: Prize) -> String {
        let (total, found) = (self.riddle.total(prize), self.known.count(prize));
        let in_all = match prize {
            Prize::Car => capitalised(&there_are(total, prize)),
            Prize::Goat => t!(
                "Com {} e {}, {}",
                "With {} and {}, {}",
                DOORS.spelt(self.riddle.signs.len()),
                Prize::Car.noun().spelt(self.riddle.cars),
                there_are(total, prize)
            ),
        };
        if found == 0 {
            return t!("{in_all} para achar.", "{in_all} to find.");
        }
        let doors =
            (1..=self.riddle.signs.len()).filter(|&door| self.known.get(door) == Some(prize));
        let (left, found) = (
            total - found,
            t!(
                "{}, n{}",
                "{}, behind {}",
                prize.noun().number(found),
                DOORS.the(&Vec::from_iter(doors))
            ),
        );
        by_count!(
            left,
            [
                "{in_all}. Já achamos {found}. Falta {}.",
                "{in_all}. Já achamos {found}. Faltam {}."
            ],
            [
                "{in_all}. We have found {found}. That leaves {}.",
                "{in_all}. We have found {found}. That leaves {}."
            ],
            prize.noun().spelt(left)
        )
    }

    fn judged(&self, door: usize, evidence: String, is_true: bool) -> Option<Remark> {
        let words = t!(
            "{} Como {evidence}, essa placa {}.",
            "{} Since {evidence}, that sign {}.",
            self.riddle.sign(door)?.told_on(door),
            lies_or_not(is_true)
        );
        self.about_the_sign(door, words)
    }

    fn check(&self, door: usize) -> Option<Remark> {
        let claim = self.riddle.sign(door)?;
        let is_true = claim.truth(self.known)?;
        let evidence = match claim {
            Claim::BothHave(_, prize) if !is_true => {
                let is_wrong = |door| self.known.get(door) == Some(prize.other());
                self.known_of(claim).only(is_wrong)
            }
            _ => self.known_of(claim),
        };
        self.judged(door, what_is_behind(evidence), is_true)
    }

    /// For a sign whose door is known.
    fn believed_or_not(&self, door: usize) -> Option<String> {
        let prize = self.known.get(door)?;
        Some(t!(
            "{}, então a placa dela {}. A placa diz que {}.",
            "{}, so its sign {}. The sign says that {}.",
            capitalised(&doors_have(&[door], prize)),
            lies_or_not(prize.tells_the_truth()),
            self.riddle.sign(door)?.told()
        ))
    }

    fn read(&self, door: usize) -> Option<Remark> {
        let claim = self.riddle.sign(door)?;
        let is_true = self.known.get(door)?.tells_the_truth();
        let other = what_is_behind(self.known_of(claim));
        let recalled = match self.known.is_supposed {
            true => t!("Neste teste, {other}.", "In this test, {other}."),
            false => t!("Sabemos que {other}.", "We know that {other}."),
        };
        let more = match claim {
            Claim::Match(..) if is_true => format!(" {recalled}"),
            Claim::Match(_, true) => t!(
                " Então elas escondem coisas diferentes. {recalled}",
                " So they hide different things. {recalled}"
            ),
            Claim::Match(_, false) => t!(
                " Então elas escondem a mesma coisa. {recalled}",
                " So they hide the same thing. {recalled}"
            ),
            Claim::BothHave(..) if !is_true => t!(
                " Como {other} mesmo, a mentira está na outra metade.",
                " Since {other}, the lie must be in the other half."
            ),
            _ => String::new(),
        };
        self.about_the_sign(door, self.believed_or_not(door)? + &more)
    }

    fn own_door(&self, door: usize) -> Option<Remark> {
        let claim = self.riddle.sign(door)?;
        let other = *claim.doors().iter().find(|&&other| other != door)?;
        let cases = match claim {
            Claim::Match(_, alike) => t!(
                "Se a porta {door} tem carro, a placa diz a verdade, e {0}. Se a porta {door} tem bode, a placa mente: elas {1}, e de novo {0}.",
                "If door {door} has a car, the sign is true, and {0}. If door {door} has a goat, the sign lies: they {1}, and again {0}.",
                doors_have(&[other], Prize::Car.or_the_other(alike)),
                Claim::Match([door, other], !alike).painted()[1]
            ),
            _ => t!(
                "Se a porta {door} tivesse carro, a placa dela diria a verdade, e não poderia dizer que há um bode ali.",
                "If door {door} had a car, its sign would tell the truth, and could not say that a goat is there."
            ),
        };
        self.about_the_sign(door, format!("{} {cases}", claim.told_on(door)))
    }

    /// Why a sign ties two doors together. A link that was told is named again where it is used.
    fn linking(&self, door: usize) -> Vec<Remark> {
        let Some(link) = self
            .link(door)
            .filter(|link| !self.links_told.contains(link))
        else {
            return Vec::new();
        };
        let bond = bond_in_words(link);
        let told = match self.believed_or_not(door) {
            // A true sign has said it already.
            Some(why) if self.known.get(door) == Some(Prize::Car) => vec![why],
            Some(why) => vec![t!("{why} Então, {bond}.", "{why} So {bond}.")],
            None => self.both_cases(door, &bond).unwrap_or_default(),
        };
        let remarks = told
            .into_iter()
            .filter_map(|words| self.about_the_sign(door, words));
        remarks.map(Remark::told_once).collect()
    }

    /// For a sign that hangs on one door, and whose own is unknown.
    fn both_cases(&self, door: usize, bond: &str) -> Option<Vec<String>> {
        let claim = self.riddle.sign(door)?;
        let (other, claimed) = claim.about_one_door(self.known)?;
        let (sign, if_true) = (claim.told_on(door), doors_have(&[other], claimed));
        let cases = t!(
            "Se a porta {door} tem carro, a placa dela diz a verdade, e {if_true}. Se a porta {door} tem bode, a placa mente, e {}. Nos dois casos, {bond}.",
            "If door {door} has a car, its sign is true, and {if_true}. If door {door} has a goat, its sign lies, and {}. Either way, {bond}.",
            doors_have(&[other], claimed.other())
        );
        if let Claim::Has(..) = claim {
            return Some(vec![format!("{sign} {cases}")]);
        }
        let meaning = t!(
            "{sign} Já sabemos que {}. Então é como se essa placa dissesse que {if_true}.",
            "{sign} We already know that {}. So that sign might as well say that {if_true}.",
            what_is_behind(self.known_of(claim))
        );
        let in_effect = t!(
            "Para nós, a placa da porta {door} diz que {if_true}.",
            "In effect, the sign on door {door} says that {if_true}."
        );
        Some(vec![meaning, format!("{in_effect} {cases}")])
    }

    /// What a link does with the one prize that is left.
    fn with_one_left(link: Link, prize: Prize) -> String {
        let (bond, noun) = (bond_in_words(link), prize.noun());
        let (one, several, [first, second]) = (noun.name(), noun.heading(), link.pair);
        match link.bond {
            Bond::Match => t!(
                "Como {bond}, elas têm dois {several} ou nenhum, e dois é demais.",
                "Since {bond}, they hide two {several} or none, and two is too many."
            ),
            _ => t!(
                "Como {bond}, esse {one} está na porta {first} ou na {second}, e não sobra {one} para as outras portas.",
                "Since {bond}, that {one} is behind door {first} or {second}, and no {one} is left for the other doors."
            ),
        }
    }

    fn one_pair(&self, sign: usize, prize: Prize) -> Option<Remark> {
        let link = self.link(sign)?;
        let words = format!(
            "{} {}",
            self.missing(prize),
            Self::with_one_left(link, prize)
        );
        Some(Remark::pointing_at(
            words,
            link.pair.into_iter().chain([sign]),
        ))
    }

    fn two_pairs(&self, signs: [usize; 2], prize: Prize) -> Vec<Remark> {
        let [Some(first), Some(second)] = signs.map(|sign| self.link(sign)) else {
            return Vec::new();
        };
        let ([one, other], name) = (first.pair, prize.noun().name());
        let (missing, bond) = (self.missing(prize), bond_in_words(first));
        let several = prize.noun().heading();
        let (taken, left) = match first.bond {
            Bond::AtLeastOne(_) => (
                t!(
                    "{missing} E vimos que {bond}.",
                    "{missing} And we saw that {bond}."
                ),
                t!(
                    "Faltam dois {several}, e pelo menos um está na porta {one} ou na {other}. Então sobra no máximo um {name} para as demais.",
                    "Two {several} are left, and at least one is behind door {one} or {other}. That leaves at most one {name} for the other doors."
                ),
            ),
            Bond::Match | Bond::Differ => (
                t!(
                    "{missing} Vimos que {bond}, então só uma delas tem {name}.",
                    "{missing} We saw that {bond}, so just one of them has a {name}."
                ),
                t!(
                    "Fora das portas {one} e {other}, falta achar um {name} só.",
                    "Outside doors {one} and {other}, there is just one {name} left to find."
                ),
            ),
        };
        let rest = format!("{left} {}", Self::with_one_left(second, prize));
        vec![
            Remark::pointing_at(taken, [one, other]),
            Remark::pointing_at(rest, [first.pair, second.pair, signs].concat()),
        ]
    }

    fn two_signs(&self, first: usize, second: usize) -> Option<Remark> {
        let link = self.link(first)?;
        let is_true = link.judges(self.riddle.sign(second)?)?;
        let evidence = t!(
            "já vimos que {}",
            "we have seen that {}",
            bond_in_words(link)
        );
        let mut remark = self.judged(second, evidence, is_true)?;
        remark.targets.push(first.to_string());
        Some(remark)
    }

    /// Where a supposition breaks the rule.
    fn clash(&self, broken: Reason) -> Remark {
        if let Reason::Check(door) = broken
            && let Some((mut remark, prize)) = self.check(door).zip(self.known.get(door))
        {
            remark.words += &t!(
                " Mas {}, e placa de {} sempre {}.",
                " But {}, and a {}'s sign always {}.",
                doors_have(&[door], prize),
                prize.noun().name(),
                lies_or_not(prize.tells_the_truth())
            );
            return remark;
        }
        let has_too_many = self.known.count(Prize::Car) > self.riddle.cars;
        let prize = Prize::Car.or_the_other(has_too_many);
        let doors = Vec::from_iter(self.known.doors_with(prize));
        let (found, cars) = (
            doors_have(&doors, prize),
            Prize::Car.noun().spelt(self.riddle.cars),
        );
        let words = match prize {
            Prize::Car => t!(
                "Agora {found}. É carro demais: o programa só tem {cars}.",
                "Now {found}. That is too many: the show has only {cars}."
            ),
            Prize::Goat => t!(
                "Agora {found}. Não sobra lugar para {cars}.",
                "Now {found}. That leaves no room for {cars}."
            ),
        };
        Remark::pointing_at(words, doors)
    }
}
