"""Checks Main.py as the judge does."""
import py_compile
import sys

try:
    py_compile.compile("Main.py", doraise=True)
except py_compile.PyCompileError as error:
    sys.exit(error.msg)
