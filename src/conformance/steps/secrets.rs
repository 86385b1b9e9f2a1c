//! The four guessing games, against every secret that fits the answers.

use std::collections::{BTreeMap, HashMap};

use super::{Lesson, for_every_lesson, number};
use crate::picture::Mark;
use crate::text::all_of;

impl Lesson {
    /// In a riddle, the findings must leave just the move. Elsewhere the last step counts cases.
    fn confirm_cases<Secret, Answer: Ord>(
        &self,
        left: &[Secret],
        miss: impl Fn(&Secret) -> Option<Answer>,
    ) {
        let mut groups: BTreeMap<Answer, usize> = BTreeMap::new();
        for answer in left.iter().filter_map(miss) {
            *groups.entry(answer).or_default() += 1;
        }
        if left.len() == 1 {
            return assert!(groups.is_empty(), "{} is not the answer", self.mv);
        }
        let mut sizes: Vec<usize> = groups.into_values().collect();
        sizes.sort_by(|a, b| b.cmp(a));
        self.confirm_words(&format!("Restam {} possibilidades", left.len()));
        self.confirm_words(&format!("grupos de {}.", all_of(sizes)));
    }

    /// The steps rule out all that is not left, and nothing else.
    fn confirm_narrowing(&self, left: &[usize]) {
        self.confirm_findings(left, |secret, spot| spot == [*secret]);
        let ruled_out: usize = self.steps.iter().map(|step| step.findings.len()).sum();
        assert_eq!(self.range().len() - ruled_out, left.len());
    }

    fn range(&self) -> Vec<usize> {
        (self.number("minimo")..=self.number("maximo")).collect()
    }
}

fn score(guess: &[u8], secret: &[u8]) -> [usize; 2] {
    let right = guess.iter().zip(secret).filter(|(a, b)| a == b).count();
    let copies = |code: &[u8], digit: u8| code.iter().filter(|&&own| own == digit).count();
    let shared: usize = (b'0'..=b'9')
        .map(|digit| copies(guess, digit).min(copies(secret, digit)))
        .sum();
    [right, shared - right]
}

#[test]
fn senha() {
    for_every_lesson("senha", |lesson| {
        let mut codes = vec![Vec::new()];
        for _ in 0..lesson.number("tamanho") {
            let digits = || {
                (lesson.number("menor")..=lesson.number("maior")).map(|digit| b'0' + digit as u8)
            };
            codes = codes
                .iter()
                .flat_map(|code| digits().map(|digit| [&code[..], &[digit]].concat()))
                .collect();
            codes.retain(|code| {
                lesson.facts["repete"] == true
                    || !code[..code.len() - 1].contains(&code[code.len() - 1])
            });
        }
        for clue in lesson.list("tentativas") {
            let guess = clue["palpite"].as_str().unwrap().as_bytes();
            codes.retain(|code| {
                score(guess, code) == [number(&clue["certos"]), number(&clue["trocados"])]
            });
        }
        lesson.confirm_findings(&codes, |code, spot| match *spot {
            [digit, place] => code[place - 1] == b'0' + digit as u8,
            _ => code.contains(&(b'0' + spot[0] as u8)),
        });
        let guess = lesson.mv.as_bytes();
        lesson.confirm_cases(&codes, |code| (code != guess).then(|| score(guess, code)));
        if codes.len() == 1 && !lesson.says("só testando") {
            let findings = lesson.steps.iter().flat_map(|step| &step.findings);
            assert_eq!(
                findings
                    .filter(|(spot, mark)| spot.0.len() == 2 && *mark == Mark::Sure)
                    .count(),
                guess.len()
            );
        }
    });
}

#[test]
fn estrelas() {
    for_every_lesson("estrelas", |lesson| {
        let stars = |guess: usize, secret: usize| {
            Some((7 - guess.abs_diff(secret).checked_ilog2()? as usize).min(lesson.number("teto")))
        };
        let mut left = lesson.range();
        for clue in lesson.list("tentativas") {
            left.retain(|&secret| {
                stars(number(&clue["palpite"]), secret) == Some(number(&clue["estrelas"]))
            });
        }
        lesson.confirm_narrowing(&left);
        lesson.confirm_cases(&left, |&secret| stars(lesson.mv.parse().unwrap(), secret));
    });
}

