// Particles stream round a ring of cells, of which each PE owns a slab. A particle that leaves its slab moves
// to the new owner, and at each step all deposit their charge on the grid, as in a particle-in-cell code.
// Every PE then checks its cells, and one Fourier mode of the whole grid, against a run of its own on one PE.
//
//     oshc++ -O2 particles.cpp -o particles && oshrun -np 4 ./particles
#include <shmemx_array.hpp>

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdio>
#include <vector>

namespace {

const int CELLS_PER_PE = 32, PARTICLES = 4000, STEPS = 50;

struct Particle {
    double position, velocity, charge;
};

Particle initial(int number, int cells) {
    return {std::fmod(number * 7.31, cells), 3 * std::sin(number), number % 3 ? 1.0 : -1.5};
}

void advance(Particle &particle, int cells) {
    particle.position = std::fmod(particle.position + particle.velocity + cells, cells);
}

// Shares the charge between the two nearest cells. `grid` starts at cell `first`, and has a spare at its end.
void deposit(const Particle &particle, std::vector<double> &grid, int first) {
    const int cell = static_cast<int>(particle.position);
    const double share = particle.position - cell;
    grid[cell - first] += (1 - share) * particle.charge;
    grid[cell - first + 1] += share * particle.charge;
}

int owner(const Particle &particle) { return static_cast<int>(particle.position) / CELLS_PER_PE; }

std::complex<double> longest_wave(const double *grid, int first, int count, int cells) {
    std::complex<double> sum;
    for (int i = 0; i < count; i++) sum += grid[i] * std::polar(1.0, -2 * std::acos(-1.0) * (first + i) / cells);
    return sum;
}

std::vector<double> on_one_pe(int cells) {
    std::vector<double> grid(cells + 1);
    for (int number = 0; number < PARTICLES; number++) {
        Particle particle = initial(number, cells);
        for (int step = 0; step < STEPS; step++) advance(particle, cells), deposit(particle, grid, 0);
    }
    grid[0] += grid[cells];
    return grid;
}

// Sends each particle that has left this PE's slab to its owner, and takes in those that arrive.
void migrate(std::vector<Particle> &mine, shmemx::array<Particle> &inbox, shmemx::array<int> &arrived) {
    std::vector<std::vector<Particle>> by_owner(shmem_n_pes());
    for (const Particle &particle : mine) by_owner[owner(particle)].push_back(particle);
    mine.clear();
    mine.swap(by_owner[shmem_my_pe()]);
    for (int pe = 0; pe < shmem_n_pes(); pe++) {
        const std::vector<Particle> &leaving = by_owner[pe];
        if (leaving.empty()) continue;
        const int place = shmem_atomic_fetch_add(arrived.data(), static_cast<int>(leaving.size()), pe);
        shmem_put(&inbox[place], leaving.data(), leaving.size(), pe);
    }
    shmem_barrier_all();
    mine.insert(mine.end(), inbox.begin(), inbox.begin() + arrived[0]);
    arrived[0] = 0;
    shmem_barrier_all();
}

} // namespace

int main() {
    shmem_init();
    const int me = shmem_my_pe(), npes = shmem_n_pes();
    const int cells = CELLS_PER_PE * npes, first = CELLS_PER_PE * me;
    shmemx::array<Particle> inbox(PARTICLES);
    shmemx::array<int> arrived(1);
    shmemx::array<double> grid(CELLS_PER_PE);

    std::vector<Particle> mine;
    for (int number = me; number < PARTICLES; number += npes) mine.push_back(initial(number, cells));
    for (int step = 0; step < STEPS; step++) {
        for (Particle &particle : mine) advance(particle, cells);
        migrate(mine, inbox, arrived);
        std::vector<double> charge(CELLS_PER_PE + 1);
        for (const Particle &particle : mine) deposit(particle, charge, first);
        // The neighbour adds to this PE's first cell meanwhile, so the local part is an accumulate too.
        shmemx_acc(grid.data(), charge.data(), 1.0, CELLS_PER_PE, me);
        shmemx_acc(grid.data(), &charge[CELLS_PER_PE], 1.0, 1, (me + 1) % npes);
    }
    shmem_barrier_all();

    const std::vector<double> expected = on_one_pe(cells);
    static std::complex<double> wave;
    static double error;
    wave = longest_wave(grid.data(), first, CELLS_PER_PE, cells);
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &wave, &wave, 1);
    error = std::abs(wave - longest_wave(expected.data(), 0, cells, cells));
    for (int i = 0; i < CELLS_PER_PE; i++) error = std::max(error, std::abs(grid[i] - expected[first + i]));
    shmem_max_reduce(SHMEM_TEAM_WORLD, &error, &error, 1);

    const bool is_correct = error < 1e-6;
    if (me == 0)
        std::printf("%d particles, %d steps on %d PEs: error %.1e (%s)\n", PARTICLES, STEPS, npes, error,
                    is_correct ? "correct" : "WRONG");
    shmem_finalize();
    return is_correct ? 0 : 1;
}
