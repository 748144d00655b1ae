package tests

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	sd "samedraw"
)

func TestEveryKnownAnswer(t *testing.T) {
	cases := knownCases()
	if len(cases) < 800 {
		t.Fatalf("only %d cases were read", len(cases))
	}
	for _, c := range cases {
		rng, values := sourceOf(&c), "-"
		if c.name != "seed" {
			values = run(&c, rng)
		}
		after := fmt.Sprint(rng)
		if key, isKey := rng.(sd.Key); isKey {
			after = fmt.Sprintf("key:%016x", uint64(key))
		}
		if values != c.values || after != c.after {
			t.Errorf("%s and %s, for %s", values, after, c.line)
		}
	}
}

func (c *knownCase) sampler() string { return strings.TrimSuffix(c.name+"/"+c.method, "/-") }

func sourceOf(c *knownCase) sd.Source {
	switch engine, rest, _ := strings.Cut(c.source, ":"); {
	case engine == "key":
		return sd.Key(fromHex(rest))
	case engine == "pcg32":
		return must(sd.ParsePCG32(c.source))
	case c.name != "seed":
		return must(sd.ParseState(c.source))
	case c.params["digits"] != nil:
		return must(sd.DefaultRNGFromDigits(c.text("digits")))
	case c.params["name"] != nil:
		return must(sd.DefaultRNGFromName(c.text("name")))
	case c.method == "ars" && c.params["seed"][0] == "i64":
		return sd.DefaultRNG(toInt64(c.params["seed"][2]))
	case c.method == "ars":
		return sd.DefaultRNG(c.word("seed"))
	case c.method == "pcg32":
		return sd.NewPCG32Seq(c.word("seed"), c.word("seq"))
	case c.method == "stream":
		return sd.PCG32Stream(c.word("seed"), c.word("purpose"))
	}
	if signed, err := strconv.ParseInt(c.params["seed"][2], 10, 64); err == nil {
		return must(sd.NewStateSigned(signed))
	}
	return sd.NewState(c.word("seed"))
}

var byType = map[string]func(*knownCase, sd.Source) string{
	"f32": floats[float32], "f64": floats[float64],
	"f16": anyFloats[sd.Float16], "bf16": anyFloats[sd.BFloat16],
	"u8": integers[uint8], "u16": integers[uint16], "u32": words[uint32], "u64": words[uint64],
	"i8": signed[int8], "i16": signed[int16], "i32": signed[int32], "i64": counts,
	"bool": discrete[bool],
}

func run(c *knownCase, rng sd.Source) string {
	switch c.name {
	case "advance":
		rng.(interface{ Advance(uint64) }).Advance(c.word("n"))
		return "-"
	case "fold_in":
		return textOf(c, []sd.Key{rng.(sd.Key).FoldIn(c.word("data"))})
	case "split", "fork", "derive":
		return textOf(c, childKeys(c, rng))
	case "cholesky":
		return textOf(c, must(sd.Cholesky(c.array("cov"))))
	case "bit_source":
		return requests(c, rng.(*sd.State).BitSource())
	case "sample_logits":
		return textOf(c, repeat(c.count, func() uint64 { return tokenBits(c, rng) }))
	case "choose_distinct":
		out := make([]int64, c.count)
		if c.params["weights"] == nil {
			ok(sd.ChooseDistinct(rng.(sd.ThreeFry), out, c.word("population")))
		} else {
			ok(sd.ChooseDistinctWeighted(rng.(sd.ThreeFry), out, c.array("weights")))
		}
		return textOf(c, out)
	}
	return byType[c.element](c, rng)
}

func tokenBits(c *knownCase, rng sd.Source) uint64 {
	parse := toFloat
	if c.params["logits"][0] != "f64" {
		parse = func(text string) float64 { return float64(toInt(text)) }
	}
	token := must(sd.SampleLogits(rng, list(c.params["logits"][2], ",", parse), sd.Logprobs(),
		sd.Temperature(c.or("temperature", 1)), sd.TopK(c.or("top_k", 0)),
		sd.TopP(c.or("top_p", 1)), sd.MinP(c.or("min_p", 0))))
	if c.method == "logprob" {
		return math.Float64bits(token.Logprob)
	}
	return uint64(token.ID)
}

