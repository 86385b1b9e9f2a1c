//! A puzzle of Forca as data: `palavras=bolo.bota.bule` for words on show, or a hidden word, such
//! as `palavra=girafa/dica=animais/erros=6/ouro=2/lista=pt`.

use std::rc::Rc;

use super::gallows::PARTS;
use super::shortlist::Shortlist;
use super::word::{self, Word, letter_of};
use super::{Forca, Host, Pool, WORD};
use crate::kit::rules::description::{Description, no_solution};
use crate::kit::rules::fields::{self, Fields, GOLD_FIELD, LineWriter, Names, escaped, unescaped};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::rules::{ERRORS, Rule};
use crate::kit::text::{Lang, Phrase, Refusal, refusal, t};

const MOST_ON_SHOW: usize = 12;
const LONGEST_ON_SHOW: usize = 12;
const MOST_TO_SLIP_AMONG: usize = 100;

const ON_SHOW: Phrase = Phrase::new("palavras", "words");
const CLUE: Phrase = Phrase::new("dica", "clue");
const GIVEN: Phrase = Phrase::new("dadas", "given");
const LIST: Phrase = Phrase::new("lista", "list");
const SAYINGS: Phrase = Phrase::new("ditados", "sayings");
const SLIPS: Phrase = Phrase::new("foge", "slips");
const LANGUAGES: Names<Lang> = Names(&[
    (Lang::Pt, Phrase::new("pt", "pt")),
    (Lang::En, Phrase::new("en", "en")),
]);

#[derive(Debug)]
pub enum WordPuzzle {
    /// The host slips among these, which the player sees.
    OnShow(Vec<Word>),
    Sieve(Sieve),
    Hidden(HiddenWord),
}

/// Words on show, of which only one fits the letters that have been answered.
#[derive(Debug)]
pub struct Sieve {
    pub words: Vec<Word>,
    pub word: Word,
    /// The word need not have them.
    pub answered: Vec<char>,
}

#[derive(Debug)]
pub struct HiddenWord {
    pub word: Word,
    /// The letters that are shown from the start.
    pub given: Vec<char>,
    /// The error that loses.
    pub limit: usize,
    /// The most errors that earn the gold.
    pub allowance: usize,
    pub among: Among,
}

/// What the coach knows of a hidden word.
#[derive(Debug)]
pub enum Among {
    AnyWords,
    BuiltInWords(Lang),
    Sayings(Lang),
    /// The host may change it for any of these that fits.
    Slipping(Vec<Word>),
}

/// The words of the list that look the same as this one at the start.
pub fn lookalikes(list: &[Word], word: &Word) -> Vec<Word> {
    let looks_alike = |other: &&Word| {
        other.length() == word.length() && (word.clue.is_none() || other.clue == word.clue)
    };
    list.iter().filter(looks_alike).cloned().collect()
}

impl HiddenWord {
    fn pool(&self) -> Option<Pool> {
        let (words, host) = match &self.among {
            Among::AnyWords => return None,
            Among::BuiltInWords(lang) => {
                (lookalikes(lang.speaking(word::all), &self.word), Host::Fair)
            }
            Among::Sayings(lang) => (
                lookalikes(lang.speaking(word::sayings), &self.word),
                Host::Fair,
            ),
            Among::Slipping(words) => (words.clone(), Host::Slippery),
        };
        // A list that lacks the word would mislead the coach.
        let has_the_word = words.iter().any(|other| other.text == self.word.text);
        let is_of_sayings = matches!(self.among, Among::Sayings(_));
        has_the_word.then_some(Pool {
            words,
            host,
            is_of_sayings,
            is_a_sieve: false,
        })
    }

    fn start(&self) -> Forca {
        Forca {
            limit: self.limit,
            allowance: Some(self.allowance),
            tried: self.given.clone(),
            pool: self.pool().map(Rc::new),
            ..Forca::new(Some(self.word.clone()))
        }
    }

    pub fn errors_by_the_likeliest_letters(&self) -> Option<usize> {
        self.start().errors_by_the_likeliest_letters()
    }

