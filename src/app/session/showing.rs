//! The one place that hands what is offered to Rich, Plain or Reader mode.

use super::choices::Choices;
use super::key_by_key::KeyAids;
use super::offer::{Offer, OfferKind, Reading};
use super::page::Offers;
use super::{Session, plain, reader, rich};
use crate::kit::picture::{Ink, Line};
use crate::kit::rules::Prompt;
use crate::kit::text::t;
use crate::kit::text::typed::TypedLine;
use crate::system::stop::{Result, Stop};
use crate::system::terminal::Mode;

impl Session {
    pub fn open<P: Offers>(&mut self, page: &mut P) -> Result<P::Answer> {
        let answer = match self.ui.mode() {
            Mode::Rich => self.show(page)?,
            Mode::Plain | Mode::Reader(_) => return page.offer(self),
        };
        self.speaker.cut();
        Ok(answer)
    }

    /// Opens a page, and does what is chosen on it. The full screen then comes back to the page,
    /// and running text goes on to whatever asked for it.
    pub fn visit<T, P: Offers<Answer = Option<T>>>(
        &mut self,
        page: &mut P,
        act: impl Fn(&mut Self, T) -> Result,
    ) -> Result {
        while let Some(chosen) = self.open(page)? {
            act(self, chosen)?;
            if self.ui.mode() != Mode::Rich {
                break;
            }
        }
        Ok(())
    }

    /// It gives `None` if the player backs out.
    pub fn pick<T: Copy>(&mut self, offer: &Offer<T>) -> Result<Option<T>> {
        self.tell_notices();
        match self.ui.mode() {
            Mode::Rich => rich::pick(self, offer),
            Mode::Plain => plain::pick(self, offer),
            Mode::Reader(listener) => reader::pick(self, offer, listener),
        }
    }

    pub fn read(&mut self, reading: Reading) -> Result {
        match self.ui.mode() {
            Mode::Reader(listener) if listener.has_spoken_menus() => {
                reader::offer_sections(self, reading)
            }
            _ => self.ui.tell_all(reading.whole),
        }
    }

    /// Enter alone gives the default. It gives `None` if the player backs out.
    pub fn confirm(&mut self, question: &str, default: bool) -> Result<Option<bool>> {
        match self.ui.mode() {
            Mode::Rich => rich::confirm(self, question, default),
            Mode::Plain | Mode::Reader(_) => plain::confirm(self, question, default),
        }
    }

    /// Lets what was said be taken in before anything else is.
    pub fn pause(&mut self) -> Result {
        match self.ui.mode() {
            Mode::Rich => rich::pause(self),
            Mode::Plain => Ok(()),
            Mode::Reader(_) => reader::finish_pages(self),
        }
    }

    /// The same, between two rounds. It tells whether the player goes on.
    pub fn goes_on(&mut self) -> Result<bool> {
        match self.ui.mode() {
            // The next opening would talk over this ending.
            Mode::Reader(listener) if listener.has_spoken_menus() => {
                let prompt = Prompt::new(t!("Enter segue", "Enter goes on"), String::new());
                Ok(self.ask(&prompt, |_| Ok(()))?.is_some())
            }
            _ => self.pause().map(|()| true),
        }
    }

    /// Asks once. The reply cuts short whatever is still sounding.
    pub fn listen(&mut self, prompt: &Prompt, aids: &mut KeyAids) -> Result<TypedLine> {
        self.tell_notices();
        match self.ui.mode() {
            Mode::Rich => rich::listen(self, prompt),
            Mode::Plain => plain::listen(self, prompt),
            Mode::Reader(listener) => reader::listen(self, prompt, aids, listener),
        }
    }

    /// Greets a player, and thanks them however they leave, short of Ctrl-C.
    pub fn with_greeting(&mut self, visit: impl FnOnce(&mut Self) -> Result) -> Result {
        if self.ui.has_a_full_screen() {
            let advice = t!(
                "Usa leitor de tela? Digite acessivel no menu, ou rode: jogos --acessivel",
                "Using a screen reader? Type accessible at the menu, or run: jogos --accessible"
            );
            self.ui.draw(&[Line::new(Ink::Quiet, advice)])?;
        }
        self.store.check_settings();
        match self.on_the_screen(visit).and_then(|()| self.pause()) {
            Ok(()) | Err(Stop::EndOfInput) => {}
            Err(stop) => return Err(stop),
        }
        self.tell_notices();
        self.ui.say(
            Ink::Strong,
            &t!("Obrigado por jogar!", "Thanks for playing!"),
        )
    }

    /// In Rich mode, the full screen is entered once for the whole visit.
    pub fn on_the_screen(&mut self, visit: impl FnOnce(&mut Self) -> Result) -> Result {
        self.ui.stay_on_the_screen();
        let result = visit(self);
        result.and(self.ui.leave_the_screen())
    }
}

impl<T: Copy> Choices<T> {
    /// Asks for one. It gives `None` if the player backs out.
    pub fn pick(&self, session: &mut Session, question: &str) -> Result<Option<T>> {
        session.pick(&Offer::new(question, self))
    }

    /// The same, as a question of the form that was begun.
    pub fn pick_in_a_form(&self, session: &mut Session, question: &str) -> Result<Option<T>> {
        session.pick(&Offer {
            kind: OfferKind::InAForm,
            ..Offer::new(question, self)
        })
    }
}