func childKeys(c *knownCase, rng sd.Source) (keys []sd.Key) {
	var children []sd.State
	switch state, _ := rng.(*sd.State); {
	case state == nil:
		keys = make([]sd.Key, c.count)
		ok(rng.(sd.Key).Split(keys))
	case c.name == "split":
		children = make([]sd.State, c.shape[0])
		ok(state.Split(children))
	case c.name == "fork":
		children = append(children, *state.Fork())
	case c.method == "name":
		children = append(children, *must(state.DeriveName(c.text("name"))))
	case c.method == "names":
		chains := must(state.DeriveNames(strings.Split(c.text("names"), "\n")))
		for line := range strings.Lines(chains.String()) {
			children = append(children, *must(sd.ParseState(line)))
		}
	case len(c.words("id")) == 1:
		children = append(children, *state.Derive(c.word("id")))
	default:
		children = make([]sd.State, c.shape[0])
		ok(state.DeriveMany(c.words("id"), children))
	}
	for _, child := range children {
		digits := toParts(child.String())[1]
		if child.Counter() != 0 || len(digits) == 16 && child.Key() != fromHex(digits) {
			panic("a child's counter or key is wrong: " + c.line)
		}
		for ; digits != ""; digits = digits[16:] {
			keys = append(keys, sd.Key(fromHex(digits[:16])))
		}
	}
	return keys
}

func repeat[T any](count int, next func() T) []T {
	values := make([]T, count)
	for i := range values {
		values[i] = next()
	}
	return values
}

func requests(c *knownCase, source *sd.BitSource) string {
	switch c.element {
	case "u32":
		return textOf(c, repeat(c.count, source.Uint32))
	case "u64":
		return textOf(c, repeat(c.count, source.Uint64))
	case "f64":
		return textOf(c, repeat(c.count, source.Float64))
	}
	bytes := make([]byte, c.count)
	return textOf(c, bytes[:must(source.Read(bytes))])
}

func sample[T sd.Element](c *knownCase, rng sd.Source, d sd.Distribution[T]) string {
	out, length, shape := make([]T, c.count), uint64(1), []int{}
	for _, size := range c.shape {
		length, shape = length*size, append(shape, int(size))
	}
	if length == uint64(c.count) {
		ok(d.Fill(rng, out, shape...))
	} else {
		ok(must(d.Draw(rng, c.shape...)).Read(c.start, out))
	}
	return textOf(c, out)
}

func anyFloats[T sd.AnyFloat](c *knownCase, rng sd.Source) string {
	switch c.sampler() {
	case "random":
		return sample(c, rng, sd.Random[T]())
	case "uniform":
		return sample(c, rng, sd.Uniform[T](c.or("low", 0), c.or("high", 1)))
	case "normal":
		return sample(c, rng, sd.Normal[T](c.or("loc", 0), c.or("scale", 1)))
	case "normal/inversion":
		return sample(c, rng, sd.NormalInversion[T](c.or("loc", 0), c.or("scale", 1)))
	case "normal/ziggurat":
		return sample(c, rng, sd.NormalZiggurat[T](c.or("loc", 0), c.or("scale", 1)))
	case "normal/box-muller":
		return sample(c, rng, sd.NormalBoxMuller[T](c.or("loc", 0), c.or("scale", 1)))
	case "normal/pairs":
		return sample(c, rng, sd.NormalPairs[T](c.or("loc", 0), c.or("scale", 1)))
	case "bernoulli":
		return sample(c, rng, sd.Bernoulli[T](c.array("p")))
	case "truncated_normal":
		if len(c.params) > 2 {
			lower, upper := c.array("lower"), c.array("upper")
			return sample(c, rng, sd.TruncatedNormalScaled[T](lower, upper, c.array("loc"), c.array("scale")))
		}
		return sample(c, rng, sd.TruncatedNormal[T](c.array("lower"), c.array("upper")))
	}
	return "nothing runs it"
}

