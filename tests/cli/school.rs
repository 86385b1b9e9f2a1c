//! A school's computer, with a lesson on it and pupils who play well.

use std::ops::Deref;

use crate::support::Home;

const LESSON: &str = "# Lógica, 7º B\nsenha --fase 1-2\nprimos --dificuldade 3\nforca --palavras ciencias.csv\nmonty-hall\n";

pub struct School(Home);

impl Deref for School {
    type Target = Home;

    fn deref(&self) -> &Home {
        &self.0
    }
}

impl School {
    pub fn new() -> Self {
        Self::with(LESSON)
    }

    /// The lesson is in `logica.txt`.
    pub fn with(lesson: &str) -> Self {
        let home = Home::new();
        home.write("logica.txt", lesson);
        home.write(
            "ciencias.csv",
            "palavra;dica\ncelula;unidade da vida\nnúcleo;fica no meio\n",
        );
        Self(home)
    }

    pub fn change_the_lesson(&self, old: &str, new: &str) {
        self.write("logica.txt", self.read("logica.txt").replace(old, new));
    }

    /// Begins the pupil's next item, and finds its best moves from hints on another computer.
    pub fn best_moves(&self, pupil: &str) -> String {
        self.play(&format!("aula logica.txt --perfil {pupil}"), "nota x");
        let profile = self.path(&format!("dados/perfis/p-{}", pupil.replace('+', "%20")));
        let mut names = profile
            .read_dir()
            .unwrap()
            .map(|file| file.unwrap().file_name().into_string().unwrap());
        let name = names.find(|name| name.starts_with("partida-")).unwrap();
        let save = std::fs::read_to_string(profile.join(&name)).unwrap();
        if name.contains("forca") {
            return format!(
                "chute {}",
                save.split_once("segredo ")
                    .unwrap()
                    .1
                    .split([';', '\n'])
                    .next()
                    .unwrap()
            );
        }
        let elsewhere = Home::new();
        elsewhere.write(&format!("dados/{name}"), save);
        let answers = elsewhere.start("continuar").follow_hints();
        let hints = answers
            .iter()
            .flat_map(|answer| answer.lines())
            .filter_map(|line| line.strip_prefix("Dica: "));
        Vec::from_iter(hints).join("|")
    }

    /// A `+` in the name stands for a space.
    pub fn solve(&self, pupil: &str, items: usize) {
        for _ in 0..items {
            self.play(
                &format!("aula logica.txt --perfil {pupil}"),
                &self.best_moves(pupil),
            );
        }
    }

    /// The spreadsheet's rows, after its first.
    #[track_caller]
    pub fn marks(&self, flags: &str) -> Vec<String> {
        let run = self.run(&format!("turma --aula logica.txt --csv {flags}"), "");
        assert_eq!(run.status, Some(0), "{}", run.err);
        run.out.lines().skip(1).map(str::to_owned).collect()
    }

    #[track_caller]
    pub fn row(&self, pupil: &str) -> String {
        let rows = self.marks("");
        rows.iter()
            .find(|row| row.starts_with(&format!("{pupil};")))
            .unwrap_or_else(|| panic!("{rows:?}"))
            .clone()
    }
}
