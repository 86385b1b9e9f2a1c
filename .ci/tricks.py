"""What wins each default game, applied blindly to a stage. Each yields moves, given the latest object.

.ci/bench uses these to measure how often a stage needs a new idea.
"""

import itertools
import json
import subprocess
from collections.abc import Callable, Iterator
from typing import Any

Json = dict[str, Any]


def halve(now: Json) -> Iterator[object]:
    low, high = now["posicao"]["minimo"], now["posicao"]["maximo"]
    while low <= high:
        guess = (low + high) // 2
        yield guess
        low, high = (low, guess - 1) if now["resposta"]["resultado"] == "alto" else (guess + 1, high)


def trap_half(now: Json) -> Iterator[object]:
    low, high = now["posicao"]["minimo"], now["posicao"]["maximo"]
    while low <= high:
        middle = (low + high) // 2
        yield f"{low} {middle}"
        low, high = (low, middle) if not now["recusa"] and now["resposta"]["dentro"] else (middle + 1, high)


def middle_star(now: Json) -> Iterator[object]:
    position = now["posicao"]
    while True:
        stars = lambda gap: min(now["posicao"]["teto"], max(1, 8 - gap.bit_length()))
        tries = now["posicao"]["tentativas"]
        numbers = range(position["minimo"], position["maximo"] + 1)
        left = [n for n in numbers if all(n != t["palpite"] and stars(abs(n - t["palpite"])) == t["estrelas"] for t in tries)]
        yield left[len(left) // 2]


def leave_threes(now: Json) -> Iterator[object]:
    while True:
        chains = now["posicao"]["correntes"]
        chain = chains.index(max(chains))
        take = now["posicao"]["restam"] % 3
        take = take if take in now["posicao"]["retiradas"] and take <= chains[chain] else 1
        yield f"{chain + 1} {take}" if len(chains) > 1 else take


def alternate(now: Json) -> Iterator[object]:
    """Jump the other family; else take a step that puts no two alike face to face with the others."""
    while now["jogadas"]:
        stones = [None, None, *now["posicao"]["pedras"], None, None, None]

        def rank(move: str) -> int:
            at = int(move) + 1
            way = 1 if stones[at] == "direita" else -1
            if stones[at + way] != "vazia":
                return 0 if stones[at + way] != stones[at] else 3
            return 2 if stones[at + 2 * way] == stones[at] else 1

        yield min(now["jogadas"], key=rank)


def first_code_that_fits(now: Json) -> Iterator[object]:
    position = now["posicao"]
    digits = [str(digit) for digit in range(position["menor"], position["maior"] + 1)]

    def fits(code: tuple[str, ...], tried: Json) -> bool:
        exact = sum(a == b for a, b in zip(code, tried["palpite"]))
        shared = sum(min(code.count(digit), tried["palpite"].count(digit)) for digit in digits)
        return (exact, shared - exact) == (tried["certos"], tried["trocados"])

    for code in itertools.product(digits, repeat=position["tamanho"]):
        if len(set(code)) == len(code) and all(fits(code, tried) for tried in now["posicao"]["tentativas"]):
            yield "".join(code)


def smallest_that_fits(now: Json) -> Iterator[object]:
    while now["jogadas"]:
        yield now["jogadas"][0]


def swap(now: Json) -> Iterator[object]:
    yield next(door for door in now["jogadas"] if int(door) != now["posicao"]["escolhida"])


def one_number_at_a_time(now: Json) -> Iterator[object]:
    while True:
        field = now["posicao"]["campo"]
        cells = {(r + 1, c + 1): face for r, row in enumerate(field) for c, face in enumerate(row)}
        around = lambda r, c: {(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)} & closed
        closed = {cell for cell, face in cells.items() if not str(face).isdigit()}
        numbers = {cell: int(face) for cell, face in cells.items() if cell not in closed}
        mines = set().union(*(around(*cell) for cell, n in numbers.items() if len(around(*cell)) == n))
        safe = set().union(*(around(*cell) for cell, n in numbers.items() if len(around(*cell) & mines) == n)) - mines
        if not safe:
            return
        yield "%d %d" % min(safe)


TRICKS: dict[str, Callable[[Json], Iterator[object]]] = {
    "adivinhe": halve,
    "armadilha": trap_half,
    "estrelas": middle_star,
    "corrente": leave_threes,
    "sapos": alternate,
    "senha": first_code_that_fits,
    "primos": smallest_that_fits,
    "monty-hall": swap,
    "dragao": lambda now: iter("cccdddbbb"),
    "forca": lambda now: (letter for letter in "aeosrindmutclpvghqbfzjxkwy" if letter in now["jogadas"]),
    "campo-minado": one_number_at_a_time,
}
GAMES = list(TRICKS)


def medal(jogos: str, game: str, number: int, environment: dict[str, str]) -> str | None:
    call = [jogos, game, "--fase", str(number), "--json"]
    with subprocess.Popen(call, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as played:
        assert played.stdout
        now = json.loads(played.stdout.readline())
        for move in itertools.islice(TRICKS[game](now), 500):
            print(move, file=played.stdin, flush=True)
            now.update(json.loads(played.stdout.readline()))
            if now["fim"]:
                return now["fim"]["medalha"]
    return None
