//! A round's answer to one line, as data. Front ends only pass lines in and show what comes out.

use std::rc::Rc;

use super::deal::Origin;
use super::log::Action;
use super::review::Review;
use super::share::Share;
use super::{Keyword, Round};
use crate::rules::options::{OptionKind, PLAYERS};
use crate::rules::{Event, Hint, Outcome, Prompt, Turn, View};
use crate::text::typed::{self, TypedLine};
use crate::text::{Refusal, ear, refusal, t};

pub struct Response {
    pub answer: Answer,
    /// The answer was given before, and nothing was done this time.
    pub is_repeated: bool,
    /// A stage's rule and goal, which go with the opening, the help and the state; or, for the help, a round's own numbers.
    pub rule: Vec<String>,
    pub view: View,
    pub status: Status,
}

#[derive(Clone)]
pub enum Answer {
    /// The position as the player sits down, after any opening by the computer.
    Opened(Vec<Event>),
    Played(PlayedLine),
    Refused(Refusal),
    Hint(Advice),
    Help,
    Strategy,
    /// The view is the answer, with the history where the position lies in it.
    State {
        history: Vec<String>,
    },
    Lines(Vec<String>),
    /// To a question about the position, with what matters most first.
    Reply(Vec<Event>),
    Left,
}

/// What a line did. It may be nothing but the opening, a step back or a resignation.
#[derive(Clone, Default)]
pub struct PlayedLine {
    /// One list for each of the player's moves, with the computer's replies.
    pub moves: Vec<Vec<Event>>,
    /// Why the rest of the line was not played.
    pub refusal: Option<Refusal>,
}

#[derive(Clone)]
pub struct Advice {
    /// As it can be typed.
    pub mv: String,
    pub why: String,
    pub marks: Vec<String>,
}

pub enum Status {
    Asks(Prompt),
    /// A dead end, with its reason.
    Stuck(Prompt, String),
    Over(Conclusion),
}

pub struct Conclusion {
    pub outcome: Outcome,
    /// In a stage, the sentence on its medal.
    pub medal: Option<String>,
    pub review: Rc<Review>,
    /// For a daily puzzle.
    pub share: Option<Share>,
}

impl Status {
    pub fn prompt(&self) -> Option<&Prompt> {
        match self {
            Self::Asks(prompt) | Self::Stuck(prompt, _) => Some(prompt),
            Self::Over(_) => None,
        }
    }
}

impl Answer {
    fn events(events: Vec<Event>) -> Self {
        Self::Played(PlayedLine {
            moves: vec![events],
            refusal: None,
        })
    }
}

impl Round {
    /// The position before any line is read, once the computer has made the moves that are due.
    pub fn open(&mut self) -> Response {
        let opening = self.let_computer_move();
        self.response(Answer::Opened(opening))
    }

    pub fn respond(&mut self, line: &TypedLine) -> Response {
        let is_open = self.turn().prompt().is_some_and(|prompt| !prompt.hidden);
        let is_repeated =
            is_open && line.as_deref().ok().and_then(Keyword::read) == Some(Keyword::Repeat);
        let answer = self.answer(line);
        self.last_answer = Some(answer.clone());
        Response {
            is_repeated,
            ..self.response(answer)
        }
    }

    /// Whether a line would be obeyed, at least in part. It changes nothing.
    pub fn understands(&self, line: &str) -> bool {
        Keyword::read(line).is_some()
            || self
                .position
                .question(line)
                .is_some_and(|reply| reply.is_ok())
            || self.position.play(line).is_ok()
    }

    /// The help tells the usual numbers, so a round that was given others names them first.
    fn own_numbers(&self) -> Vec<String> {
        let options = &self.save.deal.options;
        if options.changed().any(|(option, _)| {
            matches!(option.kind, OptionKind::Number(_)) && option.name != PLAYERS.spec.name
        }) {
            vec![t!(
                "Nesta partida: {}.",
                "In this round: {}.",
                options.label()
            )]
        } else {
            Vec::new()
        }
    }

