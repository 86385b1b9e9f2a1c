//! Why something that the user typed or gave cannot be used.

use std::fmt::{self, Display};

use serde::Serialize;

use super::t;

/// A reason in the user's language. It is only ever shown, so callers cannot tell one from another.
///
/// Some refusals are whole sentences. Others only name the problem, such as "That is not a
/// number", and [`Refusal::asking_for`] completes them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Refusal(String);

impl Refusal {
    pub fn new(words: String) -> Self {
        Self(words)
    }

    /// Completes a problem with what to type instead.
    pub fn asking_for(&self, wanted: &str) -> Self {
        Self(t!("{self}: digite {wanted}.", "{self}: type {wanted}."))
    }

    /// Completes a problem with a full stop.
    pub fn as_sentence(&self) -> Self {
        Self(format!("{self}."))
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Like `t!`, for a [`Refusal`].
macro_rules! refusal {
    ($($text:tt)*) => {
        $crate::kit::text::Refusal::new($crate::kit::text::t!($($text)*))
    };
}

pub(crate) use refusal;
