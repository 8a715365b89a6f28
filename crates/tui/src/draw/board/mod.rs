//! Chess and the m,n,k games: the board, as large as will fit, and what stands beside it.

mod editor;
mod grid;
mod marks;
mod outline;
mod picture;
mod seats;
mod study;
mod typeset;

use parlor_play::Command;
use parlor_play::view::{BoardScreen, BoardStyle, BoardView, Cell, Evaluation, Panel, Sidebar};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::painter::{Painter, TooSmall, centred, inset, take_bottom, take_left, take_top};
use super::text::{columns, wrap};
use super::{chart, sidebar};
use grid::{Grid, Scale, Technique};

/// Between the board and the sidebar; the evaluation bar stands in it.
const GUTTER: u16 = 3;
/// The board does not grow at the cost of a sidebar narrower than this.
const COMFORTABLE_SIDEBAR: u16 = 30;
/// The least that a sidebar needs when it has to go below the board.
const SIDEBAR_ROWS: u16 = 6;
/// Beside a board higher than this, the sidebar lines up with its edges.
const LEVEL_SIDEBAR_ROWS: u16 = 28;

pub(super) fn draw(
    painter: &mut Painter,
    body: Rect,
    screen: &BoardScreen,
    sidebar: &Sidebar,
) -> Result<(), TooSmall> {
    let widths = match screen.panel {
        Panel::Study(_) => (study::COMFORTABLE.max(body.width * 2 / 7), study::WIDEST),
        _ => (COMFORTABLE_SIDEBAR, sidebar::WIDEST),
    };
    let (scale, board_area, side_area) = arrange(painter, body, &screen.board, widths)?;
    if screen.board.style == BoardStyle::Stones {
        // The first side has the black stones.
        painter.palette.board.standing.reverse();
    }
    let (board, choices) = with_promotion(with_drag(painter, &screen.board));
    let grid = Grid::new(&board, scale, board_area);
    match scale.technique {
        Technique::Picture => picture::draw(painter, &grid),
        Technique::Ruled | Technique::Bare => typeset::draw(painter, &grid),
    }
    grid.label(painter);
    for (cell, patch) in grid.cells() {
        let choice = choices.iter().position(|&choice| choice == cell);
        painter.on_click(patch.cells(), choice.map_or(Command::Touch(cell), Command::Choose));
    }
    if let Some(evaluation) = &screen.evaluation {
        evaluation_bar(painter, grid.area(), evaluation, board.flipped);
    }
    match &screen.panel {
        Panel::Seats => beside(painter, side_area, screen, sidebar),
        Panel::Study(panel) => study::draw(painter, side_area, screen, panel, sidebar),
        Panel::Editor(panel) => editor::draw(painter, side_area, screen, panel, sidebar),
    }
    Ok(())
}

/// The largest scale that leaves room for a sidebar, beside the board or else below it.
fn arrange(
    painter: &Painter,
    body: Rect,
    board: &BoardView,
    (comfortable, widest): (u16, u16),
) -> Result<(Scale, Rect, Rect), TooSmall> {
    let scales = Scale::all(painter, board.style);
    let last = scales.len() - 1;
    let mut needed = Size::ZERO;
    for (index, scale) in scales.into_iter().enumerate() {
        let Size { width, height } = scale.size(board);
        let least = if index == last { sidebar::NARROWEST } else { comfortable };
        needed = Size::new(width + GUTTER + least, height.max(SIDEBAR_ROWS));
        if needed.width <= body.width && needed.height <= body.height {
            let side = (body.width - width - GUTTER).saturating_sub(2).min(widest);
            let mut area = centred(body, width + GUTTER + side, body.height);
            let board_area = centred(take_left(&mut area, width), width, height);
            take_left(&mut area, GUTTER);
            if height > LEVEL_SIDEBAR_ROWS {
                (area.y, area.height) = (board_area.y, height - 1);
            } else {
                area = centred(area, side, LEVEL_SIDEBAR_ROWS);
            }
            return Ok((scale, board_area, area));
        }
        let below = if index == last { SIDEBAR_ROWS } else { 2 * SIDEBAR_ROWS };
        if (width + GUTTER).max(sidebar::NARROWEST) <= body.width && height + below <= body.height {
            let mut area = centred(body, width.max(sidebar::WIDEST), body.height);
            let board_area = centred(take_top(&mut area, height), width, height);
            return Ok((scale, board_area, area));
        }
    }
    Err(TooSmall(needed))
}

