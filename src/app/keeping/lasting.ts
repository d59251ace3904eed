import { signal } from '@preact/signals';

/** Whether the browser has promised not to clear the site's storage by itself. Null until it is asked. */
export const lasting = signal<boolean | null>(null);

let asked = false;

/** Asked only once there is work to keep, since Firefox puts the question to the user. */
export async function askToLast(): Promise<void> {
  if (asked) return;
  asked = true;
  try {
    lasting.value = await navigator.storage.persist();
  } catch {
    // A page that is not served securely has no `navigator.storage`.
    lasting.value = false;
  }
}
