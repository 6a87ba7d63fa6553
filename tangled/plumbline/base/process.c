/* Generated from spec/compiler/base/40-process.nw; edit that file, not this one. */
#include "base/process.h"

#include "base/diag.h"
#include "base/paths.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <sched.h>
#include <signal.h>
#include <sys/mman.h>

/* A process under way. A job that has ended, or never began, has no child. */
typedef struct {
    Process *process;
    GSubprocess *child;
    pid_t id;
    double deadline;
} Job;

size_t job_count(void)
{
    const char *asked = g_getenv("PLUMBLINE_JOBS");
    uint64_t count = 0;
    cpu_set_t allowed;
    if ((!asked || !parse_number(asked, 10, &count) || !count) &&
        sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = (uint64_t)CPU_COUNT(&allowed);
    return CLAMP(count, 1, 256);
}

double seconds_now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

const char *find_program(const char *name)
{
    return kept(g_find_program_in_path(name));
}

static void take_stream(Buffer *into, GBytes *stream)
{
    if (stream)
        buffer_add_bytes(into, g_bytes_get_data(stream, NULL), g_bytes_get_size(stream));
}

static void finish(GObject *source G_GNUC_UNUSED, GAsyncResult *result, void *data)
{
    Job *job = data;
    g_autoptr(GSubprocess) child = g_steal_pointer(&job->child);
    g_autoptr(GBytes) out = NULL;
    g_autoptr(GBytes) err = NULL;
    if (!g_subprocess_communicate_finish(child, result, &out, &err, NULL))
        return;
    take_stream(&job->process->out, out);
    take_stream(&job->process->err, err);
    if (g_subprocess_get_if_exited(child))
        job->process->status = g_subprocess_get_exit_status(child);
    else
        job->process->signal = g_subprocess_get_term_sig(child);
}

static gboolean keep_ticking(void *unused G_GNUC_UNUSED)
{
    return G_SOURCE_CONTINUE;
}

static void lead_a_group(void *unused G_GNUC_UNUSED)
{
    setpgid(0, 0);
}

/* Gives the program its input; false if there is no room for that. */
static bool set_input(GSubprocessLauncher *launcher, const Process *process)
{
    if (!process->input)
        return true;
    const size_t size = process->input_size ? process->input_size : strlen(process->input);
    const int file = memfd_create("input", MFD_CLOEXEC);
    g_subprocess_launcher_take_stdin_fd(launcher, file);
    return pwrite(file, process->input, size, 0) == (ssize_t)size;
}

static GSubprocessLauncher *launcher_for(const Process *process)
{
    GSubprocessFlags flags = G_SUBPROCESS_FLAGS_INHERIT_FDS;
    if (!process->show_output)
        flags |= G_SUBPROCESS_FLAGS_STDERR_PIPE;
    if (!process->show_output && !process->output_file)
        flags |= G_SUBPROCESS_FLAGS_STDOUT_PIPE;
    GSubprocessLauncher *launcher = g_subprocess_launcher_new(flags);
    if (process->output_file) {
        unlink(process->output_file); /* GLib would write over it without truncating it */
        g_subprocess_launcher_set_stdout_file_path(launcher, process->output_file);
    } else if (process->show_output) {
        g_subprocess_launcher_take_stdout_fd(launcher, fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3));
    }
    if (process->folder && !equal(process->folder, real_path(".")))
        g_subprocess_launcher_set_cwd(launcher, process->folder);
    if (process->time_limit > 0)
        g_subprocess_launcher_set_child_setup(launcher, lead_a_group, NULL, NULL);
    EACH (change, process->environment) {
        const char *value = strchr(*change, '=');
        if (value)
            g_subprocess_launcher_setenv(launcher, text_until(*change, "="), value + 1, true);
        else
            g_subprocess_launcher_unsetenv(launcher, *change);
    }
    return launcher;
}

static void start(Job *job, Process *process)
{
    g_autoptr(GSubprocessLauncher) launcher = launcher_for(process);
    g_autoptr(GError) error = NULL;
    *job = (Job){.process = process, .deadline = seconds_now() + process->time_limit};
    if (!process->arguments.count || !*process->arguments.at[0])
        process->start_error = "it names no program";
    else if (!set_input(launcher, process))
        process->start_error = "No space left for its input";
    else
        job->child = g_subprocess_launcher_spawnv(launcher,
            (const char *const *)strings_vector(process->arguments), &error);
    if (error)
        process->start_error = strstr(error->message, g_strerror(ENOENT))
            ? "it is not installed, or not on the PATH"
            : format("%s", error->message);
    if (!job->child)
        return;
    const char *id = g_subprocess_get_identifier(job->child);
    job->id = id ? (pid_t)g_ascii_strtoll(id, NULL, 10) : 0;
    g_subprocess_communicate_async(job->child, NULL, NULL, finish, job);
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
    for (size_t i = 0; i < count; i++) {
        Process *process = &processes[i];
        process->status = -1;
        process->signal = 0;
        process->start_error = NULL;
        process->timed_out = false;
        process->out = process->err = (Buffer){copy_text("", 0), 0, 1};
    }
    const size_t width = count > 1 ? job_count() : 1;
    Job *jobs = NEW_ARRAY(Job, width);
    struct sigaction before[COUNT_OF(interrupts)];
    catch_interrupts(before);
    const guint timer = g_timeout_add(50, keep_ticking, NULL);
    for (size_t started = 0, running = 1; running;) {
        running = 0;
        for (Job *job = jobs; job < jobs + width; job++) {
            while (!job->child && started < count && !interrupted)
                start(job, &processes[started++]);
            if (job->child && job->process->time_limit > 0) {
                job->process->timed_out |= seconds_now() > job->deadline;
                if (job->id && (job->process->timed_out || interrupted))
                    kill(-job->id, job->process->timed_out ? SIGKILL : interrupted);
            } else if (job->child && interrupted) {
                g_subprocess_send_signal(job->child, interrupted);
            }
            running += job->child != NULL;
        }
        if (label)
            show_progress(label, started - running, count);
        if (running)
            g_main_context_iteration(NULL, true);
    }
    g_source_remove(timer);
    if (label)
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
    if (process->start_error)
        return format("cannot run %s: %s", name, process->start_error);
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
    return report_failure(NOWHERE, "tool", "%s", process_outcome(process));
}
