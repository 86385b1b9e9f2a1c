"""Times every page, key and command, in each mode, beside 1,000 stored results. Started by .ci/bench.

Its seeds are new at each run, so nothing can be tuned to them. A number as its argument repeats a run.
"""

import json
import os
import pty
import random
import re
import select
import shutil
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

JOGOS = os.environ.get("JOGOS", str(Path("target/release/jogos").resolve()))
SEED = int(sys.argv[1]) if len(sys.argv) > 1 else random.randrange(10**6)
SCRATCH = Path((scratch := tempfile.TemporaryDirectory()).name)
RESULTS, UNFINISHED = 1_000, 20
# Each wait is the median of so many runs, so that a slow spell of the machine is not taken for a fault.
RUNS = 3

# Each game, with the options of its largest classic round.
GAMES = {
    "adivinhe": "--maximo 1000000",
    "armadilha": "",
    "estrelas": "",
    "corrente": "--tamanho 60",
    "sapos": "--tamanho 7",
    "senha": "",
    "primos": "--tamanho 20",
    "monty-hall": "--portas 100",
    "dragao": "--cabecas 30 --caudas 30",
    "forca": "",
    "campo-minado": "--linhas 24 --colunas 30 --minas 150",
}
MODES = {"Rich": "", "Plain": "--simples", "Reader": "--acessivel", "JSON": "--json"}
PAGES = ["hoje", "desafio", "trilha", "continuar", "placar", "aulas", "ajustes", "ajuda"]
WORDS = ["regra", "estado", "historico", "restam", "repetir", "notas", "copiar", "limpar", "nota x", "xyzzy"]
KEYS = {"Right": "\x1b[C", "Down": "\x1b[B", "Delete": "\x1b[3~", "F4": "\x1bOS", "Tab": "\t"}
ENTER = "\r"
END_OF_A_FRAME = b"\x1b[?2026l"
ESCAPES = re.compile(rb"\x1b\[[0-9;?]*[A-Za-z]")
# In milliseconds. Every other kind of wait has one frame.
LIMITS = defaultdict(lambda: 16, {"fresh puzzle": 100, "review": 100})

# By mode, kind of wait and what was done.
waits: dict[tuple[str, str, str], list[float]] = defaultdict(list)


def environment(data: Path) -> dict[str, str]:
    return {"TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": str(SCRATCH), "JOGOS_DADOS": str(data)}


def run(call: str, data: Path, typed: str = "") -> str:
    command = [JOGOS, *call.split()]
    done = subprocess.run(command, env=environment(data), input=typed, capture_output=True, text=True, check=True)
    return done.stdout


def make_a_history(dice: random.Random) -> None:
    """Real rounds of every kind, over a year."""
    data = SCRATCH / "history"
    for number in range(RESULTS + UNFINISHED):
        day = date.today() - timedelta(days=number % 365)
        kinds = ["", f"--fase {dice.randint(1, 30)}", f"--dificuldade {dice.randint(1, 6)}", f"--diario={day}"]
        ending = "desistir" if number < RESULTS else "sair"
        run(f"{dice.choice(list(GAMES))} {dice.choice(kinds)}", data, f"dica\n{ending}\n")
    header, *lines = (data / "resultados.txt").read_text().splitlines()
    assert len(lines) == RESULTS
    days = (date.today() - timedelta(days=age * 365 // RESULTS) for age in reversed(range(RESULTS)))
    redated = (f"{day}{line[10:]}" for day, line in zip(days, lines, strict=True))
    (data / "resultados.txt").write_text("\n".join([header, *redated, ""]))


def fresh_data() -> Path:
    data = SCRATCH / "data"
    shutil.rmtree(data, ignore_errors=True)
    shutil.copytree(SCRATCH / "history", data)
    os.sync()
    return data


class Sitting:
    """The program in a pseudo-terminal, or on pipes for JSON."""

    def __init__(self, mode: str, call: str, kind: str, size: tuple[int, int] = (24, 80)) -> None:
        self.mode, self.name = mode, f"{call or 'menu'} at {size[1]} x {size[0]}"
        command, data = [JOGOS, *call.split(), *MODES[mode].split(), "--som", "nenhum"], fresh_data()
        if mode == "JSON":
            (its_input, self.keys), (self.screen, its_output) = os.pipe(), os.pipe()
        else:
            self.keys, its_input = pty.openpty()
            termios.tcsetwinsize(its_input, size)
            self.screen, its_output = os.dup(self.keys), os.dup(its_input)
        started = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=its_input, stdout=its_output, stderr=its_output, env=environment(data), cwd=SCRATCH
        )
        os.close(its_input)
        os.close(its_output)
        self.note(kind, "opening", started)

    def is_idle(self) -> bool:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/stat")
        try:
            return all(thread.read_text().rpartition(") ")[2][0] in "SZ" for thread in threads)
        except OSError:
            return False

    def is_an_answer(self, seen: bytes) -> bool:
        if self.mode == "JSON":
            return seen.endswith(b"\n")
        return END_OF_A_FRAME in seen or ESCAPES.sub(b"", seen).endswith(b": ")

    def answered_at(self) -> float | None:
        """When a frame or a prompt came, or else the last of the output. There is none for a key that does nothing."""
        seen, latest = b"", None
        while select.select([self.screen], [], [], 0.02)[0] or not self.is_idle():
            try:
                if select.select([self.screen], [], [], 0)[0]:
                    chunk = os.read(self.screen, 1 << 20)
                    if not chunk:
                        break
                    seen, latest = seen + chunk, time.perf_counter()
            except OSError:
                break
            if self.is_an_answer(seen):
                break
        return latest

    def settle(self) -> None:
        while select.select([self.screen], [], [], 0.003)[0] and self.answered_at():
            pass

    def note(self, kind: str, what: str, started: float) -> None:
        if ended := self.answered_at():
            waits[self.mode, kind, f"{self.name}: {what}"].append(1000 * (ended - started))

    def press(self, kind: str, what: str, keys: str) -> None:
        self.settle()
        if self.process.poll() is None:
            started = time.perf_counter()
            os.write(self.keys, keys.encode())
            self.note(kind, what, started)

    def type(self, kind: str, line: str, what: str = "") -> None:
        if self.mode == "JSON":
            return self.press(kind, what or line, line + "\n")
        self.press("key", f"typing {what or line}", line)
        self.press(kind, what or line, ENTER)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.keys)
        os.close(self.screen)


