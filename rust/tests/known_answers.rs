//! Every line of the known-answer file, through the public interface.

use std::any::type_name;

use samedraw::distributions::engines::{Both, Pcg32Only, ThreeFryOnly};
use samedraw::distributions::*;
use samedraw::{Bf16, F16, Factor, Key, Pcg32, Result, State, TokenRequest, cholesky};
use samedraw::{Colors, Covariance, Logits, Probabilities, Weights};
use samedraw::{default_rng, default_rng_from_digits};

use crate::answers_file::{Case, Value, cases, hex};

enum Source {
    None,
    State(State),
    Key(Key),
    Pcg32(Pcg32),
}

impl Source {
    fn parse(text: &str) -> Result<Self> {
        Ok(match text.split_once(':') {
            None => Self::None,
            Some(("key", digits)) => Self::Key(Key::new(hex(digits))),
            Some(("pcg32", _)) => Self::Pcg32(text.parse()?),
            Some(_) => Self::State(text.parse()?),
        })
    }

    fn text(&self) -> String {
        match self {
            Self::None => "-".into(),
            Self::State(rng) => rng.to_string(),
            Self::Key(key) => format!("key:{:016x}", key.bits()),
            Self::Pcg32(rng) => rng.to_string(),
        }
    }
}

/// Evaluates `$body` with whichever of the listed sources the case has.
macro_rules! on {
    ($source:expr, $($variant:ident)|*, |$rng:ident| $body:expr) => {
        match $source {
            $(Source::$variant($rng) => $body,)*
            other => panic!("{} has no such call", other.text()),
        }
    };
}

/// Evaluates `$body` with `$t` as the case's type.
macro_rules! typed {
    ($case:expr, $t:ident in $($type:ty)|*, $body:expr) => {
        $(if type_name::<$type>().rsplit("::").next().unwrap().to_lowercase() == $case.element {
            type $t = $type;
            $body
        } else)* {
            panic!("no such type in {}", $case.line)
        }
    };
}

trait Sampler {
    fn run(self, source: &mut Source, case: &Case) -> Result<String>;
}

macro_rules! samplers_on {
    ($engines:ty, $($variant:ident)|*) => {
        impl<T: Value> Sampler for Distribution<'_, T, $engines> {
            fn run(self, source: &mut Source, case: &Case) -> Result<String> {
                let mut out = vec![T::default(); case.count];
                on!(source, $($variant)|*, |rng| {
                    if case.count as u64 == case.shape.iter().product::<u64>() {
                        let shape = Vec::from_iter(case.shape.iter().map(|&size| size as usize));
                        rng.fill_shaped(&mut out, &shape, self)
                    } else {
                        rng.draw(&case.shape, self)?.read(case.start, &mut out)
                    }
                })?;
                Ok(case.text_of(&out))
            }
        }
    };
}

samplers_on!(ThreeFryOnly, State | Key);
samplers_on!(Pcg32Only, Pcg32);
samplers_on!(Both, State | Key | Pcg32);

