import '../attacks/script.css';
import { Copy, Grid3x3, Plus, Trash2 } from 'lucide-react';
import { withValueAt } from '../../../content/data/path.ts';
import { counted } from '../../../content/data/words.ts';
import { shipsInWave } from '../../../content/kinds/stages/checks.ts';
import { MOST_KEYS } from '../../../content/kinds/stages/schema.ts';
import { totalWeight } from '../../../content/math/rng.ts';
import { nameAt } from '../../../content/pack/content.ts';
import { ActionButton } from '../../actions/action.tsx';
import { actionsOn } from '../../actions/edit-open-item.ts';
import { chooseTool } from '../../canvas/tool-host.ts';
import type { DocumentState } from '../../document/document.ts';
import { CustomFields } from '../../inspector/CustomFields.tsx';
import { FieldProblems, Row } from '../../inspector/FieldRow.tsx';
import { Rows, Sections } from '../../inspector/Fields.tsx';
import { Section } from '../../inspector/Section.tsx';
import { nextStart } from '../../timeline/wave-edits.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useContent, useEditor, useSelection } from '../../ui/editor-context.ts';
import type { Action, ItemProps } from '../../ui/kind-editor.ts';
import { DodgeVerdict } from '../attacks/DodgeVerdict.tsx';
import { attackIn, newDive, newWave } from './new-parts.ts';
import { colorOf, openScene, type Part, partKey, sceneOf, type StageScene } from './scene.ts';
import { slotTool } from './tools.ts';

const MOST = { waves: 100, dives: 32 };

const onStage = actionsOn((state: DocumentState) => ({ ...openScene(state), project: state.project }));

const adding = ({ stage }: StageScene, list: Part['list'], entry: object) => ({
  item: { ...stage, [list]: [...stage[list], entry] },
  selection: [partKey({ list, index: stage[list].length })],
});

const addWave = onStage(
  { label: 'Add a wave', icon: Plus },
  ({ stage }) => stage.waves.length < MOST.waves,
  (scene) => {
    const { wave, edits } = newWave(scene.project, scene.stage);
    return { ...adding(scene, 'waves', wave), also: edits };
  },
);

const addDive = onStage(
  { label: 'Add a dive', icon: Plus },
  ({ stage }) => stage.dives.length < MOST.dives,
  (scene) => {
    const { dive, edits } = newDive(scene.project, scene.stage);
    return { ...adding(scene, 'dives', dive), also: edits };
  },
);

const mirrorWave = onStage(
  { label: 'Add its mirror image', icon: Copy },
  ({ stage, chosen }) => chosen?.list === 'waves' && stage.waves.length < MOST.waves,
  (scene) => {
    const wave = scene.stage.waves[scene.chosen!.index]!;
    const slots = wave.slots.map((slot) => ({ ...slot, column: -slot.column + 0 }));
    return adding(scene, 'waves', {
      ...wave,
      mirrored: !wave.mirrored,
      slots,
      startSeconds: slots[0] ? wave.startSeconds : nextStart(scene.stage),
    });
  },
);

const removePart = onStage(
  { label: 'Remove the wave or dive', icon: Trash2, keys: ['Delete', 'Backspace'] },
  ({ chosen }) => !!chosen,
  ({ stage, chosen }) => ({
    item: { ...stage, [chosen!.list]: stage[chosen!.list].toSpliced(chosen!.index, 1) },
    selection: [],
  }),
);

export const stageActions: Action[] = [addWave, addDive, mirrorWave, removePart];

function WordButton({ action }: { action: Action }) {
  const editor = useEditor();
  return (
    <button
      type="button"
      className="button small"
      disabled={!action.enabled!(editor)}
      onClick={() => action.run(editor)}
    >
      <Plus /> {action.label}
    </button>
  );
}

