//! The search's numbers, tuned together by self-play. Depths are in eighths of a ply, values in
//! evaluation points, and move scores in sixteenths of a logit.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: [$shapes:expr, $network:expr],)*) => {
        #[derive(Clone, Debug)]
        pub(crate) struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Tuning {
            pub(crate) const FOR_SHAPES: Self = Self { $($name: $shapes,)* };
            pub(crate) const FOR_NETWORK: Self = Self { $($name: $network,)* };

            /// Each number with its name, for the tuner.
            #[cfg(feature = "training")]
            pub(crate) fn numbers(&mut self) -> impl Iterator<Item = (&'static str, &mut i32)> {
                [$((stringify!($name), &mut self.$name),)*].into_iter()
            }
        }
    };
}

// Each number is given for the shape evaluation, and then for the network.
tuning! {
    /// Half the width of the first window around the last iteration's value.
    aspiration: [15, 13],

    /// The table keeps a position's old bound where that is this much deeper than the new; 0 for never.
    table_depth_lead: [0, 12],

    /// The network is spared where the shape evaluation is this far outside the window, and so much
    /// more for each ply.
    lazy_base: [0, 192],
    lazy_per_ply: [0, 173],
    /// Added to that margin below the window.
    lazy_below: [0, 94],
    /// The sixteenths of the last correction that stand in where the network is spared.
    lazy_carry: [0, 16],
    /// A node shallower than this does not run the network for its moves alone.
    lazy_order_depth: [0, 5],

    /// A node returns its evaluation where that beats beta by this, and so much more for each ply.
    futility_base: [-20, -28],
    futility_per_ply: [48, 62],
    /// Added to that margin where the side to move has a three to answer.
    futility_in_danger: [98, 38],
    /// Added where the opponent has two threes to make, or a four with something to follow.
    futility_under_pressure: [68, 35],
    /// Added where the side to move stands no better than two plies ago.
    futility_worsening: [0, 21],
    /// The 32nds of the downside beyond the usual that are added, and so many more for each ply.
    futility_by_doubt: [0, 11],
    futility_by_doubt_per_ply: [0, 2],

    /// How many moves a node tries, in sixteenths: a base, and terms in the depth and its square.
    breadth_base: [64, 52],
    breadth_per_ply: [22, 25],
    breadth_per_square: [5, 2],
    /// Added on the principal variation.
    breadth_principal: [0, 24],
    /// A move is skipped where its score is this far behind the first's, and so much more for each ply.
    gap_base: [67, 25],
    gap_per_ply: [11, 18],
    /// Taken off that for each 256 points that the node stands below alpha.
    gap_by_deficit: [0, 40],
    /// Added to it for each 256 points of upside beyond the usual.
    gap_by_doubt: [0, 29],
    /// The sixteenths of the table move's lead over the list that count in each move's gap.
    table_move_lead: [0, 16],

    /// Late-move reductions apply at nodes this deep, and to no less than the floor.
    reduction_depth: [14, 13],
    reduced_floor: [7, -6],
    reduction_base: [-3, -5],
    /// Weighs the product of the logarithms of the depth and of the move's rank.
    reduction_by_rank: [25, 9],
    /// Weighs how far the move's score is behind the first's.
    reduction_by_gap: [50, 66],
    /// In place of that, for a move off the list, which is searched only to prove a loss.
    reduction_unlisted: [40, 49],
    reduction_at_cut: [12, 20],
    /// For each 256 points that the node stands below alpha.
    reduction_by_deficit: [0, 11],
    /// Taken off for each 256 points of upside beyond the usual.
    reduction_by_doubt: [0, 12],
    reduction_worsening: [6, 10],
    reduction_of_four: [0, 5],
    /// Taken off the reduction of a move that makes a three, and of any on the principal variation.
    three_relief: [11, 7],
    principal_relief: [7, -3],

    /// What an answer to a threat costs in depth. Any other move costs a ply.
    cost_of_blocking_four: [3, 0],
    cost_of_blocking_three: [0, 5],
    /// For a four that only puts off answering a three.
    cost_of_delay: [5, 10],
    /// For a four or a three that answers nothing.
    cost_of_four: [8, 8],
    cost_of_three: [8, 3],

    /// Added to the score of the killer move.
    killer_bonus: [16, 16],
    /// The sixteenths of a point's history score that are added to its score as a move.
    history_weight: [8, 6],
    /// What a cut-off adds to a history score: a base, and so much for each ply of depth.
    history_base: [4, 10],
    history_per_ply: [3, 5],
    /// The sixteenths of that which are taken from each move that was tried before it.
    history_malus: [20, 16],
    /// The sixteenths of the error in the correction history that are added to an evaluation.
    correction_weight: [0, 10],

    /// The most plies of fours and blocks beyond a leaf.
    fours_plies: [16, 16],

    /// The solver has turns on so many plies of a principal variation.
    solver_plies: [0, 2],
    /// Its share at one of them, in 256ths of the nodes so far: where the game is even, and so much
    /// more for each 256 points that the side to move is ahead, within limits.
    solver_share: [0, 32],
    solver_share_by_lead: [0, 48],
    solver_least_share: [0, 12],
    solver_most_share: [0, 80],
}
