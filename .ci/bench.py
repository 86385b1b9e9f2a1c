"""Measures the release binary beside its peers. Started by .ci/bench."""

import json
import os
import pty
import random
import resource
import signal
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import tricks

T = TypeVar("T")
JOGOS = str(Path("target/release/jogos").resolve())
SCRATCH = Path((scratch := tempfile.TemporaryDirectory()).name)
LEVELS = {"facil": "9x9n10", "medio": "16x16n40", "dificil": "30x16n99"}

PLAIN_JUDGE = """
#include <iostream>
int main() {
    long long secret, limit, guess;
    std::cin >> secret >> limit;
    for (long long attempt = 1; attempt <= limit && std::cin >> guess && guess >= 0; attempt++) {
        if (guess == secret) {
            std::cout << (attempt == 1 ? "Bingo!" : attempt <= 3 ? "Lucky You!" : "Good Guess!") << std::endl;
            return 0;
        }
        std::cout << (guess > secret ? "Too big" : "Too small") << std::endl;
    }
    std::cout << "Game Over" << std::endl;
}
"""


def environment(data: str = "data") -> dict[str, str]:
    return {"PATH": os.environ["PATH"], "TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": str(SCRATCH), "JOGOS_DADOS": str(SCRATCH / data)}


def output(command: list[str], data: str = "data") -> str:
    return subprocess.run(command, env=environment(data), check=True, stdout=subprocess.PIPE, text=True).stdout


def jogos(call: str, data: str = "data") -> str:
    return output([JOGOS, *call.split()], data)


def with_cpu_seconds(job: Callable[[], T]) -> tuple[T, float]:
    def spent() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = spent()
    return job(), spent() - before


def seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def medians(jobs: list[Callable[[], float]], runs: int) -> list[float]:
    """The jobs take turns, so that a slow spell of the machine falls on all alike."""
    return [statistics.median(times) for times in zip(*([job() for job in jobs] for _ in range(runs)))]


class Round:
    """A round played through pipes."""

    def __init__(self, call: str, data: str = "data") -> None:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        self.process = subprocess.Popen([JOGOS, *call.split(), "--som", "nenhum"], env=environment(data), **pipes)
        self.read()

    def read(self) -> None:
        self.answer = b""
        while not self.answer.endswith(b": ") and (chunk := self.process.stdout.read(65536)):
            self.answer += chunk
        self.is_over = not self.answer.endswith(b": ")

    def ask(self, line: object) -> None:
        self.process.stdin.write(f"{line}\n".encode())
        self.read()

    def close(self) -> None:
        self.process.communicate()


def coach() -> None:
    calls = [f"{game} --todos" for game in ["adivinhe", "armadilha", "estrelas", "senha", "monty-hall", "forca"]]
    calls += ["forca --todos --idioma en"]
    calls += [f"campo-minado --nivel {level} {mode} --partidas 10000" for mode in ["", "--classico"] for level in LEVELS]
    for call in calls:
        result = json.loads(jogos(f"simular {call} --semente 1 --json"))
        print(f"{call}: {result['vitorias']} wins of {result['partidas']}, total {result['total']}, worst {result['pior']}")


def spread(layouts: str) -> str:
    """Mines in corners, on edges and inside, against an even spread; and the mines next to a mine."""
    boards = [layout.split("/") for layout in layouts.split()]
    rows, columns = len(boards[0]), len(boards[0][0])
    mines, cells, touching = [0, 0, 0], [0, 0, 0], 0
    for board in boards:
        for row in range(rows):
            for column in range(columns):
                sides = (row in (0, rows - 1)) + (column in (0, columns - 1))
                cells[sides] += 1
                if board[row][column] == "x":
                    mines[sides] += 1
                    near = board[max(row - 1, 0) : row + 2]
                    touching += sum(line[max(column - 1, 0) : column + 2].count("x") for line in near) - 1
    inside, edge, corner = (mined / count * sum(cells) / sum(mines) for mined, count in zip(mines, cells))
    return f"inside {inside:.2f}, edge {edge:.2f}, corner {corner:.2f}, neighbours {touching / sum(mines):.2f}"


def generation(boards: int = 3000) -> None:
    for level, preset in LEVELS.items():
        call = f"gerar campo-minado --nivel {level} --quantidade {boards} --semente 1"
        layouts, ours = with_cpu_seconds(lambda: jogos(call))
        _, theirs = with_cpu_seconds(lambda: output(["/usr/games/sgt-mines", "--generate", str(boards), preset]))
        print(f"{level}: {1000 * ours / boards:.3f} ms a board, sgt-mines {1000 * theirs / boards:.2f} ms, {theirs / ours:.0f} times")
        print(f"  no guess: {spread(layouts)}\n  classic:  {spread(jogos(call + ' --classico'))}")


