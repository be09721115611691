"""Runs the benchmark module that is named, passing it the remaining arguments."""

import pkgutil
import runpy
import sys
from pathlib import Path

names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.name[0] != "_"]
modules = {name: name for name in names} | {"material": "reading.material"}
if len(sys.argv) < 2 or sys.argv[1] not in modules:
    sys.exit(f"usage: python -m benchmarks {{{','.join(sorted(modules))}}}")
runpy.run_module(f"benchmarks.{modules[sys.argv.pop(1)]}", run_name="__main__", alter_sys=True)
