//! Stepping through a review on the table, with each picture as it was before its move.

use super::frame::{Button, Contents, Frame, Legend};
use super::scene_request;
use crate::picture::scene::SceneRequest;
use crate::picture::target::Target;
use crate::picture::{Ink, Role};
use crate::round::Round;
use crate::round::review::ReviewedMove;
use crate::rules::price::Grade;
use crate::session::Session;
use crate::settings::SHADE;
use crate::stop::{Result, Stop};
use crate::terminal::keys::{Direction, Key};
use crate::terminal::screen::Screen;
use crate::terminal::{modes, paint};
use crate::text::t;

fn legends() -> [Legend; 4] {
    let button = |key: &str, does: String| Legend {
        key: key.into(),
        does,
        line: Some(key.into()),
    };
    [
        button("←", t!("anterior", "previous")),
        button("→", t!("seguinte", "next")),
        button("Tab", t!("próximo deslize", "next slip")),
        button("Enter", t!("sair", "leave")),
    ]
}

fn draw(
    session: &Session,
    round: &Round,
    reviewed: &ReviewedMove,
    frame: &mut Frame,
    screen: &mut Screen,
) -> Result {
    let scene = reviewed.before.scene(&SceneRequest {
        shades: session.settings.get(&SHADE),
        draft: reviewed.mv.clone(),
        ..scene_request()
    });
    let target = |line: &str| {
        scene
            .targets
            .iter()
            .find(|target: &&Target| target.stands_for(line))
    };
    let better = reviewed
        .price
        .better
        .as_deref()
        .and_then(target)
        .map(|target| target.key.clone());
    let ink = match reviewed.price.grade {
        Grade::Best | Grade::Good => Ink::On(Role::Good),
        Grade::Weak => Ink::On(Role::Clue),
        Grade::Error => Ink::BAD,
    };
    let contents = Contents {
        title: &t!("{}: revisão", "{}: review", round.game().info.name),
        status: &t!(
            "{} de {}",
            "{} of {}",
            reviewed.number,
            round.review().moves.len()
        ),
        scene: &scene,
        cursor: target(&reviewed.mv),
        marks: &reviewed
            .price
            .marks
            .iter()
            .cloned()
            .chain(better)
            .collect::<Vec<_>>(),
        answer: &[(ink, reviewed.verdict()), (Ink::Plain, reviewed.why())],
        answer_read: 0,
        moves: "",
        rule: "",
        legends: &legends(),
        prompt_rows: 1,
    };
    frame.lay_out(&contents, modes::size());
    screen.draw(
        frame
            .canvas
            .lines()
            .iter()
            .map(paint::line)
            .chain([String::new()])
            .collect(),
    )
}

pub fn step_through(session: &mut Session, round: &Round) -> Result {
    let (review, mut frame, mut screen) = (round.review(), Frame::default(), Screen::default());
    let (Some(last), mut at) = (review.moves.len().checked_sub(1), 0) else {
        return Ok(());
    };
    let ending = loop {
        draw(session, round, &review.moves[at], &mut frame, &mut screen)?;
        let mut key = session.ui.keyboard.next(None)?;
        if let Some(Key::Click { row, column, .. }) = key
            && let Some(Button::Line(name)) = frame.button_at(row, column)
        {
            let keys = [
                Key::Arrow(Direction::Left),
                Key::Arrow(Direction::Right),
                Key::Tab,
                Key::Enter,
            ];
            key = legends()
                .iter()
                .position(|legend| legend.key == name)
                .map(|at| keys[at]);
        }
        match key {
            Some(Key::Arrow(Direction::Left | Direction::Up) | Key::Scroll(Direction::Up)) => {
                at = at.saturating_sub(1)
            }
            Some(Key::Arrow(_) | Key::Scroll(_) | Key::Char(' ')) => at = last.min(at + 1),
            Some(Key::Home) => at = 0,
            Some(Key::End) => at = last,
            Some(Key::Tab) => {
                at = (at + 1..=last)
                    .chain(0..at)
                    .find(|&other| review.moves[other].price.grade > Grade::Good)
                    .unwrap_or(at)
            }
            Some(Key::Redraw) => screen.forget(),
            Some(Key::Suspend) => modes::suspend()?,
            Some(Key::Interrupt) => break Err(Stop::Interrupted),
            Some(Key::Enter | Key::Escape | Key::EndOfInput) => break Ok(()),
            _ => {}
        }
    };
    session.ui.keyboard.finish_click()?;
    screen.close().and(ending)
}
