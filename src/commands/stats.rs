//! `jogos placar`: the player's results for each game and level.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::tally::{Tally, object};
use crate::games;
use crate::play::saved;
use crate::rules::Entry;
use crate::rules::options::Options;
use crate::rules::picture::Ink;
use crate::session::Session;
use crate::stop::Result;
use crate::store::Store;
use crate::store::results::Record;
use crate::text::{capitalised, decimal, t};
use crate::ui::{self, Ui};
use rustc_hash::FxHashMap;

const CHART_ROWS: usize = 7;

struct Standing {
    game: &'static Entry,
    options: Options,
    counted: Tally,
    apart: Tally,
    streak: usize,
    best_streak: usize,
}

impl Standing {
    /// With its place in the list: by game, then by the values of its options.
    fn of(game: &str, options: &str) -> Option<((usize, Vec<usize>), Self)> {
        let at = games::ALL.iter().position(|known| known.id() == game)?;
        let (game, options) = (&games::ALL[at], Options::parse(games::ALL[at].info.options, options)?);
        let place = (at, options.iter().map(|(_, value)| value).collect());
        Some((
            place,
            Self { game, options, counted: Tally::default(), apart: Tally::default(), streak: 0, best_streak: 0 },
        ))
    }

    fn add(&mut self, record: &Record) {
        if !record.apart.is_empty() {
            return self.apart.add(record.won, record.count as usize);
        }
        self.counted.add(record.won, record.count as usize);
        self.streak = if record.won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    fn json(&self) -> Value {
        let Self { game, options, .. } = self;
        let mut fields =
            object(json!({ "jogo": game.id(), "opcoes": options.json(), "unidade": game.info.unit.1.id() }));
        fields.extend(self.counted.json());
        fields.extend(object(json!({
            "sequencia": self.streak,
            "maior_sequencia": self.best_streak,
            "melhor_possivel": (game.par)(options, None).json(),
            "a_parte": { "partidas": self.apart.rounds, "vitorias": self.apart.wins() },
        })));
        fields.into()
    }

    fn show(&self, ui: &mut Ui) -> Result {
        let (counted, unit) = (&self.counted, self.game.info.unit);
        ui.say(Ink::Bold, &self.game.title(&self.options))?;
        if counted.rounds > 0 {
            ui.say(
                Ink::Plain,
                &t!(
                    "{}. Sequência: {}; a maior: {}.",
                    "{}. Streak: {}; longest: {}.",
                    counted.record(),
                    self.streak,
                    self.best_streak
                ),
            )?;
            if let (Some(best), Some(mean)) = (counted.best(), counted.mean()) {
                ui.say(
                    Ink::Plain,
                    &t!(
                        "{}: recorde {best}, média {}.",
                        "{}: best {best}, mean {}.",
                        capitalised(unit.1.get()),
                        decimal(mean, 2)
                    ),
                )?;
            }
            ui.say(Ink::Plain, &(self.game.par)(&self.options, None).sentence())?;
            if ui.is_reader() {
                ui.say(Ink::Plain, &counted.chart_in_words(CHART_ROWS, unit))?
            } else {
                ui.draw(&counted.chart(CHART_ROWS))?
            }
        }
        if self.apart.rounds > 0 {
            ui.say(
                Ink::Dim,
                &t!("À parte, sem valer recorde: {}.", "Apart, setting no record: {}.", self.apart.record()),
            )?;
        }
        Ok(())
    }
}

fn levels(store: &mut Store) -> Vec<Standing> {
    // Loading the saves counts any round that was killed just as it ended.
    saved::unfinished(store, games::ALL).for_each(drop);
    let (mut standings, mut places) = (BTreeMap::new(), FxHashMap::default());
    store.results(|record| {
        // A game or an option of a later release has no place, and is left for that release.
        let place = places.entry([record.game, record.options].join(" ")).or_insert_with(|| {
            let (place, fresh) = Standing::of(record.game, record.options)?;
            standings.entry(place.clone()).or_insert(fresh);
            Some(place)
        });
        if let Some(standing) = place.as_ref().and_then(|place| standings.get_mut(place)) {
            standing.add(record);
        }
    });
    standings.into_values().collect()
}

pub fn run(session: &mut Session, json: bool) -> Result {
    let levels = levels(&mut session.store);
    session.tell_notices();
    if json {
        return ui::print(&json!({ "placar": levels.iter().map(Standing::json).collect::<Vec<_>>() }));
    }
    if levels.is_empty() {
        return session.say(&t!(
            "O placar está vazio: termine uma partida e volte aqui.",
            "No statistics yet: finish a round and come back."
        ));
    }
    for (at, level) in levels.iter().enumerate() {
        if at > 0 {
            session.say("")?;
        }
        level.show(&mut session.ui)?;
    }
    Ok(())
}
