//! A show's rule: how the cars were hidden, how the host behaves, and what he did.

use super::door::DOORS;
use super::host::{GameShow, Habit};
use crate::kit::rules::{Rule, paragraph};
use crate::kit::text::{Noun, Phrase, all_of, by_count, t};

pub const TICKETS: Noun = Noun::masculine(["bilhete", "bilhetes"], ["ticket", "tickets"]);

impl GameShow {
    fn name(&self) -> Phrase {
        match self.habit {
            _ if self.liked_door.is_some() => {
                Phrase::new("A mania do apresentador", "The host's habit")
            }
            Habit::Lazy => Phrase::new("O apresentador preguiçoso", "The lazy host"),
            Habit::Clumsy => Phrase::new("O apresentador distraído", "The clueless host"),
            Habit::Sly(_) => Phrase::new("O apresentador malandro", "The sly host"),
            Habit::Helpful(_) => Phrase::new("O apresentador bonzinho", "The kind host"),
            Habit::Knowing if self.favourite.is_some() => {
                Phrase::new("A porta favorita", "The favourite door")
            }
            Habit::Knowing if self.cars > 1 => Phrase::new("Mais carros", "More cars"),
            Habit::Knowing => Phrase::new("Trocar ou ficar", "Swap or stay"),
        }
    }

    fn how_he_opens(&self) -> String {
        let doors = DOORS.spelt(self.opens);
        match self.habit {
            Habit::Lazy => by_count!(
                self.opens,
                [
                    "O apresentador sempre abre a porta de menor número que tem bode e não é a sua.",
                    "O apresentador sempre abre as {doors} de menor número que têm bode e não são a sua."
                ],
                [
                    "The host always opens the lowest-numbered door that has a goat and is not yours.",
                    "The host always opens the lowest-numbered {doors} that have goats and are not yours."
                ]
            ),
            Habit::Clumsy => t!(
                "O apresentador não sabe o que há atrás das portas. Ele sorteia {doors} para abrir, nunca a sua.",
                "The host has no idea what is behind the doors. He picks {doors} at random to open, never yours."
            ),
            Habit::Sly(_) | Habit::Helpful(_) => t!(
                "Você escolhe uma porta. O apresentador sabe onde estão os bodes.",
                "You pick a door. The host knows where the goats are."
            ),
            Habit::Knowing if self.liked_door.is_some() => t!(
                "Você escolhe uma, e o apresentador abre outra, com bode.",
                "You pick one, and the host opens another, with a goat."
            ),
            Habit::Knowing => t!(
                "O apresentador sabe onde estão os bodes. Ele sorteia {doors} com bode para abrir, nunca a sua.",
                "The host knows where the goats are. He picks {doors} with a goat at random to open, never yours."
            ),
        }
    }

    fn when_he_opens(&self) -> Option<String> {
        let (car, goat) = (t!("carro", "a car"), t!("bode", "a goat"));
        let (always, seldom, times) = match self.habit {
            Habit::Sly(times) => (car, goat, times),
            Habit::Helpful(times) => (goat, car, times),
            _ => return None,
        };
        let doors = DOORS.spelt(self.opens);
        let others = by_count!(
            self.opens,
            ["outra porta com bode", "outras {doors} com bode"],
            ["another door with a goat", "another {doors} with goats"]
        );
        Some(t!(
            "Se a sua porta tem {always}, ele sempre abre {others}, por sorteio. Se a sua tem {seldom}, ele só faz isso em 1 de cada {times} programas; nos outros, não abre porta.",
            "If your door has {always}, he always opens {others}, at random. If yours has {seldom}, he does that in only 1 show out of {times}; otherwise he opens no door."
        ))
    }

    fn how_he_draws(&self) -> Option<String> {
        let (door, balls) = self
            .liked_door
            .map(|liked| (liked.door, liked.times_likelier))?;
        // Beside another habit, 80 by 24 has room for no more.
        Some(match self.habit {
            Habit::Knowing => t!(
                "Ele sorteia a porta num saco de bolinhas. A porta {door} tem {balls} bolinhas, e as outras, uma cada. Antes, ele tira do saco as da sua porta e as da porta do carro.",
                "He picks it by drawing a ball from a bag. Door {door} has {balls} balls, and the others have one each. But first he takes out the balls for your door and the car's door."
            ),
            _ => t!(
                "No sorteio, a porta {door} tem {balls} bolinhas, e as outras, uma cada.",
                "In his draw, door {door} has {balls} balls, and the others have one each."
            ),
        })
    }

