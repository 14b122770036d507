//! What Test of Honour writes into a save.
