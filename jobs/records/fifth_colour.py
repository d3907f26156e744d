"""Silverman's question: on which planar graphs do chrome:4 and chrome:5 have different winners?

A start is a planar graph, connected or not, with some vertices properly coloured in colours 1 to 4.
For each number of coloured vertices, the order rises until some start has two different winners.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations, count

from runner import STOPPED, Cost, Row, Runner, nauty, parse_arguments, write_table

Edges = frozenset[tuple[int, int]]
Classes = list[list[int]]  # the vertices of each colour


@dataclass(frozen=True)
class Start:
    graph6: str
    colours: tuple[int, ...]  # of vertices 0, 1, ...; the others are uncoloured


def coloured_option(colours: tuple[int, ...]) -> str:
    return ",".join(f"{vertex}={colour}" for vertex, colour in enumerate(colours))


def graph6_pairs(order: int) -> list[tuple[int, int]]:
    return [(low, high) for high in range(order) for low in range(high)]


def decode(graph6: str) -> Edges:
    bits = "".join(f"{ord(letter) - 63:06b}" for letter in graph6[1:])
    pairs = graph6_pairs(ord(graph6[0]) - 63)
    return frozenset(pair for pair, bit in zip(pairs, bits) if bit == "1")


def encode(edges: Edges, vertices: list[int]) -> str:
    """The graph6 string in which vertices[i] has the number i."""
    pairs = [(vertices[low], vertices[high]) for low, high in graph6_pairs(len(vertices))]
    bits = "".join("01"[(u, v) in edges or (v, u) in edges] for u, v in pairs)
    groups = [int(bits[at : at + 6].ljust(6, "0"), 2) for at in range(0, len(bits), 6)]
    return "".join(chr(63 + number) for number in [len(vertices), *groups])


def colourings(edges: Edges, vertices: tuple[int, ...]) -> Iterator[Classes]:
    """The proper 4-colourings of these ascending vertices, up to renaming the colours."""
    if not vertices:
        yield []
        return
    last = vertices[-1]
    for classes in colourings(edges, vertices[:-1]):
        for index, members in enumerate(classes):
            if not any((member, last) in edges for member in members):
                yield classes[:index] + [members + [last]] + classes[index + 1 :]
        if len(classes) < 4:
            yield classes + [[last]]


def starts(graph6: str, order: int, coloured: int) -> Iterator[Start]:
    """The coloured vertices are numbered first, so that many starts share one --coloured."""
    edges = decode(graph6)
    for chosen in combinations(range(order), coloured):
        others = [vertex for vertex in range(order) if vertex not in chosen]
        for classes in colourings(edges, chosen):
            classes = sorted(classes, key=len, reverse=True)
            colours = [colour for colour, members in enumerate(classes, 1) for _ in members]
            yield Start(encode(edges, sum(classes, []) + others), tuple(colours))


def naive_outcome(start: Start, palette: int) -> str:
    """The whole game tree, sharing no code with the solver. A colour is the set of its vertices."""
    neighbours = [0] * (ord(start.graph6[0]) - 63)
    for u, v in decode(start.graph6):
        neighbours[u] |= 1 << v
        neighbours[v] |= 1 << u

    @cache
    def mover_wins(classes: tuple[int, ...]) -> bool:
        taken = sum(classes)
        for vertex, around in enumerate(neighbours):
            for index, members in enumerate(classes):
                if not taken >> vertex & 1 and not members & around:
                    after = (*classes[:index], members | 1 << vertex, *classes[index + 1 :])
                    if not mover_wins(tuple(sorted(after))):
                        return True
        return False

    classes = [0] * palette
    for vertex, colour in enumerate(start.colours):
        classes[colour - 1] |= 1 << vertex
    return "N" if mover_wins(tuple(sorted(classes))) else "P"


class Search:
    def __init__(self, runner: Runner, cap: float) -> None:
        self.runner, self.cap = runner, cap
        self.cost = Cost()
        self.sizes: list[Row] = []
        self.maps: list[Row] = []

    def stop_unless(self, going_on: bool) -> None:
        if not going_on:
            print("The search is unfinished, and its tables are unchanged.", file=sys.stderr)
            sys.exit(STOPPED)

    def seconds_left(self) -> float:
        return self.cap - self.cost.seconds - time.process_time()

    def outcomes(self, wanted: list[Start]) -> dict[Start, list[str]]:
        """Each start's outcomes with four colours and with five."""
        batches: dict[tuple[int, ...], list[str]] = defaultdict(list)
        for start in dict.fromkeys(wanted):
            batches[start.colours].append(start.graph6)
        found: dict[Start, list[str]] = defaultdict(list)
        for colours, graphs in batches.items():
            option = ["--coloured", coloured_option(colours)] if colours else []
            for palette in 4, 5:
                command = ["outcome", f"chrome:{palette}", *option, "--fields", "outcome"]
                answer = self.runner.batch(command, graphs, self.seconds_left())
                self.stop_unless(not answer.reason)
                self.cost += answer.cost
                for graph6, row in zip(graphs, answer.rows):
                    found[Start(graph6, colours)].append(row["outcome"])
        return found

    def search_size(self, order: int, coloured: int) -> bool:
        graphs = nauty("planarg", graphs=nauty("geng", str(order)))
        wanted = [start for graph6 in graphs for start in starts(graph6, order, coloured)]
        before = self.cost
        found = self.outcomes(wanted)
        changed = [start for start in wanted if len(set(found[start])) > 1]
        # Minimality rests on the sizes with no change, and on the examples.
        for start in dict.fromkeys(changed or wanted):
            self.stop_unless(self.runner.can_run(self.seconds_left()))
            if found[start] != [naive_outcome(start, palette) for palette in (4, 5)]:
                sys.exit(f"The naive search disagrees on {start}.")
        size = {"coloured": str(coloured), "vertices": str(order)}
        self.sizes.append(
            size
            | {
                "graphs": str(len(graphs)),
                "starts": str(len(wanted)),
                "changed": str(len(changed)),
                "checked_naively": str(len(changed or wanted)),
                "nodes": str(self.cost.nodes - before.nodes),
                "cpu_seconds": f"{self.cost.seconds - before.seconds:.2f}",
            }
        )
        changed.sort(key=lambda start: len(decode(start.graph6)))
        for start in changed[:1] if coloured else changed:
            self.maps.append(
                size
                | {
                    "edges": str(len(decode(start.graph6))),
                    "graph6": start.graph6,
                    "start": coloured_option(start.colours),
                    "four_colours": found[start][0],
                    "five_colours": found[start][1],
                    "checked_by": "naive",
                }
            )
        return bool(changed)


def main() -> None:
    options = parse_arguments("fifth-colour")
    search = Search(Runner(options), options.seconds)
    for coloured in range(5):
        order = next(n for n in count(max(coloured, 1)) if search.search_size(n, coloured))
        print(f"With {coloured} coloured, the smallest maps have {order} regions.", flush=True)
    notes = [
        "jobs/fifth-colour",
        f"Rows (fourcol outcome chrome:4..5 GRAPH6 --coloured START): {search.cost}",
        f"Listing the starts, and the naive check: {time.process_time():.2f} CPU seconds",
    ]
    write_table("fifth-colour-search", notes, list(search.sizes[0]), search.sizes)
    write_table("fifth-colour-maps", notes, list(search.maps[0]), search.maps)


if __name__ == "__main__":
    main()
