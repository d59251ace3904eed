import { expect, test } from 'vitest';
import { verdictOf } from '../../src/play/score.ts';
import { act, asTheMindsWould, go, playBy } from './players.ts';
import { solo } from './sitting.ts';

const verdict = (drawing, options, script = [asTheMindsWould], side = 'party') =>
  verdictOf(playBy(solo(drawing, options, side).terms, script), side);
const rules = { contact: 'fight' };
const mighty = { hp: 99, armourClass: 40, attack: 40, damage: 99 };

test('routing the foes is a win', () => {
  const options = {
    rules,
    party: { plan: 'fight' },
    foes: { plan: 'fight', retreatAt: 0.5 },
    figures: { A: mighty, m: { move: 12 } },
  };
  expect(verdict('Akm.......>', options)).toMatchObject({ won: true, headline: 'The field is yours' });
});

test('a costly retreat is no win, and names the dead', () => {
  const options = {
    rules: { ...rules, firstInitiative: 'foes' },
    party: { plan: 'fight', retreatAt: 0.5 },
    foes: { plan: 'fight' },
    figures: { k: { ...mighty, move: 0 } },
  };
  expect(verdict('kA.B..>', options)).toMatchObject({
    won: false,
    headline: 'A costly retreat',
    summary: expect.stringContaining('A fell'),
  });
});

test('an advance wins by the far exit, and nothing by the way that it came in', () => {
  const hall = '>.A......>\n##########\nk#########';
  const options = { party: { plan: 'advance', route: [[9, 0]] }, foes: { plan: 'guard' } };
  expect(verdict(hall, options, [go([9, 0])])).toMatchObject({ won: true, headline: 'Slipped by' });
  expect(verdict(hall, options, [go([0, 0])])).toMatchObject({
    won: false,
    score: 0,
    headline: 'Turned back',
  });
});

test('a player springs her own ambush, and wins by it', () => {
  const options = {
    map: { light: 'dark' },
    party: { plan: 'advance', route: [[12, 0]] },
    foes: { plan: 'guard' },
    figures: { A: { light: 5, spot: 0, move: 4 }, k: { darkvision: 60, move: 12, disposition: 'ambushing' } },
  };
  const script = [act('Spring the ambush'), asTheMindsWould];
  const game = playBy(solo('A.........k.>', options, 'foes').terms, script);
  expect(game.encounter.outcome().opening).toBe('foes-surprise');
  expect(verdictOf(game, 'foes')).toMatchObject({ won: true, headline: 'Run to ground' });
});
