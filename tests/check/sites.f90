! Calls that pass through the module's wrappers. With "race" both PEs write one word; with "stuck" PE 1 waits for ever.
module grid
  use, intrinsic :: iso_c_binding
  implicit none
  integer(c_long), target :: word(1), flag(1)
end module

program sites
  use grid
  use shmem
  implicit none
  integer(c_long), pointer :: field(:)
  character(8) :: mistake
  integer :: step
  call get_command_argument(1, mistake)
  call shmem_init()
  call shmemx_allocate(field, [4]) ! /* @allocate */
  do step = 1, 3
    call shmem_get(field(1:1), flag, 1, 0) ! /* @first */
    call shmem_get(field(2:2), flag, 1, 0) ! /* @second */
  end do
  if (shmem_my_pe() == 0 .or. mistake == "race") then
    call shmem_put(word, field, 1, 0) ! /* @send */
  end if
  if (mistake == "stuck") then
    if (shmem_my_pe() == 1) call shmem_wait_until_all(flag, 1, cmp=SHMEM_CMP_EQ, cmp_value=1_c_long) ! /* @wait */
  end if
  call shmem_barrier_all() ! /* @barrier */
  call shmem_finalize()
end program
