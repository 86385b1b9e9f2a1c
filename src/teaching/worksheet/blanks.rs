//! A word to complete on paper, with blanks that only it fills.

use crate::kit::picture::figure::{Figure, Shape, Square};
use crate::kit::text::fold;

/// A longer phrase goes on in another row.
const SQUARES_ACROSS: usize = 16;

/// Each character with no accent or case, as a pupil may write it.
pub fn spelling(word: &str) -> Vec<char> {
    word.chars()
        .map(|c| fold(&c.to_string()).chars().next().unwrap_or(c))
        .collect()
}

/// Which characters to hide: two letters in three, but for those that would let another word of the list fit.
/// `None` if no letter can be hidden.
fn hidden(word: &[char], list: &[Vec<char>]) -> Option<Vec<bool>> {
    let rivals: Vec<&Vec<char>> = list
        .iter()
        .filter(|other| other.len() == word.len() && *other != word)
        .collect();
    let mut is_hidden = vec![false; word.len()];
    let mut hide_if_it_can = |at: usize| {
        is_hidden[at] = true;
        let fits = |other: &&Vec<char>| {
            (0..word.len())
                .all(|at| other[at] == word[at] || is_hidden[at] && other[at].is_alphabetic())
        };
        is_hidden[at] = !rivals.iter().any(fits);
        is_hidden[at]
    };
    let mut hides_any = false;
    let mut start = 0;
    // Each word of a phrase has blanks of its own.
    for part in word.split(|&c| c == ' ') {
        let letters = (start..start + part.len()).filter(|&at| word[at].is_alphabetic());
        let (mut kept, usual): (Vec<usize>, Vec<usize>) =
            letters.partition(|at| (at - start) % 3 == 0);
        let has_blanks = usual.into_iter().filter(|&at| hide_if_it_can(at)).count() > 0;
        kept.reverse();
        hides_any |= has_blanks || kept.into_iter().any(&mut hide_if_it_can);
        start += part.len() + 1;
    }
    hides_any.then_some(is_hidden)
}

/// `list` has the [`spelling`] of every word that a pupil might think of.
pub fn figure(word: &str, list: &[Vec<char>]) -> Option<Figure> {
    let is_hidden = hidden(&spelling(word), list)?;
    let square = |(c, is_hidden): (char, bool)| match c {
        _ if is_hidden => Square::Blank,
        c if c.is_alphanumeric() => Square::given(c.to_uppercase()),
        c => Square::label(c),
    };
    let squares: Vec<Square> = word.chars().zip(is_hidden).map(square).collect();
    let mut rows = vec![Vec::new()];
    let is_space = |square: &Square| matches!(square, Square::Label(text) if text == " ");
    for part in squares
        .split_inclusive(is_space)
        .flat_map(|part| part.chunks(SQUARES_ACROSS))
    {
        match rows.last_mut() {
            Some(row) if row.len() + part.len() <= SQUARES_ACROSS => row.extend_from_slice(part),
            _ => rows.push(part.to_vec()),
        }
    }
    Some(Figure {
        shape: Shape::Rows(rows),
        caption: String::new(),
        takes_the_answer: true,
    })
}
