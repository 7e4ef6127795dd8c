// Loaded into the server with LD_PRELOAD, this notes in $CUT_LOG what is written and synced in $CUT_FOLDER,
// and kills the server at its $CUT_AFTER-th such call or, with $CUT_AT_SYNC, at the next sync from there on.
// disk.mjs makes of the log what a disk could then hold.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

enum kind { WRITE, TRUNCATE, SYNC, NAME, FOLDER_SYNC };

static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

static void note(enum kind kind, uint64_t inode, uint64_t at, const void *bytes, uint64_t count) {
    static int log;
    if (!log) log = open(getenv("CUT_LOG"), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    uint64_t head[] = {kind, inode, at, count};
    struct iovec parts[] = {{head, sizeof head}, {(void *)bytes, count}};
    if (writev(log, parts, 2) != (ssize_t)(sizeof head + count)) abort();
}

// Files are told apart by their inodes, so none may be given out again.
static void pin(int folder, const char *path, ino_t inode) {
    static ino_t pinned[256];
    for (ino_t *it = pinned; *it != inode; it++) {
        if (*it) continue;
        *it = inode;
        openat(folder, path, O_PATH | O_CLOEXEC);
        return;
    }
}

static void note_names(void) {
    DIR *folder = opendir(getenv("CUT_FOLDER"));
    struct stat found;
    for (struct dirent *entry; (entry = readdir(folder));) {
        if (fstatat(dirfd(folder), entry->d_name, &found, 0) || !S_ISREG(found.st_mode)) continue;
        pin(dirfd(folder), entry->d_name, found.st_ino);
        note(NAME, found.st_ino, 0, entry->d_name, strlen(entry->d_name));
    }
    closedir(folder);
    note(FOLDER_SYNC, 0, 0, "", 0);
}

static void watch(enum kind kind, int file, off_t at, const void *bytes, size_t count) {
    static long calls;
    const char *folder = getenv("CUT_FOLDER");
    char link[64], path[4096] = "";
    struct stat found;
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    if (readlink(link, path, sizeof path - 1) < 0 || strncmp(path, folder, strlen(folder))) return;
    // A real sync takes time, in which whatever is told too early gets out.
    if (kind == SYNC) usleep(1000);
    pthread_mutex_lock(&turn);
    if (++calls >= atol(getenv("CUT_AFTER")) && (kind == SYNC || !getenv("CUT_AT_SYNC"))) {
        usleep(20000);
        kill(getpid(), SIGKILL);
        pause();
    }
    if (!strcmp(path, folder)) {
        note_names();
    } else if (!fstat(file, &found)) {
        pin(AT_FDCWD, link, found.st_ino);
        note(kind, found.st_ino, at, bytes, count);
    }
    pthread_mutex_unlock(&turn);
}

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t at) {
    watch(WRITE, file, at, bytes, count);
    return REAL(pwrite64)(file, bytes, count, at);
}

int ftruncate64(int file, off64_t length) {
    watch(TRUNCATE, file, length, "", 0);
    return REAL(ftruncate64)(file, length);
}

int fsync(int file) {
    watch(SYNC, file, 0, "", 0);
    return 0;
}

ssize_t pwrite(int file, const void *bytes, size_t count, off_t at) { return pwrite64(file, bytes, count, at); }
int ftruncate(int file, off_t length) { return ftruncate64(file, length); }
int fdatasync(int file) { return fsync(file); }
