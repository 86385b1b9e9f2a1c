//! Reader mode's front end. It answers in the player's order of words and sound, within a few
//! seconds, and with its start on the braille line.

use std::time::Duration;

use super::front_end::FrontEnd;
use super::lines;
use super::narration::{Audience, Part, narrate};
use super::spoken::{self, SpokenCursor};
use crate::cue::Cue;
use crate::round::Round;
use crate::round::keyword::KEYS;
use crate::round::response::{Answer, PlayedLine, Response};
use crate::rules::{Event, Prompt, Turn};
use crate::session::Session;
use crate::settings::{BRAILLE, Order};
use crate::stop::Result;
use crate::terminal;
use crate::text::typed::TypedLine;
use crate::text::{braille, ear, joined};

pub struct Ear {
    /// There is none where keys do not come one by one.
    cursor: Option<SpokenCursor>,
}

impl Ear {
    pub fn new(session: &Session, round: &Round) -> Self {
        let cursor = session
            .ui
            .hears_keys()
            .then(|| SpokenCursor::new(round, &session.settings));
        Self { cursor }
    }
}

impl FrontEnd for Ear {
    fn show(&mut self, session: &mut Session, round: &Round, response: &Response) -> Result {
        if let (Some(cursor), Some(mv)) = (&mut self.cursor, response.answer.advised_move()) {
            cursor.point_at(round, mv);
        }
        if let (Some(cursor), Answer::Reply(events)) = (&mut self.cursor, &response.answer)
            && let Some(key) = events.iter().find_map(|event| event.target.as_ref())
        {
            cursor.go_to(round, key);
        }
        session.history = round.to_hear_again();
        tell(session, round, response)
    }

    fn ask(&mut self, session: &mut Session, round: &Round, prompt: &Prompt) -> Result<TypedLine> {
        loop {
            let prompt = shortened(session, round, prompt);
            let Some(cursor) = self.cursor.as_mut().filter(|_| !prompt.hidden) else {
                return session.listen(&prompt);
            };
            let line = cursor.ask(session, round, &prompt)?;
            if !line.as_deref().is_ok_and(|line| KEYS.matches(line)) {
                return Ok(line);
            }
            for keys in spoken::all_keys(round, session.speaker.has_voice()) {
                session.say(&keys)?;
            }
        }
    }

    fn close(&mut self, session: &mut Session, round: &Round) -> Result {
        session.history.clear();
        lines::tell_the_call(session, round)
    }
}

/// A prompt is given in full once a sitting.
fn shortened(session: &mut Session, round: &Round, prompt: &Prompt) -> Prompt {
    if session.is_due(&format!("{} {}", round.game().id(), prompt.wanted)) {
        return prompt.clone();
    }
    Prompt {
        text: prompt.short.clone(),
        ..prompt.clone()
    }
}

fn tell(session: &mut Session, round: &Round, response: &Response) -> Result {
    let audience = if session.ui.is_brief() {
        Audience::BriefSpeech
    } else {
        Audience::Speech
    };
    // An opening may take 20 s, and a round's prompt is shorter than a menu's.
    session
        .ui
        .allow_more(Duration::from_millis(match response.answer {
            Answer::Opened(_) => 7_300,
            Answer::State { .. } | Answer::Lines(_) | Answer::Nudge(_) => 1_200,
            _ => 0,
        }));
    let mut parts = narrate(round, response, audience);
    let cue = match parts.pop_if(|part| matches!(part, Part::Sound(_))) {
        Some(Part::Sound(cue)) => cue,
        _ => Cue::default(),
    };
    let is_over = round.outcome().is_some();
    // A verdict is never kept waiting by a tune.
    if is_over || session.settings.order() == Order::SpeechFirst {
        say(session, parts, round, response)?;
        if session.speaker.has_voice() {
            session.speak("");
        }
        return session.play_after_words(&cue);
    }
    session.play(&cue)?;
    if session.is_sound_enough(&cue) && !response.is_repeated {
        session.is_prompt_silent = true;
        return Ok(());
    }
    // The game's own voice waits its turn, but a screen reader starts on whatever is written.
    if !session.speaker.has_voice() && terminal::is_attended() {
        session.finish_sounds();
    }
    say(session, parts, round, response)
}

fn say(session: &mut Session, mut parts: Vec<Part>, round: &Round, response: &Response) -> Result {
    if session.settings.get(&BRAILLE) && !matches!(response.answer, Answer::Help | Answer::Strategy)
    {
        let answer = joined(
            parts
                .iter()
                .flat_map(Part::paragraphs)
                .map(|(_, text)| ear::mended(&text)),
            " ",
        );
        let answer = answer.trim();
        let (words, is_whole) = for_the_braille_line(answer, round, response);
        session.caret_words = Some(words).filter(|words| !words.is_empty());
        // Scripts look for some lines at the start of a line.
        if is_whole
            && !parts
                .iter()
                .any(|part| matches!(part, Part::Whole(..) | Part::Outcome(..)))
        {
            parts.clear();
        }
    }
    parts
        .into_iter()
        .try_for_each(|part| lines::put(session, part))
}

/// Also tells whether that is all that there is to say.
fn for_the_braille_line(answer: &str, round: &Round, response: &Response) -> (String, bool) {
    if let Answer::Reply(events) = &response.answer
        && let [
            Event {
                braille: Some(row), ..
            },
        ] = &events[..]
    {
        let start = braille::start_of(row);
        let is_whole = start == *row;
        return (start, is_whole);
    }
    let is_asking = matches!(round.turn(), Turn::Player(_));
    match (&response.answer, &round.view().braille) {
        (Answer::Played(PlayedLine { refusal: None, .. }), Some(board)) if is_asking => {
            let with_the_result =
                format!("{} {board}", ear::sentences(answer).first().unwrap_or(&""));
            let fits = braille::start_of(&with_the_result) == with_the_result;
            (
                if fits {
                    with_the_result
                } else {
                    braille::start_of(board)
                },
                false,
            )
        }
        (Answer::Opened(_) | Answer::State { .. }, Some(board)) => {
            (braille::start_of(board), false)
        }
        (Answer::Opened(_), None) => (String::new(), false),
        _ => {
            let start = braille::start_of(answer);
            let is_whole = start == answer;
            (start, is_whole)
        }
    }
}
