//! Parlor in a desktop window.
