//! Forca: find a word, letter by letter, before seven errors complete the figure.

mod coach;
mod gallows;
mod info;
mod list;
mod rows;
mod scene;
mod spelling;
mod stages;
mod word;

use std::fmt::{self, Display};
use std::rc::Rc;

use serde::Serialize;
use serde_json::{Value, json};

use crate::cue::Cue;
use crate::picture::scene::{Scene, SceneRequest};
use crate::picture::{Ink, Line, beside};
use crate::rules::price::Price;
use crate::rules::{Event, Hint, Play, Prompt, Reveal, Turn, View, out_of_turn};
use crate::text::{Noun, Phrase, Refusal, all_of, ear, joined, refusal, t, typed};
use coach::Visible;
use gallows::PARTS;
use word::{Word, letter_of};

const ERRORS: Noun = Noun::new(Phrase::new("erro", "error"), Phrase::new("erros", "errors"));
const LETTERS: Noun = Noun::new(
    Phrase::new("letra", "letter"),
    Phrase::new("letras", "letters"),
);
const WHOLE: Phrase = Phrase::new("chute", "guess");
const WORD: Phrase = Phrase::new("palavra", "word");
pub enum Move {
    /// The first player's word.
    Secret(Word),
    Letter(char),
    Whole(Word),
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Secret(word) => word.fmt(f),
            Self::Letter(letter) => letter.to_ascii_lowercase().fmt(f),
            Self::Whole(word) => write!(f, "{WHOLE} {}", word.text),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Forca {
    word: Option<Word>,
    tried: Vec<char>,
    wrong_words: Vec<String>,
    errors: usize,
    solved: bool,
    /// The error that loses.
    limit: usize,
    pool: Option<Rc<stages::Pool>>,
}

const POSITIONS: Noun = Noun::new(
    Phrase::new("Posição", "Position"),
    Phrase::new("Posições", "Positions"),
);

impl Forca {
    fn new(word: Option<Word>) -> Self {
        Self {
            word,
            tried: Vec::new(),
            wrong_words: Vec::new(),
            errors: 0,
            solved: false,
            limit: PARTS.len(),
            pool: None,
        }
    }

    fn is_over(&self) -> bool {
        self.solved || self.errors == self.limit
    }

    fn parts_drawn(&self) -> usize {
        PARTS.len() - self.limit + self.errors
    }

    /// Where the word is slippery, one of those that leave the most words after this move.
    fn slipped(&self, mv: &Move) -> Option<Word> {
        self.pool.as_ref().filter(|pool| pool.is_slippery)?;
        let answer = |word: &Word| -> Vec<bool> {
            match mv {
                Move::Letter(letter) => word
                    .text
                    .chars()
                    .map(|c| letter_of(c) == Some(*letter))
                    .collect(),
                Move::Whole(guess) | Move::Secret(guess) => {
                    vec![word.letters().eq(guess.letters())]
                }
            }
        };
        let fitting = self.visible().fitting();
        let answers: Vec<_> = fitting.iter().map(|word| answer(word)).collect();
        let worth = |own: &Vec<bool>| {
            (
                answers.iter().filter(|&other| other == own).count(),
                !own.contains(&true),
            )
        };
        fitting
            .into_iter()
            .zip(&answers)
            .max_by_key(|(_, own)| worth(own))
            .map(|(word, _)| word.clone())
    }

    /// The word's characters, with `None` for those still hidden.
    fn shown(&self) -> Vec<Option<char>> {
        let is_shown = |c: &char| {
            self.is_over() || letter_of(*c).is_none_or(|letter| self.tried.contains(&letter))
        };
        self.word
            .iter()
            .flat_map(|word| word.text.chars())
            .map(|c| Some(c).filter(is_shown))
            .collect()
    }

    fn clue(&self) -> Option<&str> {
        self.word.as_ref()?.clue.as_deref()
    }

    fn visible(&self) -> Visible<'_> {
        let pattern = self
            .shown()
            .into_iter()
            .map(|slot| slot.map(|c| letter_of(c).unwrap_or(c)))
            .collect();
        Visible {
            pattern,
            tried: &self.tried,
            wrong_words: &self.wrong_words,
            clue: self.clue(),
            pool: self.pool.as_ref().map(|pool| &pool.words[..]),
        }
    }

    fn miss(mut self, result: String, brief: String) -> (Self, Event) {
        let part = PARTS[self.parts_drawn()];
        let limit = self.limit;
        self.errors += 1;
        let words = t!(
            "{result} Erro {} de {limit}: desenhei {part}.",
            "{result} Error {} of {limit}: I drew {part}.",
            self.errors
        );
        let brief = t!(
            "{brief} Erro {} de {limit}.",
            "{brief} Error {} of {limit}.",
            self.errors
        );
        (
            self,
            Event::new(words, Cue::miss())
                .with_brief(brief)
                .with_facts(json!({ "acertou": false, "posicoes": [] })),
        )
    }

