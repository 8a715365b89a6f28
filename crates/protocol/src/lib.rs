//! UCI, TBP, Gomocup and pipes: Parlor's engines served, and outside programs as bots.

pub mod gomocup_server;
pub mod host;
mod tbp;
pub mod tbp_server;
pub mod uci_server;
