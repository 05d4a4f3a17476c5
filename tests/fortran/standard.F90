! The standard's routines, on every element type.
module typed
  use checks
  implicit none
contains
  subroutine move_ints(unit)
#define ELEMENT integer(c_int)
#include "moves.inc"
#undef ELEMENT
  end subroutine
  subroutine move_longs(unit)
#define ELEMENT integer(c_long)
#include "moves.inc"
#undef ELEMENT
  end subroutine
  subroutine move_floats(unit)
#define ELEMENT real(c_float)
#include "moves.inc"
#undef ELEMENT
  end subroutine
  subroutine move_doubles(unit)
#define ELEMENT real(c_double)
#include "moves.inc"
#undef ELEMENT
  end subroutine
  subroutine move_complex_floats(unit)
#define ELEMENT complex(c_float)
#include "moves.inc"
#undef ELEMENT
  end subroutine
  subroutine move_complex_doubles(unit)
#define ELEMENT complex(c_double)
#include "moves.inc"
#undef ELEMENT
  end subroutine

  subroutine use_ints()
    integer, parameter :: K = c_int
    include "words.inc"
  end subroutine
  subroutine use_longs()
    integer, parameter :: K = c_long
    include "words.inc"
  end subroutine
end module

program standard
  use typed
  implicit none
  call begin()
  call move_ints(-3)
  call move_longs(-2_c_long**40 - 1)
  call move_floats(0.25)
  call move_doubles(1 + 2.0_c_double**(-30))
  call move_complex_floats((0.5, -2.0))
  call move_complex_doubles((0.5_c_double, -2.0_c_double))
  call use_ints()
  call use_longs()
  call test_queries()
  call test_allocation()
  call test_teams()
  call test_locks_and_signals()
  call test_bytes()
  call test_old_style_arrays()
  call finish()
