//! `jogos som`: each sound by name, how it is being played, and what to try if it is not heard.

use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::games;
use crate::kit::cue::Cue;
use crate::kit::picture::Ink;
use crate::kit::rules::{Prompt, Sound, Sounds, shared_tones};
use crate::kit::text::typed::{self, BACK};
use crate::kit::text::{Medium, joined, t};
use crate::system::stop::Result;
use crate::system::terminal;

/// The sounds one at a time, as the player picks them.
pub fn step_through(session: &mut Session) -> Result {
    let sounds = all(session);
    let mut choices = Choices::new();
    for (place, (owner, sound)) in sounds.iter().enumerate() {
        choices.add_text(&sound.meaning, owner.clone(), place);
    }
    let mut choices = choices.with_way_out(BACK);
    session.say(&session.speaker.way())?;
    while let Some(place) = choices.pick(session, &t!("Qual som", "Which sound"))? {
        let (_, sound) = &sounds[place];
        session.say(&sound.sentence())?;
        session.play_after_words(&sound.cue)?;
        choices.default_to(place + 1);
    }
    Ok(())
}

fn play_all(session: &mut Session) -> Result {
    let way = session.speaker.way();
    session.say(&t!(
        "Teste de som. {way} Tecle Enter para pular.",
        "Sound test. {way} Press Enter to skip."
    ))?;
    let mut is_listening = true;
    for (game, sound) in all(session) {
        session.say(&format!("{game}. {}", sound.sentence()))?;
        if is_listening {
            session.speak("");
            session.play(&sound.cue)?;
            is_listening = session.finish_sounds();
        }
    }
    if !is_listening {
        session.ui.discard_typing()?;
    }
    if session.speaker.way() != way {
        session.say(&session.speaker.way())?;
    }
    Ok(())
}

pub fn run(session: &mut Session) -> Result {
    // A screen reader would fall far behind the sounds.
    if Medium::current() == Medium::Heard && terminal::is_attended() {
        step_through(session)?;
    } else {
        play_all(session)?;
    }
    if session.speaker.has_tones() && terminal::is_attended() {
        quiz(session)?;
    }
    session
        .ui
        .say(Ink::ACCENT, &t!("Não ouviu nada?", "Heard nothing?"))?;
    session.say(&t!(
        "Confira o volume e tente a opção --som tons. No Linux, os tons precisam de paplay, pw-play ou aplay, dos pacotes pulseaudio-utils, pipewire ou alsa-utils.",
        "Check the volume and try the option --sound tones. On Linux, tones need paplay, pw-play or aplay, from the packages pulseaudio-utils, pipewire or alsa-utils."
    ))?;
    session.say(&t!(
        "Para os bipes, use --som bel e ligue o sino sonoro nas preferências do terminal. Se eles se juntarem, tente --intervalo 1100.",
        "For beeps, use --sound bel and turn on the audible bell in the terminal's preferences. If they run together, try --interval 1100."
    ))
}

/// A few of the board's tones, each to be told from two others.
fn quiz(session: &mut Session) -> Result {
    const QUESTIONS: usize = 5;
    const OPTIONS: usize = 3;
    let offer = t!("Quer um teste de ouvido?", "Want a listening quiz?");
    if session.confirm(&offer, false)? != Some(true) {
        return Ok(());
    }
    let mut dice = session.seed().dice();
    let mut sounds = shared_tones();
    let mut right = 0;
    for _ in 0..QUESTIONS {
        let options = dice.choose(&mut sounds, OPTIONS);
        let played = dice.below(OPTIONS);
        let names = joined(
            (1..)
                .zip(options)
                .map(|(number, sound)| format!("{number}, {}", sound.meaning)),
            "; ",
        );
        let Some(answer) = ask_which(session, &names, &options[played].cue, OPTIONS)? else {
            return Ok(());
        };
        right += usize::from(answer == played + 1);
        session.say(&if answer == played + 1 {
            t!("Certo!", "Right!")
        } else {
            t!("Era: {}", "It was: {}", options[played].sentence())
        })?;
    }
    session.say(&t!(
        "Você acertou {right} de {QUESTIONS}.",
        "You got {right} of {QUESTIONS}."
    ))
}

/// Enter plays the sound, as often as it is pressed.
fn ask_which(
    session: &mut Session,
    names: &str,
    cue: &Cue,
    options: usize,
) -> Result<Option<usize>> {
    session.say(&format!("{names}."))?;
    let prompt = Prompt::new(
        t!("Qual é? Enter toca", "Which is it? Enter plays"),
        typed::a_number(1..=options),
    );
    let read = |text: &str| {
        (!text.is_empty())
            .then(|| typed::number(text, 1..=options))
            .transpose()
    };
    loop {
        match session.ask(&prompt, read)? {
            Some(None) => {
                session.play(cue)?;
                session.finish_sounds();
            }
            answer => return Ok(answer.flatten()),
        }
    }
}

/// Each with the name of whatever makes it.
fn all(session: &Session) -> Vec<(String, Sound)> {
    let mut groups: Vec<(String, Vec<Sound>)> = games::ALL
        .iter()
        .map(|game| (game.info.name.to_string(), (game.sounds)().own))
        .collect();
    groups.push((
        t!("Vários jogos", "Several games"),
        Sounds::with_usual(Vec::new()).all(),
    ));
    if session.speaker.has_tones() {
        groups.push((t!("O tabuleiro", "The board"), shared_tones()));
    }
    let mut all = Vec::new();
    for (owner, sounds) in groups {
        all.extend(sounds.into_iter().map(|sound| (owner.clone(), sound)));
    }
    all
}
