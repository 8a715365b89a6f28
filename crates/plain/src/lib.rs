//! Parlor line by line, for pipes and screen readers.
