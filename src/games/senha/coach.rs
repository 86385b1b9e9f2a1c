//! Senha's coach: an opening book that plays perfectly, and a live search for other positions.

use std::cell::OnceCell;
use std::fmt::{self, Debug};
use std::rc::Rc;

use super::code::{ALL, Code};
use crate::solvers::average_case::{AverageCaseSolver, Searchable};
use crate::text::{one_of, t};

/// One line a position: the scores so far, two digits each, then the guess. It starts from 0123,
/// and holds every position of three codes or more. The test `regenerate_book` writes it.
const BOOK: &str = include_str!("book.txt");

/// What the answers have shown, which is all that the coach is given.
#[derive(Clone, Default)]
pub struct Clues {
    /// The guesses that ruled something out, each with its points.
    answers: Vec<(Code, usize)>,
    /// Empty until the first answer, when it stands for all codes.
    possible: Rc<[Code]>,
    /// Shared by the positions that know the same, so that it is searched for once.
    best: Rc<OnceCell<Code>>,
}

impl Debug for Clues {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.answers.fmt(f)
    }
}

impl Searchable for Clues {
    type Secret = Code;
    const BRANCHES: usize = 13;
    const BREAKS_TIES: bool = false;

    /// Digits that the possible codes treat alike are only tried in ascending order.
    fn guesses(possible: &[Code]) -> Vec<Code> {
        let twin_below = twins(possible);
        let is_first_of_its_kind = |code: &&Code| {
            (0..4).all(|place| {
                twin_below[usize::from(code.0[place])]
                    .is_none_or(|twin| code.0[..place].contains(&twin))
            })
        };
        ALL.iter().filter(is_first_of_its_kind).copied().collect()
    }

    fn judge(guess: Code) -> impl Fn(Code) -> usize {
        guess.scorer()
    }
}

/// For each digit, the nearest lower one that it can swap with and leave the same set of codes.
fn twins(possible: &[Code]) -> [Option<u8>; 10] {
    let can_swap = |a: u8, b: u8| {
        let swapped = |code: &Code| {
            code.0.map(|digit| {
                if digit == a {
                    b
                } else if digit == b {
                    a
                } else {
                    digit
                }
            })
        };
        possible.iter().all(|code| {
            possible
                .binary_search_by_key(&swapped(code), |code| code.0)
                .is_ok()
        })
    };
    std::array::from_fn(|digit| {
        (0..digit as u8)
            .rev()
            .find(|&lower| can_swap(lower, digit as u8))
    })
}

impl Clues {
    pub fn possible(&self) -> &[Code] {
        if self.answers.is_empty() {
            &ALL
        } else {
            &self.possible
        }
    }

    pub fn with(&self, guess: Code, points: usize) -> Self {
        let score = guess.scorer();
        let possible: Vec<_> = self
            .possible()
            .iter()
            .copied()
            .filter(|&code| score(code) == points)
            .collect();
        if possible.len() == self.possible().len() {
            return self.clone();
        }
        Self {
            answers: [&self.answers[..], &[(guess, points)]].concat(),
            possible: possible.into(),
            best: Rc::default(),
        }
    }

    pub fn is_first_guess(&self) -> bool {
        self.answers.is_empty()
    }

    pub fn nudges(&self) -> Vec<String> {
        let possible = self.possible();
        let n = self.possible().len();
        let Some((last, _)) = self.answers.last() else {
            return vec![
                t!(
                    "Ainda não se sabe nada. Algum palpite pode ser melhor que outro?",
                    "Nothing is known yet. Can any guess be better than another?"
                ),
                t!(
                    "Todos valem o mesmo: escolha um que você lembre com facilidade.",
                    "All are worth the same: pick one that is easy to remember."
                ),
            ];
        };
        let holding = |digit: u8| {
            possible
                .iter()
                .filter(|code| code.0.contains(&digit))
                .count()
        };
        let absent: Vec<u8> = (0..10).filter(|&digit| holding(digit) == 0).collect();
        let sure = (0..10).filter(|&digit| holding(digit) == n).count();
        let second = match (n, &absent[..]) {
            (1, _) => t!(
                "Só uma senha combina com tudo. Ache os algarismos, e depois os lugares.",
                "Only one code fits it all. Find the digits, and then their places."
            ),
            (_, []) if sure == 0 => t!(
                "Restam {n} senhas, e nenhum algarismo é certo. Misture algarismos já tentados, em outros lugares, com novos.",
                "{n} codes are left, and no digit is certain. Mix digits that were tried, in other places, with new ones."
            ),
            (_, []) => t!(
                "Restam {n} senhas. Algarismos que já dá para garantir: {sure}. Quais?",
                "{n} codes are left. Digits that are already certain: {sure}. Which?"
            ),
            _ => t!(
                "Restam {n} senhas, e nenhuma tem {}.",
                "{n} codes are left, and none has {}.",
                one_of(absent)
            ),
        };
        let first = t!(
            "Finja que o seu palpite é a senha: ele daria a resposta que {} recebeu? E as anteriores?",
            "Pretend that your guess is the code: would it give the answer that {} got? And the earlier ones?",
            last.spelt()
        );
        vec![first, second]
    }