def judge() -> None:
    plain, guesses = str(SCRATCH / "judge"), SCRATCH / "guesses"
    subprocess.run(["g++", "-O2", "-x", "c++", "-", "-o", plain], input=PLAIN_JUDGE, text=True, check=True)

    def run(command: list[str | Path], verdicts: str = "verdicts") -> float:
        with open(guesses) as source, open(SCRATCH / verdicts, "w") as sink:
            return seconds(lambda: subprocess.run(command, stdin=source, stdout=sink, env=environment(), check=True))

    misses = " ".join(map(str, random.Random(1).choices([n for n in range(101) if n != 58], k=1_000_000)))
    for millions in [10, 1]:
        guesses.write_text(f"58 {millions}000000\n" + f"{misses}\n" * millions)
        run(["/usr/bin/time", "-f", "%M", "-o", SCRATCH / "memory", JOGOS, "juiz"])
        print(f"{millions} million guesses: {int((SCRATCH / 'memory').read_text()) / 1000:.1f} MB")
    ours, theirs = medians([lambda: run([JOGOS, "juiz"]), lambda: run([plain], "expected")], 7)
    assert (SCRATCH / "verdicts").read_bytes() == (SCRATCH / "expected").read_bytes()
    print(f"a million guesses: {1000 * ours:.0f} ms, C++ {1000 * theirs:.0f} ms, {theirs / ours:.0f} times")


def first_prompt(command: list[str], prompt: bytes, data: str = "data") -> tuple[float, float]:
    """Seconds from the spawn to the prompt in an 80 x 24 terminal, and the peak memory in MB."""
    master, slave = pty.openpty()
    termios.tcsetwinsize(slave, (24, 80))
    streams = [(os.POSIX_SPAWN_DUP2, slave, stream) for stream in range(3)]
    started, seen = time.perf_counter(), b""
    pid = os.posix_spawn(command[0], command, environment(data), file_actions=streams)
    while prompt not in seen:
        seen += os.read(master, 65536)
    elapsed = time.perf_counter() - started
    memory = int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1000
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    os.close(master)
    os.close(slave)
    return elapsed, memory


def start() -> None:
    programs = {
        "hangman": (["/usr/games/hangman"], b"Guess:"),
        "jogos": ([JOGOS], b"ou nome"),
        "jogos forca": ([JOGOS, "forca"], b"uma letra"),
        "jogos campo-minado": ([JOGOS, "campo-minado"], b"Linha e coluna"),
    }
    times = medians([lambda program=program: first_prompt(*program, "empty")[0] for program in programs.values()], 300)
    for (name, program), elapsed in zip(programs.items(), times):
        print(f"{name}: {1000 * elapsed:.2f} ms, {elapsed / times[0]:.2f} times, {first_prompt(*program, 'empty')[1]:.1f} MB")


def tangled_field(dice: random.Random) -> tuple[str, list[str]]:
    """The largest field, with a lattice of cells to open whose numbers all depend on each other."""
    lattice = [(row, column) for row in range(2, 25, 2) for column in range(2, 31, 2)]
    density = dice.uniform(0.2, 0.5)
    mines = {(row, column) for row in range(1, 25) for column in range(1, 31) if dice.random() < density} - set(lattice)
    layout = "/".join("".join("x" if (row, column) in mines else "." for column in range(1, 31)) for row in range(1, 25))
    counts = {(r, c): sum((r + i, c + j) in mines for i in (-1, 0, 1) for j in (-1, 0, 1)) for r, c in lattice}
    return f"campo-minado --segredo {layout}", [f"{row} {column}" for (row, column), count in counts.items() if 1 < count < 7]


