//! Drawing the table's panes.

use ratatui::layout::{Alignment, Rect};
use unicode_width::UnicodeWidthStr;

use super::layout::Panes;
use crate::app::play::cursor::UNDO_KEY;
use crate::engine::clock::Clock;
use crate::engine::deal::occasion::Occasion;
use crate::engine::modes::challenge::POINTS;
use crate::engine::round::picture::only_trying;
use crate::engine::round::{Keyword, Round, Stake};
use crate::kit::picture::scene::Scene;
use crate::kit::picture::{Ink, Line, Mark, Role, lettering};
use crate::kit::rules::HintStep;
use crate::kit::text::{clock_time, joined, t};
use crate::system::terminal::keys::Key;
use crate::system::terminal::painter::{KeyHint, Painter, text_area};
use crate::system::terminal::picture_view::{Highlights, PictureView};

use crate::engine::modes::challenge::Score;
use crate::engine::round::rematch::Rematch;
use ratatui::layout::{Constraint, Layout};

pub struct Contents<'a> {
    pub title: &'a str,
    pub status: &'a str,
    pub scene: &'a Scene,
    pub highlights: Highlights<'a>,
    pub rule_title: &'a str,
    pub rule: &'a [(Ink, String)],
    /// The key to the signs that steps and marks have put on the picture.
    pub legend: &'a [String],
    pub answer_title: &'a str,
    pub answer: &'a [(Ink, String)],
}

/// A status has two spaces between its items. Half a clock is worse than none.
fn without_cut_items(mut status: &str, width: usize) -> &str {
    while status.width() > width
        && let Some((earlier, _)) = status.rsplit_once("  ")
    {
        status = earlier;
    }
    status
}

/// The picture's pane, with the title and the status on its top border.
fn draw_picture(painter: &mut Painter, panes: &Panes, view: &mut PictureView, contents: &Contents) {
    let pane = panes.picture;
    painter.on_border(pane, pane.y, Alignment::Left, Ink::Strong, contents.title);
    let preview = contents
        .highlights
        .cursor
        .map_or("", |target| &target.preview);
    let has_room_on_top = contents.title.width() + contents.status.width() + 7 <= pane.width.into();
    let bottom = pane.bottom() - 1;
    if has_room_on_top {
        painter.on_border(pane, pane.y, Alignment::Right, Ink::Plain, contents.status);
        if contents.answer_title.is_empty() {
            // A rule under the picture has its own title on that border.
            let is_shared = panes.rule.is_some_and(|rule| rule.y == bottom);
            let border = if is_shared { panes.answer } else { pane };
            painter.on_border(border, bottom, Alignment::Center, Ink::ACCENT, preview);
        }
    } else if contents.title.is_empty() {
        let status = without_cut_items(contents.status, usize::from(pane.width).saturating_sub(4));
        painter.on_border(pane, pane.y, Alignment::Left, Ink::Plain, status);
    } else {
        painter.on_border(pane, bottom, Alignment::Right, Ink::Plain, contents.status);
    }
    view.draw(painter, pane, contents.scene, contents.highlights);
}

pub fn draw(painter: &mut Painter, panes: &Panes, view: &mut PictureView, contents: &Contents) {
    // Panes share borders, so all are drawn before any has its words.
    painter.frames([panes.picture, panes.answer].into_iter().chain(panes.rule));
    if let Some(pane) = panes.rule {
        painter.on_border(
            pane,
            pane.y,
            Alignment::Left,
            Ink::Strong,
            contents.rule_title,
        );
        painter.paragraphs(text_area(pane), contents.rule);
    }
    let pane = panes.answer;
    painter.on_border(
        pane,
        pane.y,
        Alignment::Left,
        Ink::Strong,
        title_within(contents.answer_title, pane),
    );
    painter.on_border(
        pane,
        pane.bottom() - 1,
        Alignment::Right,
        Ink::Quiet,
        &legend_within(contents.legend, pane),
    );
    painter.paragraphs(text_area(pane), contents.answer);
    draw_picture(painter, panes, view, contents);
}