    fn try_letter(mut self, word: &Word, letter: char) -> Result<(Self, Event), Refusal> {
        if self.tried.contains(&letter) {
            return Err(refusal!(
                "Você já tentou a letra {letter}: escolha outra.",
                "You already tried the letter {letter}: pick another."
            ));
        }
        self.tried.push(letter);
        self.solved = word.letters().all(|letter| self.tried.contains(&letter));
        let places: Vec<_> = (1..)
            .zip(word.text.chars())
            .filter(|&(_, c)| letter_of(c) == Some(letter))
            .map(|(place, _)| place)
            .collect();
        if places.is_empty() {
            return Ok(self.miss(
                t!("Não tem a letra {letter}.", "There is no letter {letter}."),
                t!("Não tem {letter}.", "No {letter}."),
            ));
        }
        let words = t!(
            "Tem a letra {letter}! {}.",
            "It has the letter {letter}! {}.",
            POSITIONS.naming(&places)
        );
        let brief = t!(
            "Tem {letter}! {}.",
            "Yes, {letter}! {}.",
            POSITIONS.naming(&places)
        );
        Ok((
            self,
            Event::new(words, Cue::hit())
                .with_brief(brief)
                .with_facts(json!({ "acertou": true, "posicoes": places })),
        ))
    }

    fn try_word(mut self, word: &Word, guess: &Word) -> Result<(Self, Event), Refusal> {
        let letters: String = guess.letters().collect();
        if word.letters().eq(letters.chars()) {
            return Ok((
                Self {
                    solved: true,
                    ..self
                },
                Event::default().with_facts(json!({ "acertou": true, "posicoes": [] })),
            ));
        }
        if self.wrong_words.contains(&letters) {
            return Err(refusal!(
                "Você já chutou essa palavra: tente outra.",
                "You already guessed that word: try another."
            ));
        }
        self.wrong_words.push(letters);
        Ok(self.miss(
            t!("Não é essa a palavra.", "That is not the word."),
            t!("Não é.", "Not that."),
        ))
    }

    fn clue_sentence(&self) -> Option<String> {
        let clue = self.clue()?;
        let stop = if clue.ends_with(['.', '!', '?']) {
            ""
        } else {
            "."
        };
        Some(if word::is_theme(clue) {
            t!("Tema: {clue}.", "Theme: {clue}.")
        } else {
            t!("Pista: {clue}{stop}", "Clue: {clue}{stop}")
        })
    }

    fn pattern_sentence(&self, word: &Word) -> String {
        let shown = self.shown();
        let known = (1..)
            .zip(&shown)
            .filter(|(_, slot)| **slot != Some(' '))
            .filter_map(|(place, slot)| {
                Some(format!(
                    " {}: {}.",
                    POSITIONS.naming(&[place]),
                    ear::name_of((*slot)?)
                ))
            });
        let spaces: Vec<usize> = (1..)
            .zip(&shown)
            .filter(|(_, slot)| **slot == Some(' '))
            .map(|(at, _)| at)
            .collect();
        let spaces = match spaces[..] {
            [] => String::new(),
            _ => format!(" {}: {}.", POSITIONS.naming(&spaces), ear::name_of(' ')),
        };
        let hidden = match shown.iter().filter(|slot| slot.is_none()).count() {
            1 => t!(" Falta 1.", " 1 to find."),
            hidden if hidden == word.letters().count() => String::new(),
            hidden => t!(" Faltam {hidden}.", " {hidden} to find."),
        };
        format!(
            "{}.{spaces}{}{hidden}",
            LETTERS.count(word.letters().count()),
            known.collect::<String>()
        )
    }

    fn tried_sentence(&self) -> Option<String> {
        (!self.tried.is_empty()).then(|| {
            t!(
                "Letras tentadas: {}.",
                "Letters tried: {}.",
                joined(&self.tried, ", ")
            )
        })
    }

    fn picture(&self) -> Vec<Line> {
        const SLOTS_PER_LINE: usize = 30;
        let wrapped = |text: Option<String>| -> Vec<Line> {
            text.iter()
                .flat_map(|text| textwrap::wrap(text, 2 * SLOTS_PER_LINE))
                .map(Line::plain)
                .collect()
        };
        let slot = |slot: &Option<char>| match slot {
            Some(c) => (Ink::Blue, format!("{} ", c.to_uppercase())),
            None => (Ink::Bold, "_ ".to_owned()),
        };
        let mut panel = wrapped(self.clue_sentence());
        panel.push(Line::default());
        panel.extend(
            self.shown()
                .chunks(SLOTS_PER_LINE)
                .map(|slots| slots.iter().map(slot).collect()),
        );
        panel.push(Line::default());
        panel.push(Line::plain(t!(
            "Erros: {} de {}.",
            "Errors: {} of {}.",
            self.errors,
            self.limit
        )));
        panel.extend(wrapped(self.tried_sentence()));
        beside([gallows::draw(self.parts_drawn()), panel], 4)
    }
}

impl Play for Forca {
    type Move = Move;

