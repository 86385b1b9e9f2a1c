//! One round of any game: a deal and a log. Undo, history, resuming and simulation all rest on it.

mod advice;
mod history;
pub mod json;
pub mod keyword;
pub mod log;
mod notes;
mod pencil;
pub mod picture;
pub mod rematch;
mod respond;
pub mod response;
pub mod review;
mod reviewing;
mod share;
mod staged;
mod steps_given;
mod timeline;
mod warnings;

pub use keyword::Keyword;
pub use staged::Stake;
pub use warnings::Warnings;

use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

use crate::engine::clock::Clock;
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::{Deal, Start};
use crate::engine::round::log::{Action, Save};
use crate::kit::dice::Seed;
use crate::kit::rules::puzzle::Puzzle;
use crate::kit::rules::timing::{Figures, TimedWin};
use crate::kit::rules::{Event, GameEntry, MOVES, Outcome, Position, Technique, Turn, View};
use crate::kit::text::{Refusal, refusal, t};
use log::ReasonApart;
use pencil::Pencil;
use rematch::Rematch;
use steps_given::StepsGiven;
use timeline::{Step, Timeline};

/// Whom a round is played with, which decides what it obeys.
#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    /// A person, whose time is kept.
    Player,
    Program,
    /// A program in the arena, which may only move or resign.
    Bot,
    /// A second try at one move of a finished round. It ends at the first move that has a price,
    /// after the log held so many actions.
    SecondTry {
        from_action: usize,
    },
    /// A lost round, played on from before its slip. Nothing of it is stored.
    Practice,
}

pub struct Round {
    pub save: Save,
    terms: Terms,
    /// A round that was saved with no clock cannot be timed any more.
    pub clock: Option<Clock>,
    /// Its puzzle was tried in another round too, so its answer may be known.
    pub is_repeat: bool,
    pub puzzle: Option<Puzzle>,
    /// Whether to shade what is ruled out, if the player has chosen.
    pub shades: Option<bool>,
    pencil: Pencil,
    pub timeline: Timeline,
    talk: Talk,
    findings: Findings,
}

/// What has passed between the round and its player, beyond the log. A resumed round has none of it.
#[derive(Default)]
struct Talk {
    /// For `repetir`.
    last_answer: Option<response::Answer>,
    steps: StepsGiven,
    /// From `pausa` until the next line.
    is_paused: bool,
}

/// What is worked out once, when it is first wanted.
#[derive(Default)]
struct Findings {
    /// The one that the puzzle turns on.
    technique: OnceCell<Option<&'static Technique>>,
    review: OnceCell<Rc<review::Review>>,
}

fn already_over() -> Refusal {
    refusal!("A partida já acabou.", "The round is over.")
}

fn no_going_back() -> Refusal {
    refusal!(
        "Neste jogo não dá para voltar atrás, porque você já viu a resposta à sua jogada.",
        "There is no going back in this game, because you have seen the answer to your move."
    )
}

impl Round {
    pub fn new(deal: Deal) -> Result<Self, Refusal> {
        Ok(Self::starting_at(deal.start()?, deal))
    }

    /// The same stage once more, with no need to make it again.
    #[cfg(test)]
    pub fn at_its_start(&self) -> Self {
        let puzzle = self.puzzle.clone();
        let position = puzzle.as_ref().unwrap().start.clone();
        Self::starting_at(Start { position, puzzle }, self.save.deal.clone())
    }

    fn starting_at(Start { position, puzzle }: Start, deal: Deal) -> Self {
        Self {
            save: Save::new(deal),
            terms: Terms::Program,
            clock: None,
            puzzle,
            is_repeat: false,
            shades: None,
            pencil: Pencil::default(),
            timeline: Timeline::starting_at(position),
            talk: Talk::default(),
            findings: Findings::default(),
        }
    }

