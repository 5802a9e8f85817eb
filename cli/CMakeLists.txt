find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
if(NOT WORDLADDER_JUDGE)
  list(FILTER sources EXCLUDE REGEX "/judge\\.cpp$")
endif()
add_executable(wordladder_program ${sources})
wordladder_defaults(wordladder_program)
wordladder_optimise_lightly(wordladder_program)
target_compile_definitions(wordladder_program PRIVATE WORDLADDER_VERSION="${PROJECT_VERSION}")
target_link_libraries(wordladder_program PRIVATE
  wordladder_api wordladder_process $<TARGET_NAME_IF_EXISTS:wordladder_judge> Boost::program_options fmt::fmt)
target_link_options(wordladder_program PRIVATE LINKER:--gc-sections)
set_target_properties(wordladder_program PROPERTIES
  OUTPUT_NAME wordladder RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" UNITY_BUILD_BATCH_SIZE 20)
