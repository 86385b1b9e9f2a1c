//! Reader mode's front end. It answers in the player's order of words and sound, and with its start on the braille line.

use super::front_end::FrontEnd;
use super::introduction::{self, Notes};
use super::lines;
use super::narration::{Audience, Part, narrate};
use super::spoken::{self, SpokenCursor};
use crate::app::session::{KeyAids, Session};
use crate::engine::round::Round;
use crate::engine::round::keyword::KEYS;
use crate::engine::round::response::{Answer, PlayedLine, Response};
use crate::kit::cue::Cue;
use crate::kit::rules::{Event, Prompt, Turn};
use crate::kit::text::typed::TypedLine;
use crate::kit::text::{braille, ear, joined, t};
use crate::system::settings::{BRAILLE, Order};
use crate::system::stop::Result;
use crate::system::terminal;
use crate::system::terminal::{Listener, NextPrompt};

pub struct Ear {
    listener: Listener,
    /// There is none where keys do not come one by one.
    cursor: Option<SpokenCursor>,
}

impl Ear {
    pub fn new(session: &Session, round: &Round, listener: Listener) -> Self {
        let cursor = listener
            .has_keys
            .then(|| SpokenCursor::new(round, &session.settings));
        Self { listener, cursor }
    }

    /// A brief listener gets an instruction once a sitting.
    fn is_due(&self, session: &mut Session, instruction: &str) -> bool {
        session.is_first_time(instruction) || !self.listener.is_brief
    }

    fn shortened(&self, session: &mut Session, round: &Round, prompt: &Prompt) -> Prompt {
        if self.is_due(session, &format!("{} {}", round.game().id(), prompt.wanted)) {
            return prompt.clone();
        }
        Prompt {
            text: prompt.short.clone(),
            ..prompt.clone()
        }
    }
}

impl FrontEnd for Ear {
    fn introduce(&mut self, session: &mut Session, round: &Round, notes: &Notes) -> Result {
        // A long opening leaves no time for the blurb.
        if self.listener.has_spoken_menus()
            && round.puzzle.is_none()
            && !round.view().opening.is_empty()
        {
            notes.say(session, round.game().info.name.get())?;
        } else {
            notes.say(session, &introduction::heading(round))?;
        }
        let mut instructions = Vec::new();
        if self.listener.has_keys {
            instructions.extend((round.game().spoken_keys)().into_iter().next());
            instructions.push(t!(
                "Tab explica um passo, F1 é a ajuda, e Esc sai.",
                "Tab explains a step, F1 is help, and Esc leaves."
            ));
        } else {
            instructions.push(introduction::words_to_type());
        }
        instructions.retain(|instruction| self.is_due(session, instruction));
        instructions
            .iter()
            .try_for_each(|instruction| session.say(instruction))
    }

    fn remind(&mut self, session: &mut Session, round: &Round) -> Result {
        // A puzzle's opening is about to tell its whole position.
        if round.puzzle.is_some() {
            return Ok(());
        }
        introduction::say_the_moves(session, round)
    }

    fn show(&mut self, session: &mut Session, round: &Round, response: &Response) -> Result {
        if let (Some(cursor), Some(mv)) = (&mut self.cursor, response.answer.advised_move()) {
            cursor.point_at(round, mv);
        }
        if let (Some(cursor), Answer::Reply(events)) = (&mut self.cursor, &response.answer)
            && let Some(key) = events.iter().find_map(|event| event.target.as_ref())
        {
            cursor.go_to(round, key);
        }
        let audience = if self.listener.is_brief {
            Audience::BriefSpeech
        } else {
            Audience::Speech
        };
        tell(session, round, response, audience)
    }

    fn ask(&mut self, session: &mut Session, round: &Round, prompt: &Prompt) -> Result<TypedLine> {
        let earlier = || to_hear_again(round);
        loop {
            let prompt = self.shortened(session, round, prompt);
            let Some(cursor) = self.cursor.as_mut().filter(|_| !prompt.hidden) else {
                return session.listen(
                    &prompt,
                    &mut KeyAids {
                        shortcut: None,
                        earlier: Some(&earlier),
                    },
                );
            };
            let line = cursor.ask(session, round, &prompt, &earlier)?;
            if !line.as_deref().is_ok_and(|line| KEYS.matches(line)) {
                return Ok(line);
            }
            for keys in spoken::all_keys(round, session.speaker.has_voice()) {
                session.say(&keys)?;
            }
        }
    }

    fn close(&mut self, session: &mut Session, round: &Round) -> Result {
        match lines::call_line(round) {
            // It is long to hear, and the review has it too.
            Some(line) if !self.listener.has_spoken_menus() => session.say(&line),
            _ => Ok(()),
        }
    }
}

/// The clues and the moves, with nothing in their place where there are none.
fn to_hear_again(round: &Round) -> Vec<String> {
    const MOST: usize = 100;
    let mut lines = if round.timeline.steps().is_empty() {
        round.view().clues
    } else {
        round.history()
    };
    lines.drain(..lines.len().saturating_sub(MOST));
    lines
}

fn tell(session: &mut Session, round: &Round, response: &Response, audience: Audience) -> Result {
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
        let prompt = round.turn().prompt().map(|prompt| prompt.short);
        return session.play_after_prompt(&cue, prompt.as_deref());
    }
    session.play(&cue)?;
    if session.is_sound_enough(&cue) && !response.is_repeated {
        session.ui.speech.shape_the_next_prompt(NextPrompt::Silent);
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
        if !words.is_empty() {
            session
                .ui
                .speech
                .shape_the_next_prompt(NextPrompt::After(words));
        }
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
    match (&response.answer, &round.shown().glance().braille) {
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
