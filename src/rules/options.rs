//! A game's own options. Declared once, they give its flags, its menu questions and its saves.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::json;

use crate::text::{Phrase, Refusal, joined, one_of, refusal, slug, typed};

/// An option as flags, menus and files see it, where every value is a number.
#[derive(Debug)]
pub struct OptionSpec {
    pub name: Phrase,
    pub about: Phrase,
    pub kind: OptionKind,
    /// With none, it is left out of saves, labels and JSON unless it is given. So an option can be
    /// added without changing what scripts and older files hold.
    pub default: Option<usize>,
    /// Takes the default's place, where that depends on the other options.
    pub follows: Option<fn(&Options) -> usize>,
}

/// An option as its game sees it, with a value of type `T`.
pub struct TypedOption<T> {
    pub spec: OptionSpec,
    value: PhantomData<T>,
}

/// The type of an option's value.
pub trait OptionValue: Sized {
    fn of(number: Option<usize>) -> Option<Self>;
}

impl OptionValue for usize {
    fn of(number: Option<usize>) -> Option<Self> {
        number
    }
}

impl OptionValue for bool {
    fn of(number: Option<usize>) -> Option<Self> {
        Some(number? == 1)
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    fn of(number: Option<usize>) -> Option<Self> {
        Some(T::of(number))
    }
}

#[derive(Debug)]
pub enum OptionKind {
    Number(RangeInclusive<usize>),
    /// The value is an index into these.
    Choice(&'static [Phrase]),
    Switch,
    /// A file of secrets to draw from, and the function that reads its text.
    List(fn(&str) -> SecretList),
}

#[derive(Debug, Default, PartialEq)]
pub struct SecretList {
    pub secrets: Vec<String>,
    /// The line of each of the first unusable rows, and what is wrong with it.
    pub skipped: Vec<(usize, Refusal)>,
    pub more_skipped: usize,
    /// How it was read, where there was another way.
    pub notes: Vec<String>,
}

impl SecretList {
    /// Past this many, skipped rows are only counted, as the file is then likely the wrong one.
    const MOST_NAMED: usize = 100;

    pub fn add<Secret: Display>(&mut self, line: usize, secret: Result<Secret, Refusal>) {
        match secret {
            Ok(secret) => self.secrets.push(secret.to_string()),
            Err(problem) if self.skipped.len() < Self::MOST_NAMED => {
                self.skipped.push((line, problem))
            }
            Err(_) => self.more_skipped += 1,
        }
    }
}

const SWITCH: &[Phrase] = &[Phrase::new("não", "no"), Phrase::new("sim", "yes")];

pub const PLAYERS: TypedOption<usize> = TypedOption::number(
    Phrase::new("jogadores", "players"),
    Phrase::new("Quantas pessoas jogam", "How many people play"),
    1..=2,
    1,
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const NAME: Phrase = Phrase::new("nível", "level");

    pub const fn option(about: Phrase, default: Self) -> TypedOption<Self> {
        const NAMES: &[Phrase] = &[
            Phrase::new("fácil", "easy"),
            Phrase::new("médio", "medium"),
            Phrase::new("difícil", "hard"),
        ];
        TypedOption::new(
            Self::NAME,
            about,
            OptionKind::Choice(NAMES),
            Some(default as usize),
        )
    }
}

impl OptionValue for Level {
    fn of(number: Option<usize>) -> Option<Self> {
        [Self::Easy, Self::Medium, Self::Hard].get(number?).copied()
    }
}

impl<T> TypedOption<T> {
    pub const fn new(
        name: Phrase,
        about: Phrase,
        kind: OptionKind,
        default: Option<usize>,
    ) -> Self {
        Self {
            spec: OptionSpec {
                name,
                about,
                kind,
                default,
                follows: None,
            },
            value: PhantomData,
        }
    }
}

impl TypedOption<usize> {
    pub const fn number(
        name: Phrase,
        about: Phrase,
        range: RangeInclusive<usize>,
        default: usize,
    ) -> Self {
        Self::new(name, about, OptionKind::Number(range), Some(default))
    }

    pub const fn following(mut self, default: fn(&Options) -> usize) -> Self {
        self.spec.follows = Some(default);
        self
    }

    pub const fn size(about: Phrase, range: RangeInclusive<usize>, default: usize) -> Self {
        Self::number(Phrase::new("tamanho", "size"), about, range, default)
    }
}

impl TypedOption<bool> {
    pub const fn switch(name: Phrase, about: Phrase) -> Self {
        Self::new(name, about, OptionKind::Switch, Some(0))
    }
}

impl OptionSpec {
    /// The names of its values, where they have names.
    pub fn choices(&self) -> &'static [Phrase] {
        match self.kind {
            OptionKind::Choice(choices) => choices,
            OptionKind::Switch | OptionKind::List(_) => SWITCH,
            OptionKind::Number(_) => &[],
        }
    }

    pub fn read(&self, text: &str) -> Result<usize, Refusal> {
        match &self.kind {
            OptionKind::Number(range) => typed::number(text, range.clone()),
            _ => (self
                .choices()
                .iter()
                .position(|choice| choice.matches(text)))
            .ok_or_else(|| refusal!("Esse valor não existe", "There is no such value")),
        }
    }

