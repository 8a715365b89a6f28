//! Faults that only the engine's judgement shows, named by how the ends of two lines differ.

use parlor_base::{Colour, Message, message, messages};
use shakmaty::{Bitboard, Board, Chess, Color, Position, Role, Square};

use super::fault::{Case, Fault, arrow, circle, numbered};
use super::initiative;
use crate::motifs::features::{self, advance, besiegers, best_passed_pawn, pieces, scope, shelter};
use crate::motifs::material::{balance, value};
use crate::motifs::reasons::reason;
use crate::motifs::safety::is_in_danger;
use crate::motifs::{ChessTheme, Continuation, Man, Step};

/// The ends are the first calm positions from this many moves into each line.
const NEAREST_END: usize = 4;
const FURTHEST_END: usize = 9;
/// An attack on a king takes two pieces that the other line lacks, or three in all.
const REAL_ATTACK: i32 = 4;

messages! {
    /// What the move played does wrong. `side` is the opponent.
    enum Cause {
        ForgoesCastling = "chess-cause-forgoes-castling",
        LoosensKing = "chess-cause-loosens-king",
        LetsKingBeOpened { side: Color } = "chess-cause-lets-king-be-opened",
        AllowsAttack { side: Color } = "chess-cause-allows-attack",
        DropsAttack { side: Color } = "chess-cause-drops-attack",
        AllowsPassedPawn { side: Color } = "chess-cause-allows-passed-pawn",
        NeglectsPassedPawn = "chess-cause-neglects-passed-pawn",
        SpoilsPawns = "chess-cause-spoils-pawns",
        LosesTime { man: Man } = "chess-cause-loses-time",
        EntersPawnEnding = "chess-cause-enters-pawn-ending",
        MissesPawnEnding = "chess-cause-misses-pawn-ending",
        TradesWhenBehind = "chess-cause-trades-when-behind",
        GivesTwoForRook = "chess-cause-gives-two-for-rook",
        TradesGoodPiece { given: Role, taken: Role } = "chess-cause-trades-good-piece",
        DelaysDevelopment = "chess-cause-delays-development",
        MisplacesKing = "chess-cause-misplaces-king",
        AdmitsKing { side: Color } = "chess-cause-admits-king",
        Sidelines { man: Man } = "chess-cause-sidelines",
        CedesActivity { side: Color } = "chess-cause-cedes-activity",
    }

    /// What is true at the end of the refutation, and not of the better line.
    enum Upshot {
        Stranded { side: Color, square: Square } = "chess-upshot-stranded",
        Shelter { side: Color, count: usize } = "chess-upshot-shelter",
        OpenFile { side: Color, file: char } = "chess-upshot-open-file",
        Besieged { side: Color, count: usize } = "chess-upshot-besieged",
        Passed { side: Color, square: Square } = "chess-upshot-passed",
        Doubled { side: Color, file: char } = "chess-upshot-doubled",
        Isolated { side: Color, square: Square } = "chess-upshot-isolated",
        Developed { side: Color, count: usize, others: usize } = "chess-upshot-developed",
        King { side: Color, square: Square } = "chess-upshot-king",
        Reach { side: Color, count: usize, others: usize } = "chess-upshot-reach",
    }
}

/// One way in which the move played comes out worse.
pub struct Difference {
    /// Roughly in tenths of a pawn.
    weight: i32,
    cause: Message,
    theme: ChessTheme,
    upshot: Option<Upshot>,
    /// The man that the cause speaks of.
    culprit: Option<Man>,
}

pub fn differs(weight: i32, cause: impl Into<Message>, theme: ChessTheme) -> Option<Difference> {
    let difference = Difference { weight, cause: cause.into(), theme, upshot: None, culprit: None };
    (weight > 0).then_some(difference)
}

fn shows(weight: i32, cause: Cause, theme: ChessTheme, upshot: Upshot) -> Option<Difference> {
    Some(Difference { upshot: Some(upshot), ..differs(weight, cause, theme)? })
}