def coachs_moves(call: str, most: int) -> list[str]:
    """The first ones, short of any that ends the round."""
    moves: list[str] = []
    while len(moves) < most:
        typed = "".join(f"{move}\n" for move in moves)
        states = [json.loads(line) for line in run(f"{call} --json", SCRATCH / "none", typed + "dica\n").splitlines()]
        if any(state["fim"] for state in states):
            return moves[:-1]
        moves.append(states[-1]["dica"]["jogada"])
    return moves[:-1]


def play(mode: str, call: str, moves: list[str], size: tuple[int, int]) -> None:
    with closing(Sitting(mode, call, "fresh puzzle" if "--dificuldade" in call else "opening", size)) as sitting:
        for number, move in enumerate(moves, 1):
            sitting.type("move", move, f"move {number}")
        for word in ["passo", "dica"]:
            sitting.type("hint", word)
        for word in WORDS:
            sitting.type("word", word)
        if mode in ("Rich", "Reader"):
            for name, key in KEYS.items():
                sitting.press("key", name, key)
        sitting.type("review", "desistir")
        if mode == "Rich":
            sitting.press("review", "the review's page", "r")


def rounds(dice: random.Random) -> Iterator[tuple[str, tuple[int, int]]]:
    for game, largest in GAMES.items():
        yield f"{game} --semente {dice.randrange(10**6)}", (24, 80)
        yield f"{game} {largest} --semente {dice.randrange(10**6)}", (60, 200)
        yield f"{game} --fase {dice.randint(20, 30)}", (24, 80)
        yield f"{game} --dificuldade 10 --semente {dice.randrange(10**6)}", (60, 200)


def browse(mode: str) -> None:
    for page in [*PAGES, *GAMES]:
        with closing(Sitting(mode, "", "opening")) as sitting:
            sitting.type("fresh puzzle" if page == "hoje" else "page", page)
            if mode != "Plain":
                sitting.press("key", f"Down in {page}", KEYS["Down"])
            sitting.press("fresh puzzle" if page in (*GAMES, "hoje", "desafio") else "page", f"Enter in {page}", ENTER)
    for game in GAMES:
        with closing(Sitting(mode, f"trilha {game}", "page")) as sitting:
            for number in range(3):
                sitting.press("page", f"Enter {number + 1}", ENTER)
        with closing(Sitting(mode, f"{game} --semente 1", "opening")) as sitting:
            sitting.type("page", "ajuda")
        with closing(Sitting(mode, f"{game} --semente 1", "opening")) as sitting:
            sitting.type("page", "estrategia")


def commands() -> Iterator[tuple[str, str]]:
    yield from (("command", call) for call in ["ajuda", "man", "completar bash", "--versao", "turma"])
    yield from (("command", f"placar {form}") for form in ["", "--json", "--csv"])
    for game in GAMES:
        yield from (("command", call) for call in [f"ajuda {game}", f"ajuda {game} --estrategia", f"placar {game}"])
        yield "fresh puzzle", f"folha {game} --fase 20"
        yield "review", f"revisao {game}"
        yield "fresh puzzle", f"gerar {game} --dificuldade 10 --semente {SEED}"


def run_the_commands(mode: str) -> None:
    data = fresh_data()
    for kind, call in commands():
        started = time.perf_counter()
        run(f"{call} {MODES[mode]}", data)
        waits[mode, kind, call].append(1000 * (time.perf_counter() - started))


def report() -> None:
    medians = {key: statistics.median(times) for key, times in waits.items()}
    for mode, kind in sorted({key[:2] for key in medians}):
        times = sorted((ms, key[2]) for key, ms in medians.items() if key[:2] == (mode, kind))
        late = [f"    {ms:.0f} ms: {what}" for ms, what in times if ms > LIMITS[kind]]
        middle, worst = times[len(times) // 2][0], times[-1][0]
        print(f"{mode}, {kind}: {len(times)}, median {middle:.1f} ms, worst {worst:.1f}; {len(late)} over {LIMITS[kind]}")
        print(*(line + "\n" for line in late), sep="", end="")


def main() -> None:
    print(f"seed {SEED}", flush=True)
    dice = random.Random(SEED)
    make_a_history(dice)
    plans = [(call, coachs_moves(call, 5), size) for call, size in rounds(dice)]
    for _ in range(RUNS):
        for mode in MODES:
            for call, moves, size in plans:
                play(mode, call, moves, size)
            if mode != "JSON":
                browse(mode)
        for mode in ["Plain", "Reader"]:
            run_the_commands(mode)
    report()


main()
