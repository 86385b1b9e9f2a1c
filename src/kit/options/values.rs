//! The values of a game's options, or of the settings.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::shared::Level;
use super::spec::{OptionKind, OptionSpec, OptionValue, TypedOption, Usual};

/// A valid value for each of a set of options.
#[derive(Clone, Debug)]
pub struct Options {
    slots: Vec<Slot>,
    /// The user's own secrets, for an option that names a file of them.
    list: Option<Arc<[String]>>,
}

#[derive(Clone, Debug)]
struct Slot {
    option: &'static OptionSpec,
    given: Option<usize>,
}

/// An option that has a value.
#[derive(Clone, Copy)]
pub struct Choice {
    pub option: &'static OptionSpec,
    pub value: usize,
}

impl PartialEq for Options {
    fn eq(&self, other: &Self) -> bool {
        self.numbers() == other.numbers()
    }
}

impl Options {
    pub fn defaults(specs: &[&'static OptionSpec]) -> Self {
        let slots = specs.iter().map(|&option| Slot {
            option,
            given: None,
        });
        Self {
            slots: slots.collect(),
            list: None,
        }
    }

    fn slot(&self, option: &OptionSpec) -> Option<&Slot> {
        self.slots
            .iter()
            .find(|slot| slot.option.name == option.name)
    }

    pub fn set(&mut self, option: &OptionSpec, value: usize) {
        for slot in &mut self.slots {
            if slot.option.name == option.name {
                slot.given = Some(value);
            }
        }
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

    /// The value, for whoever declares the option.
    pub fn get<T: OptionValue>(&self, option: &TypedOption<T>) -> T {
        T::of(self.number(&option.spec)).expect("only a declared option is read")
    }

    /// The value of an option whose type the caller does not know.
    pub fn number(&self, option: &OptionSpec) -> Option<usize> {
        self.slot(option)?.given.or_else(|| self.usual(option))
    }

    /// The value of each option, in the order in which they are declared.
    pub fn numbers(&self) -> Vec<Option<usize>> {
        self.slots
            .iter()
            .map(|slot| self.number(slot.option))
            .collect()
    }

    pub fn is_given(&self, option: &OptionSpec) -> bool {
        self.slot(option).is_some_and(|slot| slot.given.is_some())
    }

    /// The value that an option has when it is not given.
    fn usual(&self, option: &OptionSpec) -> Option<usize> {
        match option.usual {
            Usual::Unset => None,
            Usual::Fixed(value) => Some(value),
            Usual::Following { value_for, .. } => Some(value_for(&|other| self.number(other))),
        }
    }

    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        self.slots.iter().filter_map(|&Slot { option, .. }| {
            Some(Choice {
                option,
                value: self.number(option)?,
            })
        })
    }

    fn is_changed(&self, choice: &Choice) -> bool {
        self.usual(choice.option) != Some(choice.value)
    }

    /// The options that are not as usual.
    pub fn changed(&self) -> impl Iterator<Item = Choice> {
        self.choices().filter(|choice| self.is_changed(choice))
    }

    pub fn set_list(&mut self, option: &OptionSpec, secrets: Vec<String>) {
        self.set(option, 1);
        self.list = Some(secrets.into());
    }

    pub fn list(&self) -> Option<&[String]> {
        self.list.as_deref()
    }

    /// They call for a list of secrets and do not hold it, as in a round that was resumed.
    pub fn lacks_its_list(&self) -> bool {
        self.list.is_none() && self.changed().any(|choice| choice.option.is_list())
    }

    /// The level and whatever is not as usual, in words; empty if there is neither.
    pub fn label(&self) -> String {
        // A size of the player's own takes the place of the level.
        let has_own_size = self.choices().any(|Choice { option, .. }| {
            matches!(
                (&option.usual, &option.kind),
                (Usual::Unset, OptionKind::Number(_))
            )
        });
        let mut words = Vec::new();
        for choice in self.choices() {
            let is_level = choice.option.name == Level::NAME && !has_own_size;
            if is_level || self.is_changed(&choice) {
                words.push(choice.option.describe(choice.value));
            }
        }
        words.join(", ")
    }

    /// For programs: a field for each option that has a value.
    pub fn facts(&self) -> Map<String, Value> {
        let mut fields = Map::new();
        for Choice { option, value } in self.choices() {
            let value = match option.kind {
                OptionKind::Number(_) => Value::from(value),
                OptionKind::Choice(_) => Value::from(option.store(value)),
                OptionKind::Switch | OptionKind::List(_) => Value::from(value == 1),
            };
            fields.insert(option.name.id(), value);
        }
        fields
    }
}
