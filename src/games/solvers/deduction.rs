//! Solves a puzzle as a person would: by one rule at a time, and where no rule helps, by supposing
//! one thing and following the rules until one is broken.

/// A puzzle's rules, which only ever add to what is known.
pub trait Deducible {
    type Known: Clone + PartialEq;
    type Rule: Copy;
    /// Something that may be true or false.
    type Claim: Copy;

    /// The easiest first.
    fn rules(&self) -> &[Self::Rule];

    /// What is known once the rule has been used, or `None` if the rule is broken.
    fn apply(&self, known: &Self::Known, rule: Self::Rule) -> Option<Self::Known>;

    /// The claims that are still in doubt.
    fn doubts(&self, known: &Self::Known) -> Vec<Self::Claim>;

    /// What is known if the claim is true, or if it is false.
    fn settle(&self, known: &Self::Known, claim: Self::Claim, is_true: bool) -> Self::Known;

    /// Whether there is no need to go on.
    fn is_enough(&self, known: &Self::Known) -> bool;
}

/// One use of a rule that taught something.
pub struct Inference<P: Deducible> {
    pub rule: P::Rule,
    pub before: P::Known,
    pub after: P::Known,
}

/// A claim that was supposed, and has led to a broken rule.
pub struct Refutation<P: Deducible> {
    pub claim: P::Claim,
    pub chain: Vec<Inference<P>>,
    pub broken: P::Rule,
    pub before: P::Known,
    pub after: P::Known,
}

pub enum Deduction<P: Deducible> {
    Inferred(Inference<P>),
    Refuted(Refutation<P>),
}

pub struct Proof<P: Deducible> {
    pub deductions: Vec<Deduction<P>>,
    /// It may fall short of being enough.
    pub known: P::Known,
}

impl<P: Deducible> Deduction<P> {
    pub fn before(&self) -> &P::Known {
        match self {
            Self::Inferred(Inference { before, .. }) | Self::Refuted(Refutation { before, .. }) => {
                before
            }
        }
    }

    pub fn after(&self) -> &P::Known {
        match self {
            Self::Inferred(Inference { after, .. }) | Self::Refuted(Refutation { after, .. }) => {
                after
            }
        }
    }

    /// The same reasoning from other knowledge, if it still teaches something.
    fn redone(&self, puzzle: &P, known: &P::Known) -> Option<Self> {
        match self {
            Self::Inferred(inference) => infer(puzzle, known, inference.rule).map(Self::Inferred),
            Self::Refuted(refutation) => {
                refute_by(puzzle, known, refutation.claim, &refutation.rules()).map(Self::Refuted)
            }
        }
    }
}

impl<P: Deducible> Refutation<P> {
    /// In the order in which it uses them.
    pub fn rules(&self) -> Vec<P::Rule> {
        self.chain
            .iter()
            .map(|inference| inference.rule)
            .chain([self.broken])
            .collect()
    }
}

fn infer<P: Deducible>(puzzle: &P, known: &P::Known, rule: P::Rule) -> Option<Inference<P>> {
    let after = puzzle.apply(known, rule).filter(|after| after != known)?;
    Some(Inference {
        rule,
        before: known.clone(),
        after,
    })
}

/// Supposes the claim and uses just these rules, in this order, in the hope that one is broken.
fn refute_by<P: Deducible>(
    puzzle: &P,
    before: &P::Known,
    claim: P::Claim,
    rules: &[P::Rule],
) -> Option<Refutation<P>> {
    let mut known = puzzle.settle(before, claim, true);
    let mut chain = Vec::new();
    for &rule in rules {
        let Some(next) = puzzle.apply(&known, rule) else {
            return Some(Refutation {
                claim,
                chain,
                broken: rule,
                before: before.clone(),
                after: puzzle.settle(before, claim, false),
            });
        };
        if next != known {
            chain.push(Inference {
                rule,
                before: known,
                after: next.clone(),
            });
            known = next;
        }
    }
    None
}

/// Supposes the claim, and gives the rules that then teach something, up to one that is broken.
fn rules_against<P: Deducible>(
    puzzle: &P,
    before: &P::Known,
    claim: P::Claim,
) -> Option<Vec<P::Rule>> {
    let mut known = puzzle.settle(before, claim, true);
    let mut used = Vec::new();
    loop {
        let used_before = used.len();
        for &rule in puzzle.rules() {
            let Some(next) = puzzle.apply(&known, rule) else {
                used.push(rule);
                return Some(used);
            };
            if next != known {
                used.push(rule);
                known = next;
            }
        }
        if used.len() == used_before {
            return None;
        }
    }
}

