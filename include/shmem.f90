! The Fortran 2018 interface of OxSHMEM. Written by api/generate.py; do not edit.
!
! oshfort and CMake's OxSHMEM::fortran compile this file for you. In another build, compile it with the
! program's own compiler, before the files that say `use shmem`.
! A name that is generic has one routine for default integer counts, and one for c_size_t.
module shmem
  use, intrinsic :: iso_c_binding
  implicit none
  private

  public :: operator(==), operator(/=), shmem_info_get_name

  type, bind(c), public :: shmem_ctx_t
    integer(c_intptr_t) :: handle = 0
  end type
  type, bind(c), public :: shmem_team_t
    integer(c_intptr_t) :: handle = 0
  end type
  type, bind(c), public :: shmemx_req_h
    integer(c_intptr_t) :: handle = 0
  end type
  type, bind(c), public :: shmemx_plan_t
    integer(c_intptr_t) :: handle = 0
  end type
  type, bind(c), public :: shmemx_mailbox_t
    integer(c_intptr_t) :: handle = 0
  end type
  type, bind(c), public :: shmem_team_config_t
    integer(c_int) :: num_contexts
  end type
  type, bind(c), public :: shmem_ctx_session_config_t
    integer(c_size_t) :: total_ops
  end type
  type, bind(c), public :: shmemx_init_attr_t
    integer(c_int) :: my_pe
    integer(c_int) :: n_pes
    type(c_funptr) :: allgather
    type(c_ptr) :: context
  end type

  integer(c_int), parameter, public :: SHMEM_MAJOR_VERSION = 1
  integer(c_int), parameter, public :: SHMEM_MINOR_VERSION = 6
  integer(c_int), parameter, public :: SHMEM_MAX_NAME_LEN = 256
  character(*), parameter, public :: SHMEM_VENDOR_STRING = "OxSHMEM 0.1.0"
  integer(c_int), parameter, public :: SHMEM_THREAD_SINGLE = 0
  integer(c_int), parameter, public :: SHMEM_THREAD_FUNNELED = 1
  integer(c_int), parameter, public :: SHMEM_THREAD_SERIALIZED = 2
  integer(c_int), parameter, public :: SHMEM_THREAD_MULTIPLE = 3
  integer(c_int), parameter, public :: SHMEM_CMP_EQ = 0
  integer(c_int), parameter, public :: SHMEM_CMP_NE = 1
  integer(c_int), parameter, public :: SHMEM_CMP_GT = 2
  integer(c_int), parameter, public :: SHMEM_CMP_LE = 3
  integer(c_int), parameter, public :: SHMEM_CMP_LT = 4
  integer(c_int), parameter, public :: SHMEM_CMP_GE = 5
  integer(c_int), parameter, public :: SHMEM_SIGNAL_SET = 1
  integer(c_int), parameter, public :: SHMEM_SIGNAL_ADD = 2
  integer(c_int), parameter, public :: SHMEM_MALLOC_ATOMICS_REMOTE = 1
  integer(c_int), parameter, public :: SHMEM_MALLOC_SIGNAL_REMOTE = 2
  integer(c_int), parameter, public :: SHMEM_CTX_PRIVATE = 1
  integer(c_int), parameter, public :: SHMEM_CTX_SERIALIZED = 2
  integer(c_int), parameter, public :: SHMEM_CTX_NOSTORE = 4
  integer(c_int), parameter, public :: SHMEM_CTX_SESSION_BATCH = 1
  integer(c_int), parameter, public :: SHMEM_CTX_SESSION_TOTAL_OPS = 1
  integer(c_int), parameter, public :: SHMEM_TEAM_NUM_CONTEXTS = 1
  type(shmem_ctx_t), parameter, public :: SHMEM_CTX_INVALID = shmem_ctx_t(0)
  type(shmem_ctx_t), parameter, public :: SHMEM_CTX_DEFAULT = shmem_ctx_t(1)
  type(shmem_team_t), parameter, public :: SHMEM_TEAM_INVALID = shmem_team_t(0)
  type(shmem_team_t), parameter, public :: SHMEM_TEAM_WORLD = shmem_team_t(2)
  type(shmem_team_t), parameter, public :: SHMEM_TEAM_SHARED = shmem_team_t(3)
  type(shmemx_req_h), parameter, public :: SHMEMX_REQ_INVALID = shmemx_req_h(0)
  integer(c_int), parameter, public :: SHMEMX_MAX_DIMS = 16
  integer(c_int), parameter, public :: SHMEMX_ROUTE_PEER = 1
  integer(c_int), parameter, public :: SHMEMX_ROUTE_RDMA = 2
  integer(c_int), parameter, public :: SHMEMX_ROUTE_STAGED = 3
  integer(c_int), parameter, public :: SHMEMX_STREAM_HOST = 0
  integer(c_int), parameter, public :: SHMEMX_STREAM_DEVICE = 1
  integer(c_int), parameter, public :: SHMEMX_TYPE_INT8 = 1
  integer(c_int), parameter, public :: SHMEMX_TYPE_INT16 = 2
  integer(c_int), parameter, public :: SHMEMX_TYPE_INT32 = 3
  integer(c_int), parameter, public :: SHMEMX_TYPE_INT64 = 4
  integer(c_int), parameter, public :: SHMEMX_TYPE_UINT8 = 5
  integer(c_int), parameter, public :: SHMEMX_TYPE_UINT16 = 6
  integer(c_int), parameter, public :: SHMEMX_TYPE_UINT32 = 7
  integer(c_int), parameter, public :: SHMEMX_TYPE_UINT64 = 8
  integer(c_int), parameter, public :: SHMEMX_TYPE_FLOAT = 9
  integer(c_int), parameter, public :: SHMEMX_TYPE_DOUBLE = 10
  integer(c_int), parameter, public :: SHMEMX_TYPE_HALF = 11
  integer(c_int), parameter, public :: SHMEMX_TYPE_BFLOAT16 = 12
  integer(c_int), parameter, public :: SHMEMX_OP_SUM = 101
  integer(c_int), parameter, public :: SHMEMX_OP_PROD = 102
  integer(c_int), parameter, public :: SHMEMX_OP_MIN = 103
  integer(c_int), parameter, public :: SHMEMX_OP_MAX = 104
  integer(c_int), parameter, public :: SHMEMX_OP_AND = 105
  integer(c_int), parameter, public :: SHMEMX_OP_OR = 106
  integer(c_int), parameter, public :: SHMEMX_OP_XOR = 107
  type(shmemx_mailbox_t), parameter, public :: SHMEMX_MAILBOX_INVALID = shmemx_mailbox_t(0)
  integer(c_int), parameter, public :: SHMEMX_MAILBOX_VARYING = 1
  integer(c_int), parameter, public :: SHMEMX_MAILBOX_END = (-1)

  interface
    subroutine c_shmem_info_get_name(name) bind(c, name="shmem_info_get_name")
      import
      character(kind=c_char), intent(out) :: name(*)
    end subroutine
    integer(c_size_t) function c_strlen(text) bind(c, name="strlen")
      import
      type(c_ptr), value :: text
    end function
    subroutine learn_arrays(cube, square) bind(c, name="oxshmem_fortran_learn_arrays")
      import
      real(c_double), intent(in) :: cube(..), square(..)
    end subroutine
    subroutine fail(routine, cause) bind(c, name="oxshmem_fortran_fail")
      import
      character(kind=c_char), intent(in) :: routine(*), cause(*)
    end subroutine
    subroutine c_shmem_init() bind(c, name="shmem_init")
      import
    end subroutine
    function c_shmem_my_pe() bind(c, name="shmem_my_pe")
      import
      integer(c_int) :: c_shmem_my_pe
    end function
    function c_shmem_n_pes() bind(c, name="shmem_n_pes")
      import
      integer(c_int) :: c_shmem_n_pes
    end function
    subroutine c_shmem_finalize() bind(c, name="shmem_finalize")
      import
    end subroutine
    subroutine c_shmem_query_initialized(initialized) bind(c, name="shmem_query_initialized")
      import
      integer(c_int), intent(inout), target :: initialized
    end subroutine
    subroutine c_shmem_global_exit(status) bind(c, name="shmem_global_exit")
      import
      integer(c_int), value :: status
    end subroutine
    function c_shmem_pe_accessible(pe) bind(c, name="shmem_pe_accessible")
      import
      integer(c_int), value :: pe
      integer(c_int) :: c_shmem_pe_accessible
    end function
    function c_f_shmem_addr_accessible(addr, pe) bind(c, name="oxshmem_fortran_f_shmem_addr_accessible")
      import
      type(*), intent(in), target, dimension(..) :: addr
      integer(c_int), value :: pe
      integer(c_int) :: c_f_shmem_addr_accessible
    end function
    function c_f_shmem_ptr(dest, pe) bind(c, name="oxshmem_fortran_f_shmem_ptr")
      import
      type(*), intent(in), target, dimension(..) :: dest
      integer(c_int), value :: pe
      type(c_ptr) :: c_f_shmem_ptr
    end function
    function c_f_shmem_team_ptr(team, dest, pe) bind(c, name="oxshmem_fortran_f_shmem_team_ptr")
      import
      type(shmem_team_t), value :: team
      type(*), intent(in), target, dimension(..) :: dest
      integer(c_int), value :: pe
      type(c_ptr) :: c_f_shmem_team_ptr
    end function
    subroutine c_shmem_info_get_version(major, minor) bind(c, name="shmem_info_get_version")
      import
      integer(c_int), intent(inout), target :: major, minor
    end subroutine
    function c_shmem_init_thread(requested, provided) bind(c, name="shmem_init_thread")
      import
      integer(c_int), value :: requested
      integer(c_int), intent(inout), target :: provided
      integer(c_int) :: c_shmem_init_thread
    end function
    subroutine c_shmem_query_thread(provided) bind(c, name="shmem_query_thread")
      import
      integer(c_int), intent(inout), target :: provided
    end subroutine
    function c_shmem_malloc(size) bind(c, name="shmem_malloc")
      import
      integer(c_size_t), value :: size
      type(c_ptr) :: c_shmem_malloc
    end function
    subroutine c_shmem_free(ptr) bind(c, name="shmem_free")
      import
      type(c_ptr), value :: ptr
    end subroutine
    function c_shmem_realloc(ptr, size) bind(c, name="shmem_realloc")
      import
      type(c_ptr), value :: ptr
      integer(c_size_t), value :: size
      type(c_ptr) :: c_shmem_realloc
    end function
    function c_shmem_align(alignment, size) bind(c, name="shmem_align")
      import
      integer(c_size_t), value :: alignment, size
      type(c_ptr) :: c_shmem_align
    end function
    function c_shmem_malloc_with_hints(size, hints) bind(c, name="shmem_malloc_with_hints")
      import
      integer(c_size_t), value :: size
      integer(c_long), value :: hints
      type(c_ptr) :: c_shmem_malloc_with_hints
    end function
    function c_shmem_calloc(count, size) bind(c, name="shmem_calloc")
      import
      integer(c_size_t), value :: count, size
      type(c_ptr) :: c_shmem_calloc
    end function
    function c_shmem_team_my_pe(team) bind(c, name="shmem_team_my_pe")
      import
      type(shmem_team_t), value :: team
      integer(c_int) :: c_shmem_team_my_pe
    end function
    function c_shmem_team_n_pes(team) bind(c, name="shmem_team_n_pes")
      import
      type(shmem_team_t), value :: team
      integer(c_int) :: c_shmem_team_n_pes
    end function
    function c_shmem_team_get_config(team, config_mask, config) bind(c, name="shmem_team_get_config")
      import
      type(shmem_team_t), value :: team
      integer(c_long), value :: config_mask
      type(shmem_team_config_t), intent(inout), target, optional :: config
      integer(c_int) :: c_shmem_team_get_config
    end function
    function c_shmem_team_translate_pe(src_team, src_pe, dest_team) bind(c, name="shmem_team_translate_pe")
      import
      type(shmem_team_t), value :: src_team, dest_team
      integer(c_int), value :: src_pe
      integer(c_int) :: c_shmem_team_translate_pe
    end function
    function c_shmem_team_split_strided(parent_team, start, stride, size, config, config_mask, new_team) bind(c, &
        name="shmem_team_split_strided")
      import
      type(shmem_team_t), value :: parent_team
      integer(c_int), value :: start, stride, size
      type(shmem_team_config_t), intent(in), target, optional :: config
      integer(c_long), value :: config_mask
      type(shmem_team_t), intent(inout), target :: new_team
      integer(c_int) :: c_shmem_team_split_strided
    end function
    function c_shmem_team_split_2d(parent_team, xrange, xaxis_config, xaxis_mask, xaxis_team, yaxis_config, yaxis_mask, &
        yaxis_team) bind(c, name="shmem_team_split_2d")
      import
      type(shmem_team_t), value :: parent_team
      integer(c_int), value :: xrange
      type(shmem_team_config_t), intent(in), target, optional :: xaxis_config, yaxis_config
      integer(c_long), value :: xaxis_mask, yaxis_mask
      type(shmem_team_t), intent(inout), target :: xaxis_team, yaxis_team
      integer(c_int) :: c_shmem_team_split_2d
    end function
    subroutine c_shmem_team_destroy(team) bind(c, name="shmem_team_destroy")
      import
      type(shmem_team_t), value :: team
    end subroutine
    function c_shmem_ctx_create(options, ctx) bind(c, name="shmem_ctx_create")
      import
      integer(c_long), value :: options
      type(shmem_ctx_t), intent(inout), target :: ctx
      integer(c_int) :: c_shmem_ctx_create
    end function
    function c_shmem_team_create_ctx(team, options, ctx) bind(c, name="shmem_team_create_ctx")
      import
      type(shmem_team_t), value :: team
      integer(c_long), value :: options
      type(shmem_ctx_t), intent(inout), target :: ctx
      integer(c_int) :: c_shmem_team_create_ctx
    end function
    subroutine c_shmem_ctx_destroy(ctx) bind(c, name="shmem_ctx_destroy")
      import
      type(shmem_ctx_t), value :: ctx
    end subroutine
    function c_shmem_ctx_get_team(ctx, team) bind(c, name="shmem_ctx_get_team")
      import
      type(shmem_ctx_t), value :: ctx
      type(shmem_team_t), intent(inout), target :: team
      integer(c_int) :: c_shmem_ctx_get_team
    end function
    subroutine c_shmem_ctx_session_start(ctx, options, config, config_mask) bind(c, name="shmem_ctx_session_start")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), value :: options, config_mask
      type(shmem_ctx_session_config_t), intent(in), target, optional :: config
    end subroutine
    subroutine c_shmem_ctx_session_stop(ctx) bind(c, name="shmem_ctx_session_stop")
      import
      type(shmem_ctx_t), value :: ctx
    end subroutine
    subroutine c_f_shmem_float_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_float_put")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_float_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_float_put")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_double_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_double_put")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_double_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_double_put")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_complexf_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_complexf_put")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_complexf_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_complexf_put")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_complexd_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_complexd_put")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_complexd_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_complexd_put")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_int_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_int_put")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_int_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_int_put")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_long_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_long_put")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_long_put(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_long_put")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_float_put(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_float_put")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_float_put(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_float_put")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_double_put(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_double_put")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_double_put(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_double_put")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_complexf_put(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexf_put")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_complexf_put(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexf_put")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_complexd_put(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexd_put")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_complexd_put(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexd_put")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_int_put(ctx, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_ctx_int_put")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_int_put(ctx, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_ctx_int_put")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_long_put(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_long_put")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_long_put(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_long_put")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_putmem(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_putmem")
      import
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_putmem(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_putmem")
      import
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_putmem(ctx, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_ctx_putmem")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_putmem(ctx, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_ctx_putmem")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_shmem_float_p(dest, value, pe) bind(c, name="shmem_float_p")
      import
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_double_p(dest, value, pe) bind(c, name="shmem_double_p")
      import
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_int_p(dest, value, pe) bind(c, name="shmem_int_p")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_long_p(dest, value, pe) bind(c, name="shmem_long_p")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_float_p(ctx, dest, value, pe) bind(c, name="shmem_ctx_float_p")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_double_p(ctx, dest, value, pe) bind(c, name="shmem_ctx_double_p")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int_p(ctx, dest, value, pe) bind(c, name="shmem_ctx_int_p")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_long_p(ctx, dest, value, pe) bind(c, name="shmem_ctx_long_p")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_f_shmem_float_iput(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_float_iput")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_float_iput(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_float_iput")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_double_iput(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_double_iput")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_double_iput(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_double_iput")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_complexf_iput(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_iput")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_complexf_iput(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_iput")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_complexd_iput(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_iput")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_complexd_iput(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_iput")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_int_iput(dest, source, dst, sst, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_int_iput")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_int_iput(dest, source, dst, sst, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_int_iput")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_long_iput(dest, source, dst, sst, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_long_iput")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_long_iput(dest, source, dst, sst, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_long_iput")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_float_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_float_iput")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_float_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_float_iput")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_double_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_double_iput")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_double_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_double_iput")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_complexf_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexf_iput")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_complexf_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexf_iput")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_complexd_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexd_iput")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_complexd_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexd_iput")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_int_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_int_iput")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_int_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_int_iput")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_long_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_long_iput")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_long_iput(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_long_iput")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine c_f_shmem_float_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_float_ibput")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_float_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_float_ibput")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_double_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_double_ibput")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_double_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_double_ibput")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_complexf_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_ibput")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_complexf_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_ibput")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_complexd_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_ibput")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_complexd_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_ibput")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_int_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_int_ibput")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_int_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_int_ibput")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_long_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_long_ibput")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_long_ibput(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_long_ibput")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_ctx_float_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_float_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_float_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_float_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_ctx_double_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_double_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_double_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_double_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_ctx_complexf_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexf_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_complexf_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexf_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_ctx_complexd_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexd_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_complexd_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexd_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_ctx_int_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_int_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_int_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_int_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_f_shmem_ctx_long_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_long_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_long_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_long_ibput")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_float_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_float_get")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_float_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_float_get")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_double_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_double_get")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_double_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_double_get")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_complexf_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_complexf_get")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_complexf_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_complexf_get")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_complexd_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_complexd_get")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_complexd_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_complexd_get")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_int_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_int_get")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_int_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_int_get")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_long_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_long_get")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_long_get(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_long_get")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_float_get(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_float_get")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_float_get(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_float_get")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_double_get(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_double_get")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_double_get(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_double_get")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_complexf_get(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexf_get")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_complexf_get(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexf_get")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_complexd_get(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexd_get")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_complexd_get(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexd_get")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_int_get(ctx, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_ctx_int_get")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_int_get(ctx, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_ctx_int_get")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_long_get(ctx, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_ctx_long_get")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_long_get(ctx, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_ctx_long_get")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_getmem(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_getmem")
      import
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_getmem(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_getmem")
      import
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmem_ctx_getmem(ctx, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_ctx_getmem")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmem_ctx_getmem(ctx, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_ctx_getmem")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    function c_shmem_float_g(source, pe) bind(c, name="shmem_float_g")
      import
      real(c_float), intent(in), target :: source
      integer(c_int), value :: pe
      real(c_float) :: c_shmem_float_g
    end function
    function c_shmem_double_g(source, pe) bind(c, name="shmem_double_g")
      import
      real(c_double), intent(in), target :: source
      integer(c_int), value :: pe
      real(c_double) :: c_shmem_double_g
    end function
    function c_shmem_int_g(source, pe) bind(c, name="shmem_int_g")
      import
      integer(c_int), intent(in), target :: source
      integer(c_int), value :: pe
      integer(c_int) :: c_shmem_int_g
    end function
    function c_shmem_long_g(source, pe) bind(c, name="shmem_long_g")
      import
      integer(c_long), intent(in), target :: source
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_long_g
    end function
    function c_shmem_ctx_float_g(ctx, source, pe) bind(c, name="shmem_ctx_float_g")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(in), target :: source
      integer(c_int), value :: pe
      real(c_float) :: c_shmem_ctx_float_g
    end function
    function c_shmem_ctx_double_g(ctx, source, pe) bind(c, name="shmem_ctx_double_g")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(in), target :: source
      integer(c_int), value :: pe
      real(c_double) :: c_shmem_ctx_double_g
    end function
    function c_shmem_ctx_int_g(ctx, source, pe) bind(c, name="shmem_ctx_int_g")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(in), target :: source
      integer(c_int), value :: pe
      integer(c_int) :: c_shmem_ctx_int_g
    end function
    function c_shmem_ctx_long_g(ctx, source, pe) bind(c, name="shmem_ctx_long_g")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(in), target :: source
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_ctx_long_g
    end function
    subroutine f_shmem_float_iget(dest, source, dst, sst, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_float_iget")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_float_iget(dest, source, dst, sst, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_float_iget")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_double_iget(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_double_iget")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_double_iget(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_double_iget")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_complexf_iget(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_iget")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_complexf_iget(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_iget")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_complexd_iget(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_iget")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_complexd_iget(dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_iget")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_int_iget(dest, source, dst, sst, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_int_iget")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_int_iget(dest, source, dst, sst, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_int_iget")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_long_iget(dest, source, dst, sst, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_long_iget")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_long_iget(dest, source, dst, sst, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_long_iget")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_ctx_float_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_float_iget")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_float_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_float_iget")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_ctx_double_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_double_iget")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_double_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_double_iget")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_ctx_complexf_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexf_iget")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_complexf_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexf_iget")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_ctx_complexd_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexd_iget")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_complexd_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexd_iget")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_ctx_int_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_int_iget")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_int_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_int_iget")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_ctx_long_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_long_iget")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_long_iget(ctx, dest, source, dst, sst, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_long_iget")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
    end subroutine
    subroutine f_shmem_float_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_float_ibget")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_float_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_float_ibget")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_double_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_double_ibget")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_double_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_double_ibget")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_complexf_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_ibget")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_complexf_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_ibget")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_complexd_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_ibget")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_complexd_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_ibget")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_int_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_int_ibget")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_int_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_int_ibget")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_long_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_long_ibget")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_long_ibget(dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_long_ibget")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_ctx_float_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_float_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_float_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_float_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_ctx_double_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_double_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_double_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_double_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_ctx_complexf_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexf_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_complexf_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexf_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_ctx_complexd_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexd_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_complexd_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexd_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_ctx_int_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_int_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_int_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_int_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_ctx_long_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_long_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_long_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_long_ibget")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmem_float_put_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_float_put_nbi")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_float_put_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_float_put_nbi")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_double_put_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_double_put_nbi")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_double_put_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_double_put_nbi")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_complexf_put_nbi(dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_put_nbi")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_complexf_put_nbi(dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_put_nbi")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_complexd_put_nbi(dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_put_nbi")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_complexd_put_nbi(dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_put_nbi")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_int_put_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_int_put_nbi")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_int_put_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_int_put_nbi")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_long_put_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_long_put_nbi")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_long_put_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_long_put_nbi")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_float_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_float_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_float_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_float_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_double_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_double_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_double_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_double_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_complexf_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexf_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_complexf_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexf_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_complexd_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexd_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_complexd_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexd_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_int_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_int_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_int_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_int_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_long_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_long_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_long_put_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_long_put_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_putmem_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_putmem_nbi")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_putmem_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_putmem_nbi")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_putmem_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_putmem_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_putmem_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_putmem_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_float_get_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_float_get_nbi")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_float_get_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_float_get_nbi")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_double_get_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_double_get_nbi")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_double_get_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_double_get_nbi")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_complexf_get_nbi(dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_get_nbi")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_complexf_get_nbi(dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_get_nbi")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_complexd_get_nbi(dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_get_nbi")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_complexd_get_nbi(dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_get_nbi")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_int_get_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_int_get_nbi")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_int_get_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_int_get_nbi")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_long_get_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_long_get_nbi")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_long_get_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_long_get_nbi")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_float_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_float_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_float_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_float_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_double_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_double_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_double_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_double_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_complexf_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexf_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_complexf_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexf_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_complexd_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexd_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_complexd_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexd_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_int_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_int_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_int_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_int_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_long_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_long_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_long_get_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_long_get_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_getmem_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmem_getmem_nbi")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_getmem_nbi(dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmem_getmem_nbi")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmem_ctx_getmem_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_getmem_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmem_ctx_getmem_nbi(ctx, dest, source, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_getmem_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    function c_shmem_float_atomic_fetch(source, pe) bind(c, name="shmem_float_atomic_fetch")
      import
      real(c_float), intent(in), target :: source
      integer(c_int), value :: pe
      real(c_float) :: c_shmem_float_atomic_fetch
    end function
    function c_shmem_double_atomic_fetch(source, pe) bind(c, name="shmem_double_atomic_fetch")
      import
      real(c_double), intent(in), target :: source
      integer(c_int), value :: pe
      real(c_double) :: c_shmem_double_atomic_fetch
    end function
    function c_shmem_int_atomic_fetch(source, pe) bind(c, name="shmem_int_atomic_fetch")
      import
      integer(c_int), intent(in), target :: source
      integer(c_int), value :: pe
      integer(c_int) :: c_shmem_int_atomic_fetch
    end function
    function c_shmem_long_atomic_fetch(source, pe) bind(c, name="shmem_long_atomic_fetch")
      import
      integer(c_long), intent(in), target :: source
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_long_atomic_fetch
    end function
    function c_shmem_ctx_float_atomic_fetch(ctx, source, pe) bind(c, name="shmem_ctx_float_atomic_fetch")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(in), target :: source
      integer(c_int), value :: pe
      real(c_float) :: c_shmem_ctx_float_atomic_fetch
    end function
    function c_shmem_ctx_double_atomic_fetch(ctx, source, pe) bind(c, name="shmem_ctx_double_atomic_fetch")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(in), target :: source
      integer(c_int), value :: pe
      real(c_double) :: c_shmem_ctx_double_atomic_fetch
    end function
    function c_shmem_ctx_int_atomic_fetch(ctx, source, pe) bind(c, name="shmem_ctx_int_atomic_fetch")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(in), target :: source
      integer(c_int), value :: pe
      integer(c_int) :: c_shmem_ctx_int_atomic_fetch
    end function
    function c_shmem_ctx_long_atomic_fetch(ctx, source, pe) bind(c, name="shmem_ctx_long_atomic_fetch")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(in), target :: source
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_ctx_long_atomic_fetch
    end function
    subroutine c_shmem_float_atomic_set(dest, value, pe) bind(c, name="shmem_float_atomic_set")
      import
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_double_atomic_set(dest, value, pe) bind(c, name="shmem_double_atomic_set")
      import
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_int_atomic_set(dest, value, pe) bind(c, name="shmem_int_atomic_set")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_long_atomic_set(dest, value, pe) bind(c, name="shmem_long_atomic_set")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_float_atomic_set(ctx, dest, value, pe) bind(c, name="shmem_ctx_float_atomic_set")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_double_atomic_set(ctx, dest, value, pe) bind(c, name="shmem_ctx_double_atomic_set")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int_atomic_set(ctx, dest, value, pe) bind(c, name="shmem_ctx_int_atomic_set")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_long_atomic_set(ctx, dest, value, pe) bind(c, name="shmem_ctx_long_atomic_set")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    function c_shmem_int_atomic_compare_swap(dest, cond, value, pe) bind(c, name="shmem_int_atomic_compare_swap")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: cond, value, pe
      integer(c_int) :: c_shmem_int_atomic_compare_swap
    end function
    function c_shmem_long_atomic_compare_swap(dest, cond, value, pe) bind(c, name="shmem_long_atomic_compare_swap")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: cond, value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_long_atomic_compare_swap
    end function
    function c_shmem_ctx_int_atomic_compare_swap(ctx, dest, cond, value, pe) bind(c, &
        name="shmem_ctx_int_atomic_compare_swap")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: cond, value, pe
      integer(c_int) :: c_shmem_ctx_int_atomic_compare_swap
    end function
    function c_shmem_ctx_long_atomic_compare_swap(ctx, dest, cond, value, pe) bind(c, &
        name="shmem_ctx_long_atomic_compare_swap")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: cond, value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_ctx_long_atomic_compare_swap
    end function
    function c_shmem_float_atomic_swap(dest, value, pe) bind(c, name="shmem_float_atomic_swap")
      import
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
      real(c_float) :: c_shmem_float_atomic_swap
    end function
    function c_shmem_double_atomic_swap(dest, value, pe) bind(c, name="shmem_double_atomic_swap")
      import
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
      real(c_double) :: c_shmem_double_atomic_swap
    end function
    function c_shmem_int_atomic_swap(dest, value, pe) bind(c, name="shmem_int_atomic_swap")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmem_int_atomic_swap
    end function
    function c_shmem_long_atomic_swap(dest, value, pe) bind(c, name="shmem_long_atomic_swap")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_long_atomic_swap
    end function
    function c_shmem_ctx_float_atomic_swap(ctx, dest, value, pe) bind(c, name="shmem_ctx_float_atomic_swap")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
      real(c_float) :: c_shmem_ctx_float_atomic_swap
    end function
    function c_shmem_ctx_double_atomic_swap(ctx, dest, value, pe) bind(c, name="shmem_ctx_double_atomic_swap")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
      real(c_double) :: c_shmem_ctx_double_atomic_swap
    end function
    function c_shmem_ctx_int_atomic_swap(ctx, dest, value, pe) bind(c, name="shmem_ctx_int_atomic_swap")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmem_ctx_int_atomic_swap
    end function
    function c_shmem_ctx_long_atomic_swap(ctx, dest, value, pe) bind(c, name="shmem_ctx_long_atomic_swap")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_ctx_long_atomic_swap
    end function
    function c_shmem_int_atomic_fetch_inc(dest, pe) bind(c, name="shmem_int_atomic_fetch_inc")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: pe
      integer(c_int) :: c_shmem_int_atomic_fetch_inc
    end function
    function c_shmem_long_atomic_fetch_inc(dest, pe) bind(c, name="shmem_long_atomic_fetch_inc")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_long_atomic_fetch_inc
    end function
    function c_shmem_ctx_int_atomic_fetch_inc(ctx, dest, pe) bind(c, name="shmem_ctx_int_atomic_fetch_inc")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: pe
      integer(c_int) :: c_shmem_ctx_int_atomic_fetch_inc
    end function
    function c_shmem_ctx_long_atomic_fetch_inc(ctx, dest, pe) bind(c, name="shmem_ctx_long_atomic_fetch_inc")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_ctx_long_atomic_fetch_inc
    end function
    subroutine c_shmem_int_atomic_inc(dest, pe) bind(c, name="shmem_int_atomic_inc")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_long_atomic_inc(dest, pe) bind(c, name="shmem_long_atomic_inc")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int_atomic_inc(ctx, dest, pe) bind(c, name="shmem_ctx_int_atomic_inc")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_long_atomic_inc(ctx, dest, pe) bind(c, name="shmem_ctx_long_atomic_inc")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_int), value :: pe
    end subroutine
    function c_shmem_int_atomic_fetch_add(dest, value, pe) bind(c, name="shmem_int_atomic_fetch_add")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmem_int_atomic_fetch_add
    end function
    function c_shmem_long_atomic_fetch_add(dest, value, pe) bind(c, name="shmem_long_atomic_fetch_add")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_long_atomic_fetch_add
    end function
    function c_shmem_ctx_int_atomic_fetch_add(ctx, dest, value, pe) bind(c, name="shmem_ctx_int_atomic_fetch_add")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmem_ctx_int_atomic_fetch_add
    end function
    function c_shmem_ctx_long_atomic_fetch_add(ctx, dest, value, pe) bind(c, name="shmem_ctx_long_atomic_fetch_add")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_ctx_long_atomic_fetch_add
    end function
    subroutine c_shmem_int_atomic_add(dest, value, pe) bind(c, name="shmem_int_atomic_add")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_long_atomic_add(dest, value, pe) bind(c, name="shmem_long_atomic_add")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int_atomic_add(ctx, dest, value, pe) bind(c, name="shmem_ctx_int_atomic_add")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_long_atomic_add(ctx, dest, value, pe) bind(c, name="shmem_ctx_long_atomic_add")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    function c_shmem_int32_atomic_fetch_and(dest, value, pe) bind(c, name="shmem_int32_atomic_fetch_and")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmem_int32_atomic_fetch_and
    end function
    function c_shmem_int64_atomic_fetch_and(dest, value, pe) bind(c, name="shmem_int64_atomic_fetch_and")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_int64_atomic_fetch_and
    end function
    function c_shmem_ctx_int32_atomic_fetch_and(ctx, dest, value, pe) bind(c, name="shmem_ctx_int32_atomic_fetch_and")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmem_ctx_int32_atomic_fetch_and
    end function
    function c_shmem_ctx_int64_atomic_fetch_and(ctx, dest, value, pe) bind(c, name="shmem_ctx_int64_atomic_fetch_and")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_ctx_int64_atomic_fetch_and
    end function
    subroutine c_shmem_int32_atomic_and(dest, value, pe) bind(c, name="shmem_int32_atomic_and")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_int64_atomic_and(dest, value, pe) bind(c, name="shmem_int64_atomic_and")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int32_atomic_and(ctx, dest, value, pe) bind(c, name="shmem_ctx_int32_atomic_and")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_int64_atomic_and(ctx, dest, value, pe) bind(c, name="shmem_ctx_int64_atomic_and")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    function c_shmem_int32_atomic_fetch_or(dest, value, pe) bind(c, name="shmem_int32_atomic_fetch_or")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmem_int32_atomic_fetch_or
    end function
    function c_shmem_int64_atomic_fetch_or(dest, value, pe) bind(c, name="shmem_int64_atomic_fetch_or")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_int64_atomic_fetch_or
    end function
    function c_shmem_ctx_int32_atomic_fetch_or(ctx, dest, value, pe) bind(c, name="shmem_ctx_int32_atomic_fetch_or")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmem_ctx_int32_atomic_fetch_or
    end function
    function c_shmem_ctx_int64_atomic_fetch_or(ctx, dest, value, pe) bind(c, name="shmem_ctx_int64_atomic_fetch_or")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_ctx_int64_atomic_fetch_or
    end function
    subroutine c_shmem_int32_atomic_or(dest, value, pe) bind(c, name="shmem_int32_atomic_or")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_int64_atomic_or(dest, value, pe) bind(c, name="shmem_int64_atomic_or")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int32_atomic_or(ctx, dest, value, pe) bind(c, name="shmem_ctx_int32_atomic_or")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_int64_atomic_or(ctx, dest, value, pe) bind(c, name="shmem_ctx_int64_atomic_or")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    function c_shmem_int32_atomic_fetch_xor(dest, value, pe) bind(c, name="shmem_int32_atomic_fetch_xor")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmem_int32_atomic_fetch_xor
    end function
    function c_shmem_int64_atomic_fetch_xor(dest, value, pe) bind(c, name="shmem_int64_atomic_fetch_xor")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_int64_atomic_fetch_xor
    end function
    function c_shmem_ctx_int32_atomic_fetch_xor(ctx, dest, value, pe) bind(c, name="shmem_ctx_int32_atomic_fetch_xor")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmem_ctx_int32_atomic_fetch_xor
    end function
    function c_shmem_ctx_int64_atomic_fetch_xor(ctx, dest, value, pe) bind(c, name="shmem_ctx_int64_atomic_fetch_xor")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmem_ctx_int64_atomic_fetch_xor
    end function
    subroutine c_shmem_int32_atomic_xor(dest, value, pe) bind(c, name="shmem_int32_atomic_xor")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_int64_atomic_xor(dest, value, pe) bind(c, name="shmem_int64_atomic_xor")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int32_atomic_xor(ctx, dest, value, pe) bind(c, name="shmem_ctx_int32_atomic_xor")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_int64_atomic_xor(ctx, dest, value, pe) bind(c, name="shmem_ctx_int64_atomic_xor")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_float_atomic_fetch_nbi(fetch, source, pe) bind(c, name="shmem_float_atomic_fetch_nbi")
      import
      real(c_float), intent(inout), target :: fetch
      real(c_float), intent(in), target :: source
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_double_atomic_fetch_nbi(fetch, source, pe) bind(c, name="shmem_double_atomic_fetch_nbi")
      import
      real(c_double), intent(inout), target :: fetch
      real(c_double), intent(in), target :: source
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_int_atomic_fetch_nbi(fetch, source, pe) bind(c, name="shmem_int_atomic_fetch_nbi")
      import
      integer(c_int), intent(inout), target :: fetch
      integer(c_int), intent(in), target :: source
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_long_atomic_fetch_nbi(fetch, source, pe) bind(c, name="shmem_long_atomic_fetch_nbi")
      import
      integer(c_long), intent(inout), target :: fetch
      integer(c_long), intent(in), target :: source
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_float_atomic_fetch_nbi(ctx, fetch, source, pe) bind(c, &
        name="shmem_ctx_float_atomic_fetch_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: fetch
      real(c_float), intent(in), target :: source
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_double_atomic_fetch_nbi(ctx, fetch, source, pe) bind(c, &
        name="shmem_ctx_double_atomic_fetch_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: fetch
      real(c_double), intent(in), target :: source
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int_atomic_fetch_nbi(ctx, fetch, source, pe) bind(c, name="shmem_ctx_int_atomic_fetch_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: fetch
      integer(c_int), intent(in), target :: source
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_long_atomic_fetch_nbi(ctx, fetch, source, pe) bind(c, name="shmem_ctx_long_atomic_fetch_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: fetch
      integer(c_long), intent(in), target :: source
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_int_atomic_compare_swap_nbi(fetch, dest, cond, value, pe) bind(c, &
        name="shmem_int_atomic_compare_swap_nbi")
      import
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: cond, value, pe
    end subroutine
    subroutine c_shmem_long_atomic_compare_swap_nbi(fetch, dest, cond, value, pe) bind(c, &
        name="shmem_long_atomic_compare_swap_nbi")
      import
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: cond, value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int_atomic_compare_swap_nbi(ctx, fetch, dest, cond, value, pe) bind(c, &
        name="shmem_ctx_int_atomic_compare_swap_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: cond, value, pe
    end subroutine
    subroutine c_shmem_ctx_long_atomic_compare_swap_nbi(ctx, fetch, dest, cond, value, pe) bind(c, &
        name="shmem_ctx_long_atomic_compare_swap_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: cond, value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_float_atomic_swap_nbi(fetch, dest, value, pe) bind(c, name="shmem_float_atomic_swap_nbi")
      import
      real(c_float), intent(inout), target :: fetch, dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_double_atomic_swap_nbi(fetch, dest, value, pe) bind(c, name="shmem_double_atomic_swap_nbi")
      import
      real(c_double), intent(inout), target :: fetch, dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_int_atomic_swap_nbi(fetch, dest, value, pe) bind(c, name="shmem_int_atomic_swap_nbi")
      import
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_long_atomic_swap_nbi(fetch, dest, value, pe) bind(c, name="shmem_long_atomic_swap_nbi")
      import
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_float_atomic_swap_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_float_atomic_swap_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: fetch, dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_double_atomic_swap_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_double_atomic_swap_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: fetch, dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int_atomic_swap_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_int_atomic_swap_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_long_atomic_swap_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_long_atomic_swap_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_int_atomic_fetch_inc_nbi(fetch, dest, pe) bind(c, name="shmem_int_atomic_fetch_inc_nbi")
      import
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_long_atomic_fetch_inc_nbi(fetch, dest, pe) bind(c, name="shmem_long_atomic_fetch_inc_nbi")
      import
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int_atomic_fetch_inc_nbi(ctx, fetch, dest, pe) bind(c, &
        name="shmem_ctx_int_atomic_fetch_inc_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_long_atomic_fetch_inc_nbi(ctx, fetch, dest, pe) bind(c, &
        name="shmem_ctx_long_atomic_fetch_inc_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_int_atomic_fetch_add_nbi(fetch, dest, value, pe) bind(c, name="shmem_int_atomic_fetch_add_nbi")
      import
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_long_atomic_fetch_add_nbi(fetch, dest, value, pe) bind(c, name="shmem_long_atomic_fetch_add_nbi")
      import
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int_atomic_fetch_add_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_int_atomic_fetch_add_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_long_atomic_fetch_add_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_long_atomic_fetch_add_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_int32_atomic_fetch_and_nbi(fetch, dest, value, pe) bind(c, &
        name="shmem_int32_atomic_fetch_and_nbi")
      import
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_int64_atomic_fetch_and_nbi(fetch, dest, value, pe) bind(c, &
        name="shmem_int64_atomic_fetch_and_nbi")
      import
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int32_atomic_fetch_and_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_int32_atomic_fetch_and_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_int64_atomic_fetch_and_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_int64_atomic_fetch_and_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_int32_atomic_fetch_or_nbi(fetch, dest, value, pe) bind(c, name="shmem_int32_atomic_fetch_or_nbi")
      import
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_int64_atomic_fetch_or_nbi(fetch, dest, value, pe) bind(c, name="shmem_int64_atomic_fetch_or_nbi")
      import
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int32_atomic_fetch_or_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_int32_atomic_fetch_or_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_int64_atomic_fetch_or_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_int64_atomic_fetch_or_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_int32_atomic_fetch_xor_nbi(fetch, dest, value, pe) bind(c, &
        name="shmem_int32_atomic_fetch_xor_nbi")
      import
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_int64_atomic_fetch_xor_nbi(fetch, dest, value, pe) bind(c, &
        name="shmem_int64_atomic_fetch_xor_nbi")
      import
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_int32_atomic_fetch_xor_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_int32_atomic_fetch_xor_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmem_ctx_int64_atomic_fetch_xor_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmem_ctx_int64_atomic_fetch_xor_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_f_shmem_float_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_float_put_signal")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_float_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_float_put_signal")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_double_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_double_put_signal")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_double_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_double_put_signal")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_complexf_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_put_signal")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_complexf_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_put_signal")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_complexd_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_put_signal")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_complexd_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_put_signal")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_int_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_int_put_signal")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_int_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_int_put_signal")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_long_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_long_put_signal")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_long_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_long_put_signal")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_ctx_float_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_float_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_ctx_float_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_float_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_ctx_double_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_double_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_ctx_double_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_double_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_ctx_complexf_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexf_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_ctx_complexf_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexf_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_ctx_complexd_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexd_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_ctx_complexd_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexd_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_ctx_int_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_int_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_ctx_int_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_int_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_ctx_long_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_long_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_ctx_long_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_long_put_signal")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_putmem_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_putmem_signal")
      import
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_putmem_signal(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_putmem_signal")
      import
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_f_shmem_ctx_putmem_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_putmem_signal")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_i_shmem_ctx_putmem_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_putmem_signal")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_float_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_float_put_signal_nbi")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_float_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_float_put_signal_nbi")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_double_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_double_put_signal_nbi")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_double_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_double_put_signal_nbi")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_complexf_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_put_signal_nbi")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_complexf_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_put_signal_nbi")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_complexd_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_put_signal_nbi")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_complexd_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_put_signal_nbi")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_int_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_int_put_signal_nbi")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_int_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_int_put_signal_nbi")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_long_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_long_put_signal_nbi")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_long_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_long_put_signal_nbi")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_ctx_float_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_float_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_ctx_float_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_float_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_ctx_double_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_double_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_ctx_double_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_double_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_ctx_complexf_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexf_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_ctx_complexf_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexf_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_ctx_complexd_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_complexd_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_ctx_complexd_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_complexd_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_ctx_int_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_int_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_ctx_int_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_int_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_ctx_long_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_long_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_ctx_long_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_long_put_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_putmem_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_putmem_signal_nbi")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_putmem_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_putmem_signal_nbi")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine f_shmem_ctx_putmem_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_f_shmem_ctx_putmem_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine i_shmem_ctx_putmem_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe) bind(c, &
        name="oxshmem_fortran_i_shmem_ctx_putmem_signal_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
    end subroutine
    subroutine c_shmem_signal_add(sig_addr, signal, pe) bind(c, name="shmem_signal_add")
      import
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_signal_add(ctx, sig_addr, signal, pe) bind(c, name="shmem_ctx_signal_add")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: pe
    end subroutine
    function c_shmem_signal_fetch(sig_addr) bind(c, name="shmem_signal_fetch")
      import
      integer(c_int64_t), intent(in), target :: sig_addr
      integer(c_int64_t) :: c_shmem_signal_fetch
    end function
    subroutine c_shmem_signal_set(sig_addr, signal, pe) bind(c, name="shmem_signal_set")
      import
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_ctx_signal_set(ctx, sig_addr, signal, pe) bind(c, name="shmem_ctx_signal_set")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmem_barrier_all() bind(c, name="shmem_barrier_all")
      import
    end subroutine
    function c_shmem_team_sync(team) bind(c, name="shmem_team_sync")
      import
      type(shmem_team_t), value :: team
      integer(c_int) :: c_shmem_team_sync
    end function
    subroutine c_shmem_sync_all() bind(c, name="shmem_sync_all")
      import
    end subroutine
    function c_f_shmem_float_alltoall(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_float_alltoall")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_float_alltoall
    end function
    function c_i_shmem_float_alltoall(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_float_alltoall")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_float_alltoall
    end function
    function c_f_shmem_double_alltoall(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_double_alltoall")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_double_alltoall
    end function
    function c_i_shmem_double_alltoall(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_double_alltoall")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_double_alltoall
    end function
    function c_f_shmem_complexf_alltoall(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_alltoall")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_complexf_alltoall
    end function
    function c_i_shmem_complexf_alltoall(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_alltoall")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_complexf_alltoall
    end function
    function c_f_shmem_complexd_alltoall(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_alltoall")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_complexd_alltoall
    end function
    function c_i_shmem_complexd_alltoall(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_alltoall")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_complexd_alltoall
    end function
    function c_f_shmem_int_alltoall(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_int_alltoall")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_int_alltoall
    end function
    function c_i_shmem_int_alltoall(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_int_alltoall")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_int_alltoall
    end function
    function c_f_shmem_long_alltoall(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_long_alltoall")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_long_alltoall
    end function
    function c_i_shmem_long_alltoall(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_long_alltoall")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_long_alltoall
    end function
    function c_f_shmem_alltoallmem(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_alltoallmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_alltoallmem
    end function
    function c_i_shmem_alltoallmem(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_alltoallmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_alltoallmem
    end function
    function c_f_shmem_float_alltoalls(team, dest, source, dst, sst, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_float_alltoalls")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int) :: c_f_shmem_float_alltoalls
    end function
    function c_i_shmem_float_alltoalls(team, dest, source, dst, sst, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_float_alltoalls")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems
      integer(c_int) :: c_i_shmem_float_alltoalls
    end function
    function c_f_shmem_double_alltoalls(team, dest, source, dst, sst, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_double_alltoalls")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int) :: c_f_shmem_double_alltoalls
    end function
    function c_i_shmem_double_alltoalls(team, dest, source, dst, sst, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_double_alltoalls")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems
      integer(c_int) :: c_i_shmem_double_alltoalls
    end function
    function c_f_shmem_int_alltoalls(team, dest, source, dst, sst, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_int_alltoalls")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int) :: c_f_shmem_int_alltoalls
    end function
    function c_i_shmem_int_alltoalls(team, dest, source, dst, sst, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_int_alltoalls")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems
      integer(c_int) :: c_i_shmem_int_alltoalls
    end function
    function c_f_shmem_long_alltoalls(team, dest, source, dst, sst, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_long_alltoalls")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int) :: c_f_shmem_long_alltoalls
    end function
    function c_i_shmem_long_alltoalls(team, dest, source, dst, sst, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_long_alltoalls")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems
      integer(c_int) :: c_i_shmem_long_alltoalls
    end function
    function c_f_shmem_alltoallsmem(team, dest, source, dst, sst, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_alltoallsmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int) :: c_f_shmem_alltoallsmem
    end function
    function c_i_shmem_alltoallsmem(team, dest, source, dst, sst, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_alltoallsmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems
      integer(c_int) :: c_i_shmem_alltoallsmem
    end function
    function c_f_shmem_float_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_f_shmem_float_broadcast")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      integer(c_int) :: c_f_shmem_float_broadcast
    end function
    function c_i_shmem_float_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_i_shmem_float_broadcast")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, PE_root
      integer(c_int) :: c_i_shmem_float_broadcast
    end function
    function c_f_shmem_double_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_f_shmem_double_broadcast")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      integer(c_int) :: c_f_shmem_double_broadcast
    end function
    function c_i_shmem_double_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_i_shmem_double_broadcast")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, PE_root
      integer(c_int) :: c_i_shmem_double_broadcast
    end function
    function c_f_shmem_complexf_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_broadcast")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      integer(c_int) :: c_f_shmem_complexf_broadcast
    end function
    function c_i_shmem_complexf_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_broadcast")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, PE_root
      integer(c_int) :: c_i_shmem_complexf_broadcast
    end function
    function c_f_shmem_complexd_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_broadcast")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      integer(c_int) :: c_f_shmem_complexd_broadcast
    end function
    function c_i_shmem_complexd_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_broadcast")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, PE_root
      integer(c_int) :: c_i_shmem_complexd_broadcast
    end function
    function c_f_shmem_int_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_f_shmem_int_broadcast")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      integer(c_int) :: c_f_shmem_int_broadcast
    end function
    function c_i_shmem_int_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_i_shmem_int_broadcast")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, PE_root
      integer(c_int) :: c_i_shmem_int_broadcast
    end function
    function c_f_shmem_long_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_f_shmem_long_broadcast")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      integer(c_int) :: c_f_shmem_long_broadcast
    end function
    function c_i_shmem_long_broadcast(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_i_shmem_long_broadcast")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, PE_root
      integer(c_int) :: c_i_shmem_long_broadcast
    end function
    function c_f_shmem_broadcastmem(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_f_shmem_broadcastmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      integer(c_int) :: c_f_shmem_broadcastmem
    end function
    function c_i_shmem_broadcastmem(team, dest, source, nelems, PE_root) bind(c, &
        name="oxshmem_fortran_i_shmem_broadcastmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems, PE_root
      integer(c_int) :: c_i_shmem_broadcastmem
    end function
    function c_f_shmem_float_collect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_float_collect")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_float_collect
    end function
    function c_i_shmem_float_collect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_float_collect")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_float_collect
    end function
    function c_f_shmem_double_collect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_double_collect")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_double_collect
    end function
    function c_i_shmem_double_collect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_double_collect")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_double_collect
    end function
    function c_f_shmem_complexf_collect(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_collect")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_complexf_collect
    end function
    function c_i_shmem_complexf_collect(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_collect")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_complexf_collect
    end function
    function c_f_shmem_complexd_collect(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_collect")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_complexd_collect
    end function
    function c_i_shmem_complexd_collect(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_collect")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_complexd_collect
    end function
    function c_f_shmem_int_collect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_int_collect")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_int_collect
    end function
    function c_i_shmem_int_collect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_int_collect")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_int_collect
    end function
    function c_f_shmem_long_collect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_long_collect")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_long_collect
    end function
    function c_i_shmem_long_collect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_long_collect")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_long_collect
    end function
    function c_f_shmem_float_fcollect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_float_fcollect")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_float_fcollect
    end function
    function c_i_shmem_float_fcollect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_float_fcollect")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_float_fcollect
    end function
    function c_f_shmem_double_fcollect(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_double_fcollect")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_double_fcollect
    end function
    function c_i_shmem_double_fcollect(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_double_fcollect")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_double_fcollect
    end function
    function c_f_shmem_complexf_fcollect(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_fcollect")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_complexf_fcollect
    end function
    function c_i_shmem_complexf_fcollect(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_fcollect")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_complexf_fcollect
    end function
    function c_f_shmem_complexd_fcollect(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_fcollect")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_complexd_fcollect
    end function
    function c_i_shmem_complexd_fcollect(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_fcollect")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_complexd_fcollect
    end function
    function c_f_shmem_int_fcollect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_int_fcollect")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_int_fcollect
    end function
    function c_i_shmem_int_fcollect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_int_fcollect")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_int_fcollect
    end function
    function c_f_shmem_long_fcollect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_long_fcollect")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_long_fcollect
    end function
    function c_i_shmem_long_fcollect(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_long_fcollect")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_long_fcollect
    end function
    function c_f_shmem_collectmem(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_collectmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_collectmem
    end function
    function c_i_shmem_collectmem(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_collectmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_collectmem
    end function
    function c_f_shmem_fcollectmem(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_fcollectmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_fcollectmem
    end function
    function c_i_shmem_fcollectmem(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_fcollectmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_fcollectmem
    end function
    function c_f_shmem_int32_and_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_int32_and_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_int32_and_reduce
    end function
    function c_i_shmem_int32_and_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_int32_and_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_int32_and_reduce
    end function
    function c_f_shmem_int64_and_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_int64_and_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_int64_and_reduce
    end function
    function c_i_shmem_int64_and_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_int64_and_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_int64_and_reduce
    end function
    function c_f_shmem_int32_or_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_int32_or_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_int32_or_reduce
    end function
    function c_i_shmem_int32_or_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_int32_or_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_int32_or_reduce
    end function
    function c_f_shmem_int64_or_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_int64_or_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_int64_or_reduce
    end function
    function c_i_shmem_int64_or_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_int64_or_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_int64_or_reduce
    end function
    function c_f_shmem_int32_xor_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_int32_xor_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_int32_xor_reduce
    end function
    function c_i_shmem_int32_xor_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_int32_xor_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_int32_xor_reduce
    end function
    function c_f_shmem_int64_xor_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_int64_xor_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_int64_xor_reduce
    end function
    function c_i_shmem_int64_xor_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_int64_xor_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_int64_xor_reduce
    end function
    function c_f_shmem_int_max_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_int_max_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_int_max_reduce
    end function
    function c_i_shmem_int_max_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_int_max_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_int_max_reduce
    end function
    function c_f_shmem_long_max_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_long_max_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_long_max_reduce
    end function
    function c_i_shmem_long_max_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_long_max_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_long_max_reduce
    end function
    function c_f_shmem_float_max_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_float_max_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_float_max_reduce
    end function
    function c_i_shmem_float_max_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_float_max_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_float_max_reduce
    end function
    function c_f_shmem_double_max_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_double_max_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_double_max_reduce
    end function
    function c_i_shmem_double_max_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_double_max_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_double_max_reduce
    end function
    function c_f_shmem_int_min_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_int_min_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_int_min_reduce
    end function
    function c_i_shmem_int_min_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_int_min_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_int_min_reduce
    end function
    function c_f_shmem_long_min_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_long_min_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_long_min_reduce
    end function
    function c_i_shmem_long_min_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_long_min_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_long_min_reduce
    end function
    function c_f_shmem_float_min_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_float_min_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_float_min_reduce
    end function
    function c_i_shmem_float_min_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_float_min_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_float_min_reduce
    end function
    function c_f_shmem_double_min_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_double_min_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_double_min_reduce
    end function
    function c_i_shmem_double_min_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_double_min_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_double_min_reduce
    end function
    function c_f_shmem_int_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_int_sum_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_int_sum_reduce
    end function
    function c_i_shmem_int_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_int_sum_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_int_sum_reduce
    end function
    function c_f_shmem_long_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_long_sum_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_long_sum_reduce
    end function
    function c_i_shmem_long_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_long_sum_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_long_sum_reduce
    end function
    function c_f_shmem_float_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_float_sum_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_float_sum_reduce
    end function
    function c_i_shmem_float_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_float_sum_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_float_sum_reduce
    end function
    function c_f_shmem_double_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_double_sum_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_double_sum_reduce
    end function
    function c_i_shmem_double_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_double_sum_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_double_sum_reduce
    end function
    function c_f_shmem_complexd_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_sum_reduce")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_complexd_sum_reduce
    end function
    function c_i_shmem_complexd_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_sum_reduce")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_complexd_sum_reduce
    end function
    function c_f_shmem_complexf_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_sum_reduce")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_complexf_sum_reduce
    end function
    function c_i_shmem_complexf_sum_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_sum_reduce")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_complexf_sum_reduce
    end function
    function c_f_shmem_int_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_int_prod_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_int_prod_reduce
    end function
    function c_i_shmem_int_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_int_prod_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_int_prod_reduce
    end function
    function c_f_shmem_long_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_long_prod_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_long_prod_reduce
    end function
    function c_i_shmem_long_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_long_prod_reduce")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_long_prod_reduce
    end function
    function c_f_shmem_float_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_float_prod_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_float_prod_reduce
    end function
    function c_i_shmem_float_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_float_prod_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_float_prod_reduce
    end function
    function c_f_shmem_double_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_double_prod_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_double_prod_reduce
    end function
    function c_i_shmem_double_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_double_prod_reduce")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_double_prod_reduce
    end function
    function c_f_shmem_complexd_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_prod_reduce")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_complexd_prod_reduce
    end function
    function c_i_shmem_complexd_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_prod_reduce")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_complexd_prod_reduce
    end function
    function c_f_shmem_complexf_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_prod_reduce")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int) :: c_f_shmem_complexf_prod_reduce
    end function
    function c_i_shmem_complexf_prod_reduce(team, dest, source, nreduce) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_prod_reduce")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nreduce
      integer(c_int) :: c_i_shmem_complexf_prod_reduce
    end function
    function c_f_shmem_int_sum_inscan(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_int_sum_inscan")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_int_sum_inscan
    end function
    function c_i_shmem_int_sum_inscan(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_int_sum_inscan")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_int_sum_inscan
    end function
    function c_f_shmem_long_sum_inscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_long_sum_inscan")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_long_sum_inscan
    end function
    function c_i_shmem_long_sum_inscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_long_sum_inscan")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_long_sum_inscan
    end function
    function c_f_shmem_float_sum_inscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_float_sum_inscan")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_float_sum_inscan
    end function
    function c_i_shmem_float_sum_inscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_float_sum_inscan")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_float_sum_inscan
    end function
    function c_f_shmem_double_sum_inscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_double_sum_inscan")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_double_sum_inscan
    end function
    function c_i_shmem_double_sum_inscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_double_sum_inscan")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_double_sum_inscan
    end function
    function c_f_shmem_complexd_sum_inscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_sum_inscan")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_complexd_sum_inscan
    end function
    function c_i_shmem_complexd_sum_inscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_sum_inscan")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_complexd_sum_inscan
    end function
    function c_f_shmem_complexf_sum_inscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_sum_inscan")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_complexf_sum_inscan
    end function
    function c_i_shmem_complexf_sum_inscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_sum_inscan")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_complexf_sum_inscan
    end function
    function c_f_shmem_int_sum_exscan(team, dest, source, nelems) bind(c, name="oxshmem_fortran_f_shmem_int_sum_exscan")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_int_sum_exscan
    end function
    function c_i_shmem_int_sum_exscan(team, dest, source, nelems) bind(c, name="oxshmem_fortran_i_shmem_int_sum_exscan")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_int_sum_exscan
    end function
    function c_f_shmem_long_sum_exscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_long_sum_exscan")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_long_sum_exscan
    end function
    function c_i_shmem_long_sum_exscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_long_sum_exscan")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_long_sum_exscan
    end function
    function c_f_shmem_float_sum_exscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_float_sum_exscan")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_float_sum_exscan
    end function
    function c_i_shmem_float_sum_exscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_float_sum_exscan")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_float_sum_exscan
    end function
    function c_f_shmem_double_sum_exscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_double_sum_exscan")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_double_sum_exscan
    end function
    function c_i_shmem_double_sum_exscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_double_sum_exscan")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_double_sum_exscan
    end function
    function c_f_shmem_complexd_sum_exscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_complexd_sum_exscan")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_complexd_sum_exscan
    end function
    function c_i_shmem_complexd_sum_exscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_complexd_sum_exscan")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_complexd_sum_exscan
    end function
    function c_f_shmem_complexf_sum_exscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_f_shmem_complexf_sum_exscan")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int) :: c_f_shmem_complexf_sum_exscan
    end function
    function c_i_shmem_complexf_sum_exscan(team, dest, source, nelems) bind(c, &
        name="oxshmem_fortran_i_shmem_complexf_sum_exscan")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      integer(c_int), value :: nelems
      integer(c_int) :: c_i_shmem_complexf_sum_exscan
    end function
    subroutine c_shmem_int_wait_until(ivar, cmp, cmp_value) bind(c, name="shmem_int_wait_until")
      import
      integer(c_int), intent(inout), target :: ivar
      integer(c_int), value :: cmp, cmp_value
    end subroutine
    subroutine c_shmem_long_wait_until(ivar, cmp, cmp_value) bind(c, name="shmem_long_wait_until")
      import
      integer(c_long), intent(inout), target :: ivar
      integer(c_int), value :: cmp
      integer(c_long), value :: cmp_value
    end subroutine
    subroutine c_f_shmem_int_wait_until_all(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_int_wait_until_all")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp, cmp_value
    end subroutine
    subroutine c_i_shmem_int_wait_until_all(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_int_wait_until_all")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp, cmp_value
      integer(c_int), intent(in), target, optional, dimension(..) :: status
    end subroutine
    subroutine c_f_shmem_long_wait_until_all(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_long_wait_until_all")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), value :: cmp_value
    end subroutine
    subroutine c_i_shmem_long_wait_until_all(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_long_wait_until_all")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), value :: cmp_value
    end subroutine
    function c_f_shmem_int_wait_until_any(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_int_wait_until_any")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp, cmp_value
      integer(c_size_t) :: c_f_shmem_int_wait_until_any
    end function
    function c_i_shmem_int_wait_until_any(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_int_wait_until_any")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp, cmp_value
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_size_t) :: c_i_shmem_int_wait_until_any
    end function
    function c_f_shmem_long_wait_until_any(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_long_wait_until_any")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), value :: cmp_value
      integer(c_size_t) :: c_f_shmem_long_wait_until_any
    end function
    function c_i_shmem_long_wait_until_any(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_long_wait_until_any")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), value :: cmp_value
      integer(c_size_t) :: c_i_shmem_long_wait_until_any
    end function
    function c_f_shmem_int_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_int_wait_until_some")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp, cmp_value
      integer(c_size_t) :: c_f_shmem_int_wait_until_some
    end function
    function c_i_shmem_int_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_int_wait_until_some")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp, cmp_value
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_size_t) :: c_i_shmem_int_wait_until_some
    end function
    function c_f_shmem_long_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_long_wait_until_some")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), value :: cmp_value
      integer(c_size_t) :: c_f_shmem_long_wait_until_some
    end function
    function c_i_shmem_long_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_long_wait_until_some")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), value :: cmp_value
      integer(c_size_t) :: c_i_shmem_long_wait_until_some
    end function
    subroutine c_f_shmem_int_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_int_wait_until_all_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
    end subroutine
    subroutine c_i_shmem_int_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_int_wait_until_all_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
    end subroutine
    subroutine c_f_shmem_long_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_long_wait_until_all_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
    end subroutine
    subroutine c_i_shmem_long_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_long_wait_until_all_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
    end subroutine
    function c_f_shmem_int_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_int_wait_until_any_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_f_shmem_int_wait_until_any_vector
    end function
    function c_i_shmem_int_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_int_wait_until_any_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_i_shmem_int_wait_until_any_vector
    end function
    function c_f_shmem_long_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_long_wait_until_any_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_f_shmem_long_wait_until_any_vector
    end function
    function c_i_shmem_long_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_long_wait_until_any_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_i_shmem_long_wait_until_any_vector
    end function
    function c_f_shmem_int_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_int_wait_until_some_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_f_shmem_int_wait_until_some_vector
    end function
    function c_i_shmem_int_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_int_wait_until_some_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_i_shmem_int_wait_until_some_vector
    end function
    function c_f_shmem_long_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_long_wait_until_some_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_f_shmem_long_wait_until_some_vector
    end function
    function c_i_shmem_long_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_long_wait_until_some_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_i_shmem_long_wait_until_some_vector
    end function
    function c_shmem_int_test(ivar, cmp, cmp_value) bind(c, name="shmem_int_test")
      import
      integer(c_int), intent(inout), target :: ivar
      integer(c_int), value :: cmp, cmp_value
      integer(c_int) :: c_shmem_int_test
    end function
    function c_shmem_long_test(ivar, cmp, cmp_value) bind(c, name="shmem_long_test")
      import
      integer(c_long), intent(inout), target :: ivar
      integer(c_int), value :: cmp
      integer(c_long), value :: cmp_value
      integer(c_int) :: c_shmem_long_test
    end function
    function c_f_shmem_int_test_all(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_int_test_all")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp, cmp_value
      integer(c_int) :: c_f_shmem_int_test_all
    end function
    function c_i_shmem_int_test_all(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_int_test_all")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp, cmp_value
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int) :: c_i_shmem_int_test_all
    end function
    function c_f_shmem_long_test_all(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_long_test_all")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), value :: cmp_value
      integer(c_int) :: c_f_shmem_long_test_all
    end function
    function c_i_shmem_long_test_all(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_long_test_all")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), value :: cmp_value
      integer(c_int) :: c_i_shmem_long_test_all
    end function
    function c_f_shmem_int_test_any(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_int_test_any")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp, cmp_value
      integer(c_size_t) :: c_f_shmem_int_test_any
    end function
    function c_i_shmem_int_test_any(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_int_test_any")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp, cmp_value
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_size_t) :: c_i_shmem_int_test_any
    end function
    function c_f_shmem_long_test_any(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_long_test_any")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), value :: cmp_value
      integer(c_size_t) :: c_f_shmem_long_test_any
    end function
    function c_i_shmem_long_test_any(ivars, nelems, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_long_test_any")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), value :: cmp_value
      integer(c_size_t) :: c_i_shmem_long_test_any
    end function
    function c_f_shmem_int_test_some(ivars, nelems, indices, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_int_test_some")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp, cmp_value
      integer(c_size_t) :: c_f_shmem_int_test_some
    end function
    function c_i_shmem_int_test_some(ivars, nelems, indices, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_int_test_some")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp, cmp_value
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_size_t) :: c_i_shmem_int_test_some
    end function
    function c_f_shmem_long_test_some(ivars, nelems, indices, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_f_shmem_long_test_some")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), value :: cmp_value
      integer(c_size_t) :: c_f_shmem_long_test_some
    end function
    function c_i_shmem_long_test_some(ivars, nelems, indices, status, cmp, cmp_value) bind(c, &
        name="oxshmem_fortran_i_shmem_long_test_some")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), value :: cmp_value
      integer(c_size_t) :: c_i_shmem_long_test_some
    end function
    function c_f_shmem_int_test_all_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_int_test_all_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
      integer(c_int) :: c_f_shmem_int_test_all_vector
    end function
    function c_i_shmem_int_test_all_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_int_test_all_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
      integer(c_int) :: c_i_shmem_int_test_all_vector
    end function
    function c_f_shmem_long_test_all_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_long_test_all_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
      integer(c_int) :: c_f_shmem_long_test_all_vector
    end function
    function c_i_shmem_long_test_all_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_long_test_all_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
      integer(c_int) :: c_i_shmem_long_test_all_vector
    end function
    function c_f_shmem_int_test_any_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_int_test_any_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_f_shmem_int_test_any_vector
    end function
    function c_i_shmem_int_test_any_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_int_test_any_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_i_shmem_int_test_any_vector
    end function
    function c_f_shmem_long_test_any_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_long_test_any_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_f_shmem_long_test_any_vector
    end function
    function c_i_shmem_long_test_any_vector(ivars, nelems, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_long_test_any_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_i_shmem_long_test_any_vector
    end function
    function c_f_shmem_int_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_int_test_some_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_f_shmem_int_test_some_vector
    end function
    function c_i_shmem_int_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_int_test_some_vector")
      import
      integer(c_int), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_i_shmem_int_test_some_vector
    end function
    function c_f_shmem_long_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_f_shmem_long_test_some_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_int), value :: cmp
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_f_shmem_long_test_some_vector
    end function
    function c_i_shmem_long_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values) bind(c, &
        name="oxshmem_fortran_i_shmem_long_test_some_vector")
      import
      integer(c_long), intent(inout), target, dimension(..) :: ivars
      integer(c_int), value :: nelems, cmp
      integer(c_size_t), intent(inout), target, dimension(..) :: indices
      integer(c_int), intent(in), target, optional, dimension(..) :: status
      integer(c_long), intent(in), target, dimension(..) :: cmp_values
      integer(c_size_t) :: c_i_shmem_long_test_some_vector
    end function
    function c_shmem_signal_wait_until(sig_addr, cmp, cmp_value) bind(c, name="shmem_signal_wait_until")
      import
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int), value :: cmp
      integer(c_int64_t), value :: cmp_value
      integer(c_int64_t) :: c_shmem_signal_wait_until
    end function
    subroutine c_shmem_fence() bind(c, name="shmem_fence")
      import
    end subroutine
    subroutine c_shmem_ctx_fence(ctx) bind(c, name="shmem_ctx_fence")
      import
      type(shmem_ctx_t), value :: ctx
    end subroutine
    subroutine c_shmem_quiet() bind(c, name="shmem_quiet")
      import
    end subroutine
    subroutine c_shmem_ctx_quiet(ctx) bind(c, name="shmem_ctx_quiet")
      import
      type(shmem_ctx_t), value :: ctx
    end subroutine
    subroutine c_f_shmem_pe_quiet(target_pes, npes) bind(c, name="oxshmem_fortran_f_shmem_pe_quiet")
      import
      integer(c_int), intent(in), target, dimension(..) :: target_pes
      integer(c_size_t), value :: npes
    end subroutine
    subroutine c_i_shmem_pe_quiet(target_pes, npes) bind(c, name="oxshmem_fortran_i_shmem_pe_quiet")
      import
      integer(c_int), intent(in), target, dimension(..) :: target_pes
      integer(c_int), value :: npes
    end subroutine
    subroutine c_f_shmem_ctx_pe_quiet(ctx, target_pes, npes) bind(c, name="oxshmem_fortran_f_shmem_ctx_pe_quiet")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(in), target, dimension(..) :: target_pes
      integer(c_size_t), value :: npes
    end subroutine
    subroutine c_i_shmem_ctx_pe_quiet(ctx, target_pes, npes) bind(c, name="oxshmem_fortran_i_shmem_ctx_pe_quiet")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(in), target, dimension(..) :: target_pes
      integer(c_int), value :: npes
    end subroutine
    subroutine c_shmem_clear_lock(lock) bind(c, name="shmem_clear_lock")
      import
      integer(c_long), intent(inout), target :: lock
    end subroutine
    subroutine c_shmem_set_lock(lock) bind(c, name="shmem_set_lock")
      import
      integer(c_long), intent(inout), target :: lock
    end subroutine
    function c_shmem_test_lock(lock) bind(c, name="shmem_test_lock")
      import
      integer(c_long), intent(inout), target :: lock
      integer(c_int) :: c_shmem_test_lock
    end function
    subroutine c_shmem_pcontrol(level) bind(c, name="shmem_pcontrol")
      import
      integer(c_int), value :: level
    end subroutine
    function c_shmemx_init_attr(attr, requested, provided) bind(c, name="shmemx_init_attr")
      import
      type(shmemx_init_attr_t), intent(in), target :: attr
      integer(c_int), value :: requested
      integer(c_int), intent(inout), target :: provided
      integer(c_int) :: c_shmemx_init_attr
    end function
    subroutine c_shmemx_region_begin(name) bind(c, name="shmemx_region_begin")
      import
      character(kind=c_char), intent(in), dimension(*) :: name
    end subroutine
    subroutine c_shmemx_region_begin_collective(name, team) bind(c, name="shmemx_region_begin_collective")
      import
      character(kind=c_char), intent(in), dimension(*) :: name
      type(shmem_team_t), value :: team
    end subroutine
    subroutine c_shmemx_region_end(name) bind(c, name="shmemx_region_end")
      import
      character(kind=c_char), intent(in), dimension(*) :: name
    end subroutine
    subroutine c_f_shmemx_int_acc(dest, source, scale, nelems, pe) bind(c, name="oxshmem_fortran_f_shmemx_int_acc")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: scale, pe
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_int_acc(dest, source, scale, nelems, pe) bind(c, name="oxshmem_fortran_i_shmemx_int_acc")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: scale, nelems, pe
    end subroutine
    subroutine c_f_shmemx_long_acc(dest, source, scale, nelems, pe) bind(c, name="oxshmem_fortran_f_shmemx_long_acc")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_long_acc(dest, source, scale, nelems, pe) bind(c, name="oxshmem_fortran_i_shmemx_long_acc")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmemx_float_acc(dest, source, scale, nelems, pe) bind(c, name="oxshmem_fortran_f_shmemx_float_acc")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_float_acc(dest, source, scale, nelems, pe) bind(c, name="oxshmem_fortran_i_shmemx_float_acc")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmemx_double_acc(dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_acc")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_double_acc(dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_acc")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmemx_complexf_acc(dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_acc")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_complexf_acc(dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_acc")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmemx_complexd_acc(dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_acc")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_complexd_acc(dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_acc")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmemx_ctx_int_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_int_acc")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: scale, pe
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_ctx_int_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_int_acc")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: scale, nelems, pe
    end subroutine
    subroutine c_f_shmemx_ctx_long_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_long_acc")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_long_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_long_acc")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmemx_ctx_float_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_float_acc")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_float_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_float_acc")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmemx_ctx_double_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_double_acc")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_double_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_double_acc")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmemx_ctx_complexf_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexf_acc")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_complexf_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_complexf_acc")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine c_f_shmemx_ctx_complexd_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexd_acc")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_complexd_acc(ctx, dest, source, scale, nelems, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_complexd_acc")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmemx_int_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_acc_nb")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: scale, pe
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_int_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_acc_nb")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: scale, nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_long_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_acc_nb")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_long_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_acc_nb")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_float_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_acc_nb")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_float_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_acc_nb")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_double_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_acc_nb")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_double_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_acc_nb")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_complexf_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_acc_nb")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_complexf_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_acc_nb")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_complexd_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_acc_nb")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_complexd_acc_nb(dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_acc_nb")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_int_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_int_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: scale, pe
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_ctx_int_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_int_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: scale, nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_long_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_long_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_ctx_long_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_long_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_float_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_float_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_ctx_float_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_float_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_double_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_double_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_ctx_double_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_double_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_complexf_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexf_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_ctx_complexf_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_complexf_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_complexd_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexd_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_ctx_complexd_acc_nb(ctx, dest, source, scale, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_complexd_acc_nb")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_int_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_acc_nd")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: scale, ndims, pe
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    end subroutine
    subroutine c_f_shmemx_long_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_acc_nd")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_float_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_acc_nd")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_double_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_acc_nd")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_complexf_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_acc_nd")
      import
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_complexd_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_acc_nd")
      import
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_ctx_int_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_int_acc_nd")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      integer(c_int), intent(in), target, dimension(..) :: source
      integer(c_int), value :: scale, ndims, pe
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    end subroutine
    subroutine c_f_shmemx_ctx_long_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_long_acc_nd")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      integer(c_long), intent(in), target, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_ctx_float_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_float_acc_nd")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      real(c_float), intent(in), target, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_ctx_double_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_double_acc_nd")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      real(c_double), intent(in), target, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_ctx_complexf_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexf_acc_nd")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_ctx_complexd_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexd_acc_nd")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine f_shmemx_int_acc_nd_nb(dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_acc_nd_nb")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: scale, ndims, pe
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_long_acc_nd_nb(dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_acc_nd_nb")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_float_acc_nd_nb(dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_acc_nd_nb")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_double_acc_nd_nb(dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_acc_nd_nb")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_complexf_acc_nd_nb(dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_acc_nd_nb")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_complexd_acc_nd_nb(dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_acc_nd_nb")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_int_acc_nd_nb(ctx, dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_int_acc_nd_nb")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: scale, ndims, pe
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_long_acc_nd_nb(ctx, dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_long_acc_nd_nb")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_long), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_float_acc_nd_nb(ctx, dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_float_acc_nd_nb")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      real(c_float), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_double_acc_nd_nb(ctx, dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_double_acc_nd_nb")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      real(c_double), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_complexf_acc_nd_nb(ctx, dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexf_acc_nd_nb")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_float_complex), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_complexd_acc_nd_nb(ctx, dest, source, scale, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexd_acc_nd_nb")
      import
      type(shmem_ctx_t), value :: ctx
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      complex(c_double_complex), value :: scale
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_int_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: scale, pe
      integer(c_size_t), value :: nelems, nblocks
    end subroutine
    subroutine c_i_shmemx_int_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: scale, nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_long_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_long), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_long_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_long), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_float_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_float), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_float_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_float), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_double_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_double), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_double_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_double), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_complexf_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_float_complex), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_complexf_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_float_complex), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_complexd_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_double_complex), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_complexd_acc_vector(dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_acc_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_double_complex), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_ctx_int_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_int_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: scale, pe
      integer(c_size_t), value :: nelems, nblocks
    end subroutine
    subroutine c_i_shmemx_ctx_int_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_int_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: scale, nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_ctx_long_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_long_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_long), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_long_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_long_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_long), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_ctx_float_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_float_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_float), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_float_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_float_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_float), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_ctx_double_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_double_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_double), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_double_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_double_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_double), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_ctx_complexf_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexf_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_float_complex), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_complexf_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_complexf_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_float_complex), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_ctx_complexd_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexd_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_double_complex), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_complexd_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_complexd_acc_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_double_complex), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_int_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: scale, pe
      integer(c_size_t), value :: nelems, nblocks
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_int_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: scale, nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_long_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_long), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_long_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_long), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_float_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_float), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_float_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_float), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_double_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_double), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_double_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_double), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_complexf_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_float_complex), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_complexf_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_float_complex), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_complexd_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_double_complex), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_complexd_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_acc_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_double_complex), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_ctx_int_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_int_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: scale, pe
      integer(c_size_t), value :: nelems, nblocks
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_ctx_int_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_int_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: scale, nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_ctx_long_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_long_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_long), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_ctx_long_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_long_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_long), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_ctx_float_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_float_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_float), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_ctx_float_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_float_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_float), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_ctx_double_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_double_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_double), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_ctx_double_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_double_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      real(c_double), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_ctx_complexf_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexf_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_float_complex), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_ctx_complexf_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_complexf_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_float_complex), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_ctx_complexd_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_complexd_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_double_complex), value :: scale
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_ctx_complexd_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_complexd_acc_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      complex(c_double_complex), value :: scale
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_shmemx_int_atomic_min(dest, value, pe) bind(c, name="shmemx_int_atomic_min")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmemx_long_atomic_min(dest, value, pe) bind(c, name="shmemx_long_atomic_min")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_float_atomic_min(dest, value, pe) bind(c, name="shmemx_float_atomic_min")
      import
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_double_atomic_min(dest, value, pe) bind(c, name="shmemx_double_atomic_min")
      import
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_int_atomic_min(ctx, dest, value, pe) bind(c, name="shmemx_ctx_int_atomic_min")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmemx_ctx_long_atomic_min(ctx, dest, value, pe) bind(c, name="shmemx_ctx_long_atomic_min")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_float_atomic_min(ctx, dest, value, pe) bind(c, name="shmemx_ctx_float_atomic_min")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_double_atomic_min(ctx, dest, value, pe) bind(c, name="shmemx_ctx_double_atomic_min")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    function c_shmemx_int_atomic_fetch_min(dest, value, pe) bind(c, name="shmemx_int_atomic_fetch_min")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmemx_int_atomic_fetch_min
    end function
    function c_shmemx_long_atomic_fetch_min(dest, value, pe) bind(c, name="shmemx_long_atomic_fetch_min")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmemx_long_atomic_fetch_min
    end function
    function c_shmemx_float_atomic_fetch_min(dest, value, pe) bind(c, name="shmemx_float_atomic_fetch_min")
      import
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
      real(c_float) :: c_shmemx_float_atomic_fetch_min
    end function
    function c_shmemx_double_atomic_fetch_min(dest, value, pe) bind(c, name="shmemx_double_atomic_fetch_min")
      import
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
      real(c_double) :: c_shmemx_double_atomic_fetch_min
    end function
    function c_shmemx_ctx_int_atomic_fetch_min(ctx, dest, value, pe) bind(c, name="shmemx_ctx_int_atomic_fetch_min")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmemx_ctx_int_atomic_fetch_min
    end function
    function c_shmemx_ctx_long_atomic_fetch_min(ctx, dest, value, pe) bind(c, name="shmemx_ctx_long_atomic_fetch_min")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmemx_ctx_long_atomic_fetch_min
    end function
    function c_shmemx_ctx_float_atomic_fetch_min(ctx, dest, value, pe) bind(c, name="shmemx_ctx_float_atomic_fetch_min")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
      real(c_float) :: c_shmemx_ctx_float_atomic_fetch_min
    end function
    function c_shmemx_ctx_double_atomic_fetch_min(ctx, dest, value, pe) bind(c, &
        name="shmemx_ctx_double_atomic_fetch_min")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
      real(c_double) :: c_shmemx_ctx_double_atomic_fetch_min
    end function
    subroutine c_shmemx_int_atomic_fetch_min_nbi(fetch, dest, value, pe) bind(c, name="shmemx_int_atomic_fetch_min_nbi")
      import
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmemx_long_atomic_fetch_min_nbi(fetch, dest, value, pe) bind(c, &
        name="shmemx_long_atomic_fetch_min_nbi")
      import
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_float_atomic_fetch_min_nbi(fetch, dest, value, pe) bind(c, &
        name="shmemx_float_atomic_fetch_min_nbi")
      import
      real(c_float), intent(inout), target :: fetch, dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_double_atomic_fetch_min_nbi(fetch, dest, value, pe) bind(c, &
        name="shmemx_double_atomic_fetch_min_nbi")
      import
      real(c_double), intent(inout), target :: fetch, dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_int_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmemx_ctx_int_atomic_fetch_min_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmemx_ctx_long_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmemx_ctx_long_atomic_fetch_min_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_float_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmemx_ctx_float_atomic_fetch_min_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: fetch, dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_double_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmemx_ctx_double_atomic_fetch_min_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: fetch, dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_int_atomic_max(dest, value, pe) bind(c, name="shmemx_int_atomic_max")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmemx_long_atomic_max(dest, value, pe) bind(c, name="shmemx_long_atomic_max")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_float_atomic_max(dest, value, pe) bind(c, name="shmemx_float_atomic_max")
      import
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_double_atomic_max(dest, value, pe) bind(c, name="shmemx_double_atomic_max")
      import
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_int_atomic_max(ctx, dest, value, pe) bind(c, name="shmemx_ctx_int_atomic_max")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmemx_ctx_long_atomic_max(ctx, dest, value, pe) bind(c, name="shmemx_ctx_long_atomic_max")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_float_atomic_max(ctx, dest, value, pe) bind(c, name="shmemx_ctx_float_atomic_max")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_double_atomic_max(ctx, dest, value, pe) bind(c, name="shmemx_ctx_double_atomic_max")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    function c_shmemx_int_atomic_fetch_max(dest, value, pe) bind(c, name="shmemx_int_atomic_fetch_max")
      import
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmemx_int_atomic_fetch_max
    end function
    function c_shmemx_long_atomic_fetch_max(dest, value, pe) bind(c, name="shmemx_long_atomic_fetch_max")
      import
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmemx_long_atomic_fetch_max
    end function
    function c_shmemx_float_atomic_fetch_max(dest, value, pe) bind(c, name="shmemx_float_atomic_fetch_max")
      import
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
      real(c_float) :: c_shmemx_float_atomic_fetch_max
    end function
    function c_shmemx_double_atomic_fetch_max(dest, value, pe) bind(c, name="shmemx_double_atomic_fetch_max")
      import
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
      real(c_double) :: c_shmemx_double_atomic_fetch_max
    end function
    function c_shmemx_ctx_int_atomic_fetch_max(ctx, dest, value, pe) bind(c, name="shmemx_ctx_int_atomic_fetch_max")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: dest
      integer(c_int), value :: value, pe
      integer(c_int) :: c_shmemx_ctx_int_atomic_fetch_max
    end function
    function c_shmemx_ctx_long_atomic_fetch_max(ctx, dest, value, pe) bind(c, name="shmemx_ctx_long_atomic_fetch_max")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
      integer(c_long) :: c_shmemx_ctx_long_atomic_fetch_max
    end function
    function c_shmemx_ctx_float_atomic_fetch_max(ctx, dest, value, pe) bind(c, name="shmemx_ctx_float_atomic_fetch_max")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
      real(c_float) :: c_shmemx_ctx_float_atomic_fetch_max
    end function
    function c_shmemx_ctx_double_atomic_fetch_max(ctx, dest, value, pe) bind(c, &
        name="shmemx_ctx_double_atomic_fetch_max")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
      real(c_double) :: c_shmemx_ctx_double_atomic_fetch_max
    end function
    subroutine c_shmemx_int_atomic_fetch_max_nbi(fetch, dest, value, pe) bind(c, name="shmemx_int_atomic_fetch_max_nbi")
      import
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmemx_long_atomic_fetch_max_nbi(fetch, dest, value, pe) bind(c, &
        name="shmemx_long_atomic_fetch_max_nbi")
      import
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_float_atomic_fetch_max_nbi(fetch, dest, value, pe) bind(c, &
        name="shmemx_float_atomic_fetch_max_nbi")
      import
      real(c_float), intent(inout), target :: fetch, dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_double_atomic_fetch_max_nbi(fetch, dest, value, pe) bind(c, &
        name="shmemx_double_atomic_fetch_max_nbi")
      import
      real(c_double), intent(inout), target :: fetch, dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_int_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmemx_ctx_int_atomic_fetch_max_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target :: fetch, dest
      integer(c_int), value :: value, pe
    end subroutine
    subroutine c_shmemx_ctx_long_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmemx_ctx_long_atomic_fetch_max_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target :: fetch, dest
      integer(c_long), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_float_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmemx_ctx_float_atomic_fetch_max_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: fetch, dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_double_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmemx_ctx_double_atomic_fetch_max_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: fetch, dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_float_atomic_add(dest, value, pe) bind(c, name="shmemx_float_atomic_add")
      import
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_double_atomic_add(dest, value, pe) bind(c, name="shmemx_double_atomic_add")
      import
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_float_atomic_add(ctx, dest, value, pe) bind(c, name="shmemx_ctx_float_atomic_add")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_double_atomic_add(ctx, dest, value, pe) bind(c, name="shmemx_ctx_double_atomic_add")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    function c_shmemx_float_atomic_fetch_add(dest, value, pe) bind(c, name="shmemx_float_atomic_fetch_add")
      import
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
      real(c_float) :: c_shmemx_float_atomic_fetch_add
    end function
    function c_shmemx_double_atomic_fetch_add(dest, value, pe) bind(c, name="shmemx_double_atomic_fetch_add")
      import
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
      real(c_double) :: c_shmemx_double_atomic_fetch_add
    end function
    function c_shmemx_ctx_float_atomic_fetch_add(ctx, dest, value, pe) bind(c, name="shmemx_ctx_float_atomic_fetch_add")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: dest
      real(c_float), value :: value
      integer(c_int), value :: pe
      real(c_float) :: c_shmemx_ctx_float_atomic_fetch_add
    end function
    function c_shmemx_ctx_double_atomic_fetch_add(ctx, dest, value, pe) bind(c, &
        name="shmemx_ctx_double_atomic_fetch_add")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: dest
      real(c_double), value :: value
      integer(c_int), value :: pe
      real(c_double) :: c_shmemx_ctx_double_atomic_fetch_add
    end function
    subroutine c_shmemx_float_atomic_fetch_add_nbi(fetch, dest, value, pe) bind(c, &
        name="shmemx_float_atomic_fetch_add_nbi")
      import
      real(c_float), intent(inout), target :: fetch, dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_double_atomic_fetch_add_nbi(fetch, dest, value, pe) bind(c, &
        name="shmemx_double_atomic_fetch_add_nbi")
      import
      real(c_double), intent(inout), target :: fetch, dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_float_atomic_fetch_add_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmemx_ctx_float_atomic_fetch_add_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target :: fetch, dest
      real(c_float), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_shmemx_ctx_double_atomic_fetch_add_nbi(ctx, fetch, dest, value, pe) bind(c, &
        name="shmemx_ctx_double_atomic_fetch_add_nbi")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target :: fetch, dest
      real(c_double), value :: value
      integer(c_int), value :: pe
    end subroutine
    subroutine c_f_shmemx_int_gather(dest, sources, pes, nelems) bind(c, name="oxshmem_fortran_f_shmemx_int_gather")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_int_gather(dest, sources, pes, nelems) bind(c, name="oxshmem_fortran_i_shmemx_int_gather")
      import
      integer(c_int), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_long_gather(dest, sources, pes, nelems) bind(c, name="oxshmem_fortran_f_shmemx_long_gather")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_long_gather(dest, sources, pes, nelems) bind(c, name="oxshmem_fortran_i_shmemx_long_gather")
      import
      integer(c_long), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_float_gather(dest, sources, pes, nelems) bind(c, name="oxshmem_fortran_f_shmemx_float_gather")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_float_gather(dest, sources, pes, nelems) bind(c, name="oxshmem_fortran_i_shmemx_float_gather")
      import
      real(c_float), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_double_gather(dest, sources, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_gather")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_double_gather(dest, sources, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_gather")
      import
      real(c_double), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_ctx_int_gather(ctx, dest, sources, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_int_gather")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_ctx_int_gather(ctx, dest, sources, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_int_gather")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_int), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_ctx_long_gather(ctx, dest, sources, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_long_gather")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_ctx_long_gather(ctx, dest, sources, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_long_gather")
      import
      type(shmem_ctx_t), value :: ctx
      integer(c_long), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_ctx_float_gather(ctx, dest, sources, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_float_gather")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_ctx_float_gather(ctx, dest, sources, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_float_gather")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_float), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_ctx_double_gather(ctx, dest, sources, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_double_gather")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_ctx_double_gather(ctx, dest, sources, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_double_gather")
      import
      type(shmem_ctx_t), value :: ctx
      real(c_double), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_gathermem(dest, sources, pes, size, nelems) bind(c, name="oxshmem_fortran_f_shmemx_gathermem")
      import
      type(*), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: size, nelems
    end subroutine
    subroutine c_i_shmemx_gathermem(dest, sources, pes, size, nelems) bind(c, name="oxshmem_fortran_i_shmemx_gathermem")
      import
      type(*), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: size, nelems
    end subroutine
    subroutine c_f_shmemx_ctx_gathermem(ctx, dest, sources, pes, size, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_gathermem")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: size, nelems
    end subroutine
    subroutine c_i_shmemx_ctx_gathermem(ctx, dest, sources, pes, size, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_gathermem")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, dimension(..) :: dest
      type(c_ptr), intent(in), target, dimension(..) :: sources
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: size, nelems
    end subroutine
    subroutine c_f_shmemx_int_scatter_add(dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_scatter_add")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests
      integer(c_int), intent(in), target, dimension(..) :: values, pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_int_scatter_add(dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_scatter_add")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests
      integer(c_int), intent(in), target, dimension(..) :: values, pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_long_scatter_add(dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_scatter_add")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests
      integer(c_long), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_long_scatter_add(dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_scatter_add")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests
      integer(c_long), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_float_scatter_add(dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_scatter_add")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests
      real(c_float), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_float_scatter_add(dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_scatter_add")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests
      real(c_float), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_double_scatter_add(dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_scatter_add")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests
      real(c_double), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_double_scatter_add(dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_scatter_add")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests
      real(c_double), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_ctx_int_scatter_add(ctx, dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_int_scatter_add")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests
      integer(c_int), intent(in), target, dimension(..) :: values, pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_ctx_int_scatter_add(ctx, dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_int_scatter_add")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests
      integer(c_int), intent(in), target, dimension(..) :: values, pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_ctx_long_scatter_add(ctx, dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_long_scatter_add")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests
      integer(c_long), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_ctx_long_scatter_add(ctx, dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_long_scatter_add")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests
      integer(c_long), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_ctx_float_scatter_add(ctx, dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_float_scatter_add")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests
      real(c_float), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_ctx_float_scatter_add(ctx, dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_float_scatter_add")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests
      real(c_float), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine c_f_shmemx_ctx_double_scatter_add(ctx, dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_double_scatter_add")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests
      real(c_double), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_size_t), value :: nelems
    end subroutine
    subroutine c_i_shmemx_ctx_double_scatter_add(ctx, dests, values, pes, nelems) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_double_scatter_add")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests
      real(c_double), intent(in), target, dimension(..) :: values
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: nelems
    end subroutine
    subroutine f_shmemx_putmem_nb(dest, source, nelems, pe, request) bind(c, name="oxshmem_fortran_f_shmemx_putmem_nb")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_putmem_nb(dest, source, nelems, pe, request) bind(c, name="oxshmem_fortran_i_shmemx_putmem_nb")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_putmem_nb(ctx, dest, source, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_putmem_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_ctx_putmem_nb(ctx, dest, source, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_putmem_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_putmem_nd(dest, source, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_putmem_nd")
      import
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_ctx_putmem_nd(ctx, dest, source, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_putmem_nd")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine f_shmemx_putmem_nd_nb(dest, source, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_putmem_nd_nb")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_putmem_nd_nb(ctx, dest, source, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_putmem_nd_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_putmem_vector(dests, sources, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_putmem_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_putmem_vector(dests, sources, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_putmem_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_ctx_putmem_vector(ctx, dests, sources, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_putmem_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_putmem_vector(ctx, dests, sources, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_putmem_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_putmem_vector_nb(dests, sources, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_putmem_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_putmem_vector_nb(dests, sources, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_putmem_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_ctx_putmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_putmem_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_ctx_putmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_putmem_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_getmem_nb(dest, source, nelems, pe, request) bind(c, name="oxshmem_fortran_f_shmemx_getmem_nb")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_getmem_nb(dest, source, nelems, pe, request) bind(c, name="oxshmem_fortran_i_shmemx_getmem_nb")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_getmem_nb(ctx, dest, source, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_getmem_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine i_shmemx_ctx_getmem_nb(ctx, dest, source, nelems, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_getmem_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_getmem_nd(dest, source, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_getmem_nd")
      import
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine c_f_shmemx_ctx_getmem_nd(ctx, dest, source, dst, sst, counts, ndims, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_getmem_nd")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: source
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
    end subroutine
    subroutine f_shmemx_getmem_nd_nb(dest, source, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_getmem_nd_nb")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine f_shmemx_ctx_getmem_nd_nb(ctx, dest, source, dst, sst, counts, ndims, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_getmem_nd_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
      integer(c_int), value :: ndims, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_getmem_vector(dests, sources, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_getmem_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_getmem_vector(dests, sources, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_getmem_vector")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_ctx_getmem_vector(ctx, dests, sources, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_getmem_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine c_i_shmemx_ctx_getmem_vector(ctx, dests, sources, nelems, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_getmem_vector")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: nelems, nblocks, pe
    end subroutine
    subroutine c_f_shmemx_getmem_vector_nb(dests, sources, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_getmem_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_getmem_vector_nb(dests, sources, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_getmem_vector_nb")
      import
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_f_shmemx_ctx_getmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_ctx_getmem_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_size_t), value :: nelems, nblocks
      integer(c_int), value :: pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    subroutine c_i_shmemx_ctx_getmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_ctx_getmem_vector_nb")
      import
      type(shmem_ctx_t), value :: ctx
      type(c_ptr), intent(in), target, dimension(..) :: dests, sources
      integer(c_int), value :: nelems, nblocks, pe
      type(shmemx_req_h), intent(inout), target, optional :: request
    end subroutine
    function c_shmemx_req_test(request) bind(c, name="shmemx_req_test")
      import
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: c_shmemx_req_test
    end function
    function c_shmemx_req_wait(request) bind(c, name="shmemx_req_wait")
      import
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: c_shmemx_req_wait
    end function
    function c_f_shmemx_team_from_list(parent_team, pes, size, config, config_mask, new_team) bind(c, &
        name="oxshmem_fortran_f_shmemx_team_from_list")
      import
      type(shmem_team_t), value :: parent_team
      integer(c_int), intent(in), target, dimension(..) :: pes
      integer(c_int), value :: size
      type(shmem_team_config_t), intent(in), target, optional :: config
      integer(c_int), intent(in), optional :: config_mask
      type(shmem_team_t), intent(inout), target :: new_team
      integer(c_int) :: c_f_shmemx_team_from_list
    end function
    function c_shmemx_team_malloc(team, size) bind(c, name="shmemx_team_malloc")
      import
      type(shmem_team_t), value :: team
      integer(c_size_t), value :: size
      type(c_ptr) :: c_shmemx_team_malloc
    end function
    function c_shmemx_team_calloc(team, count, size) bind(c, name="shmemx_team_calloc")
      import
      type(shmem_team_t), value :: team
      integer(c_size_t), value :: count, size
      type(c_ptr) :: c_shmemx_team_calloc
    end function
    subroutine c_shmemx_team_free(team, ptr) bind(c, name="shmemx_team_free")
      import
      type(shmem_team_t), value :: team
      type(c_ptr), value :: ptr
    end subroutine
    function c_f_shmemx_alltoallvmem(team, dest, dest_offsets, dest_sizes, source, source_offsets, source_sizes) bind(c, &
        name="oxshmem_fortran_f_shmemx_alltoallvmem")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, dimension(..) :: dest
      integer(c_size_t), intent(in), target, dimension(..) :: dest_offsets, source_offsets, source_sizes
      integer(c_size_t), intent(inout), target, dimension(..) :: dest_sizes
      type(*), intent(in), target, dimension(..) :: source
      integer(c_int) :: c_f_shmemx_alltoallvmem
    end function
    function f_shmemx_alltoallvmem_nb(team, dest, dest_offsets, dest_sizes, source, source_offsets, source_sizes, &
        request) bind(c, name="oxshmem_fortran_f_shmemx_alltoallvmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), intent(inout), target, asynchronous, dimension(..) :: dest_offsets, dest_sizes
      integer(c_size_t), intent(in), target, dimension(..) :: source_offsets, source_sizes
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_alltoallvmem_nb
    end function
    subroutine c_shmemx_barrier_all_nb(request) bind(c, name="shmemx_barrier_all_nb")
      import
      type(shmemx_req_h), intent(inout), target :: request
    end subroutine
    subroutine c_shmemx_sync_all_nb(request) bind(c, name="shmemx_sync_all_nb")
      import
      type(shmemx_req_h), intent(inout), target :: request
    end subroutine
    function c_shmemx_team_sync_nb(team, request) bind(c, name="shmemx_team_sync_nb")
      import
      type(shmem_team_t), value :: team
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: c_shmemx_team_sync_nb
    end function
    subroutine f_shmemx_heap_query(size, used, available, team_used) bind(c, name="oxshmem_fortran_f_shmemx_heap_query")
      import
      integer(c_size_t), intent(inout), target, optional, dimension(..) :: size, used, available, team_used
    end subroutine
    function c_shmemx_device_count() bind(c, name="shmemx_device_count")
      import
      integer(c_int) :: c_shmemx_device_count
    end function
    subroutine c_shmemx_device_init(device) bind(c, name="shmemx_device_init")
      import
      integer(c_int), value :: device
    end subroutine
    function c_shmemx_device_id() bind(c, name="shmemx_device_id")
      import
      integer(c_int) :: c_shmemx_device_id
    end function
    function c_shmemx_device_driver() bind(c, name="shmemx_device_driver")
      import
      type(c_ptr) :: c_shmemx_device_driver
    end function
    function c_shmemx_device_route(pe, reason) bind(c, name="shmemx_device_route")
      import
      integer(c_int), value :: pe
      type(c_ptr), intent(out) :: reason
      integer(c_int) :: c_shmemx_device_route
    end function
    subroutine c_shmemx_device_view(view) bind(c, name="shmemx_device_view")
      import
      type(c_ptr), value :: view
    end subroutine
    subroutine c_f_shmemx_gpu_module_init(module) bind(c, name="oxshmem_fortran_f_shmemx_gpu_module_init")
      import
      type(*), intent(inout), target, dimension(..) :: module
    end subroutine
    function c_shmemx_device_malloc(size) bind(c, name="shmemx_device_malloc")
      import
      integer(c_size_t), value :: size
      type(c_ptr) :: c_shmemx_device_malloc
    end function
    function c_shmemx_device_calloc(count, size) bind(c, name="shmemx_device_calloc")
      import
      integer(c_size_t), value :: count, size
      type(c_ptr) :: c_shmemx_device_calloc
    end function
    function c_shmemx_device_align(alignment, size) bind(c, name="shmemx_device_align")
      import
      integer(c_size_t), value :: alignment, size
      type(c_ptr) :: c_shmemx_device_align
    end function
    subroutine c_shmemx_device_free(ptr) bind(c, name="shmemx_device_free")
      import
      type(c_ptr), value :: ptr
    end subroutine
    function c_f_shmemx_buffer_register(addr, length) bind(c, name="oxshmem_fortran_f_shmemx_buffer_register")
      import
      type(*), intent(inout), target, dimension(..) :: addr
      integer(c_size_t), value :: length
      integer(c_int) :: c_f_shmemx_buffer_register
    end function
    function c_i_shmemx_buffer_register(addr, length) bind(c, name="oxshmem_fortran_i_shmemx_buffer_register")
      import
      type(*), intent(inout), target, dimension(..) :: addr
      integer(c_int), value :: length
      integer(c_int) :: c_i_shmemx_buffer_register
    end function
    function c_f_shmemx_buffer_unregister(addr) bind(c, name="oxshmem_fortran_f_shmemx_buffer_unregister")
      import
      type(*), intent(inout), target, dimension(..) :: addr
      integer(c_int) :: c_f_shmemx_buffer_unregister
    end function
    subroutine c_shmemx_buffer_unregister_all() bind(c, name="shmemx_buffer_unregister_all")
      import
    end subroutine
    subroutine c_shmemx_stream_create(kind, stream) bind(c, name="shmemx_stream_create")
      import
      integer(c_int), value :: kind
      type(c_ptr), intent(inout), target :: stream
    end subroutine
    subroutine c_shmemx_stream_destroy(stream) bind(c, name="shmemx_stream_destroy")
      import
      type(c_ptr), value :: stream
    end subroutine
    subroutine c_shmemx_stream_synchronize(stream) bind(c, name="shmemx_stream_synchronize")
      import
      type(c_ptr), value :: stream
    end subroutine
    function c_shmemx_stream_query(stream) bind(c, name="shmemx_stream_query")
      import
      type(c_ptr), value :: stream
      integer(c_int) :: c_shmemx_stream_query
    end function
    function c_shmemx_stream_drain(stream) bind(c, name="shmemx_stream_drain")
      import
      type(c_ptr), value :: stream
      integer(c_int) :: c_shmemx_stream_drain
    end function
    subroutine c_shmemx_call_on_stream(callback, argument, stream) bind(c, name="shmemx_call_on_stream")
      import
      type(c_funptr), value :: callback
      type(c_ptr), value :: argument, stream
    end subroutine
    subroutine f_shmemx_putmem_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_putmem_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_putmem_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_putmem_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_getmem_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_getmem_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_getmem_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_getmem_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_putmem_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_putmem_signal_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_putmem_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_putmem_signal_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_putmem_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_putmem_nbi_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_putmem_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_putmem_nbi_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_getmem_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_getmem_nbi_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_getmem_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_getmem_nbi_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_putmem_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_putmem_signal_nbi_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_putmem_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_putmem_signal_nbi_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_int_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_put_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_int_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_put_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_long_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_put_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_long_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_put_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_float_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_put_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_float_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_put_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_double_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_put_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_double_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_put_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexf_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_put_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexf_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_put_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexd_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_put_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexd_put_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_put_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_int_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_get_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_int_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_get_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_long_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_get_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_long_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_get_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_float_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_get_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_float_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_get_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_double_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_get_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_double_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_get_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexf_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_get_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexf_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_get_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexd_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_get_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexd_get_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_get_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_int_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_put_signal_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_int_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_put_signal_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_long_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_put_signal_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_long_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_put_signal_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_float_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_put_signal_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_float_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_put_signal_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_double_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_put_signal_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_double_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_put_signal_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexf_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_f_shmemx_complexf_put_signal_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexf_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_i_shmemx_complexf_put_signal_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexd_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_f_shmemx_complexd_put_signal_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexd_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_i_shmemx_complexd_put_signal_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_int_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_put_nbi_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_int_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_put_nbi_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_long_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_put_nbi_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_long_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_put_nbi_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_float_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_put_nbi_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_float_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_put_nbi_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_double_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_put_nbi_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_double_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_put_nbi_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexf_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_put_nbi_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexf_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_put_nbi_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexd_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_put_nbi_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexd_put_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_put_nbi_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_int_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_get_nbi_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_int_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_get_nbi_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_long_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_get_nbi_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_long_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_get_nbi_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_float_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_get_nbi_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_float_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_get_nbi_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_double_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_get_nbi_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_double_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_get_nbi_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexf_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_get_nbi_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexf_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_get_nbi_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexd_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_get_nbi_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexd_get_nbi_on_stream(dest, source, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_get_nbi_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_int_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_put_signal_nbi_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_int_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_put_signal_nbi_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_long_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_f_shmemx_long_put_signal_nbi_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_long_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_i_shmemx_long_put_signal_nbi_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_float_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_f_shmemx_float_put_signal_nbi_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_float_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_i_shmemx_float_put_signal_nbi_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_double_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_f_shmemx_double_put_signal_nbi_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_double_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_i_shmemx_double_put_signal_nbi_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexf_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_f_shmemx_complexf_put_signal_nbi_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexf_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_i_shmemx_complexf_put_signal_nbi_on_stream")
      import
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_float_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_complexd_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_f_shmemx_complexd_put_signal_nbi_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_complexd_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, &
        stream) bind(c, name="oxshmem_fortran_i_shmemx_complexd_put_signal_nbi_on_stream")
      import
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest
      complex(c_double_complex), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, sig_op, pe
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_int_iput_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_iput_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_int_iput_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_iput_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_long_iput_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_iput_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_long_iput_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_iput_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_float_iput_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_iput_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_float_iput_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_iput_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_double_iput_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_iput_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_double_iput_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_iput_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_int_iget_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_iget_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_int_iget_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_iget_on_stream")
      import
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_long_iget_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_iget_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_long_iget_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_iget_on_stream")
      import
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_float_iget_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_iget_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_float_iget_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_iget_on_stream")
      import
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_double_iget_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_iget_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, nelems
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_double_iget_on_stream(dest, source, dst, sst, nelems, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_iget_on_stream")
      import
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, nelems, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_ibputmem_on_stream(dest, source, dst, sst, bsize, nblocks, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_ibputmem_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_ibputmem_on_stream(dest, source, dst, sst, bsize, nblocks, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_ibputmem_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_ibgetmem_on_stream(dest, source, dst, sst, bsize, nblocks, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_ibgetmem_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_ibgetmem_on_stream(dest, source, dst, sst, bsize, nblocks, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_ibgetmem_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_pmem_on_stream(dest, value, size, pe, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_pmem_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: value
      integer(c_size_t), value :: size
      integer(c_int), value :: pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_pmem_on_stream(dest, value, size, pe, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_pmem_on_stream")
      import
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, dimension(..) :: value
      integer(c_int), value :: size, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine c_shmemx_signal_op_on_stream(sig_addr, signal, sig_op, pe, stream) bind(c, &
        name="shmemx_signal_op_on_stream")
      import
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal
      integer(c_int), value :: sig_op, pe
      type(c_ptr), value :: stream
    end subroutine
    subroutine c_shmemx_signal_wait_until_on_stream(sig_addr, cmp, cmp_value, stream) bind(c, &
        name="shmemx_signal_wait_until_on_stream")
      import
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int), value :: cmp
      integer(c_int64_t), value :: cmp_value
      type(c_ptr), value :: stream
    end subroutine
    subroutine c_shmemx_quiet_on_stream(stream) bind(c, name="shmemx_quiet_on_stream")
      import
      type(c_ptr), value :: stream
    end subroutine
    subroutine f_shmemx_wait_until_all_on_stream(type, ivars, nelems, status, cmp, cmp_value, cmp_values, &
        stream) bind(c, name="oxshmem_fortran_f_shmemx_wait_until_all_on_stream")
      import
      integer(c_int), value :: type, cmp
      type(*), intent(inout), target, asynchronous, dimension(..) :: ivars
      integer(c_size_t), value :: nelems
      integer(c_int), intent(in), target, optional, asynchronous, dimension(..) :: status
      integer(c_int64_t), value :: cmp_value
      type(*), intent(in), target, asynchronous, dimension(..) :: cmp_values
      type(c_ptr), value :: stream
    end subroutine
    subroutine i_shmemx_wait_until_all_on_stream(type, ivars, nelems, status, cmp, cmp_value, cmp_values, &
        stream) bind(c, name="oxshmem_fortran_i_shmemx_wait_until_all_on_stream")
      import
      integer(c_int), value :: type, nelems, cmp
      type(*), intent(inout), target, asynchronous, dimension(..) :: ivars
      integer(c_int), intent(in), target, optional, asynchronous, dimension(..) :: status
      integer(c_int64_t), value :: cmp_value
      type(*), intent(in), target, asynchronous, dimension(..) :: cmp_values
      type(c_ptr), value :: stream
    end subroutine
    subroutine c_shmemx_barrier_all_on_stream(stream) bind(c, name="shmemx_barrier_all_on_stream")
      import
      type(c_ptr), value :: stream
    end subroutine
    subroutine c_shmemx_sync_all_on_stream(stream) bind(c, name="shmemx_sync_all_on_stream")
      import
      type(c_ptr), value :: stream
    end subroutine
    function c_shmemx_barrier_on_stream(team, stream) bind(c, name="shmemx_barrier_on_stream")
      import
      type(shmem_team_t), value :: team
      type(c_ptr), value :: stream
      integer(c_int) :: c_shmemx_barrier_on_stream
    end function
    function c_shmemx_team_sync_on_stream(team, stream) bind(c, name="shmemx_team_sync_on_stream")
      import
      type(shmem_team_t), value :: team
      type(c_ptr), value :: stream
      integer(c_int) :: c_shmemx_team_sync_on_stream
    end function
    function f_shmemx_broadcastmem_on_stream(team, dest, source, nelems, PE_root, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_broadcastmem_on_stream")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_broadcastmem_on_stream
    end function
    function i_shmemx_broadcastmem_on_stream(team, dest, source, nelems, PE_root, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_broadcastmem_on_stream")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, PE_root
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_broadcastmem_on_stream
    end function
    function f_shmemx_fcollectmem_on_stream(team, dest, source, nelems, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_fcollectmem_on_stream")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_fcollectmem_on_stream
    end function
    function i_shmemx_fcollectmem_on_stream(team, dest, source, nelems, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_fcollectmem_on_stream")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_fcollectmem_on_stream
    end function
    function f_shmemx_alltoallmem_on_stream(team, dest, source, nelems, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_alltoallmem_on_stream")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_alltoallmem_on_stream
    end function
    function i_shmemx_alltoallmem_on_stream(team, dest, source, nelems, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_alltoallmem_on_stream")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_alltoallmem_on_stream
    end function
    function f_shmemx_int_sum_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_sum_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_int_sum_reduce_on_stream
    end function
    function i_shmemx_int_sum_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_sum_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_int_sum_reduce_on_stream
    end function
    function f_shmemx_long_sum_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_sum_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_long_sum_reduce_on_stream
    end function
    function i_shmemx_long_sum_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_sum_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_long_sum_reduce_on_stream
    end function
    function f_shmemx_float_sum_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_sum_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_float_sum_reduce_on_stream
    end function
    function i_shmemx_float_sum_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_sum_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_float_sum_reduce_on_stream
    end function
    function f_shmemx_double_sum_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_sum_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_double_sum_reduce_on_stream
    end function
    function i_shmemx_double_sum_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_sum_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_double_sum_reduce_on_stream
    end function
    function f_shmemx_int_prod_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_prod_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_int_prod_reduce_on_stream
    end function
    function i_shmemx_int_prod_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_prod_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_int_prod_reduce_on_stream
    end function
    function f_shmemx_long_prod_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_prod_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_long_prod_reduce_on_stream
    end function
    function i_shmemx_long_prod_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_prod_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_long_prod_reduce_on_stream
    end function
    function f_shmemx_float_prod_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_prod_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_float_prod_reduce_on_stream
    end function
    function i_shmemx_float_prod_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_prod_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_float_prod_reduce_on_stream
    end function
    function f_shmemx_double_prod_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_prod_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_double_prod_reduce_on_stream
    end function
    function i_shmemx_double_prod_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_prod_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_double_prod_reduce_on_stream
    end function
    function f_shmemx_int_min_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_min_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_int_min_reduce_on_stream
    end function
    function i_shmemx_int_min_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_min_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_int_min_reduce_on_stream
    end function
    function f_shmemx_long_min_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_min_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_long_min_reduce_on_stream
    end function
    function i_shmemx_long_min_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_min_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_long_min_reduce_on_stream
    end function
    function f_shmemx_float_min_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_min_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_float_min_reduce_on_stream
    end function
    function i_shmemx_float_min_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_min_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_float_min_reduce_on_stream
    end function
    function f_shmemx_double_min_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_min_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_double_min_reduce_on_stream
    end function
    function i_shmemx_double_min_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_min_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_double_min_reduce_on_stream
    end function
    function f_shmemx_int_max_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_max_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_int_max_reduce_on_stream
    end function
    function i_shmemx_int_max_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_max_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_int), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_int_max_reduce_on_stream
    end function
    function f_shmemx_long_max_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_max_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_long_max_reduce_on_stream
    end function
    function i_shmemx_long_max_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_max_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest
      integer(c_long), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_long_max_reduce_on_stream
    end function
    function f_shmemx_float_max_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_max_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_float_max_reduce_on_stream
    end function
    function i_shmemx_float_max_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_max_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_float), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_float_max_reduce_on_stream
    end function
    function f_shmemx_double_max_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_max_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_double_max_reduce_on_stream
    end function
    function i_shmemx_double_max_reduce_on_stream(team, dest, source, nreduce, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_max_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest
      real(c_double), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_double_max_reduce_on_stream
    end function
    function f_shmemx_reduce_on_stream(team, dest, source, nreduce, type, op, stream) bind(c, &
        name="oxshmem_fortran_f_shmemx_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nreduce
      integer(c_int), value :: type, op
      type(c_ptr), value :: stream
      integer(c_int) :: f_shmemx_reduce_on_stream
    end function
    function i_shmemx_reduce_on_stream(team, dest, source, nreduce, type, op, stream) bind(c, &
        name="oxshmem_fortran_i_shmemx_reduce_on_stream")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nreduce, type, op
      type(c_ptr), value :: stream
      integer(c_int) :: i_shmemx_reduce_on_stream
    end function
    subroutine c_shmemx_plan_create(plan) bind(c, name="shmemx_plan_create")
      import
      type(shmemx_plan_t), intent(inout), target :: plan
    end subroutine
    subroutine f_shmemx_plan_putmem(plan, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmemx_plan_putmem")
      import
      type(shmemx_plan_t), value :: plan
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmemx_plan_putmem(plan, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmemx_plan_putmem")
      import
      type(shmemx_plan_t), value :: plan
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmemx_plan_ibputmem(plan, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_plan_ibputmem")
      import
      type(shmemx_plan_t), value :: plan
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmemx_plan_ibputmem(plan, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_plan_ibputmem")
      import
      type(shmemx_plan_t), value :: plan
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine f_shmemx_plan_getmem(plan, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_f_shmemx_plan_getmem")
      import
      type(shmemx_plan_t), value :: plan
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmemx_plan_getmem(plan, dest, source, nelems, pe) bind(c, name="oxshmem_fortran_i_shmemx_plan_getmem")
      import
      type(shmemx_plan_t), value :: plan
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: nelems, pe
    end subroutine
    subroutine f_shmemx_plan_ibgetmem(plan, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_f_shmemx_plan_ibgetmem")
      import
      type(shmemx_plan_t), value :: plan
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_size_t), value :: dst, sst, bsize, nblocks
      integer(c_int), value :: pe
    end subroutine
    subroutine i_shmemx_plan_ibgetmem(plan, dest, source, dst, sst, bsize, nblocks, pe) bind(c, &
        name="oxshmem_fortran_i_shmemx_plan_ibgetmem")
      import
      type(shmemx_plan_t), value :: plan
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest
      type(*), intent(in), target, asynchronous, dimension(..) :: source
      integer(c_int), value :: dst, sst, bsize, nblocks, pe
    end subroutine
    subroutine c_shmemx_plan_signal_op(plan, sig_addr, signal, step, sig_op, pe) bind(c, name="shmemx_plan_signal_op")
      import
      type(shmemx_plan_t), value :: plan
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int64_t), value :: signal, step
      integer(c_int), value :: sig_op, pe
    end subroutine
    subroutine c_shmemx_plan_signal_wait_until(plan, sig_addr, cmp, cmp_value, step) bind(c, &
        name="shmemx_plan_signal_wait_until")
      import
      type(shmemx_plan_t), value :: plan
      integer(c_int64_t), intent(inout), target :: sig_addr
      integer(c_int), value :: cmp
      integer(c_int64_t), value :: cmp_value, step
    end subroutine
    subroutine c_shmemx_plan_commit(plan) bind(c, name="shmemx_plan_commit")
      import
      type(shmemx_plan_t), value :: plan
    end subroutine
    subroutine c_shmemx_plan_start(plan) bind(c, name="shmemx_plan_start")
      import
      type(shmemx_plan_t), value :: plan
    end subroutine
    subroutine c_shmemx_plan_start_on_stream(plan, stream) bind(c, name="shmemx_plan_start_on_stream")
      import
      type(shmemx_plan_t), value :: plan
      type(c_ptr), value :: stream
    end subroutine
    subroutine c_shmemx_plan_destroy(plan) bind(c, name="shmemx_plan_destroy")
      import
      type(shmemx_plan_t), value :: plan
    end subroutine
    function c_shmemx_mailbox_create(team, item_size, options, mailbox) bind(c, name="shmemx_mailbox_create")
      import
      type(shmem_team_t), value :: team
      integer(c_size_t), value :: item_size
      integer(c_long), value :: options
      type(shmemx_mailbox_t), intent(inout), target :: mailbox
      integer(c_int) :: c_shmemx_mailbox_create
    end function
    function c_f_shmemx_mailbox_push(mailbox, item, size, pe) bind(c, name="oxshmem_fortran_f_shmemx_mailbox_push")
      import
      type(shmemx_mailbox_t), value :: mailbox
      type(*), intent(in), target, dimension(..) :: item
      integer(c_size_t), value :: size
      integer(c_int), value :: pe
      integer(c_int) :: c_f_shmemx_mailbox_push
    end function
    function c_i_shmemx_mailbox_push(mailbox, item, size, pe) bind(c, name="oxshmem_fortran_i_shmemx_mailbox_push")
      import
      type(shmemx_mailbox_t), value :: mailbox
      type(*), intent(in), target, dimension(..) :: item
      integer(c_int), value :: size, pe
      integer(c_int) :: c_i_shmemx_mailbox_push
    end function
    function c_shmemx_mailbox_pull(mailbox, items, sender) bind(c, name="shmemx_mailbox_pull")
      import
      type(shmemx_mailbox_t), value :: mailbox
      type(c_ptr), intent(inout), target :: items
      integer(c_int), intent(inout), target, optional :: sender
      integer(c_size_t) :: c_shmemx_mailbox_pull
    end function
    subroutine c_shmemx_mailbox_done(mailbox) bind(c, name="shmemx_mailbox_done")
      import
      type(shmemx_mailbox_t), value :: mailbox
    end subroutine
    subroutine c_shmemx_mailbox_destroy(mailbox) bind(c, name="shmemx_mailbox_destroy")
      import
      type(shmemx_mailbox_t), value :: mailbox
    end subroutine
    function f_shmemx_float_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_float_alltoall_nb
    end function
    function i_shmemx_float_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_float_alltoall_nb
    end function
    function f_shmemx_double_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_double_alltoall_nb
    end function
    function i_shmemx_double_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_double_alltoall_nb
    end function
    function f_shmemx_complexf_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexf_alltoall_nb
    end function
    function i_shmemx_complexf_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexf_alltoall_nb
    end function
    function f_shmemx_complexd_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexd_alltoall_nb
    end function
    function i_shmemx_complexd_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexd_alltoall_nb
    end function
    function f_shmemx_int_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int_alltoall_nb
    end function
    function i_shmemx_int_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int_alltoall_nb
    end function
    function f_shmemx_long_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_long_alltoall_nb
    end function
    function i_shmemx_long_alltoall_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_alltoall_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_long_alltoall_nb
    end function
    function f_shmemx_alltoallmem_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_alltoallmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_alltoallmem_nb
    end function
    function i_shmemx_alltoallmem_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_alltoallmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_alltoallmem_nb
    end function
    function f_shmemx_float_alltoalls_nb(team, dest, source, dst, sst, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_alltoalls_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: dst, sst, nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_float_alltoalls_nb
    end function
    function i_shmemx_float_alltoalls_nb(team, dest, source, dst, sst, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_alltoalls_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: dst, sst, nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_float_alltoalls_nb
    end function
    function f_shmemx_double_alltoalls_nb(team, dest, source, dst, sst, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_alltoalls_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: dst, sst, nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_double_alltoalls_nb
    end function
    function i_shmemx_double_alltoalls_nb(team, dest, source, dst, sst, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_alltoalls_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: dst, sst, nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_double_alltoalls_nb
    end function
    function f_shmemx_int_alltoalls_nb(team, dest, source, dst, sst, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_alltoalls_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: dst, sst, nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int_alltoalls_nb
    end function
    function i_shmemx_int_alltoalls_nb(team, dest, source, dst, sst, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_alltoalls_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: dst, sst, nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int_alltoalls_nb
    end function
    function f_shmemx_long_alltoalls_nb(team, dest, source, dst, sst, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_alltoalls_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: dst, sst, nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_long_alltoalls_nb
    end function
    function i_shmemx_long_alltoalls_nb(team, dest, source, dst, sst, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_alltoalls_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: dst, sst, nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_long_alltoalls_nb
    end function
    function f_shmemx_alltoallsmem_nb(team, dest, source, dst, sst, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_alltoallsmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: dst, sst, nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_alltoallsmem_nb
    end function
    function i_shmemx_alltoallsmem_nb(team, dest, source, dst, sst, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_alltoallsmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: dst, sst, nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_alltoallsmem_nb
    end function
    function f_shmemx_float_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_float_broadcast_nb
    end function
    function i_shmemx_float_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems, PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_float_broadcast_nb
    end function
    function f_shmemx_double_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_double_broadcast_nb
    end function
    function i_shmemx_double_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems, PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_double_broadcast_nb
    end function
    function f_shmemx_complexf_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexf_broadcast_nb
    end function
    function i_shmemx_complexf_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems, PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexf_broadcast_nb
    end function
    function f_shmemx_complexd_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexd_broadcast_nb
    end function
    function i_shmemx_complexd_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems, PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexd_broadcast_nb
    end function
    function f_shmemx_int_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int_broadcast_nb
    end function
    function i_shmemx_int_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems, PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int_broadcast_nb
    end function
    function f_shmemx_long_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_long_broadcast_nb
    end function
    function i_shmemx_long_broadcast_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_broadcast_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems, PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_long_broadcast_nb
    end function
    function f_shmemx_broadcastmem_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_broadcastmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      integer(c_int), value :: PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_broadcastmem_nb
    end function
    function i_shmemx_broadcastmem_nb(team, dest, source, nelems, PE_root, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_broadcastmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems, PE_root
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_broadcastmem_nb
    end function
    function f_shmemx_float_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_collect_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_float_collect_nb
    end function
    function i_shmemx_float_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_collect_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_float_collect_nb
    end function
    function f_shmemx_double_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_collect_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_double_collect_nb
    end function
    function i_shmemx_double_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_collect_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_double_collect_nb
    end function
    function f_shmemx_complexf_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_collect_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexf_collect_nb
    end function
    function i_shmemx_complexf_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_collect_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexf_collect_nb
    end function
    function f_shmemx_complexd_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_collect_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexd_collect_nb
    end function
    function i_shmemx_complexd_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_collect_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexd_collect_nb
    end function
    function f_shmemx_int_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_collect_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int_collect_nb
    end function
    function i_shmemx_int_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_collect_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int_collect_nb
    end function
    function f_shmemx_long_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_collect_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_long_collect_nb
    end function
    function i_shmemx_long_collect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_collect_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_long_collect_nb
    end function
    function f_shmemx_float_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_float_fcollect_nb
    end function
    function i_shmemx_float_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_float_fcollect_nb
    end function
    function f_shmemx_double_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_double_fcollect_nb
    end function
    function i_shmemx_double_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_double_fcollect_nb
    end function
    function f_shmemx_complexf_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexf_fcollect_nb
    end function
    function i_shmemx_complexf_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexf_fcollect_nb
    end function
    function f_shmemx_complexd_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexd_fcollect_nb
    end function
    function i_shmemx_complexd_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexd_fcollect_nb
    end function
    function f_shmemx_int_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int_fcollect_nb
    end function
    function i_shmemx_int_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int_fcollect_nb
    end function
    function f_shmemx_long_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_long_fcollect_nb
    end function
    function i_shmemx_long_fcollect_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_fcollect_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_long_fcollect_nb
    end function
    function f_shmemx_collectmem_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_collectmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_collectmem_nb
    end function
    function i_shmemx_collectmem_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_collectmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_collectmem_nb
    end function
    function f_shmemx_fcollectmem_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_fcollectmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_fcollectmem_nb
    end function
    function i_shmemx_fcollectmem_nb(team, dest, source, nelems, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_fcollectmem_nb")
      import
      type(shmem_team_t), value :: team
      type(*), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nelems
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_fcollectmem_nb
    end function
    function f_shmemx_int32_and_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int32_and_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int32_and_reduce_nb
    end function
    function i_shmemx_int32_and_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int32_and_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int32_and_reduce_nb
    end function
    function f_shmemx_int64_and_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int64_and_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int64_and_reduce_nb
    end function
    function i_shmemx_int64_and_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int64_and_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int64_and_reduce_nb
    end function
    function f_shmemx_int32_or_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int32_or_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int32_or_reduce_nb
    end function
    function i_shmemx_int32_or_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int32_or_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int32_or_reduce_nb
    end function
    function f_shmemx_int64_or_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int64_or_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int64_or_reduce_nb
    end function
    function i_shmemx_int64_or_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int64_or_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int64_or_reduce_nb
    end function
    function f_shmemx_int32_xor_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int32_xor_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int32_xor_reduce_nb
    end function
    function i_shmemx_int32_xor_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int32_xor_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int32_xor_reduce_nb
    end function
    function f_shmemx_int64_xor_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int64_xor_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int64_xor_reduce_nb
    end function
    function i_shmemx_int64_xor_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int64_xor_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int64_xor_reduce_nb
    end function
    function f_shmemx_int_max_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_max_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int_max_reduce_nb
    end function
    function i_shmemx_int_max_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_max_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int_max_reduce_nb
    end function
    function f_shmemx_long_max_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_max_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_long_max_reduce_nb
    end function
    function i_shmemx_long_max_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_max_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_long_max_reduce_nb
    end function
    function f_shmemx_float_max_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_max_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_float_max_reduce_nb
    end function
    function i_shmemx_float_max_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_max_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_float_max_reduce_nb
    end function
    function f_shmemx_double_max_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_max_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_double_max_reduce_nb
    end function
    function i_shmemx_double_max_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_max_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_double_max_reduce_nb
    end function
    function f_shmemx_int_min_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_min_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int_min_reduce_nb
    end function
    function i_shmemx_int_min_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_min_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int_min_reduce_nb
    end function
    function f_shmemx_long_min_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_min_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_long_min_reduce_nb
    end function
    function i_shmemx_long_min_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_min_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_long_min_reduce_nb
    end function
    function f_shmemx_float_min_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_min_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_float_min_reduce_nb
    end function
    function i_shmemx_float_min_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_min_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_float_min_reduce_nb
    end function
    function f_shmemx_double_min_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_min_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_double_min_reduce_nb
    end function
    function i_shmemx_double_min_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_min_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_double_min_reduce_nb
    end function
    function f_shmemx_int_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int_sum_reduce_nb
    end function
    function i_shmemx_int_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int_sum_reduce_nb
    end function
    function f_shmemx_long_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_long_sum_reduce_nb
    end function
    function i_shmemx_long_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_long_sum_reduce_nb
    end function
    function f_shmemx_float_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_float_sum_reduce_nb
    end function
    function i_shmemx_float_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_float_sum_reduce_nb
    end function
    function f_shmemx_double_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_double_sum_reduce_nb
    end function
    function i_shmemx_double_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_double_sum_reduce_nb
    end function
    function f_shmemx_complexd_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexd_sum_reduce_nb
    end function
    function i_shmemx_complexd_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexd_sum_reduce_nb
    end function
    function f_shmemx_complexf_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexf_sum_reduce_nb
    end function
    function i_shmemx_complexf_sum_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_sum_reduce_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexf_sum_reduce_nb
    end function
    function f_shmemx_int_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_int_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_int_prod_reduce_nb
    end function
    function i_shmemx_int_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_int_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_int), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_int_prod_reduce_nb
    end function
    function f_shmemx_long_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_long_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_long_prod_reduce_nb
    end function
    function i_shmemx_long_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_long_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      integer(c_long), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_long_prod_reduce_nb
    end function
    function f_shmemx_float_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_float_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_float_prod_reduce_nb
    end function
    function i_shmemx_float_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_float_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_float), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_float_prod_reduce_nb
    end function
    function f_shmemx_double_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_double_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_double_prod_reduce_nb
    end function
    function i_shmemx_double_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_double_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      real(c_double), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_double_prod_reduce_nb
    end function
    function f_shmemx_complexd_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexd_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexd_prod_reduce_nb
    end function
    function i_shmemx_complexd_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexd_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_double_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexd_prod_reduce_nb
    end function
    function f_shmemx_complexf_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_f_shmemx_complexf_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_size_t), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: f_shmemx_complexf_prod_reduce_nb
    end function
    function i_shmemx_complexf_prod_reduce_nb(team, dest, source, nreduce, request) bind(c, &
        name="oxshmem_fortran_i_shmemx_complexf_prod_reduce_nb")
      import
      type(shmem_team_t), value :: team
      complex(c_float_complex), intent(inout), target, asynchronous, dimension(..) :: dest, source
      integer(c_int), value :: nreduce
      type(shmemx_req_h), intent(inout), target :: request
      integer(c_int) :: i_shmemx_complexf_prod_reduce_nb
    end function
  end interface

  public :: shmem_init
  interface shmem_init
    procedure c_shmem_init
  end interface
  public :: shmem_my_pe
  interface shmem_my_pe
    procedure c_shmem_my_pe
  end interface
  public :: shmem_n_pes
  interface shmem_n_pes
    procedure c_shmem_n_pes
  end interface
  public :: shmem_finalize
  interface shmem_finalize
    procedure c_shmem_finalize
  end interface
  public :: shmem_query_initialized
  interface shmem_query_initialized
    procedure c_shmem_query_initialized
  end interface
  public :: shmem_global_exit
  interface shmem_global_exit
    procedure c_shmem_global_exit
  end interface
  public :: shmem_pe_accessible
  interface shmem_pe_accessible
    procedure c_shmem_pe_accessible
  end interface
  public :: shmem_addr_accessible
  interface shmem_addr_accessible
    procedure f_shmem_addr_accessible
  end interface
  public :: shmem_ptr
  interface shmem_ptr
    procedure f_shmem_ptr
  end interface
  public :: shmem_team_ptr
  interface shmem_team_ptr
    procedure f_shmem_team_ptr
  end interface
  public :: shmem_info_get_version
  interface shmem_info_get_version
    procedure c_shmem_info_get_version
  end interface
  public :: shmem_init_thread
  interface shmem_init_thread
    procedure c_shmem_init_thread
  end interface
  public :: shmem_query_thread
  interface shmem_query_thread
    procedure c_shmem_query_thread
  end interface
  public :: shmem_malloc
  interface shmem_malloc
    procedure c_shmem_malloc, i_shmem_malloc
  end interface
  public :: shmem_free
  interface shmem_free
    procedure c_shmem_free
  end interface
  public :: shmem_realloc
  interface shmem_realloc
    procedure c_shmem_realloc, i_shmem_realloc
  end interface
  public :: shmem_align
  interface shmem_align
    procedure c_shmem_align, i_shmem_align
  end interface
  public :: shmem_malloc_with_hints
  interface shmem_malloc_with_hints
    procedure f_shmem_malloc_with_hints, i_shmem_malloc_with_hints
  end interface
  public :: shmem_calloc
  interface shmem_calloc
    procedure c_shmem_calloc, i_shmem_calloc
  end interface
  public :: shmem_team_my_pe
  interface shmem_team_my_pe
    procedure c_shmem_team_my_pe
  end interface
  public :: shmem_team_n_pes
  interface shmem_team_n_pes
    procedure c_shmem_team_n_pes
  end interface
  public :: shmem_team_get_config
  interface shmem_team_get_config
    procedure f_shmem_team_get_config
  end interface
  public :: shmem_team_translate_pe
  interface shmem_team_translate_pe
    procedure c_shmem_team_translate_pe
  end interface
  public :: shmem_team_split_strided
  interface shmem_team_split_strided
    procedure f_shmem_team_split_strided
  end interface
  public :: shmem_team_split_2d
  interface shmem_team_split_2d
    procedure f_shmem_team_split_2d
  end interface
  public :: shmem_team_destroy
  interface shmem_team_destroy
    procedure c_shmem_team_destroy
  end interface
  public :: shmem_ctx_create
  interface shmem_ctx_create
    procedure f_shmem_ctx_create
  end interface
  public :: shmem_team_create_ctx
  interface shmem_team_create_ctx
    procedure f_shmem_team_create_ctx
  end interface
  public :: shmem_ctx_destroy
  interface shmem_ctx_destroy
    procedure c_shmem_ctx_destroy
  end interface
  public :: shmem_ctx_get_team
  interface shmem_ctx_get_team
    procedure c_shmem_ctx_get_team
  end interface
  public :: shmem_ctx_session_start
  interface shmem_ctx_session_start
    procedure f_shmem_ctx_session_start
  end interface
  public :: shmem_ctx_session_stop
  interface shmem_ctx_session_stop
    procedure c_shmem_ctx_session_stop
  end interface
  public :: shmem_float_put
  interface shmem_float_put
    procedure f_shmem_float_put, i_shmem_float_put
  end interface
  public :: shmem_put
  interface shmem_put
    procedure f_shmem_float_put, i_shmem_float_put, f_shmem_double_put, i_shmem_double_put, f_shmem_complexf_put, &
        i_shmem_complexf_put, f_shmem_complexd_put, i_shmem_complexd_put, f_shmem_int_put, i_shmem_int_put, &
        f_shmem_long_put, i_shmem_long_put, f_shmem_ctx_float_put, i_shmem_ctx_float_put, f_shmem_ctx_double_put, &
        i_shmem_ctx_double_put, f_shmem_ctx_complexf_put, i_shmem_ctx_complexf_put, f_shmem_ctx_complexd_put, &
        i_shmem_ctx_complexd_put, f_shmem_ctx_int_put, i_shmem_ctx_int_put, f_shmem_ctx_long_put, i_shmem_ctx_long_put
  end interface
  public :: shmem_double_put
  interface shmem_double_put
    procedure f_shmem_double_put, i_shmem_double_put
  end interface
  public :: shmem_complexf_put
  interface shmem_complexf_put
    procedure f_shmem_complexf_put, i_shmem_complexf_put
  end interface
  public :: shmem_complexd_put
  interface shmem_complexd_put
    procedure f_shmem_complexd_put, i_shmem_complexd_put
  end interface
  public :: shmem_int_put
  interface shmem_int_put
    procedure f_shmem_int_put, i_shmem_int_put
  end interface
  public :: shmem_long_put
  interface shmem_long_put
    procedure f_shmem_long_put, i_shmem_long_put
  end interface
  public :: shmem_ctx_float_put
  interface shmem_ctx_float_put
    procedure f_shmem_ctx_float_put, i_shmem_ctx_float_put
  end interface
  public :: shmem_ctx_double_put
  interface shmem_ctx_double_put
    procedure f_shmem_ctx_double_put, i_shmem_ctx_double_put
  end interface
  public :: shmem_ctx_complexf_put
  interface shmem_ctx_complexf_put
    procedure f_shmem_ctx_complexf_put, i_shmem_ctx_complexf_put
  end interface
  public :: shmem_ctx_complexd_put
  interface shmem_ctx_complexd_put
    procedure f_shmem_ctx_complexd_put, i_shmem_ctx_complexd_put
  end interface
  public :: shmem_ctx_int_put
  interface shmem_ctx_int_put
    procedure f_shmem_ctx_int_put, i_shmem_ctx_int_put
  end interface
  public :: shmem_ctx_long_put
  interface shmem_ctx_long_put
    procedure f_shmem_ctx_long_put, i_shmem_ctx_long_put
  end interface
  public :: shmem_putmem
  interface shmem_putmem
    procedure f_shmem_putmem, i_shmem_putmem
  end interface
  public :: shmem_ctx_putmem
  interface shmem_ctx_putmem
    procedure f_shmem_ctx_putmem, i_shmem_ctx_putmem
  end interface
  public :: shmem_float_p
  interface shmem_float_p
    procedure c_shmem_float_p
  end interface
  public :: shmem_p
  interface shmem_p
    procedure c_shmem_float_p, c_shmem_double_p, c_shmem_int_p, c_shmem_long_p, c_shmem_ctx_float_p, &
        c_shmem_ctx_double_p, c_shmem_ctx_int_p, c_shmem_ctx_long_p
  end interface
  public :: shmem_double_p
  interface shmem_double_p
    procedure c_shmem_double_p
  end interface
  public :: shmem_int_p
  interface shmem_int_p
    procedure c_shmem_int_p
  end interface
  public :: shmem_long_p
  interface shmem_long_p
    procedure c_shmem_long_p
  end interface
  public :: shmem_ctx_float_p
  interface shmem_ctx_float_p
    procedure c_shmem_ctx_float_p
  end interface
  public :: shmem_ctx_double_p
  interface shmem_ctx_double_p
    procedure c_shmem_ctx_double_p
  end interface
  public :: shmem_ctx_int_p
  interface shmem_ctx_int_p
    procedure c_shmem_ctx_int_p
  end interface
  public :: shmem_ctx_long_p
  interface shmem_ctx_long_p
    procedure c_shmem_ctx_long_p
  end interface
  public :: shmem_float_iput
  interface shmem_float_iput
    procedure f_shmem_float_iput, i_shmem_float_iput
  end interface
  public :: shmem_iput
  interface shmem_iput
    procedure f_shmem_float_iput, i_shmem_float_iput, f_shmem_double_iput, i_shmem_double_iput, f_shmem_complexf_iput, &
        i_shmem_complexf_iput, f_shmem_complexd_iput, i_shmem_complexd_iput, f_shmem_int_iput, i_shmem_int_iput, &
        f_shmem_long_iput, i_shmem_long_iput, f_shmem_ctx_float_iput, i_shmem_ctx_float_iput, f_shmem_ctx_double_iput, &
        i_shmem_ctx_double_iput, f_shmem_ctx_complexf_iput, i_shmem_ctx_complexf_iput, f_shmem_ctx_complexd_iput, &
        i_shmem_ctx_complexd_iput, f_shmem_ctx_int_iput, i_shmem_ctx_int_iput, f_shmem_ctx_long_iput, &
        i_shmem_ctx_long_iput
  end interface
  public :: shmem_double_iput
  interface shmem_double_iput
    procedure f_shmem_double_iput, i_shmem_double_iput
  end interface
  public :: shmem_complexf_iput
  interface shmem_complexf_iput
    procedure f_shmem_complexf_iput, i_shmem_complexf_iput
  end interface
  public :: shmem_complexd_iput
  interface shmem_complexd_iput
    procedure f_shmem_complexd_iput, i_shmem_complexd_iput
  end interface
  public :: shmem_int_iput
  interface shmem_int_iput
    procedure f_shmem_int_iput, i_shmem_int_iput
  end interface
  public :: shmem_long_iput
  interface shmem_long_iput
    procedure f_shmem_long_iput, i_shmem_long_iput
  end interface
  public :: shmem_ctx_float_iput
  interface shmem_ctx_float_iput
    procedure f_shmem_ctx_float_iput, i_shmem_ctx_float_iput
  end interface
  public :: shmem_ctx_double_iput
  interface shmem_ctx_double_iput
    procedure f_shmem_ctx_double_iput, i_shmem_ctx_double_iput
  end interface
  public :: shmem_ctx_complexf_iput
  interface shmem_ctx_complexf_iput
    procedure f_shmem_ctx_complexf_iput, i_shmem_ctx_complexf_iput
  end interface
  public :: shmem_ctx_complexd_iput
  interface shmem_ctx_complexd_iput
    procedure f_shmem_ctx_complexd_iput, i_shmem_ctx_complexd_iput
  end interface
  public :: shmem_ctx_int_iput
  interface shmem_ctx_int_iput
    procedure f_shmem_ctx_int_iput, i_shmem_ctx_int_iput
  end interface
  public :: shmem_ctx_long_iput
  interface shmem_ctx_long_iput
    procedure f_shmem_ctx_long_iput, i_shmem_ctx_long_iput
  end interface
  public :: shmem_float_ibput
  interface shmem_float_ibput
    procedure f_shmem_float_ibput, i_shmem_float_ibput
  end interface
  public :: shmem_ibput
  interface shmem_ibput
    procedure f_shmem_float_ibput, i_shmem_float_ibput, f_shmem_double_ibput, i_shmem_double_ibput, &
        f_shmem_complexf_ibput, i_shmem_complexf_ibput, f_shmem_complexd_ibput, i_shmem_complexd_ibput, &
        f_shmem_int_ibput, i_shmem_int_ibput, f_shmem_long_ibput, i_shmem_long_ibput, f_shmem_ctx_float_ibput, &
        i_shmem_ctx_float_ibput, f_shmem_ctx_double_ibput, i_shmem_ctx_double_ibput, f_shmem_ctx_complexf_ibput, &
        i_shmem_ctx_complexf_ibput, f_shmem_ctx_complexd_ibput, i_shmem_ctx_complexd_ibput, f_shmem_ctx_int_ibput, &
        i_shmem_ctx_int_ibput, f_shmem_ctx_long_ibput, i_shmem_ctx_long_ibput
  end interface
  public :: shmem_double_ibput
  interface shmem_double_ibput
    procedure f_shmem_double_ibput, i_shmem_double_ibput
  end interface
  public :: shmem_complexf_ibput
  interface shmem_complexf_ibput
    procedure f_shmem_complexf_ibput, i_shmem_complexf_ibput
  end interface
  public :: shmem_complexd_ibput
  interface shmem_complexd_ibput
    procedure f_shmem_complexd_ibput, i_shmem_complexd_ibput
  end interface
  public :: shmem_int_ibput
  interface shmem_int_ibput
    procedure f_shmem_int_ibput, i_shmem_int_ibput
  end interface
  public :: shmem_long_ibput
  interface shmem_long_ibput
    procedure f_shmem_long_ibput, i_shmem_long_ibput
  end interface
  public :: shmem_ctx_float_ibput
  interface shmem_ctx_float_ibput
    procedure f_shmem_ctx_float_ibput, i_shmem_ctx_float_ibput
  end interface
  public :: shmem_ctx_double_ibput
  interface shmem_ctx_double_ibput
    procedure f_shmem_ctx_double_ibput, i_shmem_ctx_double_ibput
  end interface
  public :: shmem_ctx_complexf_ibput
  interface shmem_ctx_complexf_ibput
    procedure f_shmem_ctx_complexf_ibput, i_shmem_ctx_complexf_ibput
  end interface
  public :: shmem_ctx_complexd_ibput
  interface shmem_ctx_complexd_ibput
    procedure f_shmem_ctx_complexd_ibput, i_shmem_ctx_complexd_ibput
  end interface
  public :: shmem_ctx_int_ibput
  interface shmem_ctx_int_ibput
    procedure f_shmem_ctx_int_ibput, i_shmem_ctx_int_ibput
  end interface
  public :: shmem_ctx_long_ibput
  interface shmem_ctx_long_ibput
    procedure f_shmem_ctx_long_ibput, i_shmem_ctx_long_ibput
  end interface
  public :: shmem_float_get
  interface shmem_float_get
    procedure f_shmem_float_get, i_shmem_float_get
  end interface
  public :: shmem_get
  interface shmem_get
    procedure f_shmem_float_get, i_shmem_float_get, f_shmem_double_get, i_shmem_double_get, f_shmem_complexf_get, &
        i_shmem_complexf_get, f_shmem_complexd_get, i_shmem_complexd_get, f_shmem_int_get, i_shmem_int_get, &
        f_shmem_long_get, i_shmem_long_get, f_shmem_ctx_float_get, i_shmem_ctx_float_get, f_shmem_ctx_double_get, &
        i_shmem_ctx_double_get, f_shmem_ctx_complexf_get, i_shmem_ctx_complexf_get, f_shmem_ctx_complexd_get, &
        i_shmem_ctx_complexd_get, f_shmem_ctx_int_get, i_shmem_ctx_int_get, f_shmem_ctx_long_get, i_shmem_ctx_long_get
  end interface
  public :: shmem_double_get
  interface shmem_double_get
    procedure f_shmem_double_get, i_shmem_double_get
  end interface
  public :: shmem_complexf_get
  interface shmem_complexf_get
    procedure f_shmem_complexf_get, i_shmem_complexf_get
  end interface
  public :: shmem_complexd_get
  interface shmem_complexd_get
    procedure f_shmem_complexd_get, i_shmem_complexd_get
  end interface
  public :: shmem_int_get
  interface shmem_int_get
    procedure f_shmem_int_get, i_shmem_int_get
  end interface
  public :: shmem_long_get
  interface shmem_long_get
    procedure f_shmem_long_get, i_shmem_long_get
  end interface
  public :: shmem_ctx_float_get
  interface shmem_ctx_float_get
    procedure f_shmem_ctx_float_get, i_shmem_ctx_float_get
  end interface
  public :: shmem_ctx_double_get
  interface shmem_ctx_double_get
    procedure f_shmem_ctx_double_get, i_shmem_ctx_double_get
  end interface
  public :: shmem_ctx_complexf_get
  interface shmem_ctx_complexf_get
    procedure f_shmem_ctx_complexf_get, i_shmem_ctx_complexf_get
  end interface
  public :: shmem_ctx_complexd_get
  interface shmem_ctx_complexd_get
    procedure f_shmem_ctx_complexd_get, i_shmem_ctx_complexd_get
  end interface
  public :: shmem_ctx_int_get
  interface shmem_ctx_int_get
    procedure f_shmem_ctx_int_get, i_shmem_ctx_int_get
  end interface
  public :: shmem_ctx_long_get
  interface shmem_ctx_long_get
    procedure f_shmem_ctx_long_get, i_shmem_ctx_long_get
  end interface
  public :: shmem_getmem
  interface shmem_getmem
    procedure f_shmem_getmem, i_shmem_getmem
  end interface
  public :: shmem_ctx_getmem
  interface shmem_ctx_getmem
    procedure f_shmem_ctx_getmem, i_shmem_ctx_getmem
  end interface
  public :: shmem_float_g
  interface shmem_float_g
    procedure c_shmem_float_g
  end interface
  public :: shmem_g
  interface shmem_g
    procedure c_shmem_float_g, c_shmem_double_g, c_shmem_int_g, c_shmem_long_g, c_shmem_ctx_float_g, &
        c_shmem_ctx_double_g, c_shmem_ctx_int_g, c_shmem_ctx_long_g
  end interface
  public :: shmem_double_g
  interface shmem_double_g
    procedure c_shmem_double_g
  end interface
  public :: shmem_int_g
  interface shmem_int_g
    procedure c_shmem_int_g
  end interface
  public :: shmem_long_g
  interface shmem_long_g
    procedure c_shmem_long_g
  end interface
  public :: shmem_ctx_float_g
  interface shmem_ctx_float_g
    procedure c_shmem_ctx_float_g
  end interface
  public :: shmem_ctx_double_g
  interface shmem_ctx_double_g
    procedure c_shmem_ctx_double_g
  end interface
  public :: shmem_ctx_int_g
  interface shmem_ctx_int_g
    procedure c_shmem_ctx_int_g
  end interface
  public :: shmem_ctx_long_g
  interface shmem_ctx_long_g
    procedure c_shmem_ctx_long_g
  end interface
  public :: shmem_float_iget
  interface shmem_float_iget
    procedure f_shmem_float_iget, i_shmem_float_iget
  end interface
  public :: shmem_iget
  interface shmem_iget
    procedure f_shmem_float_iget, i_shmem_float_iget, f_shmem_double_iget, i_shmem_double_iget, f_shmem_complexf_iget, &
        i_shmem_complexf_iget, f_shmem_complexd_iget, i_shmem_complexd_iget, f_shmem_int_iget, i_shmem_int_iget, &
        f_shmem_long_iget, i_shmem_long_iget, f_shmem_ctx_float_iget, i_shmem_ctx_float_iget, f_shmem_ctx_double_iget, &
        i_shmem_ctx_double_iget, f_shmem_ctx_complexf_iget, i_shmem_ctx_complexf_iget, f_shmem_ctx_complexd_iget, &
        i_shmem_ctx_complexd_iget, f_shmem_ctx_int_iget, i_shmem_ctx_int_iget, f_shmem_ctx_long_iget, &
        i_shmem_ctx_long_iget
  end interface
  public :: shmem_double_iget
  interface shmem_double_iget
    procedure f_shmem_double_iget, i_shmem_double_iget
  end interface
  public :: shmem_complexf_iget
  interface shmem_complexf_iget
    procedure f_shmem_complexf_iget, i_shmem_complexf_iget
  end interface
  public :: shmem_complexd_iget
  interface shmem_complexd_iget
    procedure f_shmem_complexd_iget, i_shmem_complexd_iget
  end interface
  public :: shmem_int_iget
  interface shmem_int_iget
    procedure f_shmem_int_iget, i_shmem_int_iget
  end interface
  public :: shmem_long_iget
  interface shmem_long_iget
    procedure f_shmem_long_iget, i_shmem_long_iget
  end interface
  public :: shmem_ctx_float_iget
  interface shmem_ctx_float_iget
    procedure f_shmem_ctx_float_iget, i_shmem_ctx_float_iget
  end interface
  public :: shmem_ctx_double_iget
  interface shmem_ctx_double_iget
    procedure f_shmem_ctx_double_iget, i_shmem_ctx_double_iget
  end interface
  public :: shmem_ctx_complexf_iget
  interface shmem_ctx_complexf_iget
    procedure f_shmem_ctx_complexf_iget, i_shmem_ctx_complexf_iget
  end interface
  public :: shmem_ctx_complexd_iget
  interface shmem_ctx_complexd_iget
    procedure f_shmem_ctx_complexd_iget, i_shmem_ctx_complexd_iget
  end interface
  public :: shmem_ctx_int_iget
  interface shmem_ctx_int_iget
    procedure f_shmem_ctx_int_iget, i_shmem_ctx_int_iget
  end interface
  public :: shmem_ctx_long_iget
  interface shmem_ctx_long_iget
    procedure f_shmem_ctx_long_iget, i_shmem_ctx_long_iget
  end interface
  public :: shmem_float_ibget
  interface shmem_float_ibget
    procedure f_shmem_float_ibget, i_shmem_float_ibget
  end interface
  public :: shmem_ibget
  interface shmem_ibget
    procedure f_shmem_float_ibget, i_shmem_float_ibget, f_shmem_double_ibget, i_shmem_double_ibget, &
        f_shmem_complexf_ibget, i_shmem_complexf_ibget, f_shmem_complexd_ibget, i_shmem_complexd_ibget, &
        f_shmem_int_ibget, i_shmem_int_ibget, f_shmem_long_ibget, i_shmem_long_ibget, f_shmem_ctx_float_ibget, &
        i_shmem_ctx_float_ibget, f_shmem_ctx_double_ibget, i_shmem_ctx_double_ibget, f_shmem_ctx_complexf_ibget, &
        i_shmem_ctx_complexf_ibget, f_shmem_ctx_complexd_ibget, i_shmem_ctx_complexd_ibget, f_shmem_ctx_int_ibget, &
        i_shmem_ctx_int_ibget, f_shmem_ctx_long_ibget, i_shmem_ctx_long_ibget
  end interface
  public :: shmem_double_ibget
  interface shmem_double_ibget
    procedure f_shmem_double_ibget, i_shmem_double_ibget
  end interface
  public :: shmem_complexf_ibget
  interface shmem_complexf_ibget
    procedure f_shmem_complexf_ibget, i_shmem_complexf_ibget
  end interface
  public :: shmem_complexd_ibget
  interface shmem_complexd_ibget
    procedure f_shmem_complexd_ibget, i_shmem_complexd_ibget
  end interface
  public :: shmem_int_ibget
  interface shmem_int_ibget
    procedure f_shmem_int_ibget, i_shmem_int_ibget
  end interface
  public :: shmem_long_ibget
  interface shmem_long_ibget
    procedure f_shmem_long_ibget, i_shmem_long_ibget
  end interface
  public :: shmem_ctx_float_ibget
  interface shmem_ctx_float_ibget
    procedure f_shmem_ctx_float_ibget, i_shmem_ctx_float_ibget
  end interface
  public :: shmem_ctx_double_ibget
  interface shmem_ctx_double_ibget
    procedure f_shmem_ctx_double_ibget, i_shmem_ctx_double_ibget
  end interface
  public :: shmem_ctx_complexf_ibget
  interface shmem_ctx_complexf_ibget
    procedure f_shmem_ctx_complexf_ibget, i_shmem_ctx_complexf_ibget
  end interface
  public :: shmem_ctx_complexd_ibget
  interface shmem_ctx_complexd_ibget
    procedure f_shmem_ctx_complexd_ibget, i_shmem_ctx_complexd_ibget
  end interface
  public :: shmem_ctx_int_ibget
  interface shmem_ctx_int_ibget
    procedure f_shmem_ctx_int_ibget, i_shmem_ctx_int_ibget
  end interface
  public :: shmem_ctx_long_ibget
  interface shmem_ctx_long_ibget
    procedure f_shmem_ctx_long_ibget, i_shmem_ctx_long_ibget
  end interface
  public :: shmem_float_put_nbi
  interface shmem_float_put_nbi
    procedure f_shmem_float_put_nbi, i_shmem_float_put_nbi
  end interface
  public :: shmem_put_nbi
  interface shmem_put_nbi
    procedure f_shmem_float_put_nbi, i_shmem_float_put_nbi, f_shmem_double_put_nbi, i_shmem_double_put_nbi, &
        f_shmem_complexf_put_nbi, i_shmem_complexf_put_nbi, f_shmem_complexd_put_nbi, i_shmem_complexd_put_nbi, &
        f_shmem_int_put_nbi, i_shmem_int_put_nbi, f_shmem_long_put_nbi, i_shmem_long_put_nbi, f_shmem_ctx_float_put_nbi, &
        i_shmem_ctx_float_put_nbi, f_shmem_ctx_double_put_nbi, i_shmem_ctx_double_put_nbi, f_shmem_ctx_complexf_put_nbi, &
        i_shmem_ctx_complexf_put_nbi, f_shmem_ctx_complexd_put_nbi, i_shmem_ctx_complexd_put_nbi, &
        f_shmem_ctx_int_put_nbi, i_shmem_ctx_int_put_nbi, f_shmem_ctx_long_put_nbi, i_shmem_ctx_long_put_nbi
  end interface
  public :: shmem_double_put_nbi
  interface shmem_double_put_nbi
    procedure f_shmem_double_put_nbi, i_shmem_double_put_nbi
  end interface
  public :: shmem_complexf_put_nbi
  interface shmem_complexf_put_nbi
    procedure f_shmem_complexf_put_nbi, i_shmem_complexf_put_nbi
  end interface
  public :: shmem_complexd_put_nbi
  interface shmem_complexd_put_nbi
    procedure f_shmem_complexd_put_nbi, i_shmem_complexd_put_nbi
  end interface
  public :: shmem_int_put_nbi
  interface shmem_int_put_nbi
    procedure f_shmem_int_put_nbi, i_shmem_int_put_nbi
  end interface
  public :: shmem_long_put_nbi
  interface shmem_long_put_nbi
    procedure f_shmem_long_put_nbi, i_shmem_long_put_nbi
  end interface
  public :: shmem_ctx_float_put_nbi
  interface shmem_ctx_float_put_nbi
    procedure f_shmem_ctx_float_put_nbi, i_shmem_ctx_float_put_nbi
  end interface
  public :: shmem_ctx_double_put_nbi
  interface shmem_ctx_double_put_nbi
    procedure f_shmem_ctx_double_put_nbi, i_shmem_ctx_double_put_nbi
  end interface
  public :: shmem_ctx_complexf_put_nbi
  interface shmem_ctx_complexf_put_nbi
    procedure f_shmem_ctx_complexf_put_nbi, i_shmem_ctx_complexf_put_nbi
  end interface
  public :: shmem_ctx_complexd_put_nbi
  interface shmem_ctx_complexd_put_nbi
    procedure f_shmem_ctx_complexd_put_nbi, i_shmem_ctx_complexd_put_nbi
  end interface
  public :: shmem_ctx_int_put_nbi
  interface shmem_ctx_int_put_nbi
    procedure f_shmem_ctx_int_put_nbi, i_shmem_ctx_int_put_nbi
  end interface
  public :: shmem_ctx_long_put_nbi
  interface shmem_ctx_long_put_nbi
    procedure f_shmem_ctx_long_put_nbi, i_shmem_ctx_long_put_nbi
  end interface
  public :: shmem_putmem_nbi
  interface shmem_putmem_nbi
    procedure f_shmem_putmem_nbi, i_shmem_putmem_nbi
  end interface
  public :: shmem_ctx_putmem_nbi
  interface shmem_ctx_putmem_nbi
    procedure f_shmem_ctx_putmem_nbi, i_shmem_ctx_putmem_nbi
  end interface
  public :: shmem_float_get_nbi
  interface shmem_float_get_nbi
    procedure f_shmem_float_get_nbi, i_shmem_float_get_nbi
  end interface
  public :: shmem_get_nbi
  interface shmem_get_nbi
    procedure f_shmem_float_get_nbi, i_shmem_float_get_nbi, f_shmem_double_get_nbi, i_shmem_double_get_nbi, &
        f_shmem_complexf_get_nbi, i_shmem_complexf_get_nbi, f_shmem_complexd_get_nbi, i_shmem_complexd_get_nbi, &
        f_shmem_int_get_nbi, i_shmem_int_get_nbi, f_shmem_long_get_nbi, i_shmem_long_get_nbi, f_shmem_ctx_float_get_nbi, &
        i_shmem_ctx_float_get_nbi, f_shmem_ctx_double_get_nbi, i_shmem_ctx_double_get_nbi, f_shmem_ctx_complexf_get_nbi, &
        i_shmem_ctx_complexf_get_nbi, f_shmem_ctx_complexd_get_nbi, i_shmem_ctx_complexd_get_nbi, &
        f_shmem_ctx_int_get_nbi, i_shmem_ctx_int_get_nbi, f_shmem_ctx_long_get_nbi, i_shmem_ctx_long_get_nbi
  end interface
  public :: shmem_double_get_nbi
  interface shmem_double_get_nbi
    procedure f_shmem_double_get_nbi, i_shmem_double_get_nbi
  end interface
  public :: shmem_complexf_get_nbi
  interface shmem_complexf_get_nbi
    procedure f_shmem_complexf_get_nbi, i_shmem_complexf_get_nbi
  end interface
  public :: shmem_complexd_get_nbi
  interface shmem_complexd_get_nbi
    procedure f_shmem_complexd_get_nbi, i_shmem_complexd_get_nbi
  end interface
  public :: shmem_int_get_nbi
  interface shmem_int_get_nbi
    procedure f_shmem_int_get_nbi, i_shmem_int_get_nbi
  end interface
  public :: shmem_long_get_nbi
  interface shmem_long_get_nbi
    procedure f_shmem_long_get_nbi, i_shmem_long_get_nbi
  end interface
  public :: shmem_ctx_float_get_nbi
  interface shmem_ctx_float_get_nbi
    procedure f_shmem_ctx_float_get_nbi, i_shmem_ctx_float_get_nbi
  end interface
  public :: shmem_ctx_double_get_nbi
  interface shmem_ctx_double_get_nbi
    procedure f_shmem_ctx_double_get_nbi, i_shmem_ctx_double_get_nbi
  end interface
  public :: shmem_ctx_complexf_get_nbi
  interface shmem_ctx_complexf_get_nbi
    procedure f_shmem_ctx_complexf_get_nbi, i_shmem_ctx_complexf_get_nbi
  end interface
  public :: shmem_ctx_complexd_get_nbi
  interface shmem_ctx_complexd_get_nbi
    procedure f_shmem_ctx_complexd_get_nbi, i_shmem_ctx_complexd_get_nbi
  end interface
  public :: shmem_ctx_int_get_nbi
  interface shmem_ctx_int_get_nbi
    procedure f_shmem_ctx_int_get_nbi, i_shmem_ctx_int_get_nbi
  end interface
  public :: shmem_ctx_long_get_nbi
  interface shmem_ctx_long_get_nbi
    procedure f_shmem_ctx_long_get_nbi, i_shmem_ctx_long_get_nbi
  end interface
  public :: shmem_getmem_nbi
  interface shmem_getmem_nbi
    procedure f_shmem_getmem_nbi, i_shmem_getmem_nbi
  end interface
  public :: shmem_ctx_getmem_nbi
  interface shmem_ctx_getmem_nbi
    procedure f_shmem_ctx_getmem_nbi, i_shmem_ctx_getmem_nbi
  end interface
  public :: shmem_float_atomic_fetch
  interface shmem_float_atomic_fetch
    procedure c_shmem_float_atomic_fetch
  end interface
  public :: shmem_atomic_fetch
  interface shmem_atomic_fetch
    procedure c_shmem_float_atomic_fetch, c_shmem_double_atomic_fetch, c_shmem_int_atomic_fetch, &
        c_shmem_long_atomic_fetch, c_shmem_ctx_float_atomic_fetch, c_shmem_ctx_double_atomic_fetch, &
        c_shmem_ctx_int_atomic_fetch, c_shmem_ctx_long_atomic_fetch
  end interface
  public :: shmem_double_atomic_fetch
  interface shmem_double_atomic_fetch
    procedure c_shmem_double_atomic_fetch
  end interface
  public :: shmem_int_atomic_fetch
  interface shmem_int_atomic_fetch
    procedure c_shmem_int_atomic_fetch
  end interface
  public :: shmem_long_atomic_fetch
  interface shmem_long_atomic_fetch
    procedure c_shmem_long_atomic_fetch
  end interface
  public :: shmem_ctx_float_atomic_fetch
  interface shmem_ctx_float_atomic_fetch
    procedure c_shmem_ctx_float_atomic_fetch
  end interface
  public :: shmem_ctx_double_atomic_fetch
  interface shmem_ctx_double_atomic_fetch
    procedure c_shmem_ctx_double_atomic_fetch
  end interface
  public :: shmem_ctx_int_atomic_fetch
  interface shmem_ctx_int_atomic_fetch
    procedure c_shmem_ctx_int_atomic_fetch
  end interface
  public :: shmem_ctx_long_atomic_fetch
  interface shmem_ctx_long_atomic_fetch
    procedure c_shmem_ctx_long_atomic_fetch
  end interface
  public :: shmem_float_atomic_set
  interface shmem_float_atomic_set
    procedure c_shmem_float_atomic_set
  end interface
  public :: shmem_atomic_set
  interface shmem_atomic_set
    procedure c_shmem_float_atomic_set, c_shmem_double_atomic_set, c_shmem_int_atomic_set, c_shmem_long_atomic_set, &
        c_shmem_ctx_float_atomic_set, c_shmem_ctx_double_atomic_set, c_shmem_ctx_int_atomic_set, &
        c_shmem_ctx_long_atomic_set
  end interface
  public :: shmem_double_atomic_set
  interface shmem_double_atomic_set
    procedure c_shmem_double_atomic_set
  end interface
  public :: shmem_int_atomic_set
  interface shmem_int_atomic_set
    procedure c_shmem_int_atomic_set
  end interface
  public :: shmem_long_atomic_set
  interface shmem_long_atomic_set
    procedure c_shmem_long_atomic_set
  end interface
  public :: shmem_ctx_float_atomic_set
  interface shmem_ctx_float_atomic_set
    procedure c_shmem_ctx_float_atomic_set
  end interface
  public :: shmem_ctx_double_atomic_set
  interface shmem_ctx_double_atomic_set
    procedure c_shmem_ctx_double_atomic_set
  end interface
  public :: shmem_ctx_int_atomic_set
  interface shmem_ctx_int_atomic_set
    procedure c_shmem_ctx_int_atomic_set
  end interface
  public :: shmem_ctx_long_atomic_set
  interface shmem_ctx_long_atomic_set
    procedure c_shmem_ctx_long_atomic_set
  end interface
  public :: shmem_int_atomic_compare_swap
  interface shmem_int_atomic_compare_swap
    procedure c_shmem_int_atomic_compare_swap
  end interface
  public :: shmem_atomic_compare_swap
  interface shmem_atomic_compare_swap
    procedure c_shmem_int_atomic_compare_swap, c_shmem_long_atomic_compare_swap, c_shmem_ctx_int_atomic_compare_swap, &
        c_shmem_ctx_long_atomic_compare_swap
  end interface
  public :: shmem_long_atomic_compare_swap
  interface shmem_long_atomic_compare_swap
    procedure c_shmem_long_atomic_compare_swap
  end interface
  public :: shmem_ctx_int_atomic_compare_swap
  interface shmem_ctx_int_atomic_compare_swap
    procedure c_shmem_ctx_int_atomic_compare_swap
  end interface
  public :: shmem_ctx_long_atomic_compare_swap
  interface shmem_ctx_long_atomic_compare_swap
    procedure c_shmem_ctx_long_atomic_compare_swap
  end interface
  public :: shmem_float_atomic_swap
  interface shmem_float_atomic_swap
    procedure c_shmem_float_atomic_swap
  end interface
  public :: shmem_atomic_swap
  interface shmem_atomic_swap
    procedure c_shmem_float_atomic_swap, c_shmem_double_atomic_swap, c_shmem_int_atomic_swap, c_shmem_long_atomic_swap, &
        c_shmem_ctx_float_atomic_swap, c_shmem_ctx_double_atomic_swap, c_shmem_ctx_int_atomic_swap, &
        c_shmem_ctx_long_atomic_swap
  end interface
  public :: shmem_double_atomic_swap
  interface shmem_double_atomic_swap
    procedure c_shmem_double_atomic_swap
  end interface
  public :: shmem_int_atomic_swap
  interface shmem_int_atomic_swap
    procedure c_shmem_int_atomic_swap
  end interface
  public :: shmem_long_atomic_swap
  interface shmem_long_atomic_swap
    procedure c_shmem_long_atomic_swap
  end interface
  public :: shmem_ctx_float_atomic_swap
  interface shmem_ctx_float_atomic_swap
    procedure c_shmem_ctx_float_atomic_swap
  end interface
  public :: shmem_ctx_double_atomic_swap
  interface shmem_ctx_double_atomic_swap
    procedure c_shmem_ctx_double_atomic_swap
  end interface
  public :: shmem_ctx_int_atomic_swap
  interface shmem_ctx_int_atomic_swap
    procedure c_shmem_ctx_int_atomic_swap
  end interface
  public :: shmem_ctx_long_atomic_swap
  interface shmem_ctx_long_atomic_swap
    procedure c_shmem_ctx_long_atomic_swap
  end interface
  public :: shmem_int_atomic_fetch_inc
  interface shmem_int_atomic_fetch_inc
    procedure c_shmem_int_atomic_fetch_inc
  end interface
  public :: shmem_atomic_fetch_inc
  interface shmem_atomic_fetch_inc
    procedure c_shmem_int_atomic_fetch_inc, c_shmem_long_atomic_fetch_inc, c_shmem_ctx_int_atomic_fetch_inc, &
        c_shmem_ctx_long_atomic_fetch_inc
  end interface
  public :: shmem_long_atomic_fetch_inc
  interface shmem_long_atomic_fetch_inc
    procedure c_shmem_long_atomic_fetch_inc
  end interface
  public :: shmem_ctx_int_atomic_fetch_inc
  interface shmem_ctx_int_atomic_fetch_inc
    procedure c_shmem_ctx_int_atomic_fetch_inc
  end interface
  public :: shmem_ctx_long_atomic_fetch_inc
  interface shmem_ctx_long_atomic_fetch_inc
    procedure c_shmem_ctx_long_atomic_fetch_inc
  end interface
  public :: shmem_int_atomic_inc
  interface shmem_int_atomic_inc
    procedure c_shmem_int_atomic_inc
  end interface
  public :: shmem_atomic_inc
  interface shmem_atomic_inc
    procedure c_shmem_int_atomic_inc, c_shmem_long_atomic_inc, c_shmem_ctx_int_atomic_inc, c_shmem_ctx_long_atomic_inc
  end interface
  public :: shmem_long_atomic_inc
  interface shmem_long_atomic_inc
    procedure c_shmem_long_atomic_inc
  end interface
  public :: shmem_ctx_int_atomic_inc
  interface shmem_ctx_int_atomic_inc
    procedure c_shmem_ctx_int_atomic_inc
  end interface
  public :: shmem_ctx_long_atomic_inc
  interface shmem_ctx_long_atomic_inc
    procedure c_shmem_ctx_long_atomic_inc
  end interface
  public :: shmem_int_atomic_fetch_add
  interface shmem_int_atomic_fetch_add
    procedure c_shmem_int_atomic_fetch_add
  end interface
  public :: shmem_atomic_fetch_add
  interface shmem_atomic_fetch_add
    procedure c_shmem_int_atomic_fetch_add, c_shmem_long_atomic_fetch_add, c_shmem_ctx_int_atomic_fetch_add, &
        c_shmem_ctx_long_atomic_fetch_add
  end interface
  public :: shmem_long_atomic_fetch_add
  interface shmem_long_atomic_fetch_add
    procedure c_shmem_long_atomic_fetch_add
  end interface
  public :: shmem_ctx_int_atomic_fetch_add
  interface shmem_ctx_int_atomic_fetch_add
    procedure c_shmem_ctx_int_atomic_fetch_add
  end interface
  public :: shmem_ctx_long_atomic_fetch_add
  interface shmem_ctx_long_atomic_fetch_add
    procedure c_shmem_ctx_long_atomic_fetch_add
  end interface
  public :: shmem_int_atomic_add
  interface shmem_int_atomic_add
    procedure c_shmem_int_atomic_add
  end interface
  public :: shmem_atomic_add
  interface shmem_atomic_add
    procedure c_shmem_int_atomic_add, c_shmem_long_atomic_add, c_shmem_ctx_int_atomic_add, c_shmem_ctx_long_atomic_add
  end interface
  public :: shmem_long_atomic_add
  interface shmem_long_atomic_add
    procedure c_shmem_long_atomic_add
  end interface
  public :: shmem_ctx_int_atomic_add
  interface shmem_ctx_int_atomic_add
    procedure c_shmem_ctx_int_atomic_add
  end interface
  public :: shmem_ctx_long_atomic_add
  interface shmem_ctx_long_atomic_add
    procedure c_shmem_ctx_long_atomic_add
  end interface
  public :: shmem_int32_atomic_fetch_and
  interface shmem_int32_atomic_fetch_and
    procedure c_shmem_int32_atomic_fetch_and
  end interface
  public :: shmem_atomic_fetch_and
  interface shmem_atomic_fetch_and
    procedure c_shmem_int32_atomic_fetch_and, c_shmem_int64_atomic_fetch_and, c_shmem_ctx_int32_atomic_fetch_and, &
        c_shmem_ctx_int64_atomic_fetch_and
  end interface
  public :: shmem_int64_atomic_fetch_and
  interface shmem_int64_atomic_fetch_and
    procedure c_shmem_int64_atomic_fetch_and
  end interface
  public :: shmem_ctx_int32_atomic_fetch_and
  interface shmem_ctx_int32_atomic_fetch_and
    procedure c_shmem_ctx_int32_atomic_fetch_and
  end interface
  public :: shmem_ctx_int64_atomic_fetch_and
  interface shmem_ctx_int64_atomic_fetch_and
    procedure c_shmem_ctx_int64_atomic_fetch_and
  end interface
  public :: shmem_int32_atomic_and
  interface shmem_int32_atomic_and
    procedure c_shmem_int32_atomic_and
  end interface
  public :: shmem_atomic_and
  interface shmem_atomic_and
    procedure c_shmem_int32_atomic_and, c_shmem_int64_atomic_and, c_shmem_ctx_int32_atomic_and, &
        c_shmem_ctx_int64_atomic_and
  end interface
  public :: shmem_int64_atomic_and
  interface shmem_int64_atomic_and
    procedure c_shmem_int64_atomic_and
  end interface
  public :: shmem_ctx_int32_atomic_and
  interface shmem_ctx_int32_atomic_and
    procedure c_shmem_ctx_int32_atomic_and
  end interface
  public :: shmem_ctx_int64_atomic_and
  interface shmem_ctx_int64_atomic_and
    procedure c_shmem_ctx_int64_atomic_and
  end interface
  public :: shmem_int32_atomic_fetch_or
  interface shmem_int32_atomic_fetch_or
    procedure c_shmem_int32_atomic_fetch_or
  end interface
  public :: shmem_atomic_fetch_or
  interface shmem_atomic_fetch_or
    procedure c_shmem_int32_atomic_fetch_or, c_shmem_int64_atomic_fetch_or, c_shmem_ctx_int32_atomic_fetch_or, &
        c_shmem_ctx_int64_atomic_fetch_or
  end interface
  public :: shmem_int64_atomic_fetch_or
  interface shmem_int64_atomic_fetch_or
    procedure c_shmem_int64_atomic_fetch_or
  end interface
  public :: shmem_ctx_int32_atomic_fetch_or
  interface shmem_ctx_int32_atomic_fetch_or
    procedure c_shmem_ctx_int32_atomic_fetch_or
  end interface
  public :: shmem_ctx_int64_atomic_fetch_or
  interface shmem_ctx_int64_atomic_fetch_or
    procedure c_shmem_ctx_int64_atomic_fetch_or
  end interface
  public :: shmem_int32_atomic_or
  interface shmem_int32_atomic_or
    procedure c_shmem_int32_atomic_or
  end interface
  public :: shmem_atomic_or
  interface shmem_atomic_or
    procedure c_shmem_int32_atomic_or, c_shmem_int64_atomic_or, c_shmem_ctx_int32_atomic_or, c_shmem_ctx_int64_atomic_or
  end interface
  public :: shmem_int64_atomic_or
  interface shmem_int64_atomic_or
    procedure c_shmem_int64_atomic_or
  end interface
  public :: shmem_ctx_int32_atomic_or
  interface shmem_ctx_int32_atomic_or
    procedure c_shmem_ctx_int32_atomic_or
  end interface
  public :: shmem_ctx_int64_atomic_or
  interface shmem_ctx_int64_atomic_or
    procedure c_shmem_ctx_int64_atomic_or
  end interface
  public :: shmem_int32_atomic_fetch_xor
  interface shmem_int32_atomic_fetch_xor
    procedure c_shmem_int32_atomic_fetch_xor
  end interface
  public :: shmem_atomic_fetch_xor
  interface shmem_atomic_fetch_xor
    procedure c_shmem_int32_atomic_fetch_xor, c_shmem_int64_atomic_fetch_xor, c_shmem_ctx_int32_atomic_fetch_xor, &
        c_shmem_ctx_int64_atomic_fetch_xor
  end interface
  public :: shmem_int64_atomic_fetch_xor
  interface shmem_int64_atomic_fetch_xor
    procedure c_shmem_int64_atomic_fetch_xor
  end interface
  public :: shmem_ctx_int32_atomic_fetch_xor
  interface shmem_ctx_int32_atomic_fetch_xor
    procedure c_shmem_ctx_int32_atomic_fetch_xor
  end interface
  public :: shmem_ctx_int64_atomic_fetch_xor
  interface shmem_ctx_int64_atomic_fetch_xor
    procedure c_shmem_ctx_int64_atomic_fetch_xor
  end interface
  public :: shmem_int32_atomic_xor
  interface shmem_int32_atomic_xor
    procedure c_shmem_int32_atomic_xor
  end interface
  public :: shmem_atomic_xor
  interface shmem_atomic_xor
    procedure c_shmem_int32_atomic_xor, c_shmem_int64_atomic_xor, c_shmem_ctx_int32_atomic_xor, &
        c_shmem_ctx_int64_atomic_xor
  end interface
  public :: shmem_int64_atomic_xor
  interface shmem_int64_atomic_xor
    procedure c_shmem_int64_atomic_xor
  end interface
  public :: shmem_ctx_int32_atomic_xor
  interface shmem_ctx_int32_atomic_xor
    procedure c_shmem_ctx_int32_atomic_xor
  end interface
  public :: shmem_ctx_int64_atomic_xor
  interface shmem_ctx_int64_atomic_xor
    procedure c_shmem_ctx_int64_atomic_xor
  end interface
  public :: shmem_float_atomic_fetch_nbi
  interface shmem_float_atomic_fetch_nbi
    procedure c_shmem_float_atomic_fetch_nbi
  end interface
  public :: shmem_atomic_fetch_nbi
  interface shmem_atomic_fetch_nbi
    procedure c_shmem_float_atomic_fetch_nbi, c_shmem_double_atomic_fetch_nbi, c_shmem_int_atomic_fetch_nbi, &
        c_shmem_long_atomic_fetch_nbi, c_shmem_ctx_float_atomic_fetch_nbi, c_shmem_ctx_double_atomic_fetch_nbi, &
        c_shmem_ctx_int_atomic_fetch_nbi, c_shmem_ctx_long_atomic_fetch_nbi
  end interface
  public :: shmem_double_atomic_fetch_nbi
  interface shmem_double_atomic_fetch_nbi
    procedure c_shmem_double_atomic_fetch_nbi
  end interface
  public :: shmem_int_atomic_fetch_nbi
  interface shmem_int_atomic_fetch_nbi
    procedure c_shmem_int_atomic_fetch_nbi
  end interface
  public :: shmem_long_atomic_fetch_nbi
  interface shmem_long_atomic_fetch_nbi
    procedure c_shmem_long_atomic_fetch_nbi
  end interface
  public :: shmem_ctx_float_atomic_fetch_nbi
  interface shmem_ctx_float_atomic_fetch_nbi
    procedure c_shmem_ctx_float_atomic_fetch_nbi
  end interface
  public :: shmem_ctx_double_atomic_fetch_nbi
  interface shmem_ctx_double_atomic_fetch_nbi
    procedure c_shmem_ctx_double_atomic_fetch_nbi
  end interface
  public :: shmem_ctx_int_atomic_fetch_nbi
  interface shmem_ctx_int_atomic_fetch_nbi
    procedure c_shmem_ctx_int_atomic_fetch_nbi
  end interface
  public :: shmem_ctx_long_atomic_fetch_nbi
  interface shmem_ctx_long_atomic_fetch_nbi
    procedure c_shmem_ctx_long_atomic_fetch_nbi
  end interface
  public :: shmem_int_atomic_compare_swap_nbi
  interface shmem_int_atomic_compare_swap_nbi
    procedure c_shmem_int_atomic_compare_swap_nbi
  end interface
  public :: shmem_atomic_compare_swap_nbi
  interface shmem_atomic_compare_swap_nbi
    procedure c_shmem_int_atomic_compare_swap_nbi, c_shmem_long_atomic_compare_swap_nbi, &
        c_shmem_ctx_int_atomic_compare_swap_nbi, c_shmem_ctx_long_atomic_compare_swap_nbi
  end interface
  public :: shmem_long_atomic_compare_swap_nbi
  interface shmem_long_atomic_compare_swap_nbi
    procedure c_shmem_long_atomic_compare_swap_nbi
  end interface
  public :: shmem_ctx_int_atomic_compare_swap_nbi
  interface shmem_ctx_int_atomic_compare_swap_nbi
    procedure c_shmem_ctx_int_atomic_compare_swap_nbi
  end interface
  public :: shmem_ctx_long_atomic_compare_swap_nbi
  interface shmem_ctx_long_atomic_compare_swap_nbi
    procedure c_shmem_ctx_long_atomic_compare_swap_nbi
  end interface
  public :: shmem_float_atomic_swap_nbi
  interface shmem_float_atomic_swap_nbi
    procedure c_shmem_float_atomic_swap_nbi
  end interface
  public :: shmem_atomic_swap_nbi
  interface shmem_atomic_swap_nbi
    procedure c_shmem_float_atomic_swap_nbi, c_shmem_double_atomic_swap_nbi, c_shmem_int_atomic_swap_nbi, &
        c_shmem_long_atomic_swap_nbi, c_shmem_ctx_float_atomic_swap_nbi, c_shmem_ctx_double_atomic_swap_nbi, &
        c_shmem_ctx_int_atomic_swap_nbi, c_shmem_ctx_long_atomic_swap_nbi
  end interface
  public :: shmem_double_atomic_swap_nbi
  interface shmem_double_atomic_swap_nbi
    procedure c_shmem_double_atomic_swap_nbi
  end interface
  public :: shmem_int_atomic_swap_nbi
  interface shmem_int_atomic_swap_nbi
    procedure c_shmem_int_atomic_swap_nbi
  end interface
  public :: shmem_long_atomic_swap_nbi
  interface shmem_long_atomic_swap_nbi
    procedure c_shmem_long_atomic_swap_nbi
  end interface
  public :: shmem_ctx_float_atomic_swap_nbi
  interface shmem_ctx_float_atomic_swap_nbi
    procedure c_shmem_ctx_float_atomic_swap_nbi
  end interface
  public :: shmem_ctx_double_atomic_swap_nbi
  interface shmem_ctx_double_atomic_swap_nbi
    procedure c_shmem_ctx_double_atomic_swap_nbi
  end interface
  public :: shmem_ctx_int_atomic_swap_nbi
  interface shmem_ctx_int_atomic_swap_nbi
    procedure c_shmem_ctx_int_atomic_swap_nbi
  end interface
  public :: shmem_ctx_long_atomic_swap_nbi
  interface shmem_ctx_long_atomic_swap_nbi
    procedure c_shmem_ctx_long_atomic_swap_nbi
  end interface
  public :: shmem_int_atomic_fetch_inc_nbi
  interface shmem_int_atomic_fetch_inc_nbi
    procedure c_shmem_int_atomic_fetch_inc_nbi
  end interface
  public :: shmem_atomic_fetch_inc_nbi
  interface shmem_atomic_fetch_inc_nbi
    procedure c_shmem_int_atomic_fetch_inc_nbi, c_shmem_long_atomic_fetch_inc_nbi, c_shmem_ctx_int_atomic_fetch_inc_nbi, &
        c_shmem_ctx_long_atomic_fetch_inc_nbi
  end interface
  public :: shmem_long_atomic_fetch_inc_nbi
  interface shmem_long_atomic_fetch_inc_nbi
    procedure c_shmem_long_atomic_fetch_inc_nbi
  end interface
  public :: shmem_ctx_int_atomic_fetch_inc_nbi
  interface shmem_ctx_int_atomic_fetch_inc_nbi
    procedure c_shmem_ctx_int_atomic_fetch_inc_nbi
  end interface
  public :: shmem_ctx_long_atomic_fetch_inc_nbi
  interface shmem_ctx_long_atomic_fetch_inc_nbi
    procedure c_shmem_ctx_long_atomic_fetch_inc_nbi
  end interface
  public :: shmem_int_atomic_fetch_add_nbi
  interface shmem_int_atomic_fetch_add_nbi
    procedure c_shmem_int_atomic_fetch_add_nbi
  end interface
  public :: shmem_atomic_fetch_add_nbi
  interface shmem_atomic_fetch_add_nbi
    procedure c_shmem_int_atomic_fetch_add_nbi, c_shmem_long_atomic_fetch_add_nbi, c_shmem_ctx_int_atomic_fetch_add_nbi, &
        c_shmem_ctx_long_atomic_fetch_add_nbi
  end interface
  public :: shmem_long_atomic_fetch_add_nbi
  interface shmem_long_atomic_fetch_add_nbi
    procedure c_shmem_long_atomic_fetch_add_nbi
  end interface
  public :: shmem_ctx_int_atomic_fetch_add_nbi
  interface shmem_ctx_int_atomic_fetch_add_nbi
    procedure c_shmem_ctx_int_atomic_fetch_add_nbi
  end interface
  public :: shmem_ctx_long_atomic_fetch_add_nbi
  interface shmem_ctx_long_atomic_fetch_add_nbi
    procedure c_shmem_ctx_long_atomic_fetch_add_nbi
  end interface
  public :: shmem_int32_atomic_fetch_and_nbi
  interface shmem_int32_atomic_fetch_and_nbi
    procedure c_shmem_int32_atomic_fetch_and_nbi
  end interface
  public :: shmem_atomic_fetch_and_nbi
  interface shmem_atomic_fetch_and_nbi
    procedure c_shmem_int32_atomic_fetch_and_nbi, c_shmem_int64_atomic_fetch_and_nbi, &
        c_shmem_ctx_int32_atomic_fetch_and_nbi, c_shmem_ctx_int64_atomic_fetch_and_nbi
  end interface
  public :: shmem_int64_atomic_fetch_and_nbi
  interface shmem_int64_atomic_fetch_and_nbi
    procedure c_shmem_int64_atomic_fetch_and_nbi
  end interface
  public :: shmem_ctx_int32_atomic_fetch_and_nbi
  interface shmem_ctx_int32_atomic_fetch_and_nbi
    procedure c_shmem_ctx_int32_atomic_fetch_and_nbi
  end interface
  public :: shmem_ctx_int64_atomic_fetch_and_nbi
  interface shmem_ctx_int64_atomic_fetch_and_nbi
    procedure c_shmem_ctx_int64_atomic_fetch_and_nbi
  end interface
  public :: shmem_int32_atomic_fetch_or_nbi
  interface shmem_int32_atomic_fetch_or_nbi
    procedure c_shmem_int32_atomic_fetch_or_nbi
  end interface
  public :: shmem_atomic_fetch_or_nbi
  interface shmem_atomic_fetch_or_nbi
    procedure c_shmem_int32_atomic_fetch_or_nbi, c_shmem_int64_atomic_fetch_or_nbi, &
        c_shmem_ctx_int32_atomic_fetch_or_nbi, c_shmem_ctx_int64_atomic_fetch_or_nbi
  end interface
  public :: shmem_int64_atomic_fetch_or_nbi
  interface shmem_int64_atomic_fetch_or_nbi
    procedure c_shmem_int64_atomic_fetch_or_nbi
  end interface
  public :: shmem_ctx_int32_atomic_fetch_or_nbi
  interface shmem_ctx_int32_atomic_fetch_or_nbi
    procedure c_shmem_ctx_int32_atomic_fetch_or_nbi
  end interface
  public :: shmem_ctx_int64_atomic_fetch_or_nbi
  interface shmem_ctx_int64_atomic_fetch_or_nbi
    procedure c_shmem_ctx_int64_atomic_fetch_or_nbi
  end interface
  public :: shmem_int32_atomic_fetch_xor_nbi
  interface shmem_int32_atomic_fetch_xor_nbi
    procedure c_shmem_int32_atomic_fetch_xor_nbi
  end interface
  public :: shmem_atomic_fetch_xor_nbi
  interface shmem_atomic_fetch_xor_nbi
    procedure c_shmem_int32_atomic_fetch_xor_nbi, c_shmem_int64_atomic_fetch_xor_nbi, &
        c_shmem_ctx_int32_atomic_fetch_xor_nbi, c_shmem_ctx_int64_atomic_fetch_xor_nbi
  end interface
  public :: shmem_int64_atomic_fetch_xor_nbi
  interface shmem_int64_atomic_fetch_xor_nbi
    procedure c_shmem_int64_atomic_fetch_xor_nbi
  end interface
  public :: shmem_ctx_int32_atomic_fetch_xor_nbi
  interface shmem_ctx_int32_atomic_fetch_xor_nbi
    procedure c_shmem_ctx_int32_atomic_fetch_xor_nbi
  end interface
  public :: shmem_ctx_int64_atomic_fetch_xor_nbi
  interface shmem_ctx_int64_atomic_fetch_xor_nbi
    procedure c_shmem_ctx_int64_atomic_fetch_xor_nbi
  end interface
  public :: shmem_float_put_signal
  interface shmem_float_put_signal
    procedure f_shmem_float_put_signal, i_shmem_float_put_signal
  end interface
  public :: shmem_put_signal
  interface shmem_put_signal
    procedure f_shmem_float_put_signal, i_shmem_float_put_signal, f_shmem_double_put_signal, i_shmem_double_put_signal, &
        f_shmem_complexf_put_signal, i_shmem_complexf_put_signal, f_shmem_complexd_put_signal, &
        i_shmem_complexd_put_signal, f_shmem_int_put_signal, i_shmem_int_put_signal, f_shmem_long_put_signal, &
        i_shmem_long_put_signal, f_shmem_ctx_float_put_signal, i_shmem_ctx_float_put_signal, &
        f_shmem_ctx_double_put_signal, i_shmem_ctx_double_put_signal, f_shmem_ctx_complexf_put_signal, &
        i_shmem_ctx_complexf_put_signal, f_shmem_ctx_complexd_put_signal, i_shmem_ctx_complexd_put_signal, &
        f_shmem_ctx_int_put_signal, i_shmem_ctx_int_put_signal, f_shmem_ctx_long_put_signal, i_shmem_ctx_long_put_signal
  end interface
  public :: shmem_double_put_signal
  interface shmem_double_put_signal
    procedure f_shmem_double_put_signal, i_shmem_double_put_signal
  end interface
  public :: shmem_complexf_put_signal
  interface shmem_complexf_put_signal
    procedure f_shmem_complexf_put_signal, i_shmem_complexf_put_signal
  end interface
  public :: shmem_complexd_put_signal
  interface shmem_complexd_put_signal
    procedure f_shmem_complexd_put_signal, i_shmem_complexd_put_signal
  end interface
  public :: shmem_int_put_signal
  interface shmem_int_put_signal
    procedure f_shmem_int_put_signal, i_shmem_int_put_signal
  end interface
  public :: shmem_long_put_signal
  interface shmem_long_put_signal
    procedure f_shmem_long_put_signal, i_shmem_long_put_signal
  end interface
  public :: shmem_ctx_float_put_signal
  interface shmem_ctx_float_put_signal
    procedure f_shmem_ctx_float_put_signal, i_shmem_ctx_float_put_signal
  end interface
  public :: shmem_ctx_double_put_signal
  interface shmem_ctx_double_put_signal
    procedure f_shmem_ctx_double_put_signal, i_shmem_ctx_double_put_signal
  end interface
  public :: shmem_ctx_complexf_put_signal
  interface shmem_ctx_complexf_put_signal
    procedure f_shmem_ctx_complexf_put_signal, i_shmem_ctx_complexf_put_signal
  end interface
  public :: shmem_ctx_complexd_put_signal
  interface shmem_ctx_complexd_put_signal
    procedure f_shmem_ctx_complexd_put_signal, i_shmem_ctx_complexd_put_signal
  end interface
  public :: shmem_ctx_int_put_signal
  interface shmem_ctx_int_put_signal
    procedure f_shmem_ctx_int_put_signal, i_shmem_ctx_int_put_signal
  end interface
  public :: shmem_ctx_long_put_signal
  interface shmem_ctx_long_put_signal
    procedure f_shmem_ctx_long_put_signal, i_shmem_ctx_long_put_signal
  end interface
  public :: shmem_putmem_signal
  interface shmem_putmem_signal
    procedure f_shmem_putmem_signal, i_shmem_putmem_signal
  end interface
  public :: shmem_ctx_putmem_signal
  interface shmem_ctx_putmem_signal
    procedure f_shmem_ctx_putmem_signal, i_shmem_ctx_putmem_signal
  end interface
  public :: shmem_float_put_signal_nbi
  interface shmem_float_put_signal_nbi
    procedure f_shmem_float_put_signal_nbi, i_shmem_float_put_signal_nbi
  end interface
  public :: shmem_put_signal_nbi
  interface shmem_put_signal_nbi
    procedure f_shmem_float_put_signal_nbi, i_shmem_float_put_signal_nbi, f_shmem_double_put_signal_nbi, &
        i_shmem_double_put_signal_nbi, f_shmem_complexf_put_signal_nbi, i_shmem_complexf_put_signal_nbi, &
        f_shmem_complexd_put_signal_nbi, i_shmem_complexd_put_signal_nbi, f_shmem_int_put_signal_nbi, &
        i_shmem_int_put_signal_nbi, f_shmem_long_put_signal_nbi, i_shmem_long_put_signal_nbi, &
        f_shmem_ctx_float_put_signal_nbi, i_shmem_ctx_float_put_signal_nbi, f_shmem_ctx_double_put_signal_nbi, &
        i_shmem_ctx_double_put_signal_nbi, f_shmem_ctx_complexf_put_signal_nbi, i_shmem_ctx_complexf_put_signal_nbi, &
        f_shmem_ctx_complexd_put_signal_nbi, i_shmem_ctx_complexd_put_signal_nbi, f_shmem_ctx_int_put_signal_nbi, &
        i_shmem_ctx_int_put_signal_nbi, f_shmem_ctx_long_put_signal_nbi, i_shmem_ctx_long_put_signal_nbi
  end interface
  public :: shmem_double_put_signal_nbi
  interface shmem_double_put_signal_nbi
    procedure f_shmem_double_put_signal_nbi, i_shmem_double_put_signal_nbi
  end interface
  public :: shmem_complexf_put_signal_nbi
  interface shmem_complexf_put_signal_nbi
    procedure f_shmem_complexf_put_signal_nbi, i_shmem_complexf_put_signal_nbi
  end interface
  public :: shmem_complexd_put_signal_nbi
  interface shmem_complexd_put_signal_nbi
    procedure f_shmem_complexd_put_signal_nbi, i_shmem_complexd_put_signal_nbi
  end interface
  public :: shmem_int_put_signal_nbi
  interface shmem_int_put_signal_nbi
    procedure f_shmem_int_put_signal_nbi, i_shmem_int_put_signal_nbi
  end interface
  public :: shmem_long_put_signal_nbi
  interface shmem_long_put_signal_nbi
    procedure f_shmem_long_put_signal_nbi, i_shmem_long_put_signal_nbi
  end interface
  public :: shmem_ctx_float_put_signal_nbi
  interface shmem_ctx_float_put_signal_nbi
    procedure f_shmem_ctx_float_put_signal_nbi, i_shmem_ctx_float_put_signal_nbi
  end interface
  public :: shmem_ctx_double_put_signal_nbi
  interface shmem_ctx_double_put_signal_nbi
    procedure f_shmem_ctx_double_put_signal_nbi, i_shmem_ctx_double_put_signal_nbi
  end interface
  public :: shmem_ctx_complexf_put_signal_nbi
  interface shmem_ctx_complexf_put_signal_nbi
    procedure f_shmem_ctx_complexf_put_signal_nbi, i_shmem_ctx_complexf_put_signal_nbi
  end interface
  public :: shmem_ctx_complexd_put_signal_nbi
  interface shmem_ctx_complexd_put_signal_nbi
    procedure f_shmem_ctx_complexd_put_signal_nbi, i_shmem_ctx_complexd_put_signal_nbi
  end interface
  public :: shmem_ctx_int_put_signal_nbi
  interface shmem_ctx_int_put_signal_nbi
    procedure f_shmem_ctx_int_put_signal_nbi, i_shmem_ctx_int_put_signal_nbi
  end interface
  public :: shmem_ctx_long_put_signal_nbi
  interface shmem_ctx_long_put_signal_nbi
    procedure f_shmem_ctx_long_put_signal_nbi, i_shmem_ctx_long_put_signal_nbi
  end interface
  public :: shmem_putmem_signal_nbi
  interface shmem_putmem_signal_nbi
    procedure f_shmem_putmem_signal_nbi, i_shmem_putmem_signal_nbi
  end interface
  public :: shmem_ctx_putmem_signal_nbi
  interface shmem_ctx_putmem_signal_nbi
    procedure f_shmem_ctx_putmem_signal_nbi, i_shmem_ctx_putmem_signal_nbi
  end interface
  public :: shmem_add_signal
  interface shmem_add_signal
    procedure c_shmem_signal_add, c_shmem_ctx_signal_add
  end interface
  public :: shmem_ctx_signal_add
  interface shmem_ctx_signal_add
    procedure c_shmem_ctx_signal_add
  end interface
  public :: shmem_signal_fetch
  interface shmem_signal_fetch
    procedure c_shmem_signal_fetch
  end interface
  public :: shmem_set_signal
  interface shmem_set_signal
    procedure c_shmem_signal_set, c_shmem_ctx_signal_set
  end interface
  public :: shmem_ctx_signal_set
  interface shmem_ctx_signal_set
    procedure c_shmem_ctx_signal_set
  end interface
  public :: shmem_barrier_all
  interface shmem_barrier_all
    procedure c_shmem_barrier_all
  end interface
  public :: shmem_team_sync
  interface shmem_team_sync
    procedure c_shmem_team_sync
  end interface
  public :: shmem_sync
  interface shmem_sync
    procedure c_shmem_team_sync
  end interface
  public :: shmem_sync_all
  interface shmem_sync_all
    procedure c_shmem_sync_all
  end interface
  public :: shmem_float_alltoall
  interface shmem_float_alltoall
    procedure f_shmem_float_alltoall, i_shmem_float_alltoall
  end interface
  public :: shmem_alltoall
  interface shmem_alltoall
    procedure f_shmem_float_alltoall, i_shmem_float_alltoall, f_shmem_double_alltoall, i_shmem_double_alltoall, &
        f_shmem_complexf_alltoall, i_shmem_complexf_alltoall, f_shmem_complexd_alltoall, i_shmem_complexd_alltoall, &
        f_shmem_int_alltoall, i_shmem_int_alltoall, f_shmem_long_alltoall, i_shmem_long_alltoall
  end interface
  public :: shmem_double_alltoall
  interface shmem_double_alltoall
    procedure f_shmem_double_alltoall, i_shmem_double_alltoall
  end interface
  public :: shmem_complexf_alltoall
  interface shmem_complexf_alltoall
    procedure f_shmem_complexf_alltoall, i_shmem_complexf_alltoall
  end interface
  public :: shmem_complexd_alltoall
  interface shmem_complexd_alltoall
    procedure f_shmem_complexd_alltoall, i_shmem_complexd_alltoall
  end interface
  public :: shmem_int_alltoall
  interface shmem_int_alltoall
    procedure f_shmem_int_alltoall, i_shmem_int_alltoall
  end interface
  public :: shmem_long_alltoall
  interface shmem_long_alltoall
    procedure f_shmem_long_alltoall, i_shmem_long_alltoall
  end interface
  public :: shmem_alltoallmem
  interface shmem_alltoallmem
    procedure f_shmem_alltoallmem, i_shmem_alltoallmem
  end interface
  public :: shmem_float_alltoalls
  interface shmem_float_alltoalls
    procedure f_shmem_float_alltoalls, i_shmem_float_alltoalls
  end interface
  public :: shmem_alltoalls
  interface shmem_alltoalls
    procedure f_shmem_float_alltoalls, i_shmem_float_alltoalls, f_shmem_double_alltoalls, i_shmem_double_alltoalls, &
        f_shmem_int_alltoalls, i_shmem_int_alltoalls, f_shmem_long_alltoalls, i_shmem_long_alltoalls
  end interface
  public :: shmem_double_alltoalls
  interface shmem_double_alltoalls
    procedure f_shmem_double_alltoalls, i_shmem_double_alltoalls
  end interface
  public :: shmem_int_alltoalls
  interface shmem_int_alltoalls
    procedure f_shmem_int_alltoalls, i_shmem_int_alltoalls
  end interface
  public :: shmem_long_alltoalls
  interface shmem_long_alltoalls
    procedure f_shmem_long_alltoalls, i_shmem_long_alltoalls
  end interface
  public :: shmem_alltoallsmem
  interface shmem_alltoallsmem
    procedure f_shmem_alltoallsmem, i_shmem_alltoallsmem
  end interface
  public :: shmem_float_broadcast
  interface shmem_float_broadcast
    procedure f_shmem_float_broadcast, i_shmem_float_broadcast
  end interface
  public :: shmem_broadcast
  interface shmem_broadcast
    procedure f_shmem_float_broadcast, i_shmem_float_broadcast, f_shmem_double_broadcast, i_shmem_double_broadcast, &
        f_shmem_complexf_broadcast, i_shmem_complexf_broadcast, f_shmem_complexd_broadcast, i_shmem_complexd_broadcast, &
        f_shmem_int_broadcast, i_shmem_int_broadcast, f_shmem_long_broadcast, i_shmem_long_broadcast
  end interface
  public :: shmem_double_broadcast
  interface shmem_double_broadcast
    procedure f_shmem_double_broadcast, i_shmem_double_broadcast
  end interface
  public :: shmem_complexf_broadcast
  interface shmem_complexf_broadcast
    procedure f_shmem_complexf_broadcast, i_shmem_complexf_broadcast
  end interface
  public :: shmem_complexd_broadcast
  interface shmem_complexd_broadcast
    procedure f_shmem_complexd_broadcast, i_shmem_complexd_broadcast
  end interface
  public :: shmem_int_broadcast
  interface shmem_int_broadcast
    procedure f_shmem_int_broadcast, i_shmem_int_broadcast
  end interface
  public :: shmem_long_broadcast
  interface shmem_long_broadcast
    procedure f_shmem_long_broadcast, i_shmem_long_broadcast
  end interface
  public :: shmem_broadcastmem
  interface shmem_broadcastmem
    procedure f_shmem_broadcastmem, i_shmem_broadcastmem
  end interface
  public :: shmem_float_collect
  interface shmem_float_collect
    procedure f_shmem_float_collect, i_shmem_float_collect
  end interface
  public :: shmem_collect
  interface shmem_collect
    procedure f_shmem_float_collect, i_shmem_float_collect, f_shmem_double_collect, i_shmem_double_collect, &
        f_shmem_complexf_collect, i_shmem_complexf_collect, f_shmem_complexd_collect, i_shmem_complexd_collect, &
        f_shmem_int_collect, i_shmem_int_collect, f_shmem_long_collect, i_shmem_long_collect
  end interface
  public :: shmem_double_collect
  interface shmem_double_collect
    procedure f_shmem_double_collect, i_shmem_double_collect
  end interface
  public :: shmem_complexf_collect
  interface shmem_complexf_collect
    procedure f_shmem_complexf_collect, i_shmem_complexf_collect
  end interface
  public :: shmem_complexd_collect
  interface shmem_complexd_collect
    procedure f_shmem_complexd_collect, i_shmem_complexd_collect
  end interface
  public :: shmem_int_collect
  interface shmem_int_collect
    procedure f_shmem_int_collect, i_shmem_int_collect
  end interface
  public :: shmem_long_collect
  interface shmem_long_collect
    procedure f_shmem_long_collect, i_shmem_long_collect
  end interface
  public :: shmem_float_fcollect
  interface shmem_float_fcollect
    procedure f_shmem_float_fcollect, i_shmem_float_fcollect
  end interface
  public :: shmem_fcollect
  interface shmem_fcollect
    procedure f_shmem_float_fcollect, i_shmem_float_fcollect, f_shmem_double_fcollect, i_shmem_double_fcollect, &
        f_shmem_complexf_fcollect, i_shmem_complexf_fcollect, f_shmem_complexd_fcollect, i_shmem_complexd_fcollect, &
        f_shmem_int_fcollect, i_shmem_int_fcollect, f_shmem_long_fcollect, i_shmem_long_fcollect
  end interface
  public :: shmem_double_fcollect
  interface shmem_double_fcollect
    procedure f_shmem_double_fcollect, i_shmem_double_fcollect
  end interface
  public :: shmem_complexf_fcollect
  interface shmem_complexf_fcollect
    procedure f_shmem_complexf_fcollect, i_shmem_complexf_fcollect
  end interface
  public :: shmem_complexd_fcollect
  interface shmem_complexd_fcollect
    procedure f_shmem_complexd_fcollect, i_shmem_complexd_fcollect
  end interface
  public :: shmem_int_fcollect
  interface shmem_int_fcollect
    procedure f_shmem_int_fcollect, i_shmem_int_fcollect
  end interface
  public :: shmem_long_fcollect
  interface shmem_long_fcollect
    procedure f_shmem_long_fcollect, i_shmem_long_fcollect
  end interface
  public :: shmem_collectmem
  interface shmem_collectmem
    procedure f_shmem_collectmem, i_shmem_collectmem
  end interface
  public :: shmem_fcollectmem
  interface shmem_fcollectmem
    procedure f_shmem_fcollectmem, i_shmem_fcollectmem
  end interface
  public :: shmem_int32_and_reduce
  interface shmem_int32_and_reduce
    procedure f_shmem_int32_and_reduce, i_shmem_int32_and_reduce
  end interface
  public :: shmem_and_reduce
  interface shmem_and_reduce
    procedure f_shmem_int32_and_reduce, i_shmem_int32_and_reduce, f_shmem_int64_and_reduce, i_shmem_int64_and_reduce
  end interface
  public :: shmem_int64_and_reduce
  interface shmem_int64_and_reduce
    procedure f_shmem_int64_and_reduce, i_shmem_int64_and_reduce
  end interface
  public :: shmem_int32_or_reduce
  interface shmem_int32_or_reduce
    procedure f_shmem_int32_or_reduce, i_shmem_int32_or_reduce
  end interface
  public :: shmem_or_reduce
  interface shmem_or_reduce
    procedure f_shmem_int32_or_reduce, i_shmem_int32_or_reduce, f_shmem_int64_or_reduce, i_shmem_int64_or_reduce
  end interface
  public :: shmem_int64_or_reduce
  interface shmem_int64_or_reduce
    procedure f_shmem_int64_or_reduce, i_shmem_int64_or_reduce
  end interface
  public :: shmem_int32_xor_reduce
  interface shmem_int32_xor_reduce
    procedure f_shmem_int32_xor_reduce, i_shmem_int32_xor_reduce
  end interface
  public :: shmem_xor_reduce
  interface shmem_xor_reduce
    procedure f_shmem_int32_xor_reduce, i_shmem_int32_xor_reduce, f_shmem_int64_xor_reduce, i_shmem_int64_xor_reduce
  end interface
  public :: shmem_int64_xor_reduce
  interface shmem_int64_xor_reduce
    procedure f_shmem_int64_xor_reduce, i_shmem_int64_xor_reduce
  end interface
  public :: shmem_int_max_reduce
  interface shmem_int_max_reduce
    procedure f_shmem_int_max_reduce, i_shmem_int_max_reduce
  end interface
  public :: shmem_max_reduce
  interface shmem_max_reduce
    procedure f_shmem_int_max_reduce, i_shmem_int_max_reduce, f_shmem_long_max_reduce, i_shmem_long_max_reduce, &
        f_shmem_float_max_reduce, i_shmem_float_max_reduce, f_shmem_double_max_reduce, i_shmem_double_max_reduce
  end interface
  public :: shmem_long_max_reduce
  interface shmem_long_max_reduce
    procedure f_shmem_long_max_reduce, i_shmem_long_max_reduce
  end interface
  public :: shmem_float_max_reduce
  interface shmem_float_max_reduce
    procedure f_shmem_float_max_reduce, i_shmem_float_max_reduce
  end interface
  public :: shmem_double_max_reduce
  interface shmem_double_max_reduce
    procedure f_shmem_double_max_reduce, i_shmem_double_max_reduce
  end interface
  public :: shmem_int_min_reduce
  interface shmem_int_min_reduce
    procedure f_shmem_int_min_reduce, i_shmem_int_min_reduce
  end interface
  public :: shmem_min_reduce
  interface shmem_min_reduce
    procedure f_shmem_int_min_reduce, i_shmem_int_min_reduce, f_shmem_long_min_reduce, i_shmem_long_min_reduce, &
        f_shmem_float_min_reduce, i_shmem_float_min_reduce, f_shmem_double_min_reduce, i_shmem_double_min_reduce
  end interface
  public :: shmem_long_min_reduce
  interface shmem_long_min_reduce
    procedure f_shmem_long_min_reduce, i_shmem_long_min_reduce
  end interface
  public :: shmem_float_min_reduce
  interface shmem_float_min_reduce
    procedure f_shmem_float_min_reduce, i_shmem_float_min_reduce
  end interface
  public :: shmem_double_min_reduce
  interface shmem_double_min_reduce
    procedure f_shmem_double_min_reduce, i_shmem_double_min_reduce
  end interface
  public :: shmem_int_sum_reduce
  interface shmem_int_sum_reduce
    procedure f_shmem_int_sum_reduce, i_shmem_int_sum_reduce
  end interface
  public :: shmem_sum_reduce
  interface shmem_sum_reduce
    procedure f_shmem_int_sum_reduce, i_shmem_int_sum_reduce, f_shmem_long_sum_reduce, i_shmem_long_sum_reduce, &
        f_shmem_float_sum_reduce, i_shmem_float_sum_reduce, f_shmem_double_sum_reduce, i_shmem_double_sum_reduce, &
        f_shmem_complexd_sum_reduce, i_shmem_complexd_sum_reduce, f_shmem_complexf_sum_reduce, &
        i_shmem_complexf_sum_reduce
  end interface
  public :: shmem_long_sum_reduce
  interface shmem_long_sum_reduce
    procedure f_shmem_long_sum_reduce, i_shmem_long_sum_reduce
  end interface
  public :: shmem_float_sum_reduce
  interface shmem_float_sum_reduce
    procedure f_shmem_float_sum_reduce, i_shmem_float_sum_reduce
  end interface
  public :: shmem_double_sum_reduce
  interface shmem_double_sum_reduce
    procedure f_shmem_double_sum_reduce, i_shmem_double_sum_reduce
  end interface
  public :: shmem_complexd_sum_reduce
  interface shmem_complexd_sum_reduce
    procedure f_shmem_complexd_sum_reduce, i_shmem_complexd_sum_reduce
  end interface
  public :: shmem_complexf_sum_reduce
  interface shmem_complexf_sum_reduce
    procedure f_shmem_complexf_sum_reduce, i_shmem_complexf_sum_reduce
  end interface
  public :: shmem_int_prod_reduce
  interface shmem_int_prod_reduce
    procedure f_shmem_int_prod_reduce, i_shmem_int_prod_reduce
  end interface
  public :: shmem_prod_reduce
  interface shmem_prod_reduce
    procedure f_shmem_int_prod_reduce, i_shmem_int_prod_reduce, f_shmem_long_prod_reduce, i_shmem_long_prod_reduce, &
        f_shmem_float_prod_reduce, i_shmem_float_prod_reduce, f_shmem_double_prod_reduce, i_shmem_double_prod_reduce, &
        f_shmem_complexd_prod_reduce, i_shmem_complexd_prod_reduce, f_shmem_complexf_prod_reduce, &
        i_shmem_complexf_prod_reduce
  end interface
  public :: shmem_long_prod_reduce
  interface shmem_long_prod_reduce
    procedure f_shmem_long_prod_reduce, i_shmem_long_prod_reduce
  end interface
  public :: shmem_float_prod_reduce
  interface shmem_float_prod_reduce
    procedure f_shmem_float_prod_reduce, i_shmem_float_prod_reduce
  end interface
  public :: shmem_double_prod_reduce
  interface shmem_double_prod_reduce
    procedure f_shmem_double_prod_reduce, i_shmem_double_prod_reduce
  end interface
  public :: shmem_complexd_prod_reduce
  interface shmem_complexd_prod_reduce
    procedure f_shmem_complexd_prod_reduce, i_shmem_complexd_prod_reduce
  end interface
  public :: shmem_complexf_prod_reduce
  interface shmem_complexf_prod_reduce
    procedure f_shmem_complexf_prod_reduce, i_shmem_complexf_prod_reduce
  end interface
  public :: shmem_int_sum_inscan
  interface shmem_int_sum_inscan
    procedure f_shmem_int_sum_inscan, i_shmem_int_sum_inscan
  end interface
  public :: shmem_sum_inscan
  interface shmem_sum_inscan
    procedure f_shmem_int_sum_inscan, i_shmem_int_sum_inscan, f_shmem_long_sum_inscan, i_shmem_long_sum_inscan, &
        f_shmem_float_sum_inscan, i_shmem_float_sum_inscan, f_shmem_double_sum_inscan, i_shmem_double_sum_inscan, &
        f_shmem_complexd_sum_inscan, i_shmem_complexd_sum_inscan, f_shmem_complexf_sum_inscan, &
        i_shmem_complexf_sum_inscan
  end interface
  public :: shmem_long_sum_inscan
  interface shmem_long_sum_inscan
    procedure f_shmem_long_sum_inscan, i_shmem_long_sum_inscan
  end interface
  public :: shmem_float_sum_inscan
  interface shmem_float_sum_inscan
    procedure f_shmem_float_sum_inscan, i_shmem_float_sum_inscan
  end interface
  public :: shmem_double_sum_inscan
  interface shmem_double_sum_inscan
    procedure f_shmem_double_sum_inscan, i_shmem_double_sum_inscan
  end interface
  public :: shmem_complexd_sum_inscan
  interface shmem_complexd_sum_inscan
    procedure f_shmem_complexd_sum_inscan, i_shmem_complexd_sum_inscan
  end interface
  public :: shmem_complexf_sum_inscan
  interface shmem_complexf_sum_inscan
    procedure f_shmem_complexf_sum_inscan, i_shmem_complexf_sum_inscan
  end interface
  public :: shmem_int_sum_exscan
  interface shmem_int_sum_exscan
    procedure f_shmem_int_sum_exscan, i_shmem_int_sum_exscan
  end interface
  public :: shmem_sum_exscan
  interface shmem_sum_exscan
    procedure f_shmem_int_sum_exscan, i_shmem_int_sum_exscan, f_shmem_long_sum_exscan, i_shmem_long_sum_exscan, &
        f_shmem_float_sum_exscan, i_shmem_float_sum_exscan, f_shmem_double_sum_exscan, i_shmem_double_sum_exscan, &
        f_shmem_complexd_sum_exscan, i_shmem_complexd_sum_exscan, f_shmem_complexf_sum_exscan, &
        i_shmem_complexf_sum_exscan
  end interface
  public :: shmem_long_sum_exscan
  interface shmem_long_sum_exscan
    procedure f_shmem_long_sum_exscan, i_shmem_long_sum_exscan
  end interface
  public :: shmem_float_sum_exscan
  interface shmem_float_sum_exscan
    procedure f_shmem_float_sum_exscan, i_shmem_float_sum_exscan
  end interface
  public :: shmem_double_sum_exscan
  interface shmem_double_sum_exscan
    procedure f_shmem_double_sum_exscan, i_shmem_double_sum_exscan
  end interface
  public :: shmem_complexd_sum_exscan
  interface shmem_complexd_sum_exscan
    procedure f_shmem_complexd_sum_exscan, i_shmem_complexd_sum_exscan
  end interface
  public :: shmem_complexf_sum_exscan
  interface shmem_complexf_sum_exscan
    procedure f_shmem_complexf_sum_exscan, i_shmem_complexf_sum_exscan
  end interface
  public :: shmem_int_wait_until
  interface shmem_int_wait_until
    procedure c_shmem_int_wait_until
  end interface
  public :: shmem_wait_until
  interface shmem_wait_until
    procedure c_shmem_int_wait_until, c_shmem_long_wait_until
  end interface
  public :: shmem_long_wait_until
  interface shmem_long_wait_until
    procedure c_shmem_long_wait_until
  end interface
  public :: shmem_int_wait_until_all
  interface shmem_int_wait_until_all
    procedure f_shmem_int_wait_until_all, i_shmem_int_wait_until_all
  end interface
  public :: shmem_wait_until_all
  interface shmem_wait_until_all
    procedure f_shmem_int_wait_until_all, i_shmem_int_wait_until_all, f_shmem_long_wait_until_all, &
        i_shmem_long_wait_until_all
  end interface
  public :: shmem_long_wait_until_all
  interface shmem_long_wait_until_all
    procedure f_shmem_long_wait_until_all, i_shmem_long_wait_until_all
  end interface
  public :: shmem_int_wait_until_any
  interface shmem_int_wait_until_any
    procedure f_shmem_int_wait_until_any, i_shmem_int_wait_until_any
  end interface
  public :: shmem_wait_until_any
  interface shmem_wait_until_any
    procedure f_shmem_int_wait_until_any, i_shmem_int_wait_until_any, f_shmem_long_wait_until_any, &
        i_shmem_long_wait_until_any
  end interface
  public :: shmem_long_wait_until_any
  interface shmem_long_wait_until_any
    procedure f_shmem_long_wait_until_any, i_shmem_long_wait_until_any
  end interface
  public :: shmem_int_wait_until_some
  interface shmem_int_wait_until_some
    procedure f_shmem_int_wait_until_some, i_shmem_int_wait_until_some
  end interface
  public :: shmem_wait_until_some
  interface shmem_wait_until_some
    procedure f_shmem_int_wait_until_some, i_shmem_int_wait_until_some, f_shmem_long_wait_until_some, &
        i_shmem_long_wait_until_some
  end interface
  public :: shmem_long_wait_until_some
  interface shmem_long_wait_until_some
    procedure f_shmem_long_wait_until_some, i_shmem_long_wait_until_some
  end interface
  public :: shmem_int_wait_until_all_vector
  interface shmem_int_wait_until_all_vector
    procedure f_shmem_int_wait_until_all_vector, i_shmem_int_wait_until_all_vector
  end interface
  public :: shmem_wait_until_all_vector
  interface shmem_wait_until_all_vector
    procedure f_shmem_int_wait_until_all_vector, i_shmem_int_wait_until_all_vector, f_shmem_long_wait_until_all_vector, &
        i_shmem_long_wait_until_all_vector
  end interface
  public :: shmem_long_wait_until_all_vector
  interface shmem_long_wait_until_all_vector
    procedure f_shmem_long_wait_until_all_vector, i_shmem_long_wait_until_all_vector
  end interface
  public :: shmem_int_wait_until_any_vector
  interface shmem_int_wait_until_any_vector
    procedure f_shmem_int_wait_until_any_vector, i_shmem_int_wait_until_any_vector
  end interface
  public :: shmem_wait_until_any_vector
  interface shmem_wait_until_any_vector
    procedure f_shmem_int_wait_until_any_vector, i_shmem_int_wait_until_any_vector, f_shmem_long_wait_until_any_vector, &
        i_shmem_long_wait_until_any_vector
  end interface
  public :: shmem_long_wait_until_any_vector
  interface shmem_long_wait_until_any_vector
    procedure f_shmem_long_wait_until_any_vector, i_shmem_long_wait_until_any_vector
  end interface
  public :: shmem_int_wait_until_some_vector
  interface shmem_int_wait_until_some_vector
    procedure f_shmem_int_wait_until_some_vector, i_shmem_int_wait_until_some_vector
  end interface
  public :: shmem_wait_until_some_vector
  interface shmem_wait_until_some_vector
    procedure f_shmem_int_wait_until_some_vector, i_shmem_int_wait_until_some_vector, &
        f_shmem_long_wait_until_some_vector, i_shmem_long_wait_until_some_vector
  end interface
  public :: shmem_long_wait_until_some_vector
  interface shmem_long_wait_until_some_vector
    procedure f_shmem_long_wait_until_some_vector, i_shmem_long_wait_until_some_vector
  end interface
  public :: shmem_int_test
  interface shmem_int_test
    procedure c_shmem_int_test
  end interface
  public :: shmem_test
  interface shmem_test
    procedure c_shmem_int_test, c_shmem_long_test
  end interface
  public :: shmem_long_test
  interface shmem_long_test
    procedure c_shmem_long_test
  end interface
  public :: shmem_int_test_all
  interface shmem_int_test_all
    procedure f_shmem_int_test_all, i_shmem_int_test_all
  end interface
  public :: shmem_test_all
  interface shmem_test_all
    procedure f_shmem_int_test_all, i_shmem_int_test_all, f_shmem_long_test_all, i_shmem_long_test_all
  end interface
  public :: shmem_long_test_all
  interface shmem_long_test_all
    procedure f_shmem_long_test_all, i_shmem_long_test_all
  end interface
  public :: shmem_int_test_any
  interface shmem_int_test_any
    procedure f_shmem_int_test_any, i_shmem_int_test_any
  end interface
  public :: shmem_test_any
  interface shmem_test_any
    procedure f_shmem_int_test_any, i_shmem_int_test_any, f_shmem_long_test_any, i_shmem_long_test_any
  end interface
  public :: shmem_long_test_any
  interface shmem_long_test_any
    procedure f_shmem_long_test_any, i_shmem_long_test_any
  end interface
  public :: shmem_int_test_some
  interface shmem_int_test_some
    procedure f_shmem_int_test_some, i_shmem_int_test_some
  end interface
  public :: shmem_test_some
  interface shmem_test_some
    procedure f_shmem_int_test_some, i_shmem_int_test_some, f_shmem_long_test_some, i_shmem_long_test_some
  end interface
  public :: shmem_long_test_some
  interface shmem_long_test_some
    procedure f_shmem_long_test_some, i_shmem_long_test_some
  end interface
  public :: shmem_int_test_all_vector
  interface shmem_int_test_all_vector
    procedure f_shmem_int_test_all_vector, i_shmem_int_test_all_vector
  end interface
  public :: shmem_test_all_vector
  interface shmem_test_all_vector
    procedure f_shmem_int_test_all_vector, i_shmem_int_test_all_vector, f_shmem_long_test_all_vector, &
        i_shmem_long_test_all_vector
  end interface
  public :: shmem_long_test_all_vector
  interface shmem_long_test_all_vector
    procedure f_shmem_long_test_all_vector, i_shmem_long_test_all_vector
  end interface
  public :: shmem_int_test_any_vector
  interface shmem_int_test_any_vector
    procedure f_shmem_int_test_any_vector, i_shmem_int_test_any_vector
  end interface
  public :: shmem_test_any_vector
  interface shmem_test_any_vector
    procedure f_shmem_int_test_any_vector, i_shmem_int_test_any_vector, f_shmem_long_test_any_vector, &
        i_shmem_long_test_any_vector
  end interface
  public :: shmem_long_test_any_vector
  interface shmem_long_test_any_vector
    procedure f_shmem_long_test_any_vector, i_shmem_long_test_any_vector
  end interface
  public :: shmem_int_test_some_vector
  interface shmem_int_test_some_vector
    procedure f_shmem_int_test_some_vector, i_shmem_int_test_some_vector
  end interface
  public :: shmem_test_some_vector
  interface shmem_test_some_vector
    procedure f_shmem_int_test_some_vector, i_shmem_int_test_some_vector, f_shmem_long_test_some_vector, &
        i_shmem_long_test_some_vector
  end interface
  public :: shmem_long_test_some_vector
  interface shmem_long_test_some_vector
    procedure f_shmem_long_test_some_vector, i_shmem_long_test_some_vector
  end interface
  public :: shmem_signal_wait_until
  interface shmem_signal_wait_until
    procedure c_shmem_signal_wait_until
  end interface
  public :: shmem_fence
  interface shmem_fence
    procedure c_shmem_fence
  end interface
  public :: shmem_ctx_fence
  interface shmem_ctx_fence
    procedure c_shmem_ctx_fence
  end interface
  public :: shmem_quiet
  interface shmem_quiet
    procedure c_shmem_quiet
  end interface
  public :: shmem_ctx_quiet
  interface shmem_ctx_quiet
    procedure c_shmem_ctx_quiet
  end interface
  public :: shmem_pe_quiet
  interface shmem_pe_quiet
    procedure f_shmem_pe_quiet, i_shmem_pe_quiet
  end interface
  public :: shmem_ctx_pe_quiet
  interface shmem_ctx_pe_quiet
    procedure f_shmem_ctx_pe_quiet, i_shmem_ctx_pe_quiet
  end interface
  public :: shmem_clear_lock
  interface shmem_clear_lock
    procedure c_shmem_clear_lock
  end interface
  public :: shmem_set_lock
  interface shmem_set_lock
    procedure c_shmem_set_lock
  end interface
  public :: shmem_test_lock
  interface shmem_test_lock
    procedure c_shmem_test_lock
  end interface
  public :: shmem_pcontrol
  interface shmem_pcontrol
    procedure c_shmem_pcontrol
  end interface
  public :: shmemx_init_attr
  interface shmemx_init_attr
    procedure c_shmemx_init_attr
  end interface
  public :: shmemx_region_begin
  interface shmemx_region_begin
    procedure f_shmemx_region_begin
  end interface
  public :: shmemx_region_begin_collective
  interface shmemx_region_begin_collective
    procedure f_shmemx_region_begin_collective
  end interface
  public :: shmemx_region_end
  interface shmemx_region_end
    procedure f_shmemx_region_end
  end interface
  public :: shmemx_int_acc
  interface shmemx_int_acc
    procedure f_shmemx_int_acc, i_shmemx_int_acc
  end interface
  public :: shmemx_acc
  interface shmemx_acc
    procedure f_shmemx_int_acc, i_shmemx_int_acc, f_shmemx_long_acc, i_shmemx_long_acc, f_shmemx_float_acc, &
        i_shmemx_float_acc, f_shmemx_double_acc, i_shmemx_double_acc, f_shmemx_complexf_acc, i_shmemx_complexf_acc, &
        f_shmemx_complexd_acc, i_shmemx_complexd_acc, f_shmemx_ctx_int_acc, i_shmemx_ctx_int_acc, f_shmemx_ctx_long_acc, &
        i_shmemx_ctx_long_acc, f_shmemx_ctx_float_acc, i_shmemx_ctx_float_acc, f_shmemx_ctx_double_acc, &
        i_shmemx_ctx_double_acc, f_shmemx_ctx_complexf_acc, i_shmemx_ctx_complexf_acc, f_shmemx_ctx_complexd_acc, &
        i_shmemx_ctx_complexd_acc
  end interface
  public :: shmemx_long_acc
  interface shmemx_long_acc
    procedure f_shmemx_long_acc, i_shmemx_long_acc
  end interface
  public :: shmemx_float_acc
  interface shmemx_float_acc
    procedure f_shmemx_float_acc, i_shmemx_float_acc
  end interface
  public :: shmemx_double_acc
  interface shmemx_double_acc
    procedure f_shmemx_double_acc, i_shmemx_double_acc
  end interface
  public :: shmemx_complexf_acc
  interface shmemx_complexf_acc
    procedure f_shmemx_complexf_acc, i_shmemx_complexf_acc
  end interface
  public :: shmemx_complexd_acc
  interface shmemx_complexd_acc
    procedure f_shmemx_complexd_acc, i_shmemx_complexd_acc
  end interface
  public :: shmemx_ctx_int_acc
  interface shmemx_ctx_int_acc
    procedure f_shmemx_ctx_int_acc, i_shmemx_ctx_int_acc
  end interface
  public :: shmemx_ctx_long_acc
  interface shmemx_ctx_long_acc
    procedure f_shmemx_ctx_long_acc, i_shmemx_ctx_long_acc
  end interface
  public :: shmemx_ctx_float_acc
  interface shmemx_ctx_float_acc
    procedure f_shmemx_ctx_float_acc, i_shmemx_ctx_float_acc
  end interface
  public :: shmemx_ctx_double_acc
  interface shmemx_ctx_double_acc
    procedure f_shmemx_ctx_double_acc, i_shmemx_ctx_double_acc
  end interface
  public :: shmemx_ctx_complexf_acc
  interface shmemx_ctx_complexf_acc
    procedure f_shmemx_ctx_complexf_acc, i_shmemx_ctx_complexf_acc
  end interface
  public :: shmemx_ctx_complexd_acc
  interface shmemx_ctx_complexd_acc
    procedure f_shmemx_ctx_complexd_acc, i_shmemx_ctx_complexd_acc
  end interface
  public :: shmemx_int_acc_nb
  interface shmemx_int_acc_nb
    procedure f_shmemx_int_acc_nb, i_shmemx_int_acc_nb
  end interface
  public :: shmemx_acc_nb
  interface shmemx_acc_nb
    procedure f_shmemx_int_acc_nb, i_shmemx_int_acc_nb, f_shmemx_long_acc_nb, i_shmemx_long_acc_nb, &
        f_shmemx_float_acc_nb, i_shmemx_float_acc_nb, f_shmemx_double_acc_nb, i_shmemx_double_acc_nb, &
        f_shmemx_complexf_acc_nb, i_shmemx_complexf_acc_nb, f_shmemx_complexd_acc_nb, i_shmemx_complexd_acc_nb, &
        f_shmemx_ctx_int_acc_nb, i_shmemx_ctx_int_acc_nb, f_shmemx_ctx_long_acc_nb, i_shmemx_ctx_long_acc_nb, &
        f_shmemx_ctx_float_acc_nb, i_shmemx_ctx_float_acc_nb, f_shmemx_ctx_double_acc_nb, i_shmemx_ctx_double_acc_nb, &
        f_shmemx_ctx_complexf_acc_nb, i_shmemx_ctx_complexf_acc_nb, f_shmemx_ctx_complexd_acc_nb, &
        i_shmemx_ctx_complexd_acc_nb
  end interface
  public :: shmemx_long_acc_nb
  interface shmemx_long_acc_nb
    procedure f_shmemx_long_acc_nb, i_shmemx_long_acc_nb
  end interface
  public :: shmemx_float_acc_nb
  interface shmemx_float_acc_nb
    procedure f_shmemx_float_acc_nb, i_shmemx_float_acc_nb
  end interface
  public :: shmemx_double_acc_nb
  interface shmemx_double_acc_nb
    procedure f_shmemx_double_acc_nb, i_shmemx_double_acc_nb
  end interface
  public :: shmemx_complexf_acc_nb
  interface shmemx_complexf_acc_nb
    procedure f_shmemx_complexf_acc_nb, i_shmemx_complexf_acc_nb
  end interface
  public :: shmemx_complexd_acc_nb
  interface shmemx_complexd_acc_nb
    procedure f_shmemx_complexd_acc_nb, i_shmemx_complexd_acc_nb
  end interface
  public :: shmemx_ctx_int_acc_nb
  interface shmemx_ctx_int_acc_nb
    procedure f_shmemx_ctx_int_acc_nb, i_shmemx_ctx_int_acc_nb
  end interface
  public :: shmemx_ctx_long_acc_nb
  interface shmemx_ctx_long_acc_nb
    procedure f_shmemx_ctx_long_acc_nb, i_shmemx_ctx_long_acc_nb
  end interface
  public :: shmemx_ctx_float_acc_nb
  interface shmemx_ctx_float_acc_nb
    procedure f_shmemx_ctx_float_acc_nb, i_shmemx_ctx_float_acc_nb
  end interface
  public :: shmemx_ctx_double_acc_nb
  interface shmemx_ctx_double_acc_nb
    procedure f_shmemx_ctx_double_acc_nb, i_shmemx_ctx_double_acc_nb
  end interface
  public :: shmemx_ctx_complexf_acc_nb
  interface shmemx_ctx_complexf_acc_nb
    procedure f_shmemx_ctx_complexf_acc_nb, i_shmemx_ctx_complexf_acc_nb
  end interface
  public :: shmemx_ctx_complexd_acc_nb
  interface shmemx_ctx_complexd_acc_nb
    procedure f_shmemx_ctx_complexd_acc_nb, i_shmemx_ctx_complexd_acc_nb
  end interface
  public :: shmemx_int_acc_nd
  interface shmemx_int_acc_nd
    procedure f_shmemx_int_acc_nd
  end interface
  public :: shmemx_acc_nd
  interface shmemx_acc_nd
    procedure f_shmemx_int_acc_nd, f_shmemx_long_acc_nd, f_shmemx_float_acc_nd, f_shmemx_double_acc_nd, &
        f_shmemx_complexf_acc_nd, f_shmemx_complexd_acc_nd, f_shmemx_ctx_int_acc_nd, f_shmemx_ctx_long_acc_nd, &
        f_shmemx_ctx_float_acc_nd, f_shmemx_ctx_double_acc_nd, f_shmemx_ctx_complexf_acc_nd, &
        f_shmemx_ctx_complexd_acc_nd
  end interface
  public :: shmemx_long_acc_nd
  interface shmemx_long_acc_nd
    procedure f_shmemx_long_acc_nd
  end interface
  public :: shmemx_float_acc_nd
  interface shmemx_float_acc_nd
    procedure f_shmemx_float_acc_nd
  end interface
  public :: shmemx_double_acc_nd
  interface shmemx_double_acc_nd
    procedure f_shmemx_double_acc_nd
  end interface
  public :: shmemx_complexf_acc_nd
  interface shmemx_complexf_acc_nd
    procedure f_shmemx_complexf_acc_nd
  end interface
  public :: shmemx_complexd_acc_nd
  interface shmemx_complexd_acc_nd
    procedure f_shmemx_complexd_acc_nd
  end interface
  public :: shmemx_ctx_int_acc_nd
  interface shmemx_ctx_int_acc_nd
    procedure f_shmemx_ctx_int_acc_nd
  end interface
  public :: shmemx_ctx_long_acc_nd
  interface shmemx_ctx_long_acc_nd
    procedure f_shmemx_ctx_long_acc_nd
  end interface
  public :: shmemx_ctx_float_acc_nd
  interface shmemx_ctx_float_acc_nd
    procedure f_shmemx_ctx_float_acc_nd
  end interface
  public :: shmemx_ctx_double_acc_nd
  interface shmemx_ctx_double_acc_nd
    procedure f_shmemx_ctx_double_acc_nd
  end interface
  public :: shmemx_ctx_complexf_acc_nd
  interface shmemx_ctx_complexf_acc_nd
    procedure f_shmemx_ctx_complexf_acc_nd
  end interface
  public :: shmemx_ctx_complexd_acc_nd
  interface shmemx_ctx_complexd_acc_nd
    procedure f_shmemx_ctx_complexd_acc_nd
  end interface
  public :: shmemx_int_acc_nd_nb
  interface shmemx_int_acc_nd_nb
    procedure f_shmemx_int_acc_nd_nb
  end interface
  public :: shmemx_acc_nd_nb
  interface shmemx_acc_nd_nb
    procedure f_shmemx_int_acc_nd_nb, f_shmemx_long_acc_nd_nb, f_shmemx_float_acc_nd_nb, f_shmemx_double_acc_nd_nb, &
        f_shmemx_complexf_acc_nd_nb, f_shmemx_complexd_acc_nd_nb, f_shmemx_ctx_int_acc_nd_nb, &
        f_shmemx_ctx_long_acc_nd_nb, f_shmemx_ctx_float_acc_nd_nb, f_shmemx_ctx_double_acc_nd_nb, &
        f_shmemx_ctx_complexf_acc_nd_nb, f_shmemx_ctx_complexd_acc_nd_nb
  end interface
  public :: shmemx_long_acc_nd_nb
  interface shmemx_long_acc_nd_nb
    procedure f_shmemx_long_acc_nd_nb
  end interface
  public :: shmemx_float_acc_nd_nb
  interface shmemx_float_acc_nd_nb
    procedure f_shmemx_float_acc_nd_nb
  end interface
  public :: shmemx_double_acc_nd_nb
  interface shmemx_double_acc_nd_nb
    procedure f_shmemx_double_acc_nd_nb
  end interface
  public :: shmemx_complexf_acc_nd_nb
  interface shmemx_complexf_acc_nd_nb
    procedure f_shmemx_complexf_acc_nd_nb
  end interface
  public :: shmemx_complexd_acc_nd_nb
  interface shmemx_complexd_acc_nd_nb
    procedure f_shmemx_complexd_acc_nd_nb
  end interface
  public :: shmemx_ctx_int_acc_nd_nb
  interface shmemx_ctx_int_acc_nd_nb
    procedure f_shmemx_ctx_int_acc_nd_nb
  end interface
  public :: shmemx_ctx_long_acc_nd_nb
  interface shmemx_ctx_long_acc_nd_nb
    procedure f_shmemx_ctx_long_acc_nd_nb
  end interface
  public :: shmemx_ctx_float_acc_nd_nb
  interface shmemx_ctx_float_acc_nd_nb
    procedure f_shmemx_ctx_float_acc_nd_nb
  end interface
  public :: shmemx_ctx_double_acc_nd_nb
  interface shmemx_ctx_double_acc_nd_nb
    procedure f_shmemx_ctx_double_acc_nd_nb
  end interface
  public :: shmemx_ctx_complexf_acc_nd_nb
  interface shmemx_ctx_complexf_acc_nd_nb
    procedure f_shmemx_ctx_complexf_acc_nd_nb
  end interface
  public :: shmemx_ctx_complexd_acc_nd_nb
  interface shmemx_ctx_complexd_acc_nd_nb
    procedure f_shmemx_ctx_complexd_acc_nd_nb
  end interface
  public :: shmemx_int_acc_vector
  interface shmemx_int_acc_vector
    procedure f_shmemx_int_acc_vector, i_shmemx_int_acc_vector
  end interface
  public :: shmemx_acc_vector
  interface shmemx_acc_vector
    procedure f_shmemx_int_acc_vector, i_shmemx_int_acc_vector, f_shmemx_long_acc_vector, i_shmemx_long_acc_vector, &
        f_shmemx_float_acc_vector, i_shmemx_float_acc_vector, f_shmemx_double_acc_vector, i_shmemx_double_acc_vector, &
        f_shmemx_complexf_acc_vector, i_shmemx_complexf_acc_vector, f_shmemx_complexd_acc_vector, &
        i_shmemx_complexd_acc_vector, f_shmemx_ctx_int_acc_vector, i_shmemx_ctx_int_acc_vector, &
        f_shmemx_ctx_long_acc_vector, i_shmemx_ctx_long_acc_vector, f_shmemx_ctx_float_acc_vector, &
        i_shmemx_ctx_float_acc_vector, f_shmemx_ctx_double_acc_vector, i_shmemx_ctx_double_acc_vector, &
        f_shmemx_ctx_complexf_acc_vector, i_shmemx_ctx_complexf_acc_vector, f_shmemx_ctx_complexd_acc_vector, &
        i_shmemx_ctx_complexd_acc_vector
  end interface
  public :: shmemx_long_acc_vector
  interface shmemx_long_acc_vector
    procedure f_shmemx_long_acc_vector, i_shmemx_long_acc_vector
  end interface
  public :: shmemx_float_acc_vector
  interface shmemx_float_acc_vector
    procedure f_shmemx_float_acc_vector, i_shmemx_float_acc_vector
  end interface
  public :: shmemx_double_acc_vector
  interface shmemx_double_acc_vector
    procedure f_shmemx_double_acc_vector, i_shmemx_double_acc_vector
  end interface
  public :: shmemx_complexf_acc_vector
  interface shmemx_complexf_acc_vector
    procedure f_shmemx_complexf_acc_vector, i_shmemx_complexf_acc_vector
  end interface
  public :: shmemx_complexd_acc_vector
  interface shmemx_complexd_acc_vector
    procedure f_shmemx_complexd_acc_vector, i_shmemx_complexd_acc_vector
  end interface
  public :: shmemx_ctx_int_acc_vector
  interface shmemx_ctx_int_acc_vector
    procedure f_shmemx_ctx_int_acc_vector, i_shmemx_ctx_int_acc_vector
  end interface
  public :: shmemx_ctx_long_acc_vector
  interface shmemx_ctx_long_acc_vector
    procedure f_shmemx_ctx_long_acc_vector, i_shmemx_ctx_long_acc_vector
  end interface
  public :: shmemx_ctx_float_acc_vector
  interface shmemx_ctx_float_acc_vector
    procedure f_shmemx_ctx_float_acc_vector, i_shmemx_ctx_float_acc_vector
  end interface
  public :: shmemx_ctx_double_acc_vector
  interface shmemx_ctx_double_acc_vector
    procedure f_shmemx_ctx_double_acc_vector, i_shmemx_ctx_double_acc_vector
  end interface
  public :: shmemx_ctx_complexf_acc_vector
  interface shmemx_ctx_complexf_acc_vector
    procedure f_shmemx_ctx_complexf_acc_vector, i_shmemx_ctx_complexf_acc_vector
  end interface
  public :: shmemx_ctx_complexd_acc_vector
  interface shmemx_ctx_complexd_acc_vector
    procedure f_shmemx_ctx_complexd_acc_vector, i_shmemx_ctx_complexd_acc_vector
  end interface
  public :: shmemx_int_acc_vector_nb
  interface shmemx_int_acc_vector_nb
    procedure f_shmemx_int_acc_vector_nb, i_shmemx_int_acc_vector_nb
  end interface
  public :: shmemx_acc_vector_nb
  interface shmemx_acc_vector_nb
    procedure f_shmemx_int_acc_vector_nb, i_shmemx_int_acc_vector_nb, f_shmemx_long_acc_vector_nb, &
        i_shmemx_long_acc_vector_nb, f_shmemx_float_acc_vector_nb, i_shmemx_float_acc_vector_nb, &
        f_shmemx_double_acc_vector_nb, i_shmemx_double_acc_vector_nb, f_shmemx_complexf_acc_vector_nb, &
        i_shmemx_complexf_acc_vector_nb, f_shmemx_complexd_acc_vector_nb, i_shmemx_complexd_acc_vector_nb, &
        f_shmemx_ctx_int_acc_vector_nb, i_shmemx_ctx_int_acc_vector_nb, f_shmemx_ctx_long_acc_vector_nb, &
        i_shmemx_ctx_long_acc_vector_nb, f_shmemx_ctx_float_acc_vector_nb, i_shmemx_ctx_float_acc_vector_nb, &
        f_shmemx_ctx_double_acc_vector_nb, i_shmemx_ctx_double_acc_vector_nb, f_shmemx_ctx_complexf_acc_vector_nb, &
        i_shmemx_ctx_complexf_acc_vector_nb, f_shmemx_ctx_complexd_acc_vector_nb, i_shmemx_ctx_complexd_acc_vector_nb
  end interface
  public :: shmemx_long_acc_vector_nb
  interface shmemx_long_acc_vector_nb
    procedure f_shmemx_long_acc_vector_nb, i_shmemx_long_acc_vector_nb
  end interface
  public :: shmemx_float_acc_vector_nb
  interface shmemx_float_acc_vector_nb
    procedure f_shmemx_float_acc_vector_nb, i_shmemx_float_acc_vector_nb
  end interface
  public :: shmemx_double_acc_vector_nb
  interface shmemx_double_acc_vector_nb
    procedure f_shmemx_double_acc_vector_nb, i_shmemx_double_acc_vector_nb
  end interface
  public :: shmemx_complexf_acc_vector_nb
  interface shmemx_complexf_acc_vector_nb
    procedure f_shmemx_complexf_acc_vector_nb, i_shmemx_complexf_acc_vector_nb
  end interface
  public :: shmemx_complexd_acc_vector_nb
  interface shmemx_complexd_acc_vector_nb
    procedure f_shmemx_complexd_acc_vector_nb, i_shmemx_complexd_acc_vector_nb
  end interface
  public :: shmemx_ctx_int_acc_vector_nb
  interface shmemx_ctx_int_acc_vector_nb
    procedure f_shmemx_ctx_int_acc_vector_nb, i_shmemx_ctx_int_acc_vector_nb
  end interface
  public :: shmemx_ctx_long_acc_vector_nb
  interface shmemx_ctx_long_acc_vector_nb
    procedure f_shmemx_ctx_long_acc_vector_nb, i_shmemx_ctx_long_acc_vector_nb
  end interface
  public :: shmemx_ctx_float_acc_vector_nb
  interface shmemx_ctx_float_acc_vector_nb
    procedure f_shmemx_ctx_float_acc_vector_nb, i_shmemx_ctx_float_acc_vector_nb
  end interface
  public :: shmemx_ctx_double_acc_vector_nb
  interface shmemx_ctx_double_acc_vector_nb
    procedure f_shmemx_ctx_double_acc_vector_nb, i_shmemx_ctx_double_acc_vector_nb
  end interface
  public :: shmemx_ctx_complexf_acc_vector_nb
  interface shmemx_ctx_complexf_acc_vector_nb
    procedure f_shmemx_ctx_complexf_acc_vector_nb, i_shmemx_ctx_complexf_acc_vector_nb
  end interface
  public :: shmemx_ctx_complexd_acc_vector_nb
  interface shmemx_ctx_complexd_acc_vector_nb
    procedure f_shmemx_ctx_complexd_acc_vector_nb, i_shmemx_ctx_complexd_acc_vector_nb
  end interface
  public :: shmemx_int_atomic_min
  interface shmemx_int_atomic_min
    procedure c_shmemx_int_atomic_min
  end interface
  public :: shmemx_atomic_min
  interface shmemx_atomic_min
    procedure c_shmemx_int_atomic_min, c_shmemx_long_atomic_min, c_shmemx_float_atomic_min, c_shmemx_double_atomic_min, &
        c_shmemx_ctx_int_atomic_min, c_shmemx_ctx_long_atomic_min, c_shmemx_ctx_float_atomic_min, &
        c_shmemx_ctx_double_atomic_min
  end interface
  public :: shmemx_long_atomic_min
  interface shmemx_long_atomic_min
    procedure c_shmemx_long_atomic_min
  end interface
  public :: shmemx_float_atomic_min
  interface shmemx_float_atomic_min
    procedure c_shmemx_float_atomic_min
  end interface
  public :: shmemx_double_atomic_min
  interface shmemx_double_atomic_min
    procedure c_shmemx_double_atomic_min
  end interface
  public :: shmemx_ctx_int_atomic_min
  interface shmemx_ctx_int_atomic_min
    procedure c_shmemx_ctx_int_atomic_min
  end interface
  public :: shmemx_ctx_long_atomic_min
  interface shmemx_ctx_long_atomic_min
    procedure c_shmemx_ctx_long_atomic_min
  end interface
  public :: shmemx_ctx_float_atomic_min
  interface shmemx_ctx_float_atomic_min
    procedure c_shmemx_ctx_float_atomic_min
  end interface
  public :: shmemx_ctx_double_atomic_min
  interface shmemx_ctx_double_atomic_min
    procedure c_shmemx_ctx_double_atomic_min
  end interface
  public :: shmemx_int_atomic_fetch_min
  interface shmemx_int_atomic_fetch_min
    procedure c_shmemx_int_atomic_fetch_min
  end interface
  public :: shmemx_atomic_fetch_min
  interface shmemx_atomic_fetch_min
    procedure c_shmemx_int_atomic_fetch_min, c_shmemx_long_atomic_fetch_min, c_shmemx_float_atomic_fetch_min, &
        c_shmemx_double_atomic_fetch_min, c_shmemx_ctx_int_atomic_fetch_min, c_shmemx_ctx_long_atomic_fetch_min, &
        c_shmemx_ctx_float_atomic_fetch_min, c_shmemx_ctx_double_atomic_fetch_min
  end interface
  public :: shmemx_long_atomic_fetch_min
  interface shmemx_long_atomic_fetch_min
    procedure c_shmemx_long_atomic_fetch_min
  end interface
  public :: shmemx_float_atomic_fetch_min
  interface shmemx_float_atomic_fetch_min
    procedure c_shmemx_float_atomic_fetch_min
  end interface
  public :: shmemx_double_atomic_fetch_min
  interface shmemx_double_atomic_fetch_min
    procedure c_shmemx_double_atomic_fetch_min
  end interface
  public :: shmemx_ctx_int_atomic_fetch_min
  interface shmemx_ctx_int_atomic_fetch_min
    procedure c_shmemx_ctx_int_atomic_fetch_min
  end interface
  public :: shmemx_ctx_long_atomic_fetch_min
  interface shmemx_ctx_long_atomic_fetch_min
    procedure c_shmemx_ctx_long_atomic_fetch_min
  end interface
  public :: shmemx_ctx_float_atomic_fetch_min
  interface shmemx_ctx_float_atomic_fetch_min
    procedure c_shmemx_ctx_float_atomic_fetch_min
  end interface
  public :: shmemx_ctx_double_atomic_fetch_min
  interface shmemx_ctx_double_atomic_fetch_min
    procedure c_shmemx_ctx_double_atomic_fetch_min
  end interface
  public :: shmemx_int_atomic_fetch_min_nbi
  interface shmemx_int_atomic_fetch_min_nbi
    procedure c_shmemx_int_atomic_fetch_min_nbi
  end interface
  public :: shmemx_atomic_fetch_min_nbi
  interface shmemx_atomic_fetch_min_nbi
    procedure c_shmemx_int_atomic_fetch_min_nbi, c_shmemx_long_atomic_fetch_min_nbi, &
        c_shmemx_float_atomic_fetch_min_nbi, c_shmemx_double_atomic_fetch_min_nbi, &
        c_shmemx_ctx_int_atomic_fetch_min_nbi, c_shmemx_ctx_long_atomic_fetch_min_nbi, &
        c_shmemx_ctx_float_atomic_fetch_min_nbi, c_shmemx_ctx_double_atomic_fetch_min_nbi
  end interface
  public :: shmemx_long_atomic_fetch_min_nbi
  interface shmemx_long_atomic_fetch_min_nbi
    procedure c_shmemx_long_atomic_fetch_min_nbi
  end interface
  public :: shmemx_float_atomic_fetch_min_nbi
  interface shmemx_float_atomic_fetch_min_nbi
    procedure c_shmemx_float_atomic_fetch_min_nbi
  end interface
  public :: shmemx_double_atomic_fetch_min_nbi
  interface shmemx_double_atomic_fetch_min_nbi
    procedure c_shmemx_double_atomic_fetch_min_nbi
  end interface
  public :: shmemx_ctx_int_atomic_fetch_min_nbi
  interface shmemx_ctx_int_atomic_fetch_min_nbi
    procedure c_shmemx_ctx_int_atomic_fetch_min_nbi
  end interface
  public :: shmemx_ctx_long_atomic_fetch_min_nbi
  interface shmemx_ctx_long_atomic_fetch_min_nbi
    procedure c_shmemx_ctx_long_atomic_fetch_min_nbi
  end interface
  public :: shmemx_ctx_float_atomic_fetch_min_nbi
  interface shmemx_ctx_float_atomic_fetch_min_nbi
    procedure c_shmemx_ctx_float_atomic_fetch_min_nbi
  end interface
  public :: shmemx_ctx_double_atomic_fetch_min_nbi
  interface shmemx_ctx_double_atomic_fetch_min_nbi
    procedure c_shmemx_ctx_double_atomic_fetch_min_nbi
  end interface
  public :: shmemx_int_atomic_max
  interface shmemx_int_atomic_max
    procedure c_shmemx_int_atomic_max
  end interface
  public :: shmemx_atomic_max
  interface shmemx_atomic_max
    procedure c_shmemx_int_atomic_max, c_shmemx_long_atomic_max, c_shmemx_float_atomic_max, c_shmemx_double_atomic_max, &
        c_shmemx_ctx_int_atomic_max, c_shmemx_ctx_long_atomic_max, c_shmemx_ctx_float_atomic_max, &
        c_shmemx_ctx_double_atomic_max
  end interface
  public :: shmemx_long_atomic_max
  interface shmemx_long_atomic_max
    procedure c_shmemx_long_atomic_max
  end interface
  public :: shmemx_float_atomic_max
  interface shmemx_float_atomic_max
    procedure c_shmemx_float_atomic_max
  end interface
  public :: shmemx_double_atomic_max
  interface shmemx_double_atomic_max
    procedure c_shmemx_double_atomic_max
  end interface
  public :: shmemx_ctx_int_atomic_max
  interface shmemx_ctx_int_atomic_max
    procedure c_shmemx_ctx_int_atomic_max
  end interface
  public :: shmemx_ctx_long_atomic_max
  interface shmemx_ctx_long_atomic_max
    procedure c_shmemx_ctx_long_atomic_max
  end interface
  public :: shmemx_ctx_float_atomic_max
  interface shmemx_ctx_float_atomic_max
    procedure c_shmemx_ctx_float_atomic_max
  end interface
  public :: shmemx_ctx_double_atomic_max
  interface shmemx_ctx_double_atomic_max
    procedure c_shmemx_ctx_double_atomic_max
  end interface
  public :: shmemx_int_atomic_fetch_max
  interface shmemx_int_atomic_fetch_max
    procedure c_shmemx_int_atomic_fetch_max
  end interface
  public :: shmemx_atomic_fetch_max
  interface shmemx_atomic_fetch_max
    procedure c_shmemx_int_atomic_fetch_max, c_shmemx_long_atomic_fetch_max, c_shmemx_float_atomic_fetch_max, &
        c_shmemx_double_atomic_fetch_max, c_shmemx_ctx_int_atomic_fetch_max, c_shmemx_ctx_long_atomic_fetch_max, &
        c_shmemx_ctx_float_atomic_fetch_max, c_shmemx_ctx_double_atomic_fetch_max
  end interface
  public :: shmemx_long_atomic_fetch_max
  interface shmemx_long_atomic_fetch_max
    procedure c_shmemx_long_atomic_fetch_max
  end interface
  public :: shmemx_float_atomic_fetch_max
  interface shmemx_float_atomic_fetch_max
    procedure c_shmemx_float_atomic_fetch_max
  end interface
  public :: shmemx_double_atomic_fetch_max
  interface shmemx_double_atomic_fetch_max
    procedure c_shmemx_double_atomic_fetch_max
  end interface
  public :: shmemx_ctx_int_atomic_fetch_max
  interface shmemx_ctx_int_atomic_fetch_max
    procedure c_shmemx_ctx_int_atomic_fetch_max
  end interface
  public :: shmemx_ctx_long_atomic_fetch_max
  interface shmemx_ctx_long_atomic_fetch_max
    procedure c_shmemx_ctx_long_atomic_fetch_max
  end interface
  public :: shmemx_ctx_float_atomic_fetch_max
  interface shmemx_ctx_float_atomic_fetch_max
    procedure c_shmemx_ctx_float_atomic_fetch_max
  end interface
  public :: shmemx_ctx_double_atomic_fetch_max
  interface shmemx_ctx_double_atomic_fetch_max
    procedure c_shmemx_ctx_double_atomic_fetch_max
  end interface
  public :: shmemx_int_atomic_fetch_max_nbi
  interface shmemx_int_atomic_fetch_max_nbi
    procedure c_shmemx_int_atomic_fetch_max_nbi
  end interface
  public :: shmemx_atomic_fetch_max_nbi
  interface shmemx_atomic_fetch_max_nbi
    procedure c_shmemx_int_atomic_fetch_max_nbi, c_shmemx_long_atomic_fetch_max_nbi, &
        c_shmemx_float_atomic_fetch_max_nbi, c_shmemx_double_atomic_fetch_max_nbi, &
        c_shmemx_ctx_int_atomic_fetch_max_nbi, c_shmemx_ctx_long_atomic_fetch_max_nbi, &
        c_shmemx_ctx_float_atomic_fetch_max_nbi, c_shmemx_ctx_double_atomic_fetch_max_nbi
  end interface
  public :: shmemx_long_atomic_fetch_max_nbi
  interface shmemx_long_atomic_fetch_max_nbi
    procedure c_shmemx_long_atomic_fetch_max_nbi
  end interface
  public :: shmemx_float_atomic_fetch_max_nbi
  interface shmemx_float_atomic_fetch_max_nbi
    procedure c_shmemx_float_atomic_fetch_max_nbi
  end interface
  public :: shmemx_double_atomic_fetch_max_nbi
  interface shmemx_double_atomic_fetch_max_nbi
    procedure c_shmemx_double_atomic_fetch_max_nbi
  end interface
  public :: shmemx_ctx_int_atomic_fetch_max_nbi
  interface shmemx_ctx_int_atomic_fetch_max_nbi
    procedure c_shmemx_ctx_int_atomic_fetch_max_nbi
  end interface
  public :: shmemx_ctx_long_atomic_fetch_max_nbi
  interface shmemx_ctx_long_atomic_fetch_max_nbi
    procedure c_shmemx_ctx_long_atomic_fetch_max_nbi
  end interface
  public :: shmemx_ctx_float_atomic_fetch_max_nbi
  interface shmemx_ctx_float_atomic_fetch_max_nbi
    procedure c_shmemx_ctx_float_atomic_fetch_max_nbi
  end interface
  public :: shmemx_ctx_double_atomic_fetch_max_nbi
  interface shmemx_ctx_double_atomic_fetch_max_nbi
    procedure c_shmemx_ctx_double_atomic_fetch_max_nbi
  end interface
  public :: shmemx_float_atomic_add
  interface shmemx_float_atomic_add
    procedure c_shmemx_float_atomic_add
  end interface
  public :: shmemx_atomic_add
  interface shmemx_atomic_add
    procedure c_shmemx_float_atomic_add, c_shmemx_double_atomic_add, c_shmemx_ctx_float_atomic_add, &
        c_shmemx_ctx_double_atomic_add
  end interface
  public :: shmemx_double_atomic_add
  interface shmemx_double_atomic_add
    procedure c_shmemx_double_atomic_add
  end interface
  public :: shmemx_ctx_float_atomic_add
  interface shmemx_ctx_float_atomic_add
    procedure c_shmemx_ctx_float_atomic_add
  end interface
  public :: shmemx_ctx_double_atomic_add
  interface shmemx_ctx_double_atomic_add
    procedure c_shmemx_ctx_double_atomic_add
  end interface
  public :: shmemx_float_atomic_fetch_add
  interface shmemx_float_atomic_fetch_add
    procedure c_shmemx_float_atomic_fetch_add
  end interface
  public :: shmemx_atomic_fetch_add
  interface shmemx_atomic_fetch_add
    procedure c_shmemx_float_atomic_fetch_add, c_shmemx_double_atomic_fetch_add, c_shmemx_ctx_float_atomic_fetch_add, &
        c_shmemx_ctx_double_atomic_fetch_add
  end interface
  public :: shmemx_double_atomic_fetch_add
  interface shmemx_double_atomic_fetch_add
    procedure c_shmemx_double_atomic_fetch_add
  end interface
  public :: shmemx_ctx_float_atomic_fetch_add
  interface shmemx_ctx_float_atomic_fetch_add
    procedure c_shmemx_ctx_float_atomic_fetch_add
  end interface
  public :: shmemx_ctx_double_atomic_fetch_add
  interface shmemx_ctx_double_atomic_fetch_add
    procedure c_shmemx_ctx_double_atomic_fetch_add
  end interface
  public :: shmemx_float_atomic_fetch_add_nbi
  interface shmemx_float_atomic_fetch_add_nbi
    procedure c_shmemx_float_atomic_fetch_add_nbi
  end interface
  public :: shmemx_atomic_fetch_add_nbi
  interface shmemx_atomic_fetch_add_nbi
    procedure c_shmemx_float_atomic_fetch_add_nbi, c_shmemx_double_atomic_fetch_add_nbi, &
        c_shmemx_ctx_float_atomic_fetch_add_nbi, c_shmemx_ctx_double_atomic_fetch_add_nbi
  end interface
  public :: shmemx_double_atomic_fetch_add_nbi
  interface shmemx_double_atomic_fetch_add_nbi
    procedure c_shmemx_double_atomic_fetch_add_nbi
  end interface
  public :: shmemx_ctx_float_atomic_fetch_add_nbi
  interface shmemx_ctx_float_atomic_fetch_add_nbi
    procedure c_shmemx_ctx_float_atomic_fetch_add_nbi
  end interface
  public :: shmemx_ctx_double_atomic_fetch_add_nbi
  interface shmemx_ctx_double_atomic_fetch_add_nbi
    procedure c_shmemx_ctx_double_atomic_fetch_add_nbi
  end interface
  public :: shmemx_int_gather
  interface shmemx_int_gather
    procedure f_shmemx_int_gather, i_shmemx_int_gather
  end interface
  public :: shmemx_gather
  interface shmemx_gather
    procedure f_shmemx_int_gather, i_shmemx_int_gather, f_shmemx_long_gather, i_shmemx_long_gather, &
        f_shmemx_float_gather, i_shmemx_float_gather, f_shmemx_double_gather, i_shmemx_double_gather, &
        f_shmemx_ctx_int_gather, i_shmemx_ctx_int_gather, f_shmemx_ctx_long_gather, i_shmemx_ctx_long_gather, &
        f_shmemx_ctx_float_gather, i_shmemx_ctx_float_gather, f_shmemx_ctx_double_gather, i_shmemx_ctx_double_gather
  end interface
  public :: shmemx_long_gather
  interface shmemx_long_gather
    procedure f_shmemx_long_gather, i_shmemx_long_gather
  end interface
  public :: shmemx_float_gather
  interface shmemx_float_gather
    procedure f_shmemx_float_gather, i_shmemx_float_gather
  end interface
  public :: shmemx_double_gather
  interface shmemx_double_gather
    procedure f_shmemx_double_gather, i_shmemx_double_gather
  end interface
  public :: shmemx_ctx_int_gather
  interface shmemx_ctx_int_gather
    procedure f_shmemx_ctx_int_gather, i_shmemx_ctx_int_gather
  end interface
  public :: shmemx_ctx_long_gather
  interface shmemx_ctx_long_gather
    procedure f_shmemx_ctx_long_gather, i_shmemx_ctx_long_gather
  end interface
  public :: shmemx_ctx_float_gather
  interface shmemx_ctx_float_gather
    procedure f_shmemx_ctx_float_gather, i_shmemx_ctx_float_gather
  end interface
  public :: shmemx_ctx_double_gather
  interface shmemx_ctx_double_gather
    procedure f_shmemx_ctx_double_gather, i_shmemx_ctx_double_gather
  end interface
  public :: shmemx_gathermem
  interface shmemx_gathermem
    procedure f_shmemx_gathermem, i_shmemx_gathermem
  end interface
  public :: shmemx_ctx_gathermem
  interface shmemx_ctx_gathermem
    procedure f_shmemx_ctx_gathermem, i_shmemx_ctx_gathermem
  end interface
  public :: shmemx_int_scatter_add
  interface shmemx_int_scatter_add
    procedure f_shmemx_int_scatter_add, i_shmemx_int_scatter_add
  end interface
  public :: shmemx_scatter_add
  interface shmemx_scatter_add
    procedure f_shmemx_int_scatter_add, i_shmemx_int_scatter_add, f_shmemx_long_scatter_add, i_shmemx_long_scatter_add, &
        f_shmemx_float_scatter_add, i_shmemx_float_scatter_add, f_shmemx_double_scatter_add, &
        i_shmemx_double_scatter_add, f_shmemx_ctx_int_scatter_add, i_shmemx_ctx_int_scatter_add, &
        f_shmemx_ctx_long_scatter_add, i_shmemx_ctx_long_scatter_add, f_shmemx_ctx_float_scatter_add, &
        i_shmemx_ctx_float_scatter_add, f_shmemx_ctx_double_scatter_add, i_shmemx_ctx_double_scatter_add
  end interface
  public :: shmemx_long_scatter_add
  interface shmemx_long_scatter_add
    procedure f_shmemx_long_scatter_add, i_shmemx_long_scatter_add
  end interface
  public :: shmemx_float_scatter_add
  interface shmemx_float_scatter_add
    procedure f_shmemx_float_scatter_add, i_shmemx_float_scatter_add
  end interface
  public :: shmemx_double_scatter_add
  interface shmemx_double_scatter_add
    procedure f_shmemx_double_scatter_add, i_shmemx_double_scatter_add
  end interface
  public :: shmemx_ctx_int_scatter_add
  interface shmemx_ctx_int_scatter_add
    procedure f_shmemx_ctx_int_scatter_add, i_shmemx_ctx_int_scatter_add
  end interface
  public :: shmemx_ctx_long_scatter_add
  interface shmemx_ctx_long_scatter_add
    procedure f_shmemx_ctx_long_scatter_add, i_shmemx_ctx_long_scatter_add
  end interface
  public :: shmemx_ctx_float_scatter_add
  interface shmemx_ctx_float_scatter_add
    procedure f_shmemx_ctx_float_scatter_add, i_shmemx_ctx_float_scatter_add
  end interface
  public :: shmemx_ctx_double_scatter_add
  interface shmemx_ctx_double_scatter_add
    procedure f_shmemx_ctx_double_scatter_add, i_shmemx_ctx_double_scatter_add
  end interface
  public :: shmemx_putmem_nb
  interface shmemx_putmem_nb
    procedure f_shmemx_putmem_nb, i_shmemx_putmem_nb
  end interface
  public :: shmemx_ctx_putmem_nb
  interface shmemx_ctx_putmem_nb
    procedure f_shmemx_ctx_putmem_nb, i_shmemx_ctx_putmem_nb
  end interface
  public :: shmemx_putmem_nd
  interface shmemx_putmem_nd
    procedure f_shmemx_putmem_nd
  end interface
  public :: shmemx_ctx_putmem_nd
  interface shmemx_ctx_putmem_nd
    procedure f_shmemx_ctx_putmem_nd
  end interface
  public :: shmemx_putmem_nd_nb
  interface shmemx_putmem_nd_nb
    procedure f_shmemx_putmem_nd_nb
  end interface
  public :: shmemx_ctx_putmem_nd_nb
  interface shmemx_ctx_putmem_nd_nb
    procedure f_shmemx_ctx_putmem_nd_nb
  end interface
  public :: shmemx_putmem_vector
  interface shmemx_putmem_vector
    procedure f_shmemx_putmem_vector, i_shmemx_putmem_vector
  end interface
  public :: shmemx_ctx_putmem_vector
  interface shmemx_ctx_putmem_vector
    procedure f_shmemx_ctx_putmem_vector, i_shmemx_ctx_putmem_vector
  end interface
  public :: shmemx_putmem_vector_nb
  interface shmemx_putmem_vector_nb
    procedure f_shmemx_putmem_vector_nb, i_shmemx_putmem_vector_nb
  end interface
  public :: shmemx_ctx_putmem_vector_nb
  interface shmemx_ctx_putmem_vector_nb
    procedure f_shmemx_ctx_putmem_vector_nb, i_shmemx_ctx_putmem_vector_nb
  end interface
  public :: shmemx_getmem_nb
  interface shmemx_getmem_nb
    procedure f_shmemx_getmem_nb, i_shmemx_getmem_nb
  end interface
  public :: shmemx_ctx_getmem_nb
  interface shmemx_ctx_getmem_nb
    procedure f_shmemx_ctx_getmem_nb, i_shmemx_ctx_getmem_nb
  end interface
  public :: shmemx_getmem_nd
  interface shmemx_getmem_nd
    procedure f_shmemx_getmem_nd
  end interface
  public :: shmemx_ctx_getmem_nd
  interface shmemx_ctx_getmem_nd
    procedure f_shmemx_ctx_getmem_nd
  end interface
  public :: shmemx_getmem_nd_nb
  interface shmemx_getmem_nd_nb
    procedure f_shmemx_getmem_nd_nb
  end interface
  public :: shmemx_ctx_getmem_nd_nb
  interface shmemx_ctx_getmem_nd_nb
    procedure f_shmemx_ctx_getmem_nd_nb
  end interface
  public :: shmemx_getmem_vector
  interface shmemx_getmem_vector
    procedure f_shmemx_getmem_vector, i_shmemx_getmem_vector
  end interface
  public :: shmemx_ctx_getmem_vector
  interface shmemx_ctx_getmem_vector
    procedure f_shmemx_ctx_getmem_vector, i_shmemx_ctx_getmem_vector
  end interface
  public :: shmemx_getmem_vector_nb
  interface shmemx_getmem_vector_nb
    procedure f_shmemx_getmem_vector_nb, i_shmemx_getmem_vector_nb
  end interface
  public :: shmemx_ctx_getmem_vector_nb
  interface shmemx_ctx_getmem_vector_nb
    procedure f_shmemx_ctx_getmem_vector_nb, i_shmemx_ctx_getmem_vector_nb
  end interface
  public :: shmemx_req_test
  interface shmemx_req_test
    procedure c_shmemx_req_test
  end interface
  public :: shmemx_req_wait
  interface shmemx_req_wait
    procedure c_shmemx_req_wait
  end interface
  public :: shmemx_team_from_list
  interface shmemx_team_from_list
    procedure f_shmemx_team_from_list
  end interface
  public :: shmemx_team_malloc
  interface shmemx_team_malloc
    procedure c_shmemx_team_malloc, i_shmemx_team_malloc
  end interface
  public :: shmemx_team_calloc
  interface shmemx_team_calloc
    procedure c_shmemx_team_calloc, i_shmemx_team_calloc
  end interface
  public :: shmemx_team_free
  interface shmemx_team_free
    procedure c_shmemx_team_free
  end interface
  public :: shmemx_alltoallvmem
  interface shmemx_alltoallvmem
    procedure f_shmemx_alltoallvmem
  end interface
  public :: shmemx_alltoallvmem_nb
  interface shmemx_alltoallvmem_nb
    procedure f_shmemx_alltoallvmem_nb
  end interface
  public :: shmemx_barrier_all_nb
  interface shmemx_barrier_all_nb
    procedure c_shmemx_barrier_all_nb
  end interface
  public :: shmemx_sync_all_nb
  interface shmemx_sync_all_nb
    procedure c_shmemx_sync_all_nb
  end interface
  public :: shmemx_team_sync_nb
  interface shmemx_team_sync_nb
    procedure c_shmemx_team_sync_nb
  end interface
  public :: shmemx_heap_query
  interface shmemx_heap_query
    procedure f_shmemx_heap_query
  end interface
  public :: shmemx_device_count
  interface shmemx_device_count
    procedure c_shmemx_device_count
  end interface
  public :: shmemx_device_init
  interface shmemx_device_init
    procedure c_shmemx_device_init
  end interface
  public :: shmemx_device_id
  interface shmemx_device_id
    procedure c_shmemx_device_id
  end interface
  public :: shmemx_device_driver
  interface shmemx_device_driver
    procedure f_shmemx_device_driver
  end interface
  public :: shmemx_device_route
  interface shmemx_device_route
    procedure f_shmemx_device_route
  end interface
  public :: shmemx_device_view
  interface shmemx_device_view
    procedure c_shmemx_device_view
  end interface
  public :: shmemx_gpu_module_init
  interface shmemx_gpu_module_init
    procedure f_shmemx_gpu_module_init
  end interface
  public :: shmemx_device_malloc
  interface shmemx_device_malloc
    procedure c_shmemx_device_malloc, i_shmemx_device_malloc
  end interface
  public :: shmemx_device_calloc
  interface shmemx_device_calloc
    procedure c_shmemx_device_calloc, i_shmemx_device_calloc
  end interface
  public :: shmemx_device_align
  interface shmemx_device_align
    procedure c_shmemx_device_align, i_shmemx_device_align
  end interface
  public :: shmemx_device_free
  interface shmemx_device_free
    procedure c_shmemx_device_free
  end interface
  public :: shmemx_buffer_register
  interface shmemx_buffer_register
    procedure f_shmemx_buffer_register, i_shmemx_buffer_register
  end interface
  public :: shmemx_buffer_unregister
  interface shmemx_buffer_unregister
    procedure f_shmemx_buffer_unregister
  end interface
  public :: shmemx_buffer_unregister_all
  interface shmemx_buffer_unregister_all
    procedure c_shmemx_buffer_unregister_all
  end interface
  public :: shmemx_stream_create
  interface shmemx_stream_create
    procedure c_shmemx_stream_create
  end interface
  public :: shmemx_stream_destroy
  interface shmemx_stream_destroy
    procedure c_shmemx_stream_destroy
  end interface
  public :: shmemx_stream_synchronize
  interface shmemx_stream_synchronize
    procedure c_shmemx_stream_synchronize
  end interface
  public :: shmemx_stream_query
  interface shmemx_stream_query
    procedure c_shmemx_stream_query
  end interface
  public :: shmemx_stream_drain
  interface shmemx_stream_drain
    procedure c_shmemx_stream_drain
  end interface
  public :: shmemx_call_on_stream
  interface shmemx_call_on_stream
    procedure c_shmemx_call_on_stream
  end interface
  public :: shmemx_putmem_on_stream
  interface shmemx_putmem_on_stream
    procedure f_shmemx_putmem_on_stream, i_shmemx_putmem_on_stream
  end interface
  public :: shmemx_getmem_on_stream
  interface shmemx_getmem_on_stream
    procedure f_shmemx_getmem_on_stream, i_shmemx_getmem_on_stream
  end interface
  public :: shmemx_putmem_signal_on_stream
  interface shmemx_putmem_signal_on_stream
    procedure f_shmemx_putmem_signal_on_stream, i_shmemx_putmem_signal_on_stream
  end interface
  public :: shmemx_putmem_nbi_on_stream
  interface shmemx_putmem_nbi_on_stream
    procedure f_shmemx_putmem_nbi_on_stream, i_shmemx_putmem_nbi_on_stream
  end interface
  public :: shmemx_getmem_nbi_on_stream
  interface shmemx_getmem_nbi_on_stream
    procedure f_shmemx_getmem_nbi_on_stream, i_shmemx_getmem_nbi_on_stream
  end interface
  public :: shmemx_putmem_signal_nbi_on_stream
  interface shmemx_putmem_signal_nbi_on_stream
    procedure f_shmemx_putmem_signal_nbi_on_stream, i_shmemx_putmem_signal_nbi_on_stream
  end interface
  public :: shmemx_int_put_on_stream
  interface shmemx_int_put_on_stream
    procedure f_shmemx_int_put_on_stream, i_shmemx_int_put_on_stream
  end interface
  public :: shmemx_put_on_stream
  interface shmemx_put_on_stream
    procedure f_shmemx_int_put_on_stream, i_shmemx_int_put_on_stream, f_shmemx_long_put_on_stream, &
        i_shmemx_long_put_on_stream, f_shmemx_float_put_on_stream, i_shmemx_float_put_on_stream, &
        f_shmemx_double_put_on_stream, i_shmemx_double_put_on_stream, f_shmemx_complexf_put_on_stream, &
        i_shmemx_complexf_put_on_stream, f_shmemx_complexd_put_on_stream, i_shmemx_complexd_put_on_stream
  end interface
  public :: shmemx_long_put_on_stream
  interface shmemx_long_put_on_stream
    procedure f_shmemx_long_put_on_stream, i_shmemx_long_put_on_stream
  end interface
  public :: shmemx_float_put_on_stream
  interface shmemx_float_put_on_stream
    procedure f_shmemx_float_put_on_stream, i_shmemx_float_put_on_stream
  end interface
  public :: shmemx_double_put_on_stream
  interface shmemx_double_put_on_stream
    procedure f_shmemx_double_put_on_stream, i_shmemx_double_put_on_stream
  end interface
  public :: shmemx_complexf_put_on_stream
  interface shmemx_complexf_put_on_stream
    procedure f_shmemx_complexf_put_on_stream, i_shmemx_complexf_put_on_stream
  end interface
  public :: shmemx_complexd_put_on_stream
  interface shmemx_complexd_put_on_stream
    procedure f_shmemx_complexd_put_on_stream, i_shmemx_complexd_put_on_stream
  end interface
  public :: shmemx_int_get_on_stream
  interface shmemx_int_get_on_stream
    procedure f_shmemx_int_get_on_stream, i_shmemx_int_get_on_stream
  end interface
  public :: shmemx_get_on_stream
  interface shmemx_get_on_stream
    procedure f_shmemx_int_get_on_stream, i_shmemx_int_get_on_stream, f_shmemx_long_get_on_stream, &
        i_shmemx_long_get_on_stream, f_shmemx_float_get_on_stream, i_shmemx_float_get_on_stream, &
        f_shmemx_double_get_on_stream, i_shmemx_double_get_on_stream, f_shmemx_complexf_get_on_stream, &
        i_shmemx_complexf_get_on_stream, f_shmemx_complexd_get_on_stream, i_shmemx_complexd_get_on_stream
  end interface
  public :: shmemx_long_get_on_stream
  interface shmemx_long_get_on_stream
    procedure f_shmemx_long_get_on_stream, i_shmemx_long_get_on_stream
  end interface
  public :: shmemx_float_get_on_stream
  interface shmemx_float_get_on_stream
    procedure f_shmemx_float_get_on_stream, i_shmemx_float_get_on_stream
  end interface
  public :: shmemx_double_get_on_stream
  interface shmemx_double_get_on_stream
    procedure f_shmemx_double_get_on_stream, i_shmemx_double_get_on_stream
  end interface
  public :: shmemx_complexf_get_on_stream
  interface shmemx_complexf_get_on_stream
    procedure f_shmemx_complexf_get_on_stream, i_shmemx_complexf_get_on_stream
  end interface
  public :: shmemx_complexd_get_on_stream
  interface shmemx_complexd_get_on_stream
    procedure f_shmemx_complexd_get_on_stream, i_shmemx_complexd_get_on_stream
  end interface
  public :: shmemx_int_put_signal_on_stream
  interface shmemx_int_put_signal_on_stream
    procedure f_shmemx_int_put_signal_on_stream, i_shmemx_int_put_signal_on_stream
  end interface
  public :: shmemx_put_signal_on_stream
  interface shmemx_put_signal_on_stream
    procedure f_shmemx_int_put_signal_on_stream, i_shmemx_int_put_signal_on_stream, f_shmemx_long_put_signal_on_stream, &
        i_shmemx_long_put_signal_on_stream, f_shmemx_float_put_signal_on_stream, i_shmemx_float_put_signal_on_stream, &
        f_shmemx_double_put_signal_on_stream, i_shmemx_double_put_signal_on_stream, &
        f_shmemx_complexf_put_signal_on_stream, i_shmemx_complexf_put_signal_on_stream, &
        f_shmemx_complexd_put_signal_on_stream, i_shmemx_complexd_put_signal_on_stream
  end interface
  public :: shmemx_long_put_signal_on_stream
  interface shmemx_long_put_signal_on_stream
    procedure f_shmemx_long_put_signal_on_stream, i_shmemx_long_put_signal_on_stream
  end interface
  public :: shmemx_float_put_signal_on_stream
  interface shmemx_float_put_signal_on_stream
    procedure f_shmemx_float_put_signal_on_stream, i_shmemx_float_put_signal_on_stream
  end interface
  public :: shmemx_double_put_signal_on_stream
  interface shmemx_double_put_signal_on_stream
    procedure f_shmemx_double_put_signal_on_stream, i_shmemx_double_put_signal_on_stream
  end interface
  public :: shmemx_complexf_put_signal_on_stream
  interface shmemx_complexf_put_signal_on_stream
    procedure f_shmemx_complexf_put_signal_on_stream, i_shmemx_complexf_put_signal_on_stream
  end interface
  public :: shmemx_complexd_put_signal_on_stream
  interface shmemx_complexd_put_signal_on_stream
    procedure f_shmemx_complexd_put_signal_on_stream, i_shmemx_complexd_put_signal_on_stream
  end interface
  public :: shmemx_int_put_nbi_on_stream
  interface shmemx_int_put_nbi_on_stream
    procedure f_shmemx_int_put_nbi_on_stream, i_shmemx_int_put_nbi_on_stream
  end interface
  public :: shmemx_put_nbi_on_stream
  interface shmemx_put_nbi_on_stream
    procedure f_shmemx_int_put_nbi_on_stream, i_shmemx_int_put_nbi_on_stream, f_shmemx_long_put_nbi_on_stream, &
        i_shmemx_long_put_nbi_on_stream, f_shmemx_float_put_nbi_on_stream, i_shmemx_float_put_nbi_on_stream, &
        f_shmemx_double_put_nbi_on_stream, i_shmemx_double_put_nbi_on_stream, f_shmemx_complexf_put_nbi_on_stream, &
        i_shmemx_complexf_put_nbi_on_stream, f_shmemx_complexd_put_nbi_on_stream, i_shmemx_complexd_put_nbi_on_stream
  end interface
  public :: shmemx_long_put_nbi_on_stream
  interface shmemx_long_put_nbi_on_stream
    procedure f_shmemx_long_put_nbi_on_stream, i_shmemx_long_put_nbi_on_stream
  end interface
  public :: shmemx_float_put_nbi_on_stream
  interface shmemx_float_put_nbi_on_stream
    procedure f_shmemx_float_put_nbi_on_stream, i_shmemx_float_put_nbi_on_stream
  end interface
  public :: shmemx_double_put_nbi_on_stream
  interface shmemx_double_put_nbi_on_stream
    procedure f_shmemx_double_put_nbi_on_stream, i_shmemx_double_put_nbi_on_stream
  end interface
  public :: shmemx_complexf_put_nbi_on_stream
  interface shmemx_complexf_put_nbi_on_stream
    procedure f_shmemx_complexf_put_nbi_on_stream, i_shmemx_complexf_put_nbi_on_stream
  end interface
  public :: shmemx_complexd_put_nbi_on_stream
  interface shmemx_complexd_put_nbi_on_stream
    procedure f_shmemx_complexd_put_nbi_on_stream, i_shmemx_complexd_put_nbi_on_stream
  end interface
  public :: shmemx_int_get_nbi_on_stream
  interface shmemx_int_get_nbi_on_stream
    procedure f_shmemx_int_get_nbi_on_stream, i_shmemx_int_get_nbi_on_stream
  end interface
  public :: shmemx_get_nbi_on_stream
  interface shmemx_get_nbi_on_stream
    procedure f_shmemx_int_get_nbi_on_stream, i_shmemx_int_get_nbi_on_stream, f_shmemx_long_get_nbi_on_stream, &
        i_shmemx_long_get_nbi_on_stream, f_shmemx_float_get_nbi_on_stream, i_shmemx_float_get_nbi_on_stream, &
        f_shmemx_double_get_nbi_on_stream, i_shmemx_double_get_nbi_on_stream, f_shmemx_complexf_get_nbi_on_stream, &
        i_shmemx_complexf_get_nbi_on_stream, f_shmemx_complexd_get_nbi_on_stream, i_shmemx_complexd_get_nbi_on_stream
  end interface
  public :: shmemx_long_get_nbi_on_stream
  interface shmemx_long_get_nbi_on_stream
    procedure f_shmemx_long_get_nbi_on_stream, i_shmemx_long_get_nbi_on_stream
  end interface
  public :: shmemx_float_get_nbi_on_stream
  interface shmemx_float_get_nbi_on_stream
    procedure f_shmemx_float_get_nbi_on_stream, i_shmemx_float_get_nbi_on_stream
  end interface
  public :: shmemx_double_get_nbi_on_stream
  interface shmemx_double_get_nbi_on_stream
    procedure f_shmemx_double_get_nbi_on_stream, i_shmemx_double_get_nbi_on_stream
  end interface
  public :: shmemx_complexf_get_nbi_on_stream
  interface shmemx_complexf_get_nbi_on_stream
    procedure f_shmemx_complexf_get_nbi_on_stream, i_shmemx_complexf_get_nbi_on_stream
  end interface
  public :: shmemx_complexd_get_nbi_on_stream
  interface shmemx_complexd_get_nbi_on_stream
    procedure f_shmemx_complexd_get_nbi_on_stream, i_shmemx_complexd_get_nbi_on_stream
  end interface
  public :: shmemx_int_put_signal_nbi_on_stream
  interface shmemx_int_put_signal_nbi_on_stream
    procedure f_shmemx_int_put_signal_nbi_on_stream, i_shmemx_int_put_signal_nbi_on_stream
  end interface
  public :: shmemx_put_signal_nbi_on_stream
  interface shmemx_put_signal_nbi_on_stream
    procedure f_shmemx_int_put_signal_nbi_on_stream, i_shmemx_int_put_signal_nbi_on_stream, &
        f_shmemx_long_put_signal_nbi_on_stream, i_shmemx_long_put_signal_nbi_on_stream, &
        f_shmemx_float_put_signal_nbi_on_stream, i_shmemx_float_put_signal_nbi_on_stream, &
        f_shmemx_double_put_signal_nbi_on_stream, i_shmemx_double_put_signal_nbi_on_stream, &
        f_shmemx_complexf_put_signal_nbi_on_stream, i_shmemx_complexf_put_signal_nbi_on_stream, &
        f_shmemx_complexd_put_signal_nbi_on_stream, i_shmemx_complexd_put_signal_nbi_on_stream
  end interface
  public :: shmemx_long_put_signal_nbi_on_stream
  interface shmemx_long_put_signal_nbi_on_stream
    procedure f_shmemx_long_put_signal_nbi_on_stream, i_shmemx_long_put_signal_nbi_on_stream
  end interface
  public :: shmemx_float_put_signal_nbi_on_stream
  interface shmemx_float_put_signal_nbi_on_stream
    procedure f_shmemx_float_put_signal_nbi_on_stream, i_shmemx_float_put_signal_nbi_on_stream
  end interface
  public :: shmemx_double_put_signal_nbi_on_stream
  interface shmemx_double_put_signal_nbi_on_stream
    procedure f_shmemx_double_put_signal_nbi_on_stream, i_shmemx_double_put_signal_nbi_on_stream
  end interface
  public :: shmemx_complexf_put_signal_nbi_on_stream
  interface shmemx_complexf_put_signal_nbi_on_stream
    procedure f_shmemx_complexf_put_signal_nbi_on_stream, i_shmemx_complexf_put_signal_nbi_on_stream
  end interface
  public :: shmemx_complexd_put_signal_nbi_on_stream
  interface shmemx_complexd_put_signal_nbi_on_stream
    procedure f_shmemx_complexd_put_signal_nbi_on_stream, i_shmemx_complexd_put_signal_nbi_on_stream
  end interface
  public :: shmemx_int_iput_on_stream
  interface shmemx_int_iput_on_stream
    procedure f_shmemx_int_iput_on_stream, i_shmemx_int_iput_on_stream
  end interface
  public :: shmemx_iput_on_stream
  interface shmemx_iput_on_stream
    procedure f_shmemx_int_iput_on_stream, i_shmemx_int_iput_on_stream, f_shmemx_long_iput_on_stream, &
        i_shmemx_long_iput_on_stream, f_shmemx_float_iput_on_stream, i_shmemx_float_iput_on_stream, &
        f_shmemx_double_iput_on_stream, i_shmemx_double_iput_on_stream
  end interface
  public :: shmemx_long_iput_on_stream
  interface shmemx_long_iput_on_stream
    procedure f_shmemx_long_iput_on_stream, i_shmemx_long_iput_on_stream
  end interface
  public :: shmemx_float_iput_on_stream
  interface shmemx_float_iput_on_stream
    procedure f_shmemx_float_iput_on_stream, i_shmemx_float_iput_on_stream
  end interface
  public :: shmemx_double_iput_on_stream
  interface shmemx_double_iput_on_stream
    procedure f_shmemx_double_iput_on_stream, i_shmemx_double_iput_on_stream
  end interface
  public :: shmemx_int_iget_on_stream
  interface shmemx_int_iget_on_stream
    procedure f_shmemx_int_iget_on_stream, i_shmemx_int_iget_on_stream
  end interface
  public :: shmemx_iget_on_stream
  interface shmemx_iget_on_stream
    procedure f_shmemx_int_iget_on_stream, i_shmemx_int_iget_on_stream, f_shmemx_long_iget_on_stream, &
        i_shmemx_long_iget_on_stream, f_shmemx_float_iget_on_stream, i_shmemx_float_iget_on_stream, &
        f_shmemx_double_iget_on_stream, i_shmemx_double_iget_on_stream
  end interface
  public :: shmemx_long_iget_on_stream
  interface shmemx_long_iget_on_stream
    procedure f_shmemx_long_iget_on_stream, i_shmemx_long_iget_on_stream
  end interface
  public :: shmemx_float_iget_on_stream
  interface shmemx_float_iget_on_stream
    procedure f_shmemx_float_iget_on_stream, i_shmemx_float_iget_on_stream
  end interface
  public :: shmemx_double_iget_on_stream
  interface shmemx_double_iget_on_stream
    procedure f_shmemx_double_iget_on_stream, i_shmemx_double_iget_on_stream
  end interface
  public :: shmemx_ibputmem_on_stream
  interface shmemx_ibputmem_on_stream
    procedure f_shmemx_ibputmem_on_stream, i_shmemx_ibputmem_on_stream
  end interface
  public :: shmemx_ibgetmem_on_stream
  interface shmemx_ibgetmem_on_stream
    procedure f_shmemx_ibgetmem_on_stream, i_shmemx_ibgetmem_on_stream
  end interface
  public :: shmemx_pmem_on_stream
  interface shmemx_pmem_on_stream
    procedure f_shmemx_pmem_on_stream, i_shmemx_pmem_on_stream
  end interface
  public :: shmemx_signal_op_on_stream
  interface shmemx_signal_op_on_stream
    procedure c_shmemx_signal_op_on_stream
  end interface
  public :: shmemx_signal_wait_until_on_stream
  interface shmemx_signal_wait_until_on_stream
    procedure c_shmemx_signal_wait_until_on_stream
  end interface
  public :: shmemx_quiet_on_stream
  interface shmemx_quiet_on_stream
    procedure c_shmemx_quiet_on_stream
  end interface
  public :: shmemx_wait_until_all_on_stream
  interface shmemx_wait_until_all_on_stream
    procedure f_shmemx_wait_until_all_on_stream, i_shmemx_wait_until_all_on_stream
  end interface
  public :: shmemx_barrier_all_on_stream
  interface shmemx_barrier_all_on_stream
    procedure c_shmemx_barrier_all_on_stream
  end interface
  public :: shmemx_sync_all_on_stream
  interface shmemx_sync_all_on_stream
    procedure c_shmemx_sync_all_on_stream
  end interface
  public :: shmemx_barrier_on_stream
  interface shmemx_barrier_on_stream
    procedure c_shmemx_barrier_on_stream
  end interface
  public :: shmemx_team_sync_on_stream
  interface shmemx_team_sync_on_stream
    procedure c_shmemx_team_sync_on_stream
  end interface
  public :: shmemx_broadcastmem_on_stream
  interface shmemx_broadcastmem_on_stream
    procedure f_shmemx_broadcastmem_on_stream, i_shmemx_broadcastmem_on_stream
  end interface
  public :: shmemx_fcollectmem_on_stream
  interface shmemx_fcollectmem_on_stream
    procedure f_shmemx_fcollectmem_on_stream, i_shmemx_fcollectmem_on_stream
  end interface
  public :: shmemx_alltoallmem_on_stream
  interface shmemx_alltoallmem_on_stream
    procedure f_shmemx_alltoallmem_on_stream, i_shmemx_alltoallmem_on_stream
  end interface
  public :: shmemx_int_sum_reduce_on_stream
  interface shmemx_int_sum_reduce_on_stream
    procedure f_shmemx_int_sum_reduce_on_stream, i_shmemx_int_sum_reduce_on_stream
  end interface
  public :: shmemx_sum_reduce_on_stream
  interface shmemx_sum_reduce_on_stream
    procedure f_shmemx_int_sum_reduce_on_stream, i_shmemx_int_sum_reduce_on_stream, f_shmemx_long_sum_reduce_on_stream, &
        i_shmemx_long_sum_reduce_on_stream, f_shmemx_float_sum_reduce_on_stream, i_shmemx_float_sum_reduce_on_stream, &
        f_shmemx_double_sum_reduce_on_stream, i_shmemx_double_sum_reduce_on_stream
  end interface
  public :: shmemx_long_sum_reduce_on_stream
  interface shmemx_long_sum_reduce_on_stream
    procedure f_shmemx_long_sum_reduce_on_stream, i_shmemx_long_sum_reduce_on_stream
  end interface
  public :: shmemx_float_sum_reduce_on_stream
  interface shmemx_float_sum_reduce_on_stream
    procedure f_shmemx_float_sum_reduce_on_stream, i_shmemx_float_sum_reduce_on_stream
  end interface
  public :: shmemx_double_sum_reduce_on_stream
  interface shmemx_double_sum_reduce_on_stream
    procedure f_shmemx_double_sum_reduce_on_stream, i_shmemx_double_sum_reduce_on_stream
  end interface
  public :: shmemx_int_prod_reduce_on_stream
  interface shmemx_int_prod_reduce_on_stream
    procedure f_shmemx_int_prod_reduce_on_stream, i_shmemx_int_prod_reduce_on_stream
  end interface
  public :: shmemx_prod_reduce_on_stream
  interface shmemx_prod_reduce_on_stream
    procedure f_shmemx_int_prod_reduce_on_stream, i_shmemx_int_prod_reduce_on_stream, &
        f_shmemx_long_prod_reduce_on_stream, i_shmemx_long_prod_reduce_on_stream, f_shmemx_float_prod_reduce_on_stream, &
        i_shmemx_float_prod_reduce_on_stream, f_shmemx_double_prod_reduce_on_stream, &
        i_shmemx_double_prod_reduce_on_stream
  end interface
  public :: shmemx_long_prod_reduce_on_stream
  interface shmemx_long_prod_reduce_on_stream
    procedure f_shmemx_long_prod_reduce_on_stream, i_shmemx_long_prod_reduce_on_stream
  end interface
  public :: shmemx_float_prod_reduce_on_stream
  interface shmemx_float_prod_reduce_on_stream
    procedure f_shmemx_float_prod_reduce_on_stream, i_shmemx_float_prod_reduce_on_stream
  end interface
  public :: shmemx_double_prod_reduce_on_stream
  interface shmemx_double_prod_reduce_on_stream
    procedure f_shmemx_double_prod_reduce_on_stream, i_shmemx_double_prod_reduce_on_stream
  end interface
  public :: shmemx_int_min_reduce_on_stream
  interface shmemx_int_min_reduce_on_stream
    procedure f_shmemx_int_min_reduce_on_stream, i_shmemx_int_min_reduce_on_stream
  end interface
  public :: shmemx_min_reduce_on_stream
  interface shmemx_min_reduce_on_stream
    procedure f_shmemx_int_min_reduce_on_stream, i_shmemx_int_min_reduce_on_stream, f_shmemx_long_min_reduce_on_stream, &
        i_shmemx_long_min_reduce_on_stream, f_shmemx_float_min_reduce_on_stream, i_shmemx_float_min_reduce_on_stream, &
        f_shmemx_double_min_reduce_on_stream, i_shmemx_double_min_reduce_on_stream
  end interface
  public :: shmemx_long_min_reduce_on_stream
  interface shmemx_long_min_reduce_on_stream
    procedure f_shmemx_long_min_reduce_on_stream, i_shmemx_long_min_reduce_on_stream
  end interface
  public :: shmemx_float_min_reduce_on_stream
  interface shmemx_float_min_reduce_on_stream
    procedure f_shmemx_float_min_reduce_on_stream, i_shmemx_float_min_reduce_on_stream
  end interface
  public :: shmemx_double_min_reduce_on_stream
  interface shmemx_double_min_reduce_on_stream
    procedure f_shmemx_double_min_reduce_on_stream, i_shmemx_double_min_reduce_on_stream
  end interface
  public :: shmemx_int_max_reduce_on_stream
  interface shmemx_int_max_reduce_on_stream
    procedure f_shmemx_int_max_reduce_on_stream, i_shmemx_int_max_reduce_on_stream
  end interface
  public :: shmemx_max_reduce_on_stream
  interface shmemx_max_reduce_on_stream
    procedure f_shmemx_int_max_reduce_on_stream, i_shmemx_int_max_reduce_on_stream, f_shmemx_long_max_reduce_on_stream, &
        i_shmemx_long_max_reduce_on_stream, f_shmemx_float_max_reduce_on_stream, i_shmemx_float_max_reduce_on_stream, &
        f_shmemx_double_max_reduce_on_stream, i_shmemx_double_max_reduce_on_stream
  end interface
  public :: shmemx_long_max_reduce_on_stream
  interface shmemx_long_max_reduce_on_stream
    procedure f_shmemx_long_max_reduce_on_stream, i_shmemx_long_max_reduce_on_stream
  end interface
  public :: shmemx_float_max_reduce_on_stream
  interface shmemx_float_max_reduce_on_stream
    procedure f_shmemx_float_max_reduce_on_stream, i_shmemx_float_max_reduce_on_stream
  end interface
  public :: shmemx_double_max_reduce_on_stream
  interface shmemx_double_max_reduce_on_stream
    procedure f_shmemx_double_max_reduce_on_stream, i_shmemx_double_max_reduce_on_stream
  end interface
  public :: shmemx_reduce_on_stream
  interface shmemx_reduce_on_stream
    procedure f_shmemx_reduce_on_stream, i_shmemx_reduce_on_stream
  end interface
  public :: shmemx_plan_create
  interface shmemx_plan_create
    procedure c_shmemx_plan_create
  end interface
  public :: shmemx_plan_putmem
  interface shmemx_plan_putmem
    procedure f_shmemx_plan_putmem, i_shmemx_plan_putmem
  end interface
  public :: shmemx_plan_ibputmem
  interface shmemx_plan_ibputmem
    procedure f_shmemx_plan_ibputmem, i_shmemx_plan_ibputmem
  end interface
  public :: shmemx_plan_getmem
  interface shmemx_plan_getmem
    procedure f_shmemx_plan_getmem, i_shmemx_plan_getmem
  end interface
  public :: shmemx_plan_ibgetmem
  interface shmemx_plan_ibgetmem
    procedure f_shmemx_plan_ibgetmem, i_shmemx_plan_ibgetmem
  end interface
  public :: shmemx_plan_signal_op
  interface shmemx_plan_signal_op
    procedure c_shmemx_plan_signal_op
  end interface
  public :: shmemx_plan_signal_wait_until
  interface shmemx_plan_signal_wait_until
    procedure c_shmemx_plan_signal_wait_until
  end interface
  public :: shmemx_plan_commit
  interface shmemx_plan_commit
    procedure c_shmemx_plan_commit
  end interface
  public :: shmemx_plan_start
  interface shmemx_plan_start
    procedure c_shmemx_plan_start
  end interface
  public :: shmemx_plan_start_on_stream
  interface shmemx_plan_start_on_stream
    procedure c_shmemx_plan_start_on_stream
  end interface
  public :: shmemx_plan_destroy
  interface shmemx_plan_destroy
    procedure c_shmemx_plan_destroy
  end interface
  public :: shmemx_mailbox_create
  interface shmemx_mailbox_create
    procedure f_shmemx_mailbox_create, i_shmemx_mailbox_create
  end interface
  public :: shmemx_mailbox_push
  interface shmemx_mailbox_push
    procedure f_shmemx_mailbox_push, i_shmemx_mailbox_push
  end interface
  public :: shmemx_mailbox_pull
  interface shmemx_mailbox_pull
    procedure c_shmemx_mailbox_pull
  end interface
  public :: shmemx_mailbox_done
  interface shmemx_mailbox_done
    procedure c_shmemx_mailbox_done
  end interface
  public :: shmemx_mailbox_destroy
  interface shmemx_mailbox_destroy
    procedure c_shmemx_mailbox_destroy
  end interface
  public :: shmemx_float_alltoall_nb
  interface shmemx_float_alltoall_nb
    procedure f_shmemx_float_alltoall_nb, i_shmemx_float_alltoall_nb
  end interface
  public :: shmemx_alltoall_nb
  interface shmemx_alltoall_nb
    procedure f_shmemx_float_alltoall_nb, i_shmemx_float_alltoall_nb, f_shmemx_double_alltoall_nb, &
        i_shmemx_double_alltoall_nb, f_shmemx_complexf_alltoall_nb, i_shmemx_complexf_alltoall_nb, &
        f_shmemx_complexd_alltoall_nb, i_shmemx_complexd_alltoall_nb, f_shmemx_int_alltoall_nb, &
        i_shmemx_int_alltoall_nb, f_shmemx_long_alltoall_nb, i_shmemx_long_alltoall_nb
  end interface
  public :: shmemx_double_alltoall_nb
  interface shmemx_double_alltoall_nb
    procedure f_shmemx_double_alltoall_nb, i_shmemx_double_alltoall_nb
  end interface
  public :: shmemx_complexf_alltoall_nb
  interface shmemx_complexf_alltoall_nb
    procedure f_shmemx_complexf_alltoall_nb, i_shmemx_complexf_alltoall_nb
  end interface
  public :: shmemx_complexd_alltoall_nb
  interface shmemx_complexd_alltoall_nb
    procedure f_shmemx_complexd_alltoall_nb, i_shmemx_complexd_alltoall_nb
  end interface
  public :: shmemx_int_alltoall_nb
  interface shmemx_int_alltoall_nb
    procedure f_shmemx_int_alltoall_nb, i_shmemx_int_alltoall_nb
  end interface
  public :: shmemx_long_alltoall_nb
  interface shmemx_long_alltoall_nb
    procedure f_shmemx_long_alltoall_nb, i_shmemx_long_alltoall_nb
  end interface
  public :: shmemx_alltoallmem_nb
  interface shmemx_alltoallmem_nb
    procedure f_shmemx_alltoallmem_nb, i_shmemx_alltoallmem_nb
  end interface
  public :: shmemx_float_alltoalls_nb
  interface shmemx_float_alltoalls_nb
    procedure f_shmemx_float_alltoalls_nb, i_shmemx_float_alltoalls_nb
  end interface
  public :: shmemx_alltoalls_nb
  interface shmemx_alltoalls_nb
    procedure f_shmemx_float_alltoalls_nb, i_shmemx_float_alltoalls_nb, f_shmemx_double_alltoalls_nb, &
        i_shmemx_double_alltoalls_nb, f_shmemx_int_alltoalls_nb, i_shmemx_int_alltoalls_nb, f_shmemx_long_alltoalls_nb, &
        i_shmemx_long_alltoalls_nb
  end interface
  public :: shmemx_double_alltoalls_nb
  interface shmemx_double_alltoalls_nb
    procedure f_shmemx_double_alltoalls_nb, i_shmemx_double_alltoalls_nb
  end interface
  public :: shmemx_int_alltoalls_nb
  interface shmemx_int_alltoalls_nb
    procedure f_shmemx_int_alltoalls_nb, i_shmemx_int_alltoalls_nb
  end interface
  public :: shmemx_long_alltoalls_nb
  interface shmemx_long_alltoalls_nb
    procedure f_shmemx_long_alltoalls_nb, i_shmemx_long_alltoalls_nb
  end interface
  public :: shmemx_alltoallsmem_nb
  interface shmemx_alltoallsmem_nb
    procedure f_shmemx_alltoallsmem_nb, i_shmemx_alltoallsmem_nb
  end interface
  public :: shmemx_float_broadcast_nb
  interface shmemx_float_broadcast_nb
    procedure f_shmemx_float_broadcast_nb, i_shmemx_float_broadcast_nb
  end interface
  public :: shmemx_broadcast_nb
  interface shmemx_broadcast_nb
    procedure f_shmemx_float_broadcast_nb, i_shmemx_float_broadcast_nb, f_shmemx_double_broadcast_nb, &
        i_shmemx_double_broadcast_nb, f_shmemx_complexf_broadcast_nb, i_shmemx_complexf_broadcast_nb, &
        f_shmemx_complexd_broadcast_nb, i_shmemx_complexd_broadcast_nb, f_shmemx_int_broadcast_nb, &
        i_shmemx_int_broadcast_nb, f_shmemx_long_broadcast_nb, i_shmemx_long_broadcast_nb
  end interface
  public :: shmemx_double_broadcast_nb
  interface shmemx_double_broadcast_nb
    procedure f_shmemx_double_broadcast_nb, i_shmemx_double_broadcast_nb
  end interface
  public :: shmemx_complexf_broadcast_nb
  interface shmemx_complexf_broadcast_nb
    procedure f_shmemx_complexf_broadcast_nb, i_shmemx_complexf_broadcast_nb
  end interface
  public :: shmemx_complexd_broadcast_nb
  interface shmemx_complexd_broadcast_nb
    procedure f_shmemx_complexd_broadcast_nb, i_shmemx_complexd_broadcast_nb
  end interface
  public :: shmemx_int_broadcast_nb
  interface shmemx_int_broadcast_nb
    procedure f_shmemx_int_broadcast_nb, i_shmemx_int_broadcast_nb
  end interface
  public :: shmemx_long_broadcast_nb
  interface shmemx_long_broadcast_nb
    procedure f_shmemx_long_broadcast_nb, i_shmemx_long_broadcast_nb
  end interface
  public :: shmemx_broadcastmem_nb
  interface shmemx_broadcastmem_nb
    procedure f_shmemx_broadcastmem_nb, i_shmemx_broadcastmem_nb
  end interface
  public :: shmemx_float_collect_nb
  interface shmemx_float_collect_nb
    procedure f_shmemx_float_collect_nb, i_shmemx_float_collect_nb
  end interface
  public :: shmemx_collect_nb
  interface shmemx_collect_nb
    procedure f_shmemx_float_collect_nb, i_shmemx_float_collect_nb, f_shmemx_double_collect_nb, &
        i_shmemx_double_collect_nb, f_shmemx_complexf_collect_nb, i_shmemx_complexf_collect_nb, &
        f_shmemx_complexd_collect_nb, i_shmemx_complexd_collect_nb, f_shmemx_int_collect_nb, i_shmemx_int_collect_nb, &
        f_shmemx_long_collect_nb, i_shmemx_long_collect_nb
  end interface
  public :: shmemx_double_collect_nb
  interface shmemx_double_collect_nb
    procedure f_shmemx_double_collect_nb, i_shmemx_double_collect_nb
  end interface
  public :: shmemx_complexf_collect_nb
  interface shmemx_complexf_collect_nb
    procedure f_shmemx_complexf_collect_nb, i_shmemx_complexf_collect_nb
  end interface
  public :: shmemx_complexd_collect_nb
  interface shmemx_complexd_collect_nb
    procedure f_shmemx_complexd_collect_nb, i_shmemx_complexd_collect_nb
  end interface
  public :: shmemx_int_collect_nb
  interface shmemx_int_collect_nb
    procedure f_shmemx_int_collect_nb, i_shmemx_int_collect_nb
  end interface
  public :: shmemx_long_collect_nb
  interface shmemx_long_collect_nb
    procedure f_shmemx_long_collect_nb, i_shmemx_long_collect_nb
  end interface
  public :: shmemx_float_fcollect_nb
  interface shmemx_float_fcollect_nb
    procedure f_shmemx_float_fcollect_nb, i_shmemx_float_fcollect_nb
  end interface
  public :: shmemx_fcollect_nb
  interface shmemx_fcollect_nb
    procedure f_shmemx_float_fcollect_nb, i_shmemx_float_fcollect_nb, f_shmemx_double_fcollect_nb, &
        i_shmemx_double_fcollect_nb, f_shmemx_complexf_fcollect_nb, i_shmemx_complexf_fcollect_nb, &
        f_shmemx_complexd_fcollect_nb, i_shmemx_complexd_fcollect_nb, f_shmemx_int_fcollect_nb, &
        i_shmemx_int_fcollect_nb, f_shmemx_long_fcollect_nb, i_shmemx_long_fcollect_nb
  end interface
  public :: shmemx_double_fcollect_nb
  interface shmemx_double_fcollect_nb
    procedure f_shmemx_double_fcollect_nb, i_shmemx_double_fcollect_nb
  end interface
  public :: shmemx_complexf_fcollect_nb
  interface shmemx_complexf_fcollect_nb
    procedure f_shmemx_complexf_fcollect_nb, i_shmemx_complexf_fcollect_nb
  end interface
  public :: shmemx_complexd_fcollect_nb
  interface shmemx_complexd_fcollect_nb
    procedure f_shmemx_complexd_fcollect_nb, i_shmemx_complexd_fcollect_nb
  end interface
  public :: shmemx_int_fcollect_nb
  interface shmemx_int_fcollect_nb
    procedure f_shmemx_int_fcollect_nb, i_shmemx_int_fcollect_nb
  end interface
  public :: shmemx_long_fcollect_nb
  interface shmemx_long_fcollect_nb
    procedure f_shmemx_long_fcollect_nb, i_shmemx_long_fcollect_nb
  end interface
  public :: shmemx_collectmem_nb
  interface shmemx_collectmem_nb
    procedure f_shmemx_collectmem_nb, i_shmemx_collectmem_nb
  end interface
  public :: shmemx_fcollectmem_nb
  interface shmemx_fcollectmem_nb
    procedure f_shmemx_fcollectmem_nb, i_shmemx_fcollectmem_nb
  end interface
  public :: shmemx_int32_and_reduce_nb
  interface shmemx_int32_and_reduce_nb
    procedure f_shmemx_int32_and_reduce_nb, i_shmemx_int32_and_reduce_nb
  end interface
  public :: shmemx_and_reduce_nb
  interface shmemx_and_reduce_nb
    procedure f_shmemx_int32_and_reduce_nb, i_shmemx_int32_and_reduce_nb, f_shmemx_int64_and_reduce_nb, &
        i_shmemx_int64_and_reduce_nb
  end interface
  public :: shmemx_int64_and_reduce_nb
  interface shmemx_int64_and_reduce_nb
    procedure f_shmemx_int64_and_reduce_nb, i_shmemx_int64_and_reduce_nb
  end interface
  public :: shmemx_int32_or_reduce_nb
  interface shmemx_int32_or_reduce_nb
    procedure f_shmemx_int32_or_reduce_nb, i_shmemx_int32_or_reduce_nb
  end interface
  public :: shmemx_or_reduce_nb
  interface shmemx_or_reduce_nb
    procedure f_shmemx_int32_or_reduce_nb, i_shmemx_int32_or_reduce_nb, f_shmemx_int64_or_reduce_nb, &
        i_shmemx_int64_or_reduce_nb
  end interface
  public :: shmemx_int64_or_reduce_nb
  interface shmemx_int64_or_reduce_nb
    procedure f_shmemx_int64_or_reduce_nb, i_shmemx_int64_or_reduce_nb
  end interface
  public :: shmemx_int32_xor_reduce_nb
  interface shmemx_int32_xor_reduce_nb
    procedure f_shmemx_int32_xor_reduce_nb, i_shmemx_int32_xor_reduce_nb
  end interface
  public :: shmemx_xor_reduce_nb
  interface shmemx_xor_reduce_nb
    procedure f_shmemx_int32_xor_reduce_nb, i_shmemx_int32_xor_reduce_nb, f_shmemx_int64_xor_reduce_nb, &
        i_shmemx_int64_xor_reduce_nb
  end interface
  public :: shmemx_int64_xor_reduce_nb
  interface shmemx_int64_xor_reduce_nb
    procedure f_shmemx_int64_xor_reduce_nb, i_shmemx_int64_xor_reduce_nb
  end interface
  public :: shmemx_int_max_reduce_nb
  interface shmemx_int_max_reduce_nb
    procedure f_shmemx_int_max_reduce_nb, i_shmemx_int_max_reduce_nb
  end interface
  public :: shmemx_max_reduce_nb
  interface shmemx_max_reduce_nb
    procedure f_shmemx_int_max_reduce_nb, i_shmemx_int_max_reduce_nb, f_shmemx_long_max_reduce_nb, &
        i_shmemx_long_max_reduce_nb, f_shmemx_float_max_reduce_nb, i_shmemx_float_max_reduce_nb, &
        f_shmemx_double_max_reduce_nb, i_shmemx_double_max_reduce_nb
  end interface
  public :: shmemx_long_max_reduce_nb
  interface shmemx_long_max_reduce_nb
    procedure f_shmemx_long_max_reduce_nb, i_shmemx_long_max_reduce_nb
  end interface
  public :: shmemx_float_max_reduce_nb
  interface shmemx_float_max_reduce_nb
    procedure f_shmemx_float_max_reduce_nb, i_shmemx_float_max_reduce_nb
  end interface
  public :: shmemx_double_max_reduce_nb
  interface shmemx_double_max_reduce_nb
    procedure f_shmemx_double_max_reduce_nb, i_shmemx_double_max_reduce_nb
  end interface
  public :: shmemx_int_min_reduce_nb
  interface shmemx_int_min_reduce_nb
    procedure f_shmemx_int_min_reduce_nb, i_shmemx_int_min_reduce_nb
  end interface
  public :: shmemx_min_reduce_nb
  interface shmemx_min_reduce_nb
    procedure f_shmemx_int_min_reduce_nb, i_shmemx_int_min_reduce_nb, f_shmemx_long_min_reduce_nb, &
        i_shmemx_long_min_reduce_nb, f_shmemx_float_min_reduce_nb, i_shmemx_float_min_reduce_nb, &
        f_shmemx_double_min_reduce_nb, i_shmemx_double_min_reduce_nb
  end interface
  public :: shmemx_long_min_reduce_nb
  interface shmemx_long_min_reduce_nb
    procedure f_shmemx_long_min_reduce_nb, i_shmemx_long_min_reduce_nb
  end interface
  public :: shmemx_float_min_reduce_nb
  interface shmemx_float_min_reduce_nb
    procedure f_shmemx_float_min_reduce_nb, i_shmemx_float_min_reduce_nb
  end interface
  public :: shmemx_double_min_reduce_nb
  interface shmemx_double_min_reduce_nb
    procedure f_shmemx_double_min_reduce_nb, i_shmemx_double_min_reduce_nb
  end interface
  public :: shmemx_int_sum_reduce_nb
  interface shmemx_int_sum_reduce_nb
    procedure f_shmemx_int_sum_reduce_nb, i_shmemx_int_sum_reduce_nb
  end interface
  public :: shmemx_sum_reduce_nb
  interface shmemx_sum_reduce_nb
    procedure f_shmemx_int_sum_reduce_nb, i_shmemx_int_sum_reduce_nb, f_shmemx_long_sum_reduce_nb, &
        i_shmemx_long_sum_reduce_nb, f_shmemx_float_sum_reduce_nb, i_shmemx_float_sum_reduce_nb, &
        f_shmemx_double_sum_reduce_nb, i_shmemx_double_sum_reduce_nb, f_shmemx_complexd_sum_reduce_nb, &
        i_shmemx_complexd_sum_reduce_nb, f_shmemx_complexf_sum_reduce_nb, i_shmemx_complexf_sum_reduce_nb
  end interface
  public :: shmemx_long_sum_reduce_nb
  interface shmemx_long_sum_reduce_nb
    procedure f_shmemx_long_sum_reduce_nb, i_shmemx_long_sum_reduce_nb
  end interface
  public :: shmemx_float_sum_reduce_nb
  interface shmemx_float_sum_reduce_nb
    procedure f_shmemx_float_sum_reduce_nb, i_shmemx_float_sum_reduce_nb
  end interface
  public :: shmemx_double_sum_reduce_nb
  interface shmemx_double_sum_reduce_nb
    procedure f_shmemx_double_sum_reduce_nb, i_shmemx_double_sum_reduce_nb
  end interface
  public :: shmemx_complexd_sum_reduce_nb
  interface shmemx_complexd_sum_reduce_nb
    procedure f_shmemx_complexd_sum_reduce_nb, i_shmemx_complexd_sum_reduce_nb
  end interface
  public :: shmemx_complexf_sum_reduce_nb
  interface shmemx_complexf_sum_reduce_nb
    procedure f_shmemx_complexf_sum_reduce_nb, i_shmemx_complexf_sum_reduce_nb
  end interface
  public :: shmemx_int_prod_reduce_nb
  interface shmemx_int_prod_reduce_nb
    procedure f_shmemx_int_prod_reduce_nb, i_shmemx_int_prod_reduce_nb
  end interface
  public :: shmemx_prod_reduce_nb
  interface shmemx_prod_reduce_nb
    procedure f_shmemx_int_prod_reduce_nb, i_shmemx_int_prod_reduce_nb, f_shmemx_long_prod_reduce_nb, &
        i_shmemx_long_prod_reduce_nb, f_shmemx_float_prod_reduce_nb, i_shmemx_float_prod_reduce_nb, &
        f_shmemx_double_prod_reduce_nb, i_shmemx_double_prod_reduce_nb, f_shmemx_complexd_prod_reduce_nb, &
        i_shmemx_complexd_prod_reduce_nb, f_shmemx_complexf_prod_reduce_nb, i_shmemx_complexf_prod_reduce_nb
  end interface
  public :: shmemx_long_prod_reduce_nb
  interface shmemx_long_prod_reduce_nb
    procedure f_shmemx_long_prod_reduce_nb, i_shmemx_long_prod_reduce_nb
  end interface
  public :: shmemx_float_prod_reduce_nb
  interface shmemx_float_prod_reduce_nb
    procedure f_shmemx_float_prod_reduce_nb, i_shmemx_float_prod_reduce_nb
  end interface
  public :: shmemx_double_prod_reduce_nb
  interface shmemx_double_prod_reduce_nb
    procedure f_shmemx_double_prod_reduce_nb, i_shmemx_double_prod_reduce_nb
  end interface
  public :: shmemx_complexd_prod_reduce_nb
  interface shmemx_complexd_prod_reduce_nb
    procedure f_shmemx_complexd_prod_reduce_nb, i_shmemx_complexd_prod_reduce_nb
  end interface
  public :: shmemx_complexf_prod_reduce_nb
  interface shmemx_complexf_prod_reduce_nb
    procedure f_shmemx_complexf_prod_reduce_nb, i_shmemx_complexf_prod_reduce_nb
  end interface
  public :: shmemx_allocate
  interface shmemx_allocate
    procedure allocate_int_1d, allocate_int_2d, allocate_int_3d, allocate_int_4d, allocate_int_5d, allocate_long_1d, &
        allocate_long_2d, allocate_long_3d, allocate_long_4d, allocate_long_5d, allocate_float_1d, allocate_float_2d, &
        allocate_float_3d, allocate_float_4d, allocate_float_5d, allocate_double_1d, allocate_double_2d, &
        allocate_double_3d, allocate_double_4d, allocate_double_5d, allocate_complexf_1d, allocate_complexf_2d, &
        allocate_complexf_3d, allocate_complexf_4d, allocate_complexf_5d, allocate_complexd_1d, allocate_complexd_2d, &
        allocate_complexd_3d, allocate_complexd_4d, allocate_complexd_5d
  end interface
  public :: shmemx_deallocate
  interface shmemx_deallocate
    procedure deallocate_int_1d, deallocate_int_2d, deallocate_int_3d, deallocate_int_4d, deallocate_int_5d, &
        deallocate_long_1d, deallocate_long_2d, deallocate_long_3d, deallocate_long_4d, deallocate_long_5d, &
        deallocate_float_1d, deallocate_float_2d, deallocate_float_3d, deallocate_float_4d, deallocate_float_5d, &
        deallocate_double_1d, deallocate_double_2d, deallocate_double_3d, deallocate_double_4d, deallocate_double_5d, &
        deallocate_complexf_1d, deallocate_complexf_2d, deallocate_complexf_3d, deallocate_complexf_4d, &
        deallocate_complexf_5d, deallocate_complexd_1d, deallocate_complexd_2d, deallocate_complexd_3d, &
        deallocate_complexd_4d, deallocate_complexd_5d
  end interface
  interface operator(==)
    procedure same_shmem_ctx_t, same_shmem_team_t, same_shmemx_req_h, same_shmemx_plan_t, same_shmemx_mailbox_t
  end interface
  interface operator(/=)
    procedure other_shmem_ctx_t, other_shmem_team_t, other_shmemx_req_h, other_shmemx_plan_t, other_shmemx_mailbox_t
  end interface

contains

  ! The library calls this once, to learn how this compiler lays out its descriptors.
  subroutine show_arrays() bind(c, name="oxshmem_show_arrays")
    real(c_double), allocatable :: cube(:, :, :)
    allocate (cube(91, 11, 1))
    call learn_arrays(cube(::13, :, :), cube(:, :, 1))
  end subroutine

  integer(c_long) function mask_of(flags)
    integer(c_int), intent(in), optional :: flags
    mask_of = 0
    if (present(flags)) mask_of = flags
  end function

  function string_at(address) result(string)
    type(c_ptr), intent(in) :: address
    character(:), allocatable :: string
    character(kind=c_char), pointer :: letters(:)
    string = ""
    if (.not. c_associated(address)) return
    call c_f_pointer(address, letters, [c_strlen(address)])
    string = transfer(letters, repeat(" ", size(letters)))
  end function

  subroutine shmem_info_get_name(name)
    character(*), intent(out) :: name
    character(kind=c_char), target :: letters(SHMEM_MAX_NAME_LEN)
    call c_shmem_info_get_name(letters)
    name = string_at(c_loc(letters))
  end subroutine

  ! The block behind shmemx_allocate. An empty array gets one too, so that it is associated.
  type(c_ptr) function block_for(extents, element_bytes, stat)
    integer(c_int), intent(in) :: extents(:), element_bytes
    integer(c_int), intent(out), optional :: stat
    real(c_double) :: bytes
    bytes = element_bytes * product(real(max(extents, 0_c_int), c_double))
    ! Below this bound the product is exact.
    block_for = c_null_ptr
    if (bytes < 2.0_c_double**53) block_for = shmem_malloc(max(int(bytes, c_size_t), 1_c_size_t))
    if (present(stat)) then
      stat = merge(0, 1, c_associated(block_for))
    else if (.not. c_associated(block_for)) then
      call fail("shmemx_allocate" // c_null_char, "the symmetric heap has no room for the array; " // &
        "ask for less, raise or unset SHMEM_SYMMETRIC_SIZE, or pass stat" // c_null_char)
    end if
  end function

  function f_shmem_addr_accessible(addr, pe) result(answer)
    type(*), intent(in), target, dimension(..) :: addr
    integer(c_int), value :: pe
    integer(c_int) :: answer
    answer = c_f_shmem_addr_accessible(addr, pe)
  end function

  function f_shmem_ptr(dest, pe) result(answer)
    type(*), intent(in), target, dimension(..) :: dest
    integer(c_int), value :: pe
    type(c_ptr) :: answer
    answer = c_f_shmem_ptr(dest, pe)
  end function

  function f_shmem_team_ptr(team, dest, pe) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(in), target, dimension(..) :: dest
    integer(c_int), value :: pe
    type(c_ptr) :: answer
    answer = c_f_shmem_team_ptr(team, dest, pe)
  end function

  function i_shmem_malloc(size) result(answer)
    integer(c_int), value :: size
    type(c_ptr) :: answer
    answer = c_shmem_malloc(int(size, c_size_t))
  end function

  function i_shmem_realloc(ptr, size) result(answer)
    type(c_ptr), value :: ptr
    integer(c_int), value :: size
    type(c_ptr) :: answer
    answer = c_shmem_realloc(ptr, int(size, c_size_t))
  end function

  function i_shmem_align(alignment, size) result(answer)
    integer(c_int), value :: alignment, size
    type(c_ptr) :: answer
    answer = c_shmem_align(int(alignment, c_size_t), int(size, c_size_t))
  end function

  function f_shmem_malloc_with_hints(size, hints) result(answer)
    integer(c_size_t), value :: size
    integer(c_int), intent(in) :: hints
    type(c_ptr) :: answer
    answer = c_shmem_malloc_with_hints(size, mask_of(hints))
  end function

  function i_shmem_malloc_with_hints(size, hints) result(answer)
    integer(c_int), value :: size
    integer(c_int), intent(in) :: hints
    type(c_ptr) :: answer
    answer = c_shmem_malloc_with_hints(int(size, c_size_t), mask_of(hints))
  end function

  function i_shmem_calloc(count, size) result(answer)
    integer(c_int), value :: count, size
    type(c_ptr) :: answer
    answer = c_shmem_calloc(int(count, c_size_t), int(size, c_size_t))
  end function

  function f_shmem_team_get_config(team, config_mask, config) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(in), optional :: config_mask
    type(shmem_team_config_t), intent(inout), target, optional :: config
    integer(c_int) :: answer
    answer = c_shmem_team_get_config(team, mask_of(config_mask), config)
  end function

  function f_shmem_team_split_strided(parent_team, start, stride, size, config, config_mask, new_team) result(answer)
    type(shmem_team_t), value :: parent_team
    integer(c_int), value :: start, stride, size
    type(shmem_team_config_t), intent(in), target, optional :: config
    integer(c_int), intent(in), optional :: config_mask
    type(shmem_team_t), intent(inout), target :: new_team
    integer(c_int) :: answer
    answer = c_shmem_team_split_strided(parent_team, start, stride, size, config, mask_of(config_mask), new_team)
  end function

  function f_shmem_team_split_2d(parent_team, xrange, xaxis_config, xaxis_mask, xaxis_team, yaxis_config, yaxis_mask, &
      yaxis_team) result(answer)
    type(shmem_team_t), value :: parent_team
    integer(c_int), value :: xrange
    type(shmem_team_config_t), intent(in), target, optional :: xaxis_config, yaxis_config
    integer(c_int), intent(in), optional :: xaxis_mask, yaxis_mask
    type(shmem_team_t), intent(inout), target :: xaxis_team, yaxis_team
    integer(c_int) :: answer
    answer = c_shmem_team_split_2d(parent_team, xrange, xaxis_config, mask_of(xaxis_mask), xaxis_team, yaxis_config, &
        mask_of(yaxis_mask), yaxis_team)
  end function

  function f_shmem_ctx_create(options, ctx) result(answer)
    integer(c_int), intent(in) :: options
    type(shmem_ctx_t), intent(inout), target :: ctx
    integer(c_int) :: answer
    answer = c_shmem_ctx_create(mask_of(options), ctx)
  end function

  function f_shmem_team_create_ctx(team, options, ctx) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(in) :: options
    type(shmem_ctx_t), intent(inout), target :: ctx
    integer(c_int) :: answer
    answer = c_shmem_team_create_ctx(team, mask_of(options), ctx)
  end function

  subroutine f_shmem_ctx_session_start(ctx, options, config, config_mask)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(in) :: options
    type(shmem_ctx_session_config_t), intent(in), target, optional :: config
    integer(c_int), intent(in), optional :: config_mask
    call c_shmem_ctx_session_start(ctx, mask_of(options), config, mask_of(config_mask))
  end subroutine

  subroutine f_shmem_float_put(dest, source, nelems, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_float_put(dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_float_put(dest, source, nelems, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_float_put(dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_double_put(dest, source, nelems, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_double_put(dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_double_put(dest, source, nelems, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_double_put(dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_complexf_put(dest, source, nelems, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_complexf_put(dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_complexf_put(dest, source, nelems, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_complexf_put(dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_complexd_put(dest, source, nelems, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_complexd_put(dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_complexd_put(dest, source, nelems, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_complexd_put(dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_int_put(dest, source, nelems, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_int_put(dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_int_put(dest, source, nelems, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_int_put(dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_long_put(dest, source, nelems, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_long_put(dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_long_put(dest, source, nelems, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_long_put(dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_float_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_float_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_float_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_ctx_float_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_double_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_double_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_double_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_ctx_double_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_complexf_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_complexf_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_complexf_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_ctx_complexf_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_complexd_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_complexd_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_complexd_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_ctx_complexd_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_int_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_int_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_int_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_ctx_int_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_long_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_long_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_long_put(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_ctx_long_put(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_putmem(dest, source, nelems, pe)
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_putmem(dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_putmem(dest, source, nelems, pe)
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_putmem(dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_putmem(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_putmem(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_putmem(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_ctx_putmem(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_float_iput(dest, source, dst, sst, nelems, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_float_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_float_iput(dest, source, dst, sst, nelems, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_float_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_double_iput(dest, source, dst, sst, nelems, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_double_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_double_iput(dest, source, dst, sst, nelems, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_double_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_complexf_iput(dest, source, dst, sst, nelems, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_complexf_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_complexf_iput(dest, source, dst, sst, nelems, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_complexf_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_complexd_iput(dest, source, dst, sst, nelems, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_complexd_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_complexd_iput(dest, source, dst, sst, nelems, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_complexd_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_int_iput(dest, source, dst, sst, nelems, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_int_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_int_iput(dest, source, dst, sst, nelems, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_int_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_long_iput(dest, source, dst, sst, nelems, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_long_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_long_iput(dest, source, dst, sst, nelems, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_long_iput(dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_float_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_float_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_float_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_ctx_float_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_double_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_double_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_double_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_ctx_double_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_complexf_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_complexf_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_complexf_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_ctx_complexf_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_complexd_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_complexd_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_complexd_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_ctx_complexd_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_int_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_int_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_int_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_ctx_int_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_long_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_long_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_long_iput(ctx, dest, source, dst, sst, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems, pe
    call c_i_shmem_ctx_long_iput(ctx, dest, source, dst, sst, nelems, pe)
  end subroutine

  subroutine f_shmem_float_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_float_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_float_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_float_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_double_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_double_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_double_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_double_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_complexf_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_complexf_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_complexf_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_complexf_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_complexd_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_complexd_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_complexd_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_complexd_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_int_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_int_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_int_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_int_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_long_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_long_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_long_ibput(dest, source, dst, sst, bsize, nblocks, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_long_ibput(dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_ctx_float_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_ctx_float_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_ctx_float_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_ctx_float_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_ctx_double_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_ctx_double_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_ctx_double_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_ctx_double_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_ctx_complexf_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_ctx_complexf_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_ctx_complexf_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_ctx_complexf_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_ctx_complexd_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_ctx_complexd_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_ctx_complexd_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_ctx_complexd_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_ctx_int_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_ctx_int_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_ctx_int_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_ctx_int_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_ctx_long_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, bsize, nblocks
    integer(c_int), value :: pe
    call c_f_shmem_ctx_long_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine i_shmem_ctx_long_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, bsize, nblocks, pe
    call c_i_shmem_ctx_long_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe)
  end subroutine

  subroutine f_shmem_getmem(dest, source, nelems, pe)
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_getmem(dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_getmem(dest, source, nelems, pe)
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_getmem(dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_ctx_getmem(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmem_ctx_getmem(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine i_shmem_ctx_getmem(ctx, dest, source, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, pe
    call c_i_shmem_ctx_getmem(ctx, dest, source, nelems, pe)
  end subroutine

  subroutine f_shmem_float_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_float_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_float_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_float_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_double_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_double_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_double_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_double_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_complexf_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_complexf_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_complexf_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_complexf_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_complexd_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_complexd_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_complexd_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_complexd_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_int_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_int_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_int_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_int_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_long_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_long_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_long_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_long_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_ctx_float_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_ctx_float_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_ctx_float_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_ctx_float_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_ctx_double_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_ctx_double_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_ctx_double_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_ctx_double_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_ctx_complexf_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_ctx_complexf_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_ctx_complexf_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_ctx_complexf_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_ctx_complexd_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_ctx_complexd_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_ctx_complexd_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_ctx_complexd_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_ctx_int_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_ctx_int_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_ctx_int_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_ctx_int_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_ctx_long_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_ctx_long_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_ctx_long_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_ctx_long_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_putmem_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_putmem_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_putmem_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_putmem_signal(dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine f_shmem_ctx_putmem_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    integer(c_int), value :: sig_op, pe
    call c_f_shmem_ctx_putmem_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  subroutine i_shmem_ctx_putmem_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
    type(shmem_ctx_t), value :: ctx
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, sig_op, pe
    integer(c_int64_t), intent(inout), target :: sig_addr
    integer(c_int64_t), value :: signal
    call c_i_shmem_ctx_putmem_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe)
  end subroutine

  function f_shmem_float_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_float_alltoall(team, dest, source, nelems)
  end function

  function i_shmem_float_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_float_alltoall(team, dest, source, nelems)
  end function

  function f_shmem_double_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_double_alltoall(team, dest, source, nelems)
  end function

  function i_shmem_double_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_double_alltoall(team, dest, source, nelems)
  end function

  function f_shmem_complexf_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_complexf_alltoall(team, dest, source, nelems)
  end function

  function i_shmem_complexf_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_complexf_alltoall(team, dest, source, nelems)
  end function

  function f_shmem_complexd_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_complexd_alltoall(team, dest, source, nelems)
  end function

  function i_shmem_complexd_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_complexd_alltoall(team, dest, source, nelems)
  end function

  function f_shmem_int_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_int_alltoall(team, dest, source, nelems)
  end function

  function i_shmem_int_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_int_alltoall(team, dest, source, nelems)
  end function

  function f_shmem_long_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_long_alltoall(team, dest, source, nelems)
  end function

  function i_shmem_long_alltoall(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_long_alltoall(team, dest, source, nelems)
  end function

  function f_shmem_alltoallmem(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_alltoallmem(team, dest, source, nelems)
  end function

  function i_shmem_alltoallmem(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_alltoallmem(team, dest, source, nelems)
  end function

  function f_shmem_float_alltoalls(team, dest, source, dst, sst, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int) :: answer
    answer = c_f_shmem_float_alltoalls(team, dest, source, dst, sst, nelems)
  end function

  function i_shmem_float_alltoalls(team, dest, source, dst, sst, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems
    integer(c_int) :: answer
    answer = c_i_shmem_float_alltoalls(team, dest, source, dst, sst, nelems)
  end function

  function f_shmem_double_alltoalls(team, dest, source, dst, sst, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int) :: answer
    answer = c_f_shmem_double_alltoalls(team, dest, source, dst, sst, nelems)
  end function

  function i_shmem_double_alltoalls(team, dest, source, dst, sst, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems
    integer(c_int) :: answer
    answer = c_i_shmem_double_alltoalls(team, dest, source, dst, sst, nelems)
  end function

  function f_shmem_int_alltoalls(team, dest, source, dst, sst, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int) :: answer
    answer = c_f_shmem_int_alltoalls(team, dest, source, dst, sst, nelems)
  end function

  function i_shmem_int_alltoalls(team, dest, source, dst, sst, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems
    integer(c_int) :: answer
    answer = c_i_shmem_int_alltoalls(team, dest, source, dst, sst, nelems)
  end function

  function f_shmem_long_alltoalls(team, dest, source, dst, sst, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int) :: answer
    answer = c_f_shmem_long_alltoalls(team, dest, source, dst, sst, nelems)
  end function

  function i_shmem_long_alltoalls(team, dest, source, dst, sst, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems
    integer(c_int) :: answer
    answer = c_i_shmem_long_alltoalls(team, dest, source, dst, sst, nelems)
  end function

  function f_shmem_alltoallsmem(team, dest, source, dst, sst, nelems) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: dst, sst, nelems
    integer(c_int) :: answer
    answer = c_f_shmem_alltoallsmem(team, dest, source, dst, sst, nelems)
  end function

  function i_shmem_alltoallsmem(team, dest, source, dst, sst, nelems) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: dst, sst, nelems
    integer(c_int) :: answer
    answer = c_i_shmem_alltoallsmem(team, dest, source, dst, sst, nelems)
  end function

  function f_shmem_float_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: PE_root
    integer(c_int) :: answer
    answer = c_f_shmem_float_broadcast(team, dest, source, nelems, PE_root)
  end function

  function i_shmem_float_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, PE_root
    integer(c_int) :: answer
    answer = c_i_shmem_float_broadcast(team, dest, source, nelems, PE_root)
  end function

  function f_shmem_double_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: PE_root
    integer(c_int) :: answer
    answer = c_f_shmem_double_broadcast(team, dest, source, nelems, PE_root)
  end function

  function i_shmem_double_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, PE_root
    integer(c_int) :: answer
    answer = c_i_shmem_double_broadcast(team, dest, source, nelems, PE_root)
  end function

  function f_shmem_complexf_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: PE_root
    integer(c_int) :: answer
    answer = c_f_shmem_complexf_broadcast(team, dest, source, nelems, PE_root)
  end function

  function i_shmem_complexf_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, PE_root
    integer(c_int) :: answer
    answer = c_i_shmem_complexf_broadcast(team, dest, source, nelems, PE_root)
  end function

  function f_shmem_complexd_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: PE_root
    integer(c_int) :: answer
    answer = c_f_shmem_complexd_broadcast(team, dest, source, nelems, PE_root)
  end function

  function i_shmem_complexd_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, PE_root
    integer(c_int) :: answer
    answer = c_i_shmem_complexd_broadcast(team, dest, source, nelems, PE_root)
  end function

  function f_shmem_int_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: PE_root
    integer(c_int) :: answer
    answer = c_f_shmem_int_broadcast(team, dest, source, nelems, PE_root)
  end function

  function i_shmem_int_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, PE_root
    integer(c_int) :: answer
    answer = c_i_shmem_int_broadcast(team, dest, source, nelems, PE_root)
  end function

  function f_shmem_long_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: PE_root
    integer(c_int) :: answer
    answer = c_f_shmem_long_broadcast(team, dest, source, nelems, PE_root)
  end function

  function i_shmem_long_broadcast(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, PE_root
    integer(c_int) :: answer
    answer = c_i_shmem_long_broadcast(team, dest, source, nelems, PE_root)
  end function

  function f_shmem_broadcastmem(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int), value :: PE_root
    integer(c_int) :: answer
    answer = c_f_shmem_broadcastmem(team, dest, source, nelems, PE_root)
  end function

  function i_shmem_broadcastmem(team, dest, source, nelems, PE_root) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems, PE_root
    integer(c_int) :: answer
    answer = c_i_shmem_broadcastmem(team, dest, source, nelems, PE_root)
  end function

  function f_shmem_float_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_float_collect(team, dest, source, nelems)
  end function

  function i_shmem_float_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_float_collect(team, dest, source, nelems)
  end function

  function f_shmem_double_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_double_collect(team, dest, source, nelems)
  end function

  function i_shmem_double_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_double_collect(team, dest, source, nelems)
  end function

  function f_shmem_complexf_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_complexf_collect(team, dest, source, nelems)
  end function

  function i_shmem_complexf_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_complexf_collect(team, dest, source, nelems)
  end function

  function f_shmem_complexd_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_complexd_collect(team, dest, source, nelems)
  end function

  function i_shmem_complexd_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_complexd_collect(team, dest, source, nelems)
  end function

  function f_shmem_int_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_int_collect(team, dest, source, nelems)
  end function

  function i_shmem_int_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_int_collect(team, dest, source, nelems)
  end function

  function f_shmem_long_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_long_collect(team, dest, source, nelems)
  end function

  function i_shmem_long_collect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_long_collect(team, dest, source, nelems)
  end function

  function f_shmem_float_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_float_fcollect(team, dest, source, nelems)
  end function

  function i_shmem_float_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_float_fcollect(team, dest, source, nelems)
  end function

  function f_shmem_double_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_double_fcollect(team, dest, source, nelems)
  end function

  function i_shmem_double_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_double_fcollect(team, dest, source, nelems)
  end function

  function f_shmem_complexf_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_complexf_fcollect(team, dest, source, nelems)
  end function

  function i_shmem_complexf_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_complexf_fcollect(team, dest, source, nelems)
  end function

  function f_shmem_complexd_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_complexd_fcollect(team, dest, source, nelems)
  end function

  function i_shmem_complexd_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_complexd_fcollect(team, dest, source, nelems)
  end function

  function f_shmem_int_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_int_fcollect(team, dest, source, nelems)
  end function

  function i_shmem_int_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_int_fcollect(team, dest, source, nelems)
  end function

  function f_shmem_long_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_long_fcollect(team, dest, source, nelems)
  end function

  function i_shmem_long_fcollect(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_long_fcollect(team, dest, source, nelems)
  end function

  function f_shmem_collectmem(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_collectmem(team, dest, source, nelems)
  end function

  function i_shmem_collectmem(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_collectmem(team, dest, source, nelems)
  end function

  function f_shmem_fcollectmem(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_fcollectmem(team, dest, source, nelems)
  end function

  function i_shmem_fcollectmem(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_fcollectmem(team, dest, source, nelems)
  end function

  function f_shmem_int32_and_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_int32_and_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_int32_and_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_int32_and_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_int64_and_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_int64_and_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_int64_and_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_int64_and_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_int32_or_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_int32_or_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_int32_or_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_int32_or_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_int64_or_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_int64_or_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_int64_or_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_int64_or_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_int32_xor_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_int32_xor_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_int32_xor_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_int32_xor_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_int64_xor_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_int64_xor_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_int64_xor_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_int64_xor_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_int_max_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_int_max_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_int_max_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_int_max_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_long_max_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_long_max_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_long_max_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_long_max_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_float_max_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_float_max_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_float_max_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_float_max_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_double_max_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_double_max_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_double_max_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_double_max_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_int_min_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_int_min_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_int_min_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_int_min_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_long_min_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_long_min_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_long_min_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_long_min_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_float_min_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_float_min_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_float_min_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_float_min_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_double_min_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_double_min_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_double_min_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_double_min_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_int_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_int_sum_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_int_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_int_sum_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_long_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_long_sum_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_long_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_long_sum_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_float_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_float_sum_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_float_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_float_sum_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_double_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_double_sum_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_double_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_double_sum_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_complexd_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_complexd_sum_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_complexd_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_complexd_sum_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_complexf_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_complexf_sum_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_complexf_sum_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_complexf_sum_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_int_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_int_prod_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_int_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_int_prod_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_long_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_long_prod_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_long_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_long_prod_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_float_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_float_prod_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_float_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_float_prod_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_double_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_double_prod_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_double_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_double_prod_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_complexd_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_complexd_prod_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_complexd_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_complexd_prod_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_complexf_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nreduce
    integer(c_int) :: answer
    answer = c_f_shmem_complexf_prod_reduce(team, dest, source, nreduce)
  end function

  function i_shmem_complexf_prod_reduce(team, dest, source, nreduce) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nreduce
    integer(c_int) :: answer
    answer = c_i_shmem_complexf_prod_reduce(team, dest, source, nreduce)
  end function

  function f_shmem_int_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_int_sum_inscan(team, dest, source, nelems)
  end function

  function i_shmem_int_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_int_sum_inscan(team, dest, source, nelems)
  end function

  function f_shmem_long_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_long_sum_inscan(team, dest, source, nelems)
  end function

  function i_shmem_long_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_long_sum_inscan(team, dest, source, nelems)
  end function

  function f_shmem_float_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_float_sum_inscan(team, dest, source, nelems)
  end function

  function i_shmem_float_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_float_sum_inscan(team, dest, source, nelems)
  end function

  function f_shmem_double_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_double_sum_inscan(team, dest, source, nelems)
  end function

  function i_shmem_double_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_double_sum_inscan(team, dest, source, nelems)
  end function

  function f_shmem_complexd_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_complexd_sum_inscan(team, dest, source, nelems)
  end function

  function i_shmem_complexd_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_complexd_sum_inscan(team, dest, source, nelems)
  end function

  function f_shmem_complexf_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_complexf_sum_inscan(team, dest, source, nelems)
  end function

  function i_shmem_complexf_sum_inscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_complexf_sum_inscan(team, dest, source, nelems)
  end function

  function f_shmem_int_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_int_sum_exscan(team, dest, source, nelems)
  end function

  function i_shmem_int_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_int_sum_exscan(team, dest, source, nelems)
  end function

  function f_shmem_long_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_long_sum_exscan(team, dest, source, nelems)
  end function

  function i_shmem_long_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_long_sum_exscan(team, dest, source, nelems)
  end function

  function f_shmem_float_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_float_sum_exscan(team, dest, source, nelems)
  end function

  function i_shmem_float_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_float_sum_exscan(team, dest, source, nelems)
  end function

  function f_shmem_double_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_double_sum_exscan(team, dest, source, nelems)
  end function

  function i_shmem_double_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_double_sum_exscan(team, dest, source, nelems)
  end function

  function f_shmem_complexd_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_complexd_sum_exscan(team, dest, source, nelems)
  end function

  function i_shmem_complexd_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_complexd_sum_exscan(team, dest, source, nelems)
  end function

  function f_shmem_complexf_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_size_t), value :: nelems
    integer(c_int) :: answer
    answer = c_f_shmem_complexf_sum_exscan(team, dest, source, nelems)
  end function

  function i_shmem_complexf_sum_exscan(team, dest, source, nelems) result(answer)
    type(shmem_team_t), value :: team
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    integer(c_int), value :: nelems
    integer(c_int) :: answer
    answer = c_i_shmem_complexf_sum_exscan(team, dest, source, nelems)
  end function

  subroutine f_shmem_int_wait_until_all(ivars, nelems, status, cmp, cmp_value)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp, cmp_value
    call c_f_shmem_int_wait_until_all(ivars, nelems, status, cmp, cmp_value)
  end subroutine

  subroutine i_shmem_int_wait_until_all(ivars, nelems, status, cmp, cmp_value)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp, cmp_value
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    call c_i_shmem_int_wait_until_all(ivars, nelems, status, cmp, cmp_value)
  end subroutine

  subroutine f_shmem_long_wait_until_all(ivars, nelems, status, cmp, cmp_value)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), value :: cmp_value
    call c_f_shmem_long_wait_until_all(ivars, nelems, status, cmp, cmp_value)
  end subroutine

  subroutine i_shmem_long_wait_until_all(ivars, nelems, status, cmp, cmp_value)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), value :: cmp_value
    call c_i_shmem_long_wait_until_all(ivars, nelems, status, cmp, cmp_value)
  end subroutine

  function f_shmem_int_wait_until_any(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp, cmp_value
    integer(c_size_t) :: answer
    answer = c_f_shmem_int_wait_until_any(ivars, nelems, status, cmp, cmp_value)
  end function

  function i_shmem_int_wait_until_any(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp, cmp_value
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_size_t) :: answer
    answer = c_i_shmem_int_wait_until_any(ivars, nelems, status, cmp, cmp_value)
  end function

  function f_shmem_long_wait_until_any(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), value :: cmp_value
    integer(c_size_t) :: answer
    answer = c_f_shmem_long_wait_until_any(ivars, nelems, status, cmp, cmp_value)
  end function

  function i_shmem_long_wait_until_any(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), value :: cmp_value
    integer(c_size_t) :: answer
    answer = c_i_shmem_long_wait_until_any(ivars, nelems, status, cmp, cmp_value)
  end function

  function f_shmem_int_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp, cmp_value
    integer(c_size_t) :: answer
    answer = c_f_shmem_int_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value)
  end function

  function i_shmem_int_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp, cmp_value
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_size_t) :: answer
    answer = c_i_shmem_int_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value)
  end function

  function f_shmem_long_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), value :: cmp_value
    integer(c_size_t) :: answer
    answer = c_f_shmem_long_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value)
  end function

  function i_shmem_long_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), value :: cmp_value
    integer(c_size_t) :: answer
    answer = c_i_shmem_long_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value)
  end function

  subroutine f_shmem_int_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    call c_f_shmem_int_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values)
  end subroutine

  subroutine i_shmem_int_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    call c_i_shmem_int_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values)
  end subroutine

  subroutine f_shmem_long_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    call c_f_shmem_long_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values)
  end subroutine

  subroutine i_shmem_long_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    call c_i_shmem_long_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values)
  end subroutine

  function f_shmem_int_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_f_shmem_int_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function i_shmem_int_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_i_shmem_int_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function f_shmem_long_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_f_shmem_long_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function i_shmem_long_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_i_shmem_long_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function f_shmem_int_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_f_shmem_int_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values)
  end function

  function i_shmem_int_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_i_shmem_int_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values)
  end function

  function f_shmem_long_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_f_shmem_long_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values)
  end function

  function i_shmem_long_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_i_shmem_long_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values)
  end function

  function f_shmem_int_test_all(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp, cmp_value
    integer(c_int) :: answer
    answer = c_f_shmem_int_test_all(ivars, nelems, status, cmp, cmp_value)
  end function

  function i_shmem_int_test_all(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp, cmp_value
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int) :: answer
    answer = c_i_shmem_int_test_all(ivars, nelems, status, cmp, cmp_value)
  end function

  function f_shmem_long_test_all(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), value :: cmp_value
    integer(c_int) :: answer
    answer = c_f_shmem_long_test_all(ivars, nelems, status, cmp, cmp_value)
  end function

  function i_shmem_long_test_all(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), value :: cmp_value
    integer(c_int) :: answer
    answer = c_i_shmem_long_test_all(ivars, nelems, status, cmp, cmp_value)
  end function

  function f_shmem_int_test_any(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp, cmp_value
    integer(c_size_t) :: answer
    answer = c_f_shmem_int_test_any(ivars, nelems, status, cmp, cmp_value)
  end function

  function i_shmem_int_test_any(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp, cmp_value
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_size_t) :: answer
    answer = c_i_shmem_int_test_any(ivars, nelems, status, cmp, cmp_value)
  end function

  function f_shmem_long_test_any(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), value :: cmp_value
    integer(c_size_t) :: answer
    answer = c_f_shmem_long_test_any(ivars, nelems, status, cmp, cmp_value)
  end function

  function i_shmem_long_test_any(ivars, nelems, status, cmp, cmp_value) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), value :: cmp_value
    integer(c_size_t) :: answer
    answer = c_i_shmem_long_test_any(ivars, nelems, status, cmp, cmp_value)
  end function

  function f_shmem_int_test_some(ivars, nelems, indices, status, cmp, cmp_value) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp, cmp_value
    integer(c_size_t) :: answer
    answer = c_f_shmem_int_test_some(ivars, nelems, indices, status, cmp, cmp_value)
  end function

  function i_shmem_int_test_some(ivars, nelems, indices, status, cmp, cmp_value) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp, cmp_value
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_size_t) :: answer
    answer = c_i_shmem_int_test_some(ivars, nelems, indices, status, cmp, cmp_value)
  end function

  function f_shmem_long_test_some(ivars, nelems, indices, status, cmp, cmp_value) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), value :: cmp_value
    integer(c_size_t) :: answer
    answer = c_f_shmem_long_test_some(ivars, nelems, indices, status, cmp, cmp_value)
  end function

  function i_shmem_long_test_some(ivars, nelems, indices, status, cmp, cmp_value) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), value :: cmp_value
    integer(c_size_t) :: answer
    answer = c_i_shmem_long_test_some(ivars, nelems, indices, status, cmp, cmp_value)
  end function

  function f_shmem_int_test_all_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    integer(c_int) :: answer
    answer = c_f_shmem_int_test_all_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function i_shmem_int_test_all_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    integer(c_int) :: answer
    answer = c_i_shmem_int_test_all_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function f_shmem_long_test_all_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    integer(c_int) :: answer
    answer = c_f_shmem_long_test_all_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function i_shmem_long_test_all_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    integer(c_int) :: answer
    answer = c_i_shmem_long_test_all_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function f_shmem_int_test_any_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_f_shmem_int_test_any_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function i_shmem_int_test_any_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_i_shmem_int_test_any_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function f_shmem_long_test_any_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_f_shmem_long_test_any_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function i_shmem_long_test_any_vector(ivars, nelems, status, cmp, cmp_values) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_i_shmem_long_test_any_vector(ivars, nelems, status, cmp, cmp_values)
  end function

  function f_shmem_int_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_f_shmem_int_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values)
  end function

  function i_shmem_int_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values) result(answer)
    integer(c_int), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_i_shmem_int_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values)
  end function

  function f_shmem_long_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_size_t), value :: nelems
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_int), value :: cmp
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_f_shmem_long_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values)
  end function

  function i_shmem_long_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values) result(answer)
    integer(c_long), intent(inout), target, dimension(..) :: ivars
    integer(c_int), value :: nelems, cmp
    integer(c_size_t), intent(inout), target, dimension(..) :: indices
    integer(c_int), intent(in), target, optional, dimension(..) :: status
    integer(c_long), intent(in), target, dimension(..) :: cmp_values
    integer(c_size_t) :: answer
    answer = c_i_shmem_long_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values)
  end function

  subroutine f_shmem_pe_quiet(target_pes, npes)
    integer(c_int), intent(in), target, dimension(..) :: target_pes
    integer(c_size_t), value :: npes
    call c_f_shmem_pe_quiet(target_pes, npes)
  end subroutine

  subroutine i_shmem_pe_quiet(target_pes, npes)
    integer(c_int), intent(in), target, dimension(..) :: target_pes
    integer(c_int), value :: npes
    call c_i_shmem_pe_quiet(target_pes, npes)
  end subroutine

  subroutine f_shmem_ctx_pe_quiet(ctx, target_pes, npes)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(in), target, dimension(..) :: target_pes
    integer(c_size_t), value :: npes
    call c_f_shmem_ctx_pe_quiet(ctx, target_pes, npes)
  end subroutine

  subroutine i_shmem_ctx_pe_quiet(ctx, target_pes, npes)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(in), target, dimension(..) :: target_pes
    integer(c_int), value :: npes
    call c_i_shmem_ctx_pe_quiet(ctx, target_pes, npes)
  end subroutine

  subroutine f_shmemx_region_begin(name)
    character(*), intent(in) :: name
    call c_shmemx_region_begin(trim(name) // c_null_char)
  end subroutine

  subroutine f_shmemx_region_begin_collective(name, team)
    character(*), intent(in) :: name
    type(shmem_team_t), value :: team
    call c_shmemx_region_begin_collective(trim(name) // c_null_char, team)
  end subroutine

  subroutine f_shmemx_region_end(name)
    character(*), intent(in) :: name
    call c_shmemx_region_end(trim(name) // c_null_char)
  end subroutine

  subroutine f_shmemx_int_acc(dest, source, scale, nelems, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: scale, pe
    integer(c_size_t), value :: nelems
    call c_f_shmemx_int_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_int_acc(dest, source, scale, nelems, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: scale, nelems, pe
    call c_i_shmemx_int_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_long_acc(dest, source, scale, nelems, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_long), value :: scale
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmemx_long_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_long_acc(dest, source, scale, nelems, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_long), value :: scale
    integer(c_int), value :: nelems, pe
    call c_i_shmemx_long_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_float_acc(dest, source, scale, nelems, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    real(c_float), value :: scale
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmemx_float_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_float_acc(dest, source, scale, nelems, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    real(c_float), value :: scale
    integer(c_int), value :: nelems, pe
    call c_i_shmemx_float_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_double_acc(dest, source, scale, nelems, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    real(c_double), value :: scale
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmemx_double_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_double_acc(dest, source, scale, nelems, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    real(c_double), value :: scale
    integer(c_int), value :: nelems, pe
    call c_i_shmemx_double_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_complexf_acc(dest, source, scale, nelems, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    complex(c_float_complex), value :: scale
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmemx_complexf_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_complexf_acc(dest, source, scale, nelems, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    complex(c_float_complex), value :: scale
    integer(c_int), value :: nelems, pe
    call c_i_shmemx_complexf_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_complexd_acc(dest, source, scale, nelems, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    complex(c_double_complex), value :: scale
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmemx_complexd_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_complexd_acc(dest, source, scale, nelems, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    complex(c_double_complex), value :: scale
    integer(c_int), value :: nelems, pe
    call c_i_shmemx_complexd_acc(dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_ctx_int_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: scale, pe
    integer(c_size_t), value :: nelems
    call c_f_shmemx_ctx_int_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_ctx_int_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: scale, nelems, pe
    call c_i_shmemx_ctx_int_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_ctx_long_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_long), value :: scale
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_long_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_ctx_long_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_long), value :: scale
    integer(c_int), value :: nelems, pe
    call c_i_shmemx_ctx_long_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_ctx_float_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    real(c_float), value :: scale
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_float_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_ctx_float_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    real(c_float), value :: scale
    integer(c_int), value :: nelems, pe
    call c_i_shmemx_ctx_float_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_ctx_double_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    real(c_double), value :: scale
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_double_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_ctx_double_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    real(c_double), value :: scale
    integer(c_int), value :: nelems, pe
    call c_i_shmemx_ctx_double_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_ctx_complexf_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    complex(c_float_complex), value :: scale
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_complexf_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_ctx_complexf_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    complex(c_float_complex), value :: scale
    integer(c_int), value :: nelems, pe
    call c_i_shmemx_ctx_complexf_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_ctx_complexd_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    complex(c_double_complex), value :: scale
    integer(c_size_t), value :: nelems
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_complexd_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine i_shmemx_ctx_complexd_acc(ctx, dest, source, scale, nelems, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    complex(c_double_complex), value :: scale
    integer(c_int), value :: nelems, pe
    call c_i_shmemx_ctx_complexd_acc(ctx, dest, source, scale, nelems, pe)
  end subroutine

  subroutine f_shmemx_int_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: scale, ndims, pe
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    call c_f_shmemx_int_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_long_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_long), value :: scale
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_long_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_float_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    real(c_float), value :: scale
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_float_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_double_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    real(c_double), value :: scale
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_double_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_complexf_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    complex(c_float_complex), value :: scale
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_complexf_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_complexd_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    complex(c_double_complex), value :: scale
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_complexd_acc_nd(dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_ctx_int_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    integer(c_int), intent(in), target, dimension(..) :: source
    integer(c_int), value :: scale, ndims, pe
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    call c_f_shmemx_ctx_int_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_ctx_long_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    integer(c_long), intent(in), target, dimension(..) :: source
    integer(c_long), value :: scale
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_ctx_long_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_ctx_float_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    real(c_float), intent(in), target, dimension(..) :: source
    real(c_float), value :: scale
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_ctx_float_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_ctx_double_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    real(c_double), intent(in), target, dimension(..) :: source
    real(c_double), value :: scale
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_ctx_double_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_ctx_complexf_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_float_complex), intent(inout), target, dimension(..) :: dest
    complex(c_float_complex), intent(in), target, dimension(..) :: source
    complex(c_float_complex), value :: scale
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_ctx_complexf_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_ctx_complexd_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
    type(shmem_ctx_t), value :: ctx
    complex(c_double_complex), intent(inout), target, dimension(..) :: dest
    complex(c_double_complex), intent(in), target, dimension(..) :: source
    complex(c_double_complex), value :: scale
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_ctx_complexd_acc_nd(ctx, dest, source, scale, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_int_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: scale, pe
    integer(c_size_t), value :: nelems, nblocks
    call c_f_shmemx_int_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_int_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: scale, nelems, nblocks, pe
    call c_i_shmemx_int_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_long_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_long), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_long_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_long_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_long), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_long_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_float_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_float), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_float_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_float_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_float), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_float_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_double_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_double), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_double_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_double_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_double), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_double_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_complexf_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_float_complex), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_complexf_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_complexf_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_float_complex), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_complexf_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_complexd_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_double_complex), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_complexd_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_complexd_acc_vector(dests, sources, scale, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_double_complex), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_complexd_acc_vector(dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_ctx_int_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: scale, pe
    integer(c_size_t), value :: nelems, nblocks
    call c_f_shmemx_ctx_int_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_ctx_int_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: scale, nelems, nblocks, pe
    call c_i_shmemx_ctx_int_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_ctx_long_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_long), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_long_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_ctx_long_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_long), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_ctx_long_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_ctx_float_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_float), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_float_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_ctx_float_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_float), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_ctx_float_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_ctx_double_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_double), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_double_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_ctx_double_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_double), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_ctx_double_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_ctx_complexf_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_float_complex), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_complexf_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_ctx_complexf_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_float_complex), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_ctx_complexf_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_ctx_complexd_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_double_complex), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_complexd_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_ctx_complexd_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_double_complex), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_ctx_complexd_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_int_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: scale, pe
    integer(c_size_t), value :: nelems, nblocks
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_int_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_int_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: scale, nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_int_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_long_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_long), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_long_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_long_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_long), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_long_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_float_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_float), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_float_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_float_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_float), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_float_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_double_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_double), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_double_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_double_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_double), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_double_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_complexf_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_float_complex), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_complexf_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_complexf_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_float_complex), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_complexf_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_complexd_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_double_complex), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_complexd_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_complexd_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_double_complex), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_complexd_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_ctx_int_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: scale, pe
    integer(c_size_t), value :: nelems, nblocks
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_ctx_int_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_ctx_int_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: scale, nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_ctx_int_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_ctx_long_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_long), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_ctx_long_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_ctx_long_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_long), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_ctx_long_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_ctx_float_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_float), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_ctx_float_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_ctx_float_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_float), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_ctx_float_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_ctx_double_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_double), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_ctx_double_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_ctx_double_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    real(c_double), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_ctx_double_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_ctx_complexf_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_float_complex), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_ctx_complexf_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_ctx_complexf_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_float_complex), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_ctx_complexf_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_ctx_complexd_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_double_complex), value :: scale
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_ctx_complexd_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_ctx_complexd_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    complex(c_double_complex), value :: scale
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_ctx_complexd_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_int_gather(dest, sources, pes, nelems)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_int_gather(dest, sources, pes, nelems)
  end subroutine

  subroutine i_shmemx_int_gather(dest, sources, pes, nelems)
    integer(c_int), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_int_gather(dest, sources, pes, nelems)
  end subroutine

  subroutine f_shmemx_long_gather(dest, sources, pes, nelems)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_long_gather(dest, sources, pes, nelems)
  end subroutine

  subroutine i_shmemx_long_gather(dest, sources, pes, nelems)
    integer(c_long), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_long_gather(dest, sources, pes, nelems)
  end subroutine

  subroutine f_shmemx_float_gather(dest, sources, pes, nelems)
    real(c_float), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_float_gather(dest, sources, pes, nelems)
  end subroutine

  subroutine i_shmemx_float_gather(dest, sources, pes, nelems)
    real(c_float), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_float_gather(dest, sources, pes, nelems)
  end subroutine

  subroutine f_shmemx_double_gather(dest, sources, pes, nelems)
    real(c_double), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_double_gather(dest, sources, pes, nelems)
  end subroutine

  subroutine i_shmemx_double_gather(dest, sources, pes, nelems)
    real(c_double), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_double_gather(dest, sources, pes, nelems)
  end subroutine

  subroutine f_shmemx_ctx_int_gather(ctx, dest, sources, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_ctx_int_gather(ctx, dest, sources, pes, nelems)
  end subroutine

  subroutine i_shmemx_ctx_int_gather(ctx, dest, sources, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    integer(c_int), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_ctx_int_gather(ctx, dest, sources, pes, nelems)
  end subroutine

  subroutine f_shmemx_ctx_long_gather(ctx, dest, sources, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_ctx_long_gather(ctx, dest, sources, pes, nelems)
  end subroutine

  subroutine i_shmemx_ctx_long_gather(ctx, dest, sources, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    integer(c_long), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_ctx_long_gather(ctx, dest, sources, pes, nelems)
  end subroutine

  subroutine f_shmemx_ctx_float_gather(ctx, dest, sources, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_ctx_float_gather(ctx, dest, sources, pes, nelems)
  end subroutine

  subroutine i_shmemx_ctx_float_gather(ctx, dest, sources, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    real(c_float), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_ctx_float_gather(ctx, dest, sources, pes, nelems)
  end subroutine

  subroutine f_shmemx_ctx_double_gather(ctx, dest, sources, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_ctx_double_gather(ctx, dest, sources, pes, nelems)
  end subroutine

  subroutine i_shmemx_ctx_double_gather(ctx, dest, sources, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    real(c_double), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_ctx_double_gather(ctx, dest, sources, pes, nelems)
  end subroutine

  subroutine f_shmemx_gathermem(dest, sources, pes, size, nelems)
    type(*), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: size, nelems
    call c_f_shmemx_gathermem(dest, sources, pes, size, nelems)
  end subroutine

  subroutine i_shmemx_gathermem(dest, sources, pes, size, nelems)
    type(*), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: size, nelems
    call c_i_shmemx_gathermem(dest, sources, pes, size, nelems)
  end subroutine

  subroutine f_shmemx_ctx_gathermem(ctx, dest, sources, pes, size, nelems)
    type(shmem_ctx_t), value :: ctx
    type(*), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: size, nelems
    call c_f_shmemx_ctx_gathermem(ctx, dest, sources, pes, size, nelems)
  end subroutine

  subroutine i_shmemx_ctx_gathermem(ctx, dest, sources, pes, size, nelems)
    type(shmem_ctx_t), value :: ctx
    type(*), intent(inout), target, dimension(..) :: dest
    type(c_ptr), intent(in), target, dimension(..) :: sources
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: size, nelems
    call c_i_shmemx_ctx_gathermem(ctx, dest, sources, pes, size, nelems)
  end subroutine

  subroutine f_shmemx_int_scatter_add(dests, values, pes, nelems)
    type(c_ptr), intent(in), target, dimension(..) :: dests
    integer(c_int), intent(in), target, dimension(..) :: values, pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_int_scatter_add(dests, values, pes, nelems)
  end subroutine

  subroutine i_shmemx_int_scatter_add(dests, values, pes, nelems)
    type(c_ptr), intent(in), target, dimension(..) :: dests
    integer(c_int), intent(in), target, dimension(..) :: values, pes
    integer(c_int), value :: nelems
    call c_i_shmemx_int_scatter_add(dests, values, pes, nelems)
  end subroutine

  subroutine f_shmemx_long_scatter_add(dests, values, pes, nelems)
    type(c_ptr), intent(in), target, dimension(..) :: dests
    integer(c_long), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_long_scatter_add(dests, values, pes, nelems)
  end subroutine

  subroutine i_shmemx_long_scatter_add(dests, values, pes, nelems)
    type(c_ptr), intent(in), target, dimension(..) :: dests
    integer(c_long), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_long_scatter_add(dests, values, pes, nelems)
  end subroutine

  subroutine f_shmemx_float_scatter_add(dests, values, pes, nelems)
    type(c_ptr), intent(in), target, dimension(..) :: dests
    real(c_float), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_float_scatter_add(dests, values, pes, nelems)
  end subroutine

  subroutine i_shmemx_float_scatter_add(dests, values, pes, nelems)
    type(c_ptr), intent(in), target, dimension(..) :: dests
    real(c_float), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_float_scatter_add(dests, values, pes, nelems)
  end subroutine

  subroutine f_shmemx_double_scatter_add(dests, values, pes, nelems)
    type(c_ptr), intent(in), target, dimension(..) :: dests
    real(c_double), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_double_scatter_add(dests, values, pes, nelems)
  end subroutine

  subroutine i_shmemx_double_scatter_add(dests, values, pes, nelems)
    type(c_ptr), intent(in), target, dimension(..) :: dests
    real(c_double), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_double_scatter_add(dests, values, pes, nelems)
  end subroutine

  subroutine f_shmemx_ctx_int_scatter_add(ctx, dests, values, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests
    integer(c_int), intent(in), target, dimension(..) :: values, pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_ctx_int_scatter_add(ctx, dests, values, pes, nelems)
  end subroutine

  subroutine i_shmemx_ctx_int_scatter_add(ctx, dests, values, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests
    integer(c_int), intent(in), target, dimension(..) :: values, pes
    integer(c_int), value :: nelems
    call c_i_shmemx_ctx_int_scatter_add(ctx, dests, values, pes, nelems)
  end subroutine

  subroutine f_shmemx_ctx_long_scatter_add(ctx, dests, values, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests
    integer(c_long), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_ctx_long_scatter_add(ctx, dests, values, pes, nelems)
  end subroutine

  subroutine i_shmemx_ctx_long_scatter_add(ctx, dests, values, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests
    integer(c_long), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_ctx_long_scatter_add(ctx, dests, values, pes, nelems)
  end subroutine

  subroutine f_shmemx_ctx_float_scatter_add(ctx, dests, values, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests
    real(c_float), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_ctx_float_scatter_add(ctx, dests, values, pes, nelems)
  end subroutine

  subroutine i_shmemx_ctx_float_scatter_add(ctx, dests, values, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests
    real(c_float), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_ctx_float_scatter_add(ctx, dests, values, pes, nelems)
  end subroutine

  subroutine f_shmemx_ctx_double_scatter_add(ctx, dests, values, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests
    real(c_double), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_size_t), value :: nelems
    call c_f_shmemx_ctx_double_scatter_add(ctx, dests, values, pes, nelems)
  end subroutine

  subroutine i_shmemx_ctx_double_scatter_add(ctx, dests, values, pes, nelems)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests
    real(c_double), intent(in), target, dimension(..) :: values
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: nelems
    call c_i_shmemx_ctx_double_scatter_add(ctx, dests, values, pes, nelems)
  end subroutine

  subroutine f_shmemx_putmem_nd(dest, source, dst, sst, counts, ndims, pe)
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_putmem_nd(dest, source, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_ctx_putmem_nd(ctx, dest, source, dst, sst, counts, ndims, pe)
    type(shmem_ctx_t), value :: ctx
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_ctx_putmem_nd(ctx, dest, source, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_putmem_vector(dests, sources, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_putmem_vector(dests, sources, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_putmem_vector(dests, sources, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_putmem_vector(dests, sources, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_ctx_putmem_vector(ctx, dests, sources, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_putmem_vector(ctx, dests, sources, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_ctx_putmem_vector(ctx, dests, sources, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_ctx_putmem_vector(ctx, dests, sources, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_putmem_vector_nb(dests, sources, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_putmem_vector_nb(dests, sources, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_putmem_vector_nb(dests, sources, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_putmem_vector_nb(dests, sources, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_ctx_putmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_ctx_putmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_ctx_putmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_ctx_putmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_getmem_nd(dest, source, dst, sst, counts, ndims, pe)
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_getmem_nd(dest, source, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_ctx_getmem_nd(ctx, dest, source, dst, sst, counts, ndims, pe)
    type(shmem_ctx_t), value :: ctx
    type(*), intent(inout), target, dimension(..) :: dest
    type(*), intent(in), target, dimension(..) :: source
    integer(c_size_t), intent(in), target, dimension(..) :: dst, sst, counts
    integer(c_int), value :: ndims, pe
    call c_f_shmemx_ctx_getmem_nd(ctx, dest, source, dst, sst, counts, ndims, pe)
  end subroutine

  subroutine f_shmemx_getmem_vector(dests, sources, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_getmem_vector(dests, sources, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_getmem_vector(dests, sources, nelems, nblocks, pe)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_getmem_vector(dests, sources, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_ctx_getmem_vector(ctx, dests, sources, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    call c_f_shmemx_ctx_getmem_vector(ctx, dests, sources, nelems, nblocks, pe)
  end subroutine

  subroutine i_shmemx_ctx_getmem_vector(ctx, dests, sources, nelems, nblocks, pe)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: nelems, nblocks, pe
    call c_i_shmemx_ctx_getmem_vector(ctx, dests, sources, nelems, nblocks, pe)
  end subroutine

  subroutine f_shmemx_getmem_vector_nb(dests, sources, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_getmem_vector_nb(dests, sources, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_getmem_vector_nb(dests, sources, nelems, nblocks, pe, request)
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_getmem_vector_nb(dests, sources, nelems, nblocks, pe, request)
  end subroutine

  subroutine f_shmemx_ctx_getmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_size_t), value :: nelems, nblocks
    integer(c_int), value :: pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_f_shmemx_ctx_getmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request)
  end subroutine

  subroutine i_shmemx_ctx_getmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request)
    type(shmem_ctx_t), value :: ctx
    type(c_ptr), intent(in), target, dimension(..) :: dests, sources
    integer(c_int), value :: nelems, nblocks, pe
    type(shmemx_req_h), intent(inout), target, optional :: request
    call c_i_shmemx_ctx_getmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request)
  end subroutine

  function f_shmemx_team_from_list(parent_team, pes, size, config, config_mask, new_team) result(answer)
    type(shmem_team_t), value :: parent_team
    integer(c_int), intent(in), target, dimension(..) :: pes
    integer(c_int), value :: size
    type(shmem_team_config_t), intent(in), target, optional :: config
    integer(c_int), intent(in), optional :: config_mask
    type(shmem_team_t), intent(inout), target :: new_team
    integer(c_int) :: answer
    answer = c_f_shmemx_team_from_list(parent_team, pes, size, config, config_mask, new_team)
  end function

  function i_shmemx_team_malloc(team, size) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), value :: size
    type(c_ptr) :: answer
    answer = c_shmemx_team_malloc(team, int(size, c_size_t))
  end function

  function i_shmemx_team_calloc(team, count, size) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), value :: count, size
    type(c_ptr) :: answer
    answer = c_shmemx_team_calloc(team, int(count, c_size_t), int(size, c_size_t))
  end function

  function f_shmemx_alltoallvmem(team, dest, dest_offsets, dest_sizes, source, source_offsets, &
      source_sizes) result(answer)
    type(shmem_team_t), value :: team
    type(*), intent(inout), target, dimension(..) :: dest
    integer(c_size_t), intent(in), target, dimension(..) :: dest_offsets, source_offsets, source_sizes
    integer(c_size_t), intent(inout), target, dimension(..) :: dest_sizes
    type(*), intent(in), target, dimension(..) :: source
    integer(c_int) :: answer
    answer = c_f_shmemx_alltoallvmem(team, dest, dest_offsets, dest_sizes, source, source_offsets, source_sizes)
  end function

  function f_shmemx_device_driver() result(answer)
    character(:), allocatable :: answer
    answer = string_at(c_shmemx_device_driver())
  end function

  function f_shmemx_device_route(pe, reason) result(answer)
    integer(c_int), value :: pe
    character(:), allocatable, intent(out), optional :: reason
    type(c_ptr) :: reason_address
    integer(c_int) :: answer
    answer = c_shmemx_device_route(pe, reason_address)
    if (present(reason)) reason = string_at(reason_address)
  end function

  subroutine f_shmemx_gpu_module_init(module)
    type(*), intent(inout), target, dimension(..) :: module
    call c_f_shmemx_gpu_module_init(module)
  end subroutine

  function i_shmemx_device_malloc(size) result(answer)
    integer(c_int), value :: size
    type(c_ptr) :: answer
    answer = c_shmemx_device_malloc(int(size, c_size_t))
  end function

  function i_shmemx_device_calloc(count, size) result(answer)
    integer(c_int), value :: count, size
    type(c_ptr) :: answer
    answer = c_shmemx_device_calloc(int(count, c_size_t), int(size, c_size_t))
  end function

  function i_shmemx_device_align(alignment, size) result(answer)
    integer(c_int), value :: alignment, size
    type(c_ptr) :: answer
    answer = c_shmemx_device_align(int(alignment, c_size_t), int(size, c_size_t))
  end function

  function f_shmemx_buffer_register(addr, length) result(answer)
    type(*), intent(inout), target, dimension(..) :: addr
    integer(c_size_t), value :: length
    integer(c_int) :: answer
    answer = c_f_shmemx_buffer_register(addr, length)
  end function

  function i_shmemx_buffer_register(addr, length) result(answer)
    type(*), intent(inout), target, dimension(..) :: addr
    integer(c_int), value :: length
    integer(c_int) :: answer
    answer = c_i_shmemx_buffer_register(addr, length)
  end function

  function f_shmemx_buffer_unregister(addr) result(answer)
    type(*), intent(inout), target, dimension(..) :: addr
    integer(c_int) :: answer
    answer = c_f_shmemx_buffer_unregister(addr)
  end function

  function f_shmemx_mailbox_create(team, item_size, options, mailbox) result(answer)
    type(shmem_team_t), value :: team
    integer(c_size_t), value :: item_size
    integer(c_int), intent(in) :: options
    type(shmemx_mailbox_t), intent(inout), target :: mailbox
    integer(c_int) :: answer
    answer = c_shmemx_mailbox_create(team, item_size, mask_of(options), mailbox)
  end function

  function i_shmemx_mailbox_create(team, item_size, options, mailbox) result(answer)
    type(shmem_team_t), value :: team
    integer(c_int), value :: item_size
    integer(c_int), intent(in) :: options
    type(shmemx_mailbox_t), intent(inout), target :: mailbox
    integer(c_int) :: answer
    answer = c_shmemx_mailbox_create(team, int(item_size, c_size_t), mask_of(options), mailbox)
  end function

  function f_shmemx_mailbox_push(mailbox, item, size, pe) result(answer)
    type(shmemx_mailbox_t), value :: mailbox
    type(*), intent(in), target, dimension(..) :: item
    integer(c_size_t), value :: size
    integer(c_int), value :: pe
    integer(c_int) :: answer
    answer = c_f_shmemx_mailbox_push(mailbox, item, size, pe)
  end function

  function i_shmemx_mailbox_push(mailbox, item, size, pe) result(answer)
    type(shmemx_mailbox_t), value :: mailbox
    type(*), intent(in), target, dimension(..) :: item
    integer(c_int), value :: size, pe
    integer(c_int) :: answer
    answer = c_i_shmemx_mailbox_push(mailbox, item, size, pe)
  end function

  subroutine allocate_int_1d(array, extents, lower, stat)
    integer(c_int), pointer, intent(inout) :: array(:)
    integer(c_int), intent(in) :: extents(1)
    integer(c_int), intent(in), optional :: lower(1)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):) => array
  end subroutine

  subroutine deallocate_int_1d(array)
    integer(c_int), pointer, intent(inout) :: array(:)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_int_2d(array, extents, lower, stat)
    integer(c_int), pointer, intent(inout) :: array(:, :)
    integer(c_int), intent(in) :: extents(2)
    integer(c_int), intent(in), optional :: lower(2)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):) => array
  end subroutine

  subroutine deallocate_int_2d(array)
    integer(c_int), pointer, intent(inout) :: array(:, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_int_3d(array, extents, lower, stat)
    integer(c_int), pointer, intent(inout) :: array(:, :, :)
    integer(c_int), intent(in) :: extents(3)
    integer(c_int), intent(in), optional :: lower(3)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):) => array
  end subroutine

  subroutine deallocate_int_3d(array)
    integer(c_int), pointer, intent(inout) :: array(:, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_int_4d(array, extents, lower, stat)
    integer(c_int), pointer, intent(inout) :: array(:, :, :, :)
    integer(c_int), intent(in) :: extents(4)
    integer(c_int), intent(in), optional :: lower(4)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):) => array
  end subroutine

  subroutine deallocate_int_4d(array)
    integer(c_int), pointer, intent(inout) :: array(:, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_int_5d(array, extents, lower, stat)
    integer(c_int), pointer, intent(inout) :: array(:, :, :, :, :)
    integer(c_int), intent(in) :: extents(5)
    integer(c_int), intent(in), optional :: lower(5)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):, lower(5):) => array
  end subroutine

  subroutine deallocate_int_5d(array)
    integer(c_int), pointer, intent(inout) :: array(:, :, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_long_1d(array, extents, lower, stat)
    integer(c_long), pointer, intent(inout) :: array(:)
    integer(c_int), intent(in) :: extents(1)
    integer(c_int), intent(in), optional :: lower(1)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):) => array
  end subroutine

  subroutine deallocate_long_1d(array)
    integer(c_long), pointer, intent(inout) :: array(:)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_long_2d(array, extents, lower, stat)
    integer(c_long), pointer, intent(inout) :: array(:, :)
    integer(c_int), intent(in) :: extents(2)
    integer(c_int), intent(in), optional :: lower(2)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):) => array
  end subroutine

  subroutine deallocate_long_2d(array)
    integer(c_long), pointer, intent(inout) :: array(:, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_long_3d(array, extents, lower, stat)
    integer(c_long), pointer, intent(inout) :: array(:, :, :)
    integer(c_int), intent(in) :: extents(3)
    integer(c_int), intent(in), optional :: lower(3)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):) => array
  end subroutine

  subroutine deallocate_long_3d(array)
    integer(c_long), pointer, intent(inout) :: array(:, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_long_4d(array, extents, lower, stat)
    integer(c_long), pointer, intent(inout) :: array(:, :, :, :)
    integer(c_int), intent(in) :: extents(4)
    integer(c_int), intent(in), optional :: lower(4)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):) => array
  end subroutine

  subroutine deallocate_long_4d(array)
    integer(c_long), pointer, intent(inout) :: array(:, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_long_5d(array, extents, lower, stat)
    integer(c_long), pointer, intent(inout) :: array(:, :, :, :, :)
    integer(c_int), intent(in) :: extents(5)
    integer(c_int), intent(in), optional :: lower(5)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):, lower(5):) => array
  end subroutine

  subroutine deallocate_long_5d(array)
    integer(c_long), pointer, intent(inout) :: array(:, :, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_float_1d(array, extents, lower, stat)
    real(c_float), pointer, intent(inout) :: array(:)
    integer(c_int), intent(in) :: extents(1)
    integer(c_int), intent(in), optional :: lower(1)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):) => array
  end subroutine

  subroutine deallocate_float_1d(array)
    real(c_float), pointer, intent(inout) :: array(:)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_float_2d(array, extents, lower, stat)
    real(c_float), pointer, intent(inout) :: array(:, :)
    integer(c_int), intent(in) :: extents(2)
    integer(c_int), intent(in), optional :: lower(2)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):) => array
  end subroutine

  subroutine deallocate_float_2d(array)
    real(c_float), pointer, intent(inout) :: array(:, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_float_3d(array, extents, lower, stat)
    real(c_float), pointer, intent(inout) :: array(:, :, :)
    integer(c_int), intent(in) :: extents(3)
    integer(c_int), intent(in), optional :: lower(3)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):) => array
  end subroutine

  subroutine deallocate_float_3d(array)
    real(c_float), pointer, intent(inout) :: array(:, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_float_4d(array, extents, lower, stat)
    real(c_float), pointer, intent(inout) :: array(:, :, :, :)
    integer(c_int), intent(in) :: extents(4)
    integer(c_int), intent(in), optional :: lower(4)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):) => array
  end subroutine

  subroutine deallocate_float_4d(array)
    real(c_float), pointer, intent(inout) :: array(:, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_float_5d(array, extents, lower, stat)
    real(c_float), pointer, intent(inout) :: array(:, :, :, :, :)
    integer(c_int), intent(in) :: extents(5)
    integer(c_int), intent(in), optional :: lower(5)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):, lower(5):) => array
  end subroutine

  subroutine deallocate_float_5d(array)
    real(c_float), pointer, intent(inout) :: array(:, :, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_double_1d(array, extents, lower, stat)
    real(c_double), pointer, intent(inout) :: array(:)
    integer(c_int), intent(in) :: extents(1)
    integer(c_int), intent(in), optional :: lower(1)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):) => array
  end subroutine

  subroutine deallocate_double_1d(array)
    real(c_double), pointer, intent(inout) :: array(:)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_double_2d(array, extents, lower, stat)
    real(c_double), pointer, intent(inout) :: array(:, :)
    integer(c_int), intent(in) :: extents(2)
    integer(c_int), intent(in), optional :: lower(2)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):) => array
  end subroutine

  subroutine deallocate_double_2d(array)
    real(c_double), pointer, intent(inout) :: array(:, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_double_3d(array, extents, lower, stat)
    real(c_double), pointer, intent(inout) :: array(:, :, :)
    integer(c_int), intent(in) :: extents(3)
    integer(c_int), intent(in), optional :: lower(3)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):) => array
  end subroutine

  subroutine deallocate_double_3d(array)
    real(c_double), pointer, intent(inout) :: array(:, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_double_4d(array, extents, lower, stat)
    real(c_double), pointer, intent(inout) :: array(:, :, :, :)
    integer(c_int), intent(in) :: extents(4)
    integer(c_int), intent(in), optional :: lower(4)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):) => array
  end subroutine

  subroutine deallocate_double_4d(array)
    real(c_double), pointer, intent(inout) :: array(:, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_double_5d(array, extents, lower, stat)
    real(c_double), pointer, intent(inout) :: array(:, :, :, :, :)
    integer(c_int), intent(in) :: extents(5)
    integer(c_int), intent(in), optional :: lower(5)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):, lower(5):) => array
  end subroutine

  subroutine deallocate_double_5d(array)
    real(c_double), pointer, intent(inout) :: array(:, :, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_complexf_1d(array, extents, lower, stat)
    complex(c_float_complex), pointer, intent(inout) :: array(:)
    integer(c_int), intent(in) :: extents(1)
    integer(c_int), intent(in), optional :: lower(1)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):) => array
  end subroutine

  subroutine deallocate_complexf_1d(array)
    complex(c_float_complex), pointer, intent(inout) :: array(:)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_complexf_2d(array, extents, lower, stat)
    complex(c_float_complex), pointer, intent(inout) :: array(:, :)
    integer(c_int), intent(in) :: extents(2)
    integer(c_int), intent(in), optional :: lower(2)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):) => array
  end subroutine

  subroutine deallocate_complexf_2d(array)
    complex(c_float_complex), pointer, intent(inout) :: array(:, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_complexf_3d(array, extents, lower, stat)
    complex(c_float_complex), pointer, intent(inout) :: array(:, :, :)
    integer(c_int), intent(in) :: extents(3)
    integer(c_int), intent(in), optional :: lower(3)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):) => array
  end subroutine

  subroutine deallocate_complexf_3d(array)
    complex(c_float_complex), pointer, intent(inout) :: array(:, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_complexf_4d(array, extents, lower, stat)
    complex(c_float_complex), pointer, intent(inout) :: array(:, :, :, :)
    integer(c_int), intent(in) :: extents(4)
    integer(c_int), intent(in), optional :: lower(4)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):) => array
  end subroutine

  subroutine deallocate_complexf_4d(array)
    complex(c_float_complex), pointer, intent(inout) :: array(:, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_complexf_5d(array, extents, lower, stat)
    complex(c_float_complex), pointer, intent(inout) :: array(:, :, :, :, :)
    integer(c_int), intent(in) :: extents(5)
    integer(c_int), intent(in), optional :: lower(5)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):, lower(5):) => array
  end subroutine

  subroutine deallocate_complexf_5d(array)
    complex(c_float_complex), pointer, intent(inout) :: array(:, :, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_complexd_1d(array, extents, lower, stat)
    complex(c_double_complex), pointer, intent(inout) :: array(:)
    integer(c_int), intent(in) :: extents(1)
    integer(c_int), intent(in), optional :: lower(1)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):) => array
  end subroutine

  subroutine deallocate_complexd_1d(array)
    complex(c_double_complex), pointer, intent(inout) :: array(:)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_complexd_2d(array, extents, lower, stat)
    complex(c_double_complex), pointer, intent(inout) :: array(:, :)
    integer(c_int), intent(in) :: extents(2)
    integer(c_int), intent(in), optional :: lower(2)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):) => array
  end subroutine

  subroutine deallocate_complexd_2d(array)
    complex(c_double_complex), pointer, intent(inout) :: array(:, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_complexd_3d(array, extents, lower, stat)
    complex(c_double_complex), pointer, intent(inout) :: array(:, :, :)
    integer(c_int), intent(in) :: extents(3)
    integer(c_int), intent(in), optional :: lower(3)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):) => array
  end subroutine

  subroutine deallocate_complexd_3d(array)
    complex(c_double_complex), pointer, intent(inout) :: array(:, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_complexd_4d(array, extents, lower, stat)
    complex(c_double_complex), pointer, intent(inout) :: array(:, :, :, :)
    integer(c_int), intent(in) :: extents(4)
    integer(c_int), intent(in), optional :: lower(4)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):) => array
  end subroutine

  subroutine deallocate_complexd_4d(array)
    complex(c_double_complex), pointer, intent(inout) :: array(:, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  subroutine allocate_complexd_5d(array, extents, lower, stat)
    complex(c_double_complex), pointer, intent(inout) :: array(:, :, :, :, :)
    integer(c_int), intent(in) :: extents(5)
    integer(c_int), intent(in), optional :: lower(5)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: block
    nullify (array)
    block = block_for(extents, storage_size(array, c_int) / 8_c_int, stat)
    if (.not. c_associated(block)) return
    call c_f_pointer(block, array, max(extents, 0_c_int))
    if (present(lower)) array(lower(1):, lower(2):, lower(3):, lower(4):, lower(5):) => array
  end subroutine

  subroutine deallocate_complexd_5d(array)
    complex(c_double_complex), pointer, intent(inout) :: array(:, :, :, :, :)
    if (associated(array)) call shmem_free(c_loc(array))
    nullify (array)
  end subroutine

  function same_shmem_ctx_t(a, b) result(answer)
    type(shmem_ctx_t), intent(in) :: a, b
    logical :: answer
    answer = a%handle == b%handle
  end function

  function other_shmem_ctx_t(a, b) result(answer)
    type(shmem_ctx_t), intent(in) :: a, b
    logical :: answer
    answer = a%handle /= b%handle
  end function

  function same_shmem_team_t(a, b) result(answer)
    type(shmem_team_t), intent(in) :: a, b
    logical :: answer
    answer = a%handle == b%handle
  end function

  function other_shmem_team_t(a, b) result(answer)
    type(shmem_team_t), intent(in) :: a, b
    logical :: answer
    answer = a%handle /= b%handle
  end function

  function same_shmemx_req_h(a, b) result(answer)
    type(shmemx_req_h), intent(in) :: a, b
    logical :: answer
    answer = a%handle == b%handle
  end function

  function other_shmemx_req_h(a, b) result(answer)
    type(shmemx_req_h), intent(in) :: a, b
    logical :: answer
    answer = a%handle /= b%handle
  end function

  function same_shmemx_plan_t(a, b) result(answer)
    type(shmemx_plan_t), intent(in) :: a, b
    logical :: answer
    answer = a%handle == b%handle
  end function

  function other_shmemx_plan_t(a, b) result(answer)
    type(shmemx_plan_t), intent(in) :: a, b
    logical :: answer
    answer = a%handle /= b%handle
  end function

  function same_shmemx_mailbox_t(a, b) result(answer)
    type(shmemx_mailbox_t), intent(in) :: a, b
    logical :: answer
    answer = a%handle == b%handle
  end function

  function other_shmemx_mailbox_t(a, b) result(answer)
    type(shmemx_mailbox_t), intent(in) :: a, b
    logical :: answer
    answer = a%handle /= b%handle
  end function
end module
