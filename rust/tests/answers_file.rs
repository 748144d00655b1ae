//! Reads tests/known_answers.tsv, whose format is in tests/README.md.

use std::fmt::Debug;
use std::str::FromStr;

use samedraw::{Bf16, Element, F16, Param};

pub struct Case {
    pub line: &'static str,
    pub source: &'static str,
    pub name: &'static str,
    pub method: &'static str,
    pub element: &'static str,
    pub shape: Vec<u64>,
    params: Vec<Given>,
    pub start: u64,
    pub count: usize,
    step: usize,
    pub after: &'static str,
    pub values: &'static str,
}

struct Given {
    name: &'static str,
    shape: Vec<usize>,
    items: Items,
}

enum Items {
    Real(Vec<f64>),
    Signed(Vec<i64>),
    Unsigned(Vec<u64>),
}

pub fn hex(digits: &str) -> u64 {
    u64::from_str_radix(digits, 16).unwrap()
}

fn parts(field: &str, separator: char) -> impl Iterator<Item = &str> {
    field.split(separator).filter(|&part| part != "-")
}

fn numbers<T: FromStr<Err: Debug>>(field: &str) -> Vec<T> {
    parts(field, ',').map(|x| x.parse().unwrap()).collect()
}

fn fields<const N: usize>(text: &str, separator: char) -> [&str; N] {
    Vec::from_iter(text.split(separator)).try_into().unwrap()
}

fn given(text: &'static str) -> Given {
    let [name, element, shape, items] = fields(text, ':');
    let items = match element {
        "f64" => Items::Real(parts(items, ',').map(hex).map(f64::from_bits).collect()),
        "i64" => Items::Signed(numbers(items)),
        _ => Items::Unsigned(numbers(items)),
    };
    let shape = numbers(shape);
    Given { name, shape, items }
}

fn case(line: &'static str) -> Case {
    let field: [&str; 11] = fields(line, '\t');
    let [start, stop, step] = [6, 7, 8].map(|k| field[k].parse::<u64>().unwrap());
    Case {
        line,
        source: field[0],
        name: field[1],
        method: field[2],
        element: field[3],
        shape: numbers(field[4]),
        params: parts(field[5], ' ').map(given).collect(),
        start,
        count: (stop - start) as usize,
        step: step as usize,
        after: field[9],
        values: field[10],
    }
}

pub fn cases() -> impl Iterator<Item = Case> {
    let lines = include_str!("../../tests/known_answers.tsv").lines();
    lines.filter(|line| !line.starts_with('#')).map(case)
}

pub trait Value: Element {
    fn bytes(self) -> Vec<u8>;
}

macro_rules! values {
    ($($type:ty)*, |$x:ident| $number:expr) => {$(
        impl Value for $type {
            fn bytes(self) -> Vec<u8> {
                let $x = self;
                $number.to_le_bytes().to_vec()
            }
        }
    )*};
}

values!(f32 f64 u8 u16 u32 u64 i8 i16 i32 i64, |x| x);
values!(F16 Bf16, |x| x.0);
values!(bool, |x| u8::from(x));

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xedb8_8320);
    let add = |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift);
    !bytes.iter().fold(!0, add)
}

impl Case {
    fn find(&self, name: &str) -> Option<&Given> {
        self.params.iter().find(|given| given.name == name)
    }

    pub fn param(&self, name: &str) -> Option<Param<'_>> {
        let Given { shape, items, .. } = self.find(name)?;
        Some(match (items, shape.is_empty()) {
            (Items::Real(x), true) => x[0].into(),
            (Items::Signed(x), true) => x[0].into(),
            (Items::Unsigned(x), true) => x[0].into(),
            (Items::Real(x), false) => Param::shaped(x, shape),
            (Items::Signed(x), false) => Param::shaped(x, shape),
            (Items::Unsigned(x), false) => Param::shaped(x, shape),
        })
    }

    pub fn integers(&self, name: &str) -> Vec<i128> {
        match &self.find(name).unwrap().items {
            Items::Signed(x) => x.iter().map(|&x| x.into()).collect(),
            Items::Unsigned(x) => x.iter().map(|&x| x.into()).collect(),
            Items::Real(_) => panic!("{name} is not an integer"),
        }
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.integers(name).iter().map(|&x| x as u8).collect()).unwrap()
    }

    pub fn word(&self, name: &str) -> u64 {
        self.integers(name)[0].try_into().unwrap()
    }

    /// The `values` field that these would have.
    pub fn text_of<T: Value>(&self, values: &[T]) -> String {
        let words = Vec::from_iter(values.iter().step_by(self.step).map(|x| x.bytes()));
        let digits = |word: &Vec<u8>| word.iter().rev().map(|b| format!("{b:02x}")).collect();
        match words.len() {
            0 => "-".into(),
            1..=8 => Vec::<String>::from_iter(words.iter().map(digits)).join(","),
            _ => format!("crc32:{:08x}", crc32(&words.concat())),
        }
    }
}
