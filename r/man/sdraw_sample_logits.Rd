\name{sdraw_sample_logits}
\alias{sdraw_sample_logits}
\title{Sample a Language Model's Next Token}
\description{
Picks a token from logits, after a temperature and three filters. It is the token that samedraw picks
in its other languages, counted from 1.
}
\usage{
sdraw_sample_logits(logits, temperature = 1, top_k = 0, top_p = 1, min_p = 0,
  rng_state = NULL, logprobs = FALSE, statuses = FALSE)
}
\arguments{
  \item{logits}{A vector, or a matrix with a column for each request. \code{-Inf} masks a token.}
  \item{temperature}{Divides the logits. 0 gives the top token.}
  \item{top_k}{Keeps that many of the highest logits, with ties to the lower index. 0, -1 and
    \code{NULL} keep all.}
  \item{top_p}{Of those, keeps the highest until their probabilities reach it. 0 keeps the
    highest alone.}
  \item{min_p}{Keeps the tokens with at least this share of the top one's probability.}
  \item{rng_state}{A state or a key, or \code{NULL} for that of the innermost scope or the global one. For
    several requests, \link[=sdraw_chains]{chains} or a list of states, with one for each.}
  \item{logprobs}{Whether to give each token's log-probability, under the unfiltered logits at
    temperature 1.}
  \item{statuses}{Whether a bad request fails alone. Its token is then \code{NA}, and its state does not
    move. Otherwise it is an error, and no state moves.}
}
\details{
Each of the four settings is one number, or one for each request. A request gets the token that it would
get alone.
}
\value{
An integer for each request. With \code{logprobs} or \code{statuses}, a list of that as \code{token}, and of
\code{logprob} or the factor \code{status}, whose level for a good request is \code{"ok"}.
}
\examples{
sdraw_sample_logits(c(1, 3, 2, 3, -1), top_k = 3, top_p = 0.8, logprobs = TRUE,
  rng_state = sdraw_pcg32_stream(0, "sample"))
}
