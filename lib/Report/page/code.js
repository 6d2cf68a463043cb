// Draws a source beside its output, with diagnostics at their lines.

/**
 * @typedef {{id: string, severity: string, line: number, column: number, message: string,
 *            hint: string, compiler: string}} Diagnostic
 */

/** The browser lays a part out only when it comes into sight, or has what a search finds. */
const ROWS_IN_PART = 100;

/** @param {Listing} listing @param {number | undefined} line @param {string} [markTag] */
function codeCells(listing, line, markTag) {
  if (line === undefined) return [make('div.blank', {'data-line': ''}), make('div.blank')];
  return [make('div', {'data-line': line + 1}), make('div', {}, colouredLine(listing, line, markTag))];
}

/** @param {Sides} sides @param {(number | undefined)[]} row */
function codeRow({left, right, isEdit, originOf}, [a, b]) {
  // What a rewritten file leaves out, as a .cl does the host code, is no edit.
  const cells = codeCells(left, a, isEdit || b !== undefined ? 'del' : undefined);
  if (right) cells.push(...codeCells(right, b, 'ins'));
  if (isEdit) {
    cells[1].classList.toggle('old', b === undefined || cells[1].querySelector('del') !== null);
    cells[3].classList.toggle('new', a === undefined || cells[3].querySelector('ins') !== null);
  }
  if (a === undefined && originOf?.has(b)) cells[1].dataset.origin = `from line ${originOf.get(b) + 1}`;
  return make('div.row', a === undefined ? {} : {id: `line-${a + 1}`}, cells);
}

/** @param {Diagnostic} item @param {number} index @param {string} target */
function diagnosticBox({id, severity, line, column, message, hint, compiler}, index, target) {
  return make(`div.diagnostic.${severity}`, {id: `diagnostic-${index}`, tabindex: '-1'},
    make('p', {}, make('b', {}, `${line}:${column} ${severity}: `), `${message} `, make('code', {}, `[${id}]`)),
    hint && make('p', {}, `${hint}.`),
    compiler && make('pre', {}, visible(compiler)),
    make('details', {}, make('summary', {}, `About ${id}`), manualEntry(id, target)));
}

/** @param {Sides} sides @param {string[]} names @param {Diagnostic[]} diagnostics @param {string} target */
function showCode(sides, names, diagnostics, target) {
  // A file that cannot be read has no lines, but has its error.
  if (!lineCount(sides.left)) sides.rows.unshift([]);
  const rowOfLine = new Map(sides.rows.map(([line], row) => [line, row]));
  const byRow = Map.groupBy(diagnostics.keys(), index => rowOfLine.get(diagnostics[index].line - 1) ?? 0);
  const parts = [];
  for (let first = 0; first < sides.rows.length; first += ROWS_IN_PART)
    parts.push(make('div.part', {}, sides.rows.slice(first, first + ROWS_IN_PART).flatMap((row, offset) => [
      codeRow(sides, row),
      ...(byRow.get(first + offset) ?? []).map(index => diagnosticBox(diagnostics[index], index, target)),
    ])));
  byId('code').classList.toggle('alone', !sides.right);
  fill(byId('code'), make('div.row.names', {}, names.flatMap(name => [make('div'), make('div', {}, visible(name))])), parts);
}

/** Where the file's header ends, and its code shows. */
const topOfCode = () => document.querySelector('#file header').getBoundingClientRect().bottom;

/** @param {string} line Of the source, from 1. */
function scrollToLine(line) {
  const row = byId(`line-${line}`);
  row?.scrollIntoView();
  scrollBy(0, row ? row.getBoundingClientRect().top - topOfCode() : -scrollY);
}

/** The source's first line that is in sight; none at the top of the file. @returns {string} */
function firstLineInSight() {
  const isBelow = element => element.getBoundingClientRect().bottom > topOfCode() + 2;
  const parts = [...document.querySelectorAll('#code .part')];
  const first = bisect(parts, isBelow);
  const row = parts.slice(first, first + 2).flatMap(part => [...part.querySelectorAll('.row[id]')]).find(isBelow);
  return row && row.id !== 'line-1' ? row.id.slice('line-'.length) : '';
}
