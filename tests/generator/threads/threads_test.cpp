#include "generator/threads/threads.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <atomic>

#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

TEST_CASE("1, 2 and 8 threads give the same bytes", "[cli]") {
  const Shell shell;
  for (const char* options : {"--count 2500 --unsolvable 0.1", "--count 1500 --words all --length 3"}) {
    CHECK(shell.output(std::string("for n in 1 2 8; do wordladder generate --seed 1 --threads $n ") + options +
                       " >set$n; cut -d, -f2-4 set$n | wordladder grade --threads $n >graded$n; done;"
                       "cmp set1 set2; cmp set1 set8; cmp graded1 graded2; cmp graded1 graded8;"
                       "cut -d, -f2-6,8-11 set1 | cmp - <(cut -d, -f1-5,7- graded1); wordladder verify set1") ==
          "line,id,column,claimed,actual\n");
  }
}

TEST_CASE("many threads under a tight memory limit still finish", "[limits]") {
  const Shell shell;
  CHECK(shell.output("for threads in 1 32 256; do (ulimit -v 1000000; wordladder generate --count 20000 --seed 1 "
                     "--threads $threads | cksum); done | uniq | wc -l") == "1\n");
}

std::size_t sum_below(std::size_t count) {
  std::atomic<std::size_t> sum = 0;
  in_parallel(count, [&](std::size_t index) { sum += thread_index() < thread_count() ? index : 0; });
  return sum;
}

TEST_CASE("a parallel loop visits every index on any number of threads, and in a forked child", "[generator]") {
  for (const int threads : {0, 1, 2, 5}) with_threads(threads, [] { CHECK(sum_below(1000) == 499'500); });
  const pid_t child = fork();
  if (child == 0) _exit(thread_count() == 1 && sum_below(1000) == 499'500 ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  CHECK(status == 0);
}

}  // namespace
}  // namespace wordladder
