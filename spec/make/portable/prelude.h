/* What any compiler has to be told, or is refused for, so that it gives the same bits as the rest. */
#include <float.h>

#if defined(FLT_EVAL_METHOD) && (FLT_EVAL_METHOD == 1 || FLT_EVAL_METHOD == 2)
#error "acphys needs floats that are rounded as floats: on 32-bit x86, use -msse2 -mfpmath=sse"
#endif
#if defined(__FAST_MATH__) || defined(_M_FP_FAST)
#error "acphys cannot be compiled with -ffast-math or /fp:fast, which change its results"
#endif

#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off", "no-tree-slp-vectorize", "no-tree-loop-vectorize")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#pragma warning(disable : 4068 4996) /* other compilers' pragmas; fopen */
#endif

#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic ignored "-Wunused-function" /* some are there for the tests alone */
#ifdef __MINGW32__
#pragma GCC diagnostic ignored "-Wfloat-conversion" /* raised by its own isfinite */
#endif
#elif !defined(__attribute__)
#define __attribute__(hints)
#endif

#ifdef __TINYC__
#include <stddef.h>
#define max_align_t long double /* which tcc 0.9.27 lacks */
#endif