    fn rule(&self) -> Rule {
        let (name, twist) = match self.among {
            Among::Slipping(_) => (
                RUNAWAY_WORD,
                Some(t!(
                    "Posso trocar a palavra por outra do mesmo tema, desde que minhas respostas continuem certas.",
                    "I may swap the word for another on the same theme, as long as my answers stay true."
                )),
            ),
            Among::Sayings(_) => (
                Phrase::new("O ditado", "The saying"),
                Some(t!(
                    "O que está escondido é um ditado popular inteiro.",
                    "What is hidden is a whole well-known saying."
                )),
            ),
            _ if self.word.clue.is_none() => (
                Phrase::new("Sem tema", "No theme"),
                Some(t!(
                    "Desta vez, eu não digo qual é o tema da palavra.",
                    "This time I won't tell you the word's theme."
                )),
            ),
            _ if self.limit < PARTS.len() => (
                Phrase::new("Por um fio", "By a thread"),
                Some(t!(
                    "O boneco já começou a ser desenhado, então você pode errar menos.",
                    "The figure is partly drawn already, so you can afford fewer errors."
                )),
            ),
            _ => (Phrase::new("A palavra do tema", "The themed word"), None),
        };
        with_a_limit(with_how_to_play(Rule::named(name).twist(twist)), self.limit)
    }

    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let text = fields.required(WORD, |text| Ok(unescaped(text)))?;
        let clue = fields
            .optional(CLUE, |text| Ok(unescaped(text)))?
            .unwrap_or_default();
        let limit = fields.optional(ERRORS.heading(), |text| {
            fields::number(text, 1..=PARTS.len())
        })?;
        let limit = limit.unwrap_or(PARTS.len());

        let slipping = fields.list(SLIPS, 0..=MOST_TO_SLIP_AMONG, |text| read_word(text, &clue))?;
        let among = if !slipping.is_empty() {
            Among::Slipping(slipping)
        } else if let Some(lang) = fields.optional(SAYINGS, |text| LANGUAGES.read(text))? {
            Among::Sayings(lang)
        } else {
            let list = fields.optional(LIST, |text| LANGUAGES.read(text))?;
            list.map_or(Among::AnyWords, Among::BuiltInWords)
        };
        Ok(Self {
            word: Word::new(&text, &clue)?,
            given: fields.list(GIVEN, 0..=26, read_letter)?,
            limit,
            allowance: fields.required(GOLD_FIELD, |text| fields::number(text, 0..=limit - 1))?,
            among,
        })
    }

    fn write(&self, line: &mut LineWriter) {
        line.value(WORD, escaped(&self.word.text));
        line.optional(CLUE, self.word.clue.as_deref().map(escaped));
        line.list(GIVEN, self.given.iter().map(char::to_ascii_lowercase));
        line.optional(
            ERRORS.heading(),
            (self.limit < PARTS.len()).then_some(self.limit),
        );
        line.value(GOLD_FIELD, self.allowance);
        match &self.among {
            Among::AnyWords => {}
            Among::BuiltInWords(lang) => line.value(LIST, LANGUAGES.of(*lang)),
            Among::Sayings(lang) => line.value(SAYINGS, LANGUAGES.of(*lang)),
            Among::Slipping(words) => {
                line.list(SLIPS, words.iter().map(|word| escaped(&word.text)))
            }
        }
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        let has_more = self
            .word
            .letters()
            .any(|letter| !self.given.contains(&letter));
        if !has_more || !self.given.iter().all(|&letter| self.word.has(letter)) {
            return Err(refusal!(
                "As letras dadas têm de ser algumas das da palavra",
                "The given letters must be some of the word's own"
            ));
        }
        if matches!(self.among, Among::Slipping(_)) {
            if self.pool().is_none() {
                return Err(refusal!(
                    "A palavra tem de estar entre as da fuga",
                    "The word must be among those that it slips to"
                ));
            }
            self.errors_by_the_likeliest_letters()
                .filter(|&errors| errors <= self.allowance)
                .ok_or_else(no_solution)?;
        }
        Ok(Puzzle::new(
            self.start(),
            self.rule(),
            Goal::Allowing(self.allowance),
            aim(self.allowance),
        ))
    }
}

const RUNAWAY_WORD: Phrase = Phrase::new("A palavra que foge", "The runaway word");

pub fn with_how_to_play(rule: Rule) -> Rule {
    rule.fact(t!(
        "Peça uma letra de cada vez. Se a palavra tem essa letra, eu mostro onde. Se não tem, é um erro.",
        "Ask for one letter at a time. If the word has it, I show you where. If not, that is an error."
    ))
    .in_play(t!(
        "Para vencer, complete a palavra, ou digite-a inteira. Palavra errada também é erro.",
        "To win, complete the word, or type it whole. A wrong word is an error too."
    ))
}

pub fn with_a_limit(rule: Rule, limit: usize) -> Rule {
    rule.fact(t!(
        "Com {}, você perde.",
        "With {}, you lose.",
        ERRORS.count(limit)
    ))
}

fn aim(errors: usize) -> String {
    match errors {
        0 => t!("vencer sem nenhum erro", "win without a single error"),
        _ => t!(
            "vencer com no máximo {}",
            "win with no more than {}",
            ERRORS.count(errors)
        ),
    }
}

fn read_word(text: &str, clue: &str) -> Result<Word, Refusal> {
    Word::new(&unescaped(text), clue).map_err(|_| refusal!("palavras", "words"))
}

fn read_letter(text: &str) -> Result<char, Refusal> {
    let letter = text.parse().ok().and_then(letter_of);
    letter.ok_or_else(|| refusal!("letras", "letters"))
}

