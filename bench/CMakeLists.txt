# Programs that the benchmark scripts run.
add_executable(cylinder_kernels cylinder_kernels.c)
target_link_libraries(cylinder_kernels PRIVATE fourcol_internal)

add_executable(relay relay.c)
target_link_libraries(relay PRIVATE fourcol_dependencies)

add_library(lock_time MODULE lock_time.c)
target_link_libraries(lock_time PRIVATE ${CMAKE_DL_LIBS})

# What bench/simulate runs. It has its own MPI, and uses only the real one's header.
if(FOURCOL_MPI)
  file(GLOB simulator_sources CONFIGURE_DEPENDS simulator/*.c)
  add_library(simulator OBJECT ${simulator_sources})
  target_link_libraries(simulator PUBLIC fourcol_internal)
  target_link_options(simulator INTERFACE LINKER:--wrap=main,--wrap=clock_gettime,--wrap=fc_link_wait)
  add_executable(fourcol-simulated ${cli_sources})
  target_link_libraries(fourcol-simulated PRIVATE simulator)
endif()
