import { own, splitAddress } from '../../../content/data/address.ts';
import { counted } from '../../../content/data/words.ts';
import { homeRoundId } from '../../../content/kinds/rounds/home.ts';
import { shipY } from '../../../content/kinds/ships/ship.ts';
import { homeCampaignId } from '../../../content/kinds/stages/home.ts';
import { secondsOf } from '../../../content/math/time.ts';
import { distance, outsideBy, type Point, type Size } from '../../../content/math/vector.ts';
import type { Content } from '../../../content/pack/content.ts';
import { skilledBots } from '../../core/bot.ts';
import { defineGame } from '../../core/game.ts';
import { FIELD_COLUMNS, type Logger } from '../../core/log.ts';
import {
  bulletShapes,
  endingOf,
  type Future,
  type Happening,
  type HitShape,
  inSeconds,
  type Intent,
  nameOf,
} from '../../core/probe.ts';
import { withCommas } from '../../core/text.ts';
import { alienPose, aliensInFlight, type BonusAlien, hitsOf, planOf } from './bonus.ts';
import { campaignOf, isShipFlying, playedShip } from './campaign.ts';
import { dodgeSolver, tryDodge } from './dodge.ts';
import { createShooterBot } from './player-bot.ts';
import { flightNow, raiderSweep } from './raid.ts';
import { rules } from './rules.ts';
import { solver, trySolve } from './solver.ts';
import type { Alien, BonusStage, Death, LevelStage, ShooterEvent, ShooterState } from './state.ts';

/** How far ahead a way is drawn, and how far a shot or a swoop is foreseen. */
const WAY_TICKS = 45;
const CHOICE_TICKS = 120;

const bonusTally = (stage: BonusStage, content: Content): string =>
  `${hitsOf(stage)} / ${planOf(content, stage).schedule.ships}`;

const flying = (stage: BonusStage, content: Content): BonusAlien[] =>
  aliensInFlight(stage, planOf(content, stage).schedule);

function deathWords({ crash, foe }: Death, content: Content): string {
  if (foe)
    return foe.attack
      ? `Hit by ${nameOf(content, `attacks/${foe.attack}`)}`
      : `Rammed by ${nameOf(content, `enemies/${foe.enemy}`)}`;
  return crash ? `Rammed by ${nameOf(content, `patterns/${crash.pattern}`)}` : 'Shot down';
}

function describe(
  event: ShooterEvent,
  { stage, level, lives }: ShooterState,
  content: Content,
): Happening | undefined {
  switch (event.type) {
    case 'opening':
      return {
        tone: 'stage',
        text:
          stage.type === 'ordinary'
            ? `Level ${level}`
            : nameOf(content, stage.type === 'raid' ? `stages/${stage.id}` : stage.address),
      };
    case 'phase':
      return { tone: 'stage', text: `${nameOf(content, `enemies/${event.enemy}`)} changes phase` };
    case 'hit':
      return {
        tone: 'good',
        text:
          stage.type === 'bonus'
            ? `Hit ${bonusTally(stage, content)}`
            : `Kill, ${withCommas(event.points)} points`,
      };
    case 'results':
      return { tone: 'stage', text: event.perfect ? 'Results: perfect' : 'Results' };
    case 'death':
      return { tone: 'bad', text: `${deathWords(event, content)}, ${lives} left` };
    case 'pickup':
      return { tone: 'good', text: nameOf(content, `pickups/${event.pickup}`) };
    case 'extra-life':
      return { tone: 'good', text: 'Extra ship' };
    case 'swoop':
      return { tone: 'plain', text: 'Swoop' };
    case 'ufo':
      return { tone: 'plain', text: 'UFO' };
    case 'won':
    case 'lost':
      return endingOf(event.type);
    default:
      return undefined;
  }
}

function hitShapes(state: ShooterState, content: Content): HitShape[] {
  const { stage } = state;
  const ship = playedShip(state, content);
  const boxes = (side: HitShape['side'], places: readonly Point[], box: Size) =>
    places.map(({ x, y }): HitShape => ({ side, x, y, width: box.width, height: box.height }));
  const player = [
    ...boxes(
      'player',
      isShipFlying(state) ? [{ x: state.player.x, y: shipY(ship, content.field) }] : [],
      ship.hitBox,
    ),
    ...boxes('player', state.bullets, ship.gun.bulletBox),
  ];
  if (stage.type === 'bonus') {
    const places = flying(stage, content).map((alien) => alienPose(alien, stage.phaseTicks));
    const onScreen = places.filter((place) => outsideBy(place, content.field) <= 0);
    return [...player, ...boxes('target', onScreen, planOf(content, stage).round.alienBox)];
  }
  const { formation, fire, drops, ufo } = campaignOf(state, content)!;
  if (stage.type === 'raid')
    return [
      ...player,
      ...stage.raiders.flatMap((raider) =>
        boxes(raider.isResting ? 'target' : 'danger', [raider], raiderSweep(raider).box),
      ),
      ...bulletShapes(stage.fire),
      ...boxes('pickup', stage.drops, drops.box),
    ];
  const isSwooping = ({ doing }: Alien) => doing.type === 'swooping';
  return [
    ...player,
    ...boxes(
      'target',
      stage.aliens.filter((alien) => !isSwooping(alien)),
      formation.alienBox,
    ),
    ...boxes('target', stage.ufo ? [stage.ufo] : [], ufo.box),
    ...boxes('danger', stage.aliens.filter(isSwooping), formation.alienBox),
    ...boxes('danger', stage.shots, fire.bulletBox),
    ...boxes('pickup', stage.drops, drops.box),
  ];
}

