//! Small indices as enums. The compiler knows an enum's range, and so checks no bounds for it.

/// The source of an enum with the values from 0 up to `count`.
pub fn declaration(name: &str, count: usize) -> String {
    let variants: String = (0..count).map(|index| format!("I{index},")).collect();
    format!("#[derive(Clone, Copy)] #[repr(u8)] #[allow(dead_code)] enum {name} {{ {variants} }}\n")
}

/// The source of an array of that enum.
pub fn array(name: &str, indices: impl IntoIterator<Item = usize>) -> String {
    let items: String = indices.into_iter().map(|index| format!("{name}::I{index},")).collect();
    format!("[{items}]")
}
