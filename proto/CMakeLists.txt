# Generates the Python package `outflank`, with type stubs, from the protos.
file(GLOB_RECURSE protos CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/outflank/*.proto)
set(out ${CMAKE_CURRENT_BINARY_DIR}/python)

add_custom_command(
  OUTPUT ${out}/outflank/py.typed
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${out}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${out}
  COMMAND Python::Interpreter -m grpc_tools.protoc -I ${CMAKE_CURRENT_SOURCE_DIR}
          --python_out=${out} --grpc_python_out=${out}
          --mypy_out=quiet:${out} --mypy_grpc_out=quiet,only_async:${out} ${protos}
  COMMAND ${CMAKE_COMMAND} -E touch ${out}/outflank/__init__.py ${out}/outflank/py.typed
  DEPENDS ${protos}
  COMMENT "Generating Python from the protos"
  VERBATIM)
add_custom_target(protos ALL DEPENDS ${out}/outflank/py.typed)

install(DIRECTORY ${out}/outflank DESTINATION .)
