//! A puzzle's description as text, which is how deals, saves and results hold it.

use std::fmt::{self, Debug};
use std::sync::{Arc, LazyLock};

type Work = Box<dyn FnOnce() -> String + Send>;

/// It is in Portuguese, whatever the language of its words.
#[derive(Clone)]
pub struct PuzzleLine(Arc<LazyLock<String, Work>>);

impl PuzzleLine {
    pub fn new(text: String) -> Self {
        Self::deferred(|| text)
    }

    /// A generator may take 100 ms, and menus list puzzles that are never opened. So it runs
    /// when the line is first read, and once for all its clones.
    pub fn deferred(work: impl FnOnce() -> String + Send + 'static) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(work))))
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

impl PartialEq for PuzzleLine {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Debug for PuzzleLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}
