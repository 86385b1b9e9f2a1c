//! How an option is declared. One declaration gives its flag, its menu question and its saved form.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use crate::kit::text::{Phrase, Refusal, one_of, refusal, slug, typed};

/// An option as flags, menus and files see it, where every value is a number.
#[derive(Debug)]
pub struct OptionSpec {
    pub name: Phrase,
    pub about: Phrase,
    pub kind: OptionKind,
    pub usual: Usual,
}

/// The value of an option that is not given.
#[derive(Debug)]
pub enum Usual {
    /// It has none, and is left out of saves, labels and JSON.
    Unset,
    Fixed(usize),
    /// It depends on the other options. Help shows the value that it `mostly` has.
    Following {
        mostly: usize,
        value_for: fn(Lookup) -> usize,
    },
}

/// Gives the value of another option of the same set.
pub type Lookup<'a> = &'a dyn Fn(&OptionSpec) -> Option<usize>;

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
    /// A file of secrets to draw from, and what makes each of them.
    List(MakeSecret),
}

/// From a word and its clue, which may be empty.
pub type MakeSecret = fn(&str, &str) -> Result<String, Refusal>;

const SWITCH: &[Phrase] = &[Phrase::new("não", "no"), Phrase::new("sim", "yes")];

impl<T> TypedOption<T> {
    pub const fn new(
        name: Phrase,
        about: Phrase,
        kind: OptionKind,
        default: Option<usize>,
    ) -> Self {
        let usual = match default {
            Some(value) => Usual::Fixed(value),
            None => Usual::Unset,
        };
        Self {
            spec: OptionSpec {
                name,
                about,
                kind,
                usual,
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

    pub const fn following(mut self, value_for: fn(Lookup) -> usize) -> Self {
        if let Usual::Fixed(mostly) = self.spec.usual {
            self.spec.usual = Usual::Following { mostly, value_for };
        }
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
    /// As help shows it.
    pub fn default(&self) -> Option<usize> {
        match self.usual {
            Usual::Unset => None,
            Usual::Fixed(value) | Usual::Following { mostly: value, .. } => Some(value),
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.kind, OptionKind::List(_))
    }

    /// The names of its values, where they have names.
    pub fn choices(&self) -> &'static [Phrase] {
        match self.kind {
            OptionKind::Choice(choices) => choices,
            OptionKind::Switch | OptionKind::List(_) => SWITCH,
            OptionKind::Number(_) => &[],
        }
    }

    pub fn read(&self, text: &str) -> Result<usize, Refusal> {
        if let OptionKind::Number(range) = &self.kind {
            return typed::number(text, range.clone());
        }
        let place = self
            .choices()
            .iter()
            .position(|choice| choice.matches(text));
        place.ok_or_else(|| refusal!("Esse valor não existe", "There is no such value"))
    }

    /// A value as part of a title: `difícil`, `tamanho 7`, `clássico`.
    pub fn describe(&self, value: usize) -> String {
        match self.kind {
            OptionKind::Choice(_) => self.show(value),
            OptionKind::Number(_) => format!("{} {value}", self.name),
            OptionKind::Switch | OptionKind::List(_) => self.name.to_string(),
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
