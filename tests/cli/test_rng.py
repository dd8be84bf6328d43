import os
import struct
import subprocess

from support import BUILD, ProgramTest

# The xoshiro256 register's own polynomial, with no filter.
DENSE = "0x10003c03c3f3ecb1904b4edcf26259f850280002bcefd1a5e9d116f2bb0f0f001"


class VerifyTest(ProgramTest):
    def test_the_default_stream_passes(self):
        report = self.json("gpss", "rng", "verify", "--seed", 9, "--stream", 3)
        self.assertEqual((report["passed"], report["failed"], len(report["tests"])), (True, [], 11))
        product = 1
        for factor in report["proof"]["factors"]:
            product *= int(factor["prime"]) ** factor["exponent"]
        self.assertEqual(product, 2**256 - 1)
        self.assertEqual(report["proof"]["period"], str(product))

    def test_threads_change_nothing(self):
        reports = [self.json("gpss", "rng", "verify", "--rounds", 3, "--threads", n) for n in (1, 3)]
        self.assertEqual(reports[0], reports[1])

    def test_plain_registers_fail_by_name(self):
        for polynomial, degree in [("x^31+x^3+1", 31), ("x^250+x^103+1", 250), (DENSE, 256)]:
            report = self.json("gpss", "rng", "verify", "--rng", polynomial, status=1)
            self.assertTrue(report["proof"]["holds"])
            statistics = {test["name"]: test["statistic"] for test in report["tests"]}
            for name in ["matrix rank", "linear complexity"]:
                self.assertIn(name, report["failed"])
                self.assertEqual(statistics[name], degree)
            self.assertEqual("Hamming weights" in report["failed"], polynomial != DENSE)
        text = self.gpss("rng", "verify", "--rng", DENSE, status=1).stdout
        self.assertIn("FAILED: matrix rank, linear complexity.", text)

    def test_the_polynomial_needs_no_option(self):
        report = self.json("gpss", "rng", "verify", "x^31+x^3+1", status=1)
        self.assertEqual(report, self.json("gpss", "rng", "verify", "--rng", "x^31+x^3+1", status=1))
        self.refused("gpss", "rng", "verify", "prbs7", "--rng", "prbs9", saying="not both")

    def test_refusals(self):
        self.write("u.txt", "0.5")
        self.refused("gpss", "rng", "verify", "--rng", "x^4+x^3+x^2+x+1", saying="irreducible but not primitive")
        self.refused("gpss", "rng", "verify", "--rng", "0x12", saying="koopman:0x12")
        self.refused("gpss", "rng", "verify", "--rng", "file:u.txt", saying="only a generator")
        self.refused("gpss", "rng", "verify", "--rng", "u.txt", saying="file:u.txt")
        self.refused("gpss", "rng", "verify", "--rng", "prbs31", "--stream", 2, saying="only stream 1")


class DumpTest(ProgramTest):
    def dump(self, *args):
        return self.gpss("rng", "dump", *args, binary=True).stdout

    def words(self, count, *args):
        return list(struct.unpack(f"<{count}Q", self.dump("--draws", count, *args)))

    def test_the_formats_agree(self):
        words = self.words(20000)
        self.assertEqual(self.dump("--bytes", 159995), struct.pack("<20000Q", *words)[:159995])
        self.assertEqual([int(line, 16) for line in self.dump("--draws", 20000, "--format", "hex").split()], words)
        self.assertEqual([float(line) for line in self.dump("--draws", 20000, "--format", "uniform").split()],
                         [((word >> 12) + 0.5) / 2**52 for word in words])

    def test_interleaving(self):
        mixed = self.words(40000, "--stream", 4, "--interleave", 3)
        for k in range(3):
            self.assertEqual(mixed[k::3], self.words(len(mixed[k::3]), "--stream", 4 + k))

    def test_a_file_is_replayed_as_a_spreadsheet_saved_it(self):
        self.write("u.csv", "0,57;0,03\r\n0,9\r\n".encode("utf-16"))
        self.assertEqual(self.dump("--rng", "file:u.csv", "--draws", 3, "--format", "uniform"), b"0.57\n0.03\n0.9\n")
        self.refused("gpss", "rng", "dump", "--rng", "file:u.csv", "--draws", 4, "-o", "out", saying="run out")
        self.refused("gpss", "rng", "dump", "--rng", "file:u.csv", "--draws", 1, "-o", "u.csv", saying="is an input")
        self.assertFalse((self.folder / "out").exists())

    def test_refusals(self):
        self.refused("gpss", "rng", "dump", saying="--bytes")
        self.refused("gpss", "rng", "dump", "--bytes", 8, "--rng", "x+1", saying="nothing but ones")
        self.refused("gpss", "rng", "dump", "--bytes", 8, "--format", "hex", saying="--draws")
        self.refused("gpss", "rng", "dump", "--bytes", 8, "--rng", "prbs7", "--interleave", 2, saying="one stream")


class ExampleTest(ProgramTest):
    def test_replications_do_not_depend_on_the_threads(self):
        program = BUILD / "tests/streams/example_replications"
        lines = {subprocess.check_output(program, env={**os.environ, "OMP_NUM_THREADS": n}) for n in "13"}
        self.assertEqual(len(lines), 1)
        self.assertAlmostEqual(float(lines.pop().split()[2]), 0.5, delta=0.005)
