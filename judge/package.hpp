// Problem packages for Kattis and DOMjudge.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include <wordladder/values.hpp>

namespace wordladder {

// Writes a problem package in the legacy ICPC format into a new or empty folder, or into a .zip. Returns a notice, or
// nothing.
std::string write_package(const std::string& folder, std::span<const GradedPuzzle> cases, std::uint64_t seed);

}  // namespace wordladder
