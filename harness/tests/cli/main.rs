//! The command line, as a user drives it. `../programs` holds the programs that get judged.

mod bench;
mod calls;
mod judging;
mod layout;
mod mistakes;
mod models;
mod routine;
mod solutions;
mod stress;
mod support;
mod terminal;
mod trace;
mod unruly;
