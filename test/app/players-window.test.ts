import { afterEach, expect, test, vi } from 'vitest';
import { Broadcast, tuneIn } from '../../src/app/play/table/broadcast.ts';
import { Game } from '../../src/play/game.ts';
import { endMoves, goTo } from '../../src/play/moving.ts';
import { atTable } from '../play/sitting.ts';

const stops = [];
afterEach(() => {
  for (const stop of stops.splice(0)) stop();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function gm(id, game) {
  const broadcast = new Broadcast({ id, game });
  stops.push(() => broadcast.close());
  broadcast.send();
  return broadcast;
}

function tv(id) {
  const shown = [];
  stops.push(tuneIn(id, (bulletin) => shown.push(bulletin)));
  return shown;
}

const HALL = 'k.........A.........>';
const placesIn = (shown) => shown.map(({ view }) => view.figures.find(({ side }) => side === 'party').at[0]);

test('a window shows its own game, and not a tab that was left behind in it', async () => {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  const game = atTable(HALL);
  const behind = Game.begin(game.terms);
  const playing = gm('ours', game);
  gm('ours', behind);
  game.play((match) => goTo(match, 0, [12, 0]));
  playing.send();
  gm('theirs', atTable('k....A....>'));
  const shown = tv('ours');
  await expect.poll(() => placesIn(shown)).toContain(12);
  game.play((match) => goTo(match, 0, [13, 0]));
  playing.send();
  await expect.poll(() => placesIn(shown)).toContain(13);
  expect(placesIn(shown).slice(placesIn(shown).indexOf(12))).toEqual([12, 13]);
});

test('the picture goes in a form that Safari can encode, and only when more of it is seen', async () => {
  const images = [];
  vi.stubGlobal('Image', function () {
    images.push(Object.assign(this, { width: 210 }));
  });
  const canvas = {
    getContext: () => null,
    toDataURL: (type) => (type === 'image/jpeg' ? type : 'image/png'),
  };
  vi.stubGlobal('document', { createElement: () => canvas });
  const { terms } = atTable(HALL);
  const picture = { src: 'map', x: 0, y: 0, width: 21, height: 1 };
  const game = Game.begin({
    ...terms,
    scenario: { ...terms.scenario, map: { ...terms.scenario.map, picture } },
  });
  const broadcast = gm('pictured', game);
  images[0].onload();
  const shown = tv('pictured');
  await expect.poll(() => shown.length).toBe(1);

  const posted = vi.spyOn(BroadcastChannel.prototype, 'postMessage');
  game.play((match) => goTo(match, 0, [11, 0]));
  game.play((match) => endMoves(match, [0]));
  broadcast.send();
  await expect.poll(() => shown.length).toBe(2);
  expect(posted.mock.calls.map(([message]) => message.picture)).toEqual([undefined]);
  expect(shown.map((bulletin) => bulletin.picture.src)).toEqual(['image/jpeg', 'image/jpeg']);
});
