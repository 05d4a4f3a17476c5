! The body of a subroutine that moves and reduces arrays of ELEMENT. `unit` has every part of one set.
  ELEMENT, intent(in) :: unit
  ELEMENT, pointer :: there(:, :), mine(:), gathered(:)
  ELEMENT, target, asynchronous :: got(4, 3)
  ELEMENT :: block(4, 3), theirs(4, 3)
  integer(c_int64_t), save, target :: signal = 0
  type(shmem_ctx_t) :: ctx
  integer :: i, pe

  call shmemx_allocate(there, [4, 3])
  call shmemx_allocate(mine, [2 * npes])
  call shmemx_allocate(gathered, [2 * npes + 1])
  call ok(shmem_ctx_create(SHMEM_CTX_PRIVATE, ctx))
  block = reshape([(unit * (100 * me + i), i = 1, 12)], [4, 3])
  theirs = reshape([(unit * (100 * previous + i), i = 1, 12)], [4, 3])

  call clear()
  call shmem_put(there, block, 11, next)
  call shmem_barrier_all()
  call check(all(there(:, :2) == theirs(:, :2)) .and. there(3, 3) == theirs(3, 3), "put")
  call check(there(4, 3) == 0, "put stops at its count")
  got = 0
  call shmem_get(ctx, got(:, 2), there(1, 1), 4_c_size_t, next)
  call check(all(got(:, 2) == block(:, 1)) .and. all(got(:, 3) == 0), "get")
  call shmem_get_nbi(got, there, 8, next)
  call shmem_quiet()
  call check(all(got(:, :2) == block(:, :2)), "get_nbi")
  got = 0
  call shmem_iget(got, there(2, 1), 2, 4, 3, next)
  call check(all([got(1, 1), got(3, 1), got(1, 2)] == block(2, :)) .and. got(2, 1) == 0, "iget")
  call shmem_ibget(got, there, 2, 4, 2, 2, next)
  call check(all(got(:, 1) == [block(:2, 1), block(:2, 2)]), "ibget")

  call clear()
  call shmem_put(ctx, there(:, 1), [block(2, :)], 3, next)
  call shmem_iput(there(4, 1), block, 4, 1, 3, next)
  call shmem_ibput(there(1, 2), block, 4, 4, 2, 2, next)
  call shmem_put_nbi(there(3, 3), block(4, 3), 1, next)
  call shmem_ctx_quiet(ctx)
  call shmem_barrier_all()
  call check(all(there(:3, 1) == theirs(2, :)), "put from a packed row")
  call check(all(there(4, :) == theirs(:3, 1)), "iput")
  call check(all(there(:2, 2:) == theirs(:2, :2)) .and. there(3, 2) == 0, "ibput")
  call check(there(3, 3) == theirs(4, 3), "put_nbi")

  call clear()
  call shmem_put_signal(there, block, 4, signal, 5_c_int64_t, SHMEM_SIGNAL_SET, next)
  call shmem_fence()
  call shmem_put_signal_nbi(there(:, 2:), block(:, 2:), 8, signal, 2_c_int64_t, SHMEM_SIGNAL_ADD, next)
  call check(shmem_signal_wait_until(signal, SHMEM_CMP_GT, 5_c_int64_t) == 7, "signal_wait_until")
  call check(all(there == theirs), "put_signal")

  mine = [(unit * (10 * me + i), i = 1, 2 * npes)]
  call clear()
  call ok(shmem_broadcast(SHMEM_TEAM_WORLD, gathered, mine, 2, npes - 1))
  call expect([unit * (10 * (npes - 1) + [1, 2])], "broadcast")
  call ok(shmem_fcollect(SHMEM_TEAM_WORLD, gathered, mine, 2))
  call expect([(unit * (10 * pe + [1, 2]), pe = 0, npes - 1)], "fcollect")
  call ok(shmem_collect(SHMEM_TEAM_WORLD, gathered, mine, 1 + mod(me, 2)))
  call expect([((unit * (10 * pe + i), i = 1, 1 + mod(pe, 2)), pe = 0, npes - 1)], "collect")
  call ok(shmem_alltoall(SHMEM_TEAM_WORLD, gathered, mine, 2))
  call expect([(unit * (10 * pe + 2 * me + [1, 2]), pe = 0, npes - 1)], "alltoall")
  call ok(shmem_sum_reduce(SHMEM_TEAM_WORLD, gathered, mine, 2))
  call expect(unit * (5 * npes * (npes - 1) + npes * [1, 2]), "sum_reduce")
  call ok(shmem_sum_inscan(SHMEM_TEAM_WORLD, gathered, mine, 1))
  call expect([unit * (5 * me * (me + 1) + me + 1)], "sum_inscan")

  call shmem_ctx_destroy(ctx)
  call shmemx_deallocate(there)
  call shmemx_deallocate(mine)
  call shmemx_deallocate(gathered)
contains
  subroutine clear()
    call shmem_barrier_all()
    there = 0
    gathered = 0
    call shmem_barrier_all()
  end subroutine

  subroutine expect(values, what)
    ELEMENT, intent(in) :: values(:)
    character(*), intent(in) :: what
    call check(all(gathered(:size(values)) == values) .and. all(gathered(size(values) + 1:) == 0), what)
    call clear()
  end subroutine
