# fourcol with one more game: domineering.c, and one more row in the table of engines.
set(table solver/games/colouring/engine_list.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${table})
file(READ ${PROJECT_SOURCE_DIR}/${table} rows)
string(REPLACE "X(snort)" "X(snort) X(domineering)" rows "${rows}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/rows.h "${rows}")
configure_file(${CMAKE_CURRENT_BINARY_DIR}/rows.h games/colouring/engine_list.h COPYONLY)

add_executable(fourcol-with-toy domineering.c ${cli_sources}
               ${PROJECT_SOURCE_DIR}/solver/games/colouring/engines.c)
target_include_directories(fourcol-with-toy BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(fourcol-with-toy PRIVATE fourcol_internal)

# The simulator with parity.c as its only command.
if(FOURCOL_MPI)
  file(CONFIGURE OUTPUT parity/command_list.h CONTENT "COMMAND(fc_parity_command)\n")
  add_executable(parity-simulated parity.c ${cli_sources} ${PROJECT_SOURCE_DIR}/solver/commands/registry.c)
  target_include_directories(parity-simulated BEFORE PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/parity)
  target_link_libraries(parity-simulated PRIVATE simulator)
endif()
