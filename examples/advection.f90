! Carries a wave once round a ring of PEs. At each step a PE sends its last column to the next PE's
! halo, with a signal, and there is no barrier.
!
!   oshfort -O2 advection.f90 -o advection
!   oshrun -np 4 ./advection
program advection
  use, intrinsic :: iso_c_binding, only: c_double, c_int, c_int64_t
  use shmem
  implicit none
  integer(c_int), parameter :: levels = 16, columns = 32, one = 1
  real(c_double), pointer :: field(:, :)
  real(c_double) :: start(levels, columns)
  ! Variables with `save` are symmetric.
  integer(c_int64_t), save, target :: arrived = 0, consumed = 0
  real(c_double), save, target :: error, worst
  integer(c_int64_t) :: step
  integer(c_int) :: me, npes, next, previous, level, column

  call shmem_init()
  me = shmem_my_pe()
  npes = shmem_n_pes()
  next = modulo(me + one, npes)
  previous = modulo(me - one, npes)
  ! Column 0 is the halo.
  call shmemx_allocate(field, [levels, columns + one], lower=[one, 0_c_int])
  do concurrent(level=1:levels, column=1:columns)
    start(level, column) = level * sin(0.1_c_double * (me * columns + column))
  end do
  field(:, 1:) = start

  do step = 1, npes * columns
    call shmem_wait_until(consumed, SHMEM_CMP_GE, step - 1)
    call shmem_put_signal(field(:, 0), field(:, columns), levels, arrived, step, SHMEM_SIGNAL_SET, next)
    call shmem_wait_until(arrived, SHMEM_CMP_GE, step)
    field(:, 1:) = field(:, :columns - 1)
    call shmem_set_signal(consumed, step, previous)
  end do

  error = maxval(abs(field(:, 1:) - start))
  if (shmem_max_reduce(SHMEM_TEAM_WORLD, worst, error, one) /= 0) error stop "the reduction failed"
  if (worst > 0) error stop "the wave has changed"
  if (me == 0) print '(a, i0, a)', "The wave is back where it began, on ", npes, " PEs."
  call shmemx_deallocate(field)
  call shmem_finalize()
end program
