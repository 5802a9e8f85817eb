wordladder_library(wordladder_process .)
wordladder_optimise_lightly(wordladder_process)
target_link_libraries(wordladder_process PRIVATE wordladder_pipeline)
wordladder_embed(wordladder_process process "${CMAKE_CURRENT_SOURCE_DIR}/resources/font_probe.js")
