/* A distributed matrix product, C = A B, in the manner of quantum chemistry codes.
 *
 *     mpicc -O2 -I$ARMCI/include matmul.c -L$ARMCI/lib -larmci -o matmul && oshrun -np 4 ./matmul [tiles per side]
 *
 * Each rank owns a band of rows of each matrix. A task is the product of two tiles, and ranks draw tasks from a
 * shared counter, so a fast rank does more. It fetches the next task's tiles while it multiplies, and accumulates
 * the result into C wherever that lies. The matrices' elements have a formula, against which C is checked.
 */
#include <armci.h>
#include <message.h>
#include <stdio.h>

enum { TILE = 32, TILE_BYTES = TILE * sizeof(double), MOST_TILES = 256 };

static int me, ranks, tiles, side, tiles_per_band;

struct task {
    int row, column, inner;
    double a[TILE][TILE], b[TILE][TILE];
    armci_hdl_t fetch;
};

static void **allocate(armci_size_t bytes) {
    void **blocks = malloc((size_t)ranks * sizeof *blocks);
    if (!blocks || ARMCI_Malloc(blocks, bytes) != 0) ARMCI_Error("out of memory", 1);
    return blocks;
}

static void release(void **blocks) {
    ARMCI_Free(blocks[me]);
    free(blocks);
}

static int owner(int tile_row) { return tile_row / tiles_per_band; }

static double *tile_of(void **matrix, int row, int column) {
    return (double *)matrix[owner(row)] + (size_t)(row % tiles_per_band) * TILE * side + column * TILE;
}

static void fetch(void **matrix, int row, int column, void *to, armci_hdl_t *handle) {
    int wide = side * (int)sizeof(double), narrow = TILE_BYTES, count[] = {TILE_BYTES, TILE};
    ARMCI_NbGetS(tile_of(matrix, row, column), &wide, to, &narrow, count, 1, owner(row), handle);
}

/* Draws a task and starts to fetch its tiles. Gives 0 if none is left. */
static int draw(struct task *task, void **counter, void **a, void **b) {
    int number;
    ARMCI_Rmw(ARMCI_FETCH_AND_ADD, &number, counter[0], 1, 0);
    if (number >= tiles * tiles * tiles) return 0;
    task->row = number % tiles, task->column = number / tiles % tiles, task->inner = number / tiles / tiles;
    ARMCI_INIT_HANDLE(&task->fetch);
    ARMCI_SET_AGGREGATE_HANDLE(&task->fetch);
    fetch(a, task->row, task->inner, task->a, &task->fetch);
    fetch(b, task->inner, task->column, task->b, &task->fetch);
    return 1;
}

static void finish(struct task *task, void **c) {
    double product[TILE][TILE] = {{0}}, one = 1;
    ARMCI_Wait(&task->fetch);
    for (int i = 0; i < TILE; i++)
        for (int k = 0; k < TILE; k++)
            for (int j = 0; j < TILE; j++) product[i][j] += task->a[i][k] * task->b[k][j];
    int wide = side * (int)sizeof(double), narrow = TILE_BYTES, count[] = {TILE_BYTES, TILE};
    ARMCI_AccS(ARMCI_ACC_DBL, &one, product, &narrow, tile_of(c, task->row, task->column), &wide, count, 1,
               owner(task->row));
}

/* The sum over k of (i + k)(k - j). Every term is a whole number that a double holds exactly. */
static double expected(double i, double j) {
    double n = side, sum = n * (n - 1) / 2, squares = n * (n - 1) * (2 * n - 1) / 6;
    return squares + (i - j) * sum - n * i * j;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    ARMCI_Init();
    me = armci_msg_me(), ranks = armci_msg_nproc();
    tiles = argc > 1 ? atoi(argv[1]) : 16;
    if (argc > 2 || tiles < 1 || tiles > MOST_TILES) ARMCI_Error("usage: matmul [tiles per side, 1 to 256]", 2);
    side = tiles * TILE, tiles_per_band = (tiles + ranks - 1) / ranks;

    int band = tiles_per_band * TILE, first = me * band;
    int rows = first >= side ? 0 : side - first < band ? side - first : band;
    armci_size_t bytes = (armci_size_t)rows * side * (armci_size_t)sizeof(double);
    void **a = allocate(bytes), **b = allocate(bytes), **c = allocate(bytes), **counter = allocate(sizeof(int));
    double *own_a = a[me], *own_b = b[me], *own_c = c[me];
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < side; j++)
            own_a[i * side + j] = first + i + j, own_b[i * side + j] = first + i - j, own_c[i * side + j] = 0;
    *(int *)counter[me] = 0;
    ARMCI_Barrier();

    static struct task tasks[2];
    double start = armci_timer();
    for (int turn = 0, more = draw(&tasks[0], counter, a, b); more; turn ^= 1) {
        more = draw(&tasks[turn ^ 1], counter, a, b);
        finish(&tasks[turn], c);
    }
    ARMCI_Barrier();
    double seconds = armci_timer() - start;

    int wrong = 0;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < side; j++) wrong += own_c[i * side + j] != expected(first + i, j);
    armci_msg_igop(&wrong, 1, "+");
    if (me == 0)
        printf("%d x %d on %d ranks of %d nodes: %.3f s (%s)\n", side, side, ranks,
               armci_domain_count(ARMCI_DOMAIN_SMP), seconds, wrong ? "WRONG" : "correct");

    release(counter), release(c), release(b), release(a);
    ARMCI_Finalize();
    MPI_Finalize();
    return wrong != 0;
}
