//! Worksheets. Each kind is solved here from what is printed, as a student would.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::support::{Home, run};

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|number| number.parse().ok())
        .collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    text.split_once(start)?.1.split(end).next()
}

fn either(answers: impl IntoIterator<Item = impl ToString>) -> String {
    answers
        .into_iter()
        .map(|answer| answer.to_string())
        .collect::<Vec<_>>()
        .join(" ou ")
}

struct Puzzle {
    rule: String,
    picture: Vec<String>,
    question: String,
    answer: String,
    /// In Primos, what each seat holds, and the numbers that have none.
    seats: Vec<Option<usize>>,
    left: Vec<usize>,
}

impl Puzzle {
    /// The first and the last number that the secret may be.
    fn range(&self) -> std::ops::RangeInclusive<usize> {
        let ends = self.after("meu número, de");
        ends[0]..=ends[1]
    }

    /// The numbers from these words to the end of their sentence.
    fn after(&self, words: &str) -> Vec<usize> {
        numbers(between(&self.rule, words, ".").unwrap_or_default())
    }

    /// The lines of the picture that have this in them, each with its numbers.
    fn clues(&self, sign: &str) -> impl Iterator<Item = (Vec<usize>, &String)> {
        let clues = self.picture.iter().filter(move |line| line.contains(sign));
        clues.map(|line| (numbers(line), line))
    }
}

/// Three puzzles from each of these stages on.
fn sheets(game: &str, stages: &[usize]) -> Vec<Puzzle> {
    stages
        .iter()
        .flat_map(|stage| sheet(&format!("{game} --fase {stage}")))
        .collect()
}

fn sheets_of_lines(game: &str, lines: &[&str]) -> Vec<Puzzle> {
    let sheet_of = |line| sheet(&format!("{game} --enigma {line}"));
    lines.iter().flat_map(sheet_of).collect()
}

/// A drawing's lines, or a figure's rows with `_` for each blank. A ring has no rows.
fn picture(markup: &str) -> Vec<String> {
    if let Some(drawing) = between(markup, "mm\">\n", "</pre>") {
        return drawing
            .lines()
            .map(|line| line.replace("&lt;", "<").replace("&gt;", ">"))
            .collect();
    }
    let square = |cell: &str| {
        let text = between(cell, ">", "<").unwrap();
        if cell.contains("blank") {
            "_".to_owned()
        } else {
            text.to_owned()
        }
    };
    let row = |row: &str| {
        row.split("<td")
            .skip(1)
            .map(square)
            .collect::<Vec<_>>()
            .join(" ")
    };
    markup.split("<tr>").skip(1).map(row).collect()
}

/// What each seat of a row or a ring holds.
fn seats(markup: &str) -> Vec<Option<usize>> {
    if markup.split("</section>").next().unwrap().contains("<svg") {
        let ring = between(markup, "<svg", "</svg>")
            .unwrap()
            .split("<g ")
            .skip(1);
        let held = |seat: &str| {
            let text = between(seat, "<text", "</text>").filter(|_| seat.contains("given"))?;
            text.rsplit('>').next()?.parse().ok()
        };
        return ring.map(held).collect();
    }
    let row = picture(markup).into_iter().next().unwrap_or_default();
    row.split(' ').map(|seat| seat.parse().ok()).collect()
}

fn paragraphs(markup: &str) -> String {
    let starts = markup.split("<p>").skip(1);
    starts
        .map(|rest| rest.split("</p>").next().unwrap().to_owned() + " ")
        .collect()
}

