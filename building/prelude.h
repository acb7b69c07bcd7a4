/* Opens each unit of mypyc's output. */
#if defined(__clang__)
#define RUNS_ONCE __attribute__((optnone, noinline))
#elif defined(__GNUC__)
/* Plain "O0" would cost every other function of the unit a register. */
#define RUNS_ONCE __attribute__((optimize("O0", "omit-frame-pointer")))
#else
#define RUNS_ONCE
#endif

/* Left alone, the C compiler copies these error helpers into every function that might fail,
 * which makes the build slow and the engine slower. */
#ifdef __GNUC__
struct _object;
#define COLD __attribute__((cold, noinline))
COLD void CPyError_OutOfMemory(void);
COLD void CPy_TypeError(const char *, struct _object *);
COLD void CPy_AddTraceback(const char *, const char *, int, struct _object *);
COLD void CPy_TypeErrorTraceback(const char *, const char *, int, struct _object *, const char *,
                                 struct _object *);
COLD void CPy_AttributeError(const char *, const char *, const char *, const char *, int,
                             struct _object *);
#endif

#include <Python.h>
#include "__native_native.h"

#ifdef __GNUC__
/* Seldom reached: the end of an object, and an error. */
PyAPI_FUNC(void) _Py_Dealloc(PyObject *) __attribute__((cold));
PyAPI_FUNC(PyObject *) PyErr_Occurred(void) __attribute__((cold));
#undef COLD

/* Knowing that a count was above 0, the compiler drops a reference that is taken and let go. */
#undef CPy_INCREF
#define CPy_INCREF(p) do { if (Py_REFCNT(p) < 1) __builtin_unreachable(); Py_INCREF(p); } while (0)

/* The usual cases of three helpers, which only one unit could otherwise inline. */
#ifndef Py_GIL_DISABLED
static inline PyObject *item_of(PyObject *list, int64_t index) {
    if (unlikely((uint64_t)index >= (uint64_t)PyList_GET_SIZE(list)))
        return CPyList_GetItemInt64(list, index);
    PyObject *item = PyList_GET_ITEM(list, index);
    CPy_INCREF(item);
    return item;
}
#endif
static inline double float_of(CPyTagged number) {
    if (likely(CPyTagged_CheckShort(number))) return CPyTagged_ShortAsSsize_t(number);
    return CPyFloat_FromTagged(number);
}
static inline double root_of(double number) {
    return likely(number >= 0.0) ? __builtin_sqrt(number) : CPyFloat_Sqrt(number);
}

/* Hidden, the modules' constants and types are read directly. */
#pragma GCC visibility push(hidden)
#include "__native_internal_native.h"
#pragma GCC visibility pop

#ifndef HAS_HELPERS
#ifndef Py_GIL_DISABLED
#define CPyList_GetItemInt64 item_of
#endif
#define CPyFloat_FromTagged float_of
#define CPyFloat_Sqrt root_of
#endif
#else
#include "__native_internal_native.h"
#endif
