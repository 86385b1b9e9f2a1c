//! Free play with words: a list is gone through before any word comes again.

use rustc_hash::FxHashMap;

use crate::engine::deal::Deal;
use crate::engine::deal::occasion::Occasion;
use crate::engine::journal::Journal;

/// Whether a deal is of a word that was drawn from a list.
pub fn is_a_drawn_word(deal: &Deal) -> bool {
    deal.game.list_option().is_some()
        && deal.occasion == Occasion::Casual
        && deal.secret().is_some()
}

/// The deal of a drawn word, or another of its list if the player has met that word more often than some other.
pub fn least_seen(journal: &Journal, deal: Deal) -> Deal {
    let (game, options) = (deal.game, deal.options());
    let mut times_seen: FxHashMap<&str, usize> = FxHashMap::default();
    for word in journal
        .entries_of(game)
        .filter_map(|entry| entry.word.as_deref())
    {
        *times_seen.entry(word).or_default() += 1;
    }
    let times = |secret: &str| {
        times_seen
            .get(game.word_of(&options, secret)?.as_str())
            .copied()
    };
    let fewest = game
        .secrets(&options)
        .iter()
        .map(|secret| times(secret))
        .min();
    // The seed is changed, and not the word, so that the round can still be dealt again by its seed.
    let others =
        (0..).map(|draw| Deal::classic(game, options.clone(), deal.seed.nth(draw).short()));
    std::iter::once(deal.clone())
        .chain(others.take(MOST_DRAWS))
        .find(|deal| deal.secret().map(times) == fewest)
        .unwrap_or(deal)
}

/// Enough for the last word of a long list.
const MOST_DRAWS: usize = 100_000;
