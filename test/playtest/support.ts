export function finished(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const textOf = (node) => (typeof node === 'string' ? node : [node.props.children].flat().map(textOf).join(''));

/** By question: its sentence, its doubt, and each chart as "label: numbers" under its title. */
export function reportOf(read, { log }, scope = {}, namesPlayers = true) {
  const findings = [...finished(read(log)).findings(scope, namesPlayers)];
  return Object.fromEntries(
    findings.map(({ question, answer, doubt, note, charts }) => {
      const drawn = charts
        .filter(({ bars }) => bars.length > 0)
        .map(({ title = 'chart', bars }) => [title, bars.map(({ label, text }) => `${label}: ${text}`)]);
      return [question, { answer: textOf(answer), doubt, note, charts: Object.fromEntries(drawn) }];
    }),
  );
}
