"""Bytecode in place of sources, and only the modules in use. Pyodide makes it, under Node."""
