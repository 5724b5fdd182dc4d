//! The system's fonts, for characters that the game's own lack.

use fontdb::{Database, FaceInfo, Style, Weight};

/// They are not looked at until a character is missing.
#[derive(Default)]
pub struct SystemFonts(Option<Database>);

impl SystemFonts {
    /// Font files, each with the index of a face, that hold as many of the letters as can be found.
    pub fn covering(&mut self, letters: &str) -> Vec<(&'static [u8], u32)> {
        let database = self.0.get_or_insert_with(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let mut faces: Vec<_> = database.faces().map(|face| (unlikeness(face), face.id)).collect();
        faces.sort_by_key(|face| face.0);
        let (mut missing, mut found): (Vec<_>, _) = (letters.chars().collect(), Vec::new());
        for (_, id) in faces {
            let before = missing.len();
            database.with_face_data(id, |file, index| {
                let Ok(face) = ttf_parser::Face::parse(file, index) else { return };
                // The painter draws outlines, and fonts of coloured emoji have none.
                if face.tables().glyf.is_some() || face.tables().cff.is_some() {
                    missing.retain(|&letter| face.glyph_index(letter).is_none());
                }
            });
            if missing.len() < before {
                // SAFETY: the map is only read, and installed fonts are replaced, not rewritten.
                let shared = unsafe { database.make_shared_face_data(id) };
                if let Some((file, index)) = shared {
                    let file: &'static _ = Box::leak(Box::new(file));
                    found.push(((**file).as_ref(), index));
                }
            }
            if missing.is_empty() {
                break;
            }
        }
        found
    }
}

/// Orders faces by how far they are from the built-in one: upright, regular, sans, Simplified Chinese.
fn unlikeness(face: &FaceInfo) -> impl Ord + Copy + use<> {
    let lacks = |word| !face.families.iter().any(|family| family.0.contains(word));
    let weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    let narrow = face.stretch != fontdb::Stretch::Normal || face.monospaced || !lacks("Mono");
    // YaHei is Windows' sans for Simplified Chinese, and says so nowhere in its name.
    let (sans, chinese) = (!lacks("Sans") || !lacks("YaHei"), !lacks("CJK") || !lacks("YaHei"));
    (face.style != Style::Normal, weight, narrow, !sans, chinese, lacks(" SC"))
}
