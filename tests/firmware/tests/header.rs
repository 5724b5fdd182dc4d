//! The C header, held to the Rust source that it declares.

use std::{collections::BTreeSet, fmt::Write, fs};

use stackstone_firmware_tests::{
    c,
    process::{Scratch, checkout, output},
};

fn source() -> String {
    let files = fs::read_dir(checkout("ports/c/src")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

fn in_c(rust: &str) -> String {
    match rust.trim() {
        "c_int" => "int".into(),
        "c_char" => "char".into(),
        "c_void" => "void".into(),
        "u32" => "uint32_t".into(),
        "usize" => "size_t".into(),
        "Session" => "stackstone".into(),
        "Option<&Session>" => in_c("*const Session"),
        "Option<&mut Session>" => in_c("*mut Session"),
        pointer => match pointer.split_once(' ') {
            Some(("*mut", to)) => format!("{} *", in_c(to)),
            Some(("*const", to)) => format!("const {} *", in_c(to)),
            _ => panic!("C has no {pointer}"),
        },
    }
}

/// Each exported function's name, and its declaration in C.
fn functions(source: &str) -> Vec<(&str, String)> {
    // One macro writes these, from a list.
    let inits =
        source.split("\n    stackstone_init_").skip(1).map(|it| it.split(':').next().unwrap());
    let inits = Vec::from_iter(
        inits.map(|end| &source[source.find(&format!("stackstone_init_{end}:")).unwrap()..]),
    );
    let mut functions = Vec::new();
    for function in source.split("extern \"C\" fn ").skip(1) {
        let (name, rest) = function.split_once('(').unwrap();
        let (parameters, rest) = rest.split_once(") -> ").unwrap();
        let types = parameters.split(',').filter_map(|it| Some(in_c(it.split_once(':')?.1)));
        let (types, result) =
            (Vec::from_iter(types).join(", "), in_c(rest.split('{').next().unwrap()));
        let names = if name == "$name" { inits.clone() } else { vec![name] };
        for name in names.iter().map(|it| it.split(':').next().unwrap()) {
            functions.push((name, format!("{result} {name}({types});")));
        }
    }
    functions
}

/// `NoSearch` as `NO_SEARCH`.
fn shouted(name: &str) -> String {
    let words =
        name.chars().flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain([it]));
    words.skip(1).collect::<String>().to_uppercase()
}

#[test]
fn it_declares_the_sources_functions_codes_and_sizes_and_no_others() {
    let (source, header) =
        (source(), fs::read_to_string(checkout("ports/c/stackstone.h")).unwrap());
    let functions = functions(&source);
    let declarations =
        header.lines().filter(|it| it.starts_with("int ") || it.starts_with("const "));
    let declared = declarations.filter_map(|it| it.split('(').next()?.rsplit([' ', '*']).next());
    assert_eq!(BTreeSet::from_iter(declared), functions.iter().map(|it| it.0).collect());

    // C refuses a second declaration that differs from the first.
    let mut program = "#include \"stackstone.h\"\n".to_owned();
    program.extend(functions.iter().map(|(_, declaration)| format!("{declaration}\n")));
    let codes = source.lines().filter_map(|it| it.strip_suffix(',')?.trim().split_once(" = -"));
    let codes = Vec::from_iter(
        codes.map(|(name, code)| (format!("ERROR_{}", shouted(name)), format!("-{code}"))),
    );
    assert_eq!(codes.len(), header.matches("\n    STACKSTONE_ERROR_").count());
    let sizes = ["TINY_BYTES", "SMALL_BYTES", "SAVED_BYTES", "ALIGNMENT"].map(|name| {
        let (_, rest) = source.split_once(&format!("const {name}: usize = ")).unwrap();
        (name.to_owned(), rest.split(';').next().unwrap().to_owned())
    });
    for (name, value) in codes.into_iter().chain(sizes) {
        writeln!(program, "_Static_assert(STACKSTONE_{name} == ({value}), \"{name}\");").unwrap();
    }
    let scratch = Scratch::default();
    fs::write(scratch.file("header.c"), program).unwrap();
    output(c::compiler("cc").args(["-fsyntax-only", &scratch.file("header.c")]));
}
