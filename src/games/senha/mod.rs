//! Senha: find four distinct digits, told how many are in the right place and in a wrong one.

mod coach;
mod code;
mod price;
mod scene;
mod stages;

use serde_json::{Value, json};

use crate::cue::Cue;
use crate::picture::scene::{Scene, SceneRequest};
use crate::rules::history::History;
use crate::rules::options::{Options, PLAYERS, STAGE};
use crate::rules::price::Price;
use crate::rules::secret::required;
use crate::rules::{
    ATTEMPTS, BestPlay, Event, Game, Help, Hint, Info, Play, Prompt, Reveal, Sound, Sounds, Turn,
    View,
};
use crate::solvers::average_case::AverageCaseSolver;
use crate::text::{Phrase, Refusal, t};
use coach::Clues;
use code::{Code, Score};

const FORM: Phrase = Phrase::new(
    "4 algarismos diferentes, como 0 4 2 9",
    "4 different digits, such as 0 4 2 9",
);

#[derive(Debug)]
pub struct Senha {
    secret: Code,
    players: usize,
    tried: History<(Code, Score)>,
    clues: Clues,
    won: bool,
}

fn cue(score: Score) -> Cue {
    let pegs = [
        vec![Cue::hit(); score.right_place],
        vec![Cue::miss(); score.wrong_place],
    ]
    .concat();
    pegs.into_iter()
        .reduce(Cue::then)
        .unwrap_or_else(|| Cue::tune(&[52, 50, 48], 130, 3))
}

fn attempts_json(tried: &History<(impl ToString, Score)>) -> Value {
    let attempt = |guess: String, score: &Score| json!({ "palpite": guess, "certos": score.right_place, "trocados": score.wrong_place });
    tried
        .in_order()
        .map(|(guess, score)| attempt(guess.to_string(), score))
        .collect()
}

fn event(score: Score, length: usize) -> Event {
    let Score {
        right_place,
        wrong_place,
    } = score;
    let art = scene::pegs(score, length);
    let words = t!(
        "Lugar certo: {right_place}. Lugar errado: {wrong_place}.",
        "Right place: {right_place}. Wrong place: {wrong_place}."
    );
    Event {
        words,
        brief: None,
        art,
        cue: Cue {
            is_count: true,
            ..cue(score)
        },
        facts: json!({ "certos": right_place, "trocados": wrong_place }),
    }
}

impl Game for Senha {
    const INFO: Info = Info {
        on_paper: Some(Phrase::new(
            "Cada pista conta os algarismos do palpite que estão na senha, no lugar certo e no lugar errado.",
            "Each clue counts the digits of a guess that are in the code, in the right place and in the wrong one.",
        )),
        pitch: Phrase::new(
            "Descubra 4 algarismos diferentes, sabendo quantos acertou e onde.",
            "Crack 4 different digits, told how many are right and in the right place.",
        ),
        options: &[&PLAYERS.spec, &STAGE.spec],
        stages: Some(stages::stage),
        secret: Some(FORM),
        unit: ATTEMPTS,
        ..Info::new(
            Phrase::new("Senha", "Code"),
            Phrase::new("descubra os 4 algarismos", "crack the 4 digits"),
        )
    };
    type Secret = Code;

    fn help() -> Help {
        Help {
            story: t!(
                "A receita do bolo da vovó está num cofre, e ela esqueceu a senha. Por sorte o cofre é velho e estala quando algum algarismo está certo.",
                "Grandma's cake recipe is in a safe, and she has forgotten the code. Luckily the safe is old, and it clicks when a digit is right."
            ),
            rules: t!(
                "A senha tem 4 algarismos diferentes, de 0 a 9, e pode começar com zero. A cada palpite, você fica sabendo quantos estão no lugar certo e quantos existem na senha, mas em outro lugar. Não há limite de tentativas. Com dois jogadores, vence quem acertar primeiro.",
                "The code has 4 different digits, from 0 to 9, and may start with zero. After each guess you learn how many are in the right place, and how many are in the code but in another place. There is no limit on attempts. With two players, the first to find it wins."
            ),
            typing: t!(
                "Digite os 4 algarismos, juntos ou separados por espaço.",
                "Type the 4 digits, with or without spaces."
            ),
            example: t!(
                "A senha é 0 4 2 9, e você tenta 0 2 4 7. O 0 está no lugar certo. O 2 e o 4 estão no lugar errado. O 7 não faz parte da senha.",
                "The code is 0 4 2 9, and you try 0 2 4 7. The 0 is in the right place. The 2 and the 4 are in wrong places. The 7 is not in the code."
            ),
            strategy: t!(
                "Antes de jogar um palpite, finja que ele é a senha e confira se daria todas as respostas que você já ouviu. Isso quase sempre resolve em 5 ou 6 tentativas; o jogo perfeito nunca passa de 7.",
                "Before you play a guess, pretend that it is the code and check that it would give every answer you have heard. That nearly always takes 5 or 6 attempts; perfect play never takes more than 7."
            ),
        }
    }

