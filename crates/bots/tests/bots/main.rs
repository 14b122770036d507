//! The opponents, and the rules as whole battles between them try them out.

mod balancing;
mod batches;
mod characters;
mod coaching;
mod dba_dbm;
mod dux;
mod fairness;
mod harness;
mod honour;
mod messengers;
mod missions;
mod plots;
mod reopening;
mod scripts;
mod searching;
mod seating;
mod staging;
mod tactics;
mod tempers;
mod tricks;
