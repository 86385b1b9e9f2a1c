"""Reads Orca's log and the recordings, for .ci/orca."""

import array
import re
import sys
from pathlib import Path


def speech() -> None:
    log = sys.stdin.read().replace("\n" + " " * 18, "\n")
    for text in re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\[?\{|None)", log, re.S):
        print("   " + text.replace("\n", " | "))


def braille(expected: str) -> None:
    """What a display would show now: Orca pans its line to the caret."""
    visible = re.findall(r"VISIBLE: +'(.*?)', cursor", sys.stdin.read(), re.S)[-1]
    print(f"   braille: {visible}")
    sys.exit(expected not in visible)


def loud_frames(path: Path, start: str) -> list[bool]:
    """For each hundredth of a second, whether there is sound in it."""
    data = path.read_bytes()[int(start) // 2 * 2 :]
    samples = array.array("h", data[: len(data) // 2 * 2])
    return [max(map(abs, samples[at : at + 220])) > 1000 for at in range(0, len(samples), 220)]


def count(folder: str, speech_start: str, game_start: str, expected: str) -> None:
    voice, tones = loud_frames(Path(folder, "speech.raw"), speech_start), loud_frames(Path(folder, "game.raw"), game_start)
    heard = sum(now and not before for before, now in zip([False, *tones], tones))
    voice_ends = max(at for at, is_loud in enumerate(voice) if is_loud)
    gap = (tones.index(True) - voice_ends) / 100
    print(f"   {heard} tones, from {gap:.2f} s after the voice")
    sys.exit(heard != int(expected) or gap <= 0)


if sys.argv[1] == "speech":
    speech()
elif sys.argv[1] == "braille":
    braille(sys.argv[2])
else:
    count(*sys.argv[2:])
