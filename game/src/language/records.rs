//! What is said of records that are read and written.

use stackstone_engine::Position;
use stackstone_records::{
    Cause, Error, Loss, MAX_BYTES, MAX_GAMES, MAX_NESTING, MAX_NODES, Notice,
};

use super::{Language, say};

impl Language {
    pub(crate) fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::Games(count) => say!(self, notice_games, count),
            Notice::UnknownRule(name) => say!(self, notice_unknown_rule, name),
            Notice::OwnSize(size) => say!(self, notice_own_size, size),
            Notice::SkippedLine(line) => say!(self, notice_skipped_line, line),
            Notice::GuessedEncoding(encoding) => say!(self, notice_guessed_encoding, encoding),
            Notice::DamagedText(encoding) => say!(self, notice_damaged_text, encoding),
            Notice::UnknownResult(text) => say!(self, notice_unknown_result, text),
            Notice::TrailingText(line) => say!(self, notice_trailing_text, line),
            Notice::SwallowedMove(line) => say!(self, notice_swallowed_move, line),
            Notice::JoinedLines(line) => say!(self, notice_joined_lines, line),
            Notice::BracketedMoves(line) => say!(self, notice_bracketed_moves, line),
            Notice::ThinkTimes => say!(self, notice_think_times),
            Notice::TrailingBytes(offset) => say!(self, notice_trailing_bytes, offset),
            Notice::BrokenGame(number, error) => {
                say!(self, notice_broken_game, number, error = self.record_error(error))
            }
            Notice::UnknownTurn(text) => say!(self, notice_unknown_turn, text),
            Notice::AssumedTurn(side) => say!(self, notice_assumed_turn, side),
            Notice::AssumedSize(size) => say!(self, notice_assumed_size, size),
            Notice::GameALine => say!(self, notice_game_a_line),
            Notice::IllegalEnd(error) => {
                say!(self, notice_illegal_end, error = self.record_error(error))
            }
            Notice::UnsureVerdict(text) => say!(self, notice_unsure_verdict, text),
            Notice::SeatOrColour(text) => say!(self, notice_seat_or_colour, text),
            Notice::Transpositions(count) => say!(self, notice_transpositions, count),
            Notice::More(count) => say!(self, notice_more, count),
        }
    }

    pub(crate) fn losses(self, losses: &[Loss]) -> String {
        self.sentences(losses.iter().map(|loss| match *loss {
            Loss::Rule(rule) => say!(self, loss_rule, rule = self.rule(rule)),
            Loss::Size(size) => say!(self, loss_size, size),
            Loss::SetUp => say!(self, loss_set_up),
            Loss::Passes => say!(self, loss_passes),
            Loss::Stones(count) => say!(self, loss_stones, count),
            Loss::Turn(side) => say!(self, loss_turn, side),
            Loss::Names => say!(self, loss_names),
            Loss::Comments => say!(self, loss_comments),
            Loss::Decision => say!(self, loss_result),
            Loss::Games(count) => say!(self, loss_games, count),
            Loss::Merged(count) => say!(self, loss_merged, count),
            Loss::Variations(count) => say!(self, loss_variations, count),
            Loss::Moves(count) => say!(self, loss_moves, count),
            Loss::Labels => say!(self, loss_labels),
            Loss::Marks => say!(self, loss_marks),
            Loss::Details => say!(self, loss_details),
            Loss::Opening => say!(self, loss_opening),
            Loss::Properties => say!(self, loss_properties),
            Loss::Characters(encoding) => say!(self, loss_characters, encoding),
            Loss::Length => say!(self, loss_length, most = MAX_BYTES >> 20),
            Loss::CodePage => say!(self, loss_code_page),
        }))
    }

    /// Why a line cannot be followed further.
    pub(crate) fn obstacle(self, error: &Error) -> String {
        self.sentences([say!(self, record_obstacle), self.record_error(error)])
    }

    pub(crate) fn record_error(self, error: &Error) -> String {
        let cause = self.record_flaw(&error.cause);
        match (error.line, error.move_number) {
            (Some(line), Some(number)) => say!(self, record_at_line_and_move, line, number, cause),
            (Some(line), None) => say!(self, record_at_line, line, cause),
            (None, Some(number)) => say!(self, record_at_move, number, cause),
            (None, None) => cause,
        }
    }

    fn record_flaw(self, cause: &Cause) -> String {
        match cause {
            Cause::TooLarge => say!(self, flaw_too_large, most = MAX_BYTES >> 20),
            Cause::TooDeep => say!(self, flaw_too_deep, most = MAX_NESTING),
            Cause::Empty => say!(self, flaw_empty),
            Cause::UnknownFormat => say!(self, flaw_unknown_format),
            Cause::Unclosed => say!(self, flaw_unclosed),
            Cause::Unexpected(text) => say!(self, flaw_unexpected, text),
            Cause::NotAMove(text) => say!(self, flaw_not_a_move, text),
            Cause::Size(text) => {
                say!(self, flaw_size, least = Position::MIN_SIZE, most = Position::MAX_SIZE, text)
            }
            Cause::Occupied(point) => say!(self, flaw_occupied, point),
            Cause::OffBoard { point, size, .. } => say!(self, flaw_off_board, point, size),
            Cause::MoveCount { stated, found, .. } => say!(self, flaw_move_count, stated, found),
            Cause::TooManyPasses => say!(self, flaw_too_many_passes),
            Cause::TooManyGames => say!(self, flaw_too_many_games, most = MAX_GAMES),
            Cause::DamagedLibrary(offset) => say!(self, flaw_damaged_library, offset),
            Cause::LibraryVersion(major, minor) => say!(self, flaw_library_version, major, minor),
            Cause::BareTable => say!(self, flaw_bare_table),
            Cause::TooManyLines => say!(self, flaw_too_many_lines),
            Cause::NoSuchGame(count) => say!(self, flaw_no_such_game, count),
            Cause::UnknownEncoding(name) => say!(self, flaw_unknown_encoding, name),
            Cause::OutOfTurn(side) => say!(self, flaw_out_of_turn, side),
            Cause::NotText => say!(self, flaw_not_text),
            Cause::StonesOrMoves => say!(self, flaw_stones_or_moves),
            Cause::TwoBoards => say!(self, flaw_two_boards),
            Cause::CutLink => say!(self, flaw_cut_link),
            Cause::LongLink => say!(self, flaw_long_link),
            Cause::LinkWithoutMoves => say!(self, flaw_link_without_moves),
            Cause::LinkField(field) => say!(self, flaw_link_field, field),
            Cause::Database => say!(self, flaw_database),
            Cause::DamagedXml => say!(self, flaw_damaged_xml),
            Cause::DamagedPacking => say!(self, flaw_damaged_packing),
            Cause::TooLargeUnpacked => say!(self, flaw_too_large_unpacked, most = MAX_BYTES >> 20),
            Cause::TooManyNodes => say!(self, flaw_too_many_nodes, most = MAX_NODES / 1_000_000),
            Cause::Stopped => say!(self, flaw_stopped),
        }
    }
}
