//! The values of a game's options, or of the settings.

mod shared;
mod spec;

pub use shared::{DIFFICULTY, LAST_STAGE, Level, PLAYERS, STAGE};
pub use spec::{MakeSecret, OptionKind, OptionSpec, OptionValue, TypedOption};

use std::fmt::{self, Display};
use std::sync::Arc;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::rules::difficulty::Difficulty;
use crate::text::joined;

/// A valid value for each of a set of options.
#[derive(Clone, Debug)]
pub struct Options {
    slots: Vec<Slot>,
    list: Option<Arc<[String]>>,
}

#[derive(Clone, Debug)]
struct Slot {
    option: &'static OptionSpec,
    given: Option<usize>,
}

impl Options {
    pub fn defaults(specs: &[&'static OptionSpec]) -> Self {
        Self {
            slots: specs
                .iter()
                .map(|&option| Slot {
                    option,
                    given: None,
                })
                .collect(),
            list: None,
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
        let slot = self
            .slots
            .iter_mut()
            .find(|slot| slot.option.name.matches(name))?;
        slot.given = Some(slot.option.read(text).ok()?);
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
        let slot = self
            .slots
            .iter()
            .find(|slot| slot.option.name == option.name)?;
        self.value_in(slot)
    }

    pub fn is_given(&self, option: &OptionSpec) -> bool {
        self.slots
            .iter()
            .any(|slot| slot.option.name == option.name && slot.given.is_some())
    }

    fn value_in(&self, slot: &Slot) -> Option<usize> {
        slot.given.or_else(|| self.usual(slot.option))
    }

    fn usual(&self, option: &OptionSpec) -> Option<usize> {
        match option.follows {
            Some(default) => Some(default(self)),
            None => option.default,
        }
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
        for slot in &mut self.slots {
            if slot.option.name == option.name {
                slot.given = Some(value);
            }
        }
    }

    pub fn set_list(&mut self, option: &OptionSpec, secrets: Vec<String>) {
        self.set(option, 1);
        self.list = Some(secrets.into());
    }

    pub fn stage(&self) -> Option<usize> {
        self.number(&STAGE.spec)
    }

    /// The first option, but for the one that names a stage or a difficulty, that is not as usual.
    pub fn unusual(&self) -> Option<&'static OptionSpec> {
        self.changed()
            .map(|(option, _)| option)
            .find(|option| Some(option.name) != self.staging().map(|own| own.name))
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.find(&DIFFICULTY)?
    }

    /// The option that gives the round a rule and a goal of its own, if one does.
    pub fn staging(&self) -> Option<&'static OptionSpec> {
        [&STAGE.spec, &DIFFICULTY.spec]
            .into_iter()
            .find(|option| self.number(option).is_some())
    }

    pub fn is_staged(&self) -> bool {
        self.staging().is_some()
    }

    pub fn list(&self) -> Option<&[String]> {
        self.list.as_deref()
    }

    /// The options that have a value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static OptionSpec, usize)> {
        self.slots
            .iter()
            .filter_map(|slot| Some((slot.option, self.value_in(slot)?)))
    }

    /// The level and whatever differs from the default, in words; empty if there is neither.
    pub fn label(&self) -> String {
        // A stage, or a size of the player's own, takes the place of the level.
        let replaces_level = |option: &OptionSpec| {
            option.default.is_none() && matches!(option.kind, OptionKind::Number(_))
        };
        let has_level = !self.iter().any(|(option, _)| replaces_level(option));

        let mut words = Vec::new();
        for (option, value) in self.iter() {
            if !self.is_usual(option, value) || (has_level && option.name == Level::NAME) {
                words.push(option.describe(value));
            }
        }
        words.join(", ")
    }

    /// They call for a list of secrets and do not hold it, as in a round that was resumed.
    pub fn lacks_its_list(&self) -> bool {
        let is_list = |option: &OptionSpec| matches!(option.kind, OptionKind::List(_));
        self.list.is_none() && self.changed().any(|(option, _)| is_list(option))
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

/// For programs: an object with a field for each option that has a value.
impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        for (option, value) in self.iter() {
            fields.serialize_key(&option.name.id())?;
            match option.kind {
                OptionKind::Number(_) => fields.serialize_value(&value)?,
                OptionKind::Choice(choices) => fields.serialize_value(&choices[value].id())?,
                OptionKind::Switch | OptionKind::List(_) => {
                    fields.serialize_value(&(value == 1))?
                }
            }
        }
        fields.end()
    }
}
