#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

// What a container or AppArmor makes of bubblewrap.
constexpr const char* without_bubblewrap = R"(mkdir -p bin
printf '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1\n' >bin/bwrap
chmod +x bin/bwrap; PATH=$PWD/bin:$PATH
)";

// Each program passes only if it can do what it should not, as it can with no sandbox. All that they aim at is the
// test's own, and signal 0 only asks.
void check_walls(const Shell& shell, const std::string& setup) {
  shell.write("one.csv", "begin,target,words\nhit,hot,hot\n");
  shell.write("try.py", R"py(import os, socket, subprocess
server = socket.create_server(("127.0.0.1", 0))
here = os.getcwd()
os.environ["PASSWORD"] = "x"
os.mkdir("class")
for name, deed in {"answers": f"open('{here}/one.csv')", "others": f"open('{here}/class/answers.py')",
                   "write": f"open('{here}/planted', 'w')", "signal": f"os.kill({os.getpid()}, 0)",
                   "password": "os.environ['PASSWORD']", "network": f"socket.create_connection({server.getsockname()})",
                   "own": "open('notes', 'x'); open('/dev/stdin'); open('/dev/null', 'w'); import multiprocessing; multiprocessing.Lock()"}.items():
    open(f"class/{name}.py", "w").write(f"import os, socket\ndef solution(b, t, w):\n    {deed}\n    return 1\n")
    alone = subprocess.run(["wordladder", "judge", "one.csv", "--solution", f"class/{name}.py"], capture_output=True)
    assert alone.returncode == (name != "own"), alone
for walls in [[], ["--no-sandbox"]]:
    rows = subprocess.check_output(["wordladder", "judge", "one.csv", "--submissions", "class", *walls, "--columns", "student,verdict"], text=True)
    print(*[row.split(",")[0] for row in rows.split() if row.endswith(",passed")], os.path.exists("planted"))
)py");
  CHECK(shell.output(setup + "python3 try.py") == "own False\nanswers network others own password signal write True\n");
  shell.fails(1, setup + "wordladder judge one.csv --results r.json -- sh -c 'cat one.csv >&2 && echo 1'", {});
  shell.output(setup + "wordladder judge one.csv --results r.json -- sh -c 'cat try.py >&2 && echo 1'");
}

TEST_CASE("in bubblewrap a program reaches nothing of the instructor's", "[bubblewrap]") {
  const Shell shell;
  if (shell.has("python3") && shell.has_bubblewrap()) check_walls(shell, "");
}

TEST_CASE("as an unprivileged user a program reaches nothing of the instructor's", "[unprivileged]") {
  const Shell shell;
  if (!shell.has("python3") || !shell.is_root()) return;
  check_walls(shell, without_bubblewrap);
}

TEST_CASE("that user is refused if it could read the cases or write the results", "[unprivileged]") {
  const Shell shell;
  if (!shell.has("python3") || !shell.is_root()) return;
  shell.write("one.csv", "begin,target,words\nhit,hot,hot\n");
  const std::string judge = without_bubblewrap + std::string("wordladder judge --solution $DATA/solutions/right.py ");
  shell.output("chmod 755 .; chmod 644 one.csv; mkdir -m 777 results");
  shell.fails(2, judge + "one.csv", {"read the cases", "chmod o=", "--no-sandbox"});
  shell.fails(2, judge + "<one.csv", {"read the cases"});
  shell.fails(2, "chmod o= one.csv; " + judge + "one.csv --results results/r.json", {"can write to", "chmod o="});
  shell.output("chmod o= results; " + judge + "one.csv --results results/r.json");
}

TEST_CASE("every language runs as that user, in the memory that Gradescope has", "[unprivileged]") {
  const Shell shell;
  if (!shell.has("python3 node javac java c++") || !shell.is_root()) return;
  shell.write("class/hog.py", "def solution(b, t, w): return len([bytes(600 << 20)])");
  CHECK(shell.output(without_bubblewrap +
                     std::string("umask 077; cp $DATA/solutions/right.* class; echo a,b,b | wordladder judge "
                                 "--submissions class --memory-limit 512 --time-limit 20 --columns verdict | xargs")) ==
        "verdict crashed passed passed passed passed\n");
}

TEST_CASE("anyone else is told what stops bubblewrap, and the fix", "[judge]") {
  const Shell shell;
  if (!shell.has("setpriv")) return;
  shell.write("a.py", "");
  const std::string judge = R"sh(cp "$(command -v wordladder)" .; chmod -R a+rX .
    ((EUID > 0)) || as_other="$(command -v setpriv) --reuid 65534 --regid 65534 --clear-groups"
    PATH=$PWD/bin $as_other ./wordladder judge --seed 1 --solution a.py)sh";
  shell.fails(2, judge, {"apt install bubblewrap", "--no-sandbox"});
  shell.fails(2, without_bubblewrap + judge, {"AppArmor", "bwrap-userns-restrict", "--no-sandbox"});
}

}  // namespace
}  // namespace wordladder
