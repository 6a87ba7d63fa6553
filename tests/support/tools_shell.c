/* Generated from spec/tools/84-testing-the-command.nw; edit that file, not this one. */
#include "tools_shell.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char here[] = "/tmp/acphys's test XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(here, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void make_folder(void)
{
    if (strstr(here, "XXXXXX")) {
        ck_assert_ptr_nonnull(mkdtemp(here));
        atexit(remove_folder);
        setenv("HERE", here, 1);
        setenv("ACPHYS", "build/bin/acphys", 0);
    }
}

static void read_back(FILE *file, char **text)
{
    const size_t size = (size_t)lseek(fileno(file), 0, SEEK_END);
    free(*text);
    *text = calloc(size + 1, 1);
    ck_assert(*text && pread(fileno(file), *text, size, 0) == (ssize_t)size);
    fclose(file);
}

Ran shell(const char *script)
{
    static char *out_text, *err_text;
    FILE *out = tmpfile(), *err = tmpfile();
    int status = 0;
    make_folder();
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execlp("sh", "sh", "-c", "acphys() { \"$ACPHYS\" \"$@\"; }; eval \"$0\"", script,
            (char *)NULL);
        _exit(127);
    }
    ck_assert(waitpid(child, &status, 0) == child && WIFEXITED(status));
    read_back(out, &out_text);
    read_back(err, &err_text);
    return (Ran){WEXITSTATUS(status), out_text, err_text};
}

json_t *json_from(const char *script)
{
    const Ran ran = shell(script);
    json_t *json = json_loads(ran.out, 0, NULL);
    ck_assert_msg(json, "not JSON:\n%.1500s%.1500s", ran.out, ran.err);
    return json;
}