def hints() -> None:
    os.sync()
    dice = random.Random(1)
    # Each call, how many rounds, and a careless move to mix in with the coach's.
    plans = [
        ("adivinhe", 30, lambda: dice.randint(1, 100)),
        ("armadilha", 30, lambda: f"{dice.randint(1, 100)} {dice.randint(1, 100)}"),
        ("estrelas", 200, lambda: dice.randint(32, 128)),
        ("corrente --tamanho 60", 10, lambda: 1),
        ("sapos --tamanho 7", 30, lambda: dice.randint(1, 15)),
        ("senha", 400, lambda: "".join(dice.sample("0123456789", 4))),
        ("primos --tamanho 20", 200, lambda: " ".join(map(str, dice.sample(range(1, 21), 2)))),
        ("monty-hall", 30, lambda: 2),
        ("dragao --cabecas 30 --caudas 30", 10, lambda: dice.choice("abcd")),
        ("forca", 100, lambda: dice.choice("abcdefghijlmnoprstuv")),
        ("campo-minado --nivel dificil", 30, None),
        ("campo-minado --nivel dificil --classico", 300, None),
    ]

    def hint(played: Round, times: list[float]) -> str:
        times.append(1000 * seconds(lambda: played.ask("dica")))
        return played.answer.decode().split("Dica: ")[1].split("\n")[0]

    for call, rounds, careless in plans:
        times, guesses = [], []
        for seed in range(rounds):
            played, moves = Round(f"{call} --semente {seed}"), 0
            while not played.is_over and (moves := moves + 1) < 400:
                move = hint(played, times)
                guesses += times[-1:] if b"risco" in played.answer else []
                played.ask(careless() if careless and dice.random() < 0.5 else move)
            played.close()
        report(call, times)
        if guesses:
            report("  of which guesses", guesses)

    times = []
    for _ in range(10):
        call, cells = tangled_field(dice)
        played = Round(call)
        for cell in cells:
            played.ask(cell)
            hint(played, times)
        played.close()
    report("tangled 24 x 30 fields", times)


def store() -> None:
    sizes = [0, 1_000, 10_000, 100_000, 1_000_000]
    for size in sizes:
        # Each is a try at a puzzle of its own.
        lines = (f"2027-01-01\tsenha\tjogadores=1 fase={n + 1}\tvitoria\t{n % 7 + 1}\t-\t{n:016x}\tenigma={n:016x}\n" for n in range(size))
        (SCRATCH / f"store{size}").mkdir()
        (SCRATCH / f"store{size}/resultados.txt").write_text("jogos resultados 2\n" + "".join(lines))
    os.sync()

    def move(data: str, moves: list[int]) -> float:
        played = Round("adivinhe --segredo 58", data)
        elapsed = [seconds(lambda: played.ask(move)) for move in moves][-1]
        assert ("Vitória" if moves[-1] == 58 else "Too small") in played.answer.decode(), "a guess was refused"
        played.close()
        return elapsed

    def move_in_a_stage(data: str) -> float:
        played = Round("adivinhe --enigma numeros=116-242", data)
        times = [seconds(lambda: played.ask(guess)) for guess in range(116, 216)]
        assert b"usadas: 100" in played.answer, "a guess was refused"
        played.ask("desistir")
        played.close()
        return statistics.median(times)

    measures = {
        "move in a stage": (move_in_a_stage, 5),
        "a stage's first prompt": (lambda data: first_prompt([JOGOS, "adivinhe", "--fase", "5"], b"Palpite", data)[0], 5),
        "placar": (lambda data: seconds(lambda: jogos("placar", data)), 5),
        "start": (lambda data: first_prompt([JOGOS], b"ou nome", data)[0], 200),
        "a call and its first move": (lambda data: seconds(lambda: move(data, [1])), 5),
        "move": (lambda data: move(data, [1, 2]), 9),
        "last move": (lambda data: move(data, [1, 58]), 9),
    }
    for name, (measure, runs) in measures.items():
        times = medians([lambda size=size: measure(f"store{size}") for size in sizes], runs)
        print(f"{name}: " + ", ".join(f"{1000 * elapsed:.2f} ms with {size}" for size, elapsed in zip(sizes, times)))


def table() -> None:
    """From a key to the end of its frame on the largest field at 200 x 60, and the CPU of a table left alone."""
    def open_table(call: str) -> tuple[int, subprocess.Popen[bytes]]:
        master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (60, 200))
        process = subprocess.Popen([JOGOS, *call.split(), "--som", "nenhum"], stdin=slave, stdout=slave, stderr=slave, env=environment("table"))
        os.close(slave)
        press(master, b"")
        return master, process

    def press(master: int, key: bytes) -> None:
        os.write(master, key)
        seen = b""
        while not seen.endswith(b"\x1b[?2026l"):
            seen += os.read(master, 65536)

    def idle(name: str, process: subprocess.Popen[bytes]) -> None:
        def nanoseconds() -> int:
            return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0])

        before = nanoseconds()
        time.sleep(5)
        print(f"{name}, idle: {(nanoseconds() - before) / 5e6:.2f} ms of CPU a second")
        process.kill()

    master, process = open_table("campo-minado --linhas 24 --colunas 30 --minas 150 --semente 1")
    press(master, b"\r")
    keys = {"arrow": [b"\x1b[C", b"\x1b[D"] * 100, "flag": [b"\x1b[A"] * 11 + [b"f"] * 100, "hint and open": [b"\t", b"\r"] * 60, "hint and Space": [b"\t", b" "] * 30}
    for name, presses in keys.items():
        times = sorted(1000 * seconds(lambda: press(master, key)) for key in presses)
        print(f"{name}: median {statistics.median(times):.1f} ms, worst {times[-1]:.1f} ms")
    idle("with a clock", process)
    idle("with none", open_table("sapos")[1])


