/* Touches every page of a program's global arrays before it starts, so that all are resident. */
#if defined(__APPLE__)
#include <mach-o/getsect.h>
#include <mach-o/ldsyms.h>
#elif defined(_WIN32)
extern char __bss_start__[], __bss_end__[];
#else
extern char __bss_start[], _end[];
#endif

__attribute__((constructor)) static void touch_globals(void) {
#if defined(__APPLE__)
    unsigned long size;
    volatile char *page = (char *)getsegmentdata(&_mh_execute_header, "__DATA", &size);
    volatile char *end = page + size;
#elif defined(_WIN32)
    volatile char *page = __bss_start__, *end = __bss_end__;
#else
    volatile char *page = __bss_start, *end = _end;
#endif
    for (; page < end; page += 4096) *page = *page;
}
