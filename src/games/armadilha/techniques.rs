//! Armadilha's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const CLUES: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Dentro e fora", "Inside and outside"),
    lesson: Phrase::new(
        "Se eu respondo dentro, só ficam os números da armadilha. Se respondo fora, todos eles saem.",
        "If I say inside, only the numbers in the trap are left. If I say outside, they are all ruled out.",
    ),
    trick: Phrase::new(
        "O truque era riscar os números, uma pista de cada vez.",
        "The trick was to cross numbers out, one clue at a time.",
    ),
};

pub const HALVING: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Metade", "Halving"),
    lesson: Phrase::new(
        "Ponha na armadilha metade dos números que ainda podem ser o meu. Assim, qualquer resposta descarta metade.",
        "Put half of the numbers that could still be mine in the trap. Then either answer rules out half.",
    ),
    trick: Phrase::new(
        "O truque era cercar metade dos números que restavam, e não metade da estrada.",
        "The trick was to trap half of the numbers that were left, not half of the road.",
    ),
};

pub const SWEEP: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Planejar as armadilhas", "Plan the traps"),
    lesson: Phrase::new(
        "Quanto mais tarde vem uma armadilha, menos números ela pode pegar: as últimas pegam 4, 2, 1 e 1. Antes de jogar, ache um lugar para cada uma, sem deixar número de fora.",
        "The later a trap comes, the fewer numbers it may catch: the last ones catch 4, 2, 1 and 1. Before you play, find a place for each, leaving no number out.",
    ),
    trick: Phrase::new(
        "O truque era planejar todas as armadilhas antes de armar a primeira.",
        "The trick was to plan every trap before setting the first.",
    ),
};

pub const SCRAPS: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Poupar as grandes", "Save the big ones"),
    lesson: Phrase::new(
        "Gaste as armadilhas pequenas nos números isolados, e guarde as grandes para onde os números estão juntos.",
        "Spend the small traps on the lonely numbers, and save the big ones for where the numbers are close together.",
    ),
    trick: Phrase::new(
        "O truque era gastar as armadilhas pequenas nos números isolados, e guardar as grandes para os trechos cheios.",
        "The trick was to spend the small traps on the lonely numbers, and save the big ones for the crowded stretches.",
    ),
};

pub const COUNT: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("A conta exata", "Only just enough"),
    lesson: Phrase::new(
        "Some o máximo que cada armadilha consegue pegar. Se der a conta exata, todas têm de ir cheias. Onde uma grande não enche, vai uma pequena.",
        "Add up the most that each trap can catch. If that is only just enough, every trap must be full. Where a big one cannot be filled, use a small one.",
    ),
    trick: Phrase::new(
        "O truque era somar o que as armadilhas podiam pegar, e ver que todas tinham de ir cheias.",
        "The trick was to add up what the traps could catch, and see that every one had to be full.",
    ),
};

pub const BAIT: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("A isca", "The bait"),
    lesson: Phrase::new(
        "A armadilha que pega mais números pode ser uma isca. Antes de usá-la, veja se as outras dão conta do que sobra. Se não derem, planeje sem ela.",
        "The trap that catches the most numbers may be bait. Before you use it, see if the others can catch what it leaves. If they cannot, plan without it.",
    ),
    trick: Phrase::new(
        "O truque era recusar a armadilha mais cheia, que deixava os outros números espalhados demais.",
        "The trick was to turn down the fullest trap, which left the other numbers too scattered.",
    ),
};
