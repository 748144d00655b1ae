//! The crate's tests, as one program so that they link once.

mod answers_file;
mod bad_input;
mod chains;
mod endless;
mod features;
mod known_answers;
mod limits;
mod one_value;
mod properties;
mod quantiles;
mod replay;
mod small_stacks;
mod tokens;
