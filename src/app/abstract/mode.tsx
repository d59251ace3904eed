import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Loading } from '../loading.tsx';
import './abstract.css';
import { Running } from './running.tsx';
import { SetUp } from './set-up.tsx';
import { chase, restore, restored, shownPart } from './sitting.ts';

export default function Abstract(): JSX.Element {
  useEffect(() => void restore(), []);
  if (!restored.value) return <Loading words="Finding the dice…" />;
  return chase.value && shownPart.value ? <Running chase={chase.value} part={shownPart.value} /> : <SetUp />;
}
