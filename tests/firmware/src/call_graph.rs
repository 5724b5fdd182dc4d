//! Who calls whom, read from a firmware's machine code.

use std::collections::{BTreeMap, BTreeSet};

use crate::image::Image;

#[derive(Default)]
struct Function {
    name: String,
    callees: BTreeSet<u64>,
    calls_through_pointer: usize,
}

/// The direct calls of a program, tail calls included. Functions go by their addresses.
pub struct CallGraph(BTreeMap<u64, Function>);

fn hex(digits: &str) -> Option<u64> {
    u64::from_str_radix(digits.trim(), 16).ok()
}

/// `bmi.n` is left out, since that is what the linker's padding reads as.
fn is_jump(mnemonic: &str) -> bool {
    mnemonic.starts_with(['b', 'j']) && mnemonic != "bmi.n"
}

fn is_call(mnemonic: &str) -> bool {
    // `blne` is a call on a condition, but `ble` and `bls` are branches.
    let condition = mnemonic.strip_prefix("blx").or(mnemonic.strip_prefix("bl"));
    let is_arm_call = condition.is_some_and(|it| [0, 2].contains(&it.len()));
    is_arm_call || mnemonic.starts_with("jal")
}

/// The address in operands that end like `1efc <name>`.
fn target(operands: &str) -> Option<u64> {
    hex(operands.split_once(" <")?.0.rsplit([' ', ',']).next()?)
}

impl CallGraph {
    /// Disassembles an image.
    pub fn of(image: &Image) -> Self {
        let listing = image.inspect("objdump", &["--disassemble", "-C", "--no-show-raw-insn"]);
        let mut functions = BTreeMap::<u64, Function>::new();
        let mut jumps = Vec::new();
        let mut current = 0;
        for line in listing.lines() {
            if let Some((at, name)) = line.strip_suffix(">:").and_then(|it| it.split_once(" <")) {
                current = hex(at).unwrap();
                functions.entry(current).or_default().name = name.to_owned();
            } else if let Some((_, instruction)) = line.split_once(":\t") {
                let (mnemonic, operands) = instruction.split_once('\t').unwrap_or_default();
                let function = functions.entry(current).or_default();
                if (mnemonic, operands) == ("mov", "lr, pc") {
                    // The ARM7's way to call through a pointer.
                    function.calls_through_pointer += 1;
                } else if mnemonic == ".word" && function.name.contains("LongThunk") {
                    // The linker's bridge between ROM and RAM holds its target's address.
                    jumps.push((current, hex(operands.trim_start_matches("0x")), false));
                } else if is_jump(mnemonic) {
                    jumps.push((current, target(operands), is_call(mnemonic)));
                }
            }
        }
        for (from, to, is_call) in jumps {
            // A jump to a function's own start is a loop, and Thumb has `bl` jump far within one.
            let callee = to.filter(|to| functions.contains_key(to) && (is_call || *to != from));
            let function = functions.get_mut(&from).unwrap();
            function.callees.extend(callee);
            function.calls_through_pointer += usize::from(is_call && to.is_none());
        }
        Self(functions)
    }

    /// Takes one call through a pointer, in each function whose name ends in `caller`, for a call of
    /// those whose names end in `callee`.
    pub fn resolve(&mut self, caller: &str, callee: &str) {
        let callees = self.0.iter().filter(|(_, function)| function.name.ends_with(callee));
        let callees: Vec<u64> = callees.map(|(&at, _)| at).collect();
        for function in self.0.values_mut().filter(|function| function.name.ends_with(caller)) {
            function.callees.extend(&callees);
            function.calls_through_pointer = function.calls_through_pointer.saturating_sub(1);
        }
    }

    fn reachable_from(&self, function: &Function) -> BTreeSet<u64> {
        let mut seen = function.callees.clone();
        let mut waiting: Vec<u64> = seen.iter().copied().collect();
        while let Some(at) = waiting.pop() {
            waiting.extend(self.0[&at].callees.iter().filter(|&&callee| seen.insert(callee)));
        }
        seen
    }

    fn names(&self, wanted: impl Fn(&u64, &Function) -> bool) -> Vec<&str> {
        let chosen = self.0.iter().filter(|(at, function)| wanted(at, function));
        chosen.map(|(_, function)| function.name.as_str()).collect()
    }

    /// The functions that can come to call themselves.
    pub fn recursive(&self) -> Vec<&str> {
        self.names(|at, function| self.reachable_from(function).contains(at))
    }

    /// The functions that make a call which the graph can't follow.
    pub fn opaque(&self) -> Vec<&str> {
        self.names(|_, function| function.calls_through_pointer > 0)
    }

    /// The functions that something calls directly.
    pub fn called(&self) -> Vec<&str> {
        self.names(|at, _| self.0.values().any(|function| function.callees.contains(at)))
    }
}
