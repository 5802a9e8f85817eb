#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include "tests/support/skipping.hpp"

int main(int count, char** arguments) {
  constexpr int skipped = 77;  // as tests/CMakeLists.txt tells CTest
  if (Catch::Session().run(count, arguments) != 0) return 1;
  return wordladder::has_skipped_a_test ? skipped : 0;
}
