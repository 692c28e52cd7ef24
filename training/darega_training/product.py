"""Runs the product's own commands, which define phrases, subwords and accepted answers."""

import subprocess
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]


def darega(*arguments: str | Path, output: Path | None = None) -> None:
    """With `output`, the command is skipped if that file is there, and the file appears only when it is whole."""
    command = ["node", REPOSITORY / "dist/cli/darega.js", *arguments]
    if output is None:
        subprocess.run(command, check=True)
    elif not output.exists():
        output.parent.mkdir(parents=True, exist_ok=True)
        partial = output.with_suffix(".partial")
        with partial.open("wb") as file:
            subprocess.run(command, check=True, stdout=file)
        partial.replace(output)
