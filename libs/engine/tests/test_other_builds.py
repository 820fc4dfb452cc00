"""The search as other compilers' settings build it: under sanitizers, and for ARM."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from outflank_engine import bitboard, native
from outflank_engine.expert import Expert
from outflank_engine.rules import sides

pytestmark = pytest.mark.slow

ENGINE = Path(__file__).parents[1]
WEIGHTS = ENGINE / "outflank_engine/weights.bin"
SANITIZED = "-O1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all"
INSTRUCTIONS = {
    "portable": "-DOUTFLANK_PORTABLE",
    "neon": "",
    "avx2": "-mavx2 -mbmi -mbmi2",
    "avx512": "-march=native",
}
ARM_COMPILER, ARM_EMULATOR = "aarch64-linux-gnu-g++", "qemu-aarch64"


def built(main, folder, compiler, flags):
    sources = [path for path in sorted(ENGINE.glob("src/*.cpp")) if path.name != "bindings.cpp"]
    unit, program = folder / "unit.cpp", folder / "program"
    unit.write_text("".join(f'#include "{path}"\n' for path in [*sources, ENGINE / "tests" / main]))
    always = ["-std=c++20", "-pthread", "-Wno-psabi", f"-I{ENGINE / 'src'}"]
    subprocess.run([compiler, *always, *flags.split(), unit, "-o", program], check=True)
    return program


def test_the_search_is_clean_under_the_address_and_undefined_behaviour_sanitizers(build, tmp_path):
    flags = f"{SANITIZED} {INSTRUCTIONS[build.__name__.rpartition('_')[2]]}"
    program = built("sanitized.cpp", tmp_path, os.environ.get("CXX", "c++"), flags)
    run = subprocess.run([program, WEIGHTS], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert int(run.stdout.split()[0]) > 300


@pytest.mark.skipif(
    not (shutil.which(ARM_COMPILER) and shutil.which(ARM_EMULATOR)),
    reason=f"it needs {ARM_COMPILER} and {ARM_EMULATOR}",
)
def test_the_neon_build_answers_as_the_portable_one_does(tmp_path, random_position):
    positions = [random_position(1 + seed % 59, seed) for seed in range(177)]
    portable = native.builds()[-1]
    expert, expected = Expert(portable), []
    for position in positions:
        board = sides(position)
        empty = [index for index in range(64) if not (board[0] | board[1]) >> index & 1]
        expected += [portable.moves(*board), *(portable.flips(*board, index) for index in empty)]
        for value in expert.think(position, every_move=True, max_depth=5, exact_empties=14):
            expected += [bitboard.INDEX[value.square], round(64 * value.score), value.nodes]

    program = built("answering.cpp", tmp_path, ARM_COMPILER, "-O2 -static")
    boards = "".join("{} {}\n".format(*sides(each)) for each in positions)
    answer = subprocess.check_output([ARM_EMULATOR, program, WEIGHTS], input=boards, text=True)
    assert answer.split() == ["neon", *map(str, expected)]
