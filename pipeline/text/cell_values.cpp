#include "pipeline/text/cell_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <set>

#include "pipeline/text/word_cells.hpp"
#include "solver/words/letters.hpp"

namespace wordladder {
namespace {

// In the languages of the sheets. Three letters or more of a name will do.
int month_named(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{"january januar janvier enero",
                                                    "february februar février febrero",
                                                    "march märz mars marzo",
                                                    "april avril abril",
                                                    "may mai mayo",
                                                    "june juni juin junio",
                                                    "july juli juillet julio",
                                                    "august août agosto",
                                                    "september septembre septiembre",
                                                    "october oktober octobre octubre",
                                                    "november novembre noviembre",
                                                    "december dezember décembre diciembre"};
  const std::string key = header_key(word);
  for (std::size_t month = 0; month < months.size() && key.size() >= 3; ++month) {
    for (const std::string_view name : split(months[month], ' ')) {
      if (name.starts_with(key)) return static_cast<int>(month) + 1;
    }
  }
  return 0;
}

// The numbers in a date, and its month if that is given by name.
std::pair<std::vector<int>, int> date_parts(std::string_view cell) {
  std::vector<int> numbers;
  int month = 0;
  while (!cell.empty() && numbers.size() < (month > 0 ? 2 : 3)) {
    const std::size_t digits = std::ranges::find_if_not(cell, is_digit) - cell.begin();
    if (digits > 4 && digits != 8) return {};
    const int number = digits == 0 ? 0 : std::stoi(std::string(cell.substr(0, digits)));
    if (digits == 8) return {{number / 10000, number / 100 % 100, number % 100}, 0};
    if (digits > 0) numbers.push_back(number);
    cell.remove_prefix(digits);
    const char* word = cell.data();
    while (is_letter(first_code_point(cell).value)) take_letter(cell);
    if (const int named = month_named({word, cell.data()}); named > 0) month = named;
    if (digits == 0 && cell.data() == word) take_letter(cell);
  }
  return {numbers, month};
}

}  // namespace

std::string header_key(std::string_view header) {
  std::string key;
  for (header = header.substr(0, 256); !header.empty();) {
    const std::size_t size = std::max<std::size_t>(first_code_point(header).size, 1);
    if (is_plain_letter(header[0])) {
      key += header[0];
    } else {
      Spelling().try_append(header.substr(0, size), key);
    }
    header.remove_prefix(size);
  }
  return key;
}

bool is_among(std::string_view key, std::string_view keys) {
  while (!keys.empty()) {
    if (key == take_until(keys, ' ')) return true;
  }
  return false;
}

std::optional<std::string_view> whole_number(std::string_view cell) {
  cell = trim(cell);
  if (cell.starts_with('\'')) cell.remove_prefix(1);
  if (cell.starts_with('+')) cell.remove_prefix(1);
  const std::size_t point = std::min(cell.find('.'), cell.size());
  if (cell.find_first_not_of('0', point + 1) != std::string_view::npos) return std::nullopt;
  cell = cell.substr(0, point);
  while (cell.size() > 1 && cell.front() == '0') cell.remove_prefix(1);
  const std::string_view digits = cell.substr(cell.starts_with('-') ? 1 : 0);
  if (digits.empty() || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
  return cell;
}

// libc++ has no std::from_chars for these.
std::optional<double> parse_decimal(std::string_view text) {
  static const locale_t plain = newlocale(LC_NUMERIC_MASK, "C", nullptr);
  if (text.empty() || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return std::nullopt;
  const std::string digits(text);
  char* end = nullptr;
  const double number = strtod_l(digits.c_str(), &end, plain);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool is_rounded_number(std::string_view cell) {
  const std::size_t exponent = std::min(cell.find("E+"), cell.find("e+"));
  return exponent != std::string_view::npos && is_digit(cell[0]) &&
         cell.find_first_not_of("0123456789.,") == exponent && whole_number(cell.substr(exponent + 1));
}

// Spreadsheets show numbers of twelve digits or more with an exponent, and keep only the first fifteen.
bool is_same_number(std::string_view cell, std::string_view digits) {
  const std::optional<std::string_view> whole = whole_number(cell);
  if (whole == digits) return true;
  if (digits.size() < 12 || (!whole && !is_rounded_number(cell))) return false;
  std::string typed(whole.value_or(cell));
  std::ranges::replace(typed, ',', '.');
  const auto shown =
      std::count_if(typed.begin(), typed.begin() + std::min(typed.find_first_of("eE"), typed.size()), is_digit);
  if (whole && typed.find_first_not_of('0', 15) != std::string::npos) return false;
  const long double last_place = std::pow(10.0L, std::ssize(digits) - std::min<std::ptrdiff_t>(shown, 15));
  return std::abs(std::strtold(typed.c_str(), nullptr) - std::strtold(std::string(digits).c_str(), nullptr)) <
         last_place;
}

std::optional<std::chrono::sys_days> read_date(std::string_view cell, DateOrder order) {
  const auto [numbers, named_month] = date_parts(cell);
  const auto date = [](int year, int month, int day) {
    const auto civil = std::chrono::year(year) / std::min(month, 99) / std::min(day, 99);
    return civil.ok() ? std::optional(std::chrono::sys_days(civil)) : std::nullopt;
  };
  if (numbers.size() != (named_month > 0 ? 2 : 3)) return std::nullopt;
  if (numbers[0] >= 1000) return date(numbers[0], named_month > 0 ? named_month : numbers[1], numbers.back());
  const int year = numbers.back() < 100 ? 2000 + numbers.back() : numbers.back();
  if (named_month > 0) return date(year, named_month, numbers[0]);
  const auto day_first = order == DateOrder::month_first ? std::nullopt : date(year, numbers[1], numbers[0]);
  const auto month_first = order == DateOrder::day_first ? std::nullopt : date(year, numbers[0], numbers[1]);
  return !day_first ? month_first : !month_first || month_first == day_first ? day_first : std::nullopt;
}

DateOrder order_of_dates(std::span<const std::string_view> cells) {
  const auto days_under = [&](DateOrder order) -> std::optional<std::set<std::chrono::sys_days>> {
    std::set<std::chrono::sys_days> days;
    for (const std::string_view cell : cells) {
      const std::optional<std::chrono::sys_days> day = read_date(cell, order);
      if (day) days.insert(*day);
      // Text that is no date either way round has no say.
      if (!day && (read_date(cell, DateOrder::day_first) || read_date(cell, DateOrder::month_first))) return {};
    }
    return days;
  };
  const auto rank = [](const auto& days) {
    if (!days || days->empty()) return 0;
    return (*days->rbegin() - *days->begin()).count() + 1 == std::ssize(*days) ? 2 : 1;
  };
  const int lead = rank(days_under(DateOrder::day_first)) - rank(days_under(DateOrder::month_first));
  return lead == 0 ? DateOrder::unknown : lead > 0 ? DateOrder::day_first : DateOrder::month_first;
}

std::string date_text(std::chrono::sys_days day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

}  // namespace wordladder
