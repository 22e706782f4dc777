// The player page: plays a pack from `?pack=URL`, from a dropped file or from a chosen one.

import { splitAddress } from '../../content/data/address.ts';
import { LIMITS, TOO_LARGE } from '../../content/data/limits.ts';
import { describeProblem, inFile, isError, problemsOf, refuse } from '../../content/data/problem.ts';
import { loadPack } from '../../content/kinds/load.ts';
import { nameAt } from '../../content/pack/content.ts';
import type { Pack } from '../../content/pack/load.ts';
import { type MountedGame, mountSession } from '../browser/mount-session.ts';
import { gameFor, playableAddresses } from '../core/catalogue.ts';
import type { Rules } from '../core/rules.ts';
import { element } from './shell/parts.ts';

const byId = <Type extends HTMLElement>(id: string) => document.getElementById(id) as Type;

function optionsFor(pack: Pack, addresses: string[]): HTMLOptGroupElement[] {
  const kindOf = (address: string) => splitAddress(address).kind;
  const optionsIn = (kind: string) =>
    addresses.filter((each) => kindOf(each) === kind).map((each) => new Option(nameAt(pack, each), each));
  return [...new Set(addresses.map(kindOf))].map((label) =>
    element('optgroup', { label }, ...optionsIn(label)),
  );
}

async function download(url: string): Promise<Blob> {
  const unreachable = () =>
    refuse('could not be fetched: check the address, and that its server lets other sites read it');
  const response = await fetch(url).catch(unreachable);
  if (!response.ok) refuse(`could not be fetched: the server answered ${response.status}`);
  if (Number(response.headers.get('content-length')) > LIMITS.fileBytes) refuse(TOO_LARGE);
  return response.blob().catch(unreachable);
}

export function startPlayer(games: readonly Rules[]): void {
  const chooser = byId<HTMLSelectElement>('play');
  const fileInput = byId<HTMLInputElement>('file');
  const query = new URLSearchParams(location.search);

  let playing: { pack: Pack; game: MountedGame } | undefined;

  function showFailure(lines: string[]): void {
    const items = lines.slice(0, 20).map((line) => element('li', {}, line));
    byId('problems').replaceChildren(...items);
    byId('failure').hidden = lines.length === 0;
    if (lines.length > 0) playing?.game.pause();
  }

  function play(pack: Pack, address: string): void {
    playing?.game.destroy();
    showFailure([]);
    byId('welcome').hidden = byId('again').hidden = true;
    chooser.hidden = byId('pause').hidden = false;
    byId('pause').textContent = 'Pause';
    chooser.value = address;
    byId('controls').textContent = gameFor(games, address)!.controls ?? '';
    const seed = Number.parseInt(query.get('seed') ?? '');
    const game = mountSession(games, byId('game'), pack, {
      play: address,
      seed: Number.isNaN(seed) ? undefined : seed,
    });
    game.on('pause', ({ paused }) => (byId('pause').textContent = paused ? 'Resume' : 'Pause'));
    game.on('end', () => {
      byId('again').hidden = false;
      byId('again').focus();
    });
    playing = { pack, game };
  }

  async function open(name: string, read: () => Promise<Blob>, wanted?: string | null): Promise<void> {
    try {
      const blob = await read();
      if (blob.size > LIMITS.fileBytes) refuse(TOO_LARGE);
      const pack = loadPack(
        await blob.arrayBuffer().catch(() => refuse('could not be read; is it a folder?')),
      );
      const addresses = playableAddresses(games, pack);
      const address = wanted ?? addresses[0] ?? refuse('holds nothing that can be played');
      if (!addresses.includes(address)) refuse(`has no ${address} to play`);
      chooser.replaceChildren(...optionsFor(pack, addresses));
      document.title = byId('title').textContent = `${pack.name || pack.id} ${pack.version}`;
      play(pack, address);
    } catch (thrown) {
      showFailure(inFile(name, problemsOf(thrown).filter(isError)).map(describeProblem));
    }
  }

  function openFile(file: File | undefined): void {
    if (file) void open(file.name, async () => file);
  }

  const playChosen = () => playing && play(playing.pack, chooser.value);
  chooser.addEventListener('change', playChosen);
  byId('again').addEventListener('click', playChosen);
  byId('pause').addEventListener('click', () => {
    playing?.game[playing.game.paused ? 'resume' : 'pause']();
    byId('game').querySelector('canvas')?.focus();
  });
  byId('open').addEventListener('click', () => fileInput.click());
  byId('dismiss').addEventListener('click', () => showFailure([]));
  fileInput.addEventListener('change', () => {
    openFile(fileInput.files?.[0]);
    fileInput.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });

  const url = query.get('pack');
  if (url) void open(url, () => download(url), query.get('play'));
}
