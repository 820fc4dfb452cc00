# The search, as one extension module for each instruction set. Separate modules cannot share an
# inline function by accident, so no AVX2 instruction can reach a processor without it.
find_package(nanobind CONFIG REQUIRED)

function(add_engine name)
  nanobind_add_module(${name} NOMINSIZE
    src/bindings.cpp src/casual.cpp src/ending.cpp src/midgame.cpp src/network.cpp src/root.cpp)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_compile_definitions(${name} PRIVATE OUTFLANK_MODULE=${name})
  target_compile_options(${name} PRIVATE -Wno-psabi ${ARGN})
  # One translation unit builds faster, and lets the parts of the search inline each other.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON)
  install(TARGETS ${name} LIBRARY DESTINATION outflank_engine)
endfunction()

add_engine(_portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  # Its vector code is written by hand. What GCC adds to that slows the solver by a tenth.
  add_engine(_avx2 -mavx2 -mbmi -mbmi2 -mpopcnt -fno-tree-vectorize)
endif()
