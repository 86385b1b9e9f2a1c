//! How far a long run has got, on stderr.

use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use parking_lot::Mutex;

use super::{Mode, Ui};
use crate::kit::text::t;
use crate::system::terminal;

/// A shorter run shows no bar.
const BAR_AFTER: Duration = Duration::from_millis(400);
const FIRST_SENTENCE_AFTER: Duration = Duration::from_secs(2);

enum Style {
    Bar,
    /// Where nothing can be redrawn, with when the next is due. Each wait doubles, to spare a listener.
    Sentences(Mutex<Duration>),
    Silent,
}

pub struct ProgressMeter {
    bar: ProgressBar,
    rounds: usize,
    started: Instant,
    style: Style,
}

impl ProgressMeter {
    pub fn new(ui: &Ui, rounds: usize) -> Self {
        let style_of_bar = ProgressStyle::with_template("{wide_bar:.cyan} {pos}/{len}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::with_draw_target(Some(rounds as u64), ProgressDrawTarget::hidden())
            .with_style(style_of_bar);
        let style = match ui.mode() {
            Mode::Rich => Style::Silent,
            Mode::Plain if terminal::can_redraw_stderr() => Style::Bar,
            Mode::Plain | Mode::Reader(_) => Style::Sentences(Mutex::new(FIRST_SENTENCE_AFTER)),
        };
        Self {
            bar,
            rounds,
            started: Instant::now(),
            style,
        }
    }

    /// For a command whose stderr scripts expect to be empty.
    pub fn only_on_a_terminal(mut self) -> Self {
        if !std::io::stderr().is_terminal() {
            self.style = Style::Silent;
        }
        self
    }

    pub fn step(&self) {
        self.bar.inc(1);
        let elapsed = self.started.elapsed();
        match &self.style {
            Style::Bar if elapsed > BAR_AFTER && self.bar.is_hidden() => {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            Style::Sentences(due) => {
                let mut due = due.lock();
                if elapsed > *due {
                    *due = 2 * elapsed;
                    let sentence = t!(
                        "Partidas: {} de {}.",
                        "Rounds: {} of {}.",
                        self.bar.position(),
                        self.rounds
                    );
                    let _ = writeln!(std::io::stderr(), "{sentence}");
                }
            }
            Style::Bar | Style::Silent => {}
        }
    }
}

impl Drop for ProgressMeter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