fn start_with_words_on_show(words: &[Word], is_a_sieve: bool) -> Result<Forca, Refusal> {
    let length = words[0].length();
    let is_fit = |(at, word): (usize, &Word)| {
        word.length() == length
            && word.is_plain()
            && words[..at].iter().all(|earlier| earlier.text != word.text)
    };
    if length > LONGEST_ON_SHOW || !words.iter().enumerate().all(is_fit) {
        return Err(refusal!(
            "As palavras têm de ser diferentes e do mesmo tamanho, com até {LONGEST_ON_SHOW} letras minúsculas sem acento",
            "The words must be different and of one length, with up to {LONGEST_ON_SHOW} small letters and no accent"
        ));
    }

    let pool = Pool {
        words: words.to_vec(),
        host: Host::WithShortlist,
        is_of_sayings: false,
        is_a_sieve,
    };
    Ok(Forca {
        pool: Some(Rc::new(pool)),
        ..Forca::new(Some(words[0].clone()))
    })
}

impl Sieve {
    fn build(&self) -> Result<Puzzle, Refusal> {
        let start = Forca {
            word: Some(self.word.clone()),
            tried: self.answered.clone(),
            allowance: Some(0),
            ..start_with_words_on_show(&self.words, true)?
        };
        let is_the_only =
            matches!(start.visible().fitting()[..], [only] if only.text == self.word.text);
        if !is_the_only || !start.shown().contains(&None) {
            return Err(refusal!(
                "As letras dadas têm de deixar só essa palavra da lista, sem completá-la",
                "The given letters must leave only that word of the list, and not complete it"
            ));
        }
        let rule = Rule::named(Phrase::new("A peneira", "The sieve"))
            .twist(t!(
                "Algumas letras já foram pedidas. Só uma palavra da lista combina com as minhas respostas.",
                "Some letters have been asked for already. Only one word on the list fits my answers."
            ))
            .fact(t!(
                "Quando a palavra tem uma letra, eu mostro todos os lugares dela. As letras que ela não tem ficam como erradas.",
                "When the word has a letter, I show every place where it is. Letters that it lacks are listed as wrong."
            ))
            .in_play(t!(
                "Para vencer, digite a palavra.",
                "To win, type the word."
            ));
        let question = t!("Qual é a palavra?", "What is the word?");
        Ok(Puzzle::new(start, rule, Goal::Allowing(0), aim(0))
            .on_paper(WorksheetTask::Solution, question))
    }
}

fn build_with_words_on_show(words: &[Word]) -> Result<Puzzle, Refusal> {
    let mut start = start_with_words_on_show(words, false)?;
    let errors = Shortlist::new(words.iter().collect()).fewest_errors();
    if errors >= PARTS.len() {
        return Err(no_solution());
    }
    start.allowance = Some(errors);
    let count = words.len();
    let twist = t!(
        "A minha palavra é uma das {count} da lista. Posso trocá-la por outra da lista, desde que minhas respostas continuem certas.",
        "My word is one of the {count} on the list. I may swap it for another on the list, as long as my answers stay true."
    );
    let rule = with_how_to_play(Rule::named(RUNAWAY_WORD).twist(twist));
    let aim = aim(errors);
    let question = t!(
        "Que letra você deve pedir primeiro, para ter certeza de {aim}?",
        "Which letter should you ask for first, to be sure to {aim}?"
    );
    Ok(Puzzle::new(start, rule, Goal::Allowing(errors), aim)
        .on_paper(WorksheetTask::NextMove, question))
}

impl Description for WordPuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let on_show = fields.list(ON_SHOW, 0..=MOST_ON_SHOW, |text| read_word(text, ""))?;
        if on_show.is_empty() {
            return HiddenWord::read(fields).map(Self::Hidden);
        }
        Ok(match fields.optional(WORD, |text| read_word(text, ""))? {
            None => Self::OnShow(on_show),
            Some(word) => Self::Sieve(Sieve {
                words: on_show,
                word,
                answered: fields.list(GIVEN, 1..=26, read_letter)?,
            }),
        })
    }

    fn write(&self, line: &mut LineWriter) {
        match self {
            Self::OnShow(words) => line.list(ON_SHOW, words.iter().map(|word| escaped(&word.text))),
            Self::Sieve(sieve) => {
                line.list(ON_SHOW, sieve.words.iter().map(|word| escaped(&word.text)));
                line.value(WORD, escaped(&sieve.word.text));
                line.list(GIVEN, sieve.answered.iter().map(char::to_ascii_lowercase));
            }
            Self::Hidden(hidden) => hidden.write(line),
        }
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        match self {
            Self::OnShow(words) => build_with_words_on_show(words),
            Self::Sieve(sieve) => sieve.build(),
            Self::Hidden(hidden) => hidden.build(),
        }
    }
}
