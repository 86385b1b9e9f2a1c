//! `jogos man`: one page, with a subsection for each game and command.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use crate::app::cli::spec;
use crate::app::cli::usage::{about, operand};
use crate::games;
use crate::kit::text::{Medium, decode, t};
use crate::system::stop::Result;

/// Names the encoding, and defines the apostrophe that clap_mangen uses.
const PREAMBLE: &str = ".\\\" -*- coding: utf-8 -*-\n.ie \\n(.g .ds Aq \\(aq\n.el .ds Aq '\n";

type Section = fn(&Man, &mut dyn Write) -> io::Result<()>;

/// Without its heading, which would be in English, and without its own copy of the preamble.
fn render(command: &Command, section: Section) -> io::Result<String> {
    let mut roff = Vec::new();
    let man = Man::new(command.clone().disable_help_flag(true)).section("6");
    section(&man, &mut roff)?;
    let is_left_out = |line: &str| {
        [".SH", ".ie", ".el"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let roff = decode::text(&roff);
    Ok(roff
        .split_inclusive('\n')
        .filter(|line| !is_left_out(line))
        .collect())
}

fn subsection(command: &Command) -> io::Result<String> {
    let description = match games::named(command.get_name()) {
        Some(game) => {
            let help = (game.help)();
            format!("{} {}", help.rules, help.typing)
        }
        None => about(command) + ".",
    };
    let name = command.get_name();
    let operand = operand(command, Medium::Read);
    let options = render(command, Man::render_options_section)?;
    Ok(format!(
        ".SS \"jogos {name}{operand}\"\n{description}\n{options}"
    ))
}

pub fn run() -> Result {
    let root = spec::root();
    let mut page = PREAMBLE.to_owned() + &render(&root, Man::render_title)?;
    page += &t!(
        ".SH NOME\n{}",
        ".SH NAME\n{}",
        render(&root, Man::render_name_section)?
    );
    page += &t!(
        ".SH SINOPSE\n\\fBjogos\\fR [\\fIJOGO\\fR | \\fICOMANDO\\fR] [\\fIopções\\fR]\n.PP\nSem argumentos, abre o menu.\n.SH OPÇÕES\n{}.SH JOGOS E COMANDOS\n",
        ".SH SYNOPSIS\n\\fBjogos\\fR [\\fIGAME\\fR | \\fICOMMAND\\fR] [\\fIoptions\\fR]\n.PP\nWith no arguments, it opens the menu.\n.SH OPTIONS\n{}.SH GAMES AND COMMANDS\n",
        render(&root, Man::render_options_section)?
    );
    for command in root.get_subcommands() {
        page += &subsection(command)?;
    }
    page += &t!(
        ".SH AMBIENTE\n.TP\n.B JOGOS_DADOS\nA pasta das partidas, do placar e dos ajustes.\n.TP\n.B ACCESSIBLE\nCom qualquer valor, liga o modo acessível.\n.TP\n.B NO_COLOR\nDesliga as cores.\n.SH STATUS DE SAÍDA\n0 ao terminar; 1 em falha do sistema; 2 em chamada ou arquivo inválido; 130 após Ctrl\\-C.\n",
        ".SH ENVIRONMENT\n.TP\n.B JOGOS_DADOS\nThe folder for rounds, statistics and settings.\n.TP\n.B ACCESSIBLE\nWith any value, turns Reader mode on.\n.TP\n.B NO_COLOR\nTurns colour off.\n.SH EXIT STATUS\n0 on a normal end; 1 on a system failure; 2 on a bad call or file; 130 after Ctrl\\-C.\n"
    );
    Ok(io::stdout().write_all(page.as_bytes())?)
}
