# Builds the site with Vite and installs it into the wheel as outflank_site/.
set(OUTFLANK_SITE "" CACHE PATH "A site that is already built. Setting it skips npm.")

if(OUTFLANK_SITE)
  if(NOT EXISTS "${OUTFLANK_SITE}/index.html")
    message(FATAL_ERROR "OUTFLANK_SITE is ${OUTFLANK_SITE}, which has no index.html.")
  endif()
  install(DIRECTORY "${OUTFLANK_SITE}/" DESTINATION outflank_site)
  return()
endif()

find_program(NPM npm NO_CACHE)
find_program(NODE node NO_CACHE)
if(NODE)
  execute_process(COMMAND "${NODE}" -p process.versions.node
    OUTPUT_VARIABLE node_version OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(NOT NPM OR NOT NODE OR node_version VERSION_LESS 20.19)
  message(FATAL_ERROR "Building the site needs Node.js 20.19 or newer, with npm: see nodejs.org.")
endif()

set(web "${CMAKE_CURRENT_SOURCE_DIR}")
set(site "${CMAKE_CURRENT_BINARY_DIR}/site")

# A copy of the lock, kept among the packages, says what they were installed from.
set(installed "${web}/node_modules/.installed-lock.json")
execute_process(COMMAND "${CMAKE_COMMAND}" -E compare_files "${web}/package-lock.json" "${installed}"
  RESULT_VARIABLE lock_changed OUTPUT_QUIET ERROR_QUIET)
if(lock_changed)
  execute_process(COMMAND "${NPM}" ci --include=dev --ignore-scripts
    WORKING_DIRECTORY "${web}" COMMAND_ERROR_IS_FATAL ANY)
  file(COPY_FILE "${web}/package-lock.json" "${installed}")
endif()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package-lock.json)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* public/*)
list(FILTER sources EXCLUDE REGEX "\\.(test|d)\\.ts$")

add_custom_command(
  OUTPUT "${site}/index.html"
  COMMAND "${NPM}" run --silent build -- --outDir "${site}" --emptyOutDir --logLevel warn
  DEPENDS ${sources} index.html package-lock.json tsconfig.json vite.config.ts
  WORKING_DIRECTORY "${web}"
  COMMENT "Building the site"
  VERBATIM)
add_custom_target(site ALL DEPENDS "${site}/index.html")

install(DIRECTORY "${site}/" DESTINATION outflank_site)
