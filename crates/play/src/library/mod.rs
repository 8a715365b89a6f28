//! Stored games as a whole: review, import and export, with no screen.
