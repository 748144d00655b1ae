enable_language(CXX)
find_package(GTest REQUIRED)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:$ENV{CI}>:-Werror>)

add_executable(test_cpp test_cpp.cpp test_replay.cpp)
target_compile_options(test_cpp PRIVATE -O0) # it compiles in a third of the time
target_link_libraries(test_cpp PRIVATE samedraw::samedraw GTest::gtest_main)
add_test(NAME test_cpp COMMAND test_cpp)

add_example(first_cpp ${PROJECT_SOURCE_DIR}/examples/cpp/first.cpp)
add_example(tour ${PROJECT_SOURCE_DIR}/examples/cpp/tour.cpp)