fn sheet(call: &str) -> Vec<Puzzle> {
    let page = run(&format!("folha {call} --quantidade 3"), "").out;
    assert!(!page.contains("http") && !page.contains("src="));
    let (puzzles, answers) = page.split_once("id=\"answers\"").unwrap();
    let shared = paragraphs(puzzles.split("<section>").next().unwrap());
    let puzzle = |(markup, answer): (&str, &str)| Puzzle {
        rule: paragraphs(markup) + &shared,
        picture: picture(markup),
        seats: seats(markup),
        left: numbers(between(markup, "Faltam:", "<").unwrap_or_default()),
        question: markup
            .split("</section>")
            .next()
            .unwrap()
            .rsplit("<p>")
            .next()
            .unwrap()
            .split("</p>")
            .next()
            .unwrap()
            .to_owned(),
        answer: between(answer, ": ", "<").unwrap().to_owned(),
    };
    let sheet: Vec<_> = puzzles
        .split("</h2>")
        .skip(1)
        .zip(answers.lines().skip(1))
        .map(puzzle)
        .collect();
    assert_eq!(
        sheet.len(),
        if call.contains("--enigma") { 1 } else { 3 },
        "{page}"
    );
    sheet
}

/// That the moves reach the goal, that they are as many as the question says, and that no fewer do.
fn is_shortest<State: Clone + Eq + Hash>(
    (start, goal): (State, State),
    all_moves: usize,
    after: impl Fn(&State, usize) -> Option<State>,
    (moves, question): (Vec<usize>, &str),
) -> bool {
    let mut reached = HashSet::from([start.clone()]);
    let mut least = 0;
    while !reached.contains(&goal) && least <= moves.len() {
        let next = |state| {
            (0..all_moves)
                .filter_map(|mv| after(&state, mv))
                .collect::<Vec<_>>()
        };
        reached = reached.into_iter().flat_map(next).collect();
        least += 1;
    }
    let end = moves.iter().try_fold(start, |state, &mv| after(&state, mv));
    end == Some(goal) && least == moves.len() && numbers(question) == [least]
}

const ADIVINHE: &[&str] = &[
    "numeros=1-31",
    "numeros=185-247",
    "numeros=1-36/altos=1",
    "numeros=125-179/altos=1",
    "numeros=1-33/custo=2",
    "numeros=182-235/custo=2",
    "numeros=1-49/altos=2/custo=2",
    "numeros=1-98/altos=3",
];

#[test]
fn adivinhe() {
    /// How many numbers so many attempts can settle.
    fn settled(attempts: usize, bigs: usize, cost: usize) -> usize {
        match attempts {
            0 => 0,
            _ if bigs == 0 => attempts,
            _ => {
                settled(attempts.saturating_sub(cost), bigs - 1, cost)
                    + 1
                    + settled(attempts - 1, bigs, cost)
            }
        }
    }
    for puzzle in sheets_of_lines("adivinhe", ADIVINHE) {
        let (low, high) = (
            &puzzle.range().min().unwrap(),
            puzzle.range().end().to_owned(),
        );
        let attempts = &numbers(&puzzle.question)[0];
        let bigs = match puzzle.after("chutar alto demais")[..] {
            _ if puzzle.rule.contains("alto demais uma vez") => 1,
            [allowed] => allowed,
            _ => *attempts,
        };
        let cost = *puzzle.after("conta como").first().unwrap_or(&1);
        let works = |guess: &usize| {
            guess - low <= settled(attempts - cost, bigs - 1, cost)
                && high - guess <= settled(attempts - 1, bigs, cost)
        };
        assert_eq!(either(puzzle.range().filter(works)), puzzle.answer);
    }
}

#[test]
fn armadilha() {
    for puzzle in sheet("armadilha --fase 1") {
        let range = puzzle.range();
        if puzzle.clues("–").next().is_none() {
            // Halving finds one of 2^n numbers with n traps, and takes one more to name it.
            let most = 1 << (numbers(&puzzle.question)[0] - 2);
            let first = numbers(&puzzle.answer);
            let inside = first[1] + 1 - first[0];
            assert!(inside <= most && range.count() - inside <= most);
            continue;
        }
        let fits = |n: &usize| {
            puzzle
                .clues("–")
                .all(|(ends, line)| (ends[1]..=ends[2]).contains(n) == line.contains("dentro"))
        };
        assert_eq!(either(range.filter(fits)), puzzle.answer);
    }
}

