! The Fortran 2018 interface of OxSHMEM. $notice
!
! oshfort and CMake's OxSHMEM::fortran compile this file for you. In another build, compile it with the
! program's own compiler, before the files that say `use shmem`.
! A name that is generic has one routine for default integer counts, and one for c_size_t.
module shmem
  use, intrinsic :: iso_c_binding
  implicit none
  private

  public :: operator(==), operator(/=), shmem_info_get_name

$types

$constants

  interface
    subroutine c_shmem_info_get_name(name) bind(c, name="shmem_info_get_name")
      import
      character(kind=c_char), intent(out) :: name(*)
    end subroutine
    integer(c_size_t) function c_strlen(text) bind(c, name="strlen")
      import
      type(c_ptr), value :: text
    end function
    subroutine learn_arrays(cube, square) bind(c, name="oxshmem_fortran_learn_arrays")
      import
      real(c_double), intent(in) :: cube(..), square(..)
    end subroutine
    subroutine fail(routine, cause) bind(c, name="oxshmem_fortran_fail")
      import
      character(kind=c_char), intent(in) :: routine(*), cause(*)
    end subroutine
$interfaces
  end interface

$generics

contains

  ! The library calls this once, to learn how this compiler lays out its descriptors.
  subroutine show_arrays() bind(c, name="oxshmem_show_arrays")
    real(c_double), allocatable :: cube(:, :, :)
    allocate (cube(91, 11, 1))
    call learn_arrays(cube(::13, :, :), cube(:, :, 1))
  end subroutine

  integer(c_long) function mask_of(flags)
    integer(c_int), intent(in), optional :: flags
    mask_of = 0
    if (present(flags)) mask_of = flags
  end function

  function string_at(address) result(string)
    type(c_ptr), intent(in) :: address
    character(:), allocatable :: string
    character(kind=c_char), pointer :: letters(:)
    string = ""
    if (.not. c_associated(address)) return
    call c_f_pointer(address, letters, [c_strlen(address)])
    string = transfer(letters, repeat(" ", size(letters)))
  end function

  subroutine shmem_info_get_name(name)
    character(*), intent(out) :: name
    character(kind=c_char), target :: letters(SHMEM_MAX_NAME_LEN)
    call c_shmem_info_get_name(letters)
    name = string_at(c_loc(letters))
  end subroutine

  ! The block behind shmemx_allocate. An empty array gets one too, so that it is associated.
  type(c_ptr) function block_for(extents, element_bytes, stat)
    integer(c_int), intent(in) :: extents(:), element_bytes
    integer(c_int), intent(out), optional :: stat
    real(c_double) :: bytes
    bytes = element_bytes * product(real(max(extents, 0_c_int), c_double))
    ! Below this bound the product is exact.
    block_for = c_null_ptr
    if (bytes < 2.0_c_double**53) block_for = shmem_malloc(max(int(bytes, c_size_t), 1_c_size_t))
    if (present(stat)) then
      stat = merge(0, 1, c_associated(block_for))
    else if (.not. c_associated(block_for)) then
      call fail("shmemx_allocate" // c_null_char, "the symmetric heap has no room for the array; " // &
        "ask for less, raise or unset SHMEM_SYMMETRIC_SIZE, or pass stat" // c_null_char)
    end if
  end function

$procedures
end module
