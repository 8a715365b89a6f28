//! The host's half of the Tetris Bot Protocol.
//!
//! TBP bots think without pause, so the program is suspended whenever it is not its turn. Where
//! the system cannot do that, it is told to stop.

use std::time::Duration;

use parlor_base::{Analysis, Line, Stop, text};
use parlor_tetris::{Placement, Position, Rules};

use super::client::{Client, Progress, Request, STOP_GRACE, illegal};
use super::link::{Break, Link, Wait};
use crate::tbp::{self, FromBot, Letter, Move, Start, ToBot};

/// The time for a piece when the limits give none. The protocol has no other kind of limit.
const USUAL_TIME: Duration = Duration::from_millis(100);
/// The pause before asking again a bot that has nothing to suggest yet.
const RETRY: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct TbpClient {
    greeted: bool,
    calculating: bool,
    /// The bot's last move as it wrote it, and the position that it expects from that.
    expected: Option<(Move, Position)>,
}

impl Client<Position> for TbpClient {
    fn prepare(&mut self, link: &mut Link, request: &Request<Position>) -> Result<(), Break> {
        request.refuse_options("TBP")?;
        if request.position.rules != Rules::Modern {
            let reason = "speaks TBP, which is for modern rules; the others need a `pipe:` bot";
            return Err(Break::Unfit(reason.to_owned()));
        }
        if !std::mem::replace(&mut self.greeted, true) {
            greet(link, request)?;
            link.set_suspended(true);
        }
        Ok(())
    }

    fn ask(
        &mut self,
        link: &mut Link,
        request: &Request<Position>,
        _: Progress<Position>,
    ) -> Result<Analysis<Placement>, Break> {
        let messages: Vec<_> =
            self.messages_to_reach(request.position).iter().map(tbp::line).collect();
        link.send(&messages.join("\n"));
        link.set_suspended(false);
        let (moves, info) =
            match idle(link, request.wait(request.limits.time.unwrap_or(USUAL_TIME))) {
                Err(Break::Stopped) if request.limits.stop.is_urgent() => {
                    suggestion(link, Wait::new(STOP_GRACE, &Stop::default()))
                        .map_err(|_| Break::Stopped)?
                }
                Ok(()) | Err(Break::Stopped) => {
                    suggestion(link, request.overrunning(Duration::ZERO))?
                }
                Err(other) => return Err(other),
            };
        link.set_suspended(true);

        let mut legal =
            moves.iter().filter_map(|&played| Some((played, allowed(request.position, played)?)));
        let Some((played, best)) = legal.next() else {
            let cells = request.position.code(moves[0].placement());
            let spin = format!("{:?}", moves[0].placement().spin()).to_lowercase();
            return Err(illegal(format!("no keys lead to {cells} with the spin `{spin}`")));
        };
        self.expected = request
            .position
            .after(best)
            .filter(|_| played.placement() == best)
            .map(|next| (played, next));
        if !cfg!(unix) {
            link.send(&tbp::line(&ToBot::Stop));
            (self.calculating, self.expected) = (false, None);
        }
        let mut lines = vec![Line::unscored(best)];
        for (_, placement) in legal {
            // Some bots suggest a move more than once.
            if lines.iter().all(|line| line.first != placement) {
                lines.push(Line::unscored(placement));
            }
        }
        lines.truncate(request.limits.lines.max(1));
        Ok(Analysis {
            lines,
            depth: info.depth.unwrap_or_default() as u32,
            nodes: info.nodes.unwrap_or_default() as u64,
        })
    }

    fn new_game(&mut self) -> bool {
        self.expected = None;
        true
    }

    fn farewell(&self) -> Option<&'static str> {
        Some(r#"{"type":"quit"}"#)
    }
}

impl TbpClient {
    /// `stop` costs a bot its tree, so it is sent only when `play` cannot lead to `position`.
    fn messages_to_reach(&mut self, position: &Position) -> Vec<ToBot> {
        let state =
            |position: &Position| (position.board, position.piece, position.hold, position.streak);
        if let Some((played, expected)) = self.expected.take()
            && state(&expected) == state(position)
            && let Some(new_pieces) = position.queue.strip_prefix(&*expected.queue)
        {
            let new_pieces =
                new_pieces.iter().map(|&piece| ToBot::NewPiece { piece: Letter(piece) });
            return std::iter::once(ToBot::Play { played }).chain(new_pieces).collect();
        }
        let stop = std::mem::replace(&mut self.calculating, true).then_some(ToBot::Stop);
        stop.into_iter().chain([ToBot::Start(Start::of(position))]).collect()
    }
}

fn greet(link: &mut Link, request: &Request<Position>) -> Result<(), Break> {
    link.expect("`info` message", request.setting_up(), |line| {
        matches!(serde_json::from_str(line), Ok(FromBot::Info(_))).then_some(())
    })?;
    link.send(&tbp::line(&ToBot::Rules { randomizer: "seven_bag".into() }));
    link.expect("`ready` message", request.setting_up(), |line| match serde_json::from_str(line) {
        Ok(FromBot::Ready) => Some(Ok(())),
        Ok(FromBot::Error { reason }) => {
            Some(Err(Break::Unfit(format!("refused the rules: {}", text::excerpt(&reason)))))
        }
        _ => None,
    })?
}

fn idle(link: &mut Link, wait: Wait) -> Result<(), Break> {
    while let Some(line) = link.hear(wait.until_hurried())? {
        if let Ok(FromBot::Error { reason }) = serde_json::from_str(&line) {
            return Err(gave_up(&reason));
        }
    }
    Ok(())
}

fn gave_up(reason: &str) -> Break {
    Break::Fault(format!("reported an error: {}", text::excerpt(reason)))
}

/// At least one move. A bot that is asked too soon has none, and is asked again.
fn suggestion(link: &mut Link, wait: Wait) -> Result<(Vec<Move>, tbp::MoveInfo), Break> {
    let mut had_none = false;
    loop {
        link.send(&tbp::line(&ToBot::Suggest));
        let answer =
            link.expect("valid `suggestion`", wait, |line| match serde_json::from_str(line) {
                Ok(FromBot::Suggestion { moves, move_info }) => Some(Ok((moves, move_info))),
                Ok(FromBot::Error { reason }) => Some(Err(gave_up(&reason))),
                _ => None,
            });
        match answer.flatten() {
            Ok((moves, info)) if !moves.is_empty() => return Ok((moves, info.unwrap_or_default())),
            Ok(_) => had_none = true,
            // Time may run out between asking again and the answer, which is no silence.
            Err(Break::Late(_)) if had_none && wait.left().is_zero() => {}
            Err(error) => return Err(error),
        }
        if wait.left().is_zero() {
            return Err(Break::Fault("suggested no move".to_owned()));
        }
        std::thread::sleep(RETRY);
    }
}

/// The move, if keys can make it. Where they cannot avoid a better spin than it claims, it gets that.
fn allowed(position: &Position, played: Move) -> Option<Placement> {
    let claimed = played.placement();
    if position.allows(claimed) {
        return Some(claimed);
    }
    let is_better = |real: &Placement| real.same_cells(claimed) && real.spin() > claimed.spin();
    position.placements().into_iter().find(is_better)
}