const ESTRELAS: &[&str] = &[
    "numeros=1-24/pistas=4:5.14:6",
    "numeros=1-44/pistas=28:7.25:5",
    "numeros=1-64/teto=5/pistas=62:5.30:2.63:5",
    "numeros=1-88/teto=5/pistas=85:5.78:5.67:3.84:5",
];

#[test]
fn estrelas() {
    for puzzle in sheets_of_lines("estrelas", ESTRELAS) {
        let most = *puzzle.after("ganha no máximo").first().unwrap_or(&7);
        let stars = |gap: usize| {
            most.min(
                1 + [1, 3, 7, 15, 31, 63]
                    .iter()
                    .filter(|&&limit| gap <= limit)
                    .count(),
            )
        };
        let fits = |&n: &usize| {
            puzzle
                .clues("*")
                .all(|(clue, _)| n != clue[1] && stars(n.abs_diff(clue[1])) == clue[2])
        };
        assert_eq!(either(puzzle.range().filter(fits)), puzzle.answer);
    }
}

#[test]
fn senha() {
    for puzzle in sheets("senha", &[3, 13]) {
        let [length, low, high] = puzzle.after("Descubra a senha")[..] else {
            panic!()
        };
        let count = |digits: &[usize], digit| digits.iter().filter(|&&own| own == digit).count();
        let fits = |text: &String| {
            let code: Vec<usize> = text
                .bytes()
                .map(|digit| usize::from(digit - b'0'))
                .collect();
            let may_repeat = puzzle.rule.contains("repetir");
            code.iter().all(|&digit| {
                (low..=high).contains(&digit) && (may_repeat || count(&code, digit) == 1)
            }) && puzzle
                .clues(".")
                .filter(|(clue, _)| clue.len() > length)
                .all(|(clue, line)| {
                    let clue = &clue[1..];
                    let exact = code.iter().zip(clue).filter(|(a, b)| a == b).count();
                    let shared: usize = (0..10)
                        .map(|digit| count(&code, digit).min(count(&clue[..length], digit)))
                        .sum();
                    [exact, shared - exact] == ['●', '○'].map(|peg| line.matches(peg).count())
                })
        };
        let codes = (0..10usize.pow(length as u32)).map(|code| format!("{code:0length$}"));
        assert_eq!(either(codes.filter(fits)), puzzle.answer);
    }
}

#[test]
fn corrente() {
    fn winning(
        sizes: &[usize],
        takes: &[usize],
        last_loses: bool,
        known: &mut HashMap<Vec<usize>, bool>,
    ) -> Vec<String> {
        let mut moves = Vec::new();
        for (chain, &size) in sizes.iter().enumerate() {
            for &take in takes.iter().filter(|&&take| take <= size) {
                let mut left = sizes.to_vec();
                left[chain] -= take;
                let other_wins = match known.get(&left) {
                    Some(&wins) => wins,
                    None if left.iter().all(|&size| size == 0) => last_loses,
                    None => !winning(&left, takes, last_loses, known).is_empty(),
                };
                known.insert(left, other_wins);
                let name = if sizes.len() > 1 {
                    format!("{} {take}", chain + 1)
                } else {
                    take.to_string()
                };
                moves.extend((!other_wins).then_some(name));
            }
        }
        moves
    }
    for puzzle in sheets("corrente", &[4, 14, 24, 27]) {
        let verb = if puzzle.rule.contains("marque") {
            "marque"
        } else {
            "você marca"
        };
        let mut takes = puzzle.after(verb);
        if puzzle.rule.contains("de 1 a") {
            takes = (1..=takes[1]).collect();
        }
        let moves = winning(
            &Vec::from_iter(
                puzzle
                    .clues("( )")
                    .filter_map(|(numbers, _)| numbers.last().copied()),
            ),
            &takes,
            puzzle.rule.contains("perde"),
            &mut HashMap::new(),
        );
        assert_eq!(either(moves), puzzle.answer);
    }
}

