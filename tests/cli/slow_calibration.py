"""On a good generator, each test of the battery gives uniform p-values. MSEQ_SEEDS sets the number of runs."""

import os

from scipy import stats

from support import ProgramTest


class CalibrationTest(ProgramTest):
    def test_each_test_rejects_at_its_nominal_rate(self):
        seeds = int(os.environ.get("MSEQ_SEEDS", 100))
        # A run also draws on the next four seeds, so runs are ten apart.
        reports = [self.json("gpss", "rng", "verify", "--seed", 10 * run) for run in range(seeds)]
        print(f"\n{seeds} runs, all passed\n| Test | p < 0.01 | p < 0.05 | p > 0.95 | p > 0.99 | Uniformity of p |")
        for index, test in enumerate(reports[0]["tests"]):
            values = [report["tests"][index]["p"] for report in reports]
            tails = [(sum(p < level for p in values), level) for level in (0.01, 0.05)]
            tails += [(sum(p > 1 - level for p in values), level) for level in (0.05, 0.01)]
            uniformity = stats.kstest(values, "uniform").pvalue
            rates = " | ".join(f"{count / seeds:.1%}" for count, _ in tails)
            print(f"| {test['name']} | {rates} | {uniformity:.2f} |")
            with self.subTest(test["name"]):
                self.assertGreater(uniformity, 1e-4)
                for count, level in tails:
                    self.assertGreater(stats.binomtest(count, seeds, level).pvalue, 1e-4)
