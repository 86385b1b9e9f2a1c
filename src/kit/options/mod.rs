//! Options: how one is declared, and a value for each of a set. Games and settings both have them.

mod shared;
mod spec;
mod values;

pub use shared::{Level, PLAYERS};
pub use spec::{Lookup, MakeSecret, OptionKind, OptionSpec, OptionValue, TypedOption, Usual};
pub use values::{Choice, Options};
