//! The source has the shape that docs/architecture.md gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// For each file or folder, the others that it names.
type Graph = BTreeMap<String, BTreeSet<String>>;

const LAYERS: [&str; 6] = ["app", "teaching", "system", "engine", "games", "kit"];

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
                .filter(|name| !name.trim().is_empty())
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
fn imports() -> Graph {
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

/// A way from a node back to itself, for each node that has one and is on no earlier circle.
fn circles(graph: &Graph) -> Vec<Vec<String>> {
    let mut circles: Vec<Vec<String>> = Vec::new();
    for start in graph.keys() {
        if !circles.iter().flatten().any(|node| node == start) {
            circles.extend(way(graph, start, |node| node == start));
        }
    }
    circles
}

/// A shortest chain of imports from a node to one that is wanted.
fn way(graph: &Graph, start: &str, is_wanted: impl Fn(&str) -> bool) -> Option<Vec<String>> {
    let mut ways = vec![vec![start.to_owned()]];
    let mut seen = BTreeSet::new();
    while !ways.is_empty() {
        let way = ways.remove(0);
        for next in graph.get(way.last()?).into_iter().flatten() {
            let longer = [&way[..], std::slice::from_ref(next)].concat();
            if is_wanted(next) {
                return Some(longer);
            }
            if seen.insert(next) {
                ways.push(longer);
            }
        }
    }
    None
}

/// The start of a file's path: `crate::games::sapos::pond` at depth 2 gives `games::sapos`.
fn folder(file: &str, depth: usize) -> String {
    Vec::from_iter(file.split("::").skip(1).take(depth)).join("::")
}

fn between_folders(files: &Graph, depth: usize) -> Graph {
    let mut folders = Graph::new();
    for (file, others) in files {
        let own = folder(file, depth);
        let others = others.iter().map(|other| folder(other, depth));
        folders
            .entry(own.clone())
            .or_default()
            .extend(others.filter(|other| *other != own));
    }
    folders
}

#[test]
fn a_circle_of_any_length_is_found() {
    let edge = |from: &str, to: &str| (from.to_owned(), BTreeSet::from([to.to_owned()]));
    let graph = Graph::from([
        edge("a", "b"),
        edge("b", "c"),
        edge("c", "d"),
        edge("d", "b"),
    ]);
    assert_eq!(circles(&graph), [["b", "c", "d", "b"]]);
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let files = imports();
    assert!(files["crate::app::play::person"].contains("crate::app::play::front_end"));
    assert_eq!(circles(&files), [[""; 0]; 0]);
    assert_eq!(circles(&between_folders(&files, 2)), [[""; 0]; 0]);
}

#[test]
fn imports_run_down_the_layers() {
    let mut layers = between_folders(&imports(), 1);
    layers.remove("");
    assert_eq!(layers.len(), LAYERS.len());
    for (place, layer) in LAYERS.into_iter().enumerate() {
        for other in &layers[layer] {
            assert!(
                LAYERS[place + 1..].contains(&other.as_str()),
                "{layer} imports {other}"
            );
        }
    }
}

#[test]
fn a_game_is_named_only_by_the_list_and_by_what_opens_old_files() {
    for (user, used) in between_folders(&imports(), 2) {
        for game in used.iter().filter_map(|used| used.strip_prefix("games::")) {
            let may = match game {
                "guessing" | "solvers" => user.starts_with("games::"),
                "retired" => user == "system::store",
                // `jogos juiz` is that game as a filter.
                "adivinhe" if user == "app::commands" => true,
                _ => user == "games" || user == "games::retired",
            };
            assert!(may, "{user} imports {game}");
        }
    }
}

#[test]
fn only_the_reader_of_old_files_calls_a_retired_generator() {
    let files = imports();
    let is_retired = |file: &String| folder(file, 2) == "games::retired";
    let callers = files
        .keys()
        .filter(|file| !is_retired(file) && files[*file].iter().any(is_retired));
    assert_eq!(Vec::from_iter(callers), ["crate::system::store::migrate"]);
}

#[test]
fn no_generator_imports_a_hint_as_it_is_told() {
    let files = imports();
    let is_a_generator = |file: &&String| {
        folder(file, 1) == "games"
            && (file.ends_with("::graded")
                || file.ends_with("::stages")
                || file.contains("::retired"))
    };
    let generators = Vec::from_iter(files.keys().filter(is_a_generator));
    assert!(generators.len() > 22);
    for generator in generators {
        for used in &files[generator] {
            let is_told = ["::steps", "::coach", "::hint", "::walkthrough"]
                .iter()
                .any(|end| used.ends_with(end));
            assert!(!is_told, "{generator} imports {used}");
        }
    }
}

#[test]
fn outside_the_terminal_and_the_session_only_a_rounds_front_end_is_chosen_by_the_mode() {
    let files = imports();
    let is_outside =
        |file: &&String| !["system::terminal", "app::session"].contains(&folder(file, 2).as_str());
    let users = files
        .keys()
        .filter(is_outside)
        .filter(|file| files[*file].contains("crate::system::terminal::mode"));
    assert_eq!(
        Vec::from_iter(users),
        ["crate::app::play::by_ear", "crate::app::play::person"]
    );
}
