import { gzipSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { svgOf } from '../../../tests/foreign-files.ts';
import { imported } from '../../../tests/imports.ts';
import { packWithLane } from '../../../tests/packs.ts';
import { builtInKinds } from '../../kinds/kinds.ts';
import { flightsOf } from '../../kinds/patterns/flights.ts';
import { exportContent } from '../formats.ts';

/** Each lane's points, in hundredths of the field. */
function lanesOf(file, choices?) {
  const { patterns, errors } = imported({ 'a.svg': file }, choices);
  expect(errors).toBe('');
  return patterns.a.lanes.map(({ path }) =>
    path.map(({ x, y }) => [x, y].map((each) => Math.round(each * 1e4) / 100).join()).join(' '),
  );
}

test.each([
  ['packed arc flags', '<path d="m0 0 a1 1 0 001 1"/>', ['0,0 1,1']],
  [
    'nested transforms',
    '<g transform="translate(2,1)"><path transform="scale(-1,1)" d="M0 0H10"/></g>',
    ['2,1 -8,1'],
  ],
  ['a line after a close', '<path d="M1 1h4v4zl0 9M50 50"/>', ['1,1 5,1 5,5 1,1', '1,1 1,10']],
  [
    'shapes and units',
    '<rect x="10%" width="0.25in" height="3pt"/><circle r="0"/>',
    ['10,0 34,0 34,4 10,4 10,0'],
  ],
  ['a circle', '<circle cx="50" cy="50" r="10"/>', ['60,50 50,60 40,50 50,40 60,50']],
  [
    'use',
    '<defs><line id="l" x2="5"/></defs><use xlink:href="#l" x="1" transform="scale(2)"/>',
    ['2,0 12,0'],
  ],
  [
    'a symbol',
    '<symbol id="s" viewBox="0 0 1 1"><line x2="1" y2="1"/></symbol><use href="#s" width="40" height="20"/>',
    ['10,0 30,20'],
  ],
  [
    'what is not drawn',
    '<style>.off{display:none}</style><clipPath><line x2="9"/></clipPath><line class="off" x2="8"/><g visibility="hidden"><line x2="7"/><line x2="6" visibility="visible"/></g>',
    ['0,0 6,0'],
  ],
])('%s', (_name, body, lanes) => expect(lanesOf(svgOf(body))).toEqual(lanes));

test.each([
  ['the later of two classes in the sheet', '.a{display:none}.b{display:inline}', '', true],
  ['a rule after an import', '@import url("a;b.css");@charset "utf-8";.a{display:none}', '', false],
  ['an id over a later class', '#it{display:none}.a{display:inline}', '', false],
  ['a descendant', 'svg g > line.a{display:none}', '', false],
  ['no rule for another place', 'defs .a, .a:hover, x|line{display:none}', '', true],
  ['no rule for print', '@media print{.b{display:none}.a{display:none}}', '', true],
  ['the style attribute', '#it{display:none}', 'display: inline', true],
  ['an important rule', '.a{display:none /* off */ !important}', 'display:inline', false],
  ['a rule after a broken one', '.b{color;;:}} .c{} .a{display:none}', '', false],
])('a style comes from %s', (_name, sheet, style, isDrawn) => {
  const body = `<style>${sheet}</style><g><line id="it" class="b a" style='${style}' x2="8"/></g><line x2="6"/>`;
  expect(lanesOf(svgOf(body))).toEqual(isDrawn ? ['0,0 8,0', '0,0 6,0'] : ['0,0 6,0']);
});

test('a transform in a style keeps its numbers apart', () => {
  const line = '<line x2="1" style="transform: translate(10px, 20px) scale(2 -1) translate(1 .5)"/>';
  expect(lanesOf(svgOf(line))).toEqual(['12,19.5 14,19.5']);
});

test('a quadratic and its reflection keep their curve', () => {
  const [lane] = imported({ 'a.svg': svgOf('<path d="M0 0Q30 60 60 0T120 0"/>') }).patterns.a.lanes;
  expect([lane.ships, lane.path[1]]).toEqual([
    1,
    { x: 0.6, y: 0, in: { x: -0.2, y: 0.4 }, out: { x: 0.2, y: -0.4 }, handles: 'aligned' },
  ]);
});

test('the page is the viewBox, else the size, else the play field', () => {
  expect(
    lanesOf(
      svgOf('<line x1="270" x2="540" y2="120"/>', 'width="540mm" height="120mm" viewBox="0 0 540 120"'),
    ),
  ).toEqual(['50,0 100,100']);
  expect(lanesOf(svgOf('<line x2="96" y2="48"/>', 'width="2in" height="1in"'))).toEqual(['0,0 50,50']);
  expect(lanesOf('M300 0 L600 400')).toEqual(['50,0 100,50']);
  expect(lanesOf(gzipSync(strToU8(svgOf('<line x2="100" y2="100"/>'))), { keepProportions: true })).toEqual([
    '0,12.5 100,87.5',
  ]);
});

test('an export imports with the same geometry', () => {
  const pack = packWithLane(
    [
      [-40, 400, undefined, [700, -500]],
      [300, 500, [200, 0], [-200, 0]],
      [640, 90],
    ],
    { ships: 4, mirror: 'left-right' },
  );
  const { patterns } = imported({
    'a.svg': exportContent(builtInKinds, pack, 'svg', { address: 'patterns/p' }),
  });
  const copies = flightsOf(patterns.a, pack.field);
  const gap = (a, b) =>
    Math.max(
      ...[0, 0.2, 0.5, 0.9, 1].map((at) =>
        Math.hypot(a.pointAt(at).x - b.pointAt(at).x, a.pointAt(at).y - b.pointAt(at).y),
      ),
    );
  for (const flight of flightsOf(pack.patterns.p, pack.field))
    expect(Math.min(...copies.map((copy) => gap(flight, copy)))).toBeLessThan(0.05);
});

const doubling = Array.from(
  { length: 30 },
  (_, at) => `<g id="g${at}"><use href="#g${at + 1}"/><use href="#g${at + 1}"/></g>`,
);

test.each([
  [svgOf('<line x2="1"/>').slice(0, -3), /not whole XML/],
  [svgOf('<path d="M0 0L5"/>'), /path data/],
  [svgOf('<text>hi</text>'), /draws no path/],
  [svgOf('<g id="g"><use href="#g"/></g>'), /inside itself/],
  [svgOf(doubling.slice(10).join('')), /limit of 50,000/],
  [
    svgOf(`<style>x ${'* '.repeat(30)}{stroke:red}</style>${'<g>'.repeat(60)}${'</g>'.repeat(60)}`),
    /10 million steps/,
  ],
  [svgOf('<g>'.repeat(70) + '</g>'.repeat(70)), /64 levels/],
  [svgOf('<line x2="1"/>'.repeat(257)), /256 ships/],
  [svgOf(`<path d="M0 0${'h1h-1'.repeat(1000)}"/>`), /2000 points/],
  [`<!DOCTYPE svg [<!ENTITY x SYSTEM "other.txt">]>${svgOf('<title>&x;</title>')}`, /entity &x;/],
])('refusal %#', (file, message) => expect(imported({ 'a.svg': file }).errors).toMatch(message));
