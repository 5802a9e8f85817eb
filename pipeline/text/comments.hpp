// The lines that say nothing, in every kind of file.
#pragma once

#include <string_view>

namespace wordladder {

// It starts with # or //.
bool is_comment_line(std::string_view line);

// Such as ``` or ```json, around text that was copied from a chat.
bool is_code_fence(std::string_view line);

// In a word list, a comment may also start with ; or %, and # or // may follow the words after a space.
std::string_view without_list_comment(std::string_view line);

}  // namespace wordladder
