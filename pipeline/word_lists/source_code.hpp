// A word list that is part of a program, as in `const words = ['cat', 'cot']`.
#pragma once

#include <string>
#include <string_view>

namespace wordladder {

// By the start of the text.
bool is_source_code(std::string_view head);

// The arrays, sets and objects that the code assigns, as one JSON document for read_json_word_list(). Throws Refusal if
// they hold more than plain data, since only running the code would tell its words.
std::string data_in_source_code(std::string_view code);

}  // namespace wordladder
