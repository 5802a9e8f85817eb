// Has an installed Chromium or Chrome print a page, so that the PDF and the HTML have one layout.
#pragma once

#include <string>

namespace wordladder {

// The browser that WORDLADDER_BROWSER names, or else the first on PATH. Throws Refusal if there is none.
std::string find_browser();

// The whole PDF. Throws Refusal.
std::string print_to_pdf(const std::string& browser, std::string_view html);

}  // namespace wordladder
