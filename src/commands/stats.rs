//! `jogos placar`: the player's results, in one screen, or one game's in full.

use crate::cli::Format;
use crate::games;
use crate::picture::{Ink, Line};
use crate::play::saved;
use crate::progress::facts::StatsFacts;
use crate::progress::standings::{self, Standing, Summary, Trend};
use crate::rules::{GameEntry, to_json_line};
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::{self, Ui};
use crate::text::{capitalised, decimal, t};

const CHART_ROWS: usize = 7;
/// As many rows as leave room for a prompt in the usual window.
const SCREENFUL: usize = 21;

fn sentences(standing: &Standing) -> Vec<String> {
    let counted = &standing.counted;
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
    let trend = standing.trend().as_ref().map(Trend::sentence);
    if standing.is_of_stages() {
        sentences.extend(trend);
        return sentences;
    }
    if let (Some(best), Some(mean)) = (counted.best(), counted.mean()) {
        let unit = capitalised(standing.game.info.unit.plural.get());
        sentences.push(t!(
            "{unit}: recorde {best}, média {}.",
            "{unit}: best {best}, mean {}.",
            decimal(mean, 2)
        ));
    }
    if standing.best_time.is_some()
        && let Some(time) = standing.record()
    {
        sentences.push(t!("Melhor tempo: {time}.", "Best time: {time}."));
    }
    sentences.extend(trend);
    sentences.push((standing.game.best_play)(&standing.options, None).sentence());
    sentences
}

/// How many rows `show_detail` takes, with the blank one that follows.
fn rows_of_detail(standing: &Standing) -> usize {
    let title_and_gap = 2;
    let apart = usize::from(standing.apart.rounds > 0);
    title_and_gap + sentences(standing).len() + standing.counted.chart(CHART_ROWS).len() + apart
}

fn say_summary(ui: &mut Ui, summary: &Summary) -> Result {
    let mut sentence = format!("{}: {}", summary.game.info.name, summary.sentence());
    if let Some(trend) = &summary.trend {
        let trend = trend.word();
        sentence += &t!(" Escolhas {trend}.", " Choices are {trend}.");
    }
    ui.say(Ink::Plain, &sentence)
}

fn draw_row(ui: &mut Ui, ink: Ink, cells: [String; 5]) -> Result {
    let [game, wins, apart, trend, record] = cells;
    let row = format!("{game:13}{wins:>11}{apart:>9}  {trend:16}{record}");
    ui.draw(&[Line::new(ink, console::truncate_str(&row, ui.width(), "…"))])
}

fn show_detail(ui: &mut Ui, standing: &Standing) -> Result {
    let title = if standing.is_of_stages() {
        t!("{} (fases)", "{} (stages)", standing.game.info.name)
    } else {
        standing.game.title(&standing.options)
    };
    ui.say(Ink::Strong, &title)?;
    for sentence in sentences(standing) {
        ui.say(Ink::Plain, &sentence)?;
    }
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
        Ink::Quiet,
        &t!(
            "À parte, sem valer recorde: {}.",
            "Apart, setting no record: {}.",
            standing.apart.record()
        ),
    )
}

fn show_summaries(ui: &mut Ui, summaries: &[Summary]) -> Result {
    let headings = [
        t!("Jogo", "Game"),
        t!("Vitórias", "Wins"),
        t!("À parte", "Apart"),
        t!("Escolhas", "Choices"),
        t!("Recorde", "Best"),
    ];
    draw_row(ui, Ink::Strong, headings)?;
    for summary in summaries {
        if ui.is_reader() {
            say_summary(ui, summary)?;
        }
        let cells = [
            summary.game.info.name.to_string(),
            t!("{} de {}", "{} of {}", summary.wins, summary.rounds),
            summary.apart.to_string(),
            summary.trend.as_ref().map(Trend::word).unwrap_or_default(),
            summary.record.clone().unwrap_or_default(),
        ];
        draw_row(ui, Ink::Plain, cells)?;
    }
    ui.say(
        Ink::Quiet,
        &t!(
            "Para os detalhes de um jogo: jogos placar e o nome dele.",
            "For a game's detail: jogos stats and its name."
        ),
    )
}

fn standings(session: &mut Session, game: Option<&GameEntry>) -> Vec<Standing> {
    saved::count_ended_rounds(&mut session.store, games::ALL);
    let mut standings = standings::of(&session.store.results());
    standings.retain(|standing| game.is_none_or(|game| game == standing.game));
    session.tell_notices();
    standings
}

/// Gives the games whose detail it left out.
pub fn show(session: &mut Session, game: Option<&GameEntry>) -> Result<Vec<Summary>> {
    let standings = standings(session, game);
    if standings.is_empty() {
        session.say(&t!(
            "O placar está vazio: termine uma partida e volte aqui.",
            "No statistics yet: finish a round and come back."
        ))?;
    }
    let rows: usize = standings.iter().map(rows_of_detail).sum();
    if game.is_none() && rows > SCREENFUL {
        let summaries = standings::summaries(&standings);
        show_summaries(&mut session.ui, &summaries)?;
        return Ok(summaries);
    }
    for (at, standing) in standings.iter().enumerate() {
        if at > 0 {
            session.say("")?;
        }
        show_detail(&mut session.ui, standing)?;
    }
    Ok(Vec::new())
}

pub fn run(session: &mut Session, game: Option<&GameEntry>, format: Format) -> Result {
    session.store.check_settings();
    match format {
        Format::Text => show(session, game).map(drop),
        Format::Json => terminal::print(&to_json_line(StatsFacts::of(&standings(session, game)))),
    }
}
