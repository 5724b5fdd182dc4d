//! What a game remembers of the file that it was opened from.

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use serde::{Deserialize, Serialize};
use stackstone_records::{Encoding, Reader, Source, Tree};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FileFacts {
    /// Empty where there was no file.
    pub name: String,
    /// What a web page calls a file of this game alone, if the game came from a file.
    #[serde(default)]
    pub stem: Option<String>,
    /// What the game's text was read in, unless that was UTF-8.
    encoding: Option<String>,
    /// Kept where the encoding was guessed, since the user's choice may be a slip too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    original: Option<Original>,
}

/// The bytes of a game whose encoding was guessed, in Base64.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Original {
    record: String,
    /// Which game of that record it is, from 1.
    number: usize,
    sample: String,
    /// Whether the user has said which encoding is right.
    #[serde(default)]
    is_settled: bool,
}

impl FileFacts {
    pub fn new(
        name: String,
        stem: Option<String>,
        source: &Source,
        (file, game): (&[u8], &Tree),
    ) -> Self {
        let original = source.doubt.as_ref().map(|sample| {
            let (record, number) = source.original(file, game);
            let [record, sample] = [&record[..], sample].map(|bytes| BASE64.encode(bytes));
            Original { record, number, sample, is_settled: false }
        });
        let encoding = (source.encoding != Encoding::UTF_8).then(|| source.encoding.to_string());
        Self { name, stem, encoding, original }
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding.as_ref().and_then(|it| it.parse().ok()).unwrap_or(Encoding::UTF_8)
    }

    pub fn is_in_doubt(&self) -> bool {
        self.original.as_ref().is_some_and(|original| !original.is_settled)
    }

    pub fn can_read_again(&self) -> bool {
        self.original.is_some()
    }

    /// Some of the text that is in doubt, to preview.
    pub fn sample(&self) -> Option<Vec<u8>> {
        BASE64.decode(&self.original.as_ref()?.sample).ok()
    }

    /// The game as it reads in an encoding.
    pub fn read_again(&self, encoding: Encoding, size: u8) -> Option<Tree> {
        let Original { record, number, .. } = self.original.as_ref()?;
        let reader = Reader::new().encoding(Some(encoding)).size(Some(size)).game(Some(*number));
        reader.read_trees(&BASE64.decode(record).ok()?).ok()?.games.pop()
    }

    /// Ends the doubt.
    pub fn settle(&mut self, encoding: Encoding) {
        self.encoding = Some(encoding.to_string());
        self.original.iter_mut().for_each(|original| original.is_settled = true);
    }
}