    fn turn(&self) -> Turn {
        match &self.word {
            None => {
                let text = t!(
                    "Jogador 1, digite a palavra secreta",
                    "Player 1, type the secret word"
                );
                Turn::Player(Prompt {
                    hidden: true,
                    ..Prompt::new(text, t!("uma palavra ou frase", "a word or phrase"))
                })
            }
            Some(word) if self.solved => Turn::won(t!(
                "A palavra é {}, e você teve {}.",
                "The word is {}, and you made {}.",
                word.text,
                ERRORS.count(self.errors)
            )),
            Some(_) if self.is_over() => Turn::lost(t!(
                "O boneco ficou completo. {}",
                "The figure is complete. {}",
                self.reveal().sentence
            )),
            Some(_) => {
                let wanted = t!(
                    "uma letra, ou {WHOLE} e a palavra inteira",
                    "one letter, or {WHOLE} and the whole word"
                );
                Turn::Player(
                    Prompt::new(t!("Digite uma letra", "Type a letter"), wanted)
                        .with_short(t!("Letra", "Letter")),
                )
            }
        }
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        if self.word.is_none() {
            return text.parse().map(Move::Secret);
        }
        match (
            text.parse().ok().and_then(letter_of),
            typed::verb_and_rest(text),
        ) {
            (Some(letter), _) => Ok(Move::Letter(letter)),
            (_, (verb, "")) if WHOLE.matches(verb) => {
                Err(refusal!("Faltou a palavra", "The word is missing"))
            }
            (_, (verb, word)) if WHOLE.matches(verb) => Word::new(word, "").map(Move::Whole),
            _ => Err(refusal!("Isso não é uma letra", "That is not a letter")),
        }
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), Refusal> {
        let next = Self {
            word: self.slipped(mv).or_else(|| self.word.clone()),
            ..self.clone()
        };
        match (&next.word.clone(), mv) {
            (Some(word), &Move::Letter(letter)) => next.try_letter(word, letter),
            (Some(word), Move::Whole(guess)) => next.try_word(word, guess),
            (None, Move::Secret(word)) => Ok((
                Self {
                    word: Some(word.clone()),
                    ..self.clone()
                },
                Event::new(
                    t!(
                        "Palavra guardada. Jogador 2, é a sua vez.",
                        "The word is set. Player 2, it is your turn."
                    ),
                    Cue::default(),
                ),
            )),
            _ => Err(out_of_turn()),
        }
    }

    fn moves(&self) -> Option<Vec<Move>> {
        self.word.as_ref()?;
        Some(
            ('A'..='Z')
                .filter(|letter| !self.tried.contains(letter))
                .map(Move::Letter)
                .collect(),
        )
    }

    fn facts(&self) -> impl Serialize {
        json!({
            "palavra": self.shown(),
            "pista": self.clue(),
            "tentadas": self.tried.iter().map(char::to_ascii_lowercase).collect::<Vec<_>>(),
            "chutes": self.wrong_words.iter().map(|word| word.to_lowercase()).collect::<Value>(),
            "erros": self.errors,
            "limite": self.limit,
        })
    }

    fn view(&self) -> View {
        let Some(word) = &self.word else {
            return View::default();
        };
        let figure = match self.errors {
            0 if self.parts_drawn() == 0 => t!("Nenhum erro.", "No errors."),
            errors => t!(
                "{}, de {}. O boneco tem {}.",
                "{}, of {}. The figure has {}.",
                ERRORS.count(errors),
                self.limit,
                all_of(&PARTS[..self.parts_drawn()])
            ),
        };
        let summary = [
            Some(self.pattern_sentence(word)),
            self.clue_sentence(),
            self.tried_sentence(),
        ];
        View {
            picture: self.picture(),
            summary: summary.into_iter().flatten().collect(),
            details: vec![figure],
            spelling: Some(
                self.shown()
                    .into_iter()
                    .map(|slot| slot.unwrap_or('_'))
                    .collect(),
            ),
            // The second player has not heard how long the word is.
            brief: if self.tried.is_empty() && self.errors == 0 {
                self.pattern_sentence(word)
            } else {
                String::new()
            },
            progress: Some(ERRORS.count(self.errors)),
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        scene::of(self, request)
    }

    fn question(&self, line: &str) -> Option<Result<Vec<Event>, Refusal>> {
        let word = self.word.as_ref()?;
        let answer = match line {
            _ if WORD.matches(line) => self.pattern_sentence(word),
            _ if LETTERS.plural.matches(line) => self
                .tried_sentence()
                .unwrap_or_else(|| t!("Nenhuma letra tentada.", "No letters tried.")),
            _ => return None,
        };
        Some(Ok(vec![Event::said(answer)]))
    }

    fn hint(&self) -> Hint<Move> {
        self.visible().hint()
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        match mv {
            Move::Secret(_) => None,
            Move::Letter(letter) => Some(self.visible().price_letter(*letter)),
            Move::Whole(guess) => Some(self.visible().price_word(guess)),
        }
    }

    fn count(&self) -> usize {
        self.errors
    }

    fn reveal(&self) -> Reveal {
        let Some(word) = &self.word else {
            return Reveal::default();
        };
        let sentence = t!("A palavra era {}.", "The word was {}.", word.text);
        Reveal {
            shown: Some(Rc::new(Self {
                solved: true,
                ..self.clone()
            })),
            ..Reveal::secret(&word.text, sentence)
        }
    }
}
