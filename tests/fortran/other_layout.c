/* Plays a compiler whose array descriptors have their members in another order than gfortran's. */
#include <shmem.h>
#include <stdint.h>
#include <stdio.h>

struct descriptor {
    void *base_addr;
    size_t elem_len;
    int version;
    intptr_t attribute, rank, type, reserved[2];
    struct {
        intptr_t extent, sm, lower_bound;
    } dim[3];
};

void oxshmem_fortran_learn_arrays(struct descriptor *cube, struct descriptor *square);
void oxshmem_fortran_i_shmem_int_get(struct descriptor *dest, struct descriptor *source, int nelems, int pe);

void oxshmem_show_arrays(void) {
    struct descriptor cube = {NULL, 8, 1, .rank = 3, .dim = {{7, 104, 0}, {11, 728, 0}, {1, 8008, 0}}};
    struct descriptor square = {NULL, 8, 1, .rank = 2, .dim = {{91, 8, 0}, {11, 728, 0}}};
    oxshmem_fortran_learn_arrays(&cube, &square);
}

int main(void) {
    static int numbers[] = {1, 2, 3, 4, 5, 6, 7, 8};
    shmem_init();
    for (int count = 3; count <= 5; count++) {
        int got[4] = {0};
        struct descriptor dest = {got, 4, 1, .rank = 1, .dim = {{4, 4, 0}}};
        struct descriptor source = {numbers, 4, 1, .rank = 2, .dim = {{2, 8, 0}, {2, 20, 0}}};
        oxshmem_fortran_i_shmem_int_get(&dest, &source, count, 0);
        printf("%d %d %d %d\n", got[0], got[1], got[2], got[3]);
        fflush(stdout);
    }
    shmem_finalize();
}
