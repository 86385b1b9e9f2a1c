//! Why a letter costs too many errors, and why another does not. Every cost is that of the best play.

use super::{Set, Shortlist, Split, size};
use crate::games::forca::marks::letter_spot;
use crate::games::forca::moves::Move;
use crate::games::forca::picture::key_of;
use crate::games::forca::techniques::{COMMONEST, FREE_LETTER, LOOK_AHEAD, SIFTING};
use crate::games::forca::word::WORDS;
use crate::kit::picture::Mark;
use crate::kit::rules::{ERRORS, HintStep, Remark, SEARCH, paragraph};
use crate::kit::text::{Medium, Noun, all_of, by_count, t};

const POSITIONS: Noun = Noun::feminine(["posição", "posições"], ["position", "positions"]);

/// More would only repeat the lesson. The proof of the move needs none.
const MOST_REJECTIONS: usize = 2;

/// The one after so many.
fn next_error(errors: usize) -> String {
    match errors {
        0 => t!("um erro", "one error"),
        _ => t!(
            "mais um erro, somando {}",
            "another error, making {}",
            ERRORS.number(errors + 1)
        ),
    }
}

impl Shortlist<'_> {
    /// A voice would spell out a short word in capitals.
    fn names(&self, set: Set) -> String {
        let name = |at: usize| match Medium::current() {
            Medium::Read => self.words[at].text.to_uppercase(),
            Medium::Heard => self.words[at].text.clone(),
        };
        all_of(self.members(set).map(name))
    }

    fn remark(&self, words: String, set: Set) -> Remark {
        Remark::pointing_at(words, self.members(set).map(|at| key_of(self.words[at])))
    }

    /// Where the letter is, in words that all have it in the same places.
    fn places_of(&self, letter: char, set: Set) -> String {
        let word = self.words[set.trailing_zeros() as usize];
        POSITIONS.the(&Vec::from_iter(word.positions_of(letter)))
    }

    fn leaving(&self, set: Set) -> String {
        by_count!(
            size(set),
            ["só sobra {}", "sobram {}"],
            ["only {} is left", "{} are left"],
            self.names(set)
        )
    }

    pub fn steps(&self) -> Vec<HintStep> {
        let all = self.all();
        if let [only] = self.words[..] {
            let words = t!(
                "Confira a lista: só {} combina com tudo o que eu respondi.",
                "Check the list: only {} fits everything I have answered.",
                self.names(all)
            );
            return vec![
                HintStep::of_remarks(&SIFTING, vec![self.remark(words, all)])
                    .leading_to(Move::Whole(only.clone())),
            ];
        }
        let Some((chosen, rejected)) = self
            .letters_up_to_a_best(all)
            .and_then(|mut letters| Some((letters.pop()?, letters)))
        else {
            return vec![HintStep::by(
                &SEARCH,
                t!(
                    "Daqui, só testando cada jogada até o fim.",
                    "From here you have to try each move to the end."
                ),
            )];
        };
        let (letter, split) = chosen;
        if split.missed == 0 {
            return vec![self.free_letter(letter, &split)];
        }
        let mut proved = Vec::new();
        let mut steps = Vec::from_iter(
            rejected
                .iter()
                .take(MOST_REJECTIONS)
                .map(|(letter, split)| self.rejection(*letter, split, &mut proved)),
        );
        let is_plain = rejected.is_empty()
            && split.errors(|set| self.by_the_commonest(set)) == self.fewest_errors();
        let technique = if is_plain { &COMMONEST } else { &LOOK_AHEAD };
        let mut remarks = self.acceptance(letter, &split);
        if rejected.len() > MOST_REJECTIONS {
            let going_on = t!(
                "Continue testando as outras letras de cabeça, até achar uma que custe no máximo {}. Vamos direto para uma que serve.",
                "Go on testing the other letters in your head, until you find one that costs at most {}. Let's skip ahead to one that works.",
                ERRORS.spelt(self.fewest_errors())
            );
            remarks.insert(0, Remark::from(going_on).sketching(self.counts_sketch()));
        }
        steps.push(HintStep::of_remarks(technique, remarks).leading_to(Move::Letter(letter)));
        steps[0].lead_in.splice(..0, self.how_to_choose());
        steps
    }

    fn how_to_choose(&self) -> [Remark; 2] {
        let plan = t!(
            "A meta é não passar de {}, e eu sempre dou a resposta que mais atrapalha. Então, antes de pedir uma letra, teste-a de cabeça: veja que palavras sobram com cada resposta minha, e quantos erros isso pode custar.",
            "The aim is to make no more than {}, and I always give the answer that hurts you most. So before you ask for a letter, test it in your head: see which words each of my answers would leave, and how many errors that could cost.",
            ERRORS.spelt(self.fewest_errors())
        );
        let order = t!(
            "Que letra testar? Conte em quantas palavras cada letra aparece. Comece pela que aparece em mais palavras. Nem sempre ela é a melhor, e por isso temos de testar.",
            "Which letter to test? Count how many words have each letter. Start with a letter that is in the most words. It is not always the best, so we have to test it."
        );
        [
            Remark::on_the_topic("testing letters".to_owned(), plan).sketching(self.words_sketch()),
            Remark::general(order).sketching(self.counts_sketch()),
        ]
    }

    fn free_letter(&self, letter: char, split: &Split) -> HintStep {
        let [one, other] = [0, 1].map(|group| {
            let at = split.hits[group].trailing_zeros() as usize;
            t!(
                "em {}, na posição {}",
                "in {} it is letter {}",
                self.names(1 << at),
                all_of(self.words[at].positions_of(letter))
            )
        });
        let words = t!(
            "Todas as palavras que restam têm a letra {letter}, então ela não pode dar erro. E ela não fica sempre no mesmo lugar: {one}; {other}. Quando eu mostrar onde ela está, você descarta palavras de graça.",
            "Every word that is left has the letter {letter}, so it can't be an error. And it is not always in the same place: {one}; {other}. When I show you where it is, you rule out words for free."
        );
        HintStep::of_remarks(&FREE_LETTER, vec![self.remark(words, self.all())])
            .proving(Mark::Sure, [letter_spot(letter)])
            .leading_to(Move::Letter(letter))
    }

    fn look_at(&self, letter: char, split: &Split) -> String {
        let (count, all) = (
            WORDS.number(self.words.len() - size(split.missed)),
            WORDS.spelt(self.words.len()),
        );
        t!(
            "Olhe a letra {letter}, que aparece em {count} das {all}.",
            "Look at the letter {letter}, which is in {count} of the {all}."
        )
    }

    /// The fewest of the words that cost as much as they all do.
    fn hard_core(&self, set: Set) -> Set {
        let cost = self.fewest_in(set);
        let subsets = (1..=set).filter(|subset| subset & !set == 0);
        subsets
            .filter(|&subset| self.fewest_in(subset) == cost)
            .min_by_key(|&subset| size(subset))
            .unwrap_or(set)
    }

    fn shared_letters(&self, set: Set) -> Vec<char> {
        let is_in_all =
            |(_, places): &&(char, Vec<u16>)| self.members(set).all(|at| places[at] != 0);
        Vec::from_iter(
            self.places
                .iter()
                .filter(is_in_all)
                .map(|&(letter, _)| letter),
        )
    }

    /// Of words that no letter tells apart without the risk of an error.
    fn why_none_is_free(&self, set: Set) -> String {
        let shared = self.shared_letters(set);
        let in_all = match size(set) {
            2 => t!("nas duas", "in both"),
            count => t!("nas {}", "in all {}", WORDS.number(count)),
        };
        if shared.is_empty() {
            return t!(
                " Nenhuma letra está {in_all}. Qualquer letra que você pedir falta em alguma, e eu fico com essa palavra: mais um erro.",
                " No letter is {in_all}. Any letter that you ask for is missing from one of them, and I keep that word: one more error."
            );
        }
        by_count!(
            shared.len(),
            [
                " Só a letra {} está {in_all}, e sempre no mesmo lugar, então pedi-la não mostra qual é a minha. Se você pedir qualquer outra letra, eu fico com uma palavra que não tem essa letra: mais um erro.",
                " Só as letras {} estão {in_all}, e sempre nos mesmos lugares, então pedi-las não mostra qual é a minha. Se você pedir qualquer outra letra, eu fico com uma palavra que não tem essa letra: mais um erro."
            ],
            [
                " Only the letter {} is {in_all}, always in the same place, so asking for it won't show which is mine. If you ask for any other letter, I keep a word that lacks that letter: one more error.",
                " Only the letters {} are {in_all}, always in the same places, so asking for them won't show which is mine. If you ask for any other letter, I keep a word that lacks that letter: one more error."
            ],
            all_of(&shared)
        )
    }

    /// If a letter that all these words have tells some apart: what it does, and the costliest words that it can leave.
    fn after_a_free_letter(&self, set: Set) -> Option<(String, Set)> {
        let mut letters = self.telling_letters(set).into_iter();
        let (letter, split) = letters.find(|(_, split)| split.missed == 0)?;
        let left = split
            .hits
            .into_iter()
            .max_by_key(|&own| self.fewest_in(own))?;
        let words = t!(
            "Todas essas palavras têm a letra {letter}, então você pode pedi-la sem risco. Mas, se eu a mostrar só n{}, ainda {}.",
            "Those words all have the letter {letter}, so you can ask for it with no risk. But if I show it only in {}, {}.",
            self.places_of(letter, left),
            self.leaving(left)
        );
        Some((words, left))
    }

    /// The line of play that costs each of the errors that these words must. `proved` are the sets that have been argued.
    fn forced_errors(&self, set: Set, proved: &mut Vec<Set>) -> Vec<Remark> {
        let cost = self.fewest_in(set);
        if cost == 0 {
            return Vec::new();
        }
        if let Some((words, left)) = self.after_a_free_letter(set) {
            let free = self
                .remark(words, set)
                .sketching(self.shared_letters_sketch(set));
            return [vec![free], self.forced_errors(left, proved)].concat();
        }
        // One error is plain from all the words. More are plain only from a few of them.
        let core = if cost == 1 { set } else { self.hard_core(set) };
        let (names, errors) = (self.names(core), ERRORS.spelt(cost));
        if proved.contains(&core) {
            let words = t!(
                "Já vimos que escolher entre {names} pode custar mais {errors}.",
                "We have seen that choosing among {names} can cost {errors} more."
            );
            return vec![self.remark(words, core)];
        }
        proved.push(core);
        let mut words = if core == set {
            t!(
                "Ainda falta descobrir qual é a minha, entre {names}.",
                "You still have to find out which is mine, among {names}."
            )
        } else {
            t!(
                "Eu posso decidir, em segredo, ficar só com {names}, que têm poucas letras em comum.",
                "I can secretly decide to keep just {names}, which have few letters in common."
            )
        };
        words += &self.why_none_is_free(core);
        let best = self
            .telling_letters(core)
            .into_iter()
            .min_by_key(|(_, split)| split.errors(|set| self.fewest_in(set)));
        let drawn = |words| {
            self.remark(words, core)
                .sketching(self.shared_letters_sketch(core))
        };
        let Some((letter, split)) = best.filter(|_| cost > 1) else {
            return vec![drawn(words)];
        };
        let is_in_one = |(_, split): &(char, Split)| size(split.missed) + 1 == size(core);
        let at_best = if self.telling_letters(core).iter().all(is_in_one) {
            t!(
                "Cada letra que você pode arriscar está em só uma dessas palavras, então o erro descarta apenas uma. Com a letra {letter}, por exemplo, {}.",
                "Each letter that you could risk is in just one of these words, so the error rules out only one. With the letter {letter}, for example, {}.",
                self.leaving(split.missed)
            )
        } else {
            t!(
                "A melhor letra para arriscar é a letra {letter}, que está em {} dessas palavras. Se eu disser que não tem, ainda {}.",
                "The best letter to risk is {letter}, which is in {} of these words. If I say it is not there, {}.",
                WORDS.number(size(core) - size(split.missed)),
                self.leaving(split.missed)
            )
        };
        let told = drawn(String::new()).saying([words, at_best]);
        [told, self.forced_errors(split.missed, proved)].concat()
    }

    fn rejection(&self, letter: char, split: &Split, proved: &mut Vec<Set>) -> HintStep {
        let remarks = self.too_costly(&self.look_at(letter, split), (letter, split), 0, proved);
        HintStep::of_remarks(&LOOK_AHEAD, remarks)
    }

    /// My worst answer to a letter that is asked after so many `errors`, and what follows. `look` names the letter.
    fn too_costly(
        &self,
        look: &str,
        (letter, split): (char, &Split),
        errors: usize,
        proved: &mut Vec<Set>,
    ) -> Vec<Remark> {
        let (set, now) = split
            .answers()
            .max_by_key(|&(set, now)| now + self.fewest_in(set))
            .unwrap_or_default();
        let left = self.leaving(set);
        let answer = match now {
            0 => t!(
                "{look} Se eu a mostrar só n{}, {left}.",
                "{look} If I show it only in {}, {left}.",
                self.places_of(letter, set)
            ),
            _ => t!(
                "{look} Se eu disser que não tem, é {}, e {left}.",
                "{look} If I say it is not there, that is {}, and {left}.",
                next_error(errors)
            ),
        };
        let answered = self
            .remark(answer, set)
            .sketching(self.answers_sketch(letter, split, set));
        let mut remarks = [vec![answered], self.forced_errors(set, proved)].concat();
        let (cost, allowed) = (
            ERRORS.spelt(errors + now + self.fewest_in(set)),
            ERRORS.number(self.fewest_errors()),
        );
        let is_the_first_letter = split.answers().fold(0, |all, (set, _)| all | set) == self.all();
        let verdict = match is_the_first_letter {
            true => t!(
                "Ao todo, a letra {letter} pode custar {cost}, e a meta é não passar de {allowed}. Então ela não serve.",
                "In all, the letter {letter} can cost {cost}, and the aim is no more than {allowed}. So it won't do."
            ),
            false => t!(
                "Seriam {cost} ao todo, e a meta é não passar de {allowed}. Então a letra {letter} não serve aqui.",
                "That would be {cost} in all, and the aim is no more than {allowed}. So the letter {letter} won't do here."
            ),
        };
        if let Some(last) = remarks.pop() {
            remarks.extend(last.saying([last.words.clone(), verdict]));
        }
        remarks
    }

    /// How these words are told apart, in no more errors than they must cost. `start` tells how they came to be left, after so many `errors`.
    fn way_on(&self, set: Set, errors: usize, start: String) -> Vec<Remark> {
        let letters = (size(set) > 1).then(|| self.letters_up_to_a_best(set));
        let Some((letter, split)) = letters.flatten().and_then(|mut letters| letters.pop()) else {
            return vec![self.remark(start, set)];
        };
        let ask = match (split.missed, size(set)) {
            (0, 2) => t!(
                "Aí peça a letra {letter}, que não dá erro: as duas têm essa letra, mas não exatamente nos mesmos lugares.",
                "Then ask for the letter {letter}, which can't be an error: both have it, but not in all the same places."
            ),
            (0, _) => t!(
                "Aí peça a letra {letter}, que não dá erro: todas elas têm essa letra, e nem todas no mesmo lugar.",
                "Then ask for the letter {letter}, which can't be an error: they all have it, and not all in the same place."
            ),
            (_, 2) => t!(
                "Para saber qual é, você tem de arriscar uma letra que só uma delas tem, como a letra {letter}.",
                "To find out which it is, you have to risk a letter that only one of them has, such as {letter}."
            ),
            _ => return self.risking((letter, &split), set, errors, start),
        };
        let drawn = self
            .remark(String::new(), set)
            .sketching(self.shared_letters_sketch(set));
        let (choosing, answers) = (
            drawn.saying([start, ask]),
            self.answers_to(letter, &split, errors, Vec::new(), set),
        );
        [choosing, answers].concat()
    }

    /// How a letter is chosen for words that no letter tells apart for free.
    fn risking(
        &self,
        (letter, split): (char, &Split),
        set: Set,
        errors: usize,
        start: String,
    ) -> Vec<Remark> {
        let why = match self.shared_letters(set)[..] {
            [] => t!(
                "Nenhuma letra está em todas essas palavras.",
                "No letter is in all those words."
            ),
            ref shared => t!(
                "Todas têm {} nos mesmos lugares, o que não ajuda a separá-las.",
                "They all have {} in the same places, which can't tell them apart.",
                all_of(shared)
            ),
        };
        let count = |split: &Split| size(set & !split.missed);
        let is_too_costly =
            |split: &Split| errors + split.errors(|set| self.fewest_in(set)) > self.fewest_errors();
        let mut letters = self.telling_letters(set).into_iter();
        let failing = letters.find(|(_, own)| count(own) >= count(split) && is_too_costly(own));
        let test = |letter: char, split: &Split| {
            t!(
                "Teste a letra {letter}, que está em {} delas.",
                "Test the letter {letter}, which is in {} of them.",
                WORDS.number(count(split))
            )
        };
        let risk = t!(
            "Então você tem de arriscar outra letra.",
            "So you have to risk another letter."
        );
        let drawn = self
            .remark(String::new(), set)
            .sketching(self.shared_letters_sketch(set));
        let mut remarks = drawn.saying([start, paragraph([why, risk])]);
        let mut opening = test(letter, split);
        if let Some((other, own)) = failing {
            remarks.extend(self.too_costly(
                &test(other, &own),
                (other, &own),
                errors,
                &mut Vec::new(),
            ));
            opening = t!(
                "Volte às palavras {}. {opening}",
                "Go back to the words {}. {opening}",
                self.names(set)
            );
        }
        remarks.extend(self.answers_to(letter, split, errors, vec![opening], set));
        remarks
    }

    /// Each answer to a letter, followed to its end before the next. The `paragraphs` lead up to it, and speak of the `lit` words.
    fn answers_to(
        &self,
        letter: char,
        split: &Split,
        errors: usize,
        mut paragraphs: Vec<String>,
        lit: Set,
    ) -> Vec<Remark> {
        let (groups, alone): (Vec<Set>, Vec<Set>) =
            split.hits.iter().partition(|&&set| size(set) > 1);
        for set in alone {
            paragraphs.push(t!(
                "Se a letra {letter} aparecer só n{}, é {}.",
                "If the letter {letter} shows only in {}, the word is {}.",
                self.places_of(letter, set),
                self.names(set)
            ));
        }
        let nth = next_error(errors);
        if size(split.missed) == 1 {
            paragraphs.push(t!(
                "Se não houver letra {letter}, é {nth}, e a palavra é {}.",
                "If there is no letter {letter}, that is {nth}, and the word is {}.",
                self.names(split.missed)
            ));
        }
        let drawn = self
            .remark(String::new(), lit)
            .sketching(self.answers_sketch(letter, split, 0));
        let mut remarks = drawn.saying(paragraphs);
        let so_far = match errors {
            0 => t!("Você ainda não errou", "You have made no error yet"),
            _ => t!(
                "Você continua com {}",
                "You are still on {}",
                ERRORS.spelt(errors)
            ),
        };
        for set in groups {
            let case = t!(
                "Suponha que a letra {letter} apareça só n{}. {so_far}, e sobram {}.",
                "Suppose the letter {letter} shows only in {}. {so_far}, and that leaves {}.",
                self.places_of(letter, set),
                self.names(set)
            );
            remarks.extend(self.way_on(set, errors, case));
        }
        if size(split.missed) > 1 {
            let case = t!(
                "Volte à hora em que você pede a letra {letter}. E se eu disser que não tem? É {nth}, e sobram {}.",
                "Go back to when you ask for the letter {letter}. What if I say it is not there? That is {nth}, and it leaves {}.",
                self.names(split.missed)
            );
            remarks.extend(self.way_on(split.missed, errors + 1, case));
        }
        remarks
    }

    fn acceptance(&self, letter: char, split: &Split) -> Vec<Remark> {
        let start = vec![self.look_at(letter, split)];
        let mut remarks = self.answers_to(letter, split, 0, start, self.all() & !split.missed);
        let words = t!(
            "Então, seja qual for a minha palavra, começar pela letra {letter} custa no máximo {}. Isso cumpre a meta.",
            "So whichever word is mine, starting with the letter {letter} costs no more than {}. That meets the aim.",
            ERRORS.spelt(self.fewest_errors())
        );
        remarks
            .push(Remark::pointing_at(words, [Move::Letter(letter)]).sketching(self.plan_sketch()));
        remarks
    }
}
