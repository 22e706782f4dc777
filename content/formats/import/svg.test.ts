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
  ['a rule for screens', '@media screen{.a{DISPLAY:NONE}}', '', false],
  ['a pseudo-class', 'g > :only-child:not(.c){display:none}', '', false],
  ['a rule outside any layer', 'line{display:inline}@layer x{#it{display:none}}', '', true],
  ['the style attribute', '#it{display:none}', 'display: inline', true],
  ['an important rule', '.a{display:none /* off */ !important}', 'display:inline', false],
  ['a rule after a broken one', '.b{color;;:}} .c{} .a{display:none}', '', false],
])('a style comes from %s', (_name, sheet, style, isDrawn) => {
  const body = `<style>${sheet}</style><g><line id="it" class="b a" style='${style}' x2="8"/></g><line x2="6"/>`;
  expect(lanesOf(svgOf(body))).toEqual(isDrawn ? ['0,0 8,0', '0,0 6,0'] : ['0,0 6,0']);
});

test('a transform in a style keeps its numbers apart', () => {
  const line = '<line x2="1" style="transform: translate(10px, 20px) scale(2, -1) translate(1px, .5px)"/>';
  expect(lanesOf(svgOf(line))).toEqual(['12,19.5 14,19.5']);
});

test.each([
  ['transform="matrix(1 0 0-1 0 100)"', '10,90 30,90'],
  ['transform="translate (5.,0),scale(.5.5)rotate(90 10 10)"', '10,5 10,15'],
  ['style="transform:translateX(50px)" transform="scale(9)"', '60,10 80,10'],
  ['style="transform:rotate(0.125turn)"', '0,14.14 14.14,28.28'],
  ['style="transform:translate(10%, calc(1in - 6em)) rotateY(180deg)"', '0,10 -20,10'],
  ['style="font-size:5px; --up:-2em; translate:0 var(--up); scale:200% 1"', '20,0 60,0'],
  ['style="rotate:180deg; transform-origin:center"', '90,90 70,90'],
  ['style="rotate:90deg; transform-box:fill-box; transform-origin:top right"', '30,-10 30,10'],
  [`style="d:path('M1 2H3')"`, '1,2 3,2'],
])('%s moves a path as CSS says', (attributes, lane) => {
  expect(lanesOf(svgOf(`<path d="M10 10H30" ${attributes}/>`))).toEqual([lane]);
});

test.each(['transform="spin(3)"', 'transform="scale(1 2 3)"', 'style="transform:translate(5,5)"'])(
  '%s is not applied, and is reported',
  (attribute) => {
    const file = svgOf(`<path d="M10 10H30" ${attribute}/>`);
    expect([lanesOf(file), imported({ 'a.svg': file }).warnings]).toEqual([
      ['10,10 30,10'],
      expect.stringContaining('cannot be read'),
    ]);
  },
);

test.each([
  '<rect width="100" height="100" fill="white"/>',
  '<path fill="#fff" d="M0 0h100v100H0z"/>',
  '<rect x="1" y="1" width="98" height="98" rx="8" fill="none" stroke="red" stroke-width="2"/>',
  '<g clip-path="url(#c)"><rect width="9" height="9"/></g><clipPath id="c"><rect width="9" height="9"/></clipPath>',
  '<circle r="5" fill="none"/>',
  '<line x2="5"/>',
  '<g opacity="0"><circle r="5"/></g>',
  '<circle r="5" fill="rgba(0, 0, 0, 0)" stroke="red" stroke-width="0"/>',
  '<circle r="5" fill-opacity="0" stroke="#ff000000"/>',
  '<circle r="5" transform="scale(0)"/>',
])('%s is no flight', (other) => {
  const file = svgOf(`${other}<line x2="6" stroke="red"/>`);
  expect([lanesOf(file), imported({ 'a.svg': file }).warnings]).toEqual([
    ['0,0 6,0'],
    expect.stringContaining('left out'),
  ]);
});

test('a drawing of nothing but an unpainted path, or one rectangle, is that flight', () => {
  expect(lanesOf(svgOf('<rect width="100" height="100"/><path fill="none" d="M0 0H6"/>'))).toEqual([
    '0,0 6,0',
  ]);
  expect(lanesOf(svgOf('<rect width="100" height="100"/>'))).toHaveLength(1);
});

test("SVG's namespace may have any prefix", () => {
  expect(
    lanesOf('<n:svg xmlns:n="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><n:line x2="6"/></n:svg>'),
  ).toEqual(['0,0 6,0']);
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
