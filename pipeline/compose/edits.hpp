// The first half of composing: each Edit clears the cells that it outdates, and writes what the user typed.
#pragma once

#include <wordladder/set.hpp>

#include "generator/sets/request.hpp"
#include "pipeline/compose/draft.hpp"

namespace wordladder {

// What a spreadsheet's blanks ask for.
std::vector<Edit> edits_for_blanks(const Set& set);

// An edit that fails is reported as a bad row. The request's lexicon and themes tell our clues and captions from typed
// ones. Throws BadOption if an edit names no row.
void apply_edits(std::span<const Edit> edits, const GenerateOptions& given, const Request& request, Draft& draft,
                 Reporter& reporter);

}  // namespace wordladder
