"""Judges a recording for .ci/wine: 16-bit stereo samples, 8,000 a second.

    tones.py count FILE NUMBER      it holds so many tones
    tones.py side FILE left|right   it is far louder on that side
"""

import array
import sys
from pathlib import Path

SAMPLES_IN_A_STRETCH = 320
LOUD = 300


def count_tones(samples: "array.array[int]") -> int:
    starts = range(0, len(samples), SAMPLES_IN_A_STRETCH)
    loud = [max(samples[at : at + SAMPLES_IN_A_STRETCH]) > LOUD for at in starts]
    return sum(now and not before for before, now in zip([False, *loud], loud))


def louder_side(samples: "array.array[int]") -> str:
    left = sum(map(abs, samples[0::2]))
    right = sum(map(abs, samples[1::2]))
    if left > 2 * right:
        return "left"
    return "right" if right > 2 * left else "neither"


question, path, expected = sys.argv[1:]
data = Path(path).read_bytes()
recording = array.array("h", data[: len(data) // 4 * 4])
heard = str(count_tones(recording)) if question == "count" else louder_side(recording)
sys.exit(0 if heard == expected else f"heard {heard}")
