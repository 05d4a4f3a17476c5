/* What device code shares with the library. crates/gpu/src/layout.rs has the twin of everything here.
 *
 * These layouts are compiled into programs. So a field is never moved or given another meaning: a new one
 * takes a spare word or goes at the end of State, and raises the version. A library serves every version
 * up to its own.
 */
#ifndef OXSHMEM_STATE_H
#define OXSHMEM_STATE_H

#include "platform.h"

#define OXSHMEM_STATE_VERSION 2

namespace oxshmem {

/* `count` blocks of `block` bytes. The strides are in bytes, from one block's start to the next. */
struct Shape {
    word block, count;
    long dest_stride, source_stride;
};

enum CommandKind { COMMAND_PUT, COMMAND_GET, COMMAND_ATOMIC, COMMAND_FAIL };
enum CommandFlag {
    /* The local side is the payload, where the blocks lie end to end. */
    BY_VALUE = 1,
    /* It takes effect after the earlier commands to its PE. */
    AFTER_EARLIER = 2,
    /* The poster reads the payload once the command is complete. */
    ANSWERED = 4,
};

/* A slot of the ring, in pinned memory. Its payload follows it. */
struct __attribute__((aligned(16))) Command {
    word kind, flags;
    long pe;
    const char *call;
    /* As this PE names it. For a failure, the text. */
    const void *remote;
    const void *local;
    /* For an atomic, `block` is the width. */
    Shape shape;
    word op, operand, compare;
    /* Counters::fences at the time. A fence lies between two commands that differ in it. */
    word fences;
    word spare[2];
};

enum EntryKind { ENTRY_COPY, ENTRY_ATOMIC, ENTRY_TEXT };
enum EntryFlag {
    /* It starts once every earlier entry is finished. */
    ORDERED = 1,
    /* A lone thread takes it only when it is overdue. */
    LARGE = 2,
    ENTRY_FLAGS = 256,
};

/* Work on this PE's device memory, in pinned memory. */
struct __attribute__((aligned(16))) Entry {
    /* The entry's number plus 1, times ENTRY_FLAGS, plus its flags. Written last. */
    word tag;
    word kind;
    char *dest;
    /* For an atomic, where its old value goes. */
    char *source;
    /* For an atomic, `block` is the width; for a text, the room. */
    Shape shape;
    word op, operand, compare;
    /* The entry's number plus 1, which the device writes when it has finished. */
    word done;
    word spare[4];
};

/* In pinned memory, which may have no atomics. */
struct HostCounters {
    /* Every command with a lower ticket is complete. */
    word completed;
    /* The entries with lower numbers have waited too long for the serving kernel. */
    word overdue;
    /* From version 2. The CPU's time, which is never 0, and what that was when some long wait began. Kernels write only the second. */
    word time, waiting_since;
    word spare[4];
};

/* In device memory, which the CPU never touches. Each line has words that change together. */
struct Counters {
    /* Of the ring. `mixed` is set once a command has gone to a PE that loads and stores reach too. */
    word tickets, fences, mixed, spare_ring[13];
    /* A copy of HostCounters::completed, so that one thread polls over the bus for all. */
    word completed, spare_completed[15];
    /* Of the inbox. `polling` is held by that thread. */
    word polling, claimed, finished, spare_inbox[13];
};

/* The low bits of a word of State::peers. The rest is where that PE's heap is mapped, or 0. */
enum PeerFlag { NO_ATOMICS = 1, RDMA = 2, PEER_FLAGS = 255 };

/* In device memory. No kernel changes it. */
struct State {
    word version;
    int my_pe, n_pes;
    /* This PE's device heap, up to the end of the highest block so far. */
    char *heap;
    word heap_bytes;
    const word *peers;
    /* The device API's table of teams. */
    void *teams;
    Counters *counters;
    const HostCounters *host;
    /* A power of two of slots, each a Command and `payload_bytes`. */
    char *ring;
    word ring_slots, payload_bytes;
    /* In pinned memory: for each slot, the ticket plus 1 of the command in it. */
    word *posted;
    /* In device memory: for each slot, the first ticket of the lap that may use it next. */
    word *laps;
    /* A power of two of entries. */
    Entry *inbox;
    word inbox_entries;
    /* The turns that a wait takes before it looks at the inbox. */
    word patience;
    /* On the RDMA route, a larger put is read from device memory by the network card. */
    word rdma_above;
};

} // namespace oxshmem

#endif
