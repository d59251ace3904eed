import { defineConfig } from 'vite';

/** Builds what runs in Node: the command line and the library, or with `--mode bench` the benchmarks. */
export default defineConfig(({ mode }) => ({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: mode === 'bench' ? '.cache/bench' : 'dist/node',
    rolldownOptions: {
      input:
        mode === 'bench' ? { speed: 'bench/speed.ts' } : { cli: 'src/cli/main.ts', index: 'src/index.ts' },
    },
  },
}));