class JsonRound:
    def __init__(self, call: str) -> None:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        self.process = subprocess.Popen([JOGOS, *call.split(), "--json"], env=environment(), **pipes)
        self.state = json.loads(self.process.stdout.readline())

    def ask(self, line: object) -> tricks.Json:
        self.process.stdin.write(f"{line}\n")
        self.state = json.loads(self.process.stdout.readline())
        return self.state

    def close(self) -> None:
        self.process.communicate()


def report(name: str, times: list[float]) -> None:
    times.sort()
    print(f"{name}: {len(times)}, median {statistics.median(times):.2f} ms, 99% {times[len(times) * 99 // 100]:.1f} ms, worst {times[-1]:.1f} ms")


def reviews() -> None:
    """The last move of a round, which brings its review. Moves are random, or else the hint's, from another copy."""
    dice = random.Random(1)
    unlisted = {"senha": lambda: "".join(dice.sample("0123456789", 4)), "armadilha": lambda: f"{dice.randint(1, 100)} {dice.randint(1, 100)}"}
    calls = ["adivinhe", "armadilha", "estrelas", "corrente --tamanho 60", "sapos --tamanho 7", "senha", "primos --tamanho 20", "monty-hall", "dragao", "forca"]
    for call in [*calls, "campo-minado --nivel dificil --classico"]:
        times = []
        for seed in range(300 if call == "senha" else 60):
            played, coach = (JsonRound(f"{call} --semente {seed}") for _ in range(2))
            carelessness = [1, 0.5, 0.02][seed % 3]
            for move in range(400):
                legal = played.state["jogadas"]
                if legal == [] or move >= 30 and carelessness == 1 or move == 399:
                    line = "desistir"
                elif dice.random() < carelessness:
                    line = dice.choice(legal) if legal else unlisted[call]()
                else:
                    line = coach.ask("dica")["dica"]["jogada"]
                elapsed = seconds(lambda: played.ask(line))
                if played.state["fim"]:
                    break
                coach.ask(line)
            times.append(1000 * elapsed)
            played.close(), coach.close()
        report(call, times)
    times = []
    for _ in range(6):
        call, cells = tangled_field(dice)
        played = JsonRound(call)
        for cell in cells:
            played.ask(cell)
        times.append(1000 * seconds(lambda: played.ask("desistir")))
    report("tangled 24 x 30 fields", times)


def long_rounds() -> None:
    def play(game: str, lines: str, times: int) -> float:
        call = [JOGOS, *game.split(), "--semente", "1"]
        run = lambda: subprocess.run(call, input=lines * times, text=True, env=environment("long"), stdout=subprocess.DEVNULL, check=True)
        return with_cpu_seconds(run)[1]

    for game, lines in [("dragao", "a\n"), ("dragao", "c\n"), ("senha", "1234\n"), ("sapos", "3\ndesfazer\n"), ("campo-minado", "m 1 1\n")]:
        for call in [game, f"{game} --acessivel"]:
            short, long = medians([lambda times=times: play(call, lines, times) for times in (400, 4000)], 3)
            print(f"{call} {lines!r}: 4,000 cost {long / short:.1f} times the CPU of 400")


def time_to_deal(call: str) -> float:
    return seconds(lambda: subprocess.run([JOGOS, *call.split()], env=environment(), input=b"", stdout=subprocess.DEVNULL, check=True))


def stages() -> None:
    picker = random.Random(1)
    numbers = [*range(1, 31), *(picker.randrange(31, 10**9) for _ in range(170))]
    calls = {game: [f"{game} --fase {n} --json" for n in numbers] for game in tricks.GAMES}
    for logic in ["simples", "pares", "profunda"]:
        calls[f"hard, {logic}"] = [f"gerar campo-minado --nivel dificil --logica {logic} --semente {n}" for n in range(200)]
    for name, some in calls.items():
        times = sorted(1000 * time_to_deal(call) for call in some)
        print(f"{name}: median {times[100]:.1f} ms, 99% {times[197]:.1f}, worst {times[-1]:.1f}")