    /// Replays a save, up to the first action that does not replay.
    pub fn replay(save: &Save) -> Option<Self> {
        let mut round = Self::new(save.deal.clone()).ok()?;
        round.save.id = save.id;
        round.save.time = save.time;
        round.save.begun = save.begun;
        round.save.days.clone_from(&save.days);
        for action in &save.log {
            if round.act(action).is_err() {
                break;
            }
        }
        Some(round)
    }

    pub fn on_terms(mut self, terms: Terms) -> Self {
        if terms == Terms::Player {
            let from_the_start = self.is_untouched().then_some(Duration::ZERO);
            self.clock = self.save.time.or(from_the_start).map(Clock::at);
        }
        Self { terms, ..self }
    }

    /// Starts or stops the clock, as the position now requires. In a game played for speed, it runs from the first move.
    pub fn follow_clock(&self) {
        let Some(clock) = &self.clock else { return };
        if self.outcome().is_some() || self.talk.is_paused {
            clock.stop();
        } else if self.position().count() > 0 || self.game().info.timing.is_none() {
            clock.run();
        }
    }

    /// Brings the save's time up to the clock's.
    pub fn read_clock(&mut self) {
        self.save.time = self.clock.as_ref().map(Clock::time).or(self.save.time);
    }

    /// A stage and a daily puzzle are one of a kind.
    pub fn offers_rematch(&self) -> bool {
        self.terms == Terms::Player
            && self.game().info.timing.is_some()
            && self.puzzle.is_none()
            && !self.save.deal.occasion.is_appointed()
    }

    /// A puzzle that has not been laid yet is dealt anew.
    pub fn rematch(&self, rematch: Rematch, seed: Seed) -> Deal {
        let game = self.game();
        let options = self.save.deal.options();
        match (rematch, self.position().reveal().secret) {
            (Rematch::SamePuzzle, Some(secret)) => Deal::with_secret(game, options, secret, seed),
            _ => Deal::classic(game, options, seed),
        }
    }

    /// Has `choose` move for the player, until the round ends or it gives no move.
    pub fn play_out(
        &mut self,
        mut choose: impl FnMut(&dyn Position) -> Option<String>,
    ) -> Result<(), Refusal> {
        self.let_computer_move();
        while self.outcome().is_none()
            && let Some(mv) = choose(self.position())
        {
            self.act(&Action::Move(mv))?;
            self.let_computer_move();
        }
        Ok(())
    }

    /// Whether the player has done nothing in it. The computer's opening does not count.
    pub fn is_untouched(&self) -> bool {
        self.timeline.steps().len() == self.save.log.len()
            && self.timeline.steps().iter().all(Step::is_computers_move)
            && self.outcome().is_none()
    }

    pub fn is_paused(&self) -> bool {
        self.talk.is_paused
    }

    pub fn can_undo(&self) -> bool {
        !self.game().hides_something() && !self.timeline.path().is_empty()
    }

    /// The word that the key for undoing stands for: of the marks and the moves, whichever came last.
    pub fn word_to_undo(&self) -> Option<Keyword> {
        let moves = self.timeline.path().len();
        match self.pencil.moves_before_the_last_change() {
            Some(before) if before >= moves || !self.can_undo() => Some(Keyword::UndoMark),
            _ => self.can_undo().then_some(Keyword::Undo),
        }
    }

    /// The line that the key for undoing types. To a player, a flag is a mark too.
    pub fn line_to_undo(&self) -> Option<String> {
        let moves = self.timeline.path().len();
        let is_a_mark_the_latest = self.pencil.moves_before_the_last_change() == Some(moves);
        match self.timeline.last_toggle() {
            Some(toggle) if !is_a_mark_the_latest => Some(self.position().spell(toggle)),
            _ => self.word_to_undo().map(Keyword::spelt),
        }
    }

    pub fn history(&self) -> Vec<String> {
        let view = self.view();
        let mut lines = if view.needs_history {
            view.clues
        } else {
            self.timeline.answers()
        };
        if lines.is_empty() {
            lines.push(t!("Nenhuma jogada ainda.", "No moves yet."));
        }
        lines
    }

