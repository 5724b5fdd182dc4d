//! The engine needs no heap, and hardly any call stack.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    hint::black_box,
    thread,
};

use stackstone_engine::{
    Attack, Desktop, Engine, Game, Limits, Micro, Player, Position, Profile, Progress, Rule, Small,
    Solver, TableEntry, Tiny, parse_pos,
};

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: each call is passed to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn play_whole_games<P: Profile>() {
    let before = ALLOCATIONS.get();
    let mut table = black_box(vec![TableEntry::EMPTY; 1024]);
    assert_eq!(ALLOCATIONS.get(), before + 1, "the counter counts");

    let mut engine = Engine::<P>::new();
    for &rule in Rule::ALL {
        let mut game = Game::new(rule, 15).unwrap();
        while game.outcome().is_none() {
            let limits = Limits::new().nodes(500);
            for attack in [Attack::Threats, Attack::AllThreats] {
                engine.start_solving(game.position(), attack, limits).unwrap();
                while engine.step(&mut table, 100, 0) == Progress::Pending {}
                (0..20).for_each(|_| _ = engine.step_proof(&mut table, 100));
            }
            engine.start(game.position(), limits).unwrap();
            while engine.step(&mut table, 100, 0) == Progress::Pending {}
            game.append(engine.best_move().unwrap()).unwrap();
        }
        assert!(game.moves().len() >= 9);
        while game.undo() {}
    }
    assert_eq!(ALLOCATIONS.get(), before + 1);
}

#[test]
fn whole_games_allocate_nothing() {
    play_whole_games::<Micro>();
    play_whole_games::<Tiny>();
    play_whole_games::<Small>();
    play_whole_games::<Desktop>();
}

fn search_on_the_smallest_stack<P: Profile>()
where
    Engine<P>: Send,
{
    let mut engine = Engine::<P>::new();
    let mut table = vec![TableEntry::EMPTY; 1 << 14];
    let mut position = Position::new(Rule::Renju, 15).unwrap();
    parse_pos("h8i9j10i8i7g9").for_each(|point| position.play(point.unwrap()).unwrap());
    let limits = Limits::new().nodes(200_000);
    let search = || {
        let mut height = 0;
        engine.start(&position, limits).unwrap();
        while engine.step(&mut table, 7, 0) == Progress::Pending {
            height += usize::from(engine.node(height).is_some());
        }
        for attack in [Attack::Threats, Attack::AllThreats] {
            engine.start_solving(&position, attack, limits).unwrap();
            while engine.step(&mut table, u32::MAX, 0) == Progress::Pending {}
        }
        height
    };
    // The size is rounded up to the system's least: 16 KiB on x86-64 Linux.
    let smallest = thread::Builder::new().stack_size(1);
    let height = thread::scope(|scope| smallest.spawn_scoped(scope, search).unwrap().join());
    assert!(height.unwrap() >= 12, "the search was not deep");
}

#[test]
fn a_deep_search_runs_on_the_smallest_stack() {
    search_on_the_smallest_stack::<Micro>();
    search_on_the_smallest_stack::<Tiny>();
    search_on_the_smallest_stack::<Small>();
    search_on_the_smallest_stack::<Desktop>();
}
