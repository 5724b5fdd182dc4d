//! What each technique is called, and what it does.

use stackstone_engine::Technique;

use crate::language::{Language, texts};

pub fn name(language: Language, technique: Technique) -> &'static str {
    let text = match technique {
        Technique::Table => texts::technique_table,
        Technique::Aspiration => texts::technique_aspiration,
        Technique::NullWindows => texts::technique_null_windows,
        Technique::History => texts::technique_history,
        Technique::Killer => texts::technique_killer,
        Technique::Extensions => texts::technique_extensions,
        Technique::Fours => texts::technique_fours,
        Technique::ReverseFutility => texts::technique_reverse_futility,
        Technique::Reductions => texts::technique_reductions,
        Technique::MoveCount => texts::technique_move_count,
        Technique::UnlikelyMoves => texts::technique_unlikely_moves,
        Technique::Network => texts::technique_network,
    };
    language.say(text)
}

pub fn purpose(language: Language, technique: Technique) -> &'static str {
    let text = match technique {
        Technique::Table => texts::technique_table_meaning,
        Technique::Aspiration => texts::technique_aspiration_meaning,
        Technique::NullWindows => texts::technique_null_windows_meaning,
        Technique::History => texts::technique_history_meaning,
        Technique::Killer => texts::technique_killer_meaning,
        Technique::Extensions => texts::technique_extensions_meaning,
        Technique::Fours => texts::technique_fours_meaning,
        Technique::ReverseFutility => texts::technique_reverse_futility_meaning,
        Technique::Reductions => texts::technique_reductions_meaning,
        Technique::MoveCount => texts::technique_move_count_meaning,
        Technique::UnlikelyMoves => texts::technique_unlikely_moves_meaning,
        Technique::Network => texts::technique_network_meaning,
    };
    language.say(text)
}
