// A typewriter's straight quotes, as a printer would set them.
#pragma once

#include <string>
#include <string_view>

namespace wordladder {

// The `marks` are a language's double quotes, opening and closing, with a space between them.
std::string with_real_quotes(std::string_view text, std::string_view marks);

}  // namespace wordladder
