//! `jogos placar`: the player's results, in one screen, or one game's in full.

use crate::app::cli::Format;
use crate::app::session::Session;
use crate::app::session::offer::{Reading, Section};
use crate::engine::deal::setup::Setup;
use crate::engine::journal::facts::StatsFacts;
use crate::engine::journal::standings::{self, Standing, Summary, Trend};
use crate::engine::journal::streak::Streak;
use crate::engine::journal::tally::WINS;
use crate::kit::picture::{Ink, Line, Passage};
use crate::kit::rules::{GameEntry, to_json_line};
use crate::kit::text::{Noun, capitalised, decimal, t};
use crate::system::date::today;
use crate::system::stop::Result;
use crate::system::terminal;

const CHART_ROWS: usize = 7;
/// As many rows as leave room for a prompt in the usual window.
const SCREENFUL: usize = 21;

const SECONDS: Noun = Noun::masculine(["segundo", "segundos"], ["second", "seconds"]);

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
        let unit = capitalised(standing.game.info.unit.heading().get());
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
fn detail(standing: &Standing) -> Vec<Passage> {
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
    if let Some(idea) = standing.ideas.most_missed(standing.game) {
        passages.push(Passage::Paragraph(Ink::CLUE, idea.sentence()));
    }
    for sentence in sentences(standing) {
        passages.push(Passage::Paragraph(Ink::Plain, sentence));
    }
    if !standing.levels.history.is_empty() {
        passages.push(Passage::Paragraph(Ink::Plain, standing.levels.sentence()));
        passages.push(Passage::drawing(standing.levels.chart()));
    } else {
        passages.push(Passage::Drawing {
            lines: wins.chart(CHART_ROWS, unit),
            words: vec![wins.chart_in_words(CHART_ROWS, unit)],
        });
    }
    if standing.apart.rounds > 0 {
        let apart = t!(
            "Com ajuda, sem valer recorde: {}.",
            "With help, setting no record: {}.",
            standing.apart.record()
        );
        passages.push(Passage::Paragraph(Ink::Quiet, apart));
    }
    passages
}

fn in_words(summary: &Summary) -> String {
    let mut sentence = format!("{}: {}", summary.game.info.name, summary.sentence());
    if let Some(trend) = &summary.trend {
        let trend = trend.word();
        sentence += &t!(" Escolhas {trend}.", " Choices are {trend}.");
    }
    sentence
}

fn row(ink: Ink, cells: [String; 5]) -> Line {
    let [game, wins, apart, trend, record] = cells;
    let row = format!("{game:13}{wins:>11}{apart:>11}  {trend:16}{record}");
    Line::new(ink, console::truncate_str(&row, terminal::width(), "…"))
}

fn table(summaries: &[Summary]) -> Vec<Passage> {
    let headings = [
        t!("Jogo", "Game"),
        t!("Vitórias", "Wins"),
        t!("Com ajuda", "With help"),
        t!("Escolhas", "Choices"),
        t!("Recorde", "Best"),
    ];
    let mut lines = vec![row(Ink::Strong, headings)];
    for summary in summaries {
        let cells = [
            summary.game.info.name.to_string(),
            t!(
                "{} de {}",
                "{} of {}",
                summary.all_wins(),
                summary.all_rounds()
            ),
            summary.apart.to_string(),
            summary.trend.as_ref().map(Trend::word).unwrap_or_default(),
            summary.record.clone().unwrap_or_default(),
        ];
        lines.push(row(Ink::Plain, cells));
    }
    let advice = t!(
        "Para os detalhes de um jogo: jogos placar e o nome dele.",
        "For a game's detail: jogos stats and its name."
    );
    vec![
        Passage::Drawing {
            lines,
            words: summaries.iter().map(in_words).collect(),
        },
        Passage::Paragraph(Ink::Quiet, advice),
    ]
}

/// Each standing's detail, with blank lines between them.
pub fn details<'a>(standings: impl IntoIterator<Item = &'a Standing>) -> Vec<Passage> {
    let details: Vec<Vec<Passage>> = standings.into_iter().map(detail).collect();
    details.join(&Passage::blank())
}

/// Of all the games.
fn most_missed_idea(standings: &[Standing]) -> Option<Passage> {
    let of_each = standings
        .iter()
        .filter_map(|standing| Some((standing.game, standing.ideas.most_missed(standing.game)?)));
    let (game, idea) = of_each.max_by_key(|(_, idea)| idea.misses)?;
    let sentence = format!("{}: {}", game.info.name, idea.sentence());
    Some(Passage::Paragraph(Ink::CLUE, sentence))
}

fn nothing_yet() -> Passage {
    Passage::plain(t!(
        "O placar está vazio: termine uma partida e volte aqui.",
        "No statistics yet: finish a round and come back."
    ))
}

pub fn standings(session: &mut Session, game: Option<&GameEntry>) -> Vec<Standing> {
    let standings = standings::of(session.store.journal(), game);
    session.tell_notices();
    standings
}

pub fn streak(session: &mut Session) -> Streak {
    Streak::of(session.store.journal(), today())
}

/// Every game's detail where that fits a screen, or else a row for each game. A listener picks the games.
pub fn reading(standings: &[Standing], streak: &Streak) -> Reading {
    let summaries = standings::summaries(standings);
    let mut whole = details(standings);
    if whole.iter().map(Passage::height).sum::<usize>() >= SCREENFUL {
        whole = table(&summaries);
        whole.extend(most_missed_idea(standings));
    }
    if let Some(sentence) = streak.sentence() {
        whole.insert(0, Passage::Paragraph(Ink::CLUE, sentence));
    }
    if standings.is_empty() {
        whole.insert(0, nothing_yet());
    }
    let section = |summary: &Summary| Section {
        name: summary.game.info.name.to_string(),
        note: summary.sentence(),
        passages: details(
            standings
                .iter()
                .filter(|standing| standing.game == summary.game),
        ),
    };
    let wins = WINS.count(summaries.iter().map(|summary| summary.wins).sum());
    Reading {
        whole,
        sections: summaries.iter().map(section).collect(),
        lead: streak.sentence().unwrap_or_default(),
        question: t!("{wins}. Qual jogo", "{wins}. Which game"),
        first: None,
    }
}

pub fn run(session: &mut Session, game: Option<&GameEntry>, format: Format) -> Result {
    session.store.check_settings();
    let standings = standings(session, game);
    let streak = streak(session);
    match (format, game) {
        (Format::Json, _) => terminal::print(&to_json_line(StatsFacts::of(&standings, streak))),
        (Format::Text, None) => session.read(reading(&standings, &streak)),
        (Format::Text, Some(_)) if standings.is_empty() => session.ui.tell(nothing_yet()),
        (Format::Text, Some(_)) => session.ui.tell_all(details(&standings)),
    }
}
