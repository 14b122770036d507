//! Test of Honour: the territory campaign and its skirmishes.