    /// What it accepts: `1 ou 2`, `um número de 5 a 60`, `facil, medio ou dificil`.
    pub fn values(&self) -> String {
        match &self.kind {
            OptionKind::Number(range) if range.end() - range.start() == 1 => one_of(range.clone()),
            OptionKind::Number(range) => typed::a_number(range.clone()),
            _ => one_of(self.choices().iter().map(|choice| slug(choice.get()))),
        }
    }

    pub fn show(&self, value: usize) -> String {
        self.choices()
            .get(value)
            .map_or_else(|| value.to_string(), Phrase::to_string)
    }

    /// A value as files hold it.
    pub fn store(&self, value: usize) -> String {
        self.choices()
            .get(value)
            .map_or_else(|| value.to_string(), |choice| choice.id())
    }
}

/// A valid value for each of a set of options.
#[derive(Clone, Debug)]
pub struct Options {
    /// Each option, and its value if one was given.
    values: Vec<(&'static OptionSpec, Option<usize>)>,
    list: Option<Arc<[String]>>,
    /// No seed was asked for, so a draw may give what no released seed does.
    pub is_unseeded: bool,
}

impl Options {
    pub fn defaults(specs: &[&'static OptionSpec]) -> Self {
        Self {
            values: specs.iter().map(|&option| (option, None)).collect(),
            list: None,
            is_unseeded: false,
        }
    }

    /// Reads what `Display` writes. An option left out has its default.
    pub fn parse(specs: &[&'static OptionSpec], text: &str) -> Option<Self> {
        let mut options = Self::defaults(specs);
        for pair in text.split_whitespace() {
            let (name, value) = pair.split_once('=')?;
            options.assign(name, value)?;
        }
        Some(options)
    }

    /// Sets an option from its name and value as text, if both are valid.
    pub fn assign(&mut self, name: &str, text: &str) -> Option<()> {
        let (option, value) = self
            .values
            .iter_mut()
            .find(|(option, _)| option.name.matches(name))?;
        *value = Some(option.read(text).ok()?);
        Some(())
    }

    /// For the game that declares the option. Any other caller must use `find`.
    pub fn get<T: OptionValue>(&self, option: &TypedOption<T>) -> T {
        self.find(option)
            .expect("a game reads only the options that it declares")
    }

    pub fn find<T: OptionValue>(&self, option: &TypedOption<T>) -> Option<T> {
        T::of(self.number(&option.spec))
    }

    pub fn number(&self, option: &OptionSpec) -> Option<usize> {
        let (option, given) = self
            .values
            .iter()
            .find(|(known, _)| known.name == option.name)?;
        given.or_else(|| self.usual(option))
    }

    fn usual(&self, option: &OptionSpec) -> Option<usize> {
        option
            .follows
            .map(|default| default(self))
            .or(option.default)
    }

    /// Whether the option would have this value unasked.
    fn is_usual(&self, option: &OptionSpec, value: usize) -> bool {
        self.usual(option) == Some(value)
    }

    /// The options that are not as usual.
    pub fn changed(&self) -> impl Iterator<Item = (&'static OptionSpec, usize)> {
        self.iter()
            .filter(|&(option, value)| !self.is_usual(option, value))
    }

    pub fn set(&mut self, option: &OptionSpec, value: usize) {
        for (_, slot) in self
            .values
            .iter_mut()
            .filter(|(known, _)| known.name == option.name)
        {
            *slot = Some(value);
        }
    }

    pub fn set_list(&mut self, option: &OptionSpec, secrets: Vec<String>) {
        self.set(option, 1);
        self.list = Some(secrets.into());
    }

    pub fn stage(&self) -> Option<usize> {
        self.number(&super::stage::STAGE.spec)
    }

    /// The first option, but for the stage, that is not as usual.
    pub fn unusual(&self) -> Option<&'static OptionSpec> {
        self.changed()
            .map(|(option, _)| option)
            .find(|option| option.name != super::stage::STAGE.spec.name)
    }

    pub fn list(&self) -> Option<&[String]> {
        self.list.as_deref()
    }

    /// The options that have a value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static OptionSpec, usize)> {
        self.values
            .iter()
            .filter_map(|&(option, given)| Some((option, given.or_else(|| self.usual(option))?)))
    }

    pub fn json(&self) -> serde_json::Value {
        let value = |kind: &OptionKind, value: usize| match kind {
            OptionKind::Number(_) => json!(value),
            OptionKind::Choice(choices) => json!(choices[value].id()),
            OptionKind::Switch | OptionKind::List(_) => json!(value == 1),
        };
        self.iter()
            .map(|(option, chosen)| (option.name.id(), value(&option.kind, chosen)))
            .collect()
    }

    /// The level and whatever differs from the default, in words; empty if there is neither.
    pub fn label(&self) -> String {
        let is_own = self.iter().any(|(option, _)| {
            option.default.is_none() && matches!(option.kind, OptionKind::Number(_))
        });
        let telling = self.iter().filter(|&(option, value)| {
            !self.is_usual(option, value) || option.name == Level::NAME && !is_own
        });
        let words = telling.map(|(option, value)| match option.kind {
            OptionKind::Choice(_) => option.show(value),
            OptionKind::Number(_) => format!("{} {value}", option.name),
            OptionKind::Switch | OptionKind::List(_) => option.name.to_string(),
        });
        joined(words, ", ")
    }
}

impl Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pairs = self
            .iter()
            .map(|(option, value)| format!("{}={}", option.name.id(), option.store(value)));
        f.write_str(&joined(pairs, " "))
    }
}
