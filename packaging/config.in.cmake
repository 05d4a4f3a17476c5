# For find_package(OxSHMEM), find_package(OpenSHMEM) and find_package(shmem).
get_filename_component(OxSHMEM_PREFIX "${CMAKE_CURRENT_LIST_FILE}" REALPATH)
get_filename_component(OxSHMEM_PREFIX "${OxSHMEM_PREFIX}/../../../.." ABSOLUTE)
set(OxSHMEM_VERSION "@VERSION@")
# The module is shipped as source, because each compiler has its own format for modules.
set(OxSHMEM_FORTRAN_SOURCE "${OxSHMEM_PREFIX}/include/shmem.f90")

if(NOT TARGET OxSHMEM::shmem)
  add_library(OxSHMEM::shmem SHARED IMPORTED)
  set_target_properties(OxSHMEM::shmem PROPERTIES
    IMPORTED_LOCATION "${OxSHMEM_PREFIX}/lib/libshmem.so.1"
    IMPORTED_SONAME libshmem.so.1
    INTERFACE_INCLUDE_DIRECTORIES "${OxSHMEM_PREFIX}/include")

  add_library(OxSHMEM::shmem_static STATIC IMPORTED)
  set_target_properties(OxSHMEM::shmem_static PROPERTIES
    IMPORTED_LOCATION "${OxSHMEM_PREFIX}/lib/libshmem.a"
    INTERFACE_INCLUDE_DIRECTORIES "${OxSHMEM_PREFIX}/include"
    INTERFACE_LINK_LIBRARIES "pthread;dl;m")

  add_executable(OxSHMEM::oshrun IMPORTED)
  set_target_properties(OxSHMEM::oshrun PROPERTIES IMPORTED_LOCATION "${OxSHMEM_PREFIX}/bin/oshrun")
endif()
