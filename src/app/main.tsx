import { render } from 'preact';
import './theme/base.css';
import './theme/controls.css';
import './theme/layout.css';
import './theme/overlays.css';
import { guardLeaving } from './keeping/leaving.ts';
import { complain } from './notices.tsx';
import { followAddress, offerLastWork } from './scene.ts';
import { Shell } from './shell.tsx';
import { watchForUpdates } from './updates.tsx';

addEventListener('unhandledrejection', ({ reason }) => complain('Something went wrong.', reason));

guardLeaving();
followAddress();
const root = document.getElementById('app');
if (root) render(<Shell />, root);
if (!location.hash) void offerLastWork();

// Neither is needed to carry on. A browser may have no service workers, and Play reports its own failure to load.
if (import.meta.env.PROD) watchForUpdates().catch(() => {});
// Opening the store of games brings old ones up to date. A newcomer has none, and is spared the download.
Promise.resolve()
  .then(() => indexedDB.databases())
  .then((all) => (all.some(({ name }) => name === 'hotfoot-games') ? import('./play/saves.ts') : null))
  .catch(() => {});
