//! A lesson's file: a title, and then one call to a line.

use std::path::{Path, PathBuf};

use super::item::Item;
use crate::engine::deal::Deal;
use crate::kit::dice::Seed;
use crate::kit::text::decode::{clean, shown};
use crate::kit::text::{Refusal, refusal};
use crate::teaching::game_setup::GameSetup;
use crate::teaching::table_file::{self, Contents};
use crate::teaching::word_list::ListFile;

const MOST_ITEMS: usize = 200;
const LONGEST_LINE: usize = 1000;

pub struct Lesson {
    pub title: String,
    pub items: Vec<Item>,
    /// Its own file, and those of its word lists.
    pub files: Vec<PathBuf>,
}

/// One call of a lesson's line.
pub struct LessonLine {
    pub setup: GameSetup,
    pub secret: Option<String>,
    pub seed: Option<Seed>,
    pub count: usize,
}

/// A line is a call, so it is the command line that knows how to read one.
pub type ReadLine = fn(&str) -> Result<Vec<LessonLine>, Refusal>;

fn refuse(path: &Path, problem: Refusal) -> Refusal {
    refusal!(
        "Não dá para usar a aula: {}, {problem}.",
        "The lesson cannot be used: {}, {problem}.",
        shown(path)
    )
}

impl Lesson {
    /// `warn` hears what is doubtful in its word lists.
    pub fn read(
        path: &Path,
        read_line: ReadLine,
        warn: &mut dyn FnMut(&str),
    ) -> Result<Self, Refusal> {
        match table_file::open(path).map_err(|problem| refuse(path, problem))? {
            Contents::Text(text) => Self::of_text(&text, path, read_line, warn),
            Contents::Sheets(_) => Err(refuse(
                path,
                refusal!(
                    "não é um arquivo de texto; salve-o como TXT",
                    "it is not a text file; save it as TXT"
                ),
            )),
        }
    }

    pub fn of_text(
        text: &str,
        path: &Path,
        read_line: ReadLine,
        warn: &mut dyn FnMut(&str),
    ) -> Result<Self, Refusal> {
        let mut lines = (1..)
            .zip(text.lines().map(clean))
            .filter(|(_, line)| !line.is_empty())
            .peekable();
        let title = lines
            .peek()
            .and_then(|(_, line)| line.strip_prefix('#').map(str::to_owned));
        let title =
            title.unwrap_or_else(|| clean(&path.file_stem().unwrap_or_default().to_string_lossy()));
        let mut lesson = Self {
            title: title
                .trim_start_matches('#')
                .trim()
                .chars()
                .take(80)
                .collect(),
            items: Vec::new(),
            files: vec![path.to_owned()],
        };
        for (number, line) in lines.filter(|(_, line)| !line.starts_with('#')) {
            lesson.add_line(&line, read_line, warn).map_err(|problem| {
                refusal!(
                    "Não dá para usar a aula: {}, linha {number}. {problem}",
                    "The lesson cannot be used: {}, line {number}. {problem}",
                    shown(path)
                )
            })?;
        }
        if lesson.items.is_empty() {
            return Err(refuse(
                path,
                refusal!("não tem nenhum jogo", "it has no game in it"),
            ));
        }
        Ok(lesson)
    }

    fn add_line(
        &mut self,
        line: &str,
        read_line: ReadLine,
        warn: &mut dyn FnMut(&str),
    ) -> Result<(), Refusal> {
        if line.len() > LONGEST_LINE {
            return Err(refusal!(
                "Ela passa de {LONGEST_LINE} caracteres.",
                "It is over {LONGEST_LINE} characters."
            ));
        }
        read_line(line)?
            .into_iter()
            .try_for_each(|call| self.add_call(call, warn))
    }

    fn add_call(
        &mut self,
        mut call: LessonLine,
        warn: &mut dyn FnMut(&str),
    ) -> Result<(), Refusal> {
        if self.items.len() + call.count > MOST_ITEMS {
            return Err(refusal!(
                "Uma aula tem no máximo {MOST_ITEMS} partidas.",
                "A lesson has at most {MOST_ITEMS} rounds."
            ));
        }
        let mut list_name = String::new();
        if let Some(list) = &mut call.setup.list {
            list_name = list
                .path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            // The list travels with the lesson.
            list.path = self.files[0].with_file_name("").join(&list.path);
            self.files.push(list.path.clone());
        }
        let list = call.setup.list.as_ref().map(ListFile::open).transpose()?;
        let (game, setup) = (call.setup.game, call.setup.with_words(list, warn)?);
        if let Some(secret) = &call.secret {
            let deal = Deal::with_secret(game, setup.options(game), secret.clone(), Seed(0));
            deal.start().map_err(|problem| {
                refusal!("Segredo inválido. {problem}.", "Invalid secret. {problem}.")
            })?;
        }
        let kind = format!(
            "{} {} {list_name} {:?} {:?}",
            game.id(),
            setup.text(game),
            call.secret,
            call.seed.map(|seed| seed.0)
        );
        let before = self.items.iter().filter(|item| item.kind == kind).count();
        if let Some(words) = setup
            .options(game)
            .list()
            .filter(|words| words.len() < before + call.count)
        {
            return Err(refusal!(
                "A lista só tem {} palavras.",
                "The list has only {} words.",
                words.len()
            ));
        }
        self.items
            .extend((before..before + call.count).map(|place| Item {
                game,
                setup: setup.clone(),
                secret: call.secret.clone(),
                seed: call.seed,
                lesson: self.title.clone(),
                kind: kind.clone(),
                place,
            }));
        Ok(())
    }
}
