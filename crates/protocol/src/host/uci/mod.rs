//! The host's half of UCI.

mod option_type;
mod reply;
mod search;
mod settings;

use std::fmt::Write;
use std::time::Duration;

use parlor_base::{Analysis, Game, Limits, Stop, TurnGame};
use parlor_chess::ChessGame;
use parlor_chess::shakmaty::{CastlingMode, Chess, Move};

use super::client::{Client, OWN_PACE, Progress, Request, STOP_GRACE};
use super::link::{Break, Link, Wait};
use reply::Reply;
use search::Search;
use settings::Settings;

/// How far an engine may pass its move time before it is told to stop.
const LEEWAY: Duration = Duration::from_millis(50);
/// Where a search that is limited only by depth is stopped.
const LONGEST_SEARCH: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct UciClient {
    /// Known once the engine has said `uciok`.
    settings: Option<Settings>,
    in_game: bool,
    score_bound: Option<f64>,
}

impl Client<ChessGame> for UciClient {
    fn prepare(&mut self, link: &mut Link, request: &Request<ChessGame>) -> Result<(), Break> {
        let settings = match &mut self.settings {
            Some(settings) => settings,
            None => self.settings.insert(greet(link, request)?),
        };
        let mut lines = settings.changes(request)?;
        if !std::mem::replace(&mut self.in_game, true) {
            lines += "ucinewgame\n";
        }
        if lines.is_empty() {
            return Ok(());
        }
        link.send(&(lines + "isready"));
        await_ready(link, request)
    }

    fn ask(
        &mut self,
        link: &mut Link,
        request: &Request<ChessGame>,
        progress: Progress<ChessGame>,
    ) -> Result<Analysis<Move>, Break> {
        let Request { position: game, limits, .. } = *request;
        link.send(&format!("{}\n{}", position_command(game), go_command(game, limits)));
        let mut search = Search::new(game, limits.lines);
        let answer = match follow(link, request, &mut search, progress) {
            Ok(Some(answer)) => answer,
            Err(Break::Stopped) if limits.stop.is_urgent() => {
                halt(link, &mut search, Wait::new(STOP_GRACE, &Stop::default()))
                    .map_err(|_| Break::Stopped)?
            }
            Ok(None) | Err(Break::Stopped) => {
                halt(link, &mut search, request.overrunning(Duration::ZERO))?
            }
            Err(other) => return Err(other),
        };
        self.score_bound = search.bound();
        Ok(search.concluded_with(request.legal_move(&answer)?))
    }

    fn score_bound(&self) -> Option<f64> {
        self.score_bound
    }

    fn new_game(&mut self) -> bool {
        self.in_game = false;
        true
    }

    fn farewell(&self) -> Option<&'static str> {
        Some("quit")
    }
}

fn greet(link: &mut Link, request: &Request<ChessGame>) -> Result<Settings, Break> {
    let mut settings = Settings::default();
    link.send("uci");
    link.expect("`uciok`", request.setting_up(), |line| {
        let reply = Reply::read(line)?;
        if reply.command == "option" {
            settings.declare(&reply.words);
        }
        (reply.command == "uciok").then_some(())
    })?;
    Ok(settings)
}

/// Waits for `readyok`. An engine that is protected or unregistered says so before it.
fn await_ready(link: &mut Link, request: &Request<ChessGame>) -> Result<(), Break> {
    let mut is_unregistered = false;
    link.expect("`readyok`", request.setting_up(), |line| {
        let reply = Reply::read(line)?;
        match (reply.command, reply.words.first()) {
            ("readyok", _) => return Some(Ok(())),
            ("copyprotection", Some(&"error")) => {
                return Some(Err(Break::Unfit("failed its own copy protection".to_owned())));
            }
            ("registration", Some(&"error")) => is_unregistered = true,
            _ => {}
        }
        None
    })??;
    if is_unregistered {
        link.send("register later");
    }
    Ok(())
}

/// The engine's move, unless it runs past a limit: some ignore one kind or another.
fn follow(
    link: &mut Link,
    request: &Request<ChessGame>,
    search: &mut Search,
    progress: Progress<ChessGame>,
) -> Result<Option<String>, Break> {
    let unbounded = if request.limits.is_unset() { OWN_PACE } else { LONGEST_SEARCH };
    let length = request.longest_think().unwrap_or(unbounded);
    let wait = request.wait(length.saturating_add(LEEWAY)).until_hurried();
    while let Some(line) = link.hear(wait)? {
        if let Some(answer) = search.read(&line, progress) {
            return Ok(Some(answer));
        }
        if request.limits.nodes.is_some_and(|nodes| search.nodes() / 2 > nodes) {
            break;
        }
    }
    Ok(None)
}

fn halt(link: &mut Link, search: &mut Search, wait: Wait) -> Result<String, Break> {
    link.send("stop");
    link.expect("`bestmove` after `stop`", wait, |line| search.read(line, &mut |_| {}))
}

fn position_command(game: &ChessGame) -> String {
    let usual =
        game.castling_mode() == CastlingMode::Standard && game.positions()[0] == Chess::new();
    let mut command = match usual {
        true => "position startpos".to_owned(),
        false => format!("position fen {}", game.setup().start),
    };
    if !game.moves().is_empty() {
        command += " moves";
    }
    for &played in game.moves() {
        command.push(' ');
        command += &game.move_code(played);
    }
    command
}

fn go_command(game: &ChessGame, limits: &Limits) -> String {
    // To some engines a time of zero means no limit.
    let ms = |time: Duration| time.as_millis().max(1);
    let mut command = "go".to_owned();
    let mut add = |name: &str, value: Option<u128>| {
        if let Some(value) = value {
            let _ = write!(command, " {name} {value}");
        }
    };
    if let Some(clock) = limits.clock {
        let mut times = [clock.remaining, clock.opponent_remaining];
        times.rotate_left(game.side_to_move().index());
        add("wtime", Some(ms(times[0])));
        add("btime", Some(ms(times[1])));
        add("winc", Some(clock.increment.as_millis()));
        add("binc", Some(clock.increment.as_millis()));
        add("movestogo", clock.moves_to_go.map(u128::from));
    }
    add("movetime", limits.time.or(limits.is_unset().then_some(OWN_PACE)).map(ms));
    add("nodes", limits.nodes.map(u128::from));
    add("depth", limits.depth.map(u128::from));
    command
}

#[cfg(test)]
mod tests {
    use parlor_base::ClockReading;

    use super::*;

    #[test]
    fn black_is_told_whose_time_is_whose() {
        let mut game = ChessGame::new();
        game.play(game.parse_move("e4").unwrap());
        let clock = ClockReading {
            remaining: Duration::from_secs(3),
            opponent_remaining: Duration::ZERO,
            increment: Duration::from_millis(20),
            moves_to_go: Some(7),
        };
        assert_eq!(position_command(&game), "position startpos moves e2e4");
        assert_eq!(
            go_command(&game, &Limits { clock: Some(clock), ..Limits::default() }),
            "go wtime 1 btime 3000 winc 20 binc 20 movestogo 7"
        );
    }

    #[test]
    fn a_search_always_has_a_limit() {
        assert_eq!(go_command(&ChessGame::new(), &Limits::default()), "go movetime 1000");
        assert_eq!(go_command(&ChessGame::new(), &Limits::nodes(5)), "go nodes 5");
    }
}
