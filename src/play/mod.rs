//! The conversation of a round: ask, act, save, answer.

mod lines;
pub mod saved;

use crate::round::log::{Action, Origin};
use crate::round::{Keyword, Round, help};
use crate::rules::picture::Ink;
use crate::rules::{Hint, MOVES, Prompt};
use crate::session::Session;
use crate::stop::{Result, Stop};
use crate::text::{spoken_date, t, typed};

const RECENT_MOVES: usize = 10;

pub enum Ending {
    Finished,
    Left,
}

/// A round with its player.
struct Table<'a> {
    pub session: &'a mut Session,
    pub round: Round,
    is_saved: bool,
}

/// Plays a round, new or resumed, until it ends or the player leaves.
pub fn play(session: &mut Session, round: Round) -> Result<Ending> {
    let earlier = saved::load(&mut session.store, round.game());
    let (deal, is_saved) = (&round.save.deal, earlier.as_ref().is_some_and(|earlier| earlier.save.id == round.save.id));
    // A daily puzzle goes on where it stopped, since only its first try counts.
    let is_same_daily = |earlier: &Round| {
        matches!(deal.origin, Origin::Daily(_))
            && (deal.origin, &deal.secret) == (earlier.save.deal.origin, &earlier.save.deal.secret)
    };
    let has_earlier = earlier.is_some();
    let mut table = match earlier.filter(is_same_daily) {
        Some(round) => Table { session, round, is_saved: true },
        None => Table { session, round, is_saved },
    };
    let ending = table.introduce(has_earlier && !table.is_saved).and_then(|()| table.converse());
    table.session.ui.close_board(true)?;
    if matches!(ending, Ok(Ending::Left) | Err(Stop::EndOfInput)) {
        // Another copy may have put its own round in this one's place, or taken this one further.
        // A round in which nothing was done never takes the place of another.
        let stored = saved::load(&mut table.session.store, table.round.game()).map(|stored| stored.save.id);
        if stored.is_none_or(|id| table.is_saved && id != table.round.save.id) {
            table.keep();
        }
        if table.is_saved {
            let game = table.round.game().info.name;
            table.session.say(&t!(
                "Partida de {game} guardada. Para retomar: jogos continuar.",
                "Round of {game} saved. To resume: jogos continue."
            ))?;
        }
    }
    ending
}