    fn response(&self, answer: Answer) -> Response {
        let rule = if matches!(answer, Answer::Help) && self.stage.is_none() {
            self.own_numbers()
        } else {
            self.rule()
        };
        Response {
            answer,
            is_repeated: false,
            rule,
            view: self.view(),
            status: self.status(),
        }
    }

    fn status(&self) -> Status {
        match self.turn() {
            Turn::Player(prompt) => Status::Asks(prompt),
            Turn::Stuck(prompt) => match self.position.hint() {
                Hint::Lost(why) => Status::Stuck(prompt, why),
                Hint::Play { .. } => Status::Stuck(prompt, String::new()),
            },
            Turn::Over(outcome) => {
                let share = match self.save.deal.origin {
                    Origin::Daily(date) => Some(self.share(date, outcome.won)),
                    Origin::Drawn | Origin::Given => None,
                };
                Status::Over(Conclusion {
                    outcome,
                    medal: self.medal_sentence(),
                    review: self.review(),
                    share,
                })
            }
            Turn::Computer => unreachable!("the computer moves before a round answers"),
        }
    }

    fn answer(&mut self, line: &TypedLine) -> Answer {
        let Some(prompt) = self.turn().prompt() else {
            return Answer::Refused(super::already_over());
        };
        let line = match line.as_deref() {
            Ok("") => return Answer::Refused(typed::nothing().asking_for(&prompt.wanted)),
            Err(problem) => return Answer::Refused(problem.asking_for(&prompt.wanted)),
            Ok(line) => line,
        };
        if !prompt.hidden
            && let Some(keyword) = Keyword::read(line)
        {
            return self.obey(keyword);
        }
        match self.position.question(line) {
            Some(Ok(lines)) => Answer::Reply(lines),
            Some(Err(sentence)) => Answer::Refused(sentence),
            None => self.play_line(line, &prompt),
        }
    }

    fn obey(&mut self, keyword: Keyword) -> Answer {
        match keyword {
            Keyword::Help => Answer::Help,
            Keyword::Strategy => Answer::Strategy,
            Keyword::State => Answer::State {
                history: if self.view().needs_history {
                    self.history()
                } else {
                    Vec::new()
                },
            },
            Keyword::History => Answer::Lines(self.history()),
            Keyword::Nudge => Answer::Lines(vec![self.give_nudge()]),
            Keyword::Hint => Answer::Hint(self.give_hint()),
            Keyword::Repeat => self
                .last_answer
                .clone()
                .unwrap_or_else(|| Answer::events(self.last_events())),
            Keyword::Spell => Answer::Lines(vec![
                self.spelling()
                    .map_or_else(nothing_to_spell, |word| ear::spelt(&word)),
            ]),
            Keyword::Undo => self.take(&Action::Undo),
            Keyword::Restart => self.take(&Action::Restart),
            Keyword::GiveUp => self.take(&Action::GiveUp),
            Keyword::Quit => Answer::Left,
        }
    }

    /// The last word or code that came up: a hint's, the one in play, or at the end the secret.
    pub fn spelling(&self) -> Option<String> {
        match (&self.last_answer, self.view().spelling) {
            (_, Some(_)) if self.outcome().is_some() => self.position.reveal().secret,
            (Some(Answer::Hint(advice)), _) => Some(advice.mv.clone()),
            (_, Some(spelling)) => Some(spelling),
            (_, None) => Some(self.latest_moves(1).trim_start_matches("…, ").to_owned())
                .filter(|mv| mv.starts_with(char::is_alphanumeric)),
        }
    }

    fn take(&mut self, action: &Action) -> Answer {
        self.act(action)
            .map_or_else(Answer::Refused, |event| Answer::events(vec![event]))
    }

    /// The round counts apart from now on.
    fn consult_coach(&mut self) -> Hint<String> {
        if !self.has(&Action::Hint) {
            self.save.log.push(Action::Hint);
        }
        self.position.hint()
    }

