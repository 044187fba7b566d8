"""Usage: outputs.py RELEASED

Runs each command that the released book quotes, from the folder RELEASED, whose
build/bin holds today's programs, and checks that it prints what it did. Help
may grow, so of that only the options are compared.
"""

import re
import subprocess
import sys
from pathlib import Path

QUOTED = re.compile(
    r"^<!-- (output|refusal): .*\n```text\n\$ ((?:.*\\\n)*.*)\n((?:.*\n)*?)```$",
    re.MULTILINE)


def holds(root: Path, kind: str, command: str, promised: str) -> bool:
    run = subprocess.run(["bash", "-c", command], cwd=root, text=True,
                         capture_output=True, check=False)
    if (run.returncode == 0) != (kind == "output"):
        return False
    if command.endswith("--help"):
        option = re.compile(r"--[a-z-]+")
        return set(option.findall(promised)) <= set(option.findall(run.stdout))
    return run.stdout + (run.stderr if kind == "refusal" else "") == promised


def main(root: Path) -> int:
    quotes = [quote for page in sorted(root.glob("chapters/**/*.md"))
              for quote in QUOTED.findall(page.read_text(encoding="utf-8"))]
    faults = [f"no longer prints what it did: {quote[1]}"
              for quote in quotes if not holds(root, *quote)]
    print(*faults, f"{len(quotes)} commands, {len(faults)} broken", sep="\n")
    return 1 if faults or not quotes else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
