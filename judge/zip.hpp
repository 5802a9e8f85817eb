// Zip files, read into memory and written from it. Nothing is unpacked under a name that the zip chose.
#pragma once

#include <functional>
#include <map>
#include <string>

namespace wordladder {

// Visits each entry with its name in UTF-8, and a way to read at most so many of its bytes. All throw
// Refusal.
using ReadEntry = std::function<std::string(std::size_t most_bytes)>;
void for_each_zip_entry(const std::string& path,
                        const std::function<void(const std::string& name, const ReadEntry&)>& visit);

// The same files always give the same bytes.
std::string zipped(const std::map<std::string, std::string>& files);

}  // namespace wordladder