const SAPOS: &[&str] = &[
    "lago=ddd_ee/ouro=menos-jogadas",
    "lago=dd_eeee/ouro=menos-jogadas",
    "lago=dd_eeedd/ouro=menos-jogadas",
    "lago=eded_dee/ouro=menos-jogadas",
    "lago=d_ded_deee/ouro=menos-jogadas",
    "lago=d_ed_eed/ouro=menos-jogadas",
];

#[test]
fn sapos() {
    for puzzle in sheets_of_lines("sapos", SAPOS) {
        let bodies: Vec<char> = puzzle.picture[1].chars().skip(1).collect();
        let width = puzzle.picture[4].find('2').unwrap() - puzzle.picture[4].find('1').unwrap();
        let way =
            |stone: &[char]| isize::from(stone.contains(&'>')) - isize::from(stone.contains(&'<'));
        let mut start: Vec<isize> = bodies.chunks(width).map(way).collect();
        start.resize(numbers(&puzzle.picture[4]).len(), 0);
        let mut goal = start.clone();
        let stones = start.len();
        goal.sort();
        let after = |row: &Vec<isize>, from: usize| {
            let mut ahead = [1, 2]
                .into_iter()
                .filter_map(|steps| from.checked_add_signed(steps * row[from]));
            let to = ahead.find(|&to| row[from] != 0 && row.get(to) == Some(&0))?;
            let mut row = row.clone();
            row.swap(from, to);
            Some(row)
        };
        let moves = numbers(&puzzle.answer)
            .iter()
            .map(|stone| stone - 1)
            .collect();
        assert!(
            is_shortest((start, goal), stones, after, (moves, &puzzle.question)),
            "{}",
            puzzle.answer
        );
    }
}

const DRAGAO: &[&str] = &[
    "cabecas=9/caudas=4/a=1:1cabeca/b=2/c=1:2caudas/d=2:1cabeca",
    "cabecas=3/caudas=5/a=1:1cabeca/b=3/c=1:2caudas/d=2:1cabeca",
    "cabecas=5/caudas=3/a=1:3cabecas/b=3:1cauda/c=1:2cabecas/d=3",
    "cabecas=1/caudas=4/a=1:3cabecas/b=3:1cauda/c=1:2cabecas/d=3",
    "cabecas=14/caudas=14/a=2:2caudas/b=4:1cauda/c=2:3caudas/d=4",
    "cabecas=13/caudas=14/a=2:4cabecas/b=4/c=1:2caudas/d=3:3cabecas",
];

#[test]
fn dragao() {
    let parts = |text: &str| {
        let count = numbers(text).first().copied().unwrap_or(0);
        if text.contains("cabeça") {
            [count, 0]
        } else {
            [0, count]
        }
    };
    for puzzle in sheets_of_lines("dragao", DRAGAO) {
        let count = |noun: &str| {
            puzzle
                .clues(noun)
                .find(|(_, line)| line.split_whitespace().count() == 2)
        };
        let [heads, tails] = ["cabeça", "cauda"].map(|noun| count(noun).unwrap().0[0]);
        let most = puzzle.after("passar de")[0];
        let blows: Vec<_> = puzzle.picture[puzzle.picture.len() - 4..]
            .iter()
            .map(|line| line.trim()[1..].trim().split_once("  ").unwrap())
            .collect();
        let after = |dragon: &[usize; 2], blow: usize| {
            let cuts = parts(blows[blow].0);
            let grows = parts(blows[blow].1);
            let left = |at: usize| {
                Some(dragon[at].checked_sub(cuts[at])? + grows[at]).filter(|&left| left <= most)
            };
            Some([left(0)?, left(1)?])
        };
        let moves = puzzle
            .answer
            .split(", ")
            .map(|letter| "abcd".find(letter).unwrap())
            .collect();
        assert!(
            is_shortest(
                ([heads, tails], [0, 0]),
                4,
                after,
                (moves, &puzzle.question)
            ),
            "{}",
            puzzle.rule
        );
    }
}

