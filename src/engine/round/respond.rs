//! How a round responds to one typed line: a shared word, a question or moves.

use super::log::Action;
use super::rematch::Rematch;
use super::response::{Answer, Conclusion, PlayedLine, Response, Status};
use super::share::Share;
use super::{Keyword, Round, Terms, pencil};
use crate::engine::deal::occasion::Occasion;
use crate::kit::options::{Choice, OptionKind, PLAYERS};
use crate::kit::rules::{Event, Hint, Prompt, Turn};
use crate::kit::text::typed::{self, TypedLine};
use crate::kit::text::{Refusal, ear, refusal, t};
use jiff::civil::Date;

impl Round {
    /// The position before any line is read, once the computer has made the moves that are due.
    pub fn open(&mut self) -> Response {
        let opening = self.let_computer_move();
        self.follow_clock();
        Response {
            answer: Answer::Opened(opening),
            is_repeated: false,
        }
    }

    pub fn respond(&mut self, line: &TypedLine) -> Response {
        let is_repeated = self.keyword_in(line) == Some(Keyword::Repeat);
        let mut answer = self.answer(line);
        if self.retried_move().is_some() {
            // Only the choice matters there, so its outcome is not shown.
            answer = Answer::Left;
        }
        self.follow_clock();
        self.read_clock();
        self.talk.last_answer = Some(answer.clone());
        Response {
            answer,
            is_repeated,
        }
    }

    /// Where a secret is asked for, no word is a keyword.
    fn keyword_in(&self, line: &TypedLine) -> Option<Keyword> {
        if self.turn().prompt()?.hidden {
            return None;
        }
        Keyword::read(line.as_deref().ok()?)
    }

    /// Whether a line would be obeyed, at least in part. It changes nothing.
    pub fn understands(&self, line: &str) -> bool {
        Keyword::read(line).is_some()
            || pencil::read_action(line).is_some()
            || self
                .position()
                .question(line)
                .is_some_and(|reply| reply.is_ok())
            || self
                .view()
                .parts_named(line)
                .is_some_and(|parts| parts.is_ok())
            || self.position().play(line).is_ok()
    }

    /// The help describes the usual game, so a round with other numbers names them first.
    pub fn own_numbers(&self) -> Vec<String> {
        let options = self.save.deal.options();
        let has_own_numbers = options.changed().any(|Choice { option, .. }| {
            matches!(option.kind, OptionKind::Number(_)) && option.name != PLAYERS.spec.name
        });
        if !has_own_numbers {
            return Vec::new();
        }
        vec![t!(
            "Nesta partida: {}.",
            "In this round: {}.",
            options.label()
        )]
    }

    pub fn status(&self) -> Status {
        match self.turn() {
            Turn::Player(_) => Status::Asks,
            Turn::Stuck(_) => match self.position().hint() {
                Hint::Lost(why) => Status::Stuck(why),
                Hint::Play { .. } => Status::Stuck(String::new()),
            },
            Turn::Over(outcome) => {
                let share = match self.save.deal.occasion {
                    Occasion::Daily(date) => Some(self.share(date)),
                    _ => None,
                };
                Status::Over(Box::new(Conclusion {
                    outcome,
                    is_decision_right: self.is_decision_right(),
                    medal: self.medal_sentence(),
                    medal_won: self.medal(),
                    idea: self.idea_sentence(),
                    pace: self.pace_sentence(),
                    review: self.review(),
                    share,
                }))
            }
            Turn::Computer => unreachable!("the computer moves before a round answers"),
        }
    }

    fn share(&self, date: Date) -> Share {
        Share {
            game: self.save.deal.title(),
            date,
            won: self.is_success(),
            count: self.position().count(),
            unit: self.game().info.unit,
            had_help: self.has(&Action::Hint),
            is_repeat: self.is_repeat,
        }
    }

