/* Touches every page of a program's global arrays before it starts, so that all are resident. */
#if defined(__APPLE__)
#include <mach-o/getsect.h>
#include <mach-o/ldsyms.h>
#elif defined(_WIN32)
extern char __data_start__[], __data_end__[], __bss_start__[], __bss_end__[];
#else
extern char __data_start[], _end[];
#endif

static void touch(volatile char *page, volatile char *end) {
    for (; page < end; page += 4096) *page = *page;
}

__attribute__((constructor)) static void touch_globals(void) {
#if defined(__APPLE__)
    unsigned long size;
    char *start = (char *)getsegmentdata(&_mh_execute_header, "__DATA", &size);
    touch(start, start + size);
#elif defined(_WIN32)
    touch(__data_start__, __data_end__);
    touch(__bss_start__, __bss_end__);
#else
    touch(__data_start, _end);
#endif
}