func floats[T sd.Float](c *knownCase, rng sd.Source) string {
	switch c.sampler() {
	case "exponential":
		return sample(c, rng, sd.Exponential[T](c.or("scale", 1)))
	case "gamma":
		return sample(c, rng, sd.Gamma[T](c.array("shape"), c.or("scale", 1)))
	case "loggamma":
		return sample(c, rng, sd.LogGamma[T](c.array("shape")))
	case "beta":
		return sample(c, rng, sd.Beta[T](c.array("a"), c.array("b")))
	case "chisquare":
		return sample(c, rng, sd.ChiSquare[T](c.array("df")))
	case "standard_t":
		return sample(c, rng, sd.StandardT[T](c.array("df")))
	case "f":
		return sample(c, rng, sd.F[T](c.array("dfnum"), c.array("dfden")))
	case "lognormal":
		return sample(c, rng, sd.LogNormal[T](c.or("mean", 0), c.or("sigma", 1)))
	case "cauchy":
		return sample(c, rng, sd.Cauchy[T](c.or("loc", 0), c.or("scale", 1)))
	case "laplace":
		return sample(c, rng, sd.Laplace[T](c.or("loc", 0), c.or("scale", 1)))
	case "logistic":
		return sample(c, rng, sd.Logistic[T](c.or("loc", 0), c.or("scale", 1)))
	case "gumbel":
		return sample(c, rng, sd.Gumbel[T](c.or("loc", 0), c.or("scale", 1)))
	case "weibull":
		return sample(c, rng, sd.Weibull[T](c.array("a"), c.or("scale", 1)))
	case "pareto":
		return sample(c, rng, sd.Pareto[T](c.array("a")))
	case "rayleigh":
		return sample(c, rng, sd.Rayleigh[T](c.or("scale", 1)))
	case "triangular":
		return sample(c, rng, sd.Triangular[T](c.array("left"), c.array("mode"), c.array("right")))
	case "wald":
		return sample(c, rng, sd.Wald[T](c.array("mean"), c.array("scale")))
	case "vonmises":
		return sample(c, rng, sd.VonMises[T](c.array("mu"), c.array("kappa")))
	case "power":
		return sample(c, rng, sd.Power[T](c.array("a")))
	case "noncentral_chisquare":
		return sample(c, rng, sd.NoncentralChiSquare[T](c.array("df"), c.array("nonc")))
	case "noncentral_f":
		return sample(c, rng, sd.NoncentralF[T](c.array("dfnum"), c.array("dfden"), c.array("nonc")))
	case "dirichlet":
		return sample(c, rng, sd.Dirichlet[T](c.array("alpha")))
	case "sphere":
		return sample(c, rng, sd.Sphere[T]())
	case "multivariate_normal/factor":
		return sample(c, rng, must(sd.MultivariateNormalFactor[T](c.or("mean", 0), c.array("factor"))))
	case "multivariate_normal":
		return sample(c, rng, must(sd.MultivariateNormal[T](c.or("mean", 0), c.array("cov"))))
	}
	return anyFloats[T](c, rng)
}

func discrete[T sd.Discrete](c *knownCase, rng sd.Source) string {
	switch c.sampler() {
	case "integers":
		return sample(c, rng, sd.Integers[T](c.or("low", 0), c.array("high")))
	case "integers/endpoint":
		return sample(c, rng, sd.IntegersEndpoint[T](c.or("low", 0), c.array("high")))
	case "bernoulli":
		return sample(c, rng, sd.Bernoulli[T](c.or("p", 0.5)))
	}
	return "nothing runs it"
}

func integers[T sd.Integer](c *knownCase, rng sd.Source) string {
	if c.name == "permutation" {
		out := make([]T, c.count)
		ok(sd.Permutation(rng, out))
		return textOf(c, out)
	}
	return discrete[T](c, rng)
}

func words[T sd.Word](c *knownCase, rng sd.Source) string {
	if c.name == "bits" {
		return sample(c, rng, sd.Bits[T]())
	}
	return integers[T](c, rng)
}

func signed[T sd.Signed](c *knownCase, rng sd.Source) string {
	if c.name == "rademacher" {
		return sample(c, rng, sd.Rademacher[T]())
	}
	return integers[T](c, rng)
}

func counts(c *knownCase, rng sd.Source) string {
	switch c.sampler() {
	case "binomial":
		return sample(c, rng, sd.Binomial(c.array("n"), c.array("p")))
	case "poisson":
		return sample(c, rng, sd.Poisson(c.or("lam", 1)))
	case "geometric":
		return sample(c, rng, sd.Geometric(c.array("p")))
	case "negative_binomial":
		return sample(c, rng, sd.NegativeBinomial(c.array("n"), c.array("p")))
	case "hypergeometric":
		return sample(c, rng, sd.Hypergeometric(c.array("ngood"), c.array("nbad"), c.array("nsample")))
	case "zipf":
		return sample(c, rng, sd.Zipf(c.array("a")))
	case "logseries":
		return sample(c, rng, sd.LogSeries(c.array("p")))
	case "multivariate_hypergeometric":
		return sample(c, rng, must(sd.MultivariateHypergeometric(c.array("nsample"), c.array("colors"))))
	case "choice/uniform":
		return sample(c, rng, sd.Choice(c.array("a")))
	case "permuted_index":
		return sample(c, rng, sd.PermutedIndex(c.array("n")))
	case "choice/weighted":
		return sample(c, rng, must(sd.WeightedChoice(c.array("p"))))
	case "categorical":
		return sample(c, rng, must(sd.Categorical(c.array("logits"))))
	case "multinomial":
		return sample(c, rng, must(sd.Multinomial(c.array("n"), c.array("pvals"))))
	}
	return signed[int64](c, rng)
}
