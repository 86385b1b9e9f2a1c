//! The deductions that solve a riddle of signs, with no words.

use super::claim::{Claim, Pair, pair_of};
use super::known::{Known, Prize};
use super::riddle::Riddle;
use crate::games::solvers::deduction::{Deducible, Deduction, Proof};

/// A sign goes by the number of its door.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// All the cars are found, or all the goats.
    Count,
    /// A sign is seen to be true or false, which gives its door.
    Check(usize),
    /// A door is known, so its sign is believed or turned round.
    Read(usize),
    /// A sign speaks of its own door.
    OwnDoor(usize),
    /// A sign's link, where just one of this prize is left to find.
    OnePair(usize, Prize),
    /// The same for the second sign, where two are left and the first sign's link takes one.
    TwoPairs(usize, usize, Prize),
    /// The first sign's link tells whether the second sign is true.
    TwoSigns(usize, usize),
}

/// What a deduction takes, the plainest first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Eq, Ord)]
pub enum Idea {
    TrueOrFalse,
    OwnDoor,
    OnePair,
    TwoPairs,
    TwoSigns,
    Supposition,
}

impl Idea {
    pub fn of(deduction: &Deduction<Logic>) -> Self {
        match deduction {
            Deduction::Inferred(inference) => inference.rule.idea(),
            Deduction::Refuted(_) => Self::Supposition,
        }
    }
}

impl Reason {
    fn idea(self) -> Idea {
        match self {
            Self::Count | Self::Check(_) | Self::Read(_) => Idea::TrueOrFalse,
            Self::OwnDoor(_) => Idea::OwnDoor,
            Self::OnePair(..) => Idea::OnePair,
            Self::TwoPairs(..) => Idea::TwoPairs,
            Self::TwoSigns(..) => Idea::TwoSigns,
        }
    }
}

/// What a sign proves of two doors that are both unknown.
#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    pub pair: Pair,
    pub bond: Bond,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bond {
    Match,
    Differ,
    AtLeastOne(Prize),
}

impl Link {
    fn matching(pair: Pair, alike: bool) -> Self {
        let bond = if alike { Bond::Match } else { Bond::Differ };
        Self { pair, bond }
    }

    fn holds_a(self, prize: Prize) -> bool {
        self.bond == Bond::Differ || self.bond == Bond::AtLeastOne(prize)
    }

    /// Whether the claim is true, if this link tells.
    pub fn judges(self, claim: Claim) -> Option<bool> {
        match (claim, self.bond) {
            _ if claim.doors() != self.pair => None,
            (Claim::Match(_, alike), Bond::Match) => Some(alike),
            (Claim::Match(_, alike), Bond::Differ) => Some(!alike),
            (Claim::BothHave(..), Bond::Differ) => Some(false),
            _ => None,
        }
    }
}

pub fn link(riddle: &Riddle, known: Known, door: usize) -> Option<Link> {
    let claim = riddle.sign(door)?;
    let Some(prize) = known.get(door) else {
        let (other, claimed) = claim.about_one_door(known)?;
        return (!claim.doors().contains(&door))
            .then(|| Link::matching(pair_of(door, other), claimed == Prize::Car));
    };
    match claim {
        _ if claim.doors().iter().any(|&door| known.get(door).is_some()) => None,
        Claim::Match(pair, alike) => Some(Link::matching(pair, alike == prize.tells_the_truth())),
        Claim::BothHave(pair, claimed) if prize == Prize::Goat => Some(Link {
            pair,
            bond: Bond::AtLeastOne(claimed.other()),
        }),
        _ => None,
    }
}

pub struct Logic<'a> {
    riddle: &'a Riddle,
    reasons: Vec<Reason>,
}

impl<'a> Logic<'a> {
    /// With the reasons that take no deeper idea than this.
    pub fn up_to(deepest: Idea, riddle: &'a Riddle) -> Self {
        let signs = Vec::from_iter(riddle.hung().map(|(door, _)| door));
        let mut reasons = vec![Reason::Count];
        for &sign in &signs {
            reasons.extend([Reason::Read, Reason::Check, Reason::OwnDoor].map(|of| of(sign)));
            reasons.extend(Prize::BOTH.map(|prize| Reason::OnePair(sign, prize)));
            for &second in signs.iter().filter(|&&second| second != sign) {
                reasons.extend(Prize::BOTH.map(|prize| Reason::TwoPairs(sign, second, prize)));
                reasons.push(Reason::TwoSigns(sign, second));
            }
        }
        reasons.retain(|reason| reason.idea() <= deepest);
        // It is easier to count the cars, whose number the rule gives.
        let counts_goats = |reason: &Reason| {
            matches!(
                reason,
                Reason::OnePair(_, Prize::Goat) | Reason::TwoPairs(.., Prize::Goat)
            )
        };
        reasons.sort_by_key(|reason| (reason.idea(), counts_goats(reason)));
        Self { riddle, reasons }
    }

    fn count(&self, known: Known) -> Option<Known> {
        let mut after = known;
        for prize in Prize::BOTH {
            if self.riddle.total(prize).checked_sub(known.count(prize))? == 0 {
                after = known.with_all(self.riddle.unknown(known), prize.other());
            }
        }
        Some(after)
    }

