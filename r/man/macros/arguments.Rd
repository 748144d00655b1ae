% What the samplers' pages share. A macro must stand on one line.
\newcommand{\shapeargument}{A length, or the dimensions of an array. Base R's name for a length works too. \link{samedraw} says how parameters line up with it.}
\newcommand{\stateargument}{A state or \link[=sdraw_chains]{chains}, which advance in place, or a key. \code{NULL} is the state of the innermost scope, or else the global one.}
\newcommand{\realtype}{\code{"f64"} or \code{"f32"}. \code{NULL} is the state's own type: see \link{samedraw}.}
\newcommand{\halftypes}{\code{"f16"} and \code{"bf16"} round to 16 bits.}
\newcommand{\wholetype}{\code{NULL} gives integers if every value fits, and otherwise doubles. \code{"i32"} always gives integers, \code{"f64"} doubles, and \code{"string"} strings of digits. A value that the type cannot hold exactly (for doubles, one beyond \eqn{2^{53}}{2^53}) is an error.}
\newcommand{\statetype}{The type of the reals drawn from it, \code{"f64"} or \code{"f32"}. \code{NULL} is the option \code{samedraw.dtype}, or else \code{"f64"}.}
\newcommand{\seedargument}{A whole number from \eqn{-2^{31}}{-2^31} to \eqn{2^{64}-1}{2^64-1}; from \eqn{2^{53}}{2^53} up, as a string of digits. A negative seed means \code{seed + 2^32}.}
\newcommand{\drawnvalues}{A vector, or an array of the given shape. Chains add a last axis.}
\newcommand{\samplersintro}{Where base R has the distribution, the parameters have its names and meanings, without \code{ncp}. A finite value too large for the type is its largest finite one. Besides the samplers below there are \code{\link{sdraw_rexp}}, \code{\link{sdraw_rgamma}}, \code{\link{sdraw_rnbinom}}, those of \link[=sdraw_rmvnorm]{vectors}, and those that \link[=sdraw_sample]{choose and shuffle}.}
