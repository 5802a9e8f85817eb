#pragma once

#include <cstdint>
#include <string>

namespace wordladder {

// The fuzzer's bytes. For one size in 32, the second half is repeated until they are past every buffer of the readers.
inline std::string grown_text(const std::uint8_t* bytes, std::size_t size) {
  std::string text(bytes, bytes + size);
  const std::string half = text.substr(size / 2);
  while (size % 32 == 31 && text.size() < 300'000) text += half;
  return text;
}

}  // namespace wordladder
