//! A limit on work, counted in steps so that a position always gets the same hint.

/// Work is counted in steps, not time, so that a position always gets the same answer.
pub struct Budget(pub usize);

impl Budget {
    /// Gives `None` once it has run out, so that `?` abandons the work.
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        let has_enough = steps <= self.0;
        self.0 = self.0.saturating_sub(steps);
        has_enough.then_some(())
    }
}
