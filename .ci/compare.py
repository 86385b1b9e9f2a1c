"""Plays the same lines through two builds, and names each round in which a script would see a difference.

A classic round is compared by its outcome. A stage or a graded puzzle is compared by all that JSON tells of it but its sentences.

Usage: python3 .ci/compare.py RELEASED_BINARY NEW_BINARY [SEEDS] [FLAG...]
"""

import difflib
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

MOVES: dict[str, Callable[[random.Random], object]] = {
    "adivinhe": lambda dice: dice.randint(0, 101),
    "armadilha": lambda dice: dice.choice([dice.randint(1, 100), f"{dice.randint(1, 100)} {dice.randint(1, 100)}"]),
    "estrelas": lambda dice: dice.randint(30, 128),
    "corrente": lambda dice: dice.randint(1, 3),
    "sapos": lambda dice: " ".join(dice.choices("1234567", k=dice.randint(1, 3))),
    "senha": lambda dice: "".join(dice.sample("0123456789", 4)),
    "primos": lambda dice: f"{dice.randint(1, 10)} {dice.randint(1, 10)}",
    "monty-hall": lambda dice: dice.choice(["1", "2", "3", "trocar", "manter"]),
    "dragao": lambda dice: "".join(dice.choices("abcd", k=dice.randint(1, 3))),
    "forca": lambda dice: dice.choice([*"abcdefgilmnoprstu", "chute mesa"]),
    "campo-minado": lambda dice: f"{dice.choice(['', '', 'm ', 'redor ', 'vizinhos '])}{dice.randint(1, 9)} {dice.randint(1, 9)}",
}
# Without repetir, which repeats a hint where the first release repeated a move.
WORDS = ["estado", "historico", "dica", "desfazer", "recomecar", "", "desfaser"]
released, new, seeds, *flags = sys.argv[1:] + ["200"] * (len(sys.argv) == 3)


def output(binary: str, call: list[str], lines: list[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.run([binary, *call], input="\n".join(lines).encode(), capture_output=True, env={"JOGOS_DADOS": folder})
    # Sentences may be reworded. What is promised is the outcome, a line for each hint, and the status.
    lines = run.stdout.decode().replace("\a", "").splitlines()
    outcomes = [line for line in lines if line.startswith(("Vitória", "Derrota", "Victory", "Defeat"))]
    hints = sum(line.startswith(("Dica: ", "Hint: ")) for line in lines)
    return [*outcomes, f"{hints} hints", f"status {run.returncode}"]


def without_undone_restarts(lines: list[str]) -> list[str]:
    """Drops the first undo after each restart, which may take it back. The first two releases refused that."""
    kept = []
    has_restarted = False
    for line in lines:
        if line == "desfazer" and has_restarted:
            has_restarted = False
            continue
        has_restarted = has_restarted or line == "recomecar"
        kept.append(line)
    return kept


def differences(game: str, seed: int, language: str) -> list[str]:
    dice = random.Random(seed)
    lines = [str(dice.choice(WORDS) if dice.random() < 0.25 else MOVES[game](dice)) for _ in range(30)] + ["desistir"]
    lines = without_undone_restarts(lines)
    call = [game, "--semente", str(seed), "--idioma", language, *flags]
    changed = difflib.unified_diff(output(released, call, lines), output(new, call, lines), n=0, lineterm="")
    return [f"{' '.join(call)}: {line}" for line in changed if line[:2] not in ("--", "++", "@@")]


def without_sentences(answer: str) -> dict[str, object]:
    facts = json.loads(answer)
    for name in ("regra", "ideia", "ouro"):
        facts["posicao"]["fase"].pop(name)
    ending = facts["fim"] and [facts["fim"][name] for name in ("vitoria", "contagem", "segredo", "medalha")]
    return {name: facts[name] for name in ("opcoes", "resposta", "posicao", "jogadas")} | {"fim": ending}


def puzzle_differences(game: str, puzzle: list[str], language: str) -> list[str]:
    """Plays random legal moves in the released build, and then the same in the new one."""
    call = [game, *puzzle, "--idioma", language, "--json"]
    dice = random.Random(" ".join(call))
    lines: list[str] = []
    with subprocess.Popen([released, *call], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1, env={}) as copy:
        assert copy.stdin and copy.stdout
        expected = [copy.stdout.readline()]
        while not json.loads(expected[-1])["fim"]:
            legal = json.loads(expected[-1])["jogadas"]
            lines.append("desistir" if len(lines) == 20 else dice.choice(legal) if legal else str(MOVES[game](dice)))
            print(lines[-1], file=copy.stdin)
            expected.append(copy.stdout.readline())
    run = subprocess.run([new, *call], input="\n".join(lines) + "\n", capture_output=True, text=True, env={})
    same = [*map(without_sentences, expected)] == [*map(without_sentences, run.stdout.splitlines())]
    return [] if same else [f"{' '.join(call)}: differs, with {lines}"]


languages = ("pt", "en")
rounds = [(game, seed, language) for game in MOVES for seed in range(int(seeds)) for language in languages]
stages = [["--fase", str(number), "--semente", "1"] for number in range(1, int(seeds) + 1)]
graded = [["--dificuldade", str(1 + seed % 10), "--semente", str(seed)] for seed in range(int(seeds))]
puzzles = [(game, puzzle, language) for game in MOVES for puzzle in stages + graded for language in languages]
with ThreadPoolExecutor(4) as pool:
    results = [*pool.map(lambda round: differences(*round), rounds), *pool.map(lambda round: puzzle_differences(*round), puzzles)]
differing = [lines for lines in results if lines]
print("".join(f"{line}\n" for lines in differing for line in lines) + f"{len(differing)} of {len(results)} rounds differ.")
sys.exit(bool(differing))
