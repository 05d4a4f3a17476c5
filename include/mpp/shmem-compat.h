/* The deprecated path. Written by api/generate.py; do not edit. */
#include "../shmem-compat.h"
