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

# The project's own compiler builds the module, and only if a target links this one.
if(CMAKE_Fortran_COMPILER_LOADED AND NOT TARGET OxSHMEM::fortran)
  add_library(oxshmem_fortran STATIC EXCLUDE_FROM_ALL "${OxSHMEM_FORTRAN_SOURCE}")
  set_target_properties(oxshmem_fortran PROPERTIES
    Fortran_FORMAT FREE
    Fortran_MODULE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/oxshmem_fortran"
    POSITION_INDEPENDENT_CODE ON)
  target_include_directories(oxshmem_fortran INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/oxshmem_fortran")
  target_link_libraries(oxshmem_fortran PUBLIC OxSHMEM::shmem)
  if(NOT CMAKE_Fortran_COMPILER_ID MATCHES "^(GNU|LLVMFlang)$")
    # This part of the module tells the library how the compiler describes arrays.
    target_link_libraries(oxshmem_fortran INTERFACE "-Wl,-u,oxshmem_show_arrays")
  endif()
  add_library(OxSHMEM::fortran ALIAS oxshmem_fortran)
endif()
