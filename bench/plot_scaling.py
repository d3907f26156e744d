"""plot_scaling.py TABLE PICTURE: draws the simulated speeds that bench/ranks has tabulated."""

import csv
import sys
from collections import defaultdict

import matplotlib.pyplot as plt

RANKS = [1, 2, 4, 16, 64, 256]


def read_curves(path: str) -> dict[str, list[tuple[int, float]]]:
    curves: dict[str, list[tuple[int, float]]] = defaultdict(lambda: [(1, 1.0)])
    with open(path) as table:
        for row in csv.DictReader(table, delimiter="\t"):
            curves[row["search"]].append((int(row["simulated_ranks"]), float(row["speed"])))
    return curves


def main() -> None:
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "scaling"})
    figure, axes = plt.subplots(figsize=(6.4, 4), layout="constrained")
    axes.loglog(RANKS, RANKS, color="grey", linestyle=":", label="ideal")
    for search, points in read_curves(sys.argv[1]).items():
        axes.loglog(*zip(*sorted(points)), marker="o", label=search)
    axes.set_xticks(RANKS, RANKS)
    axes.set_yticks(RANKS, RANKS)
    axes.minorticks_off()
    axes.set(xlabel="Simulated ranks", ylabel="Times as fast as one process (simulated)")
    axes.legend()
    figure.savefig(sys.argv[2], metadata={"Date": None})


if __name__ == "__main__":
    main()
