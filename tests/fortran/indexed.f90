! Atomic minimum, maximum and real addition, gathers and scatter-adds.
program indexed
  use checks
  implicit none
  integer(c_int), save, target :: least = 100
  integer(c_long), save, target :: most = -1, table(3)
  real(c_float), save, target :: total = 0
  real(c_double), save, target :: own = 5, before, bins(2) = 0
  integer(c_long) :: got(2), raw(1)
  call begin()
  table = 10 * me + [1, 2, 3]
  call shmem_barrier_all()

  call shmemx_atomic_min(least, 7 + me, 0)
  call shmemx_atomic_max(SHMEM_CTX_DEFAULT, most, 2_c_long**40 + me, 0)
  call shmemx_atomic_add(total, 0.5, 0)
  call check(shmemx_atomic_fetch_min(own, 3.0_c_double, next) == 5, "fetch_min")
  call check(shmemx_atomic_fetch_add(own, 0.25_c_double, next) == 3, "fetch_add")
  call shmemx_atomic_fetch_max_nbi(before, own, 9.0_c_double, next)
  call shmemx_gather(got, [c_loc(table(3)), c_loc(table(1))], [next, previous], 2)
  call check(all(got == [10 * next + 3, 10 * previous + 1]), "gather")
  call shmemx_gathermem(raw, [c_loc(table(2))], [next], 8, 1)
  call check(raw(1) == 10 * next + 2, "gathermem")
  call shmemx_scatter_add([c_loc(bins(2)), c_loc(bins(1)), c_loc(bins(2))], [1d0, 2d0, 4d0], [next, me, previous], 3)
  call shmem_barrier_all()

  call check(before == 3.25 .and. own == 9, "fetch_max_nbi")
  call check(all(bins == [2, 5]), "scatter_add")
  if (me == 0) call check(least == 7 .and. most == 2_c_long**40 + npes - 1 .and. total == 0.5 * npes, "min, max, add")
  call finish()
end program
