//! A few words on show, against a host who gives the answer that costs the most errors.

mod coach;
mod sketches;
mod steps;

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::moves::Move;
use super::word::Word;
use crate::games::forca::techniques::{COMMONEST, FREE_LETTER, LOOK_AHEAD, SIFTING};
use crate::kit::rules::Technique;

/// Some of the words, with one bit for each.
type Set = u16;

/// What a move would leave, by its answer.
struct Split {
    missed: Set,
    /// Words that have the letter in the same places stay together.
    hits: Vec<Set>,
}

pub struct Shortlist<'a> {
    words: Vec<&'a Word>,
    /// For each letter that some word has, where it is in each word.
    places: Vec<(char, Vec<u16>)>,
    fewest: RefCell<FxHashMap<Set, usize>>,
}

fn size(set: Set) -> usize {
    set.count_ones() as usize
}

impl Split {
    fn tells_something(&self) -> bool {
        self.hits.len() + usize::from(self.missed != 0) > 1
    }

    /// Each answer, with the errors that it costs at once.
    fn answers(&self) -> impl Iterator<Item = (Set, usize)> {
        self.hits
            .iter()
            .map(|&set| (set, 0))
            .chain((self.missed != 0).then_some((self.missed, 1)))
    }

    /// With the worst answer, where `later` gives what a set goes on to cost.
    fn errors(&self, later: impl Fn(Set) -> usize) -> usize {
        self.answers()
            .map(|(set, now)| now + later(set))
            .max()
            .unwrap_or(0)
    }
}

impl<'a> Shortlist<'a> {
    pub fn new(words: Vec<&'a Word>) -> Self {
        let places_in = |letter, word: &Word| {
            word.positions_of(letter)
                .iter()
                .map(|position| 1 << position)
                .sum::<u16>()
        };
        let letters: BTreeSet<char> = words.iter().flat_map(|word| word.letters()).collect();
        let places = letters
            .into_iter()
            .map(|letter| {
                (
                    letter,
                    words.iter().map(|word| places_in(letter, word)).collect(),
                )
            })
            .collect();
        Self {
            words,
            places,
            fewest: RefCell::default(),
        }
    }

    fn all(&self) -> Set {
        (1 << self.words.len()) - 1
    }

    fn members(&self, set: Set) -> impl Iterator<Item = usize> + use<> {
        (0..self.words.len()).filter(move |at| set >> at & 1 == 1)
    }

    fn by_places(&self, set: Set, places: &[u16]) -> Split {
        let alike = |wanted: u16| {
            self.members(set)
                .filter(|&at| places[at] == wanted)
                .map(|at| 1 << at)
                .sum()
        };
        let mut split = Split {
            missed: alike(0),
            hits: Vec::new(),
        };
        let mut rest = set & !split.missed;
        while rest != 0 {
            let hit = alike(places[rest.trailing_zeros() as usize]);
            split.hits.push(hit);
            rest &= !hit;
        }
        split
    }

    /// The letters that tell the words apart, the commonest first, and then those that part them most.
    fn telling_letters(&self, set: Set) -> Vec<(char, Split)> {
        let splits = self
            .places
            .iter()
            .map(|(letter, places)| (*letter, self.by_places(set, places)));
        let mut letters: Vec<(char, Split)> = splits
            .filter(|(_, split)| split.tells_something())
            .collect();
        letters.sort_by_key(|(_, split)| (size(split.missed), Reverse(split.hits.len())));
        letters
    }

    fn split(&self, mv: &Move) -> Split {
        let says_yes = |word: &&Word| match mv {
            Move::Letter(letter) => word
                .positions_of(*letter)
                .iter()
                .map(|position| 1 << position)
                .sum(),
            Move::Whole(guess) | Move::Secret(guess) => {
                u16::from(word.letters().eq(guess.letters()))
            }
        };
        self.by_places(self.all(), &Vec::from_iter(self.words.iter().map(says_yes)))
    }

