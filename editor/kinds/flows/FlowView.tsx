import './flow-map.css';
import { useEffect, useMemo } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { flowIdOf } from '../../../content/kinds/dungeons/flow-plan.ts';
import { forPlay } from '../../../content/kinds/dungeons/odds.ts';
import type { Dungeon } from '../../../content/kinds/dungeons/schema.ts';
import { itemAt, nameAt } from '../../../content/pack/content.ts';
import { playTestState } from '../../playtest/playtest.ts';
import { SeedControls } from '../../playtest/SeedControls.tsx';
import { Options } from '../../ui/buttons.tsx';
import { useContent, useEditor, useView } from '../../ui/editor-context.ts';
import type { ItemProps } from '../../ui/kind-editor.ts';
import { Failure } from '../dungeons/Failure.tsx';
import { useMaps } from '../dungeons/use-maps.ts';
import { FlowCanvas } from './FlowCanvas.tsx';
import { FlowMap } from './FlowMap.tsx';
import { chosenHomeState, type Home, seedGiving, useHome } from './home.ts';
import { kitState } from './kit.ts';
import { keysOfPlaces } from './tools/scene.ts';

/** The map always shows this flow, even for a seed in which the zone's table picks another. */
function OtherPick({ id, home, seed }: { id: string; home: Home; seed: number }) {
  const { document } = useEditor();
  const content = useContent();
  const zone = (itemAt(content, home.address) as Dungeon).zones[home.zoneIndex]!;
  const picked = flowIdOf(content, zone, home.zoneIndex, seed);
  if (picked === id) return null;
  const next = seedGiving(content, home, id, seed);
  return (
    <p className="note">
      In the game, this seed picks {picked ? <b>{nameAt(content, `flows/${picked}`)}</b> : 'no flow'}.{' '}
      {next !== undefined && (
        <button
          type="button"
          className="button small"
          onClick={() => document.view(playTestState).setState({ seed: next })}
        >
          Use seed {next}
        </button>
      )}
    </p>
  );
}

function HomeChoice({ homes, home }: { homes: Home[]; home: Home }) {
  const { document } = useEditor();
  if (homes.length === 1) return <p className="note grow">{home.label}</p>;
  return (
    <select
      aria-label="Zone of the map"
      title="Several zones take this flow. The map and the play-test are of this one."
      value={homes.indexOf(home)}
      onChange={({ target }) =>
        document.view(chosenHomeState).setState({ home: homes[Number(target.value)] })
      }
    >
      <Options of={homes.map(({ label }, index) => [index, label])} />
    </select>
  );
}

function FlowAndMap({ address, id }: ItemProps) {
  const { document } = useEditor();
  const content = useContent();
  const seed = useView(playTestState, (state) => state.seed);
  const isPlaying = useView(playTestState, ({ options }) => !!options);
  const place = useHome(id);
  const { homes, home, dungeon, zoneIndex } = place;
  // Where its rooms stand in the drawing is nothing to the map.
  const flow = forPlay(content.flows)[id]!;
  const { maps: [map] = [], isStale } = useMaps(content, dungeon, seed);
  useEffect(() => {
    const mapRooms = map?.rooms.filter((room) => room.zoneIndex === zoneIndex);
    document.view(kitState).setState({ mapRooms });
  }, [document, map, zoneIndex]);
  const inFlow = map?.fault?.snag?.inFlow;
  const snagged = useMemo(() => (inFlow?.flow === id ? keysOfPlaces(flow, inFlow) : []), [inFlow, id, flow]);
  return (
    <Group orientation={isPlaying ? 'vertical' : 'horizontal'}>
      <Panel id="graph" minSize={160}>
        <FlowCanvas address={address} id={id} snagged={snagged} />
      </Panel>
      <Separator aria-label="Map size" />
      <Panel id="map" defaultSize="42%" minSize={120} collapsible>
        <div className="canvas map-pane on-field" aria-busy={isStale}>
          {map && <FlowMap id={id} flow={flow} map={map} place={place} />}
          <div className="floating options seed" role="toolbar" aria-label="Seed of the map">
            <SeedControls />
          </div>
          <div className="map-home">
            {home ? <HomeChoice homes={homes} home={home} /> : <p className="note grow">In no zone yet</p>}
          </div>
          <div className="map-foot">{home && <OtherPick id={id} home={home} seed={seed} />}</div>
          {map?.fault && <Failure map={map} openFlow={id} />}
        </div>
      </Panel>
    </Group>
  );
}

/** Nothing of one flow's view, such as its last map, carries over to the next. */
export const FlowView = (item: ItemProps) => <FlowAndMap key={item.address} {...item} />;
