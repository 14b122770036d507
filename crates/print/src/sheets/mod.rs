//! Rosters and boxes of figures, as spreadsheets save them.
