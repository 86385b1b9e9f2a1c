//! A lesson that has been checked, and its items.

use std::path::{Path, PathBuf};

use super::draft::{Draft, WordList, title_of};
use super::item::{Item, ItemKey, kind_of};
use crate::engine::deal::Deal;
use crate::engine::deal::id::{Fingerprint, Id};
use crate::engine::deal::setup::Setup;
use crate::kit::dice::Seed;
use crate::kit::options::MakeSecret;
use crate::kit::rules::secret::split_clue;
use crate::kit::text::decode::shown;
use crate::kit::text::{Refusal, joined, refusal};
use crate::teaching::game_setup::GameSetup;
use crate::teaching::word_list::ListFile;

const MOST_ITEMS: usize = 200;
const LONGEST_LINE: usize = 1000;
pub const MOST_PUPILS: usize = 5000;

pub struct Lesson {
    /// A lesson with none is called by its file's name.
    pub title: String,
    pub id: Option<Id>,
    /// It changes with the title and with the items, and with nothing else.
    pub version: Fingerprint,
    pub items: Vec<Item>,
    pub pupils: Vec<String>,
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

fn secrets_of(list: &WordList, make: MakeSecret) -> Result<Vec<String>, Refusal> {
    let mut secrets = Vec::new();
    for entry in &list.entries {
        let (word, clue) = split_clue(&entry.text);
        let line = entry.number;
        secrets.push(make(word, clue).map_err(|problem| {
            refusal!(
                "A palavra da linha {line} não serve. {problem}.",
                "The word on line {line} will not do. {problem}."
            )
        })?);
    }
    Ok(secrets)
}

impl Lesson {
    /// `warn` hears what is doubtful in its word lists.
    pub fn read(
        path: &Path,
        read_line: ReadLine,
        warn: &mut dyn FnMut(&str),
    ) -> Result<Self, Refusal> {
        let draft = Draft::open(path).map_err(|problem| refuse(path, problem))?;
        Self::of(&draft, path, read_line, warn)
    }

    pub fn of(
        draft: &Draft,
        path: &Path,
        read_line: ReadLine,
        warn: &mut dyn FnMut(&str),
    ) -> Result<Self, Refusal> {
        let own_title = draft.title.clone().unwrap_or_default();
        let mut lesson = Self {
            title: draft.title.clone().unwrap_or_else(|| {
                title_of(&path.file_stem().unwrap_or_default().to_string_lossy())
            }),
            id: draft.id,
            version: Fingerprint::of(""),
            items: Vec::new(),
            pupils: draft.pupils.clone(),
            files: vec![path.to_owned()],
        };
        for line in draft.calls() {
            lesson
                .add_line(&line.text, draft, read_line, warn)
                .map_err(|problem| {
                    let number = line.number;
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
        if lesson.pupils.len() > MOST_PUPILS {
            return Err(refuse(
                path,
                refusal!(
                    "passa de {MOST_PUPILS} nomes",
                    "it is over {MOST_PUPILS} names"
                ),
            ));
        }
        let keys = joined(lesson.items.iter().map(|item| &item.key), "\n");
        lesson.version = Fingerprint::of(&format!("{own_title}\n{keys}"));
        Ok(lesson)
    }

    fn add_line(
        &mut self,
        line: &str,
        draft: &Draft,
        read_line: ReadLine,
        warn: &mut dyn FnMut(&str),
    ) -> Result<(), Refusal> {
        if line.len() > LONGEST_LINE {
            return Err(refusal!(
                "Ela passa de {LONGEST_LINE} caracteres.",
                "It is over {LONGEST_LINE} characters."
            ));
        }
        for mut call in read_line(line)? {
            let list = call
                .setup
                .list
                .as_ref()
                .and_then(|list| list.path.file_name());
            let list_name = list.unwrap_or_default().to_string_lossy().into_owned();
            let setup = self.with_its_words(&mut call.setup, draft, warn)?;
            self.add_items(call, setup, list_name)?;
        }
        Ok(())
    }

    /// A list is in the lesson itself, or else in a file that travels with it.
    fn with_its_words(
        &mut self,
        setup: &mut GameSetup,
        draft: &Draft,
        warn: &mut dyn FnMut(&str),
    ) -> Result<Setup, Refusal> {
        if let (Some(file), Some(make)) = (&mut setup.list, setup.game.secret_maker()) {
            if let Some(list) = draft.list(&file.path.to_string_lossy()) {
                return setup.with_secrets(Some(secrets_of(list, make)?));
            }
            file.path = self.files[0].with_file_name("").join(&file.path);
            self.files.push(file.path.clone());
        }
        setup.with_words(setup.list.as_ref().map(ListFile::open).transpose()?, warn)
    }

    fn add_items(
        &mut self,
        call: LessonLine,
        setup: Setup,
        list_name: String,
    ) -> Result<(), Refusal> {
        let game = call.setup.game;
        if self.items.len() + call.count > MOST_ITEMS {
            return Err(refusal!(
                "Uma aula tem no máximo {MOST_ITEMS} partidas.",
                "A lesson has at most {MOST_ITEMS} rounds."
            ));
        }
        if let Some(secret) = &call.secret {
            let deal = Deal::with_secret(game, setup.options(game), secret.clone(), Seed(0));
            deal.start().map_err(|problem| {
                refusal!("Segredo inválido. {problem}.", "Invalid secret. {problem}.")
            })?;
        }
        let kind = kind_of(game, &setup);
        let variant = Fingerprint::of(&joined(
            [
                list_name.clone(),
                joined(&call.secret, ""),
                joined(call.seed.map(|seed| seed.0), ""),
            ],
            "\n",
        ));
        let before = self
            .items
            .iter()
            .filter(|item| item.key.kind == kind && item.key.variant == variant)
            .count();
        let count = before + call.count;
        if let Some(words) = setup
            .options(game)
            .list()
            .filter(|words| words.len() < count)
        {
            return Err(refusal!(
                "A lista só tem {} palavras.",
                "The list has only {} words.",
                words.len()
            ));
        }
        if matches!(setup, Setup::Given(_)) && count > 1 {
            return Err(refusal!(
                "Um enigma dado por sua linha só pode vir uma vez.",
                "A puzzle that is given by its line may come only once."
            ));
        }
        self.items.extend((before..count).map(|place| Item {
            game,
            setup: setup.clone(),
            secret: call.secret.clone(),
            seed: call.seed,
            list_name: list_name.clone(),
            key: ItemKey {
                kind: kind.clone(),
                variant,
                place,
            },
        }));
        Ok(())
    }
}
