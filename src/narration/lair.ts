import type { EventOf, GameEvent } from '../knowledge/events.ts';
import type { LAIR_EVENTS } from '../knowledge/lair-events.ts';
import { UNSEEN } from '../knowledge/view.ts';
import { capitalised, listed, plural } from '../rules/wording.ts';
import type { Log } from './log.ts';
import { leverCalled, orderText } from './orders.ts';
import { because, says, the } from './phrases.ts';

type LairEvent = EventOf<(typeof LAIR_EVENTS)[number]['_output']['type']> & GameEvent;

/** By its name, since a bear trap does what a pit does and yet does not yawn. */
const SPRINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(pit|pitfall|trapdoor)$/i, 'opens under'],
  [/\b(net|cage)$/i, 'drops on'],
  [/\b(blade|scythe|axe)$/i, 'swings at'],
];

export function trapText({ figure, name, sprung }: EventOf<'trap'>): string {
  if (!sprung) return `${figure} spots ${the(name)}, and stops short.`;
  const verb = SPRINGS.find(([pattern]) => pattern.test(name))?.[1];
  return verb ? `${capitalised(the(name))} ${verb} ${figure}!` : `${figure} sets off ${the(name)}!`;
}

function powerText({ figure, name, reason }: EventOf<'power'>): string {
  const thrown = /\b(flask|jar|pot|bomb|net|bolas|vial)\b/i.test(name);
  const verb = thrown ? 'hurls' : /\bspell\b/i.test(name) ? 'casts' : 'uses';
  // Those who cannot see the thrower have never heard of "the" flask.
  const what =
    figure === UNSEEN || thrown
      ? the(name).replace(/^the (?=([aeiou])?)/, (_, vowel) => (vowel ? 'an ' : 'a '))
      : the(name);
  return because(`${figure} ${verb} ${what}`, reason, [figure]);
}

/** The same fate for each of some figures. */
function affectedText(all: readonly EventOf<'affected'>[]): string {
  const [{ save, damage, healed, holds, sleeps, burnt }] = all;
  const figures = all.map(({ figure }) => figure);
  const harms = [
    damage && (burnt ? `[is|are] burnt for ${damage}` : `take[s] ${damage} damage`),
    holds && `[is|are] held fast for ${plural(holds, 'move')}`,
    sleeps && 'fall[s] asleep',
  ].filter((fate) => typeof fate === 'string');
  const roll = save && `(${all.map((each) => each.save?.die).join(', ')} against ${save.chance})`;
  const fates = [
    ...(healed ? [`[is|are] healed for ${healed}`] : []),
    ...(roll ? [harms.length > 0 ? `fail[s] to save ${roll}` : `save[s] ${roll}`] : []),
    ...harms,
  ];
  return `${says(figures, listed(fates) || '[is|are] unharmed')}.`;
}

export function tellOfLair(log: Log, event: LairEvent): void {
  switch (event.type) {
    case 'trap':
      log.say('danger', trapText(event), event.figure);
      break;
    case 'pulled': {
      const { figure, back, name, reason } = event;
      const deed = back ? `throws ${leverCalled(name)} back` : `pulls ${leverCalled(name)}`;
      log.close();
      log.say('danger', because(`${figure} ${deed}`, reason, [figure]), figure);
      break;
    }
    case 'power':
      log.close();
      log.say('danger', powerText(event), event.figure);
      break;
    case 'affected': {
      const { figure, save, damage, healed, holds, sleeps, burnt } = event;
      const fate = ['affected', save?.chance, damage, healed, holds, sleeps, burnt].join('\n');
      log.join(fate, damage || holds || sleeps ? 'danger' : 'roll', figure, event, affectedText);
      break;
    }
    case 'fire':
      if (event.burning) log.say('danger', 'Flames leap up!');
      else log.join('fire', 'sense', null, event, () => 'The flames die down.');
      break;
    case 'doused':
      log.say('danger', event.cells.length > 1 ? 'The lights go out.' : 'A light goes out.');
      break;
    case 'held':
      log.join(
        'held',
        'deed',
        event.figure,
        event.figure,
        (all) => `${says(all, 'struggle[s], and lose[s] [a|their] move')}.`,
      );
      break;
    case 'freed':
      log.say('deed', `${event.figure} pulls ${event.target} free.`, event.figure);
      break;
    case 'order': {
      // Those who hear of it later are seen to act on it.
      if (!log.isNews(`order\n${event.group}\n${event.words}`)) break;
      const gist = orderText({ ...event, figures: [event.group] });
      log.join(gist, 'deed', null, event, (all) =>
        orderText({ ...event, figures: all.flatMap(({ figures }) => figures) }),
      );
      break;
    }
    case 'arrived':
      log.join(
        'arrived',
        'danger',
        event.figure,
        event.figure,
        (all) => `${says(all, 'arrive[s] on the scene')}.`,
      );
      break;
  }
}
