"""Values every graph of each order, twice as far as the cross-check reaches, and counts them."""

import sys
from argparse import Namespace
from collections import Counter
from fractions import Fraction

from families import GENERAL
from runner import STOPPED, Cost, Row, Runner, nauty, parse_arguments, write_table

# The game, nauty's generator with its options, and the most vertices.
CENSUSES = {
    "col-connected": ("col", ["geng", "-c"], 9),
    "snort-connected": ("snort", ["geng", "-c"], 9),
    "snort-trees": ("snort", ["gentreeg"], 16),
}
KEYS = "graph6,vertices,edges,max_degree,outcome,temperature,left_stop,value"


def take_census(
    runner: Runner, name: str, options: Namespace
) -> tuple[list[Row], list[str]] | None:
    """Returns a row for each graph, and notes on the cost; or None if it did not finish."""
    game, generator, most = CENSUSES[name]
    command = ["value", game, "--max-length", "200", "--fields", KEYS]
    rows: list[Row] = []
    cost, check_cost, checked = Cost(), Cost(), 0
    for order in range(1, most + 1):
        graphs = nauty(*generator, str(order))
        answer = runner.batch(command, graphs, options.seconds - cost.seconds)
        if answer.reason:
            return None
        cost += answer.cost
        if checked == order - 1:
            seconds = options.check - check_cost.seconds
            check = runner.batch(command + GENERAL["general"].split(), graphs, seconds)
            check_cost += check.cost
            for ours, theirs in zip(answer.rows, check.rows):
                if ours != theirs:
                    sys.exit(f"{name}: the cross-check disagrees on {ours['graph6']}")
            checked += not check.reason
        for row in answer.rows:
            row["checked_by"] = "general" if order <= checked else "none"
        rows += answer.rows
    return rows, [
        f"jobs/graph-census SECONDS {name}",
        f"All {len(rows)} graphs (nauty-{' '.join(generator)} N | fourcol value {game}): {cost}",
        f"Check general ({GENERAL['general']}) of every graph to {checked} vertices: {check_cost}",
    ]


def write_counts(name: str, rows: list[Row], notes: list[str]) -> None:
    # Snort has almost as many values as graphs, so it goes by temperature.
    key = "temperature" if name.startswith("snort") else "value"
    counts = Counter((row["vertices"], row["outcome"], row[key]) for row in rows)
    examples = {(row["vertices"], row["outcome"], row[key]): row for row in reversed(rows)}
    table = [
        row | {"graphs": str(counts[kind]), "example": row["graph6"]}
        for kind, row in examples.items()
    ]
    table.sort(key=lambda row: (int(row["vertices"]), Fraction(row["temperature"]), row["outcome"]))
    write_table(name, notes, ["vertices", "outcome", key, "graphs", "example", "checked_by"], table)


def write_hottest(runner: Runner, rows: list[Row], notes: list[str], seconds: float) -> None:
    """The graphs whose temperature exceeds their largest degree, each with its own cross-check."""
    temperatures = {text: Fraction(text) for text in {row["temperature"] for row in rows}}
    hot = [row for row in rows if temperatures[row["temperature"]] > int(row["max_degree"])]
    for row in hot:
        row["excess"] = str(temperatures[row["temperature"]] - int(row["max_degree"]))
    hot.sort(key=lambda row: (-Fraction(row["excess"]), int(row["vertices"]), int(row["edges"])))
    command = ["value", "snort", "--max-length", "200", "--fields", KEYS]
    graphs = [row["graph6"] for row in hot]
    check = runner.batch(command + GENERAL["general"].split(), graphs, seconds)
    for ours, theirs in zip(hot, check.rows):
        if ours | theirs != ours:
            sys.exit(f"snort-hottest: the cross-check disagrees on {ours['graph6']}")
        ours["checked_by"] = "general"
    columns = "graph6 vertices edges max_degree temperature excess value checked_by".split()
    note = f"Check general of these rows: {check.cost}"
    write_table("snort-hottest", [*notes, note], columns, hot)


def main() -> int:
    options = parse_arguments("graph-census", list(CENSUSES))
    runner = Runner(options)
    status = 0
    for name in options.tables:
        if census := take_census(runner, name, options):
            write_counts(name, *census)
            if name == "snort-connected":
                write_hottest(runner, *census, options.check)
            print(*census[1], sep="\n", flush=True)
        else:
            print(f"{name} is unfinished, and its table is unchanged.", file=sys.stderr)
            status = STOPPED
        if runner.interrupted:
            return STOPPED
    return status


if __name__ == "__main__":
    sys.exit(main())
