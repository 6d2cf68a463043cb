// The second view: one file, with a tab for each output.

/** What the file has to say above its code. @param {Source} file @param {string} target @param {View} view */
function inheritedProblems(file, target, view) {
  // A header's warnings may lie in a branch that this file does not compile.
  if (file.targets[target]?.status === 'complete') return [];
  return file.includes.map(number => report.files[number])
    .filter(header => (header.targets[target]?.status ?? 'complete') !== 'complete')
    .map(header => make('p', {}, badge(header.targets[target].status), ' It includes ',
      make('a', {href: address({...view, file: header.path})}, visible(header.path)), ', and takes its status.'));
}

/**
 * A tab is called after its target, and a further output of that target after its ending.
 * @param {Object<string, {outputs: Output[]}>} byTarget
 * @returns {{target: string, output?: Output, key: string, title: string}[]}
 */
function tabsOf(byTarget) {
  return targets.filter(name => byTarget[name]).flatMap(target => {
    const {outputs} = byTarget[target];
    return (outputs.length ? outputs.toReversed() : [undefined]).map((output, index) => {
      const ending = index ? output.name.slice(output.name.lastIndexOf('.')) : '';
      return {target, output, key: target + ending, title: `${TITLES[target]} ${ending}`};
    });
  });
}

/** @param {Diagnostic} item @param {() => void} visit */
function problemLink({severity, line, message, id}, visit) {
  const link = make('a', {href: address({...currentView(), line})}, `Line ${line}`);
  link.onclick = event => {
    event.preventDefault();
    visit();
  };
  return make('p', {}, badge(severity), ' ', link, ` ${message} `, make('code.quiet', {}, `[${id}]`));
}

/** Puts the place in the file into the address, and into those of the other tabs. */
function rememberLine() {
  const view = {...currentView(), line: firstLineInSight()};
  history.replaceState(null, '', address(view));
  for (const link of byId('outputs').children) link.href = address({...view, output: link.dataset.output});
}

/**
 * @param {number} number @param {Object} details Its block. @param {View} view
 * @returns {Object<string, () => void>} What each key does.
 */
function showFile(number, details, view) {
  const file = report.files[number];
  const tabs = tabsOf(details.targets);
  // A file with no kernels has no .cl, but has the target.
  const tab = tabs.find(({key}) => key === view.output) ??
              tabs.find(({key}) => key === view.output?.split('.')[0]) ?? tabs[0];
  const {target, output} = tab;
  const diagnostics = details.targets[target].diagnostics.toSorted((a, b) => a.line - b.line || a.column - b.column);
  const elsewhere = {...view, line: ''};
  const back = address({...elsewhere, file: '', output: ''});

  byId('back').href = back;
  fill(byId('outputs'), tabs.map(item => make('a',
    {href: address({...view, output: item.key}), 'data-output': item.key, ...item === tab && {'aria-current': 'page'}},
    item.title, item.key === item.target && badge(file.targets[item.target].status))));
  showCode(align(details.text, output), output ? [file.path, output.name] : [file.path], diagnostics, target);
  let current = -1;
  const visit = index => {
    const box = byId(`diagnostic-${current = index}`);
    box?.focus({preventScroll: true});
    box?.scrollIntoView({block: 'center'});
  };
  fill(byId('problems'), make('div', {},
    !output && make('p.quiet', {}, 'Nothing was written for this file.'), inheritedProblems(file, target, elsewhere),
    diagnostics.map((item, index) => problemLink(item, () => visit(index)))));
  byId('problems').scrollTop = 0;
  for (const button of document.querySelectorAll('[data-key=n], [data-key=p]')) button.disabled = !diagnostics.length;

  const heading = document.querySelector('#file h1');
  heading.textContent = visible(file.path);
  heading.focus();
  scrollToLine(view.line);

  const openNeighbour = step => {
    const found = [...matchingFiles(view).keys()];
    const next = report.files[found[found.indexOf(number) + step]];
    if (next) location.replace(address({...elsewhere, file: next.path}));
  };
  return {
    n: () => visit((current + 1) % diagnostics.length),
    p: () => visit((current > 0 ? current : diagnostics.length) - 1),
    t: () => location.replace(address({...currentView(), output: tabs[(tabs.indexOf(tab) + 1) % tabs.length].key})),
    j: () => openNeighbour(1),
    k: () => openNeighbour(-1),
    Escape: () => location.assign(back),
  };
}
