//! `jogos som`: each sound by name, how it is being played, and what to try if it is not heard.

use crate::games;
use crate::picture::Ink;
use crate::rules::Sounds;
use crate::session::Session;
use crate::stop::Result;
use crate::text::t;

pub fn run(session: &mut Session) -> Result {
    let way = session.speaker.way();
    session.say(&t!(
        "Teste de som. {way} Tecle Enter para pular.",
        "Sound test. {way} Press Enter to skip."
    ))?;
    let own = games::ALL.iter().flat_map(|game| {
        (game.sounds)()
            .own
            .into_iter()
            .map(|sound| (game.info.name.to_string(), sound))
    });
    let shared = Sounds::with_usual(Vec::new())
        .all()
        .into_iter()
        .map(|sound| (t!("Vários jogos", "Several games"), sound));
    let mut is_listening = true;
    for (game, sound) in own.chain(shared) {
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