    /// With the best play.
    fn fewest_in(&self, set: Set) -> usize {
        if size(set) == 1 {
            return 0;
        }
        if let Some(&known) = self.fewest.borrow().get(&set) {
            return known;
        }
        let letters = self.telling_letters(set);
        let fewest = match &letters[..] {
            // A letter that costs nothing never does harm.
            [(_, free), ..] if free.missed == 0 => free.errors(|set| self.fewest_in(set)),
            _ => {
                let guesses = self.members(set).map(|at| Split {
                    missed: set & !(1 << at),
                    hits: vec![1 << at],
                });
                let mut fewest = usize::MAX;
                for split in letters.into_iter().map(|(_, split)| split).chain(guesses) {
                    // With no free letter, one error is the least.
                    if fewest > 1 {
                        fewest = fewest.min(split.errors(|set| self.fewest_in(set)));
                    }
                }
                fewest
            }
        };
        self.fewest.borrow_mut().insert(set, fewest);
        fewest
    }

    pub fn fewest_errors(&self) -> usize {
        self.fewest_in(self.all())
    }

    /// For a player who always takes the commonest letter.
    fn by_the_commonest(&self, set: Set) -> usize {
        self.telling_letters(set).first().map_or(0, |(_, split)| {
            split.errors(|set| self.by_the_commonest(set))
        })
    }

    /// The answer that costs the most, and then leaves the most.
    fn hardest_answer(&self, mv: &Move) -> Set {
        let split = self.split(mv);
        let worst = split
            .answers()
            .max_by_key(|&(set, now)| (now + self.fewest_in(set), size(set), now));
        worst.map_or(self.all(), |(set, _)| set)
    }

    pub fn hardest_word(&self, mv: &Move) -> &'a Word {
        self.words[self.hardest_answer(mv).trailing_zeros() as usize]
    }

    /// The letters that are tried in turn, up to one after which the commonest letters earn the gold.
    fn letters_weighed(&self) -> Option<Vec<(char, Split)>> {
        let mut letters = self.telling_letters(self.all());
        let will_do = |(_, split): &(char, Split)| {
            split.missed == 0
                || split.errors(|set| self.by_the_commonest(set)) <= self.fewest_errors()
        };
        letters.truncate(letters.iter().position(will_do)? + 1);
        Some(letters)
    }

    /// How many letters are commoner than the one that the steps arrive at.
    pub fn commoner_letters(&self) -> Option<usize> {
        let letters = self.letters_weighed()?;
        let (_, chosen) = letters.last()?;
        Some(
            letters
                .iter()
                .filter(|(_, other)| size(other.missed) < size(chosen.missed))
                .count(),
        )
    }

    fn errors_after(&self, mv: &Move) -> usize {
        self.split(mv).errors(|set| self.fewest_in(set))
    }

    /// The one that a puzzle is graded by.
    fn best_move(&self) -> Move {
        let whole = |word: &&Word| Move::Whole((*word).clone());
        let taught = self.letters_weighed().and_then(|mut letters| letters.pop());
        let letters = taught
            .into_iter()
            .chain(self.telling_letters(self.all()))
            .map(|(letter, _)| Move::Letter(letter));
        letters
            .chain(self.words.iter().map(whole))
            .find(|mv| self.errors_after(mv) == self.fewest_errors())
            .unwrap_or_else(|| whole(&self.words[0]))
    }

    /// The deepest that it takes to corner the host, unless that takes a search.
    pub fn technique(&self) -> Option<&'static Technique> {
        if self.words.len() == 1 {
            return Some(&SIFTING);
        }
        let now = match &self.letters_weighed()?[..] {
            [.., (_, chosen)] if chosen.missed == 0 => &FREE_LETTER,
            [_] => &COMMONEST,
            _ => &LOOK_AHEAD,
        };
        let left = self.members(self.hardest_answer(&self.best_move()));
        let later = Self::new(left.map(|at| self.words[at]).collect()).technique()?;
        Some(if later.depth > now.depth { later } else { now })
    }
}
