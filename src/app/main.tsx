import { render } from 'preact';
import './theme/base.css';
import './theme/controls.css';
import './theme/layout.css';
import { guardLeaving } from './keeping/leaving.ts';
import { complain } from './notices.tsx';
import { followAddress } from './scene.ts';
import { Shell } from './shell.tsx';

addEventListener('unhandledrejection', ({ reason }) => complain('Something went wrong.', reason));

guardLeaving();
followAddress();
const root = document.getElementById('app');
if (root) render(<Shell />, root);
