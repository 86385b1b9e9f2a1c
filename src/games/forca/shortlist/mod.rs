//! A few words on show, against a host who gives the answer that costs the most errors.

mod coach;

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::moves::Move;
use super::word::Word;

/// Some of the words, with one bit for each.
type Set = u16;

/// What a move would leave, by its answer.
struct Split {
    missed: Set,
    /// Words that have the letter in the same places stay together.
    hits: Vec<Set>,
}

pub struct Shortlist {
    words: Vec<&'static Word>,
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

impl Shortlist {
    pub fn new(words: Vec<&'static Word>) -> Self {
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

    /// A word of the answer that costs the most, and then leaves the most.
    pub fn hardest_word(&self, mv: &Move) -> &'static Word {
        let split = self.split(mv);
        let worst = split
            .answers()
            .max_by_key(|&(set, now)| (now + self.fewest_in(set), size(set), now));
        self.words[worst.map_or(0, |(set, _)| set.trailing_zeros() as usize)]
    }
}
