// Fireflies: sweep the net over them. The game has its own rules, art and field size; the pack gives it waves.
import { createSchedule, loadPack, scoreRound } from 'setpiece';

const ROUND = 'dusk';
const NET_RADIUS = 36;
const REST_SECONDS = 3;

const canvas = document.querySelector('canvas')!;
const status = document.querySelector('output')!;
const context = canvas.getContext('2d')!;

const response = await fetch(new URL('fireflies.json', import.meta.url));
const pack = loadPack(await response.text());
const { waves, ships, durationSeconds } = createSchedule(pack, ROUND, canvas);

const net = { x: canvas.width / 2, y: canvas.height / 2 };
const pose = { x: 0, y: 0, heading: 0 };
const caught = new Set<string>();
let startMs: number | undefined;

canvas.addEventListener('pointermove', ({ offsetX, offsetY }) => {
  net.x = (offsetX * canvas.width) / canvas.clientWidth;
  net.y = (offsetY * canvas.height) / canvas.clientHeight;
});

function circle({ x, y }: { x: number; y: number }, radius: number, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

function frame(nowMs: number): void {
  const seconds = (nowMs - (startMs ??= nowMs)) / 1000;
  context.clearRect(0, 0, canvas.width, canvas.height);
  circle(net, NET_RADIUS, '#e8f5d033');

  for (const [waveIndex, wave] of waves.entries()) {
    const time = seconds - wave.startSeconds;
    for (const [index, flight] of wave.flights.entries()) {
      const name = `${waveIndex}/${index}`;
      if (
        caught.has(name) ||
        time < flight.startSeconds ||
        time > flight.startSeconds + flight.durationSeconds
      )
        continue;
      flight.poseAt(time, pose);
      if (Math.hypot(pose.x - net.x, pose.y - net.y) < NET_RADIUS) caught.add(name);
      circle(pose, 14, '#d7ff5e22');
      circle(pose, 5, '#d7ff5e');
    }
  }

  const { points, total } = scoreRound(pack, ROUND, caught.size);
  status.textContent = `Caught ${caught.size} of ${ships} · ${seconds > durationSeconds ? `${total} with the bonus` : points}`;
  if (seconds > durationSeconds + REST_SECONDS) {
    caught.clear();
    startMs = undefined;
  }
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
