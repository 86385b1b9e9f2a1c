//! How alike two people's names are.

use crate::kit::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// Whatever the case and the order, as in `Lima, Ana`.
    Same,
    ButForAccents,
    /// Some of the other's names are left out.
    Shorter,
    /// It has a slip, or more names than the other.
    Near,
    Unlike,
}

pub struct Name {
    /// Both are sorted.
    words: Vec<String>,
    folded: Vec<String>,
}

fn words_of(name: &str) -> Vec<String> {
    let mut words: Vec<String> = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect();
    words.sort();
    words
}

/// In a short name, one letter makes another name.
fn is_near(word: &str, other: &str) -> bool {
    let slips = match word.len().min(other.len()) {
        ..4 => 0,
        4..7 => 1,
        7.. => 2,
    };
    word.len().abs_diff(other.len()) <= slips && strsim::osa_distance(word, other) <= slips
}

fn is_within(words: &[String], others: &[String], is_alike: fn(&str, &str) -> bool) -> bool {
    !words.is_empty()
        && words
            .iter()
            .all(|word| others.iter().any(|other| is_alike(word, other)))
}

impl Name {
    pub fn new(name: &str) -> Self {
        Self {
            words: words_of(&name.to_lowercase()),
            folded: words_of(&fold(name)),
        }
    }

    pub fn likeness_to(&self, other: &Self) -> Likeness {
        if self.words == other.words {
            Likeness::Same
        } else if self.folded == other.folded {
            Likeness::ButForAccents
        } else if is_within(&self.folded, &other.folded, |word, other| word == other) {
            Likeness::Shorter
        } else if is_within(&self.folded, &other.folded, is_near)
            || is_within(&other.folded, &self.folded, is_near)
        {
            Likeness::Near
        } else {
            Likeness::Unlike
        }
    }
}

#[test]
fn names_are_alike_as_a_teacher_would_find_them() {
    for (typed, listed, likeness) in [
        ("bruno lima", "LIMA, BRUNO", Likeness::Same),
        ("Jose Lima", "José Lima", Likeness::ButForAccents),
        ("Ana", "Ana Souza", Likeness::Shorter),
        ("Ana Beatris", "Ana Beatriz", Likeness::Near),
        ("Ana Lima Souza", "Ana Lima", Likeness::Near),
        ("Ana Lima", "Ana Souza", Likeness::Unlike),
        ("Bia", "Lia", Likeness::Unlike),
    ] {
        assert_eq!(
            Name::new(typed).likeness_to(&Name::new(listed)),
            likeness,
            "{typed}"
        );
    }
}
