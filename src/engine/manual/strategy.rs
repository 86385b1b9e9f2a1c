//! How to win a game: its classic strategy, and each chapter's idea at work in its example.

use super::example::{Beat, Example};
use crate::engine::round::Round;
use crate::engine::round::response::Answer;
use crate::kit::picture::Ink;
use crate::kit::picture::scene::SceneRequest;
use crate::kit::rules::{GameEntry, Telling};
use crate::kit::text::{joined, t};

fn opening(round: &Round, has_pictures: bool) -> Vec<(Ink, String)> {
    let (telling, position) = if has_pictures {
        let picture = round.scene(&SceneRequest::for_text(60)).lines();
        let lines = picture.iter().map(|line| line.text().trim_end().to_owned());
        (Telling::OnPaper, lines.collect())
    } else {
        (Telling::ByEar, round.view().whole())
    };
    let rule = round.rule().sentences(telling).join(" ");
    let mut paragraphs = vec![(Ink::Quiet, t!("Exemplo. {rule}", "An example. {rule}"))];
    paragraphs.extend(position.into_iter().map(|line| (Ink::Plain, line)));
    paragraphs
}

fn told(mut example: Example, has_pictures: bool) -> Vec<(Ink, String)> {
    let mut paragraphs = opening(&example.round, has_pictures);
    let mut steps = 0;
    while let Some(beat) = example.next_beat() {
        let words = match beat {
            Beat::End(summary) => summary,
            Beat::Response(response) => match response.answer {
                Answer::Nudge(nudge) => {
                    steps += 1;
                    t!("Passo {steps}. {}", "Step {steps}. {}", nudge.step.words)
                }
                Answer::Played(played) => {
                    joined(played.moves.iter().flatten().map(|event| &event.words), " ")
                }
                _ => continue,
            },
        };
        paragraphs.push((Ink::Plain, words));
    }
    paragraphs
}

pub fn paragraphs(game: &'static GameEntry, has_pictures: bool) -> Vec<(Ink, String)> {
    let mut paragraphs = vec![
        (
            Ink::Strong,
            t!("{}: como vencer", "{}: how to win", game.info.name),
        ),
        (Ink::Plain, (game.help)().strategy),
    ];
    for place in game.chapters() {
        paragraphs.extend([
            (Ink::Plain, String::new()),
            (Ink::ACCENT, place.chapter.name.to_string()),
            (Ink::Plain, place.chapter.lesson.to_string()),
        ]);
        if let Some((example, _)) = Example::open(game, place) {
            paragraphs.extend(told(example, has_pictures));
        }
    }
    paragraphs
}
