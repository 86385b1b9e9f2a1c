//! Asking for the value of an option.

use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::kit::options::{OptionKind, OptionSpec};
use crate::kit::rules::Prompt;
use crate::kit::text::{capitalised, t};
use crate::system::stop::Result;

/// A number in the option's range. Enter alone gives `default`.
pub fn ask_number(
    session: &mut Session,
    text: String,
    option: &OptionSpec,
    default: usize,
) -> Result<Option<usize>> {
    let prompt = Prompt::new(text, option.values());
    let read = |text: &str| {
        if text.is_empty() {
            Ok(default)
        } else {
            option.read(text)
        }
    };
    session.ask(&prompt, read)
}

/// As [`ask_number`], with the range and the default told after the question.
pub fn ask_in_range(
    session: &mut Session,
    question: &str,
    option: &OptionSpec,
    default: usize,
) -> Result<Option<usize>> {
    let range = capitalised(&option.values());
    let text = t!(
        "{question}? {range} (Enter é {default})",
        "{question}? {range} (Enter is {default})"
    );
    ask_number(session, text, option, default)
}

/// A new value for an option, or `None` if the player backs out.
pub fn ask_option(
    session: &mut Session,
    option: &OptionSpec,
    current: Option<usize>,
) -> Result<Option<usize>> {
    match option.kind {
        OptionKind::Number(ref range) => {
            let current = current.unwrap_or(*range.start());
            ask_in_range(session, option.about.get(), option, current)
        }
        OptionKind::Switch => {
            let is_on = session.confirm(&format!("{}?", option.about), current == Some(1))?;
            Ok(is_on.map(usize::from))
        }
        OptionKind::Choice(_) | OptionKind::List(_) => {
            let mut choices = Choices::new();
            for (value, &name) in option.choices().iter().enumerate() {
                choices.add(name, String::new(), value);
                if Some(value) == current {
                    choices.default_to_latest();
                }
            }
            choices.pick_in_a_form(session, option.about.get())
        }
    }
}

/// An option's value, and what the option is for.
pub fn describe_value(option: &OptionSpec, value: Option<usize>) -> String {
    let value = match value {
        Some(value) => option.show(value),
        None => t!("automático", "automatic"),
    };
    format!("{value} ({})", option.about)
}
