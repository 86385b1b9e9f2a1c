//! Finishes a row that has no fixed seats.

use rustc_hash::FxHashSet;

use super::numbers::NumberSet;

/// The last number of a row, and the numbers that are left to place after it.
type Rest = (Option<usize>, NumberSet);

/// An order in which all of `left` can follow `last`.
pub fn finish(last: Option<usize>, left: NumberSet) -> Option<Vec<usize>> {
    let mut row = finish_in_reverse(last, left, &mut FxHashSet::default())?;
    row.reverse();
    Some(row)
}

fn finish_in_reverse(
    last: Option<usize>,
    left: NumberSet,
    tried: &mut FxHashSet<Rest>,
) -> Option<Vec<usize>> {
    if left.is_empty() {
        return Some(Vec::new());
    }
    if !tried.insert((last, left)) {
        return None;
    }
    for next in candidates(last, left) {
        if let Some(mut row) = finish_in_reverse(Some(next), left.without(next), tried) {
            row.push(next);
            return Some(row);
        }
    }
    None
}

/// The numbers worth trying next, those with the fewest possible neighbours first.
fn candidates(last: Option<usize>, left: NumberSet) -> Vec<usize> {
    let open = last.map_or(left, |last| left.with(last));
    let neighbours = |number: usize| open.partners_of(number).len();

    // A number with one possible neighbour can only stand at an end of the row.
    let free_ends = if last.is_none() { 2 } else { 1 };
    if left.iter().filter(|&number| neighbours(number) < 2).count() > free_ends {
        return Vec::new();
    }

    // Odd and even alternate, so the next number's kind has as many left as the other, or one more.
    let keeps_alternating = |&number: &usize| {
        let of_its_kind = left.iter().filter(|other| other % 2 == number % 2).count();
        of_its_kind == left.len().div_ceil(2)
    };
    let fitting = last.map_or(left, |last| left.partners_of(last));
    let mut candidates: Vec<usize> = fitting.iter().filter(keeps_alternating).collect();
    candidates.sort_by_key(|&number| neighbours(number));
    candidates
}
