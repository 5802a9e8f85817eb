foreach(reader IN ITEMS batch word_list)
  add_executable(fuzz_${reader} ${reader}.cpp)
  wordladder_defaults(fuzz_${reader})
  target_link_libraries(fuzz_${reader} PRIVATE wordladder_pipeline fmt::fmt -fsanitize=fuzzer)
  # New inputs go to the first folder, which starts empty each time.
  add_test(NAME fuzz-${reader} COMMAND sh -c [[rm -rf "$1" && mkdir "$1" && "$0" -seed=1 -runs=4000 -max_len=70000 -verbosity=0 "$@"]]
    $<TARGET_FILE:fuzz_${reader}> corpus-${reader} "${PROJECT_SOURCE_DIR}/tests/data/inputs"
    "${PROJECT_SOURCE_DIR}/tests/data/reported")
endforeach()
