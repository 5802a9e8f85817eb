#include "pipeline/process/pdf_printer.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <wordladder/errors.hpp>
#include "pipeline/process/process.hpp"
#include "pipeline/process/scratch_folder.hpp"
#include "pipeline/text/word_cells.hpp"
#include "solver/words/text.hpp"

namespace wordladder {

constexpr std::string_view without_a_browser = "or write an .html file, and print that from any browser";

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
  const ScratchFolder folder;
  const std::string pdf = folder.path() / "sheet.pdf";
  Launch launch{{browser, "--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--disable-sync", "--no-pdf-header-footer",
                 "--user-data-dir=" + (folder.path() / "profile").string(), "--print-to-pdf=" + pdf,
                 folder.write("sheet.html", html)}};
  // It refuses to start as root otherwise. The page is our own, and has no script.
  if (geteuid() == 0) launch.command.insert(launch.command.begin() + 1, "--no-sandbox");
  launch.time_limit = std::chrono::minutes(10);
  const Finished finished = run_process(launch);
  std::string printed = read_file(pdf);
  if (finished.succeeded() && printed.starts_with("%PDF-") && trim(printed).ends_with("%%EOF")) return printed;
  const auto said = split(trim(finished.errors), '\n');
  throw Refusal(fmt::format("{} did not print the PDF{}; mend it, {}", browser,
                            said.empty() ? "" : fmt::format(" ({})", said.back().substr(0, 200)), without_a_browser));
}

}  // namespace wordladder
