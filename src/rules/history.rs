//! The attempts of a round, shared between its positions, so that a long round stays cheap.

use std::fmt::{self, Debug};
use std::rc::Rc;

struct Link<T> {
    item: T,
    before: History<T>,
}

pub struct History<T> {
    last: Option<Rc<Link<T>>>,
    count: usize,
}

impl<T> History<T> {
    pub fn with(&self, item: T) -> Self {
        Self {
            last: Some(Rc::new(Link {
                item,
                before: self.clone(),
            })),
            count: self.count + 1,
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn last(&self) -> Option<&T> {
        self.latest_first().next()
    }

    pub fn latest_first(&self) -> impl Iterator<Item = &T> {
        std::iter::successors(self.last.as_deref(), |link| link.before.last.as_deref())
            .map(|link| &link.item)
    }

    pub fn in_order(&self) -> impl Iterator<Item = &T> {
        self.latest_first().collect::<Vec<_>>().into_iter().rev()
    }
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self {
            last: None,
            count: 0,
        }
    }
}

impl<T> Clone for History<T> {
    fn clone(&self) -> Self {
        Self {
            last: self.last.clone(),
            count: self.count,
        }
    }
}

/// In a loop, since dropping link by link would overflow the stack on a long trail.
impl<T> Drop for History<T> {
    fn drop(&mut self) {
        while let Some(mut link) = self.last.take().and_then(Rc::into_inner) {
            self.last = link.before.last.take();
        }
    }
}

impl<T: Debug> Debug for History<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.in_order()).finish()
    }
}
