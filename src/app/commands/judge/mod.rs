//! `jogos juiz`: Adivinhe as a filter. It holds one buffer of input and one of output, whatever
//! their length.

mod numbers;

use std::io::{self, BufReader, BufWriter, Read, Write};
use std::ops::RangeInclusive;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::games::adivinhe::{RANGE, Verdict};
use crate::kit::text::t;
use crate::system::stop::{Result, Stop};
use numbers::{Integer, Numbers};

const BUFFER: usize = 1 << 16;

struct Judge<Input, Output: Write> {
    numbers: Numbers<Input>,
    output: BufWriter<Output>,
}

pub fn run() -> Result {
    // The input may have no end, so it cannot be decoded whole as other text is.
    let input = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(io::stdin().lock());
    let mut judge = Judge {
        numbers: Numbers::new(BufReader::with_capacity(BUFFER, input)),
        output: BufWriter::with_capacity(BUFFER, io::stdout().lock()),
    };
    let result = judge.play();
    judge.output.flush()?;
    result
}

impl<Input: Read, Output: Write> Judge<Input, Output> {
    fn play(&mut self) -> Result {
        let secret = self.header(
            1..=*RANGE.end() as u64,
            t!("o segredo, de 1 a 100", "the secret, from 1 to 100"),
        )?;
        let limit = self.header(
            1..=u64::MAX,
            t!(
                "o número de tentativas, 1 ou mais",
                "the number of attempts, 1 or more"
            ),
        )?;
        for attempt in 1..=limit {
            let Some(Integer::Natural(guess)) = self.numbers.next(&mut self.output)? else {
                break;
            };
            let verdict = Verdict::of(guess.cmp(&secret), attempt);
            self.announce(verdict)?;
            if !verdict.is_miss() {
                return Ok(());
            }
        }
        self.announce(Verdict::GameOver)
    }

    fn announce(&mut self, verdict: Verdict) -> Result {
        self.output.write_all(verdict.message().as_bytes())?;
        Ok(self.output.write_all(b"\n")?)
    }

    fn header(&mut self, range: RangeInclusive<u64>, wanted: String) -> Result<u64> {
        match self.numbers.next(&mut self.output)? {
            Some(Integer::Natural(n)) if range.contains(&n) => Ok(n),
            Some(_) => Err(Stop::BadCall(t!(
                "Valor inválido na linha {}: esperava {wanted}.",
                "Invalid value on line {}: I expected {wanted}.",
                self.numbers.line
            ))),
            None => Err(Stop::BadCall(t!(
                "A entrada acabou cedo: esperava {wanted}.",
                "The input ended early: I expected {wanted}."
            ))),
        }
    }
}