#[test]
fn primos() {
    fn rows(
        row: Vec<usize>,
        seats: &[Option<usize>],
        all: &[usize],
        is_ring: bool,
    ) -> Vec<Vec<usize>> {
        let fits = |a: usize, b: usize| (2..a + b).all(|factor| !(a + b).is_multiple_of(factor));
        let Some(seat) = seats.get(row.len()) else {
            return if !is_ring || fits(row[0], row[row.len() - 1]) {
                vec![row]
            } else {
                Vec::new()
            };
        };
        let may_sit = |&&n: &&usize| {
            !row.contains(&n)
                && seat.is_none_or(|fixed| fixed == n)
                && row.last().is_none_or(|&last| fits(last, n))
        };
        all.iter()
            .filter(may_sit)
            .flat_map(|&n| rows([&row[..], &[n]].concat(), seats, all, is_ring))
            .collect()
    }
    for puzzle in sheets("primos", &[3, 9, 15, 27]) {
        let mut all = puzzle.left.clone();
        all.extend(puzzle.seats.iter().flatten());
        let mut seats = puzzle.seats.clone();
        seats.resize(all.len(), None);
        let written = |row: Vec<usize>| {
            row.into_iter()
                .filter(|&n| !seats.contains(&Some(n)))
                .collect()
        };
        let solutions: Vec<Vec<usize>> =
            rows(Vec::new(), &seats, &all, puzzle.rule.contains("roda"))
                .into_iter()
                .map(written)
                .collect();
        assert!(
            solutions.contains(&numbers(&puzzle.answer)),
            "{}",
            puzzle.rule
        );
        assert!(solutions.len() == 1 || !puzzle.rule.contains("uma solução"));
    }
}

/// To choose so many things of so many.
fn ways(of: usize, count: usize) -> f64 {
    (0..count)
        .map(|at| of.saturating_sub(at) as f64 / (at + 1) as f64)
        .product()
}

fn cars_in(rule: &str) -> usize {
    let cars = [
        "uma porta esconde",
        "duas portas escondem",
        "três portas escondem",
    ];
    1 + cars.iter().position(|words| rule.contains(words)).unwrap()
}

const MONTY_HALL: &[&str] = &[
    "portas=5/escolhida=1/abertas=2.4.5/carros=3/habito=sorteia/favoritas=1:3",
    "portas=6/escolhida=2/abertas=6/carros=4/habito=sorteia/favoritas=2:2",
    "portas=3/escolhida=1/abertas=3/carros=1/habito=nao-sabe/favoritas=1:2",
    "portas=4/escolhida=4/abertas=3/carros=4/habito=nao-sabe/favoritas=4:2",
    "portas=4/escolhida=1/abertas=2/carros=1/habito=menores/favoritas=1:7",
    "portas=5/escolhida=1/abertas=2.4/carros=3/habito=menores/favoritas=1:5",
    "portas=6/escolhida=2/abertas=4.5/carros=6/habito=se-carro:3/favoritas=6:3",
    "portas=5/escolhida=2/abertas=4/carros=1/habito=se-carro:5/favoritas=1:7",
    "portas=4/escolhida=2/abertas=1/carros=2/habito=se-bode:5/favoritas=2:7",
    "portas=5/escolhida=4/abertas=2/carros=5/habito=se-bode:2/favoritas=4:4",
    "portas=5/escolhida=3/abertas=1.5/carros=3.4/habito=se-carro:2",
    "portas=6/escolhida=2/abertas=6/carros=2.3/habito=se-carro:4",
];