def time_to_practise(game: str, chapter: int, seed: int) -> float:
    """From the start of the program to a chapter's fresh puzzle, and out again."""
    command, typed = [JOGOS, "trilha", game, "--semente", str(seed)], f"{chapter}\npraticar mais um\n".encode()
    return seconds(lambda: subprocess.run(command, env=environment(), input=typed, stdout=subprocess.DEVNULL, check=True))


def graded() -> None:
    for game in tricks.GAMES:
        calls = [f"{game} --dificuldade {level} --semente {seed} --json" for level in range(1, 11) for seed in range(50)]
        report(f"{game}, by difficulty", [1000 * time_to_deal(call) for call in calls])
        chapters = output([JOGOS, "ajuda", game, "--estrategia"]).count("Exemplo. ")
        report(f"{game}, by chapter", [1000 * time_to_practise(game, chapter + 1, seed) for chapter in range(chapters) for seed in range(20)])


def lessons() -> None:
    """Each pupil plays the coach's moves."""
    games = ["adivinhe", "armadilha", "estrelas", "corrente", "sapos", "senha", "primos", "monty-hall", "dragao", "forca", "campo-minado"]
    lesson = [f"{game} --dificuldade 10" for game in (games * 2)[:20]]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "aula.txt").write_text("\n".join(["# Aula", *lesson]))
        for pupil in range(400):
            call = [JOGOS, "aula", "aula.txt", "--perfil", f"Aluno {pupil}"]
            with subprocess.Popen(call, cwd=folder, env=environment(), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as program:
                assert program.stdin and program.stdout
                program.stdin.write("dica\n")
                for line in program.stdout:
                    if line.startswith("Dica: "):
                        program.stdin.write(line.removeprefix("Dica: ") + "dica\n")
                    if line.startswith("Fim da aula"):
                        break
            if pupil + 1 in (40, 400):
                mark = lambda: subprocess.run([JOGOS, "turma", "--aula", "aula.txt", "--csv"], cwd=folder, env=environment(), stdout=subprocess.PIPE, text=True, check=True)
                assert [row.split(";")[2] for row in mark().stdout.splitlines()[1:]] == ["20"] * (pupil + 1)
                print(f"{pupil + 1} pupils of 20 items: {seconds(mark):.2f} s")


def arena() -> None:
    bot = 'import json, sys\nfor now in map(json.loads, sys.stdin):\n    if not now["fim"]: print("desistir" if len(now["posicao"]["tentativas"]) > 4 else "1234", flush=True)'
    call = [JOGOS, "arena", "senha", "--todos", "--json", "--", sys.executable, "-c", bot]
    print(f"5,040 Senha codes, six lines each: {seconds(lambda: output(call)):.1f} s")


def classes() -> None:
    header = "data;jogo;opções;resultado;contagem;à parte;medalha;precisão;milissegundos;perfil;hora;id;fase;dificuldade;semente;palavra;origem"
    dice = random.Random(1)
    for pupils, rounds in [(40, 2_000), (400, 2_000), (40, 20_000)]:
        folder = SCRATCH / f"class-{pupils}-{rounds}"
        folder.mkdir()
        for pupil in range(pupils):
            lines = ["\ufeff" + header]
            for _ in range(rounds):
                game = dice.choice(["Senha", "Dragão", "Forca", "Campo Minado"])
                stage = dice.randint(1, 30)
                word = f"palavra{dice.randrange(500)}" if game == "Forca" else ""
                ending = dice.choice(["vitória;5;;ouro", "derrota;7;;"])
                ids = f"Aluno {pupil};09:30:00;id-{dice.getrandbits(64):016x};{stage};;{dice.getrandbits(53)}"
                lines.append(f"2027-03-01;{game};fase={stage};{ending};90;;{ids};{word};sorteio")
            (folder / f"{pupil}.csv").write_text("\r\n".join(lines))
        [median] = medians([lambda: seconds(lambda: jogos(f"turma {folder} --html"))], 3)
        print(f"{pupils} pupils with {rounds:,} rounds each: {median:.2f} s")


def old_tricks() -> None:
    for game in tricks.GAMES:
        missed = sum(tricks.medal(JOGOS, game, n, environment()) != "ouro" for n in range(31, 131))
        print(f"{game}: the usual trick misses gold in {missed} of stages 31 to 130")


def waits() -> None:
    subprocess.run([sys.executable, ".ci/waits.py"], check=True)


for section in [waits, coach, generation, judge, start, hints, reviews, store, table, long_rounds, stages, graded, lessons, arena, classes, old_tricks]:
    if section.__name__ in sys.argv[1:] or len(sys.argv) == 1:
        print(f"\n== {section.__name__}", flush=True)
        section()
        sys.stdout.flush()
