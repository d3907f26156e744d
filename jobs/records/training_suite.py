"""Prints the seeded instances that jobs/move-orders trains an order on, one a line."""

import random
import sys
from collections.abc import Iterator

COL_BOARDS = [("grid", 4, 8), ("grid", 5, 6), ("grid", 3, 11), ("grid", 4, 7), ("grid", 3, 10),
              ("grid", 2, 16), ("triangular", 5, 6), ("king", 6, 6), ("torus", 5, 6),
              ("torus", 3, 12), ("grid", 6, 6)]
SNORT_BOARDS = [("grid", 4, 9), ("grid", 5, 8), ("grid", 3, 12), ("grid", 2, 17), ("grid", 6, 6),
                ("triangular", 6, 7), ("king", 7, 7), ("tube", 5, 8)]
KAYLES_BOARDS = [("grid", 4, 12), ("grid", 5, 10), ("grid", 6, 8), ("tube", 4, 13),
                 ("triangular", 7, 8), ("triangular", 4, 16), ("tube", 7, 7)]


def tinted_board(chance: random.Random, family: str, rows: int, columns: int) -> str:
    """One vertex of each tint breaks the mirrors, and keeps the game close."""
    letters = ["."] * (rows * columns)
    for vertex, tint in zip(chance.sample(range(len(letters)), 2), "LR"):
        letters[vertex] = tint
    return f"{family}:{rows}x{columns} {''.join(letters)}"


def random_graph(chance: random.Random, vertices: int, percent: int) -> str:
    return f"random:{vertices},{percent},{chance.randrange(10**6)}"


def col(chance: random.Random) -> Iterator[str]:
    yield from (tinted_board(chance, *board) for board in COL_BOARDS * 2)
    yield from (random_graph(chance, 28, percent) for percent in (8, 10, 12))


def snort(chance: random.Random) -> Iterator[str]:
    yield from (tinted_board(chance, *board) for board in SNORT_BOARDS * 2)
    yield from (random_graph(chance, 42, percent) for percent in (5, 7, 9, 11, 13, 15))


def kayles(chance: random.Random) -> Iterator[str]:
    yield from (f"{family}:{rows}x{columns}" for family, rows, columns in KAYLES_BOARDS)
    yield from (random_graph(chance, 46, percent) for percent in (7, 9, 11))
    yield from (random_graph(chance, 130, percent) for percent in (30, 33, 36, 40))


def win(chance: random.Random) -> Iterator[str]:
    """Openings at circumference 6, too short for a four."""
    for _ in range(300):
        yield "".join(chance.choice("123456") for _ in range(6))


if __name__ == "__main__":
    suite = {"col": col, "snort": snort, "kayles": kayles, "win": win}[sys.argv[1]]
    print(*suite(random.Random(1)), sep="\n")
