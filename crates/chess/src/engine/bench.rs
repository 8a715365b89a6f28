//! Fixed work, whose node count changes only when the search or the network does.

use parlor_base::Limits;

use super::player::Engine;
use super::request::Request;
use crate::ChessGame;

const DEPTH: u32 = 13;

/// Openings, middlegames and endings, quiet and sharp.
const POSITIONS: [&str; 12] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -",
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - -",
    "rn1qkb1r/1p3ppp/p2pbn2/4p3/4P3/1NN1BP2/PPP3PP/R2QKB1R b KQkq -",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2N1BP2/PP2B1PP/R2QNRK1 b - -",
    "r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - -",
    "r4rk1/1bqp1ppp/2n2n2/p1p1p3/2P2P2/1P1BP3/PBQN2PP/R3K2R w KQ -",
    "7r/1pq2pk1/p1n3pp/2prp1N1/8/2PP2P1/PP2BP2/2QR1RK1 w - -",
    "1rbr2k1/5pb1/2n3pp/p7/P3n3/2P2N1P/2N1BPP1/R1B2RK1 w - -",
    "r1b2r2/p3pkpp/1p3n2/3p4/1P6/5N2/PB1PP1PP/R4RK1 w - -",
    "8/8/2R5/1p6/p5p1/P5P1/P2k1K2/2r5 w - -",
    "3k4/8/3p2p1/1B3r1p/7P/1p4P1/3KN3/8 w - -",
    "8/pp3k2/2p3p1/3p1p1p/3P1P1P/2P1K1P1/PP6/8 w - -",
];

/// Searches a fixed set of positions to a fixed depth on one thread, and returns the nodes.
pub fn bench() -> u64 {
    let mut engine = Engine::new(0);
    let request = Request::new(Limits { depth: Some(DEPTH), ..Limits::default() });
    let search = |fen| {
        let game = ChessGame::from_fen(fen).expect("the positions are legal");
        engine.search(&game, &request, &mut |_| {}).map_or(0, |report| report.nodes)
    };
    POSITIONS.into_iter().map(search).sum()
}
