//! From a file's bytes to text.

use std::{borrow::Cow, cmp::Reverse, fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::{
    error::{Cause, Error},
    text::excerpt,
};

/// How many bytes the detector is shown. It is slow, and sure long before.
const DETECTOR_SAMPLE: usize = 1 << 16;
/// How many bytes show whether text without a byte-order mark is UTF-16.
const UTF_16_SAMPLE: usize = 512;

/// A text encoding. It parses from the labels that the web uses, such as `gbk`, `shift_jis` and
/// `windows-1250`, and from Windows code pages, such as `cp932`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    /// The encodings that records are usually in, for a menu.
    pub const COMMON: &'static [Self] = &[
        Self(UTF_8),
        Self(encoding_rs::GBK),
        Self(encoding_rs::BIG5),
        Self(encoding_rs::SHIFT_JIS),
        Self(encoding_rs::EUC_KR),
        Self(encoding_rs::WINDOWS_1250),
        Self(encoding_rs::WINDOWS_1251),
        Self(encoding_rs::WINDOWS_1252),
        Self(encoding_rs::WINDOWS_1257),
        Self(encoding_rs::WINDOWS_1258),
    ];

    pub(crate) const UTF_8: Self = Self(UTF_8);

    /// The likeliest encoding of pieces of text.
    pub(crate) fn detect<'a>(pieces: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample(pieces), false);
        Self(detector.guess(None, Utf8Detection::Allow))
    }

    /// UTF-16 or UTF-8, if the bytes themselves say so, and the length of their byte-order mark.
    pub(crate) fn of_unicode(bytes: &[u8]) -> Option<(Self, usize)> {
        // Every record has much ASCII, and in UTF-16 every other byte of that is zero.
        let units = bytes[..bytes.len().min(UTF_16_SAMPLE)].chunks_exact(2);
        let ascii = |at: usize| {
            units.clone().filter(|unit| matches!((unit[at], unit[1 - at]), (1..0x80, 0))).count()
        };
        let (little, big) = (ascii(0), ascii(1));
        let order = if little >= big { UTF_16LE } else { UTF_16BE };
        let unmarked = (little.max(big) * 4 > units.len()).then_some((order, 0));
        encoding_rs::Encoding::for_bom(bytes).or(unmarked).map(|(it, mark)| (Self(it), mark))
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }

    /// The bytes, and whether the encoding had every character. Others come as `&#20013;`.
    pub(crate) fn encode(self, text: &str) -> (Vec<u8>, bool) {
        // A byte that was no text goes back as such, or it would cost a library its encoding.
        const NO_TEXT: &[u8] = &[0xff];
        let has_no_text = self.0.output_encoding() != UTF_8 && !self.0.is_single_byte();
        let parts = text.split(|c| has_no_text && c == char::REPLACEMENT_CHARACTER);
        let (parts, lacks): (Vec<_>, Vec<_>) =
            parts.map(|part| self.0.encode(part)).map(|(bytes, _, lacks)| (bytes, lacks)).unzip();
        (parts.join(NO_TEXT), !lacks.contains(&true))
    }
}

/// The lines with the most to tell. The detector rules an encoding out at its first bad byte, so a
/// stray accent among a library's thousand Chinese comments must not reach it.
fn sample<'a>(pieces: impl Iterator<Item = &'a [u8]>) -> Vec<u8> {
    const MOST_LINES: usize = 4_096;
    const FEWEST_LINES: usize = 4;
    /// The start of a word tells as much as the accented letter in it.
    const LEAD: usize = 16;
    // No encoding has either byte within a character.
    let lines = pieces.flat_map(|piece| piece.split(|byte| b"\n;".contains(byte)));
    let telling = lines.filter_map(|line| {
        Some(&line[line.iter().position(|byte| !byte.is_ascii())?.saturating_sub(LEAD)..])
    });
    let mut telling: Vec<&[u8]> = telling.take(MOST_LINES).collect();
    telling.sort_by_cached_key(|line| Reverse(line.iter().filter(|it| !it.is_ascii()).count()));
    telling.truncate(FEWEST_LINES.max(telling.len() / 2));
    telling
        .iter()
        .flat_map(|line| line.iter().chain(b"\n"))
        .copied()
        .take(DETECTOR_SAMPLE)
        .collect()
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        let lower = label.trim().to_ascii_lowercase();
        let page = ["cp", "windows", "ms"].iter().find_map(|prefix| lower.strip_prefix(prefix));
        let known = match page.unwrap_or(&lower).trim_start_matches(['-', '_', ' ']) {
            "932" => "shift_jis".into(),
            "936" => "gbk".into(),
            "949" | "uhc" => "euc-kr".into(),
            "950" => "big5".into(),
            "65001" => "utf-8".into(),
            "latin-1" => "latin1".into(),
            "latin-2" => "latin2".into(),
            page if page.len() == 4 && page.starts_with("125") => format!("windows-{page}"),
            _ => lower.clone(),
        };
        let named = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let encoding = named(&known).or_else(|| named(&known.replace('_', "-")));
        encoding.map(Self).ok_or_else(|| Cause::UnknownEncoding(excerpt(label)).anywhere())
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
