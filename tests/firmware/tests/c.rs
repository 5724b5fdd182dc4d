//! The C library, from C.

use stackstone_engine::{Game, Rule};
use stackstone_firmware_tests::{
    c,
    call_graph::CallGraph,
    probe::{self, field},
    process::{Scratch, Talker, checkout, output},
};

#[test]
fn the_library_keeps_to_its_header() {
    output(&mut c::host_program("tests/firmware/c/contract.c", &Scratch::default()));
}

#[test]
fn the_header_is_cpp_too() {
    output(
        c::compiler("c++").args(["-fsyntax-only", "-xc++"]).arg(checkout("ports/c/stackstone.h")),
    );
}

#[test]
fn the_example_plays_a_game() {
    let scratch = Scratch::default();
    let mut example = Talker::start(&mut c::host_program("ports/c/example.c", &scratch));
    example.send("z99\nhello\nH8\nh8\n");
    example.close_input();
    let (lines, status) = example.finish();
    assert!(status.success());
    for refusal in ["off the board", "not a point", "occupied"] {
        assert!(lines.iter().any(|line| line.contains(refusal)), "{refusal}: {lines:?}");
    }
    let mut game = Game::new(Rule::Freestyle, 15).unwrap();
    let moves = lines.iter().filter_map(|line| Some(line.split_once(" plays ")?.1));
    for point in ["h8"].into_iter().chain(moves) {
        game.play(point.parse().unwrap()).unwrap();
    }
    let winner = game.outcome().unwrap().winner();
    assert_eq!(lines.last(), Some(&winner.map_or("Draw".into(), |side| format!("{side} wins"))));
}

#[test]
fn it_runs_on_a_cortex_m0_with_no_c_library() {
    let scratch = Scratch::default();
    let program = c::cortex_m0_program(&scratch);
    // Room for one profile's weights only, so the other's have dropped out.
    assert!(program.flash() <= program.port.flash_limit);
    assert_eq!(CallGraph::of(&program).recursive(), [""; 0]);
    assert!(field(&probe::run(&program).last, "moves") >= 9);
}
