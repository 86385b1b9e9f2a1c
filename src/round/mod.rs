//! One round of any game: a deal and a log. Undo, history, resuming and simulation all rest on it.

mod advice;
pub mod clock;
pub mod deal;
mod going_back;
pub mod help;
mod history;
pub mod json;
mod keyword;
pub mod log;
mod pencil;
mod respond;
pub mod response;
pub mod review;
mod share;
mod sheet;
mod staged;

pub use keyword::Keyword;

use std::cell::OnceCell;
use std::mem;
use std::rc::Rc;

use crate::picture::scene::SceneRequest;
use crate::picture::{Ink, Line};
use crate::round::log::{Action, Notes, RoundId, Save};
use crate::rules::stage::Stage;
use crate::rules::{Event, GameEntry, MOVES, MoveResult, Outcome, Position, Speed, Turn, View};
use crate::text::{Refusal, refusal, t};
use deal::{Deal, Origin};
use log::ReasonApart;
use pencil::Pencil;

enum Step {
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
    fn event(&self) -> Event {
        match self {
            Self::Move { event, .. } => (**event).clone(),
            Self::Undo => Event::said(t!("Jogada desfeita.", "Move undone.")),
            Self::Redo => Event::said(t!("Jogada refeita.", "Move redone.")),
            Self::Restart => Event::said(t!("De volta ao início.", "Back to the start.")),
        }
    }

    fn is_computers_move(&self) -> bool {
        match self {
            Self::Move { before, .. } => matches!(before.turn(), Turn::Computer),
            Self::Undo | Self::Redo | Self::Restart => false,
        }
    }
}

pub struct Round {
    pub save: Save,
    /// Its puzzle was tried in another round too, so its answer may be known.
    pub is_repeat: bool,
    pub stage: Option<Stage>,
    /// Whether to shade what is ruled out, if the player has chosen.
    pub shades: Option<bool>,
    pencil: Pencil,
    position: Rc<dyn Position>,
    /// The position before each move or restart of the player's that has not been undone.
    path: Vec<Rc<dyn Position>>,
    /// The positions that `desfazer` left since the last move, the latest last.
    undone: Vec<Rc<dyn Position>>,
    steps: Vec<Step>,
    /// For `repetir`. A round that was just resumed has none.
    last_answer: Option<response::Answer>,
    /// From `pausa` until the next line.
    pub is_paused: bool,
    /// How many nudges were given since the position last changed.
    nudges_given: usize,
    /// Worked out once, when the round is over.
    review: OnceCell<Rc<review::Review>>,
}

fn already_over() -> Refusal {
    refusal!("A partida já acabou.", "The round is over.")
}

impl Round {
    pub fn new(deal: Deal) -> Result<Self, Refusal> {
        let lang = deal.stage_language.unwrap_or_default();
        let stage = deal.game.stage(&deal.options, deal.seed, lang);
        let position = match &stage {
            Some(stage) => stage.start.clone(),
            None => (deal.game.start)(&deal.options, deal.secret.as_deref())?,
        };
        Ok(Self::starting_at(position, deal, stage))
    }

    /// The same stage once more, with no need to make it again.
    #[cfg(test)]
    pub fn at_its_start(&self) -> Self {
        Self::starting_at(
            self.stage.as_ref().unwrap().start.clone(),
            self.save.deal.clone(),
            self.stage.clone(),
        )
    }

    fn starting_at(position: Rc<dyn Position>, deal: Deal, stage: Option<Stage>) -> Self {
        Self {
            save: Save {
                id: RoundId::random(),
                deal,
                log: Vec::new(),
                notes: Notes::default(),
            },
            stage,
            is_repeat: false,
            shades: None,
            pencil: Pencil::default(),
            position,
            path: Vec::new(),
            undone: Vec::new(),
            steps: Vec::new(),
            last_answer: None,
            is_paused: false,
            nudges_given: 0,
            review: OnceCell::new(),
        }
    }

    /// Replays a save, up to the first action that does not replay.
    pub fn replay(save: &Save) -> Option<Self> {
        let mut round = Self::new(save.deal.clone()).ok()?;
        round.save.id = save.id;
        round.save.notes = save.notes.clone();
        round.pencil =
            Pencil::with_crossed_digits(save.notes.crossed_digits.as_deref().unwrap_or_default());
        for action in &save.log {
            if round.act(action).is_err() {
                break;
            }
        }
        Some(round)
    }

    /// Whether the player has done nothing in it. The computer's opening does not count.
    pub fn is_untouched(&self) -> bool {
        self.steps.len() == self.save.log.len()
            && self.steps.iter().all(Step::is_computers_move)
            && self.outcome().is_none()
    }

