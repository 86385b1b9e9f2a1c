//! Forca: find a word, letter by letter, before seven errors complete the figure.

mod coach;
mod course;
mod describe;
pub(super) mod description;
mod facts;
pub(super) mod gallows;
mod graded;
mod info;
mod marks;
mod moves;
mod odds;
mod picture;
mod shortlist;
mod spelling;
pub(super) mod stages;
mod steps;
mod techniques;
pub(super) mod word;

use std::rc::Rc;

use crate::kit::cue::Cue;
use crate::kit::picture::Tone;
use crate::kit::rules::secret::clue_without;
use crate::kit::rules::{ERRORS, Event, Play, Prompt, Reveal, Turn, out_of_turn};
use crate::kit::text::{Phrase, Refusal, fold, refusal, t, typed};
use facts::MoveFacts;
use gallows::PARTS;
use moves::{Move, WHOLE};
use odds::Visible;
use shortlist::Shortlist;
use word::{POSITIONS, Word, letter_of};

const WORD: Phrase = Phrase::new("palavra", "word");

#[derive(Clone, Debug)]
pub struct Forca {
    /// With two players, there is none until the first has typed it.
    word: Option<Word>,
    /// In plain capitals.
    tried: Vec<char>,
    /// The letters of each wrong guess at the whole word.
    wrong_words: Vec<String>,
    errors: usize,
    solved: bool,
    /// The word is on show, though the player did not find it.
    is_given_away: bool,
    /// The error that loses.
    limit: usize,
    /// In a puzzle, the most errors that earn the gold.
    allowance: Option<usize>,
    /// Only a stage has one.
    pool: Option<Rc<Pool>>,
}

/// The words that a stage's own is among. The coach knows them, and nothing else.
#[derive(Debug)]
struct Pool {
    words: Vec<Word>,
    host: Host,
    is_of_sayings: bool,
    /// The words that no longer fit stay on show, since finding them is the puzzle.
    is_a_sieve: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Host {
    Fair,
    /// The word changes to any other that fits, whenever that leaves more words to escape among.
    Slippery,
    /// The words are on show, and each answer is the one that costs the most errors.
    WithShortlist,
}

/// What a move would tell, if this were the word.
fn answer_to(mv: &Move, word: &Word) -> Vec<bool> {
    match mv {
        Move::Letter(letter) => word
            .text
            .chars()
            .map(|c| letter_of(c) == Some(*letter))
            .collect(),
        Move::Whole(guess) | Move::Secret(guess) => vec![word.letters().eq(guess.letters())],
    }
}

impl Forca {
    fn new(word: Option<Word>) -> Self {
        Self {
            word,
            tried: Vec::new(),
            wrong_words: Vec::new(),
            errors: 0,
            solved: false,
            is_given_away: false,
            limit: PARTS.len(),
            allowance: None,
            pool: None,
        }
    }

    /// What is to be found, to start a sentence.
    fn the_secret(&self) -> String {
        if self.pool.as_ref().is_some_and(|pool| pool.is_of_sayings) {
            t!("O ditado", "The saying")
        } else {
            t!("A palavra", "The word")
        }
    }

    fn is_over(&self) -> bool {
        self.solved || self.errors == self.limit
    }

    /// A stage with a lower limit starts with some parts drawn.
    fn parts_drawn(&self) -> usize {
        PARTS.len() - self.limit + self.errors
    }

    /// The word that leaves the most others possible after this move. In a tie, a miss wins.
    fn slipperiest_word(&self, mv: &Move) -> Option<Word> {
        let fitting = self.visible().fitting();
        let answers: Vec<Vec<bool>> = fitting.iter().map(|word| answer_to(mv, word)).collect();
        let slipperiest = (0..fitting.len()).max_by_key(|&at| {
            let words_left = answers
                .iter()
                .filter(|&other| *other == answers[at])
                .count();
            let is_miss = !answers[at].contains(&true);
            (words_left, is_miss)
        })?;
        Some(fitting[slipperiest].clone())
    }

    /// The word's characters, with `None` for those still hidden.
    fn shown(&self) -> Vec<Option<char>> {
        let Some(word) = &self.word else {
            return Vec::new();
        };
        let is_shown =
            |c| self.is_over() || letter_of(c).is_none_or(|letter| self.tried.contains(&letter));
        word.text
            .chars()
            .map(|c| is_shown(c).then_some(c))
            .collect()
    }

