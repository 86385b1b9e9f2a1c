//! The four guessing games, against every secret that fits the answers.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde_json::Value;

use super::{Lesson, for_every_lesson, number, numbers};
use crate::kit::picture::Mark;
use crate::kit::rules::{HintStep, NUMBERS};
use crate::kit::text::Noun;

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
        let most = groups.into_values().max().unwrap();
        self.confirm_words(&format!("restam {} possibilidades", left.len()));
        self.confirm_words(&format!("a pior resposta deixa só {most} delas"));
    }

    /// The steps rule out all that is not left, and nothing else.
    fn confirm_narrowing(&self, left: &[usize]) {
        self.confirm_findings(left, |secret, spot| spot == [*secret]);
        let findings = self.steps.iter().flat_map(|step| &step.findings);
        let ruled_out: HashSet<usize> = findings.map(|(spot, _)| spot.0[0]).collect();
        assert_eq!(
            self.range().len() - ruled_out.len(),
            left.len(),
            "{:#?} at {}",
            self.steps,
            self.facts
        );
    }

    fn range(&self) -> Vec<usize> {
        let holes = self.facts.get("buracos").map(numbers).unwrap_or_default();
        (self.number("minimo")..=self.number("maximo"))
            .filter(|number| !holes.contains(number))
            .collect()
    }
}

pub fn score(guess: &[u8], secret: &[u8]) -> [usize; 2] {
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
        let false_clues = lesson.facts["pistas_falsas"].as_u64().unwrap_or(0) as usize;
        left.retain(|&secret| {
            let is_false = |clue: &&Value| {
                stars(number(&clue["palpite"]), secret) != Some(number(&clue["estrelas"]))
            };
            lesson.list("tentativas").iter().filter(is_false).count() <= false_clues
        });
        lesson.confirm_narrowing(&left);
        lesson.confirm_cases(&left, |&secret| stars(lesson.mv.parse().unwrap(), secret));
    });
}

/// The traps that a step lists hold every number, and each no more than the attempts after it settle.
fn confirm_cover(lesson: &Lesson, left: &[usize]) {
    let mut plan: Vec<Vec<usize>> = Vec::new();
    let told = Vec::from_iter(lesson.steps.iter().map(HintStep::whole));
    for sentence in told.iter().flat_map(|words| words.split(". ")) {
        let placed = sentence.strip_prefix("A armadilha ");
        let Some((_, caught)) = placed.and_then(|rest| rest.split_once(" pega ")) else {
            continue;
        };
        let words = caught.split([' ', ',', '.']);
        let named: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
        let trap = *named.iter().min().unwrap()..=*named.iter().max().unwrap();
        assert!(trap.end() - trap.start() < lesson.number("largura"));
        plan.push(Vec::from_iter(trap.filter(|own| left.contains(own))));
    }
    plan.sort();
    assert_eq!(plan.concat(), left, "{}", lesson.facts);
    let traps = Noun::feminine(["armadilha", "armadilhas"], ["trap", "traps"]);
    let allows = |&count: &usize| lesson.says(&format!("Então temos {}:", traps.spelt(count)));
    let attempts = (1..30).find(allows).unwrap();
    let mut held = Vec::from_iter(plan.iter().map(Vec::len));
    held.sort_by(|a, b| b.cmp(a));
    assert!(held.len() <= attempts);
    for (spent, held) in held.into_iter().enumerate() {
        assert!(
            held <= 1 << (attempts - spent).saturating_sub(2),
            "{plan:?}"
        );
    }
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
            _ if lesson.says("Arme a armadilha só no") => assert_eq!(inside, 1),
            _ if lesson.says("a pior resposta") => lesson.confirm_cases(&left, |secret| {
                Some((limits[0]..=limits[1]).contains(secret))
            }),
            _ if lesson.says("O plano está pronto") => confirm_cover(lesson, &left),
            all => {
                let [inside, outside] = [inside, all - inside].map(|count| NUMBERS.number(count));
                lesson.confirm_words(&format!("{inside} deles dentro, e {outside} fora"));
            }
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

/// The guess keeps the gold, and what the steps say that attempts can settle is so.
fn confirm_planning(lesson: &Lesson, left: &[usize], known: &mut HashMap<[usize; 2], usize>) {
    let count = left.len();
    let allowed = lesson.facts["altos_restantes"]
        .as_u64()
        .map(|allowed| allowed as usize);
    let too_bigs = allowed.unwrap_or(count);
    let cost = lesson.number("custo_do_alto");
    let mut needed =
        |count: usize, too_bigs: usize| attempts_for(count, too_bigs.min(count), cost, known);
    let attempts = needed(count, too_bigs);
    let below = left.binary_search(&lesson.mv.parse().unwrap()).unwrap();
    assert!(needed(count - 1 - below, too_bigs) < attempts);
    assert!(below == 0 || cost + needed(below, too_bigs - 1) <= attempts);
    for row in 0..3 {
        let too_bigs = if allowed.is_some() { row } else { usize::MAX };
        for (attempts, reach) in lesson.entries(row) {
            assert!(needed(reach, too_bigs) <= attempts && needed(reach + 1, too_bigs) > attempts);
        }
    }
    if lesson.says("Então pule no máximo") && below + 1 < count {
        lesson.confirm_words(&format!("Vamos tentar vencer com até {attempts} "));
        lesson.confirm_words(&format!("pule no máximo {}.", NUMBERS.spelt(below)));
        assert!(cost + needed(below + 1, too_bigs - 1) > attempts);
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
                    &left,
                    known_by_cost
                        .entry(lesson.number("custo_do_alto"))
                        .or_default(),
                );
            }
            return;
        }
        lesson.confirm_narrowing(&left);
        let guess: usize = lesson.mv.parse().unwrap();
        let weighs = |weight: &usize| lesson.says(&format!("Dê a ele peso {weight},"));
        if let Some(weight) = (0..30).find(weighs) {
            let weight_after = |guess: usize, is_too_big: bool| -> usize {
                let others = left.iter().filter(|&&secret| secret != guess);
                let strikes = others
                    .map(|&secret| lies_for(secret) + usize::from((guess > secret) != is_too_big));
                strikes.map(|strikes| [weight, 1, 0][strikes]).sum()
            };
            let [big, small] = [true, false].map(|is_too_big| weight_after(guess, is_too_big));
            lesson.confirm_words(&format!(
                "sobram somam {big}. Se eu disser baixo demais, somam {small}."
            ));
            let worst = |&other: &usize| weight_after(other, true).max(weight_after(other, false));
            assert_eq!(left.iter().map(worst).min(), Some(big.max(small)));
        }
    });
}