    /// How far it has come, in a few words.
    pub fn progress(&self) -> String {
        let moves = MOVES.count(self.timeline.moves_standing());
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
        if self.save.deal.occasion == Occasion::OwnSecret {
            reasons.push(ReasonApart::OwnSecret);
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
        &**self.timeline.position()
    }

    fn has(&self, action: &Action) -> bool {
        self.save.log.contains(action)
    }

    pub fn gave_up(&self) -> bool {
        self.save.log.last() == Some(&Action::GiveUp)
    }

    pub fn turn(&self) -> Turn {
        if self.gave_up() {
            Turn::Over(Outcome {
                won: false,
                phrase: t!("Você desistiu.", "You gave up."),
                solution: self.position().reveal().sentence,
            })
        } else {
            self.position().turn()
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
            && let Some(revealed) = self.position().uncovered()
        {
            return revealed;
        }
        self.timeline.position().clone()
    }

    pub fn view(&self) -> View {
        self.shown().view()
    }

    /// Does and logs an action, or says why not and changes nothing.
    pub fn act(&mut self, action: &Action) -> Result<Event, Refusal> {
        if self.outcome().is_some() {
            return Err(already_over());
        }
        let moves = self.timeline.path().len();
        let event = match action {
            Action::Move(text) => return self.make_move(text),
            Action::Mark(line) => {
                let position = &**self.timeline.position();
                self.pencil
                    .change(moves, |pencil| pencil.mark(line, position))?
            }
            Action::UndoMark => self.pencil.undo()?,
            Action::Note(text) => self.pencil.note(text)?,
            Action::ClearMarks => self.pencil.change(moves, Pencil::clear_marks)?,
            Action::Undo | Action::Redo | Action::Restart if self.game().hides_something() => {
                return Err(no_going_back());
            }
            Action::Undo => self.timeline.undo()?,
            Action::Redo => self.timeline.redo()?,
            Action::Restart => self.timeline.restart()?,
            Action::Hint | Action::GiveUp => Event::default(),
        };
        self.log(action.clone());
        Ok(event)
    }

    fn log(&mut self, action: Action) {
        match action {
            // What was proved may have rested on the moves that are taken back.
            Action::Undo | Action::Restart => self.talk.steps.forget_the_position(),
            Action::Move(_) | Action::Redo if !self.position().markable().outlives_a_move() => {
                self.talk.steps.forget_the_position()
            }
            Action::Move(_) | Action::Redo => self.talk.steps.since_the_move = 0,
            _ => {}
        }
        self.save.log.push(action);
    }

    fn make_move(&mut self, text: &str) -> Result<Event, Refusal> {
        let played = self.position().play(text)?;
        let logged = self.save.log.len();
        self.log(Action::Move(played.mv.clone()));
        Ok(self.timeline.advance(played, logged))
    }

    /// Makes the moves of the computer or of chance that are due.
    pub fn let_computer_move(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while matches!(self.turn(), Turn::Computer) {
            // Its dice depend on the move's number alone, so hints and resuming do not change them.
            let mut dice = self
                .save
                .deal
                .seed
                .branch("move", self.timeline.steps().len())
                .dice();
            let Some(mv) = self.position().computer(&mut dice) else {
                break;
            };
            let Ok(event) = self.make_move(&mv) else {
                break;
            };
            events.push(event);
        }
        events
    }

    /// The game's own counts of a win. A stage starts in mid-game, so it has none.
    pub fn figures(&self) -> Figures {
        if !self.is_won() || self.puzzle.is_some() {
            return Figures::new();
        }
        self.position().figures(self.timeline.path().len())
    }

    /// What a timed game says of a win.
    fn pace_sentence(&self) -> Option<String> {
        let win = TimedWin {
            time: self.save.time?,
            figures: self.figures(),
        };
        (self.game().info.timing.as_ref()?.describe_win)(&win)
    }
}
