//! Boards, fields and charts in ASCII.

use parlor_play::view::{Block, BoardView, Cell, CellValue, FieldView, Shape, TetrisView};

pub(crate) fn board(board: &BoardView) -> String {
    let cells =
        || (0..board.height).flat_map(|y| (0..board.width).map(move |x| board.cell_at(x, y)));
    let width = cells().map(|cell| square(board, cell).len()).max().unwrap_or(1);
    let label_width = board.height.to_string().len();
    let line = |label: String, text: &dyn Fn(usize) -> String| {
        format!(" {label:>label_width$} |")
            + &(0..board.width).map(|x| format!(" {:>width$}", text(x))).collect::<String>()
    };
    let mut lines: Vec<_> = (0..board.height)
        .map(|y| {
            line((board.cell_at(0, y).row + 1).to_string(), &|x| square(board, board.cell_at(x, y)))
        })
        .collect();
    lines
        .push(line(String::new(), &|x| board.cell_at(x, 0).letter().to_string()).replace('|', " "));
    lines.join("\n")
}

fn square(board: &BoardView, cell: Cell) -> String {
    let square = board.square(cell);
    match (square.man, square.value) {
        (Some(man), _) => man.letter().to_string(),
        (None, Some(CellValue::Win(moves))) => format!("win{moves}"),
        (None, Some(CellValue::Draw)) => "draw".to_owned(),
        (None, Some(CellValue::Loss(moves))) => format!("loss{moves}"),
        (None, None) if board.numbered => board.number(cell).to_string(),
        (None, None) => ".".to_owned(),
    }
}

pub(crate) fn fields(tetris: &TetrisView) -> String {
    tetris
        .fields
        .iter()
        .map(|one| field(one, tetris.fields.len() > 1))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The stack with one empty row above it, then what is to come.
fn field(field: &FieldView, named: bool) -> String {
    let covers = |shape: Option<Shape>, x: usize, y: usize| {
        shape.is_some_and(|shape| shape.cells.contains(&(x as i8, y as i8)))
    };
    let symbol = |x: usize, y: usize| match field.rows[y][x] {
        Some(block) => letter(block),
        None if covers(field.suggested, x, y) => '*',
        None if covers(field.ghost, x, y) => '+',
        None => '.',
    };
    let rows: Vec<String> = (0..field.rows.len())
        .map(|y| (0..10).flat_map(|x| [' ', symbol(x, y)]).collect())
        .collect();
    let empty =
        rows.iter().take_while(|row| row.chars().all(|symbol| matches!(symbol, ' ' | '.'))).count();
    let mut lines: Vec<_> = named.then(|| field.name.clone()).into_iter().collect();
    lines.extend(rows.iter().skip(empty.saturating_sub(1)).map(|row| format!(" |{row} |")));
    lines.push((0..10).fold("  ".to_owned(), |columns, x| format!("{columns} {x}")));
    let legend = [(field.ghost, "+ is this piece"), (field.suggested, "* is the better place")];
    lines.push(
        legend
            .iter()
            .filter_map(|&(shape, words)| shape.map(|_| words))
            .collect::<Vec<_>>()
            .join("; "),
    );
    let queue: String = field.queue.iter().map(|shape| letter(shape.block)).collect();
    let pieces = [
        ("Piece", field.falling.map(|shape| letter(shape.block).to_string())),
        ("Hold", field.hold.map(|shape| letter(shape.block).to_string())),
        ("Next", Some(queue).filter(|queue| !queue.is_empty())),
        ("Garbage", field.garbage.filter(|&rows| rows > 0).map(|rows| rows.to_string())),
    ];
    let pieces = pieces.into_iter().filter_map(|(name, value)| Some(format!("{name} {}", value?)));
    lines.push(field.announcement.join(", "));
    lines.push(
        field
            .figures
            .iter()
            .map(|(name, value)| format!("{name} {value}"))
            .collect::<Vec<_>>()
            .join(", "),
    );
    lines.push(pieces.collect::<Vec<_>>().join(", "));
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

fn letter(block: Block) -> char {
    char::from(b"IOTSZJL#"[block as usize])
}

/// [`chart`], from the lowest of `values` to the highest.
pub(crate) fn trend(values: &[f64]) -> String {
    let low = values.iter().copied().fold(f64::INFINITY, f64::min);
    let high = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    chart(values, (low, high))
}

/// A star for each value, or for as many as fit on a line, evenly spaced.
pub(crate) fn chart(values: &[f64], (low, high): (f64, f64)) -> String {
    const TOP_ROW: usize = 4;
    const WIDEST: usize = 68;
    let width = values.len().min(WIDEST);
    let row_of = |column: usize| {
        let value = values[column * (values.len() - 1) / (width - 1).max(1)];
        ((value - low) / (high - low).max(f64::EPSILON) * TOP_ROW as f64).round() as usize
    };
    let line = |row: usize| {
        let label = match row {
            0 => format!("{low:.0}"),
            TOP_ROW => format!("{high:.0}"),
            _ => String::new(),
        };
        let stars = (0..width).map(|column| if row_of(column) == row { '*' } else { ' ' });
        format!("{label:>8} |{}", stars.collect::<String>().trim_end())
    };
    (0..=TOP_ROW).rev().map(line).collect::<Vec<_>>().join("\n")
}
