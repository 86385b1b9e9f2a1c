//! Help by ear, as a list of short sections to choose from.

use super::Session;
use super::choices::Choices;
use crate::picture::Ink;
use crate::stop::Result;
use crate::text::t;
use crate::text::typed::BACK;

type Paragraph = (Ink, String);

impl Session {
    /// Each heading starts a section. Where menus are not spoken, all are said in turn.
    pub fn offer_sections(&mut self, paragraphs: &[Paragraph]) -> Result {
        if !self.ui.has_spoken_menus() {
            return self.ui.say_all(paragraphs);
        }
        let sections: Vec<&[Paragraph]> = paragraphs
            .chunk_by(|_, (ink, _)| ![Ink::ACCENT, Ink::Strong].contains(ink))
            .collect();
        let mut choices = Choices::new();
        for (place, section) in sections.iter().enumerate() {
            let name = match &section[0] {
                (Ink::Strong, _) => t!("Introdução", "Introduction"),
                (_, heading) => heading.clone(),
            };
            choices.add_text(&name, String::new(), place);
        }
        let mut choices = choices.with_way_out(BACK);
        // The rules come after the story.
        choices.default_to(usize::from(paragraphs[0].0 == Ink::Strong));
        self.say(&t!(
            "São {} partes. Esc volta.",
            "There are {} parts. Esc goes back.",
            sections.len()
        ))?;
        while let Some(place) = choices.pick(self, &t!("Qual parte", "Which part"))? {
            self.ui.say_all(&sections[place][1..])?;
            self.finish_pages()?;
            choices.default_to(place + 1);
        }
        Ok(())
    }
}