    fn sounds() -> Sounds {
        Sounds::with_usual(vec![
            Sound::hit(t!(
                "Cada algarismo no lugar certo",
                "Each digit in the right place"
            )),
            Sound::miss(t!(
                "Cada algarismo no lugar errado",
                "Each digit in a wrong place"
            )),
            Sound::new(
                t!("Nenhum algarismo na senha", "No digit in the code"),
                t!(
                    "três notas graves, ou três bipes seguidos",
                    "three low notes, or three beeps in a row"
                ),
                cue(Score {
                    right_place: 0,
                    wrong_place: 0,
                }),
            ),
        ])
    }

    fn best_play(_: &Options, _: Option<Self::Secret>) -> BestPlay {
        BestPlay::Average {
            total: 26_274,
            secrets: 5040,
            worst: 7,
        }
    }

    fn secrets(_: &Options) -> Vec<Code> {
        code::ALL.clone()
    }

    fn start(options: &Options, secret: Option<Code>) -> Result<Self, Refusal> {
        Ok(Self {
            secret: required(secret)?,
            players: options.get(&PLAYERS),
            tried: History::default(),
            clues: Clues::default(),
            won: false,
        })
    }
}

impl Play for Senha {
    type Move = Code;

    fn turn(&self) -> Turn {
        let attempts = ATTEMPTS.count(self.tried.count());
        let attempt = self.tried.count() + 1;
        let player = |attempt: usize| (attempt - 1) % 2 + 1;
        let short = if self.players == 1 {
            t!("Senha", "Code")
        } else {
            t!("Jogador {}", "Player {}", player(attempt))
        };
        let ask = |text| Turn::Player(Prompt::new(text, FORM.to_string()).with_short(short));
        match (self.won, self.players) {
            (true, 1) => Turn::won(t!(
                "Você descobriu a senha em {attempts}.",
                "You cracked the code in {attempts}."
            )),
            (true, _) => Turn::won(t!(
                "O jogador {} descobriu a senha, após {attempts} ao todo.",
                "Player {} cracked the code, after {attempts} in all.",
                player(self.tried.count())
            )),
            (false, 1) => ask(t!(
                "Palpite {attempt}, com 4 algarismos",
                "Guess {attempt}, with 4 digits"
            )),
            (false, _) => ask(t!(
                "Jogador {}, seu palpite de 4 algarismos",
                "Player {}, your guess of 4 digits",
                player(attempt)
            )),
        }
    }

    fn read(&self, text: &str) -> Result<Code, Refusal> {
        text.parse()
    }

    fn play(&self, &guess: &Code) -> Result<(Self, Event), Refusal> {
        let clues = self.clues.with(guess, guess.scorer()(self.secret));
        let next = Self {
            tried: self.tried.with((guess, guess.score(self.secret))),
            clues,
            won: guess == self.secret,
            ..*self
        };
        Ok((next, event(guess.score(self.secret), 4)))
    }

    fn moves(&self) -> Option<Vec<Code>> {
        None
    }

    fn facts(&self) -> Value {
        json!({ "vez": self.tried.count() % self.players + 1,
            "tentativas": attempts_json(&self.tried),
        })
    }

    fn view(&self) -> View {
        View {
            needs_history: true,
            spelling: self.tried.last().map(|(guess, _)| guess.to_string()),
            ..View::default()
        }
    }

    fn scene(&self, request: &SceneRequest) -> Scene {
        Scene {
            status: ATTEMPTS.count(self.tried.count()),
            ..scene::of(&self.tried, (4, 0..=9), self.won, request)
        }
    }

    fn hint(&self) -> Hint<Code> {
        let guess = self.clues.best_guess();
        let possible = self.clues.possible();
        let n = possible.len();
        let why = match AverageCaseSolver::<Clues>::groups(possible, guess)
            .first()
            .map(Vec::len)
        {
            None => t!(
                "Só esta senha combina com todas as respostas.",
                "Only this code fits all the answers."
            ),
            Some(most) if possible.contains(&guess) => t!(
                "Restam {n} senhas possíveis. Esta é uma delas, com 1 chance em {n}, e a resposta deixa no máximo {most}.",
                "{n} codes are still possible. This is one of them, with 1 chance in {n}, and its answer will leave at most {most}."
            ),
            Some(most) => t!(
                "Restam {n} senhas possíveis. Esta não é uma delas, mas as separa bem: a resposta deixa no máximo {most}.",
                "{n} codes are still possible. This is not one of them, but it tells them apart well: its answer will leave at most {most}."
            ),
        };
        Hint::play(guess, why, self.clues.nudges())
    }

    fn price(&self, &guess: &Code) -> Option<Price> {
        Some(price::of(&self.clues, guess))
    }

    fn count(&self) -> usize {
        self.tried.count()
    }

    fn reveal(&self) -> Reveal {
        Reveal::secret(
            self.secret,
            t!("A senha era {}.", "The code was {}.", self.secret),
        )
    }
}
