//! `jogos placar`: the player's results, in one screen, or one game's in full.

use crate::cli::Format;
use crate::dealing::today;
use crate::journal::facts::StatsFacts;
use crate::journal::standings::{self, Standing, Summary, Trend};
use crate::journal::streak::Streak;
use crate::picture::{Ink, Line, Passage};
use crate::round::setup::Setup;
use crate::rules::{GameEntry, to_json_line};
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::{self, Mode, Ui};
use crate::text::{Noun, capitalised, decimal, t};

const CHART_ROWS: usize = 7;
/// As many rows as leave room for a prompt in the usual window.
const SCREENFUL: usize = 21;

const SECONDS: Noun = Noun::new(["segundo", "segundos"], ["second", "seconds"]);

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
    let Some(best_play) = standing.best_play() else {
        sentences.extend(trend);
        return sentences;
    };
    if let (Some(time), Some(mean)) = (standing.record(), standing.seconds().mean()) {
        sentences.push(t!(
            "Melhor tempo: {time}; média {}.",
            "Best time: {time}; mean {}.",
            decimal(mean, 1)
        ));
        sentences.extend(standing.pace().map(|pace| pace.sentence));
    } else if let (Some(best), Some(mean)) = (counted.best(), counted.mean()) {
        let unit = capitalised(standing.game.info.unit.plural.get());
        sentences.push(t!(
            "{unit}: recorde {best}, média {}.",
            "{unit}: best {best}, mean {}.",
            decimal(mean, 2)
        ));
    }

    sentences.extend(trend);
    sentences.push(best_play.sentence());
    sentences
}

/// All about one game under one set of options. By ear, its chart is told in words.
pub fn detail(standing: &Standing, mode: Mode) -> Vec<Passage> {
    let title = match &standing.setup {
        Setup::Graded(_) => t!("{} (enigmas)", "{} (puzzles)", standing.game.info.name),
        Setup::Stage(_) => t!("{} (fases)", "{} (stages)", standing.game.info.name),
        Setup::Classic(_) | Setup::Given(_) => standing.setup.title(standing.game),
    };
    let (wins, unit) = match standing.best_time() {
        Some(_) => (&standing.seconds(), SECONDS),
        None => (&standing.counted, standing.game.info.unit),
    };
    let mut passages = vec![Passage::Paragraph(Ink::Strong, title)];
    for sentence in sentences(standing) {
        passages.push(Passage::Paragraph(Ink::Plain, sentence));
    }
    if !standing.levels.history.is_empty() {
        passages.push(Passage::Paragraph(Ink::Plain, standing.levels.sentence()));
        if mode != Mode::Reader {
            passages.extend(standing.levels.chart().into_iter().map(Passage::Drawing));
        }
    } else if mode == Mode::Reader {
        passages.push(Passage::Paragraph(
            Ink::Plain,
            wins.chart_in_words(CHART_ROWS, unit),
        ));
    } else {
        passages.extend(
            wins.chart(CHART_ROWS, unit)
                .into_iter()
                .map(Passage::Drawing),
        );
    }
    if standing.apart.rounds > 0 {
        let apart = t!(
            "À parte, sem valer recorde: {}.",
            "Apart, setting no record: {}.",
            standing.apart.record()
        );
        passages.push(Passage::Paragraph(Ink::Quiet, apart));
    }
    passages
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
    let row = format!("{game:13}{wins:>11}{apart:>11}  {trend:16}{record}");
    ui.draw(&[Line::new(ink, console::truncate_str(&row, ui.width(), "…"))])
}

fn show_summaries(ui: &mut Ui, summaries: &[Summary]) -> Result {
    let headings = [
        t!("Jogo", "Game"),
        t!("Vitórias", "Wins"),
        t!("Com ajuda", "With help"),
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

pub fn standings(session: &mut Session, game: Option<&GameEntry>) -> Vec<Standing> {
    let standings = standings::of(session.store.journal(), game);
    session.tell_notices();
    standings
}

pub fn streak(session: &mut Session) -> Streak {
    Streak::of(session.store.journal(), today())
}

/// Every game's detail where that fits a screen, or else a row for each game.
pub fn show(session: &mut Session, game: Option<&GameEntry>) -> Result {
    let standings = standings(session, game);
    if standings.is_empty() {
        session.say(&t!(
            "O placar está vazio: termine uma partida e volte aqui.",
            "No statistics yet: finish a round and come back."
        ))?;
    }
    if game.is_none()
        && let Some(sentence) = streak(session).sentence()
    {
        session.ui.say(Ink::CLUE, &sentence)?;
    }
    let rows: usize = standings
        .iter()
        .map(|standing| detail(standing, Mode::Plain).len() + 1)
        .sum();
    if game.is_none() && rows > SCREENFUL {
        let summaries = standings::summaries(&standings);
        return show_summaries(&mut session.ui, &summaries);
    }
    for (at, standing) in standings.iter().enumerate() {
        if at > 0 {
            session.say("")?;
        }
        session
            .ui
            .put_passages(detail(standing, session.ui.mode()))?;
    }
    Ok(())
}

pub fn run(session: &mut Session, game: Option<&GameEntry>, format: Format) -> Result {
    session.store.check_settings();
    match format {
        Format::Text => show(session, game),
        Format::Json => terminal::print(&to_json_line(StatsFacts::of(
            &standings(session, game),
            streak(session),
        ))),
    }
}