/// The weightiest difference, if it weighs at least `least` tenths of a pawn.
pub fn positional(case: &Case, least: i32) -> Option<Fault> {
    let reply = case.reply.as_ref()?;
    let ((plies, end), (_, better)) = (end_of(&case.played), end_of(&case.best));
    let (played, answer) = (case.played.first(), reply.first());
    let (us, them) = (played.before.turn(), answer.before.turn());
    let ends = Ends { case, played, answer, end, better, us, them };
    let all = [
        ends.castling(),
        ends.shelter(),
        ends.open_file(),
        ends.siege(),
        ends.own_attack(),
        ends.their_passed_pawn(),
        ends.own_passed_pawn(),
        ends.structure(),
        ends.trade(),
        ends.two_for_a_rook(),
        ends.pawn_ending(),
        ends.time(),
        ends.development(),
        ends.kings(),
        ends.sidelined(),
        ends.activity(),
    ];
    let found = all.into_iter().chain(initiative::differences(case, reply)).flatten();
    let found = found.rev().max_by_key(|difference| difference.weight);
    let Difference { cause, theme, upshot, culprit, .. } =
        found.filter(|found| found.weight >= least)?;
    let mut shapes = vec![arrow(answer.from(), answer.to(), Colour::Red)];
    shapes.extend(culprit.map(|man| circle(man.square, Colour::Yellow)));
    let plies = (plies - 1).max(1);
    let sequel = match upshot {
        Some(upshot) => message!("chess-sequel-upshot", line = numbered(reply, plies), upshot),
        None => plain_sequel(reply, plies),
    };
    Some(Fault { sequel: Some(sequel), plies, shapes, ..Fault::new(cause, theme) })
}

/// The opponent's answer, with what it does if that can be told.
pub fn plain_sequel(reply: &Continuation, plies: usize) -> Message {
    let (side, line) = (reply.first().before.turn(), numbered(reply, plies));
    match reason(reply).filter(|reason| reason.is_forcing()) {
        Some(reason) if plies > 1 => {
            message!("chess-sequel-and-on", first = numbered(reply, 1), reason, line)
        }
        Some(reason) => message!("chess-sequel", line, reason),
        None => message!("chess-sequel-answer", side, line),
    }
}

/// How many moves into `line` its end is, and the position there.
fn end_of(line: &Continuation) -> (usize, &Chess) {
    let steps = Vec::from_iter(line.steps().take(FURTHEST_END));
    let is_calm =
        |&plies: &usize| !steps[plies].played.is_capture() && !steps[plies].before.is_check();
    let plies = (NEAREST_END..steps.len()).find(is_calm).unwrap_or(steps.len());
    (plies, steps[plies - 1].after)
}

struct Ends<'a> {
    case: &'a Case,
    played: Step<'a>,
    answer: Step<'a>,
    /// After the move played.
    end: &'a Chess,
    /// After the best move.
    better: &'a Chess,
    us: Color,
    them: Color,
}

