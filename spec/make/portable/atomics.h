/* Atomics are optional in C11, and the library needs just one counter. */
#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
typedef volatile long atomic_long;
#define atomic_init(counter, value) (*(counter) = (value))
#define atomic_fetch_add _InterlockedExchangeAdd
#elif defined(__TINYC__) && (defined(__x86_64__) || defined(__i386__))
typedef volatile long atomic_long;
#define atomic_init(counter, value) (*(counter) = (value))
static long atomic_fetch_add(atomic_long *counter, long amount)
{
    __asm__ volatile("lock; xadd %0, (%1)" : "+r"(amount) : "r"(counter) : "memory");
    return amount;
}
#else
#include <stdatomic.h>
#endif
