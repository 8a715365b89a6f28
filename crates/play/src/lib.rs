//! Parlor's game flow, without a screen.
