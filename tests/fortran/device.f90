! Device memory, which the CPU may not touch, behind Fortran pointers. It needs a device only if given an argument.
program device
  use checks
  implicit none
  real(c_double), pointer :: inbox(:, :), outbox(:, :)
  real(c_double), target :: host(4, 2)
  character(:), allocatable :: reason
  call begin()
  call check(len(shmemx_device_driver()) == 0, "no driver before a device is chosen")
  if (command_argument_count() > 0) then
    call c_f_pointer(shmemx_device_calloc(8, 8), inbox, [4, 2])
    call c_f_pointer(shmemx_device_malloc(c_sizeof(host)), outbox, [4, 2])
    call check(shmemx_device_driver() == "CUDA", "device_driver")
    call check(shmemx_device_route(next, reason) == SHMEMX_ROUTE_PEER, "device_route")
    call check(len(reason) > 0, "the route's reason")
    host = me + 1
    call ok(shmemx_buffer_register(host, c_sizeof(host)))
    call shmem_put(outbox, host, 8, me)
    call shmem_quiet()
    call shmem_put(inbox(:, 2), outbox(:, 1), 4, next)
    call shmem_barrier_all()
    call shmem_get(host, inbox, 8, me)
    call check(all(host(:, 1) == 0) .and. all(host(:, 2) == previous + 1), "a put between devices")
    call shmem_get(host(4, :), outbox(2, :), 2, next)
    call check(all(host(4, :) == next + 1) .and. host(3, 1) == 0, "a get of a row")
    call ok(shmemx_buffer_unregister(host))
    call shmemx_device_free(c_loc(inbox))
    call shmemx_device_free(c_loc(outbox))
  end if
  call finish()
end program
