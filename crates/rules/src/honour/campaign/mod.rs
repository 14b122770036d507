//! The territory campaign.
