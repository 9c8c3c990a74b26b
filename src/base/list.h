/* Growable arrays. They start as {0}. */
#ifndef SKERRY_BASE_LIST_H
#define SKERRY_BASE_LIST_H

#include <string.h>

#include "base/mem.h"

#define LIST_OF(Type)                                                                              \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): it is a type */                        \
        int32_t count, capacity;                                                                   \
    }

/* Makes room for `needed` items. Pointers into the list are then stale. */
#define LIST_RESERVE(list, needed)                                                                 \
    ((list).items && (needed) <= (list).capacity                                                   \
         ? (void)0                                                                                 \
         : (void)((list).items =                                                                   \
                      mem_reserve((list).items, &(list).capacity, needed, sizeof *(list).items)))

#define LIST_ADD(list, item)                                                                       \
    (LIST_RESERVE(list, (list).count + 1), (void)((list).items[(list).count++] = (item)))

#define LIST_INSERT(list, index, item)                                                             \
    (LIST_RESERVE(list, (list).count + 1),                                                         \
     memmove(&(list).items[(index) + 1], &(list).items[index],                                     \
             (size_t)((list).count++ - (index)) * sizeof *(list).items),                           \
     (void)((list).items[index] = (item)))

#define LIST_REMOVE(list, index)                                                                   \
    ((void)memmove(&(list).items[index], &(list).items[(index) + 1],                               \
                   (size_t)(--(list).count - (index)) * sizeof *(list).items))

#endif
