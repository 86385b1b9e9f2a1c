//! The positions that a round has been through, and the ways back and forth among them.

use std::mem;
use std::rc::Rc;

use crate::kit::rules::{Event, MoveResult, Position, Turn};
use crate::kit::text::{Refusal, refusal, t};

pub enum Step {
    Move {
        /// How many actions the log held before it.
        logged: usize,
        before: Rc<dyn Position>,
        mv: String,
        event: Box<Event>,
    },
    Undo,
    Redo,
    Restart,
}

impl Step {
    pub fn event(&self) -> Event {
        match self {
            Self::Move { event, .. } => (**event).clone(),
            Self::Undo => Event::said(t!("Jogada desfeita.", "Move undone.")),
            Self::Redo => Event::said(t!("Jogada refeita.", "Move redone.")),
            Self::Restart => Event::said(t!("De volta ao início.", "Back to the start.")),
        }
    }

    pub fn is_computers_move(&self) -> bool {
        match self {
            Self::Move { before, .. } => matches!(before.turn(), Turn::Computer),
            Self::Undo | Self::Redo | Self::Restart => false,
        }
    }
}

pub struct Timeline {
    position: Rc<dyn Position>,
    /// The position before each move or restart of the player's that has not been undone.
    path: Vec<Rc<dyn Position>>,
    /// The positions that `desfazer` left since the last move, the latest last.
    undone: Vec<Rc<dyn Position>>,
    steps: Vec<Step>,
}

fn at_the_start() -> Refusal {
    refusal!(
        "Você está no início: não há o que desfazer.",
        "You are at the start: nothing to undo."
    )
}

impl Timeline {
    pub fn starting_at(position: Rc<dyn Position>) -> Self {
        Self {
            position,
            path: Vec::new(),
            undone: Vec::new(),
            steps: Vec::new(),
        }
    }

    pub fn position(&self) -> &Rc<dyn Position> {
        &self.position
    }

    pub fn path(&self) -> &[Rc<dyn Position>] {
        &self.path
    }

    /// Every move that was made or taken back, by anyone.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Of the toggles since the last other move, the latest that has not been taken back.
    pub fn last_toggle(&self) -> Option<&str> {
        let toggles = self.steps.iter().rev().map_while(|step| match step {
            Step::Move { mv, event, .. } if event.is_a_toggle => Some(mv.as_str()),
            _ => None,
        });
        let mut standing = Vec::new();
        for toggle in toggles {
            if standing.last() == Some(&toggle) {
                standing.pop();
            } else {
                standing.push(toggle);
            }
        }
        standing.first().copied()
    }

    /// The player's moves since the start, or since the last restart.
    pub fn moves_standing(&self) -> usize {
        let Some(start) = self.path.first() else {
            return 0;
        };
        let latest_first = [&self.position].into_iter().chain(self.path.iter().rev());
        latest_first
            .take_while(|position| !Rc::ptr_eq(position, start))
            .count()
    }

    /// Takes a move that was played on the present position, after so many logged actions.
    pub fn advance(
        &mut self,
        MoveResult {
            mv,
            position,
            event,
        }: MoveResult,
        logged: usize,
    ) -> Event {
        let before = mem::replace(&mut self.position, position);
        if !matches!(before.turn(), Turn::Computer) {
            self.path.push(before.clone());
            self.undone.clear();
        }
        self.take(Step::Move {
            logged,
            before,
            mv,
            event: Box::new(event),
        })
    }

    pub fn undo(&mut self) -> Result<Event, Refusal> {
        let earlier = self.path.pop().ok_or_else(at_the_start)?;
        self.undone.push(mem::replace(&mut self.position, earlier));
        Ok(self.take(Step::Undo))
    }

    pub fn redo(&mut self) -> Result<Event, Refusal> {
        let Some(later) = self.undone.pop() else {
            return Err(refusal!(
                "Não há o que refazer: nada foi desfeito desde a última jogada.",
                "There is nothing to redo: nothing was undone since the last move."
            ));
        };
        self.path.push(mem::replace(&mut self.position, later));
        Ok(self.take(Step::Redo))
    }

    pub fn restart(&mut self) -> Result<Event, Refusal> {
        if self.moves_standing() == 0 {
            return Err(at_the_start());
        }
        let start = self.path[0].clone();
        self.path.push(mem::replace(&mut self.position, start));
        self.undone.clear();
        Ok(self.take(Step::Restart))
    }

    fn take(&mut self, step: Step) -> Event {
        let event = step.event();
        self.steps.push(step);
        event
    }
}
