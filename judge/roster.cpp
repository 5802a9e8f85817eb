#include "judge/roster.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "pipeline/text/cell_values.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {
namespace {

std::vector<std::string> parts_of_name(std::string name) {
  std::ranges::replace_if(
      name, [](char byte) { return byte == ',' || byte == '_' || byte == '.' || byte == '-'; }, ' ');
  std::vector<std::string> parts;
  for (const std::string_view part : split(name, ' '))
    parts.push_back(try_clean_word(part).value_or(header_key(part)));  // a Mac decomposes accents
  std::erase(parts, "");
  return parts;
}

// "Lovelace, Ada" shares one with "ada_lovelace", "lovelaceada" and "ada.lovelace@example.edu".
std::set<std::string> keys_of_name(const std::string& name) {
  std::vector<std::string> parts = parts_of_name(name.substr(0, name.find('@')));
  if (std::ranges::none_of(name, is_digit)) std::ranges::sort(parts);
  std::set keys{header_key(name), joined(parts)};
  keys.erase("");
  return keys;
}

class Roster {
 public:
  Roster(Platform platform, const std::vector<Enrolment>& enrolments) : platform_(platform) {
    for (const Enrolment& one : enrolments) {
      by_id_[one.id] = &one;
      for (const std::string& name : one.names) {
        for (const std::string& key : keys_of_name(name)) by_name_[key].insert(one.row);
      }
      for (const std::string& group : one.groups) by_group_[joined(parts_of_name(group))].insert(one.row);
    }
    by_group_.erase("");
  }

  Rows rows_of(const Student& student, Platform platform) const {
    std::set<std::size_t> named;
    for (const std::string& key : keys_of_name(student.name)) {
      if (by_name_.contains(key)) named.insert(by_name_.at(key).begin(), by_name_.at(key).end());
    }
    const auto group = by_group_.find(joined(parts_of_name(student.name)));
    if (named.empty() && group != by_group_.end()) return {group->second.begin(), group->second.end()};
    if (platform != platform_) return named.size() == 1 ? Rows{*named.begin()} : Rows();
    if (!by_id_.contains(student.id)) return {};
    // A group's id in Moodle may be a student's too, so where there may be groups the name must agree.
    const Enrolment& found = *by_id_.at(student.id);
    const bool agrees =
        named.contains(found.row) || header_key(student.name).ends_with(header_key(found.names.front()));
    return found.groups.empty() || agrees ? Rows{found.row} : Rows();
  }

 private:
  Platform platform_;
  std::map<std::string, const Enrolment*> by_id_;
  std::map<std::string, std::set<std::size_t>> by_name_;
  std::map<std::string, std::set<std::size_t>> by_group_;
};

}  // namespace

std::vector<Rows> match_students(const ClassFolder& folder, Platform platform, const std::vector<Enrolment>& roster) {
  const Roster index(platform, roster);
  std::vector<Rows> matches;
  std::map<std::size_t, int> claims;
  for (const Student& student : folder.students) {
    for (const std::size_t row : matches.emplace_back(index.rows_of(student, folder.platform))) ++claims[row];
  }
  for (Rows& rows : matches) {
    if (std::ranges::any_of(rows, [&](std::size_t row) { return claims[row] > 1; })) rows.clear();
  }
  return matches;
}

}  // namespace wordladder
