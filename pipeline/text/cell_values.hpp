// Names, numbers and dates, as people type them into a cell.
#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wordladder {

// A name without its case, spacing or punctuation: "Start Word" gives "startword".
std::string header_key(std::string_view header);

// Whether `key` is one of the space-separated `keys`.
bool is_among(std::string_view key, std::string_view keys);

// A whole number as people store it: "4", " 4 ", "4.0" and "'4" all give "4".
std::optional<std::string_view> whole_number(std::string_view cell);

// Only if the whole text is a decimal number, such as 0.25 or 1e6, whatever the locale.
std::optional<double> parse_decimal(std::string_view text);

// Such as 1.84467E+19, which is what a spreadsheet makes of a long number.
bool is_rounded_number(std::string_view cell);

// Whether the trimmed cell holds that whole number, as nearly as a spreadsheet keeps it.
bool is_same_number(std::string_view cell, std::string_view digits);

// Of day and month, in a date whose year comes last.
enum class DateOrder { unknown, day_first, month_first };

// 2030-01-31, 2030/1/31, 31 Jan 2030 or 1/31/2030, perhaps with a time after it. Nothing if its order is in doubt.
std::optional<std::chrono::sys_days> read_date(std::string_view cell, DateOrder order = DateOrder::unknown);

// Of a whole column: the only order under which all are dates, or else the only one that makes them consecutive days.
DateOrder order_of_dates(std::span<const std::string_view> cells);

// ISO 8601.
std::string date_text(std::chrono::sys_days day);

}  // namespace wordladder