/// A step's number without its technique, where that would be cut.
fn title_within(title: &str, pane: Rect) -> &str {
    match title.split_once(" · ") {
        Some((number, _)) if title.width() > usize::from(text_area(pane).width) => number,
        _ => title,
    }
}

/// The first entries give way, each one whole.
fn legend_within(legend: &[String], pane: Rect) -> String {
    let room = usize::from(text_area(pane).width);
    let mut endings = (0..legend.len()).map(|first| legend[first..].join("  "));
    endings
        .find(|text| text.width() <= room)
        .unwrap_or_default()
}

/// Of the marks that the scene shows. A sketch has no targets, so its signs are looked for.
pub fn legend(round: &Round, scene: &Scene, step: Option<&HintStep>) -> Vec<String> {
    let markable = round.position().markable();
    let mut marks = round.marks_on_show();
    let pretended = step
        .map(|step| step.imagined.marks.clone())
        .unwrap_or_default();
    let tried = round.only_tried(&pretended);
    marks.extend(pretended);
    marks.retain(|spot, _| !tried.contains_key(spot));
    let spots = scene
        .targets
        .iter()
        .filter_map(|target| target.spot.as_ref());
    let on_show = match step {
        Some(step) if !step.imagined.moves.is_empty() => Vec::new(),
        Some(step) if !step.imagined.sketch.is_empty() => {
            let drawn = joined(scene.lines().iter().map(Line::text), "");
            let is_drawn = |mark: &&Mark| drawn.contains(markable.look(**mark).1);
            Vec::from_iter(marks.values().filter(is_drawn))
        }
        _ => Vec::from_iter(spots.filter_map(|spot| marks.get(spot))),
    };
    let in_use = Mark::ALL.into_iter().filter(|mark| on_show.contains(&mark));
    let points = step.is_some_and(|step| {
        let is_drawn = scene
            .targets
            .iter()
            .any(|target| step.targets.contains(&target.key));
        is_drawn || !step.attempts.is_empty()
    });
    let pointer = (points && !scene.targets.is_empty()).then(|| t!("› olhe aqui", "› look here"));
    let meanings =
        in_use.map(|mark| format!("{} {}", markable.look(mark).1, markable.meaning(mark)));
    let trying = (!tried.is_empty()).then(|| format!("{} {}", Mark::Maybe.sign(), only_trying()));
    pointer.into_iter().chain(meanings).chain(trying).collect()
}

/// The targets that a step proves something of, each in the colour of its mark.
pub fn settled(round: &Round, scene: &Scene, step: Option<&HintStep>) -> Vec<(String, Role)> {
    let markable = round.position().markable();
    let mut settled = Vec::new();
    for (spot, mark) in step.iter().flat_map(|step| &step.findings) {
        let (ink, _) = markable.look(*mark);
        settled.extend(scene.keys_on(spot).map(|key| (key.clone(), ink.role())));
    }
    settled
}

/// What a click on the key bar does.
#[derive(Clone, PartialEq)]
pub enum Button {
    Key(Key),
    Line(String),
}

/// While a move waits to be confirmed.
pub fn hints_to_confirm() -> Vec<KeyHint<Button>> {
    vec![
        KeyHint::new("Enter", t!("confirmar", "confirm")).doing(Button::Key(Key::Enter)),
        KeyHint::new("Backspace", t!("desfazer", "take back")).doing(Button::Key(Key::Backspace)),
    ]
}

