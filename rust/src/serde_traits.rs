//! Everything is saved as text, because many readers of JSON round integers above 2^53.

use serde::de::{Deserialize, Deserializer, Error};
use serde::ser::{Serialize, Serializer};

use crate::bit_source::Place;
use crate::ffi::Engine;
use crate::{BitSource, Chains, Key, Pcg32, State};

macro_rules! as_text {
    ($type:ty, $show:expr, $parse:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$show(self))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

fn word(digits: &str) -> Option<u64> {
    let well_formed = digits.len() == 16 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u64::from_str_radix(digits, 16).ok().filter(|_| well_formed)
}

fn parse_key(text: &str) -> Result<Key, &'static str> {
    word(text)
        .map(Key::new)
        .ok_or("a key must be 16 hexadecimal digits")
}

/// `KEY:POSITION`, then the engine's number and the rest of the key unless all three are 0.
fn show_source(source: &BitSource) -> String {
    let Place {
        engine,
        key,
        position,
    } = source.place;
    let words = [key[0], position, engine.0 as u64, key[1], key[2]];
    let shown = if words[2..] == [0; 3] {
        &words[..2]
    } else {
        &words
    };
    Vec::from_iter(shown.iter().map(|word| format!("{word:016x}"))).join(":")
}

fn parse_source(text: &str) -> Option<BitSource> {
    let source = match text.split(':').map(word).collect::<Option<Vec<_>>>()?[..] {
        [key, position] => BitSource::from_parts(key, position),
        [a, position, engine, b, c] => {
            BitSource::at(Engine(engine.try_into().ok()?), [a, b, c], position)
        }
        _ => return None,
    };
    source.place.resume().ok().map(|_| source)
}

as_text!(State, State::to_string, str::parse::<State>);
as_text!(Chains, Chains::to_string, str::parse::<Chains>);
as_text!(Pcg32, Pcg32::to_string, str::parse::<Pcg32>);
as_text!(Key, |key: &Key| format!("{:016x}", key.bits()), parse_key);
as_text!(BitSource, show_source, |text| parse_source(text).ok_or(
    "a bit source must be KEY:POSITION, each of 16 hexadecimal digits"
));
