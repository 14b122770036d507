//! The opponents, and the rules as whole battles between them try them out.

mod batches;
mod harness;
mod plots;
mod reopening;
mod scripts;
mod seating;
mod staging;
mod tactics;
mod tempers;