    fn check(&self, known: Known, door: usize) -> Option<Known> {
        let Some(is_true) = self.riddle.sign(door).and_then(|claim| claim.truth(known)) else {
            return Some(known);
        };
        let prize = Prize::behind_a_sign(is_true);
        (known.get(door) != Some(prize.other())).then(|| known.with(door, prize))
    }

    fn read(&self, known: Known, door: usize) -> Option<Known> {
        let is_true = known.get(door)?.tells_the_truth();
        match self.riddle.sign(door)? {
            claim @ Claim::BothHave(pair, prize) if is_true && claim.truth(known).is_none() => {
                Some(known.with_all(pair, prize))
            }
            claim => {
                let (other, claimed) = claim.about_one_door(known)?;
                Some(known.with(other, claimed.or_the_other(is_true)))
            }
        }
    }

    fn own_door(&self, known: Known, door: usize) -> Option<Known> {
        let claim = self.riddle.sign(door)?;
        if known.get(door).is_some() || !claim.doors().contains(&door) {
            return None;
        }
        let other = *claim.doors().iter().find(|&&other| other != door)?;
        Some(match claim {
            Claim::Match(_, alike) => known.with(other, Prize::Car.or_the_other(alike)),
            _ => known.with(door, Prize::Goat),
        })
    }

    fn missing(&self, known: Known, prize: Prize) -> usize {
        self.riddle.total(prize).saturating_sub(known.count(prize))
    }

    /// Where the doors outside `taken` have at most one of the prize among them.
    fn with_one_left(
        &self,
        known: Known,
        link: Link,
        prize: Prize,
        taken: &[usize],
    ) -> Option<Known> {
        if link.bond == Bond::Match {
            return Some(known.with_all(link.pair, prize.other()));
        }
        let others = self.riddle.unknown(known);
        let others = others.filter(|door| !link.pair.contains(door) && !taken.contains(door));
        link.holds_a(prize)
            .then(|| known.with_all(others, prize.other()))
    }

    fn one_pair(&self, known: Known, sign: usize, prize: Prize) -> Option<Known> {
        let link = link(self.riddle, known, sign).filter(|_| self.missing(known, prize) == 1)?;
        self.with_one_left(known, link, prize, &[])
    }

    fn two_pairs(&self, known: Known, signs: [usize; 2], prize: Prize) -> Option<Known> {
        let first = link(self.riddle, known, signs[0]).filter(|first| first.holds_a(prize))?;
        let second = link(self.riddle, known, signs[1])?;
        let overlap = second.pair.iter().any(|door| first.pair.contains(door));
        if overlap || self.missing(known, prize) != 2 {
            return None;
        }
        self.with_one_left(known, second, prize, &first.pair)
    }

    fn two_signs(&self, known: Known, [first, second]: [usize; 2]) -> Option<Known> {
        let is_true = link(self.riddle, known, first)?.judges(self.riddle.sign(second)?)?;
        Some(known.with(second, Prize::behind_a_sign(is_true)))
    }
}

impl Deducible for Logic<'_> {
    type Known = Known;
    type Rule = Reason;
    type Claim = (usize, Prize);

    fn rules(&self) -> &[Reason] {
        &self.reasons
    }

    fn apply(&self, &known: &Known, reason: Reason) -> Option<Known> {
        let learnt = match reason {
            Reason::Count => return self.count(known),
            Reason::Check(door) => return self.check(known, door),
            Reason::Read(door) => self.read(known, door),
            // A supposition is hard enough to hold in mind with plain steps alone.
            _ if known.is_supposed => None,
            Reason::OwnDoor(door) => self.own_door(known, door),
            Reason::OnePair(sign, prize) => self.one_pair(known, sign, prize),
            Reason::TwoPairs(first, second, prize) => self.two_pairs(known, [first, second], prize),
            Reason::TwoSigns(first, second) => self.two_signs(known, [first, second]),
        };
        Some(learnt.unwrap_or(known))
    }

    fn doubts(&self, &known: &Known) -> Vec<(usize, Prize)> {
        let doors = self.riddle.unknown(known);
        Vec::from_iter(doors.flat_map(|door| Prize::BOTH.map(|prize| (door, prize))))
    }

    fn settle(&self, known: &Known, (door, prize): (usize, Prize), is_true: bool) -> Known {
        let mut settled = known.with(door, prize.or_the_other(is_true));
        // A claim is taken as true only to be refuted.
        settled.is_supposed = is_true;
        settled
    }

    fn is_enough(&self, known: &Known) -> bool {
        known.count(Prize::Car) == self.riddle.cars
    }
}

/// The deductions that find every car of a riddle with one solution, unless that takes a search.
pub fn proof(riddle: &Riddle) -> Option<Vec<Deduction<Logic<'_>>>> {
    let logic = Logic::up_to(Idea::Supposition, riddle);
    let proof = Proof::find(&logic, &riddle.at_first());
    logic.is_enough(&proof.known).then_some(proof.deductions)
}
