//! The C library, from C.

use std::{fs, process::Command};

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
fn the_solver_keeps_to_its_header() {
    output(&mut c::host_program("tests/firmware/c/solver.c", &Scratch::default()));
}

#[test]
fn what_a_screen_needs_keeps_to_the_header() {
    output(&mut c::host_program("tests/firmware/c/screen.c", &Scratch::default()));
}

#[test]
fn the_sketch_with_an_oled_plays_a_whole_game() {
    output(&mut c::host_program("tests/firmware/c/oled_game.cpp", &Scratch::default()));
}

#[test]
fn the_header_and_the_example_are_cpp_too() {
    output(c::compiler("c++").args(["-fsyntax-only", "-xc++"]).arg(checkout("ports/c/example.c")));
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
    assert!(!program.symbols().iter().any(|(_, name)| name.contains("solver::depth_first")));
    let report = probe::run(&program);
    assert!(field(&report.last, "moves") >= 9);
    assert!(report.peak_stack <= c::STACK_BYTES, "{} bytes of stack", report.peak_stack);
    let header = fs::read_to_string(checkout("ports/c/stackstone.h")).unwrap();
    assert!(header.contains(&format!("STACKSTONE_STACK_BYTES {}u", c::STACK_BYTES)));
}

#[test]
fn the_archives_export_our_functions_alone_and_need_little() {
    let folders =
        fs::read_dir(c::packages().join("archives")).unwrap().map(|it| it.unwrap().path());
    let folders = Vec::from_iter(folders.filter(|it| it.is_dir()));
    assert_eq!(folders.len(), 5);
    for folder in folders {
        let allowed: &[&str] = if folder.ends_with("xtensa-esp32-none-elf") {
            &[" abort", " memcpy", " memset", " memcmp", " __muldi3"]
        } else {
            &[" abort"]
        };
        let mut list = Command::new("readelf");
        let symbols = output(list.arg("-sW").arg(folder.join("libstackstone.a")));
        let public = symbols.lines().filter(|it| it.contains(" GLOBAL ") || it.contains(" WEAK "));
        let (needed, given): (Vec<_>, Vec<_>) = public.partition(|line| line.contains(" UND "));
        assert!(
            needed.iter().all(|line| allowed.iter().any(|it| line.ends_with(it))),
            "{needed:#?}"
        );
        assert!(
            given.len() > 10 && given.iter().all(|it| it.contains(" stackstone_")),
            "{given:#?}"
        );
    }
}

// The SDKs themselves are not run. `c/sdks` stands in for the few calls that the examples make.

/// Links a packaged example, with the header that lies beside it.
fn link(compiler: &str, options: &str, [source, include, archive]: [&str; 3]) {
    let scratch = Scratch::default();
    let mut link = Command::new(compiler);
    link.current_dir(c::packages()).args([
        "-Os",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-Wl,--gc-sections",
    ]);
    link.args(options.split(' ')).args([source, "-xnone", archive, "-I", include, "-I"]);
    output(link.arg(checkout("tests/firmware/c/sdks")).args(["-o", &scratch.file("program")]));
}

/// The options are those of the cores' `boards.txt`, and the folder is their `build.mcu`.
#[test]
fn the_sketches_link_for_each_cortex_m_in_soft_and_hard_float() {
    for chip in [
        "cortex-m0",
        "cortex-m0plus",
        "cortex-m3",
        "cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=softfp",
        "cortex-m4 -mfpu=fpv4-sp-d16 -mfloat-abi=hard",
        "cortex-m7 -mfpu=fpv5-d16 -mfloat-abi=softfp",
        "cortex-m7 -mfpu=fpv4-sp-d16 -mfloat-abi=hard",
        "cortex-m23",
        "cortex-m33 -mfpu=fpv5-sp-d16 -mfloat-abi=hard",
    ] {
        let options =
            format!("-mcpu={chip} --specs=nosys.specs -fno-exceptions -include Arduino.h -xc++");
        let folder = chip.split(' ').next().unwrap();
        let archive = format!("arduino/Stackstone/src/{folder}/libstackstone.a");
        for name in ["SelfPlay", "OledGame"] {
            let sketch = format!("arduino/Stackstone/examples/{name}/{name}.ino");
            link("arm-none-eabi-gcc", &options, [&sketch, "arduino/Stackstone/src", &archive]);
        }
    }
}

#[test]
fn the_pico_example_builds_with_cmake_in_soft_and_hard_float() {
    let example = c::packages().join("pico-sdk/stackstone/example");
    for flags in ["-mcpu=cortex-m0plus", "-mcpu=cortex-m33 -mfpu=fpv5-sp-d16 -mfloat-abi=hard"] {
        let build = Scratch::default();
        let mut cmake = Command::new("cmake");
        cmake.env("PICO_SDK_PATH", checkout("tests/firmware/c/sdks")).env("CFLAGS", flags);
        output(cmake.arg("-S").arg(&example).args(["-B", &build.file("")]));
        output(Command::new("cmake").args(["--build", &build.file("")]));
    }
    let paths = ["example/main.c", "include", "arm/libstackstone.a"]
        .map(|it| format!("pico-sdk/stackstone/{it}"));
    let options = "-mcpu=cortex-m0plus --specs=nosys.specs -fno-exceptions -xc++";
    link("arm-none-eabi-gcc", options, paths.each_ref().map(String::as_str));
}

/// The archive that the component chooses for a chip with these settings.
fn esp_idf_archive(settings: &[&str]) -> String {
    let mut cmake = Command::new("cmake");
    cmake.arg(format!("-DCOMPONENT={}/esp-idf/stackstone", c::packages().display()));
    cmake.args(settings.iter().map(|setting| format!("-DCONFIG_{setting}=y")));
    output(cmake.arg("-P").arg(checkout("tests/firmware/c/sdks/esp_idf.cmake")))
}

#[test]
fn the_esp_idf_example_links_as_c_and_as_cpp_on_each_risc_v() {
    for (settings, chip) in
        [(&[][..], "rv32imc -mabi=ilp32"), (&["SOC_CPU_HAS_FPU"], "rv32imafc -mabi=ilp32f")]
    {
        let paths = ["examples/self_play/main/main.c", "include", &esp_idf_archive(settings)]
            .map(|it| format!("esp-idf/stackstone/{it}"));
        for language in ["-xc", "-fno-exceptions -xc++"] {
            let options = format!("-march={chip} -ffreestanding -nostdlib -eapp_main {language}");
            link("riscv64-unknown-elf-gcc", &options, paths.each_ref().map(String::as_str));
        }
    }
}

#[test]
fn on_xtensa_esp_idf_takes_the_archive_that_is_run() {
    let chosen = esp_idf_archive(&["IDF_TARGET_ARCH_XTENSA", "SOC_CPU_HAS_FPU"]);
    let read = |path: &str| fs::read(c::packages().join(path)).unwrap();
    assert!(
        read(&format!("esp-idf/stackstone/{chosen}"))
            == read("arduino/Stackstone/src/esp32/libstackstone.a")
    );
}
