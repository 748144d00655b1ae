foreach(name text arguments draws)
  add_executable(fuzz_${name} ${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE samedraw::samedraw)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
foreach(part cells decimal files formats npy numbers parameters request seeding stream text_lists
             tokens values)
  target_sources(fuzz_arguments PRIVATE ${PROJECT_SOURCE_DIR}/cli/${part}.c)
endforeach()
