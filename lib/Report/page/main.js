// Shows the view that the address names, so that Back and bookmarks work, and
// passes keys on to it.

const overviewKeys = {
  '/': () => filters.elements.path.focus(),
  j: () => focusRow(1),
  k: () => focusRow(-1),
};

/** @type {{file?: number, keys: Object<string, () => void>}} */
const shown = {keys: overviewKeys};

async function showView() {
  const {hash} = location;
  const view = currentView();
  const number = report.files.findIndex(file => file.path === view.file);
  const isFile = number >= 0;
  document.body.ariaBusy = 'true';
  const details = isFile && await readCompressedBlock(`file-${number}`);
  // The reader has gone on meanwhile.
  if (hash !== location.hash) return;
  byId('overview').hidden = isFile;
  byId('file').hidden = !isFile;
  document.title = `${isFile ? view.file : report.project} - migration report`;
  if (!isFile) showOverview({...view, file: '', output: '', line: ''}, shown.file);
  shown.keys = isFile ? showFile(number, details, view) : overviewKeys;
  shown.file = isFile ? number : undefined;
  document.body.ariaBusy = 'false';
}

addEventListener('keydown', event => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches('input, select') || !Object.hasOwn(shown.keys, event.key)) return;
  event.preventDefault();
  shown.keys[event.key]();
});
for (const button of document.querySelectorAll('[data-key]')) button.onclick = () => shown.keys[button.dataset.key]();
addEventListener('scrollend', () => shown.file !== undefined && document.body.ariaBusy === 'false' && rememberLine());
addEventListener('hashchange', showView);
history.scrollRestoration = 'manual';
setUpOverview();
showView();
