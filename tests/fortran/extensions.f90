! The extensions: accumulates, requests, strided and vector forms, teams, streams, plans and regions.
module callbacks
  use, intrinsic :: iso_c_binding
  implicit none
contains
  subroutine double_it(argument) bind(c)
    type(c_ptr), value :: argument
    complex(c_double), pointer :: values(:)
    call c_f_pointer(argument, values, [2])
    values = 2 * values
  end subroutine
end module

program extensions
  use checks
  use callbacks
  implicit none
  integer, parameter :: z = c_size_t
  call begin()
  call test_accumulates()
  call test_strided_and_vector()
  call test_alltoallv()
  call test_teams()
  call test_streams()
  call test_plans()
  call test_regions()
  call finish()
contains
  subroutine test_accumulates()
    complex(c_float), save, target :: waves(2) = 0
    complex(c_double), save, target :: wave = 0
    real(c_double), save, target :: grid(4, 3) = 0
    integer(c_long), save, target :: counts(3) = 0
    real(c_double) :: patch(2, 2)
    integer(c_long), target, asynchronous :: ones(3)
    type(shmemx_req_h) :: request
    patch = reshape([1, 2, 3, 4], [2, 2])
    ones = 1
    call shmemx_acc(waves, [(1.0, 2.0), (3.0, 4.0)], (0.0, 1.0), 2, 0)
    call shmemx_acc(SHMEM_CTX_DEFAULT, wave, (1.0_c_double, 2.0_c_double), (2.0_c_double, -1.0_c_double), 1, 0)
    call shmemx_acc_nd(grid(2, 2), patch, 0.5_c_double, [1_z, 4_z], [1_z, 2_z], shape(patch, z), 2, 0)
    call shmemx_acc_nb(counts, ones, 3_c_long, 2, 0, request)
    call ok(shmemx_req_wait(request))
    call check(request == SHMEMX_REQ_INVALID, "a request that has been waited for")
    call shmemx_acc_nb(counts(2), ones, 1_c_long, 2, 0)
    call shmem_barrier_all()
    if (me /= 0) return
    call check(all(waves == npes * [(-2.0, 1.0), (-4.0, 3.0)]) .and. wave == npes * (4.0, 3.0), "complex acc")
    call check(all(grid(2:3, 2:3) == npes * patch / 2) .and. sum(grid) == 5 * npes, "acc_nd")
    call check(all(counts == npes * [3, 4, 1]), "acc_nb")
  end subroutine

  subroutine test_strided_and_vector()
    integer, save, target :: grid(4, 3) = 0
    integer, target, asynchronous :: row(3), got(2)
    type(shmemx_req_h) :: request
    row = 10 * me + [1, 2, 3]
    call shmemx_putmem_nd(grid(2, 1), row, [1_z, 16_z], [1_z, 4_z], [4_z, 3_z], 2, next)
    call shmem_barrier_all()
    call check(all(grid(2, :) == 10 * previous + [1, 2, 3]) .and. count(grid /= 0) == 3, "putmem_nd")
    call shmemx_getmem_vector_nb([c_loc(got(1)), c_loc(got(2))], [c_loc(grid(2, 3)), c_loc(grid(2, 1))], 4, 2, next, request)
    do while (shmemx_req_test(request) /= 0)
    end do
    call check(all(got == row([3, 1])), "getmem_vector_nb")
  end subroutine

  ! Each PE sends pe + 1 bytes to PE pe.
  subroutine test_alltoallv()
    character(8), save, target :: inbox(8) = "", outbox
    integer(z), save, target :: offsets(8), sizes(8)
    integer :: pe
    outbox = repeat(achar(iachar("a") + me), 8)
    offsets = [(8 * pe, pe = 0, 7)]
    sizes = 8
    call shmem_barrier_all()
    call ok(shmemx_alltoallvmem(SHMEM_TEAM_WORLD, inbox, offsets, sizes, outbox, 0 * offsets, [(pe + 1_z, pe = 0, 7)]))
    call check(all(sizes(:npes) == me + 1), "alltoallv's sizes")
    call check(all([(inbox(pe + 1) == repeat(achar(iachar("a") + pe), me + 1), pe = 0, npes - 1)]), "alltoallv")
  end subroutine

  subroutine test_teams()
    type(shmem_team_t) :: reversed
    type(c_ptr) :: block
    integer(z) :: before, after
    integer :: pe
    call ok(shmemx_team_from_list(SHMEM_TEAM_WORLD, [(pe, pe = npes - 1, 0, -1)], npes, new_team=reversed))
    call check(shmem_team_my_pe(reversed) == npes - 1 - me, "team_from_list")
    call shmemx_heap_query(team_used=before)
    block = shmemx_team_malloc(reversed, 4096)
    call shmemx_heap_query(team_used=after)
    call check(c_associated(block) .and. after >= before + 4096, "team_malloc")
    call shmemx_team_free(reversed, block)
    call shmem_team_destroy(reversed)
  end subroutine

  subroutine test_streams()
    complex(c_double), save, target :: outbox(2), inbox(3) = 0
    real(c_float), save, target :: mine, total
    integer(c_int64_t), save, target :: signal = 0
    type(c_ptr) :: stream
    outbox = [cmplx(me, 1), cmplx(me, 2)]
    mine = 1.5
    call shmemx_stream_create(SHMEMX_STREAM_HOST, stream)
    call shmemx_call_on_stream(c_funloc(double_it), c_loc(outbox), stream)
    call shmemx_put_signal_on_stream(inbox, outbox, 2, signal, 1_c_int64_t, SHMEM_SIGNAL_SET, next, stream)
    call shmemx_signal_wait_until_on_stream(signal, SHMEM_CMP_EQ, 1_c_int64_t, stream)
    call ok(shmemx_sum_reduce_on_stream(SHMEM_TEAM_WORLD, total, mine, 1, stream))
    call shmemx_stream_synchronize(stream)
    call check(all(inbox == 2 * [cmplx(previous, 1), cmplx(previous, 2), (0.0, 0.0)]), "a put on a stream")
    call check(total == 1.5 * npes, "a sum on a stream")
    call shmemx_stream_destroy(stream)
  end subroutine

  subroutine test_plans()
    integer, save, target :: outbox, inbox
    integer(c_int64_t), save, target :: signal = 0
    integer(c_int64_t), parameter :: one = 1
    type(shmemx_plan_t) :: plan
    integer :: step
    call shmemx_plan_create(plan)
    call shmemx_plan_putmem(plan, inbox, outbox, c_sizeof(outbox), next)
    call shmemx_plan_signal_op(plan, signal, one, one, SHMEM_SIGNAL_SET, next)
    call shmemx_plan_signal_wait_until(plan, signal, SHMEM_CMP_GE, one, one)
    call shmemx_plan_commit(plan)
    do step = 1, 3
      outbox = 100 * step + me
      call shmemx_plan_start(plan)
      call check(inbox == 100 * step + previous, "a plan's put")
      call shmem_barrier_all()
    end do
    call shmemx_plan_destroy(plan)
  end subroutine

  ! Trailing blanks are no part of a name, and a substring has no terminator after it.
  subroutine test_regions()
    character(20) :: padded = "time step", longer = "packing"
    integer :: i
    call shmemx_region_begin_collective(padded, SHMEM_TEAM_WORLD)
    !$omp parallel do num_threads(2)
    do i = 1, 6
      call shmemx_region_begin(longer(:4))
      call shmemx_region_end("pack")
    end do
    call shmem_barrier_all()
    call shmemx_region_end("time step")
  end subroutine
end program
