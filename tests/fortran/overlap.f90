! Non-blocking collectives, and blocking ones on buffers that are not symmetric.
program overlap
  use checks
  implicit none
  integer, parameter :: n = 3000
  real(c_double), allocatable, target, asynchronous :: field(:, :), sums(:)
  complex(c_double_complex), allocatable, target, asynchronous :: mine(:), everyones(:)
  integer(c_int), target, asynchronous :: news(2), bits
  type(shmemx_req_h) :: requests(5)
  integer :: i
  call begin()
  allocate (field(n, 2), sums(n), mine(2), everyones(2 * npes))
  field(:, 1) = -1
  field(:, 2) = [(i + me, i = 1, n)]
  mine = cmplx(me, [1, 2], c_double)
  news = me + [10, 20]
  bits = 2**me

  call ok(shmemx_sum_reduce_nb(SHMEM_TEAM_WORLD, sums, field(:, 2), n, requests(1)))
  call ok(shmemx_fcollect_nb(SHMEM_TEAM_WORLD, everyones, mine, 2, requests(2)))
  call ok(shmemx_broadcast_nb(SHMEM_TEAM_WORLD, news, news, 2, npes - 1, requests(3)))
  call ok(shmemx_or_reduce_nb(SHMEM_TEAM_WORLD, bits, bits, 1, requests(4)))
  call shmemx_barrier_all_nb(requests(5))
  do i = 5, 1, -1
    call ok(shmemx_req_wait(requests(i)))
  end do
  call check(all(sums == [(npes * i + npes * (npes - 1) / 2, i = 1, n)]), "sum_reduce_nb")
  call check(all(everyones == [(cmplx(i, [1, 2], c_double), i = 0, npes - 1)]), "fcollect_nb")
  call check(all(news == npes - 1 + [10, 20]), "broadcast_nb")
  call check(bits == 2**npes - 1, "or_reduce_nb")

  mine = cmplx(me, 1, c_double)
  call ok(shmemx_collect_nb(SHMEM_TEAM_WORLD, everyones, mine, 1, requests(1)))
  call ok(shmemx_alltoall_nb(SHMEM_TEAM_WORLD, sums(:npes), field(:npes, 2), 1, requests(2)))
  call ok(shmemx_team_sync_nb(SHMEM_TEAM_WORLD, requests(3)))
  do i = 1, 3
    call ok(shmemx_req_wait(requests(i)))
  end do
  call check(all(everyones(:npes) == [(cmplx(i, 1, c_double), i = 0, npes - 1)]), "collect_nb")
  call check(all(sums(:npes) == [(me + i, i = 1, npes)]), "alltoall_nb")

  call ok(shmem_max_reduce(SHMEM_TEAM_WORLD, field(:, 1), 2 * field(:, 2), n))
  call check(all(field(:, 1) == [(2 * (i + npes - 1), i = 1, n)]), "max_reduce of a temporary")
  deallocate (field, sums, mine, everyones)
  call finish()
end program