impl Table<'_> {
    fn converse(&mut self) -> Result<Ending> {
        let opening = self.round.let_computer_move();
        if self.round.outcome().is_some() {
            self.keep();
        }
        self.answer(&opening, None)?;
        while let Some(prompt) = self.round.turn().prompt() {
            let line = match self.session.listen(&prompt, |ui| ui.ask_move(&prompt, &Keyword::all()))? {
                Ok(line) if line.is_empty() => Err(t!("Nada foi digitado", "Nothing was typed")),
                reply => reply,
            };
            match (line.as_deref().ok().and_then(Keyword::read).filter(|_| !prompt.hidden), line) {
                (_, Err(problem)) => self.refuse(&typed::refusal(&problem, &prompt.wanted))?,
                (Some(Keyword::Quit), _) => return Ok(Ending::Left),
                (Some(word), _) => self.obey(word)?,
                (None, Ok(line)) => self.take_line(&line, &prompt)?,
            }
        }
        Ok(Ending::Finished)
    }

    fn introduce(&mut self, replaces_another: bool) -> Result {
        let (session, deal) = (&mut *self.session, &self.round.save.deal);
        session.ui.say(Ink::Bold, &format!("{}: {}", deal.game.info.name, deal.game.info.blurb))?;
        if let Origin::Daily(date) = deal.origin {
            let is_repeat = self.round.save.log.is_empty() && session.store.has_tried_daily(deal, date);
            let note = if is_repeat {
                t!(
                    "Você já o tentou, então esta partida conta à parte.",
                    "You have tried it, so this round counts apart."
                )
            } else {
                t!("Só a primeira tentativa conta.", "Only the first try counts.")
            };
            session.say(&t!("Desafio de {}. {note}", "Puzzle of {}. {note}", spoken_date(date)))?;
        }
        session.ui.say(
            Ink::Dim,
            &t!(
                "Digite ajuda para as regras, dica para uma sugestão, ou sair.",
                "Type help for the rules, hint for a suggestion, or quit."
            ),
        )?;
        if replaces_another {
            self.session.say(&t!(
                "Se você jogar, esta partida toma o lugar da que ficou pela metade.",
                "If you play, this round takes the place of your unfinished one."
            ))?;
        }
        if self.is_saved {
            self.session.say(&t!("Continuando de onde você parou.", "Going on from where you stopped."))?;
            // Where the position shows by itself, the latest moves are reminder enough.
            let mut history = self.round.history();
            if !self.round.view().needs_history && history.len() > RECENT_MOVES {
                let note =
                    t!("As últimas jogadas; para todas, digite historico.", "The latest moves; for all, type history.");
                history.splice(..history.len() - RECENT_MOVES, [note]);
            }
            self.list(history)?;
        }
        Ok(())
    }

    fn keep(&mut self) {
        self.is_saved = saved::keep(&mut self.session.store, &self.round);
    }

    fn obey(&mut self, word: Keyword) -> Result {
        let action = match word {
            Keyword::Help => return self.session.ui.say_pages(&help::screen(self.round.game())),
            Keyword::State => return self.tell_state(),
            Keyword::History => return self.list(self.round.history()),
            Keyword::Hint => return self.give_hint(),
            Keyword::Repeat => return self.repeat(),
            Keyword::Undo => Action::Undo,
            Keyword::Restart => Action::Restart,
            Keyword::GiveUp | Keyword::Quit => Action::GiveUp,
        };
        if let Err(sentence) = self.round.act(&action) {
            return self.refuse(&sentence);
        }
        self.keep();
        if action == Action::GiveUp { self.answer(&[], None) } else { self.repeat() }
    }

    fn give_hint(&mut self) -> Result {
        if !self.round.has(&Action::Hint) && self.round.act(&Action::Hint).is_ok() {
            self.keep();
        }
        let (mv, why) = match self.round.position().hint() {
            Hint::Play { mv, why, spots } => {
                self.session.ui.point_at(&spots);
                (mv, why)
            }
            Hint::Lost(why) => {
                let back = match self.round.moves_since_mistake() {
                    1 => t!("O erro foi há 1 jogada: desfaça uma vez.", "The mistake was 1 move ago: undo once."),
                    n => t!(
                        "O erro foi há {n} jogadas: desfaça {n} vezes.",
                        "The mistake was {n} moves ago: undo {n} times."
                    ),
                };
                (t!("desfazer", "undo"), format!("{why} {back}"))
            }
        };
        self.session.ui.say_whole(Ink::Cyan, &t!("Dica: {mv}", "Hint: {mv}"))?;
        self.session.ui.say_whole(Ink::Plain, &why)
    }

    /// Answers a question, or plays a line's moves up to the first that is refused.
    fn take_line(&mut self, line: &str, prompt: &Prompt) -> Result {
        match self.round.position().question(line) {
            Some(Ok(lines)) => return self.list(lines),
            Some(Err(sentence)) => return self.refuse(&sentence),
            None => {}
        }
        let moves = Some((self.round.game().split)(line)).filter(|moves| !moves.is_empty()).unwrap_or(vec![line]);
        let (mut events, mut refusal) = (Vec::new(), None);
        for (number, &mv) in (1..).zip(&moves) {
            match self.round.act(&Action::Move(mv.to_owned())) {
                Ok(event) => events.extend([event].into_iter().chain(self.round.let_computer_move())),
                Err(sentence) if moves.len() == 1 => {
                    let near = Keyword::near(line).filter(|_| !prompt.hidden);
                    refusal = Some(near.map_or(sentence.clone(), |word| {
                        t!("{sentence} Quis dizer {word}?", "{sentence} Did you mean {word}?")
                    }));
                }
                Err(sentence) => {
                    let name = if mv.len() < 10 && mv.chars().all(char::is_alphanumeric) {
                        format!(", {mv}")
                    } else {
                        String::new()
                    };
                    refusal = Some(t!(
                        "Parei no item {number} da linha{name}. {sentence}",
                        "I stopped at item {number}{name}. {sentence}"
                    ));
                }
            }
            if refusal.is_some() || self.round.outcome().is_some() {
                break;
            }
        }
        if let Some(sentence) = refusal.as_ref().filter(|_| events.is_empty()) {
            return self.refuse(sentence);
        }
        self.keep();
        // By ear, a line of many moves is answered with the last one alone.
        if self.session.ui.is_reader() && moves.len() > 1 && events.len() > 1 {
            let made = MOVES.count(events.len());
            events.drain(..events.len() - 1);
            events[0].words = t!("Você fez {made}. A última: {}", "You made {made}. The last: {}", events[0].words);
        }
        self.answer(&events, refusal)
    }
}
