! What the Fortran test programs share.
module checks
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: error_unit
  use shmem
  implicit none
  integer :: me, npes, next, previous
contains
  subroutine begin()
    integer :: provided
    call check(shmem_init_thread(SHMEM_THREAD_MULTIPLE, provided) == 0, "init_thread")
    call check(provided == SHMEM_THREAD_MULTIPLE, "provided")
    me = shmem_my_pe()
    npes = shmem_n_pes()
    next = modulo(me + 1, npes)
    previous = modulo(me - 1, npes)
  end subroutine

  subroutine finish()
    call shmem_finalize()
    print '(a)', "passed"
  end subroutine

  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (holds) return
    write (error_unit, '(a, i0, 2a)') "PE ", me, ": failed: ", what
    error stop 1
  end subroutine

  subroutine ok(status)
    integer, intent(in) :: status
    call check(status == 0, "a status of 0")
  end subroutine
end module