function levelIntents(future: Future<ShooterState, ShooterEvent>, stage: LevelStage): Intent[] {
  const watched = stage.aliens.map((alien) => {
    const intent: Intent = { x: alien.x, y: alien.y, way: [] };
    return { alien, intent, wasSwooping: alien.doing.type === 'swooping' };
  });
  for (const { seconds, events } of future.play(CHOICE_TICKS)) {
    const shot = events.some(({ type }) => type === 'enemy-shot') ? stage.shots.at(-1) : undefined;
    for (const { alien, intent, wasSwooping } of watched) {
      // By the end of its first tick, a shot has moved once.
      if (shot && distance(alien, { x: shot.x - shot.speedX, y: shot.y - shot.speedY }) < 1)
        intent.text ??= inSeconds('Fires', seconds);
      if (alien.doing.type !== 'swooping') continue;
      if (!wasSwooping) intent.text ??= inSeconds('Swoops', seconds);
      else if (seconds <= secondsOf(WAY_TICKS)) intent.way!.push({ x: alien.x, y: alien.y });
    }
  }
  return watched.map(({ intent }) => intent);
}

const logShooter: Logger<ShooterState, ShooterEvent> = ({ state, content, events }, log) => {
  const campaign = campaignOf(state, content);
  if (!campaign)
    return () => {
      const { stage } = state;
      if (stage.type === 'bonus')
        log.stages = stage.destroyed.map(({ length }, index) => ({ index, value: length, ticks: undefined }));
    };

  let stage = { index: state.level - 1, value: state.lives, ticks: undefined as number | undefined };
  let startTick = 0;
  log.stages.push(stage);
  log.rooms.push('');
  return () => {
    for (const event of events) {
      if (event.type !== 'death') continue;
      const { crash, foe } = event;
      const sprite = crash && campaign.aliens[crash.kind]!.sprite;
      log.hurts.push({
        room: '',
        x: (event.x / content.field.width) * FIELD_COLUMNS,
        y: 0.5,
        by: crash ? (sprite ? `sprites/${sprite}` : `Alien ${crash.kind + 1}`) : 'Aliens',
        how: crash ? `patterns/${crash.pattern}` : 'Shot',
        ...(foe && { by: `enemies/${foe.enemy}`, how: foe.attack ? `attacks/${foe.attack}` : 'Crash' }),
        amount: 1,
        isDeath: true,
      });
    }
    stage.value = state.lives;
    if (state.level - 1 > stage.index || state.ending?.outcome === 'won')
      stage.ticks ??= state.tick - startTick;
    if (state.level - 1 === stage.index) return;
    log.stages.push((stage = { index: state.level - 1, value: state.lives, ticks: undefined }));
    startTick = state.tick;
  };
};

export const shooter = defineGame({
  ...rules,
  tally({ campaign, stage, level, lives }, content) {
    if (campaign !== undefined) return `level ${level}`;
    return stage.type === 'bonus' ? bonusTally(stage, content) : `${counted(lives, 'ship')} left`;
  },
  describe,
  hitShapes,
  intents(future) {
    const { stage } = future.state;
    if (stage.type === 'ordinary') return levelIntents(future, stage);
    if (stage.type === 'raid')
      return stage.raiders.map((raider) => {
        const [flight, [next]] = [flightNow(future.content, stage, raider), raider.windUps];
        const way = Array.from({ length: raider.isResting ? 0 : WAY_TICKS }, (_, ahead) =>
          flight.poseAt(secondsOf(stage.clock + ahead)),
        );
        const text =
          next &&
          inSeconds(nameOf(future.content, `attacks/${next.attack}`), secondsOf(next.due - stage.clock + 1));
        return { x: raider.x, y: raider.y, way, text };
      });
    return flying(stage, future.content).map((alien) => ({
      ...alienPose(alien, stage.phaseTicks),
      way: Array.from({ length: WAY_TICKS }, (_, ahead) => alienPose(alien, stage.phaseTicks + ahead + 1)),
    }));
  },
  wholeGames: ['campaigns', 'stages', 'rounds'],
  startOptions: {
    level: { type: 'number', min: 1, max: 1e6, whole: true },
    health: { type: 'number', min: 0, max: 1 },
    pickups: { type: 'ids', kind: 'pickups' },
  },
  hosts(content, play) {
    const { kind, id } = splitAddress(play);
    const campaign = kind === 'stages' ? homeCampaignId(content, id) : undefined;
    const flown = own(content.campaigns, campaign)?.ship;
    if (campaign) return [`campaigns/${campaign}`, ...(flown ? [`ships/${flown}`] : [])];
    const home = kind === 'patterns' ? homeRoundId(content, id) : undefined;
    const ship = own(content.rounds, home)?.ship;
    return [...(home ? [`rounds/${home}`] : []), ...(ship ? [`ships/${ship}`] : [])];
  },
  endsByItself: ({ campaign, stage }) => campaign === undefined && stage.type === 'bonus',
  corrected: (edited) =>
    edited.some((address) => /^(rounds|patterns|campaigns)\//.test(address))
      ? 'kept hits in another way when waves or lanes were edited during play'
      : undefined,
  bots: skilledBots(createShooterBot),
  tasks: [trySolve, tryDodge],
  solvers: [solver, dodgeSolver],
  log: logShooter,
  terms: (play) =>
    /^(campaigns|stages)\//.test(play)
      ? { stage: 'level', health: 'Ships left', unit: 'ships', loot: 'pickup' }
      : {
          stage: 'wave',
          health: 'Hits',
          unit: 'hits',
          loot: 'pickup',
          neverLost: 'a bonus round cannot be lost',
        },
  ground: () => ({ name: 'Across the field, from left to right', width: FIELD_COLUMNS, height: 1 }),
});
