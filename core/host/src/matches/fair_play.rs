//! Nobody may ask the computer about the position that they have in a rated match.

use parlor_game::scene::Mark;
use parlor_game::{AnyGame, AnyPosition, Scene};

use super::referee::Referee;
use super::{Selection, Stakes, select};
use crate::{Caller, Error, Result};

/// So many games share an opening of this many marks that it is nobody's. On a small board it is a third.
const OPENING_MARKS: usize = 5;
/// More running matches than a player can have, unless the limits are lifted.
const MOST_COMPARED: u32 = 500;

pub(super) async fn check(
    referee: &Referee,
    caller: &Caller,
    game: &AnyGame,
    position: &AnyPosition,
) -> Result<()> {
    let (Some(player), Some(asked)) = (caller.player(), Marks::of(position)) else { return Ok(()) };
    if asked.cells.iter().flatten().count() <= OPENING_MARKS.min(asked.cells.len() / 3) {
        return Ok(());
    }
    let stream = referee.live.subject();
    let (duels, _) =
        select(&stream.store, &stream.games, Selection::DuelsOf(player), None, MOST_COMPARED).await?;
    let rated =
        duels.iter().filter(|duel| duel.turn.is_some() && duel.header.conditions.stakes == Stakes::Rating);
    for header in rated.map(|duel| &duel.header).filter(|header| header.game.info().id == game.info().id) {
        let table = referee.live.table(header.id);
        let moment = referee.sit_to_look(&table, caller).await?.0.state().log.now.clone();
        if moment.is_ranked() && Marks::of(&moment.position).is_some_and(|live| live.mirrors(&asked)) {
            let refusal = Error::own_ranked_match().with("link", format!("/m/{}", header.id));
            return Err(Error { obstacle: Some(header.id), ..refusal });
        }
    }
    Ok(())
}

/// By the marks, so that another order of the same moves is caught too.
struct Marks {
    width: usize,
    cells: Vec<Option<Mark>>,
}

impl Marks {
    fn of(position: &AnyPosition) -> Option<Self> {
        let Scene::Grid(grid) = position.scene() else { return None };
        Some(Self {
            width: grid.columns.len().max(1),
            cells: grid.cells.iter().map(|cell| cell.mark).collect(),
        })
    }

    /// Whether the other is the same under any of the board's symmetries.
    fn mirrors(&self, other: &Self) -> bool {
        let (width, height) = (self.width, self.cells.len() / self.width);
        let symmetries = if width == height { 8 } else { 4 };
        let image = |symmetry: u8, index: usize| {
            let (x, y) = if symmetry & 4 == 0 {
                (index % width, index / width)
            } else {
                (index / width, index % width)
            };
            let flipped =
                |bit: u8, at: usize, size: usize| if symmetry & bit == 0 { at } else { size - 1 - at };
            flipped(2, y, height) * width + flipped(1, x, width)
        };
        (width, self.cells.len()) == (other.width, other.cells.len())
            && (0..symmetries)
                .any(|it| (0..width * height).all(|index| self.cells[index] == other.cells[image(it, index)]))
    }
}
