"""Runs a submission as the judge would. Python starts with -S, which hides the installed packages."""
import builtins
import os
import site
import sys

# Fewer calls of input() cost the judge next to nothing, and are not worth a file.
FEW_CALLS = 1000
COUNT_FOLDER = os.path.abspath("input calls")

del sys.path[0], sys.argv[0]
standard_folders = tuple(sys.path)
plain_input = input
plain_setrecursionlimit = sys.setrecursionlimit
calls = [0]
known_stdin, is_the_input = None, False


class NoModules:
    """Finds nothing in a folder that the submission added to sys.path, since the judge lacks it."""

    def __init__(self, folder):
        if folder.startswith(standard_folders):
            raise ImportError  # The usual finders then take the folder.

    def find_spec(self, name, target=None):
        return None


def count_in_a_file(count):
    """A mapped file keeps the count however the program ends. The harness reads it afterwards."""
    import mmap

    os.mkdir(COUNT_FOLDER)
    descriptor = os.open(os.path.join(COUNT_FOLDER, "count"), os.O_RDWR | os.O_CREAT)
    os.ftruncate(descriptor, 8)
    mapped = memoryview(mmap.mmap(descriptor, 8)).cast("Q")
    mapped[0] = count
    return mapped


def counted_input(*prompt):
    """A call is slow on the judge only if it reads a real file, and not a StringIO."""
    global calls, known_stdin, is_the_input
    if sys.stdin is not known_stdin:
        known_stdin = sys.stdin
        try:
            is_the_input = known_stdin.fileno() == 0
        except (AttributeError, OSError, ValueError):
            is_the_input = False
    if is_the_input:
        calls[0] += 1
        if calls[0] == FEW_CALLS:
            calls = count_in_a_file(FEW_CALLS)
    return plain_input(*prompt)


def without_our_frames(trace):
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    link = trace
    while link and link.tb_next:
        if link.tb_next.tb_frame.f_globals is globals():
            link.tb_next = link.tb_next.tb_next
        else:
            link = link.tb_next
    return trace


def show_error(kind, error, trace):
    trace = without_our_frames(trace)
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def setrecursionlimit(limit):
    """Our own frames must not take from the submission's depth."""
    plain_setrecursionlimit(limit + 3 if 0 < limit < 2**30 else limit)


site.setquit()
sys.path_hooks.insert(0, NoModules)
sys.excepthook = show_error
if sys.implementation.name == "cpython":
    builtins.input = counted_input
    setrecursionlimit(sys.getrecursionlimit())
    sys.setrecursionlimit = setrecursionlimit

launcher = sys.modules["__main__"]  # Its functions need it to stay alive.
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__, main.__builtins__ = sys.argv[0], builtins
with open(main.__file__, "rb") as source:
    code = compile(source.read(), main.__file__, "exec")
exec(code, vars(main))
