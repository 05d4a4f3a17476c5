/* Mailboxes. */
#include "teams.h"

/* An item is passed on `hops` more times. The bytes after this head repeat the key's lowest. */
struct mail_head {
    uint64_t key;
    uint32_t hops, is_fresh;
};
enum { LONGEST_MAIL = 200 };

struct mail {
    shmemx_mailbox_t handle;
    const struct team *team;
    size_t size;
    bool varies;
    /* What this member should get, and has got: the sum of the keys, and a hash of each sender's fresh items. */
    uint64_t sums[2], orders[2][MAX_PES];
};

static size_t mail_size(const struct mail *mail, uint64_t key) {
    return mail->varies ? sizeof(struct mail_head) + key % (mail->size - sizeof(struct mail_head) + 1) : mail->size;
}

static int mail_target(const struct mail *mail, uint64_t key) { return (key >> 32) % mail->team->size; }

static int push_mail(const struct mail *mail, struct mail_head head) {
    unsigned char bytes[LONGEST_MAIL];
    memcpy(memset(bytes, (unsigned char)head.key, sizeof bytes), &head, sizeof head);
    return shmemx_mailbox_push(mail->handle, bytes, mail_size(mail, head.key), mail_target(mail, head.key));
}

static ptrdiff_t pull_mail(struct mail *mail) {
    void *items;
    int sender;
    ptrdiff_t bytes;
    while ((bytes = shmemx_mailbox_pull(mail->handle, &items, &sender)) > 0)
        for (unsigned char *at = items, *end = at + bytes; at < end;) {
            struct mail_head head;
            memcpy(&head, at, sizeof head);
            size_t size = mail_size(mail, head.key);
            CHECK(mail->varies ? at + size == end : at + size <= end);
            if (size > sizeof head) expect_word((unsigned char)head.key, at[size - 1]);
            mail->sums[1] += head.key;
            if (head.is_fresh) mail->orders[1][sender] = wide(mail->orders[1][sender], head.key);
            if (head.hops > 0) CHECK(push_mail(mail, (struct mail_head){wide(head.key, 0), head.hops - 1, false}));
            at += size;
        }
    return bytes;
}

static void exchange_mail(void) {
    struct mail mail = {.team = any_team()};
    mail.varies = one_in(2);
    mail.size = sizeof(struct mail_head) - 1 + length_up_to(LONGEST_MAIL - sizeof(struct mail_head));
    int rank = rank_in(mail.team, me);
    long options = mail.varies ? SHMEMX_MAILBOX_VARYING : 0;
    if (rank != NOBODY) CHECK_EQUAL(0, shmemx_mailbox_create(mail.team->handle, mail.size, options, &mail.handle));
    for (size_t phases = 1 + below(2); phases > 0; phases--) {
        for (int sender = 0; sender < mail.team->size; sender++)
            for (size_t items = length_up_to(8192) - 1; items > 0; items--) {
                struct mail_head head = {draw(), 0, true};
                head.hops = one_in(8) ? below(4) : 0;
                while (sender == rank && !push_mail(&mail, head)) pull_mail(&mail);
                if (mail_target(&mail, head.key) == rank) mail.orders[0][sender] = wide(mail.orders[0][sender], head.key);
                for (uint64_t hop = 0, key = head.key; hop <= head.hops; hop++, key = wide(key, 0))
                    if (mail_target(&mail, key) == rank) mail.sums[0] += key;
            }
        if (rank == NOBODY) continue;
        shmemx_mailbox_done(mail.handle);
        while (pull_mail(&mail) != SHMEMX_MAILBOX_END) {}
        expect_word(mail.sums[0], mail.sums[1]);
        expect_bytes(mail.orders[0], mail.orders[1], sizeof mail.orders[0]);
    }
    shmemx_mailbox_destroy(mail.handle);
}
