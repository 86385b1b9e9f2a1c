//! Hoje and the daily word do not come back within a year.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use rayon::prelude::*;

use super::shape::relabelled;
use crate::engine::deal::Deal;
use crate::engine::deal::id::Id;
use crate::engine::journal::Journal;
use crate::engine::journal::series::Run;
use crate::engine::modes::challenge;
use crate::engine::modes::today;
use crate::engine::round::Round;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::text::Lang;

const YEARS_OF_THE_TABLE: Range<i16> = 2026..2037;
const A_YEAR: i64 = 366;

fn days_of(years: Range<i16>) -> impl Iterator<Item = Date> {
    date(years.start, 1, 1)
        .series(1.day())
        .take_while(move |day| years.contains(&day.year()))
}

fn shape(deal: Deal) -> String {
    format!(
        "{} {}",
        deal.game.id(),
        relabelled(&Round::new(deal).unwrap())
    )
}

fn table_of_redraws() -> String {
    let days: Vec<Date> = days_of(YEARS_OF_THE_TABLE).collect();
    let drawn = |day, place, draw| shape(today::drawn(day, place, draw));
    let first_draws = days
        .par_iter()
        .map(|&day| [0, 1, 2].map(|place| drawn(day, place, 0)));
    let mut last_dealt: HashMap<String, i64> = HashMap::new();
    let mut table = String::new();
    for (&day, shapes) in days.iter().zip(first_draws.collect::<Vec<_>>()) {
        let number = today::number_of(day);
        for (place, mut shape) in shapes.into_iter().enumerate() {
            let mut draw = 0;
            while last_dealt
                .get(&shape)
                .is_some_and(|last| number - last <= A_YEAR)
            {
                draw += 1;
                assert!(draw < 1000, "{day} has no new puzzle like {shape}");
                shape = drawn(day, place, draw);
            }
            last_dealt.insert(shape, number);
            if draw > 0 {
                table += &format!("{day} {} {draw}\n", place + 1);
            }
        }
    }
    table
}

#[test]
#[ignore = "rewrites the table; run it when a generator changes"]
fn regenerate_redraws() {
    let file = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/src/engine/modes/today/redraws.txt"
    );
    std::fs::write(file, table_of_redraws()).unwrap();
}

#[test]
#[ignore = "deals twelve thousand puzzles"]
fn the_redraws_of_four_thousand_days_are_those_that_are_shipped() {
    assert!(table_of_redraws() == include_str!("../../engine/modes/today/redraws.txt"));
}

#[test]
fn a_year_of_hoje_repeats_no_puzzle_and_each_day_has_a_long_deduction() {
    let days: Vec<[Deal; 3]> = days_of(2027..2028).map(today::deals).collect();
    let is_deep =
        |deal: &Deal| ["senha", "primos", "campo-minado"].contains(&deal.game.id().as_str());
    assert!(days.iter().all(|deals| deals.iter().any(is_deep)));
    let levels = days[..7]
        .iter()
        .flatten()
        .map(|deal| deal.setup().difficulty().unwrap().get());
    assert_eq!(levels.max(), Some(9));
    let shapes: HashSet<String> = days.into_iter().flatten().map(shape).collect();
    assert_eq!(shapes.len(), 3 * 365);
}

#[test]
fn a_year_of_daily_words_repeats_none() {
    let forca = games::named("forca").unwrap();
    for lang in [Lang::Pt, Lang::En] {
        lang.set();
        let word = |day| {
            let deal = Deal::daily(forca, forca.default_options(), day);
            deal.start().unwrap().position.reveal().secret.unwrap()
        };
        assert_eq!(
            days_of(2027..2028).map(word).collect::<HashSet<_>>().len(),
            365
        );
    }
}

#[test]
fn no_kind_of_puzzle_comes_two_days_running() {
    let kinds = |day| today::deals(day).map(|deal| Round::new(deal).unwrap().rule().name);
    let days = Vec::from_iter(days_of(2027..2028).take(120).map(kinds));
    for pair in days.windows(2) {
        assert!(
            pair[0].iter().all(|kind| !pair[1].contains(kind)),
            "{pair:?}"
        );
    }
}

#[test]
fn neither_hoje_nor_desafio_deals_correntes_values() {
    let corrente = games::named("corrente").unwrap();
    let run = Run {
        id: Id::random(),
        game: Some(corrente),
        seed: Seed(1),
        start: Some(Difficulty::EASIEST),
    };
    let of_a_run = (0..12).map(|index| challenge::deal(&Journal::default(), &run, index));
    let of_a_year = days_of(2027..2028).flat_map(today::deals);
    for deal in of_a_run
        .chain(of_a_year)
        .filter(|deal| deal.game == corrente)
    {
        let chapter = Round::new(deal).unwrap().chapter().unwrap().chapter;
        assert_ne!(chapter.name.pt, "Os andares");
    }
}
