/* Other libraries keep the twins of extensions here. Written by api/generate.py; do not edit. */
#include "shmemx.h"
