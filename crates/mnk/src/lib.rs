//! Parlor's tic-tac-toe and gomoku: rules, solver and bots.
