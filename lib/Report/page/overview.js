// The first view: each target's standing and blockers, verify's results, and
// the table of files.

const BLOCKERS_AT_FIRST = 6;
const filters = byId('filters');

/** @param {Blocker} blocker */
const blockedFiles = ({own, inherited}) => own.length + inherited.length;

/** @param {Blocker} blocker */
const gainOf = ({blocked, freed}) => `blocks ${counted(blocked, 'program')} and would free ${freed}`;

/** @param {string} target @param {Blocker} blocker @param {number} longest */
function blockerBar(target, blocker, longest) {
  const files = blockedFiles(blocker);
  const title = `${blocker.reason} [${blocker.id}] is in ${counted(files, 'file')}, ${gainOf(blocker)}`;
  const attributes = {href: address({target, cause: causeOf(blocker)}), title, 'aria-label': title};
  return make('li', {}, make(`a.blocker.${report.manual[blocker.id].severity}`, attributes,
    make('span.reason', {}, visible(blocker.reason)),
    make('span.bar', {style: `width: ${100 * files / longest}%`}),
    make('span.count', {}, String(files))));
}

/** @param {string} target @param {number} longest The count of the longest bar in any chart. */
function targetCard(target, longest) {
  const outcomes = report.files.flatMap(file => file.targets[target] ?? []);
  const counts = STATUSES.map(status => [status, outcomes.filter(item => item.status === status).length]);
  const present = counts.filter(([, count]) => count);
  const bars = report.targets[target].blockers.map(item => blockerBar(target, item, longest));
  const others = bars.splice(BLOCKERS_AT_FIRST);
  return make('section', {},
    make('h2', {}, make('span', {}, TITLES[target]),
      make('span', {}, `${Math.floor(100 * counts[0][1] / outcomes.length)}% complete`)),
    make('div.shares', {}, present.map(([status, count]) => make(`span.${status}`, {style: `flex: ${count}`}))),
    make('div.counts', {}, present.map(([status, count]) =>
      make(`a.${status}`, {href: address({target, status})}, `${count} ${status}`))),
    make('h3', {}, bars.length ? 'Blockers and their files, by the programs that a fix would free' : 'Nothing blocks it'),
    make('ol', {}, bars),
    others.length > 0 && make('details', {}, make('summary', {}, `${others.length} more`), make('ol', {}, others)));
}

/** @param {Object} trial An item of the report's "verification". */
function trialRow({target, program, result, message, reference, difference, details, tolerance, ignore = [], arguments: words}) {
  const terms = [
    words.length && `arguments: ${words.join(' ')}`,
    tolerance !== undefined && `tolerance: ${tolerance}`,
    ignore.length && `ignored: ${ignore.join(', ')}`,
    reference && !['expected', 'cuda'].includes(reference) && 'compared with another target, not with the original',
  ].filter(Boolean);
  const shown = line => line ? JSON.stringify(line) : 'nothing more';
  return make('tr', {},
    make('td', {}, TITLES[target]), make('td', {}, program), make('td', {}, badge(result)),
    make('td', {}, message, terms.length > 0 && make('span.quiet', {}, ` (${terms.join('; ')})`),
      difference && make('pre', {},
        `${`${reference}:`.padEnd(10)}${shown(difference.expected)}\nprinted:  ${shown(difference.printed)}`),
      details && make('details', {}, make('summary', {}, 'What it said'), make('pre', {}, details))));
}

/**
 * @param {number} number @param {string[]} matches @param {string[]} columns @param {View} view
 * @param {boolean} isInherited It has the chosen blocker only through a header.
 */
function fileRow(number, matches, columns, view, isInherited) {
  const {path, targets: outcomes} = report.files[number];
  const link = output => address({...view, file: path, output});
  const rank = name => STATUSES.indexOf(outcomes[name].status);
  const worst = matches.reduce((a, b) => rank(b) > rank(a) ? b : a);
  return make('tr', {'data-file': number},
    make('th', {scope: 'row'}, make('a', {href: link(worst)}, visible(path)),
      isInherited && make('small.quiet', {}, ' through a header')),
    columns.map(name => make('td', {}, !outcomes[name] ? make('span.quiet', {}, 'not migrated') : [
      make('a', {href: link(name), tabindex: '-1', title: outcomes[name].ids.join(', ')}, badge(outcomes[name].status)),
      outcomes[name].reviewed > 0 && make('small.quiet', {}, ` ${outcomes[name].reviewed} reviewed`),
    ])));
}

/** What to do about the chosen blocker or id. @param {View} view @returns {Child} */
function chosenEntry(view) {
  const blocker = chosenBlocker(view);
  if (!blocker) return Object.hasOwn(report.manual, view.id) && make('div', {}, manualEntry(view.id, view.target));
  return make('div', {},
    make('p', {}, make('strong', {}, visible(blocker.reason)), ' ', make('code', {}, `[${blocker.id}]`), ` ${gainOf(blocker)}.`),
    make('p', {}, `${blocker.hint}.`),
    make('details', {}, make('summary', {}, `About ${blocker.id}`), manualEntry(blocker.id, view.target)));
}

/** @param {View} view @param {number} [lastOpened] The file that gets the focus back. */
function showOverview(view, lastOpened) {
  for (const field of filters.querySelectorAll('[name]')) field.value = view[field.name] ?? '';
  const found = [...matchingFiles(view)];
  const columns = targets.filter(name => !view.target || name === view.target);
  byId('count').value = `${found.length.toLocaleString('en')} of ${counted(report.files.length, 'file')}`;
  byId('clear').hidden = address(view) === '#';
  fill(byId('entry'), chosenEntry(view));

  const {tHead, tBodies: [body]} = byId('files');
  const inherited = new Set(chosenBlocker(view)?.inherited);
  fill(tHead, make('tr', {}, ['File', ...columns.map(name => TITLES[name])].map(title => make('th', {scope: 'col'}, title))));
  fill(body, found.map(([number, matches]) => fileRow(number, matches, columns, view, inherited.has(number))));
  const opened = body.querySelector(`[data-file="${lastOpened}"] a`);
  if (opened) opened.focus();
  else if (view.cause && !filters.contains(document.activeElement)) filters.scrollIntoView();
}

/** @param {number} step */
function focusRow(step) {
  const {rows} = byId('files').tBodies[0];
  rows[(document.activeElement.closest('#files tbody tr')?.sectionRowIndex ?? -1) + step]?.querySelector('a').focus();
}

function setUpOverview() {
  document.querySelector('#overview h1').textContent = `Migration of ${report.project || '/'}`;
  byId('about').textContent = `${counted(report.files.length, 'file')}, by decuda-clang ${report.version}`;
  const longest = Math.max(...targets.flatMap(name => report.targets[name].blockers.map(blockedFiles)));
  // A link that leads to the view that is shown changes no address.
  byId('targets').onclick = event => event.target.closest('a') && filters.scrollIntoView();
  fill(byId('targets'), targets.map(name => targetCard(name, longest)));

  const trials = readBlock('verification');
  byId('verified').hidden = !trials.length;
  fill(document.querySelector('#verified tbody'), trials.map(trialRow));

  const choices = {target: targets, status: STATUSES, id: Object.keys(report.manual)};
  for (const [name, values] of Object.entries(choices))
    filters.elements[name].append(...values.map(value => new Option(TITLES[value] ?? value, value)));
  filters.onsubmit = event => {
    event.preventDefault();
    focusRow(1);
  };
  filters.oninput = () => {
    const view = {...currentView(), ...Object.fromEntries(new FormData(filters))};
    location.replace(address({...view, cause: chosenBlocker(view) && view.cause}));
  };
}
