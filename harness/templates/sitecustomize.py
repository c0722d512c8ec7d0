"""Python imports this as it starts, and then runs the submission as it would any script."""
import itertools
import os
import sys

# Fewer calls of input() cost the judge next to nothing, and are not worth a file.
FEW_CALLS = 1000
COUNT_FOLDER = os.path.abspath("input calls")

# This file's own folder comes first, and the installed packages come last.
sys.path[:] = itertools.takewhile(lambda folder: not folder.endswith("-packages"), sys.path[1:])
standard_folders = tuple(sys.path)
calls = [0]
known_stdin, is_the_input = None, False


class NoModules:
    """Finds nothing in any other folder, since the judge lacks it."""

    def __init__(self, folder):
        if folder.startswith(standard_folders) or os.path.isfile(folder):
            raise ImportError  # The usual finders then take it.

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


def count_input(event, _):
    """A call is slow on the judge only if it reads a real file, and not a StringIO."""
    global calls, known_stdin, is_the_input
    if event != "builtins.input":
        return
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


# An installed package may have added a finder of its own.
sys.meta_path[:] = [finder for finder in sys.meta_path if finder.__module__.startswith("_frozen")]
sys.path_hooks.insert(0, NoModules)
sys.path_importer_cache.clear()
if sys.implementation.name == "cpython":
    sys.addaudithook(count_input)
