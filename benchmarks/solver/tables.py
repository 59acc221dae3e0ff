"""Figures as Markdown tables, ready for the docs."""

from collections.abc import Mapping, Sequence


def print_table(title: str, columns: Mapping[str, Mapping[str, object]]) -> None:
    rows = next(iter(columns.values()))
    print(f"\n| {title} | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for row in rows:
        print(
            f"| {row} | {' | '.join(str(cells[row]) for cells in columns.values())} |", flush=True
        )


def share(count: int, total: int) -> str:
    return f"{count / total:.1%}" if total else "–"


def quantile(values: Sequence[float], fraction: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * fraction))] if values else 0
