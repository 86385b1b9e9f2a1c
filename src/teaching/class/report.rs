//! A class side by side: on a terminal, in a spreadsheet or on a page to print.

use super::{Class, Pupil, StageName};
use crate::games;
use crate::kit::rules::goal::Medal;
use crate::kit::text::{joined, t};
use crate::teaching::document::listing::Listing;
use crate::teaching::document::summary::{Summary, most_missed};

/// So many fit beside a name, in 80 columns or across a sheet of A4.
const STAGES_ACROSS: usize = 15;
const NO_MEDAL: char = '×';

fn stage_in_words(stage: StageName) -> String {
    format!("{} {}", games::ALL[stage.game].info.name, stage.number)
}

fn medal_in_words(medal: Option<Medal>) -> String {
    medal.map_or_else(
        || t!("sem medalha", "no medal"),
        |medal| medal.name().to_string(),
    )
}

fn medal_as_a_sign(medal: Option<Medal>) -> String {
    medal.map_or(NO_MEDAL, Medal::sign).to_string()
}

fn legend() -> String {
    let medals = Medal::ALL.map(Some).into_iter().chain([None]);
    joined(
        medals.map(|medal| format!("{} {}", medal_as_a_sign(medal), medal_in_words(medal))),
        "   ",
    )
}

fn totals(class: &Class) -> Listing {
    let mut header = vec![
        t!("nome", "name"),
        t!("partidas", "rounds"),
        t!("vitórias", "wins"),
    ];
    header.extend(Medal::ALL.map(|medal| medal.name().to_string()));
    header.extend([
        t!("Hoje", "Today"),
        t!("Hoje ouro", "Today gold"),
        t!("Desafio", "Challenge"),
    ]);
    let row = |pupil: &Pupil| {
        let golds_of_today = pupil
            .todays
            .values()
            .filter(|&&medal| medal == Some(Medal::Gold));
        let mut counts = vec![pupil.rounds, pupil.wins];
        counts.extend(Medal::ALL.map(|medal| pupil.medals(medal)));
        counts.extend([pupil.todays.len(), golds_of_today.count()]);
        let mut cells = vec![pupil.name.clone()];
        cells.extend(counts.iter().map(usize::to_string));
        cells.push(
            pupil
                .record()
                .map(|points| points.to_string())
                .unwrap_or_default(),
        );
        cells
    };
    Listing {
        header,
        rows: class.pupils().into_iter().map(row).collect(),
    }
}

/// Empty for a stage that the pupil has not tried.
fn medals(
    pupil: &Pupil,
    stages: &[StageName],
    written: fn(Option<Medal>) -> String,
) -> Vec<String> {
    let medal = |stage| {
        pupil
            .stages
            .get(stage)
            .copied()
            .map(written)
            .unwrap_or_default()
    };
    stages.iter().map(medal).collect()
}

/// A few stages of one game, for the pupils who tried any of them.
fn by_stage(pupils: &[&Pupil], stages: &[StageName], is_spoken: bool) -> Listing {
    let mut header = vec![t!("fase", "stage")];
    header.extend(stages.iter().map(|stage| {
        if is_spoken {
            t!("fase {}", "stage {}", stage.number)
        } else {
            stage.number.to_string()
        }
    }));
    let mut rows = Vec::new();
    for pupil in pupils {
        let medals = medals(
            pupil,
            stages,
            if is_spoken {
                medal_in_words
            } else {
                medal_as_a_sign
            },
        );
        if medals.iter().any(|medal| !medal.is_empty()) {
            rows.push([vec![pupil.name.clone()], medals].concat());
        }
    }
    Listing { header, rows }
}

/// For the ear, the medals are words and need no legend.
pub fn summary(class: &Class, is_spoken: bool) -> Summary {
    let pupils = class.pupils();
    let stages = Vec::from_iter(class.stages());
    let note = if is_spoken || stages.is_empty() {
        String::new()
    } else {
        legend()
    };
    let mut summary = Summary::new(t!("Resultados da turma", "The class's results"), note);
    summary.add(
        t!("Cada aluno", "Each pupil"),
        totals(class).without_empty_columns(),
    );
    let by_game = stages.chunk_by(|a, b| a.game == b.game);
    for stages in by_game.flat_map(|of_a_game| of_a_game.chunks(STAGES_ACROSS)) {
        let title = games::ALL[stages[0].game].info.name.to_string();
        summary.add(title, by_stage(&pupils, stages, is_spoken));
    }
    let stages = most_missed(t!("fase", "stage"), class.stages_tried(), stage_in_words);
    summary.add(
        t!("As fases mais difíceis", "The stages missed most"),
        stages,
    );
    let words = most_missed(t!("palavra", "word"), class.words_tried(), String::clone);
    summary.add(
        t!("As palavras mais difíceis", "The words missed most"),
        words,
    );
    summary
}

/// One table, so that it sorts and filters: the totals, the words lost, and a column for each stage.
pub fn csv(class: &Class) -> String {
    let stages = Vec::from_iter(class.stages());
    let mut listing = totals(class);
    listing.header.push(t!("palavras erradas", "words missed"));
    listing
        .header
        .extend(stages.iter().copied().map(stage_in_words));
    for (row, pupil) in listing.rows.iter_mut().zip(class.pupils()) {
        let lost = pupil.words.iter().filter(|(_, was_lost)| **was_lost);
        row.push(joined(lost.map(|(word, _)| word), " / "));
        row.extend(medals(pupil, &stages, medal_in_words));
    }
    listing.csv()
}
