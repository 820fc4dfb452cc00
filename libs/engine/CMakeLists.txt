# The search, as one extension module for each instruction set. Separate modules cannot share an
# inline function by accident, so no vector instruction can reach a processor without it.
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

function(add_engine name)
  nanobind_add_module(${name} NOMINSIZE
    src/bindings.cpp src/casual.cpp src/ending.cpp src/midgame.cpp src/narrow.cpp src/network.cpp
    src/root.cpp src/search.cpp src/sweep.cpp src/wide.cpp)
  target_link_libraries(${name} PRIVATE Threads::Threads)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_compile_definitions(${name} PRIVATE OUTFLANK_MODULE=${name})
  target_compile_options(${name} PRIVATE -Wno-psabi ${ARGN})
  # One translation unit builds faster, and lets the parts of the search inline each other.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  install(TARGETS ${name} LIBRARY DESTINATION outflank_engine)
endfunction()

add_engine(_portable -DOUTFLANK_PORTABLE)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  # Their vector code is written by hand. What GCC adds to that slows the solver by a tenth.
  set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt -fno-tree-vectorize)
  add_engine(_avx2 ${avx2})
  add_engine(_avx512 ${avx2} -mavx512f -mavx512vl -mavx512cd -mavx512dq -mavx512bw
    -mavx512vpopcntdq -mavx512vnni)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  add_engine(_neon)
endif()

# These two are compiled in, so their licences go along. robin_map's is its header's first comment.
file(GLOB nanobind_licence ${NB_DIR}/../nanobind-*.dist-info/licenses/LICENSE)
install(FILES ${nanobind_licence} DESTINATION outflank_engine/licences RENAME nanobind.txt)
file(READ ${NB_DIR}/ext/robin_map/include/tsl/robin_map.h header)
string(REGEX MATCH "^[^#]*" robin_map_licence "${header}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/robin_map.txt "${robin_map_licence}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/robin_map.txt DESTINATION outflank_engine/licences)
