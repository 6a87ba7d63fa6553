/* Generated from spec/compiler/base/05-processes.nw; edit that file, not this one. */
#include "base/process.h"

#include "base/diag.h"
#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

size_t job_count(void)
{
    const char *asked = getenv("PLUMBLINE_JOBS");
    long count = asked ? strtol(asked, NULL, 10) : 0;
    cpu_set_t allowed;
    if (count < 1 && sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
    return count < 1 || count > 256 ? 1 : (size_t)count;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

const char *find_program(const char *name)
{
    const char *search = getenv("PATH");
    Strings folders = split(search ? search : "/usr/bin:/bin", ':');
    EACH (folder, folders) {
        const char *path = path_join(**folder ? *folder : ".", name);
        if (access(path, X_OK) == 0 && !is_folder(path))
            return path;
    }
    return NULL;
}

/* A running program and the pipes from its stdout and stderr, each -1 once it has closed. */
typedef struct {
    Process *process;
    pid_t id;
    int pipes[2];
    double deadline;
} Job;

/* An open file that holds the program's input, or -1. */
static int open_input(const Process *process)
{
    if (!process->input)
        return open("/dev/null", O_RDONLY | O_CLOEXEC);
    size_t size = process->input_size ? process->input_size : strlen(process->input);
    int file = memfd_create("input", MFD_CLOEXEC);
    if (file >= 0 && pwrite(file, process->input, size, 0) != (ssize_t)size) {
        close(file);
        errno = ENOSPC;
        return -1;
    }
    return file;
}

/* Our own environment with the request's changes, ended by a null. */
static char **environment_for(const Process *process)
{
    Strings all = {0};
    for (char **entry = environ; *entry; entry++) {
        bool changed = false;
        EACH (change, process->environment) {
            size_t size = strcspn(*change, "=");
            changed |= strncmp(*entry, *change, size) == 0 && (*entry)[size] == '=';
        }
        if (!changed)
            PUSH(all, *entry);
    }
    EACH (change, process->environment)
        if (strchr(*change, '='))
            PUSH(all, *change);
    PUSH(all, NULL);
    return (char **)all.at;
}

/* Starts a job on the given stdin, stdout and stderr; returns zero or an errno. */
static int spawn(Job *job, const int streams[3])
{
    const Process *process = job->process;
    Strings arguments = {0};
    strings_append(&arguments, process->arguments);
    PUSH(arguments, NULL);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++)
        posix_spawn_file_actions_adddup2(&actions,
            i && process->show_output ? STDERR_FILENO : streams[i], i);
    if (process->output_file)
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, process->output_file,
            O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (process->folder)
        posix_spawn_file_actions_addchdir_np(&actions, process->folder);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, process->time_limit > 0 ? POSIX_SPAWN_SETPGROUP : 0);
    int error = posix_spawnp(&job->id, arguments.at[0] ? arguments.at[0] : "", &actions,
        &attributes, (char **)arguments.at, environment_for(process));
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Starts a program. If that fails, the job has no id and the process says why. */
static Job start(Process *process)
{
    int input = open_input(process), out[2] = {-1, -1}, err[2] = {-1, -1};
    bool ready = input >= 0 && pipe2(out, O_CLOEXEC) == 0 && pipe2(err, O_CLOEXEC) == 0;
    Job job = {process, 0, {out[0], err[0]}, seconds_now() + process->time_limit};
    process->start_error = ready ? spawn(&job, (int[]){input, out[1], err[1]}) : errno;
    close(input);
    close(out[1]);
    close(err[1]);
    if (process->start_error) {
        close(out[0]);
        close(err[0]);
        job.id = 0;
    }
    return job;
}

static void send_signal(const Job *job, int number)
{
    kill(job->process->time_limit > 0 ? -job->id : job->id, number);
}

/* Takes what is waiting in one of a job's pipes, and closes the pipe at its end. */
static void drain(Job *job, size_t stream)
{
    char bytes[65536];
    ssize_t got = read(job->pipes[stream], bytes, sizeof bytes);
    if (got > 0) {
        buffer_add_bytes(stream ? &job->process->err : &job->process->out, bytes, (size_t)got);
    } else if (got == 0 || errno != EINTR) {
        close(job->pipes[stream]);
        job->pipes[stream] = -1;
    }
}

/* Enforces a job's deadline, and records its end if that has come; true if it has. */
static bool finished(Job *job)
{
    Process *process = job->process;
    bool limited = process->time_limit > 0;
    if (limited && !process->timed_out && seconds_now() > job->deadline) {
        process->timed_out = true;
        send_signal(job, SIGKILL);
    }
    int how = 0;
    if (job->pipes[0] >= 0 || job->pipes[1] >= 0)
        return false;
    pid_t ended = waitpid(job->id, &how, limited ? WNOHANG : 0);
    if (ended == 0 || (ended < 0 && errno == EINTR))
        return false;
    process->status = ended > 0 && WIFEXITED(how) ? WEXITSTATUS(how) : -1;
    process->signal = WIFSIGNALED(how) ? WTERMSIG(how) : 0;
    return true;
}

/* Waits a moment for output from any job, and collects it. */
static void collect_output(Job *jobs, size_t count, struct pollfd *watched)
{
    int milliseconds = 100;
    for (size_t i = 0; i < count * 2; i++) {
        const Job *job = &jobs[i / 2];
        watched[i] = (struct pollfd){job->pipes[i % 2], POLLIN, 0};
        if (job->pipes[0] < 0 && job->pipes[1] < 0)
            milliseconds = 1;
    }
    if (poll(watched, count * 2, milliseconds) > 0)
        for (size_t i = 0; i < count * 2; i++)
            if (watched[i].revents)
                drain(&jobs[i / 2], i % 2);
}

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    interrupted = number;
}

