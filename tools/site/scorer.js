// Ranks the results of a search. The numbers are Sphinx's own, but for `score`.
globalThis.Scorer = {
  objNameMatch: 11,
  objPartialMatch: 6,
  objPrio: { 0: 15, 1: 5, 2: -5 },
  objPrioDefault: 0,
  title: 15,
  partialTitle: 7,
  term: 5,
  partialTerm: 2,

  // A sampler has namesakes in several modules and headers. Most readers want the generator's.
  score: ([page, , anchor, , score]) =>
    anchor && /^reference\/\w+\/samplers$/.test(page) ? score + 1 : score,
};
