/* The entry points of the Fortran routines that take arrays. Written by api/generate.py; do not edit. */
#include "entries.h"

DECLARE(int, shmem_addr_accessible, void *, int);
DECLARE(void *, shmem_ptr, void *, int);
DECLARE(void *, shmem_team_ptr, void *, void *, int);
DECLARE(void, shmem_float_put, void *, void *, size_t, int);
DECLARE(void, shmemx_putmem_nd, void *, void *, void *, void *, void *, int, int);
DECLARE(void, shmem_double_put, void *, void *, size_t, int);
DECLARE(void, shmem_put64, void *, void *, size_t, int);
DECLARE(void, shmem_put128, void *, void *, size_t, int);
DECLARE(void, shmem_int_put, void *, void *, size_t, int);
DECLARE(void, shmem_long_put, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_float_put, void *, void *, void *, size_t, int);
DECLARE(void, shmemx_ctx_putmem_nd, void *, void *, void *, void *, void *, void *, int, int);
DECLARE(void, shmem_ctx_double_put, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_put64, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_put128, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_int_put, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_long_put, void *, void *, void *, size_t, int);
DECLARE(void, shmem_putmem, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_putmem, void *, void *, void *, size_t, int);
DECLARE(void, shmem_float_iput, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_double_iput, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_iput64, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_iput128, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_int_iput, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_long_iput, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_float_iput, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_double_iput, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_iput64, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_iput128, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_int_iput, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_long_iput, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_float_ibput, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_double_ibput, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ibput64, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ibput128, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_int_ibput, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_long_ibput, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_float_ibput, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_double_ibput, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_ibput64, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_ibput128, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_int_ibput, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_long_ibput, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_float_get, void *, void *, size_t, int);
DECLARE(void, shmemx_getmem_nd, void *, void *, void *, void *, void *, int, int);
DECLARE(void, shmem_double_get, void *, void *, size_t, int);
DECLARE(void, shmem_get64, void *, void *, size_t, int);
DECLARE(void, shmem_get128, void *, void *, size_t, int);
DECLARE(void, shmem_int_get, void *, void *, size_t, int);
DECLARE(void, shmem_long_get, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_float_get, void *, void *, void *, size_t, int);
DECLARE(void, shmemx_ctx_getmem_nd, void *, void *, void *, void *, void *, void *, int, int);
DECLARE(void, shmem_ctx_double_get, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_get64, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_get128, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_int_get, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_long_get, void *, void *, void *, size_t, int);
DECLARE(void, shmem_getmem, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_getmem, void *, void *, void *, size_t, int);
DECLARE(void, shmem_float_iget, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_double_iget, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_iget64, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_iget128, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_int_iget, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_long_iget, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_float_iget, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_double_iget, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_iget64, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_iget128, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_int_iget, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_ctx_long_iget, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int);
DECLARE(void, shmem_float_ibget, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_double_ibget, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ibget64, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ibget128, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_int_ibget, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_long_ibget, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_float_ibget, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_double_ibget, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_ibget64, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_ibget128, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_int_ibget, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_ctx_long_ibget, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmem_float_put_nbi, void *, void *, size_t, int);
DECLARE(void, shmemx_putmem_nd_nb, void *, void *, void *, void *, void *, int, int, void *);
DECLARE(void, shmem_double_put_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_put64_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_put128_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_int_put_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_long_put_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_float_put_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmemx_ctx_putmem_nd_nb, void *, void *, void *, void *, void *, void *, int, int, void *);
DECLARE(void, shmem_ctx_double_put_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_put64_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_put128_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_int_put_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_long_put_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_putmem_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_putmem_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_float_get_nbi, void *, void *, size_t, int);
DECLARE(void, shmemx_getmem_nd_nb, void *, void *, void *, void *, void *, int, int, void *);
DECLARE(void, shmem_double_get_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_get64_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_get128_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_int_get_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_long_get_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_float_get_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmemx_ctx_getmem_nd_nb, void *, void *, void *, void *, void *, void *, int, int, void *);
DECLARE(void, shmem_ctx_double_get_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_get64_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_get128_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_int_get_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_long_get_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_getmem_nbi, void *, void *, size_t, int);
DECLARE(void, shmem_ctx_getmem_nbi, void *, void *, void *, size_t, int);
DECLARE(void, shmem_float_put_signal, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_fence, void);
DECLARE(void, shmem_double_put_signal, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_put64_signal, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_put128_signal, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_int_put_signal, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_long_put_signal, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_float_put_signal, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_fence, void *);
DECLARE(void, shmem_ctx_double_put_signal, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_put64_signal, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_put128_signal, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_int_put_signal, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_long_put_signal, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_putmem_signal, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_putmem_signal, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_float_put_signal_nbi, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_double_put_signal_nbi, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_put64_signal_nbi, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_put128_signal_nbi, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_int_put_signal_nbi, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_long_put_signal_nbi, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_float_put_signal_nbi, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_double_put_signal_nbi, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_put64_signal_nbi, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_put128_signal_nbi, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_int_put_signal_nbi, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_long_put_signal_nbi, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_putmem_signal_nbi, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(void, shmem_ctx_putmem_signal_nbi, void *, void *, void *, size_t, void *, uint64_t, int, int);
DECLARE(int, shmem_float_alltoall, void *, void *, void *, size_t);
DECLARE(int, shmem_double_alltoall, void *, void *, void *, size_t);
DECLARE(int, shmem_alltoallmem, void *, void *, void *, size_t);
DECLARE(int, shmem_int_alltoall, void *, void *, void *, size_t);
DECLARE(int, shmem_long_alltoall, void *, void *, void *, size_t);
DECLARE(int, shmem_float_alltoalls, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t);
DECLARE(int, shmem_double_alltoalls, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t);
DECLARE(int, shmem_int_alltoalls, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t);
DECLARE(int, shmem_long_alltoalls, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t);
DECLARE(int, shmem_alltoallsmem, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t);
DECLARE(int, shmem_float_broadcast, void *, void *, void *, size_t, int);
DECLARE(int, shmem_double_broadcast, void *, void *, void *, size_t, int);
DECLARE(int, shmem_broadcastmem, void *, void *, void *, size_t, int);
DECLARE(int, shmem_int_broadcast, void *, void *, void *, size_t, int);
DECLARE(int, shmem_long_broadcast, void *, void *, void *, size_t, int);
DECLARE(int, shmem_float_collect, void *, void *, void *, size_t);
DECLARE(int, shmem_double_collect, void *, void *, void *, size_t);
DECLARE(int, shmem_collectmem, void *, void *, void *, size_t);
DECLARE(int, shmem_int_collect, void *, void *, void *, size_t);
DECLARE(int, shmem_long_collect, void *, void *, void *, size_t);
DECLARE(int, shmem_float_fcollect, void *, void *, void *, size_t);
DECLARE(int, shmem_double_fcollect, void *, void *, void *, size_t);
DECLARE(int, shmem_fcollectmem, void *, void *, void *, size_t);
DECLARE(int, shmem_int_fcollect, void *, void *, void *, size_t);
DECLARE(int, shmem_long_fcollect, void *, void *, void *, size_t);
DECLARE(int, shmem_int32_and_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_int64_and_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_int32_or_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_int64_or_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_int32_xor_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_int64_xor_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_int_max_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_long_max_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_float_max_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_double_max_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_int_min_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_long_min_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_float_min_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_double_min_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_int_sum_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_long_sum_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_float_sum_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_double_sum_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_complexd_sum_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_complexf_sum_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_int_prod_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_long_prod_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_float_prod_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_double_prod_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_complexd_prod_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_complexf_prod_reduce, void *, void *, void *, size_t);
DECLARE(int, shmem_int_sum_inscan, void *, void *, void *, size_t);
DECLARE(int, shmem_long_sum_inscan, void *, void *, void *, size_t);
DECLARE(int, shmem_float_sum_inscan, void *, void *, void *, size_t);
DECLARE(int, shmem_double_sum_inscan, void *, void *, void *, size_t);
DECLARE(int, shmem_complexd_sum_inscan, void *, void *, void *, size_t);
DECLARE(int, shmem_complexf_sum_inscan, void *, void *, void *, size_t);
DECLARE(int, shmem_int_sum_exscan, void *, void *, void *, size_t);
DECLARE(int, shmem_long_sum_exscan, void *, void *, void *, size_t);
DECLARE(int, shmem_float_sum_exscan, void *, void *, void *, size_t);
DECLARE(int, shmem_double_sum_exscan, void *, void *, void *, size_t);
DECLARE(int, shmem_complexd_sum_exscan, void *, void *, void *, size_t);
DECLARE(int, shmem_complexf_sum_exscan, void *, void *, void *, size_t);
DECLARE(void, shmem_int_wait_until_all, void *, size_t, void *, int, int);
DECLARE(void, shmem_long_wait_until_all, void *, size_t, void *, int, long);
DECLARE(size_t, shmem_int_wait_until_any, void *, size_t, void *, int, int);
DECLARE(size_t, shmem_long_wait_until_any, void *, size_t, void *, int, long);
DECLARE(size_t, shmem_int_wait_until_some, void *, size_t, void *, void *, int, int);
DECLARE(size_t, shmem_long_wait_until_some, void *, size_t, void *, void *, int, long);
DECLARE(void, shmem_int_wait_until_all_vector, void *, size_t, void *, int, void *);
DECLARE(void, shmem_long_wait_until_all_vector, void *, size_t, void *, int, void *);
DECLARE(size_t, shmem_int_wait_until_any_vector, void *, size_t, void *, int, void *);
DECLARE(size_t, shmem_long_wait_until_any_vector, void *, size_t, void *, int, void *);
DECLARE(size_t, shmem_int_wait_until_some_vector, void *, size_t, void *, void *, int, void *);
DECLARE(size_t, shmem_long_wait_until_some_vector, void *, size_t, void *, void *, int, void *);
DECLARE(int, shmem_int_test_all, void *, size_t, void *, int, int);
DECLARE(int, shmem_long_test_all, void *, size_t, void *, int, long);
DECLARE(size_t, shmem_int_test_any, void *, size_t, void *, int, int);
DECLARE(size_t, shmem_long_test_any, void *, size_t, void *, int, long);
DECLARE(size_t, shmem_int_test_some, void *, size_t, void *, void *, int, int);
DECLARE(size_t, shmem_long_test_some, void *, size_t, void *, void *, int, long);
DECLARE(int, shmem_int_test_all_vector, void *, size_t, void *, int, void *);
DECLARE(int, shmem_long_test_all_vector, void *, size_t, void *, int, void *);
DECLARE(size_t, shmem_int_test_any_vector, void *, size_t, void *, int, void *);
DECLARE(size_t, shmem_long_test_any_vector, void *, size_t, void *, int, void *);
DECLARE(size_t, shmem_int_test_some_vector, void *, size_t, void *, void *, int, void *);
DECLARE(size_t, shmem_long_test_some_vector, void *, size_t, void *, void *, int, void *);
DECLARE(void, shmem_pe_quiet, void *, size_t);
DECLARE(void, shmem_ctx_pe_quiet, void *, void *, size_t);
DECLARE(void, shmemx_int_acc, void *, void *, int, size_t, int);
DECLARE(void, shmemx_int_acc_nd, void *, void *, int, void *, void *, void *, int, int);
DECLARE(void, shmemx_long_acc, void *, void *, long, size_t, int);
DECLARE(void, shmemx_long_acc_nd, void *, void *, long, void *, void *, void *, int, int);
DECLARE(void, shmemx_float_acc, void *, void *, float, size_t, int);
DECLARE(void, shmemx_float_acc_nd, void *, void *, float, void *, void *, void *, int, int);
DECLARE(void, shmemx_double_acc, void *, void *, double, size_t, int);
DECLARE(void, shmemx_double_acc_nd, void *, void *, double, void *, void *, void *, int, int);
DECLARE(void, shmemx_complexf_acc, void *, void *, float _Complex, size_t, int);
DECLARE(void, shmemx_complexf_acc_nd, void *, void *, float _Complex, void *, void *, void *, int, int);
DECLARE(void, shmemx_complexd_acc, void *, void *, double _Complex, size_t, int);
DECLARE(void, shmemx_complexd_acc_nd, void *, void *, double _Complex, void *, void *, void *, int, int);
DECLARE(void, shmemx_ctx_int_acc, void *, void *, void *, int, size_t, int);
DECLARE(void, shmemx_ctx_int_acc_nd, void *, void *, void *, int, void *, void *, void *, int, int);
DECLARE(void, shmemx_ctx_long_acc, void *, void *, void *, long, size_t, int);
DECLARE(void, shmemx_ctx_long_acc_nd, void *, void *, void *, long, void *, void *, void *, int, int);
DECLARE(void, shmemx_ctx_float_acc, void *, void *, void *, float, size_t, int);
DECLARE(void, shmemx_ctx_float_acc_nd, void *, void *, void *, float, void *, void *, void *, int, int);
DECLARE(void, shmemx_ctx_double_acc, void *, void *, void *, double, size_t, int);
DECLARE(void, shmemx_ctx_double_acc_nd, void *, void *, void *, double, void *, void *, void *, int, int);
DECLARE(void, shmemx_ctx_complexf_acc, void *, void *, void *, float _Complex, size_t, int);
DECLARE(void, shmemx_ctx_complexf_acc_nd, void *, void *, void *, float _Complex, void *, void *, void *, int, int);
DECLARE(void, shmemx_ctx_complexd_acc, void *, void *, void *, double _Complex, size_t, int);
DECLARE(void, shmemx_ctx_complexd_acc_nd, void *, void *, void *, double _Complex, void *, void *, void *, int, int);
DECLARE(void, shmemx_int_acc_nb, void *, void *, int, size_t, int, void *);
DECLARE(void, shmemx_int_acc_nd_nb, void *, void *, int, void *, void *, void *, int, int, void *);
DECLARE(int, shmemx_req_wait, void *);
DECLARE(void, shmemx_long_acc_nb, void *, void *, long, size_t, int, void *);
DECLARE(void, shmemx_long_acc_nd_nb, void *, void *, long, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_float_acc_nb, void *, void *, float, size_t, int, void *);
DECLARE(void, shmemx_float_acc_nd_nb, void *, void *, float, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_double_acc_nb, void *, void *, double, size_t, int, void *);
DECLARE(void, shmemx_double_acc_nd_nb, void *, void *, double, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_complexf_acc_nb, void *, void *, float _Complex, size_t, int, void *);
DECLARE(void, shmemx_complexf_acc_nd_nb, void *, void *, float _Complex, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_complexd_acc_nb, void *, void *, double _Complex, size_t, int, void *);
DECLARE(void, shmemx_complexd_acc_nd_nb, void *, void *, double _Complex, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_ctx_int_acc_nb, void *, void *, void *, int, size_t, int, void *);
DECLARE(void, shmemx_ctx_int_acc_nd_nb, void *, void *, void *, int, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_ctx_long_acc_nb, void *, void *, void *, long, size_t, int, void *);
DECLARE(void, shmemx_ctx_long_acc_nd_nb, void *, void *, void *, long, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_ctx_float_acc_nb, void *, void *, void *, float, size_t, int, void *);
DECLARE(void, shmemx_ctx_float_acc_nd_nb, void *, void *, void *, float, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_ctx_double_acc_nb, void *, void *, void *, double, size_t, int, void *);
DECLARE(void, shmemx_ctx_double_acc_nd_nb, void *, void *, void *, double, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_ctx_complexf_acc_nb, void *, void *, void *, float _Complex, size_t, int, void *);
DECLARE(void, shmemx_ctx_complexf_acc_nd_nb, void *, void *, void *, float _Complex, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_ctx_complexd_acc_nb, void *, void *, void *, double _Complex, size_t, int, void *);
DECLARE(void, shmemx_ctx_complexd_acc_nd_nb, void *, void *, void *, double _Complex, void *, void *, void *, int, int, void *);
DECLARE(void, shmemx_int_acc_vector, void *, void *, int, size_t, size_t, int);
DECLARE(void, shmemx_long_acc_vector, void *, void *, long, size_t, size_t, int);
DECLARE(void, shmemx_float_acc_vector, void *, void *, float, size_t, size_t, int);
DECLARE(void, shmemx_double_acc_vector, void *, void *, double, size_t, size_t, int);
DECLARE(void, shmemx_complexf_acc_vector, void *, void *, float _Complex, size_t, size_t, int);
DECLARE(void, shmemx_complexd_acc_vector, void *, void *, double _Complex, size_t, size_t, int);
DECLARE(void, shmemx_ctx_int_acc_vector, void *, void *, void *, int, size_t, size_t, int);
DECLARE(void, shmemx_ctx_long_acc_vector, void *, void *, void *, long, size_t, size_t, int);
DECLARE(void, shmemx_ctx_float_acc_vector, void *, void *, void *, float, size_t, size_t, int);
DECLARE(void, shmemx_ctx_double_acc_vector, void *, void *, void *, double, size_t, size_t, int);
DECLARE(void, shmemx_ctx_complexf_acc_vector, void *, void *, void *, float _Complex, size_t, size_t, int);
DECLARE(void, shmemx_ctx_complexd_acc_vector, void *, void *, void *, double _Complex, size_t, size_t, int);
DECLARE(void, shmemx_int_acc_vector_nb, void *, void *, int, size_t, size_t, int, void *);
DECLARE(void, shmemx_long_acc_vector_nb, void *, void *, long, size_t, size_t, int, void *);
DECLARE(void, shmemx_float_acc_vector_nb, void *, void *, float, size_t, size_t, int, void *);
DECLARE(void, shmemx_double_acc_vector_nb, void *, void *, double, size_t, size_t, int, void *);
DECLARE(void, shmemx_complexf_acc_vector_nb, void *, void *, float _Complex, size_t, size_t, int, void *);
DECLARE(void, shmemx_complexd_acc_vector_nb, void *, void *, double _Complex, size_t, size_t, int, void *);
DECLARE(void, shmemx_ctx_int_acc_vector_nb, void *, void *, void *, int, size_t, size_t, int, void *);
DECLARE(void, shmemx_ctx_long_acc_vector_nb, void *, void *, void *, long, size_t, size_t, int, void *);
DECLARE(void, shmemx_ctx_float_acc_vector_nb, void *, void *, void *, float, size_t, size_t, int, void *);
DECLARE(void, shmemx_ctx_double_acc_vector_nb, void *, void *, void *, double, size_t, size_t, int, void *);
DECLARE(void, shmemx_ctx_complexf_acc_vector_nb, void *, void *, void *, float _Complex, size_t, size_t, int, void *);
DECLARE(void, shmemx_ctx_complexd_acc_vector_nb, void *, void *, void *, double _Complex, size_t, size_t, int, void *);
DECLARE(void, shmemx_int_gather, void *, void *, void *, size_t);
DECLARE(void, shmemx_long_gather, void *, void *, void *, size_t);
DECLARE(void, shmemx_float_gather, void *, void *, void *, size_t);
DECLARE(void, shmemx_double_gather, void *, void *, void *, size_t);
DECLARE(void, shmemx_ctx_int_gather, void *, void *, void *, void *, size_t);
DECLARE(void, shmemx_ctx_long_gather, void *, void *, void *, void *, size_t);
DECLARE(void, shmemx_ctx_float_gather, void *, void *, void *, void *, size_t);
DECLARE(void, shmemx_ctx_double_gather, void *, void *, void *, void *, size_t);
DECLARE(void, shmemx_gathermem, void *, void *, void *, size_t, size_t);
DECLARE(void, shmemx_ctx_gathermem, void *, void *, void *, void *, size_t, size_t);
DECLARE(void, shmemx_int_scatter_add, void *, void *, void *, size_t);
DECLARE(void, shmemx_long_scatter_add, void *, void *, void *, size_t);
DECLARE(void, shmemx_float_scatter_add, void *, void *, void *, size_t);
DECLARE(void, shmemx_double_scatter_add, void *, void *, void *, size_t);
DECLARE(void, shmemx_ctx_int_scatter_add, void *, void *, void *, void *, size_t);
DECLARE(void, shmemx_ctx_long_scatter_add, void *, void *, void *, void *, size_t);
DECLARE(void, shmemx_ctx_float_scatter_add, void *, void *, void *, void *, size_t);
DECLARE(void, shmemx_ctx_double_scatter_add, void *, void *, void *, void *, size_t);
DECLARE(void, shmemx_putmem_nb, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_ctx_putmem_nb, void *, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_putmem_vector, void *, void *, size_t, size_t, int);
DECLARE(void, shmemx_ctx_putmem_vector, void *, void *, void *, size_t, size_t, int);
DECLARE(void, shmemx_putmem_vector_nb, void *, void *, size_t, size_t, int, void *);
DECLARE(void, shmemx_ctx_putmem_vector_nb, void *, void *, void *, size_t, size_t, int, void *);
DECLARE(void, shmemx_getmem_nb, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_ctx_getmem_nb, void *, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_getmem_vector, void *, void *, size_t, size_t, int);
DECLARE(void, shmemx_ctx_getmem_vector, void *, void *, void *, size_t, size_t, int);
DECLARE(void, shmemx_getmem_vector_nb, void *, void *, size_t, size_t, int, void *);
DECLARE(void, shmemx_ctx_getmem_vector_nb, void *, void *, void *, size_t, size_t, int, void *);
DECLARE(int, shmemx_team_from_list, void *, void *, int, void *, long, void *);
DECLARE(int, shmemx_alltoallvmem, void *, void *, void *, void *, void *, void *, void *);
DECLARE(int, shmemx_alltoallvmem_nb, void *, void *, void *, void *, void *, void *, void *, void *);
DECLARE(void, shmemx_heap_query, void *, void *, void *, void *);
DECLARE(void, shmemx_gpu_module_init, void *);
DECLARE(int, shmemx_buffer_register, void *, size_t);
DECLARE(int, shmemx_buffer_unregister, void *);
DECLARE(void, shmemx_putmem_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_getmem_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_putmem_signal_on_stream, void *, void *, size_t, void *, uint64_t, int, int, void *);
DECLARE(void, shmemx_putmem_nbi_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_getmem_nbi_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_putmem_signal_nbi_on_stream, void *, void *, size_t, void *, uint64_t, int, int, void *);
DECLARE(void, shmemx_int_put_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_long_put_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_float_put_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_double_put_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_int_get_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_long_get_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_float_get_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_double_get_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_int_put_signal_on_stream, void *, void *, size_t, void *, uint64_t, int, int, void *);
DECLARE(void, shmemx_long_put_signal_on_stream, void *, void *, size_t, void *, uint64_t, int, int, void *);
DECLARE(void, shmemx_float_put_signal_on_stream, void *, void *, size_t, void *, uint64_t, int, int, void *);
DECLARE(void, shmemx_double_put_signal_on_stream, void *, void *, size_t, void *, uint64_t, int, int, void *);
DECLARE(void, shmemx_int_put_nbi_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_long_put_nbi_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_float_put_nbi_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_double_put_nbi_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_int_get_nbi_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_long_get_nbi_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_float_get_nbi_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_double_get_nbi_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_int_put_signal_nbi_on_stream, void *, void *, size_t, void *, uint64_t, int, int, void *);
DECLARE(void, shmemx_long_put_signal_nbi_on_stream, void *, void *, size_t, void *, uint64_t, int, int, void *);
DECLARE(void, shmemx_float_put_signal_nbi_on_stream, void *, void *, size_t, void *, uint64_t, int, int, void *);
DECLARE(void, shmemx_double_put_signal_nbi_on_stream, void *, void *, size_t, void *, uint64_t, int, int, void *);
DECLARE(void, shmemx_int_iput_on_stream, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int, void *);
DECLARE(void, shmemx_long_iput_on_stream, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int, void *);
DECLARE(void, shmemx_float_iput_on_stream, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int, void *);
DECLARE(void, shmemx_double_iput_on_stream, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int, void *);
DECLARE(void, shmemx_int_iget_on_stream, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int, void *);
DECLARE(void, shmemx_long_iget_on_stream, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int, void *);
DECLARE(void, shmemx_float_iget_on_stream, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int, void *);
DECLARE(void, shmemx_double_iget_on_stream, void *, void *, ptrdiff_t, ptrdiff_t, size_t, int, void *);
DECLARE(void, shmemx_ibputmem_on_stream, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int, void *);
DECLARE(void, shmemx_ibgetmem_on_stream, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int, void *);
DECLARE(void, shmemx_pmem_on_stream, void *, void *, size_t, int, void *);
DECLARE(void, shmemx_wait_until_all_on_stream, int, void *, size_t, void *, int, uint64_t, void *, void *);
DECLARE(int, shmemx_broadcastmem_on_stream, void *, void *, void *, size_t, int, void *);
DECLARE(int, shmemx_fcollectmem_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_alltoallmem_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_sum_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_sum_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_float_sum_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_sum_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_prod_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_prod_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_float_prod_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_prod_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_min_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_min_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_float_min_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_min_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_max_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_max_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_float_max_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_max_reduce_on_stream, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_reduce_on_stream, void *, void *, void *, size_t, int, int, void *);
DECLARE(void, shmemx_plan_putmem, void *, void *, void *, size_t, int);
DECLARE(void, shmemx_plan_ibputmem, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(void, shmemx_plan_getmem, void *, void *, void *, size_t, int);
DECLARE(void, shmemx_plan_ibgetmem, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, size_t, int);
DECLARE(int, shmemx_mailbox_push, void *, void *, size_t, int);
DECLARE(int, shmemx_float_alltoall_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_alltoall_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_alltoallmem_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_alltoall_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_alltoall_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_float_alltoalls_nb, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, void *);
DECLARE(int, shmemx_double_alltoalls_nb, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, void *);
DECLARE(int, shmemx_int_alltoalls_nb, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, void *);
DECLARE(int, shmemx_long_alltoalls_nb, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, void *);
DECLARE(int, shmemx_alltoallsmem_nb, void *, void *, void *, ptrdiff_t, ptrdiff_t, size_t, void *);
DECLARE(int, shmemx_float_broadcast_nb, void *, void *, void *, size_t, int, void *);
DECLARE(int, shmemx_double_broadcast_nb, void *, void *, void *, size_t, int, void *);
DECLARE(int, shmemx_broadcastmem_nb, void *, void *, void *, size_t, int, void *);
DECLARE(int, shmemx_int_broadcast_nb, void *, void *, void *, size_t, int, void *);
DECLARE(int, shmemx_long_broadcast_nb, void *, void *, void *, size_t, int, void *);
DECLARE(int, shmemx_float_collect_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_collect_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_collectmem_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_collect_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_collect_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_float_fcollect_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_fcollect_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_fcollectmem_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_fcollect_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_fcollect_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int32_and_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int64_and_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int32_or_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int64_or_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int32_xor_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int64_xor_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_max_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_max_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_float_max_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_max_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_min_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_min_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_float_min_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_min_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_sum_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_sum_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_float_sum_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_sum_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_complexd_sum_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_complexf_sum_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_int_prod_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_long_prod_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_float_prod_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_double_prod_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_complexd_prod_reduce_nb, void *, void *, void *, size_t, void *);
DECLARE(int, shmemx_complexf_prod_reduce_nb, void *, void *, void *, size_t, void *);

ENTRY int oxshmem_fortran_f_shmem_addr_accessible(const struct array *addr, int pe) {
    CALL("shmem_addr_accessible");
    void *addr_at = oxshmem_arrays_take(&call, addr, "addr", SYMMETRIC, 0, 0);
    int answer = ROUTINE(shmem_addr_accessible)(addr_at, pe);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_addr_accessible(const struct former_array *addr, int pe) { struct array room[1]; return oxshmem_fortran_f_shmem_addr_accessible(convert(room + 0, addr), pe); }

FAST void *oxshmem_fortran_f_shmem_ptr(const struct array *dest, int pe) {
    if (IS_READY(shmem_ptr) && holds(dest, 0))
        return FOUND(shmem_ptr)(dest->first, pe);
    CALL("shmem_ptr");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, 0, 0);
    void *answer = ROUTINE(shmem_ptr)(dest_at, pe);
    return answer;
}
FORMER void *__shmem_MOD_f_shmem_ptr(const struct former_array *dest, int pe) { struct array room[1]; return oxshmem_fortran_f_shmem_ptr(convert(room + 0, dest), pe); }

FAST void *oxshmem_fortran_f_shmem_team_ptr(void *team, const struct array *dest, int pe) {
    if (IS_READY(shmem_team_ptr) && holds(dest, 0))
        return FOUND(shmem_team_ptr)(team, dest->first, pe);
    CALL("shmem_team_ptr");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, 0, 0);
    void *answer = ROUTINE(shmem_team_ptr)(team, dest_at, pe);
    return answer;
}
FORMER void *__shmem_MOD_f_shmem_team_ptr(void *team, const struct former_array *dest, int pe) { struct array room[1]; return oxshmem_fortran_f_shmem_team_ptr(team, convert(room + 0, dest), pe); }

FAST void oxshmem_fortran_f_shmem_float_put(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_float_put) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_float_put)(dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_float_put)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_float_put(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_float_put(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_float_put(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_float_put(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_double_put(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_double_put) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_double_put)(dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_double_put)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_double_put(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_double_put(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_double_put(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_double_put(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexf_put(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_put64) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_put64)(dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_put64)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_complexf_put(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexf_put(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexf_put(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexf_put(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexd_put(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_put128) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_put128)(dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_put128)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_complexd_put(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexd_put(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexd_put(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexd_put(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_int_put(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_int_put) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_int_put)(dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_int_put)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_int_put(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_int_put(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_int_put(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_int_put(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_long_put(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_long_put) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_long_put)(dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_long_put)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_long_put(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_long_put(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_long_put(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_long_put(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_put(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_float_put(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_float_put) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_ctx_float_put)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_float_put)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_float_put(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_float_put(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_float_put(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_float_put(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_double_put(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_double_put) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_ctx_double_put)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_double_put)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_double_put(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_double_put(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_double_put(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_double_put(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexf_put(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_put64) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_ctx_put64)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_put64)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexf_put(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexf_put(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexf_put(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexf_put(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexd_put(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_put128) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_ctx_put128)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_put128)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexd_put(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexd_put(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexd_put(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexd_put(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_int_put(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_int_put) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_ctx_int_put)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_int_put)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_int_put(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_int_put(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_int_put(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_int_put(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_long_put(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_long_put) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_ctx_long_put)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_long_put)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_long_put(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_long_put(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_long_put(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_long_put(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_put(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_putmem(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_putmem) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_putmem)(dest->first, source->first, nelems, pe);
    CALL("shmem_putmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_putmem)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_putmem(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_putmem(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_putmem(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_putmem(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_putmem(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_putmem(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_putmem(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_putmem) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_ctx_putmem)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_ctx_putmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_putmem)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_putmem(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_putmem(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_putmem(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_putmem(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_putmem(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_putmem(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_float_iput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_float_iput) && holds(dest, times(span(nelems, dst, 1), sizeof(float))) && holds(source, times(span(nelems, sst, 1), sizeof(float))))
        return FOUND(shmem_float_iput)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), sizeof(float)), 0);
    ROUTINE(shmem_float_iput)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_float_iput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_float_iput(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_float_iput(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_float_iput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_double_iput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_double_iput) && holds(dest, times(span(nelems, dst, 1), sizeof(double))) && holds(source, times(span(nelems, sst, 1), sizeof(double))))
        return FOUND(shmem_double_iput)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), sizeof(double)), 0);
    ROUTINE(shmem_double_iput)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_double_iput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_double_iput(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_double_iput(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_double_iput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexf_iput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_iput64) && holds(dest, times(span(nelems, dst, 1), 8)) && holds(source, times(span(nelems, sst, 1), 8)))
        return FOUND(shmem_iput64)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), 8), 0);
    ROUTINE(shmem_iput64)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_complexf_iput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexf_iput(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexf_iput(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexf_iput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexd_iput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_iput128) && holds(dest, times(span(nelems, dst, 1), 16)) && holds(source, times(span(nelems, sst, 1), 16)))
        return FOUND(shmem_iput128)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), 16), 0);
    ROUTINE(shmem_iput128)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_complexd_iput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexd_iput(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexd_iput(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexd_iput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_int_iput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_int_iput) && holds(dest, times(span(nelems, dst, 1), sizeof(int))) && holds(source, times(span(nelems, sst, 1), sizeof(int))))
        return FOUND(shmem_int_iput)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), sizeof(int)), 0);
    ROUTINE(shmem_int_iput)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_int_iput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_int_iput(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_int_iput(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_int_iput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_long_iput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_long_iput) && holds(dest, times(span(nelems, dst, 1), sizeof(long))) && holds(source, times(span(nelems, sst, 1), sizeof(long))))
        return FOUND(shmem_long_iput)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), sizeof(long)), 0);
    ROUTINE(shmem_long_iput)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_long_iput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_long_iput(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_long_iput(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_long_iput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_iput(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_float_iput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_float_iput) && holds(dest, times(span(nelems, dst, 1), sizeof(float))) && holds(source, times(span(nelems, sst, 1), sizeof(float))))
        return FOUND(shmem_ctx_float_iput)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), sizeof(float)), 0);
    ROUTINE(shmem_ctx_float_iput)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_float_iput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_float_iput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_float_iput(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_float_iput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_double_iput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_double_iput) && holds(dest, times(span(nelems, dst, 1), sizeof(double))) && holds(source, times(span(nelems, sst, 1), sizeof(double))))
        return FOUND(shmem_ctx_double_iput)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), sizeof(double)), 0);
    ROUTINE(shmem_ctx_double_iput)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_double_iput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_double_iput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_double_iput(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_double_iput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexf_iput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_iput64) && holds(dest, times(span(nelems, dst, 1), 8)) && holds(source, times(span(nelems, sst, 1), 8)))
        return FOUND(shmem_ctx_iput64)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), 8), 0);
    ROUTINE(shmem_ctx_iput64)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexf_iput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexf_iput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexf_iput(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexf_iput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexd_iput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_iput128) && holds(dest, times(span(nelems, dst, 1), 16)) && holds(source, times(span(nelems, sst, 1), 16)))
        return FOUND(shmem_ctx_iput128)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), 16), 0);
    ROUTINE(shmem_ctx_iput128)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexd_iput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexd_iput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexd_iput(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexd_iput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_int_iput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_int_iput) && holds(dest, times(span(nelems, dst, 1), sizeof(int))) && holds(source, times(span(nelems, sst, 1), sizeof(int))))
        return FOUND(shmem_ctx_int_iput)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), sizeof(int)), 0);
    ROUTINE(shmem_ctx_int_iput)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_int_iput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_int_iput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_int_iput(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_int_iput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_long_iput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_long_iput) && holds(dest, times(span(nelems, dst, 1), sizeof(long))) && holds(source, times(span(nelems, sst, 1), sizeof(long))))
        return FOUND(shmem_ctx_long_iput)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nelems, sst, 1), sizeof(long)), 0);
    ROUTINE(shmem_ctx_long_iput)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_long_iput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_long_iput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_long_iput(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_long_iput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_iput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

ENTRY void oxshmem_fortran_f_shmem_float_ibput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), sizeof(float)), 0);
    ROUTINE(shmem_float_ibput)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_float_ibput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_float_ibput(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_float_ibput(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_float_ibput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_double_ibput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), sizeof(double)), 0);
    ROUTINE(shmem_double_ibput)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_double_ibput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_double_ibput(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_double_ibput(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_double_ibput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_complexf_ibput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), 8), 0);
    ROUTINE(shmem_ibput64)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_complexf_ibput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_complexf_ibput(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_complexf_ibput(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_complexf_ibput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_complexd_ibput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), 16), 0);
    ROUTINE(shmem_ibput128)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_complexd_ibput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_complexd_ibput(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_complexd_ibput(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_complexd_ibput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_int_ibput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), sizeof(int)), 0);
    ROUTINE(shmem_int_ibput)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_int_ibput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_int_ibput(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_int_ibput(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_int_ibput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_long_ibput(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), sizeof(long)), 0);
    ROUTINE(shmem_long_ibput)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_long_ibput(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_long_ibput(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_long_ibput(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_long_ibput(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_ibput(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_float_ibput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), sizeof(float)), 0);
    ROUTINE(shmem_ctx_float_ibput)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_float_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_float_ibput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_float_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_float_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_double_ibput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), sizeof(double)), 0);
    ROUTINE(shmem_ctx_double_ibput)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_double_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_double_ibput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_double_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_double_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_complexf_ibput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), 8), 0);
    ROUTINE(shmem_ctx_ibput64)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexf_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_complexf_ibput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_complexf_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexf_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_complexd_ibput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), 16), 0);
    ROUTINE(shmem_ctx_ibput128)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexd_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_complexd_ibput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_complexd_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexd_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_int_ibput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), sizeof(int)), 0);
    ROUTINE(shmem_ctx_int_ibput)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_int_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_int_ibput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_int_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_int_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_long_ibput(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibput");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nblocks, dst, bsize), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(nblocks, sst, bsize), sizeof(long)), 0);
    ROUTINE(shmem_ctx_long_ibput)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_long_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_long_ibput(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_long_ibput(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_long_ibput(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_ibput(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

FAST void oxshmem_fortran_f_shmem_float_get(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_float_get) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_float_get)(dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_getmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_float_get)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_float_get(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_float_get(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_float_get(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_float_get(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_double_get(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_double_get) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_double_get)(dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_getmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_double_get)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_double_get(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_double_get(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_double_get(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_double_get(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexf_get(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_get64) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_get64)(dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_getmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_get64)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_complexf_get(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexf_get(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexf_get(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexf_get(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexd_get(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_get128) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_get128)(dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_getmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_get128)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_complexd_get(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexd_get(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexd_get(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexd_get(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_int_get(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_int_get) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_int_get)(dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_getmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_int_get)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_int_get(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_int_get(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_int_get(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_int_get(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_long_get(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_long_get) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_long_get)(dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_getmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_long_get)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_long_get(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_long_get(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_long_get(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_long_get(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_get(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_float_get(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_float_get) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_ctx_float_get)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_float_get)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_float_get(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_float_get(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_float_get(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_float_get(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_double_get(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_double_get) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_ctx_double_get)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_double_get)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_double_get(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_double_get(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_double_get(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_double_get(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexf_get(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_get64) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_ctx_get64)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_get64)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexf_get(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexf_get(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexf_get(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexf_get(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexd_get(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_get128) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_ctx_get128)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_get128)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexd_get(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexd_get(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexd_get(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexd_get(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_int_get(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_int_get) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_ctx_int_get)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_int_get)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_int_get(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_int_get(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_int_get(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_int_get(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_long_get(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_long_get) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_ctx_long_get)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_long_get)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_long_get(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_long_get(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_long_get(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_long_get(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_get(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_getmem(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_getmem) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_getmem)(dest->first, source->first, nelems, pe);
    CALL("shmem_getmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_getmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_getmem)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_getmem(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_getmem(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_getmem(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_getmem(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_getmem(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_getmem(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_getmem(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_getmem) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_ctx_getmem)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_ctx_getmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_ctx_getmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmem_ctx_getmem)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_getmem(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_getmem(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_getmem(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_getmem(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_getmem(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_getmem(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_float_iget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_float_iget) && holds(dest, times(span(nelems, dst, 1), sizeof(float))) && holds(source, times(span(nelems, sst, 1), sizeof(float))))
        return FOUND(shmem_float_iget)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(float)), 0);
    ROUTINE(shmem_float_iget)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_float_iget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_float_iget(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_float_iget(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_float_iget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_double_iget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_double_iget) && holds(dest, times(span(nelems, dst, 1), sizeof(double))) && holds(source, times(span(nelems, sst, 1), sizeof(double))))
        return FOUND(shmem_double_iget)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(double)), 0);
    ROUTINE(shmem_double_iget)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_double_iget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_double_iget(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_double_iget(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_double_iget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexf_iget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_iget64) && holds(dest, times(span(nelems, dst, 1), 8)) && holds(source, times(span(nelems, sst, 1), 8)))
        return FOUND(shmem_iget64)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), 8), 0);
    ROUTINE(shmem_iget64)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_complexf_iget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexf_iget(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexf_iget(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexf_iget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexd_iget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_iget128) && holds(dest, times(span(nelems, dst, 1), 16)) && holds(source, times(span(nelems, sst, 1), 16)))
        return FOUND(shmem_iget128)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), 16), 0);
    ROUTINE(shmem_iget128)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_complexd_iget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexd_iget(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexd_iget(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexd_iget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_int_iget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_int_iget) && holds(dest, times(span(nelems, dst, 1), sizeof(int))) && holds(source, times(span(nelems, sst, 1), sizeof(int))))
        return FOUND(shmem_int_iget)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(int)), 0);
    ROUTINE(shmem_int_iget)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_int_iget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_int_iget(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_int_iget(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_int_iget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_long_iget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_long_iget) && holds(dest, times(span(nelems, dst, 1), sizeof(long))) && holds(source, times(span(nelems, sst, 1), sizeof(long))))
        return FOUND(shmem_long_iget)(dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(long)), 0);
    ROUTINE(shmem_long_iget)(dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_long_iget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_long_iget(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_long_iget(dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_long_iget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_iget(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_float_iget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_float_iget) && holds(dest, times(span(nelems, dst, 1), sizeof(float))) && holds(source, times(span(nelems, sst, 1), sizeof(float))))
        return FOUND(shmem_ctx_float_iget)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(float)), 0);
    ROUTINE(shmem_ctx_float_iget)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_float_iget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_float_iget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_float_iget(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_float_iget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_double_iget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_double_iget) && holds(dest, times(span(nelems, dst, 1), sizeof(double))) && holds(source, times(span(nelems, sst, 1), sizeof(double))))
        return FOUND(shmem_ctx_double_iget)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(double)), 0);
    ROUTINE(shmem_ctx_double_iget)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_double_iget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_double_iget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_double_iget(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_double_iget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexf_iget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_iget64) && holds(dest, times(span(nelems, dst, 1), 8)) && holds(source, times(span(nelems, sst, 1), 8)))
        return FOUND(shmem_ctx_iget64)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), 8), 0);
    ROUTINE(shmem_ctx_iget64)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexf_iget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexf_iget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexf_iget(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexf_iget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexd_iget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_iget128) && holds(dest, times(span(nelems, dst, 1), 16)) && holds(source, times(span(nelems, sst, 1), 16)))
        return FOUND(shmem_ctx_iget128)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), 16), 0);
    ROUTINE(shmem_ctx_iget128)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexd_iget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexd_iget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexd_iget(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexd_iget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_int_iget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_int_iget) && holds(dest, times(span(nelems, dst, 1), sizeof(int))) && holds(source, times(span(nelems, sst, 1), sizeof(int))))
        return FOUND(shmem_ctx_int_iget)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(int)), 0);
    ROUTINE(shmem_ctx_int_iget)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_int_iget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_int_iget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_int_iget(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_int_iget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_long_iget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_long_iget) && holds(dest, times(span(nelems, dst, 1), sizeof(long))) && holds(source, times(span(nelems, sst, 1), sizeof(long))))
        return FOUND(shmem_ctx_long_iget)(ctx, dest->first, source->first, dst, sst, nelems, pe);
    CALL("shmem_iget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nelems, dst, 1), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(long)), 0);
    ROUTINE(shmem_ctx_long_iget)(ctx, dest_at, source_at, dst, sst, nelems, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_long_iget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_long_iget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_long_iget(ctx, dest, source, dst, sst, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_long_iget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_iget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe); }

ENTRY void oxshmem_fortran_f_shmem_float_ibget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), sizeof(float)), 0);
    ROUTINE(shmem_float_ibget)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_float_ibget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_float_ibget(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_float_ibget(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_float_ibget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_double_ibget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), sizeof(double)), 0);
    ROUTINE(shmem_double_ibget)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_double_ibget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_double_ibget(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_double_ibget(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_double_ibget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_complexf_ibget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), 8), 0);
    ROUTINE(shmem_ibget64)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_complexf_ibget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_complexf_ibget(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_complexf_ibget(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_complexf_ibget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_complexd_ibget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), 16), 0);
    ROUTINE(shmem_ibget128)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_complexd_ibget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_complexd_ibget(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_complexd_ibget(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_complexd_ibget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_int_ibget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), sizeof(int)), 0);
    ROUTINE(shmem_int_ibget)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_int_ibget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_int_ibget(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_int_ibget(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_int_ibget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_long_ibget(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), sizeof(long)), 0);
    ROUTINE(shmem_long_ibget)(dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_long_ibget(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_long_ibget(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_long_ibget(dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_long_ibget(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_ibget(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_float_ibget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), sizeof(float)), 0);
    ROUTINE(shmem_ctx_float_ibget)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_float_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_float_ibget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_float_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_float_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_double_ibget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), sizeof(double)), 0);
    ROUTINE(shmem_ctx_double_ibget)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_double_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_double_ibget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_double_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_double_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_complexf_ibget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), 8), 0);
    ROUTINE(shmem_ctx_ibget64)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexf_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_complexf_ibget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_complexf_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexf_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_complexd_ibget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), 16), 0);
    ROUTINE(shmem_ctx_ibget128)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexd_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_complexd_ibget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_complexd_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexd_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_int_ibget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), sizeof(int)), 0);
    ROUTINE(shmem_ctx_int_ibget)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_int_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_int_ibget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_int_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_int_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmem_ctx_long_ibget(void *ctx, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmem_ibget");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(nblocks, dst, bsize), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nblocks, sst, bsize), sizeof(long)), 0);
    ROUTINE(shmem_ctx_long_ibget)(ctx, dest_at, source_at, dst, sst, bsize, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_long_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmem_ctx_long_ibget(void *ctx, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmem_ctx_long_ibget(ctx, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_long_ibget(void *ctx, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_ibget(ctx, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

FAST void oxshmem_fortran_f_shmem_float_put_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_float_put_nbi) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_float_put_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_float_put_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_float_put_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_float_put_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_float_put_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_float_put_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_double_put_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_double_put_nbi) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_double_put_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_double_put_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_double_put_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_double_put_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_double_put_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_double_put_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexf_put_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_put64_nbi) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_put64_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_put64_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_complexf_put_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexf_put_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexf_put_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexf_put_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexd_put_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_put128_nbi) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_put128_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_put128_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_complexd_put_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexd_put_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexd_put_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexd_put_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_int_put_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_int_put_nbi) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_int_put_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_int_put_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_int_put_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_int_put_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_int_put_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_int_put_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_long_put_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_long_put_nbi) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_long_put_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_long_put_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_long_put_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_long_put_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_long_put_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_long_put_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_put_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_float_put_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_float_put_nbi) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_ctx_float_put_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_float_put_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_float_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_float_put_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_float_put_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_float_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_double_put_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_double_put_nbi) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_ctx_double_put_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_double_put_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_double_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_double_put_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_double_put_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_double_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexf_put_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_put64_nbi) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_ctx_put64_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_put64_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexf_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexf_put_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexf_put_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexf_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexd_put_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_put128_nbi) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_ctx_put128_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_put128_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexd_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexd_put_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexd_put_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexd_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_int_put_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_int_put_nbi) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_ctx_int_put_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_int_put_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_int_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_int_put_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_int_put_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_int_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_long_put_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_long_put_nbi) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_ctx_long_put_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_put_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_long_put_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_long_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_long_put_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_long_put_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_long_put_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_put_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_putmem_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_putmem_nbi) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_putmem_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_putmem_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_putmem_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_putmem_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_putmem_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_putmem_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_putmem_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_putmem_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_putmem_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_putmem_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_putmem_nbi) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_ctx_putmem_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_ctx_putmem_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_putmem_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_putmem_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_putmem_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_putmem_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_putmem_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_putmem_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_putmem_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_float_get_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_float_get_nbi) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_float_get_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_getmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_float_get_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_float_get_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_float_get_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_float_get_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_float_get_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_double_get_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_double_get_nbi) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_double_get_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_getmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_double_get_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_double_get_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_double_get_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_double_get_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_double_get_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexf_get_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_get64_nbi) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_get64_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_getmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_get64_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_complexf_get_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexf_get_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexf_get_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexf_get_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_complexd_get_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_get128_nbi) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_get128_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_getmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_get128_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_complexd_get_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_complexd_get_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_complexd_get_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_complexd_get_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_int_get_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_int_get_nbi) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_int_get_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_getmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_int_get_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_int_get_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_int_get_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_int_get_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_int_get_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_long_get_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_long_get_nbi) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_long_get_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_getmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_long_get_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_long_get_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_long_get_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_long_get_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_long_get_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_get_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_float_get_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_float_get_nbi) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_ctx_float_get_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_float_get_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_float_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_float_get_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_float_get_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_float_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_double_get_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_double_get_nbi) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_ctx_double_get_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_double_get_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_double_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_double_get_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_double_get_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_double_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexf_get_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_get64_nbi) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_ctx_get64_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_get64_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexf_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexf_get_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexf_get_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexf_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexd_get_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_get128_nbi) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_ctx_get128_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_get128_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexd_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexd_get_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_complexd_get_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexd_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_int_get_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_int_get_nbi) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_ctx_int_get_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_int_get_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_int_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_int_get_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_int_get_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_int_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_long_get_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_long_get_nbi) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_ctx_long_get_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_get_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_ctx_getmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_long_get_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_long_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_long_get_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_long_get_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_long_get_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_get_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_getmem_nbi(const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_getmem_nbi) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_getmem_nbi)(dest->first, source->first, nelems, pe);
    CALL("shmem_getmem_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_getmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_getmem_nbi)(dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_getmem_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_getmem_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_getmem_nbi(const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_getmem_nbi(dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_getmem_nbi(const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_getmem_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_getmem_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    if (IS_READY(shmem_ctx_getmem_nbi) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_ctx_getmem_nbi)(ctx, dest->first, source->first, nelems, pe);
    CALL("shmem_ctx_getmem_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_ctx_getmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        return;
    }
    ROUTINE(shmem_ctx_getmem_nbi)(ctx, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_getmem_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_getmem_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_getmem_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmem_ctx_getmem_nbi(ctx, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_getmem_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_getmem_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

FAST void oxshmem_fortran_f_shmem_float_put_signal(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_float_put_signal) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_float_put_signal)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_float_put_signal)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_float_put_signal)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_float_put_signal(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_float_put_signal(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_float_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_float_put_signal(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_double_put_signal(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_double_put_signal) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_double_put_signal)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_double_put_signal)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_double_put_signal)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_double_put_signal(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_double_put_signal(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_double_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_double_put_signal(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_complexf_put_signal(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_put64_signal) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_put64_signal)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_put64_signal)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_put64_signal)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_complexf_put_signal(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_complexf_put_signal(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_complexf_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_complexf_put_signal(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_complexd_put_signal(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_put128_signal) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_put128_signal)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_put128_signal)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_put128_signal)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_complexd_put_signal(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_complexd_put_signal(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_complexd_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_complexd_put_signal(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_int_put_signal(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_int_put_signal) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_int_put_signal)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_int_put_signal)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_int_put_signal)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_int_put_signal(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_int_put_signal(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_int_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_int_put_signal(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_long_put_signal(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_long_put_signal) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_long_put_signal)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_long_put_signal)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_long_put_signal)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_long_put_signal(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_long_put_signal(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_long_put_signal(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_long_put_signal(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_put_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_float_put_signal(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_float_put_signal) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_ctx_float_put_signal)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_float_put_signal)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_float_put_signal)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_float_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_float_put_signal(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_float_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_float_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_double_put_signal(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_double_put_signal) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_ctx_double_put_signal)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_double_put_signal)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_double_put_signal)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_double_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_double_put_signal(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_double_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_double_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexf_put_signal(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_put64_signal) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_ctx_put64_signal)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_put64_signal)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_put64_signal)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexf_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexf_put_signal(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_complexf_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexf_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexd_put_signal(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_put128_signal) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_ctx_put128_signal)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_put128_signal)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_put128_signal)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexd_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexd_put_signal(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_complexd_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexd_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_int_put_signal(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_int_put_signal) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_ctx_int_put_signal)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_int_put_signal)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_int_put_signal)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_int_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_int_put_signal(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_int_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_int_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_long_put_signal(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_long_put_signal) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_ctx_long_put_signal)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_long_put_signal)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_long_put_signal)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_long_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_long_put_signal(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_long_put_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_long_put_signal(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_put_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_putmem_signal(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_putmem_signal) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_putmem_signal)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_putmem_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_putmem_nd)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_putmem_signal)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_putmem_signal)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_putmem_signal(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_putmem_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_putmem_signal(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_putmem_signal(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_putmem_signal(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_putmem_signal(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_putmem_signal(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_putmem_signal) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_ctx_putmem_signal)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_ctx_putmem_signal");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_ctx_putmem_nd)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_putmem_signal)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_putmem_signal)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_putmem_signal(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_putmem_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_putmem_signal(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_putmem_signal(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_putmem_signal(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_putmem_signal(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_float_put_signal_nbi(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_float_put_signal_nbi) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_float_put_signal_nbi)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_float_put_signal_nbi)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_float_put_signal_nbi)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_float_put_signal_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_float_put_signal_nbi(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_float_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_float_put_signal_nbi(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_float_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_double_put_signal_nbi(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_double_put_signal_nbi) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_double_put_signal_nbi)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_double_put_signal_nbi)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_double_put_signal_nbi)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_double_put_signal_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_double_put_signal_nbi(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_double_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_double_put_signal_nbi(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_double_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_complexf_put_signal_nbi(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_put64_signal_nbi) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_put64_signal_nbi)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_put64_signal_nbi)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_put64_signal_nbi)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_complexf_put_signal_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_complexf_put_signal_nbi(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_complexf_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_complexf_put_signal_nbi(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_complexd_put_signal_nbi(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_put128_signal_nbi) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_put128_signal_nbi)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_put128_signal_nbi)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_put128_signal_nbi)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_complexd_put_signal_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_complexd_put_signal_nbi(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_complexd_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_complexd_put_signal_nbi(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_int_put_signal_nbi(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_int_put_signal_nbi) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_int_put_signal_nbi)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_int_put_signal_nbi)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_int_put_signal_nbi)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_int_put_signal_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_int_put_signal_nbi(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_int_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_int_put_signal_nbi(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_int_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_long_put_signal_nbi(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_long_put_signal_nbi) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_long_put_signal_nbi)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_long_put_signal_nbi)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_long_put_signal_nbi)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_long_put_signal_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_long_put_signal_nbi(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_long_put_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_long_put_signal_nbi(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_long_put_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_float_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_float_put_signal_nbi) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmem_ctx_float_put_signal_nbi)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_float_put_signal_nbi)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_float_put_signal_nbi)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_float_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_float_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_float_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_float_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_float_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_double_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_double_put_signal_nbi) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmem_ctx_double_put_signal_nbi)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_double_put_signal_nbi)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_double_put_signal_nbi)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_double_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_double_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_double_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_double_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_double_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexf_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_put64_signal_nbi) && holds(dest, times(nelems, 8)) && holds(source, times(nelems, 8)))
        return FOUND(shmem_ctx_put64_signal_nbi)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 8), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 8), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 8), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_put64_signal_nbi)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_put64_signal_nbi)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexf_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexf_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_complexf_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexf_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexf_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_complexd_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_put128_signal_nbi) && holds(dest, times(nelems, 16)) && holds(source, times(nelems, 16)))
        return FOUND(shmem_ctx_put128_signal_nbi)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, 16), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, 16), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, 16), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_put128_signal_nbi)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_put128_signal_nbi)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_complexd_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_complexd_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_complexd_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_complexd_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_complexd_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_int_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_int_put_signal_nbi) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmem_ctx_int_put_signal_nbi)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_int_put_signal_nbi)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_int_put_signal_nbi)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_int_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_int_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_int_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_int_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_int_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_long_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_long_put_signal_nbi) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmem_ctx_long_put_signal_nbi)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_put_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_long_put_signal_nbi)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_long_put_signal_nbi)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_long_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_long_put_signal_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_long_put_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_long_put_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_long_put_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_putmem_signal_nbi(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_putmem_signal_nbi) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_putmem_signal_nbi)(dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_putmem_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_fence)();
        ROUTINE(shmem_putmem_signal_nbi)(dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_putmem_signal_nbi)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_putmem_signal_nbi(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_putmem_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_putmem_signal_nbi(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_putmem_signal_nbi(dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_putmem_signal_nbi(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_putmem_signal_nbi(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

FAST void oxshmem_fortran_f_shmem_ctx_putmem_signal_nbi(void *ctx, const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) {
    if (IS_READY(shmem_ctx_putmem_signal_nbi) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmem_ctx_putmem_signal_nbi)(ctx, dest->first, source->first, nelems, sig_addr, signal, sig_op, pe);
    CALL("shmem_ctx_putmem_signal_nbi");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, NULL);
        }
        ROUTINE(shmem_ctx_fence)(ctx);
        ROUTINE(shmem_ctx_putmem_signal_nbi)(ctx, dest_at, source_at, 0, sig_addr, signal, sig_op, pe);
        return;
    }
    ROUTINE(shmem_ctx_putmem_signal_nbi)(ctx, dest_at, source_at, nelems, sig_addr, signal, sig_op, pe);
}
FORMER void __shmem_MOD_f_shmem_ctx_putmem_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_putmem_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }
FAST void oxshmem_fortran_i_shmem_ctx_putmem_signal_nbi(void *ctx, const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { return oxshmem_fortran_f_shmem_ctx_putmem_signal_nbi(ctx, dest, source, nelems, sig_addr, signal, sig_op, pe); }
FORMER void __shmem_MOD_i_shmem_ctx_putmem_signal_nbi(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe) { struct array room[2]; return oxshmem_fortran_f_shmem_ctx_putmem_signal_nbi(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe); }

ENTRY int oxshmem_fortran_f_shmem_float_alltoall(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_alltoall");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(times(nelems, members(team)), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(times(nelems, members(team)), sizeof(float)), 0);
    int answer = ROUTINE(shmem_float_alltoall)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_alltoall(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_float_alltoall(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_float_alltoall(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_float_alltoall(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_double_alltoall(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_alltoall");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(times(nelems, members(team)), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(times(nelems, members(team)), sizeof(double)), 0);
    int answer = ROUTINE(shmem_double_alltoall)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_alltoall(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_double_alltoall(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_double_alltoall(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_double_alltoall(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_complexf_alltoall(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    nelems = times(nelems, 8);
    CALL("shmem_alltoall");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, members(team)), 0);
    int answer = ROUTINE(shmem_alltoallmem)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexf_alltoall(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_complexf_alltoall(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_complexf_alltoall(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_complexf_alltoall(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_complexd_alltoall(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    nelems = times(nelems, 16);
    CALL("shmem_alltoall");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, members(team)), 0);
    int answer = ROUTINE(shmem_alltoallmem)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexd_alltoall(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_complexd_alltoall(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_complexd_alltoall(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_complexd_alltoall(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_int_alltoall(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_alltoall");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(times(nelems, members(team)), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(times(nelems, members(team)), sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_alltoall)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_alltoall(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_int_alltoall(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_int_alltoall(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_int_alltoall(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_long_alltoall(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_alltoall");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(times(nelems, members(team)), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(times(nelems, members(team)), sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_alltoall)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_alltoall(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_long_alltoall(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_long_alltoall(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_long_alltoall(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_alltoall(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_alltoallmem(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_alltoallmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, members(team)), 0);
    int answer = ROUTINE(shmem_alltoallmem)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_alltoallmem(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_alltoallmem(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_alltoallmem(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_alltoallmem(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_alltoallmem(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_alltoallmem(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_float_alltoalls(void *team, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) {
    CALL("shmem_alltoalls");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(times(nelems, members(team)), dst, 1), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(times(nelems, members(team)), sst, 1), sizeof(float)), 0);
    int answer = ROUTINE(shmem_float_alltoalls)(team, dest_at, source_at, dst, sst, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_alltoalls(void *team, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_alltoalls(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems); }
ENTRY int oxshmem_fortran_i_shmem_float_alltoalls(void *team, const struct array *dest, const struct array *source, int dst, int sst, int nelems) { return oxshmem_fortran_f_shmem_float_alltoalls(team, dest, source, dst, sst, nelems); }
FORMER int __shmem_MOD_i_shmem_float_alltoalls(void *team, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_alltoalls(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems); }

ENTRY int oxshmem_fortran_f_shmem_double_alltoalls(void *team, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) {
    CALL("shmem_alltoalls");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(times(nelems, members(team)), dst, 1), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(times(nelems, members(team)), sst, 1), sizeof(double)), 0);
    int answer = ROUTINE(shmem_double_alltoalls)(team, dest_at, source_at, dst, sst, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_alltoalls(void *team, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_alltoalls(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems); }
ENTRY int oxshmem_fortran_i_shmem_double_alltoalls(void *team, const struct array *dest, const struct array *source, int dst, int sst, int nelems) { return oxshmem_fortran_f_shmem_double_alltoalls(team, dest, source, dst, sst, nelems); }
FORMER int __shmem_MOD_i_shmem_double_alltoalls(void *team, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_alltoalls(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems); }

ENTRY int oxshmem_fortran_f_shmem_int_alltoalls(void *team, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) {
    CALL("shmem_alltoalls");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(times(nelems, members(team)), dst, 1), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(times(nelems, members(team)), sst, 1), sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_alltoalls)(team, dest_at, source_at, dst, sst, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_alltoalls(void *team, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_alltoalls(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems); }
ENTRY int oxshmem_fortran_i_shmem_int_alltoalls(void *team, const struct array *dest, const struct array *source, int dst, int sst, int nelems) { return oxshmem_fortran_f_shmem_int_alltoalls(team, dest, source, dst, sst, nelems); }
FORMER int __shmem_MOD_i_shmem_int_alltoalls(void *team, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_alltoalls(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems); }

ENTRY int oxshmem_fortran_f_shmem_long_alltoalls(void *team, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) {
    CALL("shmem_alltoalls");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(span(times(nelems, members(team)), dst, 1), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(span(times(nelems, members(team)), sst, 1), sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_alltoalls)(team, dest_at, source_at, dst, sst, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_alltoalls(void *team, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_alltoalls(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems); }
ENTRY int oxshmem_fortran_i_shmem_long_alltoalls(void *team, const struct array *dest, const struct array *source, int dst, int sst, int nelems) { return oxshmem_fortran_f_shmem_long_alltoalls(team, dest, source, dst, sst, nelems); }
FORMER int __shmem_MOD_i_shmem_long_alltoalls(void *team, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_alltoalls(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems); }

ENTRY int oxshmem_fortran_f_shmem_alltoallsmem(void *team, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) {
    CALL("shmem_alltoallsmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, span(times(nelems, members(team)), dst, 1), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, span(times(nelems, members(team)), sst, 1), 0);
    int answer = ROUTINE(shmem_alltoallsmem)(team, dest_at, source_at, dst, sst, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_alltoallsmem(void *team, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_alltoallsmem(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems); }
ENTRY int oxshmem_fortran_i_shmem_alltoallsmem(void *team, const struct array *dest, const struct array *source, int dst, int sst, int nelems) { return oxshmem_fortran_f_shmem_alltoallsmem(team, dest, source, dst, sst, nelems); }
FORMER int __shmem_MOD_i_shmem_alltoallsmem(void *team, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_alltoallsmem(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems); }

ENTRY int oxshmem_fortran_f_shmem_float_broadcast(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root) {
    CALL("shmem_broadcast");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(is_root(team, PE_root) ? nelems : 0, sizeof(float)), 0);
    int answer = ROUTINE(shmem_float_broadcast)(team, dest_at, source_at, nelems, PE_root);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_broadcast(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_float_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }
ENTRY int oxshmem_fortran_i_shmem_float_broadcast(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root) { return oxshmem_fortran_f_shmem_float_broadcast(team, dest, source, nelems, PE_root); }
FORMER int __shmem_MOD_i_shmem_float_broadcast(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_float_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }

ENTRY int oxshmem_fortran_f_shmem_double_broadcast(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root) {
    CALL("shmem_broadcast");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(is_root(team, PE_root) ? nelems : 0, sizeof(double)), 0);
    int answer = ROUTINE(shmem_double_broadcast)(team, dest_at, source_at, nelems, PE_root);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_broadcast(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_double_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }
ENTRY int oxshmem_fortran_i_shmem_double_broadcast(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root) { return oxshmem_fortran_f_shmem_double_broadcast(team, dest, source, nelems, PE_root); }
FORMER int __shmem_MOD_i_shmem_double_broadcast(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_double_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }

ENTRY int oxshmem_fortran_f_shmem_complexf_broadcast(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root) {
    nelems = times(nelems, 8);
    CALL("shmem_broadcast");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, is_root(team, PE_root) ? nelems : 0, 0);
    int answer = ROUTINE(shmem_broadcastmem)(team, dest_at, source_at, nelems, PE_root);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexf_broadcast(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }
ENTRY int oxshmem_fortran_i_shmem_complexf_broadcast(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root) { return oxshmem_fortran_f_shmem_complexf_broadcast(team, dest, source, nelems, PE_root); }
FORMER int __shmem_MOD_i_shmem_complexf_broadcast(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }

ENTRY int oxshmem_fortran_f_shmem_complexd_broadcast(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root) {
    nelems = times(nelems, 16);
    CALL("shmem_broadcast");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, is_root(team, PE_root) ? nelems : 0, 0);
    int answer = ROUTINE(shmem_broadcastmem)(team, dest_at, source_at, nelems, PE_root);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexd_broadcast(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }
ENTRY int oxshmem_fortran_i_shmem_complexd_broadcast(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root) { return oxshmem_fortran_f_shmem_complexd_broadcast(team, dest, source, nelems, PE_root); }
FORMER int __shmem_MOD_i_shmem_complexd_broadcast(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }

ENTRY int oxshmem_fortran_f_shmem_int_broadcast(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root) {
    CALL("shmem_broadcast");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(is_root(team, PE_root) ? nelems : 0, sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_broadcast)(team, dest_at, source_at, nelems, PE_root);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_broadcast(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_int_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }
ENTRY int oxshmem_fortran_i_shmem_int_broadcast(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root) { return oxshmem_fortran_f_shmem_int_broadcast(team, dest, source, nelems, PE_root); }
FORMER int __shmem_MOD_i_shmem_int_broadcast(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_int_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }

ENTRY int oxshmem_fortran_f_shmem_long_broadcast(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root) {
    CALL("shmem_broadcast");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(is_root(team, PE_root) ? nelems : 0, sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_broadcast)(team, dest_at, source_at, nelems, PE_root);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_broadcast(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_long_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }
ENTRY int oxshmem_fortran_i_shmem_long_broadcast(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root) { return oxshmem_fortran_f_shmem_long_broadcast(team, dest, source, nelems, PE_root); }
FORMER int __shmem_MOD_i_shmem_long_broadcast(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_long_broadcast(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }

ENTRY int oxshmem_fortran_f_shmem_broadcastmem(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root) {
    CALL("shmem_broadcastmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, is_root(team, PE_root) ? nelems : 0, 0);
    int answer = ROUTINE(shmem_broadcastmem)(team, dest_at, source_at, nelems, PE_root);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_broadcastmem(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_broadcastmem(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }
ENTRY int oxshmem_fortran_i_shmem_broadcastmem(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root) { return oxshmem_fortran_f_shmem_broadcastmem(team, dest, source, nelems, PE_root); }
FORMER int __shmem_MOD_i_shmem_broadcastmem(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root) { struct array room[2]; return oxshmem_fortran_f_shmem_broadcastmem(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root); }

ENTRY int oxshmem_fortran_f_shmem_float_collect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_collect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(float)), 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(float)), 0);
    oxshmem_arrays_limit_collect(&call, team, dest, dest_at);
    int answer = ROUTINE(shmem_float_collect)(team, dest_at, source_at, nelems);
    oxshmem_arrays_limit_collect(&call, team, dest, NULL);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_collect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_float_collect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_float_collect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_float_collect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_double_collect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_collect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(double)), 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(double)), 0);
    oxshmem_arrays_limit_collect(&call, team, dest, dest_at);
    int answer = ROUTINE(shmem_double_collect)(team, dest_at, source_at, nelems);
    oxshmem_arrays_limit_collect(&call, team, dest, NULL);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_collect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_double_collect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_double_collect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_double_collect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_complexf_collect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    nelems = times(nelems, 8);
    CALL("shmem_collect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, nelems, 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, nelems, 0);
    oxshmem_arrays_limit_collect(&call, team, dest, dest_at);
    int answer = ROUTINE(shmem_collectmem)(team, dest_at, source_at, nelems);
    oxshmem_arrays_limit_collect(&call, team, dest, NULL);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexf_collect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_complexf_collect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_complexf_collect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_complexf_collect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_complexd_collect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    nelems = times(nelems, 16);
    CALL("shmem_collect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, nelems, 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, nelems, 0);
    oxshmem_arrays_limit_collect(&call, team, dest, dest_at);
    int answer = ROUTINE(shmem_collectmem)(team, dest_at, source_at, nelems);
    oxshmem_arrays_limit_collect(&call, team, dest, NULL);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexd_collect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_complexd_collect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_complexd_collect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_complexd_collect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_int_collect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_collect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(int)), 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(int)), 0);
    oxshmem_arrays_limit_collect(&call, team, dest, dest_at);
    int answer = ROUTINE(shmem_int_collect)(team, dest_at, source_at, nelems);
    oxshmem_arrays_limit_collect(&call, team, dest, NULL);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_collect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_int_collect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_int_collect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_int_collect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_long_collect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_collect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(long)), 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(long)), 0);
    oxshmem_arrays_limit_collect(&call, team, dest, dest_at);
    int answer = ROUTINE(shmem_long_collect)(team, dest_at, source_at, nelems);
    oxshmem_arrays_limit_collect(&call, team, dest, NULL);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_collect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_long_collect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_long_collect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_long_collect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_collect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_float_fcollect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_fcollect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(times(nelems, members(team)), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(float)), 0);
    int answer = ROUTINE(shmem_float_fcollect)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_fcollect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_float_fcollect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_float_fcollect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_float_fcollect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_double_fcollect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_fcollect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(times(nelems, members(team)), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(double)), 0);
    int answer = ROUTINE(shmem_double_fcollect)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_fcollect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_double_fcollect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_double_fcollect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_double_fcollect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_complexf_fcollect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    nelems = times(nelems, 8);
    CALL("shmem_fcollect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, nelems, 0);
    int answer = ROUTINE(shmem_fcollectmem)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexf_fcollect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_complexf_fcollect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_complexf_fcollect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_complexf_fcollect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_complexd_fcollect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    nelems = times(nelems, 16);
    CALL("shmem_fcollect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, nelems, 0);
    int answer = ROUTINE(shmem_fcollectmem)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexd_fcollect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_complexd_fcollect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_complexd_fcollect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_complexd_fcollect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_int_fcollect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_fcollect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(times(nelems, members(team)), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_fcollect)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_fcollect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_int_fcollect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_int_fcollect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_int_fcollect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_long_fcollect(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_fcollect");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(times(nelems, members(team)), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_fcollect)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_fcollect(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_long_fcollect(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_long_fcollect(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_long_fcollect(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_fcollect(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_collectmem(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_collectmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, nelems, 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, nelems, 0);
    oxshmem_arrays_limit_collect(&call, team, dest, dest_at);
    int answer = ROUTINE(shmem_collectmem)(team, dest_at, source_at, nelems);
    oxshmem_arrays_limit_collect(&call, team, dest, NULL);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_collectmem(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_collectmem(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_collectmem(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_collectmem(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_collectmem(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_collectmem(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_fcollectmem(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_fcollectmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, nelems, 0);
    int answer = ROUTINE(shmem_fcollectmem)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_fcollectmem(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_fcollectmem(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_fcollectmem(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_fcollectmem(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_fcollectmem(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_fcollectmem(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_int32_and_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_and_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(int32_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(int32_t)), 0);
    int answer = ROUTINE(shmem_int32_and_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int32_and_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int32_and_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_int32_and_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_int32_and_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_int32_and_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int32_and_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_int64_and_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_and_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(int64_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(int64_t)), 0);
    int answer = ROUTINE(shmem_int64_and_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int64_and_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int64_and_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_int64_and_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_int64_and_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_int64_and_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int64_and_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_int32_or_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_or_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(int32_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(int32_t)), 0);
    int answer = ROUTINE(shmem_int32_or_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int32_or_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int32_or_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_int32_or_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_int32_or_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_int32_or_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int32_or_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_int64_or_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_or_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(int64_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(int64_t)), 0);
    int answer = ROUTINE(shmem_int64_or_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int64_or_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int64_or_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_int64_or_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_int64_or_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_int64_or_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int64_or_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_int32_xor_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_xor_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(int32_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(int32_t)), 0);
    int answer = ROUTINE(shmem_int32_xor_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int32_xor_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int32_xor_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_int32_xor_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_int32_xor_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_int32_xor_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int32_xor_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_int64_xor_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_xor_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(int64_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(int64_t)), 0);
    int answer = ROUTINE(shmem_int64_xor_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int64_xor_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int64_xor_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_int64_xor_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_int64_xor_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_int64_xor_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int64_xor_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_int_max_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_max_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_max_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_max_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int_max_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_int_max_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_int_max_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_int_max_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int_max_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_long_max_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_max_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_max_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_max_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_long_max_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_long_max_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_long_max_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_long_max_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_long_max_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_float_max_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_max_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmem_float_max_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_max_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_float_max_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_float_max_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_float_max_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_float_max_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_float_max_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_double_max_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_max_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmem_double_max_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_max_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_double_max_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_double_max_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_double_max_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_double_max_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_double_max_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_int_min_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_min_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_min_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_min_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int_min_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_int_min_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_int_min_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_int_min_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int_min_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_long_min_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_min_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_min_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_min_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_long_min_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_long_min_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_long_min_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_long_min_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_long_min_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_float_min_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_min_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmem_float_min_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_min_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_float_min_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_float_min_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_float_min_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_float_min_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_float_min_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_double_min_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_min_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmem_double_min_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_min_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_double_min_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_double_min_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_double_min_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_double_min_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_double_min_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_int_sum_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_sum_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_sum_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_int_sum_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_int_sum_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_int_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_long_sum_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_sum_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_sum_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_long_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_long_sum_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_long_sum_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_long_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_long_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_float_sum_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_sum_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmem_float_sum_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_float_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_float_sum_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_float_sum_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_float_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_float_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_double_sum_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_sum_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmem_double_sum_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_double_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_double_sum_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_double_sum_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_double_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_double_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_complexd_sum_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_sum_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(double _Complex)), 0);
    int answer = ROUTINE(shmem_complexd_sum_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexd_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_complexd_sum_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_complexd_sum_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_complexd_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_complexf_sum_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_sum_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(float _Complex)), 0);
    int answer = ROUTINE(shmem_complexf_sum_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexf_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_complexf_sum_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_complexf_sum_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_complexf_sum_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_sum_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_int_prod_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_prod_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_prod_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_int_prod_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_int_prod_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_int_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_int_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_long_prod_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_prod_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_prod_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_long_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_long_prod_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_long_prod_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_long_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_long_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_float_prod_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_prod_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmem_float_prod_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_float_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_float_prod_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_float_prod_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_float_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_float_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_double_prod_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_prod_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmem_double_prod_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_double_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_double_prod_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_double_prod_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_double_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_double_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_complexd_prod_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_prod_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(double _Complex)), 0);
    int answer = ROUTINE(shmem_complexd_prod_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexd_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_complexd_prod_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_complexd_prod_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_complexd_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_complexf_prod_reduce(void *team, const struct array *dest, const struct array *source, size_t nreduce) {
    CALL("shmem_prod_reduce");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nreduce, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nreduce, sizeof(float _Complex)), 0);
    int answer = ROUTINE(shmem_complexf_prod_reduce)(team, dest_at, source_at, nreduce);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexf_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }
ENTRY int oxshmem_fortran_i_shmem_complexf_prod_reduce(void *team, const struct array *dest, const struct array *source, int nreduce) { return oxshmem_fortran_f_shmem_complexf_prod_reduce(team, dest, source, nreduce); }
FORMER int __shmem_MOD_i_shmem_complexf_prod_reduce(void *team, const struct former_array *dest, const struct former_array *source, int nreduce) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_prod_reduce(team, convert(room + 0, dest), convert(room + 1, source), nreduce); }

ENTRY int oxshmem_fortran_f_shmem_int_sum_inscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_inscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_sum_inscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_int_sum_inscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_int_sum_inscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_int_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_long_sum_inscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_inscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_sum_inscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_long_sum_inscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_long_sum_inscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_long_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_float_sum_inscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_inscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(float)), 0);
    int answer = ROUTINE(shmem_float_sum_inscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_float_sum_inscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_float_sum_inscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_float_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_double_sum_inscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_inscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(double)), 0);
    int answer = ROUTINE(shmem_double_sum_inscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_double_sum_inscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_double_sum_inscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_double_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_complexd_sum_inscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_inscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(double _Complex)), 0);
    int answer = ROUTINE(shmem_complexd_sum_inscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexd_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_complexd_sum_inscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_complexd_sum_inscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_complexd_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_complexf_sum_inscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_inscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(float _Complex)), 0);
    int answer = ROUTINE(shmem_complexf_sum_inscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexf_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_complexf_sum_inscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_complexf_sum_inscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_complexf_sum_inscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_sum_inscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_int_sum_exscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_exscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_sum_exscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_int_sum_exscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_int_sum_exscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_int_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_int_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_long_sum_exscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_exscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_sum_exscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_long_sum_exscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_long_sum_exscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_long_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_long_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_float_sum_exscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_exscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(float)), 0);
    int answer = ROUTINE(shmem_float_sum_exscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_float_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_float_sum_exscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_float_sum_exscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_float_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_float_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_double_sum_exscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_exscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(double)), 0);
    int answer = ROUTINE(shmem_double_sum_exscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_double_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_double_sum_exscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_double_sum_exscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_double_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_double_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_complexd_sum_exscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_exscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(double _Complex)), 0);
    int answer = ROUTINE(shmem_complexd_sum_exscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexd_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_complexd_sum_exscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_complexd_sum_exscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_complexd_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexd_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY int oxshmem_fortran_f_shmem_complexf_sum_exscan(void *team, const struct array *dest, const struct array *source, size_t nelems) {
    CALL("shmem_sum_exscan");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, times(nelems, sizeof(float _Complex)), 0);
    int answer = ROUTINE(shmem_complexf_sum_exscan)(team, dest_at, source_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_complexf_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }
ENTRY int oxshmem_fortran_i_shmem_complexf_sum_exscan(void *team, const struct array *dest, const struct array *source, int nelems) { return oxshmem_fortran_f_shmem_complexf_sum_exscan(team, dest, source, nelems); }
FORMER int __shmem_MOD_i_shmem_complexf_sum_exscan(void *team, const struct former_array *dest, const struct former_array *source, int nelems) { struct array room[2]; return oxshmem_fortran_f_shmem_complexf_sum_exscan(team, convert(room + 0, dest), convert(room + 1, source), nelems); }

ENTRY void oxshmem_fortran_f_shmem_int_wait_until_all(const struct array *ivars, size_t nelems, const struct array *status, int cmp, int cmp_value) {
    CALL("shmem_wait_until_all");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmem_int_wait_until_all)(ivars_at, nelems, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_int_wait_until_all(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, int cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_int_wait_until_all(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }
ENTRY void oxshmem_fortran_i_shmem_int_wait_until_all(const struct array *ivars, int nelems, const struct array *status, int cmp, int cmp_value) { return oxshmem_fortran_f_shmem_int_wait_until_all(ivars, nelems, status, cmp, cmp_value); }
FORMER void __shmem_MOD_i_shmem_int_wait_until_all(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, int cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_int_wait_until_all(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }

ENTRY void oxshmem_fortran_f_shmem_long_wait_until_all(const struct array *ivars, size_t nelems, const struct array *status, int cmp, long cmp_value) {
    CALL("shmem_wait_until_all");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmem_long_wait_until_all)(ivars_at, nelems, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_long_wait_until_all(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, long cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_long_wait_until_all(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }
ENTRY void oxshmem_fortran_i_shmem_long_wait_until_all(const struct array *ivars, int nelems, const struct array *status, int cmp, long cmp_value) { return oxshmem_fortran_f_shmem_long_wait_until_all(ivars, nelems, status, cmp, cmp_value); }
FORMER void __shmem_MOD_i_shmem_long_wait_until_all(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, long cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_long_wait_until_all(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }

ENTRY size_t oxshmem_fortran_f_shmem_int_wait_until_any(const struct array *ivars, size_t nelems, const struct array *status, int cmp, int cmp_value) {
    CALL("shmem_wait_until_any");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_int_wait_until_any)(ivars_at, nelems, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_int_wait_until_any(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, int cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_int_wait_until_any(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }
ENTRY size_t oxshmem_fortran_i_shmem_int_wait_until_any(const struct array *ivars, int nelems, const struct array *status, int cmp, int cmp_value) { return oxshmem_fortran_f_shmem_int_wait_until_any(ivars, nelems, status, cmp, cmp_value); }
FORMER size_t __shmem_MOD_i_shmem_int_wait_until_any(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, int cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_int_wait_until_any(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }

ENTRY size_t oxshmem_fortran_f_shmem_long_wait_until_any(const struct array *ivars, size_t nelems, const struct array *status, int cmp, long cmp_value) {
    CALL("shmem_wait_until_any");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_long_wait_until_any)(ivars_at, nelems, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_long_wait_until_any(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, long cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_long_wait_until_any(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }
ENTRY size_t oxshmem_fortran_i_shmem_long_wait_until_any(const struct array *ivars, int nelems, const struct array *status, int cmp, long cmp_value) { return oxshmem_fortran_f_shmem_long_wait_until_any(ivars, nelems, status, cmp, cmp_value); }
FORMER size_t __shmem_MOD_i_shmem_long_wait_until_any(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, long cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_long_wait_until_any(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }

ENTRY size_t oxshmem_fortran_f_shmem_int_wait_until_some(const struct array *ivars, size_t nelems, const struct array *indices, const struct array *status, int cmp, int cmp_value) {
    CALL("shmem_wait_until_some");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *indices_at = oxshmem_arrays_take(&call, indices, "indices", WRITTEN, times(nelems, sizeof(size_t)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_int_wait_until_some)(ivars_at, nelems, indices_at, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_int_wait_until_some(const struct former_array *ivars, size_t nelems, const struct former_array *indices, const struct former_array *status, int cmp, int cmp_value) { struct array room[3]; return oxshmem_fortran_f_shmem_int_wait_until_some(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, cmp_value); }
ENTRY size_t oxshmem_fortran_i_shmem_int_wait_until_some(const struct array *ivars, int nelems, const struct array *indices, const struct array *status, int cmp, int cmp_value) { return oxshmem_fortran_f_shmem_int_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value); }
FORMER size_t __shmem_MOD_i_shmem_int_wait_until_some(const struct former_array *ivars, int nelems, const struct former_array *indices, const struct former_array *status, int cmp, int cmp_value) { struct array room[3]; return oxshmem_fortran_f_shmem_int_wait_until_some(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, cmp_value); }

ENTRY size_t oxshmem_fortran_f_shmem_long_wait_until_some(const struct array *ivars, size_t nelems, const struct array *indices, const struct array *status, int cmp, long cmp_value) {
    CALL("shmem_wait_until_some");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *indices_at = oxshmem_arrays_take(&call, indices, "indices", WRITTEN, times(nelems, sizeof(size_t)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_long_wait_until_some)(ivars_at, nelems, indices_at, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_long_wait_until_some(const struct former_array *ivars, size_t nelems, const struct former_array *indices, const struct former_array *status, int cmp, long cmp_value) { struct array room[3]; return oxshmem_fortran_f_shmem_long_wait_until_some(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, cmp_value); }
ENTRY size_t oxshmem_fortran_i_shmem_long_wait_until_some(const struct array *ivars, int nelems, const struct array *indices, const struct array *status, int cmp, long cmp_value) { return oxshmem_fortran_f_shmem_long_wait_until_some(ivars, nelems, indices, status, cmp, cmp_value); }
FORMER size_t __shmem_MOD_i_shmem_long_wait_until_some(const struct former_array *ivars, int nelems, const struct former_array *indices, const struct former_array *status, int cmp, long cmp_value) { struct array room[3]; return oxshmem_fortran_f_shmem_long_wait_until_some(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, cmp_value); }

ENTRY void oxshmem_fortran_f_shmem_int_wait_until_all_vector(const struct array *ivars, size_t nelems, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_wait_until_all_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmem_int_wait_until_all_vector)(ivars_at, nelems, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_int_wait_until_all_vector(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_int_wait_until_all_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }
ENTRY void oxshmem_fortran_i_shmem_int_wait_until_all_vector(const struct array *ivars, int nelems, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_int_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values); }
FORMER void __shmem_MOD_i_shmem_int_wait_until_all_vector(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_int_wait_until_all_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }

ENTRY void oxshmem_fortran_f_shmem_long_wait_until_all_vector(const struct array *ivars, size_t nelems, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_wait_until_all_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(long)), 0);
    ROUTINE(shmem_long_wait_until_all_vector)(ivars_at, nelems, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_long_wait_until_all_vector(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_long_wait_until_all_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }
ENTRY void oxshmem_fortran_i_shmem_long_wait_until_all_vector(const struct array *ivars, int nelems, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_long_wait_until_all_vector(ivars, nelems, status, cmp, cmp_values); }
FORMER void __shmem_MOD_i_shmem_long_wait_until_all_vector(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_long_wait_until_all_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }

ENTRY size_t oxshmem_fortran_f_shmem_int_wait_until_any_vector(const struct array *ivars, size_t nelems, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_wait_until_any_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_int_wait_until_any_vector)(ivars_at, nelems, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_int_wait_until_any_vector(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_int_wait_until_any_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }
ENTRY size_t oxshmem_fortran_i_shmem_int_wait_until_any_vector(const struct array *ivars, int nelems, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_int_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values); }
FORMER size_t __shmem_MOD_i_shmem_int_wait_until_any_vector(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_int_wait_until_any_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }

ENTRY size_t oxshmem_fortran_f_shmem_long_wait_until_any_vector(const struct array *ivars, size_t nelems, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_wait_until_any_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(long)), 0);
    size_t answer = ROUTINE(shmem_long_wait_until_any_vector)(ivars_at, nelems, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_long_wait_until_any_vector(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_long_wait_until_any_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }
ENTRY size_t oxshmem_fortran_i_shmem_long_wait_until_any_vector(const struct array *ivars, int nelems, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_long_wait_until_any_vector(ivars, nelems, status, cmp, cmp_values); }
FORMER size_t __shmem_MOD_i_shmem_long_wait_until_any_vector(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_long_wait_until_any_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }

ENTRY size_t oxshmem_fortran_f_shmem_int_wait_until_some_vector(const struct array *ivars, size_t nelems, const struct array *indices, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_wait_until_some_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *indices_at = oxshmem_arrays_take(&call, indices, "indices", WRITTEN, times(nelems, sizeof(size_t)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_int_wait_until_some_vector)(ivars_at, nelems, indices_at, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_int_wait_until_some_vector(const struct former_array *ivars, size_t nelems, const struct former_array *indices, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[4]; return oxshmem_fortran_f_shmem_int_wait_until_some_vector(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, convert(room + 3, cmp_values)); }
ENTRY size_t oxshmem_fortran_i_shmem_int_wait_until_some_vector(const struct array *ivars, int nelems, const struct array *indices, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_int_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values); }
FORMER size_t __shmem_MOD_i_shmem_int_wait_until_some_vector(const struct former_array *ivars, int nelems, const struct former_array *indices, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[4]; return oxshmem_fortran_f_shmem_int_wait_until_some_vector(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, convert(room + 3, cmp_values)); }

ENTRY size_t oxshmem_fortran_f_shmem_long_wait_until_some_vector(const struct array *ivars, size_t nelems, const struct array *indices, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_wait_until_some_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *indices_at = oxshmem_arrays_take(&call, indices, "indices", WRITTEN, times(nelems, sizeof(size_t)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(long)), 0);
    size_t answer = ROUTINE(shmem_long_wait_until_some_vector)(ivars_at, nelems, indices_at, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_long_wait_until_some_vector(const struct former_array *ivars, size_t nelems, const struct former_array *indices, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[4]; return oxshmem_fortran_f_shmem_long_wait_until_some_vector(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, convert(room + 3, cmp_values)); }
ENTRY size_t oxshmem_fortran_i_shmem_long_wait_until_some_vector(const struct array *ivars, int nelems, const struct array *indices, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_long_wait_until_some_vector(ivars, nelems, indices, status, cmp, cmp_values); }
FORMER size_t __shmem_MOD_i_shmem_long_wait_until_some_vector(const struct former_array *ivars, int nelems, const struct former_array *indices, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[4]; return oxshmem_fortran_f_shmem_long_wait_until_some_vector(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, convert(room + 3, cmp_values)); }

ENTRY int oxshmem_fortran_f_shmem_int_test_all(const struct array *ivars, size_t nelems, const struct array *status, int cmp, int cmp_value) {
    CALL("shmem_test_all");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_test_all)(ivars_at, nelems, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_test_all(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, int cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_int_test_all(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }
ENTRY int oxshmem_fortran_i_shmem_int_test_all(const struct array *ivars, int nelems, const struct array *status, int cmp, int cmp_value) { return oxshmem_fortran_f_shmem_int_test_all(ivars, nelems, status, cmp, cmp_value); }
FORMER int __shmem_MOD_i_shmem_int_test_all(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, int cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_int_test_all(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }

ENTRY int oxshmem_fortran_f_shmem_long_test_all(const struct array *ivars, size_t nelems, const struct array *status, int cmp, long cmp_value) {
    CALL("shmem_test_all");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    int answer = ROUTINE(shmem_long_test_all)(ivars_at, nelems, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_test_all(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, long cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_long_test_all(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }
ENTRY int oxshmem_fortran_i_shmem_long_test_all(const struct array *ivars, int nelems, const struct array *status, int cmp, long cmp_value) { return oxshmem_fortran_f_shmem_long_test_all(ivars, nelems, status, cmp, cmp_value); }
FORMER int __shmem_MOD_i_shmem_long_test_all(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, long cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_long_test_all(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }

ENTRY size_t oxshmem_fortran_f_shmem_int_test_any(const struct array *ivars, size_t nelems, const struct array *status, int cmp, int cmp_value) {
    CALL("shmem_test_any");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_int_test_any)(ivars_at, nelems, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_int_test_any(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, int cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_int_test_any(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }
ENTRY size_t oxshmem_fortran_i_shmem_int_test_any(const struct array *ivars, int nelems, const struct array *status, int cmp, int cmp_value) { return oxshmem_fortran_f_shmem_int_test_any(ivars, nelems, status, cmp, cmp_value); }
FORMER size_t __shmem_MOD_i_shmem_int_test_any(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, int cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_int_test_any(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }

ENTRY size_t oxshmem_fortran_f_shmem_long_test_any(const struct array *ivars, size_t nelems, const struct array *status, int cmp, long cmp_value) {
    CALL("shmem_test_any");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_long_test_any)(ivars_at, nelems, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_long_test_any(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, long cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_long_test_any(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }
ENTRY size_t oxshmem_fortran_i_shmem_long_test_any(const struct array *ivars, int nelems, const struct array *status, int cmp, long cmp_value) { return oxshmem_fortran_f_shmem_long_test_any(ivars, nelems, status, cmp, cmp_value); }
FORMER size_t __shmem_MOD_i_shmem_long_test_any(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, long cmp_value) { struct array room[2]; return oxshmem_fortran_f_shmem_long_test_any(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value); }

ENTRY size_t oxshmem_fortran_f_shmem_int_test_some(const struct array *ivars, size_t nelems, const struct array *indices, const struct array *status, int cmp, int cmp_value) {
    CALL("shmem_test_some");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *indices_at = oxshmem_arrays_take(&call, indices, "indices", WRITTEN, times(nelems, sizeof(size_t)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_int_test_some)(ivars_at, nelems, indices_at, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_int_test_some(const struct former_array *ivars, size_t nelems, const struct former_array *indices, const struct former_array *status, int cmp, int cmp_value) { struct array room[3]; return oxshmem_fortran_f_shmem_int_test_some(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, cmp_value); }
ENTRY size_t oxshmem_fortran_i_shmem_int_test_some(const struct array *ivars, int nelems, const struct array *indices, const struct array *status, int cmp, int cmp_value) { return oxshmem_fortran_f_shmem_int_test_some(ivars, nelems, indices, status, cmp, cmp_value); }
FORMER size_t __shmem_MOD_i_shmem_int_test_some(const struct former_array *ivars, int nelems, const struct former_array *indices, const struct former_array *status, int cmp, int cmp_value) { struct array room[3]; return oxshmem_fortran_f_shmem_int_test_some(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, cmp_value); }

ENTRY size_t oxshmem_fortran_f_shmem_long_test_some(const struct array *ivars, size_t nelems, const struct array *indices, const struct array *status, int cmp, long cmp_value) {
    CALL("shmem_test_some");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *indices_at = oxshmem_arrays_take(&call, indices, "indices", WRITTEN, times(nelems, sizeof(size_t)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_long_test_some)(ivars_at, nelems, indices_at, status_at, cmp, cmp_value);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_long_test_some(const struct former_array *ivars, size_t nelems, const struct former_array *indices, const struct former_array *status, int cmp, long cmp_value) { struct array room[3]; return oxshmem_fortran_f_shmem_long_test_some(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, cmp_value); }
ENTRY size_t oxshmem_fortran_i_shmem_long_test_some(const struct array *ivars, int nelems, const struct array *indices, const struct array *status, int cmp, long cmp_value) { return oxshmem_fortran_f_shmem_long_test_some(ivars, nelems, indices, status, cmp, cmp_value); }
FORMER size_t __shmem_MOD_i_shmem_long_test_some(const struct former_array *ivars, int nelems, const struct former_array *indices, const struct former_array *status, int cmp, long cmp_value) { struct array room[3]; return oxshmem_fortran_f_shmem_long_test_some(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, cmp_value); }

ENTRY int oxshmem_fortran_f_shmem_int_test_all_vector(const struct array *ivars, size_t nelems, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_test_all_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(int)), 0);
    int answer = ROUTINE(shmem_int_test_all_vector)(ivars_at, nelems, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_int_test_all_vector(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_int_test_all_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }
ENTRY int oxshmem_fortran_i_shmem_int_test_all_vector(const struct array *ivars, int nelems, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_int_test_all_vector(ivars, nelems, status, cmp, cmp_values); }
FORMER int __shmem_MOD_i_shmem_int_test_all_vector(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_int_test_all_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }

ENTRY int oxshmem_fortran_f_shmem_long_test_all_vector(const struct array *ivars, size_t nelems, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_test_all_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(long)), 0);
    int answer = ROUTINE(shmem_long_test_all_vector)(ivars_at, nelems, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmem_long_test_all_vector(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_long_test_all_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }
ENTRY int oxshmem_fortran_i_shmem_long_test_all_vector(const struct array *ivars, int nelems, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_long_test_all_vector(ivars, nelems, status, cmp, cmp_values); }
FORMER int __shmem_MOD_i_shmem_long_test_all_vector(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_long_test_all_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }

ENTRY size_t oxshmem_fortran_f_shmem_int_test_any_vector(const struct array *ivars, size_t nelems, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_test_any_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_int_test_any_vector)(ivars_at, nelems, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_int_test_any_vector(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_int_test_any_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }
ENTRY size_t oxshmem_fortran_i_shmem_int_test_any_vector(const struct array *ivars, int nelems, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_int_test_any_vector(ivars, nelems, status, cmp, cmp_values); }
FORMER size_t __shmem_MOD_i_shmem_int_test_any_vector(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_int_test_any_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }

ENTRY size_t oxshmem_fortran_f_shmem_long_test_any_vector(const struct array *ivars, size_t nelems, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_test_any_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(long)), 0);
    size_t answer = ROUTINE(shmem_long_test_any_vector)(ivars_at, nelems, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_long_test_any_vector(const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_long_test_any_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }
ENTRY size_t oxshmem_fortran_i_shmem_long_test_any_vector(const struct array *ivars, int nelems, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_long_test_any_vector(ivars, nelems, status, cmp, cmp_values); }
FORMER size_t __shmem_MOD_i_shmem_long_test_any_vector(const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[3]; return oxshmem_fortran_f_shmem_long_test_any_vector(convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, convert(room + 2, cmp_values)); }

ENTRY size_t oxshmem_fortran_f_shmem_int_test_some_vector(const struct array *ivars, size_t nelems, const struct array *indices, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_test_some_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *indices_at = oxshmem_arrays_take(&call, indices, "indices", WRITTEN, times(nelems, sizeof(size_t)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(int)), 0);
    size_t answer = ROUTINE(shmem_int_test_some_vector)(ivars_at, nelems, indices_at, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_int_test_some_vector(const struct former_array *ivars, size_t nelems, const struct former_array *indices, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[4]; return oxshmem_fortran_f_shmem_int_test_some_vector(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, convert(room + 3, cmp_values)); }
ENTRY size_t oxshmem_fortran_i_shmem_int_test_some_vector(const struct array *ivars, int nelems, const struct array *indices, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_int_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values); }
FORMER size_t __shmem_MOD_i_shmem_int_test_some_vector(const struct former_array *ivars, int nelems, const struct former_array *indices, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[4]; return oxshmem_fortran_f_shmem_int_test_some_vector(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, convert(room + 3, cmp_values)); }

ENTRY size_t oxshmem_fortran_f_shmem_long_test_some_vector(const struct array *ivars, size_t nelems, const struct array *indices, const struct array *status, int cmp, const struct array *cmp_values) {
    CALL("shmem_test_some_vector");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *indices_at = oxshmem_arrays_take(&call, indices, "indices", WRITTEN, times(nelems, sizeof(size_t)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", READ, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", READ, times(nelems, sizeof(long)), 0);
    size_t answer = ROUTINE(shmem_long_test_some_vector)(ivars_at, nelems, indices_at, status_at, cmp, cmp_values_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER size_t __shmem_MOD_f_shmem_long_test_some_vector(const struct former_array *ivars, size_t nelems, const struct former_array *indices, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[4]; return oxshmem_fortran_f_shmem_long_test_some_vector(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, convert(room + 3, cmp_values)); }
ENTRY size_t oxshmem_fortran_i_shmem_long_test_some_vector(const struct array *ivars, int nelems, const struct array *indices, const struct array *status, int cmp, const struct array *cmp_values) { return oxshmem_fortran_f_shmem_long_test_some_vector(ivars, nelems, indices, status, cmp, cmp_values); }
FORMER size_t __shmem_MOD_i_shmem_long_test_some_vector(const struct former_array *ivars, int nelems, const struct former_array *indices, const struct former_array *status, int cmp, const struct former_array *cmp_values) { struct array room[4]; return oxshmem_fortran_f_shmem_long_test_some_vector(convert(room + 0, ivars), nelems, convert(room + 1, indices), convert(room + 2, status), cmp, convert(room + 3, cmp_values)); }

ENTRY void oxshmem_fortran_f_shmem_pe_quiet(const struct array *target_pes, size_t npes) {
    CALL("shmem_pe_quiet");
    void *target_pes_at = oxshmem_arrays_take(&call, target_pes, "target_pes", READ, times(npes, sizeof(int)), 0);
    ROUTINE(shmem_pe_quiet)(target_pes_at, npes);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_pe_quiet(const struct former_array *target_pes, size_t npes) { struct array room[1]; return oxshmem_fortran_f_shmem_pe_quiet(convert(room + 0, target_pes), npes); }
ENTRY void oxshmem_fortran_i_shmem_pe_quiet(const struct array *target_pes, int npes) { return oxshmem_fortran_f_shmem_pe_quiet(target_pes, npes); }
FORMER void __shmem_MOD_i_shmem_pe_quiet(const struct former_array *target_pes, int npes) { struct array room[1]; return oxshmem_fortran_f_shmem_pe_quiet(convert(room + 0, target_pes), npes); }

ENTRY void oxshmem_fortran_f_shmem_ctx_pe_quiet(void *ctx, const struct array *target_pes, size_t npes) {
    CALL("shmem_ctx_pe_quiet");
    void *target_pes_at = oxshmem_arrays_take(&call, target_pes, "target_pes", READ, times(npes, sizeof(int)), 0);
    ROUTINE(shmem_ctx_pe_quiet)(ctx, target_pes_at, npes);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmem_ctx_pe_quiet(void *ctx, const struct former_array *target_pes, size_t npes) { struct array room[1]; return oxshmem_fortran_f_shmem_ctx_pe_quiet(ctx, convert(room + 0, target_pes), npes); }
ENTRY void oxshmem_fortran_i_shmem_ctx_pe_quiet(void *ctx, const struct array *target_pes, int npes) { return oxshmem_fortran_f_shmem_ctx_pe_quiet(ctx, target_pes, npes); }
FORMER void __shmem_MOD_i_shmem_ctx_pe_quiet(void *ctx, const struct former_array *target_pes, int npes) { struct array room[1]; return oxshmem_fortran_f_shmem_ctx_pe_quiet(ctx, convert(room + 0, target_pes), npes); }

FAST void oxshmem_fortran_f_shmemx_int_acc(const struct array *dest, const struct array *source, int scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_int_acc) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmemx_int_acc)(dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), sizeof(int))) {
            ROUTINE(shmemx_int_acc_nd)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_int_acc)(dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_int_acc(const struct former_array *dest, const struct former_array *source, int scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_int_acc(const struct array *dest, const struct array *source, int scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_int_acc(dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_int_acc(const struct former_array *dest, const struct former_array *source, int scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_long_acc(const struct array *dest, const struct array *source, long scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_long_acc) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmemx_long_acc)(dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), sizeof(long))) {
            ROUTINE(shmemx_long_acc_nd)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_long_acc)(dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_long_acc(const struct former_array *dest, const struct former_array *source, long scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_long_acc(const struct array *dest, const struct array *source, long scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_long_acc(dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_long_acc(const struct former_array *dest, const struct former_array *source, long scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_float_acc(const struct array *dest, const struct array *source, float scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_float_acc) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmemx_float_acc)(dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), sizeof(float))) {
            ROUTINE(shmemx_float_acc_nd)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_float_acc)(dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_float_acc(const struct former_array *dest, const struct former_array *source, float scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_float_acc(const struct array *dest, const struct array *source, float scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_float_acc(dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_float_acc(const struct former_array *dest, const struct former_array *source, float scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_double_acc(const struct array *dest, const struct array *source, double scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_double_acc) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmemx_double_acc)(dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), sizeof(double))) {
            ROUTINE(shmemx_double_acc_nd)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_double_acc)(dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_double_acc(const struct former_array *dest, const struct former_array *source, double scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_double_acc(const struct array *dest, const struct array *source, double scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_double_acc(dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_double_acc(const struct former_array *dest, const struct former_array *source, double scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_complexf_acc(const struct array *dest, const struct array *source, float _Complex scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_complexf_acc) && holds(dest, times(nelems, sizeof(float _Complex))) && holds(source, times(nelems, sizeof(float _Complex))))
        return FOUND(shmemx_complexf_acc)(dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float _Complex)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float _Complex)), sizeof(float _Complex))) {
            ROUTINE(shmemx_complexf_acc_nd)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_complexf_acc)(dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_complexf_acc(const struct former_array *dest, const struct former_array *source, float _Complex scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_complexf_acc(const struct array *dest, const struct array *source, float _Complex scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_complexf_acc(dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_complexf_acc(const struct former_array *dest, const struct former_array *source, float _Complex scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_complexd_acc(const struct array *dest, const struct array *source, double _Complex scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_complexd_acc) && holds(dest, times(nelems, sizeof(double _Complex))) && holds(source, times(nelems, sizeof(double _Complex))))
        return FOUND(shmemx_complexd_acc)(dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double _Complex)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double _Complex)), sizeof(double _Complex))) {
            ROUTINE(shmemx_complexd_acc_nd)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_complexd_acc)(dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_complexd_acc(const struct former_array *dest, const struct former_array *source, double _Complex scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_complexd_acc(const struct array *dest, const struct array *source, double _Complex scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_complexd_acc(dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_complexd_acc(const struct former_array *dest, const struct former_array *source, double _Complex scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_acc(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_ctx_int_acc(void *ctx, const struct array *dest, const struct array *source, int scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_ctx_int_acc) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmemx_ctx_int_acc)(ctx, dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), sizeof(int))) {
            ROUTINE(shmemx_ctx_int_acc_nd)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_ctx_int_acc)(ctx, dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_ctx_int_acc(void *ctx, const struct former_array *dest, const struct former_array *source, int scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_int_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_ctx_int_acc(void *ctx, const struct array *dest, const struct array *source, int scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_ctx_int_acc(ctx, dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_ctx_int_acc(void *ctx, const struct former_array *dest, const struct former_array *source, int scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_int_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_ctx_long_acc(void *ctx, const struct array *dest, const struct array *source, long scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_ctx_long_acc) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmemx_ctx_long_acc)(ctx, dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), sizeof(long))) {
            ROUTINE(shmemx_ctx_long_acc_nd)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_ctx_long_acc)(ctx, dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_ctx_long_acc(void *ctx, const struct former_array *dest, const struct former_array *source, long scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_long_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_ctx_long_acc(void *ctx, const struct array *dest, const struct array *source, long scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_ctx_long_acc(ctx, dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_ctx_long_acc(void *ctx, const struct former_array *dest, const struct former_array *source, long scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_long_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_ctx_float_acc(void *ctx, const struct array *dest, const struct array *source, float scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_ctx_float_acc) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmemx_ctx_float_acc)(ctx, dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), sizeof(float))) {
            ROUTINE(shmemx_ctx_float_acc_nd)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_ctx_float_acc)(ctx, dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_ctx_float_acc(void *ctx, const struct former_array *dest, const struct former_array *source, float scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_float_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_ctx_float_acc(void *ctx, const struct array *dest, const struct array *source, float scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_ctx_float_acc(ctx, dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_ctx_float_acc(void *ctx, const struct former_array *dest, const struct former_array *source, float scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_float_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_ctx_double_acc(void *ctx, const struct array *dest, const struct array *source, double scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_ctx_double_acc) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmemx_ctx_double_acc)(ctx, dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), sizeof(double))) {
            ROUTINE(shmemx_ctx_double_acc_nd)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_ctx_double_acc)(ctx, dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_ctx_double_acc(void *ctx, const struct former_array *dest, const struct former_array *source, double scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_double_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_ctx_double_acc(void *ctx, const struct array *dest, const struct array *source, double scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_ctx_double_acc(ctx, dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_ctx_double_acc(void *ctx, const struct former_array *dest, const struct former_array *source, double scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_double_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_ctx_complexf_acc(void *ctx, const struct array *dest, const struct array *source, float _Complex scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_ctx_complexf_acc) && holds(dest, times(nelems, sizeof(float _Complex))) && holds(source, times(nelems, sizeof(float _Complex))))
        return FOUND(shmemx_ctx_complexf_acc)(ctx, dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float _Complex)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float _Complex)), sizeof(float _Complex))) {
            ROUTINE(shmemx_ctx_complexf_acc_nd)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_ctx_complexf_acc)(ctx, dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_ctx_complexf_acc(void *ctx, const struct former_array *dest, const struct former_array *source, float _Complex scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_complexf_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_ctx_complexf_acc(void *ctx, const struct array *dest, const struct array *source, float _Complex scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_ctx_complexf_acc(ctx, dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_ctx_complexf_acc(void *ctx, const struct former_array *dest, const struct former_array *source, float _Complex scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_complexf_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_ctx_complexd_acc(void *ctx, const struct array *dest, const struct array *source, double _Complex scale, size_t nelems, int pe) {
    if (IS_READY(shmemx_ctx_complexd_acc) && holds(dest, times(nelems, sizeof(double _Complex))) && holds(source, times(nelems, sizeof(double _Complex))))
        return FOUND(shmemx_ctx_complexd_acc)(ctx, dest->first, source->first, scale, nelems, pe);
    CALL("shmemx_acc");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double _Complex)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double _Complex)), sizeof(double _Complex))) {
            ROUTINE(shmemx_ctx_complexd_acc_nd)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe);
        }
        return;
    }
    ROUTINE(shmemx_ctx_complexd_acc)(ctx, dest_at, source_at, scale, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_ctx_complexd_acc(void *ctx, const struct former_array *dest, const struct former_array *source, double _Complex scale, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_complexd_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }
FAST void oxshmem_fortran_i_shmemx_ctx_complexd_acc(void *ctx, const struct array *dest, const struct array *source, double _Complex scale, int nelems, int pe) { return oxshmem_fortran_f_shmemx_ctx_complexd_acc(ctx, dest, source, scale, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_ctx_complexd_acc(void *ctx, const struct former_array *dest, const struct former_array *source, double _Complex scale, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_complexd_acc(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe); }

FAST void oxshmem_fortran_f_shmemx_int_acc_nb(const struct array *dest, const struct array *source, int scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_int_acc_nb) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmemx_int_acc_nb)(dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), sizeof(int))) {
            ROUTINE(shmemx_int_acc_nd_nb)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(int))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_int_acc_nb)(dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_int_acc_nb(const struct former_array *dest, const struct former_array *source, int scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_int_acc_nb(const struct array *dest, const struct array *source, int scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_int_acc_nb(dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_int_acc_nb(const struct former_array *dest, const struct former_array *source, int scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_long_acc_nb(const struct array *dest, const struct array *source, long scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_long_acc_nb) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmemx_long_acc_nb)(dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), sizeof(long))) {
            ROUTINE(shmemx_long_acc_nd_nb)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(long))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_long_acc_nb)(dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_long_acc_nb(const struct former_array *dest, const struct former_array *source, long scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_long_acc_nb(const struct array *dest, const struct array *source, long scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_long_acc_nb(dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_long_acc_nb(const struct former_array *dest, const struct former_array *source, long scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_float_acc_nb(const struct array *dest, const struct array *source, float scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_float_acc_nb) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmemx_float_acc_nb)(dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), sizeof(float))) {
            ROUTINE(shmemx_float_acc_nd_nb)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(float))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_float_acc_nb)(dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_float_acc_nb(const struct former_array *dest, const struct former_array *source, float scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_float_acc_nb(const struct array *dest, const struct array *source, float scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_float_acc_nb(dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_float_acc_nb(const struct former_array *dest, const struct former_array *source, float scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_double_acc_nb(const struct array *dest, const struct array *source, double scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_double_acc_nb) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmemx_double_acc_nb)(dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), sizeof(double))) {
            ROUTINE(shmemx_double_acc_nd_nb)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(double))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_double_acc_nb)(dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_double_acc_nb(const struct former_array *dest, const struct former_array *source, double scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_double_acc_nb(const struct array *dest, const struct array *source, double scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_double_acc_nb(dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_double_acc_nb(const struct former_array *dest, const struct former_array *source, double scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_complexf_acc_nb(const struct array *dest, const struct array *source, float _Complex scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_complexf_acc_nb) && holds(dest, times(nelems, sizeof(float _Complex))) && holds(source, times(nelems, sizeof(float _Complex))))
        return FOUND(shmemx_complexf_acc_nb)(dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float _Complex)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float _Complex)), sizeof(float _Complex))) {
            ROUTINE(shmemx_complexf_acc_nd_nb)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(float _Complex))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_complexf_acc_nb)(dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_complexf_acc_nb(const struct former_array *dest, const struct former_array *source, float _Complex scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_complexf_acc_nb(const struct array *dest, const struct array *source, float _Complex scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_complexf_acc_nb(dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_complexf_acc_nb(const struct former_array *dest, const struct former_array *source, float _Complex scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_complexd_acc_nb(const struct array *dest, const struct array *source, double _Complex scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_complexd_acc_nb) && holds(dest, times(nelems, sizeof(double _Complex))) && holds(source, times(nelems, sizeof(double _Complex))))
        return FOUND(shmemx_complexd_acc_nb)(dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double _Complex)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double _Complex)), sizeof(double _Complex))) {
            ROUTINE(shmemx_complexd_acc_nd_nb)(piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(double _Complex))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_complexd_acc_nb)(dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_complexd_acc_nb(const struct former_array *dest, const struct former_array *source, double _Complex scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_complexd_acc_nb(const struct array *dest, const struct array *source, double _Complex scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_complexd_acc_nb(dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_complexd_acc_nb(const struct former_array *dest, const struct former_array *source, double _Complex scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_acc_nb(convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_ctx_int_acc_nb(void *ctx, const struct array *dest, const struct array *source, int scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_ctx_int_acc_nb) && holds(dest, times(nelems, sizeof(int))) && holds(source, times(nelems, sizeof(int))))
        return FOUND(shmemx_ctx_int_acc_nb)(ctx, dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(int)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(int)), sizeof(int))) {
            ROUTINE(shmemx_ctx_int_acc_nd_nb)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(int))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_ctx_int_acc_nb)(ctx, dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_ctx_int_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, int scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_int_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_ctx_int_acc_nb(void *ctx, const struct array *dest, const struct array *source, int scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_int_acc_nb(ctx, dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_ctx_int_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, int scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_int_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_ctx_long_acc_nb(void *ctx, const struct array *dest, const struct array *source, long scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_ctx_long_acc_nb) && holds(dest, times(nelems, sizeof(long))) && holds(source, times(nelems, sizeof(long))))
        return FOUND(shmemx_ctx_long_acc_nb)(ctx, dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(long)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(long)), sizeof(long))) {
            ROUTINE(shmemx_ctx_long_acc_nd_nb)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(long))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_ctx_long_acc_nb)(ctx, dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_ctx_long_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, long scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_long_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_ctx_long_acc_nb(void *ctx, const struct array *dest, const struct array *source, long scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_long_acc_nb(ctx, dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_ctx_long_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, long scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_long_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_ctx_float_acc_nb(void *ctx, const struct array *dest, const struct array *source, float scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_ctx_float_acc_nb) && holds(dest, times(nelems, sizeof(float))) && holds(source, times(nelems, sizeof(float))))
        return FOUND(shmemx_ctx_float_acc_nb)(ctx, dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float)), sizeof(float))) {
            ROUTINE(shmemx_ctx_float_acc_nd_nb)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(float))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_ctx_float_acc_nb)(ctx, dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_ctx_float_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, float scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_float_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_ctx_float_acc_nb(void *ctx, const struct array *dest, const struct array *source, float scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_float_acc_nb(ctx, dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_ctx_float_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, float scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_float_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_ctx_double_acc_nb(void *ctx, const struct array *dest, const struct array *source, double scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_ctx_double_acc_nb) && holds(dest, times(nelems, sizeof(double))) && holds(source, times(nelems, sizeof(double))))
        return FOUND(shmemx_ctx_double_acc_nb)(ctx, dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double)), sizeof(double))) {
            ROUTINE(shmemx_ctx_double_acc_nd_nb)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(double))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_ctx_double_acc_nb)(ctx, dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_ctx_double_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, double scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_double_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_ctx_double_acc_nb(void *ctx, const struct array *dest, const struct array *source, double scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_double_acc_nb(ctx, dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_ctx_double_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, double scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_double_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_ctx_complexf_acc_nb(void *ctx, const struct array *dest, const struct array *source, float _Complex scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_ctx_complexf_acc_nb) && holds(dest, times(nelems, sizeof(float _Complex))) && holds(source, times(nelems, sizeof(float _Complex))))
        return FOUND(shmemx_ctx_complexf_acc_nb)(ctx, dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(float _Complex)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(float _Complex)), sizeof(float _Complex))) {
            ROUTINE(shmemx_ctx_complexf_acc_nd_nb)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(float _Complex))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_ctx_complexf_acc_nb)(ctx, dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_ctx_complexf_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, float _Complex scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_complexf_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_ctx_complexf_acc_nb(void *ctx, const struct array *dest, const struct array *source, float _Complex scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_complexf_acc_nb(ctx, dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_ctx_complexf_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, float _Complex scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_complexf_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_ctx_complexd_acc_nb(void *ctx, const struct array *dest, const struct array *source, double _Complex scale, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_ctx_complexd_acc_nb) && holds(dest, times(nelems, sizeof(double _Complex))) && holds(source, times(nelems, sizeof(double _Complex))))
        return FOUND(shmemx_ctx_complexd_acc_nb)(ctx, dest->first, source->first, scale, nelems, pe, request);
    CALL("shmemx_acc_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, times(nelems, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, times(nelems, sizeof(double _Complex)), 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, times(nelems, sizeof(double _Complex)), sizeof(double _Complex))) {
            ROUTINE(shmemx_ctx_complexd_acc_nd_nb)(ctx, piece.dest, piece.source, scale, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < times(nelems, sizeof(double _Complex))) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_ctx_complexd_acc_nb)(ctx, dest_at, source_at, scale, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_ctx_complexd_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, double _Complex scale, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_complexd_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_ctx_complexd_acc_nb(void *ctx, const struct array *dest, const struct array *source, double _Complex scale, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_complexd_acc_nb(ctx, dest, source, scale, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_ctx_complexd_acc_nb(void *ctx, const struct former_array *dest, const struct former_array *source, double _Complex scale, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_complexd_acc_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, nelems, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_int_acc_nd(const struct array *dest, const struct array *source, int scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(int)), 0);
    ROUTINE(shmemx_int_acc_nd)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_int_acc_nd(const struct former_array *dest, const struct former_array *source, int scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_int_acc_nd(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_long_acc_nd(const struct array *dest, const struct array *source, long scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(long)), 0);
    ROUTINE(shmemx_long_acc_nd)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_long_acc_nd(const struct former_array *dest, const struct former_array *source, long scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_long_acc_nd(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_float_acc_nd(const struct array *dest, const struct array *source, float scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(float)), 0);
    ROUTINE(shmemx_float_acc_nd)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_float_acc_nd(const struct former_array *dest, const struct former_array *source, float scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_float_acc_nd(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_double_acc_nd(const struct array *dest, const struct array *source, double scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(double)), 0);
    ROUTINE(shmemx_double_acc_nd)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_double_acc_nd(const struct former_array *dest, const struct former_array *source, double scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_double_acc_nd(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_complexf_acc_nd(const struct array *dest, const struct array *source, float _Complex scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(float _Complex)), 0);
    ROUTINE(shmemx_complexf_acc_nd)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_complexf_acc_nd(const struct former_array *dest, const struct former_array *source, float _Complex scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_complexf_acc_nd(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_complexd_acc_nd(const struct array *dest, const struct array *source, double _Complex scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(double _Complex)), 0);
    ROUTINE(shmemx_complexd_acc_nd)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_complexd_acc_nd(const struct former_array *dest, const struct former_array *source, double _Complex scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_complexd_acc_nd(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_int_acc_nd(void *ctx, const struct array *dest, const struct array *source, int scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_int_acc_nd)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_int_acc_nd(void *ctx, const struct former_array *dest, const struct former_array *source, int scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_int_acc_nd(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_long_acc_nd(void *ctx, const struct array *dest, const struct array *source, long scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(long)), 0);
    ROUTINE(shmemx_ctx_long_acc_nd)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_long_acc_nd(void *ctx, const struct former_array *dest, const struct former_array *source, long scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_long_acc_nd(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_float_acc_nd(void *ctx, const struct array *dest, const struct array *source, float scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(float)), 0);
    ROUTINE(shmemx_ctx_float_acc_nd)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_float_acc_nd(void *ctx, const struct former_array *dest, const struct former_array *source, float scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_float_acc_nd(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_double_acc_nd(void *ctx, const struct array *dest, const struct array *source, double scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(double)), 0);
    ROUTINE(shmemx_ctx_double_acc_nd)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_double_acc_nd(void *ctx, const struct former_array *dest, const struct former_array *source, double scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_double_acc_nd(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_complexf_acc_nd(void *ctx, const struct array *dest, const struct array *source, float _Complex scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(float _Complex)), 0);
    ROUTINE(shmemx_ctx_complexf_acc_nd)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_complexf_acc_nd(void *ctx, const struct former_array *dest, const struct former_array *source, float _Complex scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_complexf_acc_nd(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_complexd_acc_nd(void *ctx, const struct array *dest, const struct array *source, double _Complex scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_acc_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, sizeof(double _Complex)), 0);
    ROUTINE(shmemx_ctx_complexd_acc_nd)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_complexd_acc_nd(void *ctx, const struct former_array *dest, const struct former_array *source, double _Complex scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_complexd_acc_nd(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_int_acc_nd_nb(const struct array *dest, const struct array *source, int scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(int)), 0);
    ROUTINE(shmemx_int_acc_nd_nb)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_int_acc_nd_nb(const struct former_array *dest, const struct former_array *source, int scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_int_acc_nd_nb(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_long_acc_nd_nb(const struct array *dest, const struct array *source, long scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(long)), 0);
    ROUTINE(shmemx_long_acc_nd_nb)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_long_acc_nd_nb(const struct former_array *dest, const struct former_array *source, long scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_long_acc_nd_nb(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_float_acc_nd_nb(const struct array *dest, const struct array *source, float scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(float)), 0);
    ROUTINE(shmemx_float_acc_nd_nb)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_float_acc_nd_nb(const struct former_array *dest, const struct former_array *source, float scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_float_acc_nd_nb(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_double_acc_nd_nb(const struct array *dest, const struct array *source, double scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(double)), 0);
    ROUTINE(shmemx_double_acc_nd_nb)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_double_acc_nd_nb(const struct former_array *dest, const struct former_array *source, double scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_double_acc_nd_nb(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_complexf_acc_nd_nb(const struct array *dest, const struct array *source, float _Complex scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(float _Complex)), 0);
    ROUTINE(shmemx_complexf_acc_nd_nb)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_complexf_acc_nd_nb(const struct former_array *dest, const struct former_array *source, float _Complex scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_complexf_acc_nd_nb(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_complexd_acc_nd_nb(const struct array *dest, const struct array *source, double _Complex scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(double _Complex)), 0);
    ROUTINE(shmemx_complexd_acc_nd_nb)(dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_complexd_acc_nd_nb(const struct former_array *dest, const struct former_array *source, double _Complex scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_complexd_acc_nd_nb(convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_int_acc_nd_nb(void *ctx, const struct array *dest, const struct array *source, int scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_int_acc_nd_nb)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_int_acc_nd_nb(void *ctx, const struct former_array *dest, const struct former_array *source, int scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_int_acc_nd_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_long_acc_nd_nb(void *ctx, const struct array *dest, const struct array *source, long scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(long)), 0);
    ROUTINE(shmemx_ctx_long_acc_nd_nb)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_long_acc_nd_nb(void *ctx, const struct former_array *dest, const struct former_array *source, long scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_long_acc_nd_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_float_acc_nd_nb(void *ctx, const struct array *dest, const struct array *source, float scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(float)), 0);
    ROUTINE(shmemx_ctx_float_acc_nd_nb)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_float_acc_nd_nb(void *ctx, const struct former_array *dest, const struct former_array *source, float scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_float_acc_nd_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_double_acc_nd_nb(void *ctx, const struct array *dest, const struct array *source, double scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(double)), 0);
    ROUTINE(shmemx_ctx_double_acc_nd_nb)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_double_acc_nd_nb(void *ctx, const struct former_array *dest, const struct former_array *source, double scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_double_acc_nd_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_complexf_acc_nd_nb(void *ctx, const struct array *dest, const struct array *source, float _Complex scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(float _Complex)), 0);
    ROUTINE(shmemx_ctx_complexf_acc_nd_nb)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_complexf_acc_nd_nb(void *ctx, const struct former_array *dest, const struct former_array *source, float _Complex scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_complexf_acc_nd_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_complexd_acc_nd_nb(void *ctx, const struct array *dest, const struct array *source, double _Complex scale, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_acc_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, sizeof(double _Complex)), 0);
    ROUTINE(shmemx_ctx_complexd_acc_nd_nb)(ctx, dest_at, source_at, scale, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_complexd_acc_nd_nb(void *ctx, const struct former_array *dest, const struct former_array *source, double _Complex scale, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_complexd_acc_nd_nb(ctx, convert(room + 0, dest), convert(room + 1, source), scale, convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_int_acc_vector(const struct array *dests, const struct array *sources, int scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_int_acc_vector)(dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_int_acc_vector(const struct array *dests, const struct array *sources, int scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_int_acc_vector(dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_long_acc_vector(const struct array *dests, const struct array *sources, long scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_long_acc_vector)(dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_long_acc_vector(const struct array *dests, const struct array *sources, long scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_long_acc_vector(dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_float_acc_vector(const struct array *dests, const struct array *sources, float scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_float_acc_vector)(dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_float_acc_vector(const struct array *dests, const struct array *sources, float scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_float_acc_vector(dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_double_acc_vector(const struct array *dests, const struct array *sources, double scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_double_acc_vector)(dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_double_acc_vector(const struct array *dests, const struct array *sources, double scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_double_acc_vector(dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_complexf_acc_vector(const struct array *dests, const struct array *sources, float _Complex scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_complexf_acc_vector)(dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_complexf_acc_vector(const struct array *dests, const struct array *sources, float _Complex scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_complexf_acc_vector(dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_complexd_acc_vector(const struct array *dests, const struct array *sources, double _Complex scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_complexd_acc_vector)(dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_complexd_acc_vector(const struct array *dests, const struct array *sources, double _Complex scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_complexd_acc_vector(dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_int_acc_vector(void *ctx, const struct array *dests, const struct array *sources, int scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_int_acc_vector)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_int_acc_vector(void *ctx, const struct array *dests, const struct array *sources, int scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_ctx_int_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_long_acc_vector(void *ctx, const struct array *dests, const struct array *sources, long scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_long_acc_vector)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_long_acc_vector(void *ctx, const struct array *dests, const struct array *sources, long scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_ctx_long_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_float_acc_vector(void *ctx, const struct array *dests, const struct array *sources, float scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_float_acc_vector)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_float_acc_vector(void *ctx, const struct array *dests, const struct array *sources, float scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_ctx_float_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_double_acc_vector(void *ctx, const struct array *dests, const struct array *sources, double scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_double_acc_vector)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_double_acc_vector(void *ctx, const struct array *dests, const struct array *sources, double scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_ctx_double_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_complexf_acc_vector(void *ctx, const struct array *dests, const struct array *sources, float _Complex scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_complexf_acc_vector)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_complexf_acc_vector(void *ctx, const struct array *dests, const struct array *sources, float _Complex scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_ctx_complexf_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_complexd_acc_vector(void *ctx, const struct array *dests, const struct array *sources, double _Complex scale, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_acc_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_complexd_acc_vector)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_complexd_acc_vector(void *ctx, const struct array *dests, const struct array *sources, double _Complex scale, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_ctx_complexd_acc_vector(ctx, dests, sources, scale, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_int_acc_vector_nb(const struct array *dests, const struct array *sources, int scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_int_acc_vector_nb)(dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_int_acc_vector_nb(const struct array *dests, const struct array *sources, int scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_int_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_long_acc_vector_nb(const struct array *dests, const struct array *sources, long scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_long_acc_vector_nb)(dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_long_acc_vector_nb(const struct array *dests, const struct array *sources, long scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_long_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_float_acc_vector_nb(const struct array *dests, const struct array *sources, float scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_float_acc_vector_nb)(dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_float_acc_vector_nb(const struct array *dests, const struct array *sources, float scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_float_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_double_acc_vector_nb(const struct array *dests, const struct array *sources, double scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_double_acc_vector_nb)(dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_double_acc_vector_nb(const struct array *dests, const struct array *sources, double scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_double_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_complexf_acc_vector_nb(const struct array *dests, const struct array *sources, float _Complex scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_complexf_acc_vector_nb)(dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_complexf_acc_vector_nb(const struct array *dests, const struct array *sources, float _Complex scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_complexf_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_complexd_acc_vector_nb(const struct array *dests, const struct array *sources, double _Complex scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_complexd_acc_vector_nb)(dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_complexd_acc_vector_nb(const struct array *dests, const struct array *sources, double _Complex scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_complexd_acc_vector_nb(dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_int_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, int scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_int_acc_vector_nb)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_int_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, int scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_int_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_long_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, long scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_long_acc_vector_nb)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_long_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, long scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_long_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_float_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, float scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_float_acc_vector_nb)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_float_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, float scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_float_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_double_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, double scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_double_acc_vector_nb)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_double_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, double scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_double_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_complexf_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, float _Complex scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_complexf_acc_vector_nb)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_complexf_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, float _Complex scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_complexf_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_complexd_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, double _Complex scale, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_acc_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_complexd_acc_vector_nb)(ctx, dests_at, sources_at, scale, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_complexd_acc_vector_nb(void *ctx, const struct array *dests, const struct array *sources, double _Complex scale, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_complexd_acc_vector_nb(ctx, dests, sources, scale, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_int_gather(const struct array *dest, const struct array *sources, const struct array *pes, size_t nelems) {
    CALL("shmemx_gather");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(int)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nelems, sizeof(void *)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_int_gather)(dest_at, sources_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_int_gather(const struct array *dest, const struct array *sources, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_int_gather(dest, sources, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_long_gather(const struct array *dest, const struct array *sources, const struct array *pes, size_t nelems) {
    CALL("shmemx_gather");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(long)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nelems, sizeof(void *)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_long_gather)(dest_at, sources_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_long_gather(const struct array *dest, const struct array *sources, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_long_gather(dest, sources, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_float_gather(const struct array *dest, const struct array *sources, const struct array *pes, size_t nelems) {
    CALL("shmemx_gather");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(float)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nelems, sizeof(void *)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_float_gather)(dest_at, sources_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_float_gather(const struct array *dest, const struct array *sources, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_float_gather(dest, sources, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_double_gather(const struct array *dest, const struct array *sources, const struct array *pes, size_t nelems) {
    CALL("shmemx_gather");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(double)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nelems, sizeof(void *)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_double_gather)(dest_at, sources_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_double_gather(const struct array *dest, const struct array *sources, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_double_gather(dest, sources, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_int_gather(void *ctx, const struct array *dest, const struct array *sources, const struct array *pes, size_t nelems) {
    CALL("shmemx_gather");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(int)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nelems, sizeof(void *)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_int_gather)(ctx, dest_at, sources_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_int_gather(void *ctx, const struct array *dest, const struct array *sources, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_ctx_int_gather(ctx, dest, sources, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_long_gather(void *ctx, const struct array *dest, const struct array *sources, const struct array *pes, size_t nelems) {
    CALL("shmemx_gather");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(long)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nelems, sizeof(void *)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_long_gather)(ctx, dest_at, sources_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_long_gather(void *ctx, const struct array *dest, const struct array *sources, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_ctx_long_gather(ctx, dest, sources, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_float_gather(void *ctx, const struct array *dest, const struct array *sources, const struct array *pes, size_t nelems) {
    CALL("shmemx_gather");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(float)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nelems, sizeof(void *)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_float_gather)(ctx, dest_at, sources_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_float_gather(void *ctx, const struct array *dest, const struct array *sources, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_ctx_float_gather(ctx, dest, sources, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_double_gather(void *ctx, const struct array *dest, const struct array *sources, const struct array *pes, size_t nelems) {
    CALL("shmemx_gather");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, sizeof(double)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nelems, sizeof(void *)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_double_gather)(ctx, dest_at, sources_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_double_gather(void *ctx, const struct array *dest, const struct array *sources, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_ctx_double_gather(ctx, dest, sources, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_gathermem(const struct array *dest, const struct array *sources, const struct array *pes, size_t size, size_t nelems) {
    CALL("shmemx_gathermem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, size), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nelems, sizeof(void *)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_gathermem)(dest_at, sources_at, pes_at, size, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_gathermem(const struct array *dest, const struct array *sources, const struct array *pes, int size, int nelems) { return oxshmem_fortran_f_shmemx_gathermem(dest, sources, pes, size, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_gathermem(void *ctx, const struct array *dest, const struct array *sources, const struct array *pes, size_t size, size_t nelems) {
    CALL("shmemx_ctx_gathermem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, times(nelems, size), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nelems, sizeof(void *)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_gathermem)(ctx, dest_at, sources_at, pes_at, size, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_gathermem(void *ctx, const struct array *dest, const struct array *sources, const struct array *pes, int size, int nelems) { return oxshmem_fortran_f_shmemx_ctx_gathermem(ctx, dest, sources, pes, size, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_int_scatter_add(const struct array *dests, const struct array *values, const struct array *pes, size_t nelems) {
    CALL("shmemx_scatter_add");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nelems, sizeof(void *)), 0);
    void *values_at = oxshmem_arrays_take(&call, values, "values", READ, times(nelems, sizeof(int)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_int_scatter_add)(dests_at, values_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_int_scatter_add(const struct array *dests, const struct array *values, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_int_scatter_add(dests, values, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_long_scatter_add(const struct array *dests, const struct array *values, const struct array *pes, size_t nelems) {
    CALL("shmemx_scatter_add");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nelems, sizeof(void *)), 0);
    void *values_at = oxshmem_arrays_take(&call, values, "values", READ, times(nelems, sizeof(long)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_long_scatter_add)(dests_at, values_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_long_scatter_add(const struct array *dests, const struct array *values, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_long_scatter_add(dests, values, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_float_scatter_add(const struct array *dests, const struct array *values, const struct array *pes, size_t nelems) {
    CALL("shmemx_scatter_add");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nelems, sizeof(void *)), 0);
    void *values_at = oxshmem_arrays_take(&call, values, "values", READ, times(nelems, sizeof(float)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_float_scatter_add)(dests_at, values_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_float_scatter_add(const struct array *dests, const struct array *values, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_float_scatter_add(dests, values, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_double_scatter_add(const struct array *dests, const struct array *values, const struct array *pes, size_t nelems) {
    CALL("shmemx_scatter_add");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nelems, sizeof(void *)), 0);
    void *values_at = oxshmem_arrays_take(&call, values, "values", READ, times(nelems, sizeof(double)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_double_scatter_add)(dests_at, values_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_double_scatter_add(const struct array *dests, const struct array *values, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_double_scatter_add(dests, values, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_int_scatter_add(void *ctx, const struct array *dests, const struct array *values, const struct array *pes, size_t nelems) {
    CALL("shmemx_scatter_add");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nelems, sizeof(void *)), 0);
    void *values_at = oxshmem_arrays_take(&call, values, "values", READ, times(nelems, sizeof(int)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_int_scatter_add)(ctx, dests_at, values_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_int_scatter_add(void *ctx, const struct array *dests, const struct array *values, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_ctx_int_scatter_add(ctx, dests, values, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_long_scatter_add(void *ctx, const struct array *dests, const struct array *values, const struct array *pes, size_t nelems) {
    CALL("shmemx_scatter_add");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nelems, sizeof(void *)), 0);
    void *values_at = oxshmem_arrays_take(&call, values, "values", READ, times(nelems, sizeof(long)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_long_scatter_add)(ctx, dests_at, values_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_long_scatter_add(void *ctx, const struct array *dests, const struct array *values, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_ctx_long_scatter_add(ctx, dests, values, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_float_scatter_add(void *ctx, const struct array *dests, const struct array *values, const struct array *pes, size_t nelems) {
    CALL("shmemx_scatter_add");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nelems, sizeof(void *)), 0);
    void *values_at = oxshmem_arrays_take(&call, values, "values", READ, times(nelems, sizeof(float)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_float_scatter_add)(ctx, dests_at, values_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_float_scatter_add(void *ctx, const struct array *dests, const struct array *values, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_ctx_float_scatter_add(ctx, dests, values, pes, nelems); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_double_scatter_add(void *ctx, const struct array *dests, const struct array *values, const struct array *pes, size_t nelems) {
    CALL("shmemx_scatter_add");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nelems, sizeof(void *)), 0);
    void *values_at = oxshmem_arrays_take(&call, values, "values", READ, times(nelems, sizeof(double)), 0);
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_ctx_double_scatter_add)(ctx, dests_at, values_at, pes_at, nelems);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_double_scatter_add(void *ctx, const struct array *dests, const struct array *values, const struct array *pes, int nelems) { return oxshmem_fortran_f_shmemx_ctx_double_scatter_add(ctx, dests, values, pes, nelems); }

FAST void oxshmem_fortran_f_shmemx_putmem_nb(const struct array *dest, const struct array *source, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_putmem_nb) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmemx_putmem_nb)(dest->first, source->first, nelems, pe, request);
    CALL("shmemx_putmem_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_putmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < nelems) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_putmem_nb)(dest_at, source_at, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_putmem_nb(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_putmem_nb(convert(room + 0, dest), convert(room + 1, source), nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_putmem_nb(const struct array *dest, const struct array *source, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_putmem_nb(dest, source, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_putmem_nb(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_putmem_nb(convert(room + 0, dest), convert(room + 1, source), nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_ctx_putmem_nb(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_ctx_putmem_nb) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmemx_ctx_putmem_nb)(ctx, dest->first, source->first, nelems, pe, request);
    CALL("shmemx_ctx_putmem_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < nelems) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_ctx_putmem_nb)(ctx, dest_at, source_at, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_ctx_putmem_nb(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_putmem_nb(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_ctx_putmem_nb(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_putmem_nb(ctx, dest, source, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_ctx_putmem_nb(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_putmem_nb(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_putmem_nd(const struct array *dest, const struct array *source, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_putmem_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, 1), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, 1), 0);
    ROUTINE(shmemx_putmem_nd)(dest_at, source_at, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_putmem_nd(const struct former_array *dest, const struct former_array *source, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_putmem_nd(convert(room + 0, dest), convert(room + 1, source), convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_putmem_nd(void *ctx, const struct array *dest, const struct array *source, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_ctx_putmem_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, 1), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, grid_span(sst_at, counts_at, ndims, 1), 0);
    ROUTINE(shmemx_ctx_putmem_nd)(ctx, dest_at, source_at, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_putmem_nd(void *ctx, const struct former_array *dest, const struct former_array *source, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_putmem_nd(ctx, convert(room + 0, dest), convert(room + 1, source), convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_putmem_nd_nb(const struct array *dest, const struct array *source, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_putmem_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, 1), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, 1), 0);
    ROUTINE(shmemx_putmem_nd_nb)(dest_at, source_at, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_putmem_nd_nb(const struct former_array *dest, const struct former_array *source, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_putmem_nd_nb(convert(room + 0, dest), convert(room + 1, source), convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_putmem_nd_nb(void *ctx, const struct array *dest, const struct array *source, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_ctx_putmem_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, grid_span(dst_at, counts_at, ndims, 1), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, grid_span(sst_at, counts_at, ndims, 1), 0);
    ROUTINE(shmemx_ctx_putmem_nd_nb)(ctx, dest_at, source_at, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_putmem_nd_nb(void *ctx, const struct former_array *dest, const struct former_array *source, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_putmem_nd_nb(ctx, convert(room + 0, dest), convert(room + 1, source), convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_putmem_vector(const struct array *dests, const struct array *sources, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_putmem_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_putmem_vector)(dests_at, sources_at, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_putmem_vector(const struct array *dests, const struct array *sources, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_putmem_vector(dests, sources, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_putmem_vector(void *ctx, const struct array *dests, const struct array *sources, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_ctx_putmem_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_putmem_vector)(ctx, dests_at, sources_at, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_putmem_vector(void *ctx, const struct array *dests, const struct array *sources, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_ctx_putmem_vector(ctx, dests, sources, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_putmem_vector_nb(const struct array *dests, const struct array *sources, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_putmem_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_putmem_vector_nb)(dests_at, sources_at, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_putmem_vector_nb(const struct array *dests, const struct array *sources, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_putmem_vector_nb(dests, sources, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_putmem_vector_nb(void *ctx, const struct array *dests, const struct array *sources, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_ctx_putmem_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_putmem_vector_nb)(ctx, dests_at, sources_at, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_putmem_vector_nb(void *ctx, const struct array *dests, const struct array *sources, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_putmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request); }

FAST void oxshmem_fortran_f_shmemx_getmem_nb(const struct array *dest, const struct array *source, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_getmem_nb) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmemx_getmem_nb)(dest->first, source->first, nelems, pe, request);
    CALL("shmemx_getmem_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_getmem_nd_nb)(piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < nelems) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_getmem_nb)(dest_at, source_at, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_getmem_nb(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_getmem_nb(convert(room + 0, dest), convert(room + 1, source), nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_getmem_nb(const struct array *dest, const struct array *source, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_getmem_nb(dest, source, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_getmem_nb(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_getmem_nb(convert(room + 0, dest), convert(room + 1, source), nelems, pe, request); }

FAST void oxshmem_fortran_f_shmemx_ctx_getmem_nb(void *ctx, const struct array *dest, const struct array *source, size_t nelems, int pe, void *request) {
    if (IS_READY(shmemx_ctx_getmem_nb) && holds(dest, nelems) && holds(source, nelems))
        return FOUND(shmemx_ctx_getmem_nb)(ctx, dest->first, source->first, nelems, pe, request);
    CALL("shmemx_ctx_getmem_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", MOVED, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", MOVED, nelems, 0);
    if (call.has_gaps) {
        struct piece piece = {0};
        while (oxshmem_arrays_next_piece(&piece, dest, source, nelems, 1)) {
            ROUTINE(shmemx_ctx_getmem_nd_nb)(ctx, piece.dest, piece.source, piece.dst, piece.sst, piece.counts, piece.ndims, pe, request);
            if (request && piece.done < nelems) ROUTINE(shmemx_req_wait)(request);
        }
        return;
    }
    ROUTINE(shmemx_ctx_getmem_nb)(ctx, dest_at, source_at, nelems, pe, request);
}
FORMER void __shmem_MOD_f_shmemx_ctx_getmem_nb(void *ctx, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_getmem_nb(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe, request); }
FAST void oxshmem_fortran_i_shmemx_ctx_getmem_nb(void *ctx, const struct array *dest, const struct array *source, int nelems, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_getmem_nb(ctx, dest, source, nelems, pe, request); }
FORMER void __shmem_MOD_i_shmemx_ctx_getmem_nb(void *ctx, const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_ctx_getmem_nb(ctx, convert(room + 0, dest), convert(room + 1, source), nelems, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_getmem_nd(const struct array *dest, const struct array *source, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_getmem_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, grid_span(dst_at, counts_at, ndims, 1), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, grid_span(sst_at, counts_at, ndims, 1), 0);
    ROUTINE(shmemx_getmem_nd)(dest_at, source_at, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_getmem_nd(const struct former_array *dest, const struct former_array *source, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_getmem_nd(convert(room + 0, dest), convert(room + 1, source), convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_getmem_nd(void *ctx, const struct array *dest, const struct array *source, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe) {
    CALL("shmemx_ctx_getmem_nd");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, grid_span(dst_at, counts_at, ndims, 1), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, grid_span(sst_at, counts_at, ndims, 1), 0);
    ROUTINE(shmemx_ctx_getmem_nd)(ctx, dest_at, source_at, dst_at, sst_at, counts_at, ndims, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_getmem_nd(void *ctx, const struct former_array *dest, const struct former_array *source, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_getmem_nd(ctx, convert(room + 0, dest), convert(room + 1, source), convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe); }

ENTRY void oxshmem_fortran_f_shmemx_getmem_nd_nb(const struct array *dest, const struct array *source, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_getmem_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, grid_span(dst_at, counts_at, ndims, 1), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, grid_span(sst_at, counts_at, ndims, 1), 0);
    ROUTINE(shmemx_getmem_nd_nb)(dest_at, source_at, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_getmem_nd_nb(const struct former_array *dest, const struct former_array *source, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_getmem_nd_nb(convert(room + 0, dest), convert(room + 1, source), convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_getmem_nd_nb(void *ctx, const struct array *dest, const struct array *source, const struct array *dst, const struct array *sst, const struct array *counts, int ndims, int pe, void *request) {
    CALL("shmemx_ctx_getmem_nd_nb");
    void *dst_at = oxshmem_arrays_take(&call, dst, "dst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *sst_at = oxshmem_arrays_take(&call, sst, "sst", READ, times(ndims < 0 ? 0 : ndims, sizeof(ptrdiff_t)), 0);
    void *counts_at = oxshmem_arrays_take(&call, counts, "counts", READ, times(ndims < 0 ? 0 : ndims, sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, grid_span(dst_at, counts_at, ndims, 1), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, grid_span(sst_at, counts_at, ndims, 1), 0);
    ROUTINE(shmemx_ctx_getmem_nd_nb)(ctx, dest_at, source_at, dst_at, sst_at, counts_at, ndims, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_ctx_getmem_nd_nb(void *ctx, const struct former_array *dest, const struct former_array *source, const struct former_array *dst, const struct former_array *sst, const struct former_array *counts, int ndims, int pe, void *request) { struct array room[5]; return oxshmem_fortran_f_shmemx_ctx_getmem_nd_nb(ctx, convert(room + 0, dest), convert(room + 1, source), convert(room + 2, dst), convert(room + 3, sst), convert(room + 4, counts), ndims, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_getmem_vector(const struct array *dests, const struct array *sources, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_getmem_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_getmem_vector)(dests_at, sources_at, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_getmem_vector(const struct array *dests, const struct array *sources, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_getmem_vector(dests, sources, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_getmem_vector(void *ctx, const struct array *dests, const struct array *sources, size_t nelems, size_t nblocks, int pe) {
    CALL("shmemx_ctx_getmem_vector");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_getmem_vector)(ctx, dests_at, sources_at, nelems, nblocks, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_getmem_vector(void *ctx, const struct array *dests, const struct array *sources, int nelems, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_ctx_getmem_vector(ctx, dests, sources, nelems, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_getmem_vector_nb(const struct array *dests, const struct array *sources, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_getmem_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_getmem_vector_nb)(dests_at, sources_at, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_getmem_vector_nb(const struct array *dests, const struct array *sources, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_getmem_vector_nb(dests, sources, nelems, nblocks, pe, request); }

ENTRY void oxshmem_fortran_f_shmemx_ctx_getmem_vector_nb(void *ctx, const struct array *dests, const struct array *sources, size_t nelems, size_t nblocks, int pe, void *request) {
    CALL("shmemx_ctx_getmem_vector_nb");
    void *dests_at = oxshmem_arrays_take(&call, dests, "dests", READ, times(nblocks, sizeof(void *)), 0);
    void *sources_at = oxshmem_arrays_take(&call, sources, "sources", READ, times(nblocks, sizeof(void *)), 0);
    ROUTINE(shmemx_ctx_getmem_vector_nb)(ctx, dests_at, sources_at, nelems, nblocks, pe, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
ENTRY void oxshmem_fortran_i_shmemx_ctx_getmem_vector_nb(void *ctx, const struct array *dests, const struct array *sources, int nelems, int nblocks, int pe, void *request) { return oxshmem_fortran_f_shmemx_ctx_getmem_vector_nb(ctx, dests, sources, nelems, nblocks, pe, request); }

ENTRY int oxshmem_fortran_f_shmemx_team_from_list(void *parent_team, const struct array *pes, int size, void *config, void *config_mask, void *new_team) {
    CALL("shmemx_team_from_list");
    void *pes_at = oxshmem_arrays_take(&call, pes, "pes", READ, times(size, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_team_from_list)(parent_team, pes_at, size, config, config_mask ? *(int *)config_mask : 0, new_team);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_team_from_list(void *parent_team, const struct former_array *pes, int size, void *config, void *config_mask, void *new_team) { struct array room[1]; return oxshmem_fortran_f_shmemx_team_from_list(parent_team, convert(room + 0, pes), size, config, config_mask, new_team); }

ENTRY int oxshmem_fortran_f_shmemx_alltoallvmem(void *team, const struct array *dest, const struct array *dest_offsets, const struct array *dest_sizes, const struct array *source, const struct array *source_offsets, const struct array *source_sizes) {
    CALL("shmemx_alltoallvmem");
    void *source_offsets_at = oxshmem_arrays_take(&call, source_offsets, "source_offsets", READ, times(members(team), sizeof(size_t)), 0);
    void *source_sizes_at = oxshmem_arrays_take(&call, source_sizes, "source_sizes", READ, times(members(team), sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", WRITTEN, 0, 1);
    void *dest_offsets_at = oxshmem_arrays_take(&call, dest_offsets, "dest_offsets", READ, times(members(team), sizeof(size_t)), 0);
    void *dest_sizes_at = oxshmem_arrays_take(&call, dest_sizes, "dest_sizes", WRITTEN, times(members(team), sizeof(size_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", READ, end_of_parts(source_offsets_at, source_sizes_at, members(team)), 0);
    int answer = ROUTINE(shmemx_alltoallvmem)(team, dest_at, dest_offsets_at, dest_sizes_at, source_at, source_offsets_at, source_sizes_at);
    oxshmem_arrays_take(&call, dest, "dest", MOVED, end_of_parts(dest_offsets_at, dest_sizes_at, members(team)), 0);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_alltoallvmem(void *team, const struct former_array *dest, const struct former_array *dest_offsets, const struct former_array *dest_sizes, const struct former_array *source, const struct former_array *source_offsets, const struct former_array *source_sizes) { struct array room[6]; return oxshmem_fortran_f_shmemx_alltoallvmem(team, convert(room + 0, dest), convert(room + 1, dest_offsets), convert(room + 2, dest_sizes), convert(room + 3, source), convert(room + 4, source_offsets), convert(room + 5, source_sizes)); }

ENTRY int oxshmem_fortran_f_shmemx_alltoallvmem_nb(void *team, const struct array *dest, const struct array *dest_offsets, const struct array *dest_sizes, const struct array *source, const struct array *source_offsets, const struct array *source_sizes, void *request) {
    CALL("shmemx_alltoallvmem_nb");
    void *source_offsets_at = oxshmem_arrays_take(&call, source_offsets, "source_offsets", READ, times(members(team), sizeof(size_t)), 0);
    void *source_sizes_at = oxshmem_arrays_take(&call, source_sizes, "source_sizes", READ, times(members(team), sizeof(size_t)), 0);
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, 0, 1);
    void *dest_offsets_at = oxshmem_arrays_take(&call, dest_offsets, "dest_offsets", KEPT, times(members(team), sizeof(size_t)), 0);
    void *dest_sizes_at = oxshmem_arrays_take(&call, dest_sizes, "dest_sizes", KEPT, times(members(team), sizeof(size_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, end_of_parts(source_offsets_at, source_sizes_at, members(team)), 0);
    int answer = ROUTINE(shmemx_alltoallvmem_nb)(team, dest_at, dest_offsets_at, dest_sizes_at, source_at, source_offsets_at, source_sizes_at, request);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_alltoallvmem_nb(void *team, const struct former_array *dest, const struct former_array *dest_offsets, const struct former_array *dest_sizes, const struct former_array *source, const struct former_array *source_offsets, const struct former_array *source_sizes, void *request) { struct array room[6]; return oxshmem_fortran_f_shmemx_alltoallvmem_nb(team, convert(room + 0, dest), convert(room + 1, dest_offsets), convert(room + 2, dest_sizes), convert(room + 3, source), convert(room + 4, source_offsets), convert(room + 5, source_sizes), request); }

ENTRY void oxshmem_fortran_f_shmemx_heap_query(const struct array *size, const struct array *used, const struct array *available, const struct array *team_used) {
    CALL("shmemx_heap_query");
    void *size_at = oxshmem_arrays_take(&call, size, "size", WRITTEN, times(1, sizeof(size_t)), 0);
    void *used_at = oxshmem_arrays_take(&call, used, "used", WRITTEN, times(1, sizeof(size_t)), 0);
    void *available_at = oxshmem_arrays_take(&call, available, "available", WRITTEN, times(1, sizeof(size_t)), 0);
    void *team_used_at = oxshmem_arrays_take(&call, team_used, "team_used", WRITTEN, times(1, sizeof(size_t)), 0);
    ROUTINE(shmemx_heap_query)(size_at, used_at, available_at, team_used_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_heap_query(const struct former_array *size, const struct former_array *used, const struct former_array *available, const struct former_array *team_used) { struct array room[4]; return oxshmem_fortran_f_shmemx_heap_query(convert(room + 0, size), convert(room + 1, used), convert(room + 2, available), convert(room + 3, team_used)); }

ENTRY void oxshmem_fortran_f_shmemx_gpu_module_init(const struct array *module) {
    CALL("shmemx_gpu_module_init");
    void *module_at = oxshmem_arrays_take(&call, module, "module", WRITTEN, 0, 0);
    ROUTINE(shmemx_gpu_module_init)(module_at);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_gpu_module_init(const struct former_array *module) { struct array room[1]; return oxshmem_fortran_f_shmemx_gpu_module_init(convert(room + 0, module)); }

ENTRY int oxshmem_fortran_f_shmemx_buffer_register(const struct array *addr, size_t length) {
    CALL("shmemx_buffer_register");
    void *addr_at = oxshmem_arrays_take(&call, addr, "addr", SYMMETRIC, length, 0);
    int answer = ROUTINE(shmemx_buffer_register)(addr_at, length);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_buffer_register(const struct former_array *addr, size_t length) { struct array room[1]; return oxshmem_fortran_f_shmemx_buffer_register(convert(room + 0, addr), length); }
ENTRY int oxshmem_fortran_i_shmemx_buffer_register(const struct array *addr, int length) { return oxshmem_fortran_f_shmemx_buffer_register(addr, length); }
FORMER int __shmem_MOD_i_shmemx_buffer_register(const struct former_array *addr, int length) { struct array room[1]; return oxshmem_fortran_f_shmemx_buffer_register(convert(room + 0, addr), length); }

ENTRY int oxshmem_fortran_f_shmemx_buffer_unregister(const struct array *addr) {
    CALL("shmemx_buffer_unregister");
    void *addr_at = oxshmem_arrays_take(&call, addr, "addr", SYMMETRIC, 0, 0);
    int answer = ROUTINE(shmemx_buffer_unregister)(addr_at);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_buffer_unregister(const struct former_array *addr) { struct array room[1]; return oxshmem_fortran_f_shmemx_buffer_unregister(convert(room + 0, addr)); }

ENTRY void oxshmem_fortran_f_shmemx_putmem_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_putmem_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_putmem_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_putmem_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_putmem_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_putmem_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_putmem_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_putmem_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_getmem_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_getmem_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, nelems, 0);
    ROUTINE(shmemx_getmem_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_getmem_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_getmem_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_getmem_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_getmem_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_getmem_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_getmem_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_putmem_signal_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    CALL("shmemx_putmem_signal_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_signal_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_putmem_signal_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_putmem_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_putmem_signal_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_putmem_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_putmem_signal_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_putmem_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_putmem_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_putmem_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_putmem_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_putmem_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_putmem_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_putmem_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_putmem_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_putmem_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_getmem_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_getmem_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, nelems, 0);
    ROUTINE(shmemx_getmem_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_getmem_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_getmem_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_getmem_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_getmem_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_getmem_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_getmem_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_putmem_signal_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    CALL("shmemx_putmem_signal_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_signal_nbi_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_putmem_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_putmem_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_putmem_signal_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_putmem_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_putmem_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_putmem_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_int_put_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_put_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_int_put_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_int_put_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_int_put_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_int_put_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_int_put_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_long_put_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_put_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(long)), 0);
    ROUTINE(shmemx_long_put_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_long_put_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_long_put_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_long_put_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_long_put_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_float_put_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_put_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(float)), 0);
    ROUTINE(shmemx_float_put_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_float_put_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_float_put_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_float_put_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_float_put_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_double_put_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_put_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(double)), 0);
    ROUTINE(shmemx_double_put_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_double_put_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_double_put_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_double_put_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_double_put_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexf_put_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    nelems = times(nelems, 8);
    CALL("shmemx_put_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexf_put_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexf_put_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexf_put_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexf_put_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexd_put_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    nelems = times(nelems, 16);
    CALL("shmemx_put_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexd_put_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexd_put_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexd_put_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexd_put_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_put_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_int_get_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_get_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_int_get_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_int_get_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_int_get_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_int_get_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_int_get_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_long_get_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_get_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(nelems, sizeof(long)), 0);
    ROUTINE(shmemx_long_get_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_long_get_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_long_get_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_long_get_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_long_get_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_float_get_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_get_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(nelems, sizeof(float)), 0);
    ROUTINE(shmemx_float_get_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_float_get_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_float_get_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_float_get_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_float_get_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_double_get_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_get_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(nelems, sizeof(double)), 0);
    ROUTINE(shmemx_double_get_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_double_get_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_double_get_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_double_get_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_double_get_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexf_get_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    nelems = times(nelems, 8);
    CALL("shmemx_get_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, nelems, 0);
    ROUTINE(shmemx_getmem_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexf_get_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexf_get_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexf_get_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexf_get_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexd_get_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    nelems = times(nelems, 16);
    CALL("shmemx_get_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, nelems, 0);
    ROUTINE(shmemx_getmem_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexd_get_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexd_get_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexd_get_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexd_get_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_get_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_int_put_signal_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    CALL("shmemx_put_signal_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_int_put_signal_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_int_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_int_put_signal_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_int_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_int_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_long_put_signal_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    CALL("shmemx_put_signal_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(long)), 0);
    ROUTINE(shmemx_long_put_signal_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_long_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_long_put_signal_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_long_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_long_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_float_put_signal_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    CALL("shmemx_put_signal_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(float)), 0);
    ROUTINE(shmemx_float_put_signal_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_float_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_float_put_signal_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_float_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_float_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_double_put_signal_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    CALL("shmemx_put_signal_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(double)), 0);
    ROUTINE(shmemx_double_put_signal_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_double_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_double_put_signal_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_double_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_double_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexf_put_signal_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    nelems = times(nelems, 8);
    CALL("shmemx_put_signal_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_signal_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexf_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexf_put_signal_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexf_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexf_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexd_put_signal_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    nelems = times(nelems, 16);
    CALL("shmemx_put_signal_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_signal_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexd_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexd_put_signal_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexd_put_signal_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexd_put_signal_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_put_signal_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_int_put_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_put_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_int_put_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_int_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_int_put_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_int_put_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_int_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_long_put_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_put_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(long)), 0);
    ROUTINE(shmemx_long_put_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_long_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_long_put_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_long_put_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_long_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_float_put_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_put_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(float)), 0);
    ROUTINE(shmemx_float_put_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_float_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_float_put_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_float_put_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_float_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_double_put_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_put_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(double)), 0);
    ROUTINE(shmemx_double_put_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_double_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_double_put_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_double_put_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_double_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexf_put_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    nelems = times(nelems, 8);
    CALL("shmemx_put_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexf_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexf_put_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexf_put_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexf_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexd_put_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    nelems = times(nelems, 16);
    CALL("shmemx_put_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexd_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexd_put_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexd_put_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexd_put_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_put_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_int_get_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_get_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_int_get_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_int_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_int_get_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_int_get_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_int_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_long_get_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_get_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(nelems, sizeof(long)), 0);
    ROUTINE(shmemx_long_get_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_long_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_long_get_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_long_get_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_long_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_float_get_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_get_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(nelems, sizeof(float)), 0);
    ROUTINE(shmemx_float_get_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_float_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_float_get_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_float_get_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_float_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_double_get_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    CALL("shmemx_get_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(nelems, sizeof(double)), 0);
    ROUTINE(shmemx_double_get_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_double_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_double_get_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_double_get_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_double_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexf_get_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    nelems = times(nelems, 8);
    CALL("shmemx_get_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, nelems, 0);
    ROUTINE(shmemx_getmem_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexf_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexf_get_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexf_get_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexf_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexd_get_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, int pe, void *stream) {
    nelems = times(nelems, 16);
    CALL("shmemx_get_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, nelems, 0);
    ROUTINE(shmemx_getmem_nbi_on_stream)(dest_at, source_at, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexd_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexd_get_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexd_get_nbi_on_stream(dest, source, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexd_get_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_get_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_int_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    CALL("shmemx_put_signal_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(int)), 0);
    ROUTINE(shmemx_int_put_signal_nbi_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_int_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_int_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_int_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_int_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_long_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    CALL("shmemx_put_signal_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(long)), 0);
    ROUTINE(shmemx_long_put_signal_nbi_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_long_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_long_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_long_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_long_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_float_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    CALL("shmemx_put_signal_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(float)), 0);
    ROUTINE(shmemx_float_put_signal_nbi_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_float_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_float_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_float_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_float_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_double_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    CALL("shmemx_put_signal_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(double)), 0);
    ROUTINE(shmemx_double_put_signal_nbi_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_double_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_double_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_double_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_double_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexf_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    nelems = times(nelems, 8);
    CALL("shmemx_put_signal_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_signal_nbi_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexf_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexf_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexf_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexf_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_complexd_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) {
    nelems = times(nelems, 16);
    CALL("shmemx_put_signal_nbi_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_putmem_signal_nbi_on_stream)(dest_at, source_at, nelems, sig_addr, signal, sig_op, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_complexd_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, size_t nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_complexd_put_signal_nbi_on_stream(const struct array *dest, const struct array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { return oxshmem_fortran_f_shmemx_complexd_put_signal_nbi_on_stream(dest, source, nelems, sig_addr, signal, sig_op, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_complexd_put_signal_nbi_on_stream(const struct former_array *dest, const struct former_array *source, int nelems, void *sig_addr, uint64_t signal, int sig_op, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_put_signal_nbi_on_stream(convert(room + 0, dest), convert(room + 1, source), nelems, sig_addr, signal, sig_op, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_int_iput_on_stream(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) {
    CALL("shmemx_iput_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(span(nelems, sst, 1), sizeof(int)), 0);
    ROUTINE(shmemx_int_iput_on_stream)(dest_at, source_at, dst, sst, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_int_iput_on_stream(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_iput_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_int_iput_on_stream(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_int_iput_on_stream(dest, source, dst, sst, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_int_iput_on_stream(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_iput_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_long_iput_on_stream(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) {
    CALL("shmemx_iput_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(span(nelems, sst, 1), sizeof(long)), 0);
    ROUTINE(shmemx_long_iput_on_stream)(dest_at, source_at, dst, sst, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_long_iput_on_stream(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_iput_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_long_iput_on_stream(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_long_iput_on_stream(dest, source, dst, sst, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_long_iput_on_stream(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_iput_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_float_iput_on_stream(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) {
    CALL("shmemx_iput_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(span(nelems, sst, 1), sizeof(float)), 0);
    ROUTINE(shmemx_float_iput_on_stream)(dest_at, source_at, dst, sst, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_float_iput_on_stream(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_iput_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_float_iput_on_stream(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_float_iput_on_stream(dest, source, dst, sst, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_float_iput_on_stream(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_iput_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_double_iput_on_stream(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) {
    CALL("shmemx_iput_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, times(span(nelems, dst, 1), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(span(nelems, sst, 1), sizeof(double)), 0);
    ROUTINE(shmemx_double_iput_on_stream)(dest_at, source_at, dst, sst, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_double_iput_on_stream(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_iput_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_double_iput_on_stream(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_double_iput_on_stream(dest, source, dst, sst, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_double_iput_on_stream(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_iput_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_int_iget_on_stream(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) {
    CALL("shmemx_iget_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(span(nelems, dst, 1), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(int)), 0);
    ROUTINE(shmemx_int_iget_on_stream)(dest_at, source_at, dst, sst, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_int_iget_on_stream(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_iget_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_int_iget_on_stream(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_int_iget_on_stream(dest, source, dst, sst, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_int_iget_on_stream(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_iget_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_long_iget_on_stream(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) {
    CALL("shmemx_iget_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(span(nelems, dst, 1), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(long)), 0);
    ROUTINE(shmemx_long_iget_on_stream)(dest_at, source_at, dst, sst, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_long_iget_on_stream(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_iget_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_long_iget_on_stream(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_long_iget_on_stream(dest, source, dst, sst, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_long_iget_on_stream(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_iget_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_float_iget_on_stream(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) {
    CALL("shmemx_iget_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(span(nelems, dst, 1), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(float)), 0);
    ROUTINE(shmemx_float_iget_on_stream)(dest_at, source_at, dst, sst, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_float_iget_on_stream(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_iget_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_float_iget_on_stream(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_float_iget_on_stream(dest, source, dst, sst, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_float_iget_on_stream(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_iget_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_double_iget_on_stream(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) {
    CALL("shmemx_iget_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(span(nelems, dst, 1), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, times(span(nelems, sst, 1), sizeof(double)), 0);
    ROUTINE(shmemx_double_iget_on_stream)(dest_at, source_at, dst, sst, nelems, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_double_iget_on_stream(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_iget_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_double_iget_on_stream(const struct array *dest, const struct array *source, int dst, int sst, int nelems, int pe, void *stream) { return oxshmem_fortran_f_shmemx_double_iget_on_stream(dest, source, dst, sst, nelems, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_double_iget_on_stream(const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_iget_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_ibputmem_on_stream(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe, void *stream) {
    CALL("shmemx_ibputmem_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, span(nblocks, dst, bsize), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, span(nblocks, sst, bsize), 0);
    ROUTINE(shmemx_ibputmem_on_stream)(dest_at, source_at, dst, sst, bsize, nblocks, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_ibputmem_on_stream(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_ibputmem_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_ibputmem_on_stream(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe, void *stream) { return oxshmem_fortran_f_shmemx_ibputmem_on_stream(dest, source, dst, sst, bsize, nblocks, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_ibputmem_on_stream(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_ibputmem_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_ibgetmem_on_stream(const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe, void *stream) {
    CALL("shmemx_ibgetmem_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, span(nblocks, dst, bsize), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, span(nblocks, sst, bsize), 0);
    ROUTINE(shmemx_ibgetmem_on_stream)(dest_at, source_at, dst, sst, bsize, nblocks, pe, stream);
}
FORMER void __shmem_MOD_f_shmemx_ibgetmem_on_stream(const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_ibgetmem_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_ibgetmem_on_stream(const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe, void *stream) { return oxshmem_fortran_f_shmemx_ibgetmem_on_stream(dest, source, dst, sst, bsize, nblocks, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_ibgetmem_on_stream(const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_ibgetmem_on_stream(convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_pmem_on_stream(const struct array *dest, const struct array *value, size_t size, int pe, void *stream) {
    CALL("shmemx_pmem_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, size, 0);
    void *value_at = oxshmem_arrays_take(&call, value, "value", READ, size, 0);
    ROUTINE(shmemx_pmem_on_stream)(dest_at, value_at, size, pe, stream);
    if (call.packed) oxshmem_arrays_unpack(&call);
}
FORMER void __shmem_MOD_f_shmemx_pmem_on_stream(const struct former_array *dest, const struct former_array *value, size_t size, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_pmem_on_stream(convert(room + 0, dest), convert(room + 1, value), size, pe, stream); }
ENTRY void oxshmem_fortran_i_shmemx_pmem_on_stream(const struct array *dest, const struct array *value, int size, int pe, void *stream) { return oxshmem_fortran_f_shmemx_pmem_on_stream(dest, value, size, pe, stream); }
FORMER void __shmem_MOD_i_shmemx_pmem_on_stream(const struct former_array *dest, const struct former_array *value, int size, int pe, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_pmem_on_stream(convert(room + 0, dest), convert(room + 1, value), size, pe, stream); }

ENTRY void oxshmem_fortran_f_shmemx_wait_until_all_on_stream(int type, const struct array *ivars, size_t nelems, const struct array *status, int cmp, uint64_t cmp_value, const struct array *cmp_values, void *stream) {
    CALL("shmemx_wait_until_all_on_stream");
    void *ivars_at = oxshmem_arrays_take(&call, ivars, "ivars", SYMMETRIC, times(nelems, type_size(type)), 0);
    void *status_at = oxshmem_arrays_take(&call, status, "status", KEPT, times(nelems, sizeof(int)), 0);
    void *cmp_values_at = oxshmem_arrays_take(&call, cmp_values, "cmp_values", KEPT, times(nelems, type_size(type)), 0);
    ROUTINE(shmemx_wait_until_all_on_stream)(type, ivars_at, nelems, status_at, cmp, cmp_value, cmp_values_at, stream);
}
FORMER void __shmem_MOD_f_shmemx_wait_until_all_on_stream(int type, const struct former_array *ivars, size_t nelems, const struct former_array *status, int cmp, uint64_t cmp_value, const struct former_array *cmp_values, void *stream) { struct array room[3]; return oxshmem_fortran_f_shmemx_wait_until_all_on_stream(type, convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value, convert(room + 2, cmp_values), stream); }
ENTRY void oxshmem_fortran_i_shmemx_wait_until_all_on_stream(int type, const struct array *ivars, int nelems, const struct array *status, int cmp, uint64_t cmp_value, const struct array *cmp_values, void *stream) { return oxshmem_fortran_f_shmemx_wait_until_all_on_stream(type, ivars, nelems, status, cmp, cmp_value, cmp_values, stream); }
FORMER void __shmem_MOD_i_shmemx_wait_until_all_on_stream(int type, const struct former_array *ivars, int nelems, const struct former_array *status, int cmp, uint64_t cmp_value, const struct former_array *cmp_values, void *stream) { struct array room[3]; return oxshmem_fortran_f_shmemx_wait_until_all_on_stream(type, convert(room + 0, ivars), nelems, convert(room + 1, status), cmp, cmp_value, convert(room + 2, cmp_values), stream); }

ENTRY int oxshmem_fortran_f_shmemx_broadcastmem_on_stream(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root, void *stream) {
    CALL("shmemx_broadcastmem_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, is_root(team, PE_root) ? nelems : 0, 0);
    int answer = ROUTINE(shmemx_broadcastmem_on_stream)(team, dest_at, source_at, nelems, PE_root, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_broadcastmem_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_broadcastmem_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, stream); }
ENTRY int oxshmem_fortran_i_shmemx_broadcastmem_on_stream(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root, void *stream) { return oxshmem_fortran_f_shmemx_broadcastmem_on_stream(team, dest, source, nelems, PE_root, stream); }
FORMER int __shmem_MOD_i_shmemx_broadcastmem_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_broadcastmem_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, stream); }

ENTRY int oxshmem_fortran_f_shmemx_fcollectmem_on_stream(void *team, const struct array *dest, const struct array *source, size_t nelems, void *stream) {
    CALL("shmemx_fcollectmem_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    int answer = ROUTINE(shmemx_fcollectmem_on_stream)(team, dest_at, source_at, nelems, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_fcollectmem_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_fcollectmem_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nelems, stream); }
ENTRY int oxshmem_fortran_i_shmemx_fcollectmem_on_stream(void *team, const struct array *dest, const struct array *source, int nelems, void *stream) { return oxshmem_fortran_f_shmemx_fcollectmem_on_stream(team, dest, source, nelems, stream); }
FORMER int __shmem_MOD_i_shmemx_fcollectmem_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_fcollectmem_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nelems, stream); }

ENTRY int oxshmem_fortran_f_shmemx_alltoallmem_on_stream(void *team, const struct array *dest, const struct array *source, size_t nelems, void *stream) {
    CALL("shmemx_alltoallmem_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, members(team)), 0);
    int answer = ROUTINE(shmemx_alltoallmem_on_stream)(team, dest_at, source_at, nelems, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_alltoallmem_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_alltoallmem_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nelems, stream); }
ENTRY int oxshmem_fortran_i_shmemx_alltoallmem_on_stream(void *team, const struct array *dest, const struct array *source, int nelems, void *stream) { return oxshmem_fortran_f_shmemx_alltoallmem_on_stream(team, dest, source, nelems, stream); }
FORMER int __shmem_MOD_i_shmemx_alltoallmem_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_alltoallmem_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nelems, stream); }

ENTRY int oxshmem_fortran_f_shmemx_int_sum_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_sum_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_sum_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_sum_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_sum_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_int_sum_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_int_sum_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_int_sum_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_sum_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_long_sum_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_sum_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_sum_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_sum_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_sum_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_long_sum_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_long_sum_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_long_sum_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_sum_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_float_sum_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_sum_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_sum_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_sum_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_sum_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_float_sum_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_float_sum_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_float_sum_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_sum_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_double_sum_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_sum_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_sum_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_sum_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_sum_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_double_sum_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_double_sum_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_double_sum_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_sum_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_int_prod_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_prod_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_prod_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_prod_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_prod_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_int_prod_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_int_prod_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_int_prod_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_prod_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_long_prod_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_prod_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_prod_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_prod_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_prod_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_long_prod_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_long_prod_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_long_prod_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_prod_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_float_prod_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_prod_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_prod_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_prod_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_prod_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_float_prod_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_float_prod_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_float_prod_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_prod_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_double_prod_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_prod_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_prod_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_prod_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_prod_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_double_prod_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_double_prod_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_double_prod_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_prod_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_int_min_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_min_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_min_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_min_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_min_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_int_min_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_int_min_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_int_min_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_min_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_long_min_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_min_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_min_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_min_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_min_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_long_min_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_long_min_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_long_min_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_min_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_float_min_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_min_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_min_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_min_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_min_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_float_min_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_float_min_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_float_min_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_min_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_double_min_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_min_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_min_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_min_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_min_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_double_min_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_double_min_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_double_min_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_min_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_int_max_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_max_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_max_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_max_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_max_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_int_max_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_int_max_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_int_max_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_max_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_long_max_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_max_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_max_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_max_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_max_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_long_max_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_long_max_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_long_max_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_max_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_float_max_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_max_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_max_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_max_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_max_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_float_max_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_float_max_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_float_max_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_max_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_double_max_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *stream) {
    CALL("shmemx_max_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_max_reduce_on_stream)(team, dest_at, source_at, nreduce, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_max_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_max_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }
ENTRY int oxshmem_fortran_i_shmemx_double_max_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, void *stream) { return oxshmem_fortran_f_shmemx_double_max_reduce_on_stream(team, dest, source, nreduce, stream); }
FORMER int __shmem_MOD_i_shmemx_double_max_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_max_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, stream); }

ENTRY int oxshmem_fortran_f_shmemx_reduce_on_stream(void *team, const struct array *dest, const struct array *source, size_t nreduce, int type, int op, void *stream) {
    CALL("shmemx_reduce_on_stream");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, type_size(type)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, type_size(type)), 0);
    int answer = ROUTINE(shmemx_reduce_on_stream)(team, dest_at, source_at, nreduce, type, op, stream);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, int type, int op, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, type, op, stream); }
ENTRY int oxshmem_fortran_i_shmemx_reduce_on_stream(void *team, const struct array *dest, const struct array *source, int nreduce, int type, int op, void *stream) { return oxshmem_fortran_f_shmemx_reduce_on_stream(team, dest, source, nreduce, type, op, stream); }
FORMER int __shmem_MOD_i_shmemx_reduce_on_stream(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, int type, int op, void *stream) { struct array room[2]; return oxshmem_fortran_f_shmemx_reduce_on_stream(team, convert(room + 0, dest), convert(room + 1, source), nreduce, type, op, stream); }

ENTRY void oxshmem_fortran_f_shmemx_plan_putmem(void *plan, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    CALL("shmemx_plan_putmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    ROUTINE(shmemx_plan_putmem)(plan, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_plan_putmem(void *plan, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_plan_putmem(plan, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
ENTRY void oxshmem_fortran_i_shmemx_plan_putmem(void *plan, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmemx_plan_putmem(plan, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_plan_putmem(void *plan, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_plan_putmem(plan, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

ENTRY void oxshmem_fortran_f_shmemx_plan_ibputmem(void *plan, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmemx_plan_ibputmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", SYMMETRIC, span(nblocks, dst, bsize), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, span(nblocks, sst, bsize), 0);
    ROUTINE(shmemx_plan_ibputmem)(plan, dest_at, source_at, dst, sst, bsize, nblocks, pe);
}
FORMER void __shmem_MOD_f_shmemx_plan_ibputmem(void *plan, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_plan_ibputmem(plan, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmemx_plan_ibputmem(void *plan, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_plan_ibputmem(plan, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmemx_plan_ibputmem(void *plan, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_plan_ibputmem(plan, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

ENTRY void oxshmem_fortran_f_shmemx_plan_getmem(void *plan, const struct array *dest, const struct array *source, size_t nelems, int pe) {
    CALL("shmemx_plan_getmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, nelems, 0);
    ROUTINE(shmemx_plan_getmem)(plan, dest_at, source_at, nelems, pe);
}
FORMER void __shmem_MOD_f_shmemx_plan_getmem(void *plan, const struct former_array *dest, const struct former_array *source, size_t nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_plan_getmem(plan, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }
ENTRY void oxshmem_fortran_i_shmemx_plan_getmem(void *plan, const struct array *dest, const struct array *source, int nelems, int pe) { return oxshmem_fortran_f_shmemx_plan_getmem(plan, dest, source, nelems, pe); }
FORMER void __shmem_MOD_i_shmemx_plan_getmem(void *plan, const struct former_array *dest, const struct former_array *source, int nelems, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_plan_getmem(plan, convert(room + 0, dest), convert(room + 1, source), nelems, pe); }

ENTRY void oxshmem_fortran_f_shmemx_plan_ibgetmem(void *plan, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) {
    CALL("shmemx_plan_ibgetmem");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, span(nblocks, dst, bsize), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", SYMMETRIC, span(nblocks, sst, bsize), 0);
    ROUTINE(shmemx_plan_ibgetmem)(plan, dest_at, source_at, dst, sst, bsize, nblocks, pe);
}
FORMER void __shmem_MOD_f_shmemx_plan_ibgetmem(void *plan, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_plan_ibgetmem(plan, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }
ENTRY void oxshmem_fortran_i_shmemx_plan_ibgetmem(void *plan, const struct array *dest, const struct array *source, int dst, int sst, int bsize, int nblocks, int pe) { return oxshmem_fortran_f_shmemx_plan_ibgetmem(plan, dest, source, dst, sst, bsize, nblocks, pe); }
FORMER void __shmem_MOD_i_shmemx_plan_ibgetmem(void *plan, const struct former_array *dest, const struct former_array *source, int dst, int sst, int bsize, int nblocks, int pe) { struct array room[2]; return oxshmem_fortran_f_shmemx_plan_ibgetmem(plan, convert(room + 0, dest), convert(room + 1, source), dst, sst, bsize, nblocks, pe); }

FAST int oxshmem_fortran_f_shmemx_mailbox_push(void *mailbox, const struct array *item, size_t size, int pe) {
    if (IS_READY(shmemx_mailbox_push) && holds(item, size))
        return FOUND(shmemx_mailbox_push)(mailbox, item->first, size, pe);
    CALL("shmemx_mailbox_push");
    void *item_at = oxshmem_arrays_take(&call, item, "item", READ, size, 0);
    int answer = ROUTINE(shmemx_mailbox_push)(mailbox, item_at, size, pe);
    if (call.packed) oxshmem_arrays_unpack(&call);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_mailbox_push(void *mailbox, const struct former_array *item, size_t size, int pe) { struct array room[1]; return oxshmem_fortran_f_shmemx_mailbox_push(mailbox, convert(room + 0, item), size, pe); }
FAST int oxshmem_fortran_i_shmemx_mailbox_push(void *mailbox, const struct array *item, int size, int pe) { return oxshmem_fortran_f_shmemx_mailbox_push(mailbox, item, size, pe); }
FORMER int __shmem_MOD_i_shmemx_mailbox_push(void *mailbox, const struct former_array *item, int size, int pe) { struct array room[1]; return oxshmem_fortran_f_shmemx_mailbox_push(mailbox, convert(room + 0, item), size, pe); }

ENTRY int oxshmem_fortran_f_shmemx_float_alltoall_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_alltoall_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(times(nelems, members(team)), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(times(nelems, members(team)), sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_alltoall_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_float_alltoall_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_float_alltoall_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_float_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_double_alltoall_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_alltoall_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(times(nelems, members(team)), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(times(nelems, members(team)), sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_alltoall_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_double_alltoall_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_double_alltoall_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_double_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexf_alltoall_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    nelems = times(nelems, 8);
    CALL("shmemx_alltoall_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, members(team)), 0);
    int answer = ROUTINE(shmemx_alltoallmem_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexf_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexf_alltoall_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_complexf_alltoall_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_complexf_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexd_alltoall_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    nelems = times(nelems, 16);
    CALL("shmemx_alltoall_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, members(team)), 0);
    int answer = ROUTINE(shmemx_alltoallmem_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexd_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexd_alltoall_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_complexd_alltoall_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_complexd_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_int_alltoall_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_alltoall_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(times(nelems, members(team)), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(times(nelems, members(team)), sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_alltoall_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_int_alltoall_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_int_alltoall_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_int_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_long_alltoall_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_alltoall_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(times(nelems, members(team)), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(times(nelems, members(team)), sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_alltoall_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_long_alltoall_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_long_alltoall_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_long_alltoall_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_alltoall_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_alltoallmem_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_alltoallmem_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, members(team)), 0);
    int answer = ROUTINE(shmemx_alltoallmem_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_alltoallmem_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_alltoallmem_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_alltoallmem_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_alltoallmem_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_alltoallmem_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_alltoallmem_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_float_alltoalls_nb(void *team, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, void *request) {
    CALL("shmemx_alltoalls_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(span(times(nelems, members(team)), dst, 1), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(span(times(nelems, members(team)), sst, 1), sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_alltoalls_nb)(team, dest_at, source_at, dst, sst, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_alltoalls_nb(void *team, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_alltoalls_nb(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_float_alltoalls_nb(void *team, const struct array *dest, const struct array *source, int dst, int sst, int nelems, void *request) { return oxshmem_fortran_f_shmemx_float_alltoalls_nb(team, dest, source, dst, sst, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_float_alltoalls_nb(void *team, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_alltoalls_nb(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_double_alltoalls_nb(void *team, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, void *request) {
    CALL("shmemx_alltoalls_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(span(times(nelems, members(team)), dst, 1), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(span(times(nelems, members(team)), sst, 1), sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_alltoalls_nb)(team, dest_at, source_at, dst, sst, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_alltoalls_nb(void *team, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_alltoalls_nb(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_double_alltoalls_nb(void *team, const struct array *dest, const struct array *source, int dst, int sst, int nelems, void *request) { return oxshmem_fortran_f_shmemx_double_alltoalls_nb(team, dest, source, dst, sst, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_double_alltoalls_nb(void *team, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_alltoalls_nb(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_int_alltoalls_nb(void *team, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, void *request) {
    CALL("shmemx_alltoalls_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(span(times(nelems, members(team)), dst, 1), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(span(times(nelems, members(team)), sst, 1), sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_alltoalls_nb)(team, dest_at, source_at, dst, sst, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_alltoalls_nb(void *team, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_alltoalls_nb(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_int_alltoalls_nb(void *team, const struct array *dest, const struct array *source, int dst, int sst, int nelems, void *request) { return oxshmem_fortran_f_shmemx_int_alltoalls_nb(team, dest, source, dst, sst, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_int_alltoalls_nb(void *team, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_alltoalls_nb(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_long_alltoalls_nb(void *team, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, void *request) {
    CALL("shmemx_alltoalls_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(span(times(nelems, members(team)), dst, 1), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(span(times(nelems, members(team)), sst, 1), sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_alltoalls_nb)(team, dest_at, source_at, dst, sst, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_alltoalls_nb(void *team, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_alltoalls_nb(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_long_alltoalls_nb(void *team, const struct array *dest, const struct array *source, int dst, int sst, int nelems, void *request) { return oxshmem_fortran_f_shmemx_long_alltoalls_nb(team, dest, source, dst, sst, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_long_alltoalls_nb(void *team, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_alltoalls_nb(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_alltoallsmem_nb(void *team, const struct array *dest, const struct array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, void *request) {
    CALL("shmemx_alltoallsmem_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, span(times(nelems, members(team)), dst, 1), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, span(times(nelems, members(team)), sst, 1), 0);
    int answer = ROUTINE(shmemx_alltoallsmem_nb)(team, dest_at, source_at, dst, sst, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_alltoallsmem_nb(void *team, const struct former_array *dest, const struct former_array *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_alltoallsmem_nb(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_alltoallsmem_nb(void *team, const struct array *dest, const struct array *source, int dst, int sst, int nelems, void *request) { return oxshmem_fortran_f_shmemx_alltoallsmem_nb(team, dest, source, dst, sst, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_alltoallsmem_nb(void *team, const struct former_array *dest, const struct former_array *source, int dst, int sst, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_alltoallsmem_nb(team, convert(room + 0, dest), convert(room + 1, source), dst, sst, nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_float_broadcast_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root, void *request) {
    CALL("shmemx_broadcast_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(is_root(team, PE_root) ? nelems : 0, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_broadcast_nb)(team, dest_at, source_at, nelems, PE_root, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }
ENTRY int oxshmem_fortran_i_shmemx_float_broadcast_nb(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root, void *request) { return oxshmem_fortran_f_shmemx_float_broadcast_nb(team, dest, source, nelems, PE_root, request); }
FORMER int __shmem_MOD_i_shmemx_float_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }

ENTRY int oxshmem_fortran_f_shmemx_double_broadcast_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root, void *request) {
    CALL("shmemx_broadcast_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(is_root(team, PE_root) ? nelems : 0, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_broadcast_nb)(team, dest_at, source_at, nelems, PE_root, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }
ENTRY int oxshmem_fortran_i_shmemx_double_broadcast_nb(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root, void *request) { return oxshmem_fortran_f_shmemx_double_broadcast_nb(team, dest, source, nelems, PE_root, request); }
FORMER int __shmem_MOD_i_shmemx_double_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexf_broadcast_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root, void *request) {
    nelems = times(nelems, 8);
    CALL("shmemx_broadcast_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, is_root(team, PE_root) ? nelems : 0, 0);
    int answer = ROUTINE(shmemx_broadcastmem_nb)(team, dest_at, source_at, nelems, PE_root, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexf_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexf_broadcast_nb(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root, void *request) { return oxshmem_fortran_f_shmemx_complexf_broadcast_nb(team, dest, source, nelems, PE_root, request); }
FORMER int __shmem_MOD_i_shmemx_complexf_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexd_broadcast_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root, void *request) {
    nelems = times(nelems, 16);
    CALL("shmemx_broadcast_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, is_root(team, PE_root) ? nelems : 0, 0);
    int answer = ROUTINE(shmemx_broadcastmem_nb)(team, dest_at, source_at, nelems, PE_root, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexd_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexd_broadcast_nb(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root, void *request) { return oxshmem_fortran_f_shmemx_complexd_broadcast_nb(team, dest, source, nelems, PE_root, request); }
FORMER int __shmem_MOD_i_shmemx_complexd_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }

ENTRY int oxshmem_fortran_f_shmemx_int_broadcast_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root, void *request) {
    CALL("shmemx_broadcast_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(is_root(team, PE_root) ? nelems : 0, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_broadcast_nb)(team, dest_at, source_at, nelems, PE_root, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }
ENTRY int oxshmem_fortran_i_shmemx_int_broadcast_nb(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root, void *request) { return oxshmem_fortran_f_shmemx_int_broadcast_nb(team, dest, source, nelems, PE_root, request); }
FORMER int __shmem_MOD_i_shmemx_int_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }

ENTRY int oxshmem_fortran_f_shmemx_long_broadcast_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root, void *request) {
    CALL("shmemx_broadcast_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(is_root(team, PE_root) ? nelems : 0, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_broadcast_nb)(team, dest_at, source_at, nelems, PE_root, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }
ENTRY int oxshmem_fortran_i_shmemx_long_broadcast_nb(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root, void *request) { return oxshmem_fortran_f_shmemx_long_broadcast_nb(team, dest, source, nelems, PE_root, request); }
FORMER int __shmem_MOD_i_shmemx_long_broadcast_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_broadcast_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }

ENTRY int oxshmem_fortran_f_shmemx_broadcastmem_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, int PE_root, void *request) {
    CALL("shmemx_broadcastmem_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, is_root(team, PE_root) ? nelems : 0, 0);
    int answer = ROUTINE(shmemx_broadcastmem_nb)(team, dest_at, source_at, nelems, PE_root, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_broadcastmem_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_broadcastmem_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }
ENTRY int oxshmem_fortran_i_shmemx_broadcastmem_nb(void *team, const struct array *dest, const struct array *source, int nelems, int PE_root, void *request) { return oxshmem_fortran_f_shmemx_broadcastmem_nb(team, dest, source, nelems, PE_root, request); }
FORMER int __shmem_MOD_i_shmemx_broadcastmem_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, int PE_root, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_broadcastmem_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, PE_root, request); }

ENTRY int oxshmem_fortran_f_shmemx_float_collect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_collect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(float)), 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_collect_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_float_collect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_float_collect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_float_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_double_collect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_collect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(double)), 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_collect_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_double_collect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_double_collect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_double_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexf_collect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    nelems = times(nelems, 8);
    CALL("shmemx_collect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    int answer = ROUTINE(shmemx_collectmem_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexf_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexf_collect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_complexf_collect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_complexf_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexd_collect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    nelems = times(nelems, 16);
    CALL("shmemx_collect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    int answer = ROUTINE(shmemx_collectmem_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexd_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexd_collect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_complexd_collect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_complexd_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_int_collect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_collect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(int)), 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_collect_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_int_collect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_int_collect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_int_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_long_collect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_collect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, sizeof(long)), 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_collect_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_long_collect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_long_collect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_long_collect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_collect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_float_fcollect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_fcollect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(times(nelems, members(team)), sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_fcollect_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_float_fcollect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_float_fcollect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_float_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_double_fcollect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_fcollect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(times(nelems, members(team)), sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_fcollect_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_double_fcollect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_double_fcollect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_double_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexf_fcollect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    nelems = times(nelems, 8);
    CALL("shmemx_fcollect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    int answer = ROUTINE(shmemx_fcollectmem_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexf_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexf_fcollect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_complexf_fcollect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_complexf_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexd_fcollect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    nelems = times(nelems, 16);
    CALL("shmemx_fcollect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    int answer = ROUTINE(shmemx_fcollectmem_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexd_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexd_fcollect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_complexd_fcollect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_complexd_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_int_fcollect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_fcollect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(times(nelems, members(team)), sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_fcollect_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_int_fcollect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_int_fcollect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_int_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_long_fcollect_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_fcollect_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(times(nelems, members(team)), sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nelems, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_fcollect_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_long_fcollect_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_long_fcollect_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_long_fcollect_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_fcollect_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_collectmem_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_collectmem_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, nelems, 1);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    int answer = ROUTINE(shmemx_collectmem_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_collectmem_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_collectmem_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_collectmem_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_collectmem_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_collectmem_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_collectmem_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_fcollectmem_nb(void *team, const struct array *dest, const struct array *source, size_t nelems, void *request) {
    CALL("shmemx_fcollectmem_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nelems, members(team)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, nelems, 0);
    int answer = ROUTINE(shmemx_fcollectmem_nb)(team, dest_at, source_at, nelems, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_fcollectmem_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_fcollectmem_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }
ENTRY int oxshmem_fortran_i_shmemx_fcollectmem_nb(void *team, const struct array *dest, const struct array *source, int nelems, void *request) { return oxshmem_fortran_f_shmemx_fcollectmem_nb(team, dest, source, nelems, request); }
FORMER int __shmem_MOD_i_shmemx_fcollectmem_nb(void *team, const struct former_array *dest, const struct former_array *source, int nelems, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_fcollectmem_nb(team, convert(room + 0, dest), convert(room + 1, source), nelems, request); }

ENTRY int oxshmem_fortran_f_shmemx_int32_and_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_and_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int32_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int32_t)), 0);
    int answer = ROUTINE(shmemx_int32_and_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int32_and_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int32_and_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_int32_and_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_int32_and_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_int32_and_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int32_and_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_int64_and_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_and_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int64_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int64_t)), 0);
    int answer = ROUTINE(shmemx_int64_and_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int64_and_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int64_and_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_int64_and_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_int64_and_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_int64_and_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int64_and_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_int32_or_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_or_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int32_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int32_t)), 0);
    int answer = ROUTINE(shmemx_int32_or_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int32_or_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int32_or_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_int32_or_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_int32_or_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_int32_or_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int32_or_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_int64_or_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_or_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int64_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int64_t)), 0);
    int answer = ROUTINE(shmemx_int64_or_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int64_or_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int64_or_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_int64_or_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_int64_or_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_int64_or_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int64_or_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_int32_xor_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_xor_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int32_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int32_t)), 0);
    int answer = ROUTINE(shmemx_int32_xor_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int32_xor_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int32_xor_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_int32_xor_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_int32_xor_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_int32_xor_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int32_xor_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_int64_xor_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_xor_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int64_t)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int64_t)), 0);
    int answer = ROUTINE(shmemx_int64_xor_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int64_xor_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int64_xor_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_int64_xor_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_int64_xor_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_int64_xor_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int64_xor_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_int_max_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_max_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_max_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_max_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_max_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_int_max_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_int_max_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_int_max_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_max_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_long_max_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_max_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_max_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_max_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_max_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_long_max_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_long_max_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_long_max_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_max_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_float_max_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_max_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_max_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_max_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_max_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_float_max_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_float_max_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_float_max_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_max_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_double_max_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_max_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_max_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_max_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_max_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_double_max_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_double_max_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_double_max_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_max_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_int_min_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_min_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_min_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_min_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_min_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_int_min_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_int_min_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_int_min_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_min_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_long_min_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_min_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_min_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_min_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_min_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_long_min_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_long_min_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_long_min_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_min_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_float_min_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_min_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_min_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_min_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_min_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_float_min_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_float_min_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_float_min_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_min_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_double_min_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_min_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_min_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_min_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_min_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_double_min_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_double_min_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_double_min_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_min_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_int_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_sum_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_sum_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_int_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_int_sum_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_int_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_long_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_sum_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_sum_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_long_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_long_sum_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_long_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_float_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_sum_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_sum_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_float_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_float_sum_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_float_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_double_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_sum_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_sum_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_double_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_double_sum_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_double_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexd_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_sum_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(double _Complex)), 0);
    int answer = ROUTINE(shmemx_complexd_sum_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexd_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexd_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_complexd_sum_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_complexd_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexf_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_sum_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(float _Complex)), 0);
    int answer = ROUTINE(shmemx_complexf_sum_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexf_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexf_sum_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_complexf_sum_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_complexf_sum_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_sum_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_int_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_prod_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(int)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(int)), 0);
    int answer = ROUTINE(shmemx_int_prod_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_int_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_int_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_int_prod_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_int_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_int_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_long_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_prod_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(long)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(long)), 0);
    int answer = ROUTINE(shmemx_long_prod_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_long_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_long_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_long_prod_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_long_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_long_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_float_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_prod_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(float)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(float)), 0);
    int answer = ROUTINE(shmemx_float_prod_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_float_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_float_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_float_prod_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_float_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_float_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_double_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_prod_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(double)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(double)), 0);
    int answer = ROUTINE(shmemx_double_prod_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_double_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_double_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_double_prod_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_double_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_double_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexd_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_prod_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(double _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(double _Complex)), 0);
    int answer = ROUTINE(shmemx_complexd_prod_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexd_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexd_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_complexd_prod_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_complexd_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexd_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }

ENTRY int oxshmem_fortran_f_shmemx_complexf_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, size_t nreduce, void *request) {
    CALL("shmemx_prod_reduce_nb");
    void *dest_at = oxshmem_arrays_take(&call, dest, "dest", KEPT, times(nreduce, sizeof(float _Complex)), 0);
    void *source_at = oxshmem_arrays_take(&call, source, "source", KEPT, times(nreduce, sizeof(float _Complex)), 0);
    int answer = ROUTINE(shmemx_complexf_prod_reduce_nb)(team, dest_at, source_at, nreduce, request);
    return answer;
}
FORMER int __shmem_MOD_f_shmemx_complexf_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, size_t nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
ENTRY int oxshmem_fortran_i_shmemx_complexf_prod_reduce_nb(void *team, const struct array *dest, const struct array *source, int nreduce, void *request) { return oxshmem_fortran_f_shmemx_complexf_prod_reduce_nb(team, dest, source, nreduce, request); }
FORMER int __shmem_MOD_i_shmemx_complexf_prod_reduce_nb(void *team, const struct former_array *dest, const struct former_array *source, int nreduce, void *request) { struct array room[2]; return oxshmem_fortran_f_shmemx_complexf_prod_reduce_nb(team, convert(room + 0, dest), convert(room + 1, source), nreduce, request); }
