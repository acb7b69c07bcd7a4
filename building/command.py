"""The `build_ext` command: on all cores, and all or nothing."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools.command.build_ext import build_ext

from building.compilers import chosen_compiler, family
from building.units import INLINED, INLINING, LEVELS, regroup

_FLAGS = [
    *("-g0", "-w", "-fvisibility=hidden"),
    # Fused multiply-adds would make planners' sums differ from the interpreted ones.
    "-ffp-contract=off",
    # The engine reads no errno, and has no loop worth vectorising.
    *("-fno-math-errno", "-fno-tree-vectorize"),
]
# Each compiler at work needs up to a gigabyte.
_MOST_AT_ONCE = 4


class CompileIfPossible(build_ext):
    """Ships all the compiled modules or none: any one of them is useless without the rest."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:  # Whatever went wrong, a slow engine is better than none.
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.warn(f"the engine could not be compiled, and will run interpreted: {error}")
        # On Windows, Zig leaves an import library beside each module.
        for unwanted in list(Path(self.build_lib).rglob("*.lib")):
            unwanted.unlink()

    def build_extensions(self) -> None:
        """The first extension holds all the code. Each of the others only hands on one module."""
        engine, *stubs = self.extensions
        folder = Path(self.build_temp)
        folder.mkdir(parents=True, exist_ok=True)
        self.compiler = chosen_compiler(self.compiler, folder / "zig")
        kind = family(self.compiler)
        if kind == "msvc":
            self.compiler.initialize()
        else:
            for stub in stubs:
                stub.extra_compile_args = ["-O0", *_FLAGS]
        headers = [*engine.include_dirs, *{str(Path(each).parent) for each in engine.sources}]

        def compiled(name: str, unit: Path) -> list[str]:
            flags = engine.extra_compile_args
            if kind != "msvc":
                flags = [LEVELS[name], *_FLAGS]
                flags += INLINING[kind] if name in INLINED else []
            return list(
                self.compiler.compile([str(unit)], include_dirs=headers, extra_postargs=flags)
            )

        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE)) as pool:
            units = [
                pool.submit(compiled, *each) for each in regroup(engine.sources, folder).items()
            ]
            list(pool.map(self.build_extension, stubs))
        engine.sources, self.force = [], True
        engine.extra_objects = [file for unit in units for file in unit.result()]
        self.build_extension(engine)