    /// Whether a text has the letters that are shown, and one that is still to be tried in each blank.
    fn fits(&self, text: &str) -> bool {
        let shown = self.shown();
        let fits_at = |(typed, shown): (char, &Option<char>)| match shown {
            Some(shown) => word::plain(typed) == word::plain(*shown),
            None => letter_of(typed).is_some_and(|letter| !self.tried.contains(&letter)),
        };
        text.chars().count() == shown.len() && text.chars().zip(&shown).all(fits_at)
    }

    fn clue(&self) -> Option<&str> {
        self.word.as_ref()?.clue.as_deref()
    }

    /// A theme is shown as it is, since the coach goes by it too.
    fn clue_to_show(&self) -> Option<String> {
        let word = self.word.as_ref()?;
        let clue = word.clue.as_deref()?;
        Some(if word::is_theme(clue) && fold(clue) != fold(&word.text) {
            clue.to_owned()
        } else {
            clue_without(&word.text, clue)
        })
    }

    /// The words on show, if there are any.
    fn words_on_show(&self) -> &[Word] {
        self.pool
            .as_ref()
            .filter(|pool| pool.host == Host::WithShortlist)
            .map_or(&[], |pool| &pool.words)
    }

    /// Those of them that the player is not told to be ruled out.
    fn words_standing(&self) -> Vec<&Word> {
        match &self.pool {
            _ if self.shortlist().is_none() => Vec::new(),
            Some(pool) if pool.is_a_sieve => pool.words.iter().collect(),
            _ => self.visible().fitting(),
        }
    }

    /// Those of them that still fit.
    fn shortlist(&self) -> Option<Shortlist<'_>> {
        (!self.words_on_show().is_empty() && !self.is_over())
            .then(|| Shortlist::new(self.visible().fitting()))
    }

    fn visible(&self) -> Visible<'_> {
        let pattern = self.shown().into_iter().map(|slot| slot.map(word::plain));
        Visible {
            pattern: pattern.collect(),
            tried: &self.tried,
            wrong_words: &self.wrong_words,
            clue: self.clue(),
            pool: self.pool.as_ref().map(|pool| &pool.words[..]),
        }
    }

    /// For a player who always tries the letter with the best odds, to the end.
    fn errors_by_the_likeliest_letters(mut self) -> Option<usize> {
        while !self.is_over() {
            let letter = self.visible().odds().best();
            (self, _) = self.play(&Move::Letter(letter)).ok()?;
        }
        Some(self.errors)
    }

    /// Beside the limit that matters: the gold's, while that is within reach.
    fn errors_so_far(&self) -> String {
        match self.allowance.filter(|&allowance| self.errors <= allowance) {
            Some(allowance) => t!(
                "Erro {}, e o ouro permite {allowance}.",
                "Error {}, and gold allows {allowance}.",
                self.errors
            ),
            None => t!("Erro {} de {}.", "Error {} of {}.", self.errors, self.limit),
        }
    }

    /// `result` and `brief` are the long and the short way to say what was wrong.
    fn miss(mut self, result: String, brief: String) -> (Self, Event) {
        let part = PARTS[self.parts_drawn()];
        self.errors += 1;
        let count = self.errors_so_far();
        let event = Event::new(
            t!(
                "{result} {count} Desenhei {part}.",
                "{result} {count} I drew {part}."
            ),
            Cue::miss(),
        );
        let event = if self.words_on_show().is_empty() {
            event
        } else {
            Event {
                words: format!("{result} {count}"),
                ..event
            }
        };
        let event = event
            .with_brief(format!("{brief} {count}"))
            .with_facts(MoveFacts {
                is_right: false,
                positions: Vec::new(),
            });
        (self, event)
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
        let positions = word.positions_of(letter);
        if positions.is_empty() {
            return Ok(self.miss(
                t!("Não tem a letra {letter}.", "There is no letter {letter}."),
                t!("Não tem {letter}.", "No {letter}."),
            ));
        }
        let places = POSITIONS.naming(&positions);
        let event = Event::new(
            t!(
                "Tem a letra {letter}! {}.",
                "It has the letter {letter}! {}.",
                places
            ),
            hit_cue(word.text.chars().count(), &positions),
        )
        .with_brief(t!("Tem {letter}! {}.", "Yes, {letter}! {}.", places))
        .with_facts(MoveFacts {
            is_right: true,
            positions,
        });
        Ok((self, event))
    }

    fn try_word(mut self, word: &Word, guess: &Word) -> Result<(Self, Event), Refusal> {
        if word.letters().eq(guess.letters()) {
            self.solved = true;
            let facts = MoveFacts {
                is_right: true,
                positions: Vec::new(),
            };
            return Ok((self, Event::default().with_facts(facts)));
        }
        let letters: String = guess.letters().collect();
        if self.wrong_words.contains(&letters) {
            return Err(refusal!(
                "Você já chutou essa palavra: tente outra.",
                "You already guessed that word: try another."
            ));
        }
        self.wrong_words.push(letters);
        let result = t!("Não é {}.", "It is not {}.", guess.text);
        Ok(self.miss(result, t!("Não é.", "Not that.")))
    }
}

