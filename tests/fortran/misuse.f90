! Makes the mistake that its argument names, on the line after the name. It runs on two PEs.
program misuse
  use checks
  implicit none
  integer, parameter :: z = c_size_t
  type :: particle
    real(c_double) :: x, y
  end type
  real(c_double), pointer :: field(:, :)
  real(c_double), allocatable :: local(:, :)
  complex(c_double), save, target :: waves(3)
  type(particle), target :: particles(4)
  integer, save, target :: flags(2, 2)
  integer(c_int64_t), save, target :: signal
  integer(z) :: sizes(2)
  type(shmemx_req_h) :: request
  type(shmemx_plan_t) :: plan
  character(30) :: mistake
  call get_command_argument(1, mistake)
  call begin()
  call shmemx_allocate(field, [4, 4])
  allocate (local(4, 4), source=0.0_c_double)
  call shmemx_plan_create(plan)
  ! A routine's later calls take a shorter way than its first.
  call shmem_put(field, local, 16, next)
  call shmem_iget(local, field, 5, 5, 4, next)
  select case (mistake)
  case ("strided-gaps")
    call shmem_iput(field(1, :), local, 1, 1, 4, next)
  case ("wait-gaps")
    call shmem_wait_until_all(flags(1, :), 2, cmp=SHMEM_CMP_EQ, cmp_value=0)
  case ("collective-gaps")
    call ok(shmemx_sum_reduce_nb(SHMEM_TEAM_WORLD, field, local(1, :), 4, request))
  case ("collective-component")
    call ok(shmemx_sum_reduce_nb(SHMEM_TEAM_WORLD, particles(:)%x, local, 4, request))
  case ("plan-gaps")
    call shmemx_plan_putmem(plan, field, particles%y, 32, next)
  case ("put")
    call shmem_put(field(:, 1), local, 5, next)
  case ("put-source")
    call shmem_put(field, local(:, 2:), 13, next)
  case ("get")
    call shmem_get_nbi(SHMEM_CTX_DEFAULT, local(1, :), field, 5_z, next)
  case ("bytes")
    call shmem_putmem(field(:, 1), local, 33, next)
  case ("iget")
    call shmem_iget(local, field, 5, 6, 4, next)
  case ("ibput")
    call shmem_ibput(field, local, 7, 4, 3, 3, next)
  case ("signal")
    call shmem_put_signal(field(:2, 1), local, 3, signal, 1_c_int64_t, SHMEM_SIGNAL_SET, next)
  case ("acc")
    call shmemx_acc(field(:, 4), local, 1.0_c_double, 5, next)
  case ("nd")
    call shmemx_acc_nd(field(:, 3:), local, 1.0_c_double, [1_z, 4_z], [1_z, 4_z], [2_z, 3_z], 2, next)
  case ("backwards")
    call shmemx_getmem_nd(local, field(2, 1), [1_z, -8_z], [1_z, 8_z], [8_z, 2_z], 2, next)
  case ("fcollect")
    call ok(shmem_fcollect(SHMEM_TEAM_WORLD, waves, [(1d0, 0d0), (2d0, 0d0)], 2))
  case ("alltoall")
    call ok(shmemx_alltoall_nb(SHMEM_TEAM_WORLD, field, local(:, 1), 3, request))
  case ("reduce")
    call ok(shmem_sum_reduce(SHMEM_TEAM_WORLD, field(:, 1), local, 5))
  case ("alltoallv-source")
    call ok(shmemx_alltoallvmem(SHMEM_TEAM_WORLD, field, [0_z, 16_z], sizes, local(:, 1), [0_z, 24_z], [16_z, 16_z]))
  case ("alltoallv-dest")
    call ok(shmemx_alltoallvmem(SHMEM_TEAM_WORLD, field(:, 1), [0_z, 24_z], sizes, local, [0_z, 16_z], [16_z, 16_z]))
  case ("gather")
    call shmemx_gather(local, [c_loc(field), c_loc(field)], [next], 2)
  case ("negative")
    call shmem_put(field, local, -1, next)
  case ("no-room")
    call shmemx_allocate(field, [2**24, 2**24])
  case ("allocatable")
    call shmem_put(local, field, 4, next)
  end select
  call finish()
end program
