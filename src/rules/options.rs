//! A game's own options. Declared once, they give its flags, its menu questions and its saves.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::text::{Phrase, joined, one_of, slug, t, typed};

#[derive(Debug)]
pub struct Opt {
    pub name: Phrase,
    pub about: Phrase,
    pub kind: Kind,
    pub default: usize,
}

#[derive(Debug)]
pub enum Kind {
    Number(RangeInclusive<usize>),
    /// The value is an index into these.
    Choice(&'static [Phrase]),
    Switch,
    /// A file of secrets to draw from, and the function that reads its text.
    List(fn(&str) -> List),
}

#[derive(Debug, Default, PartialEq)]
pub struct List {
    pub secrets: Vec<String>,
    /// The line of each unusable row, and what is wrong with it.
    pub skipped: Vec<(usize, String)>,
}

const SWITCH: &[Phrase] = &[Phrase("não", "no"), Phrase("sim", "yes")];

pub const PLAYERS: Opt = Opt {
    name: Phrase("jogadores", "players"),
    about: Phrase("Quantas pessoas jogam", "How many people play"),
    kind: Kind::Number(1..=2),
    default: 1,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const NAME: Phrase = Phrase("nível", "level");

    pub const fn option(about: Phrase, default: Self) -> Opt {
        const NAMES: &[Phrase] = &[Phrase("fácil", "easy"), Phrase("médio", "medium"), Phrase("difícil", "hard")];
        Opt { name: Self::NAME, about, kind: Kind::Choice(NAMES), default: default as usize }
    }

    pub fn of(options: &Options, opt: &Opt) -> Self {
        [Self::Easy, Self::Medium, Self::Hard][options.get(opt)]
    }
}

impl Opt {
    pub const fn size(about: Phrase, range: RangeInclusive<usize>, default: usize) -> Self {
        Self { name: Phrase("tamanho", "size"), about, kind: Kind::Number(range), default }
    }

    pub const fn switch(name: Phrase, about: Phrase) -> Self {
        Self { name, about, kind: Kind::Switch, default: 0 }
    }

    /// The names of its values, where they have names.
    pub fn choices(&self) -> &'static [Phrase] {
        match self.kind {
            Kind::Choice(choices) => choices,
            Kind::Switch | Kind::List(_) => SWITCH,
            Kind::Number(_) => &[],
        }
    }

    pub fn read(&self, text: &str) -> Result<usize, String> {
        match &self.kind {
            Kind::Number(range) => typed::number(text, range.clone()),
            _ => (self.choices().iter().position(|choice| choice.matches(text)))
                .ok_or_else(|| t!("Esse valor não existe", "There is no such value")),
        }
    }

    /// What it accepts: `1 ou 2`, `um número de 5 a 60`, `facil, medio ou dificil`.
    pub fn values(&self) -> String {
        match &self.kind {
            Kind::Number(range) if range.end() - range.start() == 1 => one_of(range.clone()),
            Kind::Number(range) => typed::a_number(range.clone()),
            _ => one_of(self.choices().iter().map(|choice| slug(choice.get()))),
        }
    }

    pub fn show(&self, value: usize) -> String {
        self.choices().get(value).map_or_else(|| value.to_string(), Phrase::to_string)
    }

    /// A value as files hold it.
    pub fn store(&self, value: usize) -> String {
        self.choices().get(value).map_or_else(|| value.to_string(), |choice| choice.id())
    }
}

/// A valid value for each of a set of options.
#[derive(Clone, Debug)]
pub struct Options {
    values: Vec<(&'static Opt, usize)>,
    list: Option<Arc<[String]>>,
}

impl Options {
    pub fn defaults(opts: &[&'static Opt]) -> Self {
        Self { values: opts.iter().map(|&opt| (opt, opt.default)).collect(), list: None }
    }

    /// Reads what `Display` writes. An option left out has its default.
    pub fn parse(opts: &[&'static Opt], text: &str) -> Option<Self> {
        let mut options = Self::defaults(opts);
        for pair in text.split_whitespace() {
            let (name, value) = pair.split_once('=')?;
            options.assign(name, value)?;
        }
        Some(options)
    }

    /// Sets an option from its name and value as text, if both are valid.
    pub fn assign(&mut self, name: &str, text: &str) -> Option<()> {
        let (opt, value) = self.values.iter_mut().find(|(opt, _)| opt.name.matches(name))?;
        *value = opt.read(text).ok()?;
        Some(())
    }

    pub fn get(&self, opt: &Opt) -> usize {
        self.iter().find(|(known, _)| known.name == opt.name).map_or(opt.default, |(_, value)| value)
    }

    pub fn is_on(&self, opt: &Opt) -> bool {
        self.get(opt) == 1
    }

    pub fn set(&mut self, opt: &Opt, value: usize) {
        for (_, slot) in self.values.iter_mut().filter(|(known, _)| known.name == opt.name) {
            *slot = value;
        }
    }

    pub fn set_list(&mut self, opt: &Opt, secrets: Vec<String>) {
        self.set(opt, 1);
        self.list = Some(secrets.into());
    }

    pub fn list(&self) -> Option<&[String]> {
        self.list.as_deref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static Opt, usize)> {
        self.values.iter().copied()
    }

    /// The level and whatever differs from the default, in words; empty if there is neither.
    pub fn label(&self) -> String {
        let telling = self.iter().filter(|&(opt, value)| value != opt.default || opt.name == Level::NAME);
        let words = telling.map(|(opt, value)| match opt.kind {
            Kind::Choice(_) => opt.show(value),
            Kind::Number(_) => format!("{} {value}", opt.name),
            Kind::Switch | Kind::List(_) => opt.name.to_string(),
        });
        joined(words, ", ")
    }
}

impl Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pairs = self.iter().map(|(opt, value)| format!("{}={}", opt.name.id(), opt.store(value)));
        f.write_str(&joined(pairs, " "))
    }
}
