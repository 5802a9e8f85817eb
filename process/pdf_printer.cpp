#include "process/pdf_printer.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <set>
#include <wordladder/errors.hpp>

#include "embedded/process.hpp"
#include "pipeline/text/word_cells.hpp"
#include "process/process.hpp"
#include "process/scratch_folder.hpp"
#include "solver/words/letters.hpp"

namespace wordladder {
namespace {

constexpr std::string_view without_a_browser = "or write an .html file, and print that from any browser";

// Ubuntu's Chromium is a snap. It has a /tmp of its own, and sees only what is in the home folder and not hidden.
std::filesystem::path folder_for_browser() {
  const char* home = std::getenv("HOME");
  return home != nullptr && access(home, W_OK) == 0 ? home : std::filesystem::temp_directory_path();
}

Finished run_browser(const std::string& browser, const ScratchFolder& folder, const std::string& task,
                     std::string_view html) {
  Launch launch{{browser, "--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--disable-sync", "--no-pdf-header-footer",
                 "--user-data-dir=" + (folder.path() / "profile").string(), task, folder.write("sheet.html", html)}};
  // It refuses to start as root otherwise. The page is our own, and users' text is only text in it.
  if (geteuid() == 0) launch.command.insert(launch.command.begin() + 1, "--no-sandbox");
  launch.time_limit = std::chrono::minutes(10);
  return run_process(launch);
}

// Each once. publish/fonts/rebuild.py says which the page brings with it.
std::string characters_beyond_our_fonts(std::string_view html) {
  std::set<char32_t> found;
  for (CodePoint next{}; !html.empty(); html.remove_prefix(std::max<std::size_t>(next.size, 1))) {
    next = first_code_point(html);
    const bool is_ours =
        next.value < 0x180 || (next.value >= 0x2010 && next.value < 0x2028) || next.value == U'←' || next.value == U'→';
    if (next.size > 0 && !is_ours) found.insert(next.value);
  }
  std::string characters;
  for (const char32_t character : found) append_utf8(character, characters);
  return characters;
}

// Only the browser knows which fonts it can see.
void require_fonts(const std::string& browser, const ScratchFolder& folder, std::string_view html) {
  const std::string characters = characters_beyond_our_fonts(html);
  if (characters.empty()) return;
  const std::string probe =
      fmt::format("<meta charset=utf-8><title>{}</title><script>{}</script>", characters, embedded::font_probe_js);
  const std::string page = run_browser(browser, folder, "--dump-dom", probe).output;
  constexpr std::string_view mark = "<html>missing:";
  if (page.find(mark) == std::string::npos) return;
  std::string_view rest = std::string_view(page).substr(page.find(mark) + mark.size());
  const std::string_view missing = take_until(rest, ';');
  const bool has_hangul =
      std::ranges::any_of(letters_of(missing), [](std::string_view one) { return jamo_of(one).has_value(); });
  throw Refusal(
      fmt::format("{} has no font for {}, and would print empty boxes; install one, as with `sudo apt install {}`, {}",
                  browser, excerpt(missing), has_hangul ? "fonts-nanum" : "fonts-noto", without_a_browser));
}

}  // namespace

std::string find_browser() {
  if (const char* named = std::getenv("WORDLADDER_BROWSER")) return named;
  for (const char* name : {"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"}) {
    if (!find_program(name).empty()) return name;
  }
  throw Refusal(
      fmt::format("a PDF is printed by Chromium or Chrome, and neither is on PATH; install one, as with `sudo apt "
                  "install chromium`, {}",
                  without_a_browser));
}

std::string print_to_pdf(const std::string& browser, std::string_view html) {
  const InterruptGuard guard;
  const ScratchFolder folder(folder_for_browser(), "wordladder-printing-");
  require_fonts(browser, folder, html);
  const std::string pdf = folder.path() / "sheet.pdf";
  const Finished finished = run_browser(browser, folder, "--print-to-pdf=" + pdf, html);
  std::string printed = read_file(pdf);
  if (finished.succeeded() && printed.starts_with("%PDF-") && trim(printed).ends_with("%%EOF")) return printed;
  const auto said = split(trim(finished.errors), '\n');
  throw Refusal(fmt::format("{} did not print the PDF{}; mend it, {}", browser,
                            said.empty() ? "" : fmt::format(" ({})", said.back().substr(0, 200)), without_a_browser));
}

}  // namespace wordladder
