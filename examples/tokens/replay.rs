//! Samples a request's tokens again, from the folder that generate.py saved.
//!
//!     cargo run --example replay -- FOLDER

use std::path::PathBuf;
use std::{env, error::Error, fs};

use samedraw::{State, TokenRequest};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: replay FOLDER")?);
    let line = fs::read_to_string(folder.join("request.txt"))?;
    let [state, vocabulary, temperature, top_k, top_p] =
        Vec::from_iter(line.split_whitespace())[..]
    else {
        return Err("request.txt must have five fields".into());
    };
    let mut rng: State = state.parse()?;
    let bytes = fs::read(folder.join("logits.f32"))?;
    let floats = bytes
        .chunks_exact(4)
        .map(|b| f32::from_le_bytes([b[0], b[1], b[2], b[3]]));
    for logits in Vec::from_iter(floats).chunks(vocabulary.parse()?) {
        let request = TokenRequest::new(logits)
            .temperature(temperature.parse::<f64>()?)
            .top_k(top_k.parse::<u32>()?)
            .top_p(top_p.parse::<f64>()?);
        println!("{}", rng.sample_logits(request)?.id);
    }
    Ok(())
}
