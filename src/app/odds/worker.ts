import { expose } from 'comlink';
import { Station } from '../../lab/station.ts';

expose(new Station());
