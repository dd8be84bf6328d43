"""Runs the built programs in a scratch folder, as a user would."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("MSEQ_BUILD", ROOT / "build"))
BIN = BUILD / "bin"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        """Saves text or bytes in the scratch folder and returns the path."""
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run_program(self, program, *args, status=0, stdin=b"", env=None, binary=False):
        """Checks the exit status. The result has `stdout` (bytes if `binary`) and `stderr`."""
        result = subprocess.run(
            [BIN / program, *map(str, args)], cwd=self.folder, capture_output=True, timeout=300,
            input=stdin if isinstance(stdin, bytes) else stdin.encode(), env={**os.environ, **(env or {})})
        result.stderr = result.stderr.decode()
        if not binary:
            result.stdout = result.stdout.decode()
        self.assertEqual(result.returncode, status, f"{program} {args}: {result.stderr}")
        return result

    def lfsr(self, *args, **options):
        return self.run_program("lfsr", *args, **options)

    def gpss(self, *args, **options):
        return self.run_program("gpss", *args, **options)

    def json(self, program, *args, **options):
        return json.loads(self.run_program(program, *args, "--format", "json", **options).stdout)

    def refused(self, program, *args, saying, **options):
        """Checks for status 2, no result, and a message that contains `saying`."""
        result = self.run_program(program, *args, status=2, **options)
        self.assertFalse(result.stdout)
        self.assertIn(saying, result.stderr)
        return result