#[test]
fn monty_hall() {
    for puzzle in sheets_of_lines("monty-hall", MONTY_HALL) {
        let rows = Vec::from_iter(
            puzzle
                .picture
                .iter()
                .map(|line| numbers(line))
                .filter(|row| !row.is_empty()),
        );
        let doors = rows[rows.len() - 1].len();
        let cars = cars_in(&puzzle.rule);
        let seen = puzzle.after("escolheu");
        let picked = seen[0];
        let opened = &seen[1..];
        let rule = &puzzle.rule;
        let weight = |placing: &Vec<usize>| {
            let goats: Vec<usize> = (1..=doors)
                .filter(|door| *door != picked && !placing.contains(door))
                .collect();
            let is_eager = !rule.contains("Se a sua porta tem")
                || rule.contains("sua porta tem carro") == placing.contains(&picked);
            let prior = if rows.len() > 1 {
                rows[0][placing[0] - 1]
            } else {
                1
            };
            let likelihood = match () {
                () if opened.iter().any(|door| placing.contains(door)) => 0.0,
                () if rule.contains("não sabe") => 1.0,
                () if rule.contains("menor número") => f64::from(goats.starts_with(opened)),
                () if is_eager => 1.0 / ways(goats.len(), opened.len()),
                () => 1.0 / ways(goats.len(), opened.len()) / puzzle.after("1 de cada")[0] as f64,
            };
            prior as f64 * likelihood
        };
        let placing = |bits: u32| {
            (1..=doors)
                .filter(|door| bits >> (door - 1) & 1 == 1)
                .collect::<Vec<_>>()
        };
        let placings: Vec<_> = (0..1 << doors)
            .map(placing)
            .filter(|placing| placing.len() == cars)
            .collect();
        let chance = |door: usize| {
            placings
                .iter()
                .filter(|placing| placing.contains(&door))
                .map(weight)
                .sum::<f64>()
        };
        let best = (1..=doors).map(chance).fold(0.0, f64::max);
        assert_eq!(
            either((1..=doors).filter(|&door| chance(door) > best - 1e-9)),
            puzzle.answer,
            "{rule}"
        );
    }
}

const CAMPO_MINADO: &[&str] = &[
    "campo=..xx.-.....-...x.-.o.x.",
    "campo=.....-.o.x.-.....-xx..x-....x",
    "campo=o.x..-.....-.....-xxx..",
    "campo=x....-.....-.o..x-...xa-.x.x.",
    "campo=....x-o.x..-..x.x-.....",
    "campo=o.x..-..x..-..a..-x.x..-....x",
];

#[test]
fn campo_minado() {
    for puzzle in sheets_of_lines("campo-minado", CAMPO_MINADO) {
        let mut faces = Vec::new();
        for (row, line) in (1usize..).zip(&puzzle.picture[1..]) {
            faces.extend(
                (1usize..)
                    .zip(line.split_whitespace().skip(1))
                    .map(|(column, face)| (row, column, face)),
            );
        }
        let (closed, open): (Vec<_>, Vec<_>) =
            faces.into_iter().partition(|(.., face)| *face == "_");
        let count_of = |&(row, column, face): &(usize, usize, &str)| {
            let is_near =
                |&at: &usize| closed[at].0.abs_diff(row) < 2 && closed[at].1.abs_diff(column) < 2;
            (
                (0..closed.len()).filter(is_near).map(|at| 1 << at).sum(),
                face.parse().unwrap_or(0),
            )
        };
        let mut counts: Vec<(u32, u32)> = open.iter().map(count_of).collect();
        counts.push((u32::MAX, puzzle.after("O campo tem")[0] as u32));
        let fits = |mines: &u32| {
            counts
                .iter()
                .rev()
                .all(|(cells, count)| (mines & cells).count_ones() == *count)
        };
        let unsafe_cells = (0..1 << closed.len())
            .filter(fits)
            .fold(0, |all, mines| all | mines);
        let safe = (0..closed.len()).filter(|at| unsafe_cells >> at & 1 == 0);
        assert_eq!(
            either(safe.map(|at| format!("{} {}", closed[at].0, closed[at].1))),
            puzzle.answer
        );
    }
}

