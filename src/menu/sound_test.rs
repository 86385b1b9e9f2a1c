//! The sounds, one at a time, as the player picks them.

use crate::commands::sounds;
use crate::session::Session;
use crate::session::choices::Choices;
use crate::stop::Result;
use crate::text::t;
use crate::text::typed::BACK;

pub fn run(session: &mut Session) -> Result {
    let sounds = sounds::all(session);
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
