//! The numbers by which the search prunes, reduces and extends. `lab tune` finds them by matches.

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident: $value:literal by $step:literal,)+) => {
        /// Scores are in points, depths in sixteenths of a ply, and shortfalls in the move order's units.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Margins {
            $($(#[$doc])* pub $name: i32,)+
        }

        impl Default for Margins {
            fn default() -> Self {
                Self { $($name: $value,)+ }
            }
        }

        impl Margins {
            /// Each with its name, and a step that is large enough to change the play.
            pub fn each(&mut self) -> impl Iterator<Item = (&'static str, &mut i32, i32)> {
                [$((stringify!($name), &mut self.$name, $step),)+].into_iter()
            }
        }
    };
}

margins! {
    /// The reduction for coming late in the order, at a given depth.
    late_reduction: 54 by 20,
    /// The reduction for a shortfall of 1,024 behind the most promising move.
    shortfall_reduction: 128 by 30,
    /// Sixteenths of the number of moves that a node tries.
    moves: 46 by 18,
    moves_a_ply: 24 by 12,
    /// The shortfall at which a node stops trying moves.
    shortfall: 94 by 40,
    shortfall_a_ply: 40 by 10,
    /// How far behind a node is when it tries only threats.
    quiet: 68 by 40,
    quiet_a_ply: 61 by 25,
    /// How far ahead a node is when it tries nothing.
    futility_a_ply: 86 by 18,
    futility_under_threat: 56 by 30,
    /// How far behind a node is when it tries only fours.
    razor: 37 by 35,
    razor_a_ply: 156 by 40,
    /// Sixty-fourths of the score, by which the last two pairs widen in lopsided positions.
    swing: 28 by 12,
    /// How far the other moves fall short of one that is extended.
    singular_a_ply: 8 by 4,
    /// The depth that a move uses up, facing a four-three or a double three.
    cost_under_fork: 10 by 4,
    /// The same, facing an open three.
    cost_under_three: 7 by 3,
    /// The promise that 1,024 of history adds to a move.
    history_weight: 37 by 30,
}
