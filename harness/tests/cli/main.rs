//! The command line, as a user drives it. `../programs` holds the programs that get judged.

#[macro_use]
mod support;

mod advice;
mod bench;
mod bounds;
mod cache;
mod calls;
mod codetree;
mod computer;
mod counts;
mod diagnosis;
mod doubt;
mod estimates;
mod every_kit;
mod guide;
mod histories;
mod judging;
mod kept;
mod kits;
mod languages;
mod layout;
mod machine;
mod mistakes;
mod models;
mod naming;
mod own_kits;
mod pages;
mod parts;
mod plain_folder;
mod plainly;
mod public_kits;
mod remembered;
mod routine;
mod search;
mod shipped;
mod solutions;
mod stress;
mod terminal;
mod trace;
mod trial;
mod unruly;
mod warm;
mod windows;
