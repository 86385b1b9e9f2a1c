//! `treinos.txt`: for each word list, the words of its latest drill and the rounds dealt for them.
//! Lists and words are named by their hashes, so the file gives no answer away.

use rustc_hash::FxHashMap;

use super::Store;
use super::line_files::LineFile;
use crate::round::log::RoundId;

const FILE: LineFile = LineFile {
    name: "treinos",
    version: 1,
    is_edited: false,
    is_readable: |line| read_line(line).is_some(),
};

/// A list's latest drill.
#[derive(Default)]
pub struct StoredDrill {
    pub words: Vec<String>,
    /// The word that each of its rounds was dealt for.
    pub rounds: FxHashMap<RoundId, String>,
}

enum Entry {
    /// A drill begins, with these words.
    Queue(Vec<String>),
    Round {
        word: String,
        id: RoundId,
    },
}

/// The list that a line is about, and what it says.
fn read_line(line: &str) -> Option<(&str, Entry)> {
    let fields: Vec<&str> = line.split(' ').collect();
    match fields[..] {
        [list, "fila", ref words @ .., "fim"] => Some((
            list,
            Entry::Queue(words.iter().map(ToString::to_string).collect()),
        )),
        [list, "partida", word, id] => Some((
            list,
            Entry::Round {
                word: word.to_owned(),
                id: RoundId::read(id)?,
            },
        )),
        _ => None,
    }
}

impl Store {
    pub fn drill(&mut self, list: &str) -> StoredDrill {
        let mut drill = StoredDrill::default();
        for (of_list, entry) in self.lines(FILE).lines().filter_map(read_line) {
            if of_list != list {
                continue;
            }
            match entry {
                Entry::Queue(words) => {
                    drill.words = words;
                    drill.rounds.clear();
                }
                Entry::Round { word, id } => {
                    drill.rounds.insert(id, word);
                }
            }
        }
        drill
    }

    pub fn begin_drill(&mut self, list: &str, words: &[String]) {
        self.add_line(FILE, &format!("{list} fila {} fim", words.join(" ")));
    }

    pub fn note_drill_round(&mut self, list: &str, word: &str, id: RoundId) {
        self.add_line(FILE, &format!("{list} partida {word} {id}"));
    }

    pub fn copy_drill(&mut self, from: &str, to: &str) {
        let drill = self.drill(from);
        if drill.words.is_empty() {
            return;
        }
        self.begin_drill(to, &drill.words);
        for (id, word) in drill.rounds {
            self.note_drill_round(to, &word, id);
        }
    }
}
