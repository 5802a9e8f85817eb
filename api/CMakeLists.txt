wordladder_library(wordladder_api .)
wordladder_optimise_lightly(wordladder_api)
add_library(wordladder::wordladder ALIAS wordladder_api)
set_target_properties(wordladder_api PROPERTIES EXPORT_NAME wordladder)
target_include_directories(wordladder_api PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(wordladder_api PRIVATE wordladder_publish)
