! The Fortran 2018 interface of OxSHMEM. $notice
!
! Compile this file with the program's own compiler, before the files that say `use shmem`.
! A name that is generic has one routine for default integer counts, and one for c_size_t.
module shmem
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: error_unit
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
$interfaces
  end interface

$generics

contains

  ! Where an argument starts, or NULL if it is absent. A section with gaps is refused: a packed copy
  ! of it would not be symmetric, and would be gone before a non-blocking transfer has used it.
  type(c_ptr) function address_of(buffer, what)
    type(*), dimension(..), target, optional :: buffer
    character(*), intent(in) :: what
    address_of = c_null_ptr
    if (.not. present(buffer)) return
    if (.not. is_contiguous(buffer) .and. size(buffer, kind=c_size_t) > 1) then
      call end_job(what // " is an array section with gaps; pass its first element to a strided routine, " // &
        "or copy it into a contiguous array")
    end if
    address_of = c_loc(buffer)
  end function

  subroutine end_job(message)
    character(*), intent(in) :: message
    write (error_unit, '(a, i0, 2a)') "oxshmem: PE ", shmem_my_pe(), ": ", message
    flush (error_unit)
    call shmem_global_exit(1_c_int)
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
      call end_job("shmemx_allocate: the symmetric heap has no room for the array; ask for less, " // &
        "raise or unset SHMEM_SYMMETRIC_SIZE, or pass stat")
    end if
  end function

$procedures
end module