    /// How many moves were made or taken back, by anyone.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// How far it has come, in a few words.
    pub fn progress(&self) -> String {
        let moves = MOVES.count(self.moves_standing());
        match self.view().progress {
            Some(progress) => format!("{moves}, {progress}"),
            None => moves,
        }
    }

    /// Empty for a round that can set a record.
    pub fn reasons_apart(&self) -> Vec<ReasonApart> {
        let mut reasons = Vec::new();
        if self.has(&Action::Hint) {
            reasons.push(ReasonApart::Hint);
        }
        if self.has(&Action::Undo) || self.has(&Action::Restart) {
            reasons.push(ReasonApart::Undo);
        }
        if self.save.deal.origin == Origin::Given {
            reasons.push(ReasonApart::GivenSecret);
        }
        if self.is_repeat {
            reasons.push(ReasonApart::RepeatedPuzzle);
        }
        reasons
    }

    pub fn is_won(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.won)
    }

    pub fn game(&self) -> &'static GameEntry {
        self.save.deal.game
    }

    pub fn position(&self) -> &dyn Position {
        &*self.position
    }

    fn has(&self, action: &Action) -> bool {
        self.save.log.contains(action)
    }

    fn gave_up(&self) -> bool {
        self.save.log.last() == Some(&Action::GiveUp)
    }

    pub fn turn(&self) -> Turn {
        if self.gave_up() {
            Turn::lost(t!(
                "Você desistiu. {}",
                "You gave up. {}",
                self.position.reveal().sentence
            ))
        } else {
            self.position.turn()
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Turn::Over(outcome) = self.turn() {
            Some(outcome)
        } else {
            None
        }
    }

    /// The position as it is shown, which for a player who gave up is with its secret.
    pub fn shown(&self) -> Rc<dyn Position> {
        if self.gave_up()
            && let Some(revealed) = self.position.reveal().shown
        {
            return revealed;
        }
        self.position.clone()
    }

    pub fn view(&self) -> View {
        self.shown().view()
    }

    /// Does and logs an action, or says why not and changes nothing.
    pub fn act(&mut self, action: &Action) -> Result<Event, Refusal> {
        if self.outcome().is_some() {
            return Err(already_over());
        }
        let event = match action {
            Action::Move(text) => return self.make_move(text),
            Action::Mark(line) => self.pencil.mark(line, &self.position.markable())?,
            Action::Note(text) => self.pencil.note(text)?,
            Action::Undo => self.undo()?,
            Action::Redo => self.redo()?,
            Action::Restart => self.restart()?,
            Action::Hint | Action::GiveUp => Event::default(),
        };
        self.log(action.clone());
        Ok(event)
    }

    fn log(&mut self, action: Action) {
        // A player marks what a step has shown, and then asks for the next.
        if !matches!(action, Action::Mark(_) | Action::Note(_)) {
            self.nudges_given = 0;
        }
        self.save.log.push(action);
    }

    fn make_move(&mut self, text: &str) -> Result<Event, Refusal> {
        let MoveResult {
            mv,
            position,
            event,
        } = self.position.play(text)?;
        let before = mem::replace(&mut self.position, position);
        if !matches!(before.turn(), Turn::Computer) {
            self.path.push(before.clone());
            self.undone.clear();
        }
        self.log(Action::Move(mv.clone()));
        self.steps.push(Step::Move {
            logged: self.save.log.len() - 1,
            before,
            mv,
            event: Box::new(event.clone()),
        });
        Ok(event)
    }

    /// Makes the moves of the computer or of chance that are due.
    pub fn let_computer_move(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while matches!(self.turn(), Turn::Computer) {
            // Its dice depend on the move's number alone, so hints and resuming do not change them.
            let mut dice = self.save.deal.seed.branch("move", self.steps.len()).dice();
            let Some(mv) = self.position.computer(&mut dice) else {
                break;
            };
            let Ok(event) = self.make_move(&mv) else {
                break;
            };
            events.push(event);
        }
        events
    }

    /// The picture as text, for Plain mode and for paper.
    pub fn picture(&self, request: &SceneRequest) -> Vec<Line> {
        let scene = self.scene(request);
        let mut lines = scene.lines();
        if !scene.status.is_empty() {
            lines.push(Line::new(Ink::Quiet, scene.status));
        }
        lines
    }

    /// For a timed round that was won. A stage starts with cells open, so it has none.
    pub fn speed(&self) -> Option<Speed> {
        if !self.is_won() || self.stage.is_some() {
            return None;
        }
        Some(Speed {
            time: self.save.notes.time?,
            least_clicks: self.position.least_clicks()?,
            clicks: self.path.len(),
        })
    }
}