    fn answer(&mut self, line: &TypedLine) -> Answer {
        let Some(prompt) = self.turn().prompt() else {
            return Answer::Refused(super::already_over());
        };
        if self.terms == Terms::Bot {
            return self.answer_a_bot(line.as_deref().unwrap_or_default());
        }
        if self.offers_rematch()
            && let Some(rematch) = line.as_deref().ok().and_then(Rematch::read)
        {
            return Answer::Rematch(rematch);
        }
        if std::mem::take(&mut self.talk.is_paused) && line.as_deref() == Ok("") {
            return Answer::events(vec![Event::said(t!("Continuando.", "Going on."))]);
        }
        if let Some(keyword) = self.keyword_in(line) {
            return self.obey(keyword);
        }
        let line = match line.as_deref() {
            Ok("") => return Answer::Refused(typed::nothing().asking_for(&prompt.wanted)),
            Err(problem) => return Answer::Refused(problem.asking_for(&prompt.wanted)),
            Ok(line) => line,
        };

        // Any word may be the secret.
        if prompt.hidden {
            return self.play_line(line, &prompt);
        }
        if let Some(action) = pencil::read_action(line) {
            return self.answer_pencil(&action);
        }
        if let Some(answer) = self.answer_about_the_table(line) {
            return answer;
        }
        match self.position().question(line) {
            Some(Ok(lines)) => Answer::Reply(lines),
            Some(Err(sentence)) => Answer::Refused(sentence),
            None => self
                .answer_about_a_part(line)
                .unwrap_or_else(|| self.play_line(line, &prompt)),
        }
    }

    /// A line that can be played is a move, even if it names a part.
    fn answer_about_a_part(&self, line: &str) -> Option<Answer> {
        // The view grows with the round, so it is not built for a line that can name nothing.
        if !line.starts_with(char::is_alphabetic) {
            return None;
        }
        let parts = self.view().parts_named(line)?;
        self.position()
            .play(line)
            .is_err()
            .then(|| parts.map_or_else(Answer::Refused, Answer::Lines))
    }

    fn answer_a_bot(&mut self, line: &str) -> Answer {
        match Keyword::read(line) {
            Some(Keyword::GiveUp) => self.answer_action(&Action::GiveUp),
            Some(_) => Answer::Refused(refusal!(
                "Na arena só valem jogadas e desistir.",
                "In the arena there are only moves and resign."
            )),
            None if line.is_empty() => {
                Answer::Refused(refusal!("A linha veio vazia.", "The line was empty."))
            }
            None => Answer::Played(self.play_moves(line)),
        }
    }

    fn obey(&mut self, keyword: Keyword) -> Answer {
        match keyword {
            Keyword::Help => Answer::Help,
            Keyword::Strategy => Answer::Strategy,
            Keyword::State => Answer::State {
                spent: self.spent(),
                notes: self.notes_and_marks(),
            },
            Keyword::Review => Answer::Refused(refusal!(
                "A revisão vem no fim da partida.",
                "The review comes at the end of the round."
            )),
            Keyword::Rule => Answer::Rule,
            Keyword::WhatIsLeft => Answer::Lines(self.what_is_left()),
            Keyword::Notes => self.answer_notes(),
            Keyword::PlayPins => self.play_pins(),
            Keyword::ClearMarks => self.answer_pencil(&Action::ClearMarks),
            Keyword::CopySteps => self.copy_steps(),
            Keyword::History => Answer::Lines(self.history()),
            Keyword::Nudge => Answer::Nudge(Box::new(self.give_nudge())),
            Keyword::Hint => Answer::Hint(self.give_hint()),
            Keyword::Repeat => match &self.talk.last_answer {
                Some(answer) => answer.clone(),
                None => Answer::events(self.timeline.last_events()),
            },
            Keyword::Spell => Answer::Lines(vec![ear::spelt_out(self.spelling().as_deref())]),
            Keyword::UndoMark => self.answer_pencil(&Action::UndoMark),
            Keyword::Undo if !self.can_undo() && self.word_to_undo().is_some() => {
                self.answer_pencil(&Action::UndoMark)
            }
            Keyword::Undo => self.answer_action(&Action::Undo),
            Keyword::Redo => self.answer_action(&Action::Redo),
            Keyword::Restart => self.answer_action(&Action::Restart),
            Keyword::GiveUp => self.answer_action(&Action::GiveUp),
            Keyword::Pause => {
                self.talk.is_paused = true;
                Answer::Lines(vec![t!(
                    "Em pausa. Enter continua.",
                    "Paused. Enter goes on."
                )])
            }
            Keyword::Quit => Answer::Left,
        }
    }

    /// The last word or code that came up: a hint's, the one in play, or at the end the secret.
    pub fn spelling(&self) -> Option<String> {
        let in_play = self.view().spelling;
        if in_play.is_some() && self.outcome().is_some() {
            return self.position().reveal().secret;
        }
        if let Some(mv) = self
            .talk
            .last_answer
            .as_ref()
            .and_then(Answer::advised_move)
        {
            return Some(mv.to_owned());
        }
        in_play.or_else(|| self.timeline.last_typed_move())
    }

    fn answer_action(&mut self, action: &Action) -> Answer {
        match self.act(action) {
            Ok(event) => Answer::events(vec![event]),
            Err(refusal) => Answer::Refused(refusal),
        }
    }

