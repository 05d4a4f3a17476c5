/* What a program may use beyond the standard's transfers, atomics, teams and collectives. */
#ifndef FEATURES_H
#define FEATURES_H

#include "../../support/check.h"

/* trials.py reads this list. */
#define FEATURES(X)                                                                                       \
    X(ACCUMULATES) X(ND) X(VECTORS) X(REQUESTS) X(MORE_ATOMICS) X(GATHERS) X(LISTED_TEAMS) X(TEAM_BLOCKS) \
    X(ALLTOALLV) X(OVERLAP) X(PRIVATE_BUFFERS) X(MAILBOXES) X(REGIONS) X(STREAMS) X(MIXED_CALLS) X(PLANS) \
    X(REGISTERED) X(HINTS) X(DEVICE) X(GRAPHS) X(ACTIVE_SETS) X(SESSIONS) X(LOCKS) X(SECOND_INIT) X(FORK) \
    X(NO_FINALIZE) X(EXIT) X(GLOBAL_EXIT)

#define AS_CONSTANT(name) name,
#define AS_TEXT(name) #name,
enum feature { FEATURES(AS_CONSTANT) ALWAYS };
static const char *const feature_names[] = {FEATURES(AS_TEXT)};

static bool allowed[ALWAYS + 1] = {[ALWAYS] = true};
static _Atomic bool used[ALWAYS + 1];

static bool allow(const char *name) {
    for (int feature = 0; feature < ALWAYS; feature++)
        if (strcasecmp(name, feature_names[feature]) == 0) return allowed[feature] = true;
    return false;
}

/* Ask this last, since a yes counts as a use. */
static bool may_use(enum feature feature) {
    if (allowed[feature] && !used[feature]) used[feature] = true;
    return allowed[feature];
}

static void print_used_features(void) {
    printf("used");
    for (int feature = 0; feature < ALWAYS; feature++)
        if (used[feature]) printf(" %s", feature_names[feature]);
    puts("");
}

#endif
