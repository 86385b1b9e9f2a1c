//! The steps that a round has given, so that none is given twice.

use rustc_hash::FxHashMap;

use crate::kit::pencil::Entries;
use crate::kit::picture::Marks;

#[derive(Default)]
pub struct StepsGiven {
    /// Each with whether it is general.
    pub identities: FxHashMap<String, bool>,
    /// What they have proved. The picture shows it with the player's own marks.
    pub marks: Marks,
    pub entries: Entries,
    pub since_the_move: usize,
    /// Those that the latest step imagined.
    pub imagined_moves: Vec<String>,
}

impl StepsGiven {
    /// Only what holds in any position stays told.
    pub fn forget_the_position(&mut self) {
        self.identities.retain(|_, is_general| *is_general);
        self.marks.clear();
        self.imagined_moves.clear();
        self.since_the_move = 0;
    }
}