#[test]
fn forca() {
    let list = run("gerar forca --todos --com-pistas", "").out;
    for puzzle in sheet("forca --semente 1") {
        let slots: Vec<char> = puzzle.picture[0]
            .to_lowercase()
            .chars()
            .step_by(2)
            .collect();
        let fits = |word: &&str| {
            word.chars().count() == slots.len()
                && word
                    .chars()
                    .zip(&slots)
                    .all(|(c, &slot)| slot == '_' || slot == c)
        };
        let words = list.lines().filter_map(|line| {
            line.strip_suffix(&format!(
                ";{}",
                between(&puzzle.rule, "Pista: ", " ").unwrap()
            ))
        });
        assert_eq!(either(words.filter(fits)), puzzle.answer);
    }
}

#[test]
fn a_teachers_words_stay_text() {
    let home = Home::new();
    home.write("l.txt", "a<b>c;<script>alert(1)</script> & mais\n");
    home.run("folha forca --palavras l.txt", "")
        .says(&["&lt;script&gt;", "a&lt;b&gt;c"])
        .never_says("<script")
        .never_says("<b>");
}

#[test]
fn a_sheet_past_the_last_stage_for_paper_says_to_choose_a_lower_one() {
    run("folha senha --fase 1000000000", "").is_refused("escolha uma fase menor");
}

#[test]
fn blanks_have_one_answer_in_the_list_and_never_show_a_whole_word() {
    let home = Home::new();
    let words = ["gato", "galo", "gado", "gelo", "é", "o sol e eu", "ovo"];
    home.write(
        "l.txt",
        words.map(|word| format!("{word};veja: {word}!\n")).concat(),
    );
    let page = home
        .run(
            "folha forca --palavras l.txt --quantidade 9 --sem-respostas",
            "",
        )
        .out;
    assert!(
        !page.contains("id=\"answers")
            && !words.iter().any(|word| page.contains(&format!(" {word}!")))
    );
    let shown = |markup| -> String {
        picture(markup)[0]
            .to_lowercase()
            .chars()
            .step_by(2)
            .collect()
    };
    let patterns: Vec<String> = page.split("</h2>").skip(1).map(shown).collect();
    assert_eq!(patterns.len(), words.len());
    for pattern in patterns {
        let fits = |word: &&&str| {
            word.chars().count() == pattern.len()
                && word
                    .chars()
                    .zip(pattern.chars())
                    .all(|(c, slot)| slot == '_' || slot == c)
        };
        assert_eq!(words.iter().filter(fits).count(), 1, "{pattern}");
        assert!(
            pattern.split(' ').all(|part| part.contains('_')),
            "{pattern}"
        );
    }
}

#[test]
fn a_sheet_of_primos_calls_its_list_the_numbers_to_place() {
    run("folha primos --fase 30 --quantidade 1 --idioma en", "").says(&["To place: "]);
}

#[test]
fn a_sheet_has_a_ring_a_key_with_steps_and_puzzles_of_its_seed() {
    run("folha primos --fase 30 --quantidade 1", "").says(&[
        "size:A4",
        "Turma:",
        "<svg",
        "Fase 30 · A roda: ",
        "<li>",
    ]);
    let secrets = |seed: usize| {
        sheet(&format!("senha --dificuldade 5 --semente {seed}"))
            .into_iter()
            .map(|puzzle| puzzle.answer)
            .collect::<Vec<_>>()
    };
    assert_eq!(secrets(1), secrets(1));
    assert_ne!(secrets(1), secrets(2));
}
