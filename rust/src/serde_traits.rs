//! Everything is saved as text, because many readers of JSON round integers above 2^53.

use serde::de::{Deserialize, Deserializer, Error};
use serde::ser::{Serialize, Serializer};

use crate::text::word;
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

fn parse_key(text: &str) -> Result<Key, &'static str> {
    word(text)
        .map(Key::new)
        .ok_or("a key must be 16 hexadecimal digits")
}

as_text!(State, State::to_string, str::parse::<State>);
as_text!(Chains, Chains::to_string, str::parse::<Chains>);
as_text!(Pcg32, Pcg32::to_string, str::parse::<Pcg32>);
as_text!(Key, |key: &Key| format!("{:016x}", key.bits()), parse_key);
as_text!(BitSource, BitSource::to_string, str::parse::<BitSource>);
