// A class's marks: a row for each player, a column for each puzzle, and a total.
#pragma once

#include "pipeline/marking/row_marker.hpp"

namespace wordladder {

class Grid {
 public:
  // With a set, each of its puzzles has a column. Otherwise each has one from its first attempt. Throws Refusal.
  Grid(const SetIndex* set, Numbering numbering);

  void add_file(RowSource& file, const MarkTask& task, Reporter& reporter);
  void write(const TableOutput& output) const;

 private:
  struct Player {
    std::string name;
    std::map<std::size_t, int> hundredths{};  // of a mark, by column
  };

  Player& player_called(std::string_view name);
  std::size_t column_for(const Row& row);
  std::size_t add_column(const PuzzleView& puzzle);

  Cells headings_;
  std::unordered_map<const Row*, std::size_t> columns_by_row_;  // of the set
  std::unordered_map<std::string, std::size_t> columns_by_id_;
  std::vector<Player> players_;
  std::unordered_map<std::string, std::size_t> players_by_name_;
};

}  // namespace wordladder
