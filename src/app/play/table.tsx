import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { narrate } from '../../narration/narrate.ts';
import type { Game } from '../../play/game.ts';
import type { Throw } from '../../play/real-dice.ts';
import { CarryOnButton } from '../abstract/carry-on.tsx';
import { changeAddress, hashOf } from '../address.ts';
import { FigureList } from '../figure-list.tsx';
import { titleOf } from '../keeping/drafts.ts';
import { useKeys } from '../keys.tsx';
import { Log } from '../log.tsx';
import { complain } from '../notices.tsx';
import { goTo } from '../scene.ts';
import { Workspace } from '../workspace.tsx';
import { Broadcast } from './broadcast.ts';
import { DicePrompt, nameOf } from './dice-prompt.tsx';
import { Aftermath, ShareReplay } from './ending.tsx';
import { Choice, keepFocus, MoveBar, usePreview } from './move-bar.tsx';
import { PlayBoard } from './play-board.tsx';
import { downloadGame } from './saves.ts';
import type { Session } from './session.ts';
import type { Steering } from './steering.ts';
import { DoorDialog, Hand, TOOLS, type Tool } from './table-tools.tsx';

const ASKING = {
  none: 'Hotfoot rolls them all',
  players: 'Ask for the players’ rolls',
  all: 'Ask for every roll',
};
const asking = signal<string>('none');
/** The GM rolls these behind her screen. */
const SECRET = ['listen', 'spot', 'sneak', 'hide', 'search'];

function isThePlayers({ encounter: { world } }: Game, { owner, purpose }: Throw): boolean {
  const owners = world.figures
    .filter(({ side }) => side === 'party')
    .flatMap(({ name, orders }) => [name, orders.name]);
  return !SECRET.includes(purpose) && (owner === 'party' || owners.includes(owner));
}

function openPlayersWindow(): void {
  const url = new URL(hashOf({ mode: 'play', screen: 'players' }), location.href);
  if (!window.open(url, 'hotfoot-players', 'popup,width=1280,height=720'))
    complain('The browser blocked the players’ window. Allow pop-ups for this page, and try again.');
}

