//! `--treino`: a teacher's list, word after word, and then the missed ones again.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::cli::{ListCall, names};
use crate::dealing::{Amount, Batch, Secrets, start};
use crate::dice::Seed;
use crate::play::{self, Ending, saved};
use crate::round::deal::{Deal, Origin};
use crate::rules::Prompt;
use crate::rules::secret::split_clue;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{fold, joined, t, typed};

fn hash(text: &str) -> String {
    format!("{:016x}", Seed::from_name(&fold(text)).0)
}

/// It does not depend on the order of the words, as it did in earlier releases. A drill that one of those began
/// is copied to the new name.
fn name_in_the_store(session: &mut Session, words: &[String]) -> String {
    let mut sorted = words.to_vec();
    sorted.sort();
    let name = hash(&sorted.concat());
    if session.store.drill(&name).words.is_empty() {
        session.store.copy_drill(&hash(&words.concat()), &name);
    }
    name
}

struct Drill<'a> {
    batch: &'a Batch,
    /// The hash that names the list in the store.
    list: String,
    /// Each secret, by the hash of its word.
    secrets: FxHashMap<String, String>,
    /// The hashes of the words to go through, in order.
    words: Vec<String>,
    /// Whether each word that has been played was won.
    won: FxHashMap<String, bool>,
}

impl<'a> Drill<'a> {
    /// With every word of the list. Of a word that is listed twice, the first counts.
    fn of_list(session: &mut Session, batch: &'a Batch, list: &[String]) -> Self {
        let mut words = Vec::new();
        let mut secrets = FxHashMap::default();
        for secret in list {
            let word = hash(split_clue(secret).0);
            if let Entry::Vacant(slot) = secrets.entry(word.clone()) {
                slot.insert(secret.clone());
                words.push(word);
            }
        }
        Self {
            batch,
            list: name_in_the_store(session, &words),
            secrets,
            words,
            won: FxHashMap::default(),
        }
    }

    /// Takes up the stored drill of this list. Tells whether it has words left.
    fn resume(&mut self, session: &mut Session) -> bool {
        let stored = session.store.drill(&self.list);
        for record in session.store.results().iter() {
            if let Some(word) = stored.rounds.get(&record.id) {
                self.won.insert(word.clone(), record.won);
            }
        }
        self.words = stored.words;
        self.words.retain(|word| self.secrets.contains_key(word));
        self.words.iter().any(|word| !self.won.contains_key(word))
    }

    fn begin(&mut self, session: &mut Session, words: Vec<String>) {
        session.store.begin_drill(&self.list, &words);
        self.words = words;
        self.won = FxHashMap::default();
    }

    fn play_word(&self, session: &mut Session, word: &String) -> Result<Ending> {
        let dealt = session.store.drill(&self.list).rounds;
        let earlier = saved::unfinished_of(&mut session.store, self.batch.game)
            .find(|round| dealt.get(&round.save.id) == Some(word));
        if let Some(round) = earlier {
            return play::resume(session, round);
        }
        let round = start(Deal {
            game: self.batch.game,
            options: self.batch.options.clone(),
            secret: self.secrets.get(word).cloned(),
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

    /// Tells the result, and whether the player wants the missed words again.
    fn conclude(&self, session: &mut Session, missed: &[String]) -> Result<bool> {
        let all = self.words.len();
        session.say(&t!(
            "Fim do treino: você acertou {} de {all}.",
            "End of the drill: you got {} of {all}.",
            all - missed.len()
        ))?;
        if missed.is_empty() {
            return Ok(false);
        }
        let names = joined(
            missed.iter().map(|word| split_clue(&self.secrets[word]).0),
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
        let read = |text: &str| typed::yes_or_no(text).ok_or_else(typed::not_understood);
        Ok(session.ask(&prompt, read)? == Some(true))
    }
}

pub fn run(session: &mut Session, call: ListCall) -> Result {
    let amount = Amount::Every {
        instead: names::QUANTITY.name,
    };
    let batch = Batch::new(call.setup, amount, &mut session.ui)?;
    session.with_greeting(|session| drill(session, &batch, call.count))
}

/// `count` is for a new drill. One that was left goes on as it was.
fn drill(session: &mut Session, batch: &Batch, count: usize) -> Result {
    let Secrets::Every(list) = &batch.secrets else {
        return Ok(());
    };
    let mut drill = Drill::of_list(session, batch, list);
    let mut words = drill.words.clone();
    if !drill.resume(session) {
        let count = count.min(words.len());
        let chosen = session.seed().dice().choose(&mut words, count).to_vec();
        drill.begin(session, chosen);
    }
    while let Some(missed) = drill.go_through(session)?
        && drill.conclude(session, &missed)?
    {
        drill.begin(session, missed);
    }
    Ok(())
}
