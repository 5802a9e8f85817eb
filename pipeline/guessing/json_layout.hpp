// The layout of JSON records, where keys stand in for a header.
#pragma once

#include "pipeline/guessing/layout_finder.hpp"

namespace wordladder {

// How the input holds its records, or nothing if it is not JSON. Comments and code fences may come first.
std::optional<Syntax> json_syntax(std::string_view head, const TableHints& hints = {});

// The first record that parses is the header, and also the first of the sample. A lone object that does not look like
// a record stands for the one array of records in it. None of its other keys may be one that `matters_to_rows`.
// Throws Refusal.
Layout find_json_layout(ChunkReader& reader, Syntax syntax, const TableKind& kind,
                        const std::function<bool(std::string_view key)>& matters_to_rows);

}  // namespace wordladder
