import { defineConfig } from 'vite';
import { ENGINE, sealedEngine } from './tools/sealed-engine.ts';

const ENTRIES = { cli: 'src/cli/main.ts', worker: 'src/cli/worker.ts', index: 'src/index.ts' };

/** These are large, or come as a hundred files, and only a part of each is used. */
const BUNDLED = ['zod', 'yaml', 'rot-js', 'es-toolkit'];

/** Builds what runs in Node: the command line and the library, or with `--mode bench` the benchmarks. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  plugins: [sealedEngine()],
  // The tests start the command a hundred times, and one file loads faster than hundreds.
  ssr: mode === 'test' ? { noExternal: true, external: ['tinypool'] } : { noExternal: BUNDLED },
  build: {
    ssr: true,
    target: 'node20',
    outDir: mode === 'bench' ? '.cache/bench' : 'dist/node',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      // The baseline of the benchmarks is rot.js as Node loads it.
      external: (id, importer) => id === 'rot-js' && /\/bench\/[^/]+$/.test(importer ?? ''),
      input:
        mode === 'bench'
          ? { speed: 'bench/speed.ts', minds: 'bench/minds/main.ts', play: 'bench/play/main.ts', ...ENTRIES }
          : ENTRIES,
      output: {
        // One flat folder, so that any module finds the worker and the app from its own address.
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: [ENGINE] },
        topLevelVar: false,
        // Every thread holds the source, at two bytes a character if any one is not Latin.
        charset: 'ascii',
        comments: { jsdoc: false, annotation: false },
      },
    },
  },
}));
