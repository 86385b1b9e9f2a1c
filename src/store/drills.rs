//! `treinos.txt`: for each word list, the words of its latest drill and the rounds dealt for them.
//! Lists and words are named by their hashes, so the file gives no answer away.

use std::path::Path;

use super::Store;
use super::files::{DataFile, Format};
use crate::round::log::RoundId;

fn file(folder: &Path) -> DataFile {
    DataFile::new(
        folder,
        "treinos",
        Format {
            kind: "treinos",
            version: 1,
            is_edited: false,
        },
    )
}

fn is_readable(line: &str) -> bool {
    match line.split(' ').collect::<Vec<_>>()[..] {
        [_, "fila", .., "fim"] => true,
        [_, "partida", _, id] => RoundId::read(id).is_some(),
        _ => false,
    }
}

#[derive(Default)]
pub struct Drill {
    pub words: Vec<String>,
    pub rounds: Vec<(String, RoundId)>,
}

impl Store {
    pub fn drill(&mut self, list: &str) -> Drill {
        let mut drill = Drill::default();
        for line in self.lines(file, &is_readable).lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                [own, "fila", ref words @ .., "fim"] if own == list => {
                    drill = Drill {
                        words: words.iter().map(ToString::to_string).collect(),
                        rounds: Vec::new(),
                    }
                }
                [own, "partida", word, id] if own == list => drill
                    .rounds
                    .extend(RoundId::read(id).map(|id| (word.to_owned(), id))),
                _ => {}
            }
        }
        drill
    }

    pub fn begin_drill(&mut self, list: &str, words: &[String]) {
        self.add_drill_line(format!("{list} fila {} fim\n", words.join(" ")));
    }

    pub fn note_drill_round(&mut self, list: &str, word: &str, id: RoundId) {
        self.add_drill_line(format!("{list} partida {word} {id}\n"));
    }

    fn add_drill_line(&mut self, line: String) {
        self.attempt(|store: &mut Self, folder: &Path| {
            let lock = store.lock(folder)?;
            store.add_line(&lock, &file(folder), &line, &is_readable)
        });
    }
}
