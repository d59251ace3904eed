import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that the built app can be hosted under any path.
  base: './',
  build: { outDir: 'dist/app' },
});