contains
  subroutine test_queries()
    character(SHMEM_MAX_NAME_LEN) :: name
    character(2) :: short
    integer :: major, minor
    call shmem_info_get_name(name)
    call shmem_info_get_name(short)
    call shmem_info_get_version(major, minor)
    call check(name == SHMEM_VENDOR_STRING .and. short == "Ox", "info_get_name")
    call check(major == SHMEM_MAJOR_VERSION .and. minor == 6, "info_get_version")
  end subroutine

  subroutine test_allocation()
    real(c_double), pointer :: field(:, :, :), empty(:), raw(:), seen
    type(c_ptr) :: block
    integer :: stat
    call shmemx_allocate(field, [4, 3, 2], lower=[0, -1, 5], stat=stat)
    call check(stat == 0 .and. all(lbound(field) == [0, -1, 5]) .and. all(ubound(field) == [3, 1, 6]), "bounds")
    field = -1
    field(3, 1, 6) = me + 1
    call shmem_barrier_all()
    call check(shmem_addr_accessible(field, next) == 1, "addr_accessible")
    call check(shmem_g(field(3, 1, 6), next) == next + 1, "last element")
    call c_f_pointer(shmem_ptr(field(1, 0, 5), me), seen)
    call check(associated(seen, field(1, 0, 5)), "ptr")
    call shmemx_deallocate(field)
    call check(.not. associated(field), "deallocate")
    call shmemx_deallocate(field)

    call shmemx_allocate(field, [2**22, 2**22, 2**20], stat=stat)
    call check(stat /= 0 .and. .not. associated(field), "a size that overflows")
    call shmemx_allocate(empty, [-1])
    call check(associated(empty) .and. size(empty) == 0, "an empty array")
    call shmemx_deallocate(empty)

    block = shmem_calloc(3, 8)
    call c_f_pointer(block, raw, [3])
    raw(3) = raw(3) + 1
    block = shmem_realloc(block, 4096_c_size_t)
    call c_f_pointer(block, raw, [3])
    call check(all(raw == [0, 0, 1]), "calloc and realloc")
    call shmem_free(block)
  end subroutine

  subroutine test_teams()
    type(shmem_team_t) :: evens, row, column
    type(shmem_team_config_t) :: config
    type(shmem_ctx_t) :: ctx
    integer, save, target :: mine, total
    call check(evens == SHMEM_TEAM_INVALID, "a new handle")
    call ok(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 2, (npes + 1) / 2, shmem_team_config_t(3), &
      SHMEM_TEAM_NUM_CONTEXTS, evens))
    call check((evens /= SHMEM_TEAM_INVALID) .eqv. mod(me, 2) == 0, "split_strided")
    if (evens /= SHMEM_TEAM_INVALID) then
      call ok(shmem_team_get_config(evens, SHMEM_TEAM_NUM_CONTEXTS, config))
      call check(config%num_contexts == 3, "get_config")
      call check(shmem_team_translate_pe(evens, shmem_team_my_pe(evens), SHMEM_TEAM_WORLD) == me, "translate_pe")
      call ok(shmem_team_create_ctx(evens, 0, ctx))
      call ok(shmem_ctx_get_team(ctx, row))
      call check(row == evens .and. ctx /= SHMEM_CTX_DEFAULT, "ctx_get_team")
      call shmem_ctx_destroy(ctx)
      mine = 1
      call ok(shmem_sync(evens))
      call ok(shmem_sum_reduce(evens, total, mine, 1))
      call check(total == shmem_team_n_pes(evens), "a team's sum")
      call shmem_team_destroy(evens)
    end if
    call ok(shmem_team_split_2d(SHMEM_TEAM_WORLD, 2, xaxis_team=row, yaxis_team=column))
    call check(shmem_team_my_pe(row) == mod(me, 2), "split_2d's row")
    call check(shmem_team_my_pe(column) == me / 2, "split_2d's column")
  end subroutine

  subroutine test_locks_and_signals()
    integer(c_long), save, target :: lock = 0
    integer(c_int64_t), save, target :: signal = 9
    real(c_float), save, target :: total = 0
    call shmem_set_lock(lock)
    call shmem_p(total, shmem_g(total, 0) + 0.5, 0)
    call shmem_clear_lock(lock)
    call shmem_set_signal(signal, 20_c_int64_t, next)
    call shmem_pe_quiet([next], 1)
    call shmem_add_signal(SHMEM_CTX_DEFAULT, signal, 1_c_int64_t, next)
    call shmem_barrier_all()
    call check(shmem_atomic_fetch(total, 0) == 0.5 * npes, "a sum under a lock")
    call check(shmem_signal_fetch(signal) == 21, "set_signal and add_signal")
  end subroutine

  subroutine test_bytes()
    type, bind(c) :: particle
      real(c_double) :: place(3)
      integer(c_int) :: owner
    end type
    type(particle), save, target :: inbox
    character(5), save, target :: word
    type(particle) :: sent
    sent = particle([1, 2, 3], me)
    call shmem_putmem(inbox, sent, c_sizeof(sent), next)
    call shmem_putmem(word, "hello", 5, next)
    call shmem_barrier_all()
    call check(inbox%owner == previous .and. inbox%place(3) == 3 .and. word == "hello", "putmem")
  end subroutine

  subroutine test_old_style_arrays()
    real(c_double), save, target :: inbox(2, 3)
    real(c_double) :: sent(6), got(2, 3)
    sent = [1, 2, 3, 4, 5, 6] + 10 * me
    call there_and_back(inbox, sent, got, 2)
    call check(all(got == reshape(sent, [2, 3])) .and. inbox(2, 3) == 6 + 10 * previous, "assumed size")
  end subroutine

  subroutine there_and_back(inbox, sent, got, n)
    integer, intent(in) :: n
    real(c_double), target :: inbox(n, *)
    real(c_double) :: sent(*), got(n, *)
    call shmem_put(inbox, sent, 3 * n, next)
    call shmem_barrier_all()
    call shmem_get(got, inbox, 3 * n, next)
  end subroutine
end program
