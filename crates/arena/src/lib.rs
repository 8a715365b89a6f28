//! Matches between bots, with Elo and SPRT.