    fn answer_pencil(&mut self, action: &Action) -> Answer {
        match self.act(action) {
            Ok(event) => Answer::Pencilled(event.words),
            Err(refusal) => Answer::Refused(refusal),
        }
    }

    fn play_pins(&mut self) -> Answer {
        match (self.pinned_line(), self.turn().prompt()) {
            (Some(line), Some(prompt)) => self.play_line(&line, &prompt),
            _ => Answer::Refused(refusal!(
                "Nada a jogar: primeiro fixe um número em cada lugar, e então digite jogar.",
                "Nothing to play: first pin a number in every place, and then type play."
            )),
        }
    }

    /// Plays a line's moves, up to the first that is refused.
    pub fn play_moves(&mut self, line: &str) -> PlayedLine {
        let mut moves = self.position().moves_among((self.game().info.split)(line));
        if moves.is_empty() {
            moves.push(line);
        }
        let mut played = PlayedLine::default();
        for (number, &mv) in (1..).zip(&moves) {
            match self.act(&Action::Move(mv.to_owned())) {
                Ok(event) => {
                    let mut events = vec![event];
                    events.extend(self.let_computer_move());
                    played.moves.push(events);
                }
                Err(refusal) if moves.len() > 1 => {
                    played.refusal = Some(stopped_at(number, mv, &refusal))
                }
                Err(refusal) => played.refusal = Some(refusal),
            }
            if played.refusal.is_some() || self.outcome().is_some() {
                break;
            }
        }
        played
    }

    fn play_line(&mut self, line: &str, prompt: &Prompt) -> Answer {
        let played = self.play_moves(line);
        let may_be_a_keyword = !prompt.hidden && (self.game().info.split)(line).len() <= 1;
        match played.refusal {
            Some(refusal) if played.moves.is_empty() && may_be_a_keyword => {
                Answer::Refused(with_suggestion(refusal, line))
            }
            Some(refusal) if played.moves.is_empty() => Answer::Refused(refusal),
            _ => Answer::Played(played),
        }
    }

    /// No more than the picture shows.
    fn what_is_left(&self) -> Vec<String> {
        let view = self.view();
        match view
            .remaining
            .and_then(|remaining| remaining.if_shown(self.shades))
        {
            Some(possible) => vec![t!("Restam: {}.", "Left: {}.", possible.in_words())],
            None if !view.needs_history => view.summary,
            None => vec![t!(
                "Isso eu não conto: descobrir é o jogo. Para anotar o que você já descartou, digite riscar e o número.",
                "I won't tell: finding that out is the game. To note what you have ruled out, type cross and the number."
            )],
        }
    }
}

fn with_suggestion(sentence: Refusal, line: &str) -> Refusal {
    match Keyword::near(line) {
        Some(word) => refusal!(
            "{sentence} Quis dizer {word}?",
            "{sentence} Did you mean {word}?"
        ),
        None => sentence,
    }
}

fn stopped_at(number: usize, mv: &str, sentence: &Refusal) -> Refusal {
    let can_be_quoted = mv.len() < 10 && mv.chars().all(char::is_alphanumeric);
    let name = if can_be_quoted {
        format!(", {mv}")
    } else {
        String::new()
    };
    refusal!(
        "Parei no item {number} da linha{name}. {sentence}",
        "I stopped at item {number}{name}. {sentence}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::deal::Deal;
    use crate::games;
    use crate::kit::dice::Seed;

    #[test]
    fn a_round_is_played_to_its_end_with_no_terminal_speaker_or_disk() {
        let game = games::named("estrelas").unwrap();
        let deal = Deal::with_secret(game, game.default_options(), "73".into(), Seed(0));
        let mut round = Round::new(deal).unwrap();
        round.open();
        assert!(matches!(round.status(), Status::Asks));
        let mut respond = |line: &str| round.respond(&Ok(line.to_owned()));

        let Answer::Played(played) = respond("96").answer else {
            panic!("96 was not played")
        };
        let event = &played.moves[0][0];
        assert_eq!(event.words, "3 estrelas");
        assert_eq!(event.cue.beeps.len(), 3);
        assert!(matches!(respond("7").answer, Answer::Refused(_)));
        assert!(matches!(respond("dica").answer, Answer::Hint(_)));
        respond("73");
        let Status::Over(conclusion) = round.status() else {
            panic!("the round goes on")
        };
        assert_eq!(
            conclusion.outcome.line(),
            "Vitória! Vencedor após 2 tentativas."
        );
    }
}
