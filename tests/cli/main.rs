//! The real binary, driven as its users drive it. One test crate, so that it links once.

mod arena;
mod bad_input;
mod calls;
mod class;
mod coach;
#[cfg(unix)]
mod course;
mod descriptions;
mod docs;
mod first_tries;
mod golden;
mod graded;
mod imports;
mod json;
mod judge;
mod lessons;
mod marks;
mod menu;
mod outputs;
mod pencil;
mod profiles;
mod reader;
mod review;
mod review_costs;
mod rules;
mod saves;
mod school;
mod sheets;
mod stages;
mod stored_files;
mod support;
mod word_lists;

#[cfg(unix)]
mod by_ear;
#[cfg(unix)]
mod constellation;
#[cfg(unix)]
mod drawn_once;
#[cfg(unix)]
mod hand_of_blows;
#[cfg(unix)]
mod home;
#[cfg(unix)]
mod minefield;
#[cfg(unix)]
mod odd_terminals;
#[cfg(unix)]
mod pty;
#[cfg(target_os = "linux")]
mod recorded;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod signs;
#[cfg(unix)]
mod sketches;
#[cfg(unix)]
mod slips;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(unix)]
mod spoken;
#[cfg(unix)]
mod steady_pictures;
#[cfg(unix)]
mod streak;
#[cfg(unix)]
mod table;
#[cfg(target_os = "linux")]
mod tape;
#[cfg(unix)]
mod techniques;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_modes;
#[cfg(unix)]
mod three_secrets;
#[cfg(unix)]
mod tournament;
#[cfg(unix)]
mod voiced;
