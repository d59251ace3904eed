import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Refused } from '../../../encounter/encounter.ts';
import { scriptOfGame } from '../../../lab/course.ts';
import { positionOf } from '../../../lab/position.ts';
import { aimWords } from '../../../lab/words.ts';
import type { Branch } from '../../../play/branch.ts';
import { Tape } from '../../../record/tape.ts';
import { SIDES, type Side } from '../../../rules/terms.ts';
import type { BoardPointer } from '../../../view/pointer.ts';
import { BoardPane } from '../../board-pane.tsx';
import { useAskBeforeLeaving } from '../../keeping/unconfirmed.ts';
import { useKeys } from '../../keys.tsx';
import { complain } from '../../notices.tsx';
import { Workspace } from '../../workspace.tsx';
import { detour } from '../detour.ts';
import { trackedIn } from '../director/subjects.ts';
import { AimChoice, aimFor, ChanceFigure } from './aim.tsx';
import { type Change, DiceForm, DoorForm, FigureForm } from './changes.tsx';
import { useChance } from './use-work.ts';

/** Pixels a cell, below which a finger cannot pick one. */
const TAPPABLE = 22;
const ADVICE = 'Pick a figure and then a cell, or pick a door.';
const OVER = 'The run is over here. Change a die, or go to an earlier move.';

function watch(branch: Branch, onBack: () => void): void {
  const [game, here] = [branch.playedOut(), branch.game.steps.flatMap(({ moments }) => moments).length - 1];
  const change = (): void => {
    detour.value = { screen: <WhatIf branch={branch} onBack={onBack} /> };
  };
  const buttons = (
    <>
      <button type="button" onClick={change}>
        Change it
      </button>
      <button type="button" class="primary" title="Leave this branch" onClick={onBack}>
        Back to the run
      </button>
    </>
  );
  detour.value = {
    branch: { footage: new Tape(game.setup, game.steps), script: scriptOfGame(game.save()), buttons },
    cue: (playback) => {
      playback.moment.value = here;
    },
  };
}

function playOn(branch: Branch, side: Side): Promise<void> {
  return import('../../play/saves.ts')
    .then(({ sitDown }) => void sitDown(branch.takenOverBy(side)))
    .catch((cause) => complain('The game could not be started.', cause));
}

/** A run stopped at one moment, for changing. `onBack` returns to the first run, which no change touches. */
export function WhatIf({ branch, onBack }: { branch: Branch; onBack: () => void }): JSX.Element {
  const { encounter, terms, setup } = branch.game;
  const { scenario, seed } = terms;
  const [, setEdits] = useState(0);
  const [held, setHeld] = useState<number | null>(null);
  const [remark, setRemark] = useState('');
  const { steps } = branch.game;
  const view = useMemo(() => encounter.view('referee'), [steps]);
  const asked = { aim: aimFor(scenario), seed };
  const was = useChance(
    scenario,
    useMemo(() => ({ when: 'move', state: branch.asItWas }), [branch.asItWas]),
    asked,
  );
  const changed = branch.changes.length > 0;
  useAskBeforeLeaving(changed);
  const now = useChance(
    scenario,
    useMemo(() => (changed ? positionOf(encounter) : null), [steps]),
    asked,
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  const change: Change = (make) => {
    try {
      make();
      setRemark('');
      setHeld(null);
      setEdits((count) => count + 1);
    } catch (cause) {
      if (!(cause instanceof Refused || cause instanceof RangeError)) throw cause;
      setRemark(cause.message);
    }
  };
  const pick = ({ type, x, y, at }: BoardPointer): void => {
    const cell = setup.board.cellAt(at);
    if (type !== 'tap' || cell < 0) return;
    const [figure, door] = [encounter.world.figureAt(cell), branch.doorNear(x, y)];
    setRemark('');
    if (figure) setHeld(figure.id === held ? null : figure.id);
    else if (held !== null) change(() => branch.put(held, at));
    else if (door)
      change(() => branch.setDoor(door, encounter.world.doors[door.id] === 'open' ? 'shut' : 'open'));
  };
  useKeys('What if?', [
    { keys: ['Escape'], does: 'Put the figure down', run: () => setHeld(null) },
    { keys: ['Ctrl+z'], does: 'Take the last change back', run: () => change(() => branch.takeBack()) },
  ]);
  const name = held === null ? null : encounter.world.figures[held].name;
  const overlay = useMemo(() => ({ selected: name ? [name] : [] }), [name]);
  const panel = (
    <div class="stack">
      <h2 ref={heading} tabIndex={-1}>
        What if, in round {encounter.round}?
      </h2>
      {branch.changes.map((words, i) => (
        <p key={i}>{words}</p>
      ))}
      <div class="row">
        <button type="button" disabled={!changed} onClick={() => change(() => branch.takeBack())}>
          Take it back
        </button>
        <button type="button" disabled={!branch.hasEarlier} onClick={() => change(() => branch.goEarlier())}>
          An earlier move
        </button>
      </div>
      <DiceForm branch={branch} change={change} />
      {!encounter.over && <FigureForm branch={branch} change={change} held={held} onHold={setHeld} />}
      {!encounter.over && <DoorForm branch={branch} change={change} />}
      <AimChoice scenario={scenario} />
    </div>
  );
  const bar = (
    <div class="row what-if-bar">
      <div class="row" role="status">
        <ChanceFigure label={`${aimWords(asked.aim, scenario)}${changed ? ': it was' : ''}`} progress={was} />
        {changed && <ChanceFigure label="Now" progress={now} />}
      </div>
      <span class="row">
        <button type="button" class="primary" onClick={() => watch(branch, onBack)}>
          Watch this branch
        </button>
        <button type="button" onClick={onBack}>
          Back to the run
        </button>
        {SIDES.map((side) => (
          <button key={side} type="button" disabled={encounter.over} onClick={() => playOn(branch, side)}>
            Play the {side}
          </button>
        ))}
      </span>
    </div>
  );
  return (
    <Workspace class="what-if" left={{ title: 'Changes', content: panel }} below={bar}>
      <BoardPane
        board={setup.board}
        view={view}
        label={`The map in round ${view.round}. The changes can also be made in the panel.`}
        overlay={overlay}
        onPointer={pick}
        onReady={({ camera }) =>
          camera.reveal(trackedIn({ before: view, after: view }, null).flat(), TAPPABLE)
        }
      >
        <p class={`what-if-advice card ${remark && 'refused'}`} role="status">
          {remark || (encounter.over ? OVER : name ? `Pick a cell for ${name}.` : ADVICE)}
        </p>
      </BoardPane>
    </Workspace>
  );
}
