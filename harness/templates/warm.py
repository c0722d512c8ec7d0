"""Runs a submission on many inputs, each time with fresh globals, streams and modules.

The inputs come on stdin. Each output that ends well is followed by END. Anything else ends this
process, and the harness then runs that input as the judge would.
"""
import faulthandler
import os
import re
import sys
import threading

END = b"\0end of the run\0"
PATH = os.path.join(sys.argv[1], "Main.py")
WAIT = int(sys.argv[2]) / 1000


def import_ahead(source):
    """Importing takes longer than most runs do."""
    for name in re.findall(rb"^(?:from|import) +(\w+)", source, re.MULTILINE):
        try:
            __import__(name.decode())
        except ImportError:
            pass


def connect(text, outputs):
    """The descriptors are real ones, since a program may read or close them itself."""
    with open("warm/input", "wb") as file:
        file.write(text)
    for descriptor, original in enumerate(outputs, 1):
        os.dup2(original, descriptor)
    descriptor = os.open("warm/input", os.O_RDONLY | getattr(os, "O_BINARY", 0))
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)


def run(code):
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = PATH
    try:
        exec(code, vars(main))
    except SystemExit as ending:
        if ending.code not in (None, 0):
            raise
    for thread in threading.enumerate():
        if thread is not threading.current_thread():
            thread.join()
    if not sys.stdout.closed:
        sys.stdout.flush()


def serve():
    with open(PATH, "rb") as file:
        source = file.read()
    code = compile(source, PATH, "exec")
    inputs = sys.stdin.buffer.read().split(END)
    outputs = [os.dup(1), os.dup(2)]
    os.mkdir("warm")
    import_ahead(source)
    sys.argv[:] = [PATH]
    modules, environment, depth = dict(sys.modules), dict(os.environ), sys.getrecursionlimit()
    real_modules = [module for module in modules.values() if isinstance(module, type(sys))]
    contents = [(vars(module), dict(vars(module))) for module in real_modules]
    for text in inputs:
        faulthandler.dump_traceback_later(WAIT, file=outputs[1], exit=True)
        connect(text, outputs)
        run(code)
        os.write(outputs[0], END)
        # What a run has left in a module must not reach the next one.
        for now, before in contents + [(sys.modules, modules)]:
            now.update(before)
            if len(now) > len(before):
                for name in set(now).difference(before):
                    del now[name]
        sys.setrecursionlimit(depth)
        if os.environ != environment:
            sys.exit(1)


serve()
