//! `jogos placar`: the player's results, in one screen, or one game's in full.

use serde_json::{Value, json};

use crate::games;
use crate::picture::{Ink, Line};
use crate::play::saved;
use crate::progress::standings::{self, Standing, Summary, Trend};
use crate::progress::tally::object;
use crate::rules::{BestPlayFacts, GameEntry, Ranking};
use crate::session::Session;
use crate::stop::Result;
use crate::text::{capitalised, decimal, t};
use crate::ui::{self, Ui};

const CHART_ROWS: usize = 7;
/// As many rows as leave room for a prompt in the usual window.
const SCREENFUL: usize = 21;

fn json_of(standing: &Standing) -> Value {
    let Standing {
        game,
        options,
        apart,
        ..
    } = standing;
    let mut fields = object(
        json!({ "jogo": game.id(), "opcoes": options, "unidade": game.info.unit.plural.id() }),
    );
    fields.extend(standing.counted.json());
    fields.extend(object(json!({
        "sequencia": standing.streak,
        "maior_sequencia": standing.best_streak,
        "melhor_possivel": BestPlayFacts::from((game.best_play)(options, None)),
        "escolhas": standing.trend().map(|trend| json!({ "partidas": trend.rounds, "recentes": trend.latest, "anteriores": trend.earlier })),
        "a_parte": { "partidas": apart.rounds, "vitorias": apart.wins() },
    })));
    if standing.is_of_stages() {
        fields["opcoes"]["fase"] = Value::Null;
        fields["melhor_possivel"] = Value::Null;
    }
    if game.info.ranking == Ranking::ByTime {
        fields.insert(
            "melhor_tempo".into(),
            standing.best_time.map(|time| time.as_secs_f64()).into(),
        );
    }
    fields.into()
}

fn sentences(standing: &Standing) -> Vec<String> {
    let counted = &standing.counted;
    let unit = capitalised(standing.game.info.unit.plural.get());
    if counted.rounds == 0 {
        return Vec::new();
    }
    let mut sentences = vec![t!(
        "{}. Sequência: {}; a maior: {}.",
        "{}. Streak: {}; longest: {}.",
        counted.record(),
        standing.streak,
        standing.best_streak
    )];
    if standing.is_of_stages() {
        return sentences
            .into_iter()
            .chain(standing.trend().as_ref().map(Trend::sentence))
            .collect();
    }
    if let (Some(best), Some(mean)) = (counted.best(), counted.mean()) {
        sentences.push(t!(
            "{unit}: recorde {best}, média {}.",
            "{unit}: best {best}, mean {}.",
            decimal(mean, 2)
        ));
    }
    sentences.extend(
        standing
            .best_time
            .and(standing.record())
            .map(|time| t!("Melhor tempo: {time}.", "Best time: {time}.")),
    );
    sentences.extend(standing.trend().as_ref().map(Trend::sentence));
    sentences.push((standing.game.best_play)(&standing.options, None).sentence());
    sentences
}

fn show_detail(ui: &mut Ui, standing: &Standing) -> Result {
    let title = if standing.is_of_stages() {
        t!("{} (fases)", "{} (stages)", standing.game.info.name)
    } else {
        standing.game.title(&standing.options)
    };
    ui.say(Ink::Bold, &title)?;
    sentences(standing)
        .iter()
        .try_for_each(|sentence| ui.say(Ink::Plain, sentence))?;
    if ui.is_reader() {
        ui.say(
            Ink::Plain,
            &standing
                .counted
                .chart_in_words(CHART_ROWS, standing.game.info.unit),
        )?;
    }
    ui.draw(&standing.counted.chart(CHART_ROWS))?;
    if standing.apart.rounds == 0 {
        return Ok(());
    }
    ui.say(
        Ink::Dim,
        &t!(
            "À parte, sem valer recorde: {}.",
            "Apart, setting no record: {}.",
            standing.apart.record()
        ),
    )
}

fn show_summaries(ui: &mut Ui, summaries: &[Summary]) -> Result {
    let width = ui.width();
    let row = |ink, [game, wins, apart, trend, record]: [String; 5]| {
        let row = format!("{game:13}{wins:>11}{apart:>9}  {trend:16}{record}");
        Line::new(ink, console::truncate_str(&row, width, "…"))
    };
    ui.draw(&[row(
        Ink::Bold,
        [
            t!("Jogo", "Game"),
            t!("Vitórias", "Wins"),
            t!("À parte", "Apart"),
            t!("Escolhas", "Choices"),
            t!("Recorde", "Best"),
        ],
    )])?;
    for summary @ Summary {
        game,
        rounds,
        wins,
        apart,
        record,
        trend,
    } in summaries
    {
        let trend = trend.as_ref().map(Trend::word);
        if ui.is_reader() {
            let choices = trend
                .as_ref()
                .map(|trend| t!(" Escolhas {trend}.", " Choices are {trend}."))
                .unwrap_or_default();
            ui.say(
                Ink::Plain,
                &format!("{}: {}{choices}", game.info.name, summary.sentence()),
            )?;
        }
        let wins = t!("{wins} de {rounds}", "{wins} of {rounds}");
        ui.draw(&[row(
            Ink::Plain,
            [
                game.info.name.to_string(),
                wins,
                apart.to_string(),
                trend.unwrap_or_default(),
                record.clone().unwrap_or_default(),
            ],
        )])?;
    }
    ui.say(
        Ink::Dim,
        &t!(
            "Para os detalhes de um jogo: jogos placar e o nome dele.",
            "For a game's detail: jogos stats and its name."
        ),
    )
}

/// Gives the games whose detail it left out.
pub fn run(session: &mut Session, game: Option<&GameEntry>, json: bool) -> Result<Vec<Summary>> {
    saved::count_ended_rounds(&mut session.store, games::ALL);
    let mut standings = standings::of(&session.store.results());
    standings.retain(|standing| game.is_none_or(|game| game.info.name == standing.game.info.name));
    session.tell_notices();
    let rows = |standing: &Standing| {
        2 + sentences(standing).len()
            + standing.counted.chart(CHART_ROWS).len()
            + standing.apart.rounds.min(1)
    };
    if json {
        ui::print(&json!({ "placar": standings.iter().map(json_of).collect::<Value>() }))?;
    } else if standings.is_empty() {
        session.say(&t!(
            "O placar está vazio: termine uma partida e volte aqui.",
            "No statistics yet: finish a round and come back."
        ))?;
    } else if game.is_none() && standings.iter().map(rows).sum::<usize>() > SCREENFUL {
        let summaries = standings::summaries(&standings);
        return show_summaries(&mut session.ui, &summaries).map(|()| summaries);
    } else {
        for (at, standing) in standings.iter().enumerate() {
            if at > 0 {
                session.say("")?;
            }
            show_detail(&mut session.ui, standing)?;
        }
    }
    Ok(Vec::new())
}
