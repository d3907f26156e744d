# Everything that the library links, gathered in one target. Nothing is vendored.

include(CheckCSourceCompiles)

add_library(fourcol_dependencies INTERFACE)
target_include_directories(fourcol_dependencies INTERFACE
  ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/solver ${PROJECT_SOURCE_DIR}/solver/include)

# Sets `result` to whether a program of that header and expression links with the libraries in ARGN.
# A failure is not remembered, so that the check runs again once the cause is mended.
function(check_program result header condition expression)
  set(CMAKE_REQUIRED_LIBRARIES ${ARGN})
  check_c_source_compiles("#include <${header}>
    _Static_assert(${condition}, \"\");
    int main(void) { return ${expression}; }" ${result})
  if(NOT ${result})
    unset(${result} CACHE)
  endif()
endfunction()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(OpenMP 4.0 REQUIRED COMPONENTS C)
find_package(ZLIB 1.2.8 REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash>=0.8)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson>=2.11)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc>=2.2)

find_package(HDF5 1.10.7 REQUIRED COMPONENTS C)
if(HDF5_VERSION VERSION_EQUAL 1.12.0)
  message(FATAL_ERROR "HDF5 1.12.0 cannot turn file locking off: use 1.10.7 or 1.12.1, or later")
endif()
check_program(FOURCOL_HDF5_HAS_ZLIB hdf5.h H5_HAVE_FILTER_DEFLATE 0 HDF5::HDF5)
if(NOT FOURCOL_HDF5_HAS_ZLIB)
  message(FATAL_ERROR "The HDF5 in ${HDF5_C_INCLUDE_DIRS} lacks zlib, which results files need: "
                      "build it with -DHDF5_ENABLE_ZLIB_SUPPORT=ON")
endif()

# Only some builds of nauty have a pkg-config file, and Debian's has its headers in two folders.
pkg_check_modules(NAUTY_HINT QUIET nauty)
find_library(NAUTY_LIBRARY NAMES nauty nauty.a NAMES_PER_DIR HINTS ${NAUTY_HINT_LIBRARY_DIRS} REQUIRED)
find_path(NAUTY_INCLUDE_DIR nauty.h HINTS ${NAUTY_HINT_INCLUDE_DIRS} PATH_SUFFIXES nauty REQUIRED)
add_library(fourcol::nauty INTERFACE IMPORTED)
target_include_directories(fourcol::nauty INTERFACE ${NAUTY_INCLUDE_DIR})
target_link_libraries(fourcol::nauty INTERFACE ${NAUTY_LIBRARY} m)
check_program(FOURCOL_NAUTY_WORKS nauty.h "NAUTYVERSIONID >= 26000" "(nauty_freedyn(), 0)" fourcol::nauty)
if(NOT FOURCOL_NAUTY_WORKS)
  message(FATAL_ERROR "${NAUTY_LIBRARY} is older than nauty 2.6, or does not link")
endif()
# The header may not be the library's own, so this also links to a variable that TLS would cover.
check_program(FOURCOL_NAUTY_HAS_TLS nauty.h HAVE_TLS
              "({ extern _Thread_local int readg_code; readg_code; })" fourcol::nauty)
if(NOT FOURCOL_NAUTY_HAS_TLS)
  message(STATUS "nauty was built without --enable-tls, so threads will take turns in it")
endif()
set_property(SOURCE solver/graphs/nauty_bridge.c PROPERTY COMPILE_DEFINITIONS
             FC_NAUTY_HAS_TLS=$<BOOL:${FOURCOL_NAUTY_HAS_TLS}>)

set(libraries OpenMP::OpenMP_C Threads::Threads HDF5::HDF5 PkgConfig::XXHASH PkgConfig::JANSSON
              PkgConfig::UTF8PROC ZLIB::ZLIB fourcol::nauty m ${CMAKE_DL_LIBS})
if(FOURCOL_MPI)
  find_package(MPI 3.0 REQUIRED COMPONENTS C)
  list(APPEND libraries MPI::MPI_C)
endif()
target_link_libraries(fourcol_dependencies INTERFACE ${libraries})

# The C library has iconv, but GNU libiconv's header hides it if that lies among the other headers.
check_program(FOURCOL_ICONV_IN_LIBC iconv.h 1 "iconv_close(0)" ${libraries})
if(NOT FOURCOL_ICONV_IN_LIBC)
  list(TRANSFORM MPI_C_INCLUDE_DIRS APPEND /../lib OUTPUT_VARIABLE beside_mpi)
  find_library(ICONV_LIBRARY iconv HINTS ${beside_mpi} REQUIRED)
  target_link_libraries(fourcol_dependencies INTERFACE ${ICONV_LIBRARY})
endif()

# Only `pave` needs CaDiCaL, which is in C++ and has no pkg-config file.
find_library(CADICAL_LIBRARY cadical)
find_path(CADICAL_INCLUDE_DIR ccadical.h)
if(FOURCOL_CADICAL AND CADICAL_LIBRARY AND CADICAL_INCLUDE_DIR)
  set(FOURCOL_HAS_CADICAL ON)
  target_include_directories(fourcol_dependencies SYSTEM INTERFACE ${CADICAL_INCLUDE_DIR})
  target_link_libraries(fourcol_dependencies INTERFACE ${CADICAL_LIBRARY})
  if(CADICAL_LIBRARY MATCHES "\\.a$")
    target_link_libraries(fourcol_dependencies INTERFACE stdc++)
  endif()
else()
  message(STATUS "Building without CaDiCaL: pave will be refused")
endif()

# Only GeoJSON needs GEOS. Loading it takes milliseconds, so maps/geos/ does that on first use.
if(FOURCOL_GEOS)
  find_library(GEOS_LIBRARY geos_c)
  find_path(GEOS_INCLUDE_DIR geos_c.h)
endif()
if(FOURCOL_GEOS AND GEOS_LIBRARY AND GEOS_INCLUDE_DIR)
  check_program(FOURCOL_GEOS_IS_RECENT ${GEOS_INCLUDE_DIR}/geos_c.h
                "GEOS_VERSION_MAJOR * 100 + GEOS_VERSION_MINOR >= 309" 0)
endif()
if(FOURCOL_GEOS AND FOURCOL_GEOS_IS_RECENT)
  set(FOURCOL_HAS_GEOS ON)
  get_filename_component(geos_folder ${GEOS_LIBRARY} DIRECTORY)
  set_property(SOURCE solver/graphs/maps/geos/library.c PROPERTY COMPILE_DEFINITIONS
               FC_GEOS_FOLDER="${geos_folder}")
  target_include_directories(fourcol_dependencies SYSTEM INTERFACE ${GEOS_INCLUDE_DIR})
else()
  message(STATUS "Building without GEOS 3.9 or later: GeoJSON maps will be refused")
endif()

# A shared HDF5 may bring in curl and thirty other libraries, and loading those takes longer than
# most inputs do. So the program links HDF5's archive, if a working one lies beside it.
if(FOURCOL_STATIC_HDF5)
  list(GET HDF5_C_LIBRARIES 0 hdf5_library)
  string(REGEX REPLACE "\\.so$" ".a" hdf5_archive "${hdf5_library}")
  if(hdf5_archive MATCHES "\\.a$" AND EXISTS "${hdf5_archive}")
    check_program(FOURCOL_HDF5_ARCHIVE_LINKS hdf5.h 1 "H5open()" ${hdf5_archive} HDF5::HDF5)
  endif()
endif()
