// The page's data, its address, and the making of elements. The scripts of this
// folder are joined into one module. Data reaches the document only as text
// nodes and attribute values, never as markup.

/**
 * @typedef {{status: string, ids: string[], reviewed: number}} Outcome
 * @typedef {{path: string, includes: number[], targets: Object<string, Outcome>}} Source
 * @typedef {{id: string, reason: string, hint: string, own: number[], inherited: number[],
 *            blocked: number, freed: number}} Blocker
 * @typedef {{severity: string, cause: string, fixes: {targets: string, text: string}[]}} Entry
 * @typedef {Object<string, string>} View The address: the filters, and the open file and line.
 * @typedef {Node | string | false | undefined} Child
 */

/** @param {string} id */
const byId = id => document.getElementById(id);

/** @param {string} id */
const readBlock = id => JSON.parse(byId(id).textContent);

/** @param {string} id Of a block that holds zlib's output, in base64. */
function readCompressedBlock(id) {
  const bytes = Uint8Array.from(atob(readBlock(id)), character => character.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('deflate'))).json();
}

/**
 * @type {{project: string, version: string, files: Source[],
 *         targets: Object<string, {blockers: Blocker[]}>, manual: Object<string, Entry>}}
 */
const report = readBlock('index');

const TITLES = {hip: 'HIP', sycl: 'SYCL', opencl: 'OpenCL', rust: 'Rust', cuda: 'CUDA'};
const STATUSES = ['complete', 'needs-work', 'failed'];
const targets = Object.keys(TITLES).filter(name => name in report.targets);

/**
 * @param {string} name A tag, with ".class" for each class.
 * @param {Object<string, string>} attributes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElement}
 */
function make(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split('.');
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(' ');
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** @param {HTMLElement} element @param {...(Child | Child[])} children */
const fill = (element, ...children) => element.replaceChildren(...children.flat().filter(Boolean));

/** @param {View} view @returns {string} */
const address = view => '#' + new URLSearchParams(Object.entries(view).filter(([, value]) => value));

/** @returns {View} */
const currentView = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string} status */
const badge = status => make(`span.badge.${status}`, {}, status);

/** @param {string} text From the manual, with code between backquotes. @returns {Child[]} */
const prose = text => text.split('`').map((part, index) => index % 2 ? make('code', {}, part) : part);

/** @param {string} id @param {string} [target] @returns {Child[]} */
function manualEntry(id, target) {
  const {cause, fixes} = report.manual[id];
  const applies = fix => !target || fix.targets === 'All targets' || fix.targets.includes(TITLES[target]);
  return [
    make('p', {}, prose(cause)),
    ...fixes.filter(applies).map(fix => make('p', {}, make('strong', {}, `${fix.targets}: `), prose(fix.text))),
  ];
}
