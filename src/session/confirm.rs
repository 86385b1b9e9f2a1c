//! Asking for a yes or a no.

use super::Session;
use super::choices::Choices;
use crate::rules::Prompt;
use crate::stop::Result;
use crate::text::{Phrase, t, typed};

impl Session {
    /// Enter alone gives the default. It gives `None` if the player backs out.
    pub fn confirm(&mut self, question: &str, default: bool) -> Result<Option<bool>> {
        if self.ui.is_on_the_screen() {
            let mut choices = Choices::new()
                .with(Phrase::new("Sim", "Yes"), true)
                .with(Phrase::new("Não", "No"), false);
            choices.default_to_value(default);
            self.say(question)?;
            return choices.pick_in_a_form(self, &t!("Sim ou não", "Yes or no"));
        }
        let enter = if default {
            t!("sim", "yes")
        } else {
            t!("não", "no")
        };
        let prompt = Prompt::new(
            t!(
                "{question} Sim ou não (Enter é {enter})",
                "{question} Yes or no (Enter is {enter})"
            ),
            t!("sim ou não", "yes or no"),
        );
        self.ask(&prompt, |text| match text {
            "" => Ok(default),
            _ => typed::yes_or_no(text).ok_or_else(typed::not_understood),
        })
    }
}