/* Catches the interrupts that are not being ignored, and saves how each was handled. */
static void catch_interrupts(struct sigaction *before)
{
    interrupted = 0;
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        sigaction(interrupts[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN)
            sigaction(interrupts[i], &(struct sigaction){.sa_handler = note_interrupt}, NULL);
    }
}

static void release_interrupts(const struct sigaction *before)
{
    for (size_t i = 0; i < COUNT_OF(interrupts); i++)
        sigaction(interrupts[i], &before[i], NULL);
    if (interrupted)
        raise(interrupted);
}

bool process_run_all(Process *processes, size_t count, const char *label)
{
    for (Process *process = processes; count && process < processes + count; process++) {
        process->status = -1;
        process->signal = process->start_error = 0;
        process->timed_out = false;
        process->out = process->err = (Buffer){0};
        buffer_add(&process->out, "");
        buffer_add(&process->err, "");
    }
    size_t width = count > 1 ? job_count() : 1, running = 0, started = 0;
    Job *jobs = NEW_ARRAY(Job, width);
    struct pollfd *watched = NEW_ARRAY(struct pollfd, width * 2);
    struct sigaction before[COUNT_OF(interrupts)];
    catch_interrupts(before);
    while (running || (started < count && !interrupted)) {
        while (running < width && started < count && !interrupted) {
            jobs[running] = start(&processes[started++]);
            running += jobs[running].id != 0;
        }
        if (label)
            show_progress(label, started - running, count);
        if (running)
            collect_output(jobs, running, watched);
        for (size_t i = running; i-- > 0;) {
            if (interrupted)
                send_signal(&jobs[i], interrupted);
            if (finished(&jobs[i]))
                jobs[i] = jobs[--running];
        }
    }
    show_progress("", 0, 0);
    release_interrupts(before);
    bool all_succeeded = true;
    for (size_t i = 0; i < count; i++)
        all_succeeded &= processes[i].status == 0;
    return all_succeeded;
}

bool process_run(Process *process)
{
    return process_run_all(process, 1, NULL);
}

const char *process_outcome(const Process *process)
{
    const char *name = process->arguments.count ? process->arguments.at[0] : "an empty command";
    if (process->start_error == ENOENT)
        return format("cannot run %s: it is not installed, or not on the PATH", name);
    if (process->start_error)
        return format("cannot run %s: %s", name, strerror(process->start_error));
    if (process->timed_out)
        return format("%s was stopped after %g seconds", name, process->time_limit);
    const char *how = process->signal ? format("was killed (%s)", strsignal(process->signal))
                                      : format("exited with status %d", process->status);
    const char *said = trim(buffer_text(&process->err));
    return format("%s %s%s%.2000s", name, how, *said ? ": " : "", said);
}

bool process_require(Process *process)
{
    if (process_run(process))
        return true;
    report_failure(NOWHERE, "tool", "%s", process_outcome(process));
    return false;
}
