//! DBA and DBM. The expected values are those of `docs/dba-dbm.md`.

mod ending;
mod fighting;
mod moving;
mod odds;
mod switching;
mod telling;
mod troops;

/// Each as a sketch names it, with the paces in a base width.
const BOTH: [(&str, f64); 2] = [(DBA, 160.0), (DBM, 80.0)];
const DBA: &str = "rules: Dba";
const DBM: &str = "rules: Dbm";
