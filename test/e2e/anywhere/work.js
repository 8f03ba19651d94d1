// A user's program, given the entries however its platform loads them.

export function work({ tidings, core, evaluation, languages }, task) {
  tidings.registerLanguage(languages.es);
  const reader = new tidings.Reader();
  reader.read(task.previous);
  const summaries = tidings.methodNames.map((method) => tidings.summarize({ ...task, method }));
  const terms = { previous: [["dam", "rain"]], current: [["dam", "gate"], ["gate"]], topic: ["dam"] };
  return {
    summaries,
    digest: tidings.Reader.load(reader.save()).digest({ current: task.current }),
    spanish: tidings.summarize({
      language: "es",
      previous: "El incendio ha quemado doce casas en el valle.",
      current: "El incendio ha quemado 47 casas en el valle.",
    }),
    scores: [...core.rank(terms).scores],
    rouge: evaluation.rouge(summaries[0].text, [summaries[1].text]),
  };
}
