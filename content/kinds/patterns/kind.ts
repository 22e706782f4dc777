import { defineKind } from '../../project/kind.ts';
import { patternDescriber } from './diff.ts';
import { groupCount } from './formation.ts';
import { format } from './schema.ts';

export const patternKind = defineKind(format, {
  singular: 'pattern',
  plural: 'Patterns',
  whyIdle({ lanes, staggerSeconds }, [key, at, inner]) {
    if (key === 'staggerSeconds') {
      const [lane, another] = lanes;
      if (another || lane?.ships !== 1) return false;
      return groupCount(lane) === 1
        ? 'with one ship'
        : lane.entry === 'together' && 'while all ships enter together';
    }
    if (inner === 'entry') return staggerSeconds === 0 && 'without a stagger';
    if (inner === 'start') return at === 0 && 'on the first lane';
    return (
      (inner === 'entryOffset' || inner === 'exitOffset' || inner === 'fanDegrees') &&
      lanes[Number(at)]?.ships === 1 &&
      'with one ship in the lane'
    );
  },
  summary: 'One wave of ships: lanes, each a cubic Bezier path with the ships that fly it.',
  describer: patternDescriber,
  help: {
    color: ['Colour', 'Marks this pattern in the library, on the canvas and on timelines.'],
    flightSeconds: ['Flight time', 'How long each ship takes for its whole path.'],
    staggerSeconds: ['Stagger', 'The time from one ship entering to the next.'],
    facing: [
      'Ships face',
      'Whether sprites stay upright, or turn so that their lower edge leads.',
      { upright: 'Upright', heading: 'Heading' },
    ],
    fit: [
      'Other screens',
      'On a field of other proportions: stretch with it, or keep circles round and lengthen the way in and out.',
      { stretch: 'Stretch', 'keep-shape': 'Keep shape' },
    ],
    lanes: [
      'Lanes',
      'Each lane is one drawn path. Mirrors and radial copies make further groups of ships from it.',
      {
        ships: ['Ships', 'The ships in each group.'],
        mirror: [
          'Mirror',
          'Adds mirror images about the centre lines of the field.',
          { none: 'None', 'left-right': 'Left and right', 'top-bottom': 'Top and bottom', both: 'Both' },
        ],
        radialCopies: [
          'Radial copies',
          'Repeats the lane evenly round the centre of the field. 1 is the lane alone.',
        ],
        entry: [
          'Entry',
          'How the groups enter: side by side, one ship of each by turns, or one whole group after another.',
          { together: 'Together', alternating: 'Alternate', 'in-turn': 'In turn' },
        ],
        start: [
          'Starts',
          "After the previous lane's last ship has entered, or with its first.",
          { 'after-previous': 'After previous', 'with-previous': 'With it' },
        ],
        delaySeconds: ['Delay', "An extra wait before this lane's first ship."],
        entryOffset: [
          'Offset at entry',
          'From each ship to the next where they enter. The drawn path is the middle of the group.',
        ],
        exitOffset: [
          'Offset at exit',
          'From each ship to the next where they leave. It changes evenly along the path.',
        ],
        fanDegrees: [
          'Fan per ship',
          "Turns each ship's path this much further than the last, round the first point.",
        ],
        speed: [
          'Speed',
          'Relative speed over the flight, straight from key to key. No keys is even speed; two keys at 0 are a hold. The flight time stays the same.',
          {
            time: ['Time', 'A fraction of the flight time.'],
            speed: ['Speed', 'Relative to the other keys.'],
          },
        ],
        path: [
          'Path',
          'The points, in order of flight. A lane with no points has no ships.',
          {
            x: ['X', '0 is the left edge and 1 the right.'],
            y: ['Y', '0 is the top edge and 1 the bottom.'],
            in: ['Handle in', 'The control point before this point, relative to it.'],
            out: ['Handle out', 'The control point after this point, relative to it.'],
            handles: [
              'Handles',
              'How the editor ties the two handles together. Games read only the handles themselves.',
              { corner: 'Corner', aligned: 'Aligned', mirrored: 'Mirrored', auto: 'Auto' },
            ],
          },
        ],
      },
    ],
  },
});
