//! Parlor full screen in a terminal.