/// The board with a dragged man under the pointer.
fn with_drag(painter: &mut Painter, board: &BoardView) -> BoardView {
    let mut board = board.clone();
    let [pressed, hovered] = [painter.attention.pressed, painter.attention.hovered]
        .map(|cell| cell.filter(|&cell| board.holds(cell)));
    painter.hotspots.lifted = pressed.filter(|&cell| board.square(cell).selected);
    if let (Some(from), Some(to)) = (painter.hotspots.lifted, hovered) {
        let (from, to) = (index(&board, from), index(&board, to));
        board.squares[to].man = board.squares[from].man.take();
    }
    board
}

/// The board with a promotion's choices set out from the pawn's square, and where they stand.
fn with_promotion(mut board: BoardView) -> (BoardView, Vec<Cell>) {
    let Some(promotion) = board.promotion.take() else { return (board, Vec::new()) };
    let Cell { column, row } = promotion.cell;
    let inwards = |step: usize| Cell { column, row: if row == 0 { step } else { row - step } };
    let cells: Vec<_> = (0..promotion.choices.len()).map(inwards).collect();
    board.squares.iter_mut().for_each(|square| (square.target, square.selected) = (false, false));
    for (&cell, &man) in cells.iter().zip(&promotion.choices) {
        let at = index(&board, cell);
        (board.squares[at].man, board.squares[at].premove) = (Some(man), true);
    }
    board.cursor = cells.get(promotion.selected).copied();
    (board, cells)
}

fn index(board: &BoardView, cell: Cell) -> usize {
    cell.row * board.width + cell.column
}

fn evaluation_bar(painter: &mut Painter, board: Rect, evaluation: &Evaluation, flipped: bool) {
    let column = Rect { x: board.right() + 1, width: 1, ..board };
    let (share, style) = (evaluation.standing / 100.0, chart::standing_style(painter));
    if flipped && !painter.has_colour() {
        chart::bar(painter, column, 1.0 - share, style.reversed());
    } else if flipped {
        chart::bar(painter, column, 1.0 - share, Style { fg: style.bg, bg: style.fg, ..style });
    } else {
        chart::bar(painter, column, share, style);
    }
}

/// The two seats, each on its own side of the board, with everything else between them.
fn beside(painter: &mut Painter, mut area: Rect, screen: &BoardScreen, sidebar: &Sidebar) {
    let palette = painter.palette;
    let seat_rows = seats::rows(painter, screen, area.height);
    let gap = u16::from(area.height > 3 * SIDEBAR_ROWS + 4);
    let near = usize::from(screen.board.flipped);
    seats::draw(painter, take_top(&mut area, seat_rows), screen, 1 - near);
    seats::draw(painter, take_bottom(&mut area, seat_rows), screen, near);
    take_top(&mut area, gap);
    take_bottom(&mut area, gap);

    let width = inset(area, 1).width;
    let over = screen.result != parlor_base::GameResult::Unfinished;
    let style = if over { palette.selection() } else { Style::new().bold() };
    let status = wrap(&screen.status, width, style);
    let status_area = take_bottom(&mut area, columns(status.len()));
    painter.fill(status_area, style);
    if let Some(evaluation) = screen.evaluation.as_ref().filter(|_| !over) {
        painter.line(
            inset(status_area, 1),
            Line::styled(&evaluation.text, palette.doubtful).right_aligned(),
        );
    }
    painter.lines(inset(status_area, 1), status);
    take_bottom(&mut area, gap);

    if sidebar.notes.is_none() || gap > 0 || screen.rules.is_empty() {
        let mut rules = wrap(&screen.rules, width, palette.muted);
        rules.extend(
            (!screen.opening.is_empty())
                .then(|| Line::styled(screen.opening.clone(), palette.muted)),
        );
        let rows = columns(rules.len()) + gap * u16::from(!rules.is_empty());
        painter.lines(inset(take_top(&mut area, rows), 1), rules);
    }
    sidebar::draw(painter, area, sidebar);
}
