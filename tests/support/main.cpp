#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
constexpr auto matching_nothing = Catch::WarnAbout::UnmatchedTestSpec;
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
constexpr auto matching_nothing = Catch::WarnAbout::NoTests;
#endif

#include "tests/support/skipping.hpp"

int main(int count, char** arguments) {
  constexpr int skipped = 77;  // as tests/CMakeLists.txt tells CTest
  Catch::Session session;
  // A case that checks nothing fails, and so does a name that matches no case.
  session.configData().warnings =
      static_cast<Catch::WarnAbout::What>(Catch::WarnAbout::NoAssertions | matching_nothing);
  if (session.run(count, arguments) != 0) return 1;
  return wordladder::has_skipped_a_test ? skipped : 0;
}