    fn how_the_cars_were_hidden(&self) -> Option<String> {
        let favourites = Vec::from_iter(self.favourites());
        if favourites.is_empty() {
            return None;
        }
        if self.cars > 1 {
            let each = favourites.iter().map(|own| {
                t!(
                    "{} vezes mais provável se há carro na porta {}",
                    "{} times likelier if door {} has a car",
                    own.times_likelier,
                    own.door
                )
            });
            return Some(t!(
                "O sorteio dos carros é viciado: um resultado é {}.",
                "The draw for the cars is rigged: an outcome is {}.",
                all_of(each)
            ));
        }
        let each = all_of(favourites.iter().map(|own| {
            t!(
                "a porta {} tinha {}",
                "door {} had {}",
                own.door,
                TICKETS.spelt(own.times_likelier)
            )
        }));
        Some(t!(
            "Um sorteio de bilhetes decidiu onde fica o carro: {each}. Cada uma das outras tinha um.",
            "A draw of tickets decided where the car went: {each}. Every other door had one."
        ))
    }

    pub fn rule(&self, opened: &[usize]) -> Rule {
        let liking = self.how_he_draws();
        let (picked, shown) = (self.picked, DOORS.the(opened));
        let lucky = DOORS.spelt(self.cars);
        let setting = by_count!(
            self.cars,
            [
                "Num programa de TV, uma porta esconde um carro, e as outras, bodes.",
                "Num programa de TV, {lucky} escondem carros, e as outras, bodes."
            ],
            [
                "On a TV show, one door hides a car, and the rest hide goats.",
                "On a TV show, {lucky} hide cars, and the rest hide goats."
            ]
        );
        let is_about_the_host =
            self.habit != Habit::Knowing || liking.is_some() || self.favourite.is_none();
        let tickets: usize = (1..=self.doors)
            .filter_map(|door| self.tickets_of(door))
            .sum();
        let rule = Rule::named(self.name());
        let rule = match self.how_the_cars_were_hidden() {
            Some(raffle) if !is_about_the_host => rule
                .twist(format!("{setting} {raffle}"))
                .fact(self.how_he_opens()),
            raffle => {
                let drawing = (tickets > 0).then(|| {
                    t!(
                        "Havia {tickets} bilhetes, cada um com o número de uma porta. Sortearam um, e o carro ficou nessa porta.",
                        "There were {tickets} tickets, each with a door's number. One was drawn, and the car went behind that door."
                    )
                });
                let story = [Some(setting), drawing, Some(self.how_he_opens())];
                let rule = rule
                    .twist(paragraph(story.into_iter().flatten()))
                    .twist(self.when_he_opens())
                    .twist(liking);
                match tickets {
                    0 => rule.fact(raffle),
                    _ => rule.without_the_picture(raffle),
                }
            }
        };
        let odds = (tickets > 0).then(|| {
            t!(
                "Quanto mais bilhetes uma porta tinha, maior a chance de ela ter ficado com o carro.",
                "The more tickets a door had, the likelier it was to get the car."
            )
        });
        rule.without_the_picture(odds)
            .without_the_picture(t!("São {}.", "There are {}.", DOORS.count(self.doors)))
            .fact(t!(
                "Você escolheu a porta {picked}, e ele abriu {shown}. Pode ficar, ou trocar.",
                "You picked door {picked}, and he opened {shown}. Now you may stay, or swap."
            ))
    }

    /// Where a raffle hid the one car, and its doors were not all alike.
    pub fn tickets_of(&self, door: usize) -> Option<usize> {
        let own = self
            .favourites()
            .find(|favourite| favourite.door == door)
            .map_or(1, |favourite| favourite.times_likelier);
        (self.cars == 1 && self.favourite.is_some()).then_some(own)
    }
}