#[rustfmt::skip]
fn sample(source: &mut Source, case: &Case) -> Result<String> {
    let p = |name| case.param(name).unwrap();
    let or = |name, default: f64| case.param(name).unwrap_or(default.into());
    let (loc, scale, low) = (or("loc", 0.0), or("scale", 1.0), or("low", 0.0));
    macro_rules! run {
        ($($type:ty)|*: $distribution:expr) => {
            typed!(case, T in $($type)|*, {
                let distribution: Distribution<T, _> = $distribution;
                distribution.run(source, case)
            })
        };
    }
    macro_rules! float { ($d:expr) => { run!(f32 | f64: $d) }; }
    macro_rules! any_float { ($d:expr) => { run!(f32 | f64 | F16 | Bf16: $d) }; }
    macro_rules! discrete {
        ($d:expr) => { run!(bool | u8 | u16 | u32 | u64 | i8 | i16 | i32 | i64: $d) };
    }
    match (case.name, case.method) {
        ("bits", "-") => run!(u32 | u64: bits()),
        ("random", "-") => any_float!(random()),
        ("uniform", "-") => any_float!(uniform(low, or("high", 1.0))),
        ("normal", "-") => any_float!(normal(loc, scale)),
        ("normal", "inversion") => any_float!(normal_inversion(loc, scale)),
        ("normal", "ziggurat") => any_float!(normal_ziggurat(loc, scale)),
        ("normal", "box-muller") => any_float!(normal_box_muller(loc, scale)),
        ("normal", "pairs") => any_float!(normal_pairs(loc, scale)),
        ("integers", "-") => discrete!(integers(low, p("high"))),
        ("integers", "endpoint") => discrete!(integers_endpoint(low, p("high"))),
        ("bernoulli", "-") if case.element.contains('f') => any_float!(bernoulli(p("p"))),
        ("bernoulli", "-") => discrete!(bernoulli(or("p", 0.5))),
        ("exponential", "-") => float!(exponential(scale)),
        ("gamma", "-") => float!(gamma(p("shape"), scale)),
        ("loggamma", "-") => float!(loggamma(p("shape"))),
        ("beta", "-") => float!(beta(p("a"), p("b"))),
        ("chisquare", "-") => float!(chisquare(p("df"))),
        ("standard_t", "-") => float!(standard_t(p("df"))),
        ("f", "-") => float!(f(p("dfnum"), p("dfden"))),
        ("lognormal", "-") => float!(lognormal(or("mean", 0.0), or("sigma", 1.0))),
        ("truncated_normal", "-") if case.param("scale").is_some() => {
            any_float!(truncated_normal_scaled(p("lower"), p("upper"), loc, scale))
        }
        ("truncated_normal", "-") => any_float!(truncated_normal(p("lower"), p("upper"))),
        ("cauchy", "-") => float!(cauchy(loc, scale)),
        ("laplace", "-") => float!(laplace(loc, scale)),
        ("logistic", "-") => float!(logistic(loc, scale)),
        ("gumbel", "-") => float!(gumbel(loc, scale)),
        ("weibull", "-") => float!(weibull(p("a"), scale)),
        ("pareto", "-") => float!(pareto(p("a"))),
        ("rayleigh", "-") => float!(rayleigh(scale)),
        ("triangular", "-") => float!(triangular(p("left"), p("mode"), p("right"))),
        ("wald", "-") => float!(wald(p("mean"), p("scale"))),
        ("vonmises", "-") => float!(vonmises(p("mu"), p("kappa"))),
        ("binomial", "-") => binomial(p("n"), p("p")).run(source, case),
        ("poisson", "-") => poisson(or("lam", 1.0)).run(source, case),
        ("geometric", "-") => geometric(p("p")).run(source, case),
        ("negative_binomial", "-") => negative_binomial(p("n"), p("p")).run(source, case),
        ("hypergeometric", "-") => {
            hypergeometric(p("ngood"), p("nbad"), p("nsample")).run(source, case)
        }
        ("zipf", "-") => zipf(p("a")).run(source, case),
        ("rademacher", "-") => run!(i8 | i16 | i32 | i64: rademacher()),
        ("choice", "uniform") => choice(p("a")).run(source, case),
        ("choice", "weighted") => weighted_choice(&Weights::new(p("p"))?).run(source, case),
        ("categorical", "-") => categorical(&Logits::new(p("logits"))?).run(source, case),
        ("permuted_index", "-") => permuted_index(p("n")).run(source, case),
        ("multivariate_normal", "-") => {
            let cov = Covariance::new(p("cov"))?;
            float!(multivariate_normal(or("mean", 0.0), &cov))
        }
        ("multivariate_normal", "factor") => {
            let factor = Factor::new(p("factor"))?;
            float!(multivariate_normal_factor(or("mean", 0.0), &factor))
        }
        ("dirichlet", "-") => float!(dirichlet(p("alpha"))),
        ("multinomial", "-") => {
            multinomial(p("n"), &Probabilities::new(p("pvals"))?).run(source, case)
        }
        ("sphere", "-") => float!(sphere()),
        ("power", "-") => float!(power(p("a"))),
        ("noncentral_chisquare", "-") => float!(noncentral_chisquare(p("df"), p("nonc"))),
        ("noncentral_f", "-") => float!(noncentral_f(p("dfnum"), p("dfden"), p("nonc"))),
        ("logseries", "-") => logseries(p("p")).run(source, case),
        ("multivariate_hypergeometric", "-") => {
            multivariate_hypergeometric(p("nsample"), &Colors::new(p("colors"))?).run(source, case)
        }
        _ => panic!("nothing runs {}", case.line),
    }
}

fn seed(case: &Case) -> Result<Source> {
    Ok(match case.method {
        "pcg32" => Source::Pcg32(Pcg32::with_seq(case.word("seed"), case.word("seq"))),
        "stream" => Source::Pcg32(Pcg32::stream(case.word("seed"), case.word("purpose"))),
        "ars" => Source::State(match ["digits", "name"].map(|name| case.param(name)) {
            [Some(_), _] => default_rng_from_digits(&case.text("digits"))?,
            [_, Some(_)] => default_rng(case.text("name").as_str()),
            _ => default_rng(case.integers("seed")[0]),
        }),
        _ => Source::State(match case.integers("seed")[0].try_into() {
            Ok(signed) => State::from_signed(signed)?,
            Err(_) => State::new(case.word("seed")),
        }),
    })
}

