// What someone may have meant to type.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wordladder {

// The bytes to insert, delete, change or swap to turn one text into the other.
std::size_t typing_distance(std::string_view one, std::string_view other);

// " (did you mean seed?)", or nothing if no choice is near.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& choices, std::string_view prefix = "");

}  // namespace wordladder