/// A refutation of the claim that has no rule to spare.
fn refute<P: Deducible>(puzzle: &P, known: &P::Known, claim: P::Claim) -> Option<Refutation<P>> {
    let mut rules = rules_against(puzzle, known, claim)?;
    for at in (0..rules.len()).rev() {
        let rule = rules.remove(at);
        if refute_by(puzzle, known, claim, &rules).is_none() {
            rules.insert(at, rule);
        }
    }
    refute_by(puzzle, known, claim, &rules)
}

/// What is known once the rules have taught all that they can.
pub fn after_rules<P: Deducible>(puzzle: &P, known: &P::Known) -> P::Known {
    let mut known = known.clone();
    while let Some(inference) = puzzle
        .rules()
        .iter()
        .find_map(|&rule| infer(puzzle, &known, rule))
    {
        known = inference.after;
    }
    known
}

/// A longer supposition is preferred if each further link in it settles more doubts than this.
const DOUBTS_WORTH_A_LINK: usize = 2;

/// In a graded puzzle, a supposition is followed through no more rules than this before one breaks.
pub const LONGEST_CHAIN: usize = 3;

fn next_deduction<P: Deducible>(puzzle: &P, known: &P::Known) -> Option<Deduction<P>> {
    if let Some(inference) = puzzle
        .rules()
        .iter()
        .find_map(|&rule| infer(puzzle, known, rule))
    {
        return Some(Deduction::Inferred(inference));
    }
    let refutations = puzzle
        .doubts(known)
        .into_iter()
        .filter_map(|claim| refute(puzzle, known, claim));
    let burden = |refutation: &Refutation<P>| {
        puzzle.doubts(&after_rules(puzzle, &refutation.after)).len()
            + DOUBTS_WORTH_A_LINK * refutation.chain.len()
    };
    refutations.min_by_key(burden).map(Deduction::Refuted)
}

impl<P: Deducible> Proof<P> {
    /// It has no deduction to spare, if it reaches enough.
    pub fn find(puzzle: &P, start: &P::Known) -> Self {
        let mut proof = Self {
            deductions: Vec::new(),
            known: start.clone(),
        };
        while !puzzle.is_enough(&proof.known) {
            match next_deduction(puzzle, &proof.known) {
                Some(deduction) => proof.add(deduction),
                None => return proof,
            }
        }
        for at in (0..proof.deductions.len()).rev() {
            let shorter = proof.without(at, puzzle, start);
            if puzzle.is_enough(&shorter.known) {
                proof = shorter;
            }
        }
        proof
    }

    /// It starts with whatever these rules teach, needed or not.
    pub fn find_after(puzzle: &P, start: &P::Known, first: impl Iterator<Item = P::Rule>) -> Self {
        let mut proof = Self {
            deductions: Vec::new(),
            known: start.clone(),
        };
        for rule in first {
            if let Some(inference) = infer(puzzle, &proof.known, rule) {
                proof.add(Deduction::Inferred(inference));
            }
        }
        let rest = Self::find(puzzle, &proof.known);
        rest.deductions
            .into_iter()
            .for_each(|deduction| proof.add(deduction));
        proof
    }

    /// Counts its suppositions and its uses of a deep rule, if it reaches enough with no long chain.
    pub fn deep_steps(&self, puzzle: &P, is_deep: impl Fn(P::Rule) -> bool) -> Option<usize> {
        let mut steps = 0;
        for deduction in &self.deductions {
            steps += match deduction {
                Deduction::Inferred(inference) => usize::from(is_deep(inference.rule)),
                Deduction::Refuted(refutation) if refutation.chain.len() <= LONGEST_CHAIN => 1,
                Deduction::Refuted(_) => return None,
            };
        }
        puzzle.is_enough(&self.known).then_some(steps)
    }

    fn add(&mut self, deduction: Deduction<P>) {
        self.known = deduction.after().clone();
        self.deductions.push(deduction);
    }

    fn without(&self, left_out: usize, puzzle: &P, start: &P::Known) -> Self {
        let mut proof = Self {
            deductions: Vec::new(),
            known: start.clone(),
        };
        for (at, deduction) in self.deductions.iter().enumerate() {
            if at != left_out
                && let Some(again) = deduction.redone(puzzle, &proof.known)
            {
                proof.add(again);
            }
        }
        proof
    }
}
