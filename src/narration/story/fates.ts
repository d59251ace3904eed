import type { Point } from '../../board/layout.ts';
import { UNSEEN } from '../../knowledge/view.ts';
import { listed } from '../../rules/wording.ts';
import { named } from '../phrases.ts';
import { meetingText, OPENINGS } from '../rolls.ts';
import { allOf, checkOf, comesOf, type Half, type Incident, runOf, when } from './incident.ts';
import type { Roster } from './roster.ts';

/** More catches than this in one half are told as one. */
const FEW = 3;

/** `hidden` is who was in hiding as the half began. */
function catches(half: Half, roster: Roster, hidden: ReadonlyMap<string, Point>): Incident[] {
  const all = allOf(half, 'caught');
  const tell = (batch: typeof all): Incident => {
    const last = batch[batch.length - 1];
    const [captors, caught] = [batch.map(({ by }) => by), batch.map(({ figure }) => figure)];
    const spot = batch.length === 1 ? hidden.get(last.figure) : undefined;
    const text = spot
      ? roster.says(captors, 'drag[s]', ` ${last.figure} from the ${roster.coverAt(spot)}!`)
      : roster.says(captors, last.atBay ? 'catch[es] up with' : 'catch[es]', ` ${roster.who(caught)}!`);
    const found =
      spot &&
      checkOf(half, last.index, ({ skill, success }) => success && (skill === 'spot' || skill === 'search'));
    const [figures, places] = [[...caught, ...captors], batch.map(({ at }) => at)];
    const die = spot ? found : runOf(half, last.by);
    const weight = last.atBay && !spot ? 6 : 10;
    return { ...when(last), kind: 'caught', tone: 'danger', weight, text, figures, places, die };
  };
  const parts = all.map((each) => tell([each]));
  return all.length > FEW ? [{ ...tell(all), parts }] : parts;
}

function escapes(half: Half, roster: Roster): Incident[] {
  const all = allOf(half, 'escaped');
  const last = all.at(-1);
  if (!last) return [];
  const figures = all.map(({ figure }) => figure);
  const text = roster.says(figures, 'reach[es] the exit!');
  const [places, die] = [all.map(({ at }) => at), runOf(half, last.figure)];
  return [{ ...when(last), kind: 'escaped', tone: 'ending', weight: 9, text, figures, places, die }];
}

function meetings(half: Half, met: boolean): Incident[] {
  return allOf(half, 'contact').map((contact) => {
    const { figure, target, opening } = contact;
    const spotted = allOf(half, 'found').some((found) => comesOf(contact, found));
    const words = spotted ? `${figure} spots ${target} in hiding!` : meetingText(contact);
    const text = words + (opening === 'initiative' ? '' : ` ${OPENINGS[opening]}`);
    const die = checkOf(half, contact.index, ({ about }) => about.includes('ambush'));
    const weight = met ? 6.5 : 9.5;
    return {
      ...when(contact),
      kind: 'contact',
      tone: 'danger',
      weight,
      text,
      figures: [figure, target],
      die,
    };
  });
}

/** Who fell in this half: those whose loss broke their side's morale, and then the rest. */
function falls(half: Half, roster: Roster): Incident[] {
  const all = allOf(half, 'down').filter(({ mishap }) => !mishap);
  const broke = allOf(half, 'morale').find(({ holds }) => !holds)?.index ?? Infinity;
  return [all.filter(({ index }) => index < broke), all.filter(({ index }) => index > broke)].flatMap(
    (batch): Incident[] => {
      const last = batch.at(-1);
      if (!last) return [];
      const [fallen, fellers] = [batch.map(({ figure }) => figure), batch.map(({ by }) => by)];
      const blow = allOf(half, 'attack').findLast(({ target }) => target === last.figure);
      const verb = blow?.missile && batch.length === 1 ? 'shoot[s] down' : 'bring[s] down';
      return [
        {
          ...when(last),
          kind: 'down',
          tone: 'danger',
          weight: roster.sideOf(last.figure) === 'party' ? 9 : 8,
          text: roster.says(fellers, verb, ` ${named(fallen)}!`),
          figures: [...fallen, ...fellers],
          places: [last.at],
          die: blow && { figure: last.figure, faces: [blow.die], sides: 20, label: `−${blow.damage} hp` },
        },
      ];
    },
  );
}

/** One line for all the blows that felled nobody. */
function blows(half: Half, roster: Roster): Incident[] {
  const attacks = allOf(half, 'attack');
  const fallen = new Set(allOf(half, 'down').map(({ figure }) => figure));
  const others = attacks.filter(({ target }) => !fallen.has(target));
  const hits = others.filter(({ damage }) => damage > 0);
  const told = hits.length > 0 ? hits : others;
  const final = told.at(-1);
  if (!final) return [];
  const wounds = new Map<string, number>();
  for (const { target, damage } of told) wounds.set(target, (wounds.get(target) ?? 0) + damage);
  const [attackers, targets] = [told.map(({ figure }) => figure), [...wounds.keys()]];
  const shot = told.every(({ missile }) => missile);
  const harm =
    targets.length > 2
      ? roster.who(targets)
      : listed([...wounds].map(([name, damage]) => `${name} for ${damage}`));
  const unseen = attackers.every((name) => name === UNSEEN) && shot;
  const miss = unseen
    ? `Shots from out of sight miss ${roster.who(targets)}.`
    : `${roster.says(attackers, 'miss[es]', ` ${roster.who(targets)}`)}.`;
  const text =
    hits.length > 0 ? `${roster.says(attackers, shot ? 'shoot[s]' : 'hit[s]', ` ${harm}`)}.` : miss;
  const [tone, weight] = hits.length > 0 ? (['deed', 5.5] as const) : (['roll', 3.5] as const);
  return [{ ...when(final), kind: 'attack', tone, weight, text, figures: [...targets, ...attackers] }];
}

function hidings(half: Half, roster: Roster): Incident[] {
  const all = allOf(half, 'hid').filter(({ round }) => round > 0);
  const last = all.at(-1);
  if (!last) return [];
  const figures = all.map(({ figure }) => figure);
  const cover = roster.coverAt(last.at);
  const where =
    { crowd: 'into the crowd', shadows: 'out of sight', curtain: 'behind a curtain' }[cover] ??
    `into a ${cover}`;
  const text = roster.says(
    figures,
    'duck[s]',
    all.length > 1 && cover !== 'crowd' ? ' into hiding.' : ` ${where}.`,
  );
  return [
    {
      ...when(last),
      kind: 'hid',
      tone: 'deed',
      weight: roster.fighting ? 2.5 : roster.hasFought ? 4 : 6,
      text,
      figures,
    },
  ];
}

function givingUp(half: Half, roster: Roster): Incident[] {
  const all = allOf(half, 'gave-up');
  const last = all.at(-1);
  if (!last) return [];
  const figures = all.map(({ figure }) => figure);
  const text = roster.says(figures, 'give[s] up the chase.');
  return [
    { ...when(last), kind: 'gave-up', tone: 'deed', weight: figures.length > 1 ? 6.8 : 6, text, figures },
  ];
}

/** What befalls the figures in one half. `met` says that the sides have met before. */
export function fatesIn(
  half: Half,
  roster: Roster,
  hidden: ReadonlyMap<string, Point>,
  met: boolean,
): Incident[] {
  return [
    ...meetings(half, met),
    ...hidings(half, roster),
    ...catches(half, roster, hidden),
    ...falls(half, roster),
    ...givingUp(half, roster),
    ...blows(half, roster),
    ...escapes(half, roster),
  ];
}
