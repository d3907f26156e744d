# Everything that the library links, gathered in one target. Nothing is vendored.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS C)
find_package(HDF5 REQUIRED COMPONENTS C)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(NAUTY REQUIRED IMPORTED_TARGET nauty)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

# CaDiCaL is a static C++ archive without a pkg-config file.
find_library(CADICAL_LIBRARY cadical REQUIRED)
find_path(CADICAL_INCLUDE_DIR ccadical.h REQUIRED)

add_library(fourcol_dependencies INTERFACE)
target_include_directories(fourcol_dependencies INTERFACE
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/solver ${PROJECT_SOURCE_DIR}/solver/include)
target_include_directories(fourcol_dependencies SYSTEM INTERFACE ${CADICAL_INCLUDE_DIR})
target_link_libraries(fourcol_dependencies INTERFACE
  OpenMP::OpenMP_C Threads::Threads HDF5::HDF5 PkgConfig::XXHASH PkgConfig::NAUTY
  PkgConfig::JANSSON ${CADICAL_LIBRARY} stdc++ m ${CMAKE_DL_LIBS})

if(FOURCOL_MPI)
  find_package(MPI REQUIRED COMPONENTS C)
  target_link_libraries(fourcol_dependencies INTERFACE MPI::MPI_C)
endif()
