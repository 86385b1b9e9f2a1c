//! A puzzle as data. A generator, a save and `--enigma` all give a description, and every round
//! of a puzzle starts from one. So a generator can change, and no stored file cares.

use std::fmt::Debug;

use super::fields::{Fields, LineWriter};
use super::puzzle::Puzzle;
use crate::kit::text::{Lang, Refusal, refusal};

/// A game's own type for a puzzle's position and rules. It holds no sentence.
///
/// Stored files hold its line, so a field keeps its name and its meaning for good.
pub trait Description: Debug + 'static {
    /// It refuses what is past the game's limits of size.
    fn read(fields: &mut Fields) -> Result<Self, Refusal>
    where
        Self: Sized;

    fn write(&self, line: &mut LineWriter);

    /// Checks that it can be solved, and gives its position, its rule and its goal.
    fn build(&self) -> Result<Puzzle, Refusal>;

    /// In the current language.
    fn line(&self) -> String {
        let mut line = LineWriter::default();
        self.write(&mut line);
        line.finish()
    }
}

pub type AnyDescription = Box<dyn Description>;

pub fn read_line<D: Description>(line: &str) -> Result<AnyDescription, Refusal> {
    let mut fields = Fields::of(line)?;
    let description = D::read(&mut fields)?;
    fields.finish()?;
    Ok(Box::new(description))
}

/// As files hold it.
pub fn stored_line(description: &dyn Description) -> String {
    Lang::Pt.speaking(|| description.line())
}

pub fn no_solution() -> Refusal {
    refusal!("Esse enigma não tem solução", "That puzzle has no solution")
}
