//! Text encodings, and the guess at one.

use std::{borrow::Cow, fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use crate::{
    error::{Cause, Error},
    text::excerpt,
};

/// A text encoding. It parses from the labels that the web uses, such as `gbk`, `shift_jis` and
/// `windows-1250`, and from Windows code pages, such as `cp932`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Self = Self(UTF_8);

    /// The Windows code pages that records are usually in. Those for Chinese, Japanese and Korean
    /// come last, since they have many letters of the others too.
    pub const CODE_PAGES: [Self; 9] = [
        Self(encoding_rs::WINDOWS_1252),
        Self(encoding_rs::WINDOWS_1250),
        Self(encoding_rs::WINDOWS_1251),
        Self(encoding_rs::WINDOWS_1257),
        Self(encoding_rs::WINDOWS_1258),
        Self(encoding_rs::GBK),
        Self(encoding_rs::SHIFT_JIS),
        Self(encoding_rs::BIG5),
        Self(encoding_rs::EUC_KR),
    ];

    /// The detector's guess at some pieces of text. With none, it is the region's code page.
    pub(crate) fn detect<'a>(pieces: impl Iterator<Item = &'a [u8]>, region: Region) -> Self {
        // The detector is slow, and long sure by then.
        const SAMPLE: usize = 1 << 20;
        let (mut detector, mut left) = (EncodingDetector::new(Iso2022JpDetection::Deny), SAMPLE);
        for piece in pieces {
            let piece = if piece.len() > SAMPLE { from_first_letter(piece) } else { piece };
            detector.feed(&piece[..piece.len().min(left)], false);
            left = left.saturating_sub(piece.len());
            if left == 0 {
                break;
            }
            detector.feed(b"\n", false);
        }
        Self(detector.guess(region.0.as_ref().map(|it| &it[..]), Utf8Detection::Deny))
    }

    /// The first names and comments that are not ASCII, as they read in this encoding. The sample
    /// is a [`Source::doubt`](crate::Source::doubt), or a whole text file.
    pub fn preview(self, sample: &[u8]) -> String {
        const LONGEST: usize = 60;
        let text = self.decode(excerpt_to_preview(sample));
        let words = text.split(|c: char| c.is_ascii_control() || "[]<>\"".contains(c));
        let mut words: Vec<&str> = words.filter(|it| !it.is_ascii()).map(str::trim).collect();
        words.dedup();
        let shown = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        words.join(" · ").chars().map(shown).take(LONGEST).collect()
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

/// The bytes from just before the first that is not ASCII.
fn from_first_letter(bytes: &[u8]) -> &[u8] {
    const LEAD: usize = 16;
    &bytes[bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(LEAD)..]
}

/// Enough of those for a preview.
pub(crate) fn excerpt_to_preview(bytes: &[u8]) -> &[u8] {
    const LENGTH: usize = 1_024;
    let bytes = from_first_letter(bytes);
    &bytes[..bytes.len().min(LENGTH)]
}

/// Where the user lives, as the detector takes it: a country's top-level domain.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region(Option<[u8; 2]>);

impl Region {
    pub(crate) const UNKNOWN: Self = Self(None);

    /// From a locale such as `zh_CN.UTF-8` or `ja`.
    pub(crate) fn of_locale(locale: &str) -> Self {
        let locale = locale.split(['.', '@']).next().unwrap_or_default().to_ascii_lowercase();
        let country = match locale.split(['_', '-']).collect::<Vec<_>>()[..] {
            [_, .., country] if country.len() == 2 => country,
            ["zh", "hant"] => "tw",
            ["zh", ..] => "cn",
            ["ja"] => "jp",
            ["ko"] => "kr",
            [language @ ("ru" | "pl" | "hu")] => language,
            _ => "",
        };
        let letters = <[u8; 2]>::try_from(country.as_bytes()).ok();
        Self(letters.filter(|letters| letters.iter().all(u8::is_ascii_lowercase)))
    }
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