#[test]
fn armadilha() {
    for_every_lesson("armadilha", |lesson| {
        let mut left = lesson.range();
        for clue in lesson.list("tentativas") {
            left.retain(|secret| {
                clue["dentro"] == (number(&clue["de"])..=number(&clue["ate"])).contains(secret)
            });
        }
        lesson.confirm_narrowing(&left);
        let limits: Vec<usize> = lesson
            .mv
            .split(' ')
            .map(|limit| limit.parse().unwrap())
            .collect();
        let inside = left
            .iter()
            .filter(|secret| (limits[0]..=limits[1]).contains(secret))
            .count();
        match left.len() {
            1 => assert_eq!(limits, [left[0], left[0]]),
            all => lesson.confirm_words(&format!("{inside} dentro e {} fora", all - inside)),
        }
    });
}

/// The attempts that so many numbers need at worst, by trying every guess.
fn attempts_for(
    count: usize,
    too_bigs: usize,
    cost: usize,
    known: &mut HashMap<[usize; 2], usize>,
) -> usize {
    if count == 0 {
        return 0;
    }
    if let Some(&attempts) = known.get(&[count, too_bigs]) {
        return attempts;
    }
    let mut fewest = usize::MAX;
    for below in 0..if too_bigs == 0 { 1 } else { count } {
        let if_too_big = if below == 0 {
            0
        } else {
            cost + attempts_for(below, (too_bigs - 1).min(below), cost, known)
        };
        let above = count - 1 - below;
        fewest =
            fewest.min(if_too_big.max(1 + attempts_for(above, too_bigs.min(above), cost, known)));
    }
    known.insert([count, too_bigs], fewest);
    fewest
}

/// The most numbers that may stay above the guess, and below it.
fn confirm_planning(lesson: &Lesson, count: usize, known: &mut HashMap<[usize; 2], usize>) {
    let too_bigs = lesson.facts["altos_restantes"]
        .as_u64()
        .map_or(count, |allowed| allowed as usize);
    let cost = lesson.number("custo_do_alto");
    let attempts = attempts_for(count, too_bigs, cost, known);
    let above = (1..count)
        .take_while(|&above| attempts_for(above, too_bigs.min(above), cost, known) < attempts)
        .count();
    lesson.confirm_words(&format!("Restam {count} números, para {attempts} tentativas. Se o palpite for baixo, as outras garantem até {above}:"));
    match (1..count)
        .take_while(|&below| {
            too_bigs > 0
                && cost + attempts_for(below, (too_bigs - 1).min(below), cost, known) <= attempts
        })
        .count()
    {
        0 => lesson.confirm_words("não pode errar para cima"),
        below => lesson.confirm_words(&format!("o que sobra garante até {below}:")),
    }
}

#[test]
fn adivinhe() {
    let mut known_by_cost: HashMap<usize, HashMap<[usize; 2], usize>> = HashMap::new();
    for_every_lesson("adivinhe", |lesson| {
        let lies_for = |secret: usize| {
            lesson
                .list("tentativas")
                .iter()
                .filter(|clue| (number(&clue["palpite"]) > secret) != (clue["resultado"] == "alto"))
                .count()
        };
        let mut left = lesson.range();
        left.retain(|&secret| {
            lies_for(secret) < 2
                && lesson
                    .list("tentativas")
                    .iter()
                    .all(|clue| clue["palpite"] != secret)
        });
        if lesson.facts["pode_mentir"] == false {
            for step in lesson.steps.iter().filter(|step| !step.attempts.is_empty()) {
                let bounds = [
                    format!("é {} ou mais", left[0]),
                    format!("é {} ou menos", left[left.len() - 1]),
                ];
                assert!(bounds.iter().any(|bound| step.words.contains(bound)));
            }
            if left.len() > 1 {
                confirm_planning(
                    lesson,
                    left.len(),
                    known_by_cost
                        .entry(lesson.number("custo_do_alto"))
                        .or_default(),
                );
            }
            return;
        }
        lesson.confirm_narrowing(&left);
        // A number that has not needed the lie may get either answer.
        let guess: usize = lesson.mv.parse().unwrap();
        let after = |is_too_big: bool| {
            left.iter()
                .filter(|&&secret| {
                    secret != guess && (lies_for(secret) == 0 || (guess > secret) == is_too_big)
                })
                .count()
        };
        if left.len() > 1 {
            let sizes = [after(true).max(after(false)), after(true).min(after(false))];
            lesson.confirm_words(&format!(
                "grupos de {}.",
                all_of(sizes.into_iter().filter(|&size| size > 0))
            ));
        }
    });
}