    fn give_nudge(&mut self) -> String {
        let nudges = match self.consult_coach() {
            Hint::Play { nudges, .. } => nudges,
            Hint::Lost(why) => vec![
                t!(
                    "Antes de seguir, pergunte-se: daqui ainda dá para chegar ao fim?",
                    "Before going on, ask yourself: can the end still be reached from here?"
                ),
                why,
            ],
        };
        self.nudges_given += 1;
        match nudges.get(self.nudges_given - 1) {
            Some(nudge) => t!("Ideia: {nudge}", "Nudge: {nudge}"),
            None => t!(
                "Ideia: {} Mais que isso, só a jogada: digite dica.",
                "Nudge: {} More than that would be the move: type hint.",
                nudges.last().map_or("", String::as_str)
            ),
        }
    }

    fn give_hint(&mut self) -> Advice {
        match self.consult_coach() {
            Hint::Play { mv, why, marks, .. } => Advice { mv, why, marks },
            Hint::Lost(why) => {
                let back = match self.moves_since_mistake() {
                    1 => t!(
                        "O erro foi há 1 jogada: desfaça uma vez.",
                        "The mistake was 1 move ago: undo once."
                    ),
                    n => t!(
                        "O erro foi há {n} jogadas: desfaça {n} vezes.",
                        "The mistake was {n} moves ago: undo {n} times."
                    ),
                };
                Advice {
                    mv: t!("desfazer", "undo"),
                    why: format!("{why} {back}"),
                    marks: Vec::new(),
                }
            }
        }
    }

    /// Plays a line's moves, up to the first that is refused. `explain` words the refusal of a lone move.
    pub fn play_moves(&mut self, line: &str, explain: impl Fn(Refusal) -> Refusal) -> PlayedLine {
        let mut moves = (self.game().info.split)(line);
        if moves.is_empty() {
            moves.push(line);
        }
        let mut played = PlayedLine::default();
        for (number, &mv) in (1..).zip(&moves) {
            match self.act(&Action::Move(mv.to_owned())) {
                Ok(event) => played
                    .moves
                    .push([vec![event], self.let_computer_move()].concat()),
                Err(sentence) if moves.len() > 1 => {
                    played.refusal = Some(stopped_at(number, mv, &sentence))
                }
                Err(sentence) => played.refusal = Some(explain(sentence)),
            }
            if played.refusal.is_some() || self.outcome().is_some() {
                break;
            }
        }
        played
    }

    fn play_line(&mut self, line: &str, prompt: &Prompt) -> Answer {
        let played = self.play_moves(line, |sentence| {
            if prompt.hidden {
                sentence
            } else {
                with_suggestion(sentence, line)
            }
        });
        match played.refusal {
            Some(sentence) if played.moves.is_empty() => Answer::Refused(sentence),
            _ => Answer::Played(played),
        }
    }
}

pub fn nothing_to_spell() -> String {
    t!(
        "Ainda não há o que soletrar.",
        "There is nothing to spell yet."
    )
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
    use super::super::deal::Deal;
    use super::*;
    use crate::dice::Seed;
    use crate::games;

    #[test]
    fn a_round_is_played_to_its_end_with_no_terminal_speaker_or_disk() {
        let game = games::named("estrelas").unwrap();
        let deal = Deal::given(game, game.default_options(), "73".into(), Seed(0));
        let mut round = Round::new(deal).unwrap();
        assert!(matches!(round.open().status, Status::Asks(_)));
        let mut respond = |line: &str| round.respond(&Ok(line.to_owned()));

        let Answer::Played(played) = respond("96").answer else {
            panic!("96 was not played")
        };
        assert_eq!(
            (
                &*played.moves[0][0].words,
                played.moves[0][0].cue.beeps.len()
            ),
            ("3 estrelas", 3)
        );
        assert!(matches!(respond("7").answer, Answer::Refused(_)));
        assert!(matches!(respond("dica").answer, Answer::Hint(_)));
        let Status::Over(conclusion) = respond("73").status else {
            panic!("the round goes on")
        };
        assert_eq!(
            conclusion.outcome.line(),
            "Vitória! Vencedor após 2 tentativas."
        );
    }
}