    /// An earlier guess whose answer `code` does not fit.
    pub fn ruled_out_by(&self, code: Code) -> Option<Code> {
        self.answers
            .iter()
            .find(|(guess, points)| guess.scorer()(code) != *points)
            .map(|&(guess, _)| guess)
    }

    pub fn best_guess(&self) -> Code {
        *self.best.get_or_init(|| self.find_best())
    }

    fn find_best(&self) -> Code {
        let possible = self.possible();
        self.look_up().unwrap_or_else(|| match possible.len() {
            // Looking ahead from more codes than this would not feel instant.
            31.. => AverageCaseSolver::<Self>::most_even(possible),
            _ => AverageCaseSolver::<Self>::new(|_| 3).best(possible).guess,
        })
    }

    fn look_up(&self) -> Option<Code> {
        // Any first guess is as good as 0123, so the book is read with its digits renamed.
        let first = self.answers.first().map_or(ALL[0], |&(guess, _)| guess).0;
        let names: Vec<u8> = first
            .into_iter()
            .chain((0..10).filter(|digit| !first.contains(digit)))
            .collect();
        let entry = |path: &str| {
            let code: Code = BOOK
                .lines()
                .find_map(|line| line.strip_prefix(path)?.strip_prefix(' '))?
                .parse()
                .ok()?;
            Some(Code(code.0.map(|digit| names[usize::from(digit)])))
        };
        let mut path = String::from("/");
        for &(guess, points) in &self.answers {
            (entry(&path)? == guess).then_some(())?;
            path = onward(&path, points);
        }
        entry(&path)
    }
}

fn onward(path: &str, points: usize) -> String {
    format!("{path}{}{}/", points / 5, points % 5)
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;

    /// Widths that reach the published optimum. The largest chapter needs the widest search near
    /// its ends, and can afford it because its most even second guess is also its best.
    fn search_for(chapter: &[Code]) -> AverageCaseSolver<Clues> {
        fn width<const SECOND: usize, const LAST: usize>(possible: usize) -> usize {
            match possible {
                401.. => SECOND,
                101.. => 60,
                _ => LAST,
            }
        }
        AverageCaseSolver::new(if chapter.len() == 1440 {
            width::<1, 600>
        } else {
            width::<8, 120>
        })
    }

    fn write_book(
        search: &mut AverageCaseSolver<Clues>,
        possible: &[Code],
        path: &str,
        book: &mut Vec<String>,
    ) {
        if possible.len() > 2 {
            let guess = search.best(possible).guess;
            book.push(format!("{path} {guess}\n"));
            for group in AverageCaseSolver::<Clues>::groups(possible, guess) {
                write_book(
                    search,
                    &group,
                    &onward(path, guess.scorer()(group[0])),
                    book,
                );
            }
        }
    }

    /// The book's lines for one answer to the first guess.
    fn chapter(group: &[Code]) -> (String, Vec<String>) {
        let path = onward("/", ALL[0].scorer()(group[0]));
        let mut book = Vec::new();
        let mut search = search_for(group);
        write_book(&mut search, group, &path, &mut book);
        book.sort();
        println!(
            "{path} {} codes, {} more attempts",
            group.len(),
            search.best(group).total
        );
        (path, book)
    }

    #[test]
    #[ignore = "takes minutes; run with --release"]
    fn regenerate_book() {
        let groups = AverageCaseSolver::<Clues>::groups(&ALL, ALL[0]);
        let mut book: Vec<_> = groups
            .iter()
            .par_bridge()
            .flat_map(|group| chapter(group).1)
            .collect();
        book.push(format!("/ {}\n", ALL[0]));
        book.sort();
        std::fs::write(
            concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/senha/book.txt"),
            book.concat(),
        )
        .unwrap();
    }

    #[test]
    fn the_search_still_writes_the_short_chapters_of_the_book() {
        for group in AverageCaseSolver::<Clues>::groups(&ALL, ALL[0])
            .iter()
            .filter(|group| group.len() < 100)
        {
            let (path, lines) = chapter(group);
            assert_eq!(
                lines,
                BOOK.split_inclusive('\n')
                    .filter(|line| line.starts_with(&path))
                    .collect::<Vec<_>>()
            );
        }
    }

    /// The attempts summed over the possible codes, and the worst case.
    fn follow(clues: &Clues, guess: Code) -> (usize, usize) {
        let mut result = (clues.possible().len(), 1);
        for group in AverageCaseSolver::<Clues>::groups(clues.possible(), guess) {
            let next = clues.with(guess, guess.scorer()(group[0]));
            let (total, worst) = follow(&next, next.best_guess());
            result = (result.0 + total, result.1.max(worst + 1));
        }
        result
    }

    #[test]
    fn the_book_is_perfect_after_any_first_guess() {
        for first in ["0123", "9051"] {
            assert_eq!(
                follow(&Clues::default(), first.parse().unwrap()),
                (26_274, 7)
            );
        }
    }
}
