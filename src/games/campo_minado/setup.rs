//! The options that shape a field.

use super::depth::Depth;
use super::field::{MOST_COLUMNS, MOST_ROWS, Size};
use super::generate::{self, Fairness};
use crate::kit::options::{Level, OptionKind, OptionSpec, OptionValue, Options, TypedOption};
use crate::kit::text::{Phrase, Refusal, refusal};

pub const LEVEL: TypedOption<Level> = Level::option(
    Phrase::new(
        "Nível, com 10, 40 ou 99 minas",
        "The level, with 10, 40 or 99 mines",
    ),
    Level::Easy,
);
const CLASSIC: TypedOption<bool> = TypedOption::switch(
    Phrase::new("clássico", "classic"),
    Phrase::new(
        "Minas ao acaso: pode ser preciso chutar",
        "Purely random mines: you may have to guess",
    ),
);
pub const ROWS: TypedOption<Option<usize>> = TypedOption::new(
    Phrase::new("linhas", "rows"),
    Phrase::new("Quantas linhas", "How many rows"),
    OptionKind::Number(4..=MOST_ROWS),
    None,
);
pub const COLUMNS: TypedOption<Option<usize>> = TypedOption::new(
    Phrase::new("colunas", "columns"),
    Phrase::new("Quantas colunas", "How many columns"),
    OptionKind::Number(4..=MOST_COLUMNS),
    None,
);
const MINES: TypedOption<Option<usize>> = TypedOption::new(
    Phrase::new("minas", "mines"),
    Phrase::new("Quantas minas", "How many mines"),
    OptionKind::Number(1..=MOST_ROWS * MOST_COLUMNS),
    None,
);

const LOGIC: TypedOption<Option<Depth>> = TypedOption::new(
    Phrase::new("lógica", "logic"),
    Phrase::new(
        "O passo mais difícil: um número, dois, ou mais",
        "The hardest step: one number, two, or more",
    ),
    OptionKind::Choice(&[
        Phrase::new("simples", "simple"),
        Phrase::new("pares", "pairs"),
        Phrase::new("profunda", "deep"),
    ]),
    None,
);

pub const ALL: &[&OptionSpec] = &[
    &LEVEL.spec,
    &CLASSIC.spec,
    &ROWS.spec,
    &COLUMNS.spec,
    &MINES.spec,
    &LOGIC.spec,
];

impl OptionValue for Depth {
    fn of(number: Option<usize>) -> Option<Self> {
        [Self::Simple, Self::Pairs, Self::Deep]
            .get(number?)
            .copied()
    }
}

pub fn is_own_size(options: &Options) -> bool {
    [&ROWS, &COLUMNS, &MINES]
        .into_iter()
        .any(|option| options.get(option).is_some())
}

/// What is not given comes from the level: its rows, its columns and its share of mines.
pub fn size(options: &Options) -> Size {
    let level = match options.get(&LEVEL) {
        Level::Easy => Size {
            rows: 9,
            columns: 9,
            mines: 10,
        },
        Level::Medium => Size {
            rows: 16,
            columns: 16,
            mines: 40,
        },
        Level::Hard => Size {
            rows: 16,
            columns: 30,
            mines: 99,
        },
    };
    let rows = options.get(&ROWS).unwrap_or(level.rows);
    let columns = options.get(&COLUMNS).unwrap_or(level.columns);
    let mines = options
        .get(&MINES)
        .unwrap_or(level.mines * rows * columns / (level.rows * level.columns));
    Size {
        rows,
        columns,
        mines,
    }
}

pub fn fairness(options: &Options) -> Fairness {
    match options.get(&LOGIC) {
        Some(depth) => Fairness::Exactly(depth),
        None if options.get(&CLASSIC) => Fairness::Classic,
        None => Fairness::NoGuess,
    }
}

pub fn check(options: &Options) -> Result<(), Refusal> {
    if options.get(&LOGIC).is_some() && options.get(&CLASSIC) {
        return Err(refusal!(
            "Um campo clássico é ao acaso: use --logica ou --classico, não os dois",
            "A classic field is random: use --logic or --classic, not both"
        ));
    }
    let size = size(options);
    let fairness = fairness(options);
    if let Some(most) = generate::too_many(size, fairness) {
        let Size { rows, columns, .. } = size;
        return Err(match fairness {
            Fairness::Classic => refusal!(
                "São minas demais: em {rows} linhas por {columns} colunas cabem no máximo {most}",
                "Too many mines: {rows} rows by {columns} columns hold at most {most}"
            ),
            _ => refusal!(
                "São minas demais para um campo sem chute: em {rows} linhas por {columns} colunas, use no máximo {most}, ou --classico",
                "Too many mines for a field with no guess: in {rows} rows by {columns} columns, use at most {most}, or --classic"
            ),
        });
    }
    if let Fairness::Exactly(depth) = fairness
        && is_own_size(options)
        && !generate::has_boards(size, depth)
    {
        return Err(refusal!(
            "Quase não há campos desse tamanho com essa lógica: mude o número de minas",
            "Hardly any field of that size has that logic: change the number of mines"
        ));
    }
    Ok(())
}
