//! The opening book, with which the coach plays perfectly for as long as it is followed.

use super::code::{ALL, Code};
use super::score::Score;
use crate::games::guessing::history::Attempt;

/// One line for each position: the scores so far, two digits each, and then the guess. It starts
/// from 0123, and holds every position of three codes or more. The test `regenerate_book` writes it.
const BOOK: &str = include_str!("book.txt");

/// The book's guess after these attempts, unless they have left the book.
pub fn look_up(attempts: &[Attempt<Code, Score>]) -> Option<Code> {
    // Any first guess is as good as 0123, so the book is read with its digits renamed.
    let Code(first) = attempts.first().map_or(ALL[0], |attempt| attempt.guess);
    let mut names = first.to_vec();
    names.extend((0..10).filter(|digit| !first.contains(digit)));

    let mut path = String::from("/");
    for attempt in attempts {
        if guess_at(&path, &names)? != attempt.guess {
            return None;
        }
        path = onward(&path, attempt.answer);
    }
    guess_at(&path, &names)
}

fn guess_at(path: &str, names: &[u8]) -> Option<Code> {
    let guess = BOOK
        .lines()
        .find_map(|line| line.strip_prefix(path)?.strip_prefix(' '))?;
    let Code(digits) = guess.parse().ok()?;
    Some(Code(digits.map(|digit| names[usize::from(digit)])))
}

fn onward(path: &str, score: Score) -> String {
    format!("{path}{}{}/", score.right_place, score.wrong_place)
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::super::search::Solver;
    use super::*;

    /// Widths that reach the published optimum. The largest chapter needs the widest search near
    /// its ends, and can afford it because its most even second guess is also its best.
    fn search_for(chapter: &[Code]) -> Solver {
        fn width<const SECOND: usize, const LAST: usize>(possible: usize) -> usize {
            match possible {
                401.. => SECOND,
                101.. => 60,
                _ => LAST,
            }
        }
        Solver::new(if chapter.len() == 1440 {
            width::<1, 600>
        } else {
            width::<8, 120>
        })
    }

    fn write_book(search: &mut Solver, possible: &[Code], path: &str, book: &mut Vec<String>) {
        if possible.len() > 2 {
            let guess = search.best(possible).guess;
            book.push(format!("{path} {guess}\n"));
            for group in Solver::groups(possible, guess) {
                write_book(search, &group, &onward(path, guess.score(group[0])), book);
            }
        }
    }

    /// The book's lines for one answer to the first guess.
    fn chapter(group: &[Code]) -> (String, Vec<String>) {
        let path = onward("/", ALL[0].score(group[0]));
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
        let groups = Solver::groups(&ALL, ALL[0]);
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
        for group in Solver::groups(&ALL, ALL[0])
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
}