function Rolls({ session }: { session: Session }): JSX.Element {
  const retype = (thrown: Throw): void => {
    session.question.value = {
      thrown,
      answer: (faces) => {
        session.question.value = null;
        if (faces) session.revise((game) => game.retype(thrown, faces));
      },
    };
  };
  const { throws } = session.game;
  return (
    <div class="stack rolls" data-changes={session.changes.value}>
      <label class="field">
        Real dice
        <select
          value={asking.value}
          onChange={({ currentTarget }) => {
            asking.value = currentTarget.value;
          }}
        >
          {Object.entries(ASKING).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {throws.length > 0 && (
        <details>
          <summary>Retype one of the last rolls</summary>
          {throws.map((thrown, i) => (
            <button key={i} type="button" class="quiet" onClick={() => retype(thrown)}>
              {nameOf(thrown)} <b>{thrown.faces.join(' ')}</b>
            </button>
          ))}
        </details>
      )}
    </div>
  );
}

function CarryOn({ game }: { game: Game }): JSX.Element {
  return <CarryOnButton {...game.aftermath()} view={game.encounter.view('referee')} />;
}

export function Table({ steering }: { steering: Steering }): JSX.Element {
  const { session } = steering;
  const { game } = session;
  const hand = useMemo(() => new Hand(session), [session]);
  const [card, setCard] = useState<string | null>(null);
  const [view, events, turn] = [session.view.value, session.events.value, session.turn.value];
  const [tool, door, question] = [hand.tool.value, hand.door.value, session.question.value];
  const lines = useMemo(() => narrate(events), [events]);
  const preview = usePreview(session);
  steering.tool = tool === 'move' ? null : hand.use;
  session.asks =
    asking.value === 'none' ? null : (thrown) => asking.value === 'all' || isThePlayers(game, thrown);
  useEffect(() => {
    const broadcast = new Broadcast(game);
    const stop = effect(() => {
      session.changes.value;
      broadcast.send();
    });
    return () => {
      stop();
      broadcast.close();
    };
  }, [session]);
  const undo = (): void => session.revise(() => game.undo());
  const redo = (): void => session.revise(() => game.redo());
  const tools = Object.keys(TOOLS) as Tool[];
  useKeys('At the table', [
    { keys: ['Space'], does: 'Let the AI move the rest of the side', run: () => steering.leaveSideToMinds() },
    { keys: ['a'], does: 'Let the AI move this figure', run: () => steering.leaveToMind() },
    { keys: ['Ctrl+z'], does: 'Undo', run: undo },
    { keys: ['Ctrl+y', 'Ctrl+Shift+z'], does: 'Redo', run: redo },
    ...tools.map((each) => ({
      keys: [TOOLS[each][1]],
      does: `The ${each} tool`,
      run: () => hand.take(each),
    })),
    ...steering.keys(),
  ]);
  const select = (name: string | null): void => {
    const figure = game.match.figures.find((each) => each.name === name);
    setCard(name);
    if (!figure) return;
    if (steering.tool && tool !== 'add' && tool !== 'door') hand.use(game.setup.board.pointOf(figure.at));
    else if (figure.mayMove) session.choose(figure.id);
  };
  const panel = (
    <div class="stack">
      <h2>{titleOf(game.terms.scenario)}</h2>
      <Choice label="Open the players’ window" run={openPlayersWindow} />
      <Rolls session={session} />
      <FigureList view={view} selected={card} onSelect={select} />
      <div class="row">
        <button type="button" onClick={() => downloadGame(game)}>
          Save as a file
        </button>
        <button type="button" onClick={() => goTo('play')}>
          All games
        </button>
      </div>
    </div>
  );
  const held = hand.held.value;
  const bar = turn ? (
    <MoveBar
      steering={steering}
      preview={preview}
      advice={held ? `Choose the cell for ${held.name}.` : TOOLS[tool][2] || undefined}
    >
      <Choice
        class="primary minds"
        label={`AI moves the ${turn.figure.side}`}
        hotkey="Space"
        run={() => steering.leaveSideToMinds()}
      />
      <Choice class="minds" label="Only this one" hotkey="A" run={() => steering.leaveToMind()} />
      <CarryOn game={game} />
    </MoveBar>
  ) : (
    <Aftermath>
      <h2>The chase is over</h2>
      <p>{lines.findLast(({ tone }) => tone === 'ending')?.text}</p>
      <p class="warning" role="status">
        {session.remark.value}
      </p>
      <div class="row">
        {' '}
        <button type="button" onClick={() => changeAddress({ watch: 'referee' })}>
          Watch the replay
        </button>
        <CarryOn game={game} />
        <ShareReplay game={game} />
      </div>
    </Aftermath>
  );
  const closeQuestion = (): void => {
    session.question.value = null;
  };
  return (
    <Workspace
      class="play table"
      left={{ title: 'Table', content: panel }}
      right={{ title: 'Log', content: <Log lines={lines} /> }}
      below={bar}
    >
      <PlayBoard steering={steering} preview={preview} plain={tool !== 'move'} selected={held?.name}>
        <div class="table-tools">
          <fieldset class="segmented" aria-label="Tool">
            {tools.map((each) => (
              <Choice key={each} label={TOOLS[each][0]} pressed={each === tool} run={() => hand.take(each)} />
            ))}
          </fieldset>
          {tool === 'add' && (
            <select
              aria-label="Kind to add"
              value={hand.kind}
              onChange={({ currentTarget }) => {
                hand.kind = currentTarget.value;
              }}
            >
              {[...hand.newcomers.keys()].map((kind) => (
                <option key={kind}>{kind}</option>
              ))}
            </select>
          )}
          <fieldset class="segmented" aria-label="History">
            <button
              type="button"
              title="Undo (Ctrl+Z)"
              disabled={!game.canUndo}
              onMouseDown={keepFocus}
              onClick={undo}
            >
              Undo
            </button>
            <button
              type="button"
              title="Redo (Ctrl+Y)"
              disabled={!game.canRedo}
              onMouseDown={keepFocus}
              onClick={redo}
            >
              Redo
            </button>
          </fieldset>
        </div>
      </PlayBoard>
      {door && <DoorDialog hand={hand} door={door} game={game} />}
      {question && <DicePrompt thrown={question.thrown} onAnswer={question.answer} onClose={closeQuestion} />}
    </Workspace>
  );
}
