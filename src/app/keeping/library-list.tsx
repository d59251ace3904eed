import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Scenario } from '../../scenario/schema.ts';
import { namesOf } from '../../scenario/setup.ts';
import { messageOf } from '../notices.tsx';
import { reference } from '../scene.ts';
import { download, downloadScenario } from './download.ts';
import { titleOf } from './drafts.ts';
import './keeping.css';
import { copyOf, discard, holdings, type Kept, keep, keptScenarios } from './library.ts';
import { writeLibrary } from './library-file.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** It gives a warning if anything had to be left out. */
async function exportLibrary(): Promise<string> {
  const { unopened, ...held } = await holdings();
  download('Hotfoot library.json', new Blob([writeLibrary(held)], { type: 'application/json' }));
  if (unopened.length === 0) return '';
  const what = unopened.length === 1 ? 'one entry, which stays' : `${unopened.length} entries, which stay`;
  return `The file leaves out ${what} in this browser. ${[...new Set(unopened)].join(' ')}`;
}

interface RowProps {
  readonly kept: Kept<Scenario>;
  readonly onOpen: (key: string) => void;
  readonly onChange: () => void;
}

function Row({ kept: { key, savedAt, value, problem }, onOpen, onChange }: RowProps): JSX.Element {
  const [doomed, setDoomed] = useState(false);
  const title = value ? titleOf(value) : 'A scenario that cannot be opened';
  const figures = value?.groups?.flatMap((group) => group.figures.flatMap(namesOf)).length ?? 0;
  const facts = [
    key === reference.value && 'Open now',
    `${figures} ${figures === 1 ? 'figure' : 'figures'}`,
    WHEN.format(savedAt),
  ];
  const duplicate = (original: Scenario): void => {
    keep(copyOf(original));
    onChange();
  };
  return (
    <li class="row">
      <button type="button" class="quiet kept" disabled={!value} onClick={() => onOpen(key)}>
        <span>{title}</span>
        <small class="muted">{problem ?? facts.filter(Boolean).join(' · ')}</small>
      </button>
      {value && !doomed && (
        <>
          <button type="button" aria-label={`Duplicate ${title}`} onClick={() => duplicate(value)}>
            Duplicate
          </button>
          <button type="button" aria-label={`Export ${title}`} onClick={() => downloadScenario(value)}>
            Export
          </button>
        </>
      )}
      {doomed && (
        <button type="button" class="danger" onClick={() => discard(key).then(onChange)}>
          Delete for good
        </button>
      )}
      <button
        key="delete"
        type="button"
        aria-label={`${doomed ? 'Keep' : 'Delete'} ${title}`}
        onClick={() => setDoomed(!doomed)}
      >
        {doomed ? 'Keep' : 'Delete'}
      </button>
    </li>
  );
}

/** The GM's own scenarios, newest first. */
export function LibraryList({ onOpen }: { onOpen: (key: string) => void }): JSX.Element {
  const [kept, setKept] = useState<Kept<Scenario>[] | string>('Looking…');
  const [warning, setWarning] = useState('');
  const refresh = (): void => {
    keptScenarios().then(setKept, (cause) =>
      setKept(`The browser will not open the library. ${messageOf(cause)}`),
    );
  };
  useEffect(refresh, []);
  if (typeof kept === 'string') return <p class="muted">{kept}</p>;
  if (kept.length === 0) {
    return (
      <p class="muted">Nothing yet. Whatever you import or change in Build is saved here as you work.</p>
    );
  }
  return (
    <div class="stack">
      <ul class="library">
        {kept.map((each) => (
          <Row key={each.key} kept={each} onOpen={onOpen} onChange={refresh} />
        ))}
      </ul>
      <div class="row">
        <button type="button" onClick={() => exportLibrary().then(setWarning)}>
          Export the whole library
        </button>
        <span class="muted">It lives only in this browser. Import the file to restore it.</span>
      </div>
      {warning && (
        <p class="card" role="alert">
          {warning}
        </p>
      )}
    </div>
  );
}
