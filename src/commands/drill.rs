//! `--treino`: a teacher's list, word after word, and then the missed ones again.

use rustc_hash::FxHashMap;

use crate::dealing::{Batch, Secrets, start};
use crate::dice::Seed;
use crate::play::{self, Ending, saved};
use crate::round::deal::{Deal, Origin};
use crate::rules::Prompt;
use crate::rules::secret::split_clue;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{fold, joined, t, typed};
use crate::ui::Question;

fn hash(text: &str) -> String {
    format!("{:016x}", Seed::from_name(&fold(text)).0)
}

struct Drill<'a> {
    batch: &'a Batch,
    list: String,
    /// Each secret, by the hash of its word.
    secrets: FxHashMap<String, String>,
    words: Vec<String>,
    won: FxHashMap<String, bool>,
}

impl Drill<'_> {
    /// Takes up the stored drill of this list, if it has words left.
    fn resume(&mut self, session: &mut Session) -> bool {
        let stored = session.store.drill(&self.list);
        let words: FxHashMap<_, _> = stored
            .rounds
            .into_iter()
            .map(|(word, id)| (id, word))
            .collect();
        session.store.results(|record| {
            self.won
                .extend(words.get(&record.id).map(|word| (word.clone(), record.won)))
        });
        self.words = stored
            .words
            .into_iter()
            .filter(|word| self.secrets.contains_key(word))
            .collect();
        self.words.iter().any(|word| !self.won.contains_key(word))
    }

    fn begin(&mut self, session: &mut Session, words: Vec<String>) {
        session.store.begin_drill(&self.list, &words);
        self.words = words;
        self.won = FxHashMap::default();
    }

    fn play_word(&self, session: &mut Session, word: &str) -> Result<Ending> {
        let game = self.batch.game;
        let options = self.batch.options.clone();
        let secret = self.secrets.get(word).cloned();
        let dealt = session.store.drill(&self.list).rounds;
        let is_its_own = |id| dealt.iter().any(|(own, round)| own == word && *round == id);
        let earlier =
            saved::unfinished_of(&mut session.store, game).find(|round| is_its_own(round.save.id));
        if let Some(round) = earlier {
            return play::resume(session, round);
        }
        let round = start(Deal {
            game,
            options,
            secret,
            stage_language: None,
            origin: Origin::Drawn,
            seed: session.next_seed(),
        })?;
        session
            .store
            .note_drill_round(&self.list, word, round.save.id);
        play::begin(session, round)
    }

    /// The words that were missed, or nothing if the player left.
    fn go_through(&mut self, session: &mut Session) -> Result<Option<Vec<String>>> {
        let all = self.words.len();
        for (number, word) in (1..).zip(self.words.clone()) {
            if self.won.contains_key(&word) {
                continue;
            }
            session.say(&t!("Palavra {number} de {all}.", "Word {number} of {all}."))?;
            let Ending::Finished { won } = self.play_word(session, &word)? else {
                session.say(&t!(
                    "Para seguir o treino, repita este comando.",
                    "To go on with the drill, repeat this command."
                ))?;
                return Ok(None);
            };
            self.won.insert(word, won);
            if number < all {
                session.pause()?;
            }
        }
        Ok(Some(
            self.words
                .iter()
                .filter(|&word| !self.won[word])
                .cloned()
                .collect(),
        ))
    }
}

/// `count` is for a new drill. One that was left goes on as it was.
pub fn run(session: &mut Session, batch: &Batch, count: usize, seed: Seed) -> Result {
    let Secrets::Every(list) = &batch.secrets else {
        return Ok(());
    };
    let mut words = Vec::new();
    let mut secrets = FxHashMap::default();
    for secret in list {
        // Of a word that is listed twice, the first counts.
        secrets
            .entry(hash(split_clue(secret).0))
            .or_insert_with_key(|word| {
                words.push(word.clone());
                secret.clone()
            });
    }
    let mut drill = Drill {
        batch,
        list: hash(&words.concat()),
        secrets,
        words: Vec::new(),
        won: FxHashMap::default(),
    };
    if !drill.resume(session) {
        let count = count.min(words.len());
        drill.begin(session, seed.dice().choose(&mut words, count).to_vec());
    }
    while let Some(missed) = drill.go_through(session)? {
        let all = drill.words.len();
        session.say(&t!(
            "Fim do treino: você acertou {} de {all}.",
            "End of the drill: you got {} of {all}.",
            all - missed.len()
        ))?;
        if missed.is_empty() {
            break;
        }
        let names = joined(
            missed.iter().map(|word| split_clue(&drill.secrets[word]).0),
            "; ",
        );
        session.say(&t!("Para rever: {names}.", "To go over: {names}."))?;
        let prompt = Prompt::new(
            t!(
                "Tentar essas de novo? Digite sim ou não",
                "Try those again? Type yes or no"
            ),
            t!("sim ou não", "yes or no"),
        );
        if session.ask(Question::new(&prompt), |text| {
            typed::yes_or_no(text).ok_or_else(typed::not_understood)
        })? != Some(true)
        {
            break;
        }
        drill.begin(session, missed);
    }
    Ok(())
}
