# The engine as WebAssembly, and the one file that holds it and the page.
add_executable(wordladder_engine binding/module.cpp binding/values.cpp)
wordladder_defaults(wordladder_engine)
target_link_libraries(wordladder_engine PRIVATE wordladder_api embind)
# The binaryen that comes with conda-forge's Emscripten rejects the link at -O2.
target_link_options(wordladder_engine PRIVATE -O1 --no-entry -sMODULARIZE -sEXPORT_NAME=loadEngine -sENVIRONMENT=worker
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sINITIAL_MEMORY=64MB)

file(GLOB page CONFIGURE_DEPENDS page/* phrases/* worker.js assemble.py)
add_custom_command(OUTPUT wordladder.html DEPENDS wordladder_engine ${page} VERBATIM
  COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/assemble.py" "$<TARGET_FILE:wordladder_engine>" "${EMSCRIPTEN_ROOT_PATH}"
    wordladder.html)
add_custom_target(wordladder_page DEPENDS wordladder.html)
