//! Inserting many rows with few statements, each of which may be a round trip.

use crate::{Db, Result, Row, Value};

pub(crate) const ROWS_AT_ONCE: usize = 500;

/// A value that outlives its row.
pub(crate) enum Cell {
    Text(String),
    Other(Value<'static>),
}

impl Cell {
    /// The first `width` columns.
    pub(crate) fn of_row(row: &dyn Row, width: usize) -> Result<Vec<Self>> {
        let read = |column| {
            Ok(match row.value(column)? {
                Value::Text(text) => Self::Text(text.to_owned()),
                Value::Null => Self::Other(Value::Null),
                Value::Integer(integer) => Self::Other(Value::Integer(integer)),
                Value::Real(real) => Self::Other(Value::Real(real)),
            })
        };
        (0..width).map(read).collect()
    }

    fn value(&self) -> Value<'_> {
        match self {
            Self::Text(text) => Value::Text(text),
            Self::Other(value) => *value,
        }
    }
}

/// `columns` are names with commas between, and there are at most [`ROWS_AT_ONCE`] rows.
pub(crate) fn insert(db: &mut dyn Db, table: &str, columns: &str, rows: &[Vec<Cell>]) -> Result<u64> {
    if rows.is_empty() {
        return Ok(0);
    }
    let mut numbers = 1..;
    let places = |row: &Vec<Cell>| {
        let places: Vec<_> = numbers.by_ref().take(row.len()).map(|number| format!("?{number}")).collect();
        format!("({})", places.join(", "))
    };
    let places = rows.iter().map(places).collect::<Vec<_>>().join(", ");
    let values: Vec<_> = rows.iter().flatten().map(Cell::value).collect();
    db.execute(&format!("INSERT INTO {table} ({columns}) VALUES {places}"), &values)
}
