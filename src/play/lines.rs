//! What a round says back, in the order that suits the eye or the ear.

use super::Table;
use crate::round::log::Origin;
use crate::rules::cue::Cue;
use crate::rules::picture::{Ink, Line};
use crate::rules::{Event, Hint, Outcome, Turn};
use crate::stop::Result;
use crate::text::{joined, t};

impl Table<'_> {
    pub(super) fn list(&mut self, lines: Vec<String>) -> Result {
        self.session.ui.say_pages(&lines.into_iter().map(|line| (Ink::Plain, line)).collect::<Vec<_>>())
    }

    /// Plays a sound that is neither a count nor the carnival, where the game allows those.
    fn sound_aside(&mut self, cue: &Cue) -> Result {
        if self.round.game().info.only_counts_beep { Ok(()) } else { self.session.play(cue) }
    }

    pub(super) fn refuse(&mut self, sentence: &str) -> Result {
        self.session.ui.say(Ink::Red, sentence)?;
        self.sound_aside(&Cue::refusal())
    }

    pub(super) fn repeat(&mut self) -> Result {
        let nothing = || vec![Event::new(t!("Ainda não houve resposta.", "There is no answer yet."), Cue::default())];
        self.answer(&self.round.exchanges().pop().map_or_else(nothing, |exchange| exchange.events), None)
    }

    pub(super) fn tell_state(&mut self) -> Result {
        let mut view = self.round.view();
        let history = if view.needs_history { self.round.history() } else { Vec::new() };
        if self.session.ui.is_reader() {
            return self.list([view.summary, view.details, history].concat());
        }
        let grid = view.grid.is_some().then(|| std::mem::take(&mut view.summary));
        self.list(history)?;
        self.session.ui.show(view)?;
        self.list(grid.into_iter().flatten().take(1).collect())
    }

    /// Tells what happened and where that leaves the player.
    pub(super) fn answer(&mut self, events: &[Event], refusal: Option<String>) -> Result {
        if let Some(outcome) = self.round.outcome() {
            return self.conclude(events, &outcome);
        }
        // By ear the refusal comes first, as the result; on screen it comes last, by the prompt.
        let (first, last) = if self.session.ui.is_reader() { (&refusal, &None) } else { (&None, &refusal) };
        first.iter().try_for_each(|sentence| self.session.ui.say(Ink::Red, sentence))?;
        self.tell(events)?;
        self.session.ui.show(self.round.view())?;
        last.iter().try_for_each(|sentence| self.session.ui.say(Ink::Red, sentence))?;
        if let Turn::Stuck(_) = self.round.turn() {
            let why = if let Hint::Lost(why) = self.round.position().hint() { why } else { String::new() };
            let sentence = t!(
                "Sem saída! {why} Digite desfazer, recomecar ou desistir.",
                "Stuck! {why} Type undo, restart or resign."
            );
            self.session.ui.say_whole(Ink::Yellow, &sentence)?;
        }
        match events.iter().rev().find(|event| !event.cue.is_silent()) {
            _ if refusal.is_some() => self.sound_aside(&Cue::refusal()),
            Some(event) => self.session.play(&event.cue),
            None => Ok(()),
        }
    }

    fn tell(&mut self, events: &[Event]) -> Result {
        let mut events = events.iter().filter(|event| !event.words.is_empty());
        if self.session.ui.is_reader() {
            return self.session.say(&joined(events.map(|event| &event.words), " "));
        }
        events.try_for_each(|Event { art, words, .. }| match art.width() {
            0 => self.session.say(words),
            _ => self.session.ui.draw(&[art.clone().then(Line::plain(format!(" {words}")))]),
        })
    }

    fn conclude(&mut self, events: &[Event], outcome: &Outcome) -> Result {
        let (view, is_reader) = (self.round.view(), self.session.ui.is_reader());
        self.session.ui.close_board(false)?;
        // By ear, a win is the result, and must come first.
        self.tell(if is_reader && outcome.won { &[] } else { events })?;
        self.session.ui.draw(&view.picture)?;
        self.session.ui.say_whole(if outcome.won { Ink::Green } else { Ink::Red }, &outcome.line())?;
        let mut lines: Vec<String> =
            view.revelation.into_iter().filter(|_| is_reader).chain(self.round.review()).collect();
        if let Origin::Daily(date) = self.round.save.deal.origin {
            lines.extend(self.round.lines_to_share(date, outcome.won, is_reader));
        }
        lines.iter().try_for_each(|line| self.session.say(line))?;
        if outcome.won { self.session.play(&Cue::carnival()) } else { self.sound_aside(&Cue::loss()) }
    }
}
