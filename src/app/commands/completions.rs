//! `jogos completar`: a shell's completions.

use std::io::{self, Write};

use clap::{Arg, ArgAction, Command};
use clap_complete::Shell;

use crate::app::cli::spec;
use crate::system::stop::Result;

/// A shell would take the word after `--acessivel` for its value, which can only follow an equals
/// sign. So to the shell it is a switch with no value.
fn as_plain_switch(arg: Arg) -> Arg {
    if !arg.is_require_equals_set() {
        return arg;
    }
    arg.hide_possible_values(false)
        .allow_negative_numbers(false)
        .require_equals(false)
        .num_args(0)
        .value_name(None)
        .default_missing_value(None)
        .action(ArgAction::SetTrue)
}

fn with_plain_switches(command: Command) -> Command {
    command
        .mut_args(as_plain_switch)
        .mut_subcommands(with_plain_switches)
}

pub fn run(shell: Shell) -> Result {
    // Into memory first: clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut with_plain_switches(spec::root()),
        "jogos",
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}
