//! What pencil marks can go on: the trait, and the kinds that several games have.

mod markable;
mod numbers;
mod placements;
mod positions;
mod work_table;

pub use markable::{Markable, Unmarkable, read_spot};
pub use numbers::{NumberedMoves, Numbers};
pub use placements::Placements;
pub use positions::{Count, Positions};

pub use work_table::{Entries, TABLE, TableCell, WorkTable};
