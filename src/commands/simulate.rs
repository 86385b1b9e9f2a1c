//! `jogos simular`: the coach plays many rounds, through the same rules as a player.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::dealing::Batch;
use super::tally::{ROUNDS, Tally, object};
use crate::dice::Seed;
use crate::round::Round;
use crate::round::log::{Action, Deal};
use crate::rules::picture::{Ink, Line, bar};
use crate::rules::{Hint, Position};
use crate::stop::{Result, Stop};
use crate::text::{Lang, Phrase, capitalised, decimal, t};
use crate::ui::{self, Ui};

const CHART_ROWS: usize = 12;
/// A run shorter than this shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(400);

/// The coach, but for a move that is made wherever it is legal.
type Strategy = Option<Phrase>;

fn next_move(position: &dyn Position, habit: Strategy) -> Action {
    if let Some(mv) = habit.map(Phrase::id).filter(|mv| position.play(mv).is_ok()) {
        return Action::Move(mv);
    }
    match position.hint() {
        Hint::Play { mv, .. } => Action::Move(mv),
        Hint::Lost(_) => Action::GiveUp,
    }
}

/// Whether the strategy won, and its count.
fn play_out(deal: Deal, strategy: Strategy) -> std::result::Result<(bool, usize), String> {
    let mut round = Round::new(deal)?;
    loop {
        round.let_computer_move();
        if let Some(outcome) = round.outcome() {
            return Ok((outcome.won, round.position().count()));
        }
        round.act(&next_move(round.position(), strategy))?;
    }
}

/// A bar on stderr, for a run that turns out to be long.
pub struct Progress {
    bar: ProgressBar,
    /// None where nothing can be redrawn.
    started: Option<Instant>,
}

impl Progress {
    pub fn new(ui: &Ui, rounds: usize) -> Self {
        let style = ProgressStyle::with_template("{wide_bar:.cyan} {pos}/{len}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(Some(rounds as u64), ProgressDrawTarget::hidden()).with_style(style);
        Self { bar, started: (!ui.is_reader() && ui::can_redraw_stderr()).then(Instant::now) }
    }

    pub fn step(&self) {
        if self.started.is_some_and(|started| started.elapsed() > LONG_RUN) && self.bar.is_hidden() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(1);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn tally(ui: &Ui, batch: &Batch, seed: Seed, strategy: Strategy) -> Result<Tally> {
    let (rounds, lang) = (batch.rounds(), Lang::current());
    let progress = Progress::new(ui, rounds);
    let add = |mut tally: Tally, n: usize| {
        let (won, count) = lang.speaking(|| play_out(batch.deal(n, seed), strategy))?;
        tally.add(won, count);
        progress.step();
        Ok(tally)
    };
    let tally =
        (0..rounds).into_par_iter().try_fold(Tally::default, add).try_reduce(Tally::default, |a, b| Ok(a.merged(b)));

    tally.map_err(|problem: String| Stop::BadCall(format!("{problem}.")))
}

pub fn run(ui: &mut Ui, batch: &Batch, json: bool, seed: Seed) -> Result {
    let coached = tally(ui, batch, seed, None)?;
    let rivals = batch
        .game
        .info
        .rival
        .filter(|_| batch.options.stage().is_none())
        .map(|names| Ok::<_, Stop>((names, tally(ui, batch, seed, Some(names[1]))?)))
        .transpose()?;
    let compared: Vec<(Phrase, &Tally)> =
        rivals.iter().flat_map(|([own, other], rivalled)| [(*own, &coached), (*other, rivalled)]).collect();
    if json {
        ui::print(&report_json(batch, seed, &coached, &compared))
    } else {
        report(ui, batch, &t!("o treinador", "the coach"), &coached, &compared)
    }
}

pub fn report_json(
    batch @ Batch { game, options, .. }: &Batch,
    seed: Seed,
    coached: &Tally,
    compared: &[(Phrase, &Tally)],
) -> Value {
    let mut fields = object(
        json!({ "jogo": game.id(), "opcoes": options.json(), "semente": seed.0, "unidade": game.info.unit.1.id() }),
    );
    fields.extend(coached.json());
    fields.insert("melhor_possivel".into(), batch.par().json());
    if !compared.is_empty() {
        fields.insert(
            "estrategias".into(),
            compared.iter().map(|(name, tally)| (name.id(), Value::from(tally.json()))).collect(),
        );
    }
    fields.into()
}

pub fn report(
    ui: &mut Ui,
    batch @ Batch { game, options, .. }: &Batch,
    who: &str,
    coached: &Tally,
    compared: &[(Phrase, &Tally)],
) -> Result {
    let (title, unit) = (game.title(options), game.info.unit);
    ui.say(Ink::Bold, &t!("{title}: {who} jogou {}.", "{title}: {who} played {}.", ROUNDS.count(coached.rounds)))?;
    for (name, tally) in compared {
        ui.say(Ink::Plain, &format!("{}: {}.", capitalised(name.get()), tally.record()))?;
        ui.draw(&[Line::new(Ink::Dim, "  │").with(Ink::Blue, bar(tally.wins(), tally.rounds, 60))])?;
    }
    if compared.is_empty() {
        ui.say(Ink::Plain, &format!("{}.", coached.record()))?;
    }
    if let (Some(mean), Some(worst), []) = (coached.mean(), coached.worst(), compared) {
        let (mean, total) = (decimal(mean, 2), coached.total());
        ui.say(
            Ink::Plain,
            &t!(
                "{} nas vitórias: média {mean}, pior caso {worst}, total {total}.",
                "{} in the wins: mean {mean}, worst case {worst}, total {total}.",
                capitalised(unit.1.get())
            ),
        )?;
        if ui.is_reader() {
            ui.say(Ink::Plain, &coached.chart_in_words(CHART_ROWS, unit))?
        } else {
            ui.draw(&coached.chart(CHART_ROWS))?
        }
    }
    ui.say(Ink::Plain, &batch.par().sentence())
}
