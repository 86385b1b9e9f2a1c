//! Where a command's document goes: to the standard output, or to the file of `--saida`.

use std::path::{Path, PathBuf};

use crate::app::cli::Output;
use crate::app::session::Session;
use crate::kit::text::decode::shown;
use crate::kit::text::{refusal, t};
use crate::system::stop::{Result, Stop};
use crate::system::{terminal, user_file};

/// A place that may be written to, as nothing there will be lost unasked.
pub struct Destination(Option<PathBuf>);

/// Writing over a file that the command reads would lose it, whatever the user says.
pub fn refuse_to_replace(input: &Path, output: Option<&Output>) -> Result {
    if output.is_some_and(|output| user_file::is_same(input, &output.path)) {
        return Err(Stop::BadCall(t!(
            "A saída apagaria {}, que este comando lê: escolha outro nome.",
            "The output would erase {}, which this command reads: choose another name.",
            shown(input)
        )));
    }
    Ok(())
}

/// A file that has something in it is replaced only after a yes.
pub fn confirm_replacing(session: &mut Session, output: &Output) -> Result {
    if output.may_replace || !user_file::has_contents(&output.path) {
        return Ok(());
    }
    let name = shown(&output.path);
    let question = t!(
        "Já existe {name}. Apagar o que há nele e substituir?",
        "There is a file {name}. Erase what is in it and replace it?"
    );
    if terminal::is_attended() && session.confirm(&question, false)? == Some(true) {
        return Ok(());
    }
    Err(refusal!(
        "Já existe {name}, e não mexi nele. Escolha outro nome, ou use --substituir.",
        "There is a file {name}, and I left it alone. Choose another name, or use --replace."
    )
    .into())
}

impl Destination {
    pub fn of(session: &mut Session, output: Option<&Output>) -> Result<Self> {
        let Some(output) = output else {
            return Ok(Self(None));
        };
        confirm_replacing(session, output)?;
        Ok(Self(Some(output.path.clone())))
    }

    pub fn write(&self, text: &str) -> Result {
        match &self.0 {
            Some(file) => Ok(user_file::write(file, text)?),
            None => terminal::write(text),
        }
    }
}
