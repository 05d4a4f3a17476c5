/* What generate.sh reads. The library's own functions are looked up by version, so only their types are needed. */
#include <rdma/fabric.h>
#include <rdma/fi_atomic.h>
#include <rdma/fi_cm.h>
#include <rdma/fi_errno.h>
#include <rdma/fi_ext.h>
#include <rdma/fi_rma.h>

typedef __typeof__(fi_strerror) *fi_strerror_fn;
typedef __typeof__(fi_tostr_r) *fi_tostr_r_fn;
typedef __typeof__(fi_getinfo) *fi_getinfo_fn;
typedef __typeof__(fi_dupinfo) *fi_dupinfo_fn;
typedef __typeof__(fi_freeinfo) *fi_freeinfo_fn;
typedef __typeof__(fi_fabric) *fi_fabric_fn;