impl Play for Forca {
    type Move = Move;

    fn turn(&self) -> Turn {
        let Some(word) = &self.word else {
            let prompt = Prompt::new(
                t!(
                    "Jogador 1, digite a palavra secreta",
                    "Player 1, type the secret word"
                ),
                t!("uma palavra ou frase", "a word or phrase"),
            );
            return Turn::Player(Prompt {
                hidden: true,
                ..prompt
            });
        };
        if self.solved {
            return Turn::won(t!(
                "{} é {}, e você teve {}.",
                "{} is {}, and you made {}.",
                self.the_secret(),
                word.text,
                ERRORS.count(self.errors)
            ));
        }
        if self.is_over() {
            return Turn::lost(t!(
                "O boneco ficou completo. {}",
                "The figure is complete. {}",
                self.reveal().sentence
            ));
        }
        let prompt = Prompt::new(
            t!("Digite uma letra", "Type a letter"),
            t!(
                "uma letra, ou a palavra {WHOLE} seguida da resposta inteira",
                "one letter, or the word {WHOLE} followed by the whole answer"
            ),
        );
        Turn::Player(prompt.with_short(t!("Letra", "Letter")))
    }

    fn read(&self, text: &str) -> Result<Move, Refusal> {
        if self.word.is_none() {
            return text.parse().map(Move::Secret);
        }
        if let Some(letter) = text.parse().ok().and_then(letter_of) {
            return Ok(Move::Letter(letter));
        }
        let (verb, word) = typed::verb_and_rest(text);
        if !WHOLE.matches(verb) || word.is_empty() && self.fits(text) {
            if self.fits(text) {
                return Word::new(text, "").map(Move::Whole);
            }
            return Err(refusal!(
                "Isso não é uma letra, nem cabe na palavra",
                "That is no letter, and does not fit the word"
            ));
        }
        if word.is_empty() {
            return Err(refusal!("Faltou a palavra", "The word is missing"));
        }
        Word::new(word, "").map(Move::Whole)
    }

    fn play(&self, mv: &Move) -> Result<(Self, Event), Refusal> {
        let mut next = self.clone();
        let slipped_to = match self.pool.as_ref().map(|pool| pool.host) {
            Some(Host::Slippery) => self.slipperiest_word(mv),
            Some(Host::WithShortlist) => self.shortlist().map(|list| list.hardest_word(mv).clone()),
            Some(Host::Fair) | None => None,
        };
        next.word = slipped_to.or(next.word);
        match (next.word.clone(), mv) {
            (Some(word), &Move::Letter(letter)) => next.try_letter(&word, letter),
            (Some(word), Move::Whole(guess)) => next.try_word(&word, guess),
            (None, Move::Secret(word)) => {
                next.word = Some(word.clone());
                Ok((
                    next,
                    Event::said(t!(
                        "Palavra guardada. Jogador 2, é a sua vez.",
                        "The word is set. Player 2, it is your turn."
                    )),
                ))
            }
            _ => Err(out_of_turn()),
        }
    }

    fn moves(&self) -> Option<Vec<Move>> {
        // Any word will do as the secret, so those cannot be listed.
        self.word.as_ref()?;
        let untried = self.visible().untried();
        Some(untried.into_iter().map(Move::Letter).collect())
    }

    fn count(&self) -> usize {
        self.errors
    }

    fn reveal(&self) -> Reveal {
        let Some(word) = &self.word else {
            return Reveal::default();
        };
        let sentence = t!("{} era {}.", "{} was {}.", self.the_secret(), word.text);
        Reveal::secret(&word.text, sentence)
    }
}

/// A knock for each character of the word, and a bell where the letter falls.
fn hit_cue(length: usize, positions: &[usize]) -> Cue {
    let tones: Vec<Tone> = (1..=length)
        .map(|position| {
            if positions.contains(&position) {
                Tone::FOUND
            } else {
                Tone::CLOSED
            }
        })
        .collect();
    Cue {
        beeps: Cue::hit().beeps,
        ..Tone::sweep(&tones)
    }
}
