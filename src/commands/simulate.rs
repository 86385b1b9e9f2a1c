//! `jogos simular`: the coach plays many rounds, through the same rules as a player.

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::dealing::Batch;
use crate::dice::Seed;
use crate::picture::{Ink, Line, bar};
use crate::progress::tally::{ROUNDS, Tally, object};
use crate::round::Round;
use crate::round::deal::Deal;
use crate::round::log::Action;
use crate::rules::{BestPlayFacts, Hint, Position, Strategy};
use crate::stop::{Result, Stop};
use crate::text::{Lang, Phrase, Refusal, capitalised, decimal, t};
use crate::ui::meter::ProgressMeter;
use crate::ui::{self, Ui};

const CHART_ROWS: usize = 12;

fn next_move(position: &dyn Position, habit: Option<Phrase>) -> Action {
    if let Some(mv) = habit.map(Phrase::id).filter(|mv| position.play(mv).is_ok()) {
        return Action::Move(mv);
    }
    match position.hint() {
        Hint::Play { mv, .. } => Action::Move(mv),
        Hint::Lost(_) => Action::GiveUp,
    }
}

/// Whether the strategy won, and its count.
fn play_out(deal: Deal, strategy: Option<Phrase>) -> std::result::Result<(bool, usize), Refusal> {
    let mut round = Round::new(deal)?;
    loop {
        round.let_computer_move();
        if let Some(outcome) = round.outcome() {
            return Ok((outcome.won, round.position().count()));
        }
        round.act(&next_move(round.position(), strategy))?;
    }
}

fn tally(ui: &Ui, batch: &Batch, seed: Seed, strategy: Option<Phrase>) -> Result<Tally> {
    let rounds = batch.rounds();
    let lang = Lang::current();
    let meter = ProgressMeter::new(ui, rounds).only_on_a_terminal();
    let add = |mut tally: Tally, n: usize| {
        // Each worker thread starts in the default language.
        lang.speaking(|| {
            let (won, count) = play_out(batch.deal(n, seed), strategy)?;
            tally.add(won, count);
            meter.step();
            Ok(tally)
        })
    };
    let tally = (0..rounds)
        .into_par_iter()
        .try_fold(Tally::default, add)
        .try_reduce(Tally::default, |a, b| Ok(a.merged(b)));

    tally.map_err(|problem: Refusal| Stop::BadCall(format!("{problem}.")))
}

pub fn run(ui: &mut Ui, batch: &Batch, json: bool, seed: Seed) -> Result {
    let coached = tally(ui, batch, seed, None)?;
    let mut compared = Vec::new();
    if batch.options.stage().is_none() {
        for &strategy in batch.game.info.strategies {
            let results = match strategy {
                Strategy::Coach(_) => coached.clone(),
                Strategy::Always(mv) => tally(ui, batch, seed, Some(mv))?,
            };
            compared.push((strategy.name(), results));
        }
    }
    if json {
        ui::print(&report_json(batch, seed, &coached, &compared))
    } else {
        report(
            ui,
            batch,
            &t!("o treinador", "the coach"),
            &coached,
            &compared,
        )
    }
}

pub fn report_json(
    batch @ Batch { game, options, .. }: &Batch,
    seed: Seed,
    coached: &Tally,
    compared: &[(Phrase, Tally)],
) -> Value {
    let mut fields = object(
        json!({ "jogo": game.id(), "opcoes": options, "semente": seed.0, "unidade": game.info.unit.plural.id() }),
    );
    fields.extend(coached.json());
    fields.insert(
        "melhor_possivel".into(),
        crate::rules::to_json(BestPlayFacts::from(batch.best_play())),
    );
    if !compared.is_empty() {
        fields.insert(
            "estrategias".into(),
            compared
                .iter()
                .map(|(name, tally)| (name.id(), Value::from(tally.json())))
                .collect(),
        );
    }
    fields.into()
}

pub fn report(
    ui: &mut Ui,
    batch @ Batch { game, options, .. }: &Batch,
    who: &str,
    coached: &Tally,
    compared: &[(Phrase, Tally)],
) -> Result {
    let title = game.title(options);
    let unit = game.info.unit;
    ui.say(
        Ink::Bold,
        &t!(
            "{title}: {who} jogou {}.",
            "{title}: {who} played {}.",
            ROUNDS.count(coached.rounds)
        ),
    )?;
    for (name, tally) in compared {
        ui.say(
            Ink::Plain,
            &format!("{}: {}.", capitalised(name.get()), tally.record()),
        )?;
        ui.draw(
            &[Line::new(Ink::Dim, "  │").with(Ink::Blue, bar(tally.wins(), tally.rounds, 60))],
        )?;
    }
    if compared.is_empty() {
        ui.say(Ink::Plain, &format!("{}.", coached.record()))?;
    }
    if let (Some(mean), Some(worst), []) = (coached.mean(), coached.worst(), compared) {
        let mean = decimal(mean, 2);
        let total = coached.total();
        ui.say(
            Ink::Plain,
            &t!(
                "{} nas vitórias: média {mean}, pior caso {worst}, total {total}.",
                "{} in the wins: mean {mean}, worst case {worst}, total {total}.",
                capitalised(unit.plural.get())
            ),
        )?;
        if ui.is_reader() {
            ui.say(Ink::Plain, &coached.chart_in_words(CHART_ROWS, unit))?
        } else {
            ui.draw(&coached.chart(CHART_ROWS))?
        }
    }
    ui.say(Ink::Plain, &batch.best_play().sentence())
}
