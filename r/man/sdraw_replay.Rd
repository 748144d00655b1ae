\name{sdraw_replay}
\alias{sdraw_replay}
\alias{sdraw_load_replay}
\alias{sdraw_parse_replay}
\alias{sdraw_replay_random}
\alias{sdraw_replay_uniform}
\alias{sdraw_replay_normal}
\alias{sdraw_replay_integers}
\alias{sdraw_replay_permutation}
\alias{sdraw_replay_shuffle}
\alias{sdraw_replay_choice}
\title{The Numbers That NumPy, Python, R and PyTorch Give for a Seed}
\description{
A replay gives what another library gives, call for call, so that a script can be ported without
changing its numbers. What cannot be matched is an error. The file \file{docs/replay.md} of samedraw's
source has the table of calls, and says how close the normals are.
}
\usage{
sdraw_replay(original, seed, multiprocessors = 0, threads_per_multiprocessor = 0)
sdraw_load_replay(original, state, spare = NULL, multiprocessors = 0,
                  threads_per_multiprocessor = 0)
sdraw_parse_replay(text)

sdraw_replay_random(replay, n, dtype = NULL)
sdraw_replay_uniform(replay, n, low = 0, high = 1, dtype = NULL)
sdraw_replay_normal(replay, n, loc = 0, scale = 1, dtype = NULL)
sdraw_replay_integers(replay, n, low, high)
sdraw_replay_permutation(replay, n)
sdraw_replay_shuffle(replay, x)
sdraw_replay_choice(replay, n, size, replace = TRUE, prob = NULL)
}
\arguments{
  \item{original}{\code{"numpy"} for \code{default_rng}, \code{"numpy_legacy"} for
    \code{np.random.seed}, \code{"python"}, \code{"r"}, \code{"r_rounding"} for R before 3.6,
    \code{"torch"} or \code{"torch_cuda"}.}
  \item{seed}{A whole number, or a string of its digits. A \code{list} of numbers below 2^32 is
    NumPy's seed that is a list, or else the words of a large integer, lowest first.}
  \item{multiprocessors, threads_per_multiprocessor}{The GPU, for a \code{"torch_cuda"} draw of over
    1,024 values.}
  \item{state}{The integers of a state that the original saved, such as \code{.Random.seed}.}
  \item{spare}{The normal that \code{"numpy_legacy"} or \code{"python"} had cached.}
  \item{text}{What \code{as.character} gives for a replay, or its text from another language.}
  \item{replay}{A replay. It is an environment, which each call moves on.}
  \item{n}{The number of values; for a choice, the size of the population.}
  \item{dtype}{\code{"f32"} or \code{"f64"}. The default is the original's: \code{"f32"} for PyTorch.}
  \item{low, high}{One number each. \code{high} is left out.}
  \item{loc, scale}{The mean and the standard deviation, one number each.}
  \item{x}{A vector or a list; or a matrix or a data frame, whose rows are shuffled.}
  \item{size}{How many to choose.}
  \item{replace}{Whether an index may come again.}
  \item{prob}{A weight for each index, or \code{NULL}. NumPy's must sum to 1.}
}
\value{The first three give a replay, and the rest give values. Permutations and choices are indices
from 1, so they are 1 more than Python's.}
\examples{
rng <- sdraw_replay("numpy", 42)     # rng = np.random.default_rng(42)
sdraw_replay_normal(rng, 3)          # rng.normal(size=3)
sdraw_replay_permutation(rng, 5) - 1 # rng.permutation(5)
}