/// The keys and words that work now.
pub fn key_hints(scene: &Scene, round: &Round, has_an_earlier_step: bool) -> Vec<KeyHint<Button>> {
    let line = |keyword: Keyword| Button::Line(keyword.spelt());
    let word = |keyword: Keyword| KeyHint::new(keyword.spelt(), String::new()).doing(line(keyword));
    let function = |number: u8, does: String| {
        KeyHint::new(format!("F{number}"), does).doing(Button::Key(Key::Function(number)))
    };
    // Before the first move there is nothing to start again.
    let is_offered = round.offers_rematch() && !round.timeline.path().is_empty();
    let rematches = Rematch::ALL.into_iter().filter(|_| is_offered);
    let mut hints = Vec::from_iter(
        rematches.map(|rematch| function(rematch.key(), rematch.word().to_string())),
    );
    // A hint says what to type itself, and two orders at once would confuse.
    let offers_the_pins = round.pinned_line().is_some() && round.has_pins_of_the_players();
    match &scene.grid {
        _ if scene.targets.is_empty() => {}
        Some(grid) => hints.extend([
            KeyHint::new(t!("setas", "arrows"), t!("mover", "move")),
            KeyHint::new(t!("Espaço", "Space"), grid.action_name.clone()),
            KeyHint::new("f", grid.second_name.clone()),
        ]),
        // "Enter play" beside "type play to answer" would read as one hint.
        None if offers_the_pins => {}
        None => hints.extend([
            KeyHint::new(t!("setas", "arrows"), t!("escolher", "choose")),
            KeyHint::new("Enter", t!("jogar", "play")),
        ]),
    }
    if offers_the_pins {
        let pins = KeyHint::new(
            t!("digite {}", "type {}", Keyword::PlayPins.spelt()),
            t!("para responder", "to answer"),
        );
        hints.push(pins.doing(line(Keyword::PlayPins)));
    } else if scene.grid.is_none() && !round.is_paused() {
        hints.push(KeyHint::new("Del", t!("riscar", "cross out")).doing(line(Keyword::Notes)));
    }
    if round.timeline.can_redo() {
        hints.push(word(Keyword::Redo));
    }
    if round.line_to_undo().is_some() {
        hints.push(function(UNDO_KEY, Keyword::Undo.spelt()));
    }
    if has_an_earlier_step {
        hints.push(
            KeyHint::new("Shift+Tab", t!("reler", "reread")).doing(Button::Key(Key::BackTab)),
        );
    }
    hints.extend([
        KeyHint::new("Tab", t!("explicar", "explain")).doing(Button::Key(Key::Tab)),
        function(1, Keyword::Help.spelt()),
        KeyHint::new("Esc", Keyword::Quit.spelt()).doing(line(Keyword::Quit)),
    ]);
    hints
}

pub fn status(scene: &Scene, clock: Option<&Clock>) -> String {
    match clock.map(Clock::time) {
        Some(time) => format!("{}  {}", scene.status, clock_time(time)),
        None => scene.status.clone(),
    }
}

/// What stands in the picture's place during a pause.
pub fn pause() -> Scene {
    let word = lettering::label(
        &Keyword::Pause.spelt().to_uppercase(),
        Ink::Shape(Role::Accent),
    );
    Scene {
        canvas: word.draw(1),
        ..Scene::default()
    }
}

/// A puzzle's name, with the score of its run and what it can still earn.
pub fn draw_title(painter: &mut Painter, row: Rect, round: &Round, score: Option<Score>) {
    let Some(stake) = round.stake() else { return };
    let deal = &round.save.deal;
    let mut title = round.title();
    if let Occasion::Today(_) = deal.occasion {
        title = t!("Hoje · {title}", "Today · {title}");
    }
    let mut state = Line::default();
    if let Some(score) = score {
        title = t!(
            "Desafio {} · {title}",
            "Challenge {} · {title}",
            score.played + 1
        );
        state.push(Ink::BAD, "♥ ".repeat(score.lives()));
        state.push(Ink::Quiet, "· ".repeat(score.misses));
        state.push(Ink::Plain, format!(" {}  ", POINTS.count(score.points)));
    }
    let ink = if matches!(stake, Stake::Gold | Stake::Medal) {
        Ink::CLUE
    } else {
        Ink::Quiet
    };
    state.push(ink, format!("{} ", stake.words()));
    let [left, right] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(state.width() as u16),
    ])
    .spacing(1)
    .areas(row);
    painter.line(left, &Line::new(Ink::Strong, format!(" {title}")));
    painter.line(right, &state);
}
