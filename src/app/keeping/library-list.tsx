import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { namesOf } from '../../scenario/naming.ts';
import type { Scenario } from '../../scenario/schema.ts';
import { complain, messageOf } from '../notices.tsx';
import { discardScenario, reference } from '../scene.ts';
import { ExportButton } from './backup.tsx';
import { downloadScenario } from './download.ts';
import { titleOf } from './drafts.ts';
import './keeping.css';
import { lasting } from './lasting.ts';
import { copyOf, type Kept, keep, keptScenarios, libraryChanges } from './library.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface RowProps {
  readonly kept: Kept<Scenario>;
  readonly onOpen: (key: string) => void;
}

function Row({ kept: { key, savedAt, value, problem }, onOpen }: RowProps): JSX.Element {
  const [doomed, setDoomed] = useState(false);
  const title = value ? titleOf(value) : 'A scenario that cannot be opened';
  const figures = value?.groups?.flatMap((group) => group.figures.flatMap(namesOf)).length ?? 0;
  const facts = [
    key === reference.value && 'Open now',
    `${figures} ${figures === 1 ? 'figure' : 'figures'}`,
    WHEN.format(savedAt),
  ];
  const discard = (): void => {
    discardScenario(key).catch((cause) => complain(`${title} could not be deleted.`, cause));
  };
  return (
    <li class="row">
      <button type="button" class="quiet kept" disabled={!value} onClick={() => onOpen(key)}>
        <span>{title}</span>
        <small class="muted">{problem ?? facts.filter(Boolean).join(' · ')}</small>
      </button>
      {value && !doomed && (
        <>
          <button
            type="button"
            data-once
            aria-label={`Duplicate ${title}`}
            onClick={() => keep(copyOf(value))}
          >
            Duplicate
          </button>
          <button
            type="button"
            data-once
            aria-label={`Export ${title}`}
            onClick={() => downloadScenario(value)}
          >
            Export
          </button>
        </>
      )}
      {doomed && (
        <button type="button" class="danger" onClick={discard}>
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

interface LibraryListProps {
  readonly onOpen: (key: string) => void;
  /** How many to show until she asks for all. */
  readonly newest?: number;
}

/** The GM's own scenarios, newest first. It follows what any tab does to them. */
export function LibraryList({ onOpen, newest = Infinity }: LibraryListProps): JSX.Element {
  const [kept, setKept] = useState<Kept<Scenario>[] | string>('Looking…');
  const [most, setMost] = useState(newest);
  useEffect(() => {
    let show = setKept;
    keptScenarios().then(
      (found) => show(found),
      (cause) => show(`The browser will not open the library. ${messageOf(cause)}`),
    );
    return () => {
      show = () => {};
    };
  }, [libraryChanges.value]);
  if (typeof kept === 'string') return <p class="library-list muted">{kept}</p>;
  return (
    <div class="library-list stack">
      {kept.length === 0 ? (
        <p class="muted">Nothing yet. Whatever you import or change in Build is saved here as you work.</p>
      ) : (
        <ul class="library">
          {kept.slice(0, most).map((each) => (
            <Row key={each.key} kept={each} onOpen={onOpen} />
          ))}
        </ul>
      )}
      <div class="row">
        {kept.length > most && (
          <button type="button" onClick={() => setMost(Infinity)}>
            Show all {kept.length}
          </button>
        )}
        <ExportButton />
        <span class="muted">
          It lives only in this browser{lasting.value ? '' : ', which may clear it'}. Drop the file here to
          restore it.
        </span>
      </div>
    </div>
  );
}
