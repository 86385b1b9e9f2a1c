//! A puzzle's rule, as a list of facts. It is written once, and the screen, the ear and paper
//! each take the facts that they need.

use crate::kit::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Telling {
    OnScreen,
    ByEar,
    OnPaper,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Use {
    /// What the picture shows at a glance, and the twist takes for granted.
    Scene,
    /// What is special about this kind of puzzle.
    Twist,
    Everywhere,
    /// How to type a move.
    InPlay,
    /// What the picture plainly shows.
    WithoutThePicture,
    /// What a sign in the picture means.
    WithThePicture,
}

#[derive(Clone, Debug)]
pub struct Fact {
    pub words: String,
    used: Use,
}

impl Fact {
    pub fn is_the_twist(&self) -> bool {
        self.used == Use::Twist
    }
}

/// No fact tells the position, which changes: that is the view's.
#[derive(Clone, Debug)]
pub struct Rule {
    /// Of its kind of puzzle, as a player would call it.
    pub name: Phrase,
    facts: Vec<Fact>,
}

impl Rule {
    pub fn named(name: Phrase) -> Self {
        Self {
            name,
            facts: Vec::new(),
        }
    }

    /// For a classic round.
    pub fn usual() -> Self {
        Self::named(Phrase::new("Como jogar", "How to play"))
    }

    fn with(mut self, used: Use, words: impl Into<Option<String>>) -> Self {
        self.facts
            .extend(words.into().map(|words| Fact { words, used }));
        self
    }

    /// A listener gets it before the twist.
    pub fn scene(self, words: String) -> Self {
        self.with(Use::Scene, words)
    }

    /// It is read first, so it must make sense alone.
    pub fn twist(self, words: impl Into<Option<String>>) -> Self {
        self.with(Use::Twist, words)
    }

    pub fn fact(self, words: impl Into<Option<String>>) -> Self {
        self.with(Use::Everywhere, words)
    }

    pub fn in_play(self, words: impl Into<Option<String>>) -> Self {
        self.with(Use::InPlay, words)
    }

    pub fn without_the_picture(self, words: impl Into<Option<String>>) -> Self {
        self.with(Use::WithoutThePicture, words)
    }

    pub fn with_the_picture(self, words: impl Into<Option<String>>) -> Self {
        self.with(Use::WithThePicture, words)
    }

    /// The twist comes first.
    pub fn facts(&self, telling: Telling) -> Vec<&Fact> {
        let is_needed = |fact: &&Fact| match fact.used {
            Use::Twist | Use::Everywhere => true,
            Use::InPlay => telling != Telling::OnPaper,
            Use::Scene | Use::WithoutThePicture => telling == Telling::ByEar,
            Use::WithThePicture => telling != Telling::ByEar,
        };
        let mut facts = Vec::from_iter(self.facts.iter().filter(is_needed));
        facts.sort_by_key(|fact| (fact.used != Use::Scene, !fact.is_the_twist()));
        facts
    }

    pub fn sentences(&self, telling: Telling) -> Vec<String> {
        self.facts(telling)
            .into_iter()
            .map(|fact| fact.words.clone())
            .collect()
    }
}
