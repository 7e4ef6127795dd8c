//! One thread's search. Threads search the same position and help each other only through the hash table.

mod fours;
mod glances;
mod node;
mod picker;
mod pruning;
mod root;
mod table;
mod window;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use glances::Glance;
pub use table::Table;

use crate::board::{Board, MAX_PLY, scramble};
use crate::cell::{Cell, CellMap};
use crate::judge::{Judge, Rated};
use crate::score::WIN;
use crate::{Instructions, Limits, MAX_SIZE, Margins, Point, Position, Weights};

const INFINITE: i32 = WIN + 1;
/// Nodes between looks at the clock.
const CHECK_EVERY: u64 = 128;

#[derive(Debug)]
pub struct Shared<'a> {
    pub position: &'a Position,
    pub weights: &'a Weights,
    pub instructions: Instructions,
    pub table: &'a Table,
    pub limits: &'a Limits,
    pub stop: &'a AtomicBool,
    pub started: Instant,
    pub finished: AtomicBool,
    pub nodes: AtomicU64,
}

/// Owns all the memory that its search needs, so that no node allocates.
#[derive(Debug)]
pub struct Worker<'a> {
    shared: &'a Shared<'a>,
    /// 0 for the thread whose answer counts.
    helper: usize,
    board: Board,
    judge: Judge<'a>,
    margins: Margins,
    /// The move lists of the nodes on the current path, end to end.
    moves: Vec<Rated>,
    /// For each ply, the best line from there, last move first.
    lines: Vec<([Cell; MAX_PLY], usize)>,
    /// How often each colour's move on a cell has lately been the best.
    history: [CellMap<i16>; 2],
    /// The positions that [`Limits::barred`] leads to, in order.
    barred: Vec<u64>,
    root_depth: i32,
    unreported_nodes: u64,
    has_passed: bool,
    may_stop: bool,
    stopped: bool,
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared<'a>, helper: usize) -> Self {
        let board = Board::new(shared.position);
        Self {
            shared,
            helper,
            judge: Judge::new(&shared.weights.network, &board, shared.instructions),
            barred: barred_hashes(shared),
            board,
            margins: shared.weights.margins,
            // A ply may hold a second list, while it tests whether its best move stands alone.
            moves: Vec::with_capacity(2 * MAX_PLY * usize::from(MAX_SIZE).pow(2)),
            lines: vec![([Cell::NONE; MAX_PLY], 0); MAX_PLY + 1],
            history: Default::default(),
            root_depth: 0,
            unreported_nodes: 0,
            has_passed: false,
            may_stop: false,
            stopped: false,
        }
    }

    /// Makes a move, which is what counts as a node.
    fn play(&mut self, cell: Cell) {
        self.board.play(cell, self.shared.instructions);
        self.unreported_nodes += 1;
        if self.unreported_nodes >= CHECK_EVERY {
            self.check_limits();
        }
    }

    fn is_barred(&self, cell: Cell) -> bool {
        !self.barred.is_empty() && self.barred.binary_search(&self.board.hash_after(cell)).is_ok()
    }

    fn take_back(&mut self) {
        self.board.take_back();
        self.judge.take_back(&self.board);
    }

    #[cold]
    fn check_limits(&mut self) {
        let Shared { limits, stop, started, finished, nodes, .. } = self.shared;
        let fresh = std::mem::take(&mut self.unreported_nodes);
        let nodes = nodes.fetch_add(fresh, Relaxed) + fresh;
        self.stopped |= self.may_stop
            && (stop.load(Relaxed)
                || finished.load(Relaxed)
                || limits.nodes.is_some_and(|most| nodes >= most)
                || limits.time.is_some_and(|most| started.elapsed() >= most));
    }

    fn evaluate(&mut self) -> i32 {
        let (hash, glances) = (self.board.hash(), &self.shared.table.glances);
        let Glance { guess, .. } = glances.get(hash).unwrap_or_else(|| {
            let glance = Glance { guess: self.judge.score(&self.board), lacks_win: false };
            glances.put(hash, glance);
            glance
        });
        let Limits { seed, blur, .. } = *self.shared.limits;
        let spread = 2 * u64::from(blur) + 1;
        let noise = ((scramble(hash ^ seed) >> 32) * spread) >> 32;
        guess + noise as i32 - i32::from(blur)
    }

    /// Makes this node's best line `cell`, followed by the best line of the node that it leads to.
    fn extend_line(&mut self, cell: Cell) {
        let ply = self.board.ply();
        let (mut line, length) = self.lines[ply + 1];
        line[length] = cell;
        self.lines[ply] = (line, length + 1);
    }
}

fn barred_hashes(Shared { position, limits, .. }: &Shared) -> Vec<u64> {
    let hash = |line: &Vec<Point>| {
        let mut after = (*position).clone();
        line.iter().try_for_each(|&point| after.play(point)).ok()?;
        Some(Board::new(&after).hash())
    };
    let mut hashes: Vec<u64> = limits.barred.iter().filter_map(hash).collect();
    hashes.sort_unstable();
    hashes
}