fn children(rng: &mut State, case: &Case) -> Result<Vec<State>> {
    Ok(match (case.name, case.method) {
        ("split", _) => rng.split(case.shape[0] as usize)?,
        ("fork", _) => vec![rng.fork()],
        (_, "name") => vec![rng.derive_name(&case.text("name"))],
        (_, "names") => {
            let text = case.text("names");
            let chains = rng.derive_names(&Vec::from_iter(text.split('\n')))?;
            chains.iter().collect()
        }
        _ if case.integers("id").len() == 1 => vec![rng.derive(case.word("id"))],
        _ => rng.derive_many(&Vec::from_iter(
            case.integers("id").iter().map(|&x| x as u64),
        ))?,
    })
}

fn key_words(state: &State) -> Vec<u64> {
    let text = state.to_string();
    let key = text.split(':').nth(1).unwrap();
    let words = Vec::from_iter((0..key.len()).step_by(16).map(|at| hex(&key[at..at + 16])));
    if words.len() == 1 {
        assert_eq!(state.key(), words[0]);
    }
    words
}

fn requests(rng: &mut State, case: &Case) -> String {
    let (mut bits, times) = (rng.bit_source(), 0..case.count);
    match case.element {
        "u32" => case.text_of(&Vec::from_iter(times.map(|_| bits.next_u32()))),
        "u64" => case.text_of(&Vec::from_iter(times.map(|_| bits.next_u64()))),
        "f64" => case.text_of(&Vec::from_iter(times.map(|_| bits.next_f64()))),
        _ => {
            let mut bytes = vec![0; case.count];
            bits.fill_bytes(&mut bytes);
            case.text_of(&bytes)
        }
    }
}

fn tokens(source: &mut Source, case: &Case) -> Result<String> {
    let or = |name, default: f64| case.param(name).unwrap_or(default.into());
    let request = TokenRequest::new(case.param("logits").unwrap())
        .temperature(or("temperature", 1.0))
        .top_k(or("top_k", 0.0))
        .top_p(or("top_p", 1.0))
        .min_p(or("min_p", 0.0));
    let mut bits = Vec::new();
    for _ in 0..case.count {
        let request = if case.method == "logprob" {
            request.with_logprobs()
        } else {
            request
        };
        let token = on!(&mut *source, State | Key | Pcg32, |rng| rng
            .sample_logits(request))?;
        bits.push(token.logprob.map_or(token.id as u64, f64::to_bits));
    }
    Ok(case.text_of(&bits))
}

fn run(source: &mut Source, case: &Case) -> Result<String> {
    Ok(match (case.name, source) {
        ("seed", source) => {
            *source = seed(case)?;
            "-".into()
        }
        ("advance", source) => {
            on!(source, State | Pcg32, |rng| rng.advance(case.word("n")));
            "-".into()
        }
        ("split" | "fork" | "derive", Source::State(rng)) => {
            let children = children(rng, case)?;
            assert!(children.iter().all(|child| child.counter() == 0));
            case.text_of(&Vec::from_iter(children.iter().flat_map(key_words)))
        }
        ("split", Source::Key(key)) => case.text_of(&Vec::from_iter(
            key.split(case.count)?.into_iter().map(Key::bits),
        )),
        ("fold_in", Source::Key(key)) => case.text_of(&[key.fold_in(case.word("data")).bits()]),
        ("bit_source", Source::State(rng)) => requests(rng, case),
        ("cholesky", _) => case.text_of(&cholesky(case.param("cov").unwrap())?),
        ("sample_logits", source) => tokens(source, case)?,
        ("permutation", source) => typed!(case, T in u8 | i32 | i64, {
            let mut out: Vec<T> = vec![0; case.count];
            on!(source, State | Key | Pcg32, |rng| rng.permutation(&mut out))?;
            case.text_of(&out)
        }),
        ("choose_distinct", source) => {
            let mut out = vec![0; case.count];
            on!(source, State | Key, |rng| match case.param("weights") {
                Some(weights) => rng.choose_distinct_weighted(&mut out, weights),
                None => rng.choose_distinct(&mut out, case.word("population")),
            })?;
            case.text_of(&out)
        }
        (_, source) => sample(source, case)?,
    })
}

#[test]
fn every_known_answer() {
    assert!(cases().count() > 800);
    for case in cases() {
        let mut source = Source::parse(case.source).unwrap();
        let values = run(&mut source, &case);
        assert_eq!(values.as_deref(), Ok(case.values), "{}", case.line);
        assert_eq!(source.text(), case.after, "{}", case.line);
    }
}
