// Which files a view shows, and in what order.

/** @param {Blocker} blocker @returns {string} What the address calls it. */
const causeOf = ({id, reason}) => `${id}: ${reason}`;

/** @param {View} view @returns {Blocker | undefined} */
const chosenBlocker = ({target, cause}) =>
  targets.includes(target) ? report.targets[target].blockers.find(item => causeOf(item) === cause) : undefined;

/**
 * Takes part of a path, or one that was pasted from a shell or from a compiler's message.
 * @param {string} typed @returns {(file: Source) => boolean}
 */
function pathTest(typed) {
  const wanted = typed.trim().toLowerCase().replace(/^(["'])(.*)\1$/, '$2').replace(/(:\d+)+:?$/, '');
  const contains = file => file.path.toLowerCase().includes(wanted);
  if (report.files.some(contains)) return contains;
  // Paths here start at the root, so the folders above that are dropped.
  const parts = wanted.split(/[/\\]+/);
  const tests = parts.map((_, first) => parts.slice(first).join('/')).filter(Boolean)
    .map(rest => file => file.path.toLowerCase().startsWith(rest));
  return tests.find(test => report.files.some(test)) ?? contains;
}

/**
 * The targets for which each file passes the filters, by its number. The worst
 * come first, and a blocker's own files before those that inherit it.
 * @param {View} view @returns {Map<number, string[]>}
 */
function matchingFiles(view) {
  const {target, status, id, cause, path = ''} = view;
  const chosen = targets.filter(name => !target || name === target);
  const blocker = chosenBlocker(view);
  const [own, inherited] = [new Set(blocker?.own), new Set(blocker?.inherited)];
  const inheritsId = Object.fromEntries(chosen.map(name => [name,
    new Set(report.targets[name].blockers.flatMap(item => item.id === id ? item.inherited : []))]));
  const hasPath = pathTest(path);
  const found = [];
  for (const [number, file] of report.files.entries()) {
    const names = chosen.filter(name => {
      const outcome = file.targets[name];
      return outcome && (!status || outcome.status === status) &&
             (!id || outcome.ids.includes(id) || inheritsId[name].has(number));
    });
    if (!names.length || !hasPath(file) || (cause && !own.has(number) && !inherited.has(number))) continue;
    const worst = Math.max(...names.map(name => STATUSES.indexOf(file.targets[name].status)));
    found.push({number, names, worst});
  }
  found.sort((a, b) => own.has(b.number) - own.has(a.number) || b.worst - a.worst);
  return new Map(found.map(({number, names}) => [number, names]));
}
