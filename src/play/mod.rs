//! Playing a round with a person: ask, have the round respond, keep its log, show the response.

mod by_ear;
mod cursor;
mod introduction;
pub mod json;
mod lines;
mod narration;
pub mod practice;
mod rematch;
pub mod saved;
mod spoken;
mod table;

use crate::dealing::start;
use crate::picture::Ink;
use crate::round::clock::Clock;
use crate::round::deal::Origin;
use crate::round::log::Action;
use crate::round::response::{Answer, Response};
use crate::round::{Keyword, Round};
use crate::rules::Prompt;
use crate::session::Session;
use crate::settings::SHADE;
use crate::stop::{Result, Stop};
use crate::terminal;
use crate::terminal::Mode;
use crate::text::t;
use crate::text::typed::TypedLine;
use saved::{Autosave, Change};
use spoken::SpokenCursor;
use table::{Table, TableContext};

pub use rematch::Rematch;
pub use table::panes::rule_of;
pub use table::replay::step_through;

pub enum Ending {
    Finished { won: bool },
    Left,
}

/// A round with its player.
struct RoundInPlay<'a> {
    session: &'a mut Session,
    round: Round,
    autosave: Autosave,
    clock: Clock,
    /// In Rich mode, from the first prompt that is not for a secret until the round ends.
    table: Option<Table>,
    spoken: Option<SpokenCursor>,
}

/// Plays a new round until it ends or the player leaves.
pub fn begin(session: &mut Session, round: Round) -> Result<Ending> {
    // A puzzle of a day or of a run goes on where it stopped, since only its first try counts.
    let deal = &round.save.deal;
    let earlier = match deal.origin {
        Origin::Daily(_) | Origin::Today(_) | Origin::Challenge { .. } => {
            saved::unfinished_of(&mut session.store, deal.game)
                .find(|earlier| earlier.save.deal.is_like(deal))
        }
        _ => None,
    };
    match earlier {
        Some(earlier) => resume(session, earlier),
        None => RoundInPlay::new(session, round, Autosave::for_a_new_round()).play(),
    }
}

pub fn resume(session: &mut Session, round: Round) -> Result<Ending> {
    RoundInPlay::new(session, round, Autosave::for_a_resumed_round()).play()
}

impl<'a> RoundInPlay<'a> {
    fn new(session: &'a mut Session, mut round: Round, autosave: Autosave) -> Self {
        round.shades = session.settings.get(&SHADE);
        let spoken = session
            .ui
            .hears_keys()
            .then(|| SpokenCursor::new(&round, &session.settings));
        Self {
            clock: Clock::new(&round),
            session,
            round,
            autosave,
            table: None,
            spoken,
        }
    }

    fn play(mut self) -> Result<Ending> {
        if terminal::is_attended() {
            self.session.speaker.warm_up();
        }
        self.open_table();
        let ending = self.introduce().and_then(|()| self.play_to_the_end());
        if let Some(mut table) = self.table.take() {
            table.close(&mut self.context())?;
        }
        self.session.history.clear();
        self.session.last_word = self.round.spelling();
        match ending {
            _ if self.round.is_untouched() => {}
            Ok(Ending::Left) | Err(Stop::EndOfInput) => self.leave()?,
            // The moves are saved already, but the clock has run on.
            Err(Stop::Interrupted) => drop(self.save()),
            _ => {}
        }
        ending
    }

