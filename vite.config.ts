import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import svgpath from 'svgpath';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { TOKEN_ICONS } from './src/view/icon-names.ts';

/** An icon is drawn in a box of 512, so fractions only add to the download. */
function inWholeUnits(path: string): string {
  return svgpath(path).round(0).toString();
}

/** Takes the few icons that tokens use out of a set of thousands. */
function iconPaths(): Plugin {
  const name = 'virtual:icon-paths';
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : null),
    load(id) {
      if (id !== `\0${name}`) return null;
      const file = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
      const { icons } = JSON.parse(readFileSync(file, 'utf8'));
      const paths = Object.entries(TOKEN_ICONS).map(([icon, [source]]) => [
        icon,
        inWholeUnits(/ d="([^"]+)"/.exec(icons[source].body)?.[1] ?? ''),
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(paths))};`;
    },
  };
}

export default defineConfig({
  // Relative, so that the built app can be hosted under any path.
  base: './',
  build: { outDir: 'dist/app', modulePreload: { polyfill: false } },
  // The scan for dependencies does not read tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  worker: { format: 'es' },
  plugins: [
    iconPaths(),
    VitePWA({
      // src/app/updates.tsx registers the worker, and says when a new one may take over.
      injectRegister: false,
      manifest: false,
      workbox: { globPatterns: ['**/*.{html,js,css,svg,woff2}'], clientsClaim: true },
    }),
  ],
});
