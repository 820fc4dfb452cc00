import os
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ENGINE = Path(__file__).parents[1]
FLAGS = (
    "-std=c++20 -O1 -Wall -Wextra -Wno-psabi -D_GLIBCXX_ASSERTIONS"
    " -fsanitize=address,undefined -fno-sanitize-recover=all"
)


def test_the_search_is_clean_under_the_address_and_undefined_behaviour_sanitizers(build, tmp_path):
    sources = [path for path in sorted(ENGINE.glob("src/*.cpp")) if path.name != "bindings.cpp"]
    unit = tmp_path / "unit.cpp"
    unit.write_text(
        "".join(f'#include "{path}"\n' for path in [*sources, ENGINE / "tests/sanitized.cpp"])
    )
    vector = ["-mavx2", "-mbmi", "-mbmi2"] if build.__name__.endswith("avx2") else []
    program = tmp_path / "sanitized"
    compiler = [os.environ.get("CXX", "c++"), *FLAGS.split(), *vector, f"-I{ENGINE / 'src'}"]
    subprocess.run([*compiler, unit, "-o", program], check=True)

    run = subprocess.run(
        [program, ENGINE / "outflank_engine/weights.bin"], capture_output=True, text=True
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert int(run.stdout.split()[0]) > 300
