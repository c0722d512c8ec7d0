"""Runs a submission on many inputs, each time with fresh globals, streams and modules.

The inputs come on stdin. Each output that ends well is followed by END. Anything else ends this
process, and the harness then runs that input as the judge would.
"""
import ast
import faulthandler
import os
import sys

END = b"\0end of the run\0"
PATH = os.path.join(sys.argv[1], "Main.py")
WAIT = int(sys.argv[2]) / 1000
# These keep no state apart from their own globals, and do nothing when Python exits.
SAFE_MODULES = set(
    "array bisect collections copy dataclasses enum functools heapq itertools math operator pprint "
    "re string sys typing".split()
)
SAFE_IN_SYS = set("exit maxsize setrecursionlimit stderr stdin stdout".split())
# With these a program can reach any module, or act after its last line.
ESCAPES = set("__builtins__ __del__ __import__ compile eval exec getattr globals vars".split())


def safe_imports(tree):
    """Returns the program's modules, or None if it uses anything that is not known to be safe."""
    modules, uses_of_sys, safe_uses_of_sys = set(), 0, 0
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
            if any(alias.name == "sys" and alias.asname for alias in node.names):
                return None
        elif isinstance(node, ast.ImportFrom):
            modules.add(node.module)
            if node.module == "sys" and any(alias.name not in SAFE_IN_SYS for alias in node.names):
                return None
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "sys":
            safe_uses_of_sys += node.attr in SAFE_IN_SYS
        elif isinstance(node, ast.Name) and node.id == "sys":
            uses_of_sys += 1
        elif getattr(node, "id", getattr(node, "name", "")) in ESCAPES:
            return None
    return modules if modules <= SAFE_MODULES and uses_of_sys == safe_uses_of_sys else None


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
        # Python prints any other code, even 0.0, and exits with 1.
        if repr(ending.code) not in ("None", "0"):
            raise
    if not sys.stdout.closed:
        sys.stdout.flush()


def serve():
    with open(PATH, "rb") as file:
        source = file.read()
    code = compile(source, PATH, "exec")
    imports = safe_imports(ast.parse(source))
    if imports is None:
        return
    inputs = sys.stdin.buffer.read().split(END)
    outputs = [os.dup(1), os.dup(2)]
    os.mkdir("warm")
    # Importing takes longer than most runs do.
    for name in imports:
        __import__(name)
    nowhere = open(os.devnull, "w")
    sys.argv[:] = [PATH]
    modules, depth = dict(sys.modules), sys.getrecursionlimit()
    real_modules = [module for module in modules.values() if isinstance(module, type(sys))]
    contents = [(vars(module), dict(vars(module))) for module in real_modules]
    for text in inputs:
        faulthandler.dump_traceback_later(WAIT, file=nowhere, exit=True)
        connect(text, outputs)
        run(code)
        sys.stderr.flush()
        os.write(outputs[0], END)
        # What a run has left in a module must not reach the next one.
        for now, before in contents + [(sys.modules, modules)]:
            now.update(before)
            if len(now) > len(before):
                for name in set(now).difference(before):
                    del now[name]
        sys.setrecursionlimit(depth)


try:
    serve()
except BaseException:
    # A traceback on stderr would cost the earlier runs their passes too.
    sys.stderr.flush()
    os._exit(1)
