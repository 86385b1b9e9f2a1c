//! `desafios.txt` and `treinos.txt`: how each run of Desafio and each drill began.

use super::files::is_name;
use super::line_file::{LineFile, Parsed};
use crate::engine::deal::id::{Fingerprint, Id};
use crate::engine::journal::series::{Drill, Run};
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::text::joined;

pub const RUNS: LineFile<Run> = LineFile {
    name: "desafios",
    version: 1,
    is_edited: false,
    parse: parse_run,
};

pub const DRILLS: LineFile<Drill> = LineFile {
    name: "treinos",
    version: 1,
    is_edited: false,
    parse: parse_drill,
};

const ALL_GAMES: &str = "todos";

fn parse_run(line: &str) -> Parsed<Run> {
    let [id, game, seed, start, ..] = line.split(' ').collect::<Vec<_>>()[..] else {
        return Parsed::Damaged;
    };
    let (Some(id), Ok(seed), Ok(start)) = (Id::read(id), seed.parse(), start.parse()) else {
        return Parsed::Damaged;
    };
    let game = match games::with_id(game) {
        None if game != ALL_GAMES => return Parsed::Unknown,
        game => game,
    };
    Parsed::Known(Run {
        id,
        game,
        seed: Seed(seed),
        start: (start > 0).then(|| Difficulty::nearest_to(start)),
    })
}

pub fn run_line(
    Run {
        id,
        game,
        seed,
        start,
    }: &Run,
) -> String {
    let game = game.map_or(ALL_GAMES.to_owned(), GameEntry::id);
    format!(
        "{id} {game} {} {}",
        seed.0,
        start.map_or(0, Difficulty::get)
    )
}

fn parse_drill(line: &str) -> Parsed<Drill> {
    match line.split(' ').collect::<Vec<_>>()[..] {
        [list, "treino", id, ref words @ .., "fim"] => {
            Parsed::or_damaged(drill(list, Id::read(id), words))
        }
        [list, kind, _, ..]
            if Fingerprint::read(list).is_some() && is_name(kind) && kind != "treino" =>
        {
            Parsed::Unknown
        }
        _ => Parsed::Damaged,
    }
}

pub fn drill(list: &str, id: Option<Id>, words: &[&str]) -> Option<Drill> {
    let words: Option<_> = words.iter().map(|word| Fingerprint::read(word)).collect();
    Some(Drill {
        id: id?,
        list: Fingerprint::read(list)?,
        words: words?,
    })
}

pub fn drill_line(Drill { id, list, words }: &Drill) -> String {
    format!("{list} treino {id} {} fim", joined(words, " "))
}
