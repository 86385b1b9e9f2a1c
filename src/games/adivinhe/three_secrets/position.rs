//! A round of three secrets: answers are tried until one fits every clue.

use std::fmt::{self, Display};
use std::rc::Rc;

use super::comparison::Relation;
use super::facts::AttemptFacts;
use super::marks::LetterMarks;
use super::riddle::Riddle;
use super::words;
use crate::games::adivinhe::Verdict;
use crate::games::guessing::history::History;
use crate::kit::rules::{ATTEMPTS, Event, NUMBERS, Play, Prompt, Reveal, Turn};
use crate::kit::text::{Refusal, all_of, joined, refusal, t, typed};

/// A number for each letter, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer(pub Vec<i32>);

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if f.alternate() {
            f.write_str(&all_of(&self.0))
        } else {
            f.write_str(&joined(&self.0, " "))
        }
    }
}

#[derive(Clone, Debug)]
pub struct ThreeSecrets {
    pub riddle: Rc<Riddle>,
    pub solution: Answer,
    /// Each with the place of the first clue that it went against.
    pub tried: History<Answer, Option<usize>>,
    /// For a player who gave up.
    pub is_uncovered: bool,
}

impl ThreeSecrets {
    pub fn new(riddle: Riddle, solution: Answer) -> Self {
        Self {
            riddle: Rc::new(riddle),
            solution,
            tried: History::default(),
            is_uncovered: false,
        }
    }

    pub fn letter_marks(&self) -> LetterMarks {
        LetterMarks {
            secrets: self.riddle.secrets,
            highest: self.riddle.highest,
        }
    }

    fn is_won(&self) -> bool {
        self.tried.last().is_some_and(|last| last.answer.is_none())
    }

    /// Once the round is over.
    pub fn solution_on_show(&self) -> Option<&[i32]> {
        (self.is_won() || self.is_uncovered).then_some(&self.solution.0)
    }

    /// With the place of the clue that it went against, for as long as the round goes on.
    pub fn last_miss(&self) -> Option<(&Answer, usize)> {
        let last = self.tried.last().filter(|_| !self.is_uncovered)?;
        Some((&last.guess, last.answer?))
    }

    /// It sounds like a guess that is too big or too small, as the clue's left side is.
    fn miss(&self, answer: &Answer, broken: usize) -> Event {
        let clue = &self.riddle.clues[broken];
        let verdict = match clue.relation {
            Relation::Less => Verdict::TooBig,
            Relation::More => Verdict::TooSmall,
        };
        let result = t!(
            "Não combina com a pista {}.",
            "That does not fit clue {}.",
            broken + 1
        );
        let why = words::failure(clue, &answer.0);
        Event::new(format!("{result} {why}"), verdict.cue()).with_brief(result)
    }
}

impl Play for ThreeSecrets {
    type Move = Answer;

    fn turn(&self) -> Turn {
        if self.is_won() {
            return Turn::won(t!(
                "{}. Você levou {}.",
                "{}. You took {}.",
                words::answer(&self.solution.0),
                ATTEMPTS.count(self.count())
            ));
        }
        let Riddle {
            secrets, highest, ..
        } = *self.riddle;
        let (letters, count) = (words::letters(secrets), NUMBERS.spelt(secrets));
        let wanted = t!(
            "{count} de 1 a {highest}, na ordem {letters}",
            "{count} from 1 to {highest}, in the order {letters}"
        );
        Turn::Player(Prompt::new(letters, wanted))
    }

    /// Each number has one digit, so the spaces may be left out.
    fn read(&self, text: &str) -> Result<Answer, Refusal> {
        let mut pieces = typed::pieces(text);
        if let [only] = pieces[..]
            && only.len() == self.riddle.secrets
            && only.bytes().all(|byte| byte.is_ascii_digit())
        {
            pieces = (0..only.len()).map(|at| &only[at..=at]).collect();
        }
        let read = |piece| typed::number(piece, 1..=self.riddle.highest as usize).map(|n| n as i32);
        if pieces.len() == self.riddle.secrets {
            return pieces
                .into_iter()
                .map(read)
                .collect::<Result<_, _>>()
                .map(Answer);
        }
        pieces
            .iter()
            .try_for_each(|piece| typed::integer(piece).map(drop))?;
        Err(refusal!(
            "Vai um número para cada letra",
            "Each letter takes one number"
        ))
    }

    fn play(&self, answer: &Answer) -> Result<(Self, Event), Refusal> {
        let broken = self.riddle.first_broken(&answer.0);
        let next = Self {
            tried: self.tried.with(answer.clone(), broken),
            ..self.clone()
        };
        let event = broken.map_or_else(Event::default, |broken| self.miss(answer, broken));
        Ok((next, event.with_facts(AttemptFacts::of(&answer.0, broken))))
    }

    fn moves(&self) -> Option<Vec<Answer>> {
        let mut answers = vec![Vec::new()];
        for _ in self.riddle.letters() {
            let longer = |start: Vec<i32>| {
                let numbers = 1..=self.riddle.highest;
                numbers.map(move |number| [&start[..], &[number]].concat())
            };
            answers = answers.into_iter().flat_map(longer).collect();
        }
        Some(answers.into_iter().map(Answer).collect())
    }

    fn count(&self) -> usize {
        self.tried.count()
    }

    fn reveal(&self) -> Reveal {
        let answer = words::answer(&self.solution.0);
        Reveal::secret(
            &self.solution,
            t!("Os segredos: {answer}.", "The secrets: {answer}."),
        )
    }
}
