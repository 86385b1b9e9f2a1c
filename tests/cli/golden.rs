//! Seeds and dates give the same puzzles in every release. tests/pinned/deals.txt is a promise to
//! scripts and to players: a line of it changes only with an entry in CHANGELOG.md.

use crate::support::{GAMES, Home};

const DEALS: &str = include_str!("../pinned/deals.txt");

/// Each line has a call, the moves typed, and the secret and moves that its save then holds.
#[test]
fn seeds_and_dates_deal_what_they_always_did() {
    for line in DEALS.lines() {
        let [call, moves, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let home = Home::new();
        let game = call.split(' ').next().unwrap();
        // The hint has a round with no moves saved.
        let run = home.play(call, &format!("{moves}|dica"));
        let save: String = home
            .saves(game)
            .iter()
            .map(|name| home.read(name))
            .collect();
        let dealt = save.lines().filter_map(|line| {
            line.strip_prefix("segredo ")
                .or(line.strip_prefix("jogada "))
        });
        let dealt: Vec<&str> = if game == "gerar" {
            run.out.lines().collect()
        } else {
            dealt.collect()
        };
        assert_eq!(dealt.join("|"), expected, "{call}");
    }
    let has_no_chance = ["sapos", "primos", "dragao"];
    assert!(GAMES.iter().all(|game| has_no_chance.contains(game)
        || DEALS.lines().filter(|line| line.starts_with(game)).count() >= 3));
}

#[test]
fn the_recorded_seed_of_a_round_deals_its_word_again() {
    for _ in 0..5 {
        let home = Home::new();
        let first = home.play("forca", "desistir");
        let export = home.run("placar --csv", "").out;
        let seed = export.lines().nth(1).unwrap().split(';').nth(14).unwrap();
        let again = home.play(&format!("forca --semente {seed}"), "desistir");
        assert_eq!(first.outcomes(), again.outcomes());
    }
}