    fn context(&mut self) -> TableContext<'_> {
        TableContext {
            session: self.session,
            round: &mut self.round,
            clock: &mut self.clock,
        }
    }

    fn open_table(&mut self) {
        let awaits_secret = self
            .round
            .turn()
            .prompt()
            .is_some_and(|prompt| prompt.hidden);
        if self.session.ui.mode() == Mode::Rich && self.table.is_none() && !awaits_secret {
            self.session.ui.hold();
            self.table = Some(Table::new(&self.round));
        }
    }

    fn show(&mut self, response: &Response) -> Result {
        self.open_table();
        if let (Some(spoken), Some(mv)) = (&mut self.spoken, response.answer.advised_move()) {
            spoken.point_at(&self.round, mv);
        }
        let Some(mut table) = self.table.take() else {
            if !self.session.ui.is_reader() {
                return lines::show(self.session, &self.round, response);
            }
            self.session.history = response
                .status
                .prompt()
                .map(|_| self.round.to_hear_again())
                .unwrap_or_default();
            return by_ear::show(self.session, &self.round, response);
        };
        let shown = table.show(&mut self.context(), response);
        // It closes itself at the end of the round.
        self.table = response.status.prompt().map(|_| table);
        shown
    }

    fn ask(&mut self, prompt: &Prompt) -> Result<TypedLine> {
        let Some(mut table) = self.table.take() else {
            let prompt = self.shortened(prompt);
            return match self.spoken.as_mut().filter(|_| !prompt.hidden) {
                Some(spoken) => spoken.ask(self.session, &self.round, &prompt),
                None => self.session.listen(&prompt),
            };
        };
        let line = table.ask(&mut self.context(), prompt);
        self.table = Some(table);
        line
    }

    /// By ear, a prompt is given in full once a sitting.
    fn shortened(&mut self, prompt: &Prompt) -> Prompt {
        let kind = prompt.short.replace(|c: char| c.is_ascii_digit(), "");
        let is_due = self
            .session
            .is_due(&format!("{} {kind}", self.round.game().id()));
        if is_due {
            return prompt.clone();
        }
        Prompt {
            text: prompt.short.clone(),
            ..prompt.clone()
        }
    }

    fn save(&mut self) -> Option<Change> {
        self.clock.follow(&self.round);
        self.round.save.notes.time = self.clock.time();
        self.autosave.keep(&mut self.session.store, &mut self.round)
    }

    fn introduce(&mut self) -> Result {
        self.round.is_repeat = self.session.store.was_tried_before(&self.round.save);
        let session = &mut *self.session;
        let round = &self.round;
        let is_resumed = self.autosave.is_saved;
        if self.table.is_none() {
            session.ui.say(Ink::Strong, &introduction::heading(round))?;
        }
        for note in introduction::series_note(round)
            .into_iter()
            .chain(introduction::try_note(round))
        {
            session.say(&note)?;
        }
        let instructions = match self.spoken {
            Some(_) => vec![
                spoken::first_keys(round),
                t!(
                    "Para mais, digite ajuda ou teclas.",
                    "For more, type help or keys."
                ),
            ],
            None => vec![introduction::shared_words()],
        };
        for instruction in instructions.iter().filter(|_| self.table.is_none()) {
            if session.is_due(instruction) {
                session.ui.say(Ink::Quiet, instruction)?;
            }
        }
        if is_resumed {
            session.say(&t!(
                "Continuando de onde você parou.",
                "Going on from where you stopped."
            ))?;
            self.remind()?;
        } else if let Some(warning) = introduction::room_warning(&mut session.store, round.game()) {
            session.say(&warning)?;
        }
        Ok(())
    }

    fn remind(&mut self) -> Result {
        if self.table.is_some() {
            return Ok(());
        }
        self.session
            .ui
            .say_all(&introduction::reminder(&self.round))
    }

    fn play_to_the_end(&mut self) -> Result<Ending> {
        let mut response = self.round.open();
        if self.round.outcome().is_some() {
            self.save();
        }
        loop {
            self.show(&response)?;
            let Some(prompt) = response.status.prompt() else {
                return Ok(self.finished());
            };
            let mut line = self.ask(prompt)?;
            while self.spoken.is_some()
                && !prompt.hidden
                && line.as_deref().is_ok_and(|line| spoken::KEYS.matches(line))
            {
                for keys in spoken::all_keys(&self.round, self.session.speaker.has_voice()) {
                    self.session.say(&keys)?;
                }
                line = self.ask(prompt)?;
            }
            if let Some(rematch) = line
                .as_deref()
                .ok()
                .and_then(|line| Rematch::asked_by(line, &self.round))
            {
                response = self.start_again(rematch)?;
                continue;
            }
            let Some(next) = self.respond(&line)? else {
                return Ok(self.finished());
            };
            if let Answer::Left = next.answer {
                return Ok(Ending::Left);
            }
            response = next;
        }
    }

    fn finished(&self) -> Ending {
        Ending::Finished {
            won: self.round.is_won(),
        }
    }

    /// The response to a line, or none if another copy has finished the round.
    fn respond(&mut self, line: &TypedLine) -> Result<Option<Response>> {
        let change = self
            .autosave
            .catch_up(&mut self.session.store, &mut self.round);
        if !self.goes_on_after(change.as_ref())? {
            return Ok(None);
        }
        if let Some(Change::CaughtUp) = change {
            self.remind()?;
            if !Keyword::is_harmless(line) {
                self.session.say(&t!(
                    "Não joguei a sua linha, pois a posição mudou.",
                    "I did not play your line, as the position has changed."
                ))?;
                return Ok(Some(self.round.open()));
            }
        }
        let logged = self.round.save.log.len();
        let mut response = self.round.respond(line);
        self.clock.follow(&self.round);
        if self.round.save.log.len() == logged {
            return Ok(Some(response));
        }
        let change = self.save();
        // Saving has read the clock, which a conclusion tells.
        response.status = self.round.status();
        Ok(self.goes_on_after(change.as_ref())?.then_some(response))
    }

    /// Tells the player of a change to the round's file, and gives whether the round goes on here.
    fn goes_on_after(&mut self, change: Option<&Change>) -> Result<bool> {
        let sentence = match change {
            None => return Ok(true),
            Some(Change::Remark(sentence)) => sentence.clone(),
            Some(Change::CaughtUp) => t!(
                "Outra cópia jogou nesta partida, e esta estava atrasada. Agora está em dia.",
                "Another copy has played in this round, and this one was behind. It is up to date now."
            ),
            Some(Change::FinishedElsewhere) => {
                t!(
                    "Esta partida já terminou em outra cópia.",
                    "This round has already ended in another copy."
                )
            }
        };
        self.session.ui.say(Ink::CLUE, &sentence)?;
        Ok(!matches!(change, Some(Change::FinishedElsewhere)))
    }

    /// Saves once more, since the disk or the lock may have come free.
    fn leave(&mut self) -> Result {
        let change = self
            .autosave
            .catch_up(&mut self.session.store, &mut self.round);
        if !self.goes_on_after(change.as_ref())? {
            return Ok(());
        }
        let change = self.save();
        if !self.goes_on_after(change.as_ref())? || !self.autosave.is_saved {
            return Ok(());
        }
        let game = self.round.game().info.name;
        self.session.say(&t!(
            "Partida de {game} guardada. Para retomar: jogos continuar.",
            "Round of {game} saved. To resume: jogos continue."
        ))
    }

    /// The round that is left counts as given up, unless nothing was done in it.
    fn start_again(&mut self, rematch: Rematch) -> Result<Response> {
        let mut next = start(rematch.deal(self.session, &self.round))?;
        if !self.round.is_untouched() && self.round.act(&Action::GiveUp).is_ok() {
            self.save();
        }
        next.shades = self.round.shades;
        self.clock = Clock::new(&next);
        self.autosave = Autosave::for_a_new_round();
        self.table = self.table.take().map(|_| Table::new(&next));
        self.round = next;
        Ok(self.round.open())
    }
}
