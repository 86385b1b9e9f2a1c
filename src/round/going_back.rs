//! Undoing, redoing and restarting, in the games that hide nothing.

use std::mem;
use std::rc::Rc;

use super::{Round, Step};
use crate::rules::Event;
use crate::text::{Refusal, refusal};

fn at_the_start() -> Refusal {
    refusal!(
        "Você está no início: não há o que desfazer.",
        "You are at the start: nothing to undo."
    )
}

impl Round {
    fn check_going_back(&self) -> Result<(), Refusal> {
        if self.game().hides_something() {
            return Err(refusal!(
                "Neste jogo não se volta atrás: ele tem um segredo, e o que você já descobriu não dá para esquecer.",
                "There is no going back in this game: it has a secret, and what you have learnt cannot be unlearnt."
            ));
        }
        Ok(())
    }

    fn take_step(&mut self, step: Step) -> Event {
        let event = step.event();
        self.steps.push(step);
        event
    }

    pub fn can_undo(&self) -> bool {
        self.check_going_back().is_ok() && !self.path.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The player's moves since the start, or since the last restart.
    pub(super) fn moves_standing(&self) -> usize {
        let Some(start) = self.path.first() else {
            return 0;
        };
        let latest_first = [&self.position].into_iter().chain(self.path.iter().rev());
        latest_first
            .take_while(|position| !Rc::ptr_eq(position, start))
            .count()
    }

    pub(super) fn undo(&mut self) -> Result<Event, Refusal> {
        self.check_going_back()?;
        let earlier = self.path.pop().ok_or_else(at_the_start)?;
        self.undone.push(mem::replace(&mut self.position, earlier));
        Ok(self.take_step(Step::Undo))
    }

    pub(super) fn redo(&mut self) -> Result<Event, Refusal> {
        self.check_going_back()?;
        let Some(later) = self.undone.pop() else {
            return Err(refusal!(
                "Não há o que refazer: nada foi desfeito desde a última jogada.",
                "There is nothing to redo: nothing was undone since the last move."
            ));
        };
        self.path.push(mem::replace(&mut self.position, later));
        Ok(self.take_step(Step::Redo))
    }

    pub(super) fn restart(&mut self) -> Result<Event, Refusal> {
        self.check_going_back()?;
        if self.moves_standing() == 0 {
            return Err(at_the_start());
        }
        let start = self.path[0].clone();
        self.path.push(mem::replace(&mut self.position, start));
        self.undone.clear();
        Ok(self.take_step(Step::Restart))
    }
}
