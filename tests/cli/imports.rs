//! The source has the shape that docs/architecture.md gives it.

use std::collections::BTreeMap;
use std::path::Path;

/// The paths that a file names, outside its comments and tests.
struct Module {
    named: Vec<String>,
    exported: Vec<String>,
}
fn read_modules(folder: &Path, path: &str, modules: &mut BTreeMap<String, Module>) {
    for file in folder.read_dir().unwrap().map(|file| file.unwrap().path()) {
        let name = match file.file_stem().unwrap().to_str().unwrap() {
            "conformance" | "tests" => continue,
            "mod" | "main" => path.to_owned(),
            stem => format!("{path}::{stem}"),
        };
        if file.is_dir() {
            read_modules(&file, &name, modules);
        } else if file.extension().unwrap() == "rs" {
            let text = std::fs::read_to_string(file).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: String = lines
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect();
            let (exports, rest): (Vec<&str>, Vec<&str>) = code
                .split(';')
                .partition(|statement| statement.replace("(crate)", "").contains("pub use "));
            modules.insert(
                name,
                Module {
                    named: paths_in(&rest.join(";")),
                    exported: paths_in(&exports.join(";")),
                },
            );
        }
    }
}

/// The paths in some code, with each group of a `use` spread out.
fn paths_in(code: &str) -> Vec<String> {
    let is_in_a_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let mut paths: Vec<String> = code
        .split(|c| !is_in_a_path(c))
        .filter(|word| word.contains("::") && !word.ends_with("::"))
        .map(str::to_owned)
        .collect();
    for (at, _) in code.match_indices("::{") {
        let start = code[..at].rsplit(|c| !is_in_a_path(c)).next().unwrap();
        let group = code[at + 3..].split('}').next().unwrap();
        paths.extend(
            group
                .split(',')
                .map(|name| format!("{start}::{}", name.trim())),
        );
    }
    paths
}

/// The file that defines what a path names, if it is one of ours.
fn file_of(modules: &BTreeMap<String, Module>, from: &str, path: &str) -> Option<String> {
    let full = match path.split_once("::")? {
        ("crate", _) => path.to_owned(),
        ("super", rest) => format!("{}::{rest}", from.rsplit_once("::")?.0),
        _ => format!("{from}::{path}"),
    };
    let mut file = &full[..];
    let mut item = "";
    while !modules.contains_key(file) {
        (file, item) = file.rsplit_once("::")?;
    }
    match modules[file]
        .exported
        .iter()
        .find(|export| export.ends_with(&format!("::{item}")))
    {
        Some(export) => file_of(modules, file, export),
        None => Some(file.to_owned()),
    }
}

/// The other files that each file names.
fn imports() -> BTreeMap<String, Vec<String>> {
    let mut modules = BTreeMap::new();
    read_modules(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        "crate",
        &mut modules,
    );
    let mut imports = BTreeMap::new();
    for (name, module) in &modules {
        let files = module
            .named
            .iter()
            .filter_map(|path| file_of(&modules, name, path));
        imports.insert(name.clone(), files.filter(|file| file != name).collect());
    }
    imports
}

#[test]
fn no_two_files_import_each_other() {
    let imports = imports();
    assert!(imports["crate::play::person"].contains(&"crate::play::front_end".to_owned()));
    for (file, others) in &imports {
        for other in others {
            assert!(!imports[other].contains(file), "{file} and {other}");
        }
    }
}

#[test]
fn imports_run_down_the_table() {
    let rows: Vec<&str> = include_str!("../../docs/architecture.md")
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('|').next())
        .collect();
    let row_of = |file: &str| {
        let name = file.split("::").nth(1).unwrap_or("main");
        let row = rows
            .iter()
            .position(|row| row.split(['`', ',', ' ']).any(|word| word == name));
        row.unwrap_or_else(|| panic!("{name} is not in the table"))
    };
    for (file, others) in imports() {
        for other in others {
            let is_in_its_folder = file.split("::").nth(1) == other.split("::").nth(1);
            assert!(
                is_in_its_folder || row_of(&file) < row_of(&other),
                "{file} imports {other}"
            );
        }
    }
}
