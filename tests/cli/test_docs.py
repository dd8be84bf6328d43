"""Runs every ```console block of the README and docs, and compares what it prints."""

import os
import re
import subprocess

from support import BIN, ROOT, ProgramTest


def examples(page):
    for block in re.findall(r"^```console\n(.*?)^```$", page.read_text(), re.M | re.S):
        for entry in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, _, expected = entry.partition("\n")
            yield command, expected


def tidy(text):
    return "\n".join(line.rstrip() for line in text.strip("\n").splitlines())


def pattern(expected):
    """`...` matches anything; on a line of its own, any number of lines."""
    return ".*".join(re.escape(part) for part in re.split(r"\n?\.\.\.\n?", tidy(expected)))


class Docs(ProgramTest):
    def test_examples_print_what_the_docs_show(self):
        pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
        environment = {**os.environ, "PATH": f"{BIN}:{os.environ['PATH']}"}
        count = 0
        for page in pages:
            folder = self.folder / page.stem
            folder.mkdir()
            (folder / "data").symlink_to(ROOT / "data")
            for command, expected in examples(page):
                count += 1
                with self.subTest(page=page.name, command=command):
                    printed = subprocess.run(
                        ["bash", "-c", command], cwd=folder, env=environment, stdin=subprocess.DEVNULL,
                        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=300).stdout
                    if not re.fullmatch(pattern(expected), tidy(printed), re.S):
                        self.assertEqual(tidy(expected), tidy(printed))
        self.assertGreater(count, 0)
