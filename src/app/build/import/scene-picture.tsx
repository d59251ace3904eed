import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { hasShapeOf, missingPicture, pictureAmong } from '../../../maps/foundry/picture.ts';
import { withPicture } from '../../../maps/foundry/with-picture.ts';
import type { OpenedMap } from '../../../maps/open.ts';
import { closeDialogs } from '../../dialog.tsx';
import { complain } from '../../notices.tsx';
import { mode, openings, scenario } from '../../scene.ts';
import { type Draft, edit, NOTHING } from '../draft.ts';
import { arrival, type PlainPicture, readPicture } from '../importing.ts';

/** The files of one drop. A scene takes its picture out of `pictures`. */
export interface Drop {
  readonly pictures: Set<File>;
  readonly count: number;
}

/** A Foundry scene with its picture from the same drop. A bad picture does not keep the scene out. */
export async function withDroppedPicture(
  opened: OpenedMap,
  sceneFile: string,
  { pictures, count }: Drop,
): Promise<OpenedMap> {
  const files = [...pictures];
  const name =
    opened.wanted &&
    pictureAmong(
      files.map((file) => file.name),
      opened.wanted,
      sceneFile,
    );
  const file = count === 2 ? files[0] : files.find((each) => each.name === name);
  if (!file) return opened;
  pictures.delete(file);
  try {
    return withPicture(opened, await readPicture(file));
  } catch (cause) {
    complain(`${file.name} could not be opened.`, cause);
    return opened;
  }
}

function lay(picture: PlainPicture): void {
  const [came, now] = [arrival.peek(), scenario.peek()];
  if (!came?.wanted || came.opening !== openings.peek() || !now) return;
  const pictured = withPicture(came, picture);
  edit({ ...now, map: { ...now.map, picture: pictured.scenario.map.picture } }, NOTHING);
  // It stays wanted, for Undo may take it away again.
  arrival.value = { ...came, scenario: pictured.scenario, report: pictured.report };
}

/** Gives a picture to the scene that has just come in, if it has that scene's name or shape. */
export async function offerToScene(file: File): Promise<boolean> {
  const came = arrival.peek();
  const waits = came?.opening === openings.peek() && mode.peek() === 'build' && !scenario.peek()?.map.picture;
  if (!waits || !came.wanted) return false;
  const picture = await readPicture(file);
  if (!pictureAmong([file.name], came.wanted, '') && !hasShapeOf(came.wanted, picture)) return false;
  lay(picture);
  closeDialogs();
  return true;
}

/** Asks for the picture of the Foundry scene that has just come in. */
export function PictureRequest({ scenario: { map } }: Pick<Draft, 'scenario'>): JSX.Element | null {
  const chooser = useRef<HTMLInputElement>(null);
  const wanted = arrival.value?.wanted;
  if (!wanted || map.picture) return null;
  return (
    <>
      <p>{missingPicture(wanted)}</p>
      <button type="button" class="primary" onClick={() => chooser.current?.click()}>
        Choose its picture
      </button>
      <input
        ref={chooser}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          input.value = '';
          if (file)
            readPicture(file).then(lay, (cause) => complain(`${file.name} could not be opened.`, cause));
        }}
      />
    </>
  );
}
