/* Preloaded, this makes every lock fail, as on an NFS mount with no lock server. */
#define _GNU_SOURCE 1 /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */
#undef _FILE_OFFSET_BITS
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>

static int without_locks(int file, int command, va_list rest)
{
    if (command == F_SETLK || command == F_GETLK) {
        errno = ENOLCK;
        return -1;
    }
    int (*real)(int, int, ...);
    *(void **)&real = dlsym(RTLD_NEXT, "fcntl");
    return real(file, command, va_arg(rest, void *));
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int fcntl(int file, int command, ...)
{
    va_list rest;
    va_start(rest, command);
    int result = without_locks(file, command, rest);
    va_end(rest);
    return result;
}

/* NOLINTNEXTLINE(readability-*): the C library has declared it, under its own names */
int fcntl64(int file, int command, ...) __attribute__((alias("fcntl")));