function Keys({
  address,
  scene: { stage },
  part: { list, index },
}: {
  address: string;
  scene: StageScene;
  part: Part;
}) {
  const { document } = useEditor();
  const [{ keys }, path] = [stage[list][index]!, [list, index, 'keys']];
  function add(): void {
    const { attack, edits } = attackIn(document.state.project, stage);
    document.commit('Add a key', {
      ...edits,
      [address]: withValueAt(stage, path, [...keys, { atPercent: 40, attack }]),
    });
  }
  return (
    <>
      {keys.map((_, key) => (
        <div key={key} className="entry" role="group" aria-label={`Key ${key + 1}`}>
          <div>
            <Rows address={address} path={[...path, key]} keys={['attack', 'atPercent']} />
          </div>
          <IconButton
            icon={Trash2}
            label="Remove the key"
            onClick={() =>
              document.commit('Remove a key', { [address]: withValueAt(stage, path, keys.toSpliced(key, 1)) })
            }
          />
        </div>
      ))}
      <Row label="Keys" help="Places on the path at which its ships attack.">
        <button type="button" className="button small" disabled={keys.length >= MOST_KEYS} onClick={add}>
          <Plus /> Attack on the way
        </button>
      </Row>
    </>
  );
}

function WaveFields({ address, scene, index }: { address: string; scene: StageScene; index: number }) {
  const { document } = useEditor();
  const [wave, path] = [scene.stage.waves[index]!, ['waves', index]];
  const onPath = wave.pattern === undefined ? [] : ['mirrored', ...(wave.slots[0] ? ['joinAtPercent'] : [])];
  return (
    <>
      <Rows address={address} path={path} keys={['enemy', 'pattern', 'startSeconds', ...onPath]} />
      <Row
        label="Slots"
        help="Ships that have slots join the formation. The rest fly the whole pattern and leave."
      >
        <button type="button" className="button small" onClick={() => chooseTool(document, slotTool.id)}>
          <Grid3x3 /> Paint
        </button>
        <span className="note">
          {wave.slots.length} of {counted(shipsInWave(scene.content, wave), 'ship')}
        </span>
      </Row>
      <FieldProblems address={address} path={[...path, 'slots']} />
      <Keys address={address} scene={scene} part={{ list: 'waves', index }} />
      <CustomFields address={address} on="waves" path={path} />
    </>
  );
}

export function StageInspector({ address, id }: ItemProps) {
  const { document } = useEditor();
  const scene = sceneOf(useContent(), id, useSelection());
  const { content, stage, chosen } = scene;
  const [wave, dive] = (['waves', 'dives'] as const).map((list) =>
    chosen?.list === list ? chosen.index : undefined,
  );
  return (
    <>
      <Section
        title={wave === undefined ? 'Waves' : `Wave ${wave + 1} of ${stage.waves.length}`}
        aside={wave !== undefined && <ActionButton action={removePart} />}
      >
        <FieldProblems address={address} path={['waves']} />
        {wave !== undefined && <WaveFields address={address} scene={scene} index={wave} />}
        {wave === undefined && stage.waves[0] && (
          <p className="note">Select a wave on the timeline or the field to edit it.</p>
        )}
        <div className="step-buttons">
          <WordButton action={addWave} />
          {wave !== undefined && <WordButton action={mirrorWave} />}
        </div>
      </Section>
      <Section title="Dives" aside={dive !== undefined && <ActionButton action={removePart} />}>
        <ol className="steps" aria-label="Dives">
          {stage.dives.map(({ pattern, weight, escorts }, index) => (
            <li key={index}>
              <button
                type="button"
                aria-current={index === dive}
                onClick={() => document.select([partKey({ list: 'dives', index })])}
              >
                <i style={{ background: colorOf({ list: 'dives', index }) }} />
                <span className="grow">
                  {nameAt(content, `patterns/${pattern}`)}
                  {escorts > 0 && `, ${counted(escorts, 'escort')}`}
                </span>
                <span className="figure" title="While every dive has a leader in its slot">
                  {((100 * weight) / (totalWeight(stage.dives) || 1)).toFixed(0)}%
                </span>
              </button>
            </li>
          ))}
        </ol>
        {dive !== undefined && <Rows address={address} path={['dives', dive]} />}
        {dive !== undefined && <Keys address={address} scene={scene} part={chosen!} />}
        {dive === undefined && stage.dives[0] && <Rows address={address} path={['diving']} />}
        <div className="step-buttons">
          <WordButton action={addDive} />
        </div>
      </Section>
      <DodgeVerdict key={address} address={address} />
      <Section title="Stage">
        <Rows address={address} />
      </Section>
      <Sections address={address} keys={['formation']} />
    </>
  );
}