impl Ends<'_> {
    /// How much more of something there is after the move played.
    fn excess(&self, count: impl Fn(&Board) -> usize) -> i32 {
        count(self.end.board()) as i32 - count(self.better.board()) as i32
    }

    /// The same, as far as it is also more than there was.
    fn growth(&self, count: impl Fn(&Board) -> usize) -> i32 {
        let since = count(self.end.board()) as i32 - count(self.played.before.board()) as i32;
        self.excess(count).min(since)
    }

    fn can_attack(&self, color: Color) -> bool {
        let board = self.end.board();
        board.by_piece(color.queen()).any() && pieces(board, color).more_than_one()
    }

    fn is_ending(&self) -> bool {
        Color::ALL.into_iter().all(|color| pieces(self.end.board(), color).count() <= 2)
            && self.played.before.board().queens().is_empty()
    }

    fn castling(&self) -> Option<Difference> {
        let is_lost = self.played.before.castles().has_color(self.us)
            && features::has_a_haven(self.better, self.us)
            && !features::has_a_haven(self.end, self.us)
            && self.can_attack(self.them)
            && (self.played.played.role() == Role::King || self.answer.after.is_check());
        let upshot = Upshot::Stranded { side: self.us, square: self.end.board().king_of(self.us)? };
        shows(9 * i32::from(is_lost), Cause::ForgoesCastling, ChessTheme::KingSafety, upshot)
    }

    fn shelter(&self) -> Option<Difference> {
        let pawns = |board: &Board| shelter(board, self.us);
        let gone = self.growth(|board| 8 - pawns(board).count());
        let is_pushed = pawns(self.played.before.board()).contains(self.played.from());
        let has_stayed =
            self.end.board().king_of(self.us) == self.played.before.board().king_of(self.us);
        let cause = if is_pushed {
            Cause::LoosensKing
        } else {
            Cause::LetsKingBeOpened { side: self.them }
        };
        let is_castled = !self.end.castles().has_color(self.us);
        let weight = 7 * gone * i32::from(self.can_attack(self.them) && has_stayed && is_castled);
        let upshot = Upshot::Shelter { side: self.us, count: pawns(self.end.board()).count() };
        shows(weight, cause, ChessTheme::KingSafety, upshot)
    }

    fn open_file(&self) -> Option<Difference> {
        let open = |board: &Board| features::files_open_to_king(board, self.us);
        let (before, better) = (open(self.played.before.board()), open(self.better.board()));
        let mut files = open(self.end.board()).into_iter();
        let file = files.find(|file| !before.contains(file) && !better.contains(file))?;
        let is_exposed = self.can_attack(self.them)
            && !self.played.before.castles().has_color(self.us)
            && features::has_a_haven(self.played.before, self.us);
        let upshot = Upshot::OpenFile { side: self.us, file: file.char() };
        let cause = Cause::LetsKingBeOpened { side: self.them };
        shows(12 * i32::from(is_exposed), cause, ChessTheme::KingSafety, upshot)
    }

    fn siege(&self) -> Option<Difference> {
        let count = besiegers(self.end.board(), self.us).count();
        let more = self.excess(|board| besiegers(board, self.us).count());
        let is_attack = self.can_attack(self.them) && count as i32 + more >= REAL_ATTACK;
        let weight = more * (2 * count as i32) * i32::from(is_attack && count > 1);
        let upshot = Upshot::Besieged { side: self.us, count };
        shows(weight, Cause::AllowsAttack { side: self.them }, ChessTheme::KingSafety, upshot)
    }

    fn own_attack(&self) -> Option<Difference> {
        let board = self.better.board();
        let count = besiegers(board, self.them).count() as i32;
        let fewer = -self.excess(|board| besiegers(board, self.them).count());
        let opened = self.excess(|board| shelter(board, self.them).count()).max(0);
        let is_attack = board.by_piece(self.us.queen()).any()
            && count > 1
            && count + fewer + opened >= REAL_ATTACK;
        let weight = (fewer + opened) * 2 * count * i32::from(is_attack);
        differs(weight, Cause::DropsAttack { side: self.them }, ChessTheme::PieceActivity)
    }

    /// A passed pawn is worth the square of how far it has come.
    fn runner(board: &Board, color: Color) -> usize {
        best_passed_pawn(board, color).map_or(0, |pawn| advance(color, pawn).pow(2) as usize)
    }

    fn their_passed_pawn(&self) -> Option<Difference> {
        let square = best_passed_pawn(self.end.board(), self.them)?;
        let weight = self.growth(|board| Self::runner(board, self.them)) * 2 / 3;
        let has_run = self.played.after.board().role_at(square) != Some(Role::Pawn);
        let (side, theme) = (self.them, ChessTheme::PassedPawn);
        // Among many pieces, a pawn short of the sixth rank decides nothing yet.
        let matters = advance(side, square) >= 5 || pieces(self.end.board(), self.us).count() <= 2;
        let weight = if has_run || self.played.played.role() == Role::Pawn { weight } else { 0 };
        let weight = if matters { weight } else { weight.min(4) };
        shows(weight, Cause::AllowsPassedPawn { side }, theme, Upshot::Passed { side, square })
    }

    fn own_passed_pawn(&self) -> Option<Difference> {
        let weight = -self.excess(|board| Self::runner(board, self.us)) / 2;
        let before = Self::runner(self.played.before.board(), self.us);
        let is_gained = Self::runner(self.better.board(), self.us) > before
            && self.case.best.steps().step_by(2).take(2).any(|step| {
                step.played.role() == Role::Pawn
                    && features::is_passed(step.after.board(), self.us, step.to())
            });
        differs(weight * i32::from(is_gained), Cause::NeglectsPassedPawn, ChessTheme::PassedPawn)
    }

    fn structure(&self) -> Option<Difference> {
        let (side, board, start) = (self.us, self.end.board(), self.played.before.board());
        let doubled = |board: &Board| features::doubled_files(board, side);
        let isolated = |board: &Board| features::isolated_pawns(board, side);
        let weaknesses = self.growth(|board| doubled(board).len() + isolated(board).count());
        let weight =
            3 * weaknesses * i32::from(self.case.best.score - self.case.played.score < 2.0);
        let file = doubled(board).into_iter().find(|file| !doubled(start).contains(file));
        let upshot = match file {
            Some(file) => Upshot::Doubled { side, file: file.char() },
            None => {
                Upshot::Isolated { side, square: (isolated(board) & !isolated(start)).first()? }
            }
        };
        shows(weight, Cause::SpoilsPawns, ChessTheme::PawnStructure, upshot)
    }

    fn trade(&self) -> Option<Difference> {
        let (given, taken) = match self.played.played.capture() {
            Some(taken) => (self.answer.played.capture()?, taken),
            None => {
                let next = self.case.played.steps().nth(2);
                let retaking = next.filter(|next| next.to() == self.played.to())?;
                (self.played.played.role(), retaking.played.capture()?)
            }
        };
        let is_trade = (self.answer.to() == self.played.to() || self.played.played.is_capture())
            && given != Role::Pawn
            && value(given) == value(taken)
            && !self.case.played.is_recapture()
            && self.excess(|board| pieces(board, self.us).count()) < 0;
        let (weight, cause) = match balance(self.end, self.us).max(balance(self.better, self.us)) {
            ..0 => (8, Cause::TradesWhenBehind),
            _ => (7, Cause::TradesGoodPiece { given, taken }),
        };
        differs(weight * i32::from(is_trade), cause, ChessTheme::BadTrade)
    }

    /// The customary count calls this even when a pawn comes with the rook.
    fn two_for_a_rook(&self) -> Option<Difference> {
        let lead = |position: &Chess, kind: fn(&Board) -> Bitboard| {
            let count = |color| (kind(position.board()) & position.board().by_color(color)).count();
            count(self.us) as i32 - count(self.them) as i32
        };
        let is_made = |end: &Chess| {
            let change = |kind| lead(end, kind) - lead(self.played.before, kind);
            change(|board| board.knights() | board.bishops()) == -2 && change(Board::rooks) == 1
        };
        let weight = 16 * i32::from(is_made(self.end) && !is_made(self.better));
        differs(weight, Cause::GivesTwoForRook, ChessTheme::BadTrade)
    }

    fn pawn_ending(&self) -> Option<Difference> {
        let is_bare = |position: &Chess| {
            Color::ALL.iter().all(|&color| pieces(position.board(), color).is_empty())
        };
        match (is_bare(self.end), is_bare(self.better)) {
            (true, false) => differs(20, Cause::EntersPawnEnding, ChessTheme::BadTrade),
            (false, true) if self.case.best.score > 2.0 => {
                differs(20, Cause::MissesPawnEnding, ChessTheme::MissedWin)
            }
            _ => None,
        }
    }

    fn time(&self) -> Option<Difference> {
        let man = Man::on(self.played.after.board(), self.played.to())?;
        let board = self.answer.after.board();
        let is_chased = !matches!(man.role, Role::Pawn | Role::King)
            && board.attacks_from(self.answer.to()).contains(man.square)
            && is_in_danger(board, man.square)
            && self
                .case
                .played
                .steps()
                .nth(2)
                .is_some_and(|next| next.from() == man.square && !next.played.is_capture());
        let found =
            differs(7 * i32::from(is_chased), Cause::LosesTime { man }, ChessTheme::LostTime);
        Some(Difference { culprit: Some(man), ..found? })
    }

    fn development(&self) -> Option<Difference> {
        let out = |color| features::developed(self.end.board(), color);
        let at_home = |board: &Board| {
            ((board.knights() | board.bishops()) & board.by_color(self.us) & self.us.backrank())
                .count()
        };
        let is_behind = out(self.us) < out(self.them)
            && self.end.fullmoves().get() <= 16
            && at_home(self.played.after.board()) == at_home(self.played.before.board());
        let upshot =
            Upshot::Developed { side: self.us, count: out(self.us), others: out(self.them) };
        let weight = 4 * self.excess(at_home) * i32::from(is_behind);
        shows(weight, Cause::DelaysDevelopment, ChessTheme::Development, upshot)
    }

    fn kings(&self) -> Option<Difference> {
        let off = |color| {
            move |board: &Board| board.king_of(color).map_or(0, features::from_centre) as usize
        };
        let (ours, theirs) =
            (self.excess(off(self.us)), self.growth(|board| 3 - off(self.them)(board)));
        let (side, cause) = match ours >= theirs {
            true => (self.us, Cause::MisplacesKing),
            false => (self.them, Cause::AdmitsKing { side: self.them }),
        };
        let upshot = Upshot::King { side, square: self.end.board().king_of(side)? };
        let weight = 5 * ours.max(theirs) * i32::from(self.is_ending());
        shows(weight, cause, ChessTheme::KingActivity, upshot)
    }

    fn sidelined(&self) -> Option<Difference> {
        let man = Man::on(self.played.after.board(), self.played.to())?;
        let then = scope(self.played.before.board(), self.played.from()) as i32;
        let now = scope(self.played.after.board(), man.square) as i32;
        let is_cramped =
            !matches!(man.role, Role::Pawn | Role::King) && now <= 3 && 2 * now <= then;
        let weight =
            (then - now).min(6) * i32::from(is_cramped && !self.played.played.is_capture());
        let found = differs(weight, Cause::Sidelines { man }, ChessTheme::PieceActivity);
        Some(Difference { culprit: Some(man), ..found? })
    }

    fn activity(&self) -> Option<Difference> {
        let reach = |color| move |board: &Board| features::mobility(board, color);
        let ceded = self.excess(reach(self.them)) - self.excess(reach(self.us));
        let (count, others) =
            (reach(self.them)(self.end.board()), reach(self.us)(self.end.board()));
        let upshot = Upshot::Reach { side: self.them, count, others };
        let weight = (ceded / 3).min(5) * i32::from(count >= others + 4);
        shows(weight, Cause::CedesActivity { side: self.them }, ChessTheme::PieceActivity, upshot)
    }
}

#[cfg(test)]
mod tests {
    use parlor_base::{Game, Line, TurnGame};

    use super::*;
    use crate::ChessGame;

    fn line(game: &ChessGame, moves: &str, score: f64) -> Continuation {
        let mut end = game.clone();
        moves.split(' ').for_each(|typed| end.play(end.parse_move(typed).unwrap()));
        let (&first, rest) = end.moves()[game.moves().len()..].split_first().unwrap();
        Continuation::of(game, &Line { rest: rest.to_vec(), ..Line::new(first, score) })
    }

    #[test]
    fn a_capture_that_is_taken_back_is_a_trade() {
        let game = ChessGame::from_fen("r2q2k1/pp3ppp/2p5/8/8/8/P4PPP/R2Q2K1 w - -").unwrap();
        let played = line(&game, "Qxd8+ Rxd8 Kf1 Kf8", -3.0);
        let reply = Some(line(&played.after_first(), "Rxd8 Kf1 Kf8", 3.0));
        let case = Case { played, reply, best: line(&game, "Qb3 Qe7 h3 h6", -2.0), threat: None };
        assert_eq!(positional(&case, 1).unwrap().cause, Message::from(Cause::TradesWhenBehind));
    }
}
