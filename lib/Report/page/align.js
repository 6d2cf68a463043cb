// Decides which line of an output stands beside which line of its source.

/**
 * @typedef {[number, number, string]} Edit From and to, in bytes, and the new text.
 * @typedef {{name: string, text?: string, edits?: Edit[], origins?: Pair[]}} Output
 * @typedef {[number, number]} Pair A line of each side, from 0.
 * @typedef {{left: Listing, right?: Listing, rows: (number | undefined)[][], isEdit?: boolean,
 *            originOf?: Map<number, number>}} Sides
 */

/** @param {Pair[]} anchors In order. @param {Listing} left @param {Listing} right */
function rowsBetween(anchors, left, right) {
  const rows = [];
  let [a, b] = [0, 0];
  const ends = [lineCount(left), lineCount(right)];
  for (const [nextA, nextB] of [...anchors.filter(([x, y]) => x < ends[0] && y < ends[1]), ends])
    while (a < nextA || b < nextB) rows.push([a < nextA ? a++ : undefined, b < nextB ? b++ : undefined]);
  return rows;
}

/** Makes the output as the tool did. @param {string} source @param {Edit[]} edits @returns {Sides} */
function applyEdits(source, edits) {
  const bytes = new TextEncoder().encode(source);
  const decoder = new TextDecoder('utf-8', {ignoreBOM: true});
  const [removed, added, kept] = [[], [], []];
  let [done, at, output] = [0, 0, ''];
  for (const [from, to, text] of [...edits, [bytes.length, bytes.length, '']]) {
    const same = decoder.decode(bytes.subarray(done, from));
    const old = decoder.decode(bytes.subarray(from, to));
    kept.push({from: at, to: at + same.length, shift: output.length - at});
    at += same.length;
    output += same;
    if (old) removed.push({from: at, to: at += old.length});
    if (text) added.push({from: output.length, to: (output += text).length});
    done = to;
  }
  const [left, right] = [makeListing(source, removed), makeListing(output, added)];

  // Lines are a pair if they have kept text in common, other than indentation.
  const anchors = [];
  for (const {from, to, shift} of kept) {
    for (let line = lineAt(left, from); left.starts[line] < to; line++) {
      const start = Math.max(from, left.starts[line]);
      const part = source.slice(start, Math.min(to, left.starts[line + 1]));
      const pair = [line, lineAt(right, start + shift)];
      if (/[^ \t]/.test(part) && !anchors.at(-1)?.some((last, side) => last >= pair[side])) anchors.push(pair);
    }
  }
  return {left, right, rows: rowsBetween(anchors, left, right), isEdit: true};
}

/** The longest chain of pairs that rises on both sides. @param {Pair[]} pairs @returns {Pair[]} */
function longestChain(pairs) {
  const tips = [];
  for (const pair of pairs.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
    const length = bisect(tips, tip => tip.pair[1] >= pair[1]);
    tips[length] = {pair, before: tips[length - 1]};
  }
  const chain = [];
  for (let link = tips.at(-1); link; link = link.before) chain.push(link.pair);
  return chain.reverse();
}

/**
 * The rows from one pair up to the next. Comments and braces have no recorded
 * origin, so lines share a row here only if their text is the same.
 * @param {Pair} from @param {Pair} to @param {Listing} left @param {Listing} right
 */
function rowsOfGap([a, b], [endA, endB], left, right) {
  const textOf = ({text, starts}, line) => text.slice(starts[line], starts[line + 1]).trim();
  const same = (x, y) => x >= a && y >= b && x < endA && y < endB && textOf(left, x) === textOf(right, y);
  const [head, tail] = [[], []];
  while (same(a, b)) head.push([a++, b++]);
  while (same(endA - 1, endB - 1)) tail.push([--endA, --endB]);
  // What the pair's output line goes on with comes first.
  while (b < endB) head.push([undefined, b++]);
  while (a < endA) head.push([a++, undefined]);
  return head.concat(tail.reverse());
}

/** Marks each name that the other side lacks. @param {Listing} listing @param {Listing} other */
function markOwnNames(listing, other) {
  const known = new Set(other.tokens.map(({from, to}) => other.text.slice(from, to)));
  listing.marks = listing.tokens.filter(({from, to, kind}) => kind === 'name' && !known.has(listing.text.slice(from, to)));
}

/**
 * For an output that is written anew. A line that has moved, or is of a second
 * instance of a template, stands alone, and originOf has its source's line.
 * @param {string} source @param {Output} output @returns {Sides}
 */
function followOrigins(source, {name, text, origins}) {
  const left = makeListing(source);
  const right = makeListing(text, [], name.endsWith('.rs') ? RUST_KEYWORDS : C_KEYWORDS);
  markOwnNames(left, right);
  markOwnNames(right, left);
  let next = [0, 0];
  const rows = longestChain(origins).flatMap(pair => {
    const gap = rowsOfGap(next, pair, left, right);
    next = [pair[0] + 1, pair[1] + 1];
    return [...gap, pair];
  }).concat(rowsOfGap(next, [lineCount(left), lineCount(right)], left, right));
  return {left, right, rows, originOf: new Map(origins.map(([a, b]) => [b, a]))};
}

/** @param {string} source @param {Output} [output] @returns {Sides} */
function align(source, output) {
  if (output) return output.edits ? applyEdits(source, output.edits) : followOrigins(source, output);
  const left = makeListing(source);
  return {left, rows: Array.from({length: lineCount(left)}, (_, line) => [line])};
}
