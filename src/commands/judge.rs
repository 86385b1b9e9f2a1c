//! `jogos juiz`: Adivinhe as a filter. It holds one buffer of input and one of output, whatever
//! their length, and flushes before every read that could wait.

use std::io::{self, BufWriter, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::games::adivinhe::{RANGE, Verdict};
use crate::stop::{Result, Stop};
use crate::text::{decode, t};

const BUFFER: usize = 1 << 16;
/// As much of a bad word as an error quotes.
const QUOTED: usize = 32;

#[derive(Clone, Copy)]
enum Integer {
    /// Too large a number comes out as the largest.
    Natural(u64),
    Negative,
}

struct Judge<Input, Output: Write> {
    input: Input,
    buffer: Box<[u8]>,
    at: usize,
    end: usize,
    line: u64,
    is_after_return: bool,
    output: BufWriter<Output>,
}

pub fn run() -> Result {
    judge(io::stdin().lock(), io::stdout().lock())
}

pub fn judge(mut input: impl Read, output: impl Write) -> Result {
    // Any header is longer than this, so waiting for it never holds up an answer.
    let mut start = Vec::new();
    input.by_ref().take(3).read_to_end(&mut start)?;
    let mut decoding = DecodeReaderBytesBuilder::new();
    decoding
        .encoding(decode::utf16_of(&start))
        .utf8_passthru(true)
        .strip_bom(true);
    let input = decoding.build(start.as_slice().chain(input));
    let output = BufWriter::with_capacity(BUFFER, output);
    let mut judge = Judge {
        input,
        buffer: vec![0; BUFFER].into(),
        at: 0,
        end: 0,
        line: 1,
        is_after_return: false,
        output,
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
            let Some(Integer::Natural(guess)) = self.integer()? else {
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

    fn header(&mut self, range: std::ops::RangeInclusive<u64>, wanted: String) -> Result<u64> {
        match self.integer()? {
            Some(Integer::Natural(n)) if range.contains(&n) => Ok(n),
            Some(_) => Err(Stop::BadCall(t!(
                "Valor inválido na linha {}: esperava {wanted}.",
                "Invalid value on line {}: I expected {wanted}.",
                self.line
            ))),
            None => Err(Stop::BadCall(t!(
                "A entrada acabou cedo: esperava {wanted}.",
                "The input ended early: I expected {wanted}."
            ))),
        }
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        if self.at == self.end {
            self.output.flush()?;
            self.at = 0;
            self.end = self.input.read(&mut self.buffer)?;
        }
        Ok(self.buffer[..self.end].get(self.at).copied())
    }

    /// The next number, or `None` at the end of the input.
    fn integer(&mut self) -> Result<Option<Integer>> {
        let mut word = [0; QUOTED];
        let mut length = 0;
        let mut value = 0u64;
        let mut has_digit = false;
        let mut is_number = true;
        while let Some(byte) = self.peek()? {
            let is_space = matches!(byte, b' ' | b'\t'..=b'\r' | 0x1A);
            if is_space && length > 0 || !is_number && length >= QUOTED {
                break;
            }
            self.at += 1;
            self.line += u64::from(byte == b'\r' || byte == b'\n' && !self.is_after_return);
            self.is_after_return = byte == b'\r';
            match byte {
                _ if is_space => continue,
                b'0'..=b'9' => {
                    (value, has_digit) = (
                        value
                            .saturating_mul(10)
                            .saturating_add((byte - b'0').into()),
                        true,
                    )
                }
                b'-' | b'+' if length == 0 => {}
                0x80.. if is_number => {
                    let character = self.rest_of_character(byte)?;
                    if !decode::clean(&decode::lenient(&character)).is_empty() {
                        is_number = false;
                        word.iter_mut()
                            .skip(length)
                            .zip(&character)
                            .for_each(|(slot, &byte)| *slot = byte);
                        length += character.len();
                    } else if length > 0 {
                        break;
                    }
                    continue;
                }
                _ => is_number = false,
            }
            if let Some(slot) = word.get_mut(length) {
                *slot = byte;
            }
            length += 1;
        }
        match (length, is_number && has_digit) {
            (0, _) => Ok(None),
            (_, true) => Ok(Some(if word[0] == b'-' && value > 0 {
                Integer::Negative
            } else {
                Integer::Natural(value)
            })),
            (_, false) => Err(Stop::BadCall(t!(
                "Erro na linha {}: {} não é um número inteiro.",
                "Error on line {}: {} is not a whole number.",
                self.line,
                decode::excerpt(&decode::lenient(&word[..length.min(QUOTED)]))
            ))),
        }
    }

    /// A character beyond ASCII may still be white space, such as a spreadsheet's no-break space.
    fn rest_of_character(&mut self, first: u8) -> io::Result<Vec<u8>> {
        let mut bytes = vec![first];
        while bytes.len() < first.leading_ones() as usize
            && let Some(next @ 0x80..=0xBF) = self.peek()?
        {
            bytes.push(next);
            self.at += 1;
        }
        Ok(bytes)
    }
}
