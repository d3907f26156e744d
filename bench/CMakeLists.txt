# Programs that the benchmark scripts run.
add_executable(cylinder_kernels cylinder_kernels.c)
target_link_libraries(cylinder_kernels PRIVATE fourcol_internal)
