//! The stored types of DBR.
