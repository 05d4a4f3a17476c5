! Sections with gaps: moved in place by puts, gets and accumulates, and packed for the rest.
program sections
  use checks
  implicit none
  type :: particle
    real(c_double) :: x
    integer(c_int) :: owner
    complex(c_double) :: wave
    real(c_double) :: mass = 0
  end type
  integer(c_int64_t) :: seed = 1
  call begin()
  call test_any_two_shapes()
  call test_components()
  call test_subscripts_and_classes()
  call test_signals()
  call test_packed()
  call test_unknown_sizes()
  call finish()
contains
  ! From 0 to limit - 1, and the same on every PE.
  integer function random(limit)
    integer, intent(in) :: limit
    seed = modulo(seed * 48271, 2147483647_c_int64_t)
    random = int(modulo(seed, int(limit, c_int64_t)))
  end function

  function any_section(array) result(part)
    integer, target :: array(:, :, :)
    integer, pointer :: part(:, :, :)
    integer :: d, first(3), last(3), step(3)
    do d = 1, 3
      first(d) = 1 + random(size(array, d))
      last(d) = 1 + random(size(array, d))
      step(d) = sign(1 + random(2), last(d) - first(d))
      if (random(3) > 0) cycle
      first(d) = 1
      last(d) = size(array, d)
      step(d) = 1
    end do
    part => array(first(1):last(1):step(1), first(2):last(2):step(2), first(3):last(3):step(3))
  end function

  ! Each element holds its own place, so Fortran's order of a section's elements says where each must go.
  subroutine test_any_two_shapes()
    integer, pointer :: there(:, :, :), far(:, :, :), near(:, :, :)
    integer, target, asynchronous :: here(4, 6, 3)
    integer, allocatable :: far_places(:), near_places(:)
    integer :: places(72), expected(72), round, n
    type(shmemx_req_h) :: request
    places = [(n, n = 1, 72)]
    call shmemx_allocate(there, [6, 4, 3])
    do round = 0, 239
      there = reshape(places, shape(there))
      here = reshape(-places, shape(here))
      far => any_section(there)
      near => any_section(here)
      n = min(size(far), size(near))
      if (random(2) == 0) n = random(n + 1)
      far_places = reshape(far, [n])
      near_places = -reshape(near, [n])
      call shmem_barrier_all()
      select case (modulo(round, 8))
      case (0)
        call shmem_put(far, near, n, next)
      case (1)
        call shmem_put_nbi(SHMEM_CTX_DEFAULT, far, near, n, next)
      case (2)
        call shmemx_putmem_nb(far, near, 4 * n, next, request)
      case (3)
        call shmemx_acc(far, near, 100, n, next)
      case (4)
        call shmemx_acc_nb(far, near, 100, n, next, request)
      case (5)
        call shmem_get(near, far, int(n, c_size_t), next)
      case (6)
        call shmem_get_nbi(near, far, n, next)
        call shmem_quiet()
      case (7)
        call shmemx_getmem_nb(near, far, 4 * n, next, request)
      end select
      call ok(shmemx_req_wait(request))
      if (modulo(round, 8) >= 5) then
        expected = -places
        expected(near_places) = far_places
        call check(all(reshape(here, [72]) == expected), "a get between sections")
        call shmem_barrier_all()
      else
        call shmem_barrier_all()
        expected = places
        expected(far_places) = merge(far_places - 100 * near_places, -near_places, modulo(round, 8) >= 3)
        call check(all(reshape(there, [72]) == expected), "a put or an accumulate between sections")
      end if
    end do
    call shmemx_deallocate(there)
  end subroutine

  subroutine test_components()
    type(particle), save, target :: shared(3)
    type(particle), target, asynchronous :: own(3)
    integer :: i
    shared = [(particle(10 * me + i, -1, (1, 1)), i = 1, 3)]
    own = [(particle(0, me + i, cmplx(i, -i)), i = 1, 3)]
    call shmem_barrier_all()
    call shmem_get_nbi(own(:)%x, shared(:)%x, 3, next)
    call shmem_put_nbi(shared%owner, own(3:1:-1)%owner, 3, next)
    call shmemx_acc_nb(shared%wave, own%wave, (2.0_c_double, 0.0_c_double), 3, next)
    call shmem_barrier_all()
    call check(all(own%x == 10 * next + [1, 2, 3]) .and. all(own%owner == me + [1, 2, 3]), "get_nbi of a component")
    call check(all(shared%owner == previous + [3, 2, 1]), "put_nbi of a component")
    call check(all(shared%wave == [(3, -1), (5, -3), (7, -5)]), "a stride that is no multiple of the element")
    call shmem_get(own(2:)%wave, shared(::2)%wave, 2, next)
    call check(all(own%wave == [(1, -1), (3, -1), (7, -5)]), "a get of complex components")
  end subroutine

  subroutine test_subscripts_and_classes()
    integer(c_int), save, target :: halo(3), added(3)
    type(particle), save, target :: inbox
    class(particle), allocatable :: one
    type(particle) :: own(3)
    integer(c_int) :: cells(5), picked(3), i
    cells = [(10 * me + i, i = 1, 5)]
    picked = [5, 1, 4]
    own = [(particle(0, i, 0), i = 1, 3)]
    one = particle(1, me, 0)
    call shmem_put(halo, cells(picked), 3, next)
    call shmemx_acc(added, own%owner, 2, 3, next)
    call shmem_putmem(inbox, one, storage_size(one) / 8, next)
    call shmem_barrier_all()
    call check(all(halo == 10 * previous + picked), "a vector subscript")
    call check(all(added == [2, 4, 6]), "a component as the source")
    call check(inbox%owner == previous, "a polymorphic scalar")
  end subroutine

  subroutine test_signals()
    real(c_float), save, target :: grid(2, 3) = 0
    integer(c_int64_t), save, target :: signal = 0
    real(c_float), target, asynchronous :: row(3)
    row = me + [1, 2, 3]
    call shmem_put_signal(grid(1, :), row, 3, signal, 1_c_int64_t, SHMEM_SIGNAL_ADD, next)
    call shmem_put_signal_nbi(grid(2, :), row(3:1:-1), 3, signal, 2_c_int64_t, SHMEM_SIGNAL_ADD, next)
    call check(shmem_signal_wait_until(signal, SHMEM_CMP_GE, 3_c_int64_t) == 3, "each signal comes once")
    call check(all([grid] == previous + [1, 3, 2, 2, 3, 1]), "put_signal to a row")
    call shmem_barrier_all()
  end subroutine

  subroutine test_packed()
    integer, save, target :: grid(3, 4), flat(8)
    integer :: all_of(2, 2 * npes), i
    type(particle) :: own(2)
    grid = reshape([(me + i, i = 1, 12)], [3, 4])
    call ok(shmem_max_reduce(SHMEM_TEAM_WORLD, grid(1, :), grid(2, 4:1:-1), 3))
    call check(all(grid(1, :) == [npes + 10, npes + 7, npes + 4, me + 10]), "a reduction between rows")
    call check(all(grid(2:, 1) == me + [2, 3]), "the gaps stay")
    all_of = -1
    own%owner = [me, -me]
    call ok(shmem_collect(SHMEM_TEAM_WORLD, all_of(2, :), own%owner, 2))
    call check(all(all_of(2, :) == [(i, -i, i = 0, npes - 1)]) .and. all(all_of(1, :) == -1), "a collect into a row")
    flat = 0
    call shmem_barrier_all()
    call shmem_iput(flat, grid(3, :), 7, 2, 2, next)
    call shmem_barrier_all()
    call check(all(flat == [previous + 3, 0, 0, 0, 0, 0, 0, previous + 9]), "a stride within a row")
    call shmem_barrier_all()
    call shmem_put(flat(2::2), (grid(3, [4, 1])), 2, next)
    call shmem_barrier_all()
    call check(all(flat(2:4) == [previous + 12, 0, previous + 3]), "a vector subscript")
    ! Only the root's source is read.
    call ok(shmem_broadcast(SHMEM_TEAM_WORLD, flat(:2), grid(3, :merge(2, 0, me == 0)), 2, 0))
    call check(all(flat(:2) == [3, 6]), "a broadcast of a row")
  end subroutine

  subroutine test_unknown_sizes()
    integer, save, target :: grid(2, 3)
    integer :: got(2, 3), i
    grid = reshape([(me + i, i = 1, 6)], [2, 3])
    call shmem_barrier_all()
    call get_all(got, grid)
    call check(all([got] == next + [1, 2, 3, 4, 5, 6]), "arrays of assumed size")
    call shmem_get(got(1, 1), grid(2, 1), 5, next)
    call shmem_get(got(:0, 1), grid(1, 4:), 0, next)
    call check(all([got] == next + [2, 3, 4, 5, 6, 6]), "first elements, and empty arrays")
  end subroutine

  subroutine get_all(dest, source)
    integer, target :: dest(2, *), source(*)
    call shmem_get(dest, source, 6, next)
  end subroutine
end program
